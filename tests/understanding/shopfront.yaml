# As a new user writes a domain: few keywords, and hardly a synonym or a cue word.
name: shopfront
intents:
  ship:
    label: 寄快递
    confirm: true
    slots:
      name: {type: text, label: 收件人, aliases: [收货人], required: true}
      phone: {type: phone, label: 电话, required: true}
      address: {type: text, label: 地址, required: true}
  install:
    label: 上门安装
    confirm: true
    slots:
      city: {type: city, label: 城市, required: true}
  car:
    label: 叫车
    keywords: [约车]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
  unsubscribe:
    label: 停止续费
    examples: [帮我取消自动续费, 我要取消会员]
    confirm: true
    slots:
      phone: {type: phone, label: 账号手机, required: true}
  food:
    label: 点餐
    repeat: true
    confirm: true
    slots:
      dish: {type: choice, label: 餐品, values: [牛肉面, 馄饨], required: true}
      size: {type: choice, label: 份量, values: [大碗, 小碗]}
      count: {type: number, label: 数量, units: [份, 碗], required: true}
  sight:
    label: 查景点
    slots:
      place: {type: choice, label: 景点, values: [苏州大学, 拙政园], required: true}
