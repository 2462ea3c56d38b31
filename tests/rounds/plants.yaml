# 青禾绿植租摆
name: plants
intents:
  rent:
    label: 租绿植
    keywords: [租绿植, 租摆, 租花]
    examples:
      - 办公室想摆点植物
      - 新公司开业要租几盆发财树
    confirm: true
    slots:
      plants:
        type: choice
        label: 品种
        many: true
        required: true
        values:
          绿萝: []
          发财树: []
          散尾葵: []
          蝴蝶兰: [兰花]
      area: {type: number, label: 办公室面积, units: [平米, 平], required: true}
      budget: {type: money, label: 每月预算}
      city: {type: city, label: 城市, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 好的，一个工作日内给您出方案和报价。
  care:
    label: 上门养护
    keywords: [养护, 浇水, 黄叶, 长虫]
    examples: [前台那棵树快死了]
    slots:
      company: {type: text, label: 公司名称, required: true}
      date: {type: date, label: 上门日期, required: true}
    reply: '养护师傅{{ date }}过去。'
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    confirm: true
    slots:
      title: {type: text, label: 抬头, required: true}
      amount: {type: money, label: 金额, required: true}
      kind: {type: choice, label: 发票类型, required: true, values: {专票: [专用发票], 普票: [普通发票]}}
    reply: 发票三个工作日内开好。
faq:
  - questions: [怎么收费, 一个月多少钱]
    answer: 小盆每月8元起，大盆每月45元起，含养护。
  - questions: [养死了要赔吗]
    answer: 自然枯萎不用赔，免费换新。
  - questions: [最短租多久]
    answer: 三个月起租。
