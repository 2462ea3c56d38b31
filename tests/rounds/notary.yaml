name: notary
intents:
  appointment:
    label: 预约办理公证
    keywords: [预约, 办公证]
    examples:
      - 我想办理房产继承公证
      - 需要做一份委托公证
    confirm: true
    slots:
      matter:
        type: choice
        label: 公证事项
        required: true
        values:
          继承公证: [继承]
          委托公证: [委托]
          遗嘱公证: [遗嘱]
          学历公证: [学历, 毕业证]
          亲属关系公证: [亲属关系]
      applicant: {type: text, label: 申请人姓名, required: true}
      phone: {type: phone, label: 联系电话, required: true}
      date: {type: date, label: 办理日期, required: true}
      time: {type: time, label: 办理时间, required: true}
      foreign: {type: bool, label: 是否涉外}
    reply: '您已预约{{ date }}办理{{ matter }}，请携带身份证原件到场。'
  progress:
    label: 查询办理进度
    keywords: [进度, 办好了吗]
    slots:
      case_no: {type: pattern, label: 受理编号, required: true, regex: 'GZ\d{8}'}
    reply: '已登记编号{{ case_no }}的查询，承办公证员将于一个工作日内答复。'
  mail:
    label: 邮寄公证书
    keywords: [邮寄, 快递]
    confirm: true
    slots:
      case_no: {type: pattern, label: 受理编号, required: true, regex: 'GZ\d{8}'}
      city: {type: city, label: 收件城市, required: true}
      address: {type: text, label: 详细地址, required: true}
    reply: 公证书出具后将以EMS寄出，邮费到付。
faq:
  - questions: [需要带什么材料]
    answer: 请携带身份证、户口簿及与公证事项有关的证明原件。
  - questions: [可以代办吗, 必须本人去吗]
    answer: 遗嘱、委托公证须本人办理，其他事项可委托代办。
  - questions: [公证费用是多少]
    answer: 按省定标准收取，具体金额以窗口核定为准。
  - questions: [办公时间]
    answer: 工作日9:00至12:00、13:30至17:00。
