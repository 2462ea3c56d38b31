name: checkup
intents:
  book:
    label: 预约体检
    keywords: [体检, 检查身体]
    examples: [想给我爸妈约个体检]
    confirm: true
    slots:
      package:
        type: choice
        label: 套餐
        required: true
        values: {入职体检: [入职], 基础套餐: [基础, 普通], 女性套餐: [女士], 中老年套餐: [老人, 老年]}
      extras: {type: choice, label: 加项, many: true, values: {胸部CT: [CT], 胃肠镜: [胃镜, 肠镜], 幽门螺杆菌: [碳13]}}
      branch: {type: choice, label: 分院, required: true, values: [城东分院, 高新分院]}
      date: {type: date, label: 体检日期, required: true}
      people: {type: number, label: 人数, units: [人, 位], min: 1, max: 10}
      name: {type: text, label: 姓名, required: true}
      phone: {type: phone, label: 手机号, required: true}
  reschedule:
    label: 体检改期
    keywords: [改期, 改时间, 换一天]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      new_date: {type: date, label: 新日期, required: true}
  report:
    label: 查报告
    keywords: [报告, 结果]
    slots:
      exam_no: {type: pattern, label: 体检号, regex: 'TJ\d{6}', required: true, ask: 请提供导检单上TJ开头的体检号。}
      delivery: {type: choice, label: 领取方式, values: {电子版: [], 自取: [自己拿], 邮寄: [快递]}}
  cancel:
    label: 取消预约
    keywords: [取消预约, 退订]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      reason: {type: text, label: 原因}
faq:
  - questions: [体检要空腹吗, 早上能喝水吗]
    answer: 需要空腹，前一晚10点后请勿进食，当天可少量喝白水。
  - questions: [几点开门, 周末上班吗]
    answer: 周二至周日7:30到11:30，周一休息。
