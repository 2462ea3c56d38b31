# A coffee shop: drinks, delivery and tables. The prices and tables are sample data, from sample.json.
name: cafe
label: 咖啡店
actions: actions.py

intents:
  order_drink:
    label: 点饮品
    keywords: [杯, 咖啡, 喝]
    examples: [来一杯拿铁, 我要点咖啡, 两杯冰美式]
    confirm: true
    repeat: true
    slots:
      drink:
        type: choice
        label: 饮品
        required: true
        ask: 想喝点什么？有拿铁、生椰拿铁、美式、卡布奇诺、摩卡和柠檬茶。
        values: {拿铁: [latte], 生椰拿铁: [生椰], 美式: [美式咖啡, 黑咖啡], 卡布奇诺: [卡布], 摩卡: [], 柠檬茶: [柠茶]}
      size:
        type: choice
        label: 杯型
        required: true
        ask: 要中杯、大杯还是超大杯？
        values: {中杯: [], 大杯: [大的], 超大杯: [特大杯]}
      temperature:
        type: choice
        label: 温度
        required: true
        ask: 要热的还是冰的？也可以少冰、去冰或常温。
        values: {热: [热的, 热饮], 冰: [冰的, 加冰, 正常冰], 少冰: [], 去冰: [不加冰, 不要冰], 常温: []}
      sugar: {type: choice, label: 甜度, aliases: [糖度], values: {无糖: [不加糖, 不要糖], 半糖: [五分糖], 全糖: [正常糖, 标准糖]}}
      extras: {type: choice, label: 加料, many: true, values: {浓缩: [], 燕麦奶: [], 奶油: [奶油顶], 焦糖: [], 珍珠: []}}
      cups: {type: number, label: 杯数, units: [杯], min: 1, max: 20}
    action: order_drink
    handles: [amend, cancel]
    reply: >-
      {{ '已改为' if amended else '已下单：' }}{{ made.size }}{{ made.drink }}（{{ made.temperature }}
      {%- if sugar is string %}，{{ sugar }}{% endif %}{% if made.extras %}，加{{ made.extras }}{% endif %}）
      {{- made.cups }}杯，共{{ total }}元，取餐号{{ number }}（示例数据）。

  delivery:
    label: 外送
    keywords: [外送, 外卖, 配送, 送到, 送过来]
    examples: [帮我送到公司, 要外送]
    confirm: true
    slots:
      address: {type: text, label: 地址, required: true, before: [送到, 送去], ask: 送到哪里？}
      phone: {type: phone, label: 电话, aliases: [手机号], required: true, ask: 请留一个电话，方便骑手联系您。}
      time: {type: time, label: 送达时间}
    action: deliver
    handles: [amend, cancel]
    reply: >-
      外送已{{ '重新' if amended }}安排，预计{{ '明天' if arrives.date() > now.date() }}{{ arrives.time() }}送到{{ address }}，配送费{{ fee }}元，单号{{ number }}（示例数据）。

  book_table:
    label: 订座
    keywords: [订座, 订位, 位子, 留个位]
    examples: [我想订个位子, 明天下午还有座吗]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true, ask: 您哪天来？}
      time: {type: time, label: 到店时间, required: true, check: check_time, ask: 大概几点到？}
      guests: {type: number, label: 人数, units: [人, 位], required: true, min: 1, max: 12, ask: 一共几位？}
      area:
        type: choice
        label: 区域
        ask: 想坐哪里：靠窗、露台、包间还是吧台？
        values: {靠窗: [窗边], 露台: [户外, 室外], 包间: [包厢], 吧台: []}
      name: {type: text, label: 姓名, aliases: [名字], before: [我叫]}
      baby_chair: {type: bool, label: 宝宝椅, aliases: [儿童椅]}
    action: book_table
    handles: [amend, cancel]
    reply: >-
      {{ '订座已改为' if amended else '已为您留好' }}{{ table.start }}的{{ table.area }}座位，{{ table.guests }}位
      {{- '，备好宝宝椅' if baby_chair is true }}，预订号{{ number }}（示例数据）。

faq:
  - questions: [几点关门, 几点开门, 营业时间]
    answer: 每天 8:00 至 22:00 营业。
  - questions: [有无线网吗, WiFi密码是多少]
    answer: 有，密码印在小票上。
  - questions: [看看菜单, 价目表, 多少钱一杯]
    answer: 中杯价格（示例数据）：美式22元，拿铁28元，生椰拿铁30元，卡布奇诺28元，摩卡32元，柠檬茶18元。每大一号加3元，加料每份4元。
  - questions: [配送费多少钱, 配送费怎么算]
    answer: 配送费5元，一般30分钟送到（示例数据）。

replies:
  greet: 您好，欢迎光临！可以点饮品、叫外送或订座（均为示例数据）。想喝点什么？
