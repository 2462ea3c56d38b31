# Model-written. A desk for people who have just moved to Chengdu; every name is invented.
name: desk_newcomers
label: 成都新市民服务台
intents:
  find_flat:
    label: 找房子
    keywords: [租房, 房子, 公寓, 小区, 房源]
    examples: [我想租个房子, 帮我推荐一套公寓, 有没有合适的房源]
    fresh: true
    slots:
      name:
        type: choice
        label: 小区名
        aliases: [公寓名]
        offered: true
        values: [桐荫里公寓, 澜岸花园, 青藤苑, 浣云小筑, 桂雨庭, 小满青年公寓, 杉语华庭, 东篱新寓, 沙堰人家, 九畹晴川, 云栈公寓, 星屿国际, 白鹭汀, 蒲草居]
      district: &district
        type: choice
        label: 区域
        aliases: [地段, 城区]
        values: {锦江区: [锦江], 青羊区: [青羊], 武侯区: [武侯], 成华区: [成华], 金牛区: [金牛], 高新区: [高新]}
      layout:
        type: choice
        label: 户型
        aliases: [房型]
        values: {单间: [开间], 一居室: [一居, 一室一厅, 套一], 两居室: [两居, 两室一厅, 两室, 套二], 三居室: [三居, 三室一厅, 三室, 套三]}
      rent: {type: money, label: 月租, aliases: [租金, 房租, 预算]}
      pets: {type: bool, label: 养宠物, aliases: [宠物, 养猫, 养狗]}
      move_in: {type: date, label: 入住日期, aliases: [入住时间]}
  find_gym:
    label: 找健身房
    keywords: [健身房, 健身, 锻炼, 运动馆]
    examples: [推荐一家健身房, 我想找个锻炼的地方]
    fresh: true
    slots:
      name:
        type: choice
        label: 健身房名
        offered: true
        values: [铁犀健身, 蓝鲸湾会所, 燃石健身, 静莲瑜伽馆, 跃浪健身, 轻羽运动馆, 虎步搏击馆, 追风健身, 青杠健身, 沐光健身, 大力熊健身, 云汐运动中心]
      district: *district
      price: &price
        type: choice
        label: 价位
        aliases: [档次, 消费]
        values: {便宜: [实惠, 平价, 经济], 中等: [中档, 适中], 高档: [高端, 豪华]}
      activities:
        type: choice
        label: 项目
        aliases: [课程]
        many: true
        values: {游泳: [泳池, 游泳池], 瑜伽: [], 普拉提: [], 拳击: [搏击], 动感单车: [单车], 器械: [撸铁, 力量训练]}
      all_day: {type: bool, label: 24小时营业, aliases: [24小时, 二十四小时, 通宵]}
  find_clinic:
    label: 找诊所
    keywords: [诊所, 看病, 门诊, 医馆]
    examples: [帮我找家诊所, 哪里可以看病]
    fresh: true
    slots:
      name:
        type: choice
        label: 诊所名
        offered: true
        values: [皓贝口腔, 小白杨口腔, 齐悦口腔, 豆苗儿科, 小海马儿科, 安芽儿科, 杏园堂, 守拙医馆, 明澈眼科, 和邻诊所, 康禾诊所, 瑞桥诊所, 净颜门诊部]
      district: *district
      department:
        type: choice
        label: 科室
        values: {口腔科: [口腔, 牙科, 看牙], 儿科: [], 中医: [中医科], 眼科: [看眼睛], 全科: [], 皮肤科: [看皮肤]}
      insurance: {type: bool, label: 医保, aliases: [刷医保, 医保定点]}
      rating: &rating {type: number, label: 评分, units: [分], min: 1, max: 5}
  find_school:
    label: 找学校
    keywords: [学校, 上学, 转学, 入园, 入学]
    examples: [想给孩子找个学校, 推荐一所小学, 有没有合适的幼儿园]
    fresh: true
    slots:
      name:
        type: choice
        label: 校名
        offered: true
        values: [小橡果幼儿园, 萤火谷幼儿园, 麦穗幼儿园, 竹蜻蜓幼儿园, 文漪小学, 启岸小学, 望棠小学, 知树小学, 沙洲路小学, 砺川中学, 明砚中学, 衡岷高中, 博屿高中]
      district: *district
      stage: {type: choice, label: 学段, values: {幼儿园: [], 小学: [], 初中: [], 高中: []}}
      ownership: {type: choice, label: 办学性质, aliases: [性质], values: {公办: [公立], 民办: [私立]}}
      boarding: {type: bool, label: 寄宿, aliases: [住校, 住读]}
  find_restaurant:
    label: 找餐厅
    keywords: [餐厅, 餐馆, 饭店, 馆子, 吃饭]
    examples: [推荐一家餐厅, 找个吃饭的地方]
    fresh: true
    slots:
      name:
        type: choice
        label: 店名
        offered: true
        values: [幺妹灶屋, 椒月楼, 巷尾小厨, 青椒树下, 红浪翻, 围炉记, 老码子, 荔枝小院, 得闲茶楼, 雪岭大院, 一碗春, 菩叶斋, 烟火架, 雪松屋]
      district: *district
      cuisine:
        type: choice
        label: 菜系
        aliases: [口味]
        values: {川菜: [四川菜], 火锅: [], 粤菜: [广东菜], 东北菜: [], 面食: [面馆, 面条], 素食: [素菜], 烧烤: [烤串], 日料: [日本料理]}
      price: *price
      rating: *rating
