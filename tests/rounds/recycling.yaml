name: recycling
intents:
  pickup:
    label: 上门回收
    keywords: [回收, 卖废品, 来收, 收破烂]
    confirm: true
    slots:
      items:
        type: choice
        label: 物品
        required: true
        many: true
        values: {纸箱: [纸壳, 纸皮], 旧衣服: [衣服], 旧书: [书本], 冰箱: [], 洗衣机: [], 空调: [], 废铁: []}
      weight: {type: number, label: 大概重量, units: [斤]}
      address: {type: text, label: 地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      time: {type: time, label: 时间}
      elevator: {type: bool, label: 有电梯}
      phone: {type: phone, label: 电话, required: true}
  cancel_pickup:
    label: 取消回收
    keywords: [取消, 不卖了, 别来了]
    slots:
      phone: {type: phone, label: 电话, required: true}
  payment_missing:
    label: 回收款没到账
    keywords: [没到账, 没收到钱, 少给]
    slots:
      phone: {type: phone, label: 电话, required: true}
      amount: {type: money, label: 金额, required: true}
      date: {type: date, label: 回收日期}
faq:
  - questions: [纸箱多少钱一斤, 回收价格]
    answer: 纸箱6毛一斤，旧衣服3毛，废铁8毛，家电看成色估价。
  - questions: [上门收费吗]
    answer: 满20斤或有一件大家电就免费上门。
