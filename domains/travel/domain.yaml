# Weather, trains, flights and hotels. All of it is sample data, from sample.json: nothing is really booked.
name: travel
label: 出行助手
actions: actions.py

intents:
  weather:
    label: 查天气
    keywords: [天气, 下雨, 气温, 冷不冷, 热不热, 带伞]
    examples: [杭州明天天气怎么样, 北京会下雨吗, 那边多少度]
    slots:
      city: {type: city, label: 城市, required: true, exact: true, ask: 想查哪个城市的天气？}
      date: {type: date, label: 日期, ask: 想查哪天的？}
    action: forecast
    reply: >-
      {{ city }}的天气（示例数据）：
      {%- for day in days %}{{ day.date }}{{ day.sky }}，{{ day.low }}至{{ day.high }}℃{{ '。' if loop.last else '；' }}{% endfor %}

  book_train:
    label: 订火车票
    keywords: [高铁, 火车, 动车, 车票]
    examples: [帮我订张高铁票, 去上海的火车还有票吗, 我想坐动车去南京]
    confirm: true
    repeat: true
    slots:
      origin:
        type: city
        label: 出发地
        aliases: [始发, 起点]
        required: true
        exact: true
        before: [从, 由]
        after: [出发, 走, 上车]
        ask: 您从哪个城市出发？
      destination:
        type: city
        label: 目的地
        aliases: [终点]
        required: true
        exact: true
        before: [到, 去, 往, 回]
        ask: 要去哪个城市？
      date: {type: date, label: 日期, required: true, check: check_date, ask: 打算哪天走？}
      time: {type: time, label: 出发时间}
      seat:
        type: choice
        label: 座位
        aliases: [席别]
        values: {二等座: [二等], 一等座: [一等], 商务座: [商务], 硬卧: [], 软卧: []}
      passengers: {type: number, label: 人数, units: [人, 位, 张], min: 1, max: 9}
      prefer:
        type: choice
        label: 排序
        values: {最早: [早一点, 早点], 最晚: [晚一点, 晚点的], 最快: [快一点, 时间短], 最便宜: [便宜点, 便宜一点]}
    rules:
      - &on_sale
        when: on_sale and origin is string and destination is string and origin != destination
        say: '{{ origin }}到{{ destination }}有票（示例数据）。'
    action: book_train
    handles: [amend, cancel]
    reply: >-
      {{ '已改签为' if amended else '已订好' }}{{ trip.date }}{{ origin }}到{{ destination }}的{{ trip.number }}次，
      {{- trip.departs }}发车，{{ '次日' if trip.overnight }}{{ trip.arrives }}到达，{{ trip.grade }}{{ trip.count }}张，共{{ trip.total }}元。订单号{{ booking }}（示例数据，不会真实出票）。

  book_flight:
    label: 订机票
    keywords: [机票, 航班, 飞机, 飞]
    examples: [订一张去成都的机票, 明天飞深圳的航班]
    confirm: true
    repeat: true
    slots:
      origin: {type: city, label: 出发地, required: true, exact: true, before: [从, 由], after: [出发, 起飞, 飞], ask: 您从哪个城市起飞？}
      destination: {type: city, label: 目的地, required: true, exact: true, before: [到, 去, 飞, 飞往, 回], ask: 要飞往哪个城市？}
      date: {type: date, label: 日期, required: true, check: check_date, ask: 打算哪天飞？}
      time: {type: time, label: 起飞时间}
      cabin: {type: choice, label: 舱位, values: {经济舱: [], 公务舱: [商务舱], 头等舱: []}}
      airline:
        type: choice
        label: 航空公司
        aliases: [航司]
        values: {国航: [中国国航], 东航: [东方航空], 南航: [南方航空], 海航: [海南航空], 春秋: [春秋航空]}
      passengers: {type: number, label: 人数, units: [人, 位, 张], min: 1, max: 9}
    rules: [*on_sale]
    action: book_flight
    handles: [amend, cancel]
    reply: >-
      {{ '已改签为' if amended else '已订好' }}{{ trip.date }}{{ origin }}飞{{ destination }}的{{ trip.airline }}{{ trip.number }}，
      {{- trip.departs }}起飞，{{ '次日' if trip.overnight }}{{ trip.arrives }}到达，{{ trip.grade }}{{ trip.count }}张，共{{ trip.total }}元。订单号{{ booking }}（示例数据，不会真实出票）。

  book_hotel:
    label: 订酒店
    keywords: [酒店, 宾馆, 住宿, 房间, 住的地方, 旅馆, 民宿]
    examples: [帮我订个酒店, 找一家离车站近的宾馆, 晚上住哪儿]
    confirm: true
    slots:
      city:
        type: city
        label: 城市
        required: true
        exact: true
        inherit: [book_train.destination, book_flight.destination]
        ask: 要住在哪个城市？
      check_in:
        type: date
        label: 入住日期
        required: true
        after: [入住]
        inherit: [book_train.date, book_flight.date]
        check: check_date
        ask: 哪天入住？
      nights: {type: number, label: 晚数, units: [晚, 天, 夜], required: true, exact: true, min: 1, max: 30, ask: 打算住几晚？}
      near: {type: text, label: 位置, before: [离, 靠近, 挨着], after: [附近, 近, 旁边, 周边]}
      room: {type: choice, label: 房型, values: {大床房: [大床], 双床房: [双床, 标间, 标准间], 套房: [], 家庭房: [亲子房]}}
      budget: {type: money, label: 预算, aliases: [价格, 价位]}
      facilities:
        type: choice
        label: 设施
        many: true
        values: {早餐: [含早, 早饭], 停车场: [停车, 车位], 健身房: [健身], 游泳池: [泳池], 洗衣房: [洗衣]}
    action: book_hotel
    handles: [amend, cancel]
    reply: >-
      {{ '已改订为' if amended else '已订好' }}{{ city }}{% if near is string %}{{ near }}附近{% endif %}的{{ stay.hotel }}，
      {{- stay.room }}每晚{{ stay.price }}元，{{ stay.check_in }}入住，{{ stay.check_out }}离店，共{{ stay.total }}元。订单号{{ booking }}（示例数据，不会真实预订）。

faq:
  - questions: [退票手续费怎么算, 退票要扣多少钱]
    answer: 手续费按距发车的时间分档收取，以出票页面为准。
  - questions: [可以开发票吗, 怎么报销]
    answer: 行程结束后可以在订单页申请电子发票。
  - questions: [行李能带多少, 托运行李额是多少]
    answer: 免费行李额因承运方和舱位而异，以出票页面为准。
  - questions: [最晚几点退房, 退房时间是几点]
    answer: 一般 14:00 以后入住，12:00 以前退房。

replies:
  greet: 您好，我是出行助手，可以查天气，订火车票、机票和酒店（均为示例数据）。您想去哪儿？
