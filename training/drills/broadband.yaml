name: broadband
label: 青禾宽带
intents:
  install:
    label: 新装宽带
    keywords: [新装, 装宽带]
    examples: [想办一条宽带]
    confirm: true
    slots:
      plan: {type: choice, label: 套餐, required: true, values: {300兆: [300M, 三百兆], 500兆: [500M, 五百兆], 1000兆: [千兆], 2000兆: [两千兆]}}
      address: {type: text, label: 安装地址, required: true, before: [装在, 地址是]}
      date: {type: date, label: 安装日期, required: true}
      tv: {type: bool, label: 电视盒子, aliases: [机顶盒], required: true, ask: 要加电视盒子吗？}
  change_plan:
    label: 换套餐
    keywords: [换套餐, 提速]
    examples: [想把现在的宽带升一下级]
    confirm: true
    slots:
      plan: {type: choice, label: 新套餐, required: true, values: {300兆: [300M, 三百兆], 500兆: [500M, 五百兆], 1000兆: [千兆], 2000兆: [两千兆]}}
      effective: {type: choice, label: 生效方式, required: true, values: {立即生效: [马上], 次月生效: [下个月, 下月]}}
  move:
    label: 移机
    keywords: [移机, 搬家]
    examples: [把宽带迁到新房子]
    confirm: true
    slots:
      address: {type: text, label: 新地址, required: true, before: [搬到, 迁到]}
      date: {type: date, label: 移机日期, required: true}
      socket: {type: bool, label: 光纤入户, required: true, ask: 新家有光纤入户吗？}
  repair:
    label: 报修
    keywords: [报修, 维修]
    examples: [家里上不了网, 叫师傅来看看]
    confirm: true
    slots:
      problem: {type: text, label: 故障描述, required: true, ask: 具体是什么情况？}
      date: {type: date, label: 上门日期, required: true}
      time: {type: time, label: 上门时间, required: true}
      phone: {type: phone, label: 联系电话}
  rebook:
    label: 改约
    keywords: [改约]
    examples: [之前约的师傅想换个时间]
    confirm: true
    slots:
      date: {type: date, label: 新日期, required: true}
      time: {type: time, label: 新时间, required: true}
      ticket: {type: pattern, label: 工单号, required: true, regex: 'GD\d{5}'}
  close:
    label: 销户
    keywords: [销户, 拆机]
    examples: [宽带不想用了]
    confirm: true
    slots:
      date: {type: date, label: 停用日期, required: true}
      modem: {type: bool, label: 光猫还在, required: true, ask: 光猫还在吗？}
faq:
  - questions: [套餐多少钱]
    answer: 300兆每月59元，500兆79元，1000兆119元，2000兆199元。
  - questions: [移机收费吗, 上门要钱吗]
    answer: 移机每次80元，维修上门免费。
  - questions: [提前销户有违约金吗]
    answer: 合约未满的，按剩余月数每月收20元。
