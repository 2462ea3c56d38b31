name: massage
intents:
  book:
    label: 预约推拿足疗
    keywords: [预约, 按摩, 推拿, 足疗]
    confirm: true
    slots:
      item: {type: choice, label: 项目, required: true, values: {全身推拿: [], 肩颈: [], 足疗: [洗脚], 拔罐: [], 采耳: []}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
      people: {type: number, label: 人数, units: [位, 人]}
      master: {type: choice, label: 技师, values: {王师傅: [], 李师傅: [], 8号: [], 16号: []}}
  card:
    label: 会员卡充值
    keywords: [充值, 办卡]
    slots:
      amount: {type: money, label: 充值金额, required: true}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [多少钱, 怎么收费]
    answer: 全身推拿168元，肩颈98元，足疗128元，拔罐和采耳各58元。
  - questions: [几点关门]
    answer: 中午12点到凌晨2点营业。
  - questions: [能用团购券吗]
    answer: 能用，到前台验券就行。
