name: watches
intents:
  repair:
    label: 手表送修
    keywords: [修表, 维修, 不走了, 换电池]
    confirm: true
    repeat: true
    slots:
      brand: {type: choice, label: 品牌, required: true, values: {浪琴: [], 天梭: [], 欧米茄: [omega], 劳力士: [], 卡西欧: [], 其他: []}}
      job: {type: choice, label: 项目, required: true, many: true, values: {换电池: [没电], 洗油保养: [保养], 换表镜: [玻璃], 检修: [不走, 进水]}}
      day: {type: date, label: 到店日期, required: true}
      tel: {type: phone, label: 电话, required: true}
    reply: '行，{{ day }}带表过来，师傅看过再报价。'
  progress:
    label: 查进度
    keywords: [修好了吗, 进度]
    slots:
      ticket: {type: pattern, label: 维修单号, regex: 'W\d{6}', required: true}
    reply: '单号{{ ticket }}记下了，师傅查完短信回您。'
  mail_back:
    label: 寄回手表
    keywords: [寄回, 快递]
    confirm: true
    slots:
      ticket: {type: pattern, label: 维修单号, regex: 'W\d{6}', required: true}
      address: {type: text, label: 收件地址, required: true}
      insured: {type: bool, label: 保价, required: true}
    reply: 修好就发顺丰，运费到付。
faq:
  - {questions: [换电池多少钱], answer: 普通表50，进口表120起，立等可取。}
  - {questions: [保修多久], answer: 同一故障保修一年。}
  - {questions: [你们在哪, 几点关门], answer: 百货大楼一楼东门，早十点到晚九点。}
