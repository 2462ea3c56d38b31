name: software
intents:
  demo:
    label: 预约演示
    keywords: [演示, demo, 试用]
    slots:
      company: {type: text, label: 公司名称, required: true}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间}
      phone: {type: phone, label: 电话, required: true}
  buy:
    label: 购买套餐
    keywords: [购买, 续费, 升级]
    confirm: true
    slots:
      plan: {type: choice, label: 版本, required: true, values: {基础版: [], 专业版: [Pro], 企业版: []}}
      seats: {type: number, label: 账号数, units: [个, 人], required: true}
      years: {type: number, label: 年限, units: [年], required: true}
  ticket:
    label: 提交工单
    keywords: [报错, bug, 打不开, 工单]
    slots:
      module: {type: choice, label: 模块, values: [登录, 客户管理, 报表, 审批, API]}
      detail: {type: text, label: 问题描述, required: true}
      urgent: {type: bool, label: 是否紧急}
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    slots:
      title: {type: text, label: 发票抬头, required: true}
      kind: {type: choice, label: 发票类型, required: true, values: [普票, 专票]}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+', required: true}
faq:
  - questions: [多少钱一年]
    answer: 每账号每年基础版299元，专业版599元，企业版999元。
  - questions: [忘记密码怎么办]
    answer: 在登录页点“忘记密码”，用手机验证码重置。
  - questions: [支持私有化部署吗]
    answer: 企业版支持。
