name: cattery
intents:
  board:
    label: 预约寄养
    keywords: [寄养, 托管, 放你们那]
    examples: [过年回老家想把猫放几天]
    confirm: true
    slots:
      pet: {type: choice, label: 宠物, required: true, values: {猫: [猫咪], 狗: [狗狗]}}
      count: {type: number, label: 数量, units: [只]}
      start: {type: date, label: 送来日期, required: true}
      end: {type: date, label: 接走日期, required: true}
      room: {type: choice, label: 房型, values: [标准间, 豪华间]}
      vaccinated: {type: bool, label: 打过疫苗, required: true}
      phone: {type: phone, label: 主人电话, required: true}
  extend:
    label: 延长寄养
    keywords: [续住, 延长, 多住几天]
    slots:
      petname: {type: text, label: 宠物名字, required: true}
      days: {type: number, label: 延长天数, units: [天], required: true}
faq:
  - questions: [寄养一天多少钱]
    answer: 标准间60元一天，豪华间100元一天。
  - questions: [要自己带粮吗]
    answer: 建议自带，用店里的粮每天加10元。
  - questions: [能看监控吗]
    answer: 每间都有摄像头，手机上随时能看。
