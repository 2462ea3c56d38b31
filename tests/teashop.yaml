# For the tests of misses, lessons and the console.
name: teashop
label: 茶叶店
intents:
  track:
    label: 查物流
    examples: [我的快递到哪了]
    slots:
      order: {type: pattern, regex: '\d{8}', label: 订单号, required: true}
    reply: '订单{{ order }}在路上。'
  buy:
    label: 买茶
    examples: [我要买茶]
    confirm: true
    slots:
      tea: {type: choice, label: 茶叶, values: [龙井, 普洱, 大红袍], required: true}
    reply: 已下单。
faq:
  - {id: ship, questions: [什么时候发货], answer: 当天发货。}
  - {questions: [包邮吗], answer: 满99元包邮。}
  - {questions: [茶叶怎么保存], answer: 密封避光。}
handoff: {resume_after: 30}
