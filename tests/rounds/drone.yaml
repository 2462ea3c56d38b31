# 飞防队客服
name: drone
intents:
  spray:
    label: 预约打药
    keywords: [打药, 飞防]
    examples:
      - 我家地里要喷农药
      - 能来给麦子打一遍药吗
    confirm: true
    slots:
      crop:
        type: choice
        label: 作物
        required: true
        values:
          小麦: [麦子]
          水稻: [稻子]
          玉米: [苞米]
          果树: []
      area: {type: number, label: 面积, units: [亩], required: true}
      place: {type: text, label: 地块位置, required: true}
      date: {type: date, label: 作业日期, required: true}
      own_drug: {type: bool, label: 自备农药, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 登记好了，飞手头一天会给您打电话。
  respray:
    label: 申请补喷
    keywords: [补喷, 漏喷]
    examples:
      - 打完药虫子还在
    slots:
      date: {type: date, label: 上次作业日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 收到，技术员两天内下地查看。
faq:
  - questions: [一亩多少钱, 怎么收费]
    answer: 大田每亩8元，果树每亩30元，不含药。
  - questions: [下雨还能打吗]
    answer: 下雨或风力超过三级不作业，免费改期。
  - questions: [最少多少亩起]
    answer: 20亩起，可以和邻居拼单。
