name: baths
intents:
  tickets:
    label: 订温泉票
    keywords: [门票, 泡温泉, 订票]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      adults: {type: number, label: 大人, required: true}
      kids: {type: number, label: 小孩}
      session: {type: choice, label: 场次, values: {日场: [], 夜场: []}}
  private:
    label: 订私汤包间
    keywords: [私汤, 包间]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
      hours: {type: number, label: 时长, units: [小时]}
      extras: {type: choice, label: 加项, many: true, values: {搓澡: [搓背], 足疗: [], 自助餐: []}}
      phone: {type: phone, label: 手机, required: true}
  lost:
    label: 找失物
    keywords: [丢了, 落下, 忘拿]
    slots:
      item: {type: text, label: 物品, required: true}
      tag: {type: pattern, label: 手牌号, regex: '\d{3}'}
      phone: {type: phone, label: 手机, required: true}
faq:
  - questions: [门票多少钱]
    answer: 成人128元，儿童68元，1.2米以下免票。
  - questions: [能过夜吗, 几点关门]
    answer: 24小时营业，凌晨2点后加收过夜费40元。
  - questions: [要带泳衣吗]
    answer: 露天池要穿泳衣，毛巾拖鞋店里有。
