name: jobs
intents:
  seek:
    label: 找工作
    keywords: [找工作, 找活, 应聘, 兼职]
    examples: [你们还招人吗]
    slots:
      job: {type: choice, label: 岗位, many: true, required: true, values: {普工: [], 分拣员: [分拣], 服务员: [], 保安: [], 搬运工: []}}
      city: {type: city, label: 工作城市, required: true}
      age: {type: number, label: 年龄, units: [岁], required: true}
      nights: {type: bool, label: 能否上夜班}
      name: {type: text, label: 姓名, required: true}
      phone: {type: phone, label: 电话, required: true}
  hire:
    label: 招临时工
    keywords: [招工, 要人, 缺人]
    repeat: true
    confirm: true
    slots:
      job: {type: choice, label: 工种, required: true, values: {普工: [], 分拣员: [分拣], 服务员: [], 保安: [], 搬运工: []}}
      count: {type: number, label: 人数, units: [人, 个, 名], required: true}
      start: {type: date, label: 开工日期, required: true}
      days: {type: number, label: 天数, units: [天], required: true}
      wage: {type: money, label: 日薪, required: true}
      phone: {type: phone, label: 联系电话, required: true}
faq:
  - questions: [收中介费吗]
    answer: 求职者不收任何费用。
  - questions: [工资怎么结, 能日结吗]
    answer: 临时工日结，长期工每月15号发。
  - questions: [包吃住吗]
    answer: 工厂岗位包吃住，其他岗位管一顿饭。
  - questions: [要健康证吗]
    answer: 只有餐饮岗位需要。
