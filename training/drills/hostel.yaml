name: hostel
intents:
  book:
    label: 订床位
    keywords: [床位, 订房, 住宿]
    examples: [今晚还有床吗]
    confirm: true
    slots:
      checkin: {type: date, label: 入住日期, required: true}
      checkout: {type: date, label: 退房日期, required: true}
      room: {type: choice, label: 房型, values: [男生六人间, 女生四人间, 混住八人间, 大床房], required: true}
      people: {type: number, label: 人数, units: [人, 位], required: true}
      bunk: {type: choice, label: 铺位, values: [上铺, 下铺]}
      name: {type: text, label: 姓名, required: true}
  extend:
    label: 续住
    keywords: [续住, 多住]
    slots:
      room_no: {type: pattern, label: 房号, regex: '[2-4]\d{2}', required: true}
      nights: {type: number, label: 续住几晚, units: [晚, 天], required: true}
  luggage:
    label: 寄存行李
    keywords: [寄存, 存行李]
    slots:
      count: {type: number, label: 件数, units: [件], required: true}
      time: {type: time, label: 取行李时间}
faq:
  - questions: [多少钱一晚]
    answer: 床位55元起，大床房168元。
  - questions: [几点入住, 几点退房]
    answer: 14点后入住，12点前退房。
  - questions: [有洗衣机吗]
    answer: 楼顶有，5元一次。
  - questions: [有门禁吗]
    answer: 没有，晚上刷房卡进门。
