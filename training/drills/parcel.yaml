name: parcel
intents:
  pickup:
    label: 上门取件
    keywords: [寄快递, 寄件, 上门取件]
    confirm: true
    repeat: true
    slots:
      address: {type: text, label: 取件地址, required: true}
      dest: {type: city, label: 寄往城市, required: true}
      weight: {type: number, label: 重量, units: [公斤]}
      date: {type: date, label: 取件日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
  track:
    label: 查快递
    keywords: [查件, 到哪了, 物流]
    slots:
      waybill: {type: pattern, label: 运单号, regex: '\d{12}', required: true}
  claim:
    label: 快递理赔
    keywords: [理赔, 破损, 丢件]
    slots:
      waybill: {type: pattern, label: 运单号, regex: '\d{12}', required: true}
      value: {type: money, label: 物品价值, required: true}
      insured: {type: bool, label: 是否保价}
faq:
  - questions: [运费怎么算, 寄一个多少钱]
    answer: 省内首重8元，省外12元，续重每公斤4元。
  - questions: [几点关门]
    answer: 早8点到晚8点营业。
  - questions: [电池能寄吗]
    answer: 单独的锂电池不能寄。
