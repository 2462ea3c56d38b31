name: vet
intents:
  visit:
    label: 挂号看病
    keywords: [挂号, 看病, 生病]
    examples: [我家猫吐了]
    slots:
      pet: {type: choice, label: 宠物, values: {猫: [猫咪], 狗: [狗狗], 兔子: [], 仓鼠: []}, required: true}
      symptom: {type: text, label: 症状, required: true}
      date: {type: date, label: 就诊日期, required: true}
      doctor: {type: choice, label: 医生, values: [王医生, 林医生]}
  vaccine:
    label: 打疫苗
    keywords: [疫苗, 打针]
    repeat: true
    slots:
      kind: {type: choice, label: 疫苗, values: [狂犬, 猫三联, 犬四联, 犬八联], many: true, required: true}
      date: {type: date, label: 日期, required: true}
  neuter:
    label: 预约绝育
    keywords: [绝育]
    confirm: true
    slots:
      pet: {type: choice, label: 宠物, values: [猫, 狗], required: true}
      sex: {type: choice, label: 性别, values: [公, 母], required: true}
      weight: {type: number, label: 体重, units: [公斤, 斤]}
      vaccinated: {type: bool, label: 疫苗已打齐, required: true}
      date: {type: date, label: 手术日期, required: true}
      phone: {type: phone, label: 主人电话, required: true}
faq:
  - questions: [晚上有急诊吗]
    answer: 24小时有医生值班，夜间挂号费80元。
  - questions: [绝育多少钱]
    answer: 公猫400元，母猫800元，狗按体重算。
  - questions: [手术前要禁食吗]
    answer: 禁食8小时，禁水4小时。
