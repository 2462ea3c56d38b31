name: tickets
intents:
  buy:
    label: 购票
    keywords: [买票, 订票, 门票]
    confirm: true
    slots:
      show: {type: choice, label: 演出, values: {话剧雷雨: [雷雨], 天鹅湖: [芭蕾], 周末脱口秀: [脱口秀], 新年音乐会: []}, required: true}
      date: {type: date, label: 场次日期, required: true}
      tier: {type: choice, label: 票档, values: ['180元', '380元', '580元', VIP], required: true}
      count: {type: number, label: 张数, units: [张], required: true}
      phone: {type: phone, label: 取票手机号, required: true}
  refund:
    label: 退票
    keywords: [退票, 退款]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: 'P\d{8}', required: true}
      reason: {type: text, label: 退票原因}
  alert:
    label: 缺货登记
    keywords: [缺货, 候补, 有票通知]
    slots:
      name: {type: text, label: 演出名称, required: true}
      city: {type: city, label: 城市, required: true}
      phone: {type: phone, label: 手机号, required: true}
  invoice:
    label: 开发票
    keywords: [发票]
    slots:
      order_no: {type: pattern, label: 订单号, regex: 'P\d{8}', required: true}
      title: {type: text, label: 抬头, required: true}
faq:
  - questions: [怎么取票]
    answer: 开演前凭短信取票码在剧场自助机取。
  - questions: [小孩要买票吗]
    answer: 一人一票，1.2米以下儿童不能入场。
  - questions: [退票收手续费吗]
    answer: 开演48小时前退收10%，之后不退。
