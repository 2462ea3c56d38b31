# Yes, no and the talk around a task. Examples and counter-examples run as tests, in tests/shop.yaml.

- name: "yes"
  means: affirm
  words: [这回对了 这次对了 现在对了 这下对了 这样就对了 都对了 是这个意思 就是这个意思]
  patterns:
    - "<yes>|就可以|就行|就好 了|的? $"
    - "^ 是|要|要的|需要|是这样 $"
    - "<yes> <thank>"
    - "这回|这次|现在|这样|这下 对|好了|行了|没错|就成 了? $"
    - "<yes> 是这样|是这么回事|就是这样|快点 的? $"
  examples: [好的, 嗯嗯可以, 订座没问题, 是, 这回对了, 对对是这样]
  counter_examples: [不对, 是周五, 对了还有件事, 可以带狗吗]

- name: go-ahead
  means: submit
  words:
    - 确认 确定 下单 提交 出票 成交 就这样 就这么办 就这么定 就这么着 就这些 再试一次 再试试 重试 就它 就它了 就这个 就这样子 就酱 就酱紫
    - 就这么地 就这么整 就这么弄 就这么来 就这样了 定了 拍板 照办 confirm 同意
  patterns:
    - "订|要|选|按|照 这个|<before> 的|说的? <verb>? 了? $"
    - "按|照 <verb> $"
    - "^ <verb>|报上|办上|订上|约上 了? $"
    - "<yes>|确认|确定 办理|<verb> 了? $"
    - "<yes> <verb> 上 了? $"
    - "就这么|就恁个 <verb> 了? $"
  examples: [确认, 就这样吧, 订吧, 就按刚才的订, 好的排上吧, 就这么报]
  counter_examples: [订周五的, 还是订吧]

- name: "no"
  means: deny
  patterns: ["^ 不|不是|不是的|不对|不行|不好|不要|不用|不需要|没有|否|no|不可以|都不是 $", "^ 不 了 $"]
  examples: [不是, 不行, 不用, 不了]
  counter_examples: [不是周五, 不要了]

- name: greeting
  means: greet
  words: [你好 您好 你们好 哈喽 哈罗 嗨 hi hello hey 在吗 在么 在不在 有人吗 早安 喂 在不 在没 在嘛 有人在吗 有人不]
  patterns: ["早上|上午|中午|下午|晚上 好|好啊|好呀 $"]
  examples: [你好, 在吗, 下午好, 老板在不]
  counter_examples: [好的, 下午好了]

- name: thanking
  means: thanks
  patterns: ["<thank>"]
  examples: [谢谢, 十分感谢]
  counter_examples: [好的]

- name: leaving
  means: bye
  words:
    - 再见 拜拜 bye 回见 晚安 没事了 没别的事了 没别的了 没有别的了 没其他事了 没有其他问题了 没有问题了 没什么了 没有了 没了 没有别的事了
    - 没别的问题了 没有别的问题了 没有其他的了 没其他的了
  examples: [再见, 没别的事了]
  counter_examples: [没问题]

- name: one-moment
  means: wait
  words:
    - 稍等 稍后 等会 等会儿 等一会 等一会儿 别急 不急 想想 想一想 考虑一下 考虑下 考虑考虑 商量 再看看 再说 核对 问问 不确定 没想好
    - 还没定 等我 等一等 让我看看 让我想想 我找找 我查查 我翻翻 我问问 我问下 我问一下 拿不准 拿不定 纠结 犹豫 先看看 先想想 先问问 过会儿
    - 琢磨琢磨 再琢磨 寻思寻思 再寻思 合计合计 再合计 掂量 斟酌 再考虑
  patterns: ["^ 等等|等下|等一下 $", "再|去 确认|问下|看看", "<not> 急着|忙着? 提交|下单|确认"]
  examples: [稍等, 我再想想, 我再确认一下, 等我找一下, 先别提交]
  counter_examples: [确认]

- name: say-that-again
  means: repeat
  words: [再说一遍 再说一次 再讲一遍 重复一遍 重复一下 重说一遍 没听清 没看清 没听懂 没看懂 没明白 你说什么 你说啥 什么意思 啥意思 你刚才说什么 刚才说什么]
  examples: [再说一遍, 没听清]
  counter_examples: [再来一杯]

- name: what-have-i-ordered
  means: recap
  words: [汇总 总结 复述 念一遍 报一遍 我的订单 当前订单 订单详情]
  patterns: ["订|定|点|买|选|办|要|说 了|的|过 都? 是? 些? 什么|啥|哪些 来着? $", "现在|目前 是? 什么|啥 情况|状态|进度"]
  examples: [我订了什么, 我都点了些啥, 帮我汇总一下]
  counter_examples: [有什么区别]

- name: what-can-you-do
  means: help
  words: [帮助 help]
  patterns: ["能|会|可以 做|干|办 些|点? 什么|啥", "有 什么|啥|哪些 功能|服务|业务"]
  examples: [你能做什么, 有哪些功能]
  counter_examples: [能改吗]

- name: a-person-please
  means: human
  words: [转人工 转客服 转接人工]
  patterns: ["转|转接|找|接|叫|要|换|联系|呼叫|来 到|个|你们? 人工|人工客服|人工服务|真人|客服|活人|经理|主管|店长|负责人", "^ 有|有没有 人工|人工客服|真人|活人 吗|么? $", "^ 人工|人工客服|人工服务|真人|真人客服|客服 $"]
  examples: [转人工, 给我转个真人, 人工客服, 有人工吗, 叫你们店长来]
  counter_examples: [你是真人还是机器人, 人工客服几点上班]

- name: small-talk
  means: remark
  words:
    - 真 真是 好可爱 太好了 真好 真棒 厉害 原来如此 原来是这样 知道了 明白了 明白 了解了 收到 懂了 记下了 回来了 没事 没关系 听着 看来
    - 感觉 觉得 有点 挺 问问而已 开玩笑 随口一问 挺好 蛮好 很好 晓得了 晓得 知道啦 清楚了 烦死了 气死 急死 无语 倒霉
  patterns: ["太 <word> <word>? 了|$", "很|好|蛮|非常|特别 <word> $", "这么|那么 <word> $"]
  examples: [你们家咖啡真香, 太甜了, 知道了, 这么贵]
  counter_examples: [要中杯]

- name: i-like-it
  means: liking
  words: [听着不错 听起来不错 看着不错 看起来不错 感觉不错 挺不错 很不错 还不错 蛮不错 太好了 正合适 正合我意 很满意 听起来可以]
  examples: [听着不错]
  counter_examples: [不好]
