name: repair
label: 家电维修清洗客服

intents:
  repair:
    label: 报修
    keywords: [报修, 维修, 来修一下, 叫人修, 上门修理, 帮我修, 找人修, 修家电]
    examples: [我家空调坏了, 找个师傅来修一下, 家里电器出毛病了找人修, 麻烦安排上门修理, 机器罢工了帮我修修, 东西坏了叫人修一下, 屏幕黑了只有声音, 洗澡水一直烧不热, 衣服甩不干桶不转了, 机器老跳故障代码]
    confirm: true
    slots:
      appliance: {type: choice, label: 家电, aliases: [电器, 机器, 设备], values: {空调: [冷气机], 冰箱: [雪柜], 洗衣机: [滚筒机, 波轮机], 热水器: [], 电视: [彩电, 液晶电视]}, required: true}
      fault: {type: choice, label: 故障, aliases: [毛病, 症状, 故障现象], values: {不制冷: [不凉, 不出冷风, 冻不住, 没冷气, 制不了冷], 漏水: [滴水, 渗水, 淌水, 往外流水], 不通电: [开不了机, 通不上电, 不过电, 插电没反应, 不上电], 有异响: [异响, 噪音大, 嗡嗡响, 怪声, 咔咔响], 其他: [别的毛病, 其它故障]}, required: true}
      date: {type: date, label: 上门日期, aliases: [日子, 日期, 哪天], required: true}
      address: {type: text, label: 地址, aliases: [住址, 上门地点], required: true}
      phone: {type: phone, label: 联系电话, aliases: [手机号, 号码, 联系方式], required: true}
  clean:
    label: 预约清洗
    keywords: [清洗, 保养, 洗家电, 上门洗, 清洁一下, 除油污, 找人洗]
    examples: [想洗一下油烟机, 约个空调清洗, 找人洗一下家里的电器, 能上门洗家电吗, 机器想清洁一下, 安排个师傅来除油污, 出风一股霉味该洗了, 厨房那台全是油垢, 滤网积了好多灰想弄干净, 内筒太脏了想除菌消毒]
    confirm: true
    slots:
      appliance: {type: choice, label: 家电, aliases: [电器, 机器, 设备], values: {挂机空调: [挂机, 壁挂空调, 挂式空调, 壁挂式], 柜机空调: [柜机, 立式空调, 柜式空调, 落地空调, 立柜式], 油烟机: [烟机, 抽烟机, 吸油机], 洗衣机: [滚筒机, 波轮机]}, required: true}
      level: {type: choice, label: 清洗方式, aliases: [洗法, 清洗类型, 清洗套餐], values: {普通清洗: [普洗, 简单洗, 常规清洗, 免拆洗, 基础清洗], 深度拆洗: [深度清洗, 拆开洗, 拆机洗, 深度清洁, 全拆]}, required: true}
      count: {type: number, label: 台数, aliases: [数量, 几台], units: [台]}
      date: {type: date, label: 上门日期, aliases: [日子, 日期, 哪天], required: true}
      time: {type: time, label: 上门时间, aliases: [钟点, 几点, 时段], required: true}
  complain:
    label: 投诉
    keywords: [投诉, 不满意, 举报, 给差评, 讨个说法, 告你们, 维权]
    examples: [我要投诉师傅, 上次没修好, 我要举报你们的人, 这服务必须给差评, 这事我得讨个说法, 再不处理我就告你们, 你们派来的人太不像话了, 花了钱还惹一肚子气, 这活干得也太糊弄了, 被你们的师傅坑惨了]
    slots:
      reason: {type: choice, label: 投诉原因, aliases: [理由, 原因, 投诉事由], values: {师傅迟到: [迟到, 来晚了, 不准时, 没按时来, 不守时], 没修好: [白修了, 修完又坏, 没弄好, 修了还是坏, 没修利索], 乱收费: [多收钱, 乱要钱, 乱加价, 坐地起价, 多收费], 态度差: [态度不好, 态度恶劣, 没礼貌, 不耐烦, 骂人]}, required: true}
      wish: {type: choice, label: 处理方式, aliases: [解决办法, 处理方案, 解决方案], values: {返工: [重修, 重新修, 返修, 再修一次], 退款: [退钱, 退费, 把钱退, 钱还我], 换师傅: [换个师傅, 换人, 换个人, 另派师傅]}}
      phone: {type: phone, label: 联系电话, aliases: [手机号, 号码, 联系方式], required: true}

faq:
  - questions: [上门费多少, 怎么收费, 师傅跑一趟要多少钱, 光看不修要钱吗, 修了还收上门费吗, 零件要另外掏钱吗, 费用包含配件吗, 有没有跑腿费]
    answer: 上门费30元，维修的话免上门费，配件另算。
  - questions: [保修多久, 修完有质保吗, 质保期多少天, 修好后管多长时间, 同一个毛病再犯还保吗, 能保三个月吗, 维修后有保障吗]
    answer: 维修后同一故障保修90天。
  - questions: [周末上门吗, 几点下班, 星期天休息吗, 周六有人上班吗, 晚上最晚几点能来, 早上最早几点开工, 你们营业时间是啥, 只有双休日在家行吗]
    answer: 每天 8:00 到 20:00 都能上门，周末不休。
