name: insurer
intents:
  car_claim:
    label: 车险报案
    keywords: [车险报案, 撞车, 追尾, 剐蹭]
    examples: [我车被人撞了要报案, 倒车蹭到柱子了, 刚出了交通事故]
    confirm: true
    slots:
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}', required: true}
      place: {type: text, label: 事故地点, required: true}
      injured: {type: bool, label: 是否有人受伤, required: true}
    reply: 已受理报案，查勘员10分钟内联系您；如有人受伤请先拨打120。
  roadside:
    label: 呼叫道路救援
    keywords: [道路救援, 拖车, 搭电, 抛锚]
    examples: [车打不着火了快来个人, 爆胎了需要救援, 帮我叫个拖车]
    confirm: true
    slots:
      service: {type: choice, label: 救援项目, required: true, values: {拖车: [拖走], 搭电: [电瓶没电, 亏电], 换胎: [爆胎, 扎胎]}}
      place: {type: text, label: 车辆位置, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 救援已派出，请在安全处等候。
  health_claim:
    label: 申请医疗理赔
    keywords: [医疗理赔, 申请报销, 住院报案]
    examples: [我刚出院想报销, 做手术花了两万要申请理赔, 孩子住院了报个案]
    confirm: true
    slots:
      policy_no: {type: pattern, label: 保单号, regex: 'P\d{10}', required: true}
      date: {type: date, label: 就诊日期, required: true}
      amount: {type: money, label: 医疗费用}
    reply: 已登记，请按短信提示上传材料。
  claim_status:
    label: 查询理赔进度
    keywords: [理赔进度, 查理赔, 赔款没到]
    examples: [我的案子审到哪一步了, 材料交了一周还没消息, 帮我查查赔款打了没]
    slots:
      claim_no: {type: pattern, label: 报案号, regex: 'C\d{10}', required: true}
    reply: '案件{{ claim_no }}正在审核，结果会短信通知您。'
  withdraw_claim:
    label: 撤销报案
    keywords: [撤案, 销案, 撤销报案]
    examples: [我们私了了不走保险了, 昨天报的案帮我撤掉]
    confirm: true
    slots:
      claim_no: {type: pattern, label: 报案号, regex: 'C\d{10}', required: true}
    reply: 报案已撤销，不计入出险次数。
  book_assessment:
    label: 预约定损
    keywords: [预约定损, 约定损, 安排定损]
    examples: [明天上午能来给我的车定损吗, 约个时间看看车损]
    confirm: true
    slots:
      claim_no: {type: pattern, label: 报案号, regex: 'C\d{10}', required: true}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
    reply: '已约好{{ date }}{{ time }}定损。'
  policy_lookup:
    label: 查询保单
    keywords: [查保单, 我的保单, 保单状态]
    examples: [我的保险什么时候到期, 看看我买了哪些险, 我那份保单生效了没]
    slots:
      phone: {type: phone, label: 投保手机号, required: true}
    reply: 您名下的保单信息已短信发送。
  car_quote:
    label: 车险报价
    keywords: [车险报价, 算保费, 买车险]
    examples: [我的车上保险要多少钱, 给我报个车险的价]
    slots:
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}', required: true}
      city: {type: city, label: 投保城市, required: true}
    reply: 报价正在计算，稍后发到您的App消息里。
  health_quote:
    label: 健康险报价
    keywords: [健康险报价, 买医疗险, 买重疾险]
    examples: [我35岁买医疗险一年多少钱, 想给我妈买份健康险]
    slots:
      product: {type: choice, label: 险种, required: true, values: {医疗险: [百万医疗], 重疾险: [重疾, 大病险], 门诊险: []}}
      age: {type: number, label: 被保人年龄, required: true}
      social: {type: bool, label: 是否有医保, required: true}
    reply: '{{ product }}方案已生成，请在App查看。'
  renew:
    label: 办理续保
    keywords: [续保, 续保险]
    examples: [保险快到期了帮我续上, 照去年的再保一年]
    confirm: true
    slots:
      policy_no: {type: pattern, label: 保单号, regex: 'P\d{10}', required: true}
    reply: 续保单已生成，请在App确认并付款。
  surrender:
    label: 申请退保
    keywords: [退保, 退保险, 解除合同]
    examples: [这份保险我不要了, 车卖了把保险退掉]
    confirm: true
    slots:
      policy_no: {type: pattern, label: 保单号, regex: 'P\d{10}', required: true}
      reason: {type: text, label: 退保原因}
    reply: 退保申请已提交，专员会与您核对退费金额。
  change_phone:
    label: 变更联系电话
    keywords: [改手机号, 换电话, 变更电话]
    examples: [我换号码了, 保单上留的电话要改一下]
    confirm: true
    slots:
      policy_no: {type: pattern, label: 保单号, regex: 'P\d{10}', required: true}
      phone: {type: phone, label: 新手机号, required: true}
    reply: 变更已提交，短信验证后生效。
  stop_autopay:
    label: 关闭自动扣费
    keywords: [关闭自动扣费, 取消代扣, 停止扣款]
    examples: [别再从我卡里扣保费了, 把自动续费关掉]
    confirm: true
    slots:
      policy_no: {type: pattern, label: 保单号, regex: 'P\d{10}', required: true}
    reply: 自动扣费已关闭，请记得按期手动缴费。
  invoice:
    label: 开保费发票
    keywords: [开发票, 开票, 要发票]
    examples: [今年的车险给我开张发票, 保费要报账帮我开个票]
    slots:
      policy_no: {type: pattern, label: 保单号, regex: 'P\d{10}', required: true}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+', required: true}
    reply: 电子发票将在一个工作日内发到您的邮箱。
  book_checkup:
    label: 预约体检
    keywords: [预约体检, 约体检]
    examples: [保险送的体检我想下周六去, 帮我约个杭州的体检]
    confirm: true
    slots:
      city: {type: city, label: 城市, required: true}
      date: {type: date, label: 体检日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已约好{{ date }}的体检，地址会短信发给您。'
faq:
  - {questions: [交强险保什么, 交强险最多赔多少], answer: 交强险赔事故中对方的损失，有责时死亡伤残限额18万元、医疗1.8万元、财产2000元。}
  - {questions: [交强险多少钱一年, 交强险怎么收费], answer: 6座以下家用车首年950元，之后按出险记录浮动。}
  - {questions: [只买交强险行不行, 商业险必须买吗], answer: 商业险自愿购买，但交强险额度有限且不赔自己的车，建议搭配投保。}
  - {questions: [车损险保哪些, 车损险包含什么], answer: 车损险保碰撞、火灾和自然灾害等造成的本车损失，已包含盗抢和自燃责任。}
  - {questions: [三者险买多少合适, 第三者责任险保额怎么选], answer: 一般建议200万元，常在大城市行驶可选300万元以上。}
  - {questions: [座位险是什么, 自己车上的人受伤赔吗], answer: 本车司机和乘客的伤亡由车上人员责任险赔付，按座位投保。}
  - {questions: [车被水淹了赔吗, 发动机进水能赔吗], answer: 水淹属于车损险责任，附加了发动机进水除外条款的不赔发动机。熄火后请勿再次启动。}
  - {questions: [玻璃碎了赔不赔, 挡风玻璃被石子崩裂能赔吗], answer: 玻璃单独破碎在车损险范围内，按修复或更换的费用赔付。}
  - {questions: [车被划了赔吗, 划痕险保什么], answer: 无明显碰撞痕迹的划痕需投保车身划痕险，在保额内累计赔付。}
  - {questions: [轮胎单独坏了赔吗, 轮毂刮了能赔吗], answer: 车轮单独损坏需投保附加车轮单独损失险才能赔付。}
  - {questions: [新能源车电池保吗, 电车电池坏了赔不赔], answer: 意外事故造成的电池损失由新能源车损险赔付，自然衰减不赔。}
  - {questions: [朋友开我的车出事赔吗, 车借给别人出险怎么算], answer: 经您允许且持有效驾照的人驾驶，出险可正常理赔。}
  - {questions: [酒驾保险赔吗, 无证驾驶能赔吗], answer: 酒驾和无证驾驶商业险不赔，交强险垫付后有权追偿。}
  - {questions: [出险一次明年保费涨多少, 理赔会影响保费吗], answer: 商业险折扣与近三年出险次数挂钩，出险通常会减少优惠，具体以续保报价为准。}
  - {questions: [车险可以提前多久续保, 什么时候能续明年的车险], answer: 多数地区到期前30天起可续保，新保单接着原保单生效。}
  - {questions: [车险过期了有什么影响, 脱保了还能上路吗], answer: 脱保期间的事故不赔，没有交强险上路会被扣车罚款。}
  - {questions: [车过户了保险怎么办, 二手车的保险能转吗], answer: 凭新行驶证和双方身份证办理批改，保单即可转给新车主。}
  - {questions: [车船税能代缴吗, 为什么保费里有车船税], answer: 车船税依法在投保交强险时代收，金额按排量和当地标准确定。}
  - {questions: [出事故后多久内要报案, 车险报案有时间限制吗], answer: 请在事故发生后48小时内报案，尽量在现场就联系我们。}
  - {questions: [小事故需要报警吗, 什么情况要叫交警], answer: 无人受伤且责任清楚的可拍照后快处，有人伤或有争议请拨打122。}
  - {questions: [事故现场怎么拍照, 要拍哪些照片], answer: 确保安全后，拍摄前后全景、碰撞部位和双方车牌。}
  - {questions: [车险理赔要什么材料, 修完车报销要交什么], answer: 需要驾驶证、行驶证、事故认定书、维修发票和被保险人的银行卡。}
  - {questions: [车险赔款多久到账, 修车的钱几天能赔下来], answer: 材料齐全后，万元以下1个工作日到账，其余一般5个工作日。}
  - {questions: [可以先修车再定损吗, 没定损能修吗], answer: 请先定损再修车，否则无法核实的损失可能得不到赔付。}
  - {questions: [能去4S店修吗, 必须去指定修理厂吗], answer: 修理厂由您自选，在合作网点维修可免垫付。}
  - {questions: [定损金额太低怎么办, 对定损结果不满意], answer: 可以申请复核，也可以双方共同委托第三方机构评估。}
  - {questions: [在外地出险怎么赔, 异地事故要回去办吗], answer: 我们支持全国通赔，在出险地即可定损和理赔。}
  - {questions: [对方全责不赔钱怎么办, 什么是代位求偿], answer: 投保了车损险的，可申请由我们先赔，再由我们向责任方追偿。}
  - {questions: [道路救援收费吗, 一年有几次免费救援], answer: 商业车险客户每年有2次免费救援，油料、配件和过路费自理。}
  - {questions: [拖车免费多少公里, 拖车超里程怎么收费], answer: 单程50公里内免费，超出部分每公里8元。}
  - {questions: [百万医疗险保什么, 医疗险的保障范围], answer: 保住院、特殊门诊、门诊手术及住院前后门急诊费用，年度保额200万元。}
  - {questions: [重疾险和医疗险有什么区别, 有医疗险还要买重疾险吗], answer: 医疗险按实际花费报销，重疾险在达到合同约定条件时一次性给付保额，两者可同时赔。}
  - {questions: [重疾险保哪些病, 癌症算重疾吗], answer: 保障重度恶性肿瘤等120种重疾和40种轻症，疾病定义以条款为准。}
  - {questions: [等待期多久, 买完马上生病能赔吗], answer: 医疗险等待期30天，重疾险90天，意外伤害没有等待期。}
  - {questions: [免赔额是多少, 花多少钱以上才能报], answer: 百万医疗险年免赔额1万元，医保报销的部分不能抵扣免赔额。}
  - {questions: [报销比例是多少, 没走医保能报多少], answer: 扣除免赔额后报销100%；以有医保身份投保但未经医保结算的，报销60%。}
  - {questions: [普通门诊能报吗, 感冒看病能报销吗], answer: 普通门诊需另购门诊险，每次最高报销500元。}
  - {questions: [自费药能报吗, 进口药赔不赔], answer: 住院期间合理且必需的自费药、进口药都可以报销。}
  - {questions: [院外买药能报吗, 靶向药在药店买的赔吗], answer: 特药清单内的药品，经处方审核后在指定药店购买可以报销。}
  - {questions: [生孩子能报销吗, 产检保不保], answer: 怀孕、产检和分娩费用不在医疗险保障范围内。}
  - {questions: [看牙能报吗, 种牙洗牙赔不赔], answer: 牙科疾病治疗和保健不赔，意外导致的住院治疗除外。}
  - {questions: [哪些医院可以报销, 私立医院能赔吗], answer: 限二级及以上公立医院普通部，不含特需部、国际部和私立医院。}
  - {questions: [有高血压能买吗, 有结节可以投保吗], answer: 请如实填写健康告知并做智能核保，结果可能是正常承保、除外承保或拒保。}
  - {questions: [以前得过的病赔吗, 既往症能报销吗], answer: 投保前已患的疾病及其并发症不赔，核保时明确同意承保的除外。}
  - {questions: [多大年龄可以投保, 老人能买医疗险吗], answer: 医疗险首次投保年龄为出生满28天至65周岁，重疾险最高55周岁。}
  - {questions: [投保要体检吗, 买健康险前需要做检查吗], answer: 一般只需填写健康告知，保额较高或告知有异常时会通知您体检。}
  - {questions: [赠送的体检有哪些项目, 免费体检查什么], answer: 包含血尿常规、肝肾功能、心电图和腹部彩超，每个保单年度一次。}
  - {questions: [医疗理赔要什么材料, 住院报销需要哪些单据], answer: 需要身份证、医疗发票、费用清单、出院小结和医保结算单。}
  - {questions: [医疗理赔多久能下来, 住院报销审核要几天], answer: 材料齐全后一般5个工作日内出结论，复杂案件不超过30天。}
  - {questions: [住院费能垫付吗, 押金可以由你们先交吗], answer: 在合作医院住院且预计费用超过免赔额的，可申请垫付，1个工作日内审核。}
  - {questions: [理赔过还能续保吗, 医疗险保证续保吗], answer: 长期医疗险保证续保20年，期间不因理赔拒绝续保；一年期产品需重新审核。}
  - {questions: [被拒赔了怎么办, 不认可理赔结论可以申诉吗], answer: 可在理赔详情页补充材料申请复议，我们10个工作日内答复。}
  - {questions: [犹豫期是几天, 刚买的保险能全额退吗], answer: 长期健康险签收后有15天犹豫期，期内退保全额退还保费。}
  - {questions: [退保能退多少钱, 中途退保有损失吗], answer: 长期险过了犹豫期只退现金价值，可能远低于已交保费；商业车险按剩余天数退费。}
  - {questions: [交强险能退吗, 什么情况可以退交强险], answer: 仅在车辆注销、停驶、经公安机关证实丢失或重复投保等情形下可退。}
  - {questions: [保费可以按月交吗, 能分期缴费吗], answer: 健康险可选月缴或年缴，车险需一次缴清。}
  - {questions: [忘了交保费怎么办, 扣款失败保单会失效吗], answer: 长期险有60天宽限期，期内保障不变，逾期未交则保单中止。}
  - {questions: [电子保单在哪下载, 电子保单有效吗], answer: 在App我的保单中可下载，电子保单与纸质保单效力相同。}
  - {questions: [发票抬头能写公司吗, 保费能开专票吗], answer: 发票抬头须与投保人一致，单位投保的车险可开增值税专用发票。}
  - {questions: [受益人怎么变更, 受益人可以写几个], answer: 经被保险人同意可在App保单服务里变更，可指定多人并设置比例。}
