name: barber
intents:
  cut:
    label: 预约剪发
    keywords: [剪发, 理发, 剪头]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true, exact: true}
      barber: {type: choice, label: 理发师, values: {老周: [周师傅], 阿明: [], Tony: []}}
  perm:
    label: 烫染护理
    keywords: [烫发, 染发, 护理]
    confirm: true
    slots:
      items: {type: choice, label: 项目, values: [烫发, 染发, 漂发, 护理], many: true, required: true}
      length: {type: choice, label: 头发长度, values: [短发, 中长发, 长发]}
      date: {type: date, label: 日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
  topup:
    label: 会员充值
    keywords: [充值, 办卡]
    slots:
      amount: {type: money, label: 充值金额, required: true}
      phone: {type: phone, label: 会员手机号, required: true}
faq:
  - questions: [剪发多少钱]
    answer: 男士38元，女士58元，儿童25元。
  - questions: [几点关门, 营业时间]
    answer: 早9点半到晚9点，周二休息。
