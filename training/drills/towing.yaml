name: towing
intents:
  tow:
    label: 叫拖车
    keywords: [拖车, 抛锚, 撞车]
    examples: [车坏在路上了]
    slots:
      location: {type: text, label: 车辆位置, required: true}
      vehicle: {type: choice, label: 车型, values: [轿车, SUV, 面包车, 货车], required: true}
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}'}
      garage: {type: bool, label: 在地库}
      phone: {type: phone, label: 电话, required: true}
  rescue:
    label: 现场救援
    keywords: [搭电, 换胎, 没油]
    slots:
      service: {type: choice, label: 救援项目, values: {搭电: [电瓶没电], 换胎: [爆胎], 送油: []}, required: true}
      location: {type: text, label: 车辆位置, required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [拖车多少钱]
    answer: 起步200元含10公里，超出每公里10元。
  - questions: [多久能到]
    answer: 市区一般30分钟，24小时出车。
  - questions: [能走保险吗]
    answer: 我们开发票，您找保险公司报销。
