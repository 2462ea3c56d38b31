name: kettles
label: 小家电店售后
intents:
  swap:
    label: 换货
    keywords: [换货, 换型号]
    examples: [我想换一台, 买错了要换]
    confirm: true
    slots:
      capacity: {type: choice, label: 容量, required: true, values: {迷你款: [迷你], 标准款: [标准], 家庭款: [家用款], 商用款: [商用]}}
      color: {type: choice, label: 颜色, values: {白色: [白的], 绿色: [绿的, 抹茶绿], 银色: [不锈钢色]}}
      used: {type: bool, label: 用过, required: true, ask: 机器用过了吗？}
  give_back:
    label: 退货
    keywords: [退货, 退款]
    examples: [这个我想退掉]
    confirm: true
    slots:
      product: {type: choice, label: 商品, required: true, values: {电水壶: [烧水壶, 水壶], 电饭煲: [电饭锅], 空气炸锅: [炸锅], 豆浆机: []}}
      why: {type: text, label: 退货原因, required: true, ask: 请说一下退货的原因。}
      has_box: {type: bool, label: 原包装, required: true, ask: 原包装还在吗？}
  fix:
    label: 报修
    keywords: [报修, 维修]
    examples: [机器坏了要修]
    confirm: true
    slots:
      product: {type: choice, label: 商品, required: true, values: {电水壶: [烧水壶, 水壶], 电饭煲: [电饭锅], 空气炸锅: [炸锅], 豆浆机: []}}
      fault: {type: text, label: 故障描述, required: true, ask: 请描述一下故障。}
  move_visit:
    label: 改约上门
    keywords: [改约, 上门时间]
    examples: [让师傅换一天来]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
  redirect:
    label: 改地址
    keywords: [改地址]
    examples: [收货地址写错了]
    confirm: true
    slots:
      address: {type: text, label: 新地址, required: true, before: [寄到, 发到]}
      phone: {type: phone, label: 电话, required: true}
  change_plan:
    label: 换延保套餐
    keywords: [换套餐, 延保]
    examples: [买的延保想换一档]
    confirm: true
    slots:
      plan: {type: choice, label: 套餐, required: true, values: {基础版: [基础], 安心版: [安心保], 尊享版: [尊享]}}
      years: {type: number, label: 年限, required: true, units: [年], min: 1, max: 5}
faq:
  - questions: [保修期多久, 保修几年]
    answer: 整机保修一年，从签收当天算起。
  - questions: [水垢怎么清理]
    answer: 加柠檬酸煮开，静置半小时后冲净。
  - questions: [退货运费谁承担]
    answer: 质量问题由本店承担，其他情况由买家承担。
