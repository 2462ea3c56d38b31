name: canteen
intents:
  meal:
    label: 订加班餐
    keywords: [加班餐, 订餐, 盒饭]
    repeat: true
    slots:
      set:
        type: choice
        label: 套餐
        required: true
        values:
          红烧肉套餐: [红烧肉]
          鸡腿套餐: [鸡腿]
          素食套餐: []
      count: {type: number, label: 份数, units: [份], required: true}
      department: {type: choice, label: 部门, required: true, values: [研发部, 生产部, 销售部, 财务部]}
      spicy: {type: bool, label: 要辣}
  topup:
    label: 饭卡充值
    keywords: [充值, 充饭卡]
    confirm: true
    slots:
      staff_id: {type: pattern, label: 工号, regex: '\d{6}', required: true}
      amount: {type: money, label: 金额, required: true}
faq:
  - questions: [几点开饭]
    answer: 早餐7:30，午餐11:30，晚餐17:30。
  - questions: [餐补多少]
    answer: 每月300元，1号打到饭卡。
