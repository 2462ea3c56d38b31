name: bedding
intents:
  refund:
    label: 退货退款
    keywords: [退货, 退款]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}'}
      reason: {type: choice, label: 退货原因, required: true, values: {掉色: [褪色], 起球: [], 破损: [], 色差: [], 不喜欢: []}}
      washed: {type: bool, label: 是否洗过, required: true}
  exchange:
    label: 换货
    keywords: [换货, 换尺寸, 换颜色]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}'}
      item: {type: choice, label: 商品, required: true, values: [四件套, 被芯, 床笠, 枕头]}
      size: {type: choice, label: 要换的尺寸, values: ['1.2米', '1.5米', '1.8米', '2米']}
      color: {type: choice, label: 要换的颜色, values: [白色, 灰色, 粉色]}
  track:
    label: 查物流
    keywords: [物流, 快递, 发货]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}'}
  price:
    label: 补差价
    keywords: [差价, 降价, 保价]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}'}
      amount: {type: money, label: 差价金额, required: true}
faq:
  - questions: [退货运费谁出]
    answer: 质量问题我们出，其他情况走运费险。
  - questions: [退款多久到账]
    answer: 仓库签收后三个工作日内原路退回。
  - questions: [蚕丝被能水洗吗]
    answer: 不能水洗，阴凉处通风就可以。
