name: jewellery
intents:
  custom:
    label: 定制首饰
    keywords: [定制, 定做, 打一个]
    confirm: true
    slots:
      item: {type: choice, label: 款式, required: true, values: {戒指: [对戒, 钻戒], 项链: [], 手镯: [镯子], 耳钉: []}}
      material: {type: choice, label: 材质, required: true, values: {足金: [黄金], 18K金: [], 铂金: [], 银: []}}
      budget: {type: money, label: 预算, required: true}
      engraving: {type: text, label: 刻字内容}
      phone: {type: phone, label: 电话, required: true}
  care:
    label: 维修保养
    keywords: [保养, 维修, 清洗, 改圈]
    slots:
      service: {type: choice, label: 项目, many: true, required: true, values: [清洗, 抛光, 改圈, 焊接]}
      date: {type: date, label: 到店日期, required: true}
  trade_in:
    label: 以旧换新
    keywords: [以旧换新, 旧金, 换款]
    slots:
      grams: {type: number, label: 克重, units: [克], required: true}
      ours: {type: bool, label: 是否本店购买, required: true}
faq:
  - questions: [今天金价多少]
    answer: 金价每天调整，以门店当日挂牌价为准。
  - questions: [有鉴定证书吗]
    answer: 每件都带国检证书，支持复检。
