name: storage
intents:
  rent:
    label: 租仓
    keywords: [租仓, 迷你仓, 存东西]
    confirm: true
    slots:
      branch: {type: choice, label: 门店, required: true, values: [望京店, 国贸店, 中关村店]}
      size: {type: choice, label: 仓型, required: true, values: [小仓, 中仓, 大仓]}
      start: {type: date, label: 起租日, required: true}
      months: {type: number, label: 租期, required: true, units: [个月]}
      budget: {type: money, label: 月预算}
      phone: {type: phone, label: 电话, required: true}
  renew:
    label: 续租
    keywords: [续租, 续费]
    slots:
      unit: {type: pattern, label: 仓号, required: true, regex: '[A-D]\d{3}'}
      months: {type: number, label: 续租时长, required: true, units: [个月]}
      invoice: {type: bool, label: 开发票}
  move_out:
    label: 退仓
    keywords: [退仓, 退租]
    confirm: true
    slots:
      unit: {type: pattern, label: 仓号, required: true, regex: '[A-D]\d{3}'}
      date: {type: date, label: 搬出日期, required: true}
faq:
  - questions: [多少钱一个月]
    answer: 小仓199，中仓399，大仓699，押金一个月。
  - questions: [晚上能取东西吗]
    answer: 24小时凭密码进出。
