name: cosmetics
intents:
  order:
    label: 下单
    keywords: [买, 下单, 拍]
    repeat: true
    confirm: true
    slots:
      product: {type: choice, label: 商品, required: true, values: {口红: [唇膏], 粉底液: [], 面膜: [], 防晒霜: [防晒], 精华: []}}
      shade: {type: text, label: 色号}
      quantity: {type: number, label: 数量, units: [件, 支, 瓶, 盒], required: true}
  advice:
    label: 护肤推荐
    keywords: [推荐, 适合]
    slots:
      skin: {type: choice, label: 肤质, required: true, values: [干皮, 油皮, 混合皮, 敏感肌]}
      needs: {type: choice, label: 功效, many: true, values: [补水, 美白, 祛痘, 抗皱]}
      budget: {type: money, label: 预算}
  returns:
    label: 退换货
    keywords: [退货, 换货, 退款]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      opened: {type: bool, label: 是否拆封, required: true}
      reason: {type: text, label: 原因}
faq:
  - questions: [是正品吗]
    answer: 品牌授权正品，支持验货。
  - questions: [什么时候发货, 包邮吗]
    answer: 48小时内发货，满69元包邮。
  - questions: [送小样吗]
    answer: 每单送两件小样。
