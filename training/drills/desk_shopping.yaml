# Model-written, with model-labelled conversations. The city and every name are invented.
name: desk_shopping
label: 购物休闲顾问
intents:
  find_laptop:
    label: 推荐笔记本电脑
    keywords: [笔记本, 电脑, 手提电脑, 本子]
    examples: [我想买台笔记本, 帮我推荐一款电脑]
    slots:
      name:
        type: choice
        label: 型号
        offered: true
        values: [墨羽Air14, 墨羽Pro16, 青砚书童, 青砚文案, 雷隼战刃, 雷隼烈风, 拓川行者, 拓川工匠, 白鲸画板, 白鲸小课, 极杉X5, 极杉X9]
      use:
        type: choice
        label: 用途
        values: {办公: [商务], 游戏: [电竞], 设计: [修图, 剪视频], 编程: [写代码], 学习: [网课]}
      budget: &budget {type: money, label: 预算, aliases: [价格, 价位]}
      size: {type: number, label: 屏幕尺寸, aliases: [尺寸, 屏幕], units: [寸, 英寸], min: 11, max: 18}
      features:
        type: choice
        label: 配置
        aliases: [功能]
        many: true
        values: {背光键盘: [键盘灯], 触摸屏: [触屏], 独立显卡: [独显], 长续航: [续航长], 指纹识别: [指纹]}
      district: &district
        type: choice
        label: 区域
        aliases: [位置, 地段]
        values: {云湖区: [云湖], 梧桐区: [梧桐], 南浦区: [南浦], 望江区: [望江], 北塘区: [北塘], 金沙区: [金沙]}
  find_car:
    label: 推荐汽车
    keywords: [汽车, 买车, 换车, 看车, 车子]
    examples: [我想买辆车, 有什么适合家用的车]
    slots:
      name:
        type: choice
        label: 车名
        offered: true
        values: [远骐云帆, 远骐踏浪, 禾风小鹿, 禾风合家欢, 岳铮昆岗, 岳铮牧野, 晟途S3, 晟途S8, 澄宇流萤, 澄宇天阙, 博岚松涛, 博岚雅集]
      body:
        type: choice
        label: 车型
        values: {轿车: [三厢车], SUV: [越野车], MPV: [商务车], 微型车: [微型], 皮卡: []}
      energy:
        type: choice
        label: 动力
        values: {燃油: [油车, 汽油, 烧油], 纯电: [电车, 电动], 混动: [插混, 油电混合]}
      budget: *budget
      seats: {type: number, label: 座位数, aliases: [座位], units: [座, 个座], min: 2, max: 9}
      district: *district
  find_film:
    label: 推荐电影
    keywords: [电影, 影片, 片子, 影院]
    examples: [推荐一部电影, 最近有什么片子上映]
    slots:
      name:
        type: choice
        label: 片名
        offered: true
        values: [末班渡轮, 第九把钥匙, 岳父驾校, 全村都是导演, 纸鸢与你, 南站的雨, 木星守灯人, 零号潮汐, 汤圆历险记, 小獾邮差, 断桥追缉, 苔原四季]
      genre:
        type: choice
        label: 类型
        aliases: [题材]
        values: {悬疑: [推理], 喜剧: [搞笑], 爱情: [], 科幻: [], 动画: [卡通], 动作: [武打], 纪录片: []}
      rating: &rating {type: number, label: 评分, units: [分], min: 0, max: 10}
      date: {type: date, label: 日期}
      district: *district
  find_series:
    label: 推荐电视剧
    keywords: [电视剧, 连续剧, 追剧, 剧荒]
    examples: [推荐一部电视剧, 最近有什么好看的剧]
    slots:
      name:
        type: choice
        label: 剧名
        offered: true
        values: [灰楼旧案, 雾港来客, 第三份口供, 绣春台, 青盐令, 对门两亲家, 母亲的菜园, 打烊以后, 糊涂事务所, 慢递情书, 海盐汽水, 深夜急诊簿]
      genre:
        type: choice
        label: 类型
        aliases: [题材]
        values: {悬疑: [推理, 破案], 古装: [], 家庭: [家长里短], 喜剧: [搞笑], 爱情: [言情], 医疗: []}
      region:
        type: choice
        label: 产地
        aliases: [国家]
        values: {大陆: [国产, 内地], 韩国: [韩剧], 日本: [日剧], 美国: [美剧], 英国: [英剧]}
      rating: *rating
      finished: {type: bool, label: 完结, aliases: [播完, 更新完]}
  find_class:
    label: 推荐夜校课程
    keywords: [夜校, 兴趣班, 课程, 培训班, 报班]
    examples: [我想报个夜校, 下班以后有什么课可以上]
    slots:
      name:
        type: choice
        label: 机构名
        offered: true
        values: [松烟书社, 临池小院, 麦香工坊, 甜杏厨房, 静澜馆, 舒展空间, 灯塔夜读社, 博言学堂, 追光影社, 六弦小屋, 泥巴时光, 回旋舞苑]
      subject:
        type: choice
        label: 科目
        values: {书法: [毛笔字], 烘焙: [做蛋糕], 瑜伽: [], 英语: [英文], 摄影: [拍照], 吉他: [], 陶艺: [], 舞蹈: [跳舞]}
      district: *district
      price: {type: choice, label: 价位, aliases: [学费, 价格], values: {便宜: [实惠, 平价], 中等: [中档, 适中], 高档: [高端]}}
      trial: {type: bool, label: 试听, aliases: [体验课, 试课]}
