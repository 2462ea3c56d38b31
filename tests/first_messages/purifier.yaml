name: purifier
intents:
  install:
    label: 预约安装
    keywords: [预约安装, 上门安装, 装机]
    examples: [净水器到了来装一下, 约师傅周六上门安装, 刚买的R600要安装]
    confirm: true
    slots:
      model: {type: choice, label: 型号, required: true, values: {R400: [], R600: [], R800: []}}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已预约{{ date }}安装{{ model }}，师傅会提前联系您。'
  repair:
    label: 报修
    keywords: [报修, 维修, 坏了]
    examples: [我家净水器坏了, 净化器开不了机找人来修, 我要报修]
    confirm: true
    slots:
      model: {type: choice, label: 型号, required: true, values: {R400: [], R600: [], R800: [], KJ350: [], KJ500: [], KJ700: []}}
      fault: {type: text, label: 故障现象, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 报修已受理，工程师将在2小时内联系您。
  buy_filter:
    label: 购买滤芯滤网
    keywords: [买滤芯, 买滤网, 订滤芯]
    examples: [我要买两个滤芯, 给我来一个KJ500的滤网, 想订一支R400的RO膜]
    confirm: true
    slots:
      model: {type: choice, label: 型号, required: true, values: {R400: [], R600: [], R800: [], KJ350: [], KJ500: [], KJ700: []}}
      part: {type: choice, label: 耗材, required: true, values: {复合滤芯: [前置滤芯], RO滤芯: [RO膜, 反渗透膜], 空气滤网: [滤网, HEPA]}}
      count: {type: number, label: 数量, required: true}
    reply: 订单已生成，请通过短信链接填写地址并付款。
  replace_filter:
    label: 预约上门换芯
    keywords: [上门换芯, 上门换滤芯, 预约换芯]
    examples: [找个师傅来换滤芯, 滤芯我不会换你们来人吧, 约明天上门换芯]
    confirm: true
    slots:
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
      has_filter: {type: bool, label: 是否已有滤芯}
    reply: '已预约{{ date }}上门换芯。'
  relocate:
    label: 预约移机
    keywords: [移机, 拆机, 搬家]
    examples: [搬家了净水器要挪过去, 帮我约个移机, 厨房装修要先把机器拆下来]
    confirm: true
    slots:
      city: {type: city, label: 新址城市, required: true}
      date: {type: date, label: 拆机日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '移机已登记，师傅{{ date }}上门。'
  reschedule:
    label: 修改上门时间
    keywords: [改约, 改时间, 改期]
    examples: [明天家里没人换一天吧, 让师傅改到周日下午来, 上门时间我想改一下]
    confirm: true
    slots:
      ticket: {type: pattern, label: 工单号, required: true, regex: 'GD\d{8}'}
      date: {type: date, label: 新的日期, required: true}
      time: {type: time, label: 时间}
    reply: '上门日期已改为{{ date }}。'
  cancel_visit:
    label: 取消上门服务
    keywords: [取消上门, 取消工单, 取消预约]
    examples: [师傅不用来了, 机器好了把工单撤了吧, 取消明天的上门]
    confirm: true
    slots:
      ticket: {type: pattern, label: 工单号, required: true, regex: 'GD\d{8}'}
    reply: 工单已取消。
  ticket_status:
    label: 查询工单进度
    keywords: [工单进度, 维修进度, 查工单]
    examples: [师傅怎么还没来, 我的机器修好了吗, 查一下报修到哪一步了]
    slots:
      ticket: {type: pattern, label: 工单号, required: true, regex: 'GD\d{8}'}
    reply: 最新进度和师傅电话已短信发给您。
  track_order:
    label: 查询物流
    keywords: [物流, 快递, 查订单]
    examples: [我买的滤芯到哪了, 我的订单发货了没, 帮我查下快递]
    slots:
      order_no: {type: pattern, label: 订单号, required: true, regex: 'DD\d{10}'}
    reply: 物流信息已发到下单手机。
  return_goods:
    label: 申请退换货
    keywords: [退货, 换货, 退款]
    examples: [这台机器我要退了, 滤芯买错了帮我换一个, 收到外壳是裂的要换货]
    confirm: true
    slots:
      order_no: {type: pattern, label: 订单号, required: true, regex: 'DD\d{10}'}
      kind: {type: choice, label: 处理方式, required: true, values: {退货: [退款, 退掉], 换货: [换一台, 换新的]}}
      reason: {type: text, label: 原因}
    reply: '{{ kind }}申请已提交，1个工作日内审核。'
  warranty_status:
    label: 查询保修状态
    keywords: [查保修, 在保, 过保]
    examples: [我这台还在保修期吗, 查下我的机器过保没有, 看看我的保修哪天到期]
    slots:
      sn: {type: pattern, label: 序列号, required: true, regex: 'SN\d{10}'}
    reply: 该机器的电子保修卡已推送给您。
  invoice:
    label: 申请发票
    keywords: [开发票, 补发票, 开票]
    examples: [给我开张发票, 上个月的订单补开发票, 我要开公司抬头的票]
    slots:
      order_no: {type: pattern, label: 订单号, required: true, regex: 'DD\d{10}'}
      title: {type: text, label: 发票抬头, required: true}
    reply: 电子发票将在48小时内发到下单手机。
  price_protection:
    label: 申请价保
    keywords: [价保, 退差价, 补差价]
    examples: [刚买就降价了给我退差价, 我要申请价保, 现在便宜了200块补给我]
    slots:
      order_no: {type: pattern, label: 订单号, required: true, regex: 'DD\d{10}'}
      amount: {type: money, label: 差价}
    reply: 价保申请已提交，核实后差价原路退回。
  find_center:
    label: 查找服务网点
    keywords: [网点, 维修点, 门店]
    examples: [杭州有售后点吗, 离我最近的网点在哪, 查下成都的门店]
    slots:
      city: {type: city, label: 城市, required: true}
    reply: '{{ city }}的网点列表已推送给您。'
  complaint:
    label: 投诉
    keywords: [投诉, 乱收费, 态度差]
    examples: [我要投诉安装师傅, 师傅上门乱收费, 修了三次都没好我要投诉]
    slots:
      detail: {type: text, label: 投诉内容, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 很抱歉，售后主管将在24小时内给您回电。
faq:
  - {questions: [R400多少钱, R400净水器什么价格], answer: R400官方售价1299元，含首套滤芯和标准龙头。}
  - {questions: [R600多少钱, R600净水器什么价格], answer: R600官方售价1899元，含首套滤芯和水质显示龙头。}
  - {questions: [R800多少钱, R800净水器什么价格], answer: R800官方售价2699元，含首套滤芯和双出水龙头。}
  - {questions: [R400滤芯多久换一次, R400的滤芯能用多久], answer: R400的复合滤芯6个月一换，RO滤芯24个月一换。}
  - {questions: [R600滤芯多久换一次, R600的滤芯能用多久], answer: R600的复合滤芯12个月一换，RO滤芯36个月一换。}
  - {questions: [R800滤芯多久换一次, R800的滤芯能用多久], answer: R800的复合滤芯12个月一换，RO滤芯最长可用5年。}
  - {questions: [R400滤芯多少钱, R400换一套滤芯什么价], answer: R400复合滤芯99元，RO滤芯399元。}
  - {questions: [R600滤芯多少钱, R600换一套滤芯什么价], answer: R600复合滤芯159元，RO滤芯599元。}
  - {questions: [R800滤芯多少钱, R800换一套滤芯什么价], answer: R800复合滤芯199元，RO滤芯799元。}
  - {questions: [R400滤芯怎么复位, R400换完滤芯还亮红灯], answer: 按选择键选中新换的滤芯，再长按复位键3秒，灯变蓝即可。}
  - {questions: [R600滤芯怎么复位, R600换完滤芯还亮红灯], answer: 长按面板上对应的滤芯键5秒，听到两声提示音即复位成功。}
  - {questions: [R800滤芯怎么复位, R800换完滤芯还亮红灯], answer: R800会自动识别新滤芯，无需手动复位。若仍亮红灯，请取出重新旋紧。}
  - {questions: [R600和R800有什么区别, R600跟R800选哪个], answer: R600每分钟出水1.5升，适合三四口之家。R800每分钟2.1升，另有洗菜用的生活水出口。}
  - {questions: [净水器尺寸多大, 橱柜要留多大空间], answer: 三款净水器均不超过长43、宽16、高42厘米，四周请再留10厘米。}
  - {questions: [安装收费吗, 净水器包安装吗], answer: 首次安装免费，石材台面打孔和加长水管按价目表另收。}
  - {questions: [安装需要什么条件, 装净水器要留插座吗], answer: 水槽下需有冷水角阀、下水口和220V插座，水压在0.1至0.4兆帕之间。}
  - {questions: [井水能用吗, 农村地下水可以装净水器吗], answer: 本产品仅适用于市政自来水，接井水会堵塞滤芯且不在保修范围内。}
  - {questions: [过滤后的水能直接喝吗, 净水还要烧开吗], answer: 按时换芯的情况下纯水可直接饮用，冲奶粉仍建议烧开。}
  - {questions: [废水比是多少, 净水器废水多不多], answer: R400和R600的纯废水比为2比1，R800为3比1。}
  - {questions: [TDS值多少算正常, 龙头上的数字是什么意思], answer: 数字是TDS值，表示溶解性固体含量，纯水一般低于50。}
  - {questions: [早上第一杯水TDS高, 刚开水时数值偏高], answer: 停机后少量离子会渗过RO膜，放水约30秒即可恢复。}
  - {questions: [新净水器要冲洗多久, 刚装好出水发黑正常吗], answer: 黑色颗粒是活性炭粉，首次使用请连续放水15分钟至水清。}
  - {questions: [净水器出水变小了, 水流很慢怎么回事], answer: 请确认角阀全开、滤芯未到期。冬季水温低，出水变慢属正常现象。}
  - {questions: [净水器不出水怎么办, 打开龙头没有水], answer: 请检查是否停水、电源是否接通、进水阀是否打开，再断电重启一次。}
  - {questions: [净水器漏水怎么办, 机器底下有积水], answer: 请立即关闭进水阀，在确保手部和插座干燥时断电，然后联系我们报修。}
  - {questions: [净水器出水有异味, 水喝着有怪味], answer: 请先放水10分钟并检查复合滤芯是否到期，异味消除前不要饮用。}
  - {questions: [净水器显示E1, 净水机报E1是什么意思], answer: 净水器E1表示进水不足，请检查是否停水或进水阀未开。}
  - {questions: [净水器显示E2, 净水机报E2是什么意思], answer: 净水器E2是连续制水超时保护，关闭龙头并断电1分钟即可解除。}
  - {questions: [长期不用净水器怎么办, 出远门净水器要关吗], answer: 离家超过3天请关水断电，回来后先放水10分钟。}
  - {questions: [净水器滤芯怎么自己换, 换滤芯的步骤], answer: 关水断电后逆时针旋出旧芯，顺时针旋入新芯，复位后冲洗10分钟。}
  - {questions: [KJ350适用多大面积, KJ350能管多少平米], answer: KJ350适用24至42平方米，适合卧室和书房。}
  - {questions: [KJ500适用多大面积, KJ500能管多少平米], answer: KJ500适用35至60平方米，适合一般客厅。}
  - {questions: [KJ700适用多大面积, KJ700能管多少平米], answer: KJ700适用49至84平方米，适合大客厅和办公室。}
  - {questions: [KJ350滤网多久换, KJ350的滤网寿命多长], answer: KJ350的滤网建议6至8个月更换一次。}
  - {questions: [KJ500滤网多久换, KJ500的滤网寿命多长], answer: KJ500的滤网建议10至12个月更换一次。}
  - {questions: [KJ700滤网多久换, KJ700的滤网寿命多长], answer: KJ700有左右两片滤网，建议每18个月同时更换。}
  - {questions: [KJ350能除甲醛吗, KJ350适合新房用吗], answer: KJ350主要过滤粉尘和花粉，除醛能力有限，新房建议选KJ700。}
  - {questions: [KJ500能除甲醛吗, KJ500适合新房用吗], answer: KJ500带活性炭层，甲醛CADR为每小时200立方米，请配合通风使用。}
  - {questions: [KJ700能除甲醛吗, KJ700适合新房用吗], answer: KJ700可催化分解甲醛，甲醛CADR为每小时400立方米，并能显示实时浓度。}
  - {questions: [空气净化器多少钱, KJ系列什么价格], answer: KJ350售价899元，KJ500售价1599元，KJ700售价2999元。}
  - {questions: [净化器滤网多少钱, 换一次滤网什么价], answer: KJ350滤网149元，KJ500滤网249元，KJ700滤网每套499元。}
  - {questions: [滤网能水洗吗, 净化器滤网怎么清洁], answer: 外层初效网可以水洗后晾干，HEPA和活性炭滤网不能沾水。}
  - {questions: [净化器噪音大吗, 晚上开着吵不吵], answer: 睡眠档约30分贝，最高档不超过66分贝。}
  - {questions: [净化器费电吗, 空气净化器开一天几度电], answer: 自动档连续运行一天约用0.3至0.8度电。}
  - {questions: [净化器吹出来有酸味, 出风口有异味], answer: 多为滤网受潮或吸附饱和，可取出通风晾半天，仍有味道请更换。}
  - {questions: [PM2.5数值一直不变, 净化器空气指示灯一直红], answer: 请确认滤网塑封已拆除，再断电用干棉签清洁传感器。开加湿器也会让读数偏高。}
  - {questions: [净化器显示E1, 空气净化器报E1是什么意思], answer: 净化器E1表示滤网仓盖没有关好，重新扣紧即可。}
  - {questions: [净化器会产生臭氧吗, 孕妇和婴儿房能用吗], answer: 全系列采用滤网净化，不含臭氧发生装置，母婴房间可以使用。}
  - {questions: [怎么连WiFi, 机器怎么绑定App, 配网失败怎么办], answer: 长按WiFi键5秒至指示灯闪烁，再在App中添加设备，仅支持2.4G网络。}
  - {questions: [净水器保修几年, 净水机质保多久], answer: 净水器整机保修3年，从安装之日算起，滤芯不在保修范围内。}
  - {questions: [空气净化器保修几年, 净化器质保多久], answer: 空气净化器整机保修2年、电机5年，从签收之日算起。}
  - {questions: [维修怎么收费, 过保后上门费多少], answer: 保内非人为故障免费，保外收50元上门费，配件另计。}
  - {questions: [上门换芯收费吗, 师傅换滤芯要人工费吗], answer: 官方渠道购买的滤芯免费上门更换，其他渠道每次收40元。}
  - {questions: [移机多少钱, 拆装净水器怎么收费], answer: 单拆50元，单装80元，同城拆装合计120元，不含搬运。}
  - {questions: [序列号在哪里看, 怎么知道机器是什么型号], answer: 型号和SN开头的序列号都印在机身背面的铭牌上。}
  - {questions: [滤芯怎么辨别真假, 滤芯防伪码在哪查], answer: 刮开包装上的防伪涂层，用官方App扫码即可验证。}
  - {questions: [支持七天无理由吗, 装过了还能退吗], answer: 签收7天内且未通水、不影响二次销售的可无理由退货，已通水的仅限质量问题退换。}
  - {questions: [退货运费谁出, 寄回去要自己付邮费吗], answer: 质量问题由我们承担运费，个人原因退货由您承担。}
  - {questions: [下单后多久发货, 一般几天能送到], answer: 付款后48小时内发货，大部分地区2至4天送达。}
  - {questions: [价保期是多少天, 价保有什么条件], answer: 官方商城订单签收30天内同款降价可补差，秒杀价和政府补贴除外。}
