name: noodles
intents:
  order:
    label: 点面
    keywords: [点餐, 外卖, 来一碗, 点面]
    examples: [来两碗牛肉面, 一份炸酱面送到公司]
    repeat: true
    confirm: true
    slots:
      dish: {type: choice, label: 面, required: true, values: {红烧牛肉面: [牛肉面], 炸酱面: [], 肥肠面: [], 番茄鸡蛋面: []}}
      count: {type: number, label: 数量, units: [碗, 份], required: true}
      size: {type: choice, label: 大小, values: [大碗, 小碗]}
      spice: {type: choice, label: 辣度, values: [不辣, 微辣, 中辣, 特辣]}
      extras: {type: choice, label: 加料, many: true, values: [卤蛋, 煎蛋, 豆干, 青菜]}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  hurry:
    label: 催餐
    keywords: [催, 还没送到]
    slots:
      phone: {type: phone, label: 下单电话, required: true}
faq:
  - questions: [多少钱起送, 有配送费吗]
    answer: 20元起送，3公里内免配送费。
  - questions: [几点关门]
    answer: 早上7点到晚上9点半。
  - questions: [牛肉面多少钱]
    answer: 小碗18元，大碗22元。
