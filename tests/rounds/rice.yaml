name: rice
intents:
  order:
    label: 订粮油
    keywords: [订货, 送米, 送油, 下单]
    examples: [送两袋大米过来, 来一桶花生油]
    repeat: true
    confirm: true
    slots:
      goods: {type: choice, label: 商品, required: true, values: {东北大米: [], 丝苗米: [], 面粉: [白面], 花生油: [], 菜籽油: [], 大豆油: [豆油]}}
      count: {type: number, label: 数量, required: true, units: [袋, 桶, 箱]}
      address: {type: text, label: 送货地址, required: true}
      date: {type: date, label: 送货日期}
      pay: {type: choice, label: 付款方式, values: [微信, 现金, 月结]}
  hurry:
    label: 催单
    keywords: [催, 还没到, 还没送]
    slots:
      phone: {type: phone, label: 下单电话, required: true}
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    slots:
      title: {type: text, label: 抬头, required: true}
      tax_id: {type: pattern, label: 税号, required: true, regex: '[0-9A-Z]{18}'}
      amount: {type: money, label: 金额, required: true}
faq:
  - questions: [多少钱起送]
    answer: 满100元城区免费送，包上楼。
  - questions: [大米多少钱一袋]
    answer: 50斤装东北大米135元，丝苗米150元。
