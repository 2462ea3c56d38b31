name: transfers
intents:
  pickup:
    label: 接机
    keywords: [接机, 机场接]
    confirm: true
    slots:
      flight: {type: pattern, label: 航班号, regex: '[A-Z0-9]{2}\d{3,4}', required: true}
      date: {type: date, label: 到达日期, required: true}
      from_city: {type: city, label: 起飞城市}
      destination: {type: text, label: 送达地址, required: true}
      people: {type: number, label: 人数, units: [人, 位], required: true}
      luggage: {type: number, label: 行李, units: [件]}
      phone: {type: phone, label: 手机号, required: true}
  dropoff:
    label: 送机
    keywords: [送机, 去机场]
    confirm: true
    slots:
      airport: {type: choice, label: 机场, required: true, values: {浦东机场: [浦东], 虹桥机场: [虹桥]}}
      date: {type: date, label: 用车日期, required: true}
      time: {type: time, label: 出发时间, required: true, exact: true}
      address: {type: text, label: 上车地址, required: true}
      car: {type: choice, label: 车型, values: {五座轿车: [], 七座商务: [GL8]}}
      child_seat: {type: bool, label: 儿童座椅}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [航班延误怎么办]
    answer: 司机按实际落地时间到，落地后免费等一小时。
  - questions: [多少钱一趟]
    answer: 市区到虹桥150元，到浦东240元，商务车加100元。
  - questions: [含高速费吗]
    answer: 高速费、停车费都包含。
