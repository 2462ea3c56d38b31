name: cakes
intents:
  cake:
    label: 订蛋糕
    keywords: [蛋糕, 生日]
    confirm: true
    slots:
      flavor: {type: choice, label: 口味, values: [草莓奶油, 黑森林, 芒果慕斯, 榴莲千层, 提拉米苏], required: true}
      size: {type: choice, label: 尺寸, values: [6寸, 8寸, 10寸, 12寸], required: true}
      words: {type: text, label: 蛋糕上写的字}
      date: {type: date, label: 取货日期, required: true}
      way: {type: choice, label: 取货方式, values: {自取: [], 配送: [送货]}, required: true}
      phone: {type: phone, label: 手机, required: true}
  pastry:
    label: 预留点心
    keywords: [点心, 留几个]
    repeat: true
    slots:
      item: {type: choice, label: 点心, values: [蛋挞, 泡芙, 蛋黄酥, 肉松小贝], required: true}
      count: {type: number, label: 数量, units: [个, 盒], required: true}
  party:
    label: 甜品台定制
    keywords: [甜品台, 茶歇]
    slots:
      date: {type: date, label: 活动日期, required: true}
      people: {type: number, label: 人数, units: [人], required: true}
      budget: {type: money, label: 预算}
faq:
  - questions: [是动物奶油吗]
    answer: 全部用动物奶油。
  - questions: [要提前多久订]
    answer: 提前一天。
  - questions: [8寸够几个人吃]
    answer: 6寸2到4人，8寸5到8人，10寸10人左右。
