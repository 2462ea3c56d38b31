name: usedcars
intents:
  sell:
    label: 卖车估价
    keywords: [卖车, 估价, 收车]
    examples: [我的车能卖多少钱]
    slots:
      model: {type: text, label: 品牌车型, required: true}
      age: {type: number, label: 车龄, units: [年], required: true}
      mileage: {type: number, label: 里程, units: [公里], required: true}
      city: {type: city, label: 上牌城市}
      accident: {type: bool, label: 出过事故, required: true}
      phone: {type: phone, label: 电话, required: true}
  buy:
    label: 买车
    keywords: [买车, 找车, 想买]
    slots:
      budget: {type: money, label: 预算, required: true}
      body: {type: choice, label: 车型, values: {轿车: [], SUV: [], MPV: [商务车]}}
      gearbox: {type: choice, label: 变速箱, values: {自动挡: [], 手动挡: []}}
      phone: {type: phone, label: 电话, required: true}
  drive:
    label: 预约试驾
    keywords: [试驾, 看车]
    confirm: true
    slots:
      car: {type: text, label: 看中的车, required: true}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
faq:
  - questions: [能分期吗]
    answer: 可以，首付三成，最长36期。
  - questions: [包过户吗]
    answer: 本地过户免费代办。
  - questions: [有质保吗]
    answer: 发动机变速箱保半年或一万公里。
