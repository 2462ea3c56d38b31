name: laundry
intents:
  pickup:
    label: 上门取衣
    keywords: [取衣, 上门取, 洗衣服, 干洗]
    confirm: true
    slots:
      items:
        type: choice
        label: 衣物
        required: true
        many: true
        values: {羽绒服: [], 西装: [西服], 大衣: [呢子], 衬衫: [衬衣], 被子: [棉被], 鞋: [球鞋]}
      count: {type: number, label: 件数, units: [件]}
      date: {type: date, label: 取件日期, required: true}
      time: {type: time, label: 取件时间, required: true}
      address: {type: text, label: 地址, required: true}
      phone: {type: phone, label: 电话, required: true}
      rush: {type: bool, label: 加急}
  progress:
    label: 查进度
    keywords: [洗好了吗, 进度, 什么时候送]
    slots:
      ticket: {type: pattern, label: 取衣单号, regex: '\d{8}', required: true}
  damage:
    label: 洗后问题
    keywords: [洗坏, 没洗干净, 少了]
    slots:
      ticket: {type: pattern, label: 取衣单号, regex: '\d{8}', required: true}
      problem: {type: choice, label: 问题, required: true, values: [缩水, 染色, 破损, 没洗干净, 丢件]}
      remedy: {type: choice, label: 处理方式, values: {重洗: [返洗], 赔偿: [赔钱]}}
faq:
  - questions: [洗一件多少钱]
    answer: 衬衫15元，西装45元，大衣和羽绒服59元。
  - questions: [几天能洗好]
    answer: 一般3天，加急24小时，加收一半。
  - questions: [取送收费吗]
    answer: 满50元免费取送，不满收8元。
