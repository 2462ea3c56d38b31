name: sportswear
label: 运动服饰售后
intents:
  exchange:
    label: 换货
    keywords: [换货, 换码]
    examples: [尺码不合适想换一件]
    confirm: true
    slots:
      item: &item
        type: choice
        label: 商品
        required: true
        values: {冲锋衣: [外套], 瑜伽裤: [紧身裤], 速干衣: [T恤], 卫衣: [帽衫], 短裤: []}
      size: {type: choice, label: 尺码, required: true, values: {S: [小号], M: [中号], L: [大号], XL: [], XXL: [2XL]}}
      color: {type: choice, label: 颜色, values: {黑色: [黑的], 白色: [白的], 灰色: [灰的], 藏青: [深蓝]}}
      tag: {type: bool, label: 吊牌完好, required: true, ask: 吊牌还在吗？}
  refund:
    label: 退货
    keywords: [退货, 退款]
    examples: [这件衣服我想退掉]
    confirm: true
    slots:
      item: *item
      worn: {type: bool, label: 穿过洗过, required: true, ask: 穿出门或者洗过吗？}
      reason: {type: text, label: 退货原因, required: true, ask: 为什么想退呢？}
  address:
    label: 改地址
    keywords: [改地址, 收货地址]
    examples: [地址填错了, 寄到别的地方]
    confirm: true
    slots:
      address: {type: text, label: 新地址, required: true, before: [寄到, 送到]}
      phone: {type: phone, label: 收件电话, required: true}
  pickup:
    label: 改约取件
    keywords: [改约, 取件]
    examples: [快递员换个时间来拿]
    confirm: true
    slots:
      date: {type: date, label: 取件日期, required: true}
      time: {type: time, label: 取件时间, required: true}
      parcels: {type: number, label: 包裹数, units: [个, 包, 箱]}
  repair:
    label: 报修
    keywords: [报修, 维修]
    examples: [衣服坏了能修吗]
    confirm: true
    slots:
      item: *item
      problem: {type: text, label: 问题描述, required: true, ask: 请描述一下哪里坏了。}
  urge:
    label: 催发货
    keywords: [催发货, 催单]
    examples: [怎么还没发货]
    slots:
      order_id: {type: pattern, label: 订单号, required: true, regex: 'SP\d{6}'}
      deadline: {type: date, label: 最晚收货日期}
faq:
  - questions: [退换货运费谁出]
    answer: 质量问题由本店承担，其他情况可用运费险。
  - questions: [退款多久到账]
    answer: 仓库签收后三个工作日内原路退回。
  - questions: [冲锋衣怎么洗]
    answer: 30度以下温水手洗，不要用柔顺剂。
