name: diggers
intents:
  digger:
    label: 租挖机
    keywords: [挖机, 挖掘机, 钩机]
    confirm: true
    slots:
      size: {type: choice, label: 机型, required: true, values: {60型: [小挖], 150型: [], 200型: [大挖]}}
      hammer: {type: bool, label: 带破碎锤}
      start: {type: date, label: 进场日期, required: true}
      days: {type: number, label: 天数, units: [天], required: true}
      site: {type: text, label: 工地位置, required: true}
      phone: {type: phone, label: 电话, required: true}
  crane:
    label: 租吊车
    keywords: [吊车, 吊装]
    confirm: true
    slots:
      tons: {type: number, label: 吨位, units: [吨], required: true}
      height: {type: number, label: 起吊高度, units: [米]}
      date: {type: date, label: 日期, required: true}
      site: {type: text, label: 工地位置, required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [一个台班多少钱]
    answer: 小挖1000，200挖机1800，25吨吊车1600，一个台班8小时。
  - questions: [带司机吗, 包油吗]
    answer: 都带司机，台班价含油，包月不含油。
  - questions: [拖车费怎么算]
    answer: 20公里内单程400元。
