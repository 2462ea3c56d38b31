name: courses
intents:
  enroll:
    label: 报名课程
    keywords: [报名, 报班]
    examples: [我想报个初级会计的班, 我要买教资的课]
    confirm: true
    slots:
      course: &course {type: choice, label: 课程, required: true, values: {初级会计: [初会], 中级会计: [], 教师资格证: [教资], 二级建造师: [二建], 公务员: [考公, 国考, 省考], 成人高考: [成考], 自考: [自学考试]}}
      level: {type: choice, label: 班型, required: true, values: {基础班: [], 精讲班: [], 协议班: [保障班]}}
      phone: {type: phone, label: 手机号, required: true}
    reply: '已登记{{ course }}{{ level }}，付款链接稍后短信发给您。'
  trial:
    label: 预约试听
    keywords: [试听, 体验课]
    examples: [想先听一节看看, 帮我约个试听课]
    slots:
      course: *course
      date: {type: date, label: 试听日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: '已约好{{ date }}的试听，开课前会短信提醒您。'
  refund:
    label: 申请退费
    keywords: [退费, 退课]
    examples: [不想学了把钱退给我, 我要退款]
    confirm: true
    slots:
      order: &order {type: pattern, label: 订单号, required: true, regex: 'KC\d{8}'}
      reason: {type: text, label: 退费原因, required: true}
    reply: 退费申请已提交，教务会在2个工作日内审核。
  refund_status:
    label: 查询退款进度
    keywords: [退款进度, 退费进度]
    examples: [我的退款怎么还没到, 上周申请的退费批了吗]
    slots:
      order: *order
    reply: '订单{{ order }}的退款进度将短信发给您。'
  transfer:
    label: 办理转班
    keywords: [转班, 换课]
    examples: [报错课了想换成二建]
    confirm: true
    slots:
      order: *order
      course: *course
    reply: '已申请转到{{ course }}，差价由班主任与您核对。'
  freeze:
    label: 申请休学
    keywords: [休学, 冻结课程]
    examples: [最近太忙想把课停两个月]
    confirm: true
    slots:
      start: {type: date, label: 开始日期, required: true}
      months: {type: number, label: 休学月数, required: true}
    reply: '休学申请已提交，从{{ start }}起暂停计时。'
  extend:
    label: 课程延期
    keywords: [延期, 延长有效期]
    examples: [我的课快到期了还没看完]
    slots:
      order: *order
    reply: 延期申请已提交，通过后会在App里通知您。
  invoice:
    label: 开发票
    keywords: [开发票, 开票]
    examples: [单位报销要一张发票]
    slots:
      order: *order
      title: {type: text, label: 发票抬头, required: true}
    reply: 已登记，电子发票3个工作日内开出。
  book_tracking:
    label: 查询教材物流
    keywords: [教材物流, 快递]
    examples: [我的书寄到哪了, 教材怎么还没收到]
    slots:
      order: *order
    reply: 快递单号和最新物流将短信发给您。
  change_address:
    label: 修改收货地址
    keywords: [改地址, 收货地址]
    examples: [教材帮我改寄到公司]
    confirm: true
    slots:
      order: *order
      city: {type: city, label: 城市, required: true}
      address: {type: text, label: 详细地址, required: true}
    reply: 新地址已提交给仓库。
  schedule:
    label: 查询课表
    keywords: [课表, 课程安排]
    examples: [我今晚有课吗, 我下一节直播是什么时候]
    slots:
      date: {type: date, label: 日期}
    reply: 您的课表已发到App消息中心。
  progress:
    label: 查询学习进度
    keywords: [学习进度, 完课率]
    examples: [我还剩多少节课没看]
    slots:
      course: *course
    reply: '{{ course }}的学习报告已发到App消息中心。'
  tutoring:
    label: 预约一对一答疑
    keywords: [一对一, 预约答疑]
    examples: [想约老师单独讲讲题]
    confirm: true
    slots:
      course: *course
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
    reply: '已预约{{ date }}{{ time }}的答疑。'
  change_phone:
    label: 更换绑定手机
    keywords: [换绑, 改手机号]
    examples: [原来的号码不用了]
    confirm: true
    slots:
      phone: {type: phone, label: 新手机号, required: true}
    reply: 验证链接已发到新手机，请在30分钟内完成验证。
  complaint:
    label: 投诉
    keywords: [投诉, 举报]
    examples: [班主任一直不回我消息, 销售说的和实际不一样]
    slots:
      detail: {type: text, label: 具体情况, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 已记录，主管会在24小时内给您回电。
faq:
  - {questions: [你们有哪些课程, 都能学什么], answer: 目前开设初级会计、中级会计、教师资格证、二级建造师、公务员、成人高考和自考课程。}
  - {questions: [班型有什么区别, 基础班和精讲班哪个好], answer: 基础班只有录播和题库，精讲班增加直播和答疑，协议班另含一对一辅导和不过退费保障。}
  - {questions: [零基础能学吗, 没学过跟得上吗], answer: 可以，每门课都有两周左右的入门导学，从基本概念讲起。}
  - {questions: [初级会计多少钱, 初会学费], answer: 初级会计基础班680元，精讲班1280元，协议班2580元。}
  - {questions: [中级会计多少钱], answer: 中级会计三科基础班1580元，精讲班2980元，协议班5680元。}
  - {questions: [教资课程多少钱, 教师资格证学费], answer: 教资笔试基础班599元，精讲班1199元，协议班2399元，面试课另购。}
  - {questions: [二建课程什么价格], answer: 二建全科基础班1280元，精讲班2480元，协议班4980元。}
  - {questions: [公务员课程怎么收费, 考公班多少钱], answer: 行测加申论基础班1980元，精讲班3980元，协议班9800元。}
  - {questions: [成考和自考的学费是多少], answer: 成考辅导1680元起，自考每科299元起，均不含院校收取的费用。}
  - {questions: [现在有优惠吗, 老学员有折扣吗], answer: 新学员首单减100元，老学员再报享九折，两者不叠加。}
  - {questions: [优惠券怎么用, 优惠券为什么用不了], answer: 在付款页勾选即可，每单限一张，特价课不能用券。}
  - {questions: [支持哪些付款方式, 能刷信用卡吗], answer: 支持微信、支付宝、信用卡和对公转账，请勿转给个人账户。}
  - {questions: [学费可以分期吗, 分期有手续费吗], answer: 满2000元可分3期或6期，3期免手续费，6期收取4.5%。}
  - {questions: [报名后多久开通课程, 付完钱看不到课], answer: 付款后10分钟内自动开通，请用下单时的手机号登录。}
  - {questions: [试听要钱吗, 能试听几节], answer: 试听免费，每门课可听一节直播和三节录播。}
  - {questions: [退费规则是什么, 什么情况可以退款], answer: 购课7天内且学习不满3课时可全额退，30天内按剩余课时退，超过30天不退。}
  - {questions: [退款一般多久到账, 退款退到哪里], answer: 审核通过后7个工作日内原路退回。}
  - {questions: [考不过能退费吗, 协议班退费条件], answer: 协议班完课率达到90%且参加全部科目考试仍未通过的，凭成绩单可退80%学费。}
  - {questions: [退课后教材要寄回吗], answer: 未拆封的教材可以寄回，已拆封的按定价从退款中扣除。}
  - {questions: [没考过可以重学吗, 重修要钱吗], answer: 精讲班可免费重学一个考期，请在出分后30天内上传成绩单。}
  - {questions: [转班有手续费吗, 转班差价怎么算], answer: 首次转班免手续费，学费多退少补，之后每次收100元。}
  - {questions: [课程能转给别人吗], answer: 课程与实名账号绑定，不支持转让。}
  - {questions: [课程有效期多久, 课能看到什么时候], answer: 自开通起12个月内有效，到期前15天会提醒您。}
  - {questions: [延期怎么收费, 最多能延期多久], answer: 首次可免费延30天，之后每月50元，累计不超过半年。}
  - {questions: [休学最长多久, 休学期间能看课吗], answer: 最长可休学6个月，期间不能看课，也不计有效期。}
  - {questions: [是直播还是录播, 怎么上课], answer: 知识点以录播为主，习题和冲刺为直播，都在App或官网上课。}
  - {questions: [直播一般几点开始], answer: 直播一般在周二、周四晚七点半和周六上午九点，每次两小时。}
  - {questions: [错过直播怎么办, 有回放吗], answer: 直播结束2小时后生成回放，有效期内不限次数观看。}
  - {questions: [视频能下载吗, 没网能看吗], answer: 可在App内缓存后离线观看，但不能导出视频文件。}
  - {questions: [可以倍速播放吗], answer: 录播和回放支持0.75至2倍速，在播放器右下角切换。}
  - {questions: [能投屏到电视吗], answer: 手机和电视连同一个无线网络，点播放器右上角的TV图标即可。}
  - {questions: [视频很卡怎么办, 播放黑屏], answer: 请先切换线路或降低清晰度，仍不行就清理缓存并更新App。}
  - {questions: [直播没有声音], answer: 请检查媒体音量和蓝牙耳机连接，再退出直播间重新进入。}
  - {questions: [App在哪下载, 电脑上能学吗], answer: 手机在应用商店搜索启程网校，电脑直接登录官网即可。}
  - {questions: [一个账号能登几台设备, 手机和平板能同时看吗], answer: 最多绑定3台设备，同一时间只能在一台上播放。}
  - {questions: [忘记密码怎么办], answer: 在登录页点忘记密码，用短信验证码重设。}
  - {questions: [收不到验证码], answer: 请查看短信拦截记录，或在60秒后改用语音验证码。}
  - {questions: [换手机号后学习记录还在吗], answer: 换绑不影响已购课程、笔记和做题记录。}
  - {questions: [学费包含教材吗, 书要另外买吗], answer: 精讲班和协议班赠送纸质教材，基础班可加120元购买。}
  - {questions: [教材一般多久发货, 发什么快递], answer: 付款后3个工作日内由中通发出，新版教材按出版时间寄送。}
  - {questions: [教材缺页怎么办, 书破损了能换吗], answer: 签收15天内拍照发给班主任，我们免费换新。}
  - {questions: [讲义在哪下载, 有电子版课件吗], answer: 在课程页的资料栏可下载PDF讲义，支持打印。}
  - {questions: [题库在哪里, 有历年真题吗], answer: 点App底部的题库，里面有章节练习和近五年真题。}
  - {questions: [有模拟考试吗], answer: 考前两个月起每两周一次线上模考，次日公布排名和解析。}
  - {questions: [有不会的题怎么问老师, 提问多久回复], answer: 在答疑区拍照提问，老师会在24小时内回复。}
  - {questions: [一对一怎么收费], answer: 协议班赠送6次，其他班型每次150元，每次45分钟。}
  - {questions: [怎么联系班主任, 怎么进班级群], answer: 在我的课程页扫码添加班主任，班主任会邀请您入群。}
  - {questions: [授课老师是谁, 师资怎么样], answer: 主讲老师均有五年以上考试培训经验，课程详情页有各位老师的介绍。}
  - {questions: [初级会计报考条件, 高中学历能考初会吗], answer: 高中及以上学历即可报考初级会计，不限专业。}
  - {questions: [中级会计报考条件], answer: 大专需从事会计工作满5年，本科满4年，硕士满1年，以当年公告为准。}
  - {questions: [教资报考条件, 非师范能考教资吗], answer: 多数省份非师范生也可报考，幼儿园和小学一般要求大专以上，中学要求本科以上。}
  - {questions: [二建报考条件], answer: 一般要求工程类中专以上学历并从事施工管理满2年，各省略有不同。}
  - {questions: [成考和自考有什么区别], answer: 成考先参加入学考试再按学制学习，自考没有入学考试，逐科通过后申请毕业。}
  - {questions: [你们能代报名考试吗, 买了课还要自己报考吗], answer: 考试须本人在官方网站报名并缴费，班主任会提醒时间并提供指导。}
  - {questions: [准考证怎么打印], answer: 一般考前一周登录报考网站下载，用A4纸打印即可。}
  - {questions: [考试成绩在哪里查], answer: 请到对应考试的官方网站查询，网校无法代查成绩。}
  - {questions: [能开专票吗, 发票开什么项目], answer: 默认开电子普票，项目为非学历教育服务，企业付款可开专票。}
  - {questions: [发票抬头开错了能重开吗], answer: 开票后90天内可在订单详情页申请重开一次。}
  - {questions: [订单号在哪里看], answer: 在App的我的订单里查看，是KC开头加8位数字。}
  - {questions: [客服几点上班, 周末有人值班吗], answer: 人工客服每天9点至21点在线，周末照常。}
