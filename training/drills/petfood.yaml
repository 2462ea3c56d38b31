name: petfood
label: 毛球铺子
intents:
  buy:
    label: 下单
    keywords: [买, 下单]
    examples: [来两袋猫粮]
    confirm: true
    slots:
      product: {type: choice, label: 商品, required: true, values: {猫粮: [], 狗粮: [犬粮], 猫砂: [豆腐砂], 冻干: []}}
      size: {type: choice, label: 规格, required: true, values: {小包: [小袋], 中包: [中袋], 大包: [大袋]}}
      count: {type: number, label: 数量, required: true, units: [袋, 包]}
      address: {type: text, label: 收货地址, required: true, before: [寄到, 送到]}
  subscribe:
    label: 开通定期送
    keywords: [订阅, 定期送]
    examples: [想每个月自动送狗粮]
    confirm: true
    slots:
      product: {type: choice, label: 商品, required: true, values: {猫粮: [], 狗粮: [犬粮], 猫砂: [豆腐砂], 冻干: []}}
      cycle: {type: choice, label: 周期, required: true, values: {每周: [], 每两周: [半个月], 每月: [每个月, 一个月]}}
      start: {type: date, label: 首次配送日期, required: true}
      autopay: {type: bool, label: 自动扣款, required: true, ask: 要开自动扣款吗？}
  reschedule:
    label: 改配送日期
    keywords: [改期, 延期]
    examples: [这期订阅晚几天送]
    confirm: true
    slots:
      date: {type: date, label: 新的配送日期, required: true}
      time: {type: time, label: 送达时间}
  exchange:
    label: 换货
    keywords: [换货, 调换]
    examples: [收到的粮想换个规格]
    confirm: true
    slots:
      size: {type: choice, label: 想换的规格, required: true, values: {小包: [小袋], 中包: [中袋], 大包: [大袋]}}
      opened: {type: bool, label: 已拆封, required: true, ask: 包装拆开了吗？}
      order: {type: pattern, label: 订单号, required: true, regex: 'MQ\d{6}'}
  readdress:
    label: 改地址
    keywords: [改地址]
    examples: [订单的地址填错了]
    confirm: true
    slots:
      address: {type: text, label: 新地址, required: true, before: [寄到, 改到]}
      order: {type: pattern, label: 订单号, required: true, regex: 'MQ\d{6}'}
      phone: {type: phone, label: 收货电话}
  refund:
    label: 退货
    keywords: [退货, 退款]
    examples: [这袋粮我想退掉]
    confirm: true
    slots:
      problem: {type: text, label: 问题描述, required: true, ask: 商品有什么问题？}
      order: {type: pattern, label: 订单号, required: true, regex: 'MQ\d{6}'}
      pickup: {type: date, label: 取件日期, required: true}
faq:
  - questions: [运费多少钱, 满多少包邮]
    answer: 满79元包邮，不满收8元，退换货运费由本店承担。
  - questions: [定期送有什么优惠]
    answer: 定期送每期九折，可以随时停。
  - questions: [每种规格有多重]
    answer: 小包1.5公斤，中包5公斤，大包10公斤。
