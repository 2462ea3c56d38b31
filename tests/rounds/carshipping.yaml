name: carshipping
intents:
  ship:
    label: 汽车托运
    keywords: [托运, 运车, 发车]
    confirm: true
    slots:
      origin: {type: city, label: 出发城市, required: true}
      destination: {type: city, label: 目的城市, required: true}
      car: {type: choice, label: 车型, required: true, values: {轿车: [], SUV: [越野车], 商务车: [MPV], 皮卡: []}}
      date: {type: date, label: 发车日期, required: true}
      value: {type: money, label: 车辆估值}
      door: {type: bool, label: 上门取车}
      phone: {type: phone, label: 联系电话, required: true}
  track:
    label: 查询运输进度
    keywords: [到哪了, 查进度, 物流]
    slots:
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}', required: true}
faq:
  - questions: [运费怎么算]
    answer: 按距离和车型算，轿车每公里约1元，最低800元。
  - questions: [车里能放行李吗]
    answer: 后备箱可放50公斤以内行李，不能放贵重和易燃物品。
  - questions: [刮了怎么赔, 有保险吗]
    answer: 每台车含20万运输险，按验车单定损赔付。
  - questions: [要什么手续]
    answer: 提供行驶证和身份证复印件就行。
