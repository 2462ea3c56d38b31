name: members
intents:
  join:
    label: 办会员卡
    keywords: [办卡, 办会员, 入会]
    slots:
      name: {type: text, label: 姓名, required: true}
      phone: {type: phone, label: 手机号, required: true}
      birthday: {type: date, label: 生日}
  points:
    label: 查积分
    keywords: [查积分, 多少积分]
    slots:
      phone: {type: phone, label: 手机号, required: true}
  redeem:
    label: 积分兑换
    keywords: [兑换, 换礼品]
    confirm: true
    slots:
      gift: {type: choice, label: 礼品, required: true, values: [抽纸, 洗衣液, 鸡蛋, 食用油]}
      store: {type: choice, label: 领取门店, required: true, values: [人民路店, 万达店, 城东店]}
      phone: {type: phone, label: 手机号, required: true}
  lost:
    label: 会员卡挂失
    keywords: [挂失, 卡丢了]
    confirm: true
    slots:
      card: {type: pattern, label: 会员卡号, regex: '\d{10}', required: true}
faq:
  - questions: [积分会过期吗]
    answer: 每年12月31日清零上一年的积分。
  - questions: [会员日是哪天]
    answer: 每周二会员日，双倍积分。
