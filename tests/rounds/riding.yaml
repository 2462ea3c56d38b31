name: riding
intents:
  trial_ride:
    label: 预约骑马
    keywords: [骑马, 体验课, 约课]
    confirm: true
    slots:
      course: {type: choice, label: 课程, required: true, values: {体验课: [体验], 私教课: [一对一], 野骑: [外骑]}}
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到场时间, required: true}
      riders: {type: number, label: 人数, required: true, units: [人, 位]}
      phone: {type: phone, label: 手机号, required: true}
      first_time: {type: bool, label: 第一次骑马}
    reply: '约好了，{{ date }}{{ time }}见，请穿长裤，提前15分钟到。'
  membership:
    label: 办会员卡
    keywords: [办卡, 会员]
    slots:
      card: {type: choice, label: 卡种, required: true, values: {十次卡: [次卡], 季卡: [], 年卡: []}}
      phone: {type: phone, label: 手机号, required: true}
    reply: '{{ card }}已登记，会籍顾问今天联系您。'
  boarding:
    label: 马匹寄养
    keywords: [寄养, 马房]
    confirm: true
    slots:
      horses: {type: number, label: 马匹数量, required: true, units: [匹]}
      start: {type: date, label: 入场日期, required: true}
      phone: {type: phone, label: 手机号, required: true}
    reply: 收到，马房主管会给您回电话。
faq:
  - questions: [骑一次多少钱]
    answer: 体验课298元，私教课580元，野骑680元，每节45分钟。
  - questions: [小孩几岁能骑]
    answer: 4岁以上可以骑小马，需要家长陪同。
  - questions: [下雨还能骑吗]
    answer: 有室内馆，下雨照常上课，野骑顺延。
  - questions: [要自己带装备吗]
    answer: 头盔和护甲免费借用。
