name: claims
intents:
  report:
    label: 车险报案
    keywords: [报案, 出险, 撞车, 事故]
    examples: [我的车被人追尾了, 倒车蹭到柱子了]
    confirm: true
    slots:
      plate: {type: pattern, label: 车牌号, regex: '[\u4e00-\u9fa5][A-Z][A-Z0-9]{5,6}', required: true}
      date: {type: date, label: 出险日期, required: true}
      time: {type: time, label: 出险时间}
      place: {type: text, label: 出险地点, required: true}
      kind:
        type: choice
        label: 事故类型
        required: true
        values: {追尾: [], 剐蹭: [刮蹭], 涉水: [], 玻璃破碎: [], 其他: []}
      injured: {type: bool, label: 是否有人受伤, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  progress:
    label: 查理赔进度
    keywords: [进度, 赔款, 到账]
    slots:
      case_no: {type: pattern, label: 报案号, regex: 'BA\d{8}', required: true}
faq:
  - questions: [理赔需要什么材料]
    answer: 驾驶证、行驶证、身份证、银行卡、事故认定书和维修发票。
  - questions: [出险后明年保费会涨吗]
    answer: 一般会影响次年折扣，以续保报价为准。
  - questions: [可以先修车吗]
    answer: 请先定损再修车。
