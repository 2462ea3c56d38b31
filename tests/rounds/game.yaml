name: game
intents:
  recharge_missing:
    label: 充值未到账
    keywords: [没到账, 未到账, 掉单, 氪金]
    examples: [充了648钻石没给我]
    slots:
      uid: {type: pattern, label: UID, regex: '\d{9}', required: true, aliases: [角色ID, 游戏ID]}
      amount: {type: money, label: 充值金额, required: true}
      channel: {type: choice, label: 支付渠道, required: true, values: {微信: [vx, wx], 支付宝: [zfb], 苹果: [App Store, 内购]}}
      date: {type: date, label: 充值日期, required: true}
  recover_account:
    label: 找回账号
    keywords: [找回, 被盗, 忘记密码]
    confirm: true
    slots:
      uid: {type: pattern, label: UID, regex: '\d{9}', required: true}
      phone: {type: phone, label: 绑定手机, required: true}
      city: {type: city, label: 常用登录城市}
      freeze: {type: bool, label: 冻结账号, required: true, ask: 要先冻结账号吗？}
  report_player:
    label: 举报玩家
    keywords: [举报, 开挂]
    repeat: true
    slots:
      nickname: {type: text, label: 对方昵称, required: true}
      server: {type: choice, label: 区服, required: true, values: {青龙: [一区, 1区], 白虎: [二区, 2区], 朱雀: [三区, 3区]}}
      offence: {type: choice, label: 违规类型, required: true, many: true, values: {外挂: [开挂, 脚本], 辱骂: [骂人, 喷人], 挂机: [], 广告: []}}
  bug:
    label: BUG反馈
    keywords: [bug, 闪退, 卡顿, 黑屏]
    slots:
      platform: {type: choice, label: 系统, required: true, values: {iOS: [苹果, iPhone], 安卓: [Android, 小米]}}
      detail: {type: text, label: 问题描述, required: true}
faq:
  - questions: [兑换码在哪用, 礼包码怎么兑换]
    answer: 点头像-设置-兑换码，奖励发到邮箱。
  - questions: [什么时候维护, 几点开服]
    answer: 每周四6:00-10:00停服维护。
  - questions: [安卓和苹果互通吗]
    answer: 可以一起玩，但角色数据不能互转。
