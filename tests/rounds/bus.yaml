name: bus
intents:
  topup:
    label: 公交卡充值
    keywords: [充值, 充钱]
    confirm: true
    repeat: true
    slots:
      card: {type: pattern, regex: '\d{10}', label: 卡号, required: true}
      amount: {type: money, label: 充值金额, required: true}
    reply: '卡号{{ card }}的充值订单已生成，请在App内支付。'
  lost:
    label: 失物登记
    keywords: [丢了, 落在, 失物]
    examples: [东西忘在公交车上了]
    slots:
      item: {type: text, label: 遗失物品, required: true}
      line: {type: pattern, regex: '[Kk]?\d{1,3}路', label: 线路, required: true}
      date: {type: date, label: 乘车日期, required: true}
      time: {type: time, label: 乘车时间}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 您的失物信息已登记，找到后我们将电话通知您。
  complain:
    label: 投诉
    keywords: [投诉, 举报]
    confirm: true
    slots:
      line: {type: pattern, regex: '[Kk]?\d{1,3}路', label: 线路, required: true}
      kind: {type: choice, label: 投诉类型, required: true, values: {服务态度: [态度差], 到站不停: [甩站], 危险驾驶: [急刹车], 候车过久: []}}
      detail: {type: text, label: 事情经过}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 您的投诉已受理，我们将在3个工作日内答复。
faq:
  - {questions: [老年卡怎么办理], answer: 年满65周岁，持身份证到客服中心免费办理。}
  - {questions: [公交卡丢了怎么补办], answer: 实名卡可持身份证到客服中心挂失补办，工本费15元。}
  - {questions: [票价多少], answer: 投币2元，刷卡八折。}
  - {questions: [客服中心在哪里], answer: 人民路88号，8:30至17:00办公。}
