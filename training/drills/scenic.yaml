name: scenic
intents:
  tickets:
    label: 订门票
    keywords: [门票, 买票, 订票]
    confirm: true
    slots:
      date: {type: date, label: 游玩日期, required: true}
      adults: {type: number, label: 成人票, units: [张], required: true}
      children: {type: number, label: 儿童票, units: [张]}
      extras: {type: choice, label: 加购项目, many: true, values: {索道: [缆车], 观光车: [], 玻璃栈道: []}}
      phone: {type: phone, label: 手机号, required: true}
  guide:
    label: 预约讲解
    keywords: [讲解, 导游]
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
      language: {type: choice, label: 语种, values: [普通话, 英语, 粤语]}
  refund:
    label: 退票
    keywords: [退票]
    slots:
      order: {type: pattern, label: 订单号, regex: 'MP\d{8}', required: true}
faq:
  - questions: [门票多少钱]
    answer: 成人120元，儿童60元。
  - questions: [老人免票吗]
    answer: 65岁以上凭身份证免票。
  - questions: [几点开园]
    answer: 7:30开园，16:30停止入园。
  - questions: [有停车场吗]
    answer: 南门有停车场，每天20元。
