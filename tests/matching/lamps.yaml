# A small shop, as a new user would write it.
name: lamps
documents: [lamps.md]
handoff: {after_misses: 3}
intents:
  track:
    label: 查物流
    keywords: [物流]
    examples: [我的快递到哪了, 东西怎么还没到]
    slots:
      order: &order {type: pattern, label: 订单号, regex: 'D\d{6}', required: true}
    reply: 已到本市。
  refund:
    label: 退货
    keywords: [退款]
    examples: [这个我不想要了, 算了不要了]
    confirm: true
    slots:
      order: *order
  install:
    label: 预约安装
    examples: [找个师傅来装灯, 帮我约上门安装]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
  points:
    label: 查积分
    keywords: [积分]
    examples: [我有多少积分]
    reply: 您有80积分。
  orders:
    label: 历史记录
    examples: [我的订单, 买过什么]
    reply: 共两单。
faq:
  - {id: F1, questions: [包邮吗, 运费多少钱], answer: 满99元包邮。}
  - {questions: [退货运费谁承担, 退货要运费吗], answer: 质量问题由我们承担。}
  - {questions: [有运费险吗], answer: 全店赠送运费险。}
  - {questions: [发什么快递], answer: 默认发中通。}
  - {questions: [几天能到, 多久能收到货], answer: 一般三天送达。}
  - {questions: [退款多久到账], answer: 三个工作日内原路退回。}
  - {questions: [积分会过期吗, 积分有效期], answer: 一年内有效。}
  - {questions: [优惠券会过期吗], answer: 领取后七天内可用。}
  - {questions: [LM310的灯管多久换一次], answer: 两年一换。}
  - {questions: [LM520的灯管多久换一次], answer: 五年一换。}
  - {questions: [LM310多少钱], answer: 售价129元。}
  - {questions: [LM520多少钱], answer: 售价269元。}
  - {questions: [满300元有赠品吗], answer: 送一个小夜灯。}
  - {questions: [拆封了能退吗], answer: 配件齐全即可。}
  - {questions: [你能做什么, 怎么转人工], answer: '请看 https://example.com/help'}
