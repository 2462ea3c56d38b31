name: studyroom
intents:
  book_seat:
    label: 预约座位
    keywords: [订座, 预约, 占座]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 开始时间, required: true}
      hours: {type: number, label: 时长, units: [小时], required: true}
      zone: {type: choice, label: 区域, required: true, values: {静音区: [安静], 键盘区: [电脑区], 单间: [包间]}}
    reply: '座位留好啦，{{ date }}{{ time }}，{{ zone }}，到店扫码入座。'
  locker:
    label: 租储物柜
    keywords: [储物柜, 柜子]
    slots:
      size: {type: choice, label: 柜型, required: true, values: {大柜: [大的], 小柜: [小的]}}
      months: {type: number, label: 租期, units: [个月], required: true}
    reply: '{{ size }}已登记，到前台领钥匙。'
  buy_pass:
    label: 办卡
    keywords: [办卡, 买卡, 续费]
    confirm: true
    slots:
      card: {type: choice, label: 卡种, required: true, values: {日卡: [天卡], 周卡: [], 月卡: [包月], 季卡: []}}
      phone: {type: phone, label: 手机号, required: true}
    reply: '{{ card }}的付款链接已发到{{ phone }}。'
faq:
  - questions: [怎么收费, 月卡多少钱]
    answer: 每小时6元，日卡35，周卡180，月卡560，季卡1400。
  - questions: [几点开门, 营业时间]
    answer: 每天7:30到23:00。
  - questions: [wifi密码是多少]
    answer: 密码贴在每个座位的台灯旁。
  - questions: [可以吃东西吗]
    answer: 学习区不能吃东西，请到休息区。
