name: clothes
intents:
  return_goods:
    label: 退货退款
    keywords: [退货, 退款, 不想要了]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}', ask: 亲，订单号发一下哦}
      reason:
        type: choice
        label: 退货原因
        required: true
        values: {尺码不合适: [大了, 小了], 质量问题: [开线, 破洞, 掉色], 色差: [], 不喜欢: [不好看], 发错货: []}
      pickup_date: {type: date, label: 上门取件日期}
  exchange:
    label: 换货
    keywords: [换货, 换码, 换个颜色]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}', ask: 亲，订单号发一下哦}
      size: {type: choice, label: 尺码, required: true, ask: 亲要换什么码呢, values: [S, M, L, XL, XXL]}
      color: {type: choice, label: 颜色, values: [黑色, 白色, 米色, 藏青]}
  track:
    label: 查物流
    keywords: [物流, 快递, 到哪了, 没发货]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}'}
  price_refund:
    label: 退差价
    keywords: [差价, 降价, 价保]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: '\d{12}'}
      amount: {type: money, label: 差价, required: true}
faq:
  - questions: [退货运费谁出, 有运费险吗]
    answer: 亲，都送运费险的，质量问题运费我们全包。
  - questions: [退款多久到账]
    answer: 仓库签收后1到3个工作日原路退回哦。
  - questions: [吊牌剪了还能退吗]
    answer: 吊牌剪了就不支持七天无理由了哦，质量问题除外。
