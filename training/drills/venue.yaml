name: venue
intents:
  rent:
    label: 预订场地
    keywords: [租场地, 订场地, 包场]
    examples: [想租个地方办年会]
    confirm: true
    slots:
      room: {type: choice, label: 场地, required: true, values: {多功能厅: [大厅], 会议室: [], 露台: []}}
      date: {type: date, label: 活动日期, required: true}
      start: {type: time, label: 开始时间, required: true, exact: true}
      end: {type: time, label: 结束时间, required: true, exact: true}
      people: {type: number, label: 人数, units: [人], required: true}
      extras: {type: choice, label: 配套, many: true, values: [投影, 音响, LED屏, 茶歇]}
      phone: {type: phone, label: 联系电话, required: true}
  visit:
    label: 预约看场
    keywords: [看场, 参观]
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
faq:
  - questions: [租金多少]
    answer: 会议室每小时200元，露台500元，多功能厅800元。
  - questions: [要押金吗]
    answer: 押金2000元，活动结束验收后退还。
  - questions: [能停车吗]
    answer: 有40个免费车位。
