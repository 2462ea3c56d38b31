name: ferry
intents:
  buy_ticket:
    label: 购买船票
    keywords: [买票, 订票, 船票]
    examples: [明天去枸杞岛两张]
    confirm: true
    slots:
      origin: {type: choice, label: 出发码头, required: true, values: {沈家湾: [], 泗礁岛: [泗礁], 枸杞岛: [枸杞], 花鸟岛: [花鸟]}}
      destination: {type: choice, label: 到达码头, required: true, values: {沈家湾: [], 泗礁岛: [泗礁], 枸杞岛: [枸杞], 花鸟岛: [花鸟]}}
      date: {type: date, label: 乘船日期, required: true}
      time: {type: time, label: 开船时间, required: true}
      count: {type: number, label: 张数, required: true, units: [张, 人]}
      cabin: {type: choice, label: 舱位, values: {普通舱: [下舱], 上舱: [], 贵宾舱: [VIP]}}
      phone: {type: phone, label: 手机号码, required: true}
    reply: '尊敬的旅客，{{ date }}{{ origin }}至{{ destination }}的船票已预留，请按短信提示支付。'
  change_ticket:
    label: 改签
    keywords: [改签, 换班次]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'F\d{8}'}
      new_date: {type: date, label: 新日期, required: true}
      new_time: {type: time, label: 新班次时间, required: true}
    reply: '订单{{ order }}的改签申请已提交，结果以短信为准。'
  refund:
    label: 退票
    keywords: [退票, 退款]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'F\d{8}'}
      reason: {type: choice, label: 退票原因, required: true, values: {停航: [台风, 大雾], 个人原因: [有事], 买错: []}}
    reply: 退票已受理，票款3个工作日内原路退回。
faq:
  - questions: [退票手续费多少, 退票扣钱吗]
    answer: 开航24小时前免费，24小时内收20%，停航全额退款。
  - questions: [儿童要买票吗]
    answer: 6周岁以下免票，6至14周岁半价。
  - questions: [汽车能上船吗]
    answer: 仅泗礁岛航线可载车，请到窗口办理。
  - questions: [提前多久检票]
    answer: 开航前30分钟凭身份证检票。
