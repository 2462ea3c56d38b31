# After-sales service for a shop. The orders are sample data, from sample.json.
name: aftersales
label: 售后客服
actions: actions.py

intents:
  refund_status:
    label: 查退款进度
    keywords: [到账, 退款进度]
    examples: [退款多久到账, 钱怎么还没退回来, 退款到哪一步了]
    slots:
      order_id: &order
        type: pattern
        label: 订单号
        aliases: [单号, 订单编号]
        regex: '[A-Z]{2}\d{8}'
        required: true
        check: lookup_order
        ask: >-
          请问订单号是多少？
          {%- if 'customer_id' not in context %}（示例订单：AB11111111和AB22222222刚签收，AB33333333已过退货期，AB44444444还没发货）{% endif %}
        inherit: [refund_status.order_id, refund.order_id, exchange.order_id, track.order_id, change_address.order_id, invoice.order_id]
      payment:
        type: choice
        label: 支付方式
        values: {信用卡: [], 储蓄卡: [借记卡], 支付宝: [], 微信: [微信支付], 花呗: []}
    reply: >-
      订单{{ order_id }}{% if order.refunded_on %}的退款{{ order.price }}元已于{{ order.refunded_on }}原路退回，
      {%- else %}的退款会在退货验收后原路退回，{% endif %}
      {%- if payment in ['信用卡', '储蓄卡'] %}{{ payment }}一般3至7个工作日到账
      {%- elif payment is string %}{{ payment }}一般24小时内到账
      {%- else %}银行卡一般3至7个工作日到账，其他方式24小时内到账{% endif %}（示例数据）。

  refund:
    label: 退货退款
    keywords: [退货, 退款, 退掉, 退了]
    examples: [我要退货, 这个东西帮我退了吧, 申请退款]
    confirm: true
    key: [order_id]
    slots:
      order_id: *order
      reason:
        type: choice
        label: 原因
        aliases: [理由]
        required: true
        ask: '{% if order %}这单是{{ order.item }}。{% endif %}请问为什么要退：质量问题、尺码不合、发错货，还是不喜欢？'
        values:
          质量问题: [坏了, 破了, 瑕疵, 开线, 破损, 裂了, 掉色, 漏水, 故障, 质量不好, 质量太差]
          尺码不合: [太大, 太小, 不合身, 偏大, 偏小, 穿不上, 尺码不对]
          发错货: [发错, 寄错]
          不喜欢: [不好看, 不想要, 不满意]
      photo:
        type: attachment
        label: 照片
        aliases: [图片]
        required: true
        when: reason == '质量问题'
        ask: 请发一张能看清问题的照片。
      method: {type: choice, label: 退回方式, values: {上门取件: [上门取, 来取], 自行寄回: [自己寄]}}
      pickup_date: {type: date, label: 取件日期}
      pickup_time: {type: time, label: 取件时间}
    rules:
      - when: order.signed_on | days_since > 7
        say: 抱歉，订单{{ order_id }}（{{ order.item }}）是{{ order.signed_on }}签收的，已超过七天退货期，不能退货了。如有疑问，可以说“转人工”。
        then: cancel
    action: submit
    handles: [amend, cancel]
    reply: >-
      订单{{ order_id }}的退货申请已{{ '修改' if amended else '提交' }}，受理号{{ ticket }}。
      {%- if not order.shipped_on %}这单还没发货，{% elif method == '上门取件' %}快递员上门前会联系您，商品验收后{% else %}商品退回并验收后{% endif -%}
      {{ order.price }}元将原路退回（示例数据）。

  exchange:
    label: 换货
    keywords: [换货, 调换, 换一件]
    examples: [我想换货, 能给我换个尺码吗, 这件想换个颜色]
    confirm: true
    key: [order_id]
    slots:
      order_id: *order
      size:
        type: choice
        label: 尺码
        aliases: [码]
        required: true
        exact: true
        ask: 要换成哪个尺码？有 S、M、L、XL 和 XXL。
        values: {S: [小号], M: [中号], L: [大号], XL: [加大号], XXL: [2XL]}
      color: {type: choice, label: 颜色, values: {黑色: [黑的], 白色: [白的], 灰色: [灰的], 蓝色: [蓝的], 红色: [红的]}}
    action: submit
    handles: [amend, cancel]
    reply: >-
      订单{{ order_id }}的换货申请已{{ '修改' if amended else '提交' }}，受理号{{ ticket }}，
      {%- if order.shipped_on %}收到原商品后{% endif %}为您寄出{{ color if color is string }}{{ size }}码（示例数据）。

  track:
    label: 查物流
    keywords: [物流, 快递, 发货, 到哪了]
    examples: [我的快递到哪了, 什么时候发货, 包裹什么时候到]
    slots:
      order_id: *order
    reply: >-
      订单{{ order_id }}{% if order.signed_on %}（{{ order.item }}）已于{{ order.signed_on }}签收
      {%- elif order.shipped_on %}（{{ order.item }}）已于{{ order.shipped_on }}发货，正在运输途中
      {%- elif order %}（{{ order.item }}）还没发货，预计48小时内发出
      {%- else %}暂时没有物流信息{% endif %}（示例数据）。

  change_address:
    label: 改收货地址
    keywords: [地址, 收货人]
    examples: [我要改收货地址, 地址填错了]
    confirm: true
    key: [order_id]
    slots:
      order_id: *order
      address: {type: text, label: 新地址, aliases: [地址], required: true, before: [寄到, 送到], ask: 新的收货地址是哪里？}
      receiver: {type: text, label: 收货人, aliases: [收件人, 联系人]}
      phone: {type: phone, label: 电话, aliases: [手机号, 手机]}
    rules:
      - when: order.signed_on
        say: 抱歉，订单{{ order_id }}已于{{ order.signed_on }}签收，不能再改地址了。
        then: cancel
    action: submit
    handles: [amend, cancel]
    reply: 订单{{ order_id }}将改送到{{ address }}，受理号{{ ticket }}（示例数据）。

  invoice:
    label: 开发票
    keywords: [发票, 开票]
    examples: [帮我开张发票, 这单要开票]
    confirm: true
    key: [order_id]
    slots:
      order_id: *order
      title: {type: text, label: 抬头, required: true, ask: 发票抬头写什么？}
      kind: {type: choice, label: 发票类型, values: {普通发票: [普票], 专用发票: [专票]}}
      paper: {type: bool, label: 纸质, aliases: [纸质版]}
    action: submit
    handles: [amend, cancel]
    reply: >-
      订单{{ order_id }}的开票申请已{{ '修改' if amended else '提交' }}，抬头{{ title }}，金额{{ order.price }}元，受理号{{ ticket }}。
      {{- '纸质发票会寄到收货地址' if paper is true else '电子发票开好后可在订单页下载' }}（示例数据）。

faq:
  - questions: [运费谁出, 退货包邮吗, 有运费险吗]
    answer: 质量问题由我们承担运费，其他原因由您承担。
  - questions: [你们几点上班, 客服工作时间]
    answer: 人工客服每天 9:00 至 21:00 在线。
  - questions: [退货期限是多久, 几天内可以退货]
    answer: 签收后七天内可以退货。
  - questions: [专票和普票有什么区别]
    answer: 专用发票可以抵扣进项税，普通发票不能。个人报销用普通发票就可以。

documents: [policy.md]

handoff:
  hours: 9:00-21:00
  closed: 人工客服每天 9:00 至 21:00 在线，现在已经下班了，我先继续为您处理。

replies:
  greet: 您好，这里是售后客服（订单均为示例数据）。我可以帮您退货、换货、查物流、查退款、改地址和开发票。
