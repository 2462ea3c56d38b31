name: wedding
intents:
  plan:
    label: 婚礼策划
    keywords: [办婚礼, 策划, 结婚]
    confirm: true
    slots:
      date: {type: date, label: 婚期, required: true}
      hotel: {type: text, label: 酒店}
      tables: {type: number, label: 桌数, units: [桌], required: true}
      style: {type: choice, label: 风格, values: {中式: [], 西式: [], 户外草坪: [草坪]}}
      budget: {type: money, label: 预算, required: true}
      phone: {type: phone, label: 电话, required: true}
  crew:
    label: 单订婚礼人员
    keywords: [司仪, 跟妆, 摄影, 摄像]
    slots:
      who: {type: choice, label: 人员, many: true, required: true, values: {司仪: [主持人], 跟妆: [], 摄影: [], 摄像: []}}
      date: {type: date, label: 婚期, required: true}
      phone: {type: phone, label: 电话, required: true}
  cars:
    label: 订婚车
    keywords: [婚车, 车队]
    confirm: true
    slots:
      brand: {type: choice, label: 车型, required: true, values: {奔驰: [], 宝马: [], 奥迪: [], 红旗: []}}
      count: {type: number, label: 数量, units: [辆, 台], required: true}
      date: {type: date, label: 用车日期, required: true}
      time: {type: time, label: 接亲时间}
faq:
  - questions: [办一场婚礼多少钱, 有什么套餐]
    answer: 套餐有12800、19800、32800三档，都含布置和司仪。
  - questions: [定金多少]
    answer: 定金30%，尾款婚礼前一天结清。
  - questions: [婚期能改吗]
    answer: 提前30天可免费改一次。
