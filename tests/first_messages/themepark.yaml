name: themepark
intents:
  buy_ticket:
    label: 购买门票
    keywords: [买票, 订票, 购票]
    examples: [订两张周六的成人票, 我想买明天的门票]
    confirm: true
    slots:
      date: {type: date, label: 游玩日期, required: true}
      kind: {type: choice, label: 票种, values: {成人票: [大人, 标准票], 儿童票: [小孩], 老人票: [长者票], 学生票: [], 夜场票: [夜场]}, required: true}
      count: {type: number, label: 张数, required: true}
    reply: 门票订单已生成，请在15分钟内支付。
  refund:
    label: 申请退票
    keywords: [退票, 退款]
    examples: [去不了了帮我把票退了, 我要退票]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: 'T\d{8}', required: true}
    reply: '订单{{ order }}的退票申请已提交。'
  reschedule:
    label: 门票改期
    keywords: [改期, 改签]
    examples: [我的票想改到下周日, 明天有事能帮我换一天吗]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: 'T\d{8}', required: true}
      date: {type: date, label: 新的游玩日期, required: true}
    reply: '门票已改至{{ date }}。'
  order_status:
    label: 查询订单
    keywords: [查订单, 我的订单]
    examples: [看下我的票买成功没有, 付了钱没收到短信]
    slots:
      phone: {type: phone, label: 下单手机号, required: true}
    reply: '订单详情已发送至{{ phone }}。'
  annual_pass:
    label: 办理年卡
    keywords: [办年卡, 买年卡]
    examples: [我想办张年卡, 给我来一张平日卡]
    confirm: true
    slots:
      kind: {type: choice, label: 年卡类型, values: {平日卡: [工作日卡], 畅玩卡: [全年卡], 家庭卡: [亲子卡]}, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: 年卡办理链接已发送，请完成实名登记和支付。
  pass_reservation:
    label: 年卡预约入园
    keywords: [预约入园, 年卡预约]
    examples: [我有年卡想约周六去, 帮我用年卡约明天入园]
    slots:
      date: {type: date, label: 入园日期, required: true}
      phone: {type: phone, label: 年卡绑定手机号, required: true}
    reply: '已为您预约{{ date }}入园。'
  fast_pass:
    label: 购买快速通行证
    keywords: [快速通行证, 速通, 快速票]
    examples: [买两张明天的速通, 不想排队给我加个快速票]
    confirm: true
    slots:
      date: {type: date, label: 使用日期, required: true}
      count: {type: number, label: 份数, required: true}
    reply: 快速通行证订单已生成，请尽快支付。
  wait_time:
    label: 查询排队时间
    keywords: [排队时间, 排多久]
    examples: [过山车现在要排多久, 漂流那边人多吗]
    slots:
      ride: {type: choice, label: 项目, values: {飞龙过山车: [过山车], 峡谷漂流: [漂流], 摩天轮: [], 旋转木马: [木马], 跳楼机: []}, required: true}
    reply: '{{ ride }}的实时等候时间已推送至小程序。'
  hotel:
    label: 预订酒店
    keywords: [订酒店, 订房]
    examples: [订一间周五的亲子房, 想在你们酒店住两晚]
    confirm: true
    slots:
      date: {type: date, label: 入住日期, required: true}
      room: {type: choice, label: 房型, values: {大床房: [大床], 双床房: [标间], 亲子房: [家庭房]}, required: true}
      nights: {type: number, label: 入住晚数, required: true}
    reply: 房间已为您保留，请在30分钟内支付。
  restaurant:
    label: 预订餐厅
    keywords: [订餐厅, 订位, 订座]
    examples: [明天中午十二点订个四人位, 想约城堡餐厅吃晚饭]
    confirm: true
    slots:
      date: {type: date, label: 用餐日期, required: true}
      time: {type: time, label: 用餐时间, required: true}
      people: {type: number, label: 人数, required: true}
    reply: '已订好{{ date }}{{ time }}的餐位。'
  show_seat:
    label: 预约演出座位
    keywords: [预约演出, 演出座位]
    examples: [帮我约今天的魔术秀, 给我留三个看马戏的位子]
    slots:
      show: {type: choice, label: 演出, values: {魔术秀: [魔术], 国际马戏: [马戏], 水上特技秀: [特技秀]}, required: true}
      date: {type: date, label: 日期, required: true}
      people: {type: number, label: 人数, required: true}
    reply: '{{ show }}已预约，请提前15分钟入场。'
  rental:
    label: 预约童车或轮椅
    keywords: [租童车, 租轮椅, 租婴儿车]
    examples: [明天帮我留一辆婴儿车, 我要给老人租个轮椅]
    slots:
      item: {type: choice, label: 租赁物品, values: {童车: [婴儿车, 推车], 轮椅: [], 电动代步车: [代步车]}, required: true}
      date: {type: date, label: 使用日期, required: true}
    reply: '已预留{{ item }}，请到正门租赁处领取。'
  lost_item:
    label: 登记遗失物品
    keywords: [丢了, 遗失, 落在]
    examples: [我的手机落在过山车那里了, 昨天在园里丢了个背包]
    slots:
      item: {type: text, label: 物品描述, required: true}
      date: {type: date, label: 遗失日期}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 已登记，找到后会第一时间联系您。
  invoice:
    label: 开具发票
    keywords: [开发票, 开票]
    examples: [门票帮我开张发票, 我要开公司抬头的发票]
    slots:
      order: {type: pattern, label: 订单号, regex: 'T\d{8}', required: true}
      title: {type: text, label: 发票抬头, required: true}
    reply: 开票申请已提交，请留意短信。
  complaint:
    label: 投诉登记
    keywords: [投诉]
    examples: [你们工作人员态度太差了, 我要投诉园里的餐厅]
    slots:
      detail: {type: text, label: 投诉内容, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 很抱歉影响了您的游玩，专员将在24小时内回电。
faq:
  - {questions: [乐园营业时间, 开园及闭园时间], answer: 平日9:30至20:30开放，周末及节假日9:00至21:30开放，闭园前1小时停止入园。}
  - {questions: [门票价格是多少, 成人票收费标准], answer: 成人票平日299元，周末及节假日399元。}
  - {questions: [儿童票购买标准, 儿童是否需要购票], answer: 身高1.2米以下儿童免票，1.2米至1.5米可购199元儿童票，均须成人陪同。}
  - {questions: [老年人优惠政策, 老人票适用条件], answer: 65至69周岁游客凭身份证可购180元老人票，70周岁及以上免票。}
  - {questions: [学生票适用范围, 大学生是否享受优惠], answer: 全日制本科及以下在校生可购239元学生票，入园须出示学生证。}
  - {questions: [残障人士及军人优待政策], answer: 残障人士、现役军人及消防救援人员凭有效证件免票入园。}
  - {questions: [夜场票价格及入园时间], answer: 夜场票159元，当日16:30后可入园。}
  - {questions: [团体票如何办理, 团队购票是否有优惠], answer: 20人及以上可享八折，请提前3天通过官网团队通道提交名单。}
  - {questions: [门票包含哪些项目, 园内是否有另行收费项目], answer: 门票包含全部游乐设施及常规演出，餐饮、有奖游戏和租赁服务另行收费。}
  - {questions: [是否可以现场购票, 门票可提前几天购买], answer: 线上可购30天内的门票，当日未售罄时也可在正门售票处购买。}
  - {questions: [生日当天是否有优惠], answer: 生日当天凭身份证可半价购买成人票，并可在游客中心领取生日徽章。}
  - {questions: [门票退票规则, 退票是否收取手续费], answer: 未使用的门票在游玩日前一天24点前可免费退，之后收取20%手续费。}
  - {questions: [退款多久到账], answer: 审核通过后3至5个工作日原路退回支付账户。}
  - {questions: [门票改期规则, 门票可以改期几次], answer: 未使用的门票可免费改期一次，新日期票价更高的需补差价。}
  - {questions: [第三方平台购买的门票如何退改], answer: 在携程、美团等平台购买的门票，请联系原平台按其规则退改。}
  - {questions: [门票是否可以转让, 购票证件信息填写错误如何修改], answer: 门票为实名制，不可转让。证件信息有误的，请持订单和证件到售票处更正。}
  - {questions: [入园需要携带什么证件, 是否需要换取纸质票], answer: 无需取票，刷购票时登记的身份证原件即可入园，持护照者请走人工通道。}
  - {questions: [未携带身份证如何入园], answer: 可在人工通道出示电子身份证和订单二维码，核验后入园。}
  - {questions: [出园后是否可以再次入园, 二次入园规定], answer: 出园前在出口办理登记，当日可再次入园一次。}
  - {questions: [年卡种类及价格], answer: 平日卡799元，畅玩卡1299元，两大一小家庭卡2999元。}
  - {questions: [年卡包含哪些权益], answer: 持卡人可在适用日期不限次入园，园内餐饮和商品享八五折。}
  - {questions: [年卡有效期如何计算, 年卡如何激活], answer: 首次入园时核验身份即激活，自激活日起365天有效，须在购卡后90天内激活。}
  - {questions: [年卡入园是否需要预约, 年卡预约爽约有何影响], answer: 须至少提前一天预约，30天内爽约两次将暂停预约资格14天。}
  - {questions: [年卡续费优惠政策], answer: 到期前后30天内续费享八折，可在小程序年卡中心办理。}
  - {questions: [年卡是否可以退卡], answer: 未激活的年卡可在购买后7天内全额退款，激活后不予退卡。}
  - {questions: [当日门票是否可以升级为年卡], answer: 可在游玩当日闭园前到年卡中心补差价升级，赠票除外。}
  - {questions: [快速通行证价格, 快速通行证是否包含门票], answer: 快速通行证每份180元，不含门票，每日限量发售。}
  - {questions: [快速通行证适用哪些项目, 快速通行证使用规则], answer: 可在飞龙过山车、峡谷漂流、跳楼机等8个项目的专用通道各使用一次。}
  - {questions: [快速通行证是否可以退款], answer: 完全未使用的可在当日闭园前退款，已使用任一项目的不予退款。}
  - {questions: [游乐项目身高限制, 乘坐过山车的身高要求], answer: 飞龙过山车和跳楼机要求身高1.4米以上，峡谷漂流要求1.2米以上。}
  - {questions: [哪些人群不宜乘坐刺激性项目, 孕妇是否可以游玩], answer: 孕妇及患有心脏病、高血压、颈椎病的游客请勿乘坐高速或高空项目，可观看演出。}
  - {questions: [适合低龄儿童的项目有哪些], answer: 童话小镇的旋转木马、森林小火车和泡泡球馆均适合幼儿在家长陪同下游玩。}
  - {questions: [如何了解设备检修安排], answer: 检修计划每周一在官网和小程序公布，临时停运以现场公告为准。}
  - {questions: [雨天是否正常开放, 下雨对游乐项目有何影响], answer: 雨天照常开园，遇雷雨或大风时室外高空项目暂停，室内项目不受影响。}
  - {questions: [因极端天气闭园门票如何处理], answer: 因台风等原因全天闭园的，未使用门票将自动全额退款。}
  - {questions: [游玩水上项目是否需要自备雨衣], answer: 峡谷漂流会打湿衣物，可自带雨衣或在入口以每件10元购买。}
  - {questions: [烟花表演时间及观赏地点], answer: 烟花秀于每晚闭园前30分钟开始，约15分钟，城堡前广场视野最佳。}
  - {questions: [花车巡游时间及路线], answer: 巡游每天14:30从童话小镇出发，经中央大道至城堡广场。}
  - {questions: [观看剧场演出是否需要预约], answer: 魔术秀、国际马戏和水上特技秀可免费预约，未预约的可在开场前10分钟排队候补。}
  - {questions: [如何与卡通人物合影], answer: 每天11:00和16:00在城堡广场举行见面会，可排队免费合影。}
  - {questions: [是否可以携带食品饮料入园], answer: 可携带自用的食品和饮料，需加热的食品、酒类及玻璃瓶装饮品除外。}
  - {questions: [禁止携带入园的物品有哪些], answer: 刀具、易燃易爆品、无人机、滑板车及露营拖车不得带入园区。}
  - {questions: [是否可以携带宠物入园, 是否提供宠物寄存], answer: 除导盲犬外宠物不得入园，正门东侧可寄养，每只每天80元。}
  - {questions: [园内是否允许吸烟], answer: 除导览图标示的3处吸烟区外，全园禁止吸烟，含电子烟。}
  - {questions: [乐园地址及公共交通路线, 如何乘坐地铁前往乐园], answer: 乐园位于滨湖区欢乐大道88号，地铁6号线乐园站2号口步行5分钟即到。}
  - {questions: [停车场收费标准], answer: 小型车每天50元，大型车每天80元，可在出场前扫码缴费。}
  - {questions: [停车场是否设有充电桩], answer: P1停车场B区设有60个新能源车充电桩，电费另计。}
  - {questions: [是否提供接驳班车, 班车运行时间], answer: 高铁南站至乐园有免费班车，8:00起每30分钟一班，末班于闭园后半小时返程。}
  - {questions: [行李寄存地点及收费, 园内是否有储物柜], answer: 正门两侧设有储物柜，小柜每天20元，大柜每天40元。}
  - {questions: [童车及轮椅租赁收费标准], answer: 童车每天60元，电动代步车每天200元，轮椅免费借用，押金均为200元。}
  - {questions: [园内是否设有母婴室], answer: 游客中心和童话小镇各有一间母婴室，提供哺乳间、尿布台和热水。}
  - {questions: [医务室位置, 游玩时受伤或身体不适如何处理], answer: 请立即告知就近的工作人员，医务室位于游客中心旁，开园期间有医护值班。}
  - {questions: [儿童走失如何求助, 是否提供广播寻人], answer: 请立即联系任一工作人员，园区将启动全园寻人，找到的儿童会在游客中心由专人照看。}
  - {questions: [失物招领处位置, 遗失物品保管期限], answer: 失物招领处设在游客中心，一般物品保管90天，凭身份证件认领。}
  - {questions: [园内有哪些餐厅, 是否提供清真或素食餐品], answer: 园内有8家中西餐厅，人均约70元，其中丝路餐厅供应清真餐和素食。}
  - {questions: [纪念品退换货规定], answer: 商品未使用且包装完好的，可在30天内凭小票到园内任一商店退换，食品除外。}
  - {questions: [酒店入住及退房时间], answer: 15:00后办理入住，12:00前退房，前台可免费寄存行李。}
  - {questions: [酒店住客享有哪些礼遇, 房费是否包含门票], answer: 房费含双人早餐，不含门票。住客可免费停车，并持票提前30分钟入园。}
  - {questions: [酒店预订取消政策], answer: 入住日前3天可免费取消，之后取消将收取首晚房费。}
  - {questions: [发票开具时限及类型, 是否可以开具增值税专用发票], answer: 消费后90天内可申请电子普通发票，专用发票仅限企业团体订单。}
