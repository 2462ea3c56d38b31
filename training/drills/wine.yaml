name: wine
intents:
  order:
    label: 订酒
    keywords: [订酒, 送酒, 买酒, 下单]
    examples: [送两箱青岛过来]
    repeat: true
    confirm: true
    slots:
      product:
        type: choice
        label: 酒品
        required: true
        values: {青岛啤酒: [青岛], 雪花啤酒: [雪花], 五粮液: [], 海之蓝: [], 长城干红: [红酒]}
      quantity: {type: number, label: 数量, units: [箱, 瓶], required: true}
      chilled: {type: bool, label: 要冰的}
      address: {type: text, label: 送货地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  rush:
    label: 催单
    keywords: [催单, 还没到, 快点]
    slots:
      phone: {type: phone, label: 下单电话, required: true}
  bottles:
    label: 回收空瓶
    keywords: [空瓶, 退瓶]
    slots:
      crates: {type: number, label: 箱数, units: [箱], required: true}
      address: {type: text, label: 地址, required: true}
faq:
  - questions: [多少钱起送, 有配送费吗]
    answer: 满99元起送，五公里内免配送费。
  - questions: [没喝完能退吗]
    answer: 整箱未拆封的七天内可以退。
  - questions: [晚上送到几点]
    answer: 送到凌晨2点。
