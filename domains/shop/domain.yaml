# An online clothes shop's desk, before and after the sale. Its orders and products are sample data, from sample.json.
name: shop
label: 示例服饰店客服
actions: actions.py
faq_from: faq.csv
documents: [policy.md]
handoff: {after_misses: 3}
replies:
  greet: 您好！查物流、退换货、开发票、买东西都可以找我。（本店的订单和商品都是示例数据）

slots:  # declared once, and carried from one task to the next
  order_id:
    type: pattern
    label: 订单号
    aliases: [单号, 订单编号]
    regex: '\d{16}'
    required: true
    choices: list_orders
    check: lookup_order
    ask: 请问是哪一单？
  product:
    type: choice
    label: 商品
    required: true
    check: lookup_product
    ask: 请问是哪一款？店里有羽绒服、卫衣、牛仔裤、T恤、毛衣和衬衫。
    values: {羽绒服: [羽绒], 卫衣: [帽衫], 牛仔裤: [裤子], T恤: [短袖, 体恤], 毛衣: [羊毛衫, 针织衫], 衬衫: [衬衣]}

intents:
  track:
    label: 查物流
    keywords: [物流, 查快递, 到哪了, 快递单号, 还没到, 没收到]
    examples: [我的快递到哪了, 东西怎么还没到, 我的包裹什么时候到, 查一下订单, 显示签收了可我没拿到]
    key: [order_id]
    slots: {order_id: }
    reply: '{{ order.item }}：{{ order.logistics }}'
  urge:
    label: 催发货
    keywords: [催发货, 催单, 催一下, 催催, 还没发, 不发货, 快点发]
    examples: [怎么还不发货, 能不能快点发, 我的订单什么时候发货, 这个什么时候能发, 买了好几天也没发]
    key: [order_id]
    slots: {order_id: }
    action: urge
    reply: '{{ order.item }}{{ "已经帮您催仓库了，24小时内发出。" if urged else "已经发出了。" ~ order.logistics }}'
  refund:
    label: 退货退款
    keywords: [退货, 退款, 退钱, 退掉, 退了, 想退, 要退, 取消订单]
    examples: [我要退货, 这个我不想要了, 申请退款, 我想把东西退回去, 衣服收到就是坏的]
    confirm: true
    key: [order_id]
    slots:
      order_id:
      reason:
        type: choice
        label: 原因
        aliases: [退货原因, 理由]
        required: true
        ask: 请问为什么要退：质量问题、尺码不合、发错货、不喜欢，还是拍错了？
        values:
          质量问题: [坏了, 破了, 开线, 破洞, 瑕疵, 质量差, 起球, 跑绒]
          尺码不合: [太大, 太小, 大了, 小了, 不合身, 穿不上]
          发错货: [发错, 货不对]
          不喜欢: [不想要, 不好看, 不合适, 不需要了]
          拍错了: [拍错, 买错, 买多了]
      photo: {type: attachment, label: 照片, required: true, when: reason == '质量问题', ask: 请拍一张问题部位的照片发给我。}
    rules:
      - when: order.signed_on | days_since > 7 and reason != '质量问题'
        say: '{{ order.item }}是{{ order.signed_on }}签收的，已经过了七天无理由退货期，只有质量问题还能退。'
        then: cancel
    action: file_ticket
    handles: [amend, cancel]
    reply: '{{ order.item }}的退款申请已提交，受理号{{ ticket }}。{{ "请在7天内寄回，验收后" if order.signed_on else "订单拦下后" }}{{ order.price }}元原路退回。'
  refund_status:
    label: 查退款进度
    keywords: [退款进度, 退货进度, 退款到哪]
    examples: [我的退款到哪一步了, 退回去的货收到了吗, 退款处理好了没有]
    key: [order_id]
    slots: {order_id: }
    reply: '{{ order.item }}：退款申请提交后，仓库验收通过的1至3个工作日原路退回。要查具体进度，可以回复“转人工”。'
  exchange:
    label: 换货
    keywords: [换货, 调换, 换码, 换尺码, 换颜色, 重新发, 想换, 换新, 换件, 换一件]
    examples: [我想换一件, 尺码不对想换一下, 能换个颜色吗, 换大一码, 衣服小了换个大的, 尺码拍错了改一下]
    confirm: true
    key: [order_id]
    slots:
      order_id:
      size: &size
        type: choice
        label: 尺码
        required: true
        values: {S: [S码, 小号], M: [M码, 中号], L: [L码, 大号], XL: [XL码, 加大], XXL: [2XL, XXL码]}
      color: &color
        type: choice
        label: 颜色
        values: {黑色: [黑的, 黑], 白色: [白的, 白], 灰色: [灰的, 灰], 蓝色: [蓝的, 蓝]}
    rules:
      - {when: order.status == '运输中', say: '{{ order.item }}还在路上，收到后再来找我换就行。', then: cancel}
    action: file_ticket
    handles: [amend, cancel]
    reply: '{{ order.item }}的换货已受理，受理号{{ ticket }}。{{ "请在7天内寄回原商品。" if order.signed_on else "这单还没发货，会直接按新的发。" }}'
  address:
    label: 改地址
    keywords: [改地址, 修改地址, 换地址, 地址写错, 地址填错]
    examples: [我要修改收货地址, 地址不对帮我改一下, 能寄到别的地方吗, 能改送到公司吗]
    confirm: true
    key: [order_id]
    slots:
      order_id:
      address: {type: text, label: 新地址, aliases: [地址, 收货地址], before: [寄到, 送到, 发到], required: true}
      name: {type: text, label: 收件人, aliases: [收货人]}
      phone: {type: phone, label: 联系电话, aliases: [电话, 手机号]}
    rules:
      - when: order.status != '待发货'
        say: '{{ order.item }}已经发出，改不了地址了，建议联系快递员转寄。'
        then: cancel
    action: file_ticket
    handles: [amend]
    reply: '{{ order.item }}的收货地址已改为{{ address }}。'
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    examples: [我要开发票, 能开个票吗, 帮我补开发票, 发票怎么开]
    confirm: true
    key: [order_id]
    slots:
      order_id:
      kind: {type: choice, label: 抬头类型, required: true, ask: 发票开给个人还是企业？, values: {个人: [], 企业: [公司, 单位]}}
      title: {type: text, label: 发票抬头, aliases: [抬头, 公司名称], required: true, when: kind == '企业'}
      tax_id: {type: pattern, label: 税号, regex: '[0-9A-Z]{18}', required: true, when: kind == '企业'}
      email: {type: pattern, label: 邮箱, regex: '[A-Za-z0-9._-]+@[A-Za-z0-9.-]+\.[A-Za-z]+', required: true, from_context: email}
    action: file_ticket
    handles: [amend]
    reply: '{{ order.item }}的发票会在3个工作日内发到{{ email }}。'
  price_protect:
    label: 申请价保
    keywords: [价保, 保价, 降价, 退差价, 补差价]
    examples: [刚买就降价了, 申请价格保护, 能退差价吗, 前几天买的今天便宜了]
    confirm: true
    key: [order_id]
    slots: {order_id: }
    rules:
      - {when: order.price_drop <= 0, say: '{{ order.item }}目前没有降价，不需要价保。', then: cancel}
    action: file_ticket
    reply: '价保成功，差价{{ order.price_drop }}元会原路退回。'
  coupon:
    label: 查优惠券
    keywords: [优惠券, 领券, 代金券]
    examples: [我有什么优惠券, 有券可以领吗, 我的券在哪]
    action: account
    reply: '您现在可用的优惠券：{{ coupons }}。'
    parts: [{type: link, title: 领更多优惠券, url: 'https://shop.example.com/coupons'}]
  points:
    label: 查积分
    keywords: [积分, 会员等级]
    examples: [我有多少积分, 查一下我的积分, 我是什么等级的会员]
    action: account
    reply: '您是{{ level }}，现在有{{ points }}积分。'
  complaint:
    label: 投诉
    keywords: [投诉]
    examples: [我要投诉, 我要反映个问题, 客服态度不好]
    confirm: true
    slots:
      detail: {type: text, label: 投诉内容, required: true, ask: 请说说具体情况。}
      phone: {type: phone, label: 联系电话, aliases: [电话, 手机号], required: true, from_context: phone}
    action: file_ticket
    reply: '投诉已登记，编号{{ ticket }}，主管会在24小时内联系您。'
  product:
    label: 介绍商品
    keywords: [有货, 库存, 材质, 面料, 多少钱, 价格]
    examples: [这件衣服什么材质, 卫衣还有货吗, 羽绒服多少钱, 介绍一下这款, 有哪些颜色, 这个有别的颜色吗, 里面是什么绒]
    slots: {product: }
    reply: '{{ product }}{{ goods.price }}元，{{ goods.material }}，有{{ goods.colors }}，S到XXL都有货。'
    parts: [{type: card, title: '{{ goods.title }}', picture: '{{ goods.picture }}', url: '{{ goods.url }}'}]
  buy:
    label: 下单
    keywords: [下单, 购买, 我要买, 想买, 来一件]
    examples: [我要买一件卫衣, 给我来两条牛仔裤, 帮我下单]
    confirm: true
    cart: [product, color, size, quantity]
    amount: goods.price * quantity
    slots:
      product:
      color: {<<: *color, check: check_color}
      size: *size
      quantity: {type: number, label: 数量, units: [件, 条], min: 1, max: 20, required: true}
    action: place_order
    reply: '已下单，订单号{{ new_order }}，一共{{ total }}元，请在30分钟内付款。'

faq:
  - questions: [尺码怎么选, 穿多大码, 我这个身高体重穿什么码, 尺码准吗, 偏大还是偏小, 有尺码表吗]
    answer: 我们是标准尺码：100斤以内穿S，115斤以内M，135斤以内L，160斤以内XL。喜欢宽松可以拍大一码。
    parts: [{type: picture, title: 尺码表, url: 'https://shop.example.com/sizes.png'}]
