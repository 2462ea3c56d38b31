name: dorm
intents:
  repair:
    label: 宿舍报修
    keywords: [报修, 坏了, 维修]
    slots:
      building: {type: choice, label: 宿舍楼, required: true, values: [1号楼, 2号楼, 3号楼, 研究生楼]}
      room: {type: pattern, label: 房间号, regex: '\d{3}', required: true}
      item: {type: choice, label: 报修物品, required: true, values: [空调, 灯, 水龙头, 门锁, 热水器]}
  late:
    label: 晚归登记
    keywords: [晚归, 留门]
    slots:
      student: {type: pattern, label: 学号, regex: '\d{10}', required: true}
      time: {type: time, label: 回寝时间, required: true}
      reason: {type: text, label: 原因, required: true}
  stay:
    label: 假期留校
    keywords: [留校, 留宿]
    confirm: true
    slots:
      student: {type: pattern, label: 学号, regex: '\d{10}', required: true}
      start: {type: date, label: 开始日期, required: true}
      end: {type: date, label: 结束日期, required: true}
faq:
  - questions: [门禁几点]
    answer: 晚上11点关门，早上6点开门。
  - questions: [电费怎么交]
    answer: 在校园卡App里交。
  - questions: [能用电煮锅吗]
    answer: 不能，宿舍禁用电热炊具。
