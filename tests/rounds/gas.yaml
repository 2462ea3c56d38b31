name: gas
intents:
  leak:
    label: 漏气报险
    keywords: [漏气, 泄漏, 煤气味, 燃气味, 报警器响]
    slots:
      address: {type: text, label: 地址, required: true, ask: 请先关阀开窗，不要动火和电器开关，到室外拨打抢修电话。您的详细地址是？}
      phone: {type: phone, label: 联系电话, required: true}
      valve_closed: {type: bool, label: 已关阀门}
  bill:
    label: 燃气费查询
    keywords: [燃气费, 气费, 账单, 欠费, 余额]
    repeat: true
    slots:
      account: {type: pattern, label: 户号, required: true, regex: '\d{10}', aliases: [用户号, 客户编号]}
  reading:
    label: 自报表数
    keywords: [抄表, 报表数, 读数]
    confirm: true
    slots:
      account: {type: pattern, label: 户号, required: true, regex: '\d{10}', aliases: [用户号]}
      reading: {type: number, label: 表读数, required: true, units: [方, 立方], min: 0, max: 99999, aliases: [表数]}
  visit:
    label: 预约上门
    keywords: [上门, 安检, 通气, 换表, 改管, 打不着火]
    examples: [新房要开通燃气]
    confirm: true
    slots:
      service:
        type: choice
        label: 业务类型
        required: true
        values: {开通点火: [通气, 开通], 入户安检: [安检], 换表: [], 改管: [移管], 维修: [打不着火]}
      address: {type: text, label: 地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      period: {type: choice, label: 时段, required: true, values: [上午, 下午]}
      phone: {type: phone, label: 联系电话, required: true}
faq:
  - questions: [燃气多少钱一方, 阶梯气价]
    answer: 年用气350立方米以内每立方米2.61元，超出部分2.83元。
  - questions: [怎么缴费]
    answer: 可在微信、支付宝生活缴费或营业厅缴费。
  - questions: [过户需要什么材料]
    answer: 请携带身份证、房产证和表读数照片到营业厅办理。
