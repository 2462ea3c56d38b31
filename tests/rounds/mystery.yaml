name: mystery
intents:
  book:
    label: 包场预约
    keywords: [包场, 预约, 订一场, 玩剧本杀]
    confirm: true
    slots:
      script: {type: choice, label: 剧本, required: true, values: [雾都来信, 长安夜雨, 第七病房, 再见十八岁]}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 开场时间, required: true, exact: true}
      players: {type: number, label: 人数, units: [人], required: true}
      dm: {type: choice, label: 主持人, values: [老K, 桃子, 阿飞]}
      phone: {type: phone, label: 手机号, required: true}
  join:
    label: 拼车
    keywords: [拼车, 拼场, 缺人吗]
    slots:
      genres: {type: choice, label: 喜欢的类型, many: true, required: true, values: {推理: [硬核], 情感: [], 恐怖: [], 欢乐: []}}
      date: {type: date, label: 日期, required: true}
      session: {type: choice, label: 场次, required: true, values: [下午场, 晚场, 通宵场]}
      newbie: {type: bool, label: 是否新手}
faq:
  - questions: [一个人多少钱]
    answer: 盒装本每人88元，独家本每人158元。
  - questions: [一场要玩多久]
    answer: 一般4到5小时。
  - questions: [能带吃的吗]
    answer: 可以，也能点外卖，店里茶水免费。
  - questions: [店在哪里]
    answer: 中山路88号3楼，地铁2号线B口出来就是。
