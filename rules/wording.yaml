# What the bot says by default. Each entry is a Jinja template; a domain's `replies` replaces some of them.

# Values
comma: "，"
list: "{{ items | join('、') }}"
alternatives: "{{ items[:-1] | join('，') }}，还是{{ items[-1] }}"
date: "{{ month }}月{{ day }}日"
date_with_year: "{{ year }}年{{ month }}月{{ day }}日"
date_with_weekday: "{{ date }}（周{{ weekday }}）"
weekdays: 一二三四五六日
money_unit: 元
between: "{{ low }}至{{ high }}"
at_least: "{{ low }}以上"
at_most: "{{ high }}以内"
not_before: "{{ low }}以后"
not_after: "{{ high }}之前"
excluded: "不要{{ values }}"
any: 不限
"true": 需要
"false": 不需要
so: 是
not_so: 否
attachment: "已上传{% if count > 1 %}{{ count }}份{% endif %}"
slot: "{{ label }}{{ value }}"
worded_slot: "{{ label }}是{{ value }}"
plain_labels: [日期, 时间, 数量, 人数, 商品, 产品, 饮品, 菜品, 杯数, 份数, 张数, 件数]  # a value needs none of these before it
flag: "{{ value }}{{ label }}"
# How a label that asks (是否有电梯) starts once it is known to be so, and not so. The first that fits is taken.
stated: {是否有: [有, 没有], 是否已经: [已, 未], 是否已: [已, 未], 是否是: [是, 不是], 是否为: [是, 不是], 是否需要: [需要, 不需要], 是否要: [要, 不要],
  是否可以: [可以, 不可以], 是否能: [能, 不能], 是否在: [在, 不在], 是否含: [含, 不含], 是否带: [带, 不带], 是否接受: [接受, 不接受],
  是否同意: [同意, 不同意], 是否会员: [是会员, 不是会员], 是否首次: [是首次, 不是首次], 是否: ["", 不], 有无: [有, 没有], 能否: [能, 不能], 已经: [已, 未], 已: [已, 未]}
chosen: "{{ label }}{% if is_code and value | length > 7 and value[-4:] not in label %}（尾号{{ value[-4:] }}）{% endif %}"
labelled: "{{ value }}（{{ label }}）"
note: "备注“{{ text }}”"

# Tasks
task: "{{ label }}：{{ details }}"
tasks: "{{ items | join('；') }}"
trip_task: "{{ start }}到{{ end }}的{{ noun }}"
keyed_task: "{{ key }}的{{ noun }}"
numbered_task: "第{{ number }}项{{ noun }}"
numbered_line: "第{{ number }}{{ unit or '项' }}{{ thing }}"
task_slot: "{% if task %}{{ task }}的{% endif %}{{ label }}"

# Saying a change back
okay: "好的，"
opened: "{% if details %}{{ label }}：{{ details }}。{% else %}我来帮您{{ label if is_verb else '办理' ~ label }}。{% endif %}"
verbs: [催, 介绍, 下单, 投诉, 了解, 领, 续, 转, 挂失, 报修, 充值]  # beside those of words.yaml, a label that starts so needs no 办理
filled: "{% if task %}{{ task }}：{% endif %}{{ details }}。"
replaced: "{{ slot }}已从{{ old }}改为{{ new }}。"
list_edited: "{{ slot }}已{% if gone %}去掉{{ gone }}{% endif %}{% if gone and added %}，{% endif %}{% if added %}加上{{ added }}{% endif %}。"
cleared: "已去掉{{ slot }}（原为{{ old }}）。"
note_dropped: "已去掉备注“{{ text }}”。"
cancelled: "{{ task }}已取消。"
given_up: "那就不{{ label }}了。"
restored: "已恢复{{ task }}。"
ruled_out: "目前的情况不涉及{{ slot }}，这一项先不用。"
stale_copy: "{{ slot }}仍是{{ old }}，如果也要改为{{ new }}，请说“一起改”。"
held_dropped: "刚才那处修改先不改了。"

picked_again: "{% if new %}已换成{{ new }}。{% else %}那重新选一下。{% endif %}"
line_added: "再加{{ '上' ~ details if details else '一项' }}。"
line_dropped: "已去掉{{ details }}。"

# Carts
cart_line: "{{ details }}{% if amount %}，{{ amount }}{% endif %}"
cart_total: "{% if total %}一共{{ total }}。{% else %}现在还算不出总价。{% endif %}"
read_back_cart: "请核对一下：{{ lines }}{{ rest ~ '。' if rest }}{% if total %}一共{{ total }}，{% endif %}确认吗？"

# Pictures, links and cards, as plain text
part: "{{ title or {'picture': '图片', 'link': '链接'}[kind] }}{% if text %}，{{ text }}{% endif %}{% if url %}：{{ url }}{% endif %}"

# Results
completed: "{{ task }}已{{ '按新的信息修改' if amended else '确认' }}。"
answered: "已记下。"
failed: "抱歉，系统暂时出了点问题，这一步还没有办成。"
no_result: "抱歉，系统暂时出了点问题，没有拿到结果。"
unsettled: "{{ task }}{{ {'amend': '的修改', 'cancel': '的取消请求'}.get(kind, '') }}提交后没有收到结果，现在还不能确定是否已经生效。"
settled: "上一次提交的{{ task }}现已生效{% if details %}（{{ details }}）{% endif %}。"
unhandled: "抱歉，{{ task }}已经办好，我这里不能{{ '取消' if cancel else '修改' }}，原来的仍然有效。"
unhandled_unsettled: "抱歉，{{ task }}上一次提交的结果还不能确定，可能已经生效，我这里不能{{ '取消' if cancel else '修改' }}。"
duplicate: "{{ task }}之前已经{{ '提交过，结果还待核实' if unsettled else '办好了' }}{% if details %}（{{ details }}）{% endif %}，没有重复办理。"
day_passed: "还没有为您提交，{{ day }}已经过了。"
undecided: "抱歉，暂时核实不了这一项是否符合办理条件，还没有为您提交。"
needs_person: "这一项需要人工客服处理，还没有为您提交。"
read_again: "还没有为您提交，稳妥起见需要您再看一遍。"
withheld: "抱歉，当前渠道还不能直接办理，这一步没有办成，请通过其他渠道联系我们。"
cannot_settle: "抱歉，提交后没有收到结果，现在还不能确定是否已经生效。请不要重复提交，通过其他渠道联系我们核实。"
lost_track: "抱歉，我在当前渠道查不到之前那一项的办理结果，不能替您确认、修改或取消，请通过其他渠道联系我们核实。"

# Answers from documents
quoted: "《{{ source }}》{% if heading %}的“{{ heading }}”{% endif %}里写道：{{ text }}{{ '。' if text[-1] not in '。！？.!?”' }}"

# Refused values
too_large: "{{ label }}最多{{ limit }}，没法按{{ value }}办理。"
too_small: "{{ label }}最少{{ limit }}，没法按{{ value }}办理。"
invalid: "“{{ words }}”不是有效的{{ label }}，请核对一下。"
too_long: "{{ label or '备注' }}太长了，请控制在{{ limit }}字以内。"
too_many_values: "{{ label }}最多选{{ limit }}项。"
too_many_notes: "备注最多记{{ limit }}条，这一条没能记下。"
too_many_tasks: "同时最多办理{{ limit }}件事，请先确认或取消其中一件。"
needs_value: "{{ label }}需要您提供具体内容。"
incomplete: "这一项的信息还不全，暂时不能确认。"
nothing_to_undo: "没有可以撤回的修改。"
undeclared: "这一项暂时办不了。"
still: "{{ label }}仍是{{ value }}。"
message_too_long: "这条消息太长了，没有处理。请控制在{{ limit }}字以内，或分几条发送。"

# Questions
about: "关于{{ task }}，"
ask_from: "从哪里出发？"
ask_to: "要去哪里？"
ask_city: "请问{{ '是哪个城市' if label == '城市' else label ~ '是哪里' }}？"
ask_date: "请问{{ label if label != '日期' }}是哪天？"
ask_time: "请问{{ label if label != '时间' }}是几点？"
ask_count: "请问{{ subject or ('一共' if people else '要') }}几{{ '位' if people else unit }}？"
ask_number: "请问{{ label }}是多少？"
ask_money: "请问{{ label }}是多少？"
ask_phone: "请问{{ label }}是多少？"
ask_pattern: "请提供{{ label }}。"
ask_text: "请告诉我{{ label }}。"
ask_choice: "请问{{ label }}是{% if choices[1:] %}{{ choices[:-1] | join('、') }}还是{{ choices[-1] }}{% elif choices %}{{ choices[0] }}吗{% else %}什么{% endif %}？"
ask_bool: "需要{{ label }}吗？"
ask_fact: "请问{{ '是否' if label.startswith('已') }}{{ label }}？"
ask_attachment: "请上传{{ label }}。"
ask_exact: "{{ label }}需要{{ {'date': '定在具体的一天，请问是哪天？', 'time': '一个具体的时间，请问是几点？'}.get(type, '确定下来，请问具体是' ~ ('多少？' if type in ('number', 'money') else '哪一个' ~ (choices and '：' ~ choices) ~ '？')) }}"
ask_new: "{{ label }}要改成{{ {'date': '哪天', 'time': '几点', 'number': '多少', 'money': '多少', 'city': '哪里'}.get(type, '什么') }}？"
ask_listed: "请问是哪一个？"
ask_only_choice: "是这个吗：{{ choice }}？"
choice_line: "{{ number }}）{{ text }}"
more_choices: "\n后面还有{{ count }}个，可以回复“更多”。"
no_more_choices: "我这里没有别的了。"
no_choices: "我这里没有查到可以选的。"
pick_instead: "没关系。"
ask_offer: "{{ label }}有这几个可选：{% for item in items %}{{ loop.index }}）{{ item }}{{ '。' if loop.last else '；' }}{% endfor %}您选哪一个？"
read_back: "请核对{{ task }}的信息：{{ details }}。确认吗？"
read_back_changed: "其他不变，{% if total %}一共{{ total }}，{% endif %}确认吗？"
read_back_bare: "确认要{{ label }}吗？"
retry: "{{ task }}还没有办完，要继续办理吗？"
confirm_briefly: "{{ task }}还没有提交。信息无误请回复“确认”，需要修改请直接告诉我。"
settles_first: "上一次提交还不能确定是否生效，我会先核实再修改。"
done_before: "您之前办过一次同样的{{ task }}，这次会再办一次。"
reply_explicitly: "确定的话请回复“确认”。"
send_again: "{{ task }}{% if details %}（{{ details }}）{% endif %}提交后没有收到结果，现在还不能确定是否已经生效。要我再核实一次，没生效就继续办理吗？"
cancel: "{{ task }}已经办好了{% if details %}（{{ details }}）{% endif %}，确定要取消吗？"
cancel_briefly: "{{ task }}目前仍然有效。确定要取消请回复“确认”，想保留请回复“不取消”。"
cancel_unsettled: "{{ task }}{% if details %}（{{ details }}）{% endif %}提交后没有收到结果，可能已经生效。要我核实并取消吗？"
cancel_again: "{{ task }}的取消请求提交后没有收到结果，现在还不能确定是否已经生效。要我再核实一次，没生效就继续取消吗？"
offer_person: "需要为您转人工客服吗？"
what_change: "{% if task %}{{ task }}{% endif %}要改哪一项？"
which_change: "您要改的是{{ alternatives }}？"
which_cancel: "您要取消的是{{ alternatives }}？"
which_open: "请问您是要{{ alternatives }}？"
which_task: "您指的是{{ alternatives }}？"
which_slot: "{% if value %}{{ value }}{% else %}您指的{% endif %}是{{ alternatives }}？"
which_value: "{{ label }}您{{ '要去掉的是' if removes else '要的是' }}{{ alternatives }}？"
whether: "您是要{{ change }}吗？"
suggest: "{{ '您要办的是' if are_tasks else '您是想问' }}：{% for item in items %}{{ loop.index }}）{{ item }}{{ '？' if loop.last else '；' }}{% endfor %}请回复序号，都不是的话请换个说法。"
suggest_one: "{% if are_tasks %}您是要“{{ items[0] }}”吗？{% else %}您是想问“{{ items[0] }}”，对吗？{% endif %}"
to_set: "把{{ slot }}{{ '改为' if held else '定为' }}{{ value }}"
to_clear: "去掉{{ slot }}"
to_restore: "恢复{{ task }}"
to_cancel: "取消{{ task }}"
to_note: "把“{{ text }}”记为{{ task }}的备注"
to_open: "{{ label }}{% if details %}（{{ details }}）{% endif %}"

# Buttons
button_yes: 是这个意思  # 是的, clicked twice, would also confirm the read-back that follows
button_no: 不是
button_confirm: "确认{{ task }}"
button_cancel: "确认取消{{ task }}"
button_keep: 不取消
button_retry: 再试一次
button_person: 转人工
button_no_person: 不用
button_change: 修改
button_follow: 一起改
button_more: 更多
button_all: 都改

# Talk
greet: "您好！"
help: "我可以帮您{{ labels }}{{ '等' if more }}。"
help_questions: "您可以问我“{{ items | join('”“') }}”这类问题。"
anything: "请问需要办理什么？"
thanks: "不客气！"
bye: "好的，再见！"
wait: "好的，不着急。"
keep: "好的，保持不变。"
needed: "这一项是办理必需的，没有它没法继续。"
remark: "好的。"
unknown: "抱歉，我没理解您的意思。"
unread: "“{{ words }}”这句我没有完全理解，如果其中有具体要求，请换个说法告诉我。"
unplaced: "抱歉，我不确定“{{ words }}”指的是什么。"
unanswered: "抱歉，这个问题我暂时答不上来。"
also_unanswered: "“{{ items | join('”“') }}”我暂时答不上来。"
rest_unanswered: "其他的问题我暂时答不上来。"
too_many_questions: "一次问得有点多，后面的问题麻烦再发一次。"
never_mind: "好的，那就先不说这个。"
none_of_these: "抱歉，没有猜对。请换个说法再告诉我一次{{ '，也可以回复“转人工”' if has_people }}。"
no_request: "收到，不过我还不清楚您需要什么帮助。"
nothing_to_cancel: "目前没有这一项需要取消。"
nothing_to_read: "抱歉，这条消息的内容我看不到，请用文字说明。"
stale_button: "这个按钮对应的问题已经结束了，这次点击没有生效。"
no_place_for_attachment: "附件收到了，不过目前的办理还用不到它。"
file_kept: "收到了。"
named: "{% if things %}收到，{{ things }}。{% else %}收到了，不过链接和卡片我打不开。{% endif %}"
what_about_it: "{{ '请问有什么可以帮您？' if known else '麻烦用文字告诉我是什么、想了解什么。' }}"
what_about_file: "请问遇到了什么问题？"
declined: "好的，有需要随时找我。"
face: "嗯嗯，有需要随时找我。"
pressing: "理解您着急。"
puzzled: "抱歉，可能是我没说清楚。"
apology_upset: "实在抱歉，让您这么不愉快。"
apology_repeated: "抱歉，刚才没能帮到您。"
apology_again: "这件事我请同事来帮您，"
person_is_there: "如果还没解决，可以回复“转人工”。"
after_apology: "请告诉我遇到了什么问题，我马上帮您看{{ '，也可以回复“转人工”' if has_people }}。"
recap: "{% if items %}目前记下的是：{{ items | join('；') }}。{% else %}目前还没有在办的事项。{% endif %}"
recap_done: "{{ task }}（已确认）"
recap_unsettled: "{{ task }}（结果待核实）"
holding: "已为您转人工客服，请稍候。如果想继续由我为您服务，请回复“返回机器人”。"
handoff: "好的，正在为您转接人工客服，请稍候。"
for_the_agent: "客服能看到您的需求：{{ rewrite }}"
write_once_more: "请再发一句话说明您的问题，就会转给客服。"
still_working: "还在为您处理，请稍等片刻，回复“继续”查看结果。"
more_to_come: "（未完，回复“继续”查看）"
reply_with_number: "（回复序号即可）"
brief_why: "转人工原因：{{ items | join('；') }}"
brief_goal: "要办的事：{{ items | join('；') }}"
brief_confirmed: "已提供：{{ items | join('；') }}"
brief_changed: "刚改过：{{ items | join('；') }}"
brief_withdrawn: "已撤回：{{ items | join('；') }}"
brief_todo: "还差：{{ items | join('；') }}"
brief_said: "顾客说过：{{ items | join(' ／ ') }}"
brief_about: "涉及：{{ items | join('；') }}"
brief_tried: "机器人答过：{{ items | join(' ／ ') }}"
no_person: "抱歉，人工客服暂时没有接通，我先继续为您服务。"
closed: "人工客服的在线时间是{{ hours }}，现在不在线，我先继续为您服务。"

# The summary
why_asked: 客户要求转人工
why_rule: 业务规则要求人工处理
why_misunderstood: 连续几条消息都没有理解
why_outcome_unknown: 提交后没有收到结果，需要核实
why_upset: 客户情绪激动，道歉后仍未平复
why_threat: 客户提到要投诉、举报或给差评
why_repeated: 客户反复问同一个问题，机器人的回答没有解决
todo_ask: "{{ label }}：待提供{{ slots }}"
todo_confirm: "{{ label }}：待确认"
todo_settle: "{{ label }}：{{ {'amend': '修改', 'cancel': '取消'}.get(kind, '提交') }}结果待核实（幂等键{{ key }}）"
constraint_added: "新增要求：{{ text }}。"
constraint_withdrawn: "不再要求：{{ text }}。"
with_constraints: "{{ request }}（{{ items | join('；') }}）"
