name: property
intents:
  home_repair:
    label: 家中报修
    keywords: [报修, 上门维修]
    examples: [我家水管漏水了, 马桶堵了找个师傅来, 家里老是跳闸]
    confirm: true
    slots:
      room: &room {type: pattern, label: 房号, required: true, regex: '\d{1,2}-\d-\d{3,4}'}
      problem: {type: text, label: 故障情况, required: true}
      date: {type: date, label: 上门日期, required: true}
    reply: '已派单，师傅{{ date }}上门前会联系您。'
  public_repair:
    label: 公共设施报修
    keywords: [楼道灯, 电梯故障]
    examples: [单元门关不上了, 路灯不亮了]
    slots:
      place: {type: text, label: 位置, required: true}
    reply: 谢谢反映，已通知工程部去查看。
  repair_status:
    label: 查询维修进度
    keywords: [维修进度, 工单]
    examples: [昨天报修的怎么还没人来]
    slots:
      ticket: {type: pattern, label: 工单号, required: true, regex: 'WX\d{6}'}
    reply: '工单{{ ticket }}的进度将短信发给您。'
  bill:
    label: 查询物业账单
    keywords: [账单, 欠费]
    examples: [我家还欠多少物业费, 查一下今年交过没有]
    slots:
      room: *room
    reply: 账单已发到业主登记的手机上。
  pay:
    label: 缴费
    keywords: [缴费, 交物业费]
    examples: [我要把停车费交了]
    confirm: true
    slots:
      room: *room
      kind: {type: choice, label: 费用类型, required: true, values: {物业费: [管理费], 停车费: [车位费], 水费: []}}
      amount: {type: money, label: 金额}
    reply: '{{ kind }}的缴费链接已发给您。'
  invoice:
    label: 开发票
    keywords: [开发票, 开票]
    examples: [物业费给我开张发票]
    slots:
      room: *room
      title: {type: text, label: 发票抬头, required: true}
    reply: 已登记，电子发票5个工作日内开出。
  visitor:
    label: 访客登记
    keywords: [访客登记, 来访]
    examples: [明天有朋友开车来我家]
    slots:
      room: *room
      date: {type: date, label: 来访日期, required: true}
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}'}
    reply: '已登记，访客{{ date }}到门岗报房号即可。'
  access_card:
    label: 办理门禁卡
    keywords: [门禁卡, 补卡]
    examples: [门卡丢了要补一张]
    slots:
      room: *room
      count: {type: number, label: 张数, required: true}
    reply: 已登记，明天起可到服务中心领卡。
  rent_parking:
    label: 申请月租车位
    keywords: [租车位, 办月卡]
    examples: [我想租个地下车位]
    confirm: true
    slots:
      room: *room
      area: {type: choice, label: 车位类型, required: true, values: {地面: [露天], 地下: [地库]}}
      charger: {type: bool, label: 是否需要充电桩}
    reply: 申请已登记，有空位时管家会联系您。
  change_plate:
    label: 变更车牌
    keywords: [换车牌, 改车牌]
    examples: [我换车了帮我录一下新牌照]
    confirm: true
    slots:
      room: *room
      plate: {type: pattern, label: 新车牌号, required: true, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}'}
    reply: '新车牌{{ plate }}已提交，当天生效。'
  renovation:
    label: 装修登记
    keywords: [装修登记, 装修申请]
    examples: [我家下个月要开始装修]
    slots:
      room: *room
      date: {type: date, label: 开工日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 已登记，请在开工前到服务中心签装修协议。
  moving:
    label: 办理搬家放行
    keywords: [搬家, 放行条]
    examples: [周六要把家具搬出去]
    confirm: true
    slots:
      room: *room
      date: {type: date, label: 搬家日期, required: true}
    reply: 业主确认后，电子放行条会发给您。
  venue:
    label: 预约活动场地
    keywords: [预约场地, 订场]
    examples: [明晚想订个羽毛球场]
    confirm: true
    slots:
      venue: {type: choice, label: 场地, required: true, values: {羽毛球场: [羽毛球], 乒乓球室: [乒乓球], 活动室: [多功能厅]}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
    reply: '已预约{{ date }}{{ time }}的{{ venue }}。'
  bulky_waste:
    label: 预约大件清运
    keywords: [大件清运, 旧家具]
    examples: [有个旧沙发帮我拉走]
    slots:
      room: *room
      date: {type: date, label: 清运日期, required: true}
    reply: '已安排保洁{{ date }}上门清运。'
  complaint:
    label: 投诉
    keywords: [投诉, 扰民]
    examples: [楼上半夜太吵了, 保安态度很差]
    slots:
      detail: {type: text, label: 具体情况, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 已记录，管家会在24小时内答复您。
faq:
  - {questions: [物业几点上班, 周末有人吗], answer: 服务中心每天8点半至18点办公，周末和节假日照常。}
  - {questions: [物业办公室在哪, 服务中心怎么走], answer: 服务中心在3栋一楼，从南门进来右转即到。}
  - {questions: [物业电话是多少, 夜里有急事找谁], answer: 24小时值班电话是0571-55550100，夜间由监控室接听。}
  - {questions: [怎么联系楼栋管家], answer: 各单元一楼公告栏有管家的电话和企业微信二维码。}
  - {questions: [物业费多少钱一平, 物业费收费标准], answer: 按建筑面积计，高层每月每平方米2.8元，洋房3.5元。}
  - {questions: [物业费包含什么, 物业费都花在哪], answer: 用于公共区域的保洁、绿化、秩序维护和设施日常保养，不含户内维修。}
  - {questions: [物业费什么时候交, 多久交一次], answer: 每半年交一次，请在1月底和7月底前交清。}
  - {questions: [有哪些缴费方式, 能刷卡吗], answer: 可在小区小程序线上支付，也可到前台刷卡或付现金。}
  - {questions: [物业费晚交有滞纳金吗, 欠费会怎样], answer: 逾期30天后按合同每日收取万分之三的违约金。}
  - {questions: [房子空着也要交物业费吗, 空置房有减免吗], answer: 需要交，提前备案且连续空置半年以上的按七折收取。}
  - {questions: [预交一年有优惠吗], answer: 1月底前交清全年物业费，赠送两次家政保洁。}
  - {questions: [公摊电费怎么算], answer: 电梯、水泵和楼道照明的电费按面积分摊，每季度公示。}
  - {questions: [发票能开公司抬头吗, 能开专票吗], answer: 产权人或承租方是公司的可以开，需提供税号及产权证明或租赁合同。}
  - {questions: [水费多少钱一吨], answer: 水费由物业代收，每吨3.2元，两个月抄表一次。}
  - {questions: [电费在哪里交], answer: 电费由供电公司直收，请凭户号在网上国网App缴纳。}
  - {questions: [燃气怎么开通], answer: 请带身份证和产权证明到燃气营业厅开户，再预约上门点火。}
  - {questions: [停水停电在哪看通知], answer: 计划停水停电会提前一天在业主群和单元公告栏通知。}
  - {questions: [闻到燃气味怎么办, 燃气泄漏], answer: 请立即关阀开窗，不要动电器开关或用明火，到室外拨打燃气抢修电话或119。}
  - {questions: [被困电梯怎么办, 电梯困人], answer: 请按轿厢内的警铃或拨打96333，原地等待救援，不要扒门。}
  - {questions: [电梯多久保养一次], answer: 每15天保养一次，每年检验，记录张贴在轿厢内。}
  - {questions: [上门维修收费吗, 维修怎么收费], answer: 户内维修人工费每次30元起，材料另计，公共部位不收费。}
  - {questions: [通下水道多少钱, 疏通马桶怎么收费], answer: 地漏和水槽每次50元，马桶80元，主管道堵塞免费处理。}
  - {questions: [报修后一般多久上门], answer: 爆管、断电等急修30分钟内到场，一般维修24小时内上门。}
  - {questions: [房屋保修期多久], answer: 防水保修5年，水电管线和装修工程保修2年，以质量保证书为准。}
  - {questions: [楼上漏水谁负责], answer: 户内设施造成的由楼上业主负责，公共管道由物业维修，我们可上门协助查明原因。}
  - {questions: [维修基金怎么用], answer: 用于保修期满后共用部位的大修，须经相关业主表决并报主管部门审核。}
  - {questions: [月租车位多少钱, 停车月卡价格], answer: 地面每月200元，地下每月350元。}
  - {questions: [临时停车怎么收费, 访客停车要钱吗], answer: 首小时免费，之后每小时3元，每天20元封顶。}
  - {questions: [买了车位还要交管理费吗], answer: 产权车位每月需交60元管理费，用于车库照明、保洁和设备维护。}
  - {questions: [车位被占了怎么办], answer: 请拍下车牌并拨打值班电话，保安会联系车主挪车。}
  - {questions: [一个车位能绑几个车牌], answer: 最多绑定两个车牌，同时在场时后进的车按临停计费。}
  - {questions: [车库限高多少], answer: 地下车库限高2.2米，货车请走北门地面通道。}
  - {questions: [能装充电桩吗, 装充电桩要什么手续], answer: 有产权车位或一年以上固定租约即可，物业勘查并出具证明后向供电公司报装。}
  - {questions: [电动车在哪充电, 电瓶车充电多少钱], answer: 2栋和8栋旁的车棚可扫码充电，1元4小时。}
  - {questions: [电动车能上楼吗, 电池能带回家充吗], answer: 电动车和电池都禁止进电梯、入户，请停放在室外车棚。}
  - {questions: [门禁卡多少钱一张, 补卡要钱吗], answer: 每户免费领3张，增办或补办每张20元。}
  - {questions: [办门禁卡要带什么], answer: 业主带身份证即可，租户还需带租赁合同。}
  - {questions: [人脸识别怎么录入], answer: 在小程序的智慧门禁里上传正面照，次日生效，不想录入的可继续刷卡。}
  - {questions: [访客怎么进小区, 访客码多久有效], answer: 访客可出示住户分享的访客码或在门岗登记，访客码当天有效。}
  - {questions: [外卖能送上楼吗], answer: 骑手在门岗登记后可步行送上楼，22点后请到南门外卖柜自取。}
  - {questions: [快递在哪取, 物业能代收快递吗], answer: 驿站和快递柜都在东门内侧，物业前台不代收。}
  - {questions: [装修时间有什么规定, 周末能装修吗], answer: 工作日8点至12点、14点至18点可施工，周末和节假日禁止噪音作业。}
  - {questions: [装修要什么材料, 装修手续怎么办], answer: 需提供业主身份证、装修图纸、施工单位资质和工人名单。}
  - {questions: [装修押金多少], answer: 装修押金每户2000元，签装修协议时缴纳。}
  - {questions: [装修押金什么时候退], answer: 完工验收满3个月且复查无问题，15个工作日内退还。}
  - {questions: [装修垃圾放哪里], answer: 请装袋后运到北门建筑垃圾点，清运费按房屋面积每平方米4元收取。}
  - {questions: [可以封阳台吗], answer: 可以，须先备案并使用统一的深灰色窗框，不得超出外立面。}
  - {questions: [家里的墙能拆吗], answer: 承重墙和梁柱严禁拆改，其他墙体请先把图纸交工程部核对。}
  - {questions: [空调外机装在哪], answer: 须装在预留机位，冷凝水接入专用排水管。}
  - {questions: [垃圾几点可以扔, 垃圾投放点在哪], answer: 投放点在1栋、5栋和9栋旁，每天7点至9点、18点至21点开放。}
  - {questions: [大件垃圾清运收费吗], answer: 自行搬到北门堆放点免费，上门清运每件50元。}
  - {questions: [楼道能放鞋柜吗], answer: 楼道是疏散通道，不能放鞋柜、自行车或其他杂物。}
  - {questions: [小区能养狗吗, 遛狗有什么规定], answer: 办理犬证后可以饲养，出门须牵绳并清理粪便，禁养烈性犬。}
  - {questions: [小区什么时候消杀, 蚊子太多了], answer: 5月至10月每周五下午消杀公共区域，其他月份每月一次。}
  - {questions: [搬家有时间限制吗, 搬家车能进小区吗], answer: 搬家车辆可在8点至20点从北门进入，请使用货梯。}
  - {questions: [租户办放行条需要房东同意吗], answer: 需要，业主通过电话或小程序确认后才能开具。}
  - {questions: [羽毛球场怎么收费, 活动室收费吗], answer: 羽毛球场每小时20元，乒乓球室和活动室对住户免费。}
  - {questions: [游泳池什么时候开放], answer: 泳池每年6月至9月开放，时间为14点至21点，周一闭馆。}
  - {questions: [可以查监控吗], answer: 请带身份证到服务中心申请，由工作人员陪同查看，录像保存30天。}
  - {questions: [居住证明在哪开], answer: 请先在物业前台打印入住登记信息，再到社区居委会办理。}
