name: dental
intents:
  appointment:
    label: 预约看牙
    keywords: [预约, 挂号, 看牙, 牙疼]
    examples: [想约个洗牙]
    confirm: true
    slots:
      treatment:
        type: choice
        label: 项目
        required: true
        values:
          检查: []
          洗牙: [洁牙]
          补牙: [蛀牙, 牙洞]
          拔牙: [智齿]
          正畸: [矫正, 牙套]
          种植牙: [种牙]
      doctor: {type: choice, label: 医生, values: {王医生: [王主任], 李医生: [], 陈医生: []}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
      patient: {type: text, label: 就诊人姓名, required: true, ask: 请问看牙的人叫什么名字？}
      age: {type: number, label: 年龄, units: [岁]}
      first_visit: {type: bool, label: 初诊, aliases: [第一次来]}
      phone: {type: phone, label: 手机号, required: true}
  cancel_appointment:
    label: 取消预约
    keywords: [取消预约, 去不了, 不来了]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      date: {type: date, label: 原预约日期, required: true}
faq:
  - questions: [能刷医保吗]
    answer: 补牙、拔牙可以刷医保，洗牙、正畸和种植牙自费。
  - questions: [洗牙多少钱]
    answer: 洗牙168元，含抛光。
  - questions: [几点开门, 周末上班吗]
    answer: 每天8:30到18:00，周末照常。
