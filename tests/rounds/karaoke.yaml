name: karaoke
intents:
  book_room:
    label: 订包厢
    keywords: [订包厢, 订房, 唱歌, 唱K, 包间]
    examples: [今晚还有包吗, 周六晚上八个人给留个中包]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true, ask: 老板哪天过来？}
      time: {type: time, label: 到店时间, required: true, ask: 几点到呀？}
      people: {type: number, label: 人数, units: [人, 位], max: 30, required: true, ask: 一共几位？}
      room:
        type: choice
        label: 包厢
        required: true
        values:
          小包: [小房, 小的]
          中包: [中房]
          大包: [大房, 大的]
          豪华包: [VIP, 豪包]
      hours: {type: number, label: 时长, units: [小时, 钟头], min: 1, max: 8}
      phone: {type: phone, label: 手机号, required: true, ask: 留个手机号呗？}
  drinks:
    label: 点酒水小吃
    keywords: [点单, 酒水, 小吃]
    examples: [给208送个果盘]
    repeat: true
    slots:
      room_no: {type: pattern, label: 房号, regex: '[2-3]\d{2}', required: true, ask: 您在哪个包厢？}
      items:
        type: choice
        label: 酒水小吃
        many: true
        required: true
        values: {啤酒: [百威, 雪花], 果盘: [水果], 爆米花: [], 可乐: [], 鸭脖: []}
  extend:
    label: 续钟
    keywords: [续钟, 加钟, 续时, 再唱]
    slots:
      room_no: {type: pattern, label: 房号, regex: '[2-3]\d{2}', required: true}
      hours: {type: number, label: 续几小时, units: [小时, 钟头], required: true}
  cancel_room:
    label: 取消预订
    keywords: [退订, 取消预订, 不去了]
    slots:
      phone: {type: phone, label: 手机号, required: true}
      date: {type: date, label: 预订日期}
faq:
  - questions: [包厢怎么收费, 一小时多少钱]
    answer: 每小时小包68、中包98、大包138、豪华包228，18点前半价哦！
  - questions: [能自带酒水吗]
    answer: 酒水不能自带，生日蛋糕可以哦！
  - questions: [开到几点]
    answer: 中午12点到凌晨2点。
