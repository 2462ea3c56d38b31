name: materials
intents:
  order:
    label: 订货
    keywords: [订货, 下单, 送货, 拉一车, 要货]
    confirm: true
    repeat: true
    slots:
      product:
        type: choice
        label: 材料
        required: true
        values:
          水泥: []
          黄沙: [沙子, 河沙]
          红砖: [砖]
          腻子粉: [腻子]
          石膏板: []
          瓷砖胶: []
      quantity: {type: number, label: 数量, required: true, units: [袋, 包, 吨, 方, 块, 张], min: 1}
      grade: {type: choice, label: 水泥标号, values: ["325", "425"]}
      site: {type: text, label: 工地地址, required: true, aliases: [工地, 送到]}
      date: {type: date, label: 送货日期, required: true}
      upstairs: {type: bool, label: 搬上楼}
      phone: {type: phone, label: 收货电话, required: true}
  track:
    label: 查送货
    keywords: [到哪了, 发货没, 催货]
    slots:
      order_no: {type: pattern, label: 单号, regex: '\d{6}', required: true}
  return_goods:
    label: 退余料
    keywords: [退货, 退料, 没用完]
    confirm: true
    slots:
      order_no: {type: pattern, label: 单号, regex: '\d{6}', required: true}
      product: {type: choice, label: 材料, required: true, values: [水泥, 腻子粉, 石膏板, 瓷砖胶]}
      quantity: {type: number, label: 数量, required: true, units: [袋, 包, 张]}
faq:
  - questions: [运费怎么算, 包送吗]
    answer: 满1000元十公里内包送，不满收80，搬楼另算。
  - questions: [水泥多少钱一袋]
    answer: 325的20元，425的25元，量大再谈。
  - questions: [能赊账吗, 可以月结吗]
    answer: 散客货到付款，装修公司签合同可月结。
