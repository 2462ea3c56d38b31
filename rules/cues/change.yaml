# Replacing and correcting. Examples and counter-examples run as tests, in tests/shop.yaml.

- name: change-verb
  means: replace
  patterns: ["<change>"]
  examples: [改成后天, 把大杯换中杯, 日期调到周五, 升级成大杯]
  counter_examples: [要换乘吗, 我想换货, 不用改, 改天再说, 我去换衣服]

- name: words-that-only-look-like-a-change
  means: none
  words:
    - 换乘 换货 换洗 换班 换季 换算 换气 兑换 交换机 退换 退换货 改天 改善 改进 改革 改装 空调 调料 调味 变态 不过如此 打算了 计算了
    - 预算了 算了下 算了一下 别人 特别 分别 区别 级别 性别 告别 别墅 不少 不久 不好吃 差不多 不得不 多多 多半 早餐 早饭 早点 晚餐 晚饭
    - 晚点 少许 加油 参加 要是 要紧 重要 只要有 还是不错 一样好 不一样 早起 一早 好几 这几 那几 没几 前几 过几 这几天 那几天 好几天
    - 前几天 过几天 随便问问 随便看看 随便说说 不怎么 没怎么 没什么事 没啥事 多少有点 哪怕 哪知 不知道 不清楚 不晓得 不记得 不太清楚 不小心
    - 不管 不论 不光 不仅 不但 不止 不只 不动产 不算太 找不到 找不着 找上来 啥也 什么也 怎么也 咋也
  patterns:
    - "算了 算"
    - "换 衣服|鞋|零钱|床单|毛巾"
    - "玩|住|待|用|放|租|歇|呆|休息 几天 $"
    - "不 了 了"
    - "想 <verb> 几"
  examples: [啥也看不见, 中途换乘, 我算了一下, 想去玩几天, 我就随便问问, 车动不了了, 想买几杯]
  counter_examples: [换成中杯, 算了, 住几天合适]

- name: that-was-wrong
  means: correct
  words: [应该是 应为 正确的是 我是说 我是想 我是要 我说的是 我的意思是 准确说是 而是 不是不是 不对不对 不不不 错了错了]
  patterns: ["<wrong> 了?", "^ 不|不是 $", "不 不 不?", "<stumble>"]
  examples: [周五哦不周六, 日期弄错了, 不对，是周五, 不，周五, 应该是中杯, 大杯哦不是不是是中杯]
  counter_examples: [没错, 不错, 错开一天]

- name: second-thoughts
  means: rethink
  words:
    - 其实 不过 还是 要不 要不然 不如 想了想 想了下 想了一下 仔细想想 再想想还是 重新 等等 等下 等一下 慢着 突然想起 干脆 索性
    - 想来想去 转念一想 这样吧 且慢
  examples: [其实中杯就够了, 不过要热的, 还是周五吧, 要不三个人, 干脆来三杯]
  counter_examples: [是大杯还是中杯, 不过如此, 还是原来的]

- name: nothing-but
  means: only
  words: [只要 只留 只加 只需要 只保留 仅需]
  patterns: ["只 <verb>|<task>"]
  examples: [只要珍珠, 只放珍珠]
  counter_examples: [还要珍珠]

- name: not-this
  means: negate
  words: [不是 除了 比起 不含 不带 不考虑 不喜欢 不接受 不能是 避开 排除 拒绝 千万别]
  patterns: ["<not>", "<not> 是", "没|没有|无 <slot>"]
  examples: [不要靠窗, 别加珍珠, 不是周五, 除了靠窗都行]
  counter_examples: [是不是周五, 不要了, 不是不要, 要不要加珍珠, 不用改]

- name: this-will-not-do
  means: reject
  patterns:
    - "<value>|<slot> 的? 都? 不考虑|不行|不可以|不合适|不方便|不喜欢|除外|不好 了? $"
    - "<value>|<slot> 的? 都? 不要|不用|不需要|不想要 $"
    - "<value>|<slot> 的? 都? 别|不 <verb> $"
    - "<value> 以外|之外"
  examples: [靠窗不考虑, 周五不行, 珍珠不要, 珍珠别放]
  counter_examples: [不考虑靠窗, 周五行不行]
