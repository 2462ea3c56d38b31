name: bank
intents:
  balance:
    label: 查询账户余额
    keywords: [余额, 查余额]
    examples: [我卡里还有多少钱, 帮我查下储蓄卡余额]
    slots:
      card: {type: pattern, label: 卡号后四位, regex: '\d{4}', required: true}
    reply: '尾号{{ card }}的余额已发送至您的预留手机。'
  transactions:
    label: 查询交易明细
    keywords: [明细, 交易记录]
    examples: [查一下昨天的消费记录, 看看我最近的收支明细]
    slots:
      card: {type: pattern, label: 卡号后四位, regex: '\d{4}', required: true}
      date: {type: date, label: 交易日期}
    reply: 交易明细已推送至您的手机银行。
  bill:
    label: 查询信用卡账单
    keywords: [账单, 应还金额]
    examples: [我这个月要还多少钱, 查下上期信用卡账单]
    slots:
      period: {type: choice, label: 账期, values: {本期: [这个月, 本月], 上期: [上个月, 上月], 未出账单: [未出账]}, required: true}
    reply: 账单信息已短信发送，请查收。
  repay:
    label: 信用卡还款
    keywords: [还款, 还信用卡]
    examples: [我要还信用卡, 帮我还3000块]
    confirm: true
    slots:
      amount: {type: money, label: 还款金额, required: true}
    reply: 还款已提交，将从您绑定的储蓄卡扣款。
  installment:
    label: 办理账单分期
    keywords: [分期, 账单分期]
    examples: [这个月账单我想分期, 八千块帮我分12期, 一次还不上想分几个月还]
    confirm: true
    slots:
      amount: {type: money, label: 分期金额, required: true}
      terms: {type: choice, label: 期数, values: {3期: [三期], 6期: [六期, 半年], 12期: [十二期, 一年], 24期: [两年]}, required: true}
    reply: 分期申请已提交，结果将短信通知。
  raise_limit:
    label: 申请提升额度
    keywords: [提额, 提升额度, 调额]
    examples: [额度不够用了想调高点, 帮我把临时额度提到五万]
    slots:
      kind: {type: choice, label: 额度类型, values: {固定额度: [固额, 永久], 临时额度: [临额, 临时]}, required: true}
      amount: {type: money, label: 期望额度, required: true}
    reply: 调额申请已提交，请留意审核短信。
  report_loss:
    label: 银行卡挂失
    keywords: [挂失, 卡丢了]
    examples: [我的信用卡找不到了, 钱包被偷了赶紧帮我挂失]
    confirm: true
    slots:
      kind: {type: choice, label: 卡片类型, values: {借记卡: [储蓄卡, 工资卡], 信用卡: [贷记卡]}, required: true}
      phone: {type: phone, label: 预留手机号, required: true}
    reply: 已为您挂失，该卡即刻停止使用。
  activate:
    label: 激活信用卡
    keywords: [激活, 开卡]
    examples: [新卡收到了帮我激活, 我要开卡]
    slots:
      card: {type: pattern, label: 卡号后四位, regex: '\d{4}', required: true}
    reply: 激活验证短信已发送，请按提示完成。
  card_progress:
    label: 查询办卡进度
    keywords: [办卡进度, 申请进度]
    examples: [我申请的信用卡批了吗, 我的卡寄出来没有]
    slots:
      phone: {type: phone, label: 申请手机号, required: true}
    reply: '办卡进度已发送至{{ phone }}。'
  transfer:
    label: 转账汇款
    keywords: [转账, 汇款]
    examples: [给张伟转五百块, 我要转一笔钱]
    confirm: true
    slots:
      payee: {type: text, label: 收款人, required: true}
      amount: {type: money, label: 转账金额, required: true}
    reply: 转账单已生成，请在手机银行验证后完成。
  points:
    label: 查询积分
    keywords: [查积分, 积分余额]
    examples: [我现在有多少积分, 看看我的积分有没有快过期的]
    reply: 您的积分情况已短信发送。
  branch_booking:
    label: 预约网点办理
    keywords: [网点预约, 取号]
    examples: [约一下明天上午去柜台, 帮我在杭州的网点取个号]
    confirm: true
    slots:
      city: {type: city, label: 城市, required: true}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true}
    reply: '已预约{{ date }}{{ time }}，请携带身份证前往。'
  dispute:
    label: 登记争议交易
    keywords: [盗刷, 重复扣款, 争议交易]
    examples: [有一笔消费不是我刷的, 昨天被扣了两次钱]
    slots:
      date: {type: date, label: 交易日期, required: true}
      amount: {type: money, label: 交易金额, required: true}
    reply: 已登记，专员将在1个工作日内联系您。
  auto_repay:
    label: 开通自动还款
    keywords: [自动还款, 自动扣款]
    examples: [帮我设置自动还款, 以后每个月直接从储蓄卡扣]
    confirm: true
    slots:
      mode: {type: choice, label: 扣款方式, values: {全额还款: [全额], 最低还款: [最低]}, required: true}
    reply: 自动还款已开通，下期账单起生效。
  close_card:
    label: 注销信用卡
    keywords: [销卡, 注销]
    examples: [这张信用卡我不想用了, 帮我把信用卡注销掉]
    confirm: true
    slots:
      card: {type: pattern, label: 卡号后四位, regex: '\d{4}', required: true}
      reason: {type: text, label: 销卡原因}
    reply: 销卡申请已受理，45天后正式销户。
faq:
  - {questions: [信用卡申请条件, 申请信用卡需要满足哪些要求], answer: 年满18周岁、有稳定收入且信用记录良好即可申请主卡。}
  - {questions: [申请信用卡需要提供哪些材料], answer: 需提供本人身份证及工作信息，申请白金卡还需收入或资产证明。}
  - {questions: [信用卡审批需要多长时间, 信用卡审核时效], answer: 资料齐全一般3至7个工作日完成审批，通过后以EMS寄出。}
  - {questions: [如何办理附属卡, 附属卡申请条件], answer: 主卡持卡人可在手机银行为年满16周岁的亲属申请附属卡，与主卡共用额度。}
  - {questions: [信用卡年费收费标准, 信用卡是否收取年费], answer: 普卡每年100元，金卡300元，白金卡2000元。}
  - {questions: [信用卡年费减免政策, 如何免除年费], answer: 普卡和金卡免首年年费，当年消费满6笔免次年年费。白金卡可用20万积分抵扣。}
  - {questions: [信用卡未激活是否产生费用], answer: 普卡和金卡未激活不收任何费用，白金卡核发后即收取年费。}
  - {questions: [信用卡到期如何换卡], answer: 用卡正常的，我行会在到期前一个月免费寄出新卡，请提前核对邮寄地址。}
  - {questions: [什么是账单日, 账单日与到期还款日的区别], answer: 账单日是每月汇总交易并生成账单的日期，其后第20天为到期还款日。}
  - {questions: [账单日是否可以修改, 如何变更账单日], answer: 每年可在手机银行卡片管理中修改一次账单日，修改前需还清已出账单。}
  - {questions: [信用卡免息期有多长, 免息期如何计算], answer: 免息期自消费入账日起至到期还款日止，最短20天，最长50天。}
  - {questions: [信用卡有哪些还款渠道, 信用卡还款方式], answer: 支持手机银行、自动扣款、ATM、柜台，以及云闪付、支付宝和微信还款。}
  - {questions: [信用卡还款多久到账, 还款后额度何时恢复], answer: 本行渠道还款实时入账并恢复额度，第三方渠道一般2小时内入账。}
  - {questions: [最低还款额如何计算, 什么是最低还款额], answer: 最低还款额为消费金额的10%，加上全部取现本金、当期分期款、利息和费用。}
  - {questions: [按最低还款额还款是否收取利息, 循环利息如何计算], answer: 未全额还款不享受免息期，自消费入账日起按日利率万分之五计息。}
  - {questions: [信用卡还款是否有宽限期, 容时容差服务说明], answer: 到期还款日后3天内还清视为按时还款，未还差额在100元以内视为全额还款。}
  - {questions: [逾期违约金收取标准], answer: 违约金按最低还款额未还部分的5%收取，最低10元。}
  - {questions: [信用卡逾期是否影响个人征信, 逾期记录保留多久], answer: 超过宽限期仍未还足最低还款额将报送征信，记录自欠款结清之日起保留5年。}
  - {questions: [自动还款扣款时间, 自动还款扣款失败如何处理], answer: 系统于到期还款日18时扣款，失败后不再补扣，请在宽限期内手动还款。}
  - {questions: [溢缴款如何取回, 多还的款项如何处理], answer: 溢缴款可直接抵扣后续消费，也可在手机银行免费转回本人借记卡。}
  - {questions: [账单分期利率是多少, 分期手续费标准], answer: 每期费率为0.6%至0.75%，折算年化利率约13%至16%，以办理页面为准。}
  - {questions: [分期是否可以提前结清, 分期提前还款如何收费], answer: 可以提前结清，需一次还清剩余本金，并支付剩余本金3%的违约金。}
  - {questions: [账单分期与现金分期的区别], answer: 账单分期是将已出账单分月偿还，现金分期是将额度转为现金打入借记卡后分月偿还。}
  - {questions: [提升固定额度需要什么条件], answer: 持卡满6个月且近半年无逾期即可申请，结果以系统综合评估为准。}
  - {questions: [临时额度有效期是多久, 临时额度到期后如何还款], answer: 临时额度有效期最长60天，到期后已用部分须在最近一期账单一次还清。}
  - {questions: [信用额度被调降的原因], answer: 我行会定期评估用卡情况，逾期、负债过高或异常交易均可能导致降额。}
  - {questions: [信用卡取现手续费及利息, 预借现金收费标准], answer: 境内取现手续费为金额的1%，每笔最低10元，并自当日起按日万分之五计息。}
  - {questions: [信用卡取现限额], answer: 取现总额不超过固定额度的50%，ATM每卡每日最多取1万元。}
  - {questions: [境外消费是否收取货币转换费], answer: 银联通道及全币种卡免收，其他外币卡按交易金额的1.5%收取。}
  - {questions: [信用卡消费退款多久到账], answer: 商户发起退款后，境内交易一般3至7个工作日入账，境外交易最长30天。}
  - {questions: [信用卡积分累积规则, 哪些交易不计积分], answer: 每消费1元积1分，购房、购车、医院、学校及批发类交易不计积分。}
  - {questions: [积分有效期是多久], answer: 普卡和金卡积分有效期为5年，白金卡积分长期有效。}
  - {questions: [积分如何兑换, 积分可兑换哪些礼品], answer: 登录手机银行积分商城，可兑换实物礼品、话费券及航空里程。}
  - {questions: [挂失手续费是多少, 挂失收费标准], answer: 借记卡挂失每次10元，信用卡挂失每次50元，白金卡免收。}
  - {questions: [挂失后找回卡片如何解挂, 挂失是否可以撤销], answer: 借记卡未补卡的，可持身份证到网点解挂。信用卡挂失后不可撤销。}
  - {questions: [补办新卡需要多长时间, 卡片损坏如何补换], answer: 借记卡可在网点当场补换，信用卡在手机银行申请后约5个工作日寄达。}
  - {questions: [失卡保障服务说明, 被盗刷的损失是否赔付], answer: 挂失前48小时内的非凭密盗刷交易经核实可获赔付，每年最高5万元。}
  - {questions: [注销信用卡有哪些注意事项, 销卡后积分是否保留], answer: 销卡前须结清欠款和分期并转出溢缴款，销户后积分清零。}
  - {questions: [忘记交易密码如何重置], answer: 信用卡可在手机银行刷脸重置，借记卡须本人携带身份证和卡片到网点办理。}
  - {questions: [密码输错多次被锁定如何处理], answer: 连续输错3次将锁定并于次日自动解锁，累计输错6次须到网点解锁。}
  - {questions: [忘记手机银行登录密码怎么办], answer: 在登录页点击忘记密码，通过短信验证和人脸识别后即可重设。}
  - {questions: [如何变更预留手机号], answer: 原号码可用的可在手机银行安全中心修改，已停用的请持身份证到网点办理。}
  - {questions: [身份证过期如何更新证件信息], answer: 请在手机银行个人信息页上传新身份证，过期90天未更新将限制交易。}
  - {questions: [开立借记卡需要哪些材料, 储蓄卡办理流程], answer: 本人携带身份证和实名手机号到任一网点即可办理，不收工本费。}
  - {questions: [一类账户与二类账户的区别, 二类账户限额], answer: 一类账户为全功能账户，每人限一个。二类账户与非绑定账户往来每日限1万元，每年限20万元。}
  - {questions: [账户被暂停非柜面交易如何恢复, 睡眠账户如何激活], answer: 请本人携带身份证和银行卡到网点核实身份及账户用途后恢复。}
  - {questions: [跨行转账手续费标准], answer: 手机银行和网银转账免费，柜台跨行转账每笔2元至50元。}
  - {questions: [转账多久到账, 跨行汇款到账时间], answer: 行内转账实时到账，跨行100万元以内通常实时到账，更大金额在工作日处理。}
  - {questions: [手机银行转账限额, 如何调整转账限额], answer: 短信验证每日限5万元，刷脸验证每日限50万元，更高限额须到网点申请。}
  - {questions: [转错账户是否可以撤回], answer: 选择次日到账的可在到账前撤销，已到账款项需与收款人协商退回。}
  - {questions: [借记卡ATM取款限额及手续费], answer: 每卡每日最多取2万元，本行ATM免费，跨行每月前3笔免费，之后每笔2元。}
  - {questions: [ATM吞卡如何处理], answer: 请记下机具编号，于4个工作日内持身份证到机具所属网点领取。}
  - {questions: [大额取现是否需要预约], answer: 柜台取现5万元及以上，请提前一个工作日向网点预约。}
  - {questions: [网点营业时间, 节假日网点是否营业], answer: 工作日营业时间为9:00至17:00，周末及节假日部分网点轮流营业。}
  - {questions: [如何打印银行流水, 如何获取盖章的交易明细], answer: 可在手机银行申请带电子章的流水，或持身份证到网点免费打印近5年记录。}
  - {questions: [如何开具存款证明], answer: 可在手机银行或柜台办理，每份20元，证明期内相应存款将被冻结。}
  - {questions: [定期存款利率是多少], answer: 整存整取一年期年利率1.10%，两年期1.20%，三年期1.55%，以当日挂牌为准。}
  - {questions: [定期存款提前支取如何计息], answer: 提前支取部分按当日活期利率计息，剩余部分仍按原利率计息。}
  - {questions: [房贷如何提前还款, 房贷提前还款是否收取违约金], answer: 请提前30天在手机银行贷款页预约，正常还款满一年的免收违约金。}
  - {questions: [动账短信通知如何收费, 如何取消短信提醒], answer: 短信通知每卡每月2元，可在手机银行消息设置中随时开通或取消。}
