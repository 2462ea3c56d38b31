# All that the reports of `gaikou eval` and `gaikou audit` say, in each language. {name} stands for a value.

page:
  language: {zh: zh-CN, en: en}
  comma: {zh: "、", en: ", "}
  pair: {zh: "{name}：{value}", en: "{name}: {value}"}
  aside: {zh: "{text}（{note}）", en: "{text} ({note})"}
  more: {zh: "其余 {count} 项", en: "{count} more"}
  cut: {zh: "这里只列出前 {count} 项，全部内容见 {file}。", en: "These are the first {count}. {file} has them all."}
  swipe: {zh: 表格可以左右滑动, en: The table scrolls sideways}
  notes: {zh: 注意事项, en: Notes}
  see_notes: {zh: "有 {count} 条注意事项", en: "Notes: {count}"}
  left_out: {zh: 以下内容有问题，没有计入结果, en: Left out of the results}
  warnings: {zh: 提醒, en: Warnings}
  unanswered: {zh: 大模型没有返回结果, en: Model calls that got no answer}
  unusable: {zh: 大模型的回答无法使用, en: Answers that were not used}
  retries: {zh: 调用大模型时重试过, en: Retried}
  times: {zh: "{reason}（{count} 次）", en: "{reason} ({count})"}

run:
  no_model: {zh: 未使用大模型, en: no model}
  since: {zh: "对比的是 {time} 的那次评测。", en: "Changes are since the run of {time}."}
  other_cases: {zh: 两次的测试内容不完全相同。, en: That run had other cases.}
  other_setting:
    zh: 上次的 send_below（把握低于多少就交给大模型）是 {then}，这次是 {now}。
    en: That run had send_below {then}, and this one has {now}.
  model_failed:
    zh: 有 {count} 次调用大模型没有得到结果，“{strategy}”的得分因此偏低。
    en: "Model calls that got no answer: {count}. That lowers the figures of {strategy}."
  skipped: {zh: "没有配置大模型，以下方案未评测：{names}。", en: "Skipped, as no model is set: {names}."}
  changes: {zh: 和上次相比, en: Since the earlier run}
  worse_figures: {zh: 变差的指标, en: Figures that got worse}
  broken: {zh: "变差了：{count} 处", en: "Broken since the earlier run: {count}"}
  fixed: {zh: "变好了：{count} 处", en: "Fixed since the earlier run: {count}"}
  none_broken: {zh: 能对比的内容里，没有变差的。, en: Nothing that was compared has broken.}
  not_compared:
    zh: 另有 {count} 处是新加的、改过的或没有测完，无法对比。
    en: "Not compared, as they are new, edited or not played alike: {count}."
  change_key:
    zh: 带正负号的数字是比上次的增减，红色表示变差，绿色表示变好。
    en: A signed number is the change since the earlier run. Red is worse, and green is better.

strategies:
  rules: {zh: 只用规则, en: rules}
  rules+model: {zh: 规则加大模型, en: rules+model}
  last-3: {zh: 大模型看最近三轮, en: last-3}
  history: {zh: 大模型看全部对话, en: history}
  summary: {zh: 大模型看摘要, en: summary}

eval:
  title: {zh: "{domain}：多轮对话评测", en: "Evaluation of {domain}"}
  size: {zh: "{conversations} 段对话，共 {turns} 轮", en: "{conversations} conversations, {turns} turns"}
  by_turn_chart: {zh: 聊到第几轮时，信息还全对, en: "Whole state right, by turn number"}
  turn_axis: {zh: 第几轮, en: turn}
  stress_chart: {zh: 对话变长后，还记得开头说的信息吗, en: "Planted value still held, by length"}
  stress_axis: {zh: 对话总轮数, en: turns in the conversation}
  by_kind_chart: {zh: 各类对话中，信息全对的比例, en: "Whole state right, by kind"}
  blame_chart: {zh: 最先错在哪一步（轮数）, en: "Failures, by the first stage that went wrong"}
  all_figures: {zh: 全部指标, en: All figures}
  failures:
    zh: "{strategy}：{total} 段对话中有 {count} 段出错"
    en: "{strategy}: failures in {count} of {total} conversations"
  stress_failures:
    zh: 另有 {count} 段自动生成的长对话出错。
    en: There are also failures in {count} of those that --stress built.
  see_failures: {zh: 看出错的对话, en: See the failures}
  breakdown: {zh: 按对话类型和轮次细看, en: By kind and by turn number}
  kind: {zh: 对话类型, en: Kind}
  turn: {zh: 第几轮, en: Turn}
  turns: {zh: 轮数, en: Turns}
  place: {zh: "{id} 第 {number} 轮", en: "{id}, turn {number}"}
  broken: {zh: 上次是对的, en: was right last time}
  still_wrong: {zh: 仍然不对, en: still wrong}
  still_wrong_why: {zh: 前面的错误到这一轮还没有改过来, en: an earlier error has not been mended}
  customer: {zh: 顾客, en: Customer}
  bot: {zh: 机器人, en: Bot}
  recorded: {zh: 原记录中的回复, en: Recorded reply}
  rewrite: {zh: 机器人整理的需求, en: Rewrite}
  expected: {zh: 应该记下, en: Expected}
  got: {zh: 实际记下, en: Got}
  no_tasks: {zh: 没有要办的事, en: no tasks}
  done: {zh: 已办完, en: done}
  numbered_task: {zh: "{task}（第 {number} 个）", en: "{task} #{number}"}
  slot_value: {zh: "{slot}＝{value}", en: "{slot} = {value}"}
  task_slot: {zh: "{task}的{pair}", en: "{task}: {pair}"}
  call: {zh: 发给大模型的内容和它的回答, en: Prompt and answer}

# The kinds that gaikou and its bundled cases use. Any other is shown as it is written.
kinds:
  refine: {zh: 补充要求, en: refine}
  replace: {zh: 更改要求, en: replace}
  cancel: {zh: 取消要求, en: cancel}
  switch: {zh: 切换话题, en: switch}
  long: {zh: 长对话, en: long}
  stress: {zh: 自动生成的长对话, en: stress}
  other: {zh: 其他, en: other}

routes:
  rules: {zh: 规则处理, en: rules}
  llm: {zh: 大模型处理, en: model}
  clarify: {zh: 追问顾客, en: clarify}

stages:
  understanding: {zh: 理解错了, en: understanding}
  state: {zh: 记错了, en: state}
  rewrite: {zh: 需求整理错了, en: rewrite}
  reply: {zh: 回复说错了, en: reply}

figures:
  joint: {zh: 信息全对, en: Whole state right}
  retained: {zh: 记得之前的要求, en: Constraints retained}
  silent: {zh: 出错且未追问, en: Silent errors}
  step: {zh: 单轮正确, en: "Right, from a right state"}
  passed: {zh: 没有把握, en: "Not sure, from a right state"}
  blind: {zh: 有把握却错了, en: "Wrong though sure, from a right state"}
  updated: {zh: 该改的改对了, en: State updates made}
  referred: {zh: 能联系上文, en: Turns that point back}
  rewrite: {zh: 需求整理正确, en: Rewrite consistent}
  reply: {zh: 回复与需求一致, en: Reply agrees with rewrite}
  solved: {zh: 难题答对, en: Hard turns solved}
  caught: {zh: 含糊时会追问, en: Ambiguous turns caught}
  confirmed: {zh: 确认后办成, en: Yeses that confirmed}
  asked: {zh: 规则没能直接处理, en: Plain turns not settled by rule}
  model: {zh: 用到大模型, en: Turns that went to a model}
  premature: {zh: 没确认就办了, en: Tasks finished without a yes}
  tokens_per_turn: {zh: 每轮大模型用量, en: Tokens a turn}
  median_ms: {zh: 一般耗时（毫秒）, en: "Median latency, ms"}
  p95_ms: {zh: 较慢时耗时（毫秒）, en: "95th percentile, ms"}
  right: {zh: 直接答对, en: Right}
  reached: {zh: 答对或推荐对, en: Reached}
  wrong: {zh: 答错, en: Wrong}

meanings:
  joint: {zh: 一轮聊完，记下的信息全部正确的比例（不算难题）, en: "Turns that leave every task and value right, hard ones aside"}
  retained: {zh: 顾客没有改的信息，下一轮仍然记对的比例, en: Right facts that the user left alone and that stay right}
  silent: {zh: 记错了又没有向顾客追问的比例，越低越好, en: Turns that spoil a fact and do not ask. Lower is better}
  step: {zh: 之前都记对时，这一轮也对的比例, en: Turns that start from a right state and end in one}
  passed: {zh: 之前都记对时，这一轮拿不准的比例，越低越好, en: "Of those that start right, the ones in doubt. Lower is better"}
  blind: {zh: 之前都记对时，这一轮自以为对却错了的比例，越低越好, en: "Of those that start right, the ones that are sure and wrong. Lower is better"}
  updated: {zh: 顾客补充或更改信息时，改对且没弄错别处的比例, en: Changes that were made with nothing spoiled}
  referred: {zh: 顾客说“那边”“这家”“一样”时，理解正确的比例, en: Turns that refer to something earlier and are read rightly}
  rewrite: {zh: 整理出的需求没有遗漏，也不含已撤回内容的比例, en: Rewrites with every value in force and no withdrawn one}
  reply: {zh: 回复里没有出现过时信息的比例, en: Replies that name no stale value}
  solved: {zh: 要靠常识才能听懂的话，处理正确的比例, en: Turns that take knowledge of the world and have their change made}
  caught: {zh: 顾客说得含糊时，先问清楚而不乱猜的比例, en: Ambiguous turns that get a question and spoil nothing}
  confirmed: {zh: 顾客确认后，事情确实办完的比例, en: Yeses to a read-back that finish their task}
  asked: {zh: 普通的话也要追问或交给大模型的比例，越低越好, en: Plain turns that get a question or go to a model. Lower is better}
  model: {zh: 调用了大模型的比例，越低越省钱, en: Turns that call a model. Lower is cheaper}
  premature: {zh: 顾客还没确认就办完的次数，应该是 0, en: "A count, which should be 0"}
  tokens_per_turn: {zh: 平均每轮用掉的 token 数，大模型按它计费, en: "Prompt and answer together, on average"}
  median_ms: {zh: 一半的回复比这更快, en: Half of the turns are faster}
  p95_ms: {zh: 95% 的回复比这更快, en: 95% of the turns are faster}
  right:
    zh: 业务范围内的消息，直接办对或答对的比例
    en: Messages in scope that open their task or get their answer, and nothing else
  reached:
    zh: 直接答对的，加上正确答案在推荐选项（最多三个）里的
    en: Those, and the ones whose entry is among at most three suggestions
  wrong:
    zh: 全部消息中，办错了事或答非所问的比例，越低越好
    en: Messages, in scope or not, that open another task or get another answer

curve:
  title: {zh: 多交给大模型一些，还会剩多少错误, en: "Cost against accuracy: errors left, by share of turns sent"}
  axis: {zh: 交给大模型的比例, en: turns sent to a model}
  default: {zh: 默认设置, en: default}
  configured: {zh: 当前设置, en: configured}
  measured: {zh: 规则加大模型的实测结果, en: "rules+model, measured"}
  point:
    zh: "{sent}% 交给大模型，还剩 {errors} 处错误，占 {share}%（send_below 为 {setting}）"
    en: "send_below {setting}: {sent}% sent, errors left {errors} ({share}%)"
  conversations:
    zh: 曲线按只用规则的结果推算：在之前都记对的 {count} 轮里，出了错又不会交给大模型的占多少。
    en: "The line is from the rules alone: turns that end wrong and would not be sent, as a share of the {count} that start from a right state."
  first messages:
    zh: 曲线按只用规则的结果推算：在 {count} 条消息里，答错、没听懂或只给了推荐，又不会交给大模型的占多少。
    en: "The line is from the rules alone: messages that are wrong, missed or only offered and would not be sent, as a share of all {count}."
  floor:
    zh: 这里假设大模型每次都能答对，所以实际错误不会比这更少。鼠标停在曲线上，可以看到 GAIKOU_LLM_SEND_BELOW 该设为多少。
    en: It assumes that the model mends every turn it gets, so it is a floor. Point at it for the value of GAIKOU_LLM_SEND_BELOW.

messages:
  title: {zh: "{domain}：顾客首句评测", en: "Evaluation of {domain}: first messages"}
  size: {zh: "{messages} 条消息，其中 {in_scope} 条在业务范围内", en: "{messages} messages, {in_scope} in scope"}
  lists_of:
    zh: 下面列出的是“{strategy}”的结果，其他方案见 summary.json。
    en: The lists are those of {strategy}. summary.json has them for each strategy.
  row: {zh: "第 {number} 行", en: "row {number}"}
  count: {zh: "{count} 条", en: "{count}"}
  out_of_scope: {zh: 与业务无关, en: out of scope}
  by_label: {zh: 各类问题的结果, en: By label}
  label: {zh: 正确答案, en: Label}
  messages: {zh: 消息数, en: messages}

lists:
  confusions: {zh: 弄混了（正确答案 → 实际给出的）, en: Confused (label → what came instead)}
  missed: {zh: 完全没听懂, en: Missed outright}
  out_of_scope_answered: {zh: 与业务无关，却作了回答, en: "Out of scope, but answered"}
  quoted: {zh: 引用了资料，对错需要人工看, en: "Quoted from a document, which is neither right nor wrong"}
  offered: {zh: 没有直接回答，但推荐对了, en: Reached only by a suggestion}

ways:
  opened: {zh: 办错了事, en: opened}
  answered: {zh: 答错了, en: answered}
  suggested: {zh: 推荐错了, en: suggested}

outcomes:
  right: {zh: 答对, en: right}
  offered: {zh: 推荐对, en: offered}
  wrong: {zh: 答错, en: wrong}
  missed: {zh: 没听懂, en: missed}
  quoted: {zh: 引用资料, en: quoted}
  declined: {zh: 正确拒答, en: declined}

outcome_meanings:
  right: {zh: 直接办对了事或给对了答案, en: "opens its task or gets its answer, and nothing else"}
  offered: {zh: 正确答案在推荐的选项（最多三个）里, en: its entry is among at most three options}
  wrong: {zh: 办了别的事或给了别的答案, en: opens another task or gets another answer}
  missed: {zh: 在业务范围内，却没找到正确答案, en: "is in scope, and its entry was not found"}
  quoted: {zh: 只引用了一段资料，对错需要人工看, en: gets only a quote from a document}
  declined: {zh: 与业务无关，机器人也没有乱答, en: "is out of scope, and was not answered"}

audit:
  title: {zh: 客服对话质检报告, en: Conversation audit}
  size:
    zh: 共 {count} 段对话，其中 {failing} 段发现问题。
    en: "{count} conversations, {failing} with findings."
  without_nli: {zh: 前后矛盾只按规则检查，没有用语义模型。, en: "Contradictions were sought by rule only, with no NLI model."}
  with_nli: {zh: "前后矛盾由规则和语义模型 {name} 检查。", en: "Contradictions were sought by rule and by {name}."}
  without_model: {zh: 回复要求只按规则检查。, en: Constraints were checked by rule only.}
  with_model: {zh: 回复要求由规则和大模型检查。, en: Constraints were checked by rule and by a model.}
  model_failed:
    zh: 大模型有 {count} 次没能给出可用的结果，相关的回复要求没有检查，得分可能偏高。
    en: "Replies that the model failed to judge: {count}. Their constraints are unchecked, so the scores may be too high."
  no_reply:
    zh: 有 {count} 段对话没有客服回复，不计入评级和平均分。
    en: "{count} had no reply to judge, and count in no label or mean."
  scale:
    zh: 以上都是平均分，满分为 1。自动质检会有遗漏，分数高不代表一定没问题。
    en: Each is a mean, from 0 to 1. The audit misses some defects, so a good score does not show that a conversation is sound.
  by_label: {zh: 各评级的对话数, en: Conversations by label}
  by_defect: {zh: 各类问题出现的次数, en: Findings by defect}
  from_score: {zh: "总分 {least} 及以上", en: "an overall score of {least} or more"}
  below_score: {zh: "总分低于 {limit}", en: "an overall score below {limit}"}
  constraints: {zh: 回复要求的遵守情况, en: Constraints}
  constraint: {zh: 要求, en: Constraint}
  constraints_key:
    zh: 数字是对话的段数。一段对话里只要有一条回复违反，就算“违反”。“未检查”是规则判断不了、大模型也没有给出结论的，不影响得分。
    en: >-
      Each number counts conversations. One reply that breaks a constraint makes it broken. Unchecked means that neither a
      rule nor a model could tell, and is not in the scores.
  failing: {zh: 有问题的对话, en: Conversations with findings}
  worst_first: {zh: 得分低的在前, en: worst first}
  none: {zh: 没有发现问题。, en: None.}
  earlier: {zh: 看之前那条消息, en: see the earlier message}
  evidence: {zh: "原话：“{words}”", en: "Evidence: “{words}”"}

scores:
  overall_score: {zh: 总分, en: Overall}
  context_consistency: {zh: 前后一致, en: Context consistency}
  memory_utilization: {zh: 记住顾客的话, en: Memory utilisation}
  instruction_adherence: {zh: 遵守要求, en: Instruction adherence}

score_meanings:
  overall_score: {zh: 另外三项按 4∶3∶3 加权, en: "The other three, weighted 4:3:3"}
  context_consistency: {zh: 不矛盾、不跑题、身份不变, en: "No contradiction, persona drift or stray reply"}
  memory_utilization: {zh: 不重复问、不记错, en: Nothing forgotten or misquoted}
  instruction_adherence: {zh: 不违反对回复的要求, en: No constraint broken}

# By the `labels` of rules/audit.yaml.
labels:
  优秀: {zh: 优秀, en: Excellent}
  良好: {zh: 良好, en: Good}
  需改进: {zh: 需改进, en: Needs work}

defects:
  forgetting: {zh: 忘了顾客的话, en: forgetting}
  contradiction: {zh: 前后矛盾, en: contradiction}
  persona_drift: {zh: 身份或语气不对, en: persona drift}
  off_topic: {zh: 答非所问, en: off topic}
  constraint: {zh: 违反要求, en: constraint}

defect_meanings:
  forgetting: {zh: 顾客说过的又问一遍、记错了，或又提起顾客已撤回的内容, en: "asks for what the user gave, misquotes it, or brings back what they withdrew"}
  contradiction: {zh: 同一件事，前后说法不一样, en: goes against what the bot had said of the same thing}
  persona_drift: {zh: 自称大模型、换了身份、不礼貌，或突然换了口吻、语言, en: "speaks as a language model, as someone else, rudely, or in another voice"}
  off_topic: {zh: 说了没人问的事、没回答问题，或反复说听不懂, en: "strays, answers another question, or keeps failing to understand"}
  constraint: {zh: 没做到商家或顾客对回复提出的要求, en: breaks a demand on the replies}

verdicts:
  kept: {zh: 遵守, en: Kept}
  broken: {zh: 违反, en: Broken}
  unchecked: {zh: 未检查, en: Unchecked}

roles:
  user: {zh: 顾客, en: user}
  assistant: {zh: 客服, en: assistant}
  system: {zh: 系统设定, en: system}
  tool: {zh: 查询结果, en: tool}

methods:
  rules: {zh: 规则判定, en: by rule}
  nli: {zh: 语义模型判定, en: by NLI}
  model: {zh: 大模型判定, en: by a model}

# What gaikou words in English for the terminal and the JSON files. A page takes the first entry whose `en` fits the whole
# text, and shows a text that none fits as it is. {number} is digits, and {cause} and {fix} are looked up in their turn.
sentences:
  # Why a turn is wrong
  - {en: "missing the task {fact}", zh: "漏了要办的事：{fact}"}
  - {en: "missing {fact}", zh: "没记下：{fact}"}
  - {en: "extra the task {fact}", zh: "多了不该办的事：{fact}"}
  - {en: "extra {fact}", zh: "不该记下：{fact}"}
  - {en: it did not ask what was meant, zh: 顾客说得含糊，却没有追问}
  - {en: the yes did not finish the task, zh: 顾客确认了，事情却没办完}
  - {en: a task was finished without a yes, zh: 顾客还没确认就办了}
  - {en: "the rewrite lacks {words}", zh: "整理的需求里漏了“{words}”"}
  - {en: "the rewrite keeps the withdrawn {words}", zh: "整理的需求里还留着已撤回的“{words}”"}
  - {en: "the reply has {words}, and the rewrite does not", zh: "回复里说了“{words}”，整理的需求里却没有"}

  # The reasons of an audit's findings
  - {en: "breaks: {words}", zh: "没做到：{words}"}
  - {en: "goes against its own earlier words: {words}", zh: "和之前说的不一致：{words}"}
  - {en: "asks for what the user had given: {words}", zh: "又问了一遍，顾客已经说过：{words}"}
  - {en: "misquotes the user, who said: {words}", zh: "记错了，顾客说的是：{words}"}
  - {en: "brings back a value that the user withdrew: {words}", zh: "用了顾客已经改掉的信息：{words}"}
  - {en: "brings back what the user withdrew: {words}", zh: "又提起顾客已经不要的：{words}"}
  - {en: "goes over the budget that the user gave: {words}", zh: "超出了顾客的预算：{words}"}
  - {en: says that it has lost what was said, zh: 说自己不记得之前聊的内容}
  - {en: is about something that nobody raised, zh: 说了没人提过的事}
  - {en: "does not answer: {words}", zh: "没有回答顾客的问题：{words}"}
  - {en: "says {number} times that it does not understand or cannot answer", zh: "有 {number} 次说听不懂或答不了"}
  - {en: speaks as a language model, zh: 以大模型的身份说话}
  - {en: disowns its role, zh: 否认自己的客服身份}
  - {en: claims to be a person, zh: 自称是真人}
  - {en: is rude, zh: 说话不礼貌}
  - {en: changes language, zh: 突然换了语言}
  - {en: "changes to a voice that is {cause}", zh: "突然换成了{cause}"}
  - {en: archaic, zh: 古风腔}
  - {en: cutesy, zh: 卖萌的口吻}
  - {en: official, zh: 官腔}
  - {en: slang, zh: 网络用语}
  - {en: speaks as someone other than a service desk, zh: 说话的身份不是客服}
  - {en: "speaks as someone other than {words}", zh: "换了身份，原本是：{words}"}

  # Why a model gave no answer
  - {en: "{number}: {cause}", zh: "错误码 {number}，{cause}"}
  - {en: no answer before the deadline, zh: 等待超时}
  - {en: "not sent: the turn's time is used up", zh: 这一轮的时间已用完，没有发送}
  - {en: "not sent: the model is paused after repeated failures", zh: 大模型连续出错，已暂停调用}
  - {en: "the key is missing or was refused: {words}", zh: "密钥没填或不正确：{words}"}
  - {en: "the account's balance is used up: {words}", zh: "账户余额不足：{words}"}
  - {en: "the provider has no such model for this key: {words}", zh: "这个密钥下没有该模型：{words}"}
  - {en: "access was denied: {words}", zh: "没有访问权限：{words}"}
  - {en: "the model's thinking mode is in the way: {words}", zh: "模型的思考模式导致调用失败：{words}"}
  - {en: "an option was refused: {words}", zh: "服务商不接受某个参数：{words}"}
  - {en: "no model's API answers at this address: {words}", zh: "这个地址不是大模型接口：{words}"}
  - {en: "the address cannot be reached: {words}", zh: "连不上这个地址：{words}"}
  - {en: "the provider is busy or limits the rate: {words}", zh: "服务商繁忙或限流：{words}"}

  # Why a model's answer was not used
  - {en: it is empty, zh: 回答是空的}
  - {en: it is cut off, zh: 回答不完整}
  - {en: "it is cut off before </{tag}>", zh: "回答不完整，缺少 </{tag}>"}
  - {en: "it must hold exactly one <{tag}> element", zh: "格式不对，应该有且只有一个 <{tag}>"}
  - {en: "it is not well-formed XML: {words}", zh: "格式不对，不是有效的 XML：{words}"}
  - {en: "it has no <{tag}>", zh: "格式不对，缺少 <{tag}>"}
  - {en: "<{tag}> must hold only text", zh: "格式不对，<{tag}> 里只能有文字"}
  - {en: <state> is not JSON, zh: 格式不对，<state> 不是 JSON}
  - {en: "<state> is not a list of tasks, each with an intent and its slots", zh: 格式不对，<state> 不是要办事项的列表}
  - {en: "each element must be kept, broken or unsure, with the n of a constraint", zh: 格式不对，没有逐条给出结论}
  - {en: a quotation is not in the reply, zh: 引用的话并不在客服的回复里}
  - {en: "it must hold 1 to {number} commands", zh: "指令应该有 1 到 {number} 条"}
  - {en: "<{tag}> is not a command", zh: "没有 <{tag}> 这种指令"}
  - {en: "its <{tag}> is refused: {words}", zh: "指令 <{tag}> 无法执行：{words}"}
  - {en: "there is no intent {name}", zh: "没有 {name} 这项业务"}
  - {en: "there is no FAQ entry {name}", zh: "没有 {name} 这条常见问题"}
  - {en: "the customer did not type {words} as a value of {name}", zh: "顾客没说过 {name} 是 {words}"}
  - {en: "the customer did not type {words}", zh: "顾客没说过 {words}"}
  - {en: "'{words}' is not a value of {name}", zh: "{name} 不能填“{words}”"}
  - {en: "'{words}' is not in the state or the result", zh: "“{words}”是编造的"}
  - {en: "it leaves out {words}", zh: "漏掉了 {words}"}
  - {en: "it does not ask for {name}", zh: "没有向顾客询问 {name}"}
  - {en: "it breaks the constraint {words}", zh: "违反了要求：{words}"}
  - {en: it adds or drops a denial, zh: 把肯定和否定说反了}

  # What is wrong with a log or a file of cases
  - {en: "not JSON at column {number}: {words}; write one conversation a line", zh: "第 {number} 个字符处不是有效的 JSON（{words}），请每行写一段对话"}
  - {en: the line is not UTF-8 text; save the file as UTF-8, zh: 不是 UTF-8 编码，请把文件另存为 UTF-8}
  - {en: "the JSON is nested too deeply, or holds too long a number", zh: JSON 层数太多，或数字太长}
  - {en: "a line is one conversation, as in {example}", zh: "每行应该是一段对话，例如 {example}"}
  - {en: "`id` must be a string or a whole number", zh: id 应该是文字或整数}
  - {en: "`messages` must be a list", zh: messages 应该是列表}
  - {en: "messages[{number}] must be an object with `role` and `content`", zh: "messages[{number}] 应该包含 role 和 content"}
  - {en: "messages[{number}] has the role {name}: use user, assistant, system or tool", zh: "messages[{number}] 的角色是 {name}，只能用 user、assistant、system 或 tool"}
  - {en: "messages[{number}] has no `content`", zh: "messages[{number}] 缺少 content"}
  - {en: "a text part of {name} has no `text`", zh: "{name} 的文字部分缺少 text"}
  - {en: "the `content` of {name} must be text, a list of parts, or null", zh: "{name} 的 content 应该是文字、列表或 null"}
  - {en: "the audit failed: {words}", zh: "质检时出错：{words}"}
  - {en: "the stored conversation is damaged{words}", zh: "保存的对话已损坏{words}"}
  - {en: the conversation has no turns, zh: 这段对话是空的}
  - {en: "the conversation needs an `id` that is a string or a whole number", zh: 这段对话缺少 id（文字或整数）}
  - {en: "the id of {cause} is used twice", zh: "{cause} 的 id 重复了"}
  - {en: "it needs `state`, a list of tasks such as {example}", zh: "缺少 state，也就是要办事项的列表，例如 {example}"}
  - {en: "a turn needs `user`, a string, as in {example}", zh: "缺少 user，也就是顾客说的话，例如 {example}"}
  - {en: "`now` is {words}, not a time such as {example}", zh: "now 写的是 {words}，应该写成 {example} 这样的时间"}
  - {en: "the file is a list of conversations, each starting with `- id: …`", zh: "每段对话应该以“- id: …”开头"}
  - {en: "write `user: `, with an ASCII colon and a space", zh: user 后面请用英文冒号，再加一个空格}
  - {en: "`{name}` is not a key here; {fix}", zh: "这里不能写 {name}，{fix}"}
  - {en: "`{name}` must be true or false", zh: "{name} 只能是 true 或 false"}
  - {en: "`{name}` has not been opened; `set` opens an intent's tasks, in order", zh: "{name} 还没有出现过，请先按顺序写在 set 里"}
  - {en: "`{name}` takes a map of slot to value", zh: "{name} 下面应该逐项写出信息的名称和内容"}
  - {en: "the domain has no intent `{name}`; {fix}", zh: "没有 {name} 这项业务，{fix}"}
  - {en: "`{task}` has no slot `{name}`; {fix}", zh: "{task} 里没有 {name} 这项信息，{fix}"}
  - {en: "the {type} slot `{name}` cannot hold {value}; {fix}", zh: "{name}（{type} 类型）不能填 {value}，{fix}"}
  - {en: "the {type} slot `{name}` cannot hold {value}", zh: "{name}（{type} 类型）不能填 {value}"}
  - {en: "`results` names no action: `{name}`; {fix}", zh: "results 里的 {name} 不是已有的操作，{fix}"}
  - {en: "a status is one of {names}", zh: "状态只能是 {names} 之一"}
  - {en: the message is missing, zh: 缺少顾客的消息}
  - {en: the label is missing, zh: 缺少正确答案}
  - {en: "write a label, {cause} and a message", zh: "请先写正确答案，再写顾客的消息，中间用{cause}隔开"}
  - {en: the label and the message are the other way round than in the other rows, zh: 正确答案和消息的顺序与其他行相反}
  - {en: "the label `{name}` is not in the domain; {fix}", zh: "机器人的配置里没有“{name}”，{fix}"}
  - {en: "the label `{name}` fits {names}; write one of those", zh: "“{name}”同时对应 {names}，请写明是哪一个"}
  - {en: "it has {number} cells; {fix}", zh: "这一行有 {number} 列，{fix}"}
  - {en: "put a message that holds {cause} in quotes, or name every column in a header row", zh: "含{cause}的消息请加上引号，或在表头写出每一列的名称"}
  - {en: "write an intent, an FAQ question or `{name}`", zh: "请填业务名称、常见问题或 {name}"}
  - {en: "did you mean `{name}`?", zh: "是不是想写“{name}”？"}
  - {en: "use one of {names}", zh: "可以用 {names}"}
  - {en: "write it as in {example}", zh: "请写成 {example} 这样"}
  - {en: "declare it, or remove it here", zh: 请先在配置里加上它，或在这里删掉}
  - {en: a tab, zh: 制表符}
  - {en: a comma, zh: 逗号}

  # Where it is wrong. These fit many texts, so they come last.
  - {en: "turn {number}: {cause}", zh: "第 {number} 轮：{cause}"}
  - {en: "turn {name}", zh: "轮次 {name}"}
  - {en: "conversation {name}: {cause}", zh: "对话 {name}：{cause}"}
  - {en: "conversation {name}", zh: "对话 {name}"}
  - {en: "{path}: row {number}: {cause}", zh: "{path} 第 {number} 行：{cause}"}
  - {en: "{path}:{number}: {cause}", zh: "{path} 第 {number} 行：{cause}"}
  - {en: "{path}: row {number} is taken for a header: {words}", zh: "{path} 第 {number} 行被当作表头：{words}"}
  - {en: "{path}: row {number} is taken for a header, and the rows above it for a title: {words}", zh: "{path} 第 {number} 行被当作表头，它上面的行被当作标题：{words}"}
  - {en: "{path} is not run, since {other} is; name it to run it", zh: "这次用的是 {other}，没有用 {path}。要用它，请在命令里写明"}
  - {en: "{name} could not be played by {strategy}: {words}", zh: "{name} 在方案 {strategy} 下没能测完：{words}"}
