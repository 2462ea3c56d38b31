name: uniforms
intents:
  order:
    label: 定做工服
    keywords: [定做, 定制, 工作服, 工服]
    repeat: true
    confirm: true
    slots:
      style: {type: choice, label: 款式, required: true, values: {T恤: [], POLO衫: [], 冲锋衣: [], 劳保服: [], 围裙: []}}
      color: {type: choice, label: 颜色, required: true, values: {藏青: [], 黑色: [], 白色: [], 红色: [], 灰色: []}}
      count: {type: number, label: 数量, units: [件, 套], required: true}
      logo: {type: choice, label: logo工艺, values: {刺绣: [], 印花: [], 不加: []}}
      due: {type: date, label: 交货日期}
      phone: {type: phone, label: 联系电话, required: true}
  sample:
    label: 寄样衣
    keywords: [样衣, 样品]
    slots:
      company: {type: text, label: 公司名称, required: true}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  progress:
    label: 查生产进度
    keywords: [进度, 做好了吗, 催单]
    slots:
      contract: {type: pattern, label: 合同号, regex: 'GF\d{6}', required: true}
faq:
  - questions: [多少件起订]
    answer: 20件起订，尺码可以混。
  - questions: [多久能做好]
    answer: 确认效果图后7到10天。
  - questions: [能开专票吗]
    answer: 可以开13%专票。
