name: ski
intents:
  lift_ticket:
    label: 订雪票
    keywords: [雪票, 门票, 买票, 缆车票]
    confirm: true
    slots:
      date: {type: date, label: 滑雪日期, required: true}
      session: {type: choice, label: 场次, required: true, values: {全天: [一整天], 半天: [4小时], 夜场: [夜滑]}}
      adults: {type: number, label: 成人, required: true, units: [人, 位, 张], min: 1, max: 20, aliases: [大人]}
      children: {type: number, label: 儿童, units: [人, 位, 张], aliases: [小孩]}
      phone: {type: phone, label: 手机号, required: true}
  rental:
    label: 租雪具
    keywords: [租雪具, 租板, 租装备]
    repeat: true
    slots:
      date: {type: date, label: 日期, required: true}
      gear: {type: choice, label: 装备, required: true, many: true, values: {单板: [], 双板: [], 雪服: [滑雪服], 头盔: [], 雪镜: [护目镜]}}
      shoe: {type: number, label: 鞋码, units: [码], min: 26, max: 48}
  lesson:
    label: 约教练
    keywords: [教练, 私教, 学滑雪]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 上课时间, required: true}
      board: {type: choice, label: 板型, required: true, values: [单板, 双板]}
      level: {type: choice, label: 水平, values: {零基础: [新手, 没滑过], 初级: [], 中高级: [进阶]}}
      phone: {type: phone, label: 手机号, required: true}
  refund:
    label: 退票
    keywords: [退票, 退款]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'SK\d{8}'}
      reason: {type: text, label: 退票原因}
faq:
  - questions: [几点开门, 营业时间]
    answer: 日场8:30到16:30，夜场18:00到21:30。
  - questions: [雪票多少钱]
    answer: 全天380元，半天260元，夜场180元，儿童半价。
  - questions: [有停车场吗]
    answer: 雪具大厅门口可以免费停车。
