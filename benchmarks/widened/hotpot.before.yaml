name: hotpot
label: 火锅店客服

intents:
  takeaway:
    label: 点外卖
    keywords: [外卖, 外送]
    examples: [我想点个火锅外卖, 能送到家吗]
    confirm: true
    slots:
      broth: {type: choice, label: 锅底, values: [牛油麻辣, 番茄, 菌汤, 鸳鸯], required: true}
      spice: {type: choice, label: 辣度, values: [不辣, 微辣, 中辣, 特辣], required: true}
      combo: {type: choice, label: 套餐, values: [双人餐, 四人餐, 家庭套餐], required: true}
      address: {type: text, label: 送餐地址, required: true}
      phone: {type: phone, label: 手机号, required: true}
  book_table:
    label: 订座
    keywords: [订座, 订位]
    examples: [我想订个位子, 晚上还有桌吗]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true}
      guests: {type: number, label: 人数, units: [人, 位], required: true}
      area: {type: choice, label: 座位, values: [大厅, 卡座, 包间]}
      phone: {type: phone, label: 手机号, required: true}
  add_dish:
    label: 加菜
    keywords: [加菜, 加单]
    examples: [我们这桌要加菜, 再来一份毛肚]
    slots:
      table: {type: number, label: 桌号, required: true}
      dish: {type: choice, label: 菜品, values: [毛肚, 肥牛, 虾滑, 鸭肠, 土豆片, 蔬菜拼盘], required: true}
      size: {type: choice, label: 分量, values: [大份, 小份]}
      count: {type: number, label: 份数, units: [份]}

faq:
  - questions: [几点关门, 营业时间]
    answer: 每天 11:00 到凌晨 2:00。
  - questions: [配送费多少]
    answer: 三公里内免配送费，超出每公里2元。
  - questions: [有停车位吗, 停车收费吗]
    answer: 商场地下可以停车，用餐免费停两小时。
