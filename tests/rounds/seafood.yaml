name: seafood
intents:
  order:
    label: 订货
    keywords: [订货, 下单, 进货]
    examples: [明天送二十斤基围虾, 来两箱生蚝]
    repeat: true
    confirm: true
    slots:
      goods:
        type: choice
        label: 品种
        required: true
        values: {基围虾: [], 梭子蟹: [], 生蚝: [海蛎子], 花甲: [花蛤], 鲈鱼: [], 鲍鱼: [], 波士顿龙虾: [波龙]}
      qty: {type: number, label: 数量, units: [斤, 箱, 只], required: true}
      date: {type: date, label: 送货日期, required: true}
      shop: {type: text, label: 饭店名称, required: true}
  loss:
    label: 报损
    keywords: [报损, 死了, 不新鲜, 缺斤少两]
    slots:
      problem: {type: text, label: 什么问题, required: true}
      way: {type: choice, label: 处理方式, required: true, values: [补货, 退款, 下次抵扣]}
      phone: {type: phone, label: 联系电话, required: true}
faq:
  - questions: [今天什么价]
    answer: 价格每天不一样，早上5点在客户群发报价单。
  - questions: [多少起送]
    answer: 市区满500元免费送，不满加30元运费。
  - questions: [可以月结吗]
    answer: 合作满三个月可以月结。
  - questions: [几点截单]
    answer: 晚上11点截单，第二天上午9点前送到。
