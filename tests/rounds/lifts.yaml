name: lifts
intents:
  trapped:
    label: 困人救援
    keywords: [被困, 困人, 出不来]
    slots:
      address: {type: text, label: 小区和楼栋, required: true}
      injured: {type: bool, label: 有人受伤}
    reply: '已通知值班人员赶往{{ address }}。请勿扒门，如有人受伤请拨打120。'
  repair:
    label: 故障报修
    keywords: [报修, 故障, 坏了]
    confirm: true
    repeat: true
    slots:
      lift_no: {type: pattern, label: 电梯编号, regex: 'DT\d{5}', required: true}
      fault: {type: choice, label: 故障现象, many: true, required: true, values: {异响: [噪音], 门故障: [关不上门], 停运: [不动], 抖动: [], 按键失灵: []}}
      floor: {type: number, label: 楼层, units: [楼, 层]}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '电梯{{ lift_no }}的报修已受理，技师将在2小时内到场。'
  quote:
    label: 维保报价
    keywords: [报价, 维保合同]
    slots:
      city: {type: city, label: 所在城市, required: true}
      count: {type: number, label: 电梯台数, units: [台, 部], required: true}
      plan: {type: choice, label: 维保方式, values: {清包: [], 半包: [], 全包: [大包]}}
      budget: {type: money, label: 预算}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已记录，客户经理将在一个工作日内致电{{ phone }}。'
  progress:
    label: 工单查询
    keywords: [进度, 工单]
    slots:
      ticket: {type: pattern, label: 工单号, regex: 'WX\d{8}', required: true}
    reply: '工单{{ ticket }}的进度将以短信告知。'
faq:
  - {questions: [多久保养一次], answer: 每15天保养一次。}
  - {questions: [年检你们负责吗], answer: 签约客户由我司代办年检，检验费另计。}
  - {questions: [晚上有人值班吗], answer: 急修24小时值班。}
