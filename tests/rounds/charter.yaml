name: charter
intents:
  book_bus:
    label: 包车
    keywords: [包车, 租大巴, 订车, 用车]
    confirm: true
    repeat: true
    slots:
      origin: {type: city, label: 出发地, required: true}
      destination: {type: city, label: 目的地, required: true}
      date: {type: date, label: 出发日期, required: true}
      time: {type: time, label: 发车时间, required: true}
      return_date: {type: date, label: 返程日期}
      people: {type: number, label: 人数, required: true, units: [人, 位], min: 5, max: 300}
      bus: {type: choice, label: 车型, values: [商务车, 考斯特, 中巴, 大巴]}
      buses: {type: number, label: 车辆数, units: [辆, 台]}
      phone: {type: phone, label: 联系电话, required: true}
  reschedule:
    label: 改期
    keywords: [改期, 改时间, 推迟]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: 'BC\d{6}', required: true}
      new_date: {type: date, label: 新日期, required: true}
      new_time: {type: time, label: 新发车时间}
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    slots:
      order: {type: pattern, label: 订单号, regex: 'BC\d{6}', required: true}
      title: {type: text, label: 抬头, required: true, aliases: [公司名]}
      kind: {type: choice, label: 发票类型, required: true, values: [普票, 专票]}
faq:
  - questions: [包一天多少钱]
    answer: 市内一天中巴1200元，大巴1800元，含8小时100公里，长途另报价。
  - questions: [过路费和司机吃住谁出]
    answer: 报价含油费和保险，过路费、停车费和司机食宿由客户承担。
