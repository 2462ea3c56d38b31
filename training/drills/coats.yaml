name: coats
label: 羽绒服店售后
intents:
  exchange:
    label: 换货
    keywords: [换货, 换码]
    examples: [我想换一件, 尺码不合适要换]
    confirm: true
    slots:
      size: {type: choice, label: 尺码, required: true, values: {S: [小号], M: [中号], L: [大号], XL: [加大], XXL: [2XL]}}
      color: {type: choice, label: 颜色, values: {黑色: [黑的], 米白: [白色, 白的], 藏青: [深蓝], 卡其: []}}
      tag_on: {type: bool, label: 吊牌完好, required: true, ask: 吊牌还在衣服上吗？}
  refund:
    label: 退货
    keywords: [退货, 退款]
    examples: [这件我想退了]
    confirm: true
    slots:
      reason: {type: choice, label: 退货原因, required: true, values: {尺码不合: [太大, 太小], 质量问题: [跑绒, 开线], 色差: [], 不喜欢: [不好看]}}
      pickup: {type: bool, label: 上门取件, required: true, ask: 需要快递上门取件吗？}
  change_address:
    label: 改地址
    keywords: [改地址, 收货地址]
    examples: [地址填错了]
    confirm: true
    slots:
      address: {type: text, label: 新地址, required: true, before: [寄到, 送到]}
      receiver: {type: text, label: 收件人, before: [收件人]}
      phone: {type: phone, label: 电话, required: true}
  reschedule:
    label: 改约送货
    keywords: [改约, 送货时间]
    examples: [换一天再送]
    confirm: true
    slots:
      date: {type: date, label: 送货日期, required: true}
      time: {type: time, label: 时间}
  repair:
    label: 修补
    keywords: [修补, 维修]
    examples: [衣服破了要修, 寄回去修一下]
    confirm: true
    slots:
      problem: {type: text, label: 问题描述, required: true, ask: 请描述一下衣服哪里有问题。}
      send_date: {type: date, label: 寄出日期, required: true, ask: 您打算哪天寄出？}
  resend:
    label: 补发配件
    keywords: [补发, 漏发]
    examples: [少了个配件]
    confirm: true
    slots:
      part: {type: choice, label: 配件, required: true, values: {毛领: [], 腰带: [系带], 纽扣: [扣子], 拉链头: [拉头], 收纳袋: [袋子]}}
      count: {type: number, label: 数量, required: true, units: [个, 条, 颗], min: 1, max: 10}
faq:
  - questions: [退换货运费谁出, 有运费险吗]
    answer: 质量问题运费由本店承担，其他情况由运费险赔付首重。
  - questions: [羽绒服怎么洗, 可以机洗吗]
    answer: 建议用中性洗涤剂温水手洗，不要干洗。
  - questions: [退款多久到账]
    answer: 仓库签收后三个工作日内原路退回。
