# Model-written, with model-labelled conversations. Every place and film is invented.
name: desk_weekend
label: 青岛周末热线
intents:
  find_sight:
    label: 推荐公园和展馆
    keywords: [景点, 公园, 博物馆, 好玩的, 逛逛]
    examples: [推荐个景点, 周末去哪儿玩, 找个地方逛逛]
    slots:
      name:
        type: choice
        label: 景点名
        aliases: [名字]
        offered: true
        values: [听潮公园, 樱坡公园, 鸥栖湾公园, 松涛岭公园, 白苇湿地公园, 望帆山公园, 老船木博物馆, 灯塔记忆博物馆, 麦香酿造博物馆, 碧藻博物馆, 茶石博物馆, 赭窗美术馆, 小蓝鲸科技馆]
      district: &district
        type: choice
        label: 区域
        aliases: [位置, 地段]
        values: {市南区: [市南], 市北区: [市北], 崂山区: [崂山], 李沧区: [李沧], 黄岛区: [黄岛, 西海岸], 城阳区: [城阳]}
      kind:
        type: choice
        label: 类型
        aliases: [种类]
        values: [公园, 博物馆, 美术馆, 科技馆]
      ticket:
        type: choice
        label: 门票
        values: {免费: [不要钱, 免票], 收费: []}
      rating: &rating {type: number, label: 评分, units: [分], min: 0, max: 5}
  find_restaurant:
    label: 推荐餐馆
    keywords: [餐馆, 餐厅, 饭店, 馆子, 吃饭]
    examples: [推荐家餐馆, 找个吃饭的地方, 有什么好吃的]
    slots:
      name:
        type: choice
        label: 店名
        aliases: [餐馆名]
        offered: true
        values: [浪花嫂, 蛤蜊湾小馆, 望汐楼, 老舵手渔家, 胶澜春, 二姑家常菜, 鲅鱼奶奶, 满褶饺子馆, 炭码头, 海风签子铺, 青石灶, 金穗屋, 沸湾铜锅]
      district: *district
      cuisine:
        type: choice
        label: 菜系
        aliases: [口味]
        values: {海鲜: [], 鲁菜: [山东菜], 饺子: [水饺], 烧烤: [烤串, 撸串], 韩餐: [韩国料理, 韩国菜], 火锅: [涮肉]}
      price:
        type: choice
        label: 价位
        aliases: [档次, 消费]
        values: {便宜: [实惠, 平价], 中等: [中档, 适中], 高档: [高端]}
      rating: *rating
  find_guesthouse:
    label: 推荐民宿
    keywords: [民宿, 客栈, 住宿, 住的地方]
    examples: [找家民宿, 有住的地方吗, 推荐个客栈]
    slots:
      name:
        type: choice
        label: 民宿名
        aliases: [名字]
        offered: true
        values: [枕汐小筑, 梧桐里客栈, 红檐小院, 半坡茶舍, 云礁居, 石屋人家, 拾贝小屋, 沙丘晚风, 麦芽客栈, 老里院青舍, 枣花小院, 苇岸人家]
      district: *district
      budget: {type: money, label: 房价, aliases: [预算, 价格]}
      facilities:
        type: choice
        label: 设施
        many: true
        values: {海景: [看海], 早餐: [早饭], 停车位: [停车, 车位], 厨房: [做饭], 洗衣机: [], 院子: [庭院]}
      pets: {type: bool, label: 带宠物, aliases: [宠物, 带狗, 带猫]}
  find_film:
    label: 推荐在映电影
    keywords: [电影, 片子, 影院, 影片]
    examples: [想看个电影, 影院在放什么, 推荐部片子]
    slots:
      name:
        type: choice
        label: 片名
        aliases: [电影名]
        offered: true
        values: [雾港来客, 第九个证人, 我爸是船长, 全家去赶海, 小海豹闯天涯, 云朵修理铺, 深空渡轮, 零点星图, 等潮水退去, 七月慢车, 怒海追缉, 鲸的远路]
      district: *district
      genre:
        type: choice
        label: 类型
        aliases: [题材]
        values: {悬疑: [推理], 喜剧: [搞笑], 动画: [动画片, 卡通], 科幻: [], 爱情: [], 动作: [], 纪录片: []}
      date: {type: date, label: 日期, aliases: [日子]}
