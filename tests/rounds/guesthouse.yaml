name: guesthouse
intents:
  book_room:
    label: 订房
    keywords: [订房, 订个房间, 住宿, 有房吗]
    confirm: true
    slots:
      checkin: {type: date, label: 入住日期, required: true}
      checkout: {type: date, label: 退房日期, required: true}
      room: {type: choice, label: 房型, required: true, values: {湖景大床房: [大床], 庭院双床房: [标间], 亲子套房: []}}
      guests: {type: number, label: 入住人数, units: [人, 位], required: true}
      breakfast: {type: bool, label: 含早餐}
      phone: {type: phone, label: 手机号, required: true}
  pickup:
    label: 接站
    keywords: [接站, 接机, 来接]
    slots:
      place: {type: choice, label: 接站地点, required: true, values: [大理站, 凤仪机场, 客运北站]}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到达时间, required: true}
  supplies:
    label: 客房送物
    keywords: [送到房间, 送一下, 补一下]
    slots:
      room_no: {type: pattern, label: 房间号, regex: '[1-3]0[1-8]', required: true}
      items: {type: choice, label: 物品, many: true, required: true, values: [浴巾, 牙刷, 拖鞋, 矿泉水, 被子]}
faq:
  - questions: [几点入住, 几点退房]
    answer: 14点后入住，中午12点前退房。
  - questions: [可以带宠物吗]
    answer: 庭院房可以带小型宠物，加收50元清洁费。
  - questions: [有停车位吗]
    answer: 门口有6个免费车位。
