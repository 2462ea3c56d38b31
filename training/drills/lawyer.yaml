name: lawyer
intents:
  consult:
    label: 预约律师咨询
    keywords: [咨询, 找律师, 打官司, 起诉]
    examples: [公司拖欠工资怎么办, 我想离婚, 朋友借钱不还]
    confirm: true
    slots:
      area: {type: choice, label: 案件类型, required: true, values: {婚姻家事: [离婚], 劳动纠纷: [], 债务纠纷: [欠钱], 交通事故: [], 刑事: []}}
      story: {type: text, label: 大致情况, required: true}
      amount: {type: money, label: 涉案金额}
      way: {type: choice, label: 咨询方式, required: true, values: {到所面谈: [], 电话咨询: []}}
      date: {type: date, label: 日期, required: true}
      phone: {type: phone, label: 手机, required: true}
  draft:
    label: 代写文书
    keywords: [代写, 律师函, 起诉状]
    slots:
      kind: {type: choice, label: 文书, required: true, values: {起诉状: [], 律师函: [], 离婚协议: [], 遗嘱: []}}
      urgent: {type: bool, label: 加急}
      phone: {type: phone, label: 手机, required: true}
faq:
  - questions: [咨询收费吗]
    answer: 首次20分钟免费，之后每小时300元。
  - questions: [能保证打赢吗]
    answer: 律师不能承诺结果，看过证据后会给您分析。
