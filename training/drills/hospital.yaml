name: hospital
intents:
  register:
    label: 预约挂号
    keywords: [挂号, 看病, 门诊]
    examples: [帮我挂个明天的内科]
    confirm: true
    slots:
      department:
        type: choice
        label: 科室
        required: true
        values: {内科: [], 外科: [], 儿科: [], 妇科: [], 骨科: [], 皮肤科: [], 眼科: [], 口腔科: [牙科]}
      level: {type: choice, label: 号别, values: [普通号, 专家号]}
      date: {type: date, label: 就诊日期, required: true}
      session: {type: choice, label: 时段, required: true, values: [上午, 下午]}
      patient: {type: text, label: 就诊人姓名, required: true}
      phone: {type: phone, label: 手机号, required: true}
      insurance: {type: bool, label: 是否医保}
  cancel:
    label: 退号
    keywords: [退号, 取消挂号]
    confirm: true
    slots:
      number: {type: pattern, label: 预约号, regex: 'GH\d{6}', required: true}
faq:
  - questions: [挂号费多少]
    answer: 普通号15元，专家号50元。
  - questions: [看病要带什么]
    answer: 带身份证或医保卡。
  - questions: [周末有门诊吗]
    answer: 周六全天有门诊，周日只有急诊。
