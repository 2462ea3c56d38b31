name: power
intents:
  outage:
    label: 停电报修
    keywords: [停电, 没电, 跳闸]
    slots:
      address: {type: text, label: 用电地址, required: true}
      scope: {type: choice, label: 停电范围, required: true, values: {一户: [就我家], 整栋楼: [], 整个小区: []}}
      phone: {type: phone, label: 联系电话, required: true}
  bill:
    label: 查电费
    keywords: [电费, 余额, 欠费]
    slots:
      account: {type: pattern, label: 户号, regex: '\d{10}', required: true}
  meter:
    label: 申请装表
    keywords: [装电表, 报装, 新装]
    confirm: true
    slots:
      use: {type: choice, label: 用电类别, required: true, values: [居民, 商铺, 充电桩]}
      capacity: {type: number, label: 容量, units: [千瓦]}
      address: {type: text, label: 用电地址, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  transfer:
    label: 过户
    keywords: [过户, 更名]
    confirm: true
    slots:
      account: {type: pattern, label: 户号, regex: '\d{10}', required: true}
      owner: {type: text, label: 新户主姓名, required: true}
faq:
  - questions: [一度电多少钱]
    answer: 居民第一档0.52元，第二档0.57元，第三档0.82元。
  - questions: [户号在哪里看]
    answer: 电费短信和缴费单上都有，共10位数字。
  - questions: [交了费多久来电]
    answer: 一般30分钟内自动复电。
