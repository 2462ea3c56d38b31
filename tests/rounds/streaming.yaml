name: streaming
intents:
  subscribe:
    label: 开通会员
    keywords: [开会员, 开通, 充会员, 买会员]
    examples: [我想开个会员, 给我充一年的VIP]
    confirm: true
    slots:
      tier:
        type: choice
        label: 会员类型
        required: true
        ask: 要黄金、白金还是学生会员？
        values:
          黄金会员: [黄金, 普通会员]
          白金会员: [白金, 电视会员, SVIP]
          学生会员: [学生]
      period:
        type: choice
        label: 时长
        required: true
        values:
          月卡: [一个月, 包月]
          季卡: [三个月]
          年卡: [一年, 包年]
      auto_renew: {type: bool, label: 自动续费}
      account: {type: phone, label: 账号手机号, required: true}
  stop_renewal:
    label: 关闭自动续费
    keywords: [取消自动续费, 关闭续费, 退订, 不续了]
    examples: [下个月别再扣我钱了]
    confirm: true
    slots:
      account: {type: phone, label: 账号手机号, required: true}
      channel: {type: choice, label: 支付渠道, required: true, values: {微信: [], 支付宝: [], 苹果: [iPhone, Apple]}}
  refund:
    label: 申请退款
    keywords: [退款, 退钱, 多扣]
    examples: [昨天扣了我两次钱]
    confirm: true
    slots:
      account: {type: phone, label: 账号手机号, required: true}
      amount: {type: money, label: 扣款金额, required: true}
      charged_on: {type: date, label: 扣款日期, required: true, ask: 是哪天扣的？}
      reason: {type: text, label: 原因}
faq:
  - questions: [会员多少钱, 怎么收费]
    answer: 黄金每月25元，白金每月45元，学生每月12元，年卡按十个月算。
  - questions: [能几台设备同时看, 可以和家人共用吗]
    answer: 黄金和学生会员同时2台，白金3台，只有白金能在电视上看。
