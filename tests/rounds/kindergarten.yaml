name: kindergarten
intents:
  leave:
    label: 给孩子请假
    keywords: [请假, 不去幼儿园]
    confirm: true
    slots:
      child: {type: text, label: 孩子姓名, required: true}
      class: {type: choice, label: 班级, required: true, values: [小一班, 小二班, 中一班, 中二班, 大一班]}
      date: {type: date, label: 请假日期, required: true}
      days: {type: number, label: 天数, units: [天]}
      reason: {type: choice, label: 请假类型, required: true, values: {病假: [发烧, 感冒], 事假: []}}
  pickup:
    label: 登记代接
    keywords: [代接, 换人接, 来接]
    confirm: true
    slots:
      child: {type: text, label: 孩子姓名, required: true}
      who: {type: choice, label: 接的人, required: true, values: {爷爷: [], 奶奶: [], 外公: [姥爷], 外婆: [姥姥], 阿姨: []}}
      phone: {type: phone, label: 代接人电话, required: true}
  late:
    label: 晚托
    keywords: [晚托, 晚点接]
    slots:
      child: {type: text, label: 孩子姓名, required: true}
      time: {type: time, label: 接园时间, required: true}
      dinner: {type: bool, label: 是否吃晚饭}
  visit:
    label: 预约参观
    keywords: [参观, 看园]
    slots:
      date: {type: date, label: 参观日期, required: true}
      phone: {type: phone, label: 家长电话, required: true}
faq:
  - questions: [几点放学, 几点入园]
    answer: 7:40到8:20入园，16:30放学。
  - questions: [学费多少]
    answer: 保教费每月1800元，伙食费每天25元。
  - questions: [请假退伙食费吗]
    answer: 连续请假三天以上按天退。
