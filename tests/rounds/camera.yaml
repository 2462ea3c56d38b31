name: camera
intents:
  rent:
    label: 租相机
    keywords: [租相机, 想租, 租一台]
    examples: [我想租个相机去旅游, 周末租台索尼]
    confirm: true
    repeat: true
    slots:
      model:
        type: choice
        label: 机型
        required: true
        values:
          索尼A7M4: [A7M4]
          佳能R6: [R6]
          富士X100V: []
          大疆Pocket3: []
      extras: {type: choice, label: 配件, many: true, values: [三脚架, 备用电池, 存储卡, 闪光灯]}
      start: {type: date, label: 起租日期, required: true}
      days: {type: number, label: 租期, units: [天], required: true}
      delivery: {type: choice, label: 取机方式, required: true, values: [到店自取, 顺丰邮寄]}
  extend:
    label: 续租
    keywords: [续租, 多租几天, 晚点还]
    slots:
      order: {type: pattern, label: 订单号, regex: 'ZL\d{6}', required: true}
      days: {type: number, label: 续租天数, units: [天], required: true}
  damage:
    label: 设备报损
    keywords: [摔了, 坏了, 进水]
    slots:
      order: {type: pattern, label: 订单号, regex: 'ZL\d{6}', required: true}
      detail: {type: text, label: 损坏情况, required: true}
faq:
  - questions: [押金多少, 能免押吗]
    answer: 押金3000元，芝麻分700以上免押。
  - questions: [一天多少钱]
    answer: 索尼和佳能每天120元，富士90元，大疆40元。
