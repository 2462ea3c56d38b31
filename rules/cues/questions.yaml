# Requests, questions and asides. Examples and counter-examples run as tests, in tests/shop.yaml.

- name: wanting
  means: want
  words:
    - 要 想 想要 需要 得 来 订 定 买 点 选 挑 写 填 留 加 放 用 开 给我 帮我 帮忙 麻烦 请 安排 申请 预订 预约 希望 打算 准备
    - 就行 就好 更好 查 找 看看 看下 帮我查查 帮我找找 帮我问问
  examples: [我要中杯, 帮我订个位子]
  counter_examples: [中杯]

- name: recommend-one
  means: search
  words: [推荐 介绍 找 寻找 找找 名叫 叫做 名为 名字叫 物色 搜 搜索]
  examples: [帮我找一个, 推荐个好喝的]
  counter_examples: [帮我找回来]

- name: requirement
  means: note
  words: [备注 记得 最好 尽量 必须 一定要 务必 千万 注意 希望 最好是 尽可能 优先 得有 要有 要能 得能 少放 多放]
  examples: [最好安静一点, 备注少放吸管, 要能带宠物的]
  counter_examples: [要中杯]

- name: wh-question
  means: fact
  words:
    - 多少 多少钱 多钱 多久 多长 多远 多大 多高 什么 啥 怎么 怎样 怎么样 咋 咋样 咋办 怎么办 如何 为什么 为啥 谁 哪 哪个 哪些
    - 哪里 哪儿 哪家 哪天 哪种 几 几点 几号 几天 几个 几块 几楼 什么时候 啥时候 何时 是不是 会不会 是否 要不要 用不用 需不需要
    - 对不对
  patterns: ["<whether>", "<how_much>", "多少|好多 米|银子", "是 .. 还是", "的 是 <value> 的? 还是 <value>"]
  examples: [大杯多少钱, 是不是周五, 有什么区别, 我点的是大杯还是中杯]
  counter_examples: [几点都行, 还是中杯吧]

- name: yes-or-no-question
  means: polar
  words:
    - 吗 么 能不能 可不可以 有没有 行不行 好不好 能否 可否 是否可以 有无 得不得 成不成 中不中 得唔得 好伐 行伐 可以伐 阔不阔以 要不要得
    - 可不可行 方不方便 来不来得及 好不 行不 成不 中不 可以不
  patterns:
    - "<value>|<task>|<slot>|<word>|<yes>|<verb>|<charging>|<paying>|了|到|在|车|票|方便 不|没|没有 $"
    - "伐|啵|不啦|冇 $"
  examples: [珍珠是现煮的吗, 周五有位子没, 能不能改周五, 要带泳衣伐]
  counter_examples: [珍珠不要]

- name: already-done
  means: none
  patterns: ["订|定|买|点|选|找|用|开|写|填|留|改 的"]
  examples: [昨天订的位子]
  counter_examples: [订大杯的]

- name: how-about
  means: want
  patterns: ["<date>|<time>|<count> 的? 怎么样|如何|咋样 $"]
  examples: [周五怎么样]
  counter_examples: [拿铁怎么样]

- name: what-about
  means: follow_up
  words: [呢]
  examples: [那周六呢]
  counter_examples: [那周六吧]

- name: telling-a-story
  means: aside
  words: [因为 由于 上次 上回 以前 曾经 去年 本来 原本 平时 平常 通常 往常 一般 听说 据说 万一 假如 老家 上一次 怕 担心 以为 差点 刚从]
  patterns: ["<verb> 过 $"]
  examples: [我同事来过, 上次喝的大杯, 因为周六有事, 本来打算明天的]
  counter_examples: [这次要大杯]

- name: or-else
  means: aside
  patterns: ["再 不|没 .. <task>"]
  examples: [再不发我就退货]
  counter_examples: [我要退货, 还没到]

- name: giving-a-reason
  means: reason
  words:
    - 有课 有事 有会 有个会 开会 上班 上课 加班 考试 值班 没空 没时间 不在家 过生日 出差去了 有约 有安排 起不来 赶不上 赶不过来 赶不及
    - 来不及 走不开 请不了假 请不下假 请不下来假 来不了 去不了 到不了 喝不完 吃不完 用不上 用不完 收不着 收不到 太早 太晚 太赶 太贵 太久
    - 家里没人 家里没有人 没人在家
  patterns: ["<word>|<verb> 不 了|成|下|下来|上|开|来|及|过来|出来|动", "<date> 那次"]
  examples: [周三抽不开身, 周六他有课, 六点赶不过来, 上午起不来]
  counter_examples: [周六有位子]

- name: tell-me
  means: tell
  words: [告诉 告知 发我 发给我 发过来 发下 发一下 说一下 说下 说说 讲讲 讲一下 报一下 报下 介绍一下 介绍下 想知道 想了解 忘了问]
  patterns: ["<word>|<slot> 呢 $", "<particular>"]
  examples: [地址发我一下, 具体位置呢]
  counter_examples: [地址改一下]
