name: appliance
intents:
  repair:
    label: 报修
    keywords: [报修, 维修, 坏了, 修一下]
    confirm: true
    repeat: true
    slots:
      product:
        type: choice
        label: 家电
        required: true
        values: {空调: [挂机, 柜机], 冰箱: [冰柜], 洗衣机: [滚筒], 热水器: [], 油烟机: [烟机]}
      fault: {type: text, label: 故障情况, required: true, ask: 机器是什么毛病？}
      address: {type: text, label: 上门地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  install:
    label: 预约安装
    keywords: [安装, 装机]
    confirm: true
    slots:
      product: {type: choice, label: 家电, required: true, values: [空调, 洗衣机, 热水器, 油烟机]}
      address: {type: text, label: 上门地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
      remove_old: {type: bool, label: 拆旧机}
  progress:
    label: 查工单进度
    keywords: [进度, 师傅什么时候来, 修好了吗]
    slots:
      ticket: {type: pattern, label: 工单号, regex: 'WX\d{8}', required: true}
faq:
  - questions: [保修多久, 保修期几年]
    answer: 整机保修一年，压缩机等主要部件保修三年，以发票日期为准。
  - questions: [上门费多少, 维修怎么收费]
    answer: 保内免费，保外上门费50元，配件另算。
