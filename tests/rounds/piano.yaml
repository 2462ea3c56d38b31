name: piano
intents:
  rent:
    label: 租琴
    keywords: [租琴, 租钢琴]
    confirm: true
    slots:
      kind: {type: choice, label: 琴型, required: true, values: [立式钢琴, 三角钢琴, 电钢琴]}
      brand: {type: choice, label: 品牌, values: {雅马哈: [yamaha], 卡瓦依: [kawai], 珠江: []}}
      months: {type: number, label: 租期, units: [个月], required: true}
      budget: {type: money, label: 每月预算}
      phone: {type: phone, label: 电话, required: true}
  tune:
    label: 上门调律
    keywords: [调律, 调音, 音不准]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  trial:
    label: 预约试听课
    keywords: [试听, 学钢琴, 体验课]
    slots:
      age: {type: number, label: 学员年龄, units: [岁], required: true}
      level: {type: choice, label: 基础, values: [零基础, 学过一点, 考过级]}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
  leave:
    label: 上课请假
    keywords: [请假, 来不了]
    slots:
      student: {type: text, label: 学员姓名, required: true}
      date: {type: date, label: 请假日期, required: true}
faq:
  - questions: [租琴多少钱, 押金多少]
    answer: 立式每月260元起，电钢琴120元起，三角1200元起，押金2000元起。
  - questions: [调律多少钱]
    answer: 立式300元，三角500元。
  - questions: [一节课多少钱]
    answer: 一对一45分钟180元，试听免费。
