name: courses
intents:
  enrol:
    label: 课程报名
    keywords: [报名, 买课, 想学]
    confirm: true
    slots:
      course: {type: choice, label: 课程, many: true, required: true, values: {初级会计: [], 教师资格证: [教资], 英语四级: [], Python: []}}
      mode: {type: choice, label: 班型, required: true, values: {直播班: [], 录播班: []}}
      phone: {type: phone, label: 注册手机号, required: true}
  refund:
    label: 退课
    keywords: [退课, 退费, 退款]
    confirm: true
    slots:
      order: {type: pattern, label: 订单号, regex: 'K\d{8}', required: true}
      reason: {type: text, label: 退课原因}
  invoice:
    label: 开发票
    keywords: [发票]
    slots:
      title: {type: text, label: 抬头, required: true}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+', required: true}
faq:
  - questions: [可以试听吗]
    answer: 每门课前三节免费试听。
  - questions: [课程有效期多久, 有回放吗]
    answer: 一年内不限次数回放。
  - questions: [视频打不开, 视频很卡]
    answer: 请更新APP，或在播放页切换线路。
  - questions: [忘记密码了]
    answer: 用手机验证码登录后重设。
