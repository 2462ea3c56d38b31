name: airline
intents:
  book_flight:
    label: 预订机票
    keywords: [订机票, 买机票, 订票, 买票]
    examples: [我要订一张去成都的机票, 帮我买明天北京飞上海的票, 下周五想飞三亚]
    confirm: true
    slots:
      origin: {type: city, label: 出发城市, required: true}
      destination: {type: city, label: 到达城市, required: true}
      date: {type: date, label: 出发日期, required: true}
    reply: '已为您提交{{ date }}{{ origin }}到{{ destination }}的订票需求，请在App选定航班后付款。'
  change_flight:
    label: 机票改签
    keywords: [改签, 改期, 换航班]
    examples: [我要改签, 帮我把机票改到后天, 赶不上了想换晚一班]
    confirm: true
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      date: {type: date, label: 新的出发日期, required: true}
    reply: 改签申请已提交，补齐差价后生效。
  refund_ticket:
    label: 退票
    keywords: [退票, 退机票, 取消机票]
    examples: [我要退票, 行程取消了帮我把票退掉, 这张机票不要了]
    confirm: true
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      reason: {type: choice, label: 退票原因, values: {个人原因: [自愿, 行程有变], 航班变动: [延误, 航班取消], 因病: [生病, 住院]}}
    reply: 退票申请已提交，审核结果会短信通知您。
  refund_status:
    label: 查询退款进度
    keywords: [退款进度, 查退款, 退款没到]
    examples: [我的退款到哪一步了, 上周退的票钱还没收到, 帮我查一下退款]
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
    reply: 退款进度已发送到订单预留手机。
  flight_status:
    label: 查询航班动态
    keywords: [航班动态, 航班状态, 起飞了吗, 晚点了吗]
    examples: [查一下航班动态, 我今天的航班准点吗, YH1234落地了没有]
    slots:
      flight: {type: pattern, label: 航班号, regex: '[A-Za-z]{2}\d{3,4}', required: true}
      date: {type: date, label: 航班日期}
    reply: '{{ flight }}的最新动态已推送给您。'
  check_in:
    label: 值机选座
    keywords: [值机, 选座, 换座位]
    examples: [帮我办值机, 我想选个靠窗的位置, 给我换个过道的座位]
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      seat: {type: choice, label: 座位偏好, values: {靠窗: [窗边], 过道: [走道], 前排: [靠前]}}
    reply: 值机已办好，电子登机牌请在App查看。
  buy_baggage:
    label: 购买行李额
    keywords: [买行李额, 加行李, 加购行李]
    examples: [我要加10公斤行李, 帮我买点托运额度, 东西太多想加购行李额]
    confirm: true
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      weight: {type: number, label: 公斤数, required: true}
    reply: 行李额订单已生成，请在30分钟内付款。
  lost_baggage:
    label: 申报行李丢失
    keywords: [行李丢了, 行李没到, 找行李, 行李丢失]
    examples: [我的箱子没出来, 托运的行李找不到了, 转盘都停了还没见到我的行李]
    slots:
      tag: {type: pattern, label: 行李牌号, regex: '[A-Za-z]{2}\d{6}', required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 已登记，行李查询处会在2小时内联系您。
  special_meal:
    label: 预订特殊餐食
    keywords: [订餐, 特殊餐, 素食餐, 清真餐]
    examples: [帮我订一份素食, 我要清真餐, 给孩子订个儿童餐]
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      meal: {type: choice, label: 餐食, required: true, values: {素食: [吃素], 清真: [穆斯林餐], 儿童餐: [], 低糖餐: [糖尿病餐]}}
    reply: '已为您预订{{ meal }}。'
  wheelchair:
    label: 申请轮椅
    keywords: [申请轮椅, 要轮椅, 轮椅服务]
    examples: [帮我妈申请个轮椅, 我腿受伤了需要轮椅, 老人走不动请安排人推一下]
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 轮椅已申请，请提前2小时到爱心柜台。
  pet_booking:
    label: 申请宠物托运
    keywords: [宠物托运, 托运猫, 托运狗]
    examples: [我要托运一只猫, 帮我申请宠物托运, 给我家狗订个托运位]
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      pet: {type: choice, label: 宠物, required: true, values: {猫: [猫咪], 狗: [狗狗, 犬]}}
    reply: 宠物托运申请已提交，24小时内答复您。
  invoice:
    label: 开具行程单
    keywords: [开发票, 开行程单, 报销凭证]
    examples: [帮我开张发票, 我要行程单报销, 上周的机票给我开个票]
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      title: {type: text, label: 抬头, required: true}
    reply: 电子行程单会发送到您的预留邮箱。
  miles_balance:
    label: 查询里程
    keywords: [查里程, 里程余额, 查积分]
    examples: [我还有多少里程, 帮我查下里程余额, 看看我账户里的积分]
    slots:
      phone: {type: phone, label: 会员手机号, required: true}
    reply: 里程余额已短信发送给您。
  upgrade:
    label: 办理升舱
    keywords: [升舱, 升公务舱, 升头等舱]
    examples: [我要升舱, 帮我换成公务舱, 想用里程把这张票升个舱]
    confirm: true
    slots:
      ticket: {type: pattern, label: 票号, regex: '\d{3}-?\d{10}', required: true}
      payment: {type: choice, label: 支付方式, values: {现金: [付费, 补差价], 里程: [积分]}}
    reply: 升舱申请已提交，请在App完成支付。
  delay_certificate:
    label: 开具延误证明
    keywords: [延误证明, 取消证明, 航变证明]
    examples: [给我开个延误证明, 保险公司要航班取消的证明, 昨天飞机晚点我需要一份证明]
    slots:
      flight: {type: pattern, label: 航班号, regex: '[A-Za-z]{2}\d{3,4}', required: true}
      date: {type: date, label: 航班日期, required: true}
    reply: 证明已生成，可在App的我的证明中下载。
faq:
  - {questions: [免费托运多少公斤, 托运行李限重多少, 经济舱行李额是多少, 能免费托运多重], answer: 国内航班经济舱免费托运20公斤，公务舱30公斤。特惠票不含免费托运额。}
  - {questions: [手提行李能带多重, 登机箱尺寸要求, 20寸箱子能带上飞机吗, 随身可以带几件行李], answer: 经济舱可随身带1件，不超过7公斤，尺寸在55×40×20厘米以内。}
  - {questions: [行李超重怎么收费, 超重一公斤多少钱, 逾重行李费怎么算], answer: 机场柜台每超1公斤按经济舱全价票的1.5%收费。}
  - {questions: [提前买行李额多少钱, 预付费行李什么价格, 网上买行李额便宜吗], answer: 线上预购5公斤60元、10公斤110元、20公斤200元，起飞前3小时停售。}
  - {questions: [国际航班能托运几件行李, 出国行李额是多少, 国际线行李限重], answer: 国际航班经济舱可免费托运1件23公斤，公务舱2件各32公斤。}
  - {questions: [托运行李尺寸有限制吗, 28寸箱子能托运吗, 多大的箱子算超大行李], answer: 托运行李三边之和不超过158厘米，超出的请到超规行李柜台办理。}
  - {questions: [行李箱摔坏了怎么赔, 托运把箱子弄破了怎么办, 行李破损赔偿标准], answer: 请在离开到达厅前到行李查询处开具破损记录，我们按损坏程度维修或赔付。}
  - {questions: [行李丢失怎么赔偿, 行李找不回来赔多少, 托运行李丢了有赔偿吗], answer: 查找21天仍无结果即按丢失处理，国内航班每公斤最高赔偿100元。}
  - {questions: [东西落在飞机上怎么办, 失物招领在哪里, 手机忘在座位上了找谁], answer: 客舱遗失物品会交到到达机场的失物招领处保管30天，凭证件和登机牌领取。}
  - {questions: [充电宝能带上飞机吗, 两万毫安充电宝可以带吗, 充电宝能托运吗, 移动电源有什么限制], answer: 充电宝只能随身携带，100Wh以内可直接带，国内航班须有清晰的3C标识。}
  - {questions: [液体能带多少, 化妆品能带上飞机吗, 洗面奶要托运吗], answer: 随身携带的化妆品等液体单瓶容积不得超过100毫升，超过的请托运。}
  - {questions: [白酒能托运吗, 坐飞机可以带几瓶酒, 红酒能带吗], answer: 酒类须托运且包装完好，24至70度的每人限5升，70度以上不能运输。}
  - {questions: [打火机能带吗, 火柴可以托运吗, 飞机上能带火机吗], answer: 打火机和火柴既不能随身携带，也不能托运。}
  - {questions: [滑雪板怎么托运, 自行车能托运吗, 高尔夫球包收费吗], answer: 运动器材包装妥当后可托运，重量计入行李额，长度超过2米须提前申请。}
  - {questions: [退票手续费多少, 退票要扣多少钱, 退票费怎么算, 退票规则是什么], answer: 自愿退票按舱位和距起飞时间收取票价的5%至70%，机建费和燃油费全退。}
  - {questions: [退款多久到账, 退票的钱几天能回来, 退款退到哪里], answer: 审核通过后7个工作日内退回原支付账户。}
  - {questions: [特价票能退吗, 折扣机票可以退改吗, 特惠票不飞了能退多少], answer: 特惠票自愿退票只退机建费和燃油费，且不支持自愿改期。}
  - {questions: [生病退票要什么材料, 病退收手续费吗, 住院了机票能全退吗], answer: 提供二级及以上医院的诊断证明和缴费单据可免费退票，同行人限2名。}
  - {questions: [携程买的票怎么退, 第三方订的票能找你们改吗, 代理商出的票在哪退], answer: 第三方渠道购买的机票请联系原渠道退改，款项也由原渠道退还。}
  - {questions: [改签费多少, 改签怎么收费, 改期要补差价吗], answer: 改签费为票价的5%至50%，新航班票价更高时还需补差价。}
  - {questions: [机票最多能改几次, 改签有次数限制吗, 改过一次还能再改吗], answer: 客票一年有效期内不限改签次数，每次单独计费。}
  - {questions: [改签能换目的地吗, 可以改出发城市吗, 机票能改航线吗], answer: 改签只能变更日期和航班，更换城市需退票重买。}
  - {questions: [误机了怎么办, 没赶上飞机票会作废吗, 飞机起飞后还能退改吗], answer: 误机后客票仍然有效，可按起飞后的费率办理退改。}
  - {questions: [机票名字写错了怎么办, 证件号填错能改吗, 乘机人信息有误怎么更正], answer: 同音字、形近字或证件号3位以内的错误可免费更正一次，请在App上传证件。}
  - {questions: [机票能转给别人吗, 可以换乘机人吗, 我的票能让朋友坐吗], answer: 机票实行实名制，不能转让或更换乘机人。}
  - {questions: [航班延误有赔偿吗, 晚点几个小时能赔钱, 延误补偿标准], answer: 因我司原因延误4小时以上补偿200元，8小时以上400元。天气等原因不予补偿。}
  - {questions: [航班取消了怎么办, 航班取消退票收费吗, 台风停飞能免费改吗], answer: 航班取消可全额退票，或免费改签一次至前后3天内的我司航班。}
  - {questions: [延误了管住宿吗, 晚点提供吃的吗, 延误过夜酒店谁出钱], answer: 我司原因造成的延误免费安排食宿，其他原因我们协助安排，费用自理。}
  - {questions: [延误险怎么理赔, 买的航班保险找谁赔, 保单在哪里看], answer: 保单可在订单详情查看，请凭延误证明向承保公司申请理赔。}
  - {questions: [网上值机什么时候开放, 提前多久可以选座, 几点能开始值机], answer: 网上值机在起飞前48小时开放，起飞前1小时关闭。}
  - {questions: [要提前多久到机场, 值机柜台几点关闭, 最晚什么时候办托运], answer: 建议国内航班提前2小时、国际航班提前3小时到达，柜台分别在起飞前40分钟和60分钟关闭。}
  - {questions: [选座要钱吗, 前排座位怎么收费, 哪些座位可以免费选], answer: 普通座位免费，前排和加长座位每段50至200元。}
  - {questions: [安全出口座位有什么要求, 谁能坐紧急出口, 小孩能坐应急出口那排吗], answer: 出口座位仅限15周岁以上、行动方便且能理解安全指令的旅客。}
  - {questions: [登机牌需要打印吗, 电子登机牌能过安检吗, 纸质登机牌在哪里取], answer: 国内多数机场可用电子登机牌，纸质的可在自助机或柜台打印。}
  - {questions: [登机口什么时候关闭, 提前多久开始登机, 最晚几点到登机口], answer: 一般起飞前40分钟开始登机，起飞前15分钟关闭登机口。}
  - {questions: [忘带身份证能坐飞机吗, 身份证过期了怎么登机, 临时乘机证明怎么办], answer: 可在机场公安窗口或民航临时乘机证明小程序办理临时证明。}
  - {questions: [小孩坐飞机带什么证件, 户口本能登机吗, 宝宝没有身份证怎么乘机], answer: 16周岁以下乘国内航班可用户口簿，婴儿也可用出生医学证明。}
  - {questions: [儿童票多少钱, 几岁可以买儿童票, 小孩机票是半价吗], answer: 2至12周岁儿童按成人全价的50%购票，有座位，免机建费。}
  - {questions: [婴儿需要买票吗, 婴儿票怎么收费, 多大的宝宝能坐飞机], answer: 出生满14天且不满2周岁的婴儿按成人全价的10%购票，不占座位。}
  - {questions: [孩子能一个人坐飞机吗, 无陪儿童怎么申请, 小孩单独乘机有人照顾吗], answer: 5至12周岁儿童单独乘机须提前48小时申请无陪服务，仅限直飞航班。}
  - {questions: [婴儿车能带上飞机吗, 推车托运收费吗, 婴儿车可以推到登机口吗], answer: 每名婴儿可免费托运一辆折叠婴儿车，也可在登机口交运。}
  - {questions: [孕妇能坐飞机吗, 怀孕多少周不能乘机, 孕妇乘机要证明吗], answer: 怀孕32周以内可正常乘机，32至35周需医院适航证明，满36周不予承运。}
  - {questions: [轮椅服务收费吗, 轮椅要提前多久申请, 哪些人可以申请轮椅], answer: 行动不便的旅客均可免费使用轮椅，请在起飞前48小时申请。}
  - {questions: [自己的轮椅能托运吗, 电动轮椅可以上飞机吗, 轮椅电池怎么处理], answer: 自用轮椅免费托运，可拆卸锂电池须随身携带且不超过300Wh。}
  - {questions: [宠物托运多少钱, 托运猫怎么收费, 宠物算在免费行李额里吗], answer: 宠物不计入免费行李额，连箱8公斤以内每段400元，8至32公斤800元。}
  - {questions: [宠物托运需要什么手续, 托运狗要检疫证明吗, 航空箱有什么要求], answer: 需备好动物检疫合格证明、疫苗本和三面通风的硬质航空箱。}
  - {questions: [宠物能进客舱吗, 猫可以随身带上飞机吗, 导盲犬能登机吗], answer: 宠物只能托运，证件齐全的导盲犬等服务犬可免费进入客舱。}
  - {questions: [飞机上有饭吗, 航班含餐吗, 飞机餐要钱吗], answer: 飞行2小时以上且处于用餐时段的航班免费供应正餐，其他航班提供点心和水。}
  - {questions: [特殊餐食有哪些, 特殊餐要提前多久订, 素食餐另外收费吗], answer: 我们免费提供素食、清真、儿童和低糖餐，需在起飞前24小时预订。}
  - {questions: [飞机上有WiFi吗, 机上能上网吗, 空中网络怎么收费], answer: 宽体机提供机上WiFi，文字聊天免费，高速上网每段39元。}
  - {questions: [里程有效期多久, 里程会过期吗, 积分什么时候清零], answer: 里程自入账起36个月内有效，到期当月月底失效。}
  - {questions: [里程怎么兑换机票, 多少里程能换一张票, 积分能换什么], answer: 在App会员商城可兑换机票和礼品，国内单程6000里程起，税费另付。}
  - {questions: [里程没到账怎么补, 怎么补登里程, 以前坐的航班还能累积吗], answer: 乘机后6个月内可在App凭票号补登，3个工作日内入账。}
  - {questions: [怎么升金卡, 会员等级怎么算, 银卡需要飞多少次], answer: 连续12个月飞满20个航段升银卡，满40个航段升金卡。}
  - {questions: [贵宾休息室谁能用, 金卡能带人进休息室吗, 经济舱能进贵宾厅吗], answer: 公务舱旅客和金卡会员可免费使用休息室，金卡可带1人，其他旅客每次200元。}
  - {questions: [升舱多少钱, 升舱怎么收费, 升舱需要多少里程], answer: 国内航班升舱每段500元或8000里程起，视航程和余位而定。}
  - {questions: [行程单什么时候能开, 起飞前能开发票吗, 半年前的机票还能开票吗], answer: 全部行程结束后180天内可自助开具电子行程单，超期请联系人工。}
  - {questions: [退票费有发票吗, 改签费能报销吗, 行李费怎么开票], answer: 退改手续费和行李费可在订单详情的附加费用中单独开具电子发票。}
  - {questions: [转机要重新托运行李吗, 行李能直挂吗, 中转需要取行李吗], answer: 我司国内联程航班行李可直挂终点，分开购买的机票需提取后重新托运。}
  - {questions: [机建燃油费是多少, 票价含税吗, 为什么付款比显示的价格贵], answer: 列表票价不含税费，国内航班另收机建费50元和当期燃油附加费。}
