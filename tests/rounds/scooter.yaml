name: scooter
intents:
  rent:
    label: 租车
    keywords: [租车, 租电动车, 租一辆]
    confirm: true
    slots:
      model: {type: choice, label: 车型, required: true, values: {代步车: [], 外卖车: [长续航], 三轮车: []}}
      plan: {type: choice, label: 租法, required: true, values: [日租, 周租, 月租]}
      date: {type: date, label: 取车日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
  repair:
    label: 修车
    keywords: [修车, 维修, 坏了]
    examples: [车胎扎了, 充不进电]
    slots:
      parts: {type: choice, label: 故障部位, many: true, required: true, values: {轮胎: [车胎], 电池: [电瓶], 刹车: [], 车灯: [], 电机: [], 其他: []}}
      onsite: {type: bool, label: 上门维修, required: true}
      place: {type: text, label: 车的位置}
      phone: {type: phone, label: 手机号, required: true}
  renew:
    label: 续租
    keywords: [续租, 续费]
    slots:
      bike_no: {type: pattern, label: 车辆编号, regex: '[A-Z]\d{4}', required: true}
      days: {type: number, label: 续租天数, units: [天], required: true}
faq:
  - questions: [租金多少, 要押金吗]
    answer: 日租35元，周租150元，月租399元起，押金500元，还车就退。
  - questions: [补胎多少钱]
    answer: 补胎20元，上门另加30元。
