name: library
intents:
  renew:
    label: 续借图书
    keywords: [续借]
    repeat: true
    slots:
      card: {type: pattern, label: 读者证号, regex: 'D\d{7}', required: true}
      title: {type: text, label: 书名, required: true}
  seat:
    label: 预约座位
    keywords: [座位, 自习, 占座]
    slots:
      room: {type: choice, label: 阅览室, required: true, values: [自习室, 电子阅览室, 报刊阅览室]}
      date: {type: date, label: 日期, required: true}
      start: {type: time, label: 开始时间, required: true}
      end: {type: time, label: 结束时间}
  lost:
    label: 读者证挂失
    keywords: [挂失, 证丢了]
    confirm: true
    slots:
      name: {type: text, label: 姓名, required: true}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [开放时间, 周一开门吗]
    answer: 周二至周日9点到21点，周一闭馆。
  - questions: [一次能借几本, 能借多久]
    answer: 每证10本，借期30天，可续借一次。
  - questions: [怎么办证]
    answer: 带身份证到一楼服务台，免押金。
  - questions: [超期怎么罚款]
    answer: 每本每天1角。
