name: heating
intents:
  repair:
    label: 暖气报修
    keywords: [报修, 不热, 漏水]
    confirm: true
    slots:
      problem: {type: choice, label: 故障, required: true, many: true, values: [不热, 漏水, 异响, 阀门损坏]}
      address: {type: text, label: 住址, required: true}
      temperature: {type: number, label: 室温, units: [度]}
      phone: {type: phone, label: 联系电话, required: true}
  bill:
    label: 查暖气费
    keywords: [暖气费, 取暖费, 欠费]
    slots:
      account: {type: pattern, label: 户号, regex: '\d{8}', required: true}
  suspend:
    label: 办理停暖
    keywords: [报停, 停暖]
    confirm: true
    slots:
      account: {type: pattern, label: 户号, regex: '\d{8}', required: true}
      owner: {type: text, label: 户主姓名, required: true}
faq:
  - questions: [什么时候开始供暖, 供暖到几号]
    answer: 供暖期为11月15日至次年3月15日。
  - questions: [一平米多少钱]
    answer: 居民每平米26元，按建筑面积计。
  - questions: [室温多少度算达标]
    answer: 卧室和客厅不低于18度。
