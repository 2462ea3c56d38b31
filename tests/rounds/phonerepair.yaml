name: phonerepair
intents:
  repair:
    label: 修手机
    keywords: [修手机, 维修, 换屏, 换电池]
    confirm: true
    slots:
      brand: {type: choice, label: 品牌, required: true, values: {苹果: [iPhone], 华为: [], 小米: [红米], OPPO: [], vivo: []}}
      model: {type: text, label: 型号}
      fault: {type: choice, label: 故障, many: true, required: true, values: {屏幕碎: [换屏], 电池不耐用: [换电池], 进水: [], 充不进电: [], 不开机: []}}
      way: {type: choice, label: 维修方式, required: true, values: [到店, 上门, 寄修]}
      phone: {type: phone, label: 联系电话, required: true}
  progress:
    label: 查维修进度
    keywords: [进度, 修好了吗]
    slots:
      ticket: {type: pattern, label: 维修单号, regex: 'WX\d{5}', required: true}
  recycle:
    label: 旧机回收
    keywords: [回收, 卖手机]
    slots:
      model: {type: text, label: 型号, required: true}
      price: {type: money, label: 期望价格}
faq:
  - questions: [换屏多少钱]
    answer: 看型号，199元起，检测免费。
  - questions: [保修多久]
    answer: 换的配件保修半年。
  - questions: [数据会丢吗]
    answer: 换屏换电池不动数据，修主板建议先备份。
  - questions: [店在哪]
    answer: 解放路88号数码城一楼A12。
