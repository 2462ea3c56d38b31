name: takeaway
intents:
  hurry:
    label: 催单
    keywords: [催单, 还没到, 太慢]
    examples: [我的外卖怎么还不来]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{10}', required: true}
  refund:
    label: 申请退款
    keywords: [退款, 退钱]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{10}', required: true}
      reason: {type: choice, label: 退款原因, required: true, values: {漏送: [少送], 送错: [], 洒漏: [洒了], 有异物: [], 超时: []}}
      amount: {type: money, label: 退款金额}
  address:
    label: 修改地址
    keywords: [改地址, 地址填错]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{10}', required: true}
      address: {type: text, label: 新地址, required: true}
  complain:
    label: 投诉
    keywords: [投诉, 态度差]
    slots:
      target: {type: choice, label: 投诉对象, required: true, values: {骑手: [外卖员], 商家: []}}
      detail: {type: text, label: 具体情况, required: true}
faq:
  - questions: [退款多久到账]
    answer: 1到3个工作日原路退回。
  - questions: [红包为什么用不了]
    answer: 请看是否过期或未到满减门槛。
