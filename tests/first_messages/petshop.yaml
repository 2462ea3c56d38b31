name: petshop
intents:
  track_order:
    label: 查询物流
    keywords: [物流, 查快递, 到哪了, 发货了吗]
    examples: [我买的猫粮到哪了, 帮我看看发货没有, 快递怎么还没到]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
    reply: '订单{{ order }}的物流信息已发到您的消息中心。'
  urge_shipping:
    label: 催发货
    keywords: [催发货, 催单, 加急]
    examples: [家里快断粮了快点发, 帮我催一下仓库, 都三天了还不发货]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
    reply: 已通知仓库优先处理您的订单。
  cancel_order:
    label: 取消订单
    keywords: [取消订单, 拍错了, 退单]
    examples: [刚下的单不要了, 拍错了帮我取消, 买重了想撤掉一单]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
    reply: 取消申请已提交，款项将原路退回。
  change_address:
    label: 修改收货地址
    keywords: [改地址, 换地址, 地址填错]
    examples: [地址写错了帮我改一下, 这单改寄到公司, 我要换个收货地址]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
      address: {type: text, label: 新地址, required: true}
      phone: {type: phone, label: 收件人电话}
    reply: '收货地址已改为{{ address }}。'
  return_goods:
    label: 申请退货
    keywords: [退货, 退掉, 退回去]
    examples: [这袋狗粮我要退, 猫窝不喜欢想退了, 帮我申请退货退款]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
      reason: {type: choice, label: 退货原因, required: true, values: {不想要了: [不喜欢, 买多了], 质量问题: [坏了, 发霉, 变质], 宠物不吃: [不爱吃, 不肯吃]}}
      opened: {type: bool, label: 是否拆封, required: true}
    reply: 退货申请已提交，审核通过后会发给您寄回地址。
  exchange_goods:
    label: 申请换货
    keywords: [换货, 换尺码, 换口味]
    examples: [衣服小了想换大一号, 帮我换成三文鱼味的, 我要换货]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
      wanted: {type: text, label: 要换的规格, required: true}
    reply: 换货已登记，收到退件后为您寄出。
  reship:
    label: 申请补发
    keywords: [补发, 漏发, 少发, 破损]
    examples: [少了两个罐头, 猫砂到手袋子破了, 你们发错东西了]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
      problem: {type: choice, label: 问题, required: true, values: {漏发: [少发, 少了], 破损: [破了, 碎了], 错发: [发错]}}
    reply: 已登记，请在订单页上传照片，核实后为您补发。
  refund_status:
    label: 查询退款进度
    keywords: [退款进度, 查退款, 退款没到]
    examples: [我的退款到哪一步了, 钱怎么还没退给我]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
    reply: '订单{{ order }}的退款进度已发到您的消息中心。'
  request_invoice:
    label: 开发票
    keywords: [开发票, 开票, 要发票]
    examples: [这单帮我开个发票, 我要开公司抬头的票]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
      title: {type: text, label: 发票抬头, required: true}
    reply: 开票申请已提交，开好后可在订单页下载。
  price_protect:
    label: 申请价保
    keywords: [价保, 退差价, 降价了]
    examples: [刚买完就降价了, 给我退一下差价, 我要申请价保]
    slots:
      order: {type: pattern, label: 订单号, required: true, regex: 'CW\d{8}'}
      amount: {type: money, label: 差价}
    reply: 价保申请已提交，核实后退还差价。
  query_points:
    label: 查询积分
    keywords: [查积分, 我的积分, 积分余额]
    examples: [我现在有多少积分, 帮我看看积分还剩多少]
    slots:
      phone: {type: phone, label: 会员手机号, required: true}
    reply: 积分余额已短信发给您。
  start_subscription:
    label: 开通定期购
    keywords: [开通定期购, 定期送, 每月配送]
    examples: [猫粮每个月给我送一袋, 我想订个定期购, 猫砂帮我两周送一次]
    confirm: true
    slots:
      product: {type: text, label: 商品, required: true}
      cycle: {type: choice, label: 配送周期, required: true, values: {每两周: [两周, 半个月], 每月: [每个月, 一月一次], 每两个月: [两个月]}}
      date: {type: date, label: 首次配送日期, required: true}
    reply: '定期购已开通，{{ date }}首次配送。'
  pause_subscription:
    label: 暂停定期购
    keywords: [暂停定期购, 暂停配送, 跳过一期]
    examples: [这个月的粮先别送了, 还没吃完下一期跳过, 定期购帮我停一下]
    confirm: true
    slots:
      phone: {type: phone, label: 会员手机号, required: true}
      date: {type: date, label: 恢复日期}
    reply: 定期购已暂停，期间不会扣款。
  restock_alert:
    label: 登记到货提醒
    keywords: [到货提醒, 到货通知, 有货通知]
    examples: [鸡肉冻干有货了告诉我, 补货了通知我一声]
    slots:
      product: {type: text, label: 商品, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: '{{ product }}到货后会短信通知您。'
  book_nutritionist:
    label: 预约营养师
    keywords: [约营养师, 营养咨询, 喂养咨询]
    examples: [想约营养师聊聊我家猫减肥, 明天下午让营养师给我回个电话]
    confirm: true
    slots:
      pet: {type: choice, label: 宠物, required: true, values: {猫: [猫咪, 小猫], 狗: [狗狗, 小狗], 小宠: [兔子, 仓鼠]}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
    reply: '约好了，营养师会在{{ date }}{{ time }}联系您。'
faq:
  # 配送
  - {questions: [下单后多久发货, 今天拍今天能发吗], answer: 现货商品16点前付款当天发出，之后的次日发出。}
  - {questions: [一般几天能到, 快递要多久], answer: 江浙沪发货后1至2天送达，其他大部分地区3至4天。}
  - {questions: [你们发什么快递, 能指定顺丰吗], answer: 默认发中通，大件发德邦；结算时加12元可选顺丰。}
  - {questions: [满多少包邮, 运费怎么算, 邮费多少钱], answer: 订单满69元包邮，不满收8元运费。}
  - {questions: [新疆西藏包邮吗, 偏远地区能发吗], answer: 新疆、西藏可以发货，不参加包邮，运费按每公斤10元计算。}
  - {questions: [能寄到国外吗, 港澳台发货吗], answer: 目前只配送内地地址，暂不发港澳台和海外。}
  - {questions: [猫砂能送上楼吗, 可以送货上门不放驿站吗], answer: 10公斤以上的包裹默认送上门，小件请在下单时勾选送货上门。}
  - {questions: [为什么分成几个包裹, 一个订单怎么有两个快递单号], answer: 食品和猫砂等用品从不同仓库发出，会拆成多个包裹，不多收运费。}
  - {questions: [过年发货吗, 节假日正常发货吗], answer: 除夕至初四暂停发货，其他节假日照常。}
  - {questions: [发货后还能改地址吗, 改地址要收费吗], answer: 发货前可以免费改地址；发货后需快递转寄，可能产生转寄费。}
  - {questions: [鲜粮是冷链发货吗, 生骨肉路上会化吗], answer: 鲜粮和生骨肉加冰袋冷链配送，收到时已完全解冻的请拍照，我们包赔。}
  # 售后
  - {questions: [支持七天无理由吗, 退货有什么条件, 几天内可以退货], answer: 签收7天内未拆封的商品可无理由退货，冷链和定制商品除外。}
  - {questions: [粮拆封了还能退吗, 猫不吃可以退吗, 狗不爱吃能退吗], answer: 带有不吃包退标识的主粮，签收15天内且剩余八成以上可以退，每款限一次。}
  - {questions: [退货运费谁出, 有运费险吗], answer: 质量问题由我们承担运费，个人原因退货可获最高10元的运费险补贴。}
  - {questions: [退款多久到账, 退款退到哪里], answer: 退款原路返回，微信和支付宝24小时内到账，银行卡需3至5个工作日。}
  - {questions: [退货时赠品要寄回吗, 赠品用了还能退货吗], answer: 赠品需要一起寄回，已使用的按标价从退款中扣除。}
  - {questions: [衣服尺码不合适能换吗, 换货有什么要求], answer: 服饰和胸背带在签收15天内可换码一次，需吊牌完整、没有粘毛。}
  - {questions: [运输破损怎么赔, 罐头瘪了还能吃吗], answer: 漏液、胀罐或封边变形的请勿喂食，签收48小时内提供照片即可按件赔付。}
  - {questions: [饮水机保修多久, 自动喂食器坏了保修吗], answer: 智能用品保修一年，30天内出现非人为故障直接换新。}
  - {questions: [发货了还能取消订单吗, 订单取消后能恢复吗], answer: 已发货的订单不能取消，可以拒收后退款；已取消的订单无法恢复。}
  # 支付和优惠
  - {questions: [支持哪些付款方式, 能用花呗吗, 可以货到付款吗], answer: 支持微信、支付宝、花呗和银行卡，暂不支持货到付款。}
  - {questions: [发票多久开好, 能开专票吗], answer: 电子普票在申请后2个工作日内开出，专票需提供企业资料，约5个工作日。}
  - {questions: [价保期是几天, 哪些情况不能价保], answer: 付款后15天内可享价保，秒杀、拼团和临期特卖不参与。}
  - {questions: [新人有优惠吗, 第一次买有什么福利], answer: 新用户注册即送一张满99减20元的券，7天内有效。}
  - {questions: [优惠券在哪里领, 现在有什么券], answer: 首页领券中心每天10点更新优惠券，直播间另有专享券。}
  - {questions: [优惠券能叠加吗, 为什么我的券用不了], answer: 每单限用一张券，可与满减同享，特价商品不能用券。}
  - {questions: [退款后优惠券会退吗, 取消订单券还在吗], answer: 整单退款时未过期的券会退回账户，部分退款不退券。}
  - {questions: [预售定金能退吗, 忘了付尾款怎么办], answer: 逾期未付尾款的订单会自动关闭，定金在3天内退回。}
  - {questions: [猫舍批量买有优惠吗, 宠物店能批发吗], answer: 单次采购满3000元可享批发价，请在商家合作页面提交资料。}
  # 会员和定期购
  - {questions: [会员有什么权益, 会员多少钱一年], answer: 会员每年99元，享全场九五折和每月两张免邮券。}
  - {questions: [积分怎么获得, 买东西送多少积分], answer: 每实付1元得1积分，带图评价再送20积分。}
  - {questions: [积分怎么用, 积分能抵钱吗], answer: 结算时100积分抵1元，也可以在积分商城兑换零食和玩具。}
  - {questions: [积分会过期吗, 积分什么时候清零], answer: 当年获得的积分在次年12月31日到期。}
  - {questions: [宠物生日有礼物吗, 生日礼包怎么领], answer: 填好宠物档案后，在它生日当月下单即随单赠送零食礼包。}
  - {questions: [定期购是什么, 定期购有折扣吗], answer: 定期购是按您选的周期自动发货，每期九折并且包邮。}
  - {questions: [定期购什么时候扣款, 定期购要一次付清吗], answer: 不用一次付清，每期发货前一天扣款，扣款前会短信提醒。}
  - {questions: [定期购能随时取消吗, 暂停定期购收费吗], answer: 暂停和取消都不收费，在下期扣款前操作即可。}
  # 商品
  - {questions: [你们卖的是正品吗, 怎么查防伪], answer: 商品均来自品牌方或授权代理，可扫描包装上的防伪码验证。}
  - {questions: [进口粮有中文标签吗, 进口粮是正规渠道吗], answer: 进口粮均为一般贸易进口，带中文标签和进口登记证号。}
  - {questions: [生产日期新鲜吗, 发的粮保质期还有多久], answer: 正价食品发出时剩余保质期不少于8个月，冷链鲜食以页面标注为准。}
  - {questions: [有临期特价粮吗, 临期商品还剩几个月], answer: 临期专区的商品剩余保质期为2至4个月，页面标有到期日。}
  - {questions: [有试吃装吗, 能先买小样试试吗], answer: 多数主粮有50克试吃装，9.9元任选三包，包邮。}
  - {questions: [缺货一般多久补, 进口粮断货要等多久], answer: 国产商品一般7天内补货，进口商品需要3至6周。}
  # 喂养
  - {questions: [幼猫吃什么粮, 三个月的小猫怎么选粮], answer: 一岁以内建议选全价幼猫粮，刚断奶的可用温水泡软再喂。}
  - {questions: [幼犬吃什么粮, 小狗多大换成犬粮], answer: 请按体型选幼犬粮，小型犬约10至12个月、大型犬约15至18个月换成犬粮。}
  - {questions: [猫一天喂多少粮, 一袋猫粮能吃多久], answer: 4公斤的成猫每天约吃50至60克，一袋2公斤的粮能吃一个多月。}
  - {questions: [狗一天喂多少粮, 狗狗一天喂几顿], answer: 成犬每天两顿、幼犬三至四顿，克数请按体重对照包装上的喂食表。}
  - {questions: [怎么换粮, 新粮旧粮怎么掺], answer: 建议用7天过渡，新粮从四分之一开始，每两天增加四分之一。}
  - {questions: [换粮后拉肚子怎么办, 吃了新粮软便呕吐], answer: 请先停喂新粮并保证饮水；幼宠，或出现便血、反复呕吐、持续超过一天的，请尽快就医。}
  - {questions: [猫能吃狗粮吗, 猫粮狗粮能混着喂吗], answer: 不建议混喂，狗粮满足不了猫对牛磺酸和蛋白质的需要，猫粮对狗又偏油。}
  - {questions: [粮开封后怎么保存, 猫粮打开能放多久], answer: 干粮请连原袋密封放在阴凉干燥处，开封后6周内吃完。}
  - {questions: [罐头开了能放几天, 罐头没吃完怎么保存], answer: 开罐后请密封冷藏，48小时内喂完，喂前回温。}
  - {questions: [主食罐和零食罐有什么区别, 罐头能当主食吗], answer: 标有全价的主食罐可以当正餐，零食罐营养不全，只适合加餐。}
  - {questions: [处方粮能直接买吗, 泌尿处方粮能长期吃吗], answer: 处方粮可以直接下单，但是否适用、吃多久请遵兽医医嘱。}
  - {questions: [驱虫药怎么选, 猫能用狗的驱虫药吗], answer: 请按宠物种类和体重选择，犬用驱虫药可能使猫中毒，切勿混用。}
  - {questions: [营养师咨询收费吗, 营养师能看病吗], answer: 营养师提供每次15分钟的免费喂养建议，不做疾病诊断。}
  # 用品和其他
  - {questions: [豆腐砂和膨润土哪个好, 猫砂怎么选], answer: 豆腐砂轻、粉尘少，膨润土结团紧、脚感好，想兼顾可以选混合砂。}
  - {questions: [猫砂能冲马桶吗, 豆腐砂会堵下水道吗], answer: 纯豆腐砂可以少量多次冲，膨润土和混合砂不能冲马桶。}
  - {questions: [宠物衣服尺码怎么选, 胸背带买多大的], answer: 请量好胸围、颈围和背长再对照尺码表，介于两码之间选大一码。}
  - {questions: [人工客服几点上班, 晚上有客服吗], answer: 人工客服每天9:00至22:00在线，其他时间可以留言。}
