# Closed word classes, each a list of words separated by spaces. A pattern names one as <class>.
# A word that stands here or in a cue is known: it never makes the engine doubt a message.

# Patterns do not see these.
filler: >-
  啊 呀 哦 噢 喔 呃 额 哈 啦 呗 嘛 哎 唉 诶 欸 咯 喽 哟 嘞 呐 哇 哩 捏 吧 哎呀 哎哟 嘿 嘿嘿 呵呵 哈哈 嘻嘻 唔 晕 亲
  亲亲 老板 那 这 那个 这个 内个 那啥 那个啥 那么 那就 就 就是 也 先 请 请问 麻烦 麻烦你 麻烦您 劳驾 帮 帮我 帮忙 帮我们 给
  给我 给我们 替我 我 我们 咱 咱们 俺 你 您 你们 把 将 一下 一下子 下 暂时 干脆 直接 赶紧 对了 抱歉 不好意思 对不起 sorry
  儿 那条 这条 那项 这项 要求 条件 选项 信息 劳烦 烦请 拜托 有劳 小姐姐 小哥 亲爱的 宝子 哥们 兄弟 姐妹 同志 诶呀 哎呦 哦哦 啊啊
  呃呃 嗯啊 咧 噻 撒 哒 嗷 昂 耶 欸欸 emmm em 俺们 帮咱 给咱 给俺 帮俺 麻烦帮我 索性 就是说 怎么说呢 是这样的 话说 啥的
  之类的 什么的 还有个事 还有件事 还有一件事 还有个事儿 还有一个事 有个事 小姑娘 小伙子 姑娘 大哥 大姐 美女 帅哥 师傅们 老师傅 打扰了
  打扰一下 打扰下 老师 师傅

# Words that add nothing to a request, and that patterns do see.
plain: >-
  的 了 着 过 得 地 在 从 由 到 往 向 于 为 按 按照 照 用 被 让 对 跟 与 及 是 有 还 又 再 才 都 很 太 更 最 挺 比较
  稍微 些 一些 点儿 一点 一点儿 里 里面 上 中 内 时 时候 那时候 到时候 之后 以后 前 后 左右 大概 大约 差不多 估计 可能 应该
  一共 总共 合计 共 正好 刚好 主要 当时 当天 现在 目前 马上 已经 这边 这儿 这里 自己 人 他 她 它 他们 她们 大家 这些 那些 这种
  那种 这样 那样 这么 这两样 那会儿 的话 来说 起 开始 起见 以及 而且 并且 并 想 想要 打算 准备 计划 决定 需要 要 希望 喜欢 考虑
  知道 了解 告诉 说 问 问下 问问 想问 看 看看 看下 瞅 瞅瞅 一眼 试试 咨询 处理 操作 申请 安排 登记 预订 预定 预约 提供 支持
  出发 发车 起飞 到达 抵达 送达 落地 过去 过来 回去 上门 入住 出行 使用 付 刷 算 留 打 派 带 含 配 放 填 写 选 挑 设 定在
  约在 做 拿 取 升 够 够了 就行 就好 就可以 就成 即可 更好 方便 合适 最好是 原因 位置 地方 东西 订单 单子 号 类型 方式 情况 事
  整个 全程 车次 车 票 座位 位子 保险起见 顺带 其他 其它 所 而已 而 之 说的是 说的 说回 回到 接着 继续 可 呢 么 吗 没 不 本人
  一般来说 反正 毕竟 确实 的确 实在 真的 完全 根本 一直 总是 肯定 一定 当然 也许 或许 大致 基本 基本上 至于 关于 对于 通过 根据
  依照 经过 随后 最后 首先 终于 临时 暂且 姑且 立刻 立马 尽快 赶快 快点 抓紧 稍稍 略微 特别 十分 非常 格外 尤其 正在 将要 即将
  能够 总之 既然 虽然 如果 要是 仍然 依然 还得 得了 得啦 就得 就中 就ok 好了 来着 家里 我家 我这 我这边 你们这 你们家 你家
  这家店 咱家 那头 这头 目标 具体 正式 统一 单独 分别 顺手 凑 搁 给它 给他 给她 记下 记上 加上去 装上 带上 配上 算上 来上 办理
  查询 请教 打听 了解下 想着 寻思 琢磨 冲 里头 里边 当中 之中 之间 该 未 还没 场次 班次 名额 档期

verb: >-
  订 定 买 点 来 要 开 办 做 送 寄 退 换 查 找 叫 约 租 坐 住 去 走 飞 搬 发 取 弄 搞 整 加 放 用 吃 喝 出 过去 过来
  预订 预约 安排 申请 写 填 选 排 带 配 看 拿 挂 修 充 存 交 报 借 玩 洗 登记 办理 查询
# Verbs too general to tell one task from another.
light_verb: 订 定 买 点 来 要 办 做 查 找 叫 约 坐 去 走 弄 搞 整 加 放 用 出 改 预订 预约 安排 申请 写 填 选 排 带 配 登记 查询 办理 咨询
classifier: >-
  个 张 杯 份 家 间 件 单 趟 班 段 笔 次 种 台 辆 部 套 位 样 场 款 只 箱 盒 瓶 本 处 项 束 条 双 包 袋 节 桌 副 幅
  门 堂 支 枝 碗 盘 盆 顶 罐 桶 册 期 拨 批 波
demonstrative: 那 这 那个 这个 该 此
of: 的
done: 了
conjunction: 、 和 跟 与 及 以及 还有 加上 同埋
# Between a slot's name and its value.
copula: 是 为 写 填 叫 留 用 选 在 登记 就是 应该是 应为 写成 填成 填写 就写 就填 要
modal: 要 得
# A yes that may be only a way to start a sentence.
nod: 嗯 恩 嗯嗯 恩恩 嗯呢 嗯呐 对
pronoun: 给我 帮我 替我 我 我们 咱 咱们 俺 你 您 你们
# A task's name followed by one of these is a landmark (酒店附近的餐馆, 游玩结束后).
vicinity: 附近 周边 周围 旁边 边上 结束 之后 以后 完
# These mark the slots that a return trip swaps.
from: 从 由
# What any slot of a type may be called.
date_name: 日期 日子 时间 哪天 几号
time_name: 时间 几点 钟点 时段 时间段 时刻
money_name: 价格 价钱 价位 预算 金额
phone_name: 电话 手机 手机号 手机号码 号码 电话号码 联系方式 联系电话
number_name: 数量 数目
city_name: 城市 地点
# Kinds of people, whose numbers add up: 两个大人一个小孩.
person: 大人 成人 成年人 小孩 小孩子 孩子 儿童 小朋友 老人 学生 娃 宝宝
# Before a person's name.
naming: 叫 姓
among: 其中 里面 这些 那些 这几家 这几个
with: 带 加
denial: 不是
note_name: 备注
# Left off the front of a note.
asking_verb: 订 定 买 点 来 找 选 挑

# A clause with one of these gives the reason that a slot may be asking for.
because: 因为 由于
# A question with one of these asks how to start a task.
how: 怎么 如何 咋 咋办 怎么办 怎样
# Not part of a free text that they follow.
tail: >-
  吧 啊 呀 哈 哦 呢 呗 啦 嘛 了 的 好 就行 就好 就可以 即可 谢谢 那边 这边 这里 那里 就成 就得 就中 就ok 得了 好了 行了
  咯 喽 嘞 哟 噻 哩 哒 谢了 这儿 那儿 挺好 蛮好 很好 不错

# These start a clause.
link: 所以 但是 可是 但 结果 这次 这回 不然 否则 而是 只是 于是 另外 顺便 此外 然后 同时 接下来 同埋
# A clause with one of these takes up a new matter.
besides: 另外 顺便 顺带 此外 然后 同时 再 还有 还要 接下来 也
# These end one.
closer: 吧 吗 呢 呗

not: >-
  不 不要 不用 不需要 不想 不想要 不必 无需 没必要 用不着 别 甭 不打算 不准备 不再 不消 莫 勿 不须 毋须 犯不着 不希望 不愿意
  唔要 唔使 唔用 莫要 勿要 表要
change: >-
  改 换 调 变 挪 移 改成 换成 改为 换为 改到 换到 改作 改做 换做 换作 调成 调到 调为 变成 变为 挪到 移到 放到 做成 弄成 整成
  设成 设为 修改 更改 更换 变更 调整 替换 改动 改签 改期 修改为 修改成 更改为 更改成 更换为 更换成 调整为 调整到 调整成 替换成
  替换为 改签到 改用 换用 升成 升到 升级 升级成 升级到 升级为 降成 降到 加到 减到 增加到 减少到 提高到 涨到 推到 推迟到 延到 延后到
  延期到 提前到 提到 顺延到 更正 更正为 纠正 改一改 换一换 改改 换换 调调 挪挪 变更为 变更到 变更成 修正 修正为 更新 更新为 更新成
  改选 改订 改约 改要 改走 改定 转成 转为 切换 切换成 切换到 切成 降为 升为 降级 降级到 降级成 减成 减为 加成 缩到 缩成 缩短到
  缩短成 缩减到 延长到 延长至 拉到 提至 改至 调至 延至 增至 减至 降至 升至 挪至 推至 调高到 调低到 放宽到 压到 压低到 砍到 凑到
  凑成 推后到 延迟到 提早到 挪去 改在 换在 也改成 也换成 也改到 也换到
cancel: >-
  取消 取消掉 去掉 删 删掉 删除 删去 撤 撤掉 撤销 撤回 清掉 清空 清除 拿掉 划掉 作废 退掉 退订 放弃 免了 不做数 撤单 退单
  销掉 消掉 去除 移除 除掉 剔除 砍掉 拿走 撤下 撤走 关掉 停掉 抹掉 勾掉 废了 cancel pass
before: 最早 原来 原先 原本 之前 先前 以前 刚才 刚刚 最初 起初 一开始 最开始 上一个 上个 原样 原定 原计划 开头 起先 一开头 方才 老样子
wrong: >-
  错 错了 有误 不对 不正确 弄错 搞错 说错 写错 填错 打错 记错 输错 看错 选错 点错 给错 报错 口误 记岔 说岔 弄岔 记混 弄混
  搞混 记反 看岔 算错 发错 按错 敲错 念错 报岔 听错 讲错 输入错 手滑 手误 手抖 笔误 说快了 说秃噜 嘴瓢
yes: >-
  好 好的 好滴 好哒 好嘞 好啊 好呀 行 行的 对 对的 对头 是的 嗯 嗯嗯 恩 恩恩 嗯呐 嗯呢 嗯哼 可以 阔以 可 ok okay 欧克
  欧了 妥 妥了 得嘞 成 中 yes y 没问题 木问题 没错 没毛病 无误 正确 不错 👌 👍 好呢 好咧 好的呢 好的哈 好勒 好噶 行嘞 行啊
  成啊 中啊 要得 阔以的 可以的 没得问题 冇问题 对呀 对啊 对对 对对对 是啊 是呀 是滴 是哒 嗯哪 嗯好 好好 好好好 行行 行行行 okk
  okok 都对 都没错 对滴 对哒 必须的 完美 妥妥的 齐活 无异议 🆗 莫得问题 没有问题 蛮好 挺好 很好 得噶 是嘞 是咧 对嘞 对咧
  对的对的 没啥问题 没什么问题 没啥毛病
thank: >-
  谢谢 谢了 谢啦 多谢 感谢 十分感谢 非常感谢 谢 辛苦 辛苦了 thanks thx 3q 麻烦了 麻烦你了 麻烦您了 费心了 唔该 多谢啦
  谢谢侬 感恩 谢咯 费心 有劳了 thank
# These make a yes-or-no question a request.
can: >-
  能 可以 能够 可不可以 能不能 能否 可否 是否可以 有没有 有 还有 有无 行 好 成 行不行 好不好 提供 支持 得不得 成不成 中不中
  得唔得 好伐 行伐 可以伐 阔不阔以 要不要得 可不可行 方不方便 来不来得及 好不 行不 成不 中不 可以不 方便 来得及 中
# A question with one of these asks for the one that fits.
which: 哪 哪个 哪家 哪些 哪里 哪儿 有没有
# 不 after a stumble corrects, unless it belongs to the next word.
stumble: 啊不 哦不 噢不 呃不 哎不 喔不
# In front of a task's name, these ask for the task.
intending: 想 想要 要 打算 准备 计划 帮我 给我 帮我们
# After 不是 and its object, one of these leads to the right value.
being: 是 就是
# The speaker has settled on what precedes.
settling: 就行 就好 就可以 就成 够 够了 得了 好了
# What people ask to be told about a place.
particular: 电话 地址 联系方式 电话号码 联系电话 营业时间 开放时间 位置 号码
# The tasks in a clause with this are alternatives.
either: 要么
# These ask for a price.
how_much: 多少钱 多钱 好多钱 几多钱 么价 咋卖 怎么卖 几块 几块钱 啥价 什么价 什么价格
# These go on with an alternative, also after a comma.
or: 或者 或 或是
# A story with one of these is over.
past: 上次 上回 上一次 以前 曾经 去年 本来 原本 过 那次
# In a question, the words of each of the next two classes count as one.
charging: 收费 要钱 收钱 要收费 要收钱 花钱 付费 要付费 加钱
paying: 付款 付钱 支付 结账 交钱 买单
