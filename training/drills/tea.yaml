name: tea
intents:
  buy:
    label: 买茶叶
    keywords: [买茶, 下单, 来点]
    examples: [来两斤铁观音, 我要半斤龙井送人]
    repeat: true
    confirm: true
    slots:
      tea: {type: choice, label: 茶叶, required: true, values: {龙井: [], 铁观音: [], 大红袍: [], 金骏眉: [], 茉莉花茶: [花茶]}}
      weight: {type: number, label: 重量, units: [斤], required: true}
      gift: {type: bool, label: 礼盒包装}
      address: {type: text, label: 收货地址, required: true}
      phone: {type: phone, label: 手机号, required: true}
  track:
    label: 查物流
    keywords: [物流, 快递, 到哪了]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
  refund:
    label: 退换货
    keywords: [退货, 换货, 退款]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      reason: {type: text, label: 原因, required: true}
faq:
  - questions: [包邮吗]
    answer: 满99元包邮，新疆西藏除外。
  - questions: [是今年的新茶吗]
    answer: 龙井和铁观音都是当年新茶。
  - questions: [茶叶怎么保存]
    answer: 绿茶密封冷藏，其他的放阴凉干燥处。
