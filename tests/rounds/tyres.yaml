name: tyres
intents:
  rescue:
    label: 道路救援
    keywords: [救援, 爆胎, 抛锚, 搭电, 拖车]
    examples: [车坏在路上了, 打不着火了]
    slots:
      problem: {type: choice, label: 故障, required: true, values: {爆胎: [], 电瓶没电: [搭电], 需要拖车: [], 没油: []}}
      place: {type: text, label: 车辆位置, required: true}
      highway: {type: bool, label: 是否在高速上}
      phone: {type: phone, label: 联系电话, required: true}
  change:
    label: 换轮胎
    keywords: [换胎, 换轮胎, 买轮胎]
    confirm: true
    slots:
      brand: {type: choice, label: 品牌, values: [米其林, 马牌, 普利司通, 朝阳]}
      size: {type: pattern, label: 轮胎规格, required: true, regex: '\d{3}/\d{2} ?[Rr]\d{2}'}
      count: {type: number, label: 数量, required: true, units: [条, 个]}
      date: {type: date, label: 到店日期, required: true}
faq:
  - questions: [救援怎么收费]
    answer: 10公里内100元，超出每公里8元，拖车200元起。
  - questions: [补胎多少钱]
    answer: 贴片40元，蘑菇钉80元，直接到店就行。
  - questions: [换胎送动平衡吗]
    answer: 送，换四条还送四轮定位。
