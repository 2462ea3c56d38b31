name: charging
intents:
  fault:
    label: 故障报修
    keywords: [报修, 故障, 充不了]
    examples: [枪拔不下来了, 扫码没反应]
    slots:
      pile: {type: pattern, label: 桩编号, regex: '\d{8}', required: true}
      problem: {type: choice, label: 故障类型, required: true, values: [无法启动, 中途跳枪, 拔不出枪, 屏幕黑屏, 充电慢]}
  refund:
    label: 申请退款
    keywords: [退款, 多扣, 退余额]
    confirm: true
    slots:
      phone: {type: phone, label: 注册手机号, required: true}
      amount: {type: money, label: 退款金额, required: true}
      reason: {type: text, label: 退款原因}
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    slots:
      title: {type: text, label: 发票抬头, required: true}
      tax_id: {type: pattern, label: 税号, regex: '[0-9A-Z]{18}'}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+', required: true}
  blocked:
    label: 举报占位
    keywords: [占位, 油车, 车位被占]
    slots:
      station: {type: choice, label: 充电站, required: true, values: [万达广场站, 高铁南站, 科技园站]}
faq:
  - questions: [一度电多少钱]
    answer: 白天每度1.4元，23点到次日7点0.8元，含服务费。
  - questions: [充电收停车费吗]
    answer: 充电车辆免费停2小时。
