name: purifier
intents:
  repair:
    label: 报修
    keywords: [报修, 维修, 坏了]
    examples: [净水器漏水了, 机器不出水]
    confirm: true
    slots:
      fault: {type: choice, label: 故障, many: true, required: true, values: [漏水, 不出水, 出水慢, 噪音大, 有异味]}
      model: {type: pattern, label: 型号, regex: 'RO-?\d{3}'}
      address: {type: text, label: 地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      time: {type: time, label: 上门时间}
      phone: {type: phone, label: 电话, required: true}
  filter:
    label: 换滤芯
    keywords: [换滤芯, 换芯]
    slots:
      filters: {type: choice, label: 滤芯, many: true, required: true, values: {PP棉: [], 活性炭: [], RO膜: [反渗透膜]}}
      address: {type: text, label: 地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 电话, required: true}
  move:
    label: 移机
    keywords: [移机, 搬家]
    slots:
      old_address: {type: text, label: 原地址, required: true}
      new_address: {type: text, label: 新地址, required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [滤芯多久换一次]
    answer: PP棉半年，活性炭一年，RO膜两年。
  - questions: [保修多久, 上门收费吗]
    answer: 整机保修两年，保内免费，保外上门费50元。
