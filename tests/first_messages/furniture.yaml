name: furniture
intents:
  order_status:
    label: 查询订单
    keywords: [查订单, 订单状态, 发货了吗, 生产进度]
    examples: [我买的沙发发货了没, 帮我看看订单什么情况了, 我的床做好了吗]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: '正在为您查询订单{{ order_no }}，进度稍后短信发给您。'
  track_delivery:
    label: 查询物流
    keywords: [查物流, 到哪了, 物流单号]
    examples: [我的货到哪了, 物流三天没动了, 帮我查下快递]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: '订单{{ order_no }}的物流信息会发到您的手机上。'
  book_delivery:
    label: 预约送货
    keywords: [预约送货, 约送货, 安排配送]
    examples: [周六给我送过来吧, 货到了想约个时间送, 明天下午送我家]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      date: {type: date, label: 送货日期, required: true}
      period: {type: choice, label: 时段, values: {上午: [早上], 下午: [午后], 晚上: [下班后]}}
    reply: '已预约{{ date }}送货，师傅出发前会联系您。'
  book_install:
    label: 预约安装
    keywords: [预约安装, 约安装, 约师傅]
    examples: [找个师傅来装衣柜, 床到了帮我安排安装, 后天上午来装一下]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      date: {type: date, label: 安装日期, required: true}
      time: {type: time, label: 上门时间}
    reply: '安装约在{{ date }}，请留人在家。'
  change_address:
    label: 修改收货地址
    keywords: [改地址, 换地址, 地址填错]
    examples: [地址写错了帮我改下, 我想送到另一个地方]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      address: {type: text, label: 新地址, required: true}
    reply: '已提交改址申请，新地址是{{ address }}。'
  cancel_order:
    label: 取消订单
    keywords: [取消订单, 退单, 拍错了]
    examples: [这单我不要了, 刚下的单帮我取消, 买重了撤掉一个]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: '订单{{ order_no }}的取消申请已提交。'
  return_goods:
    label: 申请退货
    keywords: [退货, 退掉, 退回去]
    examples: [我要退货, 桌子太大放不下想退, 椅子不喜欢给我退了吧]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      reason: {type: choice, label: 退货原因, required: true, values: {质量问题: [坏了, 破损], 尺寸不合适: [放不下, 太大, 太小], 不喜欢: [不好看, 不想要]}}
    reply: 退货申请已提交，售后24小时内联系您取件。
  exchange_goods:
    label: 申请换货
    keywords: [换货, 换一件, 发错]
    examples: [颜色发错了给我换, 想换个大一号的, 茶几裂了要换新的]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      wanted: {type: text, label: 想换的款式, required: true}
    reply: 换货已登记，核实库存后给您回电。
  refund_status:
    label: 查询退款进度
    keywords: [退款进度, 查退款, 退款没到]
    examples: [我的钱怎么还没退, 看下退款到哪一步了]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: '订单{{ order_no }}的退款进度稍后短信通知您。'
  repair:
    label: 申请维修
    keywords: [报修, 维修, 修一下]
    examples: [沙发塌了来人修修, 柜门关不上了, 床腿断了要报修]
    confirm: true
    slots:
      product: {type: choice, label: 家具, required: true, values: {沙发: [], 床: [床架], 柜子: [衣柜, 书柜, 柜门], 桌子: [餐桌, 书桌, 茶几], 椅子: [餐椅]}}
      phone: {type: phone, label: 联系电话, required: true}
      date: {type: date, label: 上门日期}
    reply: '{{ product }}报修已受理，师傅会电话联系您。'
  resend_parts:
    label: 补发配件
    keywords: [补发, 少配件, 缺件, 漏发]
    examples: [少了两颗螺丝, 包装里没有拉手, 给我补一块层板]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      part: {type: choice, label: 配件, required: true, values: {螺丝: [五金包], 拉手: [把手], 层板: [隔板], 铰链: [合页], 脚垫: []}}
      quantity: {type: number, label: 数量}
    reply: '{{ part }}会在48小时内寄出。'
  invoice:
    label: 开发票
    keywords: [开发票, 开票, 补发票]
    examples: [帮我开张发票, 我要开公司抬头的专票]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      kind: {type: choice, label: 发票类型, required: true, values: {普通发票: [普票], 专用发票: [专票]}}
      title: {type: text, label: 抬头, required: true}
    reply: 开票申请已提交，开好后可在订单页下载。
  price_protection:
    label: 申请退差价
    keywords: [退差价, 补差价, 申请保价]
    examples: [刚买就降价了, 现在便宜了200把差价退我]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      amount: {type: money, label: 差价}
    reply: 差价申请已登记，审核通过后原路退回。
  book_measure:
    label: 预约上门量尺
    keywords: [量尺, 量房, 上门测量]
    examples: [想定个衣柜来量一下, 约设计师周日来量房]
    confirm: true
    slots:
      city: {type: city, label: 城市, required: true}
      date: {type: date, label: 量尺日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已约{{ date }}量尺，设计师会提前联系您。'
  my_points:
    label: 查询积分
    keywords: [查积分, 我的积分, 积分余额]
    examples: [我还有多少积分, 帮我看下账户里的积分]
    slots:
      phone: {type: phone, label: 注册手机号, required: true}
    reply: 积分余额会短信发到您的注册手机。
faq:
  - {questions: [包邮吗, 运费怎么算], answer: 满999元包邮，不满的小件收12元，大件收80元。}
  - {questions: [下单后多久发货, 一般几天发货], answer: 现货48小时内发出，预售款以商品页标注的时间为准。}
  - {questions: [发什么快递, 用哪家物流], answer: 小件发中通，大件发德邦或京东物流，暂不能指定。}
  - {questions: [送货上楼吗, 没电梯怎么收费, 有上楼费吗], answer: 有电梯免费入户，走楼梯三楼及以下免费，四楼起每件每层20元。}
  - {questions: [乡镇能送吗, 农村送不送], answer: 距县城30公里内可送，超出部分每公里加收4元。}
  - {questions: [新疆西藏发货吗, 偏远地区能送吗], answer: 新疆、西藏、青海可以发，运费另算，约15到20天到。}
  - {questions: [能寄到国外吗, 港澳台发货吗], answer: 目前只送中国大陆，您可以填转运仓地址。}
  - {questions: [周末送货吗, 节假日配送吗], answer: 周末和节假日照常送，春节停运七天。}
  - {questions: [可以晚点发货吗, 房子没装修好能先存着吗], answer: 可免费寄存60天，之后每单每天收5元。}
  - {questions: [可以自提吗], answer: 佛山仓和苏州仓支持自提，凭提货码在工作日9点到17点领取。}
  - {questions: [电梯进不去怎么办, 门太窄搬不进去怎么办], answer: 请先对照详情页的包装尺寸，进不去可改走楼梯或吊装，吊装费需自理。}
  - {questions: [签收要注意什么, 能先验货再签收吗], answer: 请当着师傅的面开箱，核对件数和外观后再签字。}
  - {questions: [运输中损坏谁负责, 路上磕坏了怎么办], answer: 运输破损由我们承担，请在签收48小时内拍照反馈。}
  - {questions: [包安装吗, 安装收费吗], answer: 床、衣柜、沙发免费安装，小件上门安装每件50元。}
  - {questions: [自己装难不难, 有安装视频吗], answer: 小件附带工具和说明书，扫包装上的二维码可看视频。}
  - {questions: [送货和安装是同一天吗], answer: 市区一般当天送装，其他地区送达后两天内安装。}
  - {questions: [旧家具回收吗, 有以旧换新吗], answer: 旧家具不折价回收，可帮您搬到小区指定地点，每件100元。}
  - {questions: [支持七天无理由吗, 退货有什么条件], answer: 签收七天内未安装且包装完整的可无理由退货，定制款除外。}
  - {questions: [退货运费谁出, 有运费险吗], answer: 质量问题运费我们出，个人原因需自付，小件赠送运费险。}
  - {questions: [退款一般多久到账, 退款退到哪里], answer: 仓库验收后原路退回，微信支付宝1到3天，银行卡3到7天。}
  - {questions: [包装扔了还能退吗], answer: 质量问题不受影响，无理由退货需另付每件80元打包费。}
  - {questions: [质保多久, 保修几年], answer: 框架保五年，五金和电机保两年，面料保一年。}
  - {questions: [过了保修期还给修吗, 保外维修多少钱], answer: 过保也能修，上门费80元，材料费按实际收取。}
  - {questions: [哪些情况不保修, 人为损坏保修吗], answer: 人为划伤、泡水、宠物抓咬和自行改装不在免费保修范围内。}
  - {questions: [有哪些付款方式, 能刷信用卡吗], answer: 支持微信、支付宝、银联储蓄卡和信用卡。}
  - {questions: [可以分期吗, 花呗免息吗], answer: 满2000元可享3期免息，满5000元可享6期免息。}
  - {questions: [能货到付款吗], answer: 暂不支持货到付款，需在线付清后发货。}
  - {questions: [定金能退吗, 尾款什么时候付], answer: 尾款在发货前付清，未排产的订单定金可全额退。}
  - {questions: [价格含税吗, 专票要加税点吗], answer: 标价均已含税，普票和专票都不另收费。}
  - {questions: [最近有什么活动, 能便宜点吗], answer: 本月满3000减200，满8000减700，结算时自动扣减。}
  - {questions: [优惠券在哪领, 有新人券吗], answer: 在首页领券中心领取，新用户另有100元券。}
  - {questions: [优惠券能叠加吗], answer: 每单限用一张券，可与满减同享，秒杀款除外。}
  - {questions: [保价多少天, 价保规则是什么], answer: 付款后30天内同款同规格保价，清仓和秒杀不参与。}
  - {questions: [积分有什么用, 积分会过期吗], answer: 100积分抵1元，获得后的次年年底到期。}
  - {questions: [会员有什么权益, 怎么成为会员], answer: 注册即是会员，累计消费满一万元升金卡，享九七折。}
  - {questions: [公司采购有优惠吗, 能团购吗], answer: 满三万元可走企业价并对公转账，请在首页企业采购入口留资料。}
  - {questions: [有实体店吗, 哪里能看实物], answer: 上海、杭州、广州、成都有体验店，每天10点到21点营业。}
  - {questions: [客服几点上班, 人工服务时间], answer: 人工客服每天9点到22点在线。}
  - {questions: [是自己工厂做的吗, 产地在哪], answer: 沙发和床垫产自佛山自有工厂，木器产自苏州。}
  - {questions: [甲醛超标吗, 板材是什么环保等级, 有检测报告吗], answer: 板材为ENF级，检测报告在商品详情页底部。}
  - {questions: [新家具有味道正常吗, 要通风多久], answer: 刚拆包会有轻微气味，打开柜门通风一到两周即可。}
  - {questions: [是纯实木吗, 用的什么木头], answer: 标注全实木的款式用白橡木或黑胡桃木，板木款只有框架是实木。}
  - {questions: [实木会开裂吗, 地暖房能用吗], answer: 木材经过烘干，地暖房可以用，建议湿度保持在40%到60%。}
  - {questions: [实木家具怎么保养], answer: 用微湿软布擦拭，避免暴晒，每半年上一次木蜡油。}
  - {questions: [沙发是真皮的吗, 是头层牛皮吗], answer: 真皮款接触面是头层牛皮，侧面和背面为超纤皮。}
  - {questions: [皮沙发怎么清洁], answer: 用皮革清洁剂轻擦后阴干，不要用酒精。}
  - {questions: [沙发套能拆洗吗, 布套能机洗吗], answer: 棉麻款可拆下冷水轻柔机洗，科技布款直接湿擦即可。}
  - {questions: [养猫选什么沙发, 面料防抓吗], answer: 推荐猫抓布系列，不易勾丝，也好清理毛发。}
  - {questions: [贵妃位左右怎么分], answer: 面对沙发站立，贵妃位在左手边就是左贵妃。}
  - {questions: [床垫软还是硬, 老人适合哪款床垫], answer: 黄麻款偏硬，老人选得多，乳胶弹簧款软硬适中。}
  - {questions: [床垫可以试睡吗], answer: 带试睡标识的床垫可试睡100天，每户限一次。}
  - {questions: [买床带床垫吗, 含床头柜吗], answer: 单床只含床架和排骨架，需要床垫和床头柜请选套餐。}
  - {questions: [床有哪些尺寸], answer: 宽度有1.2米、1.5米和1.8米，长度都是2米。}
  - {questions: [上下床承重多少, 儿童床安全吗], answer: 上铺承重100公斤，带护栏和圆角，六岁以下不要睡上铺。}
  - {questions: [岩板桌面耐烫吗, 岩板容易碎吗], answer: 岩板可直接放热锅，但要避免重物磕碰边角。}
  - {questions: [柜子需要固定在墙上吗], answer: 高于60厘米的柜子请固定上墙，随箱附送防倾倒配件。}
  - {questions: [可以定制尺寸吗, 能定做颜色吗], answer: 衣柜、书柜可定制尺寸和颜色，沙发只能换面料。}
  - {questions: [定制要多久, 定制工期多长], answer: 确认图纸后25到35天出厂。}
  - {questions: [量尺收费吗, 设计要钱吗], answer: 市区量尺和首版效果图免费，郊区收100元上门费，下单可抵。}
  - {questions: [实物有色差吗, 有色卡小样吗], answer: 屏幕显示会略有色差，可拍1元小样链接，先看实物颜色。}
