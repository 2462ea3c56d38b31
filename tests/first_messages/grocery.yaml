name: grocery
intents:
  track_order:
    label: 查询配送进度
    keywords: [配送进度, 送到哪, 查订单]
    examples: [我的菜送到哪了, 帮我看下订单状态, 骑手出发了没有]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: '订单{{ order_no }}正在配送中，请留意骑手来电。'
  urge_order:
    label: 催单
    keywords: [催单, 催一下, 快点送]
    examples: [等着做饭呢怎么还不来, 帮我催催骑手, 都一个小时了还没送到]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: 已为您催单，站点会优先安排。
  cancel_order:
    label: 取消订单
    keywords: [取消订单, 退单, 撤单]
    examples: [刚下的那单不要了, 买错了帮我取消, 这单别送了]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: 订单已取消，款项将原路退回。
  change_address:
    label: 修改收货地址
    keywords: [改地址, 换地址, 地址填错]
    examples: [地址选成公司了想送到家里, 门牌号写错了, 帮我改下收货地址]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      address: {type: text, label: 新地址, required: true}
    reply: '收货地址已改为{{ address }}。'
  reschedule:
    label: 修改送达时间
    keywords: [改时间, 晚点送, 改配送时间]
    examples: [家里没人改到晚上七点送, 这单明天早上再送吧, 我想换个送货时间]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      date: {type: date, label: 送达日期, required: true}
      time: {type: time, label: 送达时间, required: true}
    reply: '已改为{{ date }}{{ time }}送达。'
  quality_refund:
    label: 申请售后退款
    keywords: [申请退款, 不新鲜, 烂了, 退货]
    examples: [草莓都发霉了我要退钱, 鸡蛋碎了好几个, 肉有味儿了给我退掉]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      item: {type: text, label: 商品, required: true}
      problem: {type: choice, label: 问题, required: true, values: {变质: [发霉, 烂了, 臭了, 不新鲜], 破损: [碎了, 压坏, 漏了], 过期: [], 分量不足: [少秤, 不够秤]}}
    reply: 售后申请已提交，两小时内给您结果。
  missing_item:
    label: 漏送错送登记
    keywords: [漏送, 少送, 送错, 补送]
    examples: [袋子里少了一盒豆腐, 我买的菠菜送成了油菜, 东西没给我送全]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      item: {type: text, label: 商品, required: true}
      remedy: {type: choice, label: 处理方式, required: true, values: {补送: [补发, 再送], 退款: [退钱]}}
    reply: '已登记，核实后为您{{ remedy }}。'
  refund_status:
    label: 查询退款进度
    keywords: [退款进度, 退款没到, 查退款]
    examples: [我的退款到哪一步了, 昨天退的钱还没收到]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
    reply: 这笔退款已提交支付渠道，请留意到账通知。
  invoice:
    label: 开发票
    keywords: [开发票, 开票, 要发票]
    examples: [帮我开张发票, 上周那单要报销给我开个票]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      title: {type: text, label: 发票抬头, required: true}
    reply: 开票申请已提交，可在发票中心查看。
  balance:
    label: 查询余额和积分
    keywords: [查余额, 查积分, 我的余额]
    examples: [我账户里还剩多少钱, 看看我有多少积分]
    slots:
      phone: {type: phone, label: 注册手机号, required: true}
    reply: 余额和积分明细已短信发给您。
  top_up:
    label: 余额充值
    keywords: [充值, 充钱]
    examples: [我要充200块, 给账户充点钱]
    confirm: true
    slots:
      amount: {type: money, label: 充值金额, required: true}
    reply: 充值单已生成，请到App内付款。
  stop_renewal:
    label: 关闭会员自动续费
    keywords: [取消续费, 关闭自动续费, 退订会员]
    examples: [会员下个月别再扣我钱了, 帮我把连续包月关了]
    confirm: true
    slots:
      phone: {type: phone, label: 注册手机号, required: true}
    reply: 自动续费已关闭，本期权益不受影响。
  restock_alert:
    label: 设置到货提醒
    keywords: [到货提醒, 有货通知, 补货提醒]
    examples: [榴莲有货了告诉我一声, 鲜奶卖完了到货通知我]
    slots:
      item: {type: text, label: 商品, required: true}
      city: {type: city, label: 城市, required: true}
    reply: '{{ item }}到货后会第一时间通知您。'
  complain_rider:
    label: 投诉骑手
    keywords: [投诉骑手, 投诉配送员, 态度差]
    examples: [送菜的人骂人, 骑手把东西扔楼下就走了, 我要投诉今天的配送员]
    slots:
      order_no: {type: pattern, label: 订单号, regex: '\d{12}', required: true}
      detail: {type: text, label: 事情经过, required: true}
    reply: 非常抱歉，站长会在24小时内联系您。
  change_phone:
    label: 更换绑定手机
    keywords: [换手机号, 换绑, 改手机号]
    examples: [我换号了帮我改一下, 账号想绑到新号码上]
    confirm: true
    slots:
      phone: {type: phone, label: 新手机号, required: true}
    reply: 验证短信已发到新号码，验证后生效。
faq:
  - {questions: [配送费多少钱, 运费怎么收, 满多少包邮], answer: 商品实付满39元免配送费，不满39元收5元。}
  - {questions: [有起送价吗, 最少买多少才送], answer: 没有起送价，一件也送。}
  - {questions: [为什么有超重费, 买大米和水要加运费吗], answer: 单笔订单超过10公斤的部分，每公斤加收0.5元。}
  - {questions: [包装费是什么, 袋子要钱吗], answer: 每单收1元包装费，包含购物袋和冰袋。}
  - {questions: [下单后多久能送到, 配送一般要多长时间], answer: 通常30到60分钟送达，以结算页的预计时间为准。}
  - {questions: [几点开始配送, 晚上最晚送到几点, 营业时间], answer: 每天7:00到22:30配送，22:00之后的订单次日送达。}
  - {questions: [可以预约送货时间吗, 能提前订明天的菜吗], answer: 结算时可预约三天内的时段，每半小时一档。}
  - {questions: [送晚了有赔偿吗, 超时怎么赔], answer: 比预计时间晚15分钟以上，系统自动补偿5元无门槛券，恶劣天气除外。}
  - {questions: [下雨天还送吗, 台风天能配送吗], answer: 一般雨雪天照常配送，可能稍有延迟；橙色及以上预警时暂停接单。}
  - {questions: [过年送货吗, 节假日营业吗], answer: 节假日照常营业，除夕至初三的配送时间为9:00到18:00。}
  - {questions: [哪些城市能送, 你们开通了哪些地方], answer: 目前已开通上海、杭州、苏州、南京和宁波。}
  - {questions: [配送范围多大, 为什么提示超出配送范围], answer: 每个站点覆盖周边约3公里，在首页输入地址即可查看是否可送。}
  - {questions: [可以自提吗, 能自己去站点拿吗], answer: 带自提标志的站点支持自提，结算时选择到店自提，凭取货码领取。}
  - {questions: [家里没人怎么办, 可以放门口吗], answer: 可在备注里写明放门口或前台，骑手放好后会拍照通知您。}
  - {questions: [送上楼吗, 没电梯给送上来吗], answer: 免费送货上楼，没有电梯也送；小区不让进时会电话联系您。}
  - {questions: [怎么联系骑手, 配送员电话在哪看], answer: 骑手接单后，在订单详情页点联系骑手即可拨打。}
  - {questions: [下单后还能取消吗, 取消订单扣钱吗], answer: 骑手取货前可免费取消，取货后取消不退配送费。}
  - {questions: [下单后还能加菜吗, 两个订单能合并吗], answer: 订单不能合并，但付款后5分钟内可用顺手加购，不另收配送费。}
  - {questions: [改地址有什么限制, 下单后地址能改到别的区吗], answer: 只能改到同一站点的配送范围内，跨站点需要取消后重新下单。}
  - {questions: [退款多久到账, 退款一般要几天], answer: 微信和支付宝一般24小时内到账，银行卡需要3到5个工作日。}
  - {questions: [退款退到哪里, 能退到别的卡上吗], answer: 退款只能原路退回，余额支付的部分退回账户余额。}
  - {questions: [退款后优惠券会退吗, 取消订单券还在吗], answer: 整单退款时未过期的券会返还，部分退款不返券。}
  - {questions: [生鲜能七天无理由退货吗, 不想要了能退吗], answer: 生鲜和冷藏冷冻商品不支持无理由退货，未拆封的日用品7天内可退。}
  - {questions: [售后期限是多久, 隔天发现坏了还能退吗], answer: 生鲜请在签收后48小时内申请售后，其他商品为7天。}
  - {questions: [申请售后要拍照吗, 退款需要什么凭证], answer: 请提供问题商品和包装标签的照片各一张。}
  - {questions: [坏的东西要退回去吗, 退款后商品会收走吗], answer: 变质的生鲜无需退回，其他商品由骑手免费上门取件。}
  - {questions: [称重商品怎么算钱, 为什么退了我几毛钱差价], answer: 称重商品按实际重量结算，不足的自动退差价，超出的不补收。}
  - {questions: [刚买完就降价能补差吗, 有价保吗], answer: 生鲜价格随行情变动，不参加价保；粮油和日用品享7天价保。}
  - {questions: [支持哪些付款方式, 能用信用卡吗], answer: 支持微信、支付宝、云闪付、信用卡和账户余额。}
  - {questions: [能货到付款吗, 可以给骑手现金吗], answer: 暂不支持货到付款和现金，请在线支付。}
  - {questions: [支付失败怎么办, 付不了款], answer: 请检查网络和支付限额，或换一种支付方式，订单会保留15分钟。}
  - {questions: [充值有优惠吗, 充多少送多少], answer: 充300元送10元，充500元送25元。}
  - {questions: [余额能提现吗, 充的钱可以退吗], answer: 未使用的充值本金可在我的钱包申请退回，赠送金额同时作废。}
  - {questions: [礼品卡怎么用, 单位发的购物卡怎么绑定], answer: 在我的钱包里点礼品卡，输入卡密绑定，结算时即可抵扣。}
  - {questions: [新人有什么优惠, 首单有券吗], answer: 新用户注册可领60元券包，首单满39元减15元。}
  - {questions: [优惠券为什么用不了, 结算时选不了券], answer: 请核对券的门槛、有效期和适用品类，秒杀商品不计入门槛金额。}
  - {questions: [优惠券能叠加吗, 一单能用几张券], answer: 每单可用一张商品券和一张运费券。}
  - {questions: [优惠券过期了能补吗, 券能延期吗], answer: 过期的券不能补发或延期，领券中心每天10点有新券。}
  - {questions: [邀请好友有什么奖励, 推荐别人给券吗], answer: 好友首单签收后，您可获得一张20元优惠券。}
  - {questions: [会员多少钱, 会员年卡什么价], answer: 会员月卡12元，连续包月9元，年卡88元。}
  - {questions: [会员有什么权益, 开会员有啥好处], answer: 会员享专属价、每月6张免运费券，每周五全场88折。}
  - {questions: [自动续费什么时候扣款, 续费前会提醒吗], answer: 会员到期前一天扣款，扣款前5天会短信提醒。}
  - {questions: [会员费能退吗, 刚开的会员可以退款吗], answer: 开通或续费7天内且未使用权益的，可全额退款。}
  - {questions: [积分怎么获得, 买东西有积分吗], answer: 每实付1元得1积分，每日签到另得2积分。}
  - {questions: [积分有什么用, 积分能抵钱吗], answer: 100积分抵1元，也可以在积分商城换商品。}
  - {questions: [积分会过期吗, 积分什么时候清零], answer: 当年获得的积分在次年12月31日到期。}
  - {questions: [能开专票吗, 发票有哪些类型], answer: 默认开电子普通发票，完成企业认证后可开增值税专用发票。}
  - {questions: [发票多久能开好, 开好的发票在哪下载], answer: 申请后24小时内开出，可在发票中心下载或转发到邮箱。}
  - {questions: [发票抬头错了怎么办, 发票能重开吗], answer: 在发票中心点申请换开，每张发票可换开一次。}
  - {questions: [菜是当天的吗, 蔬菜从哪里进货], answer: 蔬菜由合作基地直供，每天凌晨到站，叶菜只卖当天的。}
  - {questions: [有农药残留吗, 检测报告在哪看], answer: 每批蔬果入库前都做农残检测，报告在商品详情页底部。}
  - {questions: [活鱼可以帮忙杀吗, 鱼能处理好再送吗], answer: 可以免费宰杀、去鳞和去内脏，加购时选择处理方式即可。}
  - {questions: [虾送到是活的吗, 螃蟹死了包赔吗], answer: 鲜活水产充氧配送，签收时死亡的，两小时内拍照按数量赔付。}
  - {questions: [肉能切丝吗, 排骨能帮忙剁吗], answer: 鲜肉可免费切片、切丝、剁块或绞馅，冷冻肉不提供加工。}
  - {questions: [冷冻的路上会化吗, 冰淇淋怎么配送], answer: 冷冻商品全程用保温箱加冰板配送，收到后请尽快放入冰箱。}
  - {questions: [卖完的什么时候补货, 每天几点上新], answer: 每天6:30和15:00各补货一次，时令商品以页面为准。}
  - {questions: [下单后缺货怎么处理, 没货会给我换别的吗], answer: 缺货时站点会电话询问是否替换，联系不上则自动退回该商品的钱。}
  - {questions: [收不到验证码, 登录不上怎么办], answer: 请查看短信是否被拦截，60秒后重试或改用语音验证码。}
  - {questions: [怎么注销账号, 账号不用了怎么删除], answer: 在设置的账号与安全里申请注销，需先完成所有订单并处理余额。}
  - {questions: [公司能团购吗, 食堂大量采购找谁], answer: 单次满2000元可走企业采购，在App企业服务页留下电话，客户经理当天联系您。}
