name: water
intents:
  order:
    label: 订水
    keywords: [订水, 送水, 叫水, 没水了]
    slots:
      brand: {type: choice, label: 品牌, required: true, values: [农夫山泉, 怡宝, 娃哈哈, 景田]}
      count: {type: number, label: 桶数, units: [桶], required: true}
      address: {type: text, label: 地址, required: true, ask: 送到哪儿？}
      phone: {type: phone, label: 电话, required: true}
      date: {type: date, label: 哪天送}
      time: {type: time, label: 几点送}
      empties: {type: number, label: 回收空桶, units: [个]}
  chase:
    label: 催单
    keywords: [催, 还没到, 还没送]
    slots:
      phone: {type: phone, label: 电话, required: true}
  pause:
    label: 暂停送水
    keywords: [暂停, 停送, 先别送]
    confirm: true
    slots:
      phone: {type: phone, label: 电话, required: true}
      from_date: {type: date, label: 停送日期, required: true}
      resume_date: {type: date, label: 恢复日期}
faq:
  - questions: [多少钱一桶]
    answer: 农夫山泉22，怡宝20，娃哈哈和景田18。
  - questions: [桶要押金吗]
    answer: 一个桶押50，退桶就退。
