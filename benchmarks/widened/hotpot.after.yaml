name: hotpot
label: 火锅店客服

intents:
  takeaway:
    label: 点外卖
    keywords: [外卖, 外送, 送餐上门, 送到家里, 叫个火锅, 送一套火锅, 送火锅]
    examples: [我想点个火锅外卖, 能送到家吗, 叫个火锅在家吃, 帮我送一套火锅到公司, 来份外卖送我家, 给我安排送餐上门, 懒得出门想在家涮, 锅和菜能给我送到小区吗, 下雨不想去店里了给送一下, 想在宿舍吃你们跑一趟吧]
    confirm: true
    slots:
      broth: {type: choice, label: 锅底, aliases: [汤底, 锅子, 底料], values: {牛油麻辣: [牛油锅, 麻辣锅, 红锅, 红汤锅], 番茄: [西红柿, 蕃茄], 菌汤: [菌菇锅, 蘑菇汤, 菌子锅, 菌锅, 菌菇汤], 鸳鸯: [半红半白, 红白锅]}, required: true}
      spice: {type: choice, label: 辣度, aliases: [辣味, 辣椒, 麻辣程度], values: {不辣: [免辣, 不放辣, 不要辣, 别放辣, 不吃辣], 微辣: [少辣, 一点点辣, 小辣, 少放辣, 轻辣], 中辣: [中等辣, 中度辣, 辣度适中], 特辣: [超辣, 爆辣, 重辣, 变态辣, 最辣]}, required: true}
      combo: {type: choice, label: 套餐, aliases: [套系, 餐型], values: {双人餐: [双人套餐, 两人餐, 两人份, 情侣套餐, 两人套餐], 四人餐: [四人套餐, 四人份], 家庭套餐: [家庭餐, 全家餐, 家庭装, 全家套餐]}, required: true}
      address: {type: text, label: 送餐地址, aliases: [地址, 收货地址, 住址, 配送地点], required: true}
      phone: {type: phone, label: 手机号, aliases: [电话, 号码, 联系方式], required: true}
  book_table:
    label: 订座
    keywords: [订座, 订位, 订桌, 留位子, 留个桌, 定位子, 留座, 订个桌]
    examples: [我想订个位子, 晚上还有桌吗, 帮我留个桌, 想订桌请客吃饭, 给我留位子我们过去吃, 提前定位子免得等, 过去吃饭还有地方坐吗, 朋友聚餐想去你们店, 公司聚会能安排得下不, 怕排队想先占个位]
    confirm: true
    slots:
      date: {type: date, label: 日期, aliases: [日子, 哪天], required: true}
      time: {type: time, label: 到店时间, aliases: [钟点, 到的时间, 开吃时间], required: true}
      guests: {type: number, label: 人数, aliases: [几个人, 用餐人数, 人头], units: [人, 位], required: true}
      area: {type: choice, label: 座位, aliases: [坐的地方], values: {大厅: [大堂, 散台, 散座, 散桌], 卡座: [沙发座, 卡位, 沙发位, 火车座], 包间: [包厢, 雅间, 单间, 包房]}}
      phone: {type: phone, label: 手机号, aliases: [电话, 号码, 联系方式], required: true}
  add_dish:
    label: 加菜
    keywords: [加菜, 加单, 添菜, 加个菜, 补点菜, 再上一盘, 加点菜, 再来一盘]
    examples: [我们这桌要加菜, 再来一份毛肚, 服务员添菜, 给这桌加个菜, 再上一盘肉, 刚才点少了补点菜, 菜不够吃了, 没吃饱还想要点东西, 桌上的都涮完了再端些来, 刚漏点了一样帮我补上]
    slots:
      table: {type: number, label: 桌号, aliases: [台号, 桌子号, 桌位号], required: true}
      dish: {type: choice, label: 菜品, aliases: [菜名, 涮菜, 配菜], values: {毛肚: [毛肚儿], 肥牛: [牛肉卷], 虾滑: [虾肉滑, 虾仁滑], 鸭肠: [], 土豆片: [土豆, 洋芋, 马铃薯], 蔬菜拼盘: [素菜拼盘, 青菜拼盘, 素拼, 蔬菜拼, 时蔬拼盘]}, required: true}
      size: {type: choice, label: 分量, aliases: [份量, 大小, 规格], values: {大份: [大盘, 大分量], 小份: [小盘, 小分量]}}
      count: {type: number, label: 份数, aliases: [数量, 盘数], units: [份]}

faq:
  - questions: [几点关门, 营业时间, 开到几点, 什么时候打烊, 上午几点开门, 半夜还营业吗, 中午开不开, 去晚了会不会收摊了]
    answer: 每天 11:00 到凌晨 2:00。
  - questions: [配送费多少, 送过来要运费吗, 几公里内免费送, 住得远要加钱吗, 跑腿费怎么算, 超过三公里怎么收费, 外卖免配送费吗]
    answer: 三公里内免配送费，超出每公里2元。
  - questions: [有停车位吗, 停车收费吗, 开车去停哪儿, 有地下车库吗, 吃饭能免费停多久, 车有地方放吗, 停车要钱不, 附近好停车吗]
    answer: 商场地下可以停车，用餐免费停两小时。
