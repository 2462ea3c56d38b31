name: flats
intents:
  viewing:
    label: 预约看房
    keywords: [看房, 租房]
    confirm: true
    slots:
      branch: {type: choice, label: 门店, required: true, values: {高新店: [], 大学城店: [], 火车站店: []}}
      layout: {type: choice, label: 户型, values: {单间: [开间], 一室一厅: [], 两室一厅: [], loft: []}}
      budget: {type: money, label: 月租预算}
      date: {type: date, label: 看房日期, required: true}
      time: {type: time, label: 看房时间, required: true}
      phone: {type: phone, label: 手机, required: true}
  repair:
    label: 报修
    keywords: [报修, 坏了, 漏水]
    slots:
      room: {type: pattern, label: 房号, regex: '[A-C]\d{3,4}', required: true}
      problem: {type: text, label: 故障, required: true}
  renew:
    label: 续租
    keywords: [续租, 续约]
    slots:
      room: {type: pattern, label: 房号, regex: '[A-C]\d{3,4}', required: true}
      months: {type: number, label: 续租时长, units: [个月], required: true}
  leave:
    label: 退租
    keywords: [退租, 退房, 不租了]
    confirm: true
    slots:
      room: {type: pattern, label: 房号, regex: '[A-C]\d{3,4}', required: true}
      date: {type: date, label: 搬走日期, required: true}
faq:
  - questions: [押几付几]
    answer: 押一付一，没有中介费。
  - questions: [水电怎么算]
    answer: 水5元一吨，电1元一度。
  - questions: [能养宠物吗]
    answer: 可以养猫，不能养狗。
  - questions: [押金什么时候退]
    answer: 验房后7个工作日内退。
