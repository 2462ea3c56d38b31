# Words that customers and businesses use for one another, in any line of business. A domain's word that holds one of
# a group is also found by the others. That is only evidence: the weights decide what it is worth.
book: 订 定 约 预订 预定 预约 留个 安排 登记 报名 报个名 排个
buy: 买 购 订购 下单 来一 来个 来点 来份 整个 整点 搞个 弄个 开通 办
cancel: 取消 退订 关闭 关掉 关了 停掉 停了 停用 停办 暂停 注销 销 撤 不续 不用了 不要了 终止 解除
refund: 退款 退钱 退费 退回 退还 退给 返还 还钱 退了 退掉
change: 改 换 变更 更改 更换 调整 调 挪 改期 改签 改约 变
query: 查 看看 看下 看一下 瞅 问下 进度 到哪 状态 怎么样了 咋样了 结果 好了没 好了吗 有信儿
hurry: 催 还没到 还不到 还没来 还不来 没送到 太慢 等了 多久到 啥时候到 什么时候到 没收到 没动静
delivery: 物流 快递 发货 包裹 配送 派送 到货
repair: 修 坏 不行了 有问题 故障 毛病 不转 不亮 不动 不响 失灵 异响 打不开 开不了 用不了 连不上 不好使 没反应 不工作 漏水 不制冷
install: 装 安装 安上
pay: 缴 交 付 充 支付 续费 充值
rent: 租 借 包
complain: 投诉 举报 反映 差评 态度 说法 反馈
lost: 丢 遗失 挂失 落 忘拿 不见 找不到 掉了 失物
leave: 请假 假 休 去不了 来不了 不来
invoice: 发票 开票 票据 报销
collect: 取 拿 提 收 领 拉走
send: 送 寄 邮 运 拉 发
post: 快递 邮寄 寄 顺丰 包邮
give_back: 还 归还 退还 送回
sell: 卖 回收 出掉 收旧 折价
extend: 续 延长 延期 加时 多住 多租 多待
apply: 应聘 求职 招人 报名 申请
airport: 机场 接机 送机 飞机 航班 落地
station: 站 火车 高铁 动车
day: 日 天
week: 周 星期 礼拜
small: 小码 小号 s
medium: 中码 中号 m
large: 大码 大号 l
gone: 断 没 无 不上 不去 不了 不进 不开 不通
slow: 慢 卡 转圈
broken: 碎 裂 破 摔 烂 坏
wet: 水 泡 淋 湿
meal: 餐 饭
cook: 做饭 烧饭 煮饭 做菜 烧菜
clean: 打扫 保洁 清洁 卫生
fee: 费 钱 价 金额 块
start: 开始 起 从 入住 出发 生效
end: 结束 截止 为止 散 止 到期 归还 退房 离
old: 原 旧 现在 目前 当前 以前 之前 老
new: 新 换成 改成 换到 改到 升到 降到
at_once: 立即 马上 立刻 现在 立马 即刻 尽快 当天 即时
urgent: 加急 急 着急 赶时间 尽快 越快越好 紧急 快点
ordinary: 普通 标准 一般 常规 基础 正常 普 不急 不着急
wechat: 微信 vx wx 薇信
alipay: 支付宝 zfb 花呗 余额宝
card: 银行卡 储蓄卡 信用卡 刷卡 银联 借记卡
cash: 现金 现钱 到付 当面付
in_person: 自己送 送过去 自取 自提 到店 自己来 自己去 自己拿 自己取 过去拿 过来拿 店里 门店 自送
at_home: 来人 来个人 派人 你们来 你们过来 上门 到家 家里 配送 送货 外送 送过来 送来
child: 小 儿童 小孩 孩子 宝宝 娃 少儿 小朋友 闺女 儿子 女儿 幼儿
adult: 大 成人 大人 成年
elder: 老人 老年 长者 父母 爸妈 长辈 孝
male: 男 先生 我爸 老公
female: 女 我妈 老婆
personal: 个人 私人 自己
company: 公司 单位 企业 团体 对公
two: 双 两 俩 情侣
one: 单人 一个人 单程
round_trip: 往返 来回 双程
whole_day: 全天 一天 整天 一整天
evening: 晚 夜
afternoon: 下午 午后
morning: 早 上午
noon: 午 中午 晌午
hot: 热 烫 暖 温
cold: 冰 冷 凉 冻
sugar: 糖 甜
size: 尺码 尺寸 码 大了 小了 太大 太小 紧 肥 穿不下 穿不上 不合身 偏大 偏小
damaged: 质量 破 坏 损 裂 碎 瑕疵 开线 脱线 掉色 起球 烂 压扁
dislike: 不喜欢 不想要 不好看 不满意 难看 无理由 后悔
wrong: 错 不对 不符 不一样
missing: 少 漏 缺
phone: 电话 手机 号码 联系方式 这个号
address: 地址 地方 地点 位置 住址
name: 姓名 名字 名儿 叫 称呼
reason: 原因 理由 事由 因为
parking: 车位 停车 开车
lift: 电梯 楼梯 步梯
computer: 电脑 笔记本 台式机 主机 pc
network: 网 wifi 宽带 vpn
account: 账号 帐号 账户 登录 登不 密码
