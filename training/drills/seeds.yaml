name: seeds
intents:
  order:
    label: 订种子化肥
    keywords: [种子, 化肥, 肥料, 送货]
    examples: [送十袋尿素到李家村]
    repeat: true
    slots:
      goods: {type: choice, label: 货品, required: true, values: {尿素: [], 复合肥: [], 二铵: [], 玉米种: [苞米种], 小麦种: [麦种]}}
      bags: {type: number, label: 数量, units: [袋, 包], required: true}
      village: {type: text, label: 哪个村, required: true}
      date: {type: date, label: 送货日期}
  visit:
    label: 请技术员看地
    keywords: [技术员, 长虫, 黄叶, 病害]
    slots:
      crop: {type: choice, label: 作物, required: true, values: {玉米: [], 小麦: [], 花生: [], 蔬菜: []}}
      symptom: {type: text, label: 症状, required: true}
      area: {type: number, label: 面积, units: [亩]}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [尿素多少钱一袋]
    answer: 尿素95元一袋，80斤装。
  - questions: [能赊账吗]
    answer: 老客户可以，秋收后结账。
  - questions: [送货要钱吗]
    answer: 本镇10袋以上免费送。
