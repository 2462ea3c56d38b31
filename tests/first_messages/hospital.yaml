name: hospital
intents:
  register:
    label: 预约挂号
    keywords: [挂号, 挂个号, 预约门诊]
    examples: [我想挂个号, 帮我约明天上午的皮肤科, 孩子发烧想挂儿科]
    confirm: true
    slots:
      dept: {type: choice, label: 科室, required: true, values: {心内科: [心血管内科], 消化内科: [消化科, 肠胃科], 呼吸内科: [呼吸科], 骨科: [], 儿科: [小儿科], 妇科: [], 皮肤科: [], 眼科: [], 口腔科: [牙科]}}
      date: {type: date, label: 就诊日期, required: true}
      period: {type: choice, label: 时段, required: true, values: {上午: [早上], 下午: []}}
    reply: '已为您预约{{ date }}{{ period }}的{{ dept }}，请提前30分钟报到。'
  cancel_registration:
    label: 退号
    keywords: [退号, 取消挂号, 取消预约]
    examples: [明天的号我不要了, 帮我把号退了, 去不了了想取消预约]
    confirm: true
    slots:
      booking_no: {type: pattern, label: 预约号, required: true, regex: 'YY\d{8}'}
    reply: 已退号，挂号费将原路退回。
  reschedule:
    label: 改约就诊时间
    keywords: [改约, 改期, 改时间]
    examples: [我挂的号想换一天, 帮我改约到周五, 明天有事想改个时间看病]
    confirm: true
    slots:
      booking_no: {type: pattern, label: 预约号, required: true, regex: 'YY\d{8}'}
      date: {type: date, label: 新的日期, required: true}
    reply: '已改约到{{ date }}，请留意短信。'
  my_appointments:
    label: 查询我的预约
    keywords: [查预约, 预约记录, 挂号记录]
    examples: [看看我挂上号没有, 我约的是哪天来着, 查一下我的预约]
    slots:
      phone: {type: phone, label: 手机号, required: true}
    reply: 您的预约记录已发到该手机。
  doctor_schedule:
    label: 查询医生出诊
    keywords: [出诊, 坐诊, 排班]
    examples: [王主任哪天出诊, 查下李医生明天在不在, 张大夫这周坐诊吗]
    slots:
      doctor: {type: text, label: 医生姓名, required: true}
      date: {type: date, label: 日期}
    reply: '{{ doctor }}的出诊安排已推送给您。'
  query_report:
    label: 查询检查报告
    keywords: [查报告, 化验结果, 检查结果]
    examples: [我的报告出来了吗, 帮我查下昨天验血的结果, 看看我的CT结果]
    slots:
      card_no: {type: pattern, label: 就诊卡号, required: true, regex: 'JZ\d{8}'}
      kind: {type: choice, label: 报告类型, values: {化验: [验血, 验尿], CT: [], 核磁: [磁共振], B超: [彩超], 病理: []}}
    reply: 报告状态已推送，请在公众号消息中查看。
  book_exam:
    label: 预约检查
    keywords: [预约检查, 约检查, 约B超, 约胃镜]
    examples: [医生开了核磁帮我约一下, 我想约周四做胃镜, 约个彩超]
    confirm: true
    slots:
      item: {type: choice, label: 检查项目, required: true, values: {B超: [彩超, 超声], CT: [], 核磁: [磁共振, MRI], 胃镜: [], 肠镜: []}}
      date: {type: date, label: 检查日期, required: true}
      card_no: {type: pattern, label: 就诊卡号, required: true, regex: 'JZ\d{8}'}
    reply: '已预约{{ date }}的{{ item }}，注意事项见短信。'
  book_checkup:
    label: 预约体检
    keywords: [预约体检, 约体检, 做体检]
    examples: [我要约个入职体检, 想给爸妈约体检, 下周六两个人做体检]
    confirm: true
    slots:
      package: {type: choice, label: 套餐, required: true, values: {入职套餐: [入职], 基础套餐: [基础, 常规], 中老年套餐: [中老年, 老年]}}
      date: {type: date, label: 体检日期, required: true}
      people: {type: number, label: 人数}
    reply: '已预约{{ date }}的{{ package }}，请空腹前来。'
  query_bill:
    label: 查询门诊费用
    keywords: [查费用, 费用明细, 待缴费]
    examples: [我还有多少钱没交, 查一下上次看病花了多少, 给我看看费用清单]
    slots:
      card_no: {type: pattern, label: 就诊卡号, required: true, regex: 'JZ\d{8}'}
    reply: 费用明细已推送给您。
  refund:
    label: 申请退费
    keywords: [退费, 退钱, 退款]
    examples: [检查没做我要退费, 重复交了一笔钱帮我退了, 申请退款120元]
    confirm: true
    slots:
      card_no: {type: pattern, label: 就诊卡号, required: true, regex: 'JZ\d{8}'}
      amount: {type: money, label: 金额, required: true}
      reason: {type: text, label: 退费原因}
    reply: 退费申请已提交，等待开单医生审核。
  invoice:
    label: 开电子发票
    keywords: [开发票, 电子发票, 补发票]
    examples: [给我开张发票, 我要上周看病的发票, 把电子票据发我一下]
    slots:
      card_no: {type: pattern, label: 就诊卡号, required: true, regex: 'JZ\d{8}'}
      date: {type: date, label: 缴费日期, required: true}
    reply: 电子发票已发到您的预留手机。
  copy_records:
    label: 申请病历复印
    keywords: [复印病历, 病历复印, 邮寄病历]
    examples: [我要复印病历, 帮我把病历寄到苏州, 保险理赔需要打一份病历]
    confirm: true
    slots:
      card_no: {type: pattern, label: 就诊卡号, required: true, regex: 'JZ\d{8}'}
      mail: {type: bool, label: 是否邮寄, required: true}
      city: {type: city, label: 收件城市}
    reply: 复印申请已受理，请按短信提示上传证件。
  lost_card:
    label: 挂失就诊卡
    keywords: [挂失, 就诊卡丢了]
    examples: [我的就诊卡找不到了, 帮我把卡挂失, 卡丢了先给我冻结]
    confirm: true
    slots:
      phone: {type: phone, label: 预留手机号, required: true}
    reply: 就诊卡已挂失，余额已冻结。
  book_escort:
    label: 预约陪诊
    keywords: [陪诊, 陪同就诊, 志愿者]
    examples: [我妈一个人看病想找人陪, 约个陪诊, 明早九点要一位志愿者帮忙]
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到院时间, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已登记，陪诊员{{ date }}{{ time }}在一楼服务台等您。'
  complaint:
    label: 投诉
    keywords: [投诉, 态度差, 提意见]
    examples: [我要投诉, 收费窗口态度太差了, 有人插队没人管我要反映一下]
    slots:
      detail: {type: text, label: 事情经过, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 已记录，门诊办将在3个工作日内回电。
faq:
  - {questions: [门诊几点上班, 门诊时间是几点到几点, 下午看到几点], answer: 工作日门诊时间为8:00至12:00、13:30至17:00。}
  - {questions: [周末有门诊吗, 周六周日能看病吗], answer: 周六全天及周日上午开设普通门诊，周日下午停诊。}
  - {questions: [节假日开诊吗, 过年门诊上班吗, 国庆能看病吗], answer: 法定节假日仅上午开设内科、外科和儿科门诊，具体安排提前一周在公众号公布。}
  - {questions: [有夜间门诊吗, 下班以后还能看门诊吗], answer: 周一至周五17:30至20:30有夜间门诊，开设内科、儿科和口腔科。}
  - {questions: [急诊在哪里, 半夜有急诊吗], answer: 急诊在门诊楼东侧一楼，24小时接诊。情况危急请立即拨打120。}
  - {questions: [发热门诊在哪, 发烧了去哪里看], answer: 发热门诊在北门旁的独立小楼，全天开放，请戴好口罩前往。}
  - {questions: [医院地址在哪, 坐地铁怎么去医院], answer: 我院位于健康路88号，地铁2号线健康路站B口出站步行300米。}
  - {questions: [医院有停车场吗, 开车去停哪里], answer: 地下停车场从西门进入，上午车位紧张，建议8点前到。}
  - {questions: [停车怎么收费, 看病停车免费吗], answer: 凭当日就诊记录免费停2小时，之后每小时4元，每天30元封顶。}
  - {questions: [哪里能借轮椅, 轮椅要押金吗], answer: 一楼服务台可凭身份证免费借轮椅，不收押金，当天归还即可。}
  - {questions: [普通号多少钱, 普通门诊挂号费多少], answer: 普通门诊诊查费每次15元。}
  - {questions: [专家号多少钱, 主任医师挂号费多少], answer: 副主任医师30元，主任医师50元。}
  - {questions: [特需门诊多少钱, 特需号怎么收费], answer: 特需门诊每次300至500元，需全额自费。}
  - {questions: [每天几点放号, 可以提前几天挂号], answer: 每天早上7点放出第7天的号源，线上线下同步。}
  - {questions: [没预约能现场挂号吗, 当天去还有号吗], answer: 各科留有少量当日号，7:30起可在窗口或自助机挂号，挂完为止。}
  - {questions: [号满了能加号吗, 专家号抢不到怎么办], answer: 可在公众号登记候补。能否加号由出诊医生当天决定。}
  - {questions: [能帮家人挂号吗, 可以替别人预约吗], answer: 可以，每个账号最多绑定5位就诊人，须用患者本人的证件预约。}
  - {questions: [退号收手续费吗, 最晚什么时候能退号], answer: 就诊时段开始前1小时可免费退号，已接诊的号不能退。}
  - {questions: [挂了号没去会怎样, 爽约有什么影响], answer: 90天内爽约3次，将暂停线上预约30天。}
  - {questions: [迟到了还能看吗, 过号了怎么办], answer: 请到分诊台重新报到，顺延3位就诊，仅限当前半天有效。}
  - {questions: [预约后要取号吗, 到医院在哪报到], answer: 不用取号，在诊区报到机上刷身份证或电子就诊码即可排队。}
  - {questions: [医生停诊了怎么办, 约的专家临时不来怎么处理], answer: 停诊会短信通知，您可改看同级别医生或全额退号。}
  - {questions: [不知道挂什么科, 该看哪个科室], answer: 可到一楼预检台咨询护士，或先挂全科门诊。}
  - {questions: [儿科看到几岁, 15岁挂儿科还是内科], answer: 儿科接诊14周岁及以下患儿，超过14周岁请挂成人科室。}
  - {questions: [第一次看病要带什么, 初诊需要什么证件], answer: 请带身份证、医保卡或医保电子凭证，以及既往病历和检查资料。}
  - {questions: [忘带身份证能看病吗, 没带证件怎么办], answer: 可用医保电子凭证或电子身份证就诊，都没有的请到1号窗口临时建档。}
  - {questions: [就诊卡怎么办理, 在哪里建卡], answer: 持身份证在一楼自助机免费办卡，也可在公众号申领电子就诊卡。}
  - {questions: [补办就诊卡多少钱, 挂失后去哪补卡], answer: 带身份证到一楼2号窗口补卡，工本费5元，原卡余额自动转入。}
  - {questions: [门诊能用医保吗, 你们是医保定点吗], answer: 我院是医保定点医院，缴费时出示医保凭证即可直接结算。}
  - {questions: [外地医保能用吗, 异地医保怎么报销], answer: 跨省就医请先在国家医保服务平台备案，之后可在我院直接结算。}
  - {questions: [门诊医保报销比例是多少, 医保能报多少], answer: 本市职工医保超过起付线的部分报销60%，居民医保报销50%，以实际结算为准。}
  - {questions: [门诊慢特病怎么申请, 慢病医保在哪办], answer: 由专科医生填写认定表，再带诊断资料到二楼医保办审核。}
  - {questions: [有哪些缴费方式, 能用微信支付宝吗, 收现金吗], answer: 自助机支持微信、支付宝和银行卡，现金请到人工窗口。}
  - {questions: [退费多久到账, 退的钱退到哪里], answer: 审核通过后3至7个工作日原路退回，医保支付部分退回医保账户。}
  - {questions: [电子发票能报销吗, 有纸质发票吗], answer: 电子票据与纸质票据效力相同，可直接报销。需要纸质件可在一楼票据机打印。}
  - {questions: [抽血要空腹吗, 验血前能吃早饭吗], answer: 肝功能、血脂和空腹血糖需空腹8至12小时，血常规不需要。}
  - {questions: [抽血在几楼, 采血室几点开始], answer: 采血室在门诊二楼，7:00开始，16:30结束。}
  - {questions: [验血结果多久出来, 化验报告要等多久], answer: 血常规约30分钟，生化项目当天15点后出结果。}
  - {questions: [CT报告多久出, 做完CT什么时候拿结果], answer: CT平扫4小时内出报告，增强CT需24小时。}
  - {questions: [核磁报告多久出, 磁共振结果要等几天], answer: 核磁报告在检查后48小时内出具。}
  - {questions: [病理报告多久出, 活检结果要几天], answer: 常规病理需5个工作日，加做免疫组化再延长3天。}
  - {questions: [报告在哪里打印, 片子在哪取], answer: 纸质报告可在各楼层自助机打印，胶片在负一楼影像科自助机领取。}
  - {questions: [看报告还要挂号吗, 拿结果找医生要重新挂号吗], answer: 3天内回同一科室看报告不用重新挂号，在报到机选择回诊即可。}
  - {questions: [做B超要空腹吗, 彩超需要憋尿吗], answer: 肝胆胰脾B超需空腹8小时，泌尿系和经腹妇科B超需憋尿。}
  - {questions: [做胃镜前要注意什么, 胃镜前能吃东西吗], answer: 胃镜前禁食8小时、禁水4小时，服用抗凝药的请提前告知医生。}
  - {questions: [做肠镜前怎么准备, 肠镜的泻药什么时候喝], answer: 肠镜前一天少渣饮食，按预约单上的时间分次服用清肠药，直至排出清水样便。}
  - {questions: [无痛胃肠镜要家属陪吗, 做无痛的有什么要求], answer: 须先到麻醉门诊评估，当天由成年家属陪同，检查后24小时内不要开车。}
  - {questions: [做核磁有什么禁忌, 体内有钢板能做磁共振吗], answer: 有起搏器、钢板等植入物的须提前告知，由医生评估。检查前请取下所有金属物品。}
  - {questions: [体检套餐多少钱, 入职体检什么价格], answer: 入职套餐150元，基础套餐480元，中老年套餐1280元。}
  - {questions: [体检前要注意什么, 体检前一天能喝酒吗], answer: 体检前三天清淡饮食、不饮酒，前一晚22点后禁食。}
  - {questions: [体检报告几天能拿, 体检结果多久出], answer: 入职体检次日下午可取，其他套餐5个工作日后到体检中心领取。}
  - {questions: [在哪里取药, 药房在几楼], answer: 西药房在一楼大厅西侧，中药房在三楼，缴费后扫码排队取药。}
  - {questions: [中药能代煎吗, 煎好的中药能快递吗], answer: 可以代煎，每剂3元，市内次日快递到家。}
  - {questions: [一次能开多久的药, 慢性病能多开点药吗], answer: 普通处方一般不超过7天用量，病情稳定的慢病患者经评估最长可开12周。}
  - {questions: [取了的药能退吗, 药没拆封可以退吗], answer: 除质量原因外，药品一经发出不得退换。}
  - {questions: [病假条怎么开, 诊断证明在哪盖章], answer: 请在就诊时让接诊医生开具，再到一楼服务台盖章。}
  - {questions: [复印病历要带什么, 家属能代办病历复印吗], answer: 本人带身份证即可，代办需双方身份证和授权委托书。}
  - {questions: [复印病历怎么收费, 病历邮寄要多少钱], answer: 复印每页0.5元，邮寄运费到付。}
  - {questions: [陪诊收费吗, 哪些人可以申请陪诊], answer: 70岁以上老人和行动不便的患者可免费申请陪诊，需提前一天预约。}
  - {questions: [怎么办住院, 住院手续在哪办], answer: 持医生开的住院证、身份证和医保凭证，到住院楼一楼入院处办理。}
