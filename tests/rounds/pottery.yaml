name: pottery
intents:
  workshop:
    label: 预约陶艺体验
    keywords: [体验课, 做陶艺, 约课]
    confirm: true
    slots:
      project: {type: choice, label: 项目, required: true, values: {拉坯: [拉胚], 手捏: [捏泥], 彩绘: [上色]}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
      people: {type: number, label: 人数, required: true, units: [人, 位]}
      kids: {type: bool, label: 带小孩}
      phone: {type: phone, label: 手机号, required: true}
    reply: '约好啦，{{ date }}{{ time }}等您来玩泥巴～'
  pickup:
    label: 到店取作品
    keywords: [取作品, 取件, 自取]
    slots:
      ticket: {type: pattern, label: 作品编号, required: true, regex: 'T\d{4}'}
      date: {type: date, label: 取件日期, required: true}
    reply: '好哒，{{ ticket }}给您放前台，{{ date }}来拿就行。'
  mail:
    label: 邮寄作品
    keywords: [邮寄, 快递]
    confirm: true
    slots:
      ticket: {type: pattern, label: 作品编号, required: true, regex: 'T\d{4}'}
      address: {type: text, label: 收件地址, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: 收到，烧好就给您寄出，运费到付哦。
faq:
  - questions: [体验一次多少钱, 怎么收费]
    answer: 拉坯168元，手捏128元，彩绘88元，都含一件烧制。
  - questions: [多久能烧好]
    answer: 晾干加烧制大约20天。
  - questions: [烧裂了怎么办]
    answer: 可以免费来重做一次。
  - questions: [几点开门]
    answer: 10点到21点，周一店休。
