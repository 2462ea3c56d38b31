name: loans
intents:
  apply:
    label: 申请借款
    keywords: [借款, 贷款, 借钱]
    confirm: true
    slots:
      amount: {type: money, label: 借款金额, required: true}
      term: {type: choice, label: 期数, required: true, values: {3期: [], 6期: [半年], 12期: [一年], 24期: []}}
      purpose: {type: choice, label: 用途, values: [装修, 旅游, 家电, 日常消费]}
      phone: {type: phone, label: 注册手机号, required: true}
  prepay:
    label: 提前还款
    keywords: [提前还, 结清]
    confirm: true
    slots:
      contract: {type: pattern, label: 合同号, regex: 'JK\d{8}', required: true}
      amount: {type: money, label: 还款金额, required: true}
  defer:
    label: 申请延期
    keywords: [延期, 还不上]
    examples: [这个月能不能晚几天还]
    slots:
      contract: {type: pattern, label: 合同号, regex: 'JK\d{8}', required: true}
      date: {type: date, label: 预计还款日, required: true}
      reason: {type: text, label: 延期原因}
faq:
  - questions: [利息多少, 利率是多少]
    answer: 年化利率7.2%至24%，以审批结果为准。
  - questions: [逾期上征信吗]
    answer: 逾期超过3天会报送征信。
  - questions: [多久到账]
    answer: 审批通过后一般2小时内到账。
  - questions: [提前还款有手续费吗]
    answer: 不收手续费，利息按实际天数算。
