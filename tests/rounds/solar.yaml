name: solar
intents:
  survey:
    label: 预约上门勘测
    keywords: [勘测, 装光伏, 安装光伏, 装太阳能, 看看屋顶]
    confirm: true
    slots:
      address: {type: text, label: 村镇地址, required: true}
      roof: {type: choice, label: 屋顶类型, required: true, values: {平顶: [平房, 水泥顶], 瓦房: [斜顶, 瓦顶], 彩钢瓦: [铁皮顶, 彩钢]}}
      area: {type: number, label: 屋顶面积, units: [平方米, 平米, 平方, 平]}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已登记，师傅{{ date }}上门勘测，去之前会给您打电话。'
  fault:
    label: 故障报修
    keywords: [报修, 故障, 坏了, 维修, 不发电]
    confirm: true
    slots:
      station: {type: pattern, label: 电站编号, regex: 'GF\d{6}', required: true}
      symptom: {type: choice, label: 故障现象, required: true, many: true, values: {不发电: [没电量], 逆变器报警: [亮红灯, 报错], 跳闸: [掉闸], 板子破损: [板子碎了, 板子裂了], 屋顶漏水: [漏雨]}}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '报修已登记，师傅24小时内联系您，请不要自己上房或触碰设备。'
  earnings:
    label: 查询发电收益
    keywords: [收益, 卖电的钱, 发电量, 到账]
    slots:
      station: {type: pattern, label: 电站编号, regex: 'GF\d{6}', required: true}
      period: {type: choice, label: 查询时段, required: true, values: {本月: [这个月], 上月: [上个月], 今年: [全年]}}
    reply: '电站{{ station }}{{ period }}的收益明细稍后短信发给您。'
  cleaning:
    label: 预约清洗
    keywords: [清洗, 洗板子, 擦板子, 除尘]
    confirm: true
    slots:
      panels: {type: number, label: 光伏板数量, units: [块, 片], required: true}
      date: {type: date, label: 清洗日期, required: true}
      time: {type: time, label: 上门时间}
      water: {type: bool, label: 能否提供水源}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '约好了，{{ date }}上门清洗。'
faq:
  - questions: [装一套多少钱, 安装费用是多少]
    answer: 每瓦约3元，一般农户3万到6万元，勘测免费。
  - questions: [质保几年, 保修多久]
    answer: 光伏板质保12年，逆变器和施工质保5年。
  - questions: [阴雨天能发电吗, 冬天发电吗]
    answer: 能发电，但比晴天少，积雪盖住时基本不发电。
  - questions: [清洗怎么收费, 多久洗一次]
    answer: 每块5元，建议半年洗一次。
