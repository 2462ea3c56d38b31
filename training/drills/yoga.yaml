name: yoga
intents:
  book:
    label: 约课
    keywords: [约课, 上课]
    repeat: true
    slots:
      course: {type: choice, label: 课程, values: [哈他, 流瑜伽, 阴瑜伽, 空中瑜伽, 普拉提], required: true}
      date: {type: date, label: 日期, required: true}
      period: {type: choice, label: 时段, values: [早课, 午课, 晚课], required: true}
  trial:
    label: 体验课
    keywords: [体验, 试课]
    slots:
      name: {type: text, label: 称呼, required: true}
      phone: {type: phone, label: 电话, required: true}
      experienced: {type: bool, label: 练过瑜伽}
  card:
    label: 办卡
    keywords: [办卡, 续卡]
    confirm: true
    slots:
      kind: {type: choice, label: 卡种, values: [次卡, 月卡, 季卡, 年卡], required: true}
  freeze:
    label: 请假停卡
    keywords: [停卡, 请假, 冻结]
    slots:
      card_no: {type: pattern, label: 会员卡号, regex: 'Y\d{4}', required: true}
      start: {type: date, label: 开始日期, required: true}
      days: {type: number, label: 天数, units: [天], required: true}
faq:
  - questions: [年卡多少钱, 价格]
    answer: 月卡499元，季卡1280元，年卡3980元，10次卡800元。
  - questions: [要自己带垫子吗]
    answer: 不用，馆里有垫子，也能淋浴。
