name: campus
intents:
  card_loss:
    label: 校园卡挂失
    keywords: [挂失, 卡丢了, 卡不见了]
    examples: [我的校园卡丢了, 帮我把饭卡挂失一下, 一卡通找不到了]
    confirm: true
    slots:
      student_id: {type: pattern, label: 学号, regex: '20\d{8}', required: true}
    reply: 校园卡已挂失，请带身份证到卡务中心补办。
  card_topup:
    label: 校园卡充值
    keywords: [充值, 充饭卡, 充钱]
    examples: [给饭卡充100块, 我要充校园卡, 卡里没钱了帮我充点]
    confirm: true
    slots:
      student_id: {type: pattern, label: 学号, regex: '20\d{8}', required: true}
      amount: {type: money, label: 充值金额, required: true}
    reply: 充值订单已生成，请在校园App里完成支付。
  card_balance:
    label: 查询校园卡余额
    keywords: [余额, 还剩多少钱]
    examples: [我饭卡里还有多少钱, 查一下校园卡余额]
    reply: 余额和最近的消费记录已发到你的校园App。
  dorm_repair:
    label: 宿舍报修
    keywords: [报修, 维修, 坏了, 漏水]
    examples: [宿舍空调不制冷了, 我们寝室灯坏了, 厕所堵了能派人来看看吗]
    slots:
      room: {type: text, label: 楼栋和房间号, required: true}
      item: {type: choice, label: 报修项目, required: true, values: {空调: [], 照明: [灯, 灯管], 水管: [水龙头, 下水道, 厕所], 门窗: [门锁, 窗户], 家具: [床, 桌子, 椅子, 柜子]}}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 报修已登记，师傅上门前会电话联系你。
  certificate:
    label: 开具证明
    keywords: [开证明, 在读证明, 学籍证明]
    examples: [我要开一份在读证明, 办签证需要英文的学籍证明, 帮我开个预毕业证明]
    slots:
      kind: {type: choice, label: 证明类型, required: true, values: {在读证明: [学籍证明, 在校证明], 预毕业证明: [], 住宿证明: []}}
      language: {type: choice, label: 语种, values: {中文: [], 英文: [英语]}}
      copies: {type: number, label: 份数}
    reply: 申请已提交，1个工作日后到服务大厅2号窗口领取。
  grades:
    label: 查询成绩
    keywords: [查成绩, 查分, 我的绩点]
    examples: [我高数考了多少分, 帮我查下上学期的成绩, 我现在绩点多少]
    slots:
      student_id: {type: pattern, label: 学号, regex: '20\d{8}', required: true}
      term: {type: choice, label: 学期, values: {本学期: [这学期], 上学期: [], 全部学期: [所有学期]}}
    reply: 成绩已发到你的学校邮箱。
  timetable:
    label: 查询课表
    keywords: [课表, 有什么课, 有课吗]
    examples: [我明天有什么课, 看一下周三的课表]
    slots:
      date: {type: date, label: 日期, required: true}
    reply: '{{ date }}的课表已发到你的校园App。'
  leave:
    label: 请假
    keywords: [请假, 病假, 事假]
    examples: [我想请三天假, 发烧了明天要请病假, 家里有事得回去两天]
    confirm: true
    slots:
      kind: {type: choice, label: 请假类型, required: true, values: {病假: [生病, 发烧], 事假: [有事], 公假: [比赛]}}
      start: {type: date, label: 开始日期, required: true}
      days: {type: number, label: 天数, required: true}
    reply: 请假申请已提交，请等待辅导员审批。
  study_room:
    label: 预约研讨室
    keywords: [研讨室, 讨论室, 研修间]
    examples: [订一个明天下午两点的研讨室, 我们小组想约个讨论室]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 开始时间, required: true}
      people: {type: number, label: 人数, required: true}
    reply: 研讨室约好了，请在开始后15分钟内刷卡签到。
  renew_book:
    label: 图书续借
    keywords: [续借, 延期还书]
    examples: [我借的书快到期了想续一下, 帮我续借图书]
    slots:
      title: {type: text, label: 书名, required: true}
    reply: 续借申请已提交，新的应还日期可在图书馆主页查看。
  sports:
    label: 预约运动场地
    keywords: [订场, 约场地, 羽毛球场, 网球场]
    examples: [周六晚上七点订个羽毛球场, 我想约场地打乒乓球]
    confirm: true
    slots:
      sport: {type: choice, label: 项目, required: true, values: {羽毛球: [], 网球: [], 乒乓球: [], 篮球: []}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
    reply: 场地已预约，请凭校园卡入场。
  counselling:
    label: 预约心理咨询
    keywords: [心理咨询, 心理老师]
    examples: [我想约个心理咨询, 最近压力很大想找老师聊聊]
    slots:
      date: {type: date, label: 希望的日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 已登记，心理中心的老师会在1个工作日内联系你。
  reset_password:
    label: 重置统一认证密码
    keywords: [重置密码, 忘记密码, 密码忘了]
    examples: [教务系统密码忘了, 帮我重置一下门户密码]
    slots:
      student_id: {type: pattern, label: 学号, regex: '20\d{8}', required: true}
    reply: 重置链接已发到你绑定的手机，30分钟内有效。
  holiday_stay:
    label: 假期留校申请
    keywords: [留校, 假期住宿]
    examples: [我暑假想留校, 寒假不回家要申请住宿舍]
    confirm: true
    slots:
      holiday: {type: choice, label: 假期, required: true, values: {寒假: [], 暑假: []}}
      reason: {type: text, label: 留校原因, required: true}
      parents_know: {type: bool, label: 家长是否知情, required: true}
    reply: 留校申请已提交，学院会在3个工作日内审核。
  rail_discount:
    label: 修改火车票优惠区间
    keywords: [改乘车区间, 改优惠区间]
    examples: [我家搬到成都了要改乘车区间, 学生证上的到站写错了想改一下]
    confirm: true
    slots:
      student_id: {type: pattern, label: 学号, regex: '20\d{8}', required: true}
      city: {type: city, label: 家庭所在城市, required: true}
    reply: 已登记，请带学生证和家庭住址证明到2号窗口盖章。
faq:
  - {questions: [服务大厅几点上班, 你们周末办公吗], answer: "服务大厅周一至周五8:30-12:00、14:00-17:30办公，周末和法定节假日休息。"}
  - {questions: [学生服务大厅在哪里, 办事大厅怎么走], answer: 在大学生活动中心一楼，从南门进来直走约300米。}
  - {questions: [可以让同学代办吗, 材料能代领吗], answer: 可以，代办人需带自己的校园卡、你的签字委托书和证件复印件。}
  - {questions: [补办校园卡多少钱, 补卡要带什么], answer: 补卡工本费20元，带身份证到一食堂旁的卡务中心办理，当场可取。}
  - {questions: [挂失的卡找到了还能用吗, 校园卡怎么解挂], answer: 没补新卡的话，在圈存机上解挂即可；已补新卡的，旧卡作废。}
  - {questions: [校园卡有消费限额吗], answer: 单笔超过50元或当天累计超过100元时，需要输入消费密码。}
  - {questions: [毕业后卡里的钱怎么退, 饭卡余额能退吗], answer: 办完离校手续后，余额会在15个工作日内退到你登记的银行卡。}
  - {questions: [学生证丢了怎么补, 补办学生证], answer: 带一张一寸照片和学院盖章的申请表到2号窗口，每周五统一发证。}
  - {questions: [学生票一年能买几次, 火车票优惠次数], answer: 每学年可买4次单程优惠票，需先在12306完成学生资质核验。}
  - {questions: [什么时候选课, 选课时间], answer: 每学期第16周预选下学期课程，第18周正选，请在教务系统操作。}
  - {questions: [选错课能退吗, 怎么退课], answer: 开学前两周可在教务系统自行退改选，之后需学院教务办审批。}
  - {questions: [一学期最多选多少学分], answer: 每学期上限30学分，上学期绩点3.5以上的可申请增加4学分。}
  - {questions: [挂科了怎么办, 补考是什么时候], answer: 必修课不及格可参加下学期第1周的补考，无需报名，通过后按60分记载。}
  - {questions: [重修怎么报名, 重修要交钱吗], answer: 开学第3周在教务系统报名重修，每学分收费80元。}
  - {questions: [怎么申请缓考, 生病不能参加考试怎么办], answer: 请在考前向学院交缓考申请和证明材料，获批后随补考一起考，按实际分数记载。}
  - {questions: [期末成绩什么时候出], answer: 一般在考试结束后7个工作日内公布，完成评教后才能查看。}
  - {questions: [对成绩有异议怎么办, 可以申请查卷吗], answer: 下学期开学两周内向开课学院提交复核申请，只核查漏判和加分错误。}
  - {questions: [绩点怎么算, GPA计算方法], answer: 采用4分制，各科绩点乘以学分后求和，再除以总学分。}
  - {questions: [成绩单在哪里打印, 有英文成绩单吗], answer: 大厅自助机可打印带章的中英文成绩单，每学年前5份免费。}
  - {questions: [转专业有什么条件, 什么时候可以转专业], answer: 大一下学期4月申请，要求无挂科、无处分，并通过转入学院的考核。}
  - {questions: [怎么报辅修, 可以修双学位吗], answer: 大二起可报辅修，主修绩点需达到2.5，每年9月报名。}
  - {questions: [休学怎么办理, 最多能休学多久], answer: 填写学籍异动表，经家长签字和学院同意后交教务处，累计不超过两年。}
  - {questions: [复学需要什么手续], answer: 请在开学前两周向学院申请，因病休学的还需校医院复查合格。}
  - {questions: [四六级怎么报名, 英语四级什么时候考], answer: 每年3月和9月在四六级报名网报名，6月和12月笔试。}
  - {questions: [毕业需要多少学分], answer: 四年制本科一般为160学分，具体以本专业培养方案为准。}
  - {questions: [保研有什么要求, 推免条件], answer: 前三年成绩排名在专业前30%、通过六级且无处分的可以申请，名额由学院公布。}
  - {questions: [毕业证丢了能补吗], answer: 原件不能补发，可向教务处申请毕业证明书，效力相同。}
  - {questions: [学费多少钱, 一年学费是多少], answer: 文科每年5000元，理工科5800元，艺术类10000元。}
  - {questions: [学费怎么交, 缴费截止到什么时候], answer: 请于9月15日前登录财务处缴费平台，用微信、支付宝或银行卡支付。}
  - {questions: [交不起学费怎么办, 学费可以缓交吗], answer: 家庭经济困难的同学可走绿色通道，先注册后缴费，请联系辅导员填表。}
  - {questions: [学费发票在哪里开], answer: 缴费3个工作日后，可在缴费平台的“我的票据”中下载电子票据。}
  - {questions: [助学贷款怎么申请], answer: 生源地贷款于7至9月向户籍所在县的资助中心申请，开学后把受理证明交到4号窗口。}
  - {questions: [奖学金什么时候评, 奖学金怎么申请], answer: 每年9月下旬按上学年成绩和综合测评评定，在学工系统申请。}
  - {questions: [助学金的申请条件, 贫困生怎么认定], answer: 秋季开学一个月内提交家庭经济困难认定申请，通过认定后即可申请助学金。}
  - {questions: [有勤工助学岗位吗, 校内兼职一小时多少钱], answer: 岗位每学期初在学工系统发布，每小时20元，每月不超过40小时。}
  - {questions: [住宿费多少钱], answer: 四人间每学年1200元，六人间900元，水电费另计。}
  - {questions: [宿舍几点关门, 晚归怎么办], answer: "宿舍楼23:00关门，晚归请按门铃并在值班室登记。"}
  - {questions: [宿舍能用什么电器, 寝室限电多少瓦], answer: 每间限1200瓦（空调除外），禁止使用电磁炉、热得快和电热毯。}
  - {questions: [宿舍电费怎么交, 寝室没电了], answer: 在校园App的“生活缴费”里选择房间购电，约5分钟后恢复供电。}
  - {questions: [怎么换宿舍, 可以调寝室吗], answer: 经辅导员同意后向公寓中心提交调宿表，有空床位时安排。}
  - {questions: [可以在校外租房住吗, 怎么办走读], answer: 需提交家长同意书和安全承诺书，学院批准后办理退宿。}
  - {questions: [忘带宿舍钥匙怎么办], answer: 凭校园卡到楼下值班室借备用钥匙，请在半小时内归还。}
  - {questions: [几点有热水, 澡堂开放时间], answer: "洗浴热水每天11:00-13:30、17:00-23:00供应。"}
  - {questions: [图书馆几点开门, 图书馆几点闭馆], answer: "图书馆每天7:30-22:30开放，考试周延长到23:30。"}
  - {questions: [一次能借几本书, 书能借多久], answer: 本科生可借15册，研究生30册，借期30天，可续借一次。}
  - {questions: [图书逾期怎么罚款, 借的书弄丢了怎么赔], answer: 逾期每册每天0.1元；丢失可赔同版新书，或按原价两倍赔偿。}
  - {questions: [校外怎么上知网, 学校VPN怎么用], answer: 从信息门户进入WebVPN，用学号登录后即可访问图书馆数据库。}
  - {questions: [校园网怎么连, 网费多少钱], answer: 连接Campus-WiFi后用学号登录，教学区免费，宿舍区每月20元。}
  - {questions: [学校邮箱怎么开通], answer: 邮箱入学时已自动开通，用户名是学号，首次使用请在信息门户激活。}
  - {questions: [食堂几点开饭, 有夜宵吗], answer: "早餐6:30-9:00，午餐11:00-13:00，晚餐17:00-19:00，二食堂夜宵供应到22:00。"}
  - {questions: [学校有清真食堂吗], answer: 有，清真餐厅在三食堂二楼。}
  - {questions: [校医院在哪, 晚上能看病吗], answer: 校医院在东门内侧，急诊24小时值班，情况危急请直接拨打120。}
  - {questions: [医保怎么报销, 在校外看病能报销吗], answer: 定点医院可凭医保码直接结算；自行垫付的，每周三带发票和病历到校医院医保办。}
  - {questions: [心理咨询收费吗, 咨询内容会保密吗], answer: 对在校生免费，除涉及人身安全或法律规定的情形外，内容严格保密。}
  - {questions: [快递在哪里取], answer: "快递统一在北门驿站领取，营业时间9:00-20:30。"}
  - {questions: [校车几点发车, 两个校区之间怎么坐车], answer: "校车工作日7:00-21:00每逢整点从图书馆前发车，刷卡2元。"}
  - {questions: [家长能进学校吗, 校外人员怎么入校], answer: 请提前一天在校园App登记访客信息，访客刷身份证从南门进校。}
  - {questions: [失物招领在哪里, 捡到东西交给谁], answer: 失物招领处在服务大厅6号窗口，物品保管三个月。}
  - {questions: [三方协议在哪里领, 就业协议怎么签], answer: 在就业信息网申请网签，需要纸质版的到学院就业办打印盖章。}
  - {questions: [毕业后档案寄到哪里, 怎么查档案去向], answer: 档案7月寄往就业单位或生源地人才中心，可在档案馆网站查询邮寄单号。}
