name: simcards
intents:
  new_card:
    label: 办手机卡
    keywords: [办卡, 开卡, 新号码]
    confirm: true
    slots:
      plan: {type: choice, label: 套餐, required: true, values: {19元小流量卡: [], 39元畅享卡: [], 59元大流量卡: []}}
      name: {type: text, label: 收件人, required: true}
      phone: {type: phone, label: 联系电话, required: true}
      address: {type: text, label: 收货地址, required: true}
  data:
    label: 买流量包
    keywords: [流量包, 加流量, 买流量]
    repeat: true
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      size: {type: number, label: 流量, units: [G, GB], required: true}
      period: {type: choice, label: 有效期, required: true, values: {日包: [], 七天包: [], 月包: []}}
  topup:
    label: 充话费
    keywords: [充话费, 充值, 交话费]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      amount: {type: money, label: 充值金额, required: true}
  lost:
    label: 挂失
    keywords: [挂失, 卡丢了]
    confirm: true
    slots:
      phone: {type: phone, label: 挂失号码, required: true}
      id_tail: {type: pattern, label: 身份证后四位, regex: '\d{3}[\dXx]', required: true}
faq:
  - questions: [流量用不完能结转吗]
    answer: 套餐内流量可结转到下月，流量包不结转。
  - questions: [新卡怎么激活]
    answer: 扫卡板上的二维码，上传身份证并做人脸识别即可。
  - questions: [有合约期吗, 能随时注销吗]
    answer: 没有合约期，随时可以注销。
