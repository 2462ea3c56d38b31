# All that the console says, in each language. {name} stands for a value.

# The frame
title: {zh: "gaikou 控制台", en: "gaikou console"}
conversations_page: {zh: "对话", en: "Conversations"}
misses_page: {zh: "没答好的", en: "Misses"}
lessons_page: {zh: "教过的", en: "Lessons"}
figures_page: {zh: "数据", en: "Figures"}
settings: {zh: "设置", en: "Settings"}
token: {zh: "访问口令", en: "Token"}
remember: {zh: "在这台设备上记住", en: "Remember on this device"}
sign_in: {zh: "确定", en: "Use it"}
other_language: {zh: "English", en: "中文"}
reload: {zh: "重新加载配置", en: "Reload the domain"}
reloaded: {zh: "配置已重新加载。", en: "The domain has been read again."}
not_reloaded: {zh: "配置有错，没有加载。", en: "The domain has mistakes, and was not reloaded."}
mistakes: {zh: "最近一次修改有错，机器人仍按原来的配置运行。请把下面这些地方改正后再加载：", en: "The last edit has mistakes, so the bot goes on as it was:"}
more: {zh: "显示更多", en: "Show more"}
none_found: {zh: "没有找到。", en: "Nothing is found."}
incomplete: {zh: "正在整理以前的对话，这里暂时还不全。", en: "Older conversations are still being added."}
pair: {zh: "{name}：{value}", en: "{name}: {value}"}

# Errors. Those that start with error_ go by the server's code, and its own message follows.
offline: {zh: "连不上服务器，正在重试。", en: "The server cannot be reached. Trying again."}
needs_token: {zh: "请先输入访问口令。", en: "This server needs its token."}
wrong_token: {zh: "访问口令不对。", en: "The server does not accept this token."}
bad_context: {zh: "顾客信息不是有效的 JSON：{cause}", en: "The context is not JSON: {cause}"}
error_status: {zh: "服务器出错了（{status}）。", en: "The server answered {status}."}
error_store_unavailable: {zh: "暂时读不到对话记录，请稍后再试。", en: "The store is unavailable."}
error_not_passed_on: {zh: "这条回复可能没有送到顾客那里，请再发一次。", en: "The reply may not have reached the customer. Send it again."}
error_invalid_domain: {zh: "配置文件有错，请转给负责配置的同事。", en: "A file of the domain has a mistake."}
error_conflict: {zh: "刚才有同事把这句话教成了别的意思，请再看一下。", en: "Someone has just taught this otherwise."}
error_bundled: {zh: "这是自带的示例机器人，不能直接教。请先复制一份再运行。", en: "A bundled domain cannot be taught."}
error_not_written: {zh: "保存不了：配置所在的文件夹不能写入。", en: "The file of lessons cannot be written."}
error_taken: {zh: "这个说法已经有别的意思或答案了。", en: "These words already stand for something else."}
error_no_target: {zh: "要教的那一项已经不在了，请刷新后再选。", en: "What it was to mean is gone."}
error_no_text: {zh: "去掉个人信息和标点后，这句话没有内容了。", en: "There are no words to teach."}
error_masked_question: {zh: "标准问会给别的顾客看，请去掉“…”和个人信息，写成通用的问法。", en: "The question holds personal details."}
error_no_lesson: {zh: "这一条已经撤销过了。", en: "That lesson is gone already."}
error_too_long: {zh: "内容太长了。", en: "It is too long."}
error_too_many: {zh: "教过的内容已到上限。", en: "There are too many lessons."}

# Conversations
search_conversations: {zh: "搜顾客的话或编号", en: "Search words or ids"}
try: {zh: "试聊", en: "New chat"}
mark_all: {zh: "全部", en: "All"}
mark_waiting: {zh: "待回复", en: "Waiting"}
mark_handed_off: {zh: "转过人工", en: "Handed off"}
mark_misunderstood: {zh: "没答好", en: "Misunderstood"}
mark_failed: {zh: "办理失败", en: "Action failed"}
mark_unknown: {zh: "结果不明", en: "Outcome unknown"}
no_conversations: {zh: "还没有对话。", en: "There are no conversations yet."}
conversation_id: {zh: "对话编号", en: "Conversation id"}
to_list: {zh: "‹ 列表", en: "‹ List"}
to_chat: {zh: "‹ 对话", en: "‹ Chat"}
to_details: {zh: "详情", en: "Details"}
try_hint: {zh: "像顾客一样说句话试试。试聊也会被保存，并且会真的执行业务操作。", en: "Type as a customer would. These messages are stored, and they run actions."}
no_such_conversation: {zh: "没有这个对话：编号可能输错了，也可能已经删除或过期。现在发消息会新建一个。", en: "There is no such conversation. Its id may be mistyped, or it was deleted or has expired. A message would start one."}
as_person: {zh: "我是客服，回复顾客", en: "Reply as an agent"}
as_customer: {zh: "扮作顾客，试机器人", en: "Try it as the customer"}
type_as_person: {zh: "回复顾客，机器人会暂停应答", en: "Reply to the customer. The bot then stays silent"}
type_as_customer: {zh: "像顾客一样说句话", en: "Type as a customer would"}
unposted: {zh: "还没有设置自动推送：回复会存在这里，要由接入方取走，顾客才能看到。", en: "No `on_reply` action is set, so the customer sees a reply only once your host fetches it."}
message: {zh: "消息", en: "Message"}
send: {zh: "发送", en: "Send"}
sending: {zh: "发送中…", en: "Sending…"}
trial_settings: {zh: "试聊设置", en: "Trial settings"}
clock: {zh: "时间", en: "Clock"}
context: {zh: "顾客信息", en: "Context"}
attachment: {zh: "附图网址", en: "Attach an image"}
with_person: {zh: "正由人工接待。顾客不再说话的话，{time} 交还机器人。", en: "A person has it, until {time} if the customer stays silent."}
lapsed: {zh: "人工接待已在 {time} 超时结束，下一条消息由机器人回答。", en: "The handoff lapsed at {time}, so the bot answers the next message."}
handled: {zh: "已处理", en: "Mark as handled"}
bot_silent: {zh: "人工接待中，机器人没有回答", en: "with a person"}
needs_unknown: {zh: "提交后没有收到结果，可能已经办成了。请到业务系统里核实，再告诉顾客。", en: "An action may or may not have gone through. Check it in your own system, and tell the customer."}
needs_undelivered: {zh: "有回复没有送到顾客那里。", en: "A reply did not reach the customer."}
needs_failed: {zh: "有一次办理没有成功。", en: "An action has failed."}
needs_waiting: {zh: "顾客找过人工，还没有人回复。", en: "The customer wanted a person, and nobody has replied."}
entry_handled: {zh: "已标记为处理完毕", en: "Marked as handled"}
hand_back: {zh: "交还机器人", en: "Hand back to the bot"}
entry_slots: {zh: "接入方填入了信息", en: "The host set slots"}
entry_resume: {zh: "人工接待结束", en: "The host ended the handoff"}
entry_resume_by_person: {zh: "客服交还给了机器人", en: "An agent handed it back"}
entry_reply: {zh: "接入方代为回复", en: "Someone else replied"}
entry_reply_by_person: {zh: "人工客服回复", en: "An agent replied"}
picture: {zh: "图片", en: "Picture"}
picture_of: {zh: "图片：{title}", en: "Picture: {title}"}
route_rules: {zh: "规则", en: "rules"}
route_llm: {zh: "大模型", en: "model"}
route_clarify: {zh: "追问", en: "clarify"}
event_opened: {zh: "开始办理", en: "opened"}
event_completed: {zh: "已办完", en: "completed"}
event_cancelled: {zh: "已取消", en: "cancelled"}
event_failed: {zh: "办理失败", en: "failed"}
event_unknown: {zh: "结果不明", en: "outcome unknown"}
event_handoff: {zh: "转人工", en: "handoff"}
event_answered: {zh: "已回答", en: "answered"}
event_quoted: {zh: "引用资料", en: "quoted"}
event_message_too_long: {zh: "消息太长", en: "message too long"}

# Channels
channel_wechat-kf: {zh: "微信客服", en: "WeChat Customer Service"}
channel_wechat-mp: {zh: "公众号", en: "WeChat Official Account"}
channel_chatwoot: {zh: "Chatwoot", en: "Chatwoot"}
channel_fine: {zh: "{name}：正常", en: "{name}: working"}
channel_unused: {zh: "{name}：还没有发过消息", en: "{name}: nothing has been sent yet"}
channel_behind: {zh: "{name}：有 {waiting} 个对话在排队，最久的等了 {behind} 秒", en: "{name}: {waiting} conversations wait, the first for {behind} s"}
channel_failing: {zh: "{name}：最近一次收发失败（{error}）", en: "{name}: the latest call failed ({error})"}
mark_undelivered: {zh: "未送达", en: "Undelivered"}
not_delivered: {zh: "下面这条没有送到（{reason}）", en: "This was not delivered ({reason})"}
undelivered: {zh: "未送达的回复", en: "Undelivered replies"}
undelivered_note: {zh: "在“对话”里按“未送达”可以找到。", en: "The filter Undelivered lists their conversations."}
show_picture: {zh: "查看图片", en: "Show the picture"}
widget_demo: {zh: "网页客服演示", en: "Widget demo"}
error_with_agents: {zh: "这个对话正由平台上的客服接待，请到那边回复。", en: "It was not sent."}
error_no_way: {zh: "这个公众号只能被动回复，不能从这里发消息。", en: "It was not sent."}
error_over_quota: {zh: "平台限制：顾客每发一条消息后的 48 小时内最多回 5 条。请等顾客再发消息。", en: "It was not sent."}

# State
state: {zh: "当前状态", en: "State"}
no_tasks: {zh: "没有在办的事。", en: "No tasks yet."}
status_open: {zh: "办理中", en: "open"}
status_done: {zh: "已办完", en: "done"}
status_cancelled: {zh: "已取消", en: "cancelled"}
being_asked: {zh: "正在问", en: "being asked"}
missing: {zh: "还没有", en: "missing"}
note: {zh: "备注", en: "note"}
words: {zh: "“{words}”", en: "“{words}”"}
words_by_model: {zh: "“{words}”，大模型识别", en: "“{words}”, read by a model"}
known: {zh: "接入方提供的信息", en: "Known to the host"}
carried: {zh: "沿用到下一件事", en: "Carried to the next task"}
rewrite: {zh: "顾客的完整要求", en: "Rewrite"}
for_agent: {zh: "给客服的摘要", en: "Summary for the agent"}
summary_goal: {zh: "要办的事", en: "Goal"}
summary_confirmed: {zh: "已提供的信息", en: "Given so far"}
summary_changed: {zh: "刚改过", en: "Changed"}
summary_withdrawn: {zh: "已撤回", en: "Withdrawn"}
summary_todo: {zh: "还差", en: "To do"}
summary_why: {zh: "转人工的原因", en: "Why"}
summary_said: {zh: "顾客说过", en: "The customer said"}
summary_about: {zh: "涉及", en: "About"}
summary_tried: {zh: "机器人答过", en: "The bot tried"}

# Why
why: {zh: "为什么这样答", en: "Why"}
pick_a_message: {zh: "点一条消息，看机器人是怎么理解的。", en: "Send or pick a message to see how it was read."}
teach_this: {zh: "答得不对？教它", en: "Wrong? Teach it"}
download_case: {zh: "下载为测试用例", en: "Download as test case"}
what_changed: {zh: "这句话的结果", en: "What changed"}
nothing: {zh: "没有变化", en: "Nothing"}
calls: {zh: "业务操作和校验", en: "Actions and checks"}
matches: {zh: "相近的业务和问答", en: "Matches"}
confidence: {zh: "把握", en: "Confidence"}
sure: {zh: "有把握：完全理解对的可能性是 {chance}", en: "Sure: {chance} likely to be wholly right"}
not_sure: {zh: "没把握：完全理解对的可能性是 {chance}", en: "Not sure: {chance} likely to be wholly right"}
doubts: {zh: "拿不准的地方", en: "Doubts"}
rules: {zh: "用到的规则", en: "Rules that fired"}
commands: {zh: "对状态的改动", en: "Commands"}
readings: {zh: "考虑过的几种理解", en: "Readings"}
from_words: {zh: "来自“{words}”", en: "from “{words}”"}
refused: {zh: "未采纳：{reason}", en: "refused: {reason}"}
span_name: {zh: "取值", en: "name"}
span_date: {zh: "日期", en: "date"}
span_time: {zh: "时间", en: "time"}
span_count: {zh: "数量", en: "count"}
span_number: {zh: "数字", en: "number"}
span_money: {zh: "金额", en: "money"}
span_ordinal: {zh: "序号", en: "ordinal"}
span_task: {zh: "业务", en: "task"}
span_slot: {zh: "项目", en: "slot"}
span_cue: {zh: "提示词", en: "cue"}
span_word: {zh: "生词", en: "word"}

# Misses
misses_lead: {zh: "机器人没答好的话共 {count} 组，问得多的在前。勾选意思相同的说法，告诉它是什么意思，马上生效。", en: "{count} groups, the most frequent first. Tick the wordings that mean the same, and say what that is. It takes effect at once."}
only_all: {zh: "全部", en: "All"}
only_proposed: {zh: "点一下就能确认的", en: "With a proposal"}
only_corrected: {zh: "答错被纠正的", en: "Corrected"}
no_misses: {zh: "现在没有要处理的。", en: "There is nothing to teach."}
times: {zh: "{count} 次", en: "{count}×"}
miss_not_understood: {zh: "没听懂", en: "not understood"}
miss_unanswered: {zh: "答不上来", en: "no answer"}
miss_unclear: {zh: "没把握，反问了顾客", en: "unsure, and asked"}
miss_declined: {zh: "顾客说都不是", en: "suggestions turned down"}
miss_corrected: {zh: "被顾客纠正", en: "corrected"}
miss_picked: {zh: "顾客自己选出了意思", en: "picked by customers"}
miss_model: {zh: "大模型听懂，顾客认可", en: "read by a model, and confirmed"}
its_context: {zh: "上下文", en: "Context"}
bot_had_said: {zh: "此前机器人说：", en: "The bot had said: "}
bot_replied: {zh: "机器人回答：", en: "The bot replied: "}
taken_for: {zh: "当成了：", en: "It was taken for: "}
open_conversation: {zh: "看完整对话", en: "Open the conversation"}
it_means: {zh: "就是“{label}”", en: "It means “{label}”"}
it_may_mean: {zh: "可能是“{label}”，就这样教", en: "Teach it as “{label}”"}
choose: {zh: "选个意思…", en: "Choose…"}
new_entry: {zh: "写个新答案", en: "New answer"}
ignore: {zh: "忽略", en: "Ignore"}
tick_one: {zh: "请先勾选至少一种说法。", en: "Tick at least one wording."}

# Teaching
teach_title: {zh: "教机器人", en: "Teach the bot"}
customer_words: {zh: "顾客的说法", en: "The customer's words"}
words_hint: {zh: "顾客的说法。可以删改，保存前会去掉手机号、单号和地址。教选项的别名时，只留那个词。", en: "The customer's words, which you can edit. Phone numbers, codes and addresses are taken out. For a synonym, keep only that word."}
existing: {zh: "是已有的意思", en: "Something it knows"}
search_targets: {zh: "搜业务、问答或选项", en: "Search intents, entries and values"}
kind_intent: {zh: "业务", en: "intent"}
kind_faq: {zh: "问答", en: "FAQ"}
kind_passage: {zh: "资料", en: "passage"}
kind_value: {zh: "选项", en: "value"}
kind_answer: {zh: "新答案", en: "new entry"}
kind_ignore: {zh: "已忽略", en: "ignored"}
question: {zh: "标准问", en: "Question"}
question_hint: {zh: "标准问：别的顾客也会看到，请写成通用的问法，不要带人名、单号。", en: "The question, as other customers will see it among suggestions. Leave names and numbers out."}
answer: {zh: "答案", en: "Answer"}
answer_hint: {zh: "答案：会原样发给顾客。", en: "The answer, which is sent as written."}
next: {zh: "下一步", en: "Next"}
back: {zh: "上一步", en: "Back"}
cancel: {zh: "取消", en: "Cancel"}
before_saving: {zh: "保存前看一下", en: "Before saving"}
will_mean: {zh: "以后理解为：", en: "will mean: "}
will_answer: {zh: "以后回答：", en: "will be answered: "}
would_change: {zh: "有 {count} 条测试用例或教过的话，结果会变", en: "Cases and earlier lessons that would end otherwise: {count}"}
in_vain: {zh: "有 {count} 句教了也不管用，换个说法试试", en: "Lessons that the bot would not follow: {count}"}
also_mended: {zh: "另有 {count} 句没答好的话也会跟着有答案，请看看对不对", en: "Other misses that it would now answer: {count}. Are these right?"}
no_changes: {zh: "已核对 {count} 条测试用例和教过的话，结果都不变。", en: "No change in the {count} cases and earlier lessons."}
no_cases: {zh: "试过了，机器人会照这样理解。", en: "The bot follows it. There are no other cases to check."}
unchecked: {zh: "没有核对：{cause}", en: "Not checked: {cause}"}
before: {zh: "原来：", en: "Before: "}
after: {zh: "以后：", en: "After: "}
save: {zh: "保存", en: "Save"}
save_anyway: {zh: "仍然保存", en: "Save anyway"}
taught: {zh: "已教会 {count} 句。", en: "Taught: {count}."}
taught_more: {zh: "另有 {count} 句也跟着有答案了。", en: " Also answered now: {count}."}
ignored: {zh: "已忽略 {count} 句。", en: "Ignored: {count}."}
undo: {zh: "撤销", en: "Undo"}
undone: {zh: "已撤销 {count} 条。", en: "Undone: {count}."}
teach_again: {zh: "恢复", en: "Restore"}

# Lessons
lessons_lead: {zh: "共 {count} 条，最近的在前。", en: "{count} lessons, the latest first."}
no_lessons: {zh: "还没有教过。到“没答好的”里看看。", en: "There are no lessons yet. Look under Misses."}
lessons_cut: {zh: "只显示前 {count} 条，其余请搜索。", en: "These are the first {count}. Search for the others."}
search_lessons: {zh: "搜教过的内容", en: "Search lessons"}
add_lesson: {zh: "教一句", en: "Add"}
change: {zh: "修改", en: "Change"}
stale: {zh: "不再生效：配置里已经没有这一项，或者有了同样的说法。请修改或撤销。", en: "Passed over: the domain has lost what it means, or has these words itself. Change it or undo it."}
stale_lessons: {zh: "配置改动后，有 {count} 条教过的内容不再生效，请到“教过的”里看一下。", en: "Lessons that no longer fit the domain: {count}. See Lessons."}

# Figures
days: {zh: "{count} 天", en: "{count} days"}
export: {zh: "导出表格", en: "Export CSV"}
figure: {zh: "指标", en: "Figure"}
item: {zh: "项目", en: "Item"}
total: {zh: "合计", en: "Total"}
conversations: {zh: "对话数", en: "Conversations"}
conversations_note: {zh: "当天顾客说过话的对话。", en: "Those in which the customer wrote on that day."}
settled: {zh: "机器人独立解决", en: "Settled without a person"}
settled_note: {zh: "答了问题或办完了事，没找人工，也没有留下没办完的。灰色是全部对话。", en: "Answered or finished, with no person wanted and nothing left open. Grey is all conversations."}
messages: {zh: "顾客消息数", en: "Messages"}
misses: {zh: "没答好的消息", en: "Misses"}
misses_note: {zh: "没听懂、答不上来、要反问或被纠正的。", en: "Not understood, not answered, met with suggestions, or corrected."}
handoffs: {zh: "转人工", en: "Handoffs"}
handoffs_note: {zh: "按原因分，包括没转成的。", en: "By cause, with those that found nobody."}
finished: {zh: "办完的业务", en: "Tasks finished"}
finished_note: {zh: "按业务分。", en: "By intent."}
gave_up: {zh: "顾客停在哪一步", en: "Where people give up"}
gave_up_note: {zh: "问到这一项之后，顾客当天没有再答。今天的数里含还在聊的。", en: "The question that was left open that day. Today includes those who are still typing."}
read_back: {zh: "最后确认", en: "the read-back"}
questions: {zh: "问得最多的", en: "Top questions"}
questions_note: {zh: "回答过的问答和开始办理的业务。", en: "Entries that were answered, and tasks that were opened."}
top_misses: {zh: "没答好最多的话（最近）", en: "Top misses (latest)"}
model_calls: {zh: "大模型调用", en: "Model calls"}
model_calls_note: {zh: "没有接大模型时为 0。", en: "None without a model."}
tokens: {zh: "Token 用量", en: "Tokens"}
tokens_note: {zh: "输入加输出，以服务商的计数为准。", en: "Prompt and completion, as the providers count them."}
prompt_tokens: {zh: "输入 Token", en: "Prompt tokens"}
completion_tokens: {zh: "输出 Token", en: "Completion tokens"}
cause_asked: {zh: "顾客要求", en: "Asked for"}
cause_rule: {zh: "业务规则要求", en: "A business rule"}
cause_misunderstood: {zh: "连续没听懂", en: "Misunderstood"}
cause_outcome_unknown: {zh: "办理结果不明", en: "Outcome unknown"}
cause_upset: {zh: "顾客情绪激动", en: "Upset"}
cause_threat: {zh: "顾客要投诉", en: "A threat"}
cause_repeated: {zh: "反复问同一件事", en: "Asked repeatedly"}
cause_closed: {zh: "没转成：不在服务时间", en: "Nobody on duty"}
cause_failed: {zh: "没转成：通知客服失败", en: "The handoff action failed"}
cause_refused: {zh: "没转成：被客服系统拒绝", en: "The handoff action refused"}
