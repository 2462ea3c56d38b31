name: telecom
intents:
  query_balance:
    label: 查询话费余额
    keywords: [余额, 查话费, 剩多少钱]
    examples: [帮我查下话费, 我卡里还有多少钱, 看看我是不是欠费了]
    slots:
      phone: {type: phone, label: 手机号, required: true}
    reply: '{{ phone }}的余额已通过短信发送，请查收。'
  query_data:
    label: 查询剩余流量
    keywords: [查流量, 剩余流量, 流量还剩]
    examples: [我还有多少流量, 这个月流量用了多少了, 看下流量超了没]
    slots:
      phone: {type: phone, label: 手机号, required: true}
    reply: 本月流量使用情况已短信发给您。
  query_bill:
    label: 查询账单
    keywords: [账单, 消费明细, 扣费记录]
    examples: [查一下上个月的账单, 我这个月怎么扣了这么多, 看看我的钱都扣哪儿了]
    slots:
      phone: {type: phone, label: 手机号, required: true}
      month: {type: choice, label: 账期, required: true, values: {本月: [这个月, 当月], 上月: [上个月], 近半年: [最近六个月]}}
    reply: '{{ month }}的账单已短信发给您。'
  recharge:
    label: 话费充值
    keywords: [充值, 充话费, 交话费, 缴费]
    examples: [给我充100块话费, 我要交话费, 帮我妈的号充五十]
    confirm: true
    slots:
      phone: {type: phone, label: 充值号码, required: true}
      amount: {type: money, label: 充值金额, required: true}
    reply: 充值订单已生成，请在15分钟内完成支付。
  change_plan:
    label: 变更套餐
    keywords: [换套餐, 改套餐, 套餐变更, 升级套餐]
    examples: [我想换个便宜点的套餐, 帮我改成畅享套餐, 现在的套餐不够用想升一档]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      plan: {type: choice, label: 新套餐, required: true, values: {保号套餐: [8元套餐, 保号], 轻享套餐: [39元套餐, 轻享], 畅享套餐: [99元套餐, 畅享], 全家享套餐: [169元套餐, 全家享]}}
    reply: '已为您改为{{ plan }}，下月1日生效。'
  buy_data_pack:
    label: 订购流量包
    keywords: [流量包, 加油包, 买流量]
    examples: [流量不够了加一点, 给我来个日包, 我要办个流量月包]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      pack: {type: choice, label: 流量包, required: true, values: {日包: [一天的], 七天包: [周包, 7天包], 月包: [包月]}}
    reply: '{{ pack }}已订购，立即生效。'
  report_lost:
    label: 挂失手机卡
    keywords: [挂失, 手机丢了, 卡丢了]
    examples: [我手机被偷了赶紧把号停了, 帮我挂失一下, 手机卡找不到了]
    confirm: true
    slots:
      phone: {type: phone, label: 挂失号码, required: true}
      id_tail: {type: pattern, label: 身份证后六位, required: true, regex: '\d{5}[0-9Xx]'}
    reply: 号码已挂失，请尽快带身份证到营业厅补卡。
  suspend_line:
    label: 办理停机保号
    keywords: [停机保号, 暂停号码, 办停机]
    examples: [我要办停机保号, 这个号暂时不用先帮我停了]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      months: {type: number, label: 停机月数, required: true}
    reply: 停机保号已办理，随时可以申请复机。
  open_roaming:
    label: 开通国际漫游
    keywords: [国际漫游, 开漫游, 境外上网]
    examples: [下周去日本帮我开下漫游, 我要开通国际漫游, 明天去香港想用流量]
    slots:
      phone: {type: phone, label: 手机号, required: true}
      destination: {type: text, label: 目的地, required: true}
      date: {type: date, label: 出发日期}
    reply: 国际漫游已开通，落地后重启手机即可使用。
  cancel_addon:
    label: 退订增值业务
    keywords: [退订, 取消业务, 关闭业务]
    examples: [把彩铃给我退了, 视频会员我不要了, 帮我取消来电提醒]
    confirm: true
    slots:
      phone: {type: phone, label: 手机号, required: true}
      service: {type: choice, label: 业务, required: true, values: {视频彩铃: [彩铃], 视频会员: [影视会员], 来电提醒: [漏话提醒], 云盘: [网盘]}}
    reply: '{{ service }}已退订，下月起不再收费。'
  install_broadband:
    label: 预约宽带安装
    keywords: [装宽带, 办宽带, 宽带新装]
    examples: [家里想装个宽带, 我要办千兆宽带, 周六来给我拉根网线]
    confirm: true
    slots:
      address: {type: text, label: 安装地址, required: true}
      speed: {type: choice, label: 带宽, required: true, values: {300兆: [300M, 三百兆], 500兆: [500M, 五百兆], 千兆: [1000M, 1000兆]}}
      date: {type: date, label: 上门日期, required: true}
    reply: '已预约{{ date }}上门安装，师傅会提前联系您。'
  repair_broadband:
    label: 宽带报修
    keywords: [报修, 断网, 宽带坏了, 宽带故障]
    examples: [家里宽带连不上了, 派个师傅来修一下网, 从昨晚开始就没网了]
    slots:
      phone: {type: phone, label: 联系电话, required: true}
      date: {type: date, label: 上门日期, required: true}
      time: {type: time, label: 上门时间}
    reply: '已报修，师傅{{ date }}上门，请保持电话畅通。'
  move_broadband:
    label: 宽带移机
    keywords: [移机, 迁宽带, 宽带搬家]
    examples: [我搬家了宽带要迁过去, 帮我办个移机, 把宽带挪到新房子]
    confirm: true
    slots:
      city: {type: city, label: 城市, required: true}
      address: {type: text, label: 新地址, required: true}
      date: {type: date, label: 上门日期, required: true}
    reply: 移机申请已提交，核实线路后会联系您。
  query_ticket:
    label: 查询工单进度
    keywords: [工单, 处理进度, 师傅到哪了]
    examples: [我报修的单子怎么样了, 师傅怎么还没来, 查下工单GD20260301]
    slots:
      ticket: {type: pattern, label: 工单号, required: true, regex: 'GD\d{8}'}
    reply: '工单{{ ticket }}的最新进度已短信发给您。'
  request_invoice:
    label: 开具发票
    keywords: [开发票, 开票, 要发票]
    examples: [帮我开上个月的话费发票, 我要发票报销, 开一张公司抬头的票]
    slots:
      phone: {type: phone, label: 手机号, required: true}
      title: {type: text, label: 发票抬头, required: true}
    reply: 发票申请已提交，24小时内可在App下载。
faq:
  # 套餐
  - {questions: [你们有哪些套餐, 套餐资费介绍, 手机套餐都是什么价], answer: 在售的有8元保号、39元轻享、99元畅享和169元全家享四档套餐。}
  - {questions: [最便宜的套餐是哪个, 8元套餐包含什么, 有没有只接电话的套餐], answer: 最低的是8元保号套餐，含30分钟通话和200MB流量，国内接听免费。}
  - {questions: [畅享套餐有多少流量, 99元套餐包含什么], answer: 畅享套餐每月99元，含60GB通用流量和800分钟通话。}
  - {questions: [全家享套餐包含什么, 有手机和宽带一起的套餐吗, 融合套餐怎么样], answer: 全家享每月169元，含120GB流量、1500分钟通话、一条千兆宽带和两张副卡。}
  - {questions: [换套餐什么时候生效, 改了套餐当月能用吗], answer: 套餐变更在次月1日生效，当月仍按原套餐计费。}
  - {questions: [换套餐要手续费吗, 套餐一个月能改几次], answer: 变更套餐不收手续费，每月可以办理一次。}
  - {questions: [合约期内能降套餐吗, 提前解约要赔多少, 违约金怎么算], answer: 合约期内只能升档；提前解约需按剩余月份比例退还已享受的优惠。}
  - {questions: [学生有优惠吗, 校园卡怎么办], answer: 在校学生凭学生证办理轻享套餐，每月减10元并赠送20GB校园流量。}
  - {questions: [老年人有什么优惠, 有没有老人卡], answer: 年满60周岁的机主月费享八折，带身份证到营业厅登记即可。}
  - {questions: [副卡怎么收费, 最多能办几张副卡, 副卡能共用流量吗], answer: 每个主号最多办4张副卡，每张每月10元，共享主卡的流量和通话。}
  # 流量和通话
  - {questions: [流量超了怎么收费, 套外流量多少钱一个G], answer: 超出套餐的流量按5元/GB计费，当月600元封顶。}
  - {questions: [流量用不完会清零吗, 剩余流量能结转吗, 这个月的流量能留到下个月吗], answer: 套餐内剩余的通用流量自动结转到次月，次月底仍未用完则清零。}
  - {questions: [流量包多少钱, 流量包有哪几种, 加油包什么价格], answer: 日包3元2GB，七天包12元8GB，月包30元20GB。}
  - {questions: [流量包会自动续订吗, 流量包买错了能退吗], answer: 流量包到期自动失效，不会续订；订购24小时内且未使用的可以退。}
  - {questions: [定向流量是什么, 通用流量和定向流量有什么区别], answer: 定向流量只能用于指定的App，通用流量不限应用。}
  - {questions: [流量能转给别人吗, 怎么把流量送给家人], answer: 可在App的流量转赠里送给本网号码，每月最多10GB。}
  - {questions: [通话超出后多少钱一分钟, 套餐外打电话怎么收费], answer: 套餐外国内主叫每分钟0.15元，接听不收费。}
  - {questions: [发短信多少钱一条, 短信怎么收费], answer: 国内短信每条0.1元，发往境外每条1元。}
  - {questions: [用5G要换卡吗, 5G怎么开通], answer: 不用换卡，在支持5G的手机上打开5G开关即可。}
  - {questions: [手机信号不好怎么办, 为什么显示无服务, 屋里没信号], answer: 请先开关一次飞行模式或重插手机卡；同一地点长期信号差，可在App提交网络反馈。}
  # 缴费
  - {questions: [充值多久到账, 充了话费怎么没到], answer: 充值一般10分钟内到账，月初月末可能延迟到2小时。}
  - {questions: [话费充错号码了怎么办, 充错了能退吗], answer: 请在7天内带支付凭证到营业厅申请，对方未使用的部分可以转回。}
  - {questions: [可以用什么方式交话费, 充值支持支付宝吗], answer: 支持微信、支付宝、银行卡和充值卡，营业厅也收现金。}
  - {questions: [充话费有优惠吗, 最近有充值活动吗], answer: 每月18日在App充值满100元送5元话费。}
  - {questions: [怎么设置自动缴费, 自动扣款怎么关], answer: 在App的充值中心选择自动缴费，即可开通或关闭。}
  - {questions: [每月几号扣月租, 账单什么时候出], answer: 月租在每月1日扣除，上月账单3日起可查。}
  - {questions: [欠费多久会停机, 欠费了还能接电话吗], answer: 欠费24小时后限制呼出和上网，满7天后也不能接听。}
  - {questions: [欠费停机后交了钱多久恢复, 缴清欠费怎么还是停机], answer: 缴清后30分钟内自动复机，如未恢复请重启手机。}
  - {questions: [欠费会影响征信吗, 欠费不交号码会被收回吗], answer: 欠费停机满90天号码会被回收，并影响您在本公司办理新业务，但不上报央行征信。}
  - {questions: [发票能开多久以前的, 去年的发票还能补开吗], answer: 可以补开最近12个月的发票，同一笔费用只能开一次。}
  - {questions: [能开专票吗, 有纸质发票吗], answer: 个人号码只提供电子普通发票，单位名下的号码可找客户经理开专票。}
  - {questions: [通话详单怎么查, 通话记录能查几个月], answer: 机主在App验证服务密码后，可查最近6个月的详单。}
  # 号卡
  - {questions: [办新卡需要什么证件, 没带身份证能办卡吗], answer: 新办卡须本人持有效身份证件原件，并完成人脸核验。}
  - {questions: [一个人能办几张卡, 一张身份证最多几个号], answer: 同一证件在本公司最多登记5个手机号码。}
  - {questions: [补卡多少钱, 补卡要带什么], answer: 机主带身份证原件即可补卡，每年首次免费，之后每次10元。}
  - {questions: [在外地能补卡吗, 异地补卡怎么办], answer: 全国的自营营业厅都能异地补卡，不用回归属地。}
  - {questions: [挂失后还扣月租吗, 挂失期间收费吗], answer: 挂失本身免费，挂失期间套餐月费照常收取。}
  - {questions: [手机找到了怎么解除挂失, 怎么解挂], answer: 在App凭服务密码和人脸验证即可解挂，已补新卡的旧卡不能恢复。}
  - {questions: [停机保号多少钱, 停机保号最长多久], answer: 停机保号每月5元，一次最长可办12个月。}
  - {questions: [怎么注销手机号, 销户后余额能退吗], answer: 结清费用后可在App或营业厅销户，余额除赠费外均可退还。}
  - {questions: [号码怎么过户, 能把号转到家人名下吗], answer: 过户需双方带身份证原件一起到营业厅办理，号码不能欠费。}
  - {questions: [携号转网怎么办理, 转网需要什么条件], answer: 号码须已实名、无欠费且无在途合约，取得授权码后到转入方营业厅办理。}
  - {questions: [服务密码忘了怎么办, 怎么重置服务密码], answer: 在App登录页点忘记密码，通过短信和身份验证后即可重置。}
  - {questions: [手机卡被锁了怎么办, PUK码在哪里查], answer: PUK码可在App的号卡管理中查询，连续输错10次需要换卡。}
  # 漫游和增值业务
  - {questions: [国际漫游怎么收费, 国外上网一天多少钱], answer: 常用国家的漫游流量每天30元封顶，通话每分钟0.99元起。}
  - {questions: [去香港澳门流量怎么算, 港澳台能用套餐流量吗], answer: 港澳台不能使用套餐内流量，漫游上网每天20元封顶。}
  - {questions: [在国外收短信要钱吗, 出国能收验证码吗], answer: 开通漫游后在境外可以正常收短信，接收免费。}
  - {questions: [去外省有漫游费吗, 流量全国通用吗], answer: 内地没有漫游费，套餐内流量和通话各省通用。}
  - {questions: [骚扰电话怎么拦截, 垃圾短信太多怎么办], answer: 可在App免费开启防骚扰服务，也可以向12321举报。}
  - {questions: [彩铃一个月多少钱, 视频彩铃收费吗], answer: 视频彩铃每月6元，首月免费。}
  # 宽带
  - {questions: [宽带多少钱一年, 单独装宽带什么价, 千兆宽带多少钱], answer: 300兆每年600元，500兆每年840元，千兆每年1200元。}
  - {questions: [装宽带有安装费吗, 光猫要押金吗], answer: 新装收100元安装费，包年用户免收；光猫免押金借用。}
  - {questions: [宽带几天能装好, 周末能上门安装吗], answer: 一般下单后48小时内装好，周末和节假日照常上门。}
  - {questions: [我们小区能装宽带吗, 怎么查宽带覆盖], answer: 在App的宽带专区输入地址，就能看到是否覆盖及最高带宽。}
  - {questions: [宽带移机要钱吗, 宽带能迁到外地吗], answer: 同城移机每年免费一次，之后每次100元；跨市需要拆机后重新办理。}
  - {questions: [光猫亮红灯是什么意思, LOS灯一直闪怎么办], answer: 这表示光纤信号中断，请检查接头并重启光猫，仍不恢复就需要报修。}
  - {questions: [家里网速慢怎么办, WiFi很卡是什么原因], answer: 请重启路由器并连接5GHz频段，再用网线测速，判断是否为无线干扰。}
  - {questions: [宽带上门维修收费吗, 光猫坏了换新要钱吗], answer: 线路和光猫的自然故障免费维修，人为损坏的光猫换新收150元。}
  - {questions: [宽带不用了怎么注销, 拆机要还光猫吗], answer: 请带机主身份证、光猫和电源到营业厅办理拆机。}
  - {questions: [营业厅几点开门, 营业厅周末上班吗], answer: 自营营业厅每天9:00至18:00营业，周末不休。}
