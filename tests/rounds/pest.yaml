name: pest
intents:
  bugs:
    label: 上门除虫
    keywords: [除虫, 杀虫, 消杀, 灭鼠]
    examples: [家里有蟑螂]
    confirm: true
    slots:
      pests: {type: choice, label: 虫害, required: true, many: true, values: {蟑螂: [], 老鼠: [耗子], 白蚁: [], 跳蚤: [], 蚂蚁: []}}
      pets: {type: bool, label: 有没有宠物}
      address: {type: text, label: 地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 电话, required: true}
  formaldehyde:
    label: 除甲醛
    keywords: [甲醛, 除味]
    confirm: true
    slots:
      service: {type: choice, label: 服务, required: true, values: [检测, 治理]}
      area: {type: number, label: 面积, required: true, units: [平米, 平方, 平]}
      address: {type: text, label: 地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [怎么收费]
    answer: 除虫200元起，甲醛检测300元，治理每平米25元。
  - questions: [药对小孩和宠物有害吗]
    answer: 施药时请带孩子和宠物离开，两小时后通风再进屋。
  - questions: [除完甲醛多久能住]
    answer: 通风七天，复测合格后入住。
  - questions: [没效果怎么办]
    answer: 三个月内免费返工。
