name: luggage
intents:
  send:
    label: 寄行李
    keywords: [寄行李, 托运, 上门取件]
    examples: [两个箱子从武汉寄到深圳]
    confirm: true
    slots:
      origin: {type: city, label: 出发城市, required: true}
      destination: {type: city, label: 到达城市, required: true}
      pieces: {type: number, label: 件数, units: [件, 个, 箱], required: true}
      weight: {type: number, label: 总重量, units: [公斤]}
      date: {type: date, label: 取件日期, required: true}
      address: {type: text, label: 取件地址, required: true}
      insured: {type: bool, label: 保价}
      phone: {type: phone, label: 电话, required: true}
  track:
    label: 查行李
    keywords: [到哪了, 查单, 还没到]
    slots:
      waybill: {type: pattern, label: 运单号, regex: 'XL\d{8}', required: true}
faq:
  - questions: [运费怎么算]
    answer: 首重10公斤45元，续重每公斤3元。
  - questions: [几天能到]
    answer: 省内1到2天，省外3到5天。
  - questions: [什么东西不能寄]
    answer: 充电宝、易燃品、现金和活物不能寄。
