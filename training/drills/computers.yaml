name: computers
intents:
  repair:
    label: 电脑报修
    keywords: [修电脑, 开不了机, 蓝屏, 进水]
    confirm: true
    slots:
      device: {type: choice, label: 设备, required: true, values: {笔记本: [], 台式机: [], 一体机: []}}
      fault: {type: text, label: 故障, required: true}
      way: {type: choice, label: 维修方式, required: true, values: {上门: [], 到店: []}}
      address: {type: text, label: 地址}
      date: {type: date, label: 日期, required: true}
      phone: {type: phone, label: 电话, required: true}
  upkeep:
    label: 保养升级
    keywords: [清灰, 重装系统, 升级]
    slots:
      jobs: {type: choice, label: 项目, many: true, required: true, values: {清灰: [], 重装系统: [装系统], 加内存: [], 换固态: []}}
      count: {type: number, label: 台数, units: [台]}
      time: {type: time, label: 到店时间}
  status:
    label: 查维修进度
    keywords: [修好了吗, 进度]
    slots:
      phone: {type: phone, label: 送修时留的电话, required: true}
faq:
  - questions: [上门费多少, 检测收费吗]
    answer: 上门30元，到店检测免费。
  - questions: [数据会丢吗]
    answer: 重装只清C盘，重要资料请先备份。
  - questions: [保修多久]
    answer: 同一故障保修90天。
