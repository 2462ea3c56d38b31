# For the tests of stores and of the server.
name: tables
label: 餐厅
intents:
  book:
    label: 订座
    examples: [我要订座]
    confirm: true
    action: book
    handles: [amend, cancel]
    reply: '订好了{{ code }}。'
    slots:
      date: {type: date, label: 日期}
      guests: {type: number, label: 人数, units: [人, 位], required: true, check: seats}
      area: {type: choice, label: 区域, values: [靠窗, 露台, 包间]}
      photo: {type: attachment, label: 照片}
  complain:
    label: 投诉
    action: complain
    reply: "已记录。\n\n我们会尽快联系您。"
    slots:
      topic: {type: choice, label: 问题, values: [上菜慢, 太吵], required: true}
handoff: {resume_after: 30}
