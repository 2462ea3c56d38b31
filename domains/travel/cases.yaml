# Model-written and model-labelled. `gaikou eval travel` runs them.
- id: travel-refine-01
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 帮我订这周五去南京的高铁票
      set: {book_train: {destination: 南京, date: 2026-03-06}}
    - user: 合肥
      set: {book_train: {origin: 合肥}}
    - user: 最好是下午的
      set: {book_train: {time: 下午}}
    - user: 二等座，两个人
      set: {book_train: {seat: 二等座, passengers: 2}}
    - user: 可以，订吧
      done: book_train

- id: travel-refine-02
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 想在成都订个酒店
      set: {book_hotel: {city: 成都}}
    - user: 10号入住，住三晚
      set: {book_hotel: {check_in: 2026-03-10, nights: 3}}
    - user: 要春熙路附近的
      set: {book_hotel: {near: 春熙路}}
    - user: 别太贵，400以内吧
      set: {book_hotel: {budget: {max: 400}}}
    - user: 得含早
      set: {book_hotel: {facilities: [早餐]}}
    - user: 哦对我开车去，还得有停车场
      set: {book_hotel: {facilities: [早餐, 停车场]}}

- id: travel-refine-03
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 订机票
      set: {book_flight: {}}
    - user: 北京飞昆明
      set: {book_flight: {origin: 北京, destination: 昆明}}
    - user: 下周三
      set: {book_flight: {date: 2026-03-11}}
    - user: 不要春秋的哈
      set: {book_flight: {airline: {not: [春秋]}}}
    - user: 经济舱就行
      set: {book_flight: {cabin: 经济舱}}
    - user: 确认
      done: book_flight

- id: travel-refine-04
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 你好
    - user: 查下天气
      set: {weather: {}}
    - user: 青岛
      set: {weather: {city: 青岛}}
    - user: 后天的呢
      set: {weather: {date: 2026-03-04}}

- id: travel-refine-05
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 明天武汉到长沙还有动车吗
      set: {book_train: {origin: 武汉, destination: 长沙, date: 2026-03-03}}
    - user: 上午十点之前的
      set: {book_train: {time: {max: '10:00'}}}
    - user: 座位随便
      set: {book_train: {seat: {any: true}}}
    - user: 挑最便宜的
      set: {book_train: {prefer: 最便宜}}
    - user: 一张
      set: {book_train: {passengers: 1}}

- id: travel-refine-06
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 我周四从深圳飞西安，帮忙订下机票
      set: {book_flight: {origin: 深圳, destination: 西安, date: 2026-03-05}}
    - user: 嗯对
      done: book_flight
    - user: 那边的酒店也帮我订一下
      refers: true
      set: {book_hotel: {city: 西安, check_in: 2026-03-05}}
    - user: 两晚
      set: {book_hotel: {nights: 2}}
    - user: 标间，三百到五百之间的
      set: {book_hotel: {room: 双床房, budget: {min: 300, max: 500}}}

- id: travel-refine-07
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 厦门周六天气咋样
      set: {weather: {city: 厦门, date: 2026-03-07}}
    - user: 那订那天去那儿的高铁
      refers: true
      set: {book_train: {destination: 厦门, date: 2026-03-07}}
    - user: 我从福州走
      set: {book_train: {origin: 福州}}
    - user: 我们仨，要一等座
      set: {book_train: {passengers: 3, seat: 一等座}}

- id: travel-refine-08
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 今晚在苏州住一晚，有酒店吗
      set: {book_hotel: {city: 苏州, check_in: 2026-03-02, nights: 1}}
    - user: 大床
      set: {book_hotel: {room: 大床房}}
    - user: 最晚几点退房啊
    - user: 最好有健身房和泳池
      set: {book_hotel: {facilities: [健身房, 游泳池]}}
    - user: 没问题
      done: book_hotel

- id: travel-refine-09
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 3月18号去三亚的航班有吗
      set: {book_flight: {destination: 三亚, date: 2026-03-18}}
    - user: 哈尔滨出发
      set: {book_flight: {origin: 哈尔滨}}
    - user: 行李能带多少
    - user: 4个人，尽量南航
      set: {book_flight: {passengers: 4, airline: 南航}}
    - user: 下午两点以后起飞的
      set: {book_flight: {time: {min: '14:00'}}}

- id: travel-refine-10
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 买张去兰州的火车票
      set: {book_train: {destination: 兰州}}
    - user: 郑州上车，8号
      set: {book_train: {origin: 郑州, date: 2026-03-08}}
    - user: 晚上的车，硬卧
      set: {book_train: {time: 晚上, seat: 硬卧}}
    - user: 好的
      done: book_train

- id: travel-refine-11
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 下周一想带孩子去看兵马俑，订个那儿的酒店
      hard: true
      refers: true
      set: {book_hotel: {city: 西安, check_in: 2026-03-09}}
    - user: 住4天
      set: {book_hotel: {nights: 4}}
    - user: 有亲子房吗
      set: {book_hotel: {room: 家庭房}}
    - user: 预算600左右
      set: {book_hotel: {budget: 600}}

- id: travel-replace-01
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 订后天上海到北京的高铁
      set: {book_train: {origin: 上海, destination: 北京, date: 2026-03-04}}
    - user: 啊不对，是去天津
      set: {book_train: {destination: 天津}}
    - user: 能改到周五吗
      set: {book_train: {date: 2026-03-06}}
    - user: 对
      done: book_train

- id: travel-replace-02
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 下周三广州飞杭州，下午三点的
      set: {book_flight: {origin: 广州, destination: 杭州, date: 2026-03-11, time: '15:00'}}
    - user: 改周四吧
      set: {book_flight: {date: 2026-03-12}}
    - user: 时间改四点
      set: {book_flight: {time: '16:00'}}
    - user: 算了还是原来的
      set: {book_flight: {time: '15:00'}}
    - user: 确认
      done: book_flight

- id: travel-replace-03
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 重庆的酒店，周五入住两晚，大床房
      set: {book_hotel: {city: 重庆, check_in: 2026-03-06, nights: 2, room: 大床房}}
    - user: 同事也去，换成双床的
      set: {book_hotel: {room: 双床房}}
    - user: 再多住一晚
      set: {book_hotel: {nights: 3}}
    - user: 行，就这样
      done: book_hotel

- id: travel-replace-04
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 北京明天冷不冷
      set: {weather: {city: 北京, date: 2026-03-03}}
    - user: 沈阳呢
      set: {weather: {city: 沈阳}}
    - user: 那周日呢
      set: {weather: {date: 2026-03-08}}

- id: travel-replace-05
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 周四南京去济南的高铁，二等座两张
      set: {book_train: {origin: 南京, destination: 济南, date: 2026-03-05, seat: 二等座, passengers: 2}}
    - user: 商务座多少钱
    - user: 算了，一等座吧
      set: {book_train: {seat: 一等座}}
    - user: 确认
      done: book_train
    - user: 不好意思，又多了个人，改成三张
      set: {book_train: {passengers: 3}}
    - user: 是的
      done: book_train

- id: travel-replace-06
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 订周三从长沙到广州的高铁
      set: {book_train: {origin: 长沙, destination: 广州, date: 2026-03-04}}
    - user: 顺便订个酒店
      set: {book_hotel: {city: 广州, check_in: 2026-03-04}}
    - user: 推迟到周四吧
      ambiguous: true
    - user: 两个都改
      set: {book_train: {date: 2026-03-05}, book_hotel: {check_in: 2026-03-05}}

- id: travel-replace-07
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 12号成都飞上海的机票，要国航
      set: {book_flight: {origin: 成都, destination: 上海, date: 2026-03-12, airline: 国航}}
    - user: 换东航看看
      set: {book_flight: {airline: 东航}}
    - user: 日期往后推一天
      set: {book_flight: {date: 2026-03-13}}
    - user: 航司还是用原来的吧
      set: {book_flight: {airline: 国航}}

- id: travel-replace-08
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 明天杭州到宁波的火车
      set: {book_train: {origin: 杭州, destination: 宁波, date: 2026-03-03}}
    - user: 说反了，是宁波到杭州
      set: {book_train: {origin: 宁波, destination: 杭州}}
    - user: 早上八点半的
      set: {book_train: {time: '08:30'}}
    - user: 起不来，改十点吧
      set: {book_train: {time: '10:00'}}

- id: travel-replace-09
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 找个大连的酒店，500以内，要有早餐和健身房
      set: {book_hotel: {city: 大连, budget: {max: 500}, facilities: [早餐, 健身房]}}
    - user: 周六入住 一晚
      set: {book_hotel: {check_in: 2026-03-07, nights: 1}}
    - user: 健身房换成游泳池
      set: {book_hotel: {facilities: [早餐, 游泳池]}}
    - user: 预算放宽到800以内
      set: {book_hotel: {budget: {max: 800}}}

- id: travel-replace-10
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 周五北京去太原的高铁
      set: {book_train: {origin: 北京, destination: 太原, date: 2026-03-06}}
    - user: 回程也订上，周日的
      refers: true
      set: {book_train#2: {origin: 太原, destination: 北京, date: 2026-03-08}}
    - user: 去程改成周四
      set: {book_train: {date: 2026-03-05}}
    - user: 回来那趟改到下周一
      refers: true
      set: {book_train#2: {date: 2026-03-09}}

- id: travel-replace-11
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 帮我订周六从南昌飞海口的机票
      set: {book_flight: {origin: 南昌, destination: 海口, date: 2026-03-07}}
    - user: 周六孩子有课，改周日
      set: {book_flight: {date: 2026-03-08}}
    - user: 不改了不改了
      set: {book_flight: {date: 2026-03-07}}
    - user: 确定
      done: book_flight

- id: travel-cancel-01
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 订一张明天去合肥的高铁
      set: {book_train: {destination: 合肥, date: 2026-03-03, passengers: 1}}
    - user: 上海
      set: {book_train: {origin: 上海}}
    - user: 算了不去了
      cancelled: book_train

- id: travel-cancel-02
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 周五西安飞北京的机票
      set: {book_flight: {origin: 西安, destination: 北京, date: 2026-03-06}}
    - user: 再订个酒店，住两晚
      set: {book_hotel: {city: 北京, check_in: 2026-03-06, nights: 2}}
    - user: 酒店不用了，我住朋友家
      cancelled: book_hotel
    - user: 机票确认
      done: book_flight

- id: travel-cancel-03
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 订个桂林的民宿，7号入住，住两晚
      set: {book_hotel: {city: 桂林, check_in: 2026-03-07, nights: 2}}
    - user: 先不订了
      cancelled: book_hotel
    - user: 想了想还是订吧
      open: book_hotel
    - user: 确认
      done: book_hotel

- id: travel-cancel-04
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 明天入住无锡的酒店，要有早饭、车位
      set: {book_hotel: {city: 无锡, check_in: 2026-03-03, facilities: [早餐, 停车场]}}
    - user: 一晚
      set: {book_hotel: {nights: 1}}
    - user: 不开车了，停车场不要了
      set: {book_hotel: {facilities: [早餐]}}
    - user: 早餐也不用了
      set: {book_hotel: {facilities: null}}

- id: travel-cancel-05
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 后天从贵阳飞南京，东航的，上午
      set: {book_flight: {origin: 贵阳, destination: 南京, date: 2026-03-04, airline: 东航, time: 上午}}
    - user: 航空公司这个条件去掉吧
      set: {book_flight: {airline: null}}
    - user: 可以
      done: book_flight

- id: travel-cancel-06
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 周四从北京到上海的高铁
      set: {book_train: {origin: 北京, destination: 上海, date: 2026-03-05}}
    - user: 高铁不要了，订周四北京飞上海的机票
      cancelled: book_train
      set: {book_flight: {origin: 北京, destination: 上海, date: 2026-03-05}}
    - user: 公务舱
      set: {book_flight: {cabin: 公务舱}}
    - user: 好，订吧
      done: book_flight

- id: travel-cancel-07
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 6号深圳去厦门的动车
      set: {book_train: {origin: 深圳, destination: 厦门, date: 2026-03-06}}
    - user: 再订8号的返程
      refers: true
      set: {book_train#2: {origin: 厦门, destination: 深圳, date: 2026-03-08}}
    - user: 回程先不买了，还不知道哪天回
      cancelled: book_train#2
    - user: 确认
      done: book_train

- id: travel-cancel-08
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 下周二从天津坐高铁去青岛
      set: {book_train: {origin: 天津, destination: 青岛, date: 2026-03-10}}
    - user: 酒店也来一个
      set: {book_hotel: {city: 青岛, check_in: 2026-03-10}}
    - user: 出差取消了，车票和酒店都不要了
      cancelled: [book_train, book_hotel]
    - user: 谢谢啊

- id: travel-cancel-09
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 武汉的酒店，黄鹤楼附近，预算300
      set: {book_hotel: {city: 武汉, near: 黄鹤楼, budget: 300}}
    - user: 周三入住，两晚
      set: {book_hotel: {check_in: 2026-03-04, nights: 2}}
    - user: 预算那条不要了
      set: {book_hotel: {budget: null}}
    - user: 预算还是按原来的吧
      set: {book_hotel: {budget: 300}}

- id: travel-cancel-10
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 订15号从上海飞丽江的航班，两位
      set: {book_flight: {origin: 上海, destination: 丽江, date: 2026-03-15, passengers: 2}}
    - user: 退票要扣多少钱
    - user: 那机票先取消吧
      cancelled: book_flight
    - user: 丽江15号会下雨吗
      set: {weather: {city: 丽江, date: 2026-03-15}}
    - user: 刚才的机票还是要，帮我恢复
      refers: true
      open: book_flight

- id: travel-cancel-11
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 明天广州到珠海的高铁
      set: {book_train: {origin: 广州, destination: 珠海, date: 2026-03-03}}
    - user: 另外再订周五广州到南宁的高铁
      set: {book_train#2: {origin: 广州, destination: 南宁, date: 2026-03-06}}
    - user: 取消其中一张
      ambiguous: true
    - user: 去珠海的
      cancelled: book_train

- id: travel-switch-01
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: 周五去杭州的高铁
      set: {book_train: {destination: 杭州, date: 2026-03-06}}
    - user: 等下，那边那天下雨吗
      refers: true
      set: {weather: {city: 杭州, date: 2026-03-06}}
    - user: 接着订票，从南京出发
      set: {book_train: {origin: 南京}}
    - user: 再要个西湖附近的酒店
      set: {book_hotel: {city: 杭州, check_in: 2026-03-06, near: 西湖}}
    - user: 高铁要一等座
      set: {book_train: {seat: 一等座}}
    - user: 酒店住两晚
      set: {book_hotel: {nights: 2}}

- id: travel-switch-02
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: 9号北京飞成都
      set: {book_flight: {origin: 北京, destination: 成都, date: 2026-03-09}}
    - user: 然后11号成都坐高铁去重庆
      set: {book_train: {origin: 成都, destination: 重庆, date: 2026-03-11}}
    - user: 飞机要早上的，高铁要下午的
      set: {book_flight: {time: 上午}, book_train: {time: 下午}}
    - user: 高铁确认
      done: book_train
    - user: 机票换成10号
      set: {book_flight: {date: 2026-03-10}}
    - user: 确认
      done: book_flight

- id: travel-switch-03
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: 订个长沙的酒店，周六住
      set: {book_hotel: {city: 长沙, check_in: 2026-03-07}}
    - user: 还有周六武汉到长沙的火车票
      set: {book_train: {origin: 武汉, destination: 长沙, date: 2026-03-07}}
    - user: 可以开发票吗
    - user: 房间要大床的，就一晚
      set: {book_hotel: {room: 大床房, nights: 1}}
    - user: 对
      done: book_hotel
    - user: 车票也确认
      done: book_train

- id: travel-long-01
  kind: long
  now: 2026-03-02T10:00
  turns:
    - user: 在吗
    - user: 下周二要去成都出差，帮我订机票，我们两个人
      set: {book_flight: {destination: 成都, date: 2026-03-10, passengers: 2}}
    - user: 上海
      set: {book_flight: {origin: 上海}}
    - user: 要东航
      set: {book_flight: {airline: 东航}}
    - user: 上午的吧
      set: {book_flight: {time: 上午}}
    - user: 托运行李额是多少
    - user: 酒店也一起订了
      set: {book_hotel: {city: 成都, check_in: 2026-03-10}}
    - user: 三晚
      set: {book_hotel: {nights: 3}}
    - user: 标间
      set: {book_hotel: {room: 双床房}}
    - user: 公司只给报450以内的
      set: {book_hotel: {budget: {max: 450}}}
    - user: 离天府广场近一点
      set: {book_hotel: {near: 天府广场}}
    - user: 成都下周二天气怎么样
      set: {weather: {city: 成都, date: 2026-03-10}}
    - user: 酒店要含早
      set: {book_hotel: {facilities: [早餐]}}
    - user: 再订13号成都到重庆的高铁
      set: {book_train: {origin: 成都, destination: 重庆, date: 2026-03-13}}
    - user: 二等座
      set: {book_train: {seat: 二等座}}
    - user: 怎么报销啊
    - user: 客户说不用过去了，高铁取消
      cancelled: book_train
    - user: 酒店改成住四晚
      set: {book_hotel: {nights: 4}}
    - user: 再加个洗衣房
      set: {book_hotel: {facilities: [早餐, 洗衣房]}}
    - user: 确认
      done: book_hotel
    - user: 机票换成南航吧
      set: {book_flight: {airline: 南航}}
    - user: 算了，还是原来那家
      refers: true
      set: {book_flight: {airline: 东航}}
    - user: 好，确认
      done: book_flight
    - user: 辛苦了
