# 青龙峡漂流
name: rafting
intents:
  tickets:
    label: 漂流订票
    keywords: [订票, 买票, 门票]
    examples: [我们周六想去漂流, 来两张漂流票]
    confirm: true
    slots:
      date: {type: date, label: 游玩日期, required: true}
      route:
        type: choice
        label: 线路
        required: true
        values:
          勇士漂: [刺激的, 全程]
          亲子漂: [半程]
      adults: {type: number, label: 成人, units: [人, 位, 张], required: true}
      kids: {type: number, label: 儿童}
      gear: {type: choice, label: 加购装备, many: true, values: {雨衣: [], 水枪: [], 防水袋: [手机袋]}}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 订好了！{{ date }}{{ route }}，凭手机号在游客中心取票。
  shuttle:
    label: 预约接驳车
    keywords: [接驳车, 班车, 大巴]
    examples: [能来高铁站接我们吗]
    confirm: true
    slots:
      stop: {type: choice, label: 上车点, required: true, values: {高铁站: [火车站], 人民广场: [], 汽车站: [客运站]}}
      date: {type: date, label: 乘车日期, required: true}
      time: {type: time, label: 上车时间, required: true}
      people: {type: number, label: 人数, units: [人, 位], required: true}
      back: {type: bool, label: 返程}
    reply: 车已约好，请{{ date }}{{ time }}在{{ stop }}等候。
faq:
  - questions: [票价多少, 多少钱一个人]
    answer: 勇士漂168元，亲子漂98元，儿童半价，接驳车免费。
  - questions: [小孩能漂吗, 有身高限制吗]
    answer: 1.2米以上可玩亲子漂，1.4米以上可玩勇士漂。
  - questions: [下雨还开吗]
    answer: 小雨照常，暴雨停漂并全额退款。
  - questions: [有地方洗澡吗]
    answer: 终点有免费热水淋浴和更衣室。
