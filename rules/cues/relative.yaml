# Values and tasks given by way of others. Examples and counter-examples run as tests, in tests/shop.yaml.

- name: later-by
  means: later
  words: [推迟 延迟 延后 推后 顺延 延期 后延 押后 往后 向后 后移]
  patterns: ["晚|迟|推|延|拖 <verb>|到|出发? 个? <count>", "往后|向后 <change>|推|延|拖 个? <count>?", "晚|迟 一点|点|一些|些|一点儿"]
  examples: [晚一天, 推迟半小时, 往后挪两天, 晚一点吧]
  counter_examples: [晚上七点, 推迟到周五]

- name: earlier-by
  means: earlier
  words: [提早 往前 向前 前移]
  patterns:
    - "早|提前 <verb>|到|出发? 个? <count>"
    - "往前|向前 <change>|提|推|赶 个? <count>?"
    - "早|提前 一点|点|一些|些|一点儿"
    - "提前 $"
  examples: [提前半小时, 早两天, 往前提一天]
  counter_examples: [早上八点, 想提前庆祝, 提前到周五]

- name: out-of-step
  means: either_way
  patterns:
    - "错开|岔开|挪|差|隔开 个|了? <count>"
    - "调|调整|浮动|动 个 <count>"
    - "提前|提早|往前 或者|或|还是 推后|推迟|往后|延后 <count>"
    - "前后 <change>|错|差 个? <count>"
  examples: [错开一天, 调个两位, 提前或者推后一天, 前后调一天]
  counter_examples: [往后挪一天]

- name: more-by
  means: more
  patterns:
    - "再|又|还要|还得? 往上? 加|多|增加|添|追加|续|涨|提高|延长|加上|补|加长|加宽|加高|加重|拉长|调高|上调 <verb>|<task>|上|留|算|待? 了? <count>|<number>|<money>"
    - "^ 再? 多 <word>|打|练|唱|停|呆|保|请 <count> $"
    - "再|又|还要|还得? 多 了? <verb> 了? <count>"
    - "又 来|有 了? <count>"
    - "重|长|超 了 <count>"
    - "往上 <change>|<word>|提 <count>|<number>|<money>"
    - "再? 多放 <count>"
  examples: [再加一个人, 多来两位, 又多了两个人, 再往上加两百, 再多放一份]
  counter_examples: [加珍珠, 加到五个人, 多少钱]

- name: fewer-by
  means: less
  patterns:
    - "轻|短 了 <count>"
    - "往下 <change>|<word> <count>|<number>|<money>"
    - "便宜|砍|省 个? <number>|<money>"
    - "有? <count> 临时? 不 去|来|参加|要|用 了"
    - "有? <count> 临时? 来不了|去不了|到不了|不要|不用 了?"
    - "往下? 少|减|减少|减掉|减去|降|降低|缩短|缩减|剪短|调低|下调|退|去掉|<cancel>|扣掉 <verb>|<task>|掉|算|待|带? 了|个? <count>|<number>|<money>"
  examples: [少一个人, 减一杯, 有两个人不去了, 有三个人来不了]
  counter_examples: [至少三个人, 减到两杯]

- name: twice-as-many
  means: double
  words: [翻倍 加倍 翻一倍 翻个倍 加一倍 多一倍 翻一番]
  examples: [杯数翻倍]
  counter_examples: [翻了下账单]

- name: half-as-many
  means: halve
  words: [减半 减一半 少一半 砍一半]
  patterns: ["<verb>|<task>|<change>|只要 一半"]
  examples: [人数减半, 要一半就够了]
  counter_examples: [半糖]

- name: a-size-up
  means: step_up
  words: [大一码 大一号 大一档 高一档 高一级 升一级 升一档 加一码 加大一码 加大一号 大个码]
  patterns: ["大 <count>|<date>", "往 大 <change> <count>|<date>"]
  examples: [大一码, 换大一号的, 往大调一号]
  counter_examples: [大杯, 有点大改成两杯]

- name: a-size-down
  means: step_down
  words: [小一码 小一号 小一档 低一档 低一级 降一级 降一档 减一码 小个码]
  patterns: ["小 <count>|<date>", "往 小 <change> <count>|<date>"]
  examples: [小一号, 往小调一号]
  counter_examples: [一个小时]

- name: wrong-way-round
  means: swap
  words: [说反 弄反 搞反 写反 填反 打反 反了 反过来 对调 互换 调个个 颠倒 倒过来 调换一下 交换 掉个头]
  examples: [说反了, 两个对调一下]
  counter_examples: [反正都行]

- name: the-same
  means: same
  words: [一样 同样 相同 一模一样 同上 一致 照样 同款]
  patterns: ["跟|和|与 <task> 是? <count> <slot>", "同一家|同一个|同一间|同一位 <slot> $"]
  examples: [再来一杯一样的, 人数跟刚才相同, 跟订座一个时间, 同一个时间]
  counter_examples: [不一样]

- name: that-one-too
  means: follow
  words: [一起改 一起换 一起调 一起挪 一块改 一块儿改 跟着改 跟着换 跟着变 也改 也换 同步 一并改 也一起改 也跟着改]
  examples: [一起改, 订座也改]
  counter_examples: [一起去]

- name: one-more
  means: another
  words: [另外 另 另一单 还有一单 再来 额外 也约 也订 也买 也点 也寄 也叫 也办]
  patterns:
    - "再 <verb>|<task>"
    - "还 得|想|需要? <verb>"
    - "还要|还有|也要|也来|也想要"
    - "再 <word>|自己|他|她|他们|家里 <word>? <verb>|<task>"
    - "再 <word> <word>|<classifier>? <verb> <count> $"
  examples: [再来一杯, 另外订一个, 同事还要一杯, 再给同事点一杯, 再帮我妈家也订一份]
  counter_examples: [再加一个人, 再说一遍]

- name: the-way-back
  means: return_trip
  words: [回程 返程 回来 返回 回去的 回程票 返程票 往返 来回]
  patterns: ["<date>|<time> 再? 飞? 回|返 $"]
  examples: [回程也订上, 回来那趟]
  counter_examples: [改回来, 回到上一步]

- name: the-way-there
  means: outbound
  words: [去程 去的时候 去的那趟 去的那班 过去那趟]
  examples: [去程改周五]
  counter_examples: [去北京]

- name: the-other-one
  means: other
  patterns: ["另|另一|另外|剩下|剩下的 <count>|<classifier>|<task>"]
  examples: [另一杯要热的, 剩下那杯]
  counter_examples: [另外再来一杯]

- name: one-of-them
  means: some
  words: [其中之一]
  patterns:
    - "其中 的|有? <count>"
    - "^ 有 <count>"
    - "某 <count>|<classifier>"
    - "挑|选 <count> 加|加上|放|<change>|<cancel>"
    - "<task>|<name> 有 <count> 得|要|需要? <change>|<cancel>|<not>"
    - "^ 有 个 <slot>|<task>"
    - "<count>? 里|中|里头|里面|当中|之中|之间 <cancel>|<change>|有|<verb>|挑|留 <count> $"
    - "<count>? 里|中|里头|里面|当中|之中|之间 有? <count> 得|要|需要|先? <change>|<cancel>|<not>|要"
    - "<task>|<name> 的 有 <count> 得|要|需要? <change>|<cancel>|<not>"
    - "^ 还有 <count> 得|要|需要 <change>|<cancel>"
  examples: [其中一杯不要了, 有一杯要热的, 两杯里有一杯要热的, 这两个里面取消一个, 拿铁的有一杯要改, 还有一杯要换成热的]
  counter_examples: [有两个人不去了]

- name: every-one
  means: all
  words: [都 全都 全部 所有 统统 通通 各 一律 两边 两者]
  patterns: ["^ <count>|<number> 都|一起|一块|一块儿", "全 <change>|<cancel>|要|<not>"]
  examples: [都要大杯, 两杯都换, 各一杯]
  counter_examples: [都行]

- name: one-or-the-other
  means: either
  words: [要么 或者 或 或是 二选一 也可能 也许是 也有可能 或许]
  patterns: ["是? <value> 的? 好|呢? 还是 <verb>? <value>"]
  examples: [周五或者周六, 要么大杯要么中杯, 周五还是周六呢, 是周五好还是周六好, 可能周五也可能周六]
  counter_examples: [要不周五, 还是周六吧]

- name: no-preference
  means: any
  words:
    - 随便 随意 无所谓 不限 任意 都行 都可以 都ok 没要求 没有要求 不挑 看着办 随时 没限制 没有限制 都无所谓 均可 皆可 不讲究 不拘
    - 不限制 不限定 不指定 没讲究 没偏好 没啥要求 没什么要求 无要求 不在乎 不在意 不重要 你定 你来定 你们定 你看着 看着来 看着安排 听你的
    - 听你们的 没啥讲究 没什么讲究 没特别要求
  patterns:
    - "哪|什么|啥|几|多少|哪个|哪种|哪家|哪天|哪里|哪儿|几点|几号|怎么|怎样|什么时候|啥时候|谁 .. 都行|都可以|都好|都成|都中|都ok|都无所谓"
    - "都好|都成|都中|都得 的|了? $"
  examples: [甜度随便, 几点都行, 区域不限, 啥车都行, 甜度都得]
  counter_examples: [这样行, 两个都得改]

- name: over-there
  means: there
  words: [那边 那里 那儿 当地 那个城市]
  examples: [那边天气怎么样]
  counter_examples: [这边]

- name: that-one
  means: that_one
  words:
    - 它 它家 他家 这家 那家 就它 就这家 就这个 就那个 这个吧 那个吧 这里 这儿 这款 这趟 这班 他们家 她家 他们 它们家 这地方
    - 这个地方 那个地方 那地方 这个好 就它了 该店 这店
  examples: [就它吧, 这家的电话呢]
  counter_examples: [我们家]

- name: staying-until
  means: until
  words: [住到 待到 呆到 租到 用到 玩到 留到 一直到 直到 保到 停到 续到 请到 练到 唱到 借到 存到 养到 包到]
  patterns: ["一直 <verb>|<word>|上|打 到"]
  examples: [住到16号, 一直停到20号]
  counter_examples: [改到16号]

- name: per-unit
  means: rate
  words: [每晚 每天 每人 每位 每间 每张 每份 每个 每月 每夜 每小时 每桌 每组 每家 每户 每班 每周 每次 每条 每件 每箱 每盒 每只]
  examples: [每人五十以内]
  counter_examples: [三个人]

- name: something-else
  means: different
  words: [换一换 换一批 再换 不感兴趣 不太感兴趣 没兴趣 另外看看 不怎么样 不咋样 不咋地 不太满意 不满意]
  patterns:
    - "换|换成|改成 <count>|<classifier>? 别的|其他|其它|另外 的? <task>|<word>? 看看? $"
    - "换 <count>|<classifier> <task>? 看看? $"
    - "有|有没有|还有 什么|啥? 别的|其他|其它 的? <task>|<word>|推荐? 吗|没|么|呢? $"
    - "再|另外|重新 推荐|说|介绍 <count>|<classifier> 吗? $"
    - "再|另外|重新 推荐|说|介绍|找 <count>|<classifier>? 别的|其他|其它 的? 吗? $"
  examples: [换个别的, 还有其他的吗, 换一家吧, 再推荐一个]
  counter_examples: [换成大杯, 再来一杯]

- name: nearby
  means: nearby
  words:
    - 附近 周边 周围 旁边 边上 就近 一带 同区 本区 这片 那片 这一片 那一片 同一区域 同一个区 同一个区域 相同区域 同一片 这个区 那个区
    - 这个区域 那个区域 该区域 同一个地方
  examples: [这附近有什么, 也在那个区]
  counter_examples: [离得近]

- name: any-other
  means: else
  words: [别的 其他 其它 另外的 别家 别处]
  examples: [还有没有别的可以选]
  counter_examples: [别放糖]
