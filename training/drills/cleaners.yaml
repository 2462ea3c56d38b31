name: cleaners
intents:
  clean:
    label: 预约保洁
    keywords: [保洁, 钟点工, 打扫]
    confirm: true
    slots:
      kind: {type: choice, label: 保洁类型, required: true, values: {日常保洁: [], 深度保洁: [大扫除], 开荒保洁: []}}
      hours: {type: number, label: 时长, units: [小时], required: true}
      area: {type: number, label: 面积, units: [平米, 平]}
      extras: {type: choice, label: 加项, many: true, values: {擦玻璃: [], 洗油烟机: [], 洗冰箱: []}}
      date: {type: date, label: 上门日期, required: true}
      time: {type: time, label: 上门时间, required: true}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  redo:
    label: 申请返工
    keywords: [返工, 没打扫干净]
    slots:
      date: {type: date, label: 上次服务日期, required: true}
      problem: {type: text, label: 问题, required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [一小时多少钱, 怎么收费]
    answer: 日常保洁每小时50元，两小时起；深度和开荒按面积报价。
  - questions: [阿姨带工具吗]
    answer: 工具和清洁剂都自带。
  - questions: [东西弄坏了怎么办]
    answer: 核实后照价赔偿。
