name: milk
intents:
  subscribe:
    label: 订奶
    keywords: [订奶, 订牛奶]
    examples: [我想给孩子订鲜奶, 每天送一瓶到家]
    confirm: true
    slots:
      product:
        type: choice
        label: 奶品
        required: true
        values:
          全脂鲜奶: [全脂]
          低脂鲜奶: [低脂]
          酸奶: []
      bottles: {type: number, label: 每天瓶数, required: true, units: [瓶]}
      plan:
        type: choice
        label: 订期
        required: true
        values: {月卡: [一个月], 季卡: [三个月], 年卡: [一年]}
      start: {type: date, label: 起送日期, required: true}
      address: {type: text, label: 送奶地址, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '订好了，{{ start }}起每天早上7点前送到奶箱。'
  pause:
    label: 暂停送奶
    keywords: [停奶, 暂停]
    examples: [要出差先别送了]
    confirm: true
    slots:
      stop: {type: date, label: 停送日期, required: true}
      resume: {type: date, label: 恢复日期, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: '已登记，{{ stop }}起停送，{{ resume }}恢复，订期顺延。'
  complaint:
    label: 配送问题反馈
    keywords: [没送, 漏送, 变质]
    slots:
      problem: {type: choice, label: 问题, required: true, values: {漏送: [没送, 没收到], 变质: [坏了], 破损: []}}
      date: {type: date, label: 哪天的奶, required: true}
      phone: {type: phone, label: 联系电话, required: true}
    reply: 抱歉，奶站核实后明早给您补送。
faq:
  - questions: [多少钱一瓶]
    answer: 鲜奶6元，酸奶7元，年卡九折。
  - questions: [早上几点送到]
    answer: 每天7点前。
  - questions: [空瓶要回收吗]
    answer: 要的，冲洗后放回奶箱即可。
