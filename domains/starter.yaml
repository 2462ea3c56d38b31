# yaml-language-server: $schema=domain.schema.json
#
# A bot that books a table. Talk to it with `gaikou shell` and this folder's path, and try:
#   订明天晚上七点的位子，四个人
#   改成六个人，要包间
#   好的
# After an edit, type /reload and keep talking. `gaikou check` lists any mistakes.

name: restaurant
label: 订座助手

intents:
  book_table:
    label: 订座  # what the bot and its users call it
    keywords: [订座, 订位, 位子, 订桌]  # words that name it
    examples: [我想订个位子, 今晚还有桌吗]  # sentences that ask for it
    confirm: true  # read it back and wait for a yes
    slots:  # the required ones are asked for in this order
      date: {type: date, label: 日期, required: true}
      time:
        type: time
        label: 到店时间
        required: true
        exact: true  # 晚上 is not enough: ask for the hour
      guests:
        type: number
        label: 人数
        units: [人, 位]
        min: 1
        max: 12
        required: true
        ask: 请问几位用餐？  # without it, the question is built from the label
      area:
        type: choice
        label: 区域
        values: {大厅: [], 靠窗: [窗边], 包间: [包厢]}  # each value with its synonyms
    rules:  # tried after each change
      - when: area == '包间'
        say: 包间最低消费500元。
    # To book for real, add `action: book_table` here and `actions: actions.py` at the top,
    # and define book_table(call) in that file. Once it looks at call.kind, and can change or
    # cancel a booking too, add `handles: [amend, cancel]`.
    reply: '已为您订好{{ date }}{{ time }}的{{ guests }}人位。'

faq:  # answered at any point, without losing the booking
  - questions: [几点关门, 营业时间是什么]
    answer: 每天 11:00 至 22:00 营业。
