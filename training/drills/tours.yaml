name: tours
intents:
  group_tour:
    label: 报名跟团游
    keywords: [跟团, 报团, 旅游]
    confirm: true
    slots:
      route: {type: choice, label: 线路, required: true, values: {云南六日游: [云南], 桂林四日游: [桂林], 三亚五日游: [三亚], 北京五日游: []}}
      from_city: {type: city, label: 出发城市, required: true}
      date: {type: date, label: 出发日期, required: true}
      adults: {type: number, label: 成人人数, required: true}
      children: {type: number, label: 儿童人数}
      phone: {type: phone, label: 联系电话, required: true}
  custom:
    label: 定制行程
    keywords: [定制, 自由行, 私家团]
    slots:
      destination: {type: city, label: 目的地, required: true}
      days: {type: number, label: 天数, units: [天], required: true}
      budget: {type: money, label: 人均预算}
      phone: {type: phone, label: 联系电话, required: true}
  visa:
    label: 代办签证
    keywords: [签证]
    slots:
      country: {type: choice, label: 国家, required: true, values: [日本, 韩国, 美国, 澳大利亚]}
      urgent: {type: bool, label: 是否加急}
faq:
  - questions: [有没有购物点, 是纯玩团吗]
    answer: 都是纯玩团，不进购物店。
  - questions: [小孩怎么收费]
    answer: 12岁以下不占床按成人价六折。
  - questions: [团费包含什么]
    answer: 含往返交通、住宿、门票和早餐。
