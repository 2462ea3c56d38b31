# How a message is put, apart from what it is about. All but the lists of words are regular expressions.

# These say how a question is put, and nothing of what it is about.
idle: >-
  的 了 吗 呢 吧 啊 呀 哈 哦 嘛 啦 呗 么 不 没 是 有 在 要 想 能 会 就 还 也 都 再 又 才 把 被 给 让 跟 和 或 这 那 哪 个 一 些 我 你 您 他 她
  们 得 过 着 到 去 来 说 问 下 请 啥 咋 几 多 太 很 好 行 对 算 用 做 弄 搞 亲 我们 你们 你家 咱们 这个 那个 这边 那边 这里 这儿 一个 一下
  一些 一般 请问 你好 您好 谢谢 麻烦 可以 能否 是否 能不能 可不可以 是不是 有没有 要不要 会不会 行不行 没有 不是 不能 不了 什么 怎么 怎样 怎么样
  怎么办 咋办 如何 为什么 哪个 哪些 哪里 哪儿 多少 时候 的话 如果 要是 还是 还有 就是 但是 然后 已经 现在 需要 应该 知道 想问 问下 问问 到底 大概
  东西 情况 the a an of in on at to for by with from and or is are was were be do does did what which who whom when where how
  why that this it as has have had can i my you your

# Left out, so that 能不能 is 能 and holds no negation.
or_not: '(?<=([\u3400-\u9fff]))[不没]\1'

# The matcher weighs whether a message has each of these, and whether an entry's own wordings do.
moods:
  question: '吗|[什怎]么|[么不没?]$|啥|咋|哪|(?<![好这那十前过])几|多[少久大长远]|如何|是否|能否|怎|([\u3400-\u9fff])不\1'
  request: '帮我|帮忙|给我|我要|麻烦|一下|替我|赶紧|想|[查看改退换]下'
  own_case: '我的|我那|我这|我家|那单|这单|刚|昨天|上次|已经'
  whether: '能|可以|支持|行不|让不'
  how: '怎么|咋|如何|怎样'
  why: '为什么|为啥|(?:怎么|咋)(?:回事|[还没不])'
  trouble: '不[了上到进]|没[有到收]|失败|不能|无法'
  when: '多久|什么时候|啥时候|几天|几点|时间'
  price: '多少|几块|费用|收费|价'
  where: '哪'

# 拿铁有吗 asks for it, as 有拿铁吗 does.
in_stock: '有(?:[吗么嘛不没]|没有)[啊呀呢?]*$'

# The group is what is denied. In 吃不完 and 找不到, and before a modal verb, 不 tells of a failure or asks a question.
negation: '(?:不(?:要|用|想|需要)?+|没有?+|未|无(?!法|理由)|非)(?![了上到进起下完开出动来能会行可让给是知太好对过吗啊呀呢啦])([\u3400-\u9fff])'

any_negation: '[不没未无非别]|失败'

# Two wordings that differ only in these collide.
courtesies: 请问 你好 您好 麻烦 你们 帮我 我要 我想 一下 请 的 了 吗 呢 吧 啊 呀 哦 哈 亲

# These only point at one of the bot's suggestions.
pointing: 个 条 项 种 问题 关于 意思 选 就是 号 第
numbers: 一二三
asking: '问|知道|了解'
none_of_these: '(?:以上|上面|这些|这几个|你说的|哪个|一个)?[都全也]?(?:不是|不对|没有|不沾边)(?:我[要想]?[问要]的|这些?个?(?:问题|意思)?)?[啊呀哦吧呢的]*|答非所问|我?(?:问的|说的)?不是问?这[个些]?'
never_mind: '(?:那|好的?|哦|先)*(?:算了|不用了?|不要了|不问了|没事了?|不需要了?|吧|谢谢)+'
all_of_these: '(?:[两三几]个|这些)?(?:都|全部?)(?:想|要)?(?:问|知道|了解|要|是|查|办)?[啊呀哦吧的]*'

# A message with a word of one side does not ask for what has only the other.
opposites:
  - 开通 开启 打开 启用 订购 / 关闭 关掉 关了 停用 退订 注销
  - 绑定 / 解绑 解除绑定
  - 挂失 冻结 / 解挂 解除挂失 取消挂失 解冻
  - 升级 / 降级
  - 调高 提高 调大 / 调低 降低 调小
  - 转入 迁入 / 转出 迁出

# Unrelated sentences. How alike an encoder finds them is its zero, since each encoder has a scale of its own.
unrelated:
  - 我想改一下收货地址
  - 明天会下雨吗
  - 信用卡年费怎么免
  - 小孩需要买票吗
  - 帮我放一首歌
  - 登录密码忘记了
  - 你们几点关门
  - 空调不制冷了
  - 怎么开发票
  - 体检前能吃早饭吗
  - 流量用完了怎么办
  - 这件衣服会掉色吗
