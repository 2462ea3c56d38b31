name: tolls
intents:
  apply:
    label: 办理ETC
    keywords: [办ETC, 装ETC, 申请ETC]
    confirm: true
    slots:
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}', required: true}
      vehicle: {type: choice, label: 车辆类型, required: true, values: {客车: [小车, 轿车], 货车: []}}
      phone: {type: phone, label: 手机号, required: true}
  dispute:
    label: 扣费异议
    keywords: [多扣, 扣错, 重复扣费]
    confirm: true
    slots:
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}', required: true}
      date: {type: date, label: 通行日期, required: true}
      entry: {type: city, label: 入口城市, required: true}
      exit: {type: city, label: 出口城市, required: true}
      amount: {type: money, label: 扣费金额, required: true}
  fault:
    label: 设备报修
    keywords: [报修, 设备坏了, 故障]
    slots:
      symptom: {type: choice, label: 故障现象, required: true, values: {不抬杆: [], 标签失效: [], 没电: [], 脱落: []}}
      phone: {type: phone, label: 手机号, required: true}
  invoice:
    label: 开通行费发票
    keywords: [发票, 开票]
    slots:
      title: {type: text, label: 抬头, required: true}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+', required: true}
faq:
  - questions: [ETC打几折]
    answer: 通行费95折。
  - questions: [进黑名单了怎么办]
    answer: 补缴欠费后24小时内自动解除。
