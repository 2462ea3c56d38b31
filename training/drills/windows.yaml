name: windows
intents:
  measure:
    label: 上门量尺
    keywords: [量尺, 测量, 换窗户, 封阳台]
    confirm: true
    slots:
      product: {type: choice, label: 产品, many: true, required: true, values: {平开窗: [], 推拉窗: [], 推拉门: [移门], 纱窗: []}}
      material: {type: choice, label: 材质, values: {断桥铝: [], 塑钢: [], 普通铝合金: []}}
      floor: {type: number, label: 楼层, units: [楼, 层]}
      budget: {type: money, label: 预算}
      address: {type: text, label: 小区地址, required: true}
      date: {type: date, label: 上门日期, required: true}
      phone: {type: phone, label: 电话, required: true}
  install:
    label: 预约安装
    keywords: [安装, 来装]
    slots:
      contract: {type: pattern, label: 合同号, regex: 'MC\d{5}', required: true}
      date: {type: date, label: 安装日期, required: true}
      remove_old: {type: bool, label: 是否拆旧窗, required: true}
  repair:
    label: 门窗维修
    keywords: [维修, 漏水, 漏风, 关不上]
    slots:
      problem: {type: text, label: 故障情况, required: true}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [断桥铝多少钱一平]
    answer: 每平米680元起，含安装。
  - questions: [量尺收费吗]
    answer: 市区免费。
  - questions: [质保几年]
    answer: 型材十年，五金五年。
