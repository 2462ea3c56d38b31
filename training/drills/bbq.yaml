name: bbq
intents:
  order:
    label: 点烧烤
    keywords: [点单, 外卖, 烤串]
    examples: [来二十串羊肉串, 我要点个烧烤]
    repeat: true
    slots:
      dish:
        type: choice
        label: 菜品
        required: true
        values: {羊肉串: [], 牛肉串: [], 五花肉: [], 烤鸡翅: [鸡翅], 生蚝: [], 烤茄子: [], 韭菜: []}
      count: {type: number, label: 数量, units: [串, 个, 份], required: true}
      spice: {type: choice, label: 辣度, values: [不辣, 微辣, 中辣, 特辣]}
      address: {type: text, label: 送餐地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  hurry:
    label: 催单
    keywords: [催单, 还没到]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{6}', required: true}
  missing:
    label: 漏送错送
    keywords: [少送, 漏了, 送错]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{6}', required: true}
      detail: {type: text, label: 什么问题, required: true}
faq:
  - questions: [多少钱起送, 配送费多少]
    answer: 50元起送，三公里内免配送费。
  - questions: [送到几点]
    answer: 下午5点到凌晨2点。
  - questions: [有啤酒吗]
    answer: 有青岛和雪花，6元一瓶。
