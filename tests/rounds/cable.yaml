name: cable
intents:
  install:
    label: 宽带报装
    keywords: [装宽带, 报装, 办宽带]
    confirm: true
    slots:
      speed: {type: choice, label: 套餐, required: true, values: {300兆: [300M], 500兆: [500M], 1000兆: [千兆]}}
      tv: {type: bool, label: 加装电视}
      address: {type: text, label: 安装地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  repair:
    label: 故障报修
    keywords: [报修, 断网, 上不了网, 没信号]
    slots:
      account: {type: pattern, label: 宽带账号, regex: '\d{8}', required: true}
      fault: {type: choice, label: 故障, required: true, values: [断网, 网速慢, 电视没信号, 光猫红灯]}
      date: {type: date, label: 上门日期}
      time: {type: time, label: 上门时间}
  move:
    label: 移机
    keywords: [移机, 搬家]
    confirm: true
    slots:
      account: {type: pattern, label: 宽带账号, regex: '\d{8}', required: true}
      address: {type: text, label: 新地址, required: true}
      date: {type: date, label: 移机日期, required: true}
  renew:
    label: 续费
    keywords: [续费, 到期]
    slots:
      account: {type: pattern, label: 宽带账号, regex: '\d{8}', required: true}
      years: {type: number, label: 年数, units: [年], required: true}
faq:
  - questions: [宽带一年多少钱]
    answer: 300兆480元，500兆680元，千兆980元。
  - questions: [要安装费吗]
    answer: 新装免安装费，移机收50元。
