# Pieces of words that the engine looks for, in the format of words.yaml. Unlike those, they are not words of a message.

# A number with one of these says nothing of what it counts.
vague_unit: 个
# A task's name followed by one of these is another noun (快递员, 配送费).
noun_suffix: 员 费 师 站 厂 机 豆 因 商 业
# A declared value that starts with one of these is also said with any other negation (无糖, 别放糖).
without: 不加 不要 不放 不带 不含 不用 无 免 去
# A slot whose words hold one of these has sizes to step through.
size: 码 号 型 大 小 级 档
# Read after a bare number that answers a question for a date, or a time.
day_suffix: 号
hour_suffix: 点
# What the length of a stay is counted in.
day_unit: 天 晚
night_unit: 晚
ordinal_prefix: 第
first: 头一 前一 前面 前者 前头 先加的 先点的 先订的 先约的 先买的 先说的 先下的 先报的 先要的 第一次说的 最先
last: >-
  最后 最后一 后一 后面 后者 后加的 后点的 后订的 后约的 后买的 后说的 后下的 后报的 后要的 新加的 新订的 新点的 新约的 后来 后来加的
  后边 后头
# A label that starts with one of these is called by the rest: 订火车票 is 火车票.
noun_verb: 订 订购 买 点 找 叫 查 查询 预订 预约 办理 申请 登记 推荐
# A figure after one of these belongs to a date, and is not named by it.
calendar_unit: 年 月 日 号
# Between the halves of 远不远.
or_not: 不 没
# Calendar words that are still recognised with a homophone typo (名天).
calendar: 今天 明天 后天 昨天 大后天 上午 下午 中午 晚上 早上 凌晨 傍晚 周末 星期 礼拜 下周
# Known characters that a dictionary word may be made of without hiding anything.
idle: >-
  前 后 上 下 里 内 中 台 本 家 间 位 部 场 处 班 单 件 套 款 样 种 段 人 车 票 号 事 时 地 大 小 长 短 重 轻 差 出
  门 对 成 行 儿 开 关
person_unit: 人
# What may stand inside a verb and its object: 补一下牙 is 补牙.
infix: 一下 一个 一次 个 下
# A code is also called by its label without one of these: 订单 for 订单号.
code_suffix: 号 号码 编号
# One of these is a verb in a domain that has a task whose name starts with it (装宽带).
task_verb: >-
  装 充 缴 付 续 租 包 接 寄 搬 洗 修 换 退 报 办 开 关 停 转 汇 兑 存 取 借 贷 投 赔 印 打 扫 拍 剪 烫 染 补 拔 验
  检 测 养 托 喂 拖 运 送 派 领 申 签 购 拼 抢 冻 挂 销 绑 解 升 学 练 唱 游 泊 拆 清 配 煮 烤 泡 叫 查 订 交 改
# A choice slot with one of these for a name holds a district, which 附近 and 那边 copy.
district_name: 区域 位置 地段 城区 地区 商圈 片区 行政区 区县 所在区域 所在区 区
# A reply that holds one of these asks the user to choose.
asking_which: 还是 哪个 哪一 哪家 哪部
# Of three.
middle: 中间
# A declared value is still meant with one of these after it (火锅店, 爱情片).
kind_suffix: 店 馆 片 型 类 房 厅 味 款 系 式 版 课 票 装
# These say who a person is to the speaker.
relation: 老婆 老公 媳妇 爱人 太太 妈妈 爸爸 儿子 女儿 哥哥 姐姐 弟弟 妹妹 同事 朋友 室友 同学 房东 我妈 我爸 我哥 我姐 我弟 我妹
# Beside a word of a scale, these pick a value by its place on it.
degree: 最 更 比较 点 些
# 太大, 偏小 and 短了 complain of a size, and ask for none.
too: 太 偏
too_much: 大 小 长 短 宽 窄 高 矮 厚 薄
# An amount after one of these is for each person, which only a slot with one of `per` in its label can take.
per_person: 每人 每位 每个人 一人 人手
per: 每 均
# Signs that someone else bears on the request.
third_person: 他 她 他们 她们 自己
# After a group, one of these leaves open which of it is meant.
one_of: >-
  一个 一样 一项 一种 一单 一笔 一辆 一台 一件 一条 一份 一杯 一张 一趟 一节 一门 一束 一只 一间 一场 一次 一家 一班 一款 一套
  一位 一副 一盒 一本 一节课 一箱 一瓶
# After a group.
inside: 里 中 里头 里面 里边 当中 之中 之间 有
# After 不是 and a value, it gives the other of two.
or_else: 就是
# A keyword that ends in one of these is also said with any other.
question_end: 吗 没 没有 么 不
# With a word of the next class, it ends a question that expects a yes.
supposing: 吧
able: 能 会 可以
# A yes-or-no slot whose label starts with one of these is a fact, not a wish.
stating: 已 是否 有无 能否
# Of a list, one member stays.
keeping: 留 保留 留下
# A noun that starts or ends with one of these may only be a chance pair (太重, 双份).
acting: 多 少 早 晚 太 有 能 好 双 大 小 单 整
# A value after this is only compared with.
comparing: 比
# These point without a measure word.
former_latter: 前者 后者
# Verbs that may agree to a cancellation.
cancelling: 退 办 弄 搞
# A task's name after one of these is a landmark.
distance: 离 距离 距
# A declared value that ends in the first character of one of these is also said with the whole of it.
longer_ending: 月份
# What a model writes for an empty list.
nothing: 无 暂无 没有 none
# These are no sign of a word that holds them.
no_piece: 的 了 吧 啊 呀 呢 吗 哦 哈 嘛 我 你 您 是 这 那 个 一 请 帮 给 把 就 也 都 要 想 和 跟
# A number whose label holds one of these is counted in it.
label_unit: 人 天 晚 小时 分钟 月 年 周 公斤 斤 公里 杯 件 张 份 间 台 辆 桶 箱 楼 层 次 节 岁 桌 套
minute_unit: 分钟
# Of two slots for places, the one whose label holds one of these is where a journey starts.
start_label: 出发 起点 始发 起运 取件 取货 装货 上车 搬出 寄件 寄出 发货
# These lead to a journey's end, and those of the next class follow its start.
to: 到 去 回 至 往 飞 奔
setting_out: 出发 走 取 拿 到 去 至 上车 发
# The value after one of these may be an end.
up_to: 到 至
# Beside an amount, these may make it a difference.
shifting: 多 少 加 减 添 增 漏 再 又 推 延 顺 提 早 晚 迟 涨 降 补 扣 退 续 缩 高 低 挪 错 去 不 没
# The ends of a scale.
high: 大 贵 高 好 长 顶 豪
low: 小 便宜 低 短 省 基础 普通 实惠
negation: 不 没 别 未 无 免 甭 否 莫 木
# These may take something away, or go back.
dropping: 不 别 甭 莫 免 撤 删 消 退 停 算 掉 没 关 空 废 销 罢 弃
going_back: 回 原 恢 照 继
# These go back past every change.
at_first: 最早 最初 最开始 一开始 第一次 起初
# These may point at a value that was given before.
pointing: 这个 那个 上面 前面 同 也 还是 一起 这号 老
# After a name.
title: 先生 女士 小姐 老师 师傅 经理 总 阿姨 医生
surname: >-
  王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 林 罗 高 郑 梁 谢 宋 唐 许 韩 邓 冯 曹 彭 曾 肖 田 董 潘 袁 蔡 蒋 余 于 杜 叶 程 魏 苏 吕 丁 任
  卢 姚 沈 钟 姜 崔 谭 陆 范 汪 廖 石 金 韦 贾 夏 付 方 邹 熊 白 孟 秦 邱 侯 江 尹 薛 闫 段 雷 龙 黎 史 陶 贺 毛 郝 顾 龚 邵 万 覃 武 钱 戴 严 莫 孔
  向 常 汤 康 易 乔 赖 文 施 洪 温 季 俞 章 鲁 葛 伍 聂 柳 岳 齐 梅 庄 安 颜 倪 殷 祝 裴 纪 舒 宁 傅 萧 闵 甘 童 柯 耿 焦 关 苗 凌 霍 尚 翟 包 单 喻
  盛 毕 阮 管 牛 涂 成 屈 蓝 冉 游 司 宫 卫 房 古 路 辛 解 欧
# Of two days or times, these pick the later and the earlier.
onwards: 后 晚 迟 推 延 加 多
backwards: 前 早 提 减 少
# A date whose label or question holds one of these may look back.
past_label: 扣 发生 购买 签收 下单 充值 消费 丢 遗失 付款 支付 缴费 乘车 交易 收货日 出险 事故 上次 通行 骑行 入职 出生 过的
# These put a bare hour into a half of the day.
early: 早 晨
late: 晚 夜
# A number whose label holds one of these counts children apart from adults.
child: 儿童 小孩 孩子 小朋友
age: 年龄 岁 年级 身高 体重
# A word that starts with one of these may point at a value that was given before (同一单, 这单).
alike: 同 这
# These only make a label a question.
asking: 有 是 否 无 没 需 要 已 能 在
# An intent whose label starts with one of these is itself asked for by 不要了.
stopping: 取消 退订 停 暂停 关 注销 销 解 撤 退课 退房 退票 退租 退仓 退卡 退单 请假
