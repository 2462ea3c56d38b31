name: shoes
intents:
  buy:
    label: 买鞋
    keywords: [买鞋, 下单]
    repeat: true
    slots:
      style: {type: choice, label: 款式, values: [小白鞋, 跑步鞋, 马丁靴, 帆布鞋, 乐福鞋], required: true}
      size: {type: number, label: 尺码, units: [码], required: true}
      color: {type: choice, label: 颜色, values: [黑色, 白色, 米色, 棕色], required: true}
      count: {type: number, label: 数量, units: [双]}
  exchange:
    label: 换码
    keywords: [换码, 换货, 大了, 小了]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      old_size: {type: number, label: 原尺码, units: [码]}
      new_size: {type: number, label: 新尺码, units: [码], required: true}
  refund:
    label: 退货
    keywords: [退货, 退款]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      reason: {type: choice, label: 原因, values: [不合脚, 质量问题, 发错货, 不喜欢], required: true}
      worn: {type: bool, label: 穿过, required: true}
  track:
    label: 查物流
    keywords: [物流, 快递, 到哪了]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
faq:
  - questions: [尺码标准吗, 偏大还是偏小]
    answer: 标准码，脚宽建议大一码。
  - questions: [包邮吗]
    answer: 除新疆西藏外包邮，送运费险。
