name: costume
intents:
  rent:
    label: 租礼服
    keywords: [租礼服, 租衣服, 租]
    repeat: true
    confirm: true
    slots:
      style: {type: choice, label: 款式, required: true, values: {婚纱: [], 晚礼服: [], 伴娘服: [], 西装: [西服], 旗袍: []}}
      size: {type: choice, label: 尺码, required: true, values: [S, M, L, XL]}
      color: {type: choice, label: 颜色, values: [白色, 红色, 黑色, 香槟色]}
      count: {type: number, label: 件数, units: [件, 套]}
      date: {type: date, label: 取衣日期, required: true}
      days: {type: number, label: 租期, units: [天], required: true}
  fitting:
    label: 预约试衣
    keywords: [试衣, 试穿, 试纱]
    slots:
      date: {type: date, label: 日期, required: true}
      time: {type: time, label: 到店时间, required: true, exact: true}
      phone: {type: phone, label: 手机号, required: true}
  giveback:
    label: 还衣服
    keywords: [归还, 还衣服, 退押金]
    slots:
      order: {type: pattern, label: 租单号, regex: 'LF\d{4}', required: true}
      way: {type: choice, label: 归还方式, values: [到店, 快递]}
faq:
  - questions: [押金多少]
    answer: 每件500元，婚纱1000元，验收后当天退。
  - questions: [弄脏了怎么办, 要洗了再还吗]
    answer: 不用洗，普通污渍不收费，破损按修补价赔。
