name: orchard
intents:
  picking:
    label: 预约采摘
    keywords: [采摘, 摘果子, 去果园]
    slots:
      date: {type: date, label: 日期, required: true}
      adults: {type: number, label: 大人人数, required: true}
      kids: {type: number, label: 小孩人数}
      lunch: {type: bool, label: 农家饭}
  mail:
    label: 水果邮寄
    keywords: [邮寄, 寄, 买水果]
    repeat: true
    confirm: true
    slots:
      fruit: {type: choice, label: 水果, required: true, values: {樱桃: [车厘子], 水蜜桃: [桃子], 苹果: [], 梨: []}}
      boxes: {type: number, label: 箱数, units: [箱], required: true}
      receiver: {type: text, label: 收件人, required: true}
      phone: {type: phone, label: 收件电话, required: true}
      address: {type: text, label: 收货地址, required: true}
  spoiled:
    label: 坏果赔付
    keywords: [坏果, 烂了, 压坏]
    slots:
      phone: {type: phone, label: 下单手机号, required: true}
      count: {type: number, label: 坏果个数, units: [个], required: true}
faq:
  - questions: [门票多少钱]
    answer: 大人40元，小孩20元，园内随便吃，带走另称。
  - questions: [现在有什么水果]
    answer: 五六月樱桃，七八月水蜜桃，九十月苹果和梨。
  - questions: [包邮吗]
    answer: 省内包邮，省外每箱加15元。
