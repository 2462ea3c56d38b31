name: mattress
# 网店售后
intents:
  return_goods:
    label: 退货
    keywords: [退货, 退款, 不想要]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      reason: {type: choice, label: 退货原因, required: true, values: {太硬: [], 太软: [], 有异味: [味道大], 尺寸不对: []}}
      opened: {type: bool, label: 已拆封, required: true}
      pickup: {type: date, label: 取件日期, required: true}
    reply: '亲，退货已登记，{{ pickup }}师傅上门取件。'
  exchange:
    label: 换尺寸
    keywords: [换货, 换尺寸]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      size: {type: choice, label: 新尺寸, required: true, values: {1.2米: [一米二], 1.5米: [一米五], 1.8米: [一米八]}}
    reply: '亲，给您换成{{ size }}的，差价多退少补。'
  warranty:
    label: 质保报修
    keywords: [报修, 坏了, 塌陷]
    examples: [床垫中间凹下去了, 一翻身就响]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      problem: {type: text, label: 问题描述, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: 收到亲，售后24小时内给您回电。
  shipping:
    label: 查物流
    keywords: [物流, 发货, 到哪了]
    slots:
      order: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: 亲，物流信息稍后短信发您。
faq:
  - {questions: [试睡期多久], answer: 签收起100晚试睡哦。}
  - {questions: [退货运费谁出], answer: 质量问题我们出，其他原因收150元运费。}
  - {questions: [保修几年], answer: 弹簧保10年，面料保1年。}
  - {questions: [卷包床垫多久能睡], answer: 拆开放24小时就可以睡啦。}
