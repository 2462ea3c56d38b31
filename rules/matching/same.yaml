# Words that can stand for one another, formal and colloquial, in any line of business. They are model-written.
# A text that holds one also matches a text that holds another. That is only evidence, which the matcher weighs.
# A group whose name starts with ask_ says what kind of thing a question asks for.

# Any business
ask_when: 什么时候 啥时候 何时 几时 多会儿 多咱 哪天 几号 什么时间 啥时间 时间 日期
ask_how_long: 多久 多长时间 几天 多少天 几个小时 几分钟 多少时间 几个工作日 多快 时效 时长 周期 用时 耗时 几个月
ask_price: 多少钱 几多钱 好多钱 几块钱 什么价 啥价 怎么卖 咋卖 价格 价钱 价位 售价 报价 价目 定价 贵不贵 贵吗 费用
ask_how_charged: 收费标准 怎么收费 咋收费 如何收费 怎么收 咋收 计费 资费 费率 怎么算钱 咋算钱 收多少 收费
ask_costs_money: 要钱 收钱 花钱 收费 付费 有偿 要不要钱 收不收钱 免费吗 掏钱 费用
ask_where: 在哪 在哪里 在哪儿 哪里 哪儿 去哪 上哪 搁哪 什么地方 啥地方 何处 位置 地点 地址
ask_how_to: 怎么 咋 如何 怎样 怎么样才能 怎么弄 咋弄 咋整 怎么搞 咋搞 怎么操作 方法 办法 方式
procedure: 流程 步骤 程序 手续 教程 指南 指引 攻略 操作说明 怎么办理
ask_why: 为什么 为啥 为何 怎么回事 咋回事 什么情况 啥情况 咋了 怎么了 凭什么 凭啥 原因 怎么会
ask_who: 找谁 问谁 是谁 谁来 谁管 归谁 哪位 哪个部门 负责人 谁负责
ask_papers: 材料 资料 证件 带什么 带啥 要带 带哪些 准备什么 准备啥 提供什么 提供啥 所需材料 手续
ask_conditions: 条件 要求 资格 门槛 资质 前提 够格 符合 达标 准入
ask_who_can: 谁能 谁可以 哪些人 什么人 啥人 适用人群 适用对象 面向对象 适合人群
upper_limit: 上限 限额 最多 最高 封顶 顶多 至多 最大 不超过 额度 限制
lower_limit: 下限 最少 最低 至少 起码 起步 最小 不低于 门槛 保底
ask_difference: 区别 差别 不同 差异 不一样 差在哪 差哪 对比 相比 分别 一样吗 一回事
opening_hours: 营业时间 工作时间 上班时间 开放时间 服务时间 办公时间 几点开门 几点关门 几点上班 几点下班 开到几点 营业到 几点到几点 开门 关门 上下班
contact_details: 联系方式 联系电话 客服电话 电话多少 热线 座机 怎么联系 咋联系 打哪个电话 服务电话 电话
ask_what_is: 是什么 是啥 什么是 啥是 啥叫 什么叫 什么意思 啥意思 指什么 含义 定义 介绍 干嘛的 干啥的
ask_which_kinds: 有哪些 都有啥 都有什么 哪几种 几种 哪些 种类 类型 类别 品类
ask_allowed: 能不能 可不可以 可以吗 行不行 行吗 能否 可否 是否可以 允许 让不让 准不准 支持 可以不 中不中
ask_exists: 有没有 有无 有木有 是否有 有吗 有不 有没得 是否提供
ask_required: 要不要 需不需要 用不用 必须 一定要 非得 非要 是否需要 强制 务必
ask_how_many: 几个 多少个 数量 个数 几件 几份 几张 多少件
ask_how_many_times: 几次 多少次 次数 几回 几趟 几遍 限次
ask_how_often: 多久一次 几天一次 隔多久 频率 频次 间隔 几年一次 多长时间一次 周期
ask_what_to_do: 怎么办 咋办 怎么处理 咋处理 如何处理 怎么解决 咋解决 如何是好 咋整 解决办法
ask_calculation: 怎么算 咋算 如何计算 计算 算法 折算 核算 按什么算 按啥算 计算方式
ask_what_clock_time: 几点 几点钟 啥点 什么点 时段 时间段 时间点 钟点
ask_age: 年龄 几岁 多大 岁数 年纪 周岁 多少岁
ask_distance: 多远 距离 几公里 远不远 远吗 路程 多少米
ask_directions: 怎么走 咋走 怎么去 咋去 怎么过去 路线 导航 交通指引 坐什么车 怎么到达
ask_which_better: 哪个好 哪种好 选哪个 怎么选 咋选 推荐 哪个合适 哪款好 买哪个 如何选择
ask_usage: 怎么用 咋用 如何使用 用法 使用方法 使用说明 不会用 怎么使 咋使
ask_purpose: 有什么用 有啥用 用途 作用 用处 能干嘛 能干啥 干什么用 功能
ask_consequence: 影响 后果 会怎样 会怎么样 会咋样 要紧吗 有事吗 碍事 有关系吗
ask_includes: 包含 包括 含不含 包不包 涵盖 内含 算在内 在内 附带 自带
ask_progress: 进度 进展 状态 到哪一步 到哪步 办好没 好了没 好了吗 怎么样了 咋样了 处理到哪 有结果了吗
precautions: 注意事项 须知 注意什么 注意啥 要注意 讲究 禁忌 温馨提示
rules: 规则 规定 政策 制度 细则 办法 规矩 规范 章程
scope: 范围 覆盖 适用范围 哪些地方 哪些地区 哪些城市 服务区域
channel: 渠道 途径 入口 通道 路径 从哪进 在哪点
deadline: 截止 最晚 最迟 截至 最后期限 几号之前 几点前 时限 来得及 赶得上
earliest: 最早 最快 提前多久 提前几天 几点开始 几点起
validity: 有效期 期限 能用多久 管多久 用到什么时候 用到啥时候 多久过期 使用期限 到期时间
apply: 申请 申办 办理 申领 申报 办一个 办个 想办 要办 怎么办理
open_service: 开通 开启 启用 打开 开一下 开起来 订购
open_account: 开户 开卡 办卡 开个户 办张卡 新办 立户 建档
close_service: 关闭 关掉 关了 停用 停掉 关上 禁用 不想用了 不用了
cancel: 取消 撤销 撤回 撤掉 撤单 不要了 不想要 作废 退订 不办了
terminate: 解约 终止 解除合同 退约 不续了 不再续 提前结束 毁约
close_account: 注销 销户 销号 销卡 删号 删除账号 永久删除 销掉
change: 修改 更改 变更 改一下 改成 改掉 改改 调整 改动 能改 想改 怎么改 咋改 编辑 改
replace: 更换 换成 换一个 换个 换掉 替换 调换 换一下 换新 换
correct_error: 更正 纠正 订正 改正 改过来 改回来 修正 纠错
renew: 续费 续期 续约 续签 续订 续上 续交 续缴 再续 接着用
extend: 延期 延长 顺延 展期 宽限 缓几天 晚几天 多给几天 延时
pause: 暂停 中止 先停 停一段时间 停一下 停几天 暂时不用 挂起 暂缓 搁置
resume: 恢复 重新开通 重新启用 复通 重开 还原 继续使用 开回来
transfer_owner: 转让 过户 转给 转赠 让给 转手 转名 换户主 换个人 转到别人名下
migrate: 迁移 转移 转到 挪到 移到 搬到 迁到 转过去 迁入 迁出
query: 查询 查看 查一下 查查 查下 看一下 看看 哪里看 在哪看 哪看 怎么看 咋看 瞅瞅 查
search: 搜索 查找 检索 搜一下 搜搜 寻找 找一下 搜
consult: 咨询 问一下 问问 问下 打听 了解 请教 询问
bind: 绑定 关联 绑上 绑到 绑卡 加绑 绑
unbind: 解绑 解除绑定 取消绑定 取消关联 解除关联 解掉 不想绑
rebind: 换绑 改绑 重新绑定 重绑 更换绑定 绑错
book: 预约 预订 预定 约个 约一下 提前约 提前订 订个 能约 想约 怎么约 约号
reschedule: 改期 改约 改时间 换时间 换个时间 改日期 换一天 改天 改到 重新约 调时间
cancel_booking: 取消预约 取消预订 退约 不去了 去不了 来不了 不来了 没法去
no_show: 爽约 失约 没去 未到场 缺席 放鸽子 忘了去 没去成
submit: 提交 递交 呈交 报送 交上去 上交 交材料 上报
upload: 上传 传上去 传照片 传图 传文件 导入
download: 下载 导出 下下来 存下来 保存到本地 导出来
collect: 领取 领用 去领 能领 怎么领 咋领 哪领 去拿 去取 拿到 取件 领
pick_up_self: 自取 自提 自己取 自己拿 到店取 上门自取 现场领 过去拿
share_use: 共享 共用 合用 一起用 同用 多人用 给别人用 给家人用 借给 借别人
forward: 分享 转发 发给朋友 发朋友圈 推给 发给别人
on_behalf: 代办 代理 代为 委托 代替 替我 替他 替她 帮别人 帮家人 替别人 找人办 非本人 别人帮 帮人
collect_for_other: 代领 代取 代收 代拿 帮我拿 帮忙取 帮忙领 替我取 代签
pay_for_other: 代付 代缴 代交 帮付 替人付 帮别人交 替别人交 找人付
in_person: 本人 亲自 自己去 到场 当面 亲临 本人办理
register_account: 注册 创建账号 新建账号 申请账号 建个号 开个号 开账号
sign_up_event: 报名 参加 参与 报个名 加入 报上
record_details: 登记 备案 录入 报备 记一下 入档
fill_in: 填写 输入 填表 怎么填 咋填 填什么 填啥 填上 填
add: 添加 增加 新增 加上 加一个 加个 追加 增添 再加 多加
remove: 删除 删掉 删了 移除 去掉 清除 清空 抹掉 剔除 删
reduce: 减少 降低 调低 下调 减掉 缩减 调小 降下来
raise: 提高 提升 调高 上调 增大 调大 涨上去 加大
upgrade: 升级 升档 升到 升为 晋级 换高级 往上升
downgrade: 降级 降档 降到 降为 掉级 换便宜的 往下降
configure: 设置 设定 配置 设成 设为 设一下 自定义 怎么设
activate: 激活 启用 开卡 首次使用 启动
reset: 重置 重设 初始化 复位 恢复出厂 恢复默认 重新设置
recover: 找回 寻回 弄回来 找回来 追回 恢复
reissue: 补办 补发 补领 补开 补一张 补一个 重办 重新办 再办一张 补卡
report_loss: 挂失 报失 丢失申报 紧急冻结 失卡
unlock: 解锁 解冻 解封 解除限制 解开 解挂 解禁 恢复正常
verify: 验证 核验 校验 核实 核对 查验 认证
confirm: 确认 确定 敲定 核准 定下来
review: 审核 审批 审查 批下来 批准 过审 复核 待审 在审
approved: 通过 过了 获批 批了 核准 办下来 办成
rejected: 被拒 拒绝 驳回 没通过 未通过 不通过 没过 打回 拒了 不给办 没批 审核失败
appeal: 申诉 复议 异议 不服 复审 申辩 重新审核
sign_name: 签字 签名 签署 签订 签约 画押 电子签
stamp: 盖章 公章 印章 盖个章 红章 鲜章 盖戳 签章
print: 打印 打出来 打一份 打一张 补打 印出来
issue_paper: 开具 出具 开一张 开一份 开张 开份 给开 能开
send_message: 发送 发给我 发我 发过来 发到 发一下 传给我
resend: 重发 重新发送 再发一次 再发一遍 重新发 重新获取
mail: 邮寄 寄送 寄给 寄到 寄过来 快递给 寄出 寄
receive: 收到 接收 接到 拿到 到手 收着
buy: 购买 买 选购 购置 下单 入手 订购 采购 拍下 想买 购物 怎么买 咋买 怎么拍
sell: 出售 销售 售卖 有卖 在售 发售 卖
use: 使用 能用 可用 用得了 用上 好使 动用
try_out: 试用 体验 试试 试一下 先试 免费试 试用期
choose: 选择 挑选 自选 指定 任选 勾选 挑 选
switch: 切换 转换 切到 切成 换到 转成 改用
merge: 合并 合在一起 合到一起 合成一个 并到 并在一起 整合
split: 拆分 分开 拆开 拆成 分成 分批 分几次
rent: 租赁 租用 出租 租借 借用 能借 能租 租
give_back: 归还 交还 还回去 还回来 退还 送回 交回
return_goods: 退货 退掉 退回去 退了 想退 能退 寄回去 退换 寄回 退回商品 退件 往回寄
exchange_goods: 换货 调换 换一件 换个新的 退换 以旧换新 换一个 换新 换一台 包换
repair: 维修 修理 报修 修一下 修修 检修 修复 来修 能修 返修 修好 抢修
install: 安装 装上 装一下 来装 加装 装好 新装
uninstall: 卸载 卸掉 卸了 删软件 删应用 重装
inspect: 检查 检测 排查 检验 查一查 测试 测一下
save_data: 保存 存档 备份 留存 存起来 保留
store_things: 寄存 存放 保管 暂存 存包 放东西 寄放
reserve_hold: 预留 保留 留着 留一个 占位 帮我留
carry: 携带 带上 带着 带进 自带 能带 随身带
show_paper: 出示 提供 给看 拿出 亮码 出具
queue: 排队 排号 取号 叫号 等位 等号 排多久 排长队
wait: 等待 等候 要等 等着 等多久 稍等
waitlist: 候补 等空位 排候补 候选名单 轮候 等名额
urge: 催促 催一下 催催 催单 催办 快点 赶紧 抓紧 尽快 搞快点
expedite: 加急 紧急 急用 着急 急需 特急 优先处理 赶时间 等着用 很急
notify: 通知 提醒 告知 告诉我 提示 知会 推送 说一声
reply: 回复 答复 回应 回话 回信 回音 给个信
call_back: 回电 回拨 回访 给我打电话 回个电话 打给我 联系我
make_call: 打电话 拨打 致电 来电 通话 去电 呼叫 拨号 打给 拨通
authorize: 授权 许可 准许 给权限 同意 允许
invite: 邀请 拉人 拉新 介绍朋友 推荐好友 推荐朋友 老带新 邀请码 转介绍
follow: 关注 订阅 加关注 收藏 加星
quit: 退出 离开 退群 退会 不参加了 中途退
give_up: 放弃 弃权 算了 不弄了 作罢
regret: 反悔 后悔 改主意 变卦 犹豫期 冷静期
retry: 重试 再试 重来 重新来 再来一次 重新操作 重新提交
supplement: 补充 补交 补齐 补上 补填 补传 补录 完善
take_photo: 拍照 照相 拍摄 拍个照 拍张 拍下来 拍张照 自拍 拍一张
scan_code: 扫码 扫一扫 二维码 扫描 条形码 条码 刷码
check_in_daily: 签到 打卡 报到 补签 每日签到
customize: 定制 订做 定做 个性化 量身 订制
arrange: 安排 分配 指派 派人 调度 派单
handle: 处理 解决 受理 搞定 处置 跟进
start: 开始 起始 开头 启动 算起 起算
finish: 结束 完成 完毕 办完 弄完 做完 完事 办结
take_effect: 生效 起效 开始算 起作用 什么时候能用 啥时候能用 多久能用
expire: 过期 到期 失效 作废 期满 过了有效期 过了期限 届满
fail: 失败 不成功 没成功 未成功 没成 弄不了 搞不了 办不了 操作不了 不行
unusable: 不能用 用不了 没法用 无法使用 不好使 不管用 不可用 使不了 用不成 用不起 失灵
error_message: 报错 出错 异常 错误提示 错误码 提示错误 错误代码 bug error
slow: 太慢 很慢 好慢 这么慢 特别慢 缓慢 磨蹭 磨叽 龟速 慢死 效率低 慢
laggy: 卡顿 很卡 太卡 好卡 老卡 卡死 卡住 卡得 不流畅 转圈 延迟
crash: 闪退 崩溃 崩了 死机 自动退出 闪一下就没 宕机 强退
cannot_open: 打不开 开不了 无法打开 点不开 进不去 加载失败 加载不出来 刷不出来 无法访问
blank_screen: 白屏 黑屏 空白 不显示 没显示 显示不出来 显示不了 啥都没有
no_reaction: 没反应 无反应 无响应 没动静 点不动 不动了 按不动 点不了 没有反应
nobody_answers: 没人理 没人回 不回复 没回复 没人管 不理人 不搭理 石沉大海 没下文 没消息 无人处理 没回音
phone_unreachable: 打不通 没人接 占线 不接电话 无人接听 联系不上 接不通 忙音 找不到人
lost: 丢了 丢失 遗失 弄丢 搞丢 不见了 掉了 找不着了 丢掉 丢
left_behind: 落在 落下 遗落 忘在 忘拿 落了 失物 招领 捡到
forgot: 忘记 忘了 忘掉 遗忘 不记得 记不得 记不住 想不起来 记不清 忘
did_not_bring: 没带 忘带 未带 未携带 没拿 不在身边 不在身上 没在手上
wrong: 错误 错了 不对 有误 弄错 搞错 不正确 整错 不准 差错
typed_wrong: 填错 写错 输错 打错 录错 填写错误 输入错误 错别字 写反
tapped_wrong: 点错 按错 误点 误触 误操作 手滑 不小心 选错
bought_wrong: 买错 拍错 订错 下错 定错 买多了 误购
paid_wrong: 付错 交错 缴错 充错 转错 汇错 打错款
mismatch: 不一致 不符 对不上 不匹配 不相符 有出入 不一样 货不对板
missing_part: 缺少 少了 漏了 遗漏 缺失 不全 不齐 短缺 少给 漏掉 缺了
not_received: 没收到 未收到 收不到 没有收到 没拿到 还没到 还没来 没给我 没见着 接收不到 没到 没收到货 没见到 没收着 显示签收 虚假签收
cannot_find: 找不到 没找到 找不着 查不到 搜不到 看不到 没看到 查无 无记录 没记录
disappeared: 消失 没了 不见了 没有了 被清空 清零 凭空没
late: 延误 延迟 推迟 晚了 迟迟 超时 耽误 拖延 滞后 晚点 拖了
arrive_late: 迟到 晚到 来晚 去晚 赶不上 来不及 晚点到 晚一会
missed: 错过 没赶上 过号 误了 过了时间 过点 漏接
broken: 坏了 故障 损坏 坏掉 出毛病 有毛病 出问题 不工作 罢工 不转了 失灵 不好使 用不了 趴窝
damaged: 破损 破了 碎了 裂了 烂了 摔坏 压坏 磕碰 变形 断了 折了
frozen: 冻结 锁定 被锁 锁了 锁住 冻住 被冻 封了 被封 封号 封禁 停用
restricted: 受限 限制 被限 风控 管控 拦截 不让用
blacklist: 黑名单 拉黑 屏蔽 失信名单 被禁
duplicate: 重复 两次 两遍 两回 两笔 双份 重了 二次
disconnected: 断开 掉线 断线 中断 断了 老掉 断连 离线
cannot_connect: 连不上 连接失败 无法连接 连不了 接不上 连接不上
unstable: 不稳定 时好时坏 断断续续 一会好一会 忽快忽慢 时有时无 抽风
not_updated: 没更新 不更新 未更新 没变化 没变 不同步 没同步 还是原来的 没刷新
not_effective: 没生效 未生效 不生效 没效果 不起作用 无效 没用
cannot_upload: 传不上 上传失败 传不了 无法上传 提交不了 提交失败 提交不上
cannot_scan: 扫不出 扫不了 扫不上 识别不了 无法识别 识别失败 刷不了 读不出
cannot_change: 改不了 不能改 无法修改 修改失败 不让改 没法改
cannot_book: 约不上 约不到 订不到 订不了 抢不到 预约失败 约不了 没抢到
fully_booked: 满了 约满 订满 满员 爆满 没位置 没名额 没号了 已满 满房 客满 没房 住满
sold_out: 售罄 卖完 卖光 没货 缺货 断货 无货 抢光 抢完
availability: 有货 库存 现货 余量 空位 名额 还有吗 有位置
insufficient: 不足 不够 不够用 差一点 不太够 欠缺
used_up: 用完 用光 耗尽 用没了 花完 花光 用尽
exceed: 超过 超出 超了 超额 超限 超标 用超 多出
unused: 没用完 未使用 没用过 用不完 没使用 没动过 未消费
remaining: 剩余 还剩 剩下 剩多少 余下 还有多少 结余
stolen: 被盗 被偷 盗用 盗号 偷了 被人登 冒用 被黑
unauthorized_charge: 盗刷 不是我花的 不是我买的 非本人交易 不是我操作 不明消费 被人刷 陌生交易 不是我刷的 不明扣款 异常交易
fraud: 诈骗 被骗 骗子 骗人 骗钱 上当 欺诈 冒充 钓鱼 骗局
fake: 假货 假的 假冒 山寨 仿冒 伪造 冒牌 高仿
genuine: 正品 真的假的 真伪 真假 正版 正规 防伪 保真 官方的 真货 行货 原装 正宗 正不正
unclear: 看不懂 不明白 不懂 搞不懂 不理解 没看明白 弄不清 不清楚 不晓得
blurry: 模糊 看不清 不清晰 糊了 花了 发虚
system_maintenance: 系统维护 系统升级 停服 维护中 系统繁忙 服务器故障 暂停服务
closed_down: 倒闭 关店 停业 歇业 跑路 撤店 不干了 黄了 结业
crowded: 人多 拥挤 高峰 人挤人 客流 扎堆 挤不挤 人流量 人山人海 限流
noisy: 噪音 太吵 很吵 吵死 扰民 异响 声音大 吵闹
dirty: 脏 不干净 不卫生 污渍 邋遢 卫生差 埋汰
bad_smell: 异味 臭味 难闻 有味 刺鼻 怪味 发臭 味道大
injured: 受伤 摔伤 摔倒 磕到 碰伤 划伤 烫伤 扭伤 崴脚
unwell: 生病 不舒服 身体不适 病了 难受 患病 得病
fee: 费用 收费 花费 开销 资费 费钱 款项
service_fee: 手续费 服务费 佣金 抽成 扣点 平台费 办理费
production_fee: 工本费 制卡费 补卡费 材料费 成本费
annual_fee: 年费 包年 按年 年付 一年多少钱 每年交 年缴
monthly_fee: 月费 包月 按月 月付 月租 一个月多少钱 每月交 月缴
extra_charge: 额外收费 另外收费 加钱 加收 附加费 另付 另收 加价 另算 单独收费 隐形消费
free_of_charge: 免费 不要钱 不收费 不花钱 不收钱 免单 白送 零元 无偿 不用钱
waive: 减免 免除 免收 豁免 免掉 免交 不用交 全免
penalty: 违约金 罚款 罚金 罚钱 赔违约 解约费 处罚
late_fee: 滞纳金 逾期费 罚息 超时费 延期费 迟交罚款
pay: 支付 付款 付钱 给钱 结账 买单 埋单 交钱 缴费 交费 缴纳 付费 结算
payment_method: 支付方式 付款方式 缴费方式 怎么付 咋付 怎么交 咋交 用什么付 用啥付 缴费渠道 结算方式
payment_failed: 支付失败 付款失败 付不了 付不上 交不了 交不上 扣款失败 交易失败 无法支付 支付不了 付不出去
unpaid: 未支付 待支付 待付款 未付款 没付 还没交 未缴 没交
already_paid: 已支付 已付款 付过了 交过了 付了钱 已缴费 交了钱 钱扣了 支付成功
cash: 现金 现钱 纸币 钞票 现钞 硬币 零钱
pay_by_card: 刷卡 银行卡 储蓄卡 借记卡 银联 pos机
credit_card: 信用卡 贷记卡 visa 万事达 透支卡
mobile_pay: 微信支付 支付宝 扫码付 手机支付 移动支付 云闪付 付款码 微信付
money_transfer: 转账 汇款 打款 打钱 转钱 汇钱 划款
corporate_payment: 对公 公对公 公司账户 公户 企业付款 单位账户 公账
installments: 分期 分几期 按揭 月供 分月付 分次付 慢慢还
pay_in_full: 全款 一次性付 一次付清 全额 一次交清 付清 结清
prepay: 预付 预缴 预存 先付 提前交 先交钱 预交
pay_later: 后付 先用后付 到付 货到付款 月结 赊账 挂账 账期
down_payment: 定金 订金 首付 预付款 意向金 首款 首期款 头期款
final_payment: 尾款 余款 剩下的钱 剩余款项 补尾款
deposit: 押金 保证金 押的钱 压金 押钱 免押 担保金
deduct: 扣费 扣款 扣钱 扣了 被扣 划扣 扣除 扣掉 划走
auto_debit: 自动扣费 自动扣款 代扣 自动缴费 托收 自动扣 免密支付 自己扣钱
auto_renew: 自动续费 连续包月 连续包年 自动续订 自动续期 自动续 到期自动扣
overcharged: 多扣 多收 乱扣 乱收费 多算 扣多了 收多了 莫名扣 无故扣 多付 多交
charged_twice: 重复扣款 重复扣费 重复支付 扣了两次 付了两次 交了两次 扣两遍 扣了两笔 重复缴费 交重了
refund: 退款 退钱 退费 返款 钱退 还我钱 退还 退回 退我 返还
money_arrives: 到账 入账 到帐 钱到 钱回来 退回来 到卡上 收到钱 进账
money_not_arrived: 没到账 未到账 不到账 钱没到 钱没回来 还没回来 没退回来 没收到钱 钱还没
refund_route: 原路退回 原路返回 退到哪 退哪去 退回哪 退款去向 退款方式 退款账户
full_refund: 全额退 全退 全部退 全款退 退全款 一分不少
partial_refund: 部分退 退一部分 退一半 按比例退 退剩下的 退剩余
non_refundable: 不能退 不给退 退不了 不退 不予退 不可退 拒绝退款 退款失败
price_difference: 差价 补差 差额 价保 保价 买贵了 退差
price_rise: 涨价 提价 调价 变贵 贵了 价格上调 又涨
price_drop: 降价 便宜了 跌价 掉价 价格下调 减价
expensive: 太贵 好贵 很贵 这么贵 昂贵 偏高 价格高 贵死 买不起
cheap: 便宜 实惠 划算 省钱 低价 性价比 合算 平价 经济
bargain: 讲价 砍价 还价 议价 便宜点 少点 优惠点 抹零
amount: 金额 数额 总额 总价 合计 总共 一共 钱数
balance: 余额 还剩多少钱 还有多少钱 剩的钱 卡里的钱 账上的钱 结余 里面的钱
no_funds: 余额不足 钱不够 没钱了 没余额 卡里没钱
top_up: 充值 充钱 储值 续充 冲值 冲钱 存钱 往里充
withdraw: 提现 取现 取钱 提出来 取出来 折现 变现 换成钱
arrears: 欠费 欠款 欠钱 拖欠 欠缴 欠了 未结清
overdue: 逾期 超期 晚交 迟交 忘交 晚还 没按时 过了缴费期
pay_arrears: 补缴 补交 补费 补款 补钱 补付
repay: 还款 还钱 偿还 还清 还上 还账
interest: 利息 利率 计息 年化 免息 几个点
bill: 账单 帐单 对账单 费用单 缴费单 结算单 月结单
itemized: 明细 清单 详单 流水 消费记录 交易记录 花哪了 扣费记录 缴费记录
invoice: 发票 开票 票据 报销凭证 税票 开个票
e_invoice: 电子发票 电子票据 数电票 电票 全电发票
vat_invoice: 专票 专用发票 增值税 增票 普票 普通发票
invoice_title: 抬头 税号 开票信息 纳税人识别号 开票资料 开公司名
redo_invoice: 重开发票 换开 红冲 冲红 发票开错 发票作废 改发票 重开
receipt: 收据 小票 回单 收条 回执 付款凭证 购物凭证 水单
reimburse: 报销 报账 能报 报多少 走公账 核销
tax: 含税 税费 税点 税率 交税 扣税 税金 税后
compensation: 赔偿 补偿 赔付 赔钱 索赔 赔我 理赔 赔
subsidy: 补贴 补助 津贴 资助 国补 贴补
who_pays: 谁出 谁承担 谁付 谁掏 算谁的 自理 自费 自付 承担
discount: 优惠 折扣 打折 几折 特价 特惠 让利 减价 折上折
promotion: 活动 促销 大促 搞活动 优惠活动 福利 秒杀 限时特惠
coupon: 优惠券 代金券 抵用券 折扣券 现金券 优惠卷 消费券 券
promo_code: 优惠码 兑换码 折扣码 券码 激活码 卡密 口令
spend_threshold: 满减 满多少 凑单 满额 使用门槛 最低消费 起用
stack_offers: 叠加 同时用 一起用 同享 同时享受 并用 叠着用
offset: 抵扣 抵 抵用 抵现 抵钱 当钱用 当钱花 冲抵 抵消
cashback: 返现 返利 返钱 返点 回扣 红包 奖励金
free_gift: 赠品 礼品 赠送 附赠 送东西 送什么 送啥 礼包 小礼物 小礼品 买赠 随单送 送不送东西
gift_card: 礼品卡 购物卡 储值卡 充值卡 预付卡 礼卡 提货卡
prize_draw: 抽奖 中奖 奖品 开奖 兑奖 抽中 转盘
reward: 奖励 奖金 好处 回馈 酬谢
group_buy: 团购 拼团 拼单 团体价 组团 成团 团单
bulk: 批量 大量 批发 量大 大宗 买得多 多买
bundle: 套餐 组合 套装 打包价 搭配 套票 组合装 整套 成套 一套 全套
points: 积分 攒分 点数 分数 积点 多少分
earn: 获得 获取 赚取 累积 累计 积攒 怎么得 咋得 怎么攒 攒
redeem: 兑换 换东西 换礼品 换购 能换啥 能换什么 兑
points_expire: 清零 积分过期 积分到期 积分失效 积分作废 年底清
member: 会员 vip 贵宾 会籍 会员卡 svip
join_membership: 入会 办会员 开会员 成为会员 加入会员 开通会员 买会员 充会员
member_level: 等级 级别 档次 档位 成长值 几级 保级
benefits: 权益 特权 福利 待遇 好处 专享 礼遇 尊享
new_customer: 新用户 新人 新客 首单 首次 第一次 新手 头一回
old_customer: 老用户 老客户 老顾客 回头客 熟客 常客 老会员
year_pass: 年卡 年票 全年卡 年度会员 包年卡
count_pass: 次卡 按次 单次 计次 次票 一次多少钱
account: 账号 帐号 账户 帐户 用户名 登录名 户头
log_in: 登录 登陆 登入 登进去 上号 登号 login
cannot_log_in: 登录失败 登不上 登不进 登录不了 登陆不了 无法登录 登不了 进不去 上不去 登录不上 登陆不上
log_out: 退出登录 登出 退出账号 下线 退登 切换账号
kicked_out: 被挤掉 被踢 顶号 挤下线 强制下线 自动登出 登录过期 老要重新登录
password: 密码 口令 登录密码 pin password
forgot_password: 忘记密码 密码忘了 忘了密码 找回密码 重置密码 不记得密码 密码想不起来 密码丢了
change_password: 修改密码 改密码 换密码 更改密码 改个密码 改密 设新密码
payment_password: 支付密码 交易密码 付款密码 取款密码 消费密码
verification_code: 验证码 短信码 校验码 动态码 动态密码 确认码
phone_number: 手机号 电话号码 手机号码 号码 预留号码 预留手机 联系电话
change_phone_number: 换号 换手机号 改手机号 更换手机号 新号码 旧号不用 原手机号 号码不用了 改电话
change_device: 换手机 新手机 换设备 换电脑 更换设备 换了手机 新设备
multi_device: 多设备 几台设备 同时登录 多端 两个手机 多台 同时在线
real_name: 实名 实名认证 身份认证 身份验证 实名制 身份核验 验证身份
face_check: 人脸识别 刷脸 扫脸 人脸 面容 面部识别 活体检测
fingerprint: 指纹 指纹识别 按指纹 录指纹 指纹解锁
personal_details: 个人信息 个人资料 基本信息 身份信息 我的资料 用户信息 档案
person_name: 姓名 名字 真名 户名 全名 称呼
rename: 改名 更名 换名字 改名字 改昵称 重命名
nickname: 昵称 网名 显示名 用户名 头像
email: 邮箱 邮件 电子邮件 电邮 email 伊妹儿
sms: 短信 短消息 手机短信 简讯 发信息
address: 地址 住址 门牌号 收件地址 联系地址 通讯地址 详细地址
move_house: 搬家 搬迁 搬走 换地址 换地方住 迁址 乔迁 搬了
permission: 权限 无权 没权限 访问权 授权 权限不足
sub_account: 子账号 副卡 附属卡 家庭账号 亲情号 亲情卡 家庭成员
app: app 软件 客户端 应用 手机端 手机软件 应用程序
mini_program: 小程序 公众号 服务号 微信端 生活号 微信上
website: 官网 网站 网页 网址 官方网站 网页版 链接
computer: 电脑 电脑端 pc 电脑版 笔记本 台式机 桌面端 计算机 微机
apple_device: 苹果手机 ios iphone ipad 苹果系统
android_device: 安卓 android 安卓机 安卓手机 安卓系统
software_update: 更新 新版本 最新版 版本升级 新版 旧版 版本 升级 打补丁 update
compatible: 兼容 适配 通用 匹配 配套 适用 适用机型 配得上 能不能配
sync: 同步 互通 打通 数据同步 通不通
page: 页面 界面 首页 主页 菜单 栏目
history: 记录 历史 以前的 之前的 过往 往期 历史记录
order: 订单 单子 那单 这单 下的单 我的单
reference_number: 单号 订单号 编号 流水号 受理号 工单号 序列号
online: 线上 网上 在线 手机上 网络办理 网办 远程 不用跑 足不出户
on_site: 线下 现场 到店 柜台 窗口 去店里 当场 临柜
branch: 门店 网点 营业厅 实体店 分店 服务点 店面 服务中心 店铺 办事处
self_service: 自助 自助机 自己操作 自己办 自行办理 终端机 一体机
home_visit: 上门 到家 来家里 入户 登门 上门服务 来我家 上门维修 派人来 来人看 到家里来 派师傅
privacy: 隐私 保密 个人信息保护 私密 数据保护 隐私政策
data_leak: 泄露 泄漏 外泄 泄密 卖信息 信息被卖 被别人看到 给第三方
safety: 安全 风险 危险 保险吗 靠谱 可靠 放心 隐患
anonymous: 匿名 不留名 隐藏 不公开 不透露 不显示名字
harassment: 骚扰 垃圾短信 推销电话 营销短信 老打电话 老发短信 别再打 别再发 打扰
advertising: 广告 弹窗 推广 营销 推销 宣传
mute_notices: 退订 免打扰 关闭通知 关闭推送 不想收 取消订阅 拒收短信 关掉提醒
complain: 投诉 举报 告你们 讨说法 给个说法 维权 检举 申诉 找你们领导
feedback: 反馈 建议 意见 反映 提意见 吐槽 意见箱
human_agent: 人工 人工客服 转人工 真人 活人 找客服 人工服务 客服人员 不要机器人
customer_service: 客服 客户服务 在线客服 服务台 客服中心 小二
manager: 经理 主管 领导 负责人 店长 上级 老板 管事的
staff: 工作人员 员工 店员 服务员 业务员 职员 专员 你们的人
technician: 师傅 维修工 工程师 技术员 技师 维修人员 安装工 修理工 售后人员
bad_attitude: 态度差 态度不好 态度恶劣 服务差 不耐烦 骂人 没礼貌 甩脸子 爱答不理 服务态度 凶
buck_passing: 推诿 踢皮球 扯皮 推卸 敷衍 甩锅 推来推去 不作为
dissatisfied: 不满意 不满 失望 差劲 太差 糟糕 太烂 坑人 无语 离谱
angry: 生气 气死 火大 恼火 愤怒 气人 窝火 烦死
misleading: 虚假宣传 误导 忽悠 夸大 套路 说话不算数 诱导 跟说的不一样
praise: 表扬 夸奖 点赞 锦旗 感谢信 好评 夸一下
rating: 评价 评论 打分 评分 点评 晒单 差评 好评
dispute: 纠纷 争议 矛盾 争执 协商 调解
responsibility: 责任 负责 担责 怪谁 谁的错 追责 免责
guarantee: 保证 承诺 保障 担保 确保 打包票
warranty: 保修 质保 包修 三包 在保 过保 保修期 保固 联保 保几年 免费修
after_sales: 售后 售后服务 后续服务 买了以后 售后处理
greeting: 你好 您好 在吗 在不在 哈喽 嗨 有人吗 hello 早上好
thanks: 谢谢 感谢 多谢 谢了 辛苦了 谢啦 thanks
goodbye: 再见 拜拜 回见 先这样 没事了 没问题了 bye
apology: 道歉 对不起 抱歉 不好意思 赔礼 致歉
child: 儿童 小孩 孩子 娃 小朋友 娃娃 娃儿 小孩子 少儿 儿子 女儿 闺女 细路 小娃
baby: 婴儿 宝宝 婴幼儿 幼儿 新生儿 小宝宝 奶娃 小宝
minor: 未成年 未满18 不满18 未满十八 青少年 没成年 不到18
adult: 成人 大人 成年人 成年 年满18 满十八
elderly: 老人 老年人 长者 老人家 年纪大 岁数大 高龄 上年纪 长辈 老年 爷爷 奶奶
parents: 父母 爸妈 家长 我爸 我妈 爸爸 妈妈 父亲 母亲 老爸 老妈 爹妈
spouse: 配偶 老公 老婆 爱人 丈夫 妻子 媳妇 夫妻 老伴 两口子 另一半
family: 家人 家属 亲属 家里人 亲人 亲戚 家庭 全家 一家人 直系
other_person: 他人 别人 其他人 朋友 同事 第三人 人家 旁人
guardian: 监护人 家长 法定代理人 大人陪 看护人
accompany: 陪同 陪伴 陪着 陪护 同行 随行 一起去 跟着去
alone: 单独 独自 一个人 自己一人 无人陪 单人
pregnant: 孕妇 怀孕 孕期 准妈妈 有身孕 大肚子 孕妈
disabled: 残疾 残障 残疾人 行动不便 腿脚不便 腿脚不好 坐轮椅 无障碍
student: 学生 大学生 在校生 中学生 小学生 在读 学生党 研究生
military: 军人 现役 退役 退伍 军属 当兵 老兵 优抚
foreigner: 外国人 外籍 老外 外宾 境外人士 非中国籍 国际友人
company: 公司 企业 单位 机构 法人 商户 对公
individual: 个人 私人 自然人 对私 个人名义
group_of_people: 团体 团队 集体 多人 一群人 组团 团建
head_count: 人数 几个人 多少人 几人 几位 几口人
deceased: 去世 过世 身故 死亡 离世 不在了 已故 逝世
today: 今天 今日 当天 当日 今儿 本日 今儿个
tomorrow: 明天 明日 次日 第二天 隔天 明儿 翌日
yesterday: 昨天 昨日 昨儿 昨晚 头天 前一天
immediately: 马上 立即 立刻 即时 实时 立马 当场 即刻 随即
weekend: 周末 双休日 周六 周日 星期六 星期天 星期日 礼拜六 礼拜天 周天 休息日 周六日
weekday: 工作日 平日 周一到周五 周一至周五 平时 上班日 周中
holiday: 节假日 假期 放假 过节 法定假日 长假 节日 黄金周 公休
spring_festival: 春节 过年 除夕 大年初一 年三十 新年 正月 年前 年后
school_holiday: 寒假 暑假 寒暑假 暑期 学校放假
morning: 上午 早上 早晨 一早 清早 早间 大清早
noon: 中午 午休 午间 晌午 饭点 午饭时间
night: 晚上 夜间 夜里 半夜 晚间 凌晨 深夜 夜晚 下班后
round_the_clock: 24小时 全天 二十四小时 全天候 通宵 昼夜 随时
this_month: 本月 这个月 当月 这月 本期
last_month: 上个月 上月 上期 前一个月
next_month: 下个月 下月 次月 下期
every_day: 每天 每日 天天 按天 单日 一天
in_advance: 提前 事先 预先 提早 早点 趁早
temporary: 临时 暂时 短期 一阵子 短时间 几天而已
permanent: 永久 长期 终身 一直有效 永远 一辈子 无限期
midway: 中途 半路 半道 到一半 期间 途中
always: 总是 老是 一直 经常 频繁 反复 动不动 每次都
suddenly: 突然 忽然 莫名其妙 无缘无故 好端端 一下子
is_open: 营业 开门 上班 开着 开放 有人值班 照常 开不开
is_closed: 关门 下班 打烊 休息 不营业 闭店 不上班 不开门 关着
birthday: 生日 生辰 寿星 出生日期 过生 生日月
id_card: 身份证 身份证件 二代证 有效证件 证件 身份证明 居民身份证
household_register: 户口本 户口簿 户口 户籍 户口页
passport: 护照 通行证 回乡证 台胞证 旅行证件
business_licence: 营业执照 执照 工商登记 经营许可 信用代码 企业资质 工商执照 经营执照
certificate: 证明 凭证 证明材料 证明信 证书 凭据 依据
power_of_attorney: 委托书 授权书 委托函 授权函 代办证明 介绍信
contract: 合同 协议 合约 条款 契约 约定
form: 表格 申请表 表单 登记表 申请书 模板
original_paper: 原件 正本 原版 实体证件
photocopy: 复印件 副本 影印件 扫描件 复印 拷贝
electronic_copy: 电子版 电子档 电子的 电子件 pdf 无纸化 电子证件
paper_copy: 纸质 纸质版 纸的 书面 打印件 纸版 实体的
photo: 照片 图片 相片 截图 截屏 证件照 图像
announcement: 公告 通告 公示 告示 通知 声明
result: 结果 结论 报告 出来没 出结果
nearby: 附近 就近 周边 旁边 离我近 周围 跟前 最近的
other_city: 异地 外地 跨省 跨市 外省 别的城市 不在本地 老家 跨地区
nationwide: 全国 各地 全国通用 任何城市 所有门店 哪都能
overseas: 国外 海外 境外 出国 国际 跨境 外国
all_of: 全部 所有 全都 统统 整个 一切
quality: 质量 品质 做工 质地 耐用 结实 品控 质感
suitable: 适合 合适 适用 适宜 匹配
convenient: 方便 便捷 省事 简单 容易 快捷
troublesome: 太麻烦 很麻烦 繁琐 复杂 费劲 费事 折腾 难搞
forbidden: 禁止 不允许 不准 不让 严禁 不得 不许 违禁
unlimited: 不限 无限 没限制 无限制 不限量 随便用 任意
automatic: 自动 默认 系统自动 自己就 不用手动

# Shops, delivery, the home, travel and leisure
goods: 商品 产品 东西 货品 宝贝 物品 货物
in_stock: 有货 现货 库存 存货 有没有货 还有货 能拍吗
out_of_stock: 缺货 没货 无货 断货 售罄 卖完 卖光 抢光 售完 断码 库存不足 抢没了
restock: 补货 到货通知 到货提醒 上货 进货 来货 补库存 啥时候有货 什么时候有货 还会有吗
delisted: 下架 停产 停售 不卖了 绝版 链接失效 链接没了
new_arrival: 新品 新款 上新 新出的 最新款 新上市 首发
presale: 预售 预购 期货 付定金 付尾款 预售款
purchase_limit: 限购 限量 最多买 只能买 购买上限 购买数量限制 能买几件
bulk_purchase: 批发 团购 大宗采购 企业采购 批量购买 量大 拿货 集采 买得多
group_deal: 拼团 拼单 成团 开团 参团 凑人
flash_sale: 秒杀 抢购 限时抢 闪购 限时特价 开抢
shopping_cart: 购物车 加购 购物袋 购物篮
top_up_basket: 凑单 凑满减 凑够 凑数 凑个单
price_protection: 保价 价保 价格保护 退差价 补差价 买贵了 降价了 刚买就降 差价
haggle: 议价 砍价 讲价 还价 便宜点 少点钱 抹零 优惠点 打个折
clearance: 清仓 甩卖 尾货 特卖 处理品 特价品
sample: 试用装 小样 样品 体验装 试吃装 试吃 样板
recommend_goods: 推荐 选哪个 哪款好 哪个好 买哪个 怎么选 咋选 选购建议 适合哪款
compare_models: 区别 差别 对比 差异 有啥不一样 有什么不同 差在哪
bestseller: 热销 畅销 爆款 热卖 卖得好 销量高 人气款
counterfeit: 假货 假冒 山寨 仿品 高仿 盗版 冒牌 赝品 假的 水货
verify_authenticity: 防伪 验真 鉴定 真伪 真假 防伪码 溯源码 专柜验货
brand: 品牌 牌子 厂牌 商标
manufacturer: 厂家 厂商 生产商 制造商 原厂 工厂 谁生产的
seller: 商家 卖家 店家 店主 商户 掌柜
physical_store: 门店 实体店 线下店 专柜 体验店 专卖店 店面 到店 去店里
online_store: 网店 旗舰店 官方商城 线上商城 网上买 网购 线上买
dealer: 经销商 代理商 授权店 分销商 零售商
second_hand: 二手 旧货 翻新 用过的 别人退的 拆封机 使用痕迹
brand_new: 全新 崭新 未使用 没用过 未拆封 没拆 原封 没开封
unsealed: 拆封 开封 拆开 拆了 拆过 打开包装 撕膜 已拆
trade_in: 以旧换新 置换 旧机抵扣 折价 旧的换新的 旧机回收 收旧
purchase_subsidy: 国补 国家补贴 政府补贴 家电补贴 换新补贴 节能补贴
made_to_order: 定制 订制 定做 订做 个性化 量身做 来图
engraving: 刻字 印字 绣字 印名字 刻名字 印logo 雕刻
gift_wrap: 礼盒 礼品包装 礼袋 手提袋 礼品袋 包装好看 送礼包装
greeting_card: 贺卡 祝福卡 祝福语 写卡片 寄语 留言卡
give_as_present: 送人 送礼 当礼物 馈赠 送朋友 送长辈 伴手礼
sold_separately: 单买 单卖 单独购买 拆卖 零卖 散卖 单拍 另购
order_note: 备注 订单留言 买家留言 特殊要求 附言
ordered_wrong: 拍错 买错 选错 下错单 点错 订错
ordered_twice: 重复下单 拍重了 买重了 多拍 拍多了 买多了 下了两单
add_to_order: 加单 追加 加购商品 再加一件 漏买 少买 忘买 加菜
buy_again: 回购 复购 再来一单 再次购买 再买一次
product_review: 评价 晒单 晒图 买家秀 追评 好评 差评
live_selling: 直播 直播间 主播 带货
purchase_proof: 小票 购物凭证 购买凭证 购物清单 收银条 购买记录
regular_delivery: 定期购 周期购 定期配送 每月送 按月送 订奶 定期送
customs_duty: 关税 进口税 行邮税 跨境税 包税 被税
customs_clearance: 清关 报关 通关 海关 过关 扣关
imported: 进口 海淘 跨境 海外购 代购 保税仓 洋货
no_reason_return: 无理由 七天无理由 7天无理由 不喜欢 不想要 不合心意 不中意
exchange_size: 换码 换尺码 换大一码 换小一码 换个号 换大的 换小的
return_address: 退货地址 寄回地址 退到哪 寄到哪 往哪寄 退回地址
return_postage: 退货运费 寄回运费 来回运费 运费谁出 邮费谁出 运费承担 运费谁承担
shipping_insurance: 运费险 退货险 退换货运费险 退货包运费
resaleable: 二次销售 商品完好 包装完好 不影响销售 保持原样
dispatch: 发货 寄出 发出 出库 出货 给我寄 给我发 发走 安排发
not_dispatched: 未发货 没发货 不发货 待发货 还没发 还不发 没寄 迟迟不发 延迟发货
urge_dispatch: 催发货 催单 催件 快点发 赶紧发 尽快发 早点发 优先发 催一下
dispatch_origin: 发货地 发货仓 仓库 哪里发货 从哪发 哪儿发 从哪寄
delivery: 配送 送货 派送 投递 派件 运送 送过来
arrival_time: 送达时间 配送时效 到货时间 几天到 多久到 几天能到 啥时候到 什么时候到 多久能收到 多久送到
shipping_fee: 运费 邮费 快递费 配送费 寄费 送货费 物流费 邮资 跑腿费
free_shipping: 包邮 免邮 免运费 免配送费 免费配送 免费送货 不要运费
minimum_order: 起送 起送价 起订量 起订 最低起送 满多少送 多少钱才送
carrier: 快递公司 物流公司 承运商 什么快递 哪家快递 啥快递 哪个快递 默认快递 指定快递
courier: 快递员 配送员 派件员 骑手 小哥 送货员 外卖员 送货师傅 送餐员
parcel: 包裹 快件 快递 邮包 邮件包裹
track_parcel: 物流查询 查物流 查快递 物流信息 物流轨迹 物流进度 到哪了 到哪儿了 走到哪 配送进度
tracking_number: 快递单号 运单号 物流单号 运单 快递号 面单号
tracking_stalled: 物流停滞 物流异常 物流不更新 物流没更新 物流不动 快递不动 没动静 滞留 卡在路上 一直不动
late_delivery: 配送超时 配送延迟 送晚了 还没到 还没送到 迟迟不到 送得慢 物流慢 快递慢 咋还不到
parcel_lost: 丢件 寄丢 快递丢了 包裹丢失 包裹不见 运输丢失 弄丢
sign_for: 签收 收货 确认收货 妥投 收件 接货
receive_on_behalf: 代收 代签 代取 代领 帮我拿 别人取 家人收
refuse_parcel: 拒收 拒签 不签收 不收了 原件退回
inspect_on_receipt: 验货 开箱验货 当面验 先验后签 验收 拆开检查
delivery_address: 收货地址 收件地址 配送地址 送货地址 邮寄地址 收货信息
change_address: 改地址 修改地址 换地址 地址错了 地址填错 地址写错 改派 转寄 送到别处
recipient: 收件人 收货人 收件方 取件人 提货人
sender: 寄件人 发件人 发货人 寄件方
delivery_area: 配送范围 配送区域 覆盖范围 送不送 能送到 送得到 超区 超出范围 送不到
remote_area: 偏远地区 偏远 边远 山区 乡下 村里 农村 乡镇
door_delivery: 送货上门 送上门 送到家 送上楼 送到门口 入户 搬上楼 上楼
leave_at_door: 放门口 无接触配送 挂门上 放前台 放门卫 搁门口
nobody_home: 不在家 家里没人 无人签收 没人收 不方便收 没人在家
delivery_slot: 配送时段 送货时间 预约配送 指定时间 定时达 晚点送 改天送 约时间送 延迟配送
express_delivery: 加急 急送 特快 闪送 极速达 急件 急着用 急用
same_day_delivery: 当日达 当天到 当天送 今天能到 即时配送 小时达 同城急送
next_day_delivery: 次日达 隔日达 明天到 明天能到 第二天到 次晨达
self_pickup: 自提 自取 自己拿 自己取 到店取 上门自提 提货 自己去拿
pickup_point: 驿站 自提点 代收点 取货点 提货点 快递点 快递站
parcel_locker: 快递柜 自提柜 智能柜 取件柜 取餐柜 丰巢
pickup_code: 取件码 提货码 取货码 自提码 取餐码 取餐号
courier_collection: 上门取件 上门揽收 揽件 揽收 上门收件 来取件 上门取货
send_parcel: 寄件 寄快递 邮寄 寄东西 发快递 寄送
cash_on_delivery: 货到付款 到付 收货再付 到了再给钱 代收货款
split_shipment: 拆单 分开发 分批发货 分包裹 多个包裹 分开寄 分开送
combine_shipment: 合并发货 合单 一起发 一块发 一起寄 合并订单 一起送
intercept_parcel: 拦截 截回 追回快递 截件 召回包裹
reship: 补发 补寄 重发 重新发 再寄一个 补送 重新配送
missing_item: 少件 漏发 少发 缺件 漏送 少送 少了一 数量不对 没给全 漏装 少东西
wrong_item: 发错 错发 送错 寄错 装错 不是我买的 拿错货
transit_damage: 运输破损 压坏 摔坏 压扁 挤坏 压烂 碎了 破损 箱子瘪 磕坏
packaging: 包装 外包装 盒子 纸箱 外盒 包装盒 包装袋
discreet_packaging: 隐私发货 保密发货 私密包装 隐私面单 匿名发货 看不出是啥
cold_chain: 冷链 冰袋 保温箱 干冰 冷藏运输 泡沫箱 冷冻配送
oversize_freight: 大件 重货 超大件 大件物流 大家伙
international_shipping: 国际快递 国际物流 寄国外 海外配送 直邮 转运 集运 寄到海外
declared_value: 保价费 声明价值 保价运输 货运险 保价金额
prohibited_items: 违禁品 禁寄 禁运 禁带 不能寄 不能带 不让带 限制携带 危险品
holiday_shipping: 停发 快递停运 过年发货 春节发货 节假日发货 不打烊
specification: 规格 参数 配置 技术指标 详细参数
model_number: 型号 款号 机型 货号 哪一款 哪个款
serial_number: 序列号 sn码 机身码 机器编号 出厂编号 条形码 条码
dimensions: 尺寸 大小 长宽高 多大 多宽 多高 体积 占地
weight: 重量 多重 净重 毛重 几斤 几公斤 沉不沉 重不重
capacity: 容量 容积 多少升 多少毫升 能装多少 净含量 几升
colour: 颜色 色号 配色 花色 啥色 什么色 色系
material: 材质 材料 面料 料子 布料 质地 用料 啥做的 什么做的
place_of_origin: 产地 原产地 哪产的 哪里产 哪儿产 哪里生产 货源 原产国
durable: 耐用 结实 耐磨 抗造 牢固 经用 耐穿 皮实
service_life: 使用寿命 寿命 使用年限 能用多久 能用几年 用多长时间
waterproof: 防水 防泼水 防雨 不怕水 能沾水 能碰水 防溅
heat_resistant: 耐高温 耐热 装开水 装热水 不怕烫 能进微波炉
load_bearing: 承重 载重 负重 能承受 承载 禁得住
portable: 便携 轻便 好带 方便携带 小巧 不占地方
foldable: 折叠 可折 收起来 收纳 折起来
accessories: 配件 附件 零件 部件 零配件 备件 元件
box_contents: 包装清单 装箱单 标配 盒里有啥 都带什么 自带
instructions: 说明书 使用说明 使用手册 操作指南 使用方法 用法 怎么用 咋用
certification: 质检报告 检测报告 合格证 3c认证 执行标准 检验报告 质量认证
non_toxic: 无毒 食品级 环保材料 有毒吗 有害吗 有没有毒 对身体有害 安全无害
formaldehyde: 甲醛 除醛 环保等级 装修味 甲醛超标
suitable_for: 适用人群 适合谁 适用年龄 适合多大 几岁能用 适用对象 谁能用
effectiveness: 功效 效果 作用 管用 有用吗 好使吗 见效
skin_type: 肤质 油皮 干皮 敏感肌 混油 痘肌 混合皮
allergy: 过敏 致敏 过敏原 起疹子 红肿 发痒 起红点 刺痛 荨麻疹 风团
scent: 香味 香型 香调 留香 味道好闻 香气
not_as_described: 描述不符 货不对板 图文不符 跟图片不一样 和图片不一样 实物不符 虚假宣传 照骗
colour_difference: 色差 颜色不对 颜色不一样 偏色 颜色偏深 颜色偏浅
defect: 瑕疵 质量问题 残次 次品 缺陷 毛病 做工差 做工粗糙
scratch: 划痕 刮痕 划伤 刮花 擦痕 磨损 花了一道
dent: 凹陷 磕碰 凹坑 瘪了 凹进去 撞痕
crack: 开裂 裂缝 裂纹 裂了 断裂 断了 破裂 炸裂
deformed: 变形 走形 歪了 弯了 翘边 塌陷 鼓包
peeling: 掉漆 脱皮 掉皮 起皮 涂层脱落 剥落 脱漆
rust: 生锈 锈迹 锈斑 氧化 腐蚀 锈了
loose: 松动 松了 摇晃 晃动 不稳 不牢 晃悠
came_off: 脱落 开胶 脱胶 掉下来 粘不住 掉钻
stain: 污渍 脏了 污点 油渍 污迹 脏东西 弄脏
odour: 异味 怪味 臭味 刺鼻 难闻 味儿大 味道大 塑料味 有味儿 发臭
mould: 发霉 霉斑 霉点 长毛 霉变 霉味
damp: 受潮 潮湿 返潮 回潮 回南天 湿气
spilled: 漏液 洒了 撒漏 漏出来 洒漏 漏油 汤洒
air_leak: 漏气 跑气 胀袋 涨袋 鼓袋 密封不严 没封好
product_recall: 召回 缺陷召回 问题批次 安全召回
clothing_size: 尺码 码数 号码表 尺码表 几码 多大码 什么码 啥码 穿多大 鞋码 选码
runs_large: 偏大 太大 大了 肥了 太肥 太松 松垮 大一码
runs_small: 偏小 太小 小了 太紧 穿不上 穿不下 挤脚 顶脚 勒得慌
good_fit: 合身 合脚 正码 标准码 大小合适 码正
garment_cut: 版型 剪裁 款式 修身 宽松 廓形
plus_size: 大码 加大码 加肥 胖人 微胖 特大号
body_measurements: 三围 胸围 腰围 臀围 肩宽 身高体重 量体
try_on: 试穿 试戴 试衣 上身试 试了一下
hang_tag: 吊牌 标签 吊卡 水洗标 剪标 商标牌
colour_fading: 掉色 褪色 脱色 串色 染色 浮色 色牢度
shrinking: 缩水 缩小 洗小了 洗后变小 洗完变短
pilling: 起球 起毛 毛球 起毛球 勾丝
shedding: 掉毛 脱毛 掉絮 钻绒 跑绒 漏绒 粘毛
seam_split: 开线 脱线 线头 崩线 破洞 绽线 跳线
wrinkle: 起皱 褶皱 皱了 皱巴巴 易皱 抗皱
washing_care: 洗涤 怎么洗 咋洗 机洗 手洗 水洗 洗护说明 能洗吗
dry_cleaning: 干洗 送洗 洗衣服务 洗衣店 代洗
ironing: 熨烫 熨斗 挂烫 烫衣服 熨衣服
thickness: 厚度 厚薄 厚不厚 薄不薄 加厚 薄款 厚实
keeps_warm: 保暖 暖和 御寒 抗冻 加绒 防寒
breathable: 透气 闷热 闷不闷 吸汗 捂脚 闷脚 速干
see_through: 透光 透不透 走光 透肉 透视
stretchy: 弹性 弹力 有弹 松紧 伸缩
non_slip: 防滑 打滑 滑不滑 抓地 止滑
chafing: 磨脚 硌脚 扎人 扎皮肤 刺挠 打脚
alteration: 改衣 改裤长 裁裤脚 扦边 改短 改腰 锁边
real_leather: 真皮 牛皮 头层皮 羊皮 纯皮
pure_cotton: 纯棉 全棉 棉质 含棉量 棉的
outfit_matching: 搭配 穿搭 配什么 怎么搭 百搭
shelf_life: 保质期 保存期 赏味期 能放多久 能放几天 能存多久 食用期限 保鲜期
production_date: 生产日期 出厂日期 啥时候生产 日期新 新日期 生产批次 批号
near_expiry: 临期 快过期 快到期 日期不好 马上过期 临保
fresh: 新鲜 鲜度 现摘 现杀 当天采 鲜活 现采
spoiled: 变质 腐烂 烂了 馊了 坏果 臭了 发酸 不新鲜 蔫了 烂果
thawed: 化冻 解冻 化了 融化 化水 不冰了
dead_on_arrival: 死蟹 死虾 死鱼 到手死了 不是活的 包活 死亡包赔
unripe: 没熟 不熟 催熟 太生 夹生 成熟度 发涩
storage_method: 储存 保存 存放 贮存 保鲜 怎么放 放冰箱 储藏
refrigerate: 冷藏 冷冻 低温保存 冻起来 冰起来 速冻
ingredients: 配料 成分 原料 配方 食材 配料表 含有什么
additives: 添加剂 防腐剂 色素 香精 无添加 科技与狠活
pesticide: 农残 农药 打药 农药残留 有机 无公害
nutrition: 营养 热量 卡路里 营养成分 大卡 发胖 长胖
sugar_free: 无糖 低糖 少糖 代糖 零糖 控糖 不加糖
taste: 口味 味道 口感 风味 好吃吗 啥味
tastes_bad: 难吃 不好吃 难喝 不好喝 太咸 没味道 太腻
spiciness: 辣度 辣不辣 微辣 少辣 不要辣 免辣 太辣
dietary_restriction: 忌口 不吃 不要香菜 不放葱 饮食禁忌 特殊餐
vegetarian: 素食 吃素 素菜 全素 斋饭 素餐
halal: 清真 回民 穆斯林餐 清真餐
portion: 分量 份量 几人份 够吃 够几个人 量少 大份 小份
short_weight: 缺斤少两 缺斤短两 不够秤 少秤 重量不足 不足称 分量不够 斤两不够
foreign_object: 异物 有虫 虫子 有头发 吃出 杂质 苍蝇
food_poisoning: 食物中毒 吃坏肚子 拉肚子 腹泻 闹肚子 上吐下泻 肚子疼
food_hygiene: 食品安全 食安 食品卫生 不卫生 后厨卫生 干净吗
cooking_method: 做法 烹饪 怎么做 怎么吃 咋吃 食用方法 菜谱 煮多久
brewing: 冲泡 冲调 怎么泡 怎么冲 兑水 沏茶
reheat: 加热 热一下 复热 热热 微波加热
food_prep: 宰杀 代杀 去鳞 切块 切片 绞肉 代加工 处理干净 净菜
takeaway: 外卖 外送 送餐 叫餐 订餐 点外卖
pack_to_go: 打包 外带 带走 打包盒 餐盒
dine_in: 堂食 店里吃 到店吃 现场吃 店内用餐
cutlery: 餐具 筷子 勺子 叉子 吸管 刀叉
book_table: 订座 订位 订桌 留位 定位子 留桌 预订餐位
private_room: 包间 包厢 包房 雅间 雅座
wait_for_table: 等位 排号 取号 叫号 过号 等座
menu: 菜单 菜品 点菜 点餐 招牌菜 特色菜 有啥菜
serving_food: 上菜 出餐 催菜 备餐 出菜
buffet: 自助餐 自助晚餐 随便吃 畅吃 不限量吃
outside_food: 自带食物 自带酒水 外带食品 带吃的 带零食 带饭 开瓶费 带喝的
dining: 用餐 就餐 吃饭 餐饮 餐厅 饭馆 吃东西 有吃的
installation: 安装 装机 组装 上门装 包安装 装上 咋装 怎么装 拼装
installation_fee: 安装费 辅材费 材料费 打孔费 高空费 装机费
installation_conditions: 安装条件 安装要求 预留 安装位置 装得下 能不能装 安装空间
drilling: 打孔 钻孔 开孔 打洞 打眼 免打孔
relocate_appliance: 移机 拆机 拆装 挪位置 迁机 挪机 重新装
disassemble: 拆卸 拆下来 卸下 取下来 怎么拆 拧下来
send_for_repair: 寄修 送修 返厂 返修 寄回去修 拿去修
repair_fee: 维修费 修理费 工时费 人工费 修要多少钱 修一下多少钱
callout_fee: 上门费 检测费 出工费 空跑费 勘察费
repair_centre: 维修点 售后网点 服务网点 维修站 维修中心 售后点 去哪修
repair_progress: 维修进度 修好了吗 修好没 修得咋样 工单进度 报修进度
out_of_warranty: 过保 出保 保外 超过保修期 过了保修 脱保
extended_warranty: 延保 延长保修 延长质保 加保 续保修
user_damage: 人为损坏 自己弄坏 不小心摔 摔了 使用不当 私自拆 人为
recurring_fault: 又坏了 没修好 反复坏 老是坏 多次维修 老毛病 二次维修
upkeep: 保养 维护 养护 打理 维保
clean_appliance: 清洗 清洁 清理 冲洗 擦洗 刷洗
limescale: 水垢 除垢 水碱 结垢 白色沉淀 白渣
consumables: 耗材 易耗品 替换装 易损件 替换芯 消耗品
filter_element: 滤芯 滤网 过滤网 过滤器 滤棉 滤膜 芯子
replace_filter: 换芯 换滤芯 更换滤芯 滤芯更换 换滤网 滤芯到期 滤芯寿命
power_on: 开机 启动 通电 开启 打开电源
will_not_start: 无法开机 开不了机 不开机 不通电 不启动 启动不了 按了没反应 灯不亮
shuts_itself_off: 自动关机 自动断电 突然关机 自己关了 自动停机 自己停了 自动重启
device_freezes: 死机 卡死 卡顿 宕机 卡住不动
factory_reset: 恢复出厂 复位 重置 初始化 还原设置 reset 出厂设置 重置设备 抹掉数据
error_code: 故障码 故障代码 错误代码 报错 显示e1 显示e2 报故障
indicator_light: 指示灯 红灯 闪灯 灯闪 黄灯 故障灯 一直闪 闪烁
beeping: 报警声 蜂鸣 滴滴响 嘀嘀响 提示音 一直叫 警报
machine_noise: 噪音 异响 声音大 嗡嗡 分贝 吵不吵 咔咔响 噪声 静音
vibration: 震动 振动 抖动 抖得厉害 乱晃
overheating: 发热 发烫 过热 烫手 温度过高 散热
burning_smell: 冒烟 烧焦 糊味 焦味 烧了 冒火花
electric_leakage: 漏电 触电 麻手 带电 电人 被电
water_leak: 漏水 渗水 滴水 跑水 渗漏 冒水 淌水 往外流水
water_damage: 进水 泡水 掉水里 浸水 淋湿 进液
no_water_output: 不出水 没水出 不制水 出不来水 不上水 不进水
weak_water_flow: 出水慢 水流小 水压低 水压小 出水小 水量小 水太小 水压不足
not_draining: 不排水 排水不畅 排不出水 积水 下水慢 存水
waste_water: 废水 浓水 废水比 尾水 费水
water_quality: 水质 tds 水浑 水发黄 浑浊 水有味 黑水
drinkable_water: 直饮 直接喝 生喝 饮用水 能喝吗
not_cooling: 不制冷 不凉 不冷 制冷差 没冷风 冻不住 不凉快
not_heating: 不制热 不加热 不热 烧不热 烧不开 没热风 没热水
refrigerant: 加氟 制冷剂 冷媒 雪种 氟利昂 缺氟
frosting: 结霜 结冰 除霜 化霜 除冰
will_not_ignite: 打不着火 点不着 不点火 打不燃 熄火 点火失败
spin_dry: 脱水 甩干 不甩 甩不干
tumble_dry: 烘干 干衣 烘衣服 烘不干
suction: 吸力 吸不动 吸不干净 排烟 风量
temperature_setting: 调温 温度调节 设置温度 调温度 温控 几度
timer: 定时 预约启动 定时关 倒计时 延时启动
child_lock: 童锁 儿童锁 安全锁 按键锁 锁键
remote_control: 遥控器 遥控 遥控板 摇控器
button: 按键 按钮 开关 旋钮 控制面板
screen: 屏幕 显示屏 液晶屏 触摸屏 显示器
screen_fault: 黑屏 花屏 闪屏 白屏 蓝屏 不显示 没画面 坏点
cracked_screen: 碎屏 屏碎 屏幕碎 屏裂 换屏 屏幕摔
no_sound: 没声音 无声 不出声 不响 没声儿 听不见声
device_pairing: 配网 配对 连蓝牙 蓝牙连接 绑定设备 添加设备 连手机 设备联网
firmware: 固件 固件升级 系统升级 刷机 ota
battery_life: 续航 待机 电池耐用 掉电快 不耐用 充一次用多久 电量
charging: 充电 快充 充满 充多久 补电
will_not_charge: 充不进电 充不上电 充不了电 无法充电 不充电 充不满
charger: 充电器 充电头 适配器 充电线 数据线 电源线
power_consumption: 耗电 功耗 费电 省电 能耗 能效 几度电 功率 多少瓦
voltage: 电压 220v 110v 多少伏 宽电压
power_socket: 插座 插头 插排 插线板 电源口 插孔
disinfect: 消毒 杀菌 除菌 灭菌 抑菌
property_manager: 物业 物管 管理处 物业公司 物业中心 楼管 管家
property_fee: 物业费 物管费 物业管理费 管理费 物业服务费
homeowner: 业主 房主 户主 产权人 住户 居民
housing_estate: 小区 社区 园区 楼盘 院里
landlord: 房东 出租人 出租方 二房东
tenant: 租客 租户 房客 承租人 租房的
rent_home: 租房 租房子 找房 整租 合租 房屋租赁
rent_payment: 房租 租金 月租 交租 押一付三
renew_lease: 续租 续约 接着租 继续租 延租
end_lease: 退租 不租了 搬走 提前搬 解除租约
sublet: 转租 换租 转给别人住 找下家
view_home: 看房 带看 约看 样板间 实地看
agent_fee: 中介费 佣金 居间费 介绍费
home_handover: 交房 收房 交楼 收楼 验房 领钥匙 交付
title_deed: 房产证 房本 不动产证 产权证 不动产权证
floor_area: 面积 平米 平方 多少平 建面 套内
floor_plan: 户型 格局 几室几厅 几居 几房
orientation: 朝向 朝南 采光 向阳 南北通透 朝北
moving_house: 搬家 搬迁 搬运 搬东西 乔迁 搬出
goods_exit_pass: 放行条 出门条 出门证 物品放行 放行单
renovation: 装修 装潢 翻修 施工 家装 改造 动工
structural_change: 砸墙 拆墙 敲墙 承重墙 改结构 打通
illegal_building: 违建 违章建筑 私搭乱建 搭建 加盖 阳光房
enclose_balcony: 封阳台 封窗 包阳台 阳台封闭 装防盗网
building_waste: 建筑垃圾 装修垃圾 渣土 清运 大件垃圾 旧家具
rubbish: 垃圾 倒垃圾 扔垃圾 丢垃圾 垃圾桶 垃圾分类 垃圾投放
housekeeping: 保洁 打扫 清扫 搞卫生 做卫生 收拾房间 扫地
domestic_helper: 家政 保姆 钟点工 小时工 阿姨 月嫂
pest_control: 消杀 灭虫 除虫 灭鼠 杀虫 除四害 灭蟑螂
landscaping: 绿化 草坪 绿植 修剪树 树枝 花坛 绿地
security_guard: 保安 门卫 安保 门岗 巡逻 秩序员
surveillance: 监控 摄像头 监控录像 调监控 探头
door_access: 门禁 门禁卡 门卡 刷脸进门 单元门 出入卡 电梯卡
intercom: 对讲 门铃 可视对讲 呼叫器 楼宇对讲
visitor: 访客 来访 客人来 朋友来 外来人员 探访
locked_out: 开锁 忘带钥匙 钥匙丢了 锁外面 反锁 进不了门 门打不开
door_lock: 门锁 锁芯 智能锁 指纹锁 密码锁 换锁
lift: 电梯 升降梯 直梯 货梯 客梯
trapped_in_lift: 困梯 电梯困人 困在电梯 关在电梯 卡在电梯 电梯被困
corridor: 楼道 走廊 过道 楼梯间 走道 公共区域
clutter: 杂物 堆放 乱堆 堆东西 占用通道 堆物
lighting: 照明 路灯 楼道灯 灯泡 声控灯 灯坏了 感应灯
neighbour: 邻居 楼上 楼下 隔壁 对门 邻里
noise_nuisance: 扰民 太吵 吵死 吵闹 噪音投诉 吵得睡不着 很吵 闹腾
soundproofing: 隔音 隔声 不隔音 安静 清静
thrown_from_height: 高空抛物 高空坠物 往下扔 楼上扔 往楼下丢
fire_safety: 消防 防火 灭火器 消火栓 烟感 火灾隐患 着火
maintenance_fund: 维修基金 维修资金 大修基金 专项维修资金
owners_committee: 业委会 业主委员会 业主大会 业主代表
vacant_home: 空置 没住 没人住 空着 空房 闲置房
shared_cost: 公摊 分摊 公摊水电 公共能耗 均摊
water_bill: 水费 水价 自来水费 用水量 水钱
electricity_bill: 电费 电价 用电量 买电 购电 电钱
gas_bill: 燃气费 煤气费 天然气费 气费 买气 购气
heating_bill: 取暖费 暖气费 采暖费 供暖费 热费
heating_supply: 供暖 暖气 供热 采暖 地暖 取暖
water_outage: 停水 断水 没水 来水 供水中断 恢复供水 不来水
power_outage: 停电 断电 没电了 来电了 供电中断 恢复供电 跳闸
gas_outage: 停气 断气 没气了 供气中断 恢复供气
gas_leak: 燃气泄漏 煤气泄漏 煤气味 燃气味 漏煤气 天然气泄漏
breaker_trip: 跳闸 掉闸 短路 空开 保险丝 合不上闸
utility_meter: 水表 电表 燃气表 抄表 表读数 煤气表
tiered_tariff: 阶梯电价 阶梯水价 阶梯气价 峰谷 分时电价 阶梯计价
blocked_drain: 堵塞 堵了 疏通 下水道堵 反水 返水 通马桶 不下水
water_pipe: 水管 管道 管子 管路 软管 管线
tap: 水龙头 龙头 水嘴 水阀 阀门 角阀
toilet: 卫生间 洗手间 厕所 茅房 公厕 wc 盥洗室
wall_damage: 墙皮 墙面开裂 空鼓 墙体裂缝 掉灰 墙皮脱落
buy_ticket: 购票 买票 订票 抢票 售票 定票
ticket_price: 票价 票多少钱 门票价格 多少钱一张 票钱 票面价
tickets_left: 余票 有票 还有票 没票 剩票 余座
ticket_waitlist: 候补 候补购票 等票 捡漏 排候补
collect_ticket: 取票 换票 打印车票 纸质票 取票机 打票
ticket_check: 检票 验票 核销 闸机 扫码进 刷身份证
change_ticket: 改签 改期 改航班 改车次 换航班 换一班 改日期 换一趟
return_ticket: 退票 退机票 退车票 退门票 票不要了 把票退
child_ticket: 儿童票 小孩票 孩子票 半价票 半票 娃的票 小孩买票
infant_ticket: 婴儿票 宝宝票 不占座 怀抱婴儿 带婴儿
student_ticket: 学生票 学生价 学生优惠 学生证 大学生票
senior_ticket: 老人票 老年票 长者票 敬老票 老年证 老人优惠
free_admission: 免票 免门票 免费入园 不用买票 不要票 免费进
season_pass: 年卡 年票 季卡 畅玩卡 全年通
combined_ticket: 套票 联票 通票 一票通 家庭票 亲子票
round_trip: 往返 来回 双程 回程 返程
flight: 航班 班机 飞机 航线 机票
timetable: 时刻表 班次 车次 发车时间 几点发车 几点起飞 几点的车
first_last_service: 首班车 末班车 首末班 最早一班 最晚一班 头班车 收车
departure: 出发 起飞 发车 启程 开车时间 动身
arrival: 抵达 到达 降落 落地 到站
transport_delay: 延误 晚点 误点 推迟起飞 不准点 延飞
service_cancelled: 停运 停飞 停航 航班取消 停开 航变
missed_departure: 误机 误车 没赶上 赶不上 漏乘 错过航班 来不及赶
connection: 中转 转机 换乘 转车 倒车 联程 经停
direct_service: 直达 直飞 不用转 不经停 直通车
flight_check_in: 值机 登机牌 办登机 乘机手续 登机手续 换登机牌
boarding: 登机 上飞机 登机口 上车 登船 乘机
choose_seat: 选座 挑座位 选位置 靠窗 靠过道 坐一起 连座 换座
upgrade_cabin: 升舱 升级舱位 换头等舱 换商务舱 升席
overbooked: 超售 超订 拒绝登机 卖超了
lounge: 贵宾室 休息室 贵宾厅 候机室 候车室
terminal: 航站楼 候机楼 t1 t2 t3 哪个楼
security_check: 安检 安全检查 过检 查包 开包检查
luggage: 行李 行李箱 箱子 拉杆箱 旅行箱 箱包
checked_luggage: 托运 行李托运 托运行李 办托运 交运
hand_luggage: 随身行李 手提行李 登机箱 随身携带 带上飞机 带上机
luggage_allowance: 行李额 免费行李 行李限额 能带多少 带多重 限重
excess_luggage: 超重 逾重 超额行李 行李费 加购行李 超规
lost_luggage: 行李丢失 行李没到 行李延误 箱子丢了 箱子不见 行李找不到
left_luggage: 寄存 存包 存行李 放行李 储物柜 寄放 暂存
lost_property: 失物招领 遗失物品 丢东西 东西丢了 落在 落下了 忘在 遗落 捡到
inflight_meal: 飞机餐 机上餐食 航餐 餐食 管饭 有饭吗
air_miles: 里程 航空里程 飞行积分 常旅客 里程累积
unaccompanied_child: 无陪儿童 无人陪伴 无成人陪伴 孩子一个人 小孩自己坐 独自乘机
accessibility: 无障碍 轮椅 行动不便 腿脚不便 腿脚不好 走不动
pushchair: 婴儿车 童车 手推车 遛娃车 宝宝车 儿童推车
nursing_room: 母婴室 哺乳室 喂奶 换尿布 育婴室
travel_document: 乘机证件 临时身份证明 没带身份证 忘带身份证 乘车证件 临时乘机证明
visa: 签证 免签 落地签 签注 过境签 办签
itinerary: 行程 路线 线路 游玩攻略 行程安排 游览顺序
package_tour: 跟团 旅行团 报团 团队游 跟团游 组团
tour_guide: 导游 讲解 领队 向导 解说 导览
getting_there: 怎么去 怎么走 咋去 咋走 交通指南 交通方式 乘车路线 坐什么车
shuttle: 接驳车 班车 摆渡车 穿梭巴士 接驳 通勤车
airport_transfer: 接机 送机 接送机 接站 送站 接送
taxi: 打车 出租车 的士 网约车 叫车 打的 计程车
ride_fare: 车费 车钱 打车费 起步价 路费
detour: 绕路 绕远 绕道 走错路 多绕
transit_card: 公交卡 交通卡 乘车码 地铁卡 一卡通
travel_sickness: 晕车 晕机 晕船 晕动
parking: 停车 车位 车库 泊车 停哪 车停 停车场 地库
parking_fee: 停车费 车位费 停车收费 车位租金 停车月卡 临停费
blocked_by_car: 挪车 移车 占车位 车位被占 乱停 堵车位 违停
number_plate: 车牌 牌照 号牌 车号 上牌
ev_charging: 充电桩 充电站 充电位 充电枪 换电站 充电棚
electric_bike: 电动车 电瓶车 电动自行车 电驴 电单车
hire_car: 租车 汽车租赁 自驾租 借车 包车
hand_back_car: 还车 交车 归还车辆 异地还车
collect_car: 提车 取车 拿车 车辆交付
test_drive: 试驾 试乘 试车 试开
driving_licence: 驾照 驾驶证 车本 驾驶执照
traffic_violation: 违章 罚单 扣分 交通违法 贴条 闯红灯 被贴条 被拍了
vehicle_inspection: 年检 年审 验车 审车 检车 车检
car_servicing: 首保 换机油 小保养 大保养 汽车保养 做保养
fuel: 加油 汽油 油费 燃油 油钱 柴油
fuel_consumption: 油耗 费油 省油 几个油 耗油
roadside_help: 道路救援 拖车 抛锚 搭电 坏路上 半路坏了
flat_tyre: 爆胎 扎胎 补胎 换胎 轮胎没气 扎钉子
car_accident: 车祸 交通事故 剐蹭 追尾 撞车 刮蹭 撞了
car_wash: 洗车 精洗 汽车美容 刷车
road_toll: 过路费 高速费 通行费 过桥费 etc
hotel: 酒店 宾馆 旅馆 旅店 民宿 客栈 住宿 住的地方
book_room: 订房 定房 订酒店 预订房间 开房 订间房
hotel_check_in: 入住 办入住 住进去 登记入住 几点能住
hotel_check_out: 退房 离店 办退房 几点退
late_check_out: 延迟退房 晚点退房 延时退房 晚退 晚点走
early_check_in: 提前入住 早到 早点入住 提早入住
extend_stay: 续住 续房 多住 再住一晚 延住 加一晚
room_type: 房型 大床房 双床房 标间 套房 单人间 亲子房
change_room: 换房 换房间 调房 换一间 升房
extra_bed: 加床 婴儿床 加张床 折叠床 加人
room_rate: 房价 房费 一晚多少钱 住宿费 多少钱一晚
room_key: 房卡 房间钥匙 房门卡 取电卡
breakfast: 早餐 早饭 含早 早点供应 双早 早茶
toiletries: 洗漱用品 牙刷 牙膏 一次性用品 洗浴用品 洗护用品 六小件
bed_linen: 床单 被套 被子 枕头 床品 布草 被褥
wake_up_call: 叫醒 叫早 叫起床 唤醒服务
smoking: 吸烟 抽烟 禁烟 无烟 吸烟区 烟味
swimming_pool: 泳池 游泳池 游泳 游泳馆 戏水池
gym: 健身房 健身中心 健身 锻炼 撸铁
attraction: 景区 景点 乐园 游乐园 游乐场 公园
park_entry: 入园 进园 入场 进场 入馆 进景区
re_entry: 二次入园 再次入园 重复入园 出去再进 中途出去 出来再进 二次入场
park_hours: 开园 闭园 开馆 闭馆 开放时间 几点开门 几点关门 清场
amusement_ride: 游乐设施 游乐项目 游玩项目 娱乐设施 有啥玩的 好玩的
height_limit: 身高限制 身高要求 限高 多高能玩 个子不够 身高不够
fast_pass: 快速通道 优速通 快速通行 免排队 不用排队 优先通道 速通
performance: 演出 表演 节目 巡游 演艺 场次
fireworks: 烟花 烟火 焰火 灯光秀 烟花秀
evening_session: 夜场 夜游 晚场 夜票 晚上开
photography: 拍照 摄影 照相 摄像 合影 跟拍
drone: 无人机 航拍 飞行器 航模
venue_hire: 包场 场地租赁 租场地 订场 场地预订
personal_trainer: 私教 教练 陪练 一对一教练
bring_pet: 携带宠物 带宠物 带狗 带猫 宠物友好 宠物入内 狗能进
keep_pet: 养宠 养狗 养猫 养犬 饲养 养宠物
dog_lead: 牵绳 拴绳 牵引绳 狗绳 遛狗绳 栓绳 不拴狗
dog_licence: 犬证 狗证 养犬登记 养犬证 狗牌
stray_animal: 流浪猫 流浪狗 野猫 野狗 流浪动物
pet_food: 猫粮 狗粮 主粮 犬粮 宠粮 口粮 宠物食品
change_pet_food: 换粮 换猫粮 换狗粮 过渡粮 新粮
feeding_amount: 喂食量 喂多少 喂养 喂食 一天几顿 饲喂 食量
off_food: 挑食 不爱吃 不肯吃 适口性 没食欲 厌食 不吃东西
pet_grooming: 宠物美容 宠物洗澡 洗护 剪毛 剃毛 修毛 洗狗 洗猫
pet_boarding: 寄养 托管 代养 宠物酒店 帮忙照看 上门喂养 代喂
pet_transport: 宠物托运 运宠物 活体运输 航空箱 托运猫 托运狗
deworming: 驱虫 打虫 体内驱虫 体外驱虫 跳蚤 蜱虫 寄生虫
vaccination: 疫苗 打针 接种 免疫 预防针 猫三联 狂犬针 防疫针
neutering: 绝育 阉割 节育 去势 嘎蛋 噶蛋
vet: 兽医 宠物医院 宠物医生 动物医院 宠物诊所
loose_stool: 软便 拉稀 便溏 窜稀 稀便
vomiting: 呕吐 吐了 反胃 干呕 吐黄水
young_pet: 幼猫 幼犬 奶猫 奶狗 小奶狗 幼崽 幼宠
pet_breed: 品种 血统 纯种 犬种 猫种
adoption: 领养 收养 认养 送养
animal_bite: 咬伤 抓伤 咬人 被咬 被挠 挠伤

# Money, networks, health, schooling, public services and devices
bank_card: 银行卡 储蓄卡 借记卡 工资卡 存钱的卡 debit
supplementary_card: 附属卡 副卡 子卡 亲情卡
virtual_card: 虚拟卡 电子卡 数字卡 无实体卡
open_bank_account: 开户 开卡 办卡 办张卡 开个户 开立账户 申卡 申请卡
close_bank_account: 销户 销卡 注销卡 注销账户 关闭账户 卡不要了 撤户
home_branch: 开户行 开户网点 开户支行 开户地 哪个支行 哪开的户
bank_routing_code: 联行号 行号 银行代码 支付系统号 swift
bank_branch: 网点 支行 营业部 营业厅 分理处 储蓄所 柜台 柜面
atm: atm 取款机 提款机 柜员机 存取款机 存款机 自助银行
card_swallowed: 吞卡 被吞 吞了 吃卡 不吐卡 卡没吐 卡退不出
cash_not_dispensed: 未吐钞 没吐钞 不出钞 没吐钱 不吐钱 没出钱 卡钞
withdraw_cash: 取款 取钱 取现 提款 支取 取出来 提现金 取点钱
deposit_cash: 存款 存钱 存入 存现 存进去 储蓄 存点钱
bank_transfer: 转账 转帐 汇款 打款 打钱 转钱 汇钱 划款 划转 转给 转过去
wrong_transfer: 转错 汇错 打错钱 打错账 误转 错汇 打错卡
interbank: 跨行 他行 别的银行 其他银行 不同银行 外行卡
payee: 收款人 收款方 收款账户 对方账户 对方卡号 入账方
remit_abroad: 跨境汇款 境外汇款 国际汇款 电汇 汇到国外 往国外打钱
account_balance: 余额 结余 剩多少钱 还有多少钱 卡里的钱 账上的钱 可用资金
bank_statement: 流水 交易明细 交易记录 收支明细 对账单 进出账 消费记录 账户明细
transaction_limit: 限额 交易上限 单笔上限 单日上限 最多能转 最多能取 超限
report_card_lost: 挂失 卡丢了 卡掉了 卡不见了 卡找不到 卡片遗失 卡被偷 丢卡
lift_loss_report: 解挂 解除挂失 撤销挂失 取消挂失 卡找到了
replace_card: 补卡 换卡 补办卡 换新卡 补张卡 重新制卡
card_damaged: 消磁 卡坏了 卡断了 芯片损坏 卡片损坏 读不出卡 卡折了
activate_card: 激活 开卡 启用卡片 卡片启用
account_frozen: 冻结 止付 被冻 冻住 锁卡 封卡 只收不付 被风控 限制交易
unfreeze_account: 解冻 解控 解封 解除限制 解除风控 恢复交易
dormant_account: 睡眠户 休眠账户 久悬户 不动户 长期不用 好久没用
card_pin: 取款密码 交易密码 支付密码 卡密码 消费密码 pin码
card_security_code: 安全码 cvv cvn 背面三位 卡背后三位
security_token: u盾 ukey 网银盾 动态口令 密码器 电子令牌
online_banking: 网银 网上银行 手机银行 掌上银行 电子银行 银行app
transaction_alert: 动账通知 动账提醒 短信提醒 短信通知 余额变动 交易提醒
reserved_phone: 预留手机 预留号码 预留电话 绑定的手机 留的号码 留的电话
link_card: 绑卡 绑定银行卡 添加银行卡 关联银行卡 加张卡
card_declined: 刷不了 刷不过 刷不出 刷卡失败 交易被拒 交易受限
contactless_pay: 闪付 免密支付 小额免密 非接支付 挥卡 碰一碰
pos_terminal: pos机 刷卡机 收款机 收银终端
payment_qr: 收款码 收钱码 商户码 收款二维码
fixed_deposit: 定期存款 定存 死期 整存整取 存定期 存单
demand_deposit: 活期 随存随取 随用随取 灵活存取
early_withdrawal: 提前支取 提前取 没到期取 未到期支取
deposit_rollover: 转存 续存 滚存 接着存
interest_rate: 利率 利息 年化 年息 月息 日息 几厘 几分利 几个点
interest_settlement: 结息 计息 起息 付息 算利息
proof_of_funds: 存款证明 资信证明 资产证明 资金证明
exchange_rate: 汇率 牌价 汇价 兑换比例 兑换率
currency_exchange: 换汇 购汇 结汇 结售汇 外币兑换 换外币 换美元 买外汇
damaged_banknote: 残币 残损币 污损币 破钱 烂钱 钱撕了
counterfeit_money: 假币 假钞 假钱 伪钞
corporate_account: 对公账户 公户 企业账户 公司账户 基本户 单位账户
annual_card_fee: 年费 卡费 账户管理费 小额管理费
credit_limit: 额度 授信 信用额 能刷多少 能借多少 能贷多少
raise_credit_limit: 提额 涨额 调额 提高额度 提升额度 额度太低 额度不够
lower_credit_limit: 降额 额度降低 额度变少 额度被降 调低额度
temporary_limit: 临时额度 临额 临时提额
statement_date: 账单日 出账日 结账日 几号出账 出账单
repayment_date: 还款日 最后还款 几号还 哪天还 还款期限
repay_debt: 还款 还钱 还账 还贷 偿还 还卡 还上
minimum_repayment: 最低还款 最少还 还最低 先还一部分 至少还
early_repayment: 提前还款 提前还 提前结清 一次还清 一次性还 提早还
auto_repayment: 自动还款 约定还款 关联还款 自扣 代扣还款
amount_owed: 欠款 应还 待还 未还 欠多少 还欠 剩余本金
overdue_payment: 逾期 拖欠 忘了还 忘还 晚还 没按时还 断供
late_penalty: 滞纳金 罚息 违约金 逾期费 逾期利息
grace_period: 宽限期 容时 还款宽限 晚还几天 缓几天
defer_repayment: 延期还款 展期 协商还款 停息挂账 还不上 还不起 无力偿还
interest_free: 免息 零利息 0利息 无息 不要利息 不收利息
installment_plan: 分期 分几期 分月还 按月还 分批还 分开还
monthly_repayment: 月供 每月还 每期还 月还款 每个月还
cash_advance: 预借现金 透支取现 信用卡取现 现金分期
card_overpayment: 溢缴款 多还了 还多了 多存的钱
borrow_money: 贷款 借款 借钱 借贷 融资 贷点钱 借点钱 周转
home_loan: 房贷 按揭 住房贷款 购房贷款 供房 供楼 贷款买房
car_loan: 车贷 汽车贷款 购车贷款 贷款买车 分期买车
business_loan: 经营贷 企业贷款 小微贷 创业贷款 生意贷款
loan_payout: 放款 下款 放贷 批款 贷款发放 贷款到账
loan_rejected: 拒贷 秒拒 没批 批不下来 审批未通过 借不出 贷不了 评分不足
loan_collateral: 抵押 质押 担保物 押房 押车
release_mortgage: 解押 解抵押 解除抵押 注销抵押 撤押
guarantor: 担保人 保证人 作保 连带责任人
loan_paid_off: 结清 还清 还完 清偿 两清
credit_report: 征信 信用记录 信用报告 个人信用 信用档案
bad_credit: 黑户 不良记录 征信花了 信用污点 征信不好 征信黑了
debt_collection: 催收 催款 催债 讨债 要账 追债 催还
buy_insurance: 投保 买保险 参保 上保险 入保 购买保险
insurance_policy: 保单 保险合同 保险单 保险凭证
insurance_premium: 保费 保险费 保险多少钱 期交
sum_insured: 保额 保险金额 赔付上限 最多赔 保障额度 最高赔
insurance_claim: 理赔 索赔 赔付 赔款 申请赔偿 走保险
report_incident: 报案 出险 报险 报保险
claim_denied: 拒赔 不赔 不给赔 不予赔付 赔不了
insurance_coverage: 保障范围 保险责任 承保范围 保什么 保哪些 保不保 保啥
policy_exclusion: 免责 除外责任 责任免除 不保什么 哪些不赔
deductible: 免赔额 起付线 门槛费 起赔 起付标准
insurance_waiting: 等待期 观察期 免责期
cooling_off: 犹豫期 冷静期 反悔期
surrender_policy: 退保 退保险 不想保了 解除保单 取消保险
renew_policy: 续保 续期缴费 接着保 继续保 保单续期
policy_lapse: 脱保 断保 停保 保单失效 保单中止
policy_reinstatement: 复效 恢复保单 恢复效力 恢复保障
policy_cash_value: 现金价值 退保金 保单价值
policyholder: 投保人 保单持有人 买保险的人
insured_person: 被保险人 被保人 受保人 保障对象
beneficiary: 受益人 赔给谁 保险金领取人
health_disclosure: 健康告知 如实告知 既往症 既往病史 带病投保 以前得过
damage_assessment: 定损 查勘 核损 损失评估 估损
compulsory_car_insurance: 交强险 强制险 强险
third_party_insurance: 三者险 第三者责任险 三责险
critical_illness: 重疾 重大疾病 大病 重病
roadside_rescue: 道路救援 拖车 抛锚 趴窝 车坏路上 搭电
wealth_management: 理财 投资 钱生钱 资产配置 财富管理
stock_trading: 股票 炒股 个股 股市 买股
stock_quote: 股价 行情 大盘 走势 涨跌 盘面
buy_fund: 申购 认购 买入 买基金 建仓 加仓
redeem_fund: 赎回 卖出 卖基金 清仓 减仓 抛售
regular_investment: 定投 定期定额 每月投 自动投资
investment_return: 收益 回报 盈利 赚了多少 能赚 获利 挣多少
investment_loss: 亏损 亏了 赔钱 亏本 浮亏 被套 套牢 赔了
principal_protected: 保本 本金安全 本金保障 不亏本 稳赚
net_asset_value: 净值 每份价格 基金价格 基金估值
dividend: 分红 派息 股息 红利
portfolio_holdings: 持仓 仓位 持有份额 手里的股 持股
risk_assessment: 风险测评 风险评估 风险问卷 风险承受能力
lockup_period: 封闭期 锁定期 持有期 禁售期
market_open: 开盘 开市 交易时段 交易时间
market_closed: 收盘 休市 闭市 停盘 非交易日
ipo_subscription: 打新 新股申购 新股认购 申购新股
broker_commission: 佣金 交易费率 交易手续费 券商收费
margin_call: 爆仓 强平 强制平仓 追加保证金
gold_price: 金价 黄金价格 黄金行情 金子多少钱
income_tax: 个税 个人所得税 工资税 工资扣税
pay_tax: 纳税 缴税 交税 上税 完税 扣税
file_tax: 报税 纳税申报 税务申报 申报税
annual_tax_settlement: 汇算清缴 年度汇算 个税汇算 年度申报
tax_rebate: 退税 税款退还 返税 多交的税
tax_deduction: 专项附加扣除 专项扣除 抵税 抵个税 税前扣除
tax_relief: 免税 减税 税收优惠 税费减免 免征 少交税
tax_rate: 税率 税点 征收率 几个点的税
tax_number: 税号 纳税人识别号 统一社会信用代码 税务登记号
tax_certificate: 完税证明 纳税记录 纳税证明 税单 税票
file_lawsuit: 起诉 诉讼 打官司 告他 上法院 告状 对簿公堂
lawyer: 律师 法律顾问 律所 诉讼代理人 法务
legal_aid: 法律援助 法援 免费律师 请不起律师
court_hearing: 开庭 庭审 出庭 审理
court_verdict: 判决 裁定 宣判 判下来 怎么判
court_appeal: 上诉 二审 不服判决 翻案 再审
court_enforcement: 强制执行 申请执行 法院执行 强执
judgment_defaulter: 老赖 失信人 失信被执行人 限高 限制高消费
legal_contract: 合同 协议 合约 契约
breach_of_contract: 违约 毁约 不履行 违反合同 不按合同
debt_note: 借条 欠条 借据 字据
legal_evidence: 证据 举证 取证 证物 凭据
illegal_act: 违法 犯法 非法 不合法 违反法律
divorce: 离婚 解除婚姻 离异 不想过了
child_custody: 抚养权 监护权 孩子归谁 孩子跟谁
inheritance: 继承 遗产 分家产 身后财产
authorize_proxy: 委托书 授权书 代办 代理人 替人办 帮家人办
fraud_victim: 诈骗 被骗 骗子 电诈 骗钱 上当 骗局
call_police: 报警 报案 打110 找警察
mobile_credit: 话费 电话费 手机费 通话费 通信费
phone_top_up: 充话费 交话费 缴话费 话费充值 手机充值 冲话费
mobile_data: 流量 移动数据 蜂窝数据 蜂窝网络 数据网络
data_remaining: 剩余流量 流量余量 还有多少流量 流量还剩 套餐余量 还剩几个g
data_exceeded: 流量超了 流量用完 流量不够 没流量 超出套餐 套外流量
data_addon: 流量包 加油包 叠加包 加餐包 买流量 加流量
data_rollover: 流量结转 流量不清零 转到下月 留到下个月
unlimited_data: 不限量 无限流量 流量随便用 流量畅享
speed_throttling: 限速 降速 达量降速 被限网速
phone_plan: 套餐 资费 月租 月费 包月
change_phone_plan: 换套餐 改套餐 套餐变更 转套餐 降套餐 改资费
call_minutes: 通话时长 分钟数 语音时长 免费通话 多少分钟电话
sim_card: sim卡 手机卡 电话卡 uim卡
sim_not_detected: 不读卡 无sim卡 识别不了卡 检测不到卡 读不到卡
phone_suspended: 停机 停号 被停了 暂停服务 单停 双停
phone_restored: 复机 复通 恢复通话 恢复通信
keep_number: 停机保号 保号 保留号码 留着号
number_porting: 携号转网 转网 携转 换运营商 带号转
cancel_phone_number: 销号 退网 注销号码 号不要了 注销手机号
choose_number: 选号 挑号 靓号 吉祥号
in_arrears: 欠费 没话费 费用拖欠 欠缴 没交费
call_records: 详单 话单 通话记录 通话清单 通话明细
phone_roaming: 漫游 境外上网 国外用手机 出国流量 国际流量
international_call: 国际长途 越洋电话 打国外 国际电话
call_forwarding: 呼叫转移 呼转 来电转接 转移来电
caller_id: 来电显示 来显 显示号码
voicemail: 语音信箱 语音留言 电话留言 留言信箱
phone_ringtone: 铃声 彩铃 来电音乐 手机铃
spam_calls: 骚扰电话 推销电话 垃圾电话 广告电话 营销电话
block_number: 拉黑 黑名单 屏蔽号码 拦截 阻止来电
cannot_make_calls: 打不出去 无法呼出 打不了电话 拨不出 呼叫失败
cannot_receive_calls: 接不到电话 打不进来 无法呼入 无法接通
weak_signal: 没信号 信号差 信号不好 信号弱 无服务 一格信号
home_broadband: 宽带 光纤 家宽 家里的网 有线网
install_broadband: 装宽带 宽带报装 宽带新装 拉网线 办宽带 装网 牵网线
move_broadband: 移机 宽带迁移 迁宽带 宽带搬家 宽带移址
remove_broadband: 拆机 退宽带 宽带注销 宽带销户
no_internet: 断网 没网 上不了网 无法上网 连不上网 网断了 网络中断 网络不通
slow_internet: 网速慢 网慢 网卡了 网太卡 网不好 网络差 网很卡 龟速
connection_drops: 掉线 断线 断流 时断时续 老断 网络不稳定
network_speed: 网速 带宽 速率 多少兆 测速
network_latency: 高延迟 网络延迟 时延 ping值 丢包
wifi: wifi 无线网 wlan 无线局域网 无线信号
network_router: 路由器 无线路由 路由 wifi盒子
optical_modem: 光猫 调制解调器 宽带猫 modem
mobile_hotspot: 热点 共享网络 网络共享 分享流量
set_top_box: 机顶盒 电视盒子 网络盒子 iptv
landline: 固话 座机 固定电话
laptop: 笔记本 手提电脑 便携电脑 本本 轻薄本
power_on_device: 开机 启动电脑 打开电脑 通电启动
power_off_device: 关机 关电脑 关闭电源 关手机
restart_device: 重启 重新启动 重开机 关了再开 reboot
will_not_boot: 开不了机 无法开机 启动不了 开机没反应 点不亮 变砖 进不了系统
device_frozen: 死机 卡死 卡住不动 无响应 未响应 宕机 假死
device_lag: 卡顿 反应慢 运行慢 很卡 太卡 不流畅 掉帧
app_crash: 闪退 崩溃 自动退出 停止运行 意外退出 崩了
screen_no_display: 黑屏 屏幕不亮 不显示画面 没画面 无显示
screen_glitch: 花屏 闪屏 屏闪 屏幕条纹 屏幕抖动
screen_cracked: 碎屏 屏碎 屏幕裂 屏摔坏 爆屏 屏幕碎
touch_failure: 触屏失灵 触控不灵 断触 划不动 屏幕乱跳
device_overheating: 发烫 过热 烫手 发热严重 散热差
battery_drain: 耗电 掉电 费电 不耐用 续航差 电不经用
battery_level: 电量 还有多少电 剩多少电 电还剩
device_charger: 充电器 充电头 电源适配器 快充头
storage_full: 内存不足 内存满了 空间不足 存储已满 磁盘满 c盘满 存不下
clear_cache: 清缓存 清理缓存 清除缓存 清垃圾 释放空间 清内存
reinstall_os: 重装系统 刷机 做系统 装系统 系统重装
software_rollback: 降级 回退 回滚 旧版本 老版本
install_software: 安装 装软件 装不上 下载安装 setup
uninstall_software: 卸载 删软件 删除应用 移除程序 卸掉
software_application: 软件 应用程序 app 客户端
software_license: 激活码 序列号 许可证 授权码 产品密钥 注册码
software_error: 报错 错误代码 错误提示 bug 出错 异常提示
compatibility: 兼容 适配 系统要求 配置要求 带得动
data_backup: 备份 存档 留副本 另存一份
data_recovery: 数据恢复 找回文件 误删 恢复文件 删错了
data_migration: 数据迁移 换机 数据转移 导到新手机 手机搬家
cloud_storage: 网盘 云盘 云空间 云存储 云端
computer_virus: 病毒 木马 恶意软件 流氓软件 勒索软件 电脑中毒
account_hacked: 盗号 被盗 被黑 异地登录 别人登了
access_rights: 权限 授权 访问权 无权访问 拒绝访问
two_factor: 两步验证 二次验证 双重认证 双因素 2fa
face_recognition: 人脸识别 刷脸 扫脸 面容 面部识别
screen_capture: 截图 截屏 屏幕快照 抓图 截个图
screen_recording: 录屏 屏幕录制 录制屏幕
screen_casting: 投屏 屏幕镜像 投到电视 无线投影 同屏
remote_desktop: 远程桌面 远程控制 远程协助 远程连接
printing: 打印 打出来 印出来 打一份
garbled_text: 乱码 编码错误 显示方块 字符异常
popup_ads: 弹窗 弹广告 跳广告 广告弹出
email_message: 邮件 电邮 email 邮箱 电子信箱
unzip_file: 解压 解压缩 打开压缩包 解包
see_doctor: 看病 就医 就诊 看医生 瞧病 求医 问诊 上医院
doctor: 医生 大夫 医师 郎中
hospital_registration: 挂号 约号 预约门诊 挂个号 抢号 号源
which_department: 挂什么科 看哪个科 挂哪科 什么科室 导诊 分诊 挂啥科
doctor_on_duty: 出诊 坐诊 门诊排班 应诊
follow_up_visit: 复诊 复查 随访 回诊
emergency_care: 急诊 急救 抢救 救护车 打120
hospital_admission: 住院 入院 留院 住医院 收治
surgery: 手术 开刀 动刀 做手术
anesthesia: 麻醉 麻药 全麻 局麻
health_checkup: 体检 查体 健康检查 身体检查 检查身体
blood_test: 抽血 验血 采血 查血 血检
test_report: 化验单 检查报告 检验结果 化验结果 检查结果 体检报告
fasting_before_test: 空腹 禁食 不吃早饭 不能吃东西 饿着肚子
medical_record: 病历 病案 就诊记录 诊疗记录 病例本
medical_certificate: 诊断证明 病假条 诊断书 疾病证明 病休证明
prescription: 处方 药方 开药 配药 方子
take_medicine: 吃药 服药 用药 喝药 服用 口服
drug_dosage: 剂量 用量 吃几片 吃几粒 一天几次 吃多少药
side_effects: 副作用 不良反应 药物反应 毒副作用
contraindication: 禁忌 忌口 不能吃什么 忌食 不宜吃
iv_infusion: 输液 打点滴 挂水 吊针 吊瓶 吊水
feeling_unwell: 不舒服 难受 不适 生病 病了 不得劲
recover_health: 康复 痊愈 病好了 治愈 好转
fever: 发烧 发热 高烧 低烧 体温高 烧到
common_cold: 感冒 着凉 伤风 受凉 风寒 冻着了
cough: 咳嗽 干咳 咳痰 老咳 咳个不停
sore_throat: 嗓子疼 喉咙痛 咽痛 咽喉肿痛 嗓子发炎 喉咙疼
blocked_nose: 鼻塞 鼻子堵 鼻子不通 流鼻涕 流涕
headache: 头疼 头痛 脑袋疼 脑壳痛 偏头痛
dizziness: 头晕 眩晕 头昏 发晕 天旋地转 晕乎
stomach_ache: 肚子疼 腹痛 胃疼 胃痛 肚子痛
diarrhea: 腹泻 拉肚子 拉稀 闹肚子 窜稀
constipation: 便秘 拉不出 排便困难 大便干
nausea_vomiting: 呕吐 恶心 想吐 反胃 干呕 吐了
indigestion: 消化不良 积食 腹胀 胀气 不消化
toothache: 牙疼 牙痛 牙齿疼 牙齿痛
tooth_decay: 蛀牙 龋齿 虫牙 牙洞 烂牙
teeth_cleaning: 洗牙 洁牙 洁治 去牙结石
orthodontics: 正畸 牙齿矫正 整牙 戴牙套 箍牙
insomnia: 失眠 睡不着 睡不好 入睡困难 睡眠障碍
fatigue: 乏力 疲劳 没劲 没力气 疲惫 没精神
short_of_breath: 呼吸困难 气短 喘不上气 胸闷 憋气
palpitations: 心悸 心慌 心跳快 心动过速
high_blood_pressure: 高血压 血压高 血压偏高
diabetes: 糖尿病 血糖高 高血糖 糖友
poor_eyesight: 近视 视力下降 看不清 视物模糊
physical_injury: 受伤 外伤 摔伤 磕破 扭伤 崴脚
pregnancy: 怀孕 孕妇 孕期 妊娠 有喜 怀上 准妈妈
childbirth: 分娩 生孩子 生娃 生宝宝 临产 生小孩
breastfeeding: 哺乳 喂奶 母乳喂养 哺乳期
menstruation: 月经 例假 大姨妈 生理期 经期
lose_weight: 减肥 瘦身 减重 减脂 掉秤 变瘦
calories: 热量 卡路里 大卡 千卡
physical_exercise: 锻炼 健身 运动 撸铁 活动筋骨
step_count: 步数 计步 多少步 走了几步
school_enrolment: 入学 入读 就读 上学报名 入园 招生
term_start: 开学 返校 新学期 新生报到
tuition: 学费 学杂费 培训费 课时费 保教费
class_timetable: 课表 课程表 课程安排 上课时间 排课 有什么课
choose_courses: 选课 抢课 选修 报课
reschedule_class: 调课 换课 改课 挪课
missed_class: 缺课 旷课 逃课 翘课 没去上课
trial_lesson: 试听 体验课 试课 试学
lesson_replay: 回放 录播 回看 课程录像
school_teacher: 老师 教师 讲师 师资 教员
homework: 作业 功课 课后练习 习题
textbook: 教材 课本 教科书 讲义
examination: 考试 测验 考核 统考 应考
exam_score: 成绩 分数 查分 考了多少 出分 绩点
fail_exam: 挂科 不及格 没考过 考砸 不合格
resit_exam: 补考 重考 重修 再考一次
admission_cutoff: 分数线 录取线 投档线 多少分能上 合格线
school_admission: 录取 考上 上岸 录上 被录
academic_credits: 学分 绩分 修满
change_major: 转专业 换专业 改专业 转系
transfer_school: 转学 转校 换学校 插班
suspend_studies: 休学 保留学籍 暂停学业 停学
drop_out: 退学 辍学 不念了 不读了 肄业
diploma: 毕业证 文凭 学历证书 学位证
thesis: 论文 毕设 毕业设计
student_aid: 助学金 困难补助 贫困补助 学生资助
dormitory: 宿舍 寝室 住校 学生公寓 寄宿
campus_card: 校园卡 饭卡 一卡通 餐卡
study_abroad: 留学 出国读书 海外求学 出国念书
postgraduate_exam: 考研 研究生考试 硕士招生 研招
tutoring: 辅导 补习 补课 家教 课外班
salary: 工资 薪水 薪资 薪酬 月薪 工钱 待遇
payday: 发薪 发工资 开工资 开支日 出粮 发饷
payslip: 工资条 工资单 薪资明细 薪资单
pay_rise: 加薪 涨薪 涨工资 调薪 提薪
wage_arrears: 欠薪 拖欠工资 不发工资 讨薪 压工资
take_home_pay: 税后 到手 实发 净收入
annual_bonus: 年终奖 十三薪 13薪 年底奖金 年底双薪
work_allowance: 补贴 津贴 补助 餐补 车补 房补
expense_claim: 报销 报账 费用核销 贴票
business_trip: 出差 差旅 公出 外派 因公外出
work_overtime: 加班 超时工作 延时工作 加点干
ask_for_leave: 请假 休假 告假 请个假 请天假 假条
annual_leave: 年假 年休假 带薪假 带薪休假
time_off_in_lieu: 调休 补休 倒休 换休
maternity_leave: 产假 生育假 生孩子休假
clock_in: 打卡 考勤 签到 出勤
missed_clock_in: 漏打卡 忘打卡 缺卡 补打卡 补签
work_shift: 排班 班次 轮班 倒班 值班 班表
remote_working: 居家办公 远程办公 在家上班 线上办公
job_seeking: 求职 找工作 应聘 投简历 找活
recruitment: 招聘 招人 招工 招贤 职位空缺 缺人吗
onboarding: 入职 到岗 上岗 新人报到
probation: 试用期 考察期 见习期 没转正
resignation: 离职 辞职 辞工 不干了 请辞 跑路不干
dismissal: 辞退 解雇 开除 裁员 被炒 炒鱿鱼 被裁
severance_pay: 经济补偿 离职补偿 遣散费 裁员赔偿
job_promotion: 晋升 升职 提拔 晋级 提干
job_transfer: 调岗 转岗 换岗 换部门 内部调动
work_supervisor: 领导 上级 主管 上司 老板
employment_proof: 在职证明 工作证明 任职证明 收入证明
part_time_job: 兼职 零工 副业 小时工 临时工
work_injury: 工伤 因工受伤 上班受伤 干活受伤
retirement: 退休 退养 离退休 退下来
social_insurance: 社保 社会保险 五险 社会保障
medical_insurance: 医保 医疗保险 新农合 合作医疗
state_pension: 养老金 退休金 退休工资 养老待遇
housing_fund: 公积金 住房公积金 住房基金
contribution_gap: 断缴 断交 停缴 漏缴 社保断了
back_payment: 补缴 补交 追缴 续上社保
contribution_base: 缴费基数 缴存基数 社保基数 缴费档次
unemployment_benefit: 失业金 失业保险金 失业补助 失业救济
maternity_benefit: 生育津贴 生育金 生育补贴 产假工资
out_of_town_care: 异地就医 外地看病 跨省就医 异地结算 外地住院
minimum_living_aid: 低保 最低生活保障 困难救助 社会救助
identity_card: 身份证 居民身份证 二代证 身份证件
move_hukou: 落户 迁户口 上户口 入户 户口迁移 转户口
residence_permit: 居住证 暂住证 居住登记 暂住登记
marriage_registration: 结婚登记 领证 扯证 结婚证 婚姻登记
property_deed: 房产证 不动产证 房本 产权证 不动产权证
ownership_transfer: 过户 产权转移 转移登记 变更户主
start_company: 注册公司 开公司 企业开办 设立登记 办公司
driving_restriction: 限行 限号 禁行 单双号
government_hall: 政务大厅 办事大厅 政务中心 市民中心 行政服务中心
household_gas: 燃气 煤气 天然气 管道气
central_heating: 供暖 暖气 供热 采暖 取暖
play_media: 播放 放一首 来一首 来首 放首 我想听 我要听 播一下 放一下 来一段
music_song: 歌曲 音乐 曲子 首歌 听歌 放歌 乐曲
pause_playback: 暂停 停一下 先停 别放了 停止播放 别唱了 不听了
resume_playback: 继续播放 接着放 继续放 接着听 恢复播放 接着播
next_track: 下一首 切歌 换一首 下一曲 换首歌 跳过这首
previous_track: 上一首 前一首 上一曲 刚才那首
repeat_track: 单曲循环 循环播放 再放一遍 重播 重复播放 再听一遍
shuffle_play: 随机播放 随便放 乱序播放 打乱顺序 随便来一首
fast_forward: 快进 往后跳 跳过片头 往后拖
rewind_media: 快退 倒回去 倒带 退回去一点
playlist: 歌单 播放列表 曲目列表 播放队列
identify_song: 识曲 什么歌 啥歌 歌名 哪首歌
song_performer: 歌手 演唱者 谁唱的 原唱 歌星
volume_up: 大声点 大点声 调大音量 声音大点 音量调高 响一点 声音太小 增大音量
volume_down: 小声点 小点声 调小音量 声音小点 音量调低 太吵 声音太大 降低音量
mute_sound: 静音 消音 关掉声音 别出声 关声音
radio_station: 电台 广播 收音机 调频 fm
audiobook: 有声书 听书 有声小说 有声读物
movie: 电影 影片 片子 大片
tv_series: 电视剧 连续剧 剧集 追剧 网剧
change_channel: 换台 换频道 调台 切换频道 转台
tell_joke: 笑话 段子 逗我 搞笑的 逗乐
weather_forecast: 天气 气象 天儿 天咋样 天气预报
air_temperature: 气温 温度 多少度 几度 冷不冷 热不热
rainfall: 下雨 降雨 有雨 降水 带伞 落雨 雨天
snowfall: 下雪 降雪 有雪 落雪 飘雪
windy_weather: 刮风 风力 风大 几级风 风速 起风
air_quality: 空气质量 雾霾 空气指数 aqi 空气好不好 空气污染
clothing_advice: 穿衣指数 穿什么 穿啥 穿多少 加衣服 穿衣建议
set_alarm: 闹钟 闹铃 叫醒 叫我起床 喊我起 叫早
snooze_alarm: 再睡会 稍后提醒 贪睡 再眯 等会再叫
set_reminder: 提醒我 别让我忘 记得叫我 设个提醒 到时候告诉我 提醒事项
countdown_timer: 倒计时 计时器 定时器 计个时 掐表
calendar_schedule: 日程 行程 日历 有什么安排 有啥安排 日程表
take_note: 备忘录 记一下 便签 记事本 记下来 笔记
todo_list: 待办 任务清单 要做的事 todo 事项清单
shopping_list: 购物清单 采购清单 要买的东西 买菜单
current_time: 几点了 现在几点 当前时间 报时 现在时间
current_date: 今天几号 星期几 周几 礼拜几 几月几号 今天日期
lunar_calendar: 农历 阴历 旧历 夏历
answer_call: 接听 接电话 接一下 接通
hang_up_call: 挂断 挂电话 拒接 挂掉 结束通话
redial_call: 重拨 回拨 打回去 回电 再打一次
speakerphone: 免提 外放 扬声器 公放
send_text: 发短信 发消息 发信息 发个信 捎个话 发简讯
phone_contacts: 通讯录 联系人 电话簿 电话本 号码簿
navigate_route: 导航 路线 怎么走 带我去 咋走 指路 怎么去
traffic_conditions: 路况 堵车 拥堵 塞车 堵不堵 交通状况
current_location: 我在哪 当前位置 定位 这是哪 我的位置
nearby_places: 附近 周边 周围 就近 旁边 跟前
hail_taxi: 打车 叫车 打的 出租车 网约车 的士 叫个车
lights_on: 开灯 打开灯 灯打开 亮灯 开下灯 开启照明
lights_off: 关灯 熄灯 灯关了 灯关掉 闭灯 关闭照明
brightness_up: 调亮 亮一点 亮点儿 太暗 提高亮度
brightness_down: 调暗 暗一点 太亮 刺眼 降低亮度
air_conditioner: 空调 冷气 冷气机 冷暖机
temperature_up: 调高温度 温度调高 暖和点 热一点 升温 太冷了
temperature_down: 调低温度 温度调低 凉快点 凉一点 降温 太热了
robot_vacuum: 扫地机 扫地机器人 扫拖机 清扫机器人
do_not_disturb: 勿扰 免打扰 别打扰 别吵我
find_my_phone: 找手机 手机在哪 查找手机 手机找不到 手机放哪
news_headlines: 新闻 资讯 头条 时事 要闻 快讯 有啥大事
trending_topics: 热搜 热榜 热门话题 热点事件
match_result: 比分 赛果 谁赢了 几比几 战况 比赛结果
match_schedule: 赛程 比赛时间 开赛 几点开球 对阵表
league_table: 积分榜 排名 名次 排第几 战绩
cooking_recipe: 菜谱 食谱 做法 烹饪方法 怎么烧 怎么炒 咋做
cooking_ingredients: 食材 配料 用料 原料 主料
cook_meal: 做饭 做菜 烧菜 下厨 烹饪 煮饭 炒菜
meal_suggestion: 吃什么 吃啥 推荐个菜 吃点啥 菜品推荐
translate_text: 翻译 译成 英语怎么说 英文怎么说 翻成 用英语说
word_meaning: 什么意思 啥意思 含义 释义 定义 指什么
word_pronunciation: 怎么读 读音 发音 念什么 咋念 拼音
do_arithmetic: 计算 算一下 等于多少 等于几 算算 得多少
unit_conversion: 换算 折合 单位转换 折算 换成多少
horoscope: 运势 星座运程 运程 今日运气 占星

# The language of notices beside that of speech
plain_bring_in: 携入 带入 携带入内 带进去 带进来 拿进去 拎进去 往里带 带
plain_take_out: 带离 携出 带出 带走 拿走 拎走 带回家 拿回家 带出去
plain_bring_own: 自备 自行准备 自行携带 自己带 自个带 自己准备 从家带
plain_decline: 谢绝 婉拒 恕不 不予 概不 请勿 切勿 不让 不给 不接待
plain_leave_belongings: 遗留 遗留物品 遗忘物品 落东西 东西落 忘了拿 忘带走 忘记拿 拉下了 没拿走
plain_find_lost_item: 拾获 拾到 拾得 拾物 捡着 捡了 捡
plain_claim_item: 认领 领回 取回 拿回 要回来 拿回来 领走
plain_mislay: 不慎遗失 遗失物品 失物 丢东西 东西丢 整丢 弄没了 搞没了 丢
plain_get_separated: 走失 走散 走丢 寻人 迷路 跑丢 孩子不见
plain_past_due: 逾期未还 逾时 过时不候 过了日子 过日子了 超了几天 晚了几天 拖了几天 忘了还
plain_term_ends: 期限届满 期满后 到期后 到日子 到点了 时间到了 快到期 即将到期 临期
plain_lend: 转借 出借 外借 借予 借给 借出去 借人 给朋友用 给同事用
plain_borrow: 借用 借取 暂借 借一下 借个 借一个 借把 借来 借
plain_resell: 转售 转卖 倒卖 倒手 卖给别人 卖掉 出给别人
plain_sublet: 转租 分租 租给别人 租出去 二房东
plain_give_as_gift: 赠予 赠与 馈赠 送人 送给 送朋友 当礼物 送礼
plain_holder_only: 仅限本人 限本人 本人使用 专人专用 一人一卡 只能自己用 只能我用
plain_impersonate: 冒名 顶替 冒领 冒名顶替 用别人的 拿别人的 被人领了
plain_underage: 未成年人 未满十八周岁 未满18周岁 十八岁以下 18岁以下 不到十八 还没成年
plain_preschooler: 学龄前 低龄 幼童 还没上学 上幼儿园 两三岁 三四岁 小不点
plain_with_children: 携童 携带儿童 亲子 带娃 遛娃 带孩子 带小孩 带宝宝 领孩子
plain_bear_cost: 自行承担 自负 负担 自己出 自己掏 自掏腰包 自己付 我出钱 算我的
plain_pay_for_damage: 照价赔偿 按价赔偿 原价赔偿 折价赔偿 要赔 得赔 赔多少 赔不赔 用赔 赔
plain_surcharge: 加收 另行收费 另行支付 另计 另外给钱 另外交 再交钱 再掏钱 多掏 另外算 还要钱
plain_fee_exempt: 免收 免予收取 不另收费 不再收取 不用给钱 不用掏钱 不用付 不加钱 不另收
plain_present_proof: 请出示 交验 给你们看 给他看 看一眼 亮一下 掏出来 要看证
plain_on_presenting: 凭票 凭证件 凭码 凭卡 凭券 持票 持卡 持有效 拿着 凭
plain_must: 须 必需 应当 均需 需要 得要 必须得 一定得 少不了
plain_need_not: 无需 无须 不必 毋须 不需要 用不着 不用 甭
plain_get_done: 办理手续 经办 承办 去办 能办 来办 给办 办一下 办下 办手续
plain_give_money_back: 予以退还 退付 如数退还 退给我 还给我 退不退 给退 退
plain_take_off_sum: 扣减 核减 扣取 从中扣除 刨去 刨掉 扣多少 扣不扣 要扣
plain_ruin: 损毁 毁损 人为损坏 弄坏 搞坏 整坏 碰坏 用坏 玩坏 弄破
plain_soil: 污损 污染 沾污 弄脏 搞脏 蹭脏 整脏 洒上 染色
plain_shatter: 碎裂 破碎 打碎 摔碎 打破 砸碎 摔烂 打烂
plain_scratch: 划痕 刮痕 刮擦 剐蹭 刮花 划了 刮了 蹭了 划道
plain_wear: 磨损 损耗 老化 陈旧 磨破 磨坏 用旧 太旧 旧了
plain_leave_bags: 行李寄存 物品寄存 代为保管 存行李 放行李 存东西 存一下 放一下 搁一下 先放
plain_locker: 储物柜 寄存柜 存包柜 更衣柜 置物柜 柜子 箱柜
plain_go_with: 陪同人员 随同 偕同 随行人员 陪我 陪他 陪她 陪孩子 跟着进 陪
plain_look_after: 看护 照看 照料 看管 照顾 托管 看孩子 看娃 帮忙看着
plain_drinking_water: 饮用水 饮水 直饮水 饮水机 喝水 喝的水 水喝 接水 矿泉水 瓶装水 口渴
plain_boiled_water: 开水 热饮水 开水间 茶水间 打水 烧水 接热水 白开水
plain_shower: 淋浴 沐浴 洗浴 洗澡 冲澡 冲凉 洗个澡 冲个澡 浴室 澡堂
plain_dine: 就餐 用餐 进餐 餐饮 吃饭 吃个饭 吃顿饭 饭吃 干饭
plain_eat_something: 进食 食用 饮食 吃东西 吃点东西 吃喝 能吃 吃
plain_drink_something: 饮用 能喝 喝点 喝东西 喝一口 喝
plain_enter: 入场 入内 进入 入园 入馆 进场 进园 进馆 进门 进去
plain_exit: 离场 出场 离园 出园 离馆 退场 出去 走人 出门
plain_reenter: 二次入场 再次入场 二次入园 重复入场 再次进入 多次进出 再进 再回来 出去再 还能进
plain_check_out: 离店 退房 退宿 办理退房 交房卡 还房卡 腾房
plain_check_in: 入住 办理入住 登记入住 住进去 住店 开房 拿房卡 进房间
plain_stay_longer: 续住 延住 续房 多住 再住 加一晚 接着住
plain_stay_overnight: 住宿 留宿 过夜 住一晚 住一宿 睡一晚 住的地方
plain_hand_over_money: 缴纳 交纳 缴付 缴交 应缴 要交 得交 去交 交多少 交一下
plain_be_entitled: 享受 享有 可享 享用 即享 能享 有份 也能有
plain_following_day: 次日 翌日 隔日 转天 后一天 过一天 隔一晚 明早
plain_same_day: 当日 即日 同日 当日有效 同一天 那一天 那天 当天内
plain_that_night: 当晚 当夜 今晚 今夜 今天晚上 那晚 晚上就
plain_day_before: 前一日 前日 提前一日 提前一天 头一天 头天晚上 前一晚
plain_this_year: 本年度 当年 本年 年内 今年 这一年
plain_next_year: 次年 翌年 下一年度 来年 明年 第二年 下一年
plain_last_year: 上年度 上一年度 上年 去年 上一年
plain_this_week: 本周 当周 这周 这星期 这个星期 这礼拜 这个礼拜
plain_next_week: 次周 下周 下星期 下个星期 下礼拜 下个礼拜
plain_weekly: 每周 按周 每星期 每个星期 每礼拜 一周一次
plain_monthly: 每月 逐月 月度 每个月 月月 一月一次
plain_yearly: 每年 逐年 年度 年年 一年一次 一年一回
plain_month_end: 月末 月底 月尾 每月最后一天
plain_year_end: 年末 年终 岁末 年底 年尾
plain_afternoon: 午后 下午 后半晌 下半天 过了中午
plain_half_hour: 30分钟 三十分钟 半小时 半个小时 半个钟
plain_hourly: 每小时 按小时 计时 一小时 一个小时 一个钟 按钟点
plain_at_present: 目前 当前 现阶段 现时 现在 这会儿 眼下
plain_later_on: 稍后 随后 稍晚 待会 等会 过会 一会儿 晚些
plain_in_future: 今后 日后 此后 后续 往后 以后 将来
plain_previously: 此前 先前 原先 曾经 早先 以前 原来
plain_just_now: 方才 刚才 刚刚 刚买 刚办 才买
plain_lately: 近期 近日 近来 这几天 这两天 这阵子 最近
plain_when_time_comes: 届时 到时 到时候 到那时 到那天
plain_afterwards: 事后 过后 完了以后 完了再 完事后 回头再
plain_on_time: 准时 按时 按期 如期 准点 正点 踩点 掐点
plain_regularly: 定期 定时 周期性 隔段时间 隔一阵 固定时间
plain_occasionally: 偶发 偶尔 间歇 不定期 有时候 时不时 偶然
plain_consecutive: 连续 持续 不间断 连着 接连 一连
plain_whole_time: 全程 自始至终 从头到尾 整个过程 一路上
plain_any_time: 任意时间 不限时段 任何时间 啥时候都 什么时候都 哪天都 几点都
plain_time_limit: 限时 时间限制 时长限制 能待多久 能呆多久 能玩多久 能坐多久
plain_peak_season: 旺季 高峰期 高峰时段 繁忙时段 人多的时候 忙的时候
plain_off_peak: 淡季 非高峰 错峰 闲时 低峰 人少 不忙的时候
plain_within: 以内 之内 不超出 不到 不满 没超过 未满
plain_at_or_over: 及以上 以上 高于 大于 往上 年满
plain_below: 及以下 以下 低于 小于 少于 往下
plain_approximately: 大约 约为 预计 大概 差不多 左右 估计 大致
plain_only: 仅限 只限 仅可 仅供 限于 只能 只有 只可以
plain_except: 除外 不含 不包括 不包含 除了 不算 例外
plain_per_person: 每人 每位 人均 按人头 按人数 一人一 每个人
plain_each_time: 每次 每回 每一次 每趟 一回 一趟
plain_half: 半数 减半 二分之一 百分之五十 一半 对半
plain_double: 双倍 两倍 加倍 翻倍 翻番 多一倍
plain_by_turn: 依次 按序 先后顺序 先到先得 先来后到 挨个 按顺序
plain_at_same_time: 一并 一同 同时 一块 一起 顺便 顺带
plain_by_oneself: 自行 自主 自己来 自己弄 自个儿 自己动手
plain_without_leave: 擅自 私自 未经许可 未经同意 未经允许 偷偷 没打招呼 没问我
plain_on_purpose: 故意 蓄意 恶意 有意 成心 存心
plain_by_accident: 不慎 无意 过失 失手 一不留神 没留神 没注意
plain_voluntary: 自愿 非强制 可选 随意 随便 看自己
plain_case_by_case: 酌情 视情况 视具体情况 看情况 不一定 说不准
plain_goes_by: 为准 依照 参照 按哪个 以哪个 听谁的 看哪个
plain_counts_as: 视为 视同 视作 等同于 算作 当作 算不算 算是
plain_make_exception: 特批 破例 特殊处理 通融 行个方便 放宽 网开一面
plain_ticket: 门票 入场券 入场票 票券 票务 票
plain_buy_ticket: 购票 订票 售票 买票 打票 买张票 抢票
plain_get_ticket: 取票 换票 领票 出票 拿票 兑票
plain_check_ticket: 检票 验票 查票 核票 剪票 刷票
plain_return_ticket: 退票 票退 把票退了 退门票 票不要了
plain_no_ticket_needed: 免票 免门票 免费入场 免费入园 不用买票 不要票 不用票 免费进
plain_half_price: 半价 半票 五折 5折 对折 一半的钱
plain_full_price: 全价 全票 原价 正价 标价 门市价 挂牌价
plain_ticket_office: 售票处 售票窗口 票务中心 售票厅 卖票的 买票的地方
plain_voucher_short: 卡券 礼券 电子券 兑换券 体验券 领券 用券 券
plain_entry_code: 入场码 核销码 电子凭证 入园码 预约码 那个码 出示码 码
plain_redeem_voucher: 核销 验券 销券 验码 用掉 划掉
plain_wristband: 腕带 手环 手牌 手带
plain_access_card: 门禁卡 出入证 通行卡 门卡 房卡 进门卡
plain_gate: 闸机 闸口 道闸 检票口 闸门 栏杆
plain_entrance: 入口处 出入口 正门 大门 门口 哪个门 从哪进
plain_security_check: 安全检查 安检 开包检查 查包 翻包 搜包
plain_let_through: 放行 准予进入 准予通行 让进 给进 放我进 抬杆
plain_turned_away: 拒绝入内 禁止入内 谢绝入内 不得入内 不让进 不给进 被拦 拦下
plain_told_to_leave: 劝离 清场 驱离 请离 赶人 撵人 赶出去 轰出去
plain_cut_in_line: 插队 加塞 夹塞 不排队 抢位
plain_fast_lane: 快速通道 绿色通道 优先通道 免排队 不用排队 先进去
plain_arrive: 抵达 到达 抵店 到那 到地方 到了以后
plain_set_off: 出发 启程 动身 发车 几点走 啥时候走
plain_head_to: 前往 前去 移步 去往 过去 去一趟 跑一趟
plain_come_back: 返程 回程 返回 折返 回去 往回走
plain_round_trip: 往返 双程 来回 一来一回 一去一回
plain_pass_by: 途经 途径 经停 经过 路过 顺路
plain_linger: 逗留 停留 滞留 待着 呆着 多待 待一会
plain_leave_early: 早退 提前离场 提前离开 提前走 先走 早点走
plain_go_out: 外出 暂离 临时离开 出去一下 出去一趟 走开 不在家
plain_visit_look: 参观 游览 观光 游玩 逛逛 转转 逛
plain_visit_person: 探视 探访 探望 来访 访客 看望 来看我 来找我
plain_watch: 观看 观赏 收看 观演 观影 看演出 看表演
plain_guided_talk: 讲解 导览 解说 导游 讲解员 有人讲 带着逛
plain_assemble: 集合 汇合 会合 碰头 碰面 集中
plain_ride: 乘坐 搭乘 乘车 坐车 搭车 能坐
plain_change_vehicle: 换乘 中转 转乘 转车 倒车 换车
plain_on_foot: 步行 徒步 走路 走过去 走着去 腿着
plain_drive: 驾车 自驾 驾驶 开车 开过去 开车去
plain_cycle: 骑行 骑车 自行车 单车 脚踏车 骑
plain_taxi: 出租车 网约车 计程车 的士 打车 打的 叫车
plain_shuttle: 接驳 摆渡车 班车 接送 来接 车接 接人
plain_park_vehicle: 停放 泊车 停车 车停 停哪 放车 车放
plain_move_car: 移车 挪车 驶离 开走 挪一下车
plain_block_way: 堵塞 阻碍 占道 挡路 挡道 堵住 挡住 堵门
plain_elevator: 电梯 升降梯 直梯 扶梯 坐电梯
plain_stairs: 楼梯 步梯 台阶 阶梯 爬楼
plain_floor_level: 楼层 层数 几楼 几层 哪层 哪一层
plain_indoors: 室内 馆内 场内 店内 屋里 屋内 里头
plain_outdoors: 室外 户外 露天 场外 外面 外头 外边
plain_front_desk: 前台 总台 接待处 问讯处 咨询台 接待台
plain_cashier: 收银台 收银处 收费处 缴费处 结账的地方 交钱的地方
plain_toilet: 卫生间 洗手间 盥洗室 公厕 厕所 茅房 wc
plain_use_toilet: 如厕 上厕所 解手 大小便 尿尿 拉屎 撒尿
plain_change_clothes: 更衣 更衣室 更衣间 换衣服 换衣间 换装
plain_nurse_baby: 哺乳 母婴室 哺乳室 喂奶 喂母乳 奶孩子
plain_diaper: 纸尿裤 尿不湿 尿布 尿片 拉拉裤
plain_stroller: 婴儿车 童车 儿童推车 宝宝车 遛娃车 伞车
plain_high_chair: 儿童座椅 儿童餐椅 宝宝椅 婴儿椅 bb凳
plain_rest: 休憩 休息区 休息室 歇脚 歇会 歇歇 坐会 歇
plain_sleep: 就寝 睡眠 入睡 睡觉 睡一觉 睡
plain_wake_up: 叫醒 唤醒 叫早 叫我起 喊我起 起床
plain_seat: 座位 席位 坐席 座椅 位子 椅子 凳子 地方坐
plain_take_seat: 入座 就座 落座 对号入座 坐下 坐哪
plain_sit_together: 连座 相邻座位 邻座 坐一起 挨着坐 坐一块
plain_occupy: 占用 侵占 霸占 占座 被占 占着 占了
plain_private_room: 包间 包厢 雅间 包房 单间 雅座
plain_hire_venue: 包场 场地租赁 场地租用 租场地 包下来 整个包
plain_capacity: 容纳 承载量 可容 限载 坐得下 装得下 住得下 能坐几
plain_guest_room: 客房 房间 房型 屋子 那间房
plain_extra_bed: 加床 加铺 折叠床 加张床 多一张床
plain_bedding: 床品 寝具 布草 被褥 被子 床单 被套 铺盖
plain_toiletries: 洗漱用品 洗护用品 一次性用品 牙具 牙刷 牙膏 洗发水 沐浴露
plain_towel: 毛巾 浴巾 面巾 擦脸巾 擦身子
plain_tissue: 纸巾 卫生纸 餐巾纸 手纸 厕纸 抽纸
plain_hair_dryer: 吹风机 电吹风 风筒 吹头发 吹头
plain_wash: 清洗 洗涤 水洗 冲洗 洗一下 洗洗 能洗 洗
plain_laundry: 洗衣 衣物清洗 洗衣房 洗衣机 洗衣服 送洗
plain_dry_out: 晾晒 烘干 晾干 晒干 晾衣服 晒衣服 晾
plain_iron_clothes: 熨烫 熨斗 挂烫 烫衣服 熨
plain_clean_room: 清洁 保洁 清扫 打扫 收拾 搞卫生 做卫生 扫地
plain_wipe: 擦拭 擦洗 擦一下 擦擦 擦干净 抹一下
plain_disinfect: 消毒 消杀 杀菌 灭菌 除菌 消过毒
plain_is_clean: 洁净 整洁 卫生状况 干净 干不干净 卫不卫生
plain_throw_away: 丢弃 弃置 投放垃圾 扔掉 扔了 乱扔 倒掉 扔
plain_rubbish: 废弃物 垃圾 废品 废物 破烂
plain_pile_up: 堆放 堆积 摆放 乱堆 乱放 堆着 堆在
plain_put_down: 放置 置于 安放 放在 搁在 放哪 摆在
plain_move_things: 搬运 挪动 搬动 搬东西 搬上楼 抬上去 帮忙搬 扛
plain_luggage: 行李 箱包 行李箱 拉杆箱 旅行箱 箱子 大包小包
plain_belongings: 随身物品 个人物品 私人物品 财物 我的东西 自己的东西
plain_valuables: 贵重物品 贵重财物 贵重 值钱 贵的东西
plain_bulky: 大件 超大 大型物品 超规 太大 个头大 占地方
plain_dangerous_goods: 危险品 危险物品 易燃易爆 违禁品 违禁物品 不能带的
plain_knife: 刀具 利器 锐器 刀子 小刀 水果刀
plain_open_flame: 明火 火源 火种 用火 生火 点火 点蜡烛
plain_smoke: 吸烟 抽烟 吸烟区 禁烟 无烟 抽根烟 抽支烟 点烟
plain_drink_alcohol: 饮酒 酒后 喝酒 喝了酒 喝点酒 喝两杯
plain_drunk: 醉酒 酗酒 喝醉 喝多了 喝高了 喝大了
plain_make_noise: 喧哗 喧闹 嘈杂 大声 吵嚷 嚷嚷 闹腾 吵
plain_quiet: 安静 静音 肃静 清静 小声 不吵 隔音
plain_run_about: 追逐 嬉戏 打闹 奔跑 乱跑 疯跑 跑来跑去
plain_climb: 攀爬 攀登 翻越 爬上去 翻过去 往上爬
plain_touch: 触摸 触碰 碰触 抚摸 摸一下 用手碰 摸
plain_feed_animals: 投喂 喂食 饲喂 喂动物 喂东西 喂吃的
plain_pet_along: 携宠 携带宠物 宠物入内 宠物同行 带狗 带猫 带宠物 带毛孩子
plain_leash: 牵引绳 牵引带 狗绳 拴绳 牵绳 拴着 狗链
plain_record_video: 摄像 录像 录制 摄录 拍视频 录视频 录下来
plain_fight: 斗殴 肢体冲突 殴打 打架 打人 动手 被打
plain_quarrel: 口角 争吵 吵架 吵起来 拌嘴 闹矛盾
plain_insult: 辱骂 谩骂 侮辱 人身攻击 骂我 说脏话 爆粗 骂
plain_theft: 盗窃 失窃 偷窃 小偷 偷东西 偷走 顺走
plain_call_police: 报警 报案 警方 找警察 打110 派出所
plain_camera_footage: 监控 监控录像 视频监控 摄像头 调监控 探头
plain_guard: 安保 保安 门卫 门岗 保卫 看门的
plain_evacuate: 疏散 撤离 逃生 安全出口 紧急出口 往哪跑
plain_fire: 火灾 火情 失火 起火 着火 烧起来
plain_first_aid: 急救 救护 医务室 医疗点 医药箱 包扎 创可贴
plain_ask_help: 求助 协助 援助 帮助 帮忙 帮帮我 搭把手
plain_slip: 滑倒 跌倒 跌伤 湿滑 地滑 摔跤 摔了一跤 绊倒
plain_trapped: 被困 受困 困住 困在 出不来 出不去 关在里面
plain_mishap: 意外 事故 突发情况 突发状况 出事 出了事
plain_wear_clothes: 着装 穿着 衣着 穿戴 穿什么 穿啥 穿
plain_put_on: 佩戴 配戴 戴上 戴着 要戴 戴
plain_take_off: 摘除 脱下 取下 摘下 脱掉 摘掉 摘了
plain_try_on: 试穿 试戴 试衣 上身试 穿上试 试试大小
plain_clothes: 衣物 服装 服饰 衣服 衣裳
plain_footwear: 鞋履 鞋类 鞋子 鞋
plain_umbrella: 雨具 雨伞 雨衣 雨披 伞
plain_height: 身高 个子 个头 多高 一米几 量身高
plain_weight: 重量 体重 净重 多重 几斤 几公斤 多沉
plain_too_heavy: 超重 过重 太重 太沉 很沉 死沉
plain_size: 尺寸 尺码 规格 大小 码数 多大号 几码
plain_too_small: 偏小 过小 太小 太紧 穿不上 穿不下 挤脚
plain_too_loose: 偏大 过大 宽松 太松 太肥 大了
plain_colour: 颜色 色彩 色号 配色 啥色 什么色
plain_fade: 褪色 脱色 掉色 变色 洗白了
plain_material: 材质 面料 原料 用料 料子 什么做的 啥做的
plain_look_style: 款式 样式 外观 造型 样子 长啥样
plain_flaw: 瑕疵 缺陷 残次 次品 毛病 小问题
plain_intact: 完好 完好无损 无损 原状 原样 好好的 没坏
plain_unopened: 未拆封 未开封 原封 没拆 没开封 没打开过
plain_unseal: 拆封 开封 启封 开箱 拆了 拆过 撕开
plain_packaging: 包装 外包装 包装盒 外盒 盒子 纸箱
plain_carrier_bag: 购物袋 包装袋 手提袋 塑料袋 袋子 兜子
plain_label: 标签 吊牌 标牌 商标 标贴 挂牌
plain_parts: 配件 零件 部件 零部件 附件 小零碎
plain_brand_new: 全新 崭新 新品 新的 新货
plain_second_hand: 二手 闲置 旧货 旧的 别人用过
plain_come_off: 脱落 松脱 松动 掉下来 松了 开胶
plain_take_apart: 拆卸 拆除 拆解 拆下来 卸下来 拆掉
plain_put_together: 组装 装配 拼装 拼起来 装起来 自己装
plain_upkeep: 保养 养护 维保 维护 打理 护理
plain_power_on: 开机 通电 接通电源 插电 插上电
plain_power_off: 关机 切断电源 关电 拔电 拔插头
plain_charge_battery: 充电 补电 充个电 充下电 没电 电量不足
plain_socket: 插座 电源插口 插孔 插排 插线板 排插
plain_power_cut: 停电 断电 供电中断 跳闸 没电了
plain_water_cut: 停水 断水 供水中断 没水 不出水 不来水
plain_leak: 渗漏 渗水 漏水 滴水 漏液 往外漏
plain_clog: 堵塞 疏通 堵了 不下水 冲不下去 下水慢
plain_wet: 受潮 潮湿 浸湿 进水 淋湿 弄湿 泡水 湿了
plain_lighting: 照明 灯光 灯具 电灯 灯泡 灯
plain_dim: 昏暗 光线不足 太暗 太黑 不亮 黑乎乎
plain_cooling: 制冷 冷气 空调 冷风 降温 凉风
plain_heating: 供暖 采暖 取暖 制热 供热 暖气 暖风
plain_feel_cold: 寒冷 低温 温度过低 太冷 好冷 冻死 冷不冷 冷
plain_feel_hot: 炎热 高温 温度过高 太热 好热 热死 热不热
plain_ventilate: 通风 换气 透气 新风 开窗 太闷 闷得
plain_internet: 无线网络 无线网 wifi 上网 联网 连网 蹭网
plain_key: 钥匙 锁匙 门钥匙 备用钥匙
plain_lock_up: 上锁 锁闭 落锁 锁门 锁上 锁好 反锁
plain_insects: 蚊虫 虫害 害虫 虫子 蚊子 有虫
plain_breakfast: 早餐 早膳 早饭 含早 带早 早上吃
plain_lunch: 午餐 中餐 午膳 午饭 中饭 中午饭 中午吃
plain_dinner: 晚餐 晚膳 晚饭 夜饭 晚上吃
plain_late_snack: 夜宵 宵夜 消夜 半夜吃
plain_food: 食品 食物 餐食 餐品 膳食 吃的 伙食 饭菜
plain_outside_food: 外带食品 外来食品 外食 自带食物 自带食品 带吃的 带零食 带饭
plain_beverage: 饮品 饮料 酒水 软饮 喝的
plain_snack: 零食 小食 点心 茶点 小吃 零嘴
plain_meals_provided: 供餐 含餐 提供餐食 包餐 管饭 包吃 管吃
plain_eatery: 餐厅 食堂 餐馆 饭店 饭馆 饭堂 吃饭的地方
plain_order_food: 点餐 点单 订餐 点菜 叫餐 点吃的
plain_serve_food: 出餐 上菜 上餐 菜没上 上齐
plain_eat_in: 堂食 店内用餐 店里吃 在这吃 坐着吃
plain_take_away: 外带 打包 带走吃 带回去吃 装起来
plain_tableware: 餐具 碗筷 筷子 勺子 刀叉 碗碟
plain_warm_food: 加热 复热 热一下 热热 热饭 微波炉
plain_keep_cold: 冷藏 冷冻 低温保存 放冰箱 冰起来 冻起来
plain_cook: 烹饪 烹调 烹制 做饭 煮饭 烧饭 做菜 开火
plain_refill: 续杯 续水 添饭 加水 加饭 再添 再来一杯
plain_portion: 分量 份量 菜量 量少 够吃 吃得饱 吃不饱
plain_flavour: 口味 风味 口感 味道 啥味 好吃
plain_spicy: 辛辣 辣度 辣椒 微辣 辣不辣 辣
plain_avoid_food: 忌口 饮食禁忌 忌食 不能吃 吃不了 不吃
plain_vegetarian: 素食 斋饭 素菜 吃素 不吃肉 全素
plain_spoiled: 变质 腐坏 腐烂 霉变 发霉 长毛 馊了 放坏
plain_foreign_object: 异物 杂质 脏东西 吃出 有头发
plain_shelf_life: 保质期 保存期 赏味期 能放多久 能放几天 放得住
plain_waste: 浪费 剩餐 剩菜 剩饭 吃不完 糟蹋
plain_see_doctor: 就医 就诊 诊疗 看病 看医生 看大夫 去医院
plain_take_medicine: 服药 服用 用药 口服 吃药 喝药
plain_medicine: 药品 药物 药剂 药片 药
plain_fever: 发热 体温异常 发烧 高烧 低烧
plain_pain: 疼痛 痛感 酸痛 痛不痛 很痛 疼
plain_dizzy: 眩晕 晕眩 头晕 头昏 发晕 犯晕
plain_vomit: 呕吐 反胃 想吐 吐了 干呕
plain_diarrhoea: 腹泻 肠胃不适 拉肚子 闹肚子 拉稀 吃坏肚子
plain_allergy: 过敏 过敏反应 皮疹 起疹子 起红点 发痒
plain_fasting: 空腹 禁食 空着肚子 不吃早饭 饿着
plain_period: 生理期 经期 月经 例假 大姨妈
plain_contagious: 传染 传染性 感染 传给别人 染上
plain_get_well: 康复 痊愈 病愈 病好了 养好
plain_exercise: 锻炼 健身 运动 训练 练练
plain_afraid: 恐惧 畏惧 害怕 吓人 不敢 胆小
plain_worry: 担忧 顾虑 担心 不放心 就怕
plain_rain: 降雨 雨天 降水 下雨 下大雨 淋雨
plain_bad_weather: 恶劣天气 极端天气 天气原因 天气不好 变天 刮风下雨
plain_force_majeure: 不可抗力 自然灾害 天灾 不可控因素
plain_something_came_up: 因故 个人原因 行程变更 行程有变 临时有事 有急事 家里有事
plain_no_time: 时间冲突 无暇 没空 没时间 抽不开身 走不开 忙不过来
plain_have_time: 空闲 空档 档期 有空 得空 有时间
plain_ask_leave: 请假 告假 事假 病假 请个假 请天假
plain_attend_class: 授课 上课 听课 开课 讲课 去上学
plain_make_up_class: 补课 补上课 补一节 补回来 课程补修
plain_instructor: 教师 讲师 导师 教员 教练 老师
plain_beginner: 初学者 零基础 入门 小白 没学过 没基础 没经验
plain_teach: 指导 教学 辅导 示范 教我 教教 有人教
plain_customer: 顾客 宾客 消费者 客户 客人 买家
plain_merchant: 商家 经营者 销售方 卖家 店家 卖东西的
plain_resident: 住户 居民 业主 住这儿的 住这里的
plain_tenant: 承租人 承租方 租户 租客 房客 租房的
plain_landlord: 出租人 出租方 房东 房主 屋主
plain_companion: 同行人 同行者 同伴 伙伴 一起来的 一块来的 跟我一起
plain_male: 男性 男士 男宾 男的 男生 男孩
plain_female: 女性 女士 女宾 女的 女生 女孩
plain_local_person: 本地居民 本市户籍 本市居民 本地人 当地人 本地户口
plain_driver: 驾驶员 驾驶人 司机 开车的
plain_courier: 配送员 派送员 快递员 骑手 小哥 送货的
plain_recipient: 收件人 收货人 接收人 签收人 谁收
plain_reside: 居住 常住 暂住 住在 住哪 住着
plain_vacant: 空置 无人居住 没人住 空着 不住人
plain_move_out: 迁离 搬离 腾退 退租 搬出去 不租了 不住了
plain_renovate: 装修 装潢 翻修 施工 翻新 动工
plain_goods: 商品 货品 货物 物品 产品 东西
plain_parcel: 包裹 快件 邮包 快递 我的件
plain_dispatch: 发货 出库 发运 发出 发了没 发没发 给我发
plain_deliver: 配送 派送 投递 送达 送货 送到 送过来 送来
plain_sign_for: 签收 收货 查收 收件 收快递 拿快递
plain_inspect_goods: 验收 验货 当面查验 先验 打开看看 拆开看
plain_refuse_delivery: 拒收 拒签 不签收 不想收货 原件退回
plain_postage: 邮资 运费 邮费 配送费 快递费 寄费
plain_postage_free: 免运费 免邮 免配送费 包邮 包送 免费送
plain_restock: 补货 到货 进货 上货 来货 再有货
plain_discontinued: 停售 下架 停产 不卖了 不做了 买不到了
plain_purchase_limit: 限购 限量 限领 能买几 最多买 只能买
plain_sell_separately: 单售 零售 单独购买 单买 单卖 散卖 拆开卖
plain_spend: 消费 支出 花销 花了 花掉 花满
plain_levy: 收取 征收 计收 要收 收不收 收我
plain_actually_paid: 实付 实缴 实收 实际支付 到手价 最后付
plain_amount_due: 应付 应付金额 应缴金额 该交 该付 该给多少
plain_front_money: 垫付 垫资 代垫 先垫 垫钱 垫上
plain_share_cost: 分摊 均摊 平摊 分担 aa制 各付各的 分开付
plain_give_change: 找零 找赎 找钱 找不开 破零钱
plain_make_up_sum: 补足 补缴差额 多退少补 补差价 添钱 补点钱
plain_forfeit: 没收 收缴 扣留 扣押 收走 扣下 扣着不给
plain_carry_over: 结转 滚存 转入下月 留到下个月 留到下次 攒着 下次再用
plain_count_toward: 计入 纳入 列入 算进 算上 算在里面
plain_pro_rata: 按比例 按实际使用 据实 按实结算 用多少算多少 用多少付多少
plain_loss: 损失 亏损 吃亏 亏了 白花钱 打水漂
plain_insure: 投保 参保 承保 买保险 上保险 有保险
plain_wages: 薪资 薪酬 报酬 酬劳 工资 工钱
plain_hold_own: 持有 拥有 名下 手里有 手上有 手头有
plain_safekeep: 妥善保管 妥善保存 收好 放好 拿好 别弄丢
plain_take_back: 收回 回收 召回 要回去 收回去 拿回去
plain_hand_out: 发放 派发 分发 下发 发下来 给发
plain_ask_for: 索取 索要 讨要 要一份 要一个 要一张 给我来
plain_provided: 配备 配有 备有 设有 供应 提供 有配
plain_hand_to: 交付 转交 移交 交给 递给 捎给
plain_pass_word: 转告 转达 传达 带个话 捎话 跟他说
plain_add_note: 备注 注明 标注 留言 写上 写明 标一下
plain_alter_paper: 涂改 篡改 涂抹 涂了 划掉重写
plain_stick_on: 张贴 粘贴 贴上 贴在 贴着
plain_obey: 遵守 遵循 遵照 服从 照做 守规矩 按规矩
plain_break_rules: 违反 违规 违约 违章 犯规 不守规矩 没按规定
plain_warn: 警告 警示 告诫 劝阻 制止 管管
plain_sue: 起诉 诉讼 提起诉讼 法律途径 打官司 上法院
plain_talk_over: 协商 商议 洽谈 沟通 商量 谈谈
plain_agreed_before: 事先约定 双方约定 商定 说好的 讲好的 答应 谈好
plain_aware: 知悉 知晓 获悉 知情 知道 晓得
plain_not_told: 未告知 未通知 未提示 不知情 没人说 没告诉 没跟我说 不早说
plain_conceal: 隐瞒 瞒报 谎报 虚报 瞒着 撒谎 没说实话
plain_cause: 导致 造成 引发 致使 害得 搞得 弄得
plain_prevent: 防止 避免 预防 以免 谨防 免得 省得
plain_hinder: 妨碍 干扰 妨害 打搅 影响别人 碍着
plain_meet_standard: 满足条件 符合条件 达到要求 具备资格 够条件 够资格 够得上
plain_fall_short: 不符合 不满足 未达到 未达标 不够格 没资格 够不上
plain_still_valid: 有效 仍有效 有效期内 还能用 还管用 作数 没过期
plain_not_yet: 尚未 暂未 仍未 还没 还没有 至今没
plain_measure: 测量 丈量 度量 量一下 量量 量尺寸
plain_count_up: 清点 点验 盘点 数一下 数数 点一下数
plain_tap: 点击 单击 轻触 点按 点一下 按一下 戳一下
plain_same_as: 相同 一致 同等 同样 一样 没区别
plain_hong_kong_macao_taiwan: 港澳台 港澳 香港 澳门 台湾
plain_far_west: 新疆 西藏 乌鲁木齐 拉萨 喀什 偏远
plain_installation_fee: 安装费 初装费 调测费 装机费
plain_companions: 亲友 朋友 家人 同伴 访客
plain_lapses: 过期 到期 清零 作废 失效 有效期
plain_per_visit: 按次 计次 次卡 单次
plain_rents: 租户 租客 租的 租房
