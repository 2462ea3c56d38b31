# Model-written. Every name and number is invented.
name: desk_trips
label: 出行咨询热线
intents:
  train:
    label: 查火车
    keywords: [火车, 高铁, 动车, 车次, 列车]
    examples: [帮我查一下火车票, 明天去南京有什么车, 我想坐高铁去武汉]
    slots:
      name:
        type: choice
        label: 车次
        offered: true
        values: [G4172, G4536, G5819, G6247, G8063, G9385, D4428, D5691, D7354, D8817, K4609, K7926, Z483, T759]
      origin: &origin {type: city, label: 出发地, aliases: [出发城市], required: true, before: [从], after: [出发]}
      destination: &destination {type: city, label: 目的地, aliases: [到达城市], required: true, before: [到, 去, 回, 飞, 飞往, 前往]}
      date: &date {type: date, label: 日期, aliases: [日子], required: true}
      seat:
        type: choice
        label: 座位等级
        aliases: [席别, 座位]
        values: {二等座: [二等], 一等座: [一等], 商务座: [], 硬座: [], 硬卧: [], 软卧: []}
  flight:
    label: 查航班
    keywords: [航班, 机票, 飞机, 飞]
    examples: [帮我查一下机票, 后天去昆明有什么航班, 我想坐飞机去厦门]
    slots:
      name:
        type: choice
        label: 航班号
        offered: true
        values: [LY2316, LY5740, LY8092, QH1658, QH3927, QH7403, YT2584, YT6139, YT9071, HV3265, HV4810, HV7792]
      origin: *origin
      destination: *destination
      date: *date
      cabin:
        type: choice
        label: 舱位
        values: {经济舱: [], 公务舱: [商务舱], 头等舱: []}
  weather:
    label: 查天气
    keywords: [天气, 气温, 下雨, 冷不冷, 天气预报]
    examples: [明天天气怎么样, 帮我查一下杭州的天气, 周六会下雨吗]
    slots:
      city: {type: city, label: 城市, required: true}
      date: *date
  hotel:
    label: 找酒店
    keywords: [酒店, 宾馆, 住宿, 旅馆, 住的地方]
    examples: [帮我找家酒店, 有什么住的地方推荐, 我想找个宾馆]
    slots:
      name:
        type: choice
        label: 酒店名
        offered: true
        values:
          {枕溪酒店: [枕溪], 岚亭大酒店: [岚亭], 归帆宾馆: [归帆], 杏雨客栈: [杏雨], 锦鸿国际酒店: [锦鸿], 小橡树旅舍: [小橡树], 沐禾酒店: [沐禾],
           叠翠山庄: [叠翠], 安渡宾馆: [安渡], 铂澜公馆: [铂澜], 拾阶客栈: [拾阶], 远汀酒店: [远汀], 暖榆快捷酒店: [暖榆], 曜庭大酒店: [曜庭]}
      city: &city {type: city, label: 城市}
      district: &district
        type: choice
        label: 区域
        aliases: [位置, 地段]
        values: {市中心: [], 老城区: [老城], 高新区: [高新], 大学城: [], 开发区: [], 度假区: []}
      price: &price
        type: choice
        label: 价位
        aliases: [价格, 档次]
        values: {便宜: [实惠, 平价, 经济型], 中等: [中档, 适中], 高档: [高端, 豪华]}
      date: {type: date, label: 入住日期, aliases: [日期]}
      facilities:
        type: choice
        label: 设施
        many: true
        values: {早餐: [早饭], 停车场: [停车, 车位], 健身房: [], 游泳池: [泳池], 洗衣房: [], 接送服务: [接送, 接机, 接站]}
  restaurant:
    label: 找餐厅
    keywords: [餐厅, 餐馆, 饭馆, 馆子, 吃饭]
    examples: [推荐一家餐厅, 找个吃饭的地方, 当地有什么好吃的]
    slots:
      name:
        type: choice
        label: 店名
        aliases: [餐厅名]
        offered: true
        values:
          {四姨家宴: [], 石榴院私房菜: [石榴院], 麻椒记: [], 青篾小馆: [青篾], 铜雀炉火锅: [铜雀炉], 咕嘟巷火锅: [咕嘟巷], 晚潮渔家: [晚潮],
           白帆海鲜楼: [白帆], 荔风轩: [], 鹿角西餐厅: [鹿角], 半亩蔬园: [半亩], 老墩烧烤: [老墩], 月见亭: [], 柴扉人家: [柴扉]}
      city: *city
      district: *district
      cuisine:
        type: choice
        label: 菜系
        aliases: [口味]
        values: {本地菜: [当地菜, 地方菜], 川菜: [四川菜], 火锅: [], 海鲜: [], 粤菜: [广东菜], 西餐: [], 素食: [素菜], 烧烤: [烤串], 日料: [日本料理]}
      budget: {type: money, label: 人均消费, aliases: [人均, 预算]}
      room: {type: bool, label: 包间, aliases: [包厢]}
