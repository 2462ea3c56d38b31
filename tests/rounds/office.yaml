name: office
intents:
  leave:
    label: 请假申请
    keywords: [请假, 休假, 请个假]
    confirm: true
    slots:
      staff_id: {type: pattern, label: 工号, regex: 'E\d{5}', required: true}
      kind:
        type: choice
        label: 假别
        required: true
        values: {年假: [年休], 病假: [], 事假: [], 调休: [补休], 婚假: []}
      start: {type: date, label: 开始日期, required: true}
      days: {type: number, label: 天数, units: [天], min: 0.5, max: 30, required: true}
      reason: {type: text, label: 事由}
  expense:
    label: 费用报销
    keywords: [报销, 报账]
    confirm: true
    repeat: true
    slots:
      staff_id: {type: pattern, label: 工号, regex: 'E\d{5}', required: true}
      category:
        type: choice
        label: 费用类别
        required: true
        values: {交通费: [打车, 高铁, 机票], 住宿费: [酒店], 招待费: [请客户吃饭], 办公用品: []}
      amount: {type: money, label: 金额, required: true}
      spent_on: {type: date, label: 发生日期, required: true}
      has_invoice: {type: bool, label: 有发票, required: true, ask: 有发票吗？}
  expense_status:
    label: 查询报销进度
    keywords: [报销进度, 报销到哪了, 没到账]
    slots:
      claim_no: {type: pattern, label: 报销单号, regex: 'BX\d{8}', required: true}
  visitor:
    label: 访客登记
    keywords: [访客, 来访, 客户要来]
    slots:
      visitor_name: {type: text, label: 访客姓名, required: true}
      phone: {type: phone, label: 访客手机号, required: true}
      date: {type: date, label: 来访日期, required: true}
      time: {type: time, label: 到访时间, required: true}
      parking: {type: bool, label: 需要车位}
faq:
  - questions: [年假有几天, 年假怎么算]
    answer: 累计工龄满1年5天，满10年10天，满20年15天。
  - questions: [几号发工资]
    answer: 每月10日发薪，遇节假日提前。
  - questions: [在职证明怎么开]
    answer: 在OA提交申请，两个工作日后到8楼人事部领取。
