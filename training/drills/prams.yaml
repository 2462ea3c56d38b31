name: prams
label: 小芽母婴客服
intents:
  buy:
    label: 下单
    keywords: [下单, 买]
    examples: [我要买纸尿裤, 来两件连体衣]
    confirm: true
    slots:
      item: {type: choice, label: 商品, required: true, values: &items {纸尿裤: [尿不湿], 拉拉裤: [], 连体衣: [爬服], 睡袋: [], 推车: [婴儿车], 奶瓶: []}}
      size: {type: choice, label: 尺码, values: &sizes {S: [小号], M: [中号], L: [大号], XL: [加大], XXL: []}}
      count: {type: number, label: 数量, required: true, units: [包, 件, 个, 辆]}
      gift: {type: bool, label: 礼盒包装, aliases: [礼盒], required: true, ask: 需要礼盒包装吗？}
  exchange:
    label: 换货
    keywords: [换货, 换码]
    examples: [尺码不合适想换一下]
    confirm: true
    slots:
      item: {type: choice, label: 商品, required: true, values: *items}
      size: {type: choice, label: 尺码, required: true, ask: 想换成什么尺码？, values: *sizes}
      opened: {type: bool, label: 已拆封, required: true, ask: 商品拆封了吗？}
  refund:
    label: 退货
    keywords: [退货, 退款]
    examples: [这个我想退了]
    confirm: true
    slots:
      item: {type: choice, label: 商品, required: true, values: *items}
      reason: {type: text, label: 退货原因, required: true, ask: 请说一下退货原因。}
      pickup: {type: bool, label: 上门取件, required: true, ask: 需要快递上门取件吗？}
  change_address:
    label: 改地址
    keywords: [改地址, 收货地址]
    examples: [地址填错了, 换个地方收货]
    confirm: true
    slots:
      address: {type: text, label: 新地址, required: true, before: [寄到, 送到]}
      phone: {type: phone, label: 收件电话, required: true}
  repair:
    label: 推车报修
    keywords: [报修, 维修]
    examples: [推车坏了]
    confirm: true
    slots:
      fault: {type: text, label: 故障描述, required: true, ask: 车子是什么问题？}
      date: {type: date, label: 上门日期, required: true}
      loaner: {type: bool, label: 备用车, required: true, ask: 修理期间需要备用车吗？}
  change_plan:
    label: 改奶粉套餐
    keywords: [换套餐, 定期购]
    examples: [每月送的奶粉想换段位, 下期奶粉改个时间发]
    confirm: true
    slots:
      stage: {type: choice, label: 段位, required: true, values: {一段: [1段], 二段: [2段], 三段: [3段], 四段: [4段]}}
      cans: {type: number, label: 每期罐数, required: true, units: [罐]}
      date: {type: date, label: 下期发货日期}
faq:
  - {questions: [退换货运费谁出], answer: 质量问题由本店承担，其余由买家承担。}
  - {questions: [推车保修多久], answer: 车架保修两年，配件一年。}
  - {questions: [尺码怎么选], answer: 按体重选，详情页有对照表。}
