name: sofas
label: 木邻家居配送售后
intents:
  reschedule:
    label: 改约送货
    keywords: [改约, 送货时间]
    examples: [送货想改一天, 能晚点送吗]
    confirm: true
    slots:
      date: {type: date, label: 送货日期, required: true}
      time: {type: time, label: 时段, required: true}
      haul: {type: bool, label: 回收旧家具, required: true, ask: 需要顺便回收旧家具吗？}
  change_address:
    label: 改地址
    keywords: [改地址, 送货地址]
    examples: [地址写错了]
    confirm: true
    slots:
      address: {type: text, label: 新地址, required: true, before: [送到, 搬到]}
      floor: {type: number, label: 楼层, required: true, units: [楼, 层]}
      lift: {type: bool, label: 电梯, required: true, ask: 新地址有电梯吗？}
  install:
    label: 预约安装
    keywords: [安装, 组装]
    examples: [约师傅上门装床]
    confirm: true
    slots:
      item: {type: choice, label: 家具, required: true, values: &items {沙发: [], 床架: [床], 床垫: [席梦思], 餐桌: [饭桌], 衣柜: [衣橱], 书架: [书柜]}}
      date: {type: date, label: 安装日期, required: true}
      drill: {type: bool, label: 打孔, required: true, ask: 需要在墙上打孔固定吗？}
  exchange:
    label: 换货
    keywords: [换货, 调换]
    examples: [尺寸不对想换一个, 沙发想换个颜色]
    confirm: true
    slots:
      item: {type: choice, label: 家具, required: true, values: *items}
      size: {type: choice, label: 尺寸, required: true, ask: 要换成多大的？, values: {一米二: [1.2米], 一米五: [1.5米], 一米八: [1.8米], 两米: [2米]}}
      color: {type: choice, label: 颜色, values: {米白: [白色], 灰色: [], 原木色: [], 胡桃色: []}}
      boxed: {type: bool, label: 原包装, required: true, ask: 原包装还在吗？}
  refund:
    label: 退货
    keywords: [退货, 退款]
    examples: [这个沙发我想退掉]
    confirm: true
    slots:
      item: {type: choice, label: 家具, required: true, values: *items}
      reason: {type: text, label: 退货原因, required: true, ask: 为什么想退呢？}
  repair:
    label: 报修
    keywords: [报修, 维修]
    examples: [衣柜坏了, 找师傅上门修一下]
    confirm: true
    slots:
      item: {type: choice, label: 家具, required: true, values: *items}
      problem: {type: text, label: 问题描述, required: true, ask: 请描述一下哪里有问题。}
      date: {type: date, label: 上门日期, required: true}
faq:
  - {questions: [安装收费吗], answer: 首次安装免费，打孔每个10元。}
  - {questions: [没有电梯怎么收上楼费], answer: 三楼以内免费，往上每层20元。}
  - {questions: [家具保修几年], answer: 框架三年，五金和面料一年。}
