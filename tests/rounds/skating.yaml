name: skating
intents:
  ticket:
    label: 购买冰票
    keywords: [买票, 门票, 滑冰]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      session: {type: choice, label: 场次, required: true, values: {上午场: [早场], 下午场: [], 晚场: [夜场]}}
      count: {type: number, label: 票数, required: true, units: [张]}
      gear: {type: choice, label: 租用装备, many: true, values: {冰鞋: [], 头盔: [], 护具: [护膝]}}
    reply: '已为您留好{{ date }}{{ session }}的票，到前台付款即可。'
  lesson:
    label: 预约课程
    keywords: [约课, 学滑冰, 私教]
    confirm: true
    slots:
      course: {type: choice, label: 课程, required: true, values: {花样滑冰: [花滑], 冰球: [], 基础班: [入门]}}
      age: {type: number, label: 学员年龄, required: true, units: [岁]}
      date: {type: date, label: 上课日期, required: true}
      time: {type: time, label: 上课时间, required: true}
      coach: {type: choice, label: 教练, values: {王教练: [], 李教练: []}}
      phone: {type: phone, label: 手机号, required: true}
    reply: '课约好了，{{ date }}{{ time }}，请提前15分钟到场换鞋。'
  refund:
    label: 退票
    keywords: [退票, 退款]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'BC\d{6}'}
    reply: 退票申请已提交，3个工作日内原路退回。
faq:
  - questions: [门票多少钱]
    answer: 平日80元，周末100元，每场2小时。
  - questions: [几点开门, 营业时间]
    answer: 每天10:00到21:30。
  - questions: [几岁可以上冰]
    answer: 3岁以上，8岁以下需家长陪同。
  - questions: [要自己带手套吗]
    answer: 上冰必须戴手套，前台有售，10元一副。
