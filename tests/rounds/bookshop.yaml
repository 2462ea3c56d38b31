name: bookshop
intents:
  return_book:
    label: 退换货
    keywords: [退货, 换货, 退书, 换一本]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      book: {type: text, label: 书名, required: true}
      reason: {type: choice, label: 原因, required: true, values: {破损: [], 缺页: [少页], 发错书: [], 不想要了: [买错了]}}
      solution: {type: choice, label: 处理方式, required: true, values: [退货退款, 换货]}
  track:
    label: 查物流
    keywords: [物流, 快递, 没收到, 催发货]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
  change_address:
    label: 修改收货地址
    keywords: [改地址, 地址填错]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      address: {type: text, label: 新地址, required: true}
      phone: {type: phone, label: 收件人电话}
faq:
  - questions: [退货运费谁出]
    answer: 质量问题我们承担，其他原因由买家承担。
  - questions: [退款多久到账]
    answer: 收到退书后3个工作日内原路退回。
  - questions: [拆了塑封还能退吗]
    answer: 没有涂写折损的，签收7天内可以退。
