name: afterschool
intents:
  enrol:
    label: 报名托管
    keywords: [报名, 托管]
    examples: [想给孩子报个晚托]
    confirm: true
    slots:
      child: {type: text, label: 孩子姓名, required: true}
      grade:
        type: choice
        label: 年级
        required: true
        values: [一年级, 二年级, 三年级, 四年级, 五年级, 六年级]
      programme:
        type: choice
        label: 班型
        required: true
        values: {午托: [中午], 晚托: [作业班], 全托: []}
      dinner: {type: bool, label: 吃晚饭}
      start: {type: date, label: 开始日期}
      phone: {type: phone, label: 家长电话, required: true}
  leave:
    label: 请假
    keywords: [请假, 不来了, 不去了]
    slots:
      child: {type: text, label: 孩子姓名, required: true, ask: 是哪位小朋友呀？}
      date: {type: date, label: 请假日期, required: true}
      days: {type: number, label: 天数, units: [天]}
      reason: {type: choice, label: 原因, values: {病假: [发烧, 感冒], 事假: [有事]}}
  late_pickup:
    label: 晚接登记
    keywords: [晚点接, 晚接, 加班]
    slots:
      child: {type: text, label: 孩子姓名, required: true}
      time: {type: time, label: 来接时间, required: true}
      who: {type: choice, label: 谁来接, values: [爸爸, 妈妈, 爷爷, 奶奶, 外公, 外婆]}
faq:
  - questions: [怎么收费, 一个月多少钱]
    answer: 午托每月800元，晚托1200元，全托1800元。
  - questions: [老师去学校接吗]
    answer: 实验小学和育才小学放学时有老师在校门口接。
