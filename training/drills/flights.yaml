name: flights
label: 机票售后
intents:
  rebook:
    label: 改签
    keywords: [改签, 改期]
    examples: [想换一班飞机, 机票改个日子]
    confirm: true
    slots:
      origin: {type: city, label: 出发城市, required: true, before: [从]}
      destination: {type: city, label: 到达城市, required: true, before: [到, 飞]}
      date: {type: date, label: 新日期, required: true}
      time: {type: time, label: 起飞时间}
  upgrade:
    label: 换舱位
    keywords: [升舱, 换舱]
    examples: [加钱坐好一点的舱]
    confirm: true
    slots:
      cabin:
        type: choice
        label: 舱位
        required: true
        values: {经济舱: [], 超级经济舱: [超经], 公务舱: [商务舱], 头等舱: [头等]}
      miles: {type: bool, label: 里程抵扣, required: true, ask: 要用里程抵扣吗？}
  refund:
    label: 退票
    keywords: [退票, 退款]
    examples: [机票不要了帮我退掉]
    confirm: true
    slots:
      order_id: {type: pattern, label: 订单号, required: true, regex: 'FL\d{6}'}
      reason: {type: text, label: 退票原因, required: true, ask: 请说一下退票的原因。}
  baggage:
    label: 加购行李
    keywords: [行李额, 托运]
    examples: [想多带点行李]
    confirm: true
    slots:
      weight: {type: number, label: 重量, required: true, units: {公斤: 1, kg: 1, 斤: 0.5}}
      insured: {type: bool, label: 保价, required: true, ask: 需要保价吗？}
  claim:
    label: 行李索赔
    keywords: [索赔, 行李损坏]
    examples: [箱子摔坏了要赔, 行李丢了]
    confirm: true
    slots:
      description: {type: text, label: 情况描述, required: true, ask: 请描述一下行李的情况。}
      amount: {type: money, label: 索赔金额, required: true}
  receipt:
    label: 开报销凭证
    keywords: [报销, 开票]
    examples: [给我开个发票]
    confirm: true
    slots:
      kind: {type: choice, label: 凭证类型, required: true, values: {行程单: [], 普通发票: [普票], 专用发票: [专票]}}
      title: {type: text, label: 抬头, required: true, before: [抬头, 开给]}
faq:
  - questions: [退改签手续费多少]
    answer: 按航司规定收取，一般是票价的5%到40%。
  - questions: [退款多久到账]
    answer: 七个工作日内原路退回。
  - questions: [免费托运多少公斤]
    answer: 经济舱20公斤，公务舱30公斤，头等舱40公斤。
