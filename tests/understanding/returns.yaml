# An online shop's desk, whose intents share their words.
name: returns
intents:
  urge:
    label: 催发货
    keywords: [催单, 还没发货]
    examples: [怎么还不发货]
    slots:
      order: &order {type: pattern, label: 订单号, regex: '\d{10}', required: true}
  refund:
    label: 退货退款
    keywords: [退货, 退款, 退了]
    examples: [这个我不想要了]
    confirm: true
    slots:
      order: *order
      reason: {type: choice, label: 原因, required: true, values: {质量问题: [坏了], 尺码不合: [大了, 小了], 不喜欢: [不想要]}}
  exchange:
    label: 换货
    examples: [尺码不对想换一下, 换大一码]
    confirm: true
    slots:
      order: *order
      size: {type: choice, label: 尺码, required: true, values: {S: [小号], M: [中号], L: [大号]}}
  address:
    label: 改地址
    examples: [能寄到别的地方吗]
    confirm: true
    slots:
      order: *order
      address: {type: text, label: 新地址, before: [寄到, 送到], required: true}
  complain:
    label: 投诉
    confirm: true
    slots:
      text: {type: text, label: 投诉内容, required: true}
faq:
  - {questions: [退款多久到账, 钱什么时候到], answer: 三个工作日内到账。}
