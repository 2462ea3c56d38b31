name: coach
intents:
  buy_ticket:
    label: 购买汽车票
    keywords: [买票, 订票, 汽车票, 大巴]
    confirm: true
    repeat: true
    slots:
      from_city: {type: city, label: 出发城市, required: true}
      to_city: {type: city, label: 到达城市, required: true}
      date: {type: date, label: 乘车日期, required: true}
      time: {type: time, label: 发车时间}
      count: {type: number, label: 张数, required: true, units: [张], min: 1, max: 5}
      phone: {type: phone, label: 手机号, required: true}
  change_ticket:
    label: 改签
    keywords: [改签, 换班次]
    confirm: true
    slots:
      ticket_no: {type: pattern, label: 票号, required: true, regex: 'K\d{8}'}
      new_date: {type: date, label: 改签日期, required: true}
      new_time: {type: time, label: 改签时间}
  refund:
    label: 退票
    keywords: [退票]
    confirm: true
    slots:
      ticket_no: {type: pattern, label: 票号, required: true, regex: 'K\d{8}'}
  lost_item:
    label: 失物登记
    keywords: [落在车上, 丢了, 失物]
    slots:
      item: {type: text, label: 物品, required: true}
      date: {type: date, label: 乘车日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [退票手续费多少]
    answer: 发车前2小时以上收10%，2小时以内收20%，发车后不退。
  - questions: [能带多少行李]
    answer: 每人免费带20公斤。
  - questions: [小孩要买票吗]
    answer: 6岁以下不占座免票，6到14岁半价。
