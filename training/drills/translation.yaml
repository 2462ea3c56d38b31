name: translation
intents:
  document:
    label: 文件翻译
    keywords: [笔译, 翻译文件, 翻译]
    slots:
      kind: {type: choice, label: 文件类型, required: true, values: [合同, 证件, 论文, 说明书]}
      source: {type: choice, label: 原文语言, required: true, values: {中文: [], 英语: [英文], 日语: [日文], 德语: []}}
      target: {type: choice, label: 目标语言, required: true, values: {中文: [], 英语: [英文], 日语: [日文], 德语: []}}
      words: {type: number, label: 字数, units: [字]}
      deadline: {type: date, label: 交稿日期, required: true}
      stamp: {type: bool, label: 是否盖章}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+', required: true}
  interpreter:
    label: 预约口译
    keywords: [口译, 同传, 陪同翻译]
    confirm: true
    slots:
      language: {type: choice, label: 语种, required: true, values: [英语, 日语, 德语]}
      city: {type: city, label: 城市, required: true}
      date: {type: date, label: 日期, required: true}
      days: {type: number, label: 天数, units: [天]}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [怎么收费, 千字多少钱]
    answer: 英语千字180元起，其他语种260元起，口译每天1500元起。
  - questions: [翻译件使馆认吗]
    answer: 可加盖翻译专用章并附营业执照，具体以使馆要求为准。
  - questions: [能签保密协议吗]
    answer: 可以签。
