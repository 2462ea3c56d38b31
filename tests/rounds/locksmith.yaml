name: locksmith
intents:
  unlock:
    label: 上门开锁
    keywords: [开锁, 忘带钥匙, 门打不开]
    slots:
      kind: {type: choice, label: 锁的类型, required: true, values: {防盗门: [大门], 卧室门: [], 汽车: [], 保险柜: []}}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  replace:
    label: 换锁
    keywords: [换锁, 换锁芯, 装指纹锁]
    confirm: true
    slots:
      lock: {type: choice, label: 锁具, required: true, values: {B级锁芯: [], C级锁芯: [], 指纹锁: [智能锁]}}
      count: {type: number, label: 数量, units: [把]}
      date: {type: date, label: 上门日期, required: true}
      time: {type: time, label: 上门时间}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [开锁多少钱]
    answer: 普通门80元，防盗门150元起，晚上10点后加50元。
  - questions: [多久能到]
    answer: 市区一般30分钟内到。
  - questions: [需要什么证件, 有备案吗]
    answer: 本店已在公安备案，开锁需出示身份证和居住证明。
