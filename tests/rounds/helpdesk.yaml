name: helpdesk
intents:
  report_fault:
    label: 故障报修
    keywords: [报修, 坏了, 故障, 连不上, 蓝屏]
    examples: [我电脑开不了机, 打印机又卡纸了]
    repeat: true
    slots:
      device:
        type: choice
        label: 设备
        required: true
        values:
          电脑: [笔记本, 台式机, PC]
          打印机: [复印机]
          网络: [wifi, 无线, 网线]
          显示器: [屏幕]
      problem: {type: text, label: 故障现象, required: true, ask: 具体是什么现象？}
      desk: {type: text, label: 工位, required: true, ask: 你在几楼哪个工位？}
      urgent: {type: bool, label: 是否加急}
  reset_password:
    label: 重置密码
    keywords: [重置密码, 忘记密码, 账号锁了]
    confirm: true
    slots:
      system: {type: choice, label: 系统, required: true, values: {邮箱: [outlook], VPN: [], OA: [], 域账号: [开机密码]}}
      staff_id: {type: pattern, label: 工号, required: true, regex: '\d{6}', ask: 请给一下6位工号。}
  install_software:
    label: 安装软件
    keywords: [安装, 装软件]
    slots:
      software: {type: choice, label: 软件, required: true, many: true, values: [Office, Visio, Photoshop, AutoCAD]}
      staff_id: {type: pattern, label: 工号, required: true, regex: '\d{6}'}
  ticket_status:
    label: 查询工单
    keywords: [工单, 进度]
    examples: [我报的问题处理到哪了]
    slots:
      ticket_id: {type: pattern, label: 工单号, required: true, regex: 'INC\d{5}'}
faq:
  - questions: [访客wifi密码是多少, 客人怎么上网]
    answer: 连接Guest，用手机验证码登录。
  - questions: [IT几点上班, 周末有人吗]
    answer: 工作日8:30到18:00，其他时间请打值班分机8000。
