name: stamps
intents:
  cards:
    label: 印名片
    keywords: [名片]
    confirm: true
    slots:
      boxes: {type: number, label: 数量, units: [盒], required: true}
      paper:
        type: choice
        label: 纸张
        required: true
        values: {铜版纸: [], 哑粉纸: [], 特种纸: []}
      duplex: {type: bool, label: 双面印刷}
      city: {type: city, label: 收货城市}
      phone: {type: phone, label: 手机, required: true}
    reply: "亲，{{ paper }}名片下单啦，设计师稍后联系您对稿~"
  seal:
    label: 刻章
    keywords: [刻章, 印章, 刻个]
    examples: [新公司要刻一套章]
    confirm: true
    slots:
      kinds:
        type: choice
        label: 印章种类
        many: true
        required: true
        values: {公章: [], 财务章: [财务专用章], 法人章: [], 合同章: [], 发票章: []}
      company: {type: text, label: 公司名称, required: true}
      material: {type: choice, label: 材质, values: {光敏: [], 铜: [铜章], 牛角: []}}
      pickup: {type: date, label: 取章日期, required: true}
    reply: "好嘞，{{ pickup }}带营业执照来取哦~"
  progress:
    label: 查进度
    keywords: [进度, 做好了吗]
    slots:
      order: {type: pattern, label: 单号, regex: '[A-Z]\d{5}', required: true}
    reply: "{{ order }}已帮您催啦，做好会发短信~"
faq:
  - questions: [刻公章需要什么材料]
    answer: 营业执照原件和法人身份证，我们代办公安备案。
  - questions: [名片多少钱一盒]
    answer: 25元一盒起，每盒100张。
  - questions: [能开发票吗]
    answer: 可以开电子普票哦。
