name: courts
intents:
  book_court:
    label: 订场
    keywords: [订场, 定场, 场地, 打球]
    examples: [明晚七点有羽毛球场吗, 周六订两片场打两个小时]
    confirm: true
    repeat: true
    slots:
      sport: {type: choice, label: 项目, required: true, values: {羽毛球: [羽球], 网球: []}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 开始时间, required: true}
      hours: {type: number, label: 时长, required: true, units: [小时, 个小时], min: 1, max: 4}
      courts: {type: number, label: 场地数, units: [片, 块], min: 1, max: 6}
      phone: {type: phone, label: 手机号, required: true}
  cancel_court:
    label: 退场地
    keywords: [退场, 退订, 取消场地]
    examples: [今晚的场去不了了]
    confirm: true
    slots:
      date: {type: date, label: 原订日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
  lesson:
    label: 约教练
    keywords: [教练, 私教, 陪练]
    slots:
      sport: {type: choice, label: 项目, required: true, values: [羽毛球, 网球]}
      level: {type: choice, label: 水平, values: {零基础: [新手, 小白], 有基础: []}}
      date: {type: date, label: 上课日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [多少钱一小时]
    answer: 羽毛球每片60元一小时，网球120元，18点后及周末各加20元。
  - questions: [几点开门, 开到几点]
    answer: 每天8:00到22:00。
  - questions: [能租拍子吗]
    answer: 前台可租，每支10元，球需自带或购买。
