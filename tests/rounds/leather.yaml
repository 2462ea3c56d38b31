name: goldshop
intents:
  repair:
    label: 预约维修
    keywords: [修鞋, 修包, 维修, 修理, 修一下]
    confirm: true
    slots:
      item: {type: choice, label: 物品, required: true, values: {皮鞋: [], 高跟鞋: [], 运动鞋: [球鞋], 靴子: [皮靴], 皮包: [包包, 手提包]}}
      jobs: {type: choice, label: 维修项目, required: true, many: true, values: {换底: [鞋底磨破], 换跟: [鞋跟断了], 粘胶: [开胶, 脱胶], 缝线: [开线], 换拉链: [拉链坏了]}}
      date: {type: date, label: 到店日期, required: true}
      time: {type: time, label: 到店时间}
      phone: {type: phone, label: 手机号, required: true}
    reply: '约好了，请{{ date }}带{{ item }}到店，师傅看过后报价。'
  care:
    label: 清洗保养
    keywords: [洗鞋, 洗包, 清洗, 保养, 护理]
    confirm: true
    slots:
      material: {type: choice, label: 材质, required: true, values: {光面皮: [牛皮, 羊皮], 翻毛皮: [麂皮, 磨砂皮], 布面: [帆布, 网面]}}
      count: {type: number, label: 数量, required: true, units: [双, 个, 件]}
      date: {type: date, label: 送洗日期, required: true}
      urgent: {type: bool, label: 加急}
    reply: '已登记，请{{ date }}送到店里。'
  pickup:
    label: 上门取件
    keywords: [上门取, 上门收, 来家里取]
    confirm: true
    slots:
      address: {type: text, label: 取件地址, required: true}
      date: {type: date, label: 取件日期, required: true}
      time: {type: time, label: 取件时间, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: '好的，师傅{{ date }}{{ time }}上门，出发前会给您打电话。'
  progress:
    label: 查询进度
    keywords: [进度, 修好了吗, 洗好了吗, 什么时候能取]
    slots:
      ticket: {type: pattern, label: 取货单号, required: true, regex: 'X\d{6}'}
    reply: '收到，店员核实{{ ticket }}的进度后会短信通知您。'
faq:
  - questions: [几点开门, 营业时间]
    answer: 每天9:30到20:30营业。
  - questions: [店在哪里, 地址是什么]
    answer: 在中山路128号一楼，地铁2号口旁边。
  - questions: [怎么收费, 换鞋跟多少钱, 洗包多少钱]
    answer: 换跟30元起，换底120元起，洗鞋39元起，皮包保养150元起。
  - questions: [有保修吗, 修完又坏了怎么办]
    answer: 维修部位保修90天，凭取货单免费返修。
