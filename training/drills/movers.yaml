name: movers
intents:
  move:
    label: 预约搬家
    keywords: [搬家, 搬东西]
    confirm: true
    slots:
      from_addr: {type: text, label: 搬出地址, required: true}
      to_addr: {type: text, label: 搬入地址, required: true}
      date: {type: date, label: 搬家日期, required: true}
      truck: {type: choice, label: 车型, values: [面包车, 金杯, 4米2厢货], required: true}
      floor: {type: number, label: 楼层, units: [楼, 层]}
      lift: {type: bool, label: 有电梯, required: true}
      big: {type: choice, label: 大件, values: [冰箱, 洗衣机, 沙发, 衣柜, 钢琴], many: true}
      phone: {type: phone, label: 联系电话, required: true}
  long_haul:
    label: 长途搬家询价
    keywords: [长途, 跨省, 外地]
    slots:
      origin: {type: city, label: 出发城市, required: true}
      destination: {type: city, label: 目的城市, required: true}
      volume: {type: number, label: 体积, units: [方, 立方]}
      phone: {type: phone, label: 联系电话, required: true}
faq:
  - questions: [怎么收费]
    answer: 面包车180元起，金杯280元起，厢货480元起，含10公里。
  - questions: [没电梯加钱吗]
    answer: 二楼起每层加20元。
  - questions: [东西碰坏了赔吗]
    answer: 当场验收，损坏按维修价赔。
  - questions: [提供纸箱吗]
    answer: 提供，8元一个。
