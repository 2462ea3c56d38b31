# Model-written. A second trade for choices, shared slots and a cart.
name: vet
label: 毛毛宠物医院
actions: actions.py
handoff: {after_misses: 3}
slots:
  pet: {type: text, label: 宠物, required: true, choices: my_pets, check: find_pet, ask: 请问是哪只宠物？}
intents:
  book:
    label: 预约
    keywords: [预约, 挂号, 约个]
    examples: [想带猫去打疫苗, 给狗约个洗澡, 我家猫不舒服想看医生]
    confirm: true
    repeat: true
    slots:
      pet:
      service: {type: choice, label: 项目, required: true, values: {看诊: [看病, 看医生], 疫苗: [打针], 洗澡: [洗护, 美容], 体检: []}}
      slot: {type: pattern, label: 时段, regex: 'T\d{4}', required: true, choices: free_times, ask: 请问约哪个时间？}
      phone: {type: phone, label: 联系电话, required: true, from_context: phone}
    action: submit
    handles: [amend, cancel]
    reply: '已为{{ pet }}约好{{ service }}，预约号{{ ticket }}。'
  cancel_visit:
    label: 取消预约
    keywords: [取消预约, 退号, 去不了]
    examples: [之前约的不去了, 帮我把预约取消掉]
    confirm: true
    key: [visit]
    slots:
      visit: {type: pattern, label: 预约号, regex: 'V\d{6}', required: true, choices: my_visits, ask: 请问是哪个预约？}
    action: submit
    reply: 好的，已为您取消。
  vaccines:
    label: 查疫苗记录
    keywords: [疫苗记录, 接种记录, 该打疫苗, 上次疫苗]
    examples: [下一针什么时候打, 疫苗什么时候到期, 上次打针是什么时候]
    key: [pet]
    slots: {pet: }
    reply: '{{ pet }}上次接种是{{ animal.last }}，下一针在{{ animal.next }}。'
  buy:
    label: 买用品
    keywords: [买, 下单]
    examples: [来两袋猫粮, 我想买驱虫药]
    confirm: true
    cart: [item, quantity]
    amount: price * quantity
    slots:
      item: {type: choice, label: 商品, required: true, check: price, values: {猫粮: [], 狗粮: [], 猫砂: [], 驱虫药: [驱虫], 罐头: []}}
      quantity: {type: number, label: 数量, units: [份, 袋, 盒, 个, 包], min: 1, max: 30, required: true}
      address: {type: text, label: 收货地址, aliases: [地址], before: [送到, 寄到], required: true, choices: my_addresses, ask: 送到哪个地址？}
    action: submit
    reply: '已下单，单号{{ ticket }}，明天送到。'
faq:
  - {questions: [几点开门, 营业时间], answer: 每天9:00至20:00。}
  - {questions: [医院在哪, 地址是什么, 有停车位吗], answer: 在示例路8号，门口可以停车。}
  - {questions: [疫苗多少钱, 洗澡多少钱, 怎么收费], answer: 看诊30元，疫苗120元，洗澡80元起，体检260元。}
