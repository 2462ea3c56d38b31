# Model-written and model-labelled. `gaikou eval cafe` runs them.
- id: cafe-refine-01
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 来一杯拿铁
      set: {order_drink: {drink: 拿铁, cups: 1}}
    - user: 大杯
      set: {order_drink: {size: 大杯}}
    - user: 热的
      set: {order_drink: {temperature: 热}}
    - user: 不要糖，加燕麦奶
      set: {order_drink: {sugar: 无糖, extras: [燕麦奶]}}
    - user: 对
      done: order_drink

- id: cafe-refine-02
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 想喝咖啡
      set: {order_drink: {}}
    - user: 看看菜单
    - user: 生椰吧
      set: {order_drink: {drink: 生椰拿铁}}
    - user: 中杯少冰
      set: {order_drink: {size: 中杯, temperature: 少冰}}
    - user: 要两杯
      set: {order_drink: {cups: 2}}
    - user: 下单吧
      done: order_drink

- id: cafe-refine-03
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 我想订个位子
      set: {book_table: {}}
    - user: 周六
      set: {book_table: {date: 2026-03-07}}
    - user: 三点半
      set: {book_table: {time: '15:30'}}
    - user: 4个人
      set: {book_table: {guests: 4}}
    - user: 最好窗边，再要个宝宝椅
      set: {book_table: {area: 靠窗, baby_chair: true}}
    - user: 确认
      done: book_table

- id: cafe-refine-04
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 能送外卖吗
      set: {delivery: {}}
    - user: 创业大厦B座1203
      set: {delivery: {address: 创业大厦B座1203}}
    - user: '13700008888'
      set: {delivery: {phone: '13700008888'}}
    - user: 十一点半之前送到
      set: {delivery: {time: {max: '11:30'}}}
    - user: 好的
      done: delivery

- id: cafe-refine-05
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 大杯冰摩卡
      set: {order_drink: {drink: 摩卡, size: 大杯, temperature: 冰}}
    - user: 加个奶油顶
      set: {order_drink: {extras: [奶油]}}
    - user: 焦糖也加上
      set: {order_drink: {extras: [奶油, 焦糖]}}
    - user: 五分糖
      set: {order_drink: {sugar: 半糖}}
    - user: 嗯 可以
      done: order_drink

- id: cafe-refine-06
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 明天下午还有座吗
      set: {book_table: {date: 2026-03-03, time: 下午}}
    - user: 两点到，六位
      set: {book_table: {time: '14:00', guests: 6}}
    - user: 别安排吧台
      set: {book_table: {area: {not: [吧台]}}}
    - user: 我叫周敏
      set: {book_table: {name: 周敏}}

- id: cafe-refine-07
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 一杯中杯热美式
      set: {order_drink: {drink: 美式, size: 中杯, temperature: 热, cups: 1}}
    - user: 再来一杯一样的
      refers: true
      set: {order_drink#2: {drink: 美式, size: 中杯, temperature: 热, cups: 1}}
    - user: 第二杯加份浓缩
      refers: true
      set: {order_drink#2: {extras: [浓缩]}}

- id: cafe-refine-08
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 三杯柠檬茶
      set: {order_drink: {drink: 柠檬茶, cups: 3}}
    - user: 特大杯，不加冰
      set: {order_drink: {size: 超大杯, temperature: 去冰}}
    - user: 甜度随便
      set: {order_drink: {sugar: {any: true}}}
    - user: 确认
      done: order_drink
    - user: 帮我送到阳光小区5栋302
      set: {delivery: {address: 阳光小区5栋302}}
    - user: 电话是159-0000-1234
      set: {delivery: {phone: '15900001234'}}

- id: cafe-refine-09
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 今晚七点留个位
      set: {book_table: {date: 2026-03-02, time: '19:00'}}
    - user: 就我和我老婆
      hard: true
      set: {book_table: {guests: 2}}
    - user: 你们几点关门
    - user: 想坐户外
      set: {book_table: {area: 露台}}
    - user: 没错
      done: book_table

- id: cafe-refine-10
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 卡布有吗
      set: {order_drink: {drink: 卡布奇诺}}
    - user: 大的，要热的
      set: {order_drink: {size: 大杯, temperature: 热}}
    - user: 另外再要一杯柠檬茶
      set: {order_drink#2: {drink: 柠檬茶, cups: 1}}
    - user: 中杯常温
      set: {order_drink#2: {size: 中杯, temperature: 常温}}
    - user: 卡布那杯半糖
      refers: true
      set: {order_drink: {sugar: 半糖}}

- id: cafe-refine-11
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 点个喝的，柠茶吧
      set: {order_drink: {drink: 柠檬茶}}
    - user: 最大的那种杯子
      set: {order_drink: {size: 超大杯}}
    - user: 冰的 加珍珠
      set: {order_drink: {temperature: 冰, extras: [珍珠]}}
    - user: ok
      done: order_drink

- id: cafe-replace-01
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 一杯大杯冰拿铁
      set: {order_drink: {drink: 拿铁, size: 大杯, temperature: 冰, cups: 1}}
    - user: 换成热的吧
      set: {order_drink: {temperature: 热}}
    - user: 算了，要美式
      set: {order_drink: {drink: 美式}}
    - user: 确认
      done: order_drink

- id: cafe-replace-02
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 订座，下周三下午三点，五个人
      set: {book_table: {date: 2026-03-11, time: '15:00', guests: 5}}
    - user: 改周四
      set: {book_table: {date: 2026-03-12}}
    - user: 能改成四点吗
      set: {book_table: {time: '16:00'}}
    - user: 少一个人
      set: {book_table: {guests: 4}}
    - user: 对的
      done: book_table

- id: cafe-replace-03
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 中杯热摩卡，全糖
      set: {order_drink: {drink: 摩卡, size: 中杯, temperature: 热, sugar: 全糖}}
    - user: 改大杯
      set: {order_drink: {size: 大杯}}
    - user: 还是原来的吧
      set: {order_drink: {size: 中杯}}
    - user: 糖改成半糖
      set: {order_drink: {sugar: 半糖}}
    - user: 好
      done: order_drink

- id: cafe-replace-04
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 外送到银泰中心A座8楼，电话13611112222
      set: {delivery: {address: 银泰中心A座8楼, phone: '13611112222'}}
    - user: 号码错了，13611113333
      set: {delivery: {phone: '13611113333'}}
    - user: 地址换成万达广场3号门
      set: {delivery: {address: 万达广场3号门}}
    - user: 是的
      done: delivery

- id: cafe-replace-05
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 大杯去冰拿铁，加焦糖和奶油
      set: {order_drink: {drink: 拿铁, size: 大杯, temperature: 去冰, extras: [焦糖, 奶油]}}
    - user: 奶油换成燕麦奶
      set: {order_drink: {extras: [焦糖, 燕麦奶]}}
    - user: 确认
      done: order_drink
    - user: 等下，刚才那杯能改少冰吗
      refers: true
      set: {order_drink: {temperature: 少冰}}
    - user: 对
      done: order_drink

- id: cafe-replace-06
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 一杯大杯冰美式，一杯大杯热拿铁
      set: {order_drink: {drink: 美式, size: 大杯, temperature: 冰, cups: 1}, order_drink#2: {drink: 拿铁, size: 大杯, temperature: 热, cups: 1}}
    - user: 其中一杯改中杯
      ambiguous: true
    - user: 美式那杯
      refers: true
      set: {order_drink: {size: 中杯}}
    - user: 拿铁换成摩卡
      set: {order_drink#2: {drink: 摩卡}}

- id: cafe-replace-07
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 周五晚上六点半订个包间，8位
      set: {book_table: {date: 2026-03-06, time: '18:30', area: 包间, guests: 8}}
    - user: 推迟半小时
      set: {book_table: {time: '19:00'}}
    - user: 不要包间了，换露台
      set: {book_table: {area: 露台}}
    - user: 时间还是按原来的
      set: {book_table: {time: '18:30'}}
    - user: 确认
      done: book_table

- id: cafe-replace-08
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 两杯生椰拿铁 中杯 冰
      set: {order_drink: {drink: 生椰拿铁, size: 中杯, temperature: 冰, cups: 2}}
    - user: 不是两杯，是三杯
      set: {order_drink: {cups: 3}}
    - user: 杯型大一号
      set: {order_drink: {size: 大杯}}
    - user: 就这样
      done: order_drink

- id: cafe-replace-09
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 明天上午十点两个人，订个靠窗的位子
      set: {book_table: {date: 2026-03-03, time: '10:00', guests: 2, area: 靠窗}}
    - user: 可以
      done: book_table
    - user: 明天临时要开会，改到后天行不
      set: {book_table: {date: 2026-03-04}}
    - user: 哎会又不开了，不改了
      set: {book_table: {date: 2026-03-03}}

- id: cafe-replace-10
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 要外送，下午两点送到市图书馆南门
      set: {delivery: {address: 市图书馆南门, time: '14:00'}}
    - user: '18800006666'
      set: {delivery: {phone: '18800006666'}}
    - user: 提前一个小时吧
      set: {delivery: {time: '13:00'}}
    - user: 配送费多少钱
    - user: 行，确认外送
      done: delivery

- id: cafe-replace-11
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 一杯中杯冰柠檬茶
      set: {order_drink: {drink: 柠檬茶, size: 中杯, temperature: 冰, cups: 1}}
    - user: 再来一杯超大杯冰美式
      set: {order_drink#2: {drink: 美式, size: 超大杯, temperature: 冰, cups: 1}}
    - user: 第一杯改常温
      refers: true
      set: {order_drink: {temperature: 常温}}
    - user: 两杯都换成大杯
      set: {order_drink: {size: 大杯}, order_drink#2: {size: 大杯}}

- id: cafe-cancel-01
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 来杯美式
      set: {order_drink: {drink: 美式}}
    - user: 大杯
      set: {order_drink: {size: 大杯}}
    - user: 算了不喝了
      cancelled: order_drink

- id: cafe-cancel-02
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 中杯热拿铁，加浓缩加奶油
      set: {order_drink: {drink: 拿铁, size: 中杯, temperature: 热, extras: [浓缩, 奶油]}}
    - user: 奶油不要了
      set: {order_drink: {extras: [浓缩]}}
    - user: 浓缩也去掉吧，怕睡不着
      set: {order_drink: {extras: null}}
    - user: 确认
      done: order_drink

- id: cafe-cancel-03
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 一杯大杯热摩卡
      set: {order_drink: {drink: 摩卡, size: 大杯, temperature: 热, cups: 1}}
    - user: 再加一杯中杯冰美式
      set: {order_drink#2: {drink: 美式, size: 中杯, temperature: 冰, cups: 1}}
    - user: 摩卡那杯不要了
      refers: true
      cancelled: order_drink
    - user: 对，下单
      done: order_drink#2

- id: cafe-cancel-04
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 周日中午十二点订座，三位
      set: {book_table: {date: 2026-03-08, time: '12:00', guests: 3}}
    - user: 朋友来不了，不订了
      cancelled: book_table
    - user: 他又说能来了，还是订吧
      open: book_table
    - user: 确认
      done: book_table

- id: cafe-cancel-05
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 两杯大杯冰生椰
      set: {order_drink: {drink: 生椰拿铁, size: 大杯, temperature: 冰, cups: 2}}
    - user: 送到科技园2号楼
      set: {delivery: {address: 科技园2号楼}}
    - user: 不用外送了，我自己过去拿
      cancelled: delivery
    - user: 确认
      done: order_drink

- id: cafe-cancel-06
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 订位，后天下午四点，3个人，靠窗，要儿童椅
      set: {book_table: {date: 2026-03-04, time: '16:00', guests: 3, area: 靠窗, baby_chair: true}}
    - user: 靠窗就算了
      set: {book_table: {area: null}}
    - user: 不用宝宝椅
      set: {book_table: {baby_chair: false}}
    - user: 嗯对
      done: book_table

- id: cafe-cancel-07
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 一杯拿铁一杯柠檬茶
      set: {order_drink: {drink: 拿铁, cups: 1}, order_drink#2: {drink: 柠檬茶, cups: 1}}
    - user: 去掉一杯吧
      ambiguous: true
    - user: 柠檬茶
      cancelled: order_drink#2
    - user: 中杯热的
      set: {order_drink: {size: 中杯, temperature: 热}}
    - user: 是的
      done: order_drink

- id: cafe-cancel-08
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 大杯热卡布奇诺，无糖
      set: {order_drink: {drink: 卡布奇诺, size: 大杯, temperature: 热, sugar: 无糖}}
    - user: 不要了
      cancelled: order_drink
    - user: WiFi密码多少
    - user: 刚才那杯还是要吧
      refers: true
      open: order_drink
    - user: 确认
      done: order_drink

- id: cafe-cancel-09
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 叫个外送，送到幸福里7栋101，手机号13355556666，中午12点到
      set: {delivery: {address: 幸福里7栋101, phone: '13355556666', time: '12:00'}}
    - user: 送达时间去掉吧
      set: {delivery: {time: null}}
    - user: 好，确认
      done: delivery

- id: cafe-cancel-10
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 五杯中杯冰美式
      set: {order_drink: {drink: 美式, size: 中杯, temperature: 冰, cups: 5}}
    - user: 外卖送到环球中心18楼
      set: {delivery: {address: 环球中心18楼}}
    - user: 会取消了，咖啡和外送都不要了
      cancelled: [order_drink, delivery]
    - user: 不好意思哈

- id: cafe-cancel-11
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 今天下午三点有位子吗，两个人
      set: {book_table: {date: 2026-03-02, time: '15:00', guests: 2}}
    - user: 订座取消吧，改叫外卖
      cancelled: book_table
      set: {delivery: {}}
    - user: 文华路26号
      set: {delivery: {address: 文华路26号}}
    - user: '17700001111'
      set: {delivery: {phone: '17700001111'}}
    - user: 确认
      done: delivery

- id: cafe-switch-01
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: 要一杯拿铁
      set: {order_drink: {drink: 拿铁, cups: 1}}
    - user: 对了先帮我订个明天的位子
      set: {book_table: {date: 2026-03-03}}
    - user: 拿铁要大杯热的
      set: {order_drink: {size: 大杯, temperature: 热}}
    - user: 确认
      done: order_drink
    - user: 位子是下午两点，三个人
      set: {book_table: {time: '14:00', guests: 3}}
    - user: 对
      done: book_table

- id: cafe-switch-02
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: 两杯大杯冰美式，送到金融街9号
      set: {order_drink: {drink: 美式, size: 大杯, temperature: 冰, cups: 2}, delivery: {address: 金融街9号}}
    - user: 再加一杯中杯热摩卡
      set: {order_drink#2: {drink: 摩卡, size: 中杯, temperature: 热, cups: 1}}
    - user: 电话13500007777
      set: {delivery: {phone: '13500007777'}}
    - user: 美式不加糖
      set: {order_drink: {sugar: 无糖}}
    - user: 热的那杯加奶油
      refers: true
      set: {order_drink#2: {extras: [奶油]}}
    - user: 外送确认
      done: delivery

- id: cafe-switch-03
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: 周六上午十点订座
      set: {book_table: {date: 2026-03-07, time: '10:00'}}
    - user: 另外今天有个外送，十一点送到东湖公寓2单元
      set: {delivery: {address: 东湖公寓2单元, time: '11:00'}}
    - user: 订座是6个人
      set: {book_table: {guests: 6}}
    - user: 外送改到十一点半
      set: {delivery: {time: '11:30'}}
    - user: '13122223333'
      set: {delivery: {phone: '13122223333'}}
    - user: 没问题
      done: delivery

- id: cafe-long-01
  kind: long
  now: 2026-03-02T10:00
  turns:
    - user: 哈喽
    - user: 周五下午三点想订个位子
      set: {book_table: {date: 2026-03-06, time: '15:00'}}
    - user: 我叫孙悦，要包厢
      set: {book_table: {name: 孙悦, area: 包间}}
    - user: 人数我等会告诉你，先点一杯拿铁
      set: {order_drink: {drink: 拿铁, cups: 1}}
    - user: 大杯
      set: {order_drink: {size: 大杯}}
    - user: 热的
      set: {order_drink: {temperature: 热}}
    - user: 加燕麦奶
      set: {order_drink: {extras: [燕麦奶]}}
    - user: 确认
      done: order_drink
    - user: 再来两杯美式
      set: {order_drink#2: {drink: 美式, cups: 2}}
    - user: 中杯冰的
      set: {order_drink#2: {size: 中杯, temperature: 冰}}
    - user: 美式改少冰吧
      set: {order_drink#2: {temperature: 少冰}}
    - user: 对
      done: order_drink#2
    - user: 另外再要一杯柠檬茶
      set: {order_drink#3: {drink: 柠檬茶, cups: 1}}
    - user: 超大杯
      set: {order_drink#3: {size: 超大杯}}
    - user: 同事说不喝了，这杯不要了
      refers: true
      cancelled: order_drink#3
    - user: 配送费怎么算
    - user: 那送到华贸中心3座15楼
      set: {delivery: {address: 华贸中心3座15楼}}
    - user: '13966667777'
      set: {delivery: {phone: '13966667777'}}
    - user: 十一点送到
      set: {delivery: {time: '11:00'}}
    - user: 好的
      done: delivery
    - user: 你们有无线网吗
    - user: 前面订的那个位子，一共7个人
      refers: true
      set: {book_table: {guests: 7}}
    - user: 订座时间往后推一小时
      set: {book_table: {time: '16:00'}}
    - user: 确认
      done: book_table
