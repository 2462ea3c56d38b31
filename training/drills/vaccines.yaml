name: vaccines
intents:
  book:
    label: 预约接种
    keywords: [打疫苗, 接种, 预防针]
    confirm: true
    slots:
      vaccine: {type: choice, label: 疫苗, required: true, values: {流感疫苗: [流感], 乙肝疫苗: [乙肝], 九价HPV: [九价], 带状疱疹疫苗: [], 水痘疫苗: []}}
      dose: {type: choice, label: 针次, values: [第一针, 第二针, 第三针]}
      name: {type: text, label: 接种人姓名, required: true}
      age: {type: number, label: 年龄, units: [岁], required: true}
      date: {type: date, label: 接种日期, required: true}
      session: {type: choice, label: 时段, required: true, values: [上午, 下午]}
  certificate:
    label: 补办接种证
    keywords: [接种证, 疫苗本, 补办]
    slots:
      name: {type: text, label: 姓名, required: true}
      id_number: {type: pattern, label: 身份证号, regex: '\d{17}[\dXx]', required: true}
faq:
  - questions: [要带什么证件]
    answer: 带身份证，儿童另带接种证，须家长陪同。
  - questions: [感冒了能打吗]
    answer: 发烧期间请暂缓，能否接种由现场医生评估。
  - questions: [周末开门吗]
    answer: 周六上午开诊，周日休息。
  - questions: [打完要留观多久]
    answer: 现场留观30分钟。
