name: saas
intents:
  start_trial:
    label: 开通试用
    keywords: [开通试用, 申请试用, 试用账号]
    examples: [我想试用一下, 给我开个试用账号, 我们公司想先体验体验]
    slots:
      company: {type: text, label: 公司名称, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: 试用已开通，登录方式已短信发送给您。
  book_demo:
    label: 预约演示
    keywords: [预约演示, 产品演示, 约顾问]
    examples: [想约个产品演示, 明天下午找人给我们讲讲软件, 安排个顾问演示一下]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已约好{{ date }}{{ time }}的线上演示。'
  renew:
    label: 续费
    keywords: [续费, 续约, 续一年]
    examples: [我要续费, 软件快到期了帮我续上, 再续两年]
    confirm: true
    slots:
      account: {type: pattern, label: 企业编号, regex: '[Cc]\d{6}', required: true}
      years: {type: number, label: 续费年数, required: true}
    reply: 续费订单已生成，请到费用中心付款。
  upgrade_plan:
    label: 升级套餐
    keywords: [升级套餐, 升级版本, 换套餐]
    examples: [我要升级到专业版, 基础版不够用了帮我升一下, 给我们换成旗舰版]
    confirm: true
    slots:
      account: {type: pattern, label: 企业编号, regex: '[Cc]\d{6}', required: true}
      plan: {type: choice, label: 目标版本, required: true, values: {专业版: [], 旗舰版: [最高版本]}}
    reply: '升级到{{ plan }}的订单已生成，付款后生效。'
  add_seats:
    label: 增购用户
    keywords: [加用户, 加账号, 增购, 加席位]
    examples: [帮我加两个用户, 新来个会计要多买一个账号, 我要增购席位]
    confirm: true
    slots:
      account: {type: pattern, label: 企业编号, regex: '[Cc]\d{6}', required: true}
      count: {type: number, label: 增加人数, required: true}
    reply: 增购订单已生成，付款后即可邀请同事。
  subscription_status:
    label: 查询套餐和到期日
    keywords: [到期时间, 查套餐, 什么时候到期]
    examples: [我们的账号哪天到期, 查一下我现在是什么版本, 我的软件还能用多久]
    slots:
      account: {type: pattern, label: 企业编号, regex: '[Cc]\d{6}', required: true}
    reply: 套餐和到期日已发送到管理员手机。
  refund:
    label: 申请退款
    keywords: [退款, 退钱, 退订]
    examples: [我要退款, 买错版本了给我退了吧, 不想用了把钱退给我]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: 'DD\d{8}', required: true}
      reason: {type: text, label: 退款原因}
    reply: 退款申请已提交，2个工作日内答复您。
  request_invoice:
    label: 索取软件费发票
    keywords: [索取发票, 要发票, 软件费发票]
    examples: [把续费的发票开给我, 我买软件的钱要开张专票, 付完款了给我们开发票]
    slots:
      order: {type: pattern, label: 订单号, regex: 'DD\d{8}', required: true}
      kind: {type: choice, label: 发票类型, required: true, values: {普通发票: [普票], 专用发票: [专票]}}
      title: {type: text, label: 抬头, required: true}
    reply: 开票申请已提交，发票会发到管理员邮箱。
  reset_password:
    label: 重置密码
    keywords: [重置密码, 忘记密码, 找回密码]
    examples: [我密码忘了, 帮我重置一下登录密码, 想不起密码登不进去了]
    slots:
      phone: {type: phone, label: 注册手机号, required: true}
    reply: 重置链接已发送，15分钟内有效。
  change_admin:
    label: 更换管理员
    keywords: [换管理员, 转让管理员, 变更管理员]
    examples: [我要换管理员, 原来的会计离职了把管理员转给我, 帮我把主账号转给同事]
    confirm: true
    slots:
      account: {type: pattern, label: 企业编号, regex: '[Cc]\d{6}', required: true}
      phone: {type: phone, label: 新管理员手机号, required: true}
    reply: 变更申请已登记，请按短信提示上传材料。
  migrate_data:
    label: 申请数据迁移
    keywords: [数据迁移, 迁账, 导旧账]
    examples: [帮我把金蝶的账迁过来, 我要申请数据迁移, 用友里三年的账想请你们导进来]
    slots:
      source: {type: choice, label: 原软件, required: true, values: {金蝶: [KIS], 用友: [畅捷通], Excel: [表格], 其他: []}}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 迁移顾问会在1个工作日内联系您。
  restore_books:
    label: 恢复账套
    keywords: [恢复账套, 恢复数据, 还原备份]
    examples: [账套误删了帮我恢复, 把数据还原到昨天, 我要恢复上周五的备份]
    confirm: true
    slots:
      account: {type: pattern, label: 企业编号, regex: '[Cc]\d{6}', required: true}
      date: {type: date, label: 备份日期, required: true}
    reply: 恢复申请已提交，管理员确认后执行。
  report_bug:
    label: 提交故障
    keywords: [报故障, 系统报错, 提工单, 打不开]
    examples: [系统一直报错, 凭证页面打不开了, 保存就闪退帮我提个工单]
    slots:
      problem: {type: text, label: 问题描述, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 工单已提交，工程师会尽快联系您。
  ticket_status:
    label: 查询工单进度
    keywords: [工单进度, 查工单, 处理进度]
    examples: [我的工单处理得怎么样了, 昨天报的问题修好没有, 查一下GD123456]
    slots:
      ticket: {type: pattern, label: 工单号, regex: 'GD\d{6}', required: true}
    reply: '工单{{ ticket }}的最新进展已短信发送给您。'
  close_account:
    label: 注销企业账号
    keywords: [注销账号, 销户, 删除账号]
    examples: [我要注销账号, 公司不做了帮我销户, 把我们的企业账号彻底删掉]
    confirm: true
    slots:
      account: {type: pattern, label: 企业编号, regex: '[Cc]\d{6}', required: true}
    reply: 注销申请已提交，需管理员短信确认。
faq:
  - {questions: [软件多少钱一年, 你们怎么收费, 各版本价格是多少, 有报价吗], answer: 基础版每年598元，专业版1298元，旗舰版2598元。}
  - {questions: [基础版和专业版有什么区别, 各版本功能对比, 小公司选哪个版本], answer: 基础版含记账和报表，专业版增加开票、报税和工资，旗舰版再增加进销存和多币种。}
  - {questions: [可以免费试用多久, 试用期几天, 试用有功能限制吗], answer: 新企业可免费试用30天，旗舰版功能全部开放。}
  - {questions: [试用的数据会保留吗, 转正式版要重新录吗, 试用期做的账还能接着用吗], answer: 用同一账号购买后试用数据全部保留，无需重新录入。}
  - {questions: [续费有优惠吗, 一次买三年打几折, 老客户有折扣吗], answer: 一次购买或续费两年享九折，三年享八折。}
  - {questions: [到期不续费会怎样, 过期后还能看账吗, 到期了数据会删吗], answer: 到期后账套转为只读并保留3年，可查看和导出，续费后恢复编辑。}
  - {questions: [会自动扣费吗, 自动续费怎么关, 在哪取消自动续费], answer: 自动续费默认关闭，已开启的可在费用中心的续费管理中关闭。}
  - {questions: [升级差价怎么算, 中途升级要补多少钱, 升级后到期日会变吗], answer: 升级按剩余天数补两个版本的差价，到期日不变。}
  - {questions: [可以降级吗, 专业版能改回基础版吗, 降版本退差价吗], answer: 服务期内不能降级，可在下次续费时选择较低版本。}
  - {questions: [支持哪些付款方式, 可以对公转账吗, 能用支付宝付吗], answer: 支持微信、支付宝和对公转账，转账时请备注订单号。}
  - {questions: [退款政策是什么, 买了多久内可以退, 用了半年还能退吗], answer: 首次购买7天内可全额退款，超过7天不予退款，重复付款除外。}
  - {questions: [退款几天到账, 退的钱打到哪里, 退款要等多久], answer: 审核通过后5个工作日内原路退回。}
  - {questions: [买软件能开专票吗, 软件费发票税率多少, 你们开的发票是什么类目], answer: 软件费可开普票或专票，项目为信息技术服务费，税率6%。}
  - {questions: [软件费发票多久开出来, 申请的发票在哪下载, 你们的发票是邮寄的吗], answer: 申请后3个工作日内开出电子发票，可在费用中心下载，不再邮寄。}
  - {questions: [可以签合同吗, 服务合同在哪下载, 需要盖章的合同怎么弄], answer: 在费用中心的订单详情中可生成带电子章的服务合同。}
  - {questions: [加一个用户多少钱, 套餐含几个账号, 最多几个人用], answer: 基础版、专业版和旗舰版分别含2个、5个和10个用户，增购每人每年120元。}
  - {questions: [能建几个账套, 可以给多家公司记账吗, 加账套多少钱], answer: 每个套餐含1个账套，增加账套每个每年200元。}
  - {questions: [怎么设置权限, 能让出纳只看日记账吗, 怎么不让员工看到工资], answer: 管理员在设置的成员与权限中，可按模块分配查看和编辑权限。}
  - {questions: [员工离职账号怎么处理, 怎么停用成员, 删除用户后他做的凭证还在吗], answer: 在成员列表点停用即可释放名额，其凭证和操作记录仍会保留。}
  - {questions: [换管理员需要什么材料, 管理员变更要审核多久, 原管理员联系不上能变更吗], answer: 提供营业执照和盖公章的变更申请书即可，无需原管理员配合，2个工作日内审核。}
  - {questions: [收不到验证码怎么办, 短信验证码一直不来, 登录验证码没收到], answer: 请先查看短信拦截记录，60秒后仍未收到可改用语音验证码。}
  - {questions: [账号被锁多久解开, 密码输错几次会锁定, 提示账号已锁定怎么办], answer: 连续输错5次密码会锁定30分钟，重置密码可立即解锁。}
  - {questions: [怎么换绑定手机号, 登录手机号在哪改, 旧手机号不用了怎么换], answer: 在个人中心的账号安全中更换，旧号停用的可通过绑定邮箱验证。}
  - {questions: [怎么新建账套, 第一次用怎么建账, 新公司建账步骤], answer: 在账套管理点新建，填写公司名称、启用月份和会计准则即可。}
  - {questions: [期初余额怎么录, 期初数在哪里填, 年中建账怎么录期初], answer: 在设置的财务初始余额中按末级科目录入，年中建账还需填本年累计发生额。}
  - {questions: [试算不平衡怎么办, 期初借贷不相等, 期初余额录完不平], answer: 点试算平衡查看差额，重点核对累计折旧等备抵科目的方向和是否漏录未分配利润。}
  - {questions: [怎么新增会计科目, 二级科目怎么加, 明细科目在哪设置], answer: 在设置的科目页面选中上级科目，点新增下级即可。}
  - {questions: [支持哪些会计准则, 会计准则选错了能改吗, 能用小企业会计准则吗], answer: 支持小企业会计准则、企业会计准则和民间非营利组织会计制度，录入凭证后不能切换。}
  - {questions: [怎么录凭证, 记账凭证在哪新增, 手工做一笔分录怎么操作], answer: 点首页的新增凭证，填写摘要、科目和金额，借贷相等即可保存。}
  - {questions: [凭证录错了怎么改, 审核过的凭证能修改吗, 怎么反审核], answer: 未审核的凭证可直接修改，已审核的请先在凭证列表点反审核。}
  - {questions: [凭证断号怎么整理, 凭证号不连续, 凭证怎么重新排号], answer: 在凭证列表点更多，选整理断号，可按日期重新编号。}
  - {questions: [凭证怎么打印, 能批量打印凭证吗, A4纸能打两张凭证吗], answer: 勾选凭证后点打印，支持A4两版、A4三版和专用凭证纸。}
  - {questions: [删掉的凭证能找回吗, 凭证回收站在哪, 误删一张凭证怎么办], answer: 删除的凭证在凭证回收站保留30天，可自行还原。}
  - {questions: [月末怎么结账, 期末结账步骤, 为什么结不了账], answer: 请先审核本月全部凭证并结转损益，再到期末处理点结账，未通过的检查项会标红。}
  - {questions: [怎么反结账, 结账后还能改上个月的账吗, 结错账了能撤销吗], answer: 账套主管可在期末处理中反结账，须从最近的月份起逐月操作。}
  - {questions: [怎么结转损益, 损益能自动结转吗, 本年利润怎么结转], answer: 在期末处理点结转损益会自动生成凭证，12月还会同时结转本年利润。}
  - {questions: [资产负债表不平怎么办, 报表资产和负债对不上, 资产负债表有差额], answer: 通常是损益未结转或新增科目未加入报表公式，点报表上方的平衡检查可定位。}
  - {questions: [财务报表怎么导出, 利润表能导成Excel吗, 报表在哪下载], answer: 打开报表选好期间，点右上角导出，可选Excel或PDF。}
  - {questions: [怎么给客户开发票, 软件里怎么开数电票, 开票功能怎么用], answer: 绑定电子税务局账号后，在发票模块点开具发票，填写购方和商品信息即可。}
  - {questions: [发票开错了怎么红冲, 红字发票怎么开, 数电票能作废吗], answer: 数电票不能作废，请在已开发票中点红冲，对方已入账或勾选的需对方确认。}
  - {questions: [能批量开票吗, 一次开很多张发票怎么弄, 可以导入表格开票吗], answer: 在批量开票中按模板导入，每次最多500张。}
  - {questions: [开票额度不够怎么办, 提示授信额度不足, 怎么提高发票额度], answer: 开票额度由税务局核定，请在电子税务局提交额度调整申请。}
  - {questions: [开票需要税控盘吗, 没有UKey能开票吗, 还要插金税盘吗], answer: 开具数电票不需要税控设备，开票员完成实名认证即可。}
  - {questions: [开好的发票怎么发给客户, 客户没收到发票怎么重发, 发票能发到对方邮箱吗], answer: 在已开发票中点交付，可通过邮件、短信或二维码发送，不限次数。}
  - {questions: [进项发票怎么导入, 收到的发票能自动采集吗, 怎么一键取票], answer: 在进项发票中点一键取票即可从税局同步，也可拍照上传。}
  - {questions: [怎么查发票真伪, 发票能验真吗, 重复报销的发票能查出来吗], answer: 发票录入时会自动验真和查重，异常的会在列表中标红。}
  - {questions: [发票能自动生成凭证吗, 发票怎么入账, 怎么按发票批量做账], answer: 勾选发票后点生成凭证，系统会按凭证模板匹配科目。}
  - {questions: [能直接报税吗, 一键报税支持哪些税种, 增值税怎么申报], answer: 专业版及以上可申报增值税及附加、企业所得税和印花税，核对报表后提交即可。}
  - {questions: [申报错了怎么更正, 报完税还能改吗, 已申报的报表能撤回吗], answer: 请到电子税务局更正申报，完成后回软件点同步申报结果。}
  - {questions: [小规模转一般纳税人怎么设置, 纳税人类型在哪改, 转一般纳税人要重新建账吗], answer: 无需重新建账，在账套信息中修改纳税人类型和生效月份即可。}
  - {questions: [工资表怎么做, 能自动算个税吗, 社保扣款在哪里填], answer: 在工资模块导入员工、社保和专项附加扣除，系统按累计预扣法计算个税。}
  - {questions: [银行流水怎么导入, 支持银企直连吗, 能自动同步银行明细吗], answer: 工行、建行、招行等20家银行支持直连，其他银行可在资金模块上传流水文件。}
  - {questions: [固定资产怎么提折旧, 折旧能自动算吗, 资产卡片在哪添加], answer: 在资产模块新增卡片后，系统从次月起自动计提折旧。}
  - {questions: [数据迁移收费吗, 迁账需要几天, 哪些软件的账可以迁过来], answer: 金蝶、用友和Excel账可免费迁移一次，一般3个工作日完成。}
  - {questions: [数据多久备份一次, 怎么手动备份, 备份保留多长时间], answer: 系统每天凌晨自动备份并保留90天，也可在账套管理中随时手动备份。}
  - {questions: [数据安全吗, 你们能看到我的账吗, 财务数据会泄露吗], answer: 数据加密存放在境内机房，未经管理员授权，我们的员工无法查看。}
  - {questions: [注销后数据还在吗, 账号注销了能恢复吗, 注销前要注意什么], answer: 注销有15天冷静期，之后数据永久删除，请提前导出账簿和凭证。}
  - {questions: [有手机App吗, 手机上能记账吗, 有微信小程序吗], answer: App和微信小程序可看报表、开票和上传票据，结账需在电脑上操作。}
  - {questions: [需要安装软件吗, 苹果电脑能用吗, 用什么浏览器好], answer: 无需安装，Windows和Mac都可用浏览器登录，推荐Chrome或Edge。}
  - {questions: [客服几点上班, 周末有人值班吗, 人工服务时间是什么时候], answer: 人工客服工作日9点至18点在线，报税期延长至21点且周末有人值班。}
