name: bikes
intents:
  fault:
    label: 车辆报修
    keywords: [车坏了, 报修, 故障]
    slots:
      bike: {type: pattern, label: 车辆编号, regex: '\d{7}', required: true}
      parts: {type: choice, label: 故障部位, many: true, required: true, values: [刹车, 链条, 轮胎, 车座, 车锁, 二维码]}
  appeal:
    label: 费用申诉
    keywords: [多扣, 乱扣费, 申诉]
    examples: [我锁车了怎么还在计费, 骑了十分钟扣了我二十块]
    slots:
      phone: {type: phone, label: 注册手机号, required: true}
      date: {type: date, label: 骑行日期, required: true}
      amount: {type: money, label: 扣费金额}
  pass:
    label: 买骑行卡
    keywords: [骑行卡, 月卡, 办卡]
    confirm: true
    slots:
      kind: {type: choice, label: 卡种, required: true, values: [周卡, 月卡, 季卡]}
      auto_renew: {type: bool, label: 自动续费}
faq:
  - questions: [怎么收费]
    answer: 每30分钟1.5元。
  - questions: [要押金吗]
    answer: 不要押金。
  - questions: [调度费是什么]
    answer: 停在还车点以外收5元调度费。
