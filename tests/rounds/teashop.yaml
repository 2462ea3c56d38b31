name: teashop
intents:
  order:
    label: 点奶茶
    keywords: [点单, 下单, 来一杯, 奶茶, 外卖]
    confirm: true
    repeat: true
    slots:
      drink:
        type: choice
        label: 饮品
        required: true
        ask: 亲想喝点什么呀？
        values:
          珍珠奶茶: [珍奶]
          杨枝甘露: []
          芝士葡萄: [多肉葡萄]
          柠檬茶: [柠茶]
      cups: {type: number, label: 杯数, required: true, units: [杯], min: 1, max: 30}
      size: {type: choice, label: 杯型, values: [中杯, 大杯]}
      sugar:
        type: choice
        label: 甜度
        required: true
        values: {全糖: [正常糖], 七分糖: [少糖], 半糖: [五分糖], 三分糖: [微糖], 无糖: [不加糖]}
      ice: {type: choice, label: 冰量, values: {正常冰: [], 少冰: [], 去冰: [不要冰], 热: [热的]}}
      toppings: {type: choice, label: 小料, many: true, values: [珍珠, 椰果, 布丁, 芋圆]}
      address: {type: text, label: 地址, required: true, ask: 送到哪里呀？}
      phone: {type: phone, label: 电话, required: true}
  hurry:
    label: 催单
    keywords: [催单, 还没到, 到哪了]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{6}', required: true}
  wrong_order:
    label: 餐品问题
    keywords: [做错, 洒了, 漏送, 少了一杯]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{6}', required: true}
      remedy: {type: choice, label: 处理方式, required: true, values: {重做: [补送], 退款: [退钱]}}
faq:
  - questions: [配送费多少, 多少起送]
    answer: 3公里内20元起送，配送费3元，满40元免配送费哦。
  - questions: [几点关门]
    answer: 我们10点到22点营业哦。
