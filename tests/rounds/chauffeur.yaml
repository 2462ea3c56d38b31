name: chauffeur
intents:
  call_driver:
    label: 叫代驾
    keywords: [代驾, 叫个师傅]
    examples: [喝酒了开不了车, 找个人帮我把车开回去]
    confirm: true
    repeat: true
    slots:
      origin: {type: text, label: 出发地, required: true, ask: 您的车现在停在哪儿？}
      destination: {type: text, label: 目的地, required: true, ask: 送您到哪儿？}
      time: {type: time, label: 出发时间, required: true, ask: 几点走？}
      gearbox: {type: choice, label: 挡位, values: [自动挡, 手动挡]}
      phone: {type: phone, label: 手机号, required: true, ask: 留个手机号，师傅好联系您。}
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    examples: [昨晚那单要报销]
    slots:
      order_no: {type: pattern, label: 订单号, regex: 'DJ\d{8}', required: true}
      title: {type: text, label: 抬头, required: true}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9_.-]+@[A-Za-z0-9.-]+', required: true}
  complaint:
    label: 投诉司机
    keywords: [投诉, 绕路, 刮了]
    examples: [师傅多收我钱了]
    slots:
      order_no: {type: pattern, label: 订单号, regex: 'DJ\d{8}', required: true}
      problem:
        type: choice
        label: 问题
        required: true
        values:
          绕路: []
          多收费: [多收, 乱收费]
          车辆剐蹭: [刮了, 蹭了]
          态度差: []
faq:
  - questions: [代驾怎么收费, 起步价多少]
    answer: 22点前起步39元，22点后59元，含8公里，超出每公里4元。
  - questions: [师傅多久能到]
    answer: 市区一般15分钟内到。
  - questions: [出了事故谁负责]
    answer: 每单都有代驾责任险，司机责任由我们赔。
