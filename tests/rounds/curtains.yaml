name: curtains
intents:
  measure:
    label: 上门量尺
    keywords: [量尺, 测量, 量窗户]
    confirm: true
    slots:
      address: {type: text, label: 小区地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      rooms: {type: choice, label: 房间, many: true, values: [客厅, 主卧, 次卧, 书房, 阳台]}
      phone: {type: phone, label: 电话, required: true}
  order:
    label: 定做窗帘
    keywords: [定做, 定制, 做窗帘]
    repeat: true
    confirm: true
    slots:
      fabric: {type: choice, label: 面料, required: true, values: [雪尼尔, 棉麻, 绒布, 纱帘]}
      color: {type: choice, label: 颜色, values: [米白, 浅灰, 奶茶色, 墨绿]}
      width: {type: number, label: 宽度, units: [米], required: true}
      height: {type: number, label: 高度, units: [米], required: true}
      motor: {type: bool, label: 电动轨道}
  progress:
    label: 查订单进度
    keywords: [进度, 做好了吗]
    slots:
      order_no: {type: pattern, label: 订单号, regex: 'CL\d{6}', required: true}
faq:
  - questions: [多少钱一米]
    answer: 布帘每米68到198元，纱帘45元起，含加工费。
  - questions: [量尺收费吗, 包安装吗]
    answer: 市区免费量尺，免费安装。
  - questions: [多久能做好]
    answer: 下单后7到10天。
