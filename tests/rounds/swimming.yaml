name: swimming
intents:
  ticket:
    label: 预约游泳
    keywords: [游泳, 订票, 买票]
    slots:
      date: {type: date, label: 日期, required: true}
      session: {type: choice, label: 场次, required: true, values: [早场, 下午场, 晚场]}
      adults: {type: number, label: 成人人数, required: true}
      kids: {type: number, label: 儿童人数}
  lesson:
    label: 报游泳课
    keywords: [学游泳, 报班, 私教]
    confirm: true
    slots:
      stroke: {type: choice, label: 泳姿, required: true, values: [蛙泳, 自由泳, 仰泳]}
      age: {type: number, label: 学员年龄, units: [岁], required: true}
      form: {type: choice, label: 班型, values: {一对一: [私教], 小班: []}}
      phone: {type: phone, label: 手机号, required: true}
  card:
    label: 办卡
    keywords: [办卡, 会员]
    slots:
      kind: {type: choice, label: 卡种, required: true, values: [次卡, 月卡, 季卡, 年卡]}
      phone: {type: phone, label: 手机号, required: true}
faq:
  - questions: [门票多少钱]
    answer: 成人45元，儿童25元。
  - questions: [水温多少, 是恒温的吗]
    answer: 恒温27度。
  - questions: [要戴泳帽吗]
    answer: 必须戴，前台有卖，15元一顶。
  - questions: [几点开门]
    answer: 每天6:30到21:30。
