name: nanny
intents:
  yuesao:
    label: 请月嫂
    keywords: [月嫂, 坐月子]
    confirm: true
    slots:
      due: {type: date, label: 预产期, required: true}
      city: {type: city, label: 城市, required: true}
      days: {type: number, label: 服务天数, units: [天]}
      budget: {type: money, label: 预算}
      phone: {type: phone, label: 电话, required: true}
  helper:
    label: 找保姆
    keywords: [保姆, 找阿姨, 育儿嫂]
    slots:
      work: {type: choice, label: 工作内容, many: true, required: true, values: [做饭, 打扫, 带孩子, 照顾老人]}
      livein: {type: bool, label: 住家, required: true}
      salary: {type: money, label: 月薪}
      phone: {type: phone, label: 电话, required: true}
  apply:
    label: 阿姨求职
    keywords: [找工作, 应聘, 招人]
    examples: [我想做月嫂]
    slots:
      name: {type: text, label: 姓名, required: true}
      age: {type: number, label: 年龄, units: [岁], required: true}
      years: {type: number, label: 工作年限, units: [年]}
      hometown: {type: city, label: 老家}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [中介费多少]
    answer: 首月工资的20%，签约后才收。
  - questions: [不满意能换人吗]
    answer: 合同期内免费换三次。
  - questions: [阿姨有健康证吗]
    answer: 都有，上户前可以查看。
