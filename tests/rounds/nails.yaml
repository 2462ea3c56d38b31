name: nails
intents:
  nail:
    label: 预约美甲
    keywords: [美甲, 做指甲]
    confirm: true
    slots:
      style: {type: choice, label: 款式, required: true, values: {纯色: [单色], 猫眼: [], 法式: [], 延长甲: [延长]}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
      tech: {type: choice, label: 美甲师, values: {娜娜: [], 小鹿: [], 可可: []}}
      remove: {type: bool, label: 卸甲}
    reply: '约好啦宝，{{ date }}{{ time }}等你来~'
  lash:
    label: 预约美睫
    keywords: [美睫, 接睫毛, 种睫毛]
    confirm: true
    slots:
      look: {type: choice, label: 睫毛款式, required: true, values: {自然款: [自然], 浓密款: [浓密], 仙子款: []}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: '美睫约好啦，{{ date }}{{ time }}见，当天别画眼妆哦~'
  topup:
    label: 会员充值
    keywords: [充值, 办卡]
    slots:
      amount: {type: money, label: 充值金额, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: 登记好啦，到店付款就能用~
faq:
  - questions: [美甲多少钱]
    answer: 纯色88，猫眼138，法式158，延长甲238。
  - questions: [接睫毛能保持多久]
    answer: 一般三到四周哦。
  - questions: [几点关门, 营业时间]
    answer: 每天10点到21点。
  - questions: [店在哪里]
    answer: 万达金街2楼216。
