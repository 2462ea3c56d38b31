name: repair
label: 家电维修清洗客服

intents:
  repair:
    label: 报修
    keywords: [报修, 维修]
    examples: [我家空调坏了, 找个师傅来修一下]
    confirm: true
    slots:
      appliance: {type: choice, label: 家电, values: [空调, 冰箱, 洗衣机, 热水器, 电视], required: true}
      fault: {type: choice, label: 故障, values: [不制冷, 漏水, 不通电, 有异响, 其他], required: true}
      date: {type: date, label: 上门日期, required: true}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  clean:
    label: 预约清洗
    keywords: [清洗, 保养]
    examples: [想洗一下油烟机, 约个空调清洗]
    confirm: true
    slots:
      appliance: {type: choice, label: 家电, values: [挂机空调, 柜机空调, 油烟机, 洗衣机], required: true}
      level: {type: choice, label: 清洗方式, values: [普通清洗, 深度拆洗], required: true}
      count: {type: number, label: 台数, units: [台]}
      date: {type: date, label: 上门日期, required: true}
      time: {type: time, label: 上门时间, required: true}
  complain:
    label: 投诉
    keywords: [投诉, 不满意]
    examples: [我要投诉师傅, 上次没修好]
    slots:
      reason: {type: choice, label: 投诉原因, values: [师傅迟到, 没修好, 乱收费, 态度差], required: true}
      wish: {type: choice, label: 处理方式, values: [返工, 退款, 换师傅]}
      phone: {type: phone, label: 联系电话, required: true}

faq:
  - questions: [上门费多少, 怎么收费]
    answer: 上门费30元，维修的话免上门费，配件另算。
  - questions: [保修多久]
    answer: 维修后同一故障保修90天。
  - questions: [周末上门吗, 几点下班]
    answer: 每天 8:00 到 20:00 都能上门，周末不休。
