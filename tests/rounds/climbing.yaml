name: climbing
intents:
  trial:
    label: 预约体验课
    keywords: [体验课, 体验, 新手课, 试课]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到馆时间, required: true, exact: true}
      people: {type: number, label: 人数, units: [人, 位, 个], required: true}
      kind: {type: choice, label: 项目, required: true, values: {抱石: [], 顶绳: [高墙, 绳攀], 速度攀: [速度道]}}
      gear: {type: choice, label: 租用装备, many: true, values: {攀岩鞋: [鞋子, 岩鞋], 安全带: [], 镁粉袋: [镁粉, 粉袋]}}
      phone: {type: phone, label: 手机号, required: true}
    reply: '体验课约好了，{{ date }}{{ time }}见，请穿运动服。'
  coach:
    label: 预约私教
    keywords: [私教, 约教练, 一对一]
    confirm: true
    slots:
      coach: {type: choice, label: 教练, required: true, values: {阿岩: [岩哥], 小林: [林教练], 大鹏: [鹏哥]}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 上课时间, required: true, exact: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: '已约好{{ coach }}的私教课，{{ date }}{{ time }}见。'
  membership:
    label: 办理会员卡
    keywords: [办卡, 办会员, 买卡, 开卡]
    confirm: true
    slots:
      card: {type: choice, label: 卡种, required: true, values: {次卡: [十次卡], 月卡: [包月], 季卡: [], 年卡: [包年]}}
      student: {type: bool, label: 学生}
      phone: {type: phone, label: 手机号, required: true}
    reply: '已登记{{ card }}，到前台付款即可开卡。'
  freeze:
    label: 暂停会员卡
    keywords: [停卡, 冻结, 请假]
    confirm: true
    slots:
      card_no: {type: pattern, label: 会员卡号, regex: 'P\d{6}', required: true}
      date: {type: date, label: 开始日期, required: true}
      days: {type: number, label: 天数, units: [天], required: true}
      reason: {type: text, label: 原因}
    reply: '停卡申请已提交，从{{ date }}开始。'
faq:
  - questions: [几点开门, 营业时间, 几点关门]
    answer: 每天10:00到22:00营业。
  - questions: [门票多少钱, 怎么收费, 体验课多少钱]
    answer: 单次门票98元，体验课168元，月卡599元，年卡3999元。
  - questions: [小孩能玩吗, 有年龄限制吗]
    answer: 4岁以上可以攀爬，14岁以下需家长陪同。
  - questions: [地址在哪, 能停车吗]
    answer: 我们在体育路18号3号馆，可免费停车两小时。
