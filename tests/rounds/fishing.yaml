name: 老周鱼塘
intents:
  订钓位:
    label: 订钓位
    keywords: [钓位, 钓鱼, 留个位]
    examples: [明天三个人过去钓, 周六还有位置不]
    slots:
      塘:
        type: choice
        label: 哪个塘
        required: true
        values:
          混养塘: [大塘]
          鲫鱼塘: [小塘]
          黑坑: []
      日期: {type: date, label: 日期, required: true}
      场次: {type: choice, label: 场次, values: {日场: [白天], 夜场: [夜钓]}}
      人数: {type: number, label: 人数, required: true, units: [人, 位]}
      电话: {type: phone, label: 电话, required: true}
    reply: 位子留了，来了找老周。
  租渔具:
    label: 租渔具
    keywords: [租, 借]
    repeat: true
    slots:
      东西:
        type: choice
        label: 租啥
        required: true
        many: true
        values: {鱼竿: [竿子], 抄网: [], 鱼护: [], 钓椅: [凳子], 遮阳伞: [伞]}
      时长: {type: number, label: 租多久, required: true, units: [小时]}
    reply: 行，到门口小屋拿，押金100。
faq:
  - questions: [怎么收费, 多少钱一天]
    answer: 混养塘100，鲫鱼塘60，黑坑200，都是一场的价。
  - questions: [鱼能带走吗]
    answer: 能带走，不要的4块一斤回收。
  - questions: [啥时候放鱼]
    answer: 每周五下午放。
  - questions: [有饭吃吗]
    answer: 有盒饭，20一份。
