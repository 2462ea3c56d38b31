name: fruit
intents:
  buy:
    label: 买水果
    keywords: [买水果, 下单, 送点]
    examples: [送三斤苹果过来]
    repeat: true
    confirm: true
    slots:
      fruit: {type: choice, label: 水果, required: true, values: {苹果: [], 香蕉: [], 橙子: [], 草莓: [], 葡萄: [], 车厘子: [樱桃], 西瓜: []}}
      weight: {type: number, label: 重量, units: [斤], required: true}
      cut: {type: bool, label: 是否切好}
      time: {type: time, label: 送达时间}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  basket:
    label: 订果篮
    keywords: [果篮, 礼盒]
    slots:
      budget: {type: money, label: 价位, required: true}
      date: {type: date, label: 配送日期, required: true}
      address: {type: text, label: 地址, required: true}
      card: {type: text, label: 贺卡留言}
  refund:
    label: 坏果赔付
    keywords: [坏果, 烂了, 不新鲜]
    slots:
      phone: {type: phone, label: 下单电话, required: true}
      remedy: {type: choice, label: 处理方式, required: true, values: {退款: [退钱], 补送: []}}
faq:
  - questions: [多少钱起送, 有配送费吗]
    answer: 三公里内满39元免费送，不满收5元。
  - questions: [多久能送到]
    answer: 一般40分钟内。
