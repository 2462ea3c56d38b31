name: parking
intents:
  monthly_pass:
    label: 月卡办理续费
    keywords: [月卡, 包月, 月租, 续费]
    confirm: true
    slots:
      plate: {type: pattern, label: 车牌号, required: true, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}', aliases: [车牌]}
      lot: {type: choice, label: 停车场, required: true, values: {中心广场: [广场], 科技园: [园区], 火车东站: [东站]}}
      months: {type: number, label: 月数, required: true, units: [个月], min: 1, max: 12}
      start: {type: date, label: 生效日期}
  change_plate:
    label: 变更车牌
    keywords: [换车牌, 改车牌, 换车]
    confirm: true
    slots:
      old_plate: {type: pattern, label: 原车牌, required: true, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}'}
      new_plate: {type: pattern, label: 新车牌, required: true, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}'}
  stop_pass:
    label: 停办月卡
    keywords: [退月卡, 停卡, 不续了]
    confirm: true
    slots:
      plate: {type: pattern, label: 车牌号, required: true, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}'}
      end: {type: date, label: 停用日期, required: true}
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    confirm: true
    slots:
      title: {type: text, label: 发票抬头, required: true, aliases: [抬头]}
      tax_id: {type: pattern, label: 税号, regex: '[0-9A-Z]{18}'}
      amount: {type: money, label: 金额, required: true}
      kind: {type: choice, label: 发票类型, values: {普通发票: [普票], 专用发票: [专票]}}
      email: {type: pattern, label: 邮箱, required: true, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+'}
faq:
  - questions: [月卡多少钱]
    answer: 月卡每月350元，不固定车位。
  - questions: [发票多久能收到]
    answer: 电子发票三个工作日内发至邮箱。
