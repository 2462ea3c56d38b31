name: eldercare
intents:
  escort:
    label: 预约陪诊
    keywords: [陪诊, 陪看病, 陪同就医]
    examples: [想找人陪我妈去医院]
    confirm: true
    slots:
      hospital: {type: choice, label: 医院, required: true, values: {市人民医院: [人民医院], 市中医院: [], 第二医院: [二院], 肿瘤医院: []}}
      dept: {type: text, label: 科室}
      date: {type: date, label: 就诊日期, required: true}
      time: {type: time, label: 时间, required: true}
      wheelchair: {type: bool, label: 需要轮椅}
      phone: {type: phone, label: 家属电话, required: true}
  homecare:
    label: 居家照护
    keywords: [护工, 照顾老人, 上门照护]
    confirm: true
    slots:
      services: {type: choice, label: 服务内容, many: true, required: true, values: {助浴: [洗澡], 做饭: [], 打扫: [], 康复训练: [], 夜间陪护: []}}
      age: {type: number, label: 老人年龄, units: [岁], required: true}
      ability: {type: choice, label: 自理情况, required: true, values: [能自理, 半自理, 卧床]}
      start: {type: date, label: 开始日期, required: true}
      address: {type: text, label: 住址, required: true}
      phone: {type: phone, label: 家属电话, required: true}
  medicine:
    label: 代取药和报告
    keywords: [取药, 拿药, 取报告]
    slots:
      patient: {type: text, label: 老人姓名, required: true}
      hospital: {type: text, label: 医院, required: true}
      phone: {type: phone, label: 家属电话, required: true}
faq:
  - questions: [怎么收费]
    answer: 陪诊半天198元，全天358元；居家照护每小时50元；代取一次60元。
  - questions: [能用医保吗, 能用长护险吗]
    answer: 医保不能用，居家照护可以走长护险。
  - questions: [护理员有证吗]
    answer: 都有养老护理员证和健康证。
