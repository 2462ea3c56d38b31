# Model-written; every place is invented. No district slot and no `offered`: a name is set only when the user types it.
name: desk_xian
label: 西安游客咨询台
intents:
  find_sight:
    label: 推荐景点
    keywords: [景点, 景区, 游玩, 好玩的, 逛逛]
    examples: [推荐一个景点, 西安有什么好玩的地方, 我想找个地方逛逛]
    fresh: true
    slots:
      name:
        type: choice
        label: 景点名
        aliases: [名字]
        values: &sights
          {望阙台遗址: [望阙台], 秦陌陶艺博物馆: [秦陌], 驼铃古驿: [驼铃], 听雁塔: [], 沣月湖公园: [沣月湖], 唐韵灯火城: [灯火城],
           青槐寺: [], 墨痕碑廊: [墨痕], 翠屏云栈: [翠屏], 灞柳皮影馆: [灞柳], 石榴坊老街: [石榴坊], 鹿鸣原乐园: [鹿鸣原]}
      ticket: {type: money, label: 门票, aliases: [票价, 门票价格]}
      hours: {type: number, label: 游玩时间, aliases: [游玩时长, 时长], units: [小时, 个小时, 个钟头], min: 0.5, max: 12}
      rating: &rating {type: number, label: 评分, aliases: [分数, 打分], units: [分], min: 0, max: 5}
  find_restaurant:
    label: 推荐餐馆
    keywords: [餐馆, 餐厅, 饭馆, 馆子, 吃饭]
    examples: [推荐一家餐馆, 找个吃饭的地方, 哪里有好吃的]
    fresh: true
    slots:
      name:
        type: choice
        label: 店名
        aliases: [餐馆名]
        values: &restaurants
          {老槐树泡馍馆: [老槐树], 秦三娘面庄: [秦三娘], 长乐小宴: [], 渭水人家: [], 马六斤烤肉: [马六斤], 笼上春: [], 曲水兰庭: [],
           麦客食堂: [麦客], 关中灶王府: [灶王府], 杏花巷饺子楼: [杏花巷], 塬上羊庄: [塬上], 晨钟小吃铺: [晨钟]}
      price: {type: money, label: 人均消费, aliases: [人均, 消费]}
      rating: *rating
      dishes:
        type: choice
        label: 推荐菜
        aliases: [菜, 招牌菜]
        many: true
        values:
          {羊肉泡馍: [泡馍], 肉夹馍: [], 凉皮: [], 油泼面: [], 臊子面: [], 葫芦鸡: [], 温拌腰丝: [腰丝], 甑糕: [], 烤羊肉串: [羊肉串],
           烤鱼: [], 灌汤包: [汤包], 酸汤水饺: [酸汤饺子], 水盆羊肉: [], 胡辣汤: []}
  find_hotel:
    label: 推荐酒店
    keywords: [酒店, 宾馆, 住宿, 旅馆, 住的地方]
    examples: [帮我找家酒店, 有什么住的地方推荐, 我想找个宾馆]
    fresh: true
    slots:
      name:
        type: choice
        label: 酒店名
        aliases: [名字]
        values: &hotels
          {阙影大酒店: [阙影], 枕渭客栈: [枕渭], 槐里雅居: [槐里], 汉瓦酒店: [汉瓦], 驿柳快捷酒店: [驿柳], 骊泉山庄: [骊泉], 朱鹮宾馆: [朱鹮],
           锦鞍公馆: [锦鞍], 城垛青年旅舍: [城垛], 云秦商务酒店: [云秦], 柿园小筑: [柿园], 星渠酒店: [星渠]}
      price: {type: money, label: 价格, aliases: [房价, 房费, 预算]}
      level:
        type: choice
        label: 酒店类型
        aliases: [类型, 档次]
        values: {经济型: [经济], 舒适型: [舒适], 高档型: [高档], 豪华型: [豪华]}
      rating: *rating
      facilities:
        type: choice
        label: 酒店设施
        aliases: [设施, 服务]
        many: true
        values:
          {游泳池: [泳池], 健身房: [健身], 停车场: [停车, 车位], 接机服务: [接机], 早餐: [早饭], 洗衣服务: [洗衣, 洗衣服],
           行李寄存: [寄存行李, 存行李], 无线网: [wifi, 无线网络], 会议室: [], 温泉: [], 儿童乐园: []}
  taxi:
    label: 叫出租车
    keywords: [出租车, 打车, 叫车, 的士]
    examples: [帮我叫辆出租车, 我想打车过去, 能帮我叫个车吗]
    slots:
      from:
        type: choice
        label: 出发地
        aliases: [起点, 上车地点]
        required: true
        before: [从]
        after: [出发, 上车]
        values: &places {<<: [*sights, *restaurants, *hotels]}
      to:
        type: choice
        label: 目的地
        aliases: [终点]
        required: true
        before: [到, 去, 回, 前往]
        values: *places
