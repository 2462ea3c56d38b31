name: rides
intents:
  ride:
    label: 拼车
    keywords: [拼车, 坐车, 订座]
    confirm: true
    slots:
      origin: {type: city, label: 出发地, required: true}
      destination: {type: city, label: 目的地, required: true}
      date: {type: date, label: 出发日期, required: true}
      time: {type: time, label: 出发时间, required: true}
      seats: {type: number, label: 人数, units: [人, 位], required: true}
      luggage: {type: bool, label: 带大件行李}
      phone: {type: phone, label: 手机号, required: true}
  parcel:
    label: 捎带东西
    keywords: [捎, 带货, 带东西]
    slots:
      origin: {type: city, label: 出发地, required: true}
      destination: {type: city, label: 目的地, required: true}
      item: {type: text, label: 物品, required: true}
      sender: {type: phone, label: 寄件人电话, required: true}
      receiver: {type: phone, label: 收件人电话, required: true}
faq:
  - questions: [一个人多少钱]
    answer: 成都到绵阳70元，到乐山80元，到重庆150元。
  - questions: [上门接吗]
    answer: 市区内上门接送。
  - questions: [能带宠物吗]
    answer: 拼车不能带，包车可以。
