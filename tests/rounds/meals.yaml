name: meals
intents:
  order_meals:
    label: 老人订餐
    keywords: [订餐, 订饭, 送饭, 老年餐]
    examples: [我想给我妈订午饭, 下周开始给老人送餐]
    confirm: true
    slots:
      elder: {type: text, label: 老人姓名, required: true, ask: 请问老人怎么称呼？}
      start: {type: date, label: 开始日期, required: true, ask: 从哪天开始送？}
      meal:
        type: choice
        label: 餐次
        required: true
        many: true
        values:
          午餐: [午饭, 中饭]
          晚餐: [晚饭]
      diet:
        type: choice
        label: 饮食要求
        values:
          普通餐: []
          软食: [软一点, 牙口不好]
          低糖餐: [糖尿病]
          低盐餐: [少盐, 高血压]
      address: {type: text, label: 送餐地址, required: true, ask: 饭送到哪里？请说到门牌号。}
      phone: {type: phone, label: 联系电话, required: true}
  pause_meals:
    label: 暂停送餐
    keywords: [停餐, 暂停, 别送了, 不用送]
    examples: [老人住院了先停几天]
    confirm: true
    slots:
      elder: {type: text, label: 老人姓名, required: true}
      start: {type: date, label: 停餐日期, required: true, ask: 从哪天开始停？}
      days: {type: number, label: 停几天, required: true, units: [天], min: 1, max: 60}
  missing_meal:
    label: 催餐
    keywords: [没送到, 还没来, 催一下]
    examples: [今天的饭怎么还没到]
    slots:
      phone: {type: phone, label: 订餐电话, required: true, ask: 订餐时留的电话是多少？}
faq:
  - questions: [一顿多少钱, 怎么收费, 有没有补贴]
    answer: 每餐15元，80岁以上老人每餐补贴5元。
  - questions: [一般几点送到]
    answer: 午餐11点到12点送到，晚餐5点到6点送到。
