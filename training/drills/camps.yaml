name: camps
intents:
  enrol:
    label: 夏令营报名
    keywords: [报名, 夏令营]
    repeat: true
    confirm: true
    slots:
      camp: {type: choice, label: 营种, required: true, values: [军事营, 科技营, 英语营, 篮球营]}
      term: {type: choice, label: 期次, required: true, values: [第一期, 第二期, 第三期]}
      child: {type: text, label: 孩子姓名, required: true}
      age: {type: number, label: 年龄, units: [岁], required: true}
      gender: {type: choice, label: 性别, values: {男: [儿子, 男孩], 女: [女儿, 女孩]}}
      boarding: {type: bool, label: 是否住宿, required: true}
      phone: {type: phone, label: 家长电话, required: true}
  leave:
    label: 请假
    keywords: [请假]
    slots:
      child: {type: text, label: 孩子姓名, required: true}
      date: {type: date, label: 请假日期, required: true}
      reason: {type: text, label: 原因}
faq:
  - questions: [多少钱一期]
    answer: 每期七天，走读2280元，住宿2980元。
  - questions: [多大的孩子能参加]
    answer: 7到15岁。
  - questions: [能带手机吗]
    answer: 手机由老师保管，每晚可以打一次电话。
  - questions: [什么时候开营]
    answer: 三期分别在7月6日、7月20日、8月3日开营。
