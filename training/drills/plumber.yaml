name: plumber
intents:
  repair:
    label: 上门维修
    keywords: [维修, 漏水, 跳闸, 堵了]
    slots:
      problem: {type: text, label: 故障情况, required: true}
      address: {type: text, label: 地址, required: true}
      urgent: {type: bool, label: 加急}
      time: {type: time, label: 上门时间}
      phone: {type: phone, label: 电话, required: true}
  install:
    label: 安装
    keywords: [安装, 装个]
    slots:
      things: {type: choice, label: 装什么, values: [水龙头, 马桶, 花洒, 灯, 插座, 热水器], many: true, required: true}
      date: {type: date, label: 日期, required: true}
      address: {type: text, label: 地址, required: true}
faq:
  - questions: [上门费多少]
    answer: 上门30元，修了就不收上门费。
  - questions: [保修多久]
    answer: 保修三个月。
