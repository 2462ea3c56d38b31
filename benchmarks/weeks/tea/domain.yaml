name: tea
label: 茶叶店客服
faq_from: faq.csv

intents:
  track_parcel:
    label: 查物流
    keywords: [物流, 查快递]
    examples: [我的快递到哪了, 帮我查一下物流]
    slots:
      order_no: {type: text, label: 订单号, required: true}
    reply: '好的，订单{{ order_no }}的物流进度稍后发给您。'
  recommend_tea:
    label: 推荐茶叶
    keywords: [推荐, 选茶]
    examples: [有什么好茶推荐一下, 想买点茶送人不知道选哪个]
    slots:
      purpose: {type: choice, label: 用途, required: true, values: {自己喝: [自饮], 送礼: [送人]}}
      budget: {type: number, label: 预算, units: [元, 块], required: true}
    reply: '好的，{{ purpose }}，预算{{ budget }}元，马上给您挑几款合适的。'
  return_goods:
    label: 申请退货
    keywords: [退货, 退掉]
    examples: [我要退货, 茶叶收到了不想要了]
    slots:
      order_no: {type: text, label: 订单号, required: true}
      reason: {type: choice, label: 退货原因, required: true, values: {不喜欢: [不想要], 买错了: [拍错], 质量问题: []}}
    reply: '订单{{ order_no }}的退货已登记，稍后把退货地址发给您。'
  change_address:
    label: 修改地址
    keywords: [改地址, 换地址]
    examples: [我要改一下收货地址, 地址填错了]
    slots:
      order_no: {type: text, label: 订单号, required: true}
      address: {type: text, label: 新地址, required: true}
    reply: '已登记，订单{{ order_no }}改寄到{{ address }}。'
  cancel_order:
    label: 取消订单
    keywords: [取消订单, 别发货]
    examples: [帮我把订单取消了, 拍错了不用发了]
    slots:
      order_no: {type: text, label: 订单号, required: true}
    reply: '订单{{ order_no }}的取消申请已登记，货款会原路退回。'
