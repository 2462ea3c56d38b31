name: carmaker
intents:
  book_maintenance:
    label: 预约保养
    keywords: [预约保养, 约保养, 做保养, 首保]
    examples: [我想约个保养, 周六上午能去做保养吗, 车该保养了帮我安排一下]
    confirm: true
    slots:
      city: {type: city, label: 城市, required: true}
      date: {type: date, label: 到店日期, required: true}
      time: {type: time, label: 到店时间, required: true}
    reply: '已为您预约{{ date }}{{ time }}的保养，门店地址稍后短信发给您。'
  book_repair:
    label: 预约维修
    keywords: [维修, 修车, 报修, 检修]
    examples: [空调不制冷了想去修一下, 底盘有异响帮我约个检查, 车门刮了要补漆]
    confirm: true
    slots:
      part: {type: choice, label: 故障部位, required: true, values: {空调: [冷气, 暖风], 底盘: [悬挂, 减震], 刹车: [制动], 车机: [中控屏, 屏幕], 车身: [车门, 保险杠, 补漆], 电池: [电池包], 其他: []}}
      date: {type: date, label: 到店日期, required: true}
      loaner: {type: bool, label: 是否需要代步车}
    reply: '已登记{{ date }}的维修预约，服务顾问会提前联系您。'
  roadside:
    label: 道路救援
    keywords: [救援, 拖车, 抛锚, 趴窝]
    examples: [车坏在路上了, 爆胎了快派人来, 没电了停在路边动不了]
    slots:
      problem: {type: choice, label: 车辆情况, required: true, values: {电量耗尽: [没电], 轮胎故障: [爆胎, 扎钉], 无法启动: [启动不了, 抛锚, 趴窝], 事故: [撞了, 追尾]}}
      location: {type: text, label: 所在位置, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 救援已受理，师傅5分钟内联系您。请打开双闪，在安全地带等候。
  repair_status:
    label: 查询维修进度
    keywords: [维修进度, 修好了吗, 工单进度]
    examples: [我的车修得怎么样了, 查下工单WX20260301, 送修的车什么时候能取]
    slots:
      ticket: {type: pattern, label: 工单号, required: true, regex: 'WX\d{8}'}
    reply: '工单{{ ticket }}的最新进度已推送到您的App。'
  delivery_status:
    label: 查询交付进度
    keywords: [交付进度, 订单状态, 排产, 催交付]
    examples: [我订的车到哪了, 我什么时候能提车, 下定一个月了还没消息]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'DD\d{10}'}
    reply: '订单{{ order }}的生产和运输进度已短信发给您。'
  install_charger:
    label: 申请安装家充桩
    keywords: [装桩, 安装充电桩, 装充电桩, 上门勘测]
    examples: [我要在车位上装个充电桩, 帮我约师傅来勘测, 家充桩到了找人来装]
    confirm: true
    slots:
      city: {type: city, label: 城市, required: true}
      address: {type: text, label: 安装地址, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 安装申请已提交，服务商2个工作日内联系您上门勘测。
  charger_fault:
    label: 充电桩报障
    keywords: [充电桩坏了, 桩故障, 充电桩报修]
    examples: [家里的桩亮红灯用不了, 超充站有个桩坏了, 充电桩屏幕不亮了]
    slots:
      kind: {type: choice, label: 充电桩类型, required: true, values: {家充桩: [家里的桩, 家充], 超充桩: [超充, 快充桩]}}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 故障已上报，工程师24小时内联系您，请先暂停使用该桩。
  charging_refund:
    label: 充电费用申诉
    keywords: [多扣, 重复扣费, 退充电费, 扣错]
    examples: [昨天充电扣了我两次钱, 没充上电还扣了35块, 这笔占位费我要申诉]
    confirm: true
    slots:
      date: {type: date, label: 充电日期, required: true}
      amount: {type: money, label: 争议金额, required: true}
    reply: 申诉已提交，核实后3个工作日内原路退回。
  invoice:
    label: 开发票
    keywords: [开发票, 开票, 补发票]
    examples: [帮我开上个月的充电发票, 保养费开个公司抬头的票, 我要发票报销]
    slots:
      item: {type: choice, label: 开票项目, required: true, values: {充电: [充电费], 维保: [保养, 维修], 商城: [配件, 精品]}}
      title: {type: text, label: 发票抬头, required: true}
    reply: 开票申请已提交，电子发票24小时内发到您的邮箱。
  warranty_lookup:
    label: 查询质保期限
    keywords: [查质保, 在保, 过保, 质保到期]
    examples: [我的车还在保修期吗, 帮我查下质保哪天到期, 看看我这车过保没有]
    slots:
      vin: {type: pattern, label: 车架号, required: true, regex: '[A-HJ-NPR-Z0-9]{17}'}
    reply: 这辆车的质保明细已推送到App消息中心。
  points_lookup:
    label: 查询积分
    keywords: [查积分, 积分余额, 积分明细]
    examples: [我还有多少积分, 看看我的积分到账没有]
    reply: 积分余额和近三个月明细已推送到您的App。
  replace_key:
    label: 补配钥匙
    keywords: [配钥匙, 钥匙丢了, 补钥匙]
    examples: [卡片钥匙找不到了, 我想再配两把遥控钥匙]
    confirm: true
    slots:
      key_type: {type: choice, label: 钥匙类型, required: true, values: {卡片钥匙: [NFC卡, 钥匙卡], 遥控钥匙: [实体钥匙]}}
      count: {type: number, label: 数量}
    reply: 已登记，到货后请带身份证和行驶证开车到店匹配。
  pickup:
    label: 预约上门取车
    keywords: [上门取车, 取送车, 来取车]
    examples: [我没空去店里你们来把车开走吧, 明早九点来公司取车]
    confirm: true
    slots:
      date: {type: date, label: 取车日期, required: true}
      time: {type: time, label: 取车时间, required: true, exact: true}
      address: {type: text, label: 取车地址, required: true}
    reply: '约好了，专员{{ date }}{{ time }}上门取车。'
  renew_insurance:
    label: 续保报价
    keywords: [续保, 保险到期, 车险报价]
    examples: [保险快到期了帮我报个价, 我想续今年的车险]
    slots:
      city: {type: city, label: 上牌城市, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 保险专员会在1个工作日内给您报价。
  complaint:
    label: 投诉
    keywords: [投诉, 态度差, 要个说法]
    examples: [我要投诉你们门店, 修了三次都没修好太过分了]
    slots:
      detail: {type: text, label: 投诉内容, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 很抱歉给您添麻烦了，客户关怀专员会在24小时内回电。
faq:
  - {questions: [多久保养一次, 保养周期是多少], answer: 每1年或2万公里保养一次，以先到者为准。}
  - {questions: [保养多少钱, 做一次保养贵不贵], answer: 常规保养399元，含制动液更换的大保养899元，以门店报价单为准。}
  - {questions: [首保免费吗, 首保什么时候做], answer: 提车后6个月或5000公里内首保免费，逾期视为放弃。}
  - {questions: [保养都做哪些项目, 电车要保养什么], answer: 包括三电系统检测、底盘与制动检查、油液检查和更换空调滤芯。}
  - {questions: [保养要多长时间], answer: 常规保养约1小时，大保养约2.5小时，您可以在休息区等候。}
  - {questions: [在外面保养影响质保吗, 必须在你们店保养吗], answer: 不影响，请保留保养凭证。因非授权维修造成的损坏不在质保范围内。}
  - {questions: [服务中心几点开门, 营业时间, 周末上班吗], answer: 服务中心每天8:30至18:00营业，周末照常，春节安排见App公告。}
  - {questions: [服务中心在哪, 怎么找附近的门店], answer: 打开App的“服务-附近门店”，可查看地址、电话并一键导航。}
  - {questions: [修车期间有代步车吗, 代步车怎么收费], answer: 质保维修超过48小时可免费使用代步车，无车可派时每天补贴100元。}
  - {questions: [取送车收费吗, 上门取车范围多大], answer: 门店30公里内每年免费2次，之后单程80元。}
  - {questions: [整车质保几年, 保修期多长], answer: 整车质保5年或12万公里，从交付之日算起。}
  - {questions: [电池质保多久, 三电是终身质保吗], answer: 三电质保8年或16万公里。首任非营运车主年行驶不超过3万公里的，享终身质保。}
  - {questions: [电池衰减多少可以换, 电池衰减保修吗], answer: 质保期内经门店检测电池健康度低于70%，可免费维修或更换。}
  - {questions: [自费换电池多少钱, 电池包什么价格], answer: 标准续航电池包约6.8万元，长续航约8.9万元，需检测后正式报价。}
  - {questions: [过户后还有质保吗, 二手车主有哪些权益], answer: 基础质保随车转移，终身质保等首任车主权益在过户后失效。}
  - {questions: [改装影响质保吗, 贴膜改色会脱保吗], answer: 贴膜、改色不影响质保。改动线路或悬架引起的故障不予保修。}
  - {questions: [雨刮片保修吗, 易损件保多久], answer: 雨刮片、刹车片、滤芯等易损件保修6个月或5000公里。}
  - {questions: [可以买延保吗, 延保多少钱], answer: 整车质保到期前可在App商城购买，1年2499元，2年4299元。}
  - {questions: [跑网约车还保修吗, 营运车质保政策], answer: 营运车辆整车质保1年或10万公里，不享受终身质保。}
  - {questions: [快充要多久, 多长时间能充满], answer: 超充从10%到80%约25分钟，7千瓦家充桩充满约11小时。}
  - {questions: [平时充到多少合适, 每次都要充满吗], answer: 三元锂电池日常建议充到90%，磷酸铁锂电池建议每周充满一次。}
  - {questions: [经常快充伤电池吗], answer: 车辆会自动控制电流和温度，正常快充影响很小，有条件时建议快慢充交替。}
  - {questions: [下雨天能充电吗, 充电口淋雨有事吗], answer: 普通雨天可以充，插枪前确认接口没有积水。雷暴天气请勿露天充电。}
  - {questions: [充电枪拔不出来, 充电枪锁住了怎么办], answer: 先结束充电并解锁车辆，仍拔不出时，拉一下后备箱左侧的应急解锁拉环。}
  - {questions: [超充多少钱一度, 充电怎么收费], answer: 按分时电费加服务费计价，一般每度1.1至1.8元，以App站点页面为准。}
  - {questions: [占位费怎么算, 充满不挪车收费吗], answer: 充电结束15分钟后开始收占位费，每分钟1元，单次200元封顶。}
  - {questions: [能用别家的充电桩吗, 国家电网的桩能充吗], answer: 符合国标的公共充电桩都能用，合作品牌还可以直接用我们的App扫码。}
  - {questions: [怎么设置定时充电, 怎么用谷电充电], answer: 在中控屏“能量-定时充电”设好时段，插枪后到点自动开始。}
  - {questions: [充电速度为什么变慢, 充电功率上不去], answer: 电量超过80%、电池温度低或多车分流时功率会下降，导航去超充站可提前预热电池。}
  - {questions: [装家充桩需要什么条件, 装桩要哪些材料], answer: 需要车位产权或一年以上租赁证明、物业同意书、身份证和购车凭证。}
  - {questions: [家充桩多少钱, 充电桩安装费怎么算], answer: 7千瓦家充桩3999元，含30米内基础安装，超出部分每米55元。}
  - {questions: [物业不让装桩怎么办], answer: 我们可以提供产品检测报告和施工方案，并由服务商协助您与物业沟通。}
  - {questions: [搬家了充电桩能移吗, 移桩怎么收费], answer: 可以移机，拆桩费300元，新址安装按勘测结果另计。}
  - {questions: [冬天续航为什么下降, 天冷掉电快], answer: 低温和暖风会使续航减少两到四成，建议出发前插着枪预热，多用座椅加热。}
  - {questions: [实际续航和标的不一样, 续航虚标吗], answer: 标称续航按CLTC工况测得，实际受车速、气温和载重影响，可在设置里切换为动态续航显示。}
  - {questions: [停一晚上掉电正常吗, 停着不开也掉电], answer: 每天掉电1%以内属正常，开启哨兵模式或频繁用App唤醒会增加耗电。}
  - {questions: [长期不开车怎么存放, 出差一个月车要注意什么], answer: 保持50%至70%的电量停放，关闭哨兵模式，每月查看一次电量。}
  - {questions: [小电瓶亏电怎么办, 12V蓄电池没电了], answer: 用机械钥匙开门后按用户手册搭电，不便操作时可以呼叫道路救援。}
  - {questions: [车机怎么升级, OTA怎么更新], answer: 收到推送后挂P挡，电量高于20%时点击升级，约需40分钟，其间不能用车。}
  - {questions: [升级失败怎么办, OTA卡住了], answer: 请换到网络良好的位置重试。超过2小时没有进展时不要断电，请联系人工客服。}
  - {questions: [中控黑屏怎么办, 车机怎么重启], answer: 安全停车后挂P挡，同时长按方向盘两侧滚轮10秒即可重启。}
  - {questions: [车机流量免费吗, 流量用完了怎么买], answer: 基础流量终身免费，娱乐流量前3年每月送10GB，用完可在App购买加油包。}
  - {questions: [支持CarPlay吗, 手机能投屏吗], answer: 目前支持HiCar和Carlink手机互联，暂不支持CarPlay。}
  - {questions: [手机钥匙怎么开通, 蓝牙钥匙怎么设置], answer: 带卡片钥匙坐进车内，在App“爱车-数字钥匙”按提示配对即可。}
  - {questions: [怎么授权家人用车, 钥匙能分享吗], answer: 在App“爱车-车辆授权”填写对方手机号，最多可授权5人。}
  - {questions: [配一把钥匙多少钱], answer: 卡片钥匙每张150元，遥控钥匙每把680元，均含匹配工时。}
  - {questions: [App连不上车, 远程控制没反应], answer: 多是车辆所在位置信号弱，请移到开阔处，并更新App后重新登录。}
  - {questions: [怎么换绑手机号, 账号手机号不用了], answer: 在App“我的-账号与安全”更换，原号码停用的需要做人脸验证。}
  - {questions: [卖车后怎么解绑, 二手车怎么认证车主], answer: 新车主在App上传行驶证和过户凭证，审核通过后原账号自动解绑。}
  - {questions: [行车记录仪视频怎么导出], answer: 把U盘插入扶手箱的USB口，在车机“记录仪”里选中视频后点导出。}
  - {questions: [哨兵模式怎么开, 哨兵模式费电吗], answer: 在中控屏“安全”里开启，每小时约耗电0.2度，电量低于20%自动关闭。}
  - {questions: [辅助驾驶可以松手吗, 这车能自动驾驶吗], answer: 不可以。辅助驾驶不是自动驾驶，您必须手握方向盘、观察路况并随时接管。}
  - {questions: [胎压多少合适, 轮胎打多少气], answer: 冷胎建议2.7bar，满载2.9bar，具体见驾驶侧门框标签。}
  - {questions: [车上有备胎吗, 补胎工具在哪], answer: 车辆不配备胎，补胎液和充气泵放在后备箱盖板下。}
  - {questions: [能过多深的水, 电车能涉水吗], answer: 请尽量绕行，水深超过30厘米不要通过。车辆泡水后不要启动或充电。}
  - {questions: [能进自动洗车机吗, 洗车要注意什么], answer: 可以，请先打开洗车模式，避免用高压水枪直冲充电口。}
  - {questions: [道路救援收费吗, 拖车免费多少公里], answer: 质保期内因质量问题救援免费，其他原因每年免费拖车2次，每次限100公里。}
  - {questions: [出了事故怎么理赔, 出险流程是什么], answer: 先确保人员安全，有人受伤请拨120和122，再拍照向保险公司报案，门店可协助定损。}
  - {questions: [电车需要年检吗, 新车几年年检], answer: 非营运小客车第2、4、8年申领检验标志，第6、10年上线检验，10年后每年一检。}
  - {questions: [积分有什么用, 积分会过期吗], answer: 10积分抵1元，可用于充电、保养和商城购物，获得后次年年底到期。}
