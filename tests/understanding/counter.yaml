# As a new user writes a domain: labels and types, and hardly a synonym or a cue word.
name: counter
intents:
  room:
    label: 订房
    confirm: true
    slots:
      kind: {type: choice, label: 房型, required: true, values: [湖景大床房, 庭院双床房, 亲子套房]}
      arrive: {type: date, label: 入住日期, required: true}
      leave: {type: date, label: 退房日期, required: true}
      guests: {type: number, label: 人数, required: true}
      breakfast: {type: bool, label: 含早餐}
  noodles:
    label: 点面
    confirm: true
    repeat: true
    slots:
      dish: {type: choice, label: 面, required: true, values: [牛肉面, 炸酱面]}
      size: {type: choice, label: 份量, required: true, values: [小碗, 中碗, 大碗]}
      count: {type: number, label: 数量, units: [碗]}
      extras: {type: choice, label: 加料, many: true, values: [卤蛋, 豆干, 青菜]}
  parcel:
    label: 寄快递
    confirm: true
    slots:
      address: {type: text, label: 收件地址, required: true}
      name: {type: text, label: 收件人, required: true}
      phone: {type: phone, label: 电话, required: true}
      insured: {type: money, label: 保价金额}
  coach:
    label: 买车票
    confirm: true
    repeat: true
    slots:
      origin: {type: city, label: 出发城市, required: true}
      destination: {type: city, label: 到达城市, required: true}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 发车时间}
  track:
    label: 查订单
    slots:
      order: {type: pattern, label: 订单号, regex: 'PT\d{6}', required: true}
  eat:
    label: 找餐馆
    fresh: true
    slots:
      place: {type: choice, label: 名称, offered: true, values: [蜀香阁, 海碗居]}
      cuisine: {type: choice, label: 菜系, values: [川菜, 粤菜]}
