name: carwash
intents:
  wash:
    label: 预约洗车
    keywords: [洗车, 洗一下车]
    confirm: true
    slots:
      kind: {type: choice, label: 洗车方式, required: true, values: {普洗: [普通洗], 精洗: []}}
      car: {type: choice, label: 车型, required: true, values: {轿车: [], SUV: [越野车], 商务车: []}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
  beauty:
    label: 汽车美容
    keywords: [美容, 打蜡, 镀晶, 抛光]
    confirm: true
    slots:
      items: {type: choice, label: 项目, required: true, many: true, values: [打蜡, 镀晶, 抛光, 内饰清洗]}
      plate: {type: pattern, label: 车牌号, required: true, regex: '[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][A-Z][A-Z0-9]{5,6}'}
      date: {type: date, label: 日期, required: true}
  topup:
    label: 会员卡充值
    keywords: [充值, 充卡]
    slots:
      phone: {type: phone, label: 会员手机号, required: true}
      amount: {type: money, label: 充值金额, required: true}
faq:
  - questions: [洗车多少钱, 精洗什么价]
    answer: 普洗轿车35元，SUV和商务车45元，精洗一律128元。
  - questions: [几点关门]
    answer: 每天早8点到晚8点营业。
  - questions: [洗完下雨了怎么办]
    answer: 24小时内下雨可免费冲洗一次。
