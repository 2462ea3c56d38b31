name: babyshop
label: 母婴店小助手
faq_from: faq.csv

intents:
  track_order:
    label: 查快递
    keywords: [查快递, 物流]
    examples: [我买的奶粉到哪了, 快递怎么还没到]
    slots:
      order_id: {type: text, label: 订单号, required: true}
    reply: '收到，这就帮您查订单{{ order_id }}的快递，请稍等哦。'
  urge_shipping:
    label: 催发货
    keywords: [催发货, 催单]
    examples: [怎么还不发货, 宝宝快断粮了麻烦快点发]
    slots:
      order_id: {type: text, label: 订单号, required: true}
    reply: '订单{{ order_id }}已登记加急，仓库会优先安排。'
  request_return:
    label: 退货退款
    keywords: [退货, 退款]
    examples: [我想退货, 买多了想退掉]
    slots:
      order_id: {type: text, label: 订单号, required: true}
      item: {type: choice, label: 商品, required: true, values: {奶粉: [], 纸尿裤: [尿不湿, 拉拉裤], 奶瓶: [], 衣服: [连体衣]}}
    reply: '订单{{ order_id }}的{{ item }}退货已登记，退货地址稍后发您。'
  exchange_size:
    label: 换尺码
    keywords: [换货, 换码]
    examples: [衣服小了想换大一码, 纸尿裤买小了帮我换一下]
    slots:
      order_id: {type: text, label: 订单号, required: true}
      size: {type: choice, label: 要换的尺码, required: true, values: {NB: [], S: [], M: [], L: [], XL: [], 59码: [], 66码: [], 73码: [], 80码: [], 90码: []}}
    reply: '好的，订单{{ order_id }}给您换成{{ size }}，收到寄回的商品就发出。'
  update_address:
    label: 改收货地址
    keywords: [改地址, 修改地址]
    examples: [地址写错了帮我改下, 我想换个收货地址]
    slots:
      order_id: {type: text, label: 订单号, required: true}
      new_address: {type: text, label: 新的收货地址, required: true}
    reply: '好的，订单{{ order_id }}的新地址已登记：{{ new_address }}。'
