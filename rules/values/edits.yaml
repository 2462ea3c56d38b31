# Corrections of a part of a text, a code or a phone number. docs/values.md explains the notation.

part: '[^\s,。;!?]{1,12}?'
end: '(?= (?: 吧 | 啊 | 哈 | 哦 | 呀 | 了 )? (?: [\s,。;!?] | $ ) )'
pause: '[\s,]*'
becomes: '改成 | 换成 | 改为 | 改到 | 换到 | 应该是 | [打写说]错了{pause}(?:应该)?是'
# `old` is cut down to what the value holds.
replacing:
  - '不是 (?P<old>{part}) {pause} (?: 而 | 应该 )? 是 (?P<new>{part}) {end}'
  - '(?<!不) 是 (?P<new>{part}) {pause} 不是 (?P<old>{part}) {end}'
  - '(?P<old>{part}) {pause} (?: {becomes} ) (?P<new>{part}) {end}'
last_digits: '(?: 尾号 | 尾数 | 末尾 | 最?后面?[一两二三四五六][位个] ) [^0-9]{0,8}? (?<!不是) (?P<new>[0-9]{1,6}) (?![0-9])'
appending: '后面再?[加补]上?个? (?P<new>{part}) {end}'
# A figure, a letter or a direction, and what it numbers: 503, B座, 北门.
figure: '(?<![a-z0-9]) (?P<figure> [a-z]?[0-9]{1,5}[a-z]? (?![0-9]) | [a-z](?=[座区栋幢口馆]) | [东西南北](?=[门区苑]) )'
# A whole message that wants things left as they were before the task, and the plainest way to say so.
as_it_was: '(?:那|唉|哎)?算了吧?(?:不[改换]了)?(?:还是|就)[寄送发用按照]?到?(?:原来|原先|之前|以前|原)的?(?:那个)?(?:地址)?(?:就行|就好|好了)?[吧了]?|(?:那|算了)?我?先?不想?(?P<verb>换)了吧?'
giving_up: 算了
# In a task that ends something, such as 退订, a whole message that wants the thing kept.
keeping: '(?:[那我说就先]|还是|算了){0,4}(?:(?:(?:不[要想用]?|别)(?:取消|退订|注销|撤销|退)|保留|留着)[了啊吧呀]{0,2}){1,2}'
