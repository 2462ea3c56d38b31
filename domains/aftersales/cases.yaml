# Model-written and model-labelled. `gaikou eval aftersales` runs them.
- id: aftersales-refine-01
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 我要退货
      set: {refund: {}}
    - user: AB11111111
      set: {refund: {order_id: AB11111111}}
    - user: 买大了，穿着不合身
      set: {refund: {reason: 尺码不合}}
    - user: 能上门取件吗
      set: {refund: {method: 上门取件}}
    - user: 明天下午来吧
      set: {refund: {pickup_date: 2026-03-03, pickup_time: 下午}}
    - user: 确认
      done: refund

- id: aftersales-refine-02
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 你好，衣服想换个码
      set: {exchange: {}}
    - user: 订单号AB22222222
      set: {exchange: {order_id: AB22222222}}
    - user: L
      set: {exchange: {size: L}}
    - user: 颜色要黑的
      set: {exchange: {color: 黑色}}
    - user: 对
      done: exchange

- id: aftersales-refine-03
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 帮我开个发票
      set: {invoice: {}}
    - user: 单号是CD20260218
      set: {invoice: {order_id: CD20260218}}
    - user: 杭州云帆科技有限公司
      set: {invoice: {title: 杭州云帆科技有限公司}}
    - user: 专票和普票有啥区别
    - user: 那开专票，要纸质的
      set: {invoice: {kind: 专用发票, paper: true}}
    - user: 没问题
      done: invoice

- id: aftersales-refine-04
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 地址填错了，AB44444444这单
      set: {change_address: {order_id: AB44444444}}
    - user: 南京市鼓楼区中山北路88号
      set: {change_address: {address: 南京市鼓楼区中山北路88号}}
    - user: 收件人写王芳
      set: {change_address: {receiver: 王芳}}
    - user: 电话138 1234 5678
      set: {change_address: {phone: '13812345678'}}
    - user: 是的
      done: change_address

- id: aftersales-refine-05
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 钱怎么还没退回来啊
      set: {refund_status: {}}
    - user: EF30571246
      set: {refund_status: {order_id: EF30571246}}
    - user: 我用信用卡付的
      set: {refund_status: {payment: 信用卡}}
    - user: 好吧谢谢

- id: aftersales-refine-06
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 我快递到哪了
      set: {track: {}}
    - user: 稍等我找下单号
    - user: AB44444444
      set: {track: {order_id: AB44444444}}
    - user: 这单顺便开下发票
      refers: true
      set: {invoice: {order_id: AB44444444}}
    - user: 抬头写李明
      set: {invoice: {title: 李明}}
    - user: 普票就行，不用纸质
      set: {invoice: {kind: 普通发票, paper: false}}

- id: aftersales-refine-07
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: AB22222222 刚穿一天就开线了，退货
      set: {refund: {order_id: AB22222222, reason: 质量问题}}
    - user: 运费谁出
    - user: 你们来取吧
      set: {refund: {method: 上门取件}}
    - user: 周四，晚上六点以后
      set: {refund: {pickup_date: 2026-03-05, pickup_time: {min: '18:00'}}}

- id: aftersales-refine-08
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: 东西给我寄错了，申请退款
      set: {refund: {reason: 发错货}}
    - user: GH55120987
      set: {refund: {order_id: GH55120987}}
    - user: 我自己寄回去
      set: {refund: {method: 自行寄回}}
    - user: 嗯，提交吧
      done: refund
    - user: 那这单退款多久到账
      refers: true
      set: {refund_status: {order_id: GH55120987}}
    - user: 花呗
      set: {refund_status: {payment: 花呗}}

- id: aftersales-refine-09
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111换货
      set: {exchange: {order_id: AB11111111}}
    - user: 加大号
      set: {exchange: {size: XL}}
    - user: 别给我白色的就行
      set: {exchange: {color: {not: [白色]}}}

- id: aftersales-refine-10
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111不喜欢，想退了
      set: {refund: {order_id: AB11111111, reason: 不喜欢}}
    - user: 上门取件
      set: {refund: {method: 上门取件}}
    - user: 周六
      set: {refund: {pickup_date: 2026-03-07}}
    - user: 几点都行
      set: {refund: {pickup_time: {any: true}}}
    - user: 可以
      done: refund

- id: aftersales-refine-11
  kind: refine
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111要开票，抬头是北京星河贸易有限公司
      set: {invoice: {order_id: AB11111111, title: 北京星河贸易有限公司}}
    - user: 确认
      done: invoice
    - user: AB22222222也开发票，抬头跟刚才一样
      refers: true
      set: {invoice#2: {order_id: AB22222222, title: 北京星河贸易有限公司}}
    - user: 这张要能抵扣进项的那种
      hard: true
      set: {invoice#2: {kind: 专用发票}}

- id: aftersales-replace-01
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111想换成M码
      set: {exchange: {order_id: AB11111111, size: M}}
    - user: 等等，再大一码吧
      set: {exchange: {size: L}}
    - user: 要灰色
      set: {exchange: {color: 灰色}}
    - user: 算了蓝色吧
      set: {exchange: {color: 蓝色}}
    - user: 确认
      done: exchange

- id: aftersales-replace-02
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 退货，订单AB11111111
      set: {refund: {order_id: AB11111111}}
    - user: 单号发错了，应该是AB22222222
      set: {refund: {order_id: AB22222222}}
    - user: 不好看
      set: {refund: {reason: 不喜欢}}
    - user: 对的
      done: refund

- id: aftersales-replace-03
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: AB22222222太小了要退，周三上午上门取件
      set: {refund: {order_id: AB22222222, reason: 尺码不合, method: 上门取件, pickup_date: 2026-03-04, pickup_time: 上午}}
    - user: 周三家里没人，改周五
      set: {refund: {pickup_date: 2026-03-06}}
    - user: 换到下午三点行吗
      set: {refund: {pickup_time: '15:00'}}
    - user: 还是改四点吧
      set: {refund: {pickup_time: '16:00'}}
    - user: 好的
      done: refund

- id: aftersales-replace-04
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: AB44444444改下地址，寄到上海市徐汇区漕溪北路18号
      set: {change_address: {order_id: AB44444444, address: 上海市徐汇区漕溪北路18号}}
    - user: 手机号13900001111
      set: {change_address: {phone: '13900001111'}}
    - user: 打错了，是13900001112
      set: {change_address: {phone: '13900001112'}}
    - user: 地址改成上海市静安区愚园路300号
      set: {change_address: {address: 上海市静安区愚园路300号}}
    - user: 确认
      done: change_address

- id: aftersales-replace-05
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: CD10293847开普票，抬头张伟
      set: {invoice: {order_id: CD10293847, kind: 普通发票, title: 张伟}}
    - user: 抬头改成深圳市蓝海电子有限公司
      set: {invoice: {title: 深圳市蓝海电子有限公司}}
    - user: 财务说得要专票
      set: {invoice: {kind: 专用发票}}
    - user: 不改了
      set: {invoice: {kind: 普通发票}}

- id: aftersales-replace-06
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 换货 AB22222222 XL 白色
      set: {exchange: {order_id: AB22222222, size: XL, color: 白色}}
    - user: 确认
      done: exchange
    - user: 刚才那单还能改成黑色吗
      refers: true
      set: {exchange: {color: 黑色}}
    - user: 嗯嗯
      done: exchange

- id: aftersales-replace-07
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 查下AB33333333的物流
      set: {track: {order_id: AB33333333}}
    - user: 不是这个，是AB44444444
      set: {track: {order_id: AB44444444}}
    - user: 知道了

- id: aftersales-replace-08
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: 我要退AB11111111，不满意
      set: {refund: {order_id: AB11111111, reason: 不喜欢}}
    - user: 自己寄
      set: {refund: {method: 自行寄回}}
    - user: 原因改成尺码不合吧
      set: {refund: {reason: 尺码不合}}
    - user: 懒得跑了，还是上门取件吧
      set: {refund: {method: 上门取件}}
    - user: 行
      done: refund

- id: aftersales-replace-09
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: AB33333333的退款到哪一步了，微信付的
      set: {refund_status: {order_id: AB33333333, payment: 微信}}
    - user: 记错了，是支付宝
      set: {refund_status: {payment: 支付宝}}
    - user: 哦不对不对，储蓄卡
      set: {refund_status: {payment: 储蓄卡}}

- id: aftersales-replace-10
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111换个S码，红色的
      set: {exchange: {order_id: AB11111111, size: S, color: 红色}}
    - user: 尺码改M
      set: {exchange: {size: M}}
    - user: 颜色换白的
      set: {exchange: {color: 白色}}
    - user: 尺码还是原来的吧
      set: {exchange: {size: S}}
    - user: 确定
      done: exchange

- id: aftersales-replace-11
  kind: replace
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111换L码
      set: {exchange: {order_id: AB11111111, size: L}}
    - user: 还有AB22222222也要换货，换M
      set: {exchange#2: {order_id: AB22222222, size: M}}
    - user: 其中一单改成XL
      ambiguous: true
    - user: 第一单
      refers: true
      set: {exchange: {size: XL}}

- id: aftersales-cancel-01
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 申请退货 AB11111111
      set: {refund: {order_id: AB11111111}}
    - user: 不太喜欢
      set: {refund: {reason: 不喜欢}}
    - user: 算了不退了，留着吧
      cancelled: refund

- id: aftersales-cancel-02
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: AB22222222偏小，我要退货
      set: {refund: {order_id: AB22222222, reason: 尺码不合}}
    - user: 不退了，给我换货吧
      cancelled: refund
      set: {exchange: {order_id: AB22222222}}
    - user: XL
      set: {exchange: {size: XL}}
    - user: 确认
      done: exchange

- id: aftersales-cancel-03
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111开发票
      set: {invoice: {order_id: AB11111111}}
    - user: 成都锦程文化传媒有限公司
      set: {invoice: {title: 成都锦程文化传媒有限公司}}
    - user: 发票先不开了
      cancelled: invoice
    - user: 老板又说要，还是开吧
      open: invoice
    - user: 对
      done: invoice

- id: aftersales-cancel-04
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 我要改收货地址
      set: {change_address: {}}
    - user: AB44444444
      set: {change_address: {order_id: AB44444444}}
    - user: 算了
      cancelled: change_address
    - user: 那这单啥时候发货
      refers: true
      set: {track: {order_id: AB44444444}}

- id: aftersales-cancel-05
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: AB22222222换成L码蓝色
      set: {exchange: {order_id: AB22222222, size: L, color: 蓝色}}
    - user: 蓝色不要了，只换尺码
      set: {exchange: {color: null}}
    - user: 是的
      done: exchange

- id: aftersales-cancel-06
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: JK77881234发错货了要退，明天上午十点上门取
      set: {refund: {order_id: JK77881234, reason: 发错货, method: 上门取件, pickup_date: 2026-03-03, pickup_time: '10:00'}}
    - user: 取件时间先去掉，我还不确定
      set: {refund: {pickup_time: null}}
    - user: 确认
      done: refund

- id: aftersales-cancel-07
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: AB44444444地址改成武汉市洪山区珞喻路152号，收货人陈静，电话15012340000
      set: {change_address: {order_id: AB44444444, address: 武汉市洪山区珞喻路152号, receiver: 陈静, phone: '15012340000'}}
    - user: 电话不要了
      set: {change_address: {phone: null}}
    - user: 收货人也删掉
      set: {change_address: {receiver: null}}
    - user: 可以了，提交
      done: change_address

- id: aftersales-cancel-08
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111退货，太大了
      set: {refund: {order_id: AB11111111, reason: 尺码不合}}
    - user: AB22222222也退，原因一样
      refers: true
      set: {refund#2: {order_id: AB22222222, reason: 尺码不合}}
    - user: AB11111111那单不退了
      cancelled: refund
    - user: 确认
      done: refund#2

- id: aftersales-cancel-09
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 想换货
      set: {exchange: {}}
    - user: AB11111111，换XXL
      set: {exchange: {order_id: AB11111111, size: XXL}}
    - user: 太麻烦了，取消吧
      cancelled: exchange
    - user: 退货期限是多久
    - user: 那还是换吧
      open: exchange
    - user: 确认
      done: exchange

- id: aftersales-cancel-10
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: AB22222222换M码
      set: {exchange: {order_id: AB22222222, size: M}}
    - user: 再开张发票
      set: {invoice: {order_id: AB22222222}}
    - user: 换货和发票都不用了
      cancelled: [exchange, invoice]

- id: aftersales-cancel-11
  kind: cancel
  now: 2026-03-02T10:00
  turns:
    - user: 给AB11111111开专票，抬头苏州恒信机械厂，要纸质版
      set: {invoice: {order_id: AB11111111, kind: 专用发票, title: 苏州恒信机械厂, paper: true}}
    - user: 不用纸质的
      set: {invoice: {paper: false}}
    - user: 抬头先清掉，我问下财务
      set: {invoice: {title: null}}
    - user: 算了，不开了
      cancelled: invoice

- id: aftersales-switch-01
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111要退货
      set: {refund: {order_id: AB11111111}}
    - user: 先帮我看看AB44444444发货没
      set: {track: {order_id: AB44444444}}
    - user: 继续退货，原因是不喜欢
      set: {refund: {reason: 不喜欢}}
    - user: 确认
      done: refund
    - user: AB44444444的地址改一下
      set: {change_address: {order_id: AB44444444}}
    - user: 广州市天河区体育西路101号
      set: {change_address: {address: 广州市天河区体育西路101号}}

- id: aftersales-switch-02
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: AB22222222换个L的
      set: {exchange: {order_id: AB22222222, size: L}}
    - user: 这单的发票也开一下
      refers: true
      set: {invoice: {order_id: AB22222222}}
    - user: 对了换货要灰色
      set: {exchange: {color: 灰色}}
    - user: 发票抬头写刘洋
      set: {invoice: {title: 刘洋}}
    - user: 确认
      done: invoice
    - user: 换货也确认
      done: exchange

- id: aftersales-switch-03
  kind: switch
  now: 2026-03-02T10:00
  turns:
    - user: AB11111111退货，AB22222222换货
      set: {refund: {order_id: AB11111111}, exchange: {order_id: AB22222222}}
    - user: M码
      set: {exchange: {size: M}}
    - user: 退的那单是因为发错了
      refers: true
      set: {refund: {reason: 发错货}}
    - user: 换的那件要黑色
      refers: true
      set: {exchange: {color: 黑色}}
    - user: 对
      done: exchange
    - user: 退货确认
      done: refund

- id: aftersales-long-01
  kind: long
  now: 2026-03-02T10:00
  turns:
    - user: 你好，有几个单子要处理
    - user: AB11111111要退货
      set: {refund: {order_id: AB11111111}}
    - user: 裤子太大了
      set: {refund: {reason: 尺码不合}}
    - user: 上门取件，周五
      set: {refund: {method: 上门取件, pickup_date: 2026-03-06}}
    - user: 退货包邮吗
    - user: 这个先放着，AB44444444到哪了
      set: {track: {order_id: AB44444444}}
    - user: AB44444444我要改地址
      set: {change_address: {order_id: AB44444444}}
    - user: 西安市雁塔区科技路50号
      set: {change_address: {address: 西安市雁塔区科技路50号}}
    - user: 收货人赵磊
      set: {change_address: {receiver: 赵磊}}
    - user: '18600002222'
      set: {change_address: {phone: '18600002222'}}
    - user: 确认
      done: change_address
    - user: 还有AB22222222想换货
      set: {exchange: {order_id: AB22222222}}
    - user: L码
      set: {exchange: {size: L}}
    - user: 白色
      set: {exchange: {color: 白色}}
    - user: 小一码吧
      set: {exchange: {size: M}}
    - user: 嗯对
      done: exchange
    - user: AB22222222开个发票
      set: {invoice: {order_id: AB22222222}}
    - user: 抬头是西安远景咨询有限公司
      set: {invoice: {title: 西安远景咨询有限公司}}
    - user: 普票
      set: {invoice: {kind: 普通发票}}
    - user: 发票还是不要了
      cancelled: invoice
    - user: 你们几点上班
    - user: 最开始退货那单，取件时间定下午两点
      refers: true
      set: {refund: {pickup_time: '14:00'}}
    - user: 取件日期往后推一天
      set: {refund: {pickup_date: 2026-03-07}}
    - user: 确认
      done: refund
