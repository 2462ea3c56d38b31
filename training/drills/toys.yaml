name: toys
intents:
  rent:
    label: 租玩具
    keywords: [租玩具, 想租, 租个]
    confirm: true
    slots:
      toys: {type: choice, label: 玩具, many: true, required: true, values: {滑梯: [滑滑梯], 蹦床: [], 学步车: [], 平衡车: [], 乐高: [], 摇摇马: []}}
      age: {type: number, label: 宝宝年龄, units: [岁]}
      weeks: {type: number, label: 租期, units: [周], required: true}
      address: {type: text, label: 送货地址, required: true}
      phone: {type: phone, label: 电话, required: true}
  renew:
    label: 续租
    keywords: [续租, 多租]
    slots:
      order_no: {type: pattern, label: 订单号, regex: 'WJ\d{6}', required: true}
      weeks: {type: number, label: 续租周数, units: [周], required: true}
  give_back:
    label: 归还玩具
    keywords: [归还, 还玩具, 退租]
    slots:
      order_no: {type: pattern, label: 订单号, regex: 'WJ\d{6}', required: true}
      date: {type: date, label: 取件日期, required: true}
      damaged: {type: bool, label: 有无损坏}
faq:
  - questions: [玩具消毒吗]
    answer: 每件收回后都清洗，再用紫外线消毒。
  - questions: [押金多少]
    answer: 押金300元，归还后三天内退。
  - questions: [玩坏了要赔吗]
    answer: 正常磨损不用赔，缺件按配件价赔。
