name: signage
intents:
  make:
    label: 做招牌
    keywords: [做招牌, 门头, 广告牌]
    confirm: true
    slots:
      kind: {type: choice, label: 种类, required: true, values: [发光字, 灯箱, 喷绘布, 亚克力字, LED显示屏]}
      words: {type: text, label: 招牌内容, required: true}
      size: {type: text, label: 尺寸, required: true}
      budget: {type: money, label: 预算}
      city: {type: city, label: 安装城市}
      deadline: {type: date, label: 交货日期}
      phone: {type: phone, label: 联系电话, required: true}
  fix:
    label: 招牌维修
    keywords: [维修, 不亮, 掉了]
    slots:
      address: {type: text, label: 店铺地址, required: true}
      phone: {type: phone, label: 联系电话, required: true}
  invoice:
    label: 开发票
    keywords: [发票, 开票]
    slots:
      kind: {type: choice, label: 发票类型, required: true, values: {普票: [普通发票], 专票: [专用发票]}}
      title: {type: text, label: 抬头, required: true}
      tax_no: {type: pattern, label: 税号, regex: '[0-9A-Z]{18}', required: true}
      amount: {type: money, label: 金额, required: true}
faq:
  - questions: [怎么收费, 多少钱一平]
    answer: 发光字每平方380元起，灯箱260元起，喷绘布25元，设计免费。
  - questions: [几天能做好]
    answer: 定稿后3到5天，喷绘当天可取。
  - questions: [保修多久]
    answer: 灯和电源保修两年。
