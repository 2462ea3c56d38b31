# Model-written. Every place name is invented.
name: desk_hangzhou
label: 杭州游客咨询台
intents:
  sight:
    label: 找景点
    keywords: [景点, 景区, 游玩, 好玩的, 逛逛]
    examples: [推荐一个景点, 杭州有什么好玩的地方, 我想找个地方逛逛]
    slots:
      name:
        type: choice
        label: 景点名称
        offered: true
        values: [烟汀湿地公园, 桂雨坡公园, 望潮滩公园, 绸伞记忆馆, 宋瓷遗珍博物馆, 漕船博物馆, 澄因寺, 松隐禅院, 皂荚巷老街, 渔浦埠古街, 星鲸欢乐世界, 叠翠岭]
      district: &district
        type: choice
        label: 区域
        aliases: [位置, 地段]
        values: {西湖区: [], 上城区: [上城], 拱墅区: [拱墅], 滨江区: [滨江], 余杭区: [余杭], 萧山区: [萧山]}
      kind:
        type: choice
        label: 类型
        aliases: [种类]
        values: {公园: [], 博物馆: [展馆], 寺庙: [寺院], 历史街区: [老街, 古街], 游乐园: [游乐场, 主题乐园], 山景: [爬山, 登山]}
      ticket:
        type: choice
        label: 门票
        values: {免费: [免票, 不要门票, 不收门票], 收费: []}
      rating: &rating {type: number, label: 评分, units: [分], min: 0, max: 5}
  restaurant:
    label: 找餐厅
    keywords: [餐厅, 餐馆, 饭店, 馆子, 吃饭]
    examples: [推荐一家餐厅, 我想找个吃饭的地方, 哪里有好吃的]
    slots:
      name:
        type: choice
        label: 餐厅名称
        aliases: [店名]
        offered: true
        values: [藕香小筑, 阿娣家厨房, 枕河楼, 笋溪农庄, 老裘面馆, 桥堍面家, 红釜记, 围炉十八灶, 半盏素斋, 汐见料理, 舟客渔港, 梧桐里西餐厅]
      district: *district
      cuisine:
        type: choice
        label: 菜系
        aliases: [口味]
        values: {杭帮菜: [杭州菜, 本地菜], 农家菜: [土菜], 面食: [面条, 面馆], 火锅: [], 素食: [素菜, 吃素], 日料: [日本料理, 日本菜], 海鲜: [], 西餐: []}
      budget: {type: money, label: 人均消费, aliases: [人均, 预算]}
      rating: *rating
      private_room: {type: bool, label: 包间, aliases: [包厢]}
  hotel:
    label: 找酒店
    keywords: [酒店, 宾馆, 住宿, 旅馆, 住的地方]
    examples: [帮我找一家酒店, 有什么住的地方推荐, 我想找个宾馆]
    slots:
      name:
        type: choice
        label: 酒店名称
        offered: true
        values: [漪澜大酒店, 茶垄山居, 青檐客栈, 御坊宾馆, 橹声酒店, 小满旅舍, 观涛国际酒店, 简宿快捷酒店, 云翎酒店, 安旅宾馆, 芦雪度假村, 栖禾酒店]
      district: *district
      price:
        type: choice
        label: 价位
        aliases: [档次, 价格]
        values: {经济: [便宜, 实惠, 经济型], 中等: [中档, 适中], 高档: [高端, 豪华]}
      stars: {type: number, label: 星级, units: [星, 星级], min: 1, max: 5}
      facilities:
        type: choice
        label: 设施
        aliases: [服务]
        many: true
        values: {停车场: [停车, 车位], 早餐: [早饭], 健身房: [], 游泳池: [泳池], 洗衣房: [洗衣], 接送机: [接机, 送机], 会议室: []}
      date: {type: date, label: 入住日期, aliases: [日期]}
  hospital:
    label: 找医院
    keywords: [医院, 看病, 就医, 看医生]
    examples: [帮我找一家医院, 哪里可以看病, 我想去看医生]
    slots:
      name:
        type: choice
        label: 医院名称
        offered: true
        values: [仁澍医院, 济川中医院, 禾苗儿童医院, 明澈眼科医院, 皓贝口腔医院, 康屿医院, 正和骨科医院, 南浦综合医院, 苕安医院, 沐恩妇产医院, 闻堤社区医院]
      district: *district
      level:
        type: choice
        label: 等级
        aliases: [级别]
        values: {三甲: [三级甲等], 二级: [], 社区: [社区医院]}
      department:
        type: choice
        label: 科室
        values: {内科: [], 儿科: [], 骨科: [], 眼科: [], 口腔科: [牙科, 看牙], 皮肤科: [], 中医科: [中医], 妇产科: [产科, 妇科]}
      emergency: {type: bool, label: 急诊, aliases: [夜间急诊]}
