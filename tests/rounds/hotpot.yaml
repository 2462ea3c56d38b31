name: hotpot
intents:
  table:
    label: 订座
    keywords: [订座, 订位, 订桌, 留个位]
    examples: [今晚六点四个人有位子吗]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
      people: {type: number, label: 人数, units: [人, 位], required: true}
      seat: {type: choice, label: 座位, values: {大厅: [], 包间: [包厢], 靠窗: []}}
      name: {type: text, label: 称呼, required: true}
      phone: {type: phone, label: 手机号, required: true}
  delivery:
    label: 火锅外送
    keywords: [外送, 外卖, 送到家]
    confirm: true
    slots:
      soup: {type: choice, label: 锅底, required: true, values: [牛油锅, 番茄锅, 菌汤锅, 鸳鸯锅]}
      spicy: {type: choice, label: 辣度, values: [不辣, 微辣, 中辣, 特辣]}
      dishes: {type: choice, label: 菜品, many: true, required: true, values: [毛肚, 肥牛, 羊肉卷, 虾滑, 鸭肠, 土豆, 宽粉, 蔬菜拼盘]}
      pot: {type: bool, label: 需要锅具}
      address: {type: text, label: 送餐地址, required: true}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [营业时间]
    answer: 上午11点到凌晨1点。
  - questions: [包间有低消吗]
    answer: 包间最低消费600元，最多坐12人。
  - questions: [好停车吗]
    answer: 楼下有停车场，用餐免费停2小时。
  - questions: [配送费多少]
    answer: 5公里内满168元免配送费，不满收15元。
