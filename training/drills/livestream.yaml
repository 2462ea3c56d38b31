name: livestream
intents:
  refund:
    label: 退货退款
    keywords: [退货, 退款, 退钱]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12,19}', required: true}
      reason: {type: choice, label: 原因, required: true, values: {质量问题: [破了, 开线], 尺码不合适: [], 与直播不符: [色差], 不想要了: []}}
      tags_on: {type: bool, label: 吊牌还在}
  exchange:
    label: 换货
    keywords: [换货, 换码, 换颜色]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12,19}', required: true}
      size: {type: choice, label: 要换的尺码, required: true, values: [S, M, L, XL, XXL]}
      colour: {type: choice, label: 颜色, values: [黑色, 白色, 杏色]}
  price_gap:
    label: 补差价
    keywords: [差价, 降价, 买贵了]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12,19}', required: true}
      amount: {type: money, label: 差价金额, required: true}
  chase:
    label: 催发货
    keywords: [催发货, 没发货]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12,19}', required: true}
faq:
  - questions: [有运费险吗, 退货运费谁出]
    answer: 每单都送运费险，质量问题运费我们出。
  - questions: [退款多久到账]
    answer: 仓库签收后48小时内原路退回。
  - questions: [几点开播]
    answer: 每晚7点半开播。
