name: lorries
intents:
  ship:
    label: 整车发货
    keywords: [发货, 叫车, 拉货, 整车]
    examples: [有一车货要从佛山拉到长沙]
    confirm: true
    slots:
      origin: {type: city, label: 装货地, required: true}
      destination: {type: city, label: 卸货地, required: true}
      cargo: {type: text, label: 货物名称, required: true}
      weight: {type: number, label: 重量, units: [吨], required: true}
      length: {type: choice, label: 车长, values: [4.2米, 6.8米, 9.6米, 13米, 17.5米]}
      body: {type: choice, label: 车型, values: [高栏, 平板, 厢式, 冷藏]}
      date: {type: date, label: 装货日期, required: true}
      phone: {type: phone, label: 发货人电话, required: true}
  track:
    label: 查询运单
    keywords: [运单, 到哪了, 查货]
    slots:
      waybill: {type: pattern, label: 运单号, regex: 'YD\d{8}', required: true}
faq:
  - questions: [运费怎么算]
    answer: 按里程和车型报价，含过路费，不含装卸。
  - questions: [能开专票吗]
    answer: 可以开9%的运输专票。
  - questions: [危险品能拉吗]
    answer: 不承运危险品。
