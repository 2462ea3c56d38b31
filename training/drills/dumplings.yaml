name: dumplings
intents:
  order:
    label: 点饺子
    keywords: [饺子, 水饺, 点餐]
    examples: [来半斤猪肉白菜的]
    repeat: true
    slots:
      filling:
        type: choice
        label: 馅
        required: true
        values:
          猪肉白菜: []
          韭菜鸡蛋: []
          三鲜: []
          牛肉大葱: []
          鲅鱼: []
      amount: {type: number, label: 分量, units: [两], required: true}
      cooking: {type: choice, label: 做法, values: {水煮: [], 煎: [], 生的: []}}
      takeaway: {type: bool, label: 是否打包}
  table:
    label: 订座
    keywords: [订座, 订位, 留桌]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 时间, required: true}
      people: {type: number, label: 人数, units: [人, 位], required: true}
      phone: {type: phone, label: 电话, required: true}
faq:
  - questions: [一两几个饺子]
    answer: 一两6个，二两起点。
  - questions: [几点关门, 营业时间]
    answer: 上午十点到晚上九点半。
