name: photos
intents:
  id_photo:
    label: 拍证件照
    keywords: [证件照, 签证照, 登记照]
    slots:
      size: {type: choice, label: 尺寸, many: true, required: true, values: {一寸: [], 二寸: [两寸], 小二寸: []}}
      background: {type: choice, label: 底色, required: true, values: {白底: [], 蓝底: [], 红底: []}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true}
  portrait:
    label: 预约写真
    keywords: [写真, 艺术照]
    confirm: true
    slots:
      style: {type: choice, label: 风格, required: true, values: {古风: [汉服], 日系: [], 港风: [], 职业形象: []}}
      outfits: {type: number, label: 服装套数, units: [套]}
      makeup: {type: bool, label: 是否化妆}
      date: {type: date, label: 拍摄日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
  reprint:
    label: 加印照片
    keywords: [加印, 冲印, 洗照片]
    slots:
      code: {type: pattern, label: 取片码, regex: '\d{6}', required: true}
      copies: {type: number, label: 张数, units: [张], required: true}
faq:
  - questions: [证件照多少钱]
    answer: 普通30元，精修69元，都送电子版。
  - questions: [写真多少钱]
    answer: 399元起，含一套服装和8张精修。
  - questions: [多久能取片]
    answer: 证件照半小时，写真七天。
  - questions: [底片送吗]
    answer: 底片全送。
