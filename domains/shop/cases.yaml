# Model-written and model-labelled. `gaikou eval shop` runs them.
- id: shop-refine-01
  kind: refine
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 我要退货
      set: {refund: {}}
    - user: 那件羽绒服
      set: {refund: {order_id: '2026030100001111'}}
    - user: 退货运费谁承担
    - user: 穿着太小了
      set: {refund: {reason: 尺码不合}}
    - user: 确认
      done: refund

- id: shop-refine-02
  kind: refine
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 我的快递到哪了
      set: {track: {}}
    - user: 第二个
      results: {lookup_order: {order: {item: 灰色连帽卫衣L码, logistics: 预计明天送达。}}}
      set: {track: {order_id: '2026030600002222'}}
    - user: 这单帮我开个发票
      set: {invoice: {order_id: '2026030600002222'}}
    - user: 开个人的
      set: {invoice: {kind: 个人}}
    - user: 发到lin@example.com
      set: {invoice: {email: lin@example.com}}
    - user: 对
      done: invoice

- id: shop-refine-03
  kind: refine
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 地址填错了，帮我改一下
      set: {address: {}}
    - user: 尾号3333那单
      set: {address: {order_id: '2026030800003333'}}
    - user: 南京市鼓楼区中山北路88号
      set: {address: {address: 南京市鼓楼区中山北路88号}}
    - user: 你们发什么快递
    - user: 收件人写王芳
      set: {address: {name: 王芳}}
    - user: 电话13812345678
      set: {address: {phone: '13812345678'}}
    - user: 是的
      done: address

- id: shop-refine-04
  kind: refine
  now: 2026-03-09T10:00
  turns:
    - user: '2026030600002222'
    - user: 到哪了
      results: {lookup_order: {order: {item: 灰色连帽卫衣L码, logistics: 预计明天送达。}}}
      set: {track: {order_id: '2026030600002222'}}
    - user: 好的谢谢

- id: shop-refine-05
  kind: refine
  now: 2026-03-09T10:00
  turns:
    - user: 订单号：2026030100001111 商品：黑色羽绒服M码 实付：599元
    - user: 我想换货
      set: {exchange: {order_id: '2026030100001111'}}
    - user: 尺码怎么选
    - user: 那要L码
      set: {exchange: {size: L}}
    - user: 确认
      done: exchange

- id: shop-refine-06
  kind: refine
  now: 2026-03-09T10:00
  turns:
    - user: 我要买一件卫衣
      set: {buy: {product: 卫衣, quantity: 1}}
    - user: 会起球吗
    - user: 灰色的，L码
      set: {buy: {color: 灰色, size: L}}
    - user: 再来两条牛仔裤
      set: {buy#2: {product: 牛仔裤, quantity: 2}}
    - user: M码
      set: {buy#2: {size: M}}
    - user: 确认
      done: [buy, buy#2]

- id: shop-refine-07
  kind: refine
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 卫衣那单要开发票
      set: {invoice: {order_id: '2026030600002222'}}
    - user: 开公司的
      set: {invoice: {kind: 企业}}
    - user: 杭州云帆科技有限公司
      set: {invoice: {title: 杭州云帆科技有限公司}}
    - user: 91330106MA2B3C4D5E
      set: {invoice: {tax_id: 91330106MA2B3C4D5E}}
    - user: caiwu@example.com
      set: {invoice: {email: caiwu@example.com}}
    - user: 没问题
      done: invoice

- id: shop-refine-08
  kind: refine
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 刚买就降价了，能退差价吗
      set: {price_protect: {}}
    - user: 尾号1111的
      set: {price_protect: {order_id: '2026030100001111'}}
    - user: 好的
      done: price_protect

- id: shop-refine-09
  kind: refine
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 我买的牛仔裤怎么还不发货
      set: {urge: {order_id: '2026030800003333'}}
    - user: 顺便改下地址
      set: {address: {order_id: '2026030800003333'}}
    - user: 苏州市姑苏区人民路12号
      set: {address: {address: 苏州市姑苏区人民路12号}}
    - user: 确认
      done: address

- id: shop-refine-10
  kind: refine
  now: 2026-03-09T10:00
  turns:
    - user: 我要投诉
      set: {complaint: {}}
    - user: 快递员把包裹扔在门口就走了
      set: {complaint: {detail: 快递员把包裹扔在门口就走了}}
    - user: '13900001234'
      set: {complaint: {phone: '13900001234'}}
    - user: 确认
      done: complaint

- id: shop-refine-11
  kind: refine
  now: 2026-03-09T10:00
  turns:
    - user: 羽绒服多少钱
      results: {lookup_product: {goods: {title: 轻暖短款羽绒服, price: 549, material: 90%白鸭绒, colors: [黑色, 白色], picture: 'https://shop.example.com/items/101.jpg', url: 'https://shop.example.com/items/101'}}}
      set: {product: {product: 羽绒服}}
    - user: 可以机洗吗
    - user: 那我要买一件
      set: {buy: {product: 羽绒服, quantity: 1}}
    - user: 白色M码
      set: {buy: {color: 白色, size: M}}
    - user: 确认
      done: buy

- id: shop-replace-01
  kind: replace
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 卫衣那单我要退货
      set: {refund: {order_id: '2026030600002222'}}
    - user: 不对，是尾号1111那单
      set: {refund: {order_id: '2026030100001111'}}
    - user: 不喜欢
      set: {refund: {reason: 不喜欢}}
    - user: 原因改成尺码不合吧
      set: {refund: {reason: 尺码不合}}
    - user: 确认
      done: refund

- id: shop-replace-02
  kind: replace
  now: 2026-03-09T10:00
  turns:
    - user: 2026030100001111这单想换成L码
      set: {exchange: {order_id: '2026030100001111', size: L}}
    - user: 还是XL吧
      set: {exchange: {size: XL}}
    - user: 颜色要白的
      set: {exchange: {color: 白色}}
    - user: 有色差吗
    - user: 不要白的了，要黑的
      set: {exchange: {color: 黑色}}
    - user: 对
      done: exchange

- id: shop-replace-03
  kind: replace
  now: 2026-03-09T10:00
  turns:
    - user: 我要买两件黑色T恤L码和一件白色衬衫M码
      set: {buy: {product: T恤, color: 黑色, size: L, quantity: 2}, buy#2: {product: 衬衫, color: 白色, size: M, quantity: 1}}
    - user: T恤改成三件
      set: {buy: {quantity: 3}}
    - user: 衬衫换成蓝色
      set: {buy#2: {color: 蓝色}}
    - user: 都改成XL
      set: {buy: {size: XL}, buy#2: {size: XL}}
    - user: 确认
      done: [buy, buy#2]

- id: shop-replace-04
  kind: replace
  now: 2026-03-09T10:00
  turns:
    - user: 我要改地址
      set: {address: {}}
    - user: '2026030800003333'
      set: {address: {order_id: '2026030800003333'}}
    - user: 杭州市西湖区文三路100号
      set: {address: {address: 杭州市西湖区文三路100号}}
    - user: 不对，地址改成杭州市滨江区江南大道66号
      set: {address: {address: 杭州市滨江区江南大道66号}}
    - user: 电话13812345678
      set: {address: {phone: '13812345678'}}
    - user: 电话写错了，是13812345679
      set: {address: {phone: '13812345679'}}
    - user: 确认
      done: address

- id: shop-replace-05
  kind: replace
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 我要开发票
      set: {invoice: {}}
    - user: 最后一个
      set: {invoice: {order_id: '2026020100004444'}}
    - user: 公司
      set: {invoice: {kind: 企业}}
    - user: 还是开个人的吧
      set: {invoice: {kind: 个人}}
    - user: chen@example.com
      set: {invoice: {email: chen@example.com}}
    - user: 邮箱换成chen88@example.com
      set: {invoice: {email: chen88@example.com}}
    - user: 确认
      done: invoice

- id: shop-replace-06
  kind: replace
  now: 2026-03-09T10:00
  turns:
    - user: 给我来一件灰色卫衣M码
      set: {buy: {product: 卫衣, color: 灰色, size: M, quantity: 1}}
    - user: 卫衣换成毛衣吧
      set: {buy: {product: 毛衣}}
    - user: 会缩水吗
    - user: 要两件
      set: {buy: {quantity: 2}}
    - user: 可以
      done: buy

- id: shop-replace-07
  kind: replace
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 帮我申请价保
      set: {price_protect: {}}
    - user: 第一个
      set: {price_protect: {order_id: '2026030800003333'}}
    - user: 不对，是尾号1111那单
      set: {price_protect: {order_id: '2026030100001111'}}
    - user: 确认
      done: price_protect

- id: shop-replace-08
  kind: replace
  now: 2026-03-09T10:00
  turns:
    - user: 我要退货，订单号2026030600002222，买错了
      set: {refund: {order_id: '2026030600002222', reason: 拍错了}}
    - user: 订单号改成2026030800003333
      set: {refund: {order_id: '2026030800003333'}}
    - user: 退款多久到账
    - user: 确认
      done: refund

- id: shop-replace-09
  kind: replace
  now: 2026-03-09T10:00
  turns:
    - user: 我想买一件白色毛衣M码
      set: {buy: {product: 毛衣, color: 白色, size: M, quantity: 1}}
    - user: 再加一件灰色卫衣L码
      set: {buy#2: {product: 卫衣, color: 灰色, size: L, quantity: 1}}
    - user: 再加一条蓝色牛仔裤L码
      set: {buy#3: {product: 牛仔裤, color: 蓝色, size: L, quantity: 1}}
    - user: 第二个改成XL
      set: {buy#2: {size: XL}}
    - user: 包邮吗
    - user: 全部换成黑色
      set: {buy: {color: 黑色}, buy#2: {color: 黑色}, buy#3: {color: 黑色}}
    - user: 确认
      done: [buy, buy#2, buy#3]

- id: shop-replace-10
  kind: replace
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 你好
    - user: 我的快递到哪了
      set: {track: {}}
    - user: 牛仔裤那单
      results: {lookup_order: {order: {item: 蓝色牛仔裤M码, logistics: 还没发货。}}}
      set: {track: {order_id: '2026030800003333'}}
    - user: 可以送货上门吗
    - user: 这单开个发票
      set: {invoice: {order_id: '2026030800003333'}}
    - user: 个人
      set: {invoice: {kind: 个人}}
    - user: zhao@example.com
      set: {invoice: {email: zhao@example.com}}
    - user: 确认
      done: invoice
    - user: 羽绒服那单想换货
      set: {exchange: {order_id: '2026030100001111'}}
    - user: 尺码准吗
    - user: L码
      set: {exchange: {size: L}}
    - user: 有运费险吗
    - user: 还是换XL吧
      set: {exchange: {size: XL}}
    - user: 确认
      done: exchange
    - user: 我还想买两件白色T恤
      set: {buy: {product: T恤, color: 白色, quantity: 2}}
    - user: L
      set: {buy: {size: L}}
    - user: 再加一件蓝色衬衫L码
      set: {buy#2: {product: 衬衫, color: 蓝色, size: L, quantity: 1}}
    - user: 会掉色吗
    - user: T恤改成三件
      set: {buy: {quantity: 3}}
    - user: 都换成XL
      set: {buy: {size: XL}, buy#2: {size: XL}}
    - user: 可以用花呗吗
    - user: 衬衫不要了
      cancelled: buy#2
    - user: 确认
      done: buy
    - user: 谢谢

- id: shop-cancel-01
  kind: cancel
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 羽绒服那单我要退货
      set: {refund: {order_id: '2026030100001111'}}
    - user: 吊牌剪了能退吗
    - user: 算了，不退了
      cancelled: refund

- id: shop-cancel-02
  kind: cancel
  now: 2026-03-09T10:00
  turns:
    - user: 我要买一件黑色卫衣L码和一条蓝色牛仔裤M码
      set: {buy: {product: 卫衣, color: 黑色, size: L, quantity: 1}, buy#2: {product: 牛仔裤, color: 蓝色, size: M, quantity: 1}}
    - user: 牛仔裤不要了
      cancelled: buy#2
    - user: 确认
      done: buy

- id: shop-cancel-03
  kind: cancel
  now: 2026-03-09T10:00
  turns:
    - user: 我想买两件白色T恤M码
      set: {buy: {product: T恤, color: 白色, size: M, quantity: 2}}
    - user: 再来一件白色衬衫M码
      set: {buy#2: {product: 衬衫, color: 白色, size: M, quantity: 1}}
    - user: 能便宜点吗
    - user: 那都不要了
      cancelled: [buy, buy#2]

- id: shop-cancel-04
  kind: cancel
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 帮我开个发票
      set: {invoice: {}}
    - user: 第三个
      set: {invoice: {order_id: '2026030100001111'}}
    - user: 发票先不开了
      cancelled: invoice

- id: shop-cancel-05
  kind: cancel
  now: 2026-03-09T10:00
  turns:
    - user: '2026030800003333'
    - user: 这单要改地址
      set: {address: {order_id: '2026030800003333'}}
    - user: 上海市徐汇区漕溪北路18号
      set: {address: {address: 上海市徐汇区漕溪北路18号}}
    - user: 算了不改了
      cancelled: address

- id: shop-cancel-06
  kind: cancel
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 尾号1111那单想换货
      set: {exchange: {order_id: '2026030100001111'}}
    - user: L码，白色
      set: {exchange: {size: L, color: 白色}}
    - user: 算了，不换货了
      cancelled: exchange
    - user: 我要退货
      set: {refund: {order_id: '2026030100001111'}}
    - user: 不喜欢
      set: {refund: {reason: 不喜欢}}
    - user: 确认
      done: refund

- id: shop-cancel-07
  kind: cancel
  now: 2026-03-09T10:00
  turns:
    - user: 我要投诉
      set: {complaint: {}}
    - user: 客服几点上班
    - user: 算了，不投诉了
      cancelled: complaint

- id: shop-cancel-08
  kind: cancel
  now: 2026-03-09T10:00
  turns:
    - user: 订单号2026030100001111，太大了想退货
      set: {refund: {order_id: '2026030100001111', reason: 尺码不合}}
    - user: 确认
      done: refund
    - user: 刚才的退货申请帮我撤销吧
      cancelled: refund

- id: shop-cancel-09
  kind: cancel
  now: 2026-03-09T10:00
  turns:
    - user: 我要买一件灰色毛衣L码
      set: {buy: {product: 毛衣, color: 灰色, size: L, quantity: 1}}
    - user: 再加一件黑色羽绒服L码
      set: {buy#2: {product: 羽绒服, color: 黑色, size: L, quantity: 1}}
    - user: 算了
      cancelled: buy#2
    - user: 确认
      done: buy

- id: shop-cancel-10
  kind: cancel
  now: 2026-03-09T10:00
  turns:
    - user: 改地址，订单号2026030800003333
      set: {address: {order_id: '2026030800003333'}}
    - user: 成都市武侯区天府大道200号
      set: {address: {address: 成都市武侯区天府大道200号}}
    - user: 电话13700001111
      set: {address: {phone: '13700001111'}}
    - user: 电话不用填了
      set: {address: {phone: null}}
    - user: 确认
      done: address

- id: shop-cancel-11
  kind: cancel
  now: 2026-03-09T10:00
  results: {list_orders: {choices: [{value: '2026030800003333', label: 蓝色牛仔裤M码, date: '2026-03-08', status: 待发货, price: 199}, {value: '2026030600002222', label: 灰色连帽卫衣L码, date: '2026-03-06', status: 运输中, price: 159}, {value: '2026030100001111', label: 黑色羽绒服M码, date: '2026-03-01', status: 已签收, price: 599}, {value: '2026020100004444', label: 白色羊毛毛衣M码, date: '2026-02-11', status: 已签收, price: 269}]}}
  turns:
    - user: 羽绒服那单申请价保
      set: {price_protect: {order_id: '2026030100001111'}}
    - user: 先不用了
      cancelled: price_protect
