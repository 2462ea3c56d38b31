name: errands
intents:
  deliver:
    label: 帮送
    keywords: [帮送, 送东西, 取送, 跑腿]
    confirm: true
    slots:
      item: {type: text, label: 物品, required: true}
      pickup: {type: text, label: 取件地址, required: true}
      dropoff: {type: text, label: 送达地址, required: true}
      phone: {type: phone, label: 收件人电话, required: true}
      urgent: {type: bool, label: 加急}
  buy:
    label: 代买
    keywords: [代买, 帮我买, 帮买]
    confirm: true
    slots:
      goods: {type: text, label: 要买的东西, required: true}
      budget: {type: money, label: 预算}
      address: {type: text, label: 送达地址, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  track:
    label: 催单
    keywords: [催单, 到哪了, 还没到]
    slots:
      order: {type: pattern, label: 订单号, regex: 'PT\d{6}', required: true}
faq:
  - questions: [跑腿费怎么算, 多少钱一单]
    answer: 3公里内10元，之后每公里2元，加急另加8元。
  - questions: [多久能送到]
    answer: 市区一般1小时内送到。
  - questions: [东西坏了赔吗]
    answer: 配送中损坏照价赔，最高500元。
