name: tables
intents:
  book:
    label: 订座
    confirm: true
    action: book
    handles: [amend, cancel]
    reply: '订好了，{{ on }}见。'
    slots:
      date: {type: date, label: 日期}
      guests: {type: number, label: 人数, units: [人, 位], required: true, check: seats}
      phone: {type: phone, label: 电话}
  ride:
    label: 叫车
    confirm: true
    slots:
      date: {type: date, label: 日期, inherit: book.date}
      to: {type: city, label: 目的地, required: true}
