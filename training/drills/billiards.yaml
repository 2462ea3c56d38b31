name: billiards
intents:
  table:
    label: 订台球桌
    keywords: [台球, 桌球, 开台]
    slots:
      kind: {type: choice, label: 球桌, required: true, values: {中式八球: [黑八, 中八], 斯诺克: [], 九球: []}}
      date: {type: date, label: 日期}
      time: {type: time, label: 到店时间, required: true}
      tables: {type: number, label: 桌数, units: [张, 桌]}
  room:
    label: 订棋牌包间
    keywords: [麻将, 棋牌, 包间, 打牌]
    confirm: true
    slots:
      size: {type: choice, label: 包间, required: true, values: {小包: [], 中包: [], 大包: []}}
      date: {type: date, label: 日期, required: true}
      start: {type: time, label: 开始时间, required: true}
      end: {type: time, label: 结束时间}
      phone: {type: phone, label: 手机号, required: true}
  member:
    label: 会员充值
    keywords: [充值, 办会员, 充卡]
    slots:
      amount: {type: money, label: 金额, required: true}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [一小时多少钱]
    answer: 中八、九球30元，斯诺克50元，棋牌包间25元起。
  - questions: [能通宵吗, 营业到几点]
    answer: 24小时营业。
  - questions: [可以抽烟吗]
    answer: 室内禁烟，门外有吸烟区。
