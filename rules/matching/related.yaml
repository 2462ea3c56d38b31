# Words that belong to one topic, in the format of same.yaml, and weaker evidence than those. They are model-written.

# Any business
topic_price: 价格 费用 收费 多少钱 价钱 报价 资费 计费 单价 总价 原价 现价 要钱 免费 便宜 贵 划算 手续费 服务费 价目表 预算
topic_payment: 支付 付款 缴费 交钱 结账 买单 现金 刷卡 微信支付 支付宝 花呗 白条 云闪付 银联 信用卡 银行卡 数字人民币 转账 扫码付 收银台 代付 分期
topic_refund: 退款 退费 退钱 退回 退还 返还 到账 原路 全额退 部分退 能退 不退 退掉 退订 退单 钱回来 退差价
topic_wrong_charge: 扣费 扣款 扣钱 多扣 乱扣 多收 重复扣 乱收费 不明扣款 莫名扣 钱少了 算错 金额不对 账单有误 盗刷
topic_subscription: 订阅 续费 续订 续约 自动续费 连续包月 包月 包年 包季 月卡 季卡 年卡 到期 代扣 退订 试用期
topic_debt: 欠费 欠款 逾期 拖欠 滞纳金 罚息 违约金 催缴 催收 补缴 宽限期 还款 征信 没交 忘交
topic_deposit: 押金 保证金 定金 订金 预付款 首付 尾款 预授权 免押 退押 意向金 担保
topic_wallet: 余额 钱包 充值 储值 提现 零钱 预存 充钱 储值卡 礼品卡 赠送金 本金 卡里的钱
topic_billing: 账单 明细 清单 流水 详单 对账 出账 账单日 消费记录 缴费记录 交易记录 结算 账期 花了多少
topic_invoice: 发票 开票 抬头 税号 专票 普票 增值税 电子发票 纸质发票 报销 收据 小票 红冲 重开 补开 税点 含税 票据
topic_offers: 优惠 折扣 打折 活动 促销 特价 满减 立减 优惠券 代金券 红包 秒杀 团购 返现 赠品 半价 买一送一 福利 薅羊毛 省钱
topic_sale_days: 双十一 双11 双十二 双12 大促 年货节 黑五 周年庆 店庆 会员日 开学季 年中大促 清仓
topic_points: 积分 兑换 抵扣 抵现 清零 攒分 签到 成长值 金币 积分商城 换礼品 双倍积分 累积 点数
topic_membership: 会员 vip 贵宾 等级 权益 特权 金卡 银卡 白金 钻石 黑卡 普卡 会员价 会员卡 入会 退会 保级 会员日 生日礼
topic_referral: 邀请 推荐人 邀请码 拉新 老带新 好友 助力 分享 返佣 佣金 推荐奖励 转介绍
topic_compensation: 赔偿 补偿 赔付 索赔 损失 责任 赔钱 退一赔三 假一赔十 误工费 道歉 免单 承担
topic_account: 账号 账户 注册 登录 登陆 注销 用户名 密码 绑定 解绑 换绑 实名 昵称 头像 个人中心 退出登录
topic_credentials: 密码 验证码 口令 密保 指纹 人脸 刷脸 手势密码 支付密码 重置 找回 输错 锁定 二次验证 动态码
topic_account_security: 被盗 盗号 盗刷 冻结 封号 风控 异地登录 异常登录 挂失 解冻 解封 安全中心 冒用 可疑 不是我本人
topic_scam: 诈骗 骗子 被骗 冒充 钓鱼 假客服 陌生电话 可疑链接 中奖短信 刷单 反诈 报警 要验证码 让我转账 屏幕共享
topic_profile: 个人信息 资料 姓名 名字 性别 生日 年龄 手机号 邮箱 地址 身份证号 证件号 职业 头像 昵称 紧急联系人
topic_privacy: 隐私 保密 泄露 个人信息 加密 授权 第三方 收集 匿名 删除数据 通讯录 定位权限 录音 监控 脱敏 个性化推荐
topic_app: app 软件 客户端 小程序 公众号 官网 网页 下载 安装 卸载 更新 版本 应用商店 应用市场 页面 按钮 缓存 浏览器
topic_app_trouble: 闪退 卡顿 白屏 黑屏 打不开 报错 崩溃 死机 转圈 加载 没反应 乱码 系统繁忙 网络异常 故障 bug 进不去
topic_devices: 手机 电脑 平板 笔记本 苹果手机 安卓 鸿蒙 华为 小米 iphone ipad ios windows mac 手表 老人机 设备
topic_network: 网络 联网 上网 wifi 无线网 信号 流量 断网 网速 掉线 热点 蓝牙 离线 没网
topic_notifications: 通知 提醒 短信 推送 消息 邮件 站内信 弹窗 公告 订阅 退订 免打扰 骚扰 广告 电话通知
topic_social_media: 微信 qq 微博 抖音 快手 小红书 视频号 朋友圈 公众号 微信群 企业微信 直播间 b站
topic_marketplaces: 淘宝 天猫 京东 拼多多 美团 大众点评 饿了么 携程 闲鱼 第三方平台 旗舰店 代理商 经销商 代购
topic_files: 文件 文档 附件 图片 照片 视频 截图 pdf word excel 格式 上传 下载 导出 导入 压缩包 扫描件 文件夹 复制 粘贴 重命名 回收站 另存为
topic_contact: 联系 电话 热线 客服 人工 邮箱 微信号 在线客服 留言 回电 座机 传真 专属客服 客户经理 分机
topic_complaint: 投诉 举报 差评 不满意 态度 维权 曝光 说法 反馈 意见 申诉 纠纷 敷衍 推诿 没人管 欺骗 找领导
topic_authorities: 消协 消费者协会 工商局 市场监管 监管部门 市长热线 法院 起诉 律师 仲裁 报警 派出所 警察 打官司 律师函
topic_staff: 工作人员 客服 员工 店员 前台 经理 主管 店长 师傅 顾问 销售 业务员 管家 专员 保安 柜员 工号
topic_family: 家人 家属 亲属 父母 爸爸 妈妈 我爸 我妈 老公 老婆 配偶 孩子 儿子 女儿 子女 哥哥 姐姐 弟弟 妹妹 爷爷 奶奶 公公 婆婆 岳父 岳母 亲戚
topic_children: 儿童 小孩 孩子 娃 宝宝 婴儿 幼儿 小朋友 未成年 儿子 女儿 闺女 孙子 孙女 外孙 亲子 带娃 幼儿园 小学生 监护人
topic_seniors: 老人 老年人 长者 长辈 爷爷 奶奶 外公 外婆 姥姥 姥爷 退休 高龄 老年证 敬老 60岁 65岁 70岁 80岁 大字版 关怀模式
topic_special_groups: 残疾人 残障 孕妇 军人 退役 烈属 低保 盲人 聋哑 视障 听障 轮椅 无障碍 优待 绿色通道 特殊人群
topic_acquaintances: 朋友 同事 同学 室友 邻居 闺蜜 哥们 男朋友 女朋友 对象 熟人 别人 他人
topic_proxy: 代办 代领 代取 代缴 代付 代签 委托 委托书 授权书 代理人 受托人 本人 非本人 替别人 帮别人 帮家人 双方身份证
topic_life_events: 结婚 离婚 怀孕 生孩子 搬家 毕业 入职 离职 辞职 失业 退休 出差 出国 住院 去世 继承
topic_business_client: 企业 公司 单位 对公 法人 团体 采购 批量 大客户 企业客户 营业执照 公章 合同 员工福利 个体户
topic_partnership: 合作 加盟 代理 招商 入驻 供应商 商务 渠道商 分销 赞助 投放 洽谈 供货
topic_jobs: 招聘 招人 应聘 求职 简历 面试 岗位 兼职 全职 实习 工资 薪资 招工
topic_identity_papers: 证件 身份证 护照 户口本 驾驶证 驾照 军官证 居住证 社保卡 学生证 老年证 残疾证 通行证 台胞证 回乡证 临时身份证 出生证明 结婚证 出生证 证件照
topic_paperwork: 材料 资料 证明 原件 复印件 电子版 纸质 申请表 表格 照片 盖章 签字 委托书 回执 凭证 手续 公证
topic_contract: 合同 协议 条款 签约 解约 续签 违约 违约金 合约期 到期 终止 电子合同 补充协议 甲方 乙方
topic_application: 申请 办理 提交 受理 审核 审批 进度 通过 驳回 被拒 补材料 结果 条件 资格 撤回 工单
topic_booking: 预约 预订 改约 改期 取消预约 爽约 名额 时段 约满 候补 排队 取号 叫号 过号 迟到 档期 空位
topic_modify: 修改 更改 变更 更换 调整 更正 更新 编辑 改名 改地址 改时间 换绑 填错 写错 改成 换成
topic_stop_service: 取消 关闭 注销 退订 解约 终止 停用 暂停 撤销 退出 销户 不要了 不用了 不续了 停掉
topic_loss: 丢了 丢失 遗失 被偷 不见了 挂失 补办 补卡 找回 失物招领 捡到 落在 忘拿 遗落
topic_after_sales: 售后 退货 换货 维修 保修 质保 三包 返修 质量问题 坏了 故障 破损 瑕疵 配件 七天无理由 延保
topic_delay: 还没 迟迟 等了 好几天 半天了 太慢 延误 延迟 超时 催 加急 尽快 进度 没动静 没消息 拖着
topic_quota: 限额 额度 上限 下限 限购 限量 限次 最多 最少 封顶 超额 超出 单笔 单日 累计 配额 不限
topic_hours: 营业时间 上班 下班 开门 关门 打烊 几点 午休 值班 24小时 营业 休息 开放时间 夜间 照常
topic_weekdays: 周一 周二 周三 周四 周五 周六 周日 周末 星期一 星期二 星期三 星期四 星期五 星期六 星期天 礼拜 工作日 双休 周几
topic_holidays: 节假日 放假 假期 元旦 春节 过年 除夕 元宵 清明 五一 劳动节 端午 中秋 国庆 十一假期 黄金周 调休 小长假 寒假 暑假 圣诞
topic_time_of_day: 早上 上午 中午 下午 傍晚 晚上 夜里 半夜 凌晨 白天 今晚 明早 早高峰 晚高峰 几点
topic_dates: 今天 明天 后天 昨天 前天 本周 下周 上周 本月 下个月 上个月 月初 月底 年初 年底 今年 明年 去年 几号
topic_durations: 多久 几天 分钟 小时 工作日 半天 一周 半个月 一个月 三个月 季度 半年 一年 两年 时效 周期 期限
topic_location: 地址 位置 在哪 门店 网点 营业厅 分店 总部 附近 导航 地图 路线 几楼 楼层 入口 门口 前台 服务台
topic_getting_there: 交通 地铁 公交 打车 开车 自驾 步行 骑车 班车 出租车 网约车 几号线 哪一站 出口 停车 怎么走
topic_regions: 异地 外地 本地 同城 跨省 省内 省外 全国 市区 郊区 县城 乡镇 农村 偏远 新疆 西藏 港澳台 香港 澳门 台湾
topic_abroad: 国外 海外 境外 出国 国际 跨境 外籍 外国人 护照 签证 外币 美国 日本 韩国 泰国 欧洲 英国 澳洲 新加坡
topic_languages: 语言 中文 英文 英语 普通话 粤语 方言 繁体 简体 日语 韩语 翻译 外语 双语 手语 法语 德语 俄语 西班牙语
topic_weather: 天气 下雨 雨天 暴雨 台风 下雪 大雪 大风 雷电 大雾 高温 寒潮 地震 洪水 恶劣天气 不可抗力 自然灾害 晴天 阴天 多云 小雨 大雨 雷阵雨 气温 湿度 风力 紫外线 降温 日出 日落
topic_amenities: 设施 厕所 洗手间 卫生间 电梯 休息区 母婴室 饮水机 热水 充电宝 插座 wifi 储物柜 吸烟区 空调 轮椅 雨伞

# Shops, delivery, the home, travel and leisure
shopping_platform: 电商 平台 淘宝 天猫 京东 拼多多 抖音 快手 小红书 唯品会 苏宁 闲鱼 网购
sales_event: 大促 促销 活动 双十一 双11 双十二 双12 618 年货节 黑五 店庆 周年庆 秒杀 满减
stock_topic: 库存 现货 缺货 补货 断货 售罄 预售 下架 上架 到货 调货 卖完
courier_company: 快递 物流 顺丰 圆通 中通 申通 韵达 极兔 邮政 ems 德邦 京东快递 菜鸟
shipping_topic: 物流 快递 配送 发货 包裹 运单 揽收 中转 派送 签收 驿站 在途 送达 收货
remote_region: 偏远 新疆 西藏 内蒙 青海 宁夏 甘肃 海南 乡镇 农村 山区 海岛
hk_macao_taiwan: 港澳台 港澳 香港 澳门 台湾 台北 高雄 九龙 港澳通行证 入台证 回乡证 台胞证
foreign_destination: 国外 海外 境外 出国 国际 美国 日本 韩国 泰国 欧洲 英国 法国 德国 澳洲 加拿大 新加坡 马来西亚 越南 东京 曼谷
packing_material: 包装 纸箱 泡沫 气泡膜 胶带 木架 木箱 封条 塑封 填充物 袋子 礼盒
fragile_goods: 易碎品 易碎 玻璃 陶瓷 瓷器 镜子 花瓶 酒瓶 灯具 鸡蛋 轻拿轻放
dangerous_goods: 危险品 违禁品 易燃 易爆 打火机 火柴 刀具 水果刀 剪刀 酒精 鞭炮 汽油 喷雾 管制刀具
lithium_battery: 锂电池 电池 充电宝 移动电源 毫安 瓦时 额定能量 备用电池 蓄电池 电芯
liquid_goods: 液体 饮料 矿泉水 酒水 白酒 香水 化妆水 乳液 洗发水 毫升 喷雾 蜂蜜
valuables: 贵重物品 现金 首饰 珠宝 黄金 手表 钱包 相机 电脑 古董 奢侈品
personal_belongings: 随身物品 手机 钱包 钥匙 证件 雨伞 眼镜 耳机 背包 外套 水杯 帽子
visible_damage: 质量问题 瑕疵 破损 划痕 裂纹 掉漆 变形 凹陷 污渍 开胶 生锈 毛刺 缺口 断裂
colour_names: 颜色 黑色 白色 红色 蓝色 绿色 黄色 灰色 粉色 紫色 棕色 米色 卡其 藏青 银色 金色
hard_material: 材质 不锈钢 塑料 铝合金 玻璃 陶瓷 硅胶 实木 板材 铸铁 橡胶 树脂 亚克力 304
fabric: 面料 纯棉 涤纶 聚酯纤维 羊毛 羊绒 真丝 亚麻 棉麻 雪纺 莫代尔 氨纶 锦纶 冰丝 灯芯绒
length_unit: 尺寸 长度 宽度 高度 深度 直径 厘米 公分 毫米 英寸 cm mm
weight_unit: 重量 公斤 千克 多少克 几斤 半斤 kg 称重 首重 续重 净重 过秤
gift_occasion: 礼物 礼品 送礼 生日 纪念日 情人节 七夕 母亲节 父亲节 教师节 结婚 圣诞 惊喜
tops: 上衣 衣服 服装 t恤 衬衫 卫衣 毛衣 针织衫 背心 打底衫 短袖 长袖
outerwear: 外套 大衣 羽绒服 棉服 夹克 风衣 西装 冲锋衣 皮衣 马甲 棉袄 防晒衣
trousers_skirts: 裤子 裙子 牛仔裤 短裤 长裤 休闲裤 打底裤 连衣裙 半身裙 阔腿裤 西裤 裤长
underwear: 贴身衣物 内衣 内裤 文胸 胸罩 袜子 丝袜 睡衣 秋衣 秋裤 泳衣 塑身衣
footwear: 鞋子 运动鞋 皮鞋 高跟鞋 靴子 凉鞋 拖鞋 跑鞋 板鞋 童鞋 鞋垫 鞋底 鞋带 脚长
garment_sizing: 尺码 均码 s码 m码 l码 xl xxl 身高 体重 胸围 腰围 肩宽 衣长 袖长 偏大 偏小
garment_parts: 拉链 扣子 纽扣 领口 袖口 口袋 内衬 里布 下摆 腰带 裤脚 辅料
laundry: 洗涤 洗衣 机洗 手洗 干洗 漂白 晾晒 烘干 熨烫 浸泡 洗衣液 柔顺剂 洗衣房
bags: 箱包 包包 背包 双肩包 手提包 挎包 钱包 书包 行李箱 电脑包 肩带
jewellery: 首饰 珠宝 饰品 项链 戒指 手链 手镯 耳环 耳钉 吊坠 黄金 纯银 钻石 翡翠 珍珠
skincare: 护肤品 护肤 面膜 精华 面霜 乳液 爽肤水 洗面奶 眼霜 防晒霜 保湿 美白 祛痘 抗皱
makeup: 化妆品 彩妆 美妆 口红 粉底 眼影 腮红 眉笔 睫毛膏 遮瑕 散粉 卸妆 香水
personal_care: 个护 洗漱 洗发水 护发素 沐浴露 牙膏 牙刷 香皂 剃须刀 毛巾 浴巾 梳子 卫生巾
baby_goods: 母婴 奶粉 奶瓶 尿不湿 纸尿裤 辅食 奶嘴 婴儿车 湿巾 安全座椅 童装 吸奶器
toys: 玩具 积木 拼图 玩偶 公仔 娃娃 手办 盲盒 模型 遥控车 毛绒 周边
stationery: 文具 图书 书籍 本子 钢笔 铅笔 笔记本 绘本 教辅 打印纸 办公用品 文件夹
household_supplies: 日用品 日用百货 纸巾 卷纸 抽纸 垃圾袋 洗洁精 洗衣粉 拖把 扫把 抹布 衣架 保鲜膜
flowers_plants: 鲜花 花束 玫瑰 百合 康乃馨 绿植 盆栽 多肉 花篮 花期 浇水 枯萎
fresh_food: 生鲜 蔬菜 水果 肉类 海鲜 水产 鸡蛋 鲜奶 豆腐 冻品 买菜 果蔬
fruit: 水果 香蕉 橙子 橘子 葡萄 西瓜 草莓 芒果 榴莲 车厘子 樱桃 桃子 荔枝 蓝莓 猕猴桃 苹果
vegetables: 蔬菜 青菜 白菜 菠菜 生菜 土豆 番茄 西红柿 黄瓜 茄子 萝卜 辣椒 蘑菇 玉米 叶菜
meat: 肉类 猪肉 牛肉 羊肉 鸡肉 鸭肉 排骨 五花肉 鸡翅 牛排 肉馅 香肠 腊肉
seafood: 海鲜 水产 活鱼 活虾 螃蟹 大闸蟹 龙虾 生蚝 扇贝 蛤蜊 三文鱼 带鱼 鱿鱼 活鲜
dairy: 乳制品 奶制品 牛奶 鲜奶 酸奶 奶酪 芝士 黄油 奶油 羊奶 乳糖
frozen_food: 冷冻食品 冻品 速冻 冰淇淋 冰激凌 雪糕 水饺 汤圆 冻肉 丸子 预制菜 冰棍
staples: 粮油 大米 面粉 面条 杂粮 食用油 花生油 酱油 食盐 白糖 调料 调味品
snacks: 零食 小吃 饼干 薯片 坚果 糖果 巧克力 瓜子 辣条 果干 肉干 泡面
bakery: 烘焙 蛋糕 面包 甜品 糕点 点心 月饼 蛋挞 吐司 生日蛋糕 蜡烛 慕斯
soft_drinks: 饮料 饮品 奶茶 咖啡 果汁 可乐 汽水 矿泉水 茶叶 豆浆 去冰 少冰 热饮
alcohol: 酒类 酒水 白酒 啤酒 红酒 葡萄酒 黄酒 洋酒 威士忌 香槟 喝酒 饮酒
supplements: 保健品 营养品 维生素 钙片 鱼油 益生菌 蛋白粉 燕窝 阿胶 滋补 胶原蛋白
allergens: 过敏 过敏原 花生 坚果 麸质 海鲜 乳糖不耐 鸡蛋 大豆 芒果 花粉 尘螨
meals: 餐饮 用餐 早餐 午餐 晚餐 早饭 午饭 晚饭 夜宵 下午茶 快餐 火锅 烧烤 盒饭 餐厅
cooking: 烹饪 做饭 炒菜 清蒸 红烧 水煮 油炸 炖汤 煲汤 烘烤 凉拌 腌制 火候
cookware: 厨具 锅具 炒锅 不粘锅 蒸锅 砂锅 高压锅 菜刀 砧板 碗碟 保温杯 开锅
large_appliances: 家电 大家电 电器 冰箱 冰柜 洗衣机 空调 电视 热水器 烘干机 洗碗机
kitchen_appliances: 厨电 油烟机 燃气灶 微波炉 烤箱 电饭煲 电磁炉 空气炸锅 破壁机 豆浆机 咖啡机 热水壶 消毒柜
small_appliances: 小家电 吹风机 电风扇 加湿器 除湿机 取暖器 挂烫机 电动牙刷 电热毯 台灯 按摩仪
floor_cleaners: 清洁电器 吸尘器 扫地机 扫地机器人 洗地机 拖地 尘盒 滚刷 边刷 集尘 回充
water_purification: 净水器 净水机 饮水机 管线机 软水机 滤芯 反渗透 ro膜 pp棉 活性炭 纯水 废水 水质 通量
air_quality: 空气净化器 新风 空气质量 甲醛 雾霾 粉尘 除味 滤网 通风 二手烟 负离子
air_conditioning: 空调 制冷 制热 挂机 柜机 中央空调 外机 内机 变频 匹数 除湿 冷气 加氟
digital_devices: 数码 电子产品 手机 电脑 笔记本 平板 耳机 相机 音箱 智能手表 键盘 鼠标 打印机
television: 电视 投影仪 机顶盒 投屏 遥控器 画质 分辨率 hdmi 挂架 频道 幕布
smart_home: 智能家居 语音控制 远程控制 配网 蓝牙 网关 传感器 智能音箱 智能插座 联动 设备离线
appliance_faults: 故障 坏了 失灵 异响 漏水 漏电 不启动 没反应 报错 冒烟 死机 不转 跳闸
machine_parts: 零部件 配件 主板 电机 压缩机 水泵 电源板 密封圈 螺丝 轴承 电磁阀 接头 风扇
after_sales_repair: 售后 维修 报修 保修 师傅 上门 工单 检测 换件 返厂 网点 保修卡
furniture: 家具 沙发 床架 床垫 衣柜 餐桌 椅子 茶几 书桌 书架 鞋柜 电视柜 橱柜
home_textiles: 家纺 床品 四件套 被子 被芯 枕头 床单 被套 毛毯 凉席 窗帘 地毯 蚊帐
bathroom_fittings: 卫浴 马桶 花洒 淋浴 浴缸 洗手盆 水龙头 地漏 浴霸 水箱 下水道 洗澡
doors_windows: 门窗 窗户 纱窗 玻璃 防盗门 入户门 门把手 合页 门锁 推拉门 窗框 漏风
rooms: 房间 客厅 卧室 厨房 卫生间 阳台 书房 玄关 地下室 储藏室 室内 户内
building_materials: 建材 装修 瓷砖 地板 油漆 涂料 墙纸 水泥 吊顶 防水层 腻子 美缝 电钻
building_fabric: 房屋 墙面 墙体 外墙 屋顶 楼顶 天花板 地面 楼板 裂缝 渗水 天台
home_electrics: 电路 电线 线路 插座 开关 电闸 配电箱 跳闸 灯泡 电工 短路 电表
utilities: 水电 水电煤 水电气 水费 电费 燃气费 暖气费 生活缴费 户号 抄表 供水 供电 供气
home_gas: 燃气 天然气 煤气 液化气 燃气灶 燃气表 燃气管 通气 壁挂炉 气罐 燃气报警器
home_heating: 供暖 暖气 地暖 暖气片 锅炉 室温 供热 打压 试水 放气 停暖 采暖季
estate_facilities: 公共设施 公共区域 电梯 楼道 路灯 大堂 单元门 道闸 健身器材 滑梯 长椅 车棚 井盖 信报箱
neighbour_trouble: 邻里纠纷 扰民 噪音 广场舞 狗叫 装修声 油烟 群租 高空抛物 乱停 吵架 半夜
household_pests: 虫害 害虫 蟑螂 老鼠 蚊子 苍蝇 蚂蚁 白蚁 臭虫 马蜂 蚊虫 消杀
waste_sorting: 垃圾分类 厨余 可回收 有害垃圾 干垃圾 湿垃圾 垃圾站 垃圾房 废品 清运 投放点
renting: 租房 房东 租客 房租 押金 租期 租约 合租 整租 室友 公寓 中介 房源
buying_property: 买房 购房 新房 二手房 楼盘 首付 房贷 网签 过户 契税 开发商 售楼处 产权
home_services: 家政 保洁 保姆 月嫂 育儿嫂 钟点工 擦玻璃 开荒 大扫除 收纳 护工
air_travel: 飞机 航班 机票 机场 航空 值机 登机 起飞 降落 航站楼 空姐 乘务员 机舱
cabin_class: 舱位 经济舱 商务舱 公务舱 头等舱 超级经济舱 特价舱 全价票 两舱 升舱
air_surcharges: 税费 机建 机建费 燃油费 燃油附加费 民航发展基金 机场建设费 附加费 机场税 基建燃油
rail_travel: 火车 高铁 动车 列车 车次 火车站 站台 车厢 一等座 二等座 硬座 卧铺 硬卧 软卧 无座
city_transport: 公共交通 地铁 公交 巴士 大巴 轻轨 几号线 几路车 公交站 地铁站 共享单车 客运站
ride_hailing: 网约车 打车 出租车 司机 快车 专车 顺风车 拼车 代驾 接单 上车点 乘客
water_travel: 轮船 邮轮 游轮 渡轮 轮渡 游船 码头 船票 港口 快艇 登船
travel_papers: 证件 身份证 护照 签证 通行证 户口本 出生证明 军官证 临时身份证 居住证 驾驶证
special_passengers: 特殊旅客 孕妇 怀孕 婴儿 老人 残疾人 轮椅 担架 盲人 导盲犬 病人 无陪儿童
special_luggage: 特殊行李 乐器 吉他 大提琴 自行车 滑雪板 高尔夫 球包 冲浪板 渔具 运动器材
bad_weather: 天气 恶劣天气 下雨 雨天 暴雨 雷雨 台风 下雪 暴雪 大雾 大风 高温 冰雹 不可抗力
tourism: 旅游 旅行 度假 出游 跟团 自由行 自驾游 一日游 旅行社 导游 景点 攻略 淡季 旺季
vehicle_types: 车辆 汽车 轿车 私家车 suv 商务车 面包车 货车 新能源 电车 油车 混动 摩托车 房车
car_parts: 汽车配件 发动机 变速箱 刹车 轮胎 电瓶 雨刮 车灯 方向盘 底盘 保险杠 后视镜 火花塞
car_care: 汽车保养 机油 机滤 防冻液 玻璃水 刹车片 四轮定位 钣金 喷漆 贴膜 打蜡 4s店
parking_topic: 停车 车位 车库 停车场 道闸 抬杆 车牌识别 月租车 临停 固定车位 地库 停车券
lodging: 住宿 酒店 民宿 客房 房型 入住 退房 前台 房卡 大床 双床 钟点房 过夜
room_amenities: 客房设施 吹风机 拖鞋 浴袍 毛巾 热水壶 迷你吧 保险箱 衣架 浴缸 矿泉水 洗漱用品
hotel_facilities: 酒店设施 配套 泳池 健身房 会议室 宴会厅 洗衣房 行政酒廊 商务中心 桑拿 棋牌室 儿童乐园
rides: 游乐项目 过山车 摩天轮 旋转木马 海盗船 大摆锤 跳楼机 碰碰车 鬼屋 漂流 激流勇进 刺激
sightseeing: 景区 景点 博物馆 动物园 海洋馆 植物园 古镇 观景台 索道 缆车 观光车 游客中心
water_leisure: 水上乐园 玩水 游泳 温泉 泳衣 泳帽 泳圈 救生衣 更衣室 淋浴 造浪池 沙滩
concession_groups: 优惠人群 优待 儿童 学生 老人 军人 退役军人 残疾人 教师 消防员 医护 半价 免票
ride_health_limits: 健康限制 心脏病 高血压 恐高 孕妇 颈椎病 癫痫 哮喘 眩晕 醉酒 术后
shows_cinema: 演出 电影 影院 演唱会 话剧 音乐会 音乐节 剧场 展览 场次 开场 看台 内场
sports_fitness: 运动 健身 瑜伽 跑步 跑步机 游泳 羽毛球 篮球 网球 乒乓球 团课 私教 普拉提
outdoor_leisure: 户外 露营 帐篷 野餐 烧烤 徒步 登山 骑行 钓鱼 滑雪 天幕 睡袋
beauty_leisure: 美容 美发 理发 烫发 染发 美甲 按摩 足疗 推拿 spa 汗蒸 采耳
parties: 聚会 团建 年会 生日会 派对 婚礼 婚宴 宴席 聚餐 求婚 包场 布置
pet: 宠物 猫 狗 猫咪 狗狗 毛孩子 狗子 喵星人 汪星人 主子 铲屎官 遛狗 小动物 仓鼠
dog_breeds: 狗狗 犬类 泰迪 金毛 柯基 哈士奇 拉布拉多 比熊 博美 柴犬 边牧 萨摩耶 大型犬 小型犬 烈性犬
cat_breeds: 猫咪 英短 美短 布偶 橘猫 蓝猫 暹罗 加菲 狸花 缅因 金渐层 银渐层 成猫
small_pets: 异宠 小宠 仓鼠 兔子 龙猫 豚鼠 鹦鹉 乌龟 金鱼 观赏鱼 蜥蜴 爬宠
pet_diet: 宠物食品 猫粮 狗粮 罐头 冻干 猫条 湿粮 处方粮 磨牙棒 营养膏 化毛膏 羊奶粉 无谷
pet_supplies: 宠物用品 猫砂 猫砂盆 猫窝 狗窝 笼子 猫爬架 猫抓板 项圈 牵引绳 尿垫 猫包 喂食器 逗猫棒
pet_health: 宠物生病 猫瘟 细小 犬瘟 猫藓 耳螨 皮肤病 泪痕 软便 呕吐 应激 尿闭 没精神 兽医
pet_salon: 宠物美容 洗澡 剪毛 剃毛 造型 剪指甲 掏耳朵 挤肛门腺 药浴 开结 梳毛 美容师

# Money, networks, health, schooling, public services and devices
topic_banking: 银行 网点 柜台 账户 开户 销户 存折 储蓄卡 借记卡 网银 支行 卡号 一类卡 二类卡
topic_savings: 存款 储蓄 定期 活期 存单 大额存单 通知存款 零存整取 整存整取 利息 存期 转存
topic_transfers: 转账 汇款 收款人 跨行 到账 入账 限额 附言 回单 实时转账 电汇 退汇
topic_cash: 现金 现钞 纸币 硬币 零钱 钞票 新钞 取款机 atm 取钱 残币 假币
topic_credit_cards: 信用卡 额度 账单日 还款日 最低还款 分期 年费 透支 免息期 金卡 白金卡 附属卡 刷卡
topic_payment_networks: 卡组织 银联 维萨 万事达 运通 visa mastercard jcb 双币卡 全币种
topic_loans: 贷款 借款 房贷 车贷 消费贷 信用贷 经营贷 网贷 抵押 担保 放款 本金 月供
topic_mortgages: 房贷 按揭 首付 商贷 组合贷 公积金贷款 首套 二套 lpr 等额本息 等额本金 商转公 面签
topic_debt_trouble: 逾期 欠款 催收 罚息 滞纳金 征信 呆账 黑户 负债 还不上 协商 展期 失信
topic_currencies: 外币 外汇 货币 汇率 人民币 美元 美金 欧元 英镑 日元 港币 韩元 澳元 加元 泰铢 卢布 新币
topic_corporate_banking: 对公 公户 基本户 一般户 支票 汇票 承兑 贴现 信用证 保函 印鉴 代发工资 询证函
topic_scams: 诈骗 反诈 骗子 盗刷 钓鱼网站 刷单 杀猪盘 冒充 安全账户 洗钱 传销 非法集资 可疑链接
topic_insurance_types: 保险 险种 寿险 重疾险 医疗险 意外险 年金险 车险 家财险 旅行险 责任险 防癌险 主险 附加险
topic_policy_terms: 保单 投保人 被保人 受益人 保费 保额 条款 等待期 犹豫期 现金价值 核保 承保 豁免 批单
topic_claims: 理赔 报案 出险 定损 查勘 赔款 拒赔 免赔额 伤残鉴定 直赔 垫付 结案
topic_motor_insurance: 车险 交强险 商业险 车损险 三者险 座位险 划痕险 涉水险 盗抢险 不计免赔 车船税
topic_road_accidents: 交通事故 车祸 追尾 剐蹭 撞车 撞人 全责 无责 主责 肇事 逃逸 私了 责任认定
topic_stocks: 股票 证券 券商 a股 港股 美股 涨停 跌停 停牌 k线 市盈率 创业板 科创板 上证 深证 牛市 熊市
topic_funds: 基金 货币基金 债基 指数基金 混合基金 etf 公募 私募 净值 定投 申购 赎回 份额 基金经理
topic_bonds: 债券 国债 企业债 可转债 地方债 逆回购 固收 票息 兑付 信用债
topic_derivatives: 期货 期权 杠杆 保证金 做多 做空 平仓 交割 融资融券 两融 止损 止盈
topic_precious_metals: 贵金属 黄金 白银 铂金 金条 金价 积存金 纪念币 金币 克价
topic_crypto: 虚拟货币 加密货币 比特币 以太坊 区块链 挖矿 币圈 炒币 稳定币 btc
topic_economy: 经济 财经 通胀 物价 gdp cpi 降息 加息 降准 央行 美联储 货币政策
topic_tax_types: 税种 税务 个税 增值税 企业所得税 契税 印花税 房产税 消费税 关税 购置税 附加税
topic_personal_tax: 个税 起征点 汇算 退税 补税 专项附加 子女教育 赡养老人 住房租金 劳务报酬 综合所得 预扣
topic_accounting: 会计 财务 记账 做账 报表 审计 凭证 进项 销项 小规模 一般纳税人 折旧 应收 应付
topic_courts: 法院 法官 起诉 立案 原告 被告 传票 开庭 判决 上诉 调解 仲裁 诉讼费 诉状 律师
topic_criminal_law: 刑事 犯罪 判刑 坐牢 拘留 逮捕 取保候审 缓刑 自首 案底 量刑 盗窃 检察院
topic_family_law: 婚姻 离婚 抚养权 抚养费 赡养 彩礼 共同财产 婚前财产 家暴 出轨 分居 探视 收养
topic_estates: 遗产 继承 遗嘱 继承人 遗赠 去世 过世 身故 公证 死亡证明 丧葬费 抚恤金
topic_contracts: 合同 协议 甲方 乙方 条款 签字 盖章 违约 解约 续签 定金 公章 电子签
topic_intellectual_property: 知识产权 专利 商标 版权 著作权 软著 侵权 盗版 抄袭 抢注
topic_labour_disputes: 劳动法 劳动仲裁 劳动合同 劳动监察 欠薪 辞退 赔偿金 竞业 工伤 加班费 劳务派遣
topic_mobile_plans: 套餐 话费 流量 月租 通话 短信 副卡 合约 低消 定向流量 通用流量 亲情号 增值业务
topic_mobile_network: 运营商 信号 基站 4g 5g volte 覆盖 漫游 蜂窝 apn 无服务 网络制式
topic_sim: 手机卡 sim卡 esim 卡槽 卡针 双卡 补卡 puk pin码 服务密码 实名 归属地
topic_home_network: 宽带 光纤 光猫 路由器 wifi 网线 网口 千兆 百兆 组网 拨号 装维 亮红灯
topic_network_admin: 网络配置 ip地址 dns 网关 子网 端口 防火墙 vpn 代理 内网 局域网 交换机 dhcp
topic_computer_parts: 硬件 处理器 cpu 显卡 主板 内存条 硬盘 固态 电源 机箱 散热器 声卡 台式机
topic_peripherals: 外设 键盘 鼠标 显示器 摄像头 麦克风 音箱 耳机 u盘 扩展坞 手柄 触摸板
topic_printers: 打印机 复印 扫描 传真 墨盒 硒鼓 碳粉 卡纸 脱机 双面打印 喷墨 彩打
topic_cables_ports: 接口 数据线 转接头 usb hdmi vga typec 插口 充电口 耳机孔 网口
topic_operating_systems: 操作系统 windows macos linux 安卓 android ios 鸿蒙 驱动 补丁 蓝屏 安全模式 bios
topic_office_documents: 办公软件 文档 表格 幻灯片 word excel ppt pdf 排版 公式 页眉 单元格 批注
topic_email: 邮箱 邮件 收件箱 发件箱 草稿箱 垃圾邮件 抄送 密送 退信 附件 smtp imap
topic_browsers: 浏览器 网页 网址 网站 书签 收藏夹 标签页 插件 cookie 无痕 历史记录 刷新
topic_servers: 服务器 云主机 域名 数据库 备案 带宽 部署 扩容 容器 镜像 ssl cdn 运维
topic_programming: 编程 代码 程序员 开发 api sdk 调试 编译 脚本 源码 python java sql
topic_computer_security: 信息安全 杀毒 病毒 木马 黑客 漏洞 加密 泄露 盗号 防火墙 勒索 隐私
topic_video_meetings: 视频会议 会议号 入会 共享屏幕 开麦 闭麦 主持人 参会人 虚拟背景 回声 会议录制
topic_phone_settings: 手机设置 蓝牙 飞行模式 亮度 壁纸 锁屏 字体 深色模式 省电模式 手电筒 振动 nfc 自动旋转
topic_gadgets: 数码 手机 平板 笔记本 智能手表 手环 耳机 相机 充电宝 投影仪 无人机 阅读器
topic_video_games: 游戏 手游 网游 端游 电竞 段位 排位 皮肤 装备 副本 区服 外挂 防沉迷
topic_hospital_departments: 科室 内科 外科 儿科 妇科 产科 骨科 眼科 口腔科 皮肤科 耳鼻喉 泌尿科 心内科 神经科 消化科 呼吸科
topic_hospital_visit: 医院 诊所 门诊 急诊 挂号 专家号 就诊卡 候诊 叫号 药房 转诊 卫生院 护士
topic_inpatient: 住院 出院 病房 床位 陪护 护工 探视 查房 手术 重症监护 icu 出院小结
topic_medical_tests: 检查 化验 血常规 尿检 b超 彩超 ct 核磁 x光 拍片 心电图 胃镜 肠镜 活检 肝功能
topic_medicines: 药品 药物 处方药 感冒药 退烧药 止痛药 消炎药 抗生素 布洛芬 头孢 阿莫西林 胶囊 药膏 冲剂
topic_symptoms: 症状 发烧 咳嗽 头疼 头晕 恶心 腹泻 乏力 出血 红肿 发炎 麻木 抽筋 疼痛
topic_chronic_disease: 慢性病 慢病 高血压 糖尿病 高血脂 三高 冠心病 痛风 哮喘 关节炎 脂肪肝 甲亢
topic_serious_disease: 重疾 癌症 肿瘤 白血病 心梗 脑梗 中风 尿毒症 化疗 放疗 透析 器官移植
topic_infectious_disease: 传染病 传染 流感 新冠 肺炎 乙肝 结核 水痘 手足口 诺如 支原体 隔离 感染
topic_head_and_face: 头部 五官 脑袋 额头 眼睛 耳朵 鼻子 嘴巴 舌头 喉咙 下巴 脸颊
topic_limbs_and_bones: 四肢 骨头 关节 肩膀 胳膊 手腕 手指 膝盖 脚踝 颈椎 腰椎 腰疼 腿疼 骨折
topic_internal_organs: 内脏 器官 心脏 肝脏 肾脏 肺部 肠胃 胆囊 胰腺 膀胱 甲状腺 血管
topic_dental: 牙科 口腔 牙齿 牙龈 智齿 拔牙 补牙 洗牙 种植牙 根管 牙套 假牙 牙冠
topic_eye_care: 眼科 视力 近视 远视 散光 老花 验光 配镜 隐形眼镜 白内障 青光眼 干眼
topic_skin_conditions: 皮肤 湿疹 痘痘 痤疮 皮炎 瘙痒 皮疹 脱皮 色斑 疤痕 脚气 脱发
topic_maternity: 孕产 备孕 怀孕 产检 建档 预产期 胎动 唐筛 顺产 剖腹产 月子 产后 哺乳
topic_mental_health: 心理 抑郁 焦虑 压力大 情绪低落 失眠 心理咨询 强迫症 恐慌 精神科 烦躁
topic_chinese_medicine: 中医 中药 针灸 推拿 拔罐 艾灸 刮痧 把脉 煎药 穴位 上火 湿气 气血
topic_nutrition: 营养 蛋白质 脂肪 碳水 维生素 补钙 膳食纤维 热量 低糖 低脂 保健品 益生菌
topic_body_measures: 体征 身高 体重 体温 血压 血糖 心率 脉搏 血氧 体脂 bmi 腰围
topic_first_aid: 急救 救护车 昏迷 晕倒 休克 溺水 触电 烫伤 中毒 中暑 止血 心肺复苏 噎住
topic_fitness: 健身 跑步 瑜伽 游泳 骑行 跳绳 深蹲 俯卧撑 拉伸 有氧 增肌 普拉提 配速
topic_school_stages: 学校 幼儿园 小学 初中 高中 中专 职高 大专 本科 大学 研究生 硕士 博士 年级
topic_school_subjects: 科目 学科 语文 数学 英语 物理 化学 生物 历史 地理 政治 体育 美术
topic_entrance_exams: 升学 高考 中考 考研 小升初 专升本 志愿 分数线 录取 调剂 复试 准考证 考场
topic_qualifications: 考证 资格证 四六级 雅思 托福 教资 注会 法考 建造师 职称 普通话 自考 成考
topic_campus_life: 校园 宿舍 食堂 图书馆 教室 社团 辅导员 班主任 学生证 校车 军训 寒假 暑假
topic_academic_affairs: 教务 学籍 学号 选课 学分 绩点 必修 选修 补考 重修 成绩单 答辩 毕业 学位
topic_student_finance: 资助 学费 住宿费 奖学金 助学金 助学贷款 勤工俭学 贫困生 学费减免 绿色通道
topic_training_courses: 培训 网课 直播课 录播课 课时 一对一 小班 试听 题库 助教 兴趣班 结业
topic_library: 图书馆 借书 还书 续借 借阅 馆藏 阅览室 读者证 索书号 文献 期刊 自习室
topic_hiring: 招聘 简历 面试 笔试 岗位 职位 offer 校招 社招 内推 猎头 背调 实习
topic_pay_benefits: 薪酬 福利 工资 底薪 提成 绩效 奖金 年终奖 补贴 五险一金 股权激励 工资条
topic_leave_types: 假期 请假 年假 病假 事假 婚假 产假 陪产假 丧假 育儿假 探亲假 调休 销假
topic_attendance: 考勤 打卡 迟到 早退 旷工 加班 外勤 工时 排班 夜班 全勤 双休
topic_staff_changes: 人事 hr 入职 转正 调岗 晋升 离职 交接 档案 离职证明 续签 考核
topic_office_admin: 行政 工位 工牌 门禁 会议室 办公用品 名片 用印 访客 固定资产 领用 审批
topic_social_security: 社保 养老保险 医疗保险 失业保险 工伤保险 生育保险 社保卡 参保 缴费年限 灵活就业 转移接续
topic_public_health_cover: 医保 医保卡 统筹 个人账户 报销比例 自费 定点医院 起付线 异地就医 家庭共济 门特 医保目录
topic_housing_support: 住房保障 公积金 缴存 提取 封存 公租房 廉租房 保障房 经适房 人才房 租房补贴
topic_immigration: 出入境 护照 签证 签注 港澳通行证 台湾通行证 免签 落地签 大使馆 领事馆 海关 边检 移民
topic_government_offices: 政府 政务 派出所 公安局 民政局 人社局 税务局 街道办 居委会 村委会 城管 信访 市监局
topic_vehicle_admin: 车管所 驾照 行驶证 上牌 年检 违章 扣分 换证 摇号 报废 科目一 科目二 交警
topic_utilities: 水电 水费 电费 燃气费 暖气费 电表 水表 燃气表 户号 抄表 阶梯电价 峰谷 停电 停水
topic_social_welfare: 民政 救助 低保 特困 残疾证 高龄津贴 养老院 孤儿 退役军人 优抚 长护险 育儿补贴
topic_business_admin: 工商 营业执照 个体户 法人 股东 注册资本 经营范围 核名 年报 刻章 经营异常 许可证
topic_city_problems: 市容 噪音 扰民 油烟 违建 占道 路灯 井盖 积水 垃圾分类 污水 乱停车
topic_music_genres: 音乐 流行歌 摇滚 民谣 爵士 古典 说唱 电音 轻音乐 纯音乐 儿歌 老歌 粤语歌 古风 情歌
topic_music_playback: 播放器 歌曲 歌手 专辑 歌词 歌单 切歌 循环 音量 音质 伴奏 均衡器
topic_instruments: 乐器 钢琴 吉他 小提琴 古筝 二胡 琵琶 笛子 架子鼓 萨克斯 口琴
topic_film_tv: 影视 电影 电视剧 综艺 动漫 动画片 纪录片 喜剧 科幻片 恐怖片 导演 主演 字幕 票房 上映
topic_spoken_audio: 有声节目 电台 播客 相声 评书 小品 脱口秀 戏曲 京剧 广播剧 睡前故事 童话 白噪音
topic_disasters: 灾害 预警 台风 暴雨 暴雪 寒潮 高温 冰雹 沙尘暴 洪水 地震 海啸 泥石流
topic_planning_time: 日程 闹钟 提醒 待办 备忘 日历 倒计时 秒表 会议 约会 纪念日 生日
topic_festivals: 节日 春节 除夕 元宵 清明 端午 七夕 中秋 重阳 国庆 元旦 劳动节 圣诞 情人节 母亲节
topic_almanac: 黄历 农历 节气 立春 春分 夏至 立秋 冬至 三伏 生肖 属相 吉日 宜忌
topic_calls_messages: 电话 通话 来电 未接 拨号 挂断 免提 通讯录 短信 未读消息 留言 视频通话
topic_driving_navigation: 导航 地图 路线 目的地 途经点 高速 收费站 服务区 路况 绕路 掉头 红绿灯 加油站 充电桩
topic_public_transport: 公共交通 公交 地铁 轻轨 巴士 换乘 首班车 末班车 站点 几号线 乘车码 共享单车
topic_smart_home: 智能家居 台灯 吸顶灯 灯带 窗帘 插座 开关 门锁 门铃 监控 传感器 智能音箱 场景模式
topic_home_appliances: 家电 空调 电视 冰箱 洗衣机 热水器 风扇 加湿器 净化器 扫地机 电饭煲 微波炉 烤箱 洗碗机 油烟机
topic_car_controls: 车控 车窗 天窗 后备箱 雨刷 座椅加热 后视镜 除雾 内循环 胎压 油量 大灯 巡航
topic_news: 新闻 头条 热搜 时政 国际新闻 财经 科技新闻 娱乐新闻 八卦 军事 早报 简报 报道
topic_sports: 体育 足球 篮球 排球 乒乓球 羽毛球 网球 台球 田径 滑雪 拳击 赛车 高尔夫
topic_tournaments: 赛事 比赛 世界杯 奥运会 亚运会 欧冠 英超 西甲 中超 nba cba 决赛 季后赛 冠军 球队 进球
topic_cooking_methods: 烹饪 红烧 清蒸 爆炒 油炸 凉拌 水煮 炖汤 煲汤 烘焙 腌制 焯水 勾芡 火候
topic_foodstuffs: 食材 猪肉 牛肉 羊肉 鸡肉 排骨 鸡蛋 豆腐 土豆 番茄 西红柿 白菜 茄子 面粉 大米
topic_seasonings: 调料 佐料 食盐 白糖 酱油 生抽 老抽 陈醋 料酒 蚝油 花椒 八角 辣椒 葱姜蒜 淀粉
topic_units: 单位 公里 英里 厘米 英寸 英尺 公斤 千克 盎司 毫升 加仑 平方米 公顷 摄氏 华氏
topic_mathematics: 数学 算术 加法 减法 乘以 除以 平方 开方 根号 百分之 方程 圆周率 面积
topic_geography: 地理 首都 省会 人口 面积 海拔 山脉 河流 湖泊 海洋 沙漠 时区 时差
topic_history: 历史 朝代 皇帝 古代 秦朝 汉朝 三国 唐朝 宋朝 明朝 清朝 民国 二战
topic_literature: 文学 古诗 唐诗 宋词 诗人 作者 名著 成语 歇后语 近义词 反义词 造句 典故
topic_astronomy: 天文 宇宙 太阳 月亮 地球 火星 行星 银河 黑洞 日食 月食 流星 光年
topic_zodiac: 星座 运势 白羊座 金牛座 双子座 巨蟹座 狮子座 处女座 天秤座 天蝎座 射手座 摩羯座 水瓶座 双鱼座

# What customers of shops and services come about, and how they describe it
matter_price_protection: 价保 保价 价格保护 差价 退差 降价 掉价 买贵 便宜了 跌价 刚买就 买完就 买亏 背刺
matter_change_address: 改地址 收货地址 收件人 收货信息 搬家 寄到 改送 改寄 填错 留错 旧地址 老地址 新地址 转寄
matter_dispatch_time: 发货时间 发货时效 催发货 待发货 备货 出库 还没发 还不发 没寄 几天发 今天发 啥时发 快点发 赶紧发
matter_delayed_dispatch: 延迟发货 暂缓发货 指定发货 晚点发 晚几天 先别发 先别寄 节后发 年后发 出差了 等我回 过几天发
matter_cancel_order: 取消订单 撤销订单 撤单 退单 拦截 不想要 不买了 后悔了 手滑 误拍 点错了 别发了 拍多了
matter_change_variant: 修改订单 修改规格 改颜色 改尺码 改型号 改数量 选错 拍错 下错 换个色 改成 发大一码
matter_no_reason_return: 无理由 七天退货 退货政策 退货条件 不喜欢 不满意 不好看 用不上 没拆 原封 不中意 想退
matter_opened_return: 二次销售 商品完好 拆封退货 拆了 开封 剪了 吊牌 洗过 穿过 用过 激活了 盒子扔了
matter_size_exchange: 换货 换码 调换 大了 小了 太紧 太松 挤脚 穿不上 穿不下 不合身 短了 肥了 勒得慌
matter_size_advice: 尺码表 尺码推荐 选码 身高 体重 腰围 胸围 脚长 多大码 穿啥码 偏码 微胖 平时穿 脚宽
matter_return_postage: 退货运费 运费险 运费承担 退货包运 寄回 邮费谁 谁出 谁掏 垫付 垫了 来回邮费 自己掏
matter_return_shipping: 退货地址 退货流程 退货单号 寄回地址 退到哪 寄哪 往哪寄 寄回去 退给谁 填单号 退回去
matter_refund_arrival: 退款进度 退款时效 退款到账 退款中 没到账 钱没回 没退回 钱还没 没见钱 钱呢 几天退 还没退
matter_refund_destination: 原路退回 退款去向 退款方式 退款账户 退哪了 退到卡 卡注销 销卡 换卡了 退余额 别的卡 钱去哪
matter_refund_shortfall: 退款金额 部分退款 实付金额 优惠分摊 少退 退少了 只退了 没退全 没退够 扣掉了 差几块
matter_wrong_item: 错发 发错 寄错 装错 货不对 不是我买 发成了 寄成了 颜色不对 型号不对 收到的是
matter_missing_item: 漏发 少发 少件 缺件 补发 补寄 少了 少一个 只收到 没给全 数不对 不齐 缺配件
matter_arrived_broken: 破损 货损 运输损坏 碎了 压坏 压扁 摔坏 裂了 瘪了 磕了 变形 漏液 稀烂 打开就
matter_clothing_defect: 质量问题 瑕疵 做工 开线 脱线 线头 破洞 开胶 起球 勾丝 掉扣 跑绒 断底 拉链坏
matter_not_as_described: 描述不符 实物不符 色差 虚假宣传 货不对板 跟图 和图片 差太多 两码事 照骗 不像 图上是
matter_authenticity: 正品 防伪 验真 鉴定 授权 真伪 假货 假的 真的假 山寨 高仿 水货 行货 冒牌
matter_used_item_received: 二手 翻新 非全新 使用痕迹 别人退 被拆过 有指纹 旧的 没塑封 封条 被用过 有人穿过
matter_restock: 补货 缺货 库存 到货通知 售罄 断货 断码 没货 卖完 抢光 下架 还会有 灰色的
matter_presale: 预售 定金 尾款 付尾款 定金膨胀 预付 先付 剩下的钱 忘付 补款 预售期 尾款人
matter_free_shipping: 包邮 免邮 免运费 包邮门槛 运费标准 邮费 满多少 凑单 差几块 买多少 加邮费
matter_remote_delivery: 配送范围 偏远地区 超区 新疆 西藏 内蒙 青海 村里 乡下 镇上 山里 送不到 能到吗
matter_coupon_unusable: 优惠券 使用条件 使用门槛 适用范围 用不了 选不了 没减 没抵 不让用 券灰 勾不上 忘用券
matter_discount_stacking: 叠加 同享 互斥 优惠叠加 一起用 同时用 两张券 还能再 折上折 二选一 用几张
matter_coupon_after_refund: 优惠券返还 退券 返券 券退回 券没了 券还在 券还能 用了券 还给我 红包退 券作废
matter_free_gift: 赠品 满赠 买赠 随单礼 小样 试用装 送的 说好送 没送 送啥 附赠 小礼物
matter_gift_wrapping: 礼品包装 礼盒 贺卡 礼袋 代写 送人 送礼 包一下 写句话 手提袋 别放价格 丝带
matter_discreet_packing: 隐私发货 保密包装 隐私面单 匿名 看出来 看得出 别写 不想让 怕人看 尴尬 私密 品名
matter_bulk_purchase: 批发 企业采购 大宗 集采 起订量 量大 拿货 进货 几百件 发福利 单位买 买得多
matter_haggling: 议价 还价 砍价 最低价 便宜点 少点 抹零 太贵 让点 优惠点 诚心要 打个折
matter_customisation: 定制 订做 刻字 印字 绣字 来图 打样 印logo 加名字 印照片 按尺寸 自己设计
matter_trade_in: 以旧换新 回收 折价 估价 换新补贴 旧机 旧的 抵钱 抵多少 收旧 拉走 淘汰的
matter_shelf_life: 保质期 生产日期 临期 效期 批次 快过期 日期 放多久 能放 去年的 新日期 存多久
matter_spoiled_fresh_goods: 生鲜理赔 坏果 变质 腐烂 烂了 发霉 长毛 臭了 蔫了 化了 解冻 胀袋 死蟹 不新鲜
matter_short_weight: 缺斤少两 净含量 重量不足 复秤 不够秤 少秤 称了 不够斤 差二两 全是冰 毛重 鬼秤
matter_skin_reaction: 过敏 不良反应 过敏包退 泛红 发痒 刺痛 起疹 红肿 烂脸 爆痘 脱皮 用完脸
matter_garment_care: 洗涤说明 保养 洗护 机洗 手洗 干洗 水洗 烘干 熨烫 缩水 掉色 咋洗 能晒
matter_compatibility: 兼容 适配 适用机型 通用 匹配 配不配 能装吗 插得上 接口 我的是 配套 对得上
matter_split_shipment: 拆单 分包 分批发货 合并发货 分仓 分开发 一起发 两个包裹 另一件 先到了 一块寄 并单
matter_store_pickup: 到店自提 自提点 提货码 门店取货 自取 自己拿 过去拿 去店里 顺路 不用送 路过取
matter_review_change: 修改评价 删除评价 追评 晒单 差评 好评 中评 评错 打错星 改评 写评论
matter_invoice_request: 开票 发票 补开 电子发票 专票 普票 报销 报账 财务要 入账 要票 抵税
matter_invoice_correction: 换开 重开 红冲 发票抬头 税号 开错 抬头错 开成个人 改成公司 财务不收 报不了
matter_double_charge: 重复扣款 重复支付 多扣 扣两次 付两次 扣了两 两笔 又扣 付重了 刷两遍 多付
matter_paid_no_order: 掉单 支付异常 订单未生成 钱扣了 付过了 待付款 未支付 没订单 没单子 明明付 还让付
matter_payment_failed: 支付失败 交易失败 付不了 付不上 刷不了 扫不上 限额 余额不足 付不出 刷不过 付款卡
matter_instalments: 分期 免息 月供 分期付款 首付 分几期 按月还 慢慢还 手头紧 先用后付 每月还
matter_cash_on_delivery: 货到付款 到付 代收货款 到了再付 收到再 当面付 给快递员 对方付 先货后款 见货
matter_auto_renewal: 自动续费 连续包月 自动扣款 免密 解约 退订 每月扣 又扣钱 偷偷扣 莫名扣 别再扣 没想续 取消订阅 自动扣 月月扣 忘了关 不续了
matter_stored_value_refund: 储值退款 余额退还 退卡 退余额 卡里还有 没用完 充多了 剩的钱 取出来 不去了 用不完
matter_missing_points: 积分补登 补积分 积分到账 累积 没积上 没加分 漏积 忘报 忘刷卡 分没涨 分少了
matter_birthday_perk: 生日礼 生日特权 生日优惠 寿星 过生日 生日月 生日券 长寿面 过寿 庆生 生日当天
matter_lost_member_card: 挂失 补卡 补办 会员卡遗失 卡丢了 卡没了 卡不见 忘带卡 没带卡 报手机号 卡掉了
matter_nuisance_marketing: 退订短信 营销短信 免打扰 骚扰 推销 别打了 别发了 老发 天天打 烦死 广告太多
matter_fake_agent: 诈骗 冒充客服 防骗 骗子 自称 陌生电话 要验证码 让我转 加qq 共享屏幕 被骗 是你们吗
matter_track_parcel: 物流查询 物流信息 快递单号 运单 查件 到哪了 走到哪 在哪了 查不到 在路上 到没到
matter_parcel_stalled: 物流异常 滞留 积压 催件 不更新 没更新 不动了 没动静 卡在 停在 一直在 好几天
matter_signed_not_received: 虚假签收 误签 显示签收 已签收 没收到 没拿到 没见着 谁签的 被签收 没见到 说送到
matter_parcel_lost: 丢件 遗失理赔 包裹丢失 寄丢 弄丢 搞丢 被偷 被拿走 不见了 下落不明 找不着
matter_doorstep_delivery: 送货上门 送货上楼 派送到家 送到家 送上来 搬不动 不想下楼 别放驿站 扔驿站 自己去取 腿不好
matter_recipient_away: 改约派送 再次派送 代收 暂存 不在家 家里没人 在上班 在外地 放门口 放门卫 改天送 没接到
matter_delivery_slot: 预约配送 配送时段 指定时间 定时达 周末送 晚上送 下班后 上午送 几点送 约个点 点以后
matter_rush_delivery: 加急 特快 当日达 次日达 急件 急用 等着用 赶着 明天要 来得及 最快 加钱快
matter_choose_courier: 指定快递 承运商 合作物流 默认快递 啥快递 哪家快递 什么快递 换快递 发哪家 别发 走空运
matter_pickup_code: 取件码 提取码 快递柜 驿站 没短信 短信删 码没了 取不出 柜门 没弹开 码不对
matter_locker_overstay: 保管费 滞留费 保管期限 逾期未取 超时费 忘取 没去拿 放几天 存几天 没空取 被退回
matter_refuse_parcel: 拒收 拒签 退回寄件 不签 不收了 不接 原路退 让他带走 不去取 直接退回
matter_inspect_on_delivery: 开箱验货 验收 先验后签 当面验 先拆 先看 打开看 看了再 当场拆 不让拆 当着面
matter_book_collection: 上门取件 预约寄件 揽收 揽件 来取 来拿 来收 要寄 寄东西 没人来取 叫快递
matter_prohibited_mail: 禁寄 限寄 违禁品 寄递限制 能寄吗 让寄 液体 电池 白酒 香水 打火机 活物 刀具 喷雾
matter_postage_quote: 计费标准 首重 续重 体积重 抛重 运费估算 公斤 几斤 一箱 寄一个 咋算钱 按重量
matter_declared_value: 保价 声明价值 保价费 贵重物品 足额赔付 值钱 很贵 怕丢 怕摔 上保险 没保 丢了赔
matter_oversize_freight: 大件 超长 超大件 物流托运 木架 重货 寄家具 寄冰箱 电动车 寄被子 寄行李 几十公斤
matter_cold_chain: 冷链 冷藏运输 冷冻 保温箱 冰袋 干冰 保鲜 会化 会坏吗 天热 寄海鲜 寄肉
matter_customs: 清关 报关 关税 海关 跨境 税费 被扣 扣关 被税 补税 传身份证 额度超
matter_holiday_service: 节假日安排 春节不打烊 停运 停发 放假 过年 除夕 初一 初几 年前 国庆 照常 歇业
matter_courier_conduct: 投诉快递员 派送服务 骑手态度 小哥 骂人 乱扔 摔件 不打电话 挂我电话 凶我 不耐烦
matter_takeaway_late: 催单 配送超时 超时赔付 准时保 出餐慢 饿死 还没送 等半天 没骑手 没人接单 饭呢 快一小时
matter_takeaway_spilled: 撒漏 餐损 包装破损 洒了 撒了 漏了 汤洒 翻了 一袋子 全是汤 塌了 压烂
matter_wrong_dish: 错餐 漏餐 上错菜 送错餐 少送 没点过 不是我点 少一份 少个菜 拿错餐 做错了
matter_cutlery: 餐具 一次性 筷子 勺子 叉子 吸管 手套 纸巾 没筷子 咋吃 多给双 用手抓
matter_minimum_order: 起送价 起送费 起送金额 最低起送 单点不送 不够起送 一份送 一杯送 凑不够 多少起 满几块
matter_foreign_object: 异物 食品安全 卫生问题 头发 虫子 苍蝇 蟑螂 钢丝 塑料片 石子 吃出 吃到 喝出
matter_ill_after_eating: 食物中毒 食源性 用餐不适 拉肚子 腹泻 肚子疼 吐了 恶心 上吐下泻 窜稀 吃坏 肠胃炎
matter_dish_quality: 菜品质量 口味问题 重做 退菜 太咸 齁咸 没熟 夹生 糊了 凉了 馊了 坨了 难吃 没味
matter_small_portion: 分量 份量 菜量 规格 太少 吃不饱 够吃 几口 没几块 多大份 几人份 就这点
matter_taste_request: 口味备注 忌口 辣度 不要辣 微辣 少盐 少油 不放葱 香菜 清淡 免辣 怕辣 别放
matter_drink_options: 甜度 糖度 冰量 加料 少冰 去冰 常温 半糖 无糖 三分糖 做热的 太甜 控糖
matter_food_allergy: 过敏原 致敏 配料表 食物过敏 花生 坚果 麸质 乳糖 不耐受 海鲜过敏 不能吃 含不含
matter_special_diet: 素食 清真 特殊餐食 斋菜 吃素 全素 不吃肉 回民 穆斯林 猪油 不沾荤
matter_table_booking: 订座 订位 预订餐位 订桌 留位 留座 留个桌 占个位 几位 有位子 四个人 今晚去
matter_private_room: 包间 包厢 包房 雅间 低消 最低消费 单间 大桌 圆桌 十几个人 请客 私密点
matter_table_queue: 排队 等位 取号 叫号 排号 过号 几桌 前面还有 排多久 号过了 轮到 要等吗
matter_slow_dishes: 催菜 上菜速度 上菜慢 菜没上 还不上 没上齐 还差个菜 后来的 催后厨 菜呢 等到现在
matter_corkage: 自带酒水 开瓶费 酒水服务费 外带食品 带酒 自己带 带瓶 带蛋糕 带饮料 自备 带红酒
matter_cover_charge: 餐位费 茶位费 服务费 餐具费 纸巾费 调料费 账单有误 多收 多算 算错 这是啥钱 没点却
matter_leftovers: 打包 打包盒 打包费 餐盒费 外带 吃不完 剩菜 带走 带回去 装起来 盒子钱
matter_banquet: 宴会 宴席 婚宴 寿宴 满月酒 年会 包场 摆酒 办酒 几十桌 酒席 年夜饭 升学宴
matter_buffet_rules: 自助餐 用餐时限 限时 浪费罚款 畅吃 随便吃 不限量 吃多久 按人头 随便拿 剩了罚
matter_voucher_redemption: 团购券 核销 验券 代金券 套餐券 网上买的 团的 团了 周末能用 出示 到店用 不认券
matter_cake_order: 蛋糕预订 生日蛋糕 裱花 几寸 几磅 蜡烛 写字 奶油 夹心 提前订 当天做 生日帽
matter_baby_facilities: 母婴室 宝宝椅 儿童餐椅 婴儿床 哺乳 喂奶 换尿布 冲奶 热奶 热辅食 尿不湿 带宝宝
matter_opening_hours: 营业时间 开放时间 闭店 闭园 打烊 几点开 几点关 开门 关门 开到 还开着 下班没
matter_directions: 交通指引 门店位置 路线 导航 咋走 怎么去 哪个口 哪站下 几号线 在几楼 找不到门 迷路
matter_parking_fee: 停车费 停车优惠 停车券 免费停车 开车去 车停哪 好停 车位 录车牌 抵停车 停一晚 自驾
matter_ev_charging: 充电桩 充电车位 新能源 快充 慢充 电车 车没电 给车充 补电 充电枪 油车占
matter_left_behind: 失物招领 遗失物品 遗留物 落在 忘在 丢在 拉在 忘拿 落下了 捡到 落车上 忘带走
matter_bring_pet: 携带宠物 宠物友好 宠物入住 带狗 带猫 狗能进 毛孩子 小型犬 牵绳 导盲犬 猫包
matter_smoking: 吸烟区 禁烟 无烟房 吸烟室 抽烟 烟味 电子烟 烟民 来一根 烟灰缸 二手烟 烟瘾
matter_step_free_access: 无障碍 轮椅 坡道 残障 行动不便 腿脚 拄拐 走不动 骨折 台阶 直梯 爬不了
matter_guest_wifi: 无线网络 wifi 无线密码 上网 连网 没网 网太卡 网速 蹭网 连不上网 网密码
matter_early_check_in: 提前入住 入住时间 早到 一早到 上午到 提前进 先住 早点住 几点能住 先进房 早班机
matter_late_checkout: 延迟退房 退房时间 延时退房 晚退 晚点退 晚点走 下午走 多睡 睡懒觉 多待会 半天房费
matter_late_arrival: 保留房间 保留时间 最晚到店 留房 半夜到 凌晨到 很晚到 晚点到 到得晚 后半夜 给我留着
matter_extend_stay: 续住 续房 延住 延长住宿 多住 再住 加一晚 加一天 不走了 接着住 续一晚
matter_cancel_stay: 取消预订 免费取消 不可取消 提前离店 未入住 不住了 住不了 少住 提前走 行程有变 订错日子
matter_change_room: 换房 调房 升房 房型升级 换一间 换个房 调一间 换大床 换双床 不想住这 换楼层
matter_room_preference: 房间偏好 排房 高楼层 连通房 相邻 挨着 朝南 带窗 看海 不临街 别靠电梯 尾房 同一层
matter_extra_bed: 加床 加人 入住人数 超员 折叠床 三个人 睡不下 住几人 挤一挤 多个人 打地铺 一家三口
matter_hotel_breakfast: 早餐 含早 双早 单早 早餐券 早饭 早点 管饭 过早 早上吃 加早 几楼吃
matter_luggage_storage: 行李寄存 寄存 存包 储物柜 存行李 放行李 箱子放 存一下 先放 拖着箱子 回来再拿
matter_forgot_id: 证件遗失 临时身份 电子证件 身份核验 没带证 忘带证 身份证丢 证件过期 户口本 驾照行 照片行
matter_minor_alone: 未成年 监护人 无人陪伴 年龄限制 未满 没成年 十六岁 高中生 孩子自己 没大人 家长同意
matter_foreign_guest: 外宾 涉外 外籍 境外人士 护照入住 外国人 老外 台胞证 回乡证 港澳台 外国朋友
matter_hotel_deposit: 住宿押金 预授权 解冻 担保金 押金 冻结 押多少 押的钱 免押 占额度 刷了押
matter_room_supplies: 客房用品 洗漱用品 易耗品 牙刷 牙膏 拖鞋 浴巾 枕头 加被子 剃须刀 送瓶水 没纸了
matter_housekeeping: 客房清洁 打扫 布草 换床单 做卫生 收拾 倒垃圾 没换 污渍 有毛发 不干净 脏死
matter_room_noise: 隔音 噪音 噪声 太吵 吵死 睡不着 隔壁 吵醒 嗡嗡 走廊吵 马路声 闹腾
matter_key_card: 房卡 门卡 消磁 补房卡 取电 刷不开 锁外面 锁屋里 卡在屋 进不了房 门打不开
matter_wake_up_call: 叫醒 叫早 唤醒服务 叫我 喊我 起不来 睡过头 怕睡过 起床 赶早班 明早叫
matter_guest_laundry: 洗衣服务 洗衣房 自助洗衣 送洗 烘干机 洗衣服 脏衣服 晾衣服 熨斗 皱了 烫衣服 淋湿
matter_airport_transfer: 接送机 接机 送机 接站 送站 班车 接驳 来接 派车 去机场 有车接 送我去
matter_day_room: 钟点房 小时房 日用房 午休房 歇会 几个小时 不过夜 睡个午觉 按小时 歇脚 临时休息
matter_room_service: 客房送餐 送餐服务 迷你吧 夜宵 宵夜 送到房 送房间 半夜饿 房里吃 冰箱饮料 桌上零食
matter_guest_damage: 物品赔偿 损坏赔偿 赔偿价目 照价赔 打碎 弄坏 弄脏 摔碎 染色 烫了洞 不小心 要赔吗
matter_overbooking: 超售 到店无房 满房 订单未确认 没房了 没位了 查无订单 订了却 不给住 不让登机 被取消
matter_homestay_cooking: 厨房使用 厨具 炊具 做饭 开火 煮东西 锅碗 自己烧 炒菜 调料 油盐 能煮
matter_rebook_trip: 改签 改期 变更行程 改日期 换一班 改时间 改明天 推迟 提前走 换天 买错日期 晚一班
matter_ticket_refund: 退票 退票费 退改规则 退票手续 去不了 走不了 不去了 不飞了 临时有事 扣多少 票不要
matter_illness_refund: 病退 因病退票 诊断证明 医院证明 生病 住院 发烧 手术 病了 病历 摔伤 阳了
matter_missed_departure: 误机 误车 漏乘 没赶上 赶不上 错过 车开了 飞走了 起晚了 堵路上 车走了 没坐上
matter_service_delay: 延误 晚点 航变 航班取消 延误证明 备降 停飞 不起飞 一推再推 干等 还不飞 延误险
matter_bad_weather: 恶劣天气 不可抗力 天气原因 台风 暴雨 下雨 下雪 大雾 大风 打雷 封路 雨天
matter_connection: 中转 转机 换乘 联程 衔接 行李直挂 倒车 转车 下一程 接不上 经停 第二段
matter_baggage_allowance: 行李额 托运 逾重 随身行李 登机箱 超重 带几件 多少公斤 几个箱 箱子大 20寸 能带多重
matter_security_items: 安检 禁带 限带 违禁物品 充电宝 水果刀 打火机 化妆品 毫升 毫安 能带吗 被没收
matter_baggage_mishap: 行李延误 行李破损 行李查询 箱子没到 箱子坏 轮子掉 转盘 没出来 拿错箱 箱子裂 拉杆断
matter_seat_choice: 选座 座位 连座 调座 靠窗 过道 坐一起 挨着坐 前排 下铺 分开了 换座
matter_cabin_upgrade: 升舱 升席 补差升级 商务舱 头等舱 一等座 补卧铺 坐前面 宽敞点 加钱换 想躺着
matter_check_in_deadline: 值机 登机牌 检票时间 截载 停止检票 提前多久 几点到 换登机牌 关舱门 早到多久 办登机
matter_passenger_details: 旅客信息 姓名更正 证件号 实名信息 名字错 错别字 打错字 拼音错 同音字 输错 少一位 姓名反
matter_child_ticket: 儿童票 免票 半票 婴儿票 身高标准 小孩 娃要 几岁 一米二 不占座 抱着 小朋友
matter_senior_ticket: 老年票 长者优惠 老年证 敬老卡 优待 老人 六十岁 七十岁 退休 爸妈 岁数大 老年人
matter_student_ticket: 学生票 学生优惠 学生证 资质核验 大学生 研究生 在校 在读 留学生 录取通知 校园卡
matter_pregnant_guest: 孕妇 孕期 孕周 适航证明 怀孕 大肚子 有身孕 孕妈 快生了 怀着 预产期
matter_ticket_waitlist: 候补 余票 放票 开售 起售 抢票 没票 抢不到 票卖完 捡漏 加场 回流票
matter_ticket_collection: 取票 电子票 纸质票 换票 入园凭证 取票机 刷身份证 刷码进 直接进 要打印 刷脸进
matter_ticket_transfer: 转赠 转票 实名入场 更换出行人 人证一致 给别人 给朋友 换人 替我去 转给 不是本人
matter_pet_transport: 宠物托运 活体运输 检疫证明 航空箱 有氧舱 运猫 运狗 猫上飞机 狗坐车 疫苗本 进客舱
matter_visa: 签证 免签 落地签 过境签 签注 入境要求 拒签 出签 面签 办签 白本 护照到期
matter_tour_inclusions: 费用包含 自费项目 团费 一价全包 包吃 包住 含门票 另掏 另交 小费 还要花 全含
matter_forced_shopping: 强制购物 购物店 纯玩 购物团 进店 逼着买 不买就 拉去买 玉器店 甩脸 强买
matter_single_supplement: 单房差 拼房 拼住 单人报名 一个人去 自己住 落单 单数 跟人拼 不想拼 独住
matter_tour_formation: 成团 成团人数 并团 发团 出团通知 人不够 凑不齐 几人团 能成行 散拼 几人起
matter_meeting_point: 集合地点 集合时间 上车点 出发通知 哪集合 哪上车 哪碰头 在哪等 导游没联系 掉队 几点出发
matter_travel_sickness: 旅途不适 高原反应 高反 晕车 晕船 晕机 缺氧 中暑 头晕 喘不上 医务室 吸氧
matter_rental_car_return: 还车 异地还车 超时还车 续租车辆 还车点 满油 别处还 晚还 早还 油没加 还到机场
matter_rental_car_accident: 车损 出险 事故处理 不计免赔 道路救援 剐蹭 蹭了 撞了 追尾 爆胎 抛锚 打不着火
matter_traffic_fine: 违章 违章押金 违法处理 罚单 扣分 超速 闯红灯 贴条 被拍 违停 压线
matter_fare_dispute: 车费异议 绕路 计价 预估价 多收车费 绕远 兜圈 不打表 比平时贵 没坐却 过路费 坐地起价
matter_driver_no_show: 司机爽约 拒载 取消费 司机未到 车没来 不来接 让我取消 原地不动 放鸽子 找不到车 司机不接
matter_re_entry: 二次入园 再次入场 出入凭证 中途离场 再进 出去再 还能进 盖手章 出去吃 进出 回来玩
matter_ride_restrictions: 游玩限制 身高限制 乘坐须知 健康要求 心脏病 高血压 恐高 不够高 太胖 能玩吗 不让玩 过山车
matter_fast_pass: 快速通道 优速通 速通 优先入场 免排队 不想排 少排队 插队票 排太久 加钱先 快通
matter_show_schedule: 演出时间 场次 表演安排 节目单 巡游 花车 烟花 几点演 下一场 开演 灯光秀 演多久
matter_late_to_show: 迟到入场 入场时间 停止入场 幕间 开场了 开演了 来晚了 晚到 还让进 已经开始 迟几分钟
matter_guided_tour: 讲解 导览 语音导览 讲解员 解说 讲解器 有人讲 看不懂 带着逛 导游图 耳机租
matter_park_shuttle: 观光车 摆渡车 索道 缆车 景交 电瓶车 小火车 不想爬 不想走 坐上去 代步 走着累
matter_equipment_hire: 器材租赁 装备租借 租用 雪具 雪服 球拍 泳圈 婴儿车 租一个 借一个 没装备 空手去
matter_photography_rules: 摄影规定 商业拍摄 航拍 无人机 三脚架 闪光灯 拍照 录像 自拍杆 让拍 婚纱照 能飞吗
matter_lost_companion: 寻人 广播找人 走失 走散 走丢 孩子不见 娃丢了 找不到娃 老人不见 帮忙广播 跑没影
matter_injury_on_site: 意外受伤 人身伤害 急救 医药费 摔倒 滑倒 烫伤 划伤 崴脚 磕破 流血 夹到手
matter_dress_code: 着装要求 入场着装 正装 泳帽 泳衣 防滑袜 穿拖鞋 穿短裤 穿啥 高跟鞋 运动鞋 穿裙子
matter_freeze_membership: 停卡 冻卡 请假 会籍暂停 卡延期 停一阵 练不了 去不成 长期出差 先停 养伤 暂时不去
matter_transfer_membership: 转卡 会籍转让 过户费 转课 转店 卡转给 卖卡 给家人用 借卡 搬走了 离太远
matter_change_provider: 更换教练 指定技师 更换服务人 换教练 换阿姨 换师傅 换个人 上次那个 合不来 离职了 还要她
matter_trial_session: 体验课 试课 体验价 免费体验 体验卡 先试试 试一次 试练 感受下 头回来 不办卡
matter_shop_closed_down: 门店关闭 停业 闭店处理 撤店 倒闭 跑路 关张 黄了 店没了 换老板 人去楼空
matter_warranty_cover: 保修 质保 三包 保修期 在保 过保 出保 保几年 保多久 免费修 才买 用了半年
matter_proof_of_purchase: 购买凭证 保修卡 购机发票 序列号 小票丢 发票丢 没发票 收据 单子没了 别人送的 没留票
matter_accidental_damage: 人为损坏 意外保障 碎屏险 进液 进水 掉水里 摔了 屏碎 泡水 压弯 掉地上 掉马桶
matter_book_repair: 报修 上门维修 预约维修 派工 坏了 来修 修一下 来看看 派个人 找师傅 罢工了 出毛病
matter_repair_quote: 维修报价 维修费 配件费 工时费 收费标准 修要多少 换屏多少 修贵 值得修 修不起 估个价
matter_call_out_fee: 上门费 检测费 空跑费 勘察费 跑腿费 不修也 光看看 来一趟 白跑 没修也收 只检查
matter_repair_progress: 维修进度 维修周期 工单状态 返厂 送修 修好没 修几天 修多久 等配件 修完了 啥时取
matter_repeat_fault: 返修 二次维修 故障复发 维修质保 又坏 没修好 老毛病 还是坏 刚修完 越修越 修了三次 白修
matter_technician_late: 催派工 师傅爽约 上门超时 改约 师傅没来 没人来 没人联系 等一天 说好来 白等 请假等
matter_installation: 安装 包安装 安装费 预约安装 组装 不会装 来装 谁装 自己装 打孔 挂墙 装不上
matter_appliance_relocation: 移机 拆装 拆机 重新安装 挪空调 拆下来 换位置 挪地方 装新家 拆走 挪一下
matter_repair_data: 数据备份 数据恢复 资料丢失 清除数据 照片还在 会清空 导出来 聊天记录 格式化 锁屏密码 资料没了
matter_spare_parts: 配件购买 原厂件 耗材 备件 滤芯 遥控器丢 单买 单卖 配一个 副厂 零件 盖子丢
matter_no_power_on: 无法开机 电源故障 不通电 开不了机 黑屏 没反应 灯不亮 按不动 启动不了 变砖 死机
matter_battery_fault: 电池故障 续航 更换电池 掉电 耗电快 不耐用 充不进 鼓包 虚电 一会没电 充不满
matter_aircon_fault: 空调故障 不制冷 不制热 加氟 雪种 不凉 吹热风 不出风 空调滴水 热死 不凉快 外机不转
matter_fridge_fault: 冰箱故障 制冷异常 压缩机 结冰 结霜 冻不住 不保鲜 菜冻了 封条松 冷藏积水 冰箱不冷
matter_washer_fault: 洗衣机故障 不脱水 不排水 不进水 甩不干 不甩 筒不转 乱晃 乱跳 洗一半 湿哒哒
matter_no_hot_water: 热水供应 热水器 水温异常 没热水 水不热 水是凉 忽冷忽热 洗不了澡 烧不热 洗冷水 放半天
matter_water_leak: 漏水 渗水 防水维修 爆管 滴水 洇水 泡了 淹了 天花板湿 墙湿 跑水 关不紧
matter_blocked_drain: 疏通 管道堵塞 下水道 地漏 马桶堵 堵了 下不去 冲不下 返水 反味 往上冒 下水慢
matter_power_cut: 停电 电路故障 供电 跳闸 断电 没电了 短路 空开 推不上 插座没电 一片黑
matter_water_cut: 停水 供水 水压 水质 没水 不出水 水很小 水发黄 来水 水浑 上不来水
matter_gas_trouble: 燃气泄漏 燃气报修 停气 煤气味 漏气 没气了 点不着 打不着 熄火 报警器 臭鸡蛋味
matter_heating: 供暖 采暖 暖气 地暖 测温 不热 屋里冷 冰凉 冻死 放气 不暖和 供热 取暖费 暖气片 室温低
matter_locked_out: 开锁 换锁 锁芯 备用钥匙 忘带钥匙 钥匙丢 钥匙断 反锁 进不了家 关门外 锁没电 拧不动
matter_lift_fault: 电梯故障 电梯困人 电梯维保 停梯 困住 被困 电梯坏 卡半空 下坠 爬楼梯 关里面
matter_pests: 消杀 除虫 灭鼠 虫害 蟑螂 老鼠 耗子 蚂蚁 白蚁 臭虫 蚊子多 被咬 小强
matter_indoor_air: 甲醛 空气检测 空气治理 异味 刺鼻 辣眼 味大 呛人 新装修 散味 熏得 串串房
matter_home_viewing: 看房 带看 预约看房 房源 实地看 去看看 视频看 看一眼 还在吗 租掉没 空着吗 样板间
matter_rent_payment: 缴租 租金支付 付款周期 交房租 押一付三 月付 季付 晚交 缓几天 没发工资 滞纳金 宽限
matter_rental_deposit: 退押金 押金退还 退房验收 保证金 扣押金 不退押 押金没 押金呢 折旧费 克扣 扣保洁费
matter_break_lease: 提前退租 提前解约 违约金 转租 不租了 没到期 住不满 换工作 回老家 找下家 要搬走
matter_renew_lease: 续租 续约 续签 租金调整 快到期 接着租 再租 还想住 涨租 涨房租 再签一年
matter_flatmate: 合租 室友 同住人 合住纠纷 舍友 带人回 公共区 占厕所 不打扫 对象来住 搬进来
matter_utility_bill: 水电费 能耗账单 抄表 公摊 电费高 电表 水表 走得快 一度电 民用电 没住也 充电费
matter_property_fee: 物业费 物管费 管理费 空置减免 缴费通知 每平米 一平 欠费 空着也 没入住 催缴
matter_building_access: 门禁 访客登记 人脸录入 通行权限 门禁卡 单元门 进小区 保安拦 不让进 朋友来 刷脸
matter_neighbour_noise: 扰民 邻里纠纷 噪音投诉 楼上 邻居 电钻 狗叫 广场舞 蹦跳 咚咚 大半夜 拖椅子
matter_renovation_permit: 装修申请 装修押金 施工时间 装修备案 动工 砸墙 拆墙 封阳台 工人进场 承重墙 要装修
matter_parking_blocked: 车位被占 违规停放 挪车 移车 乱停 占我车位 堵住 挡住 出不来 堵门口 谁的车
matter_bulky_waste: 垃圾清运 大件垃圾 建筑垃圾 旧家具 旧床垫 旧沙发 扔哪 丢哪 没人收 堆着 拉走
matter_residence_papers: 居住证 租赁备案 居住证明 住址证明 房产证 落户 迁户口 孩子上学 提公积金 暂住 房东证件
matter_moving_house: 搬家服务 搬运费 楼层费 搬迁 没电梯 步梯 几车 东西多 搬钢琴 跟车 装得下 帮忙搬
matter_cleaning_redo: 保洁返工 保洁验收 重新打扫 没擦 没扫 没弄干净 还有灰 死角 糊弄 水印 油污还在 提前走了

# The same for banks, carriers, offices and assistants
matter_fraud: 盗刷 被盗 异常交易 非本人 不是我 没买过 莫名 被扣 陌生 被骗 没刷过 不明消费 被人刷
matter_card_lost: 挂失 遗失 失卡 卡丢了 卡不见 卡掉了 丢卡 钱包丢 钱包被偷 卡被偷 找不到卡 捡走
matter_card_swallowed: 吞卡 取回卡片 被吞 吞了 吃卡 不吐卡 没吐卡 卡没出来 忘拔卡 忘取卡 机器里
matter_card_damaged: 换卡 卡片损坏 消磁 磁条 芯片 卡断了 折了 掰断 磨花 读不出 卡坏了 卡裂了
matter_card_expiring: 到期换卡 续卡 卡片到期 有效期 卡过期 卡到期 快到期 旧卡 老卡 换新卡
matter_card_delivery: 卡片寄送 制卡 寄卡 领卡 邮寄进度 没收到卡 卡还没到 卡寄 等卡 拿到卡 卡到哪
matter_card_activation: 卡片激活 开卡 启用 面签 新卡 刚收到 刚拿到 卡到了 未激活 首刷 开始用
matter_card_declined: 交易失败 交易被拒 拒绝交易 刷不了 刷不过 刷不出 不让刷 刷卡失败 受限卡 无效卡
matter_card_application: 信用卡申请 办卡 申卡 核卡 下卡 批卡 办张 办一张 想办卡 好批吗 卡种
matter_supplementary_card: 附属卡 副卡 主卡 附卡 亲情卡 给老婆办 给孩子办 给家人办 共用额度 再办一张
matter_virtual_card: 虚拟卡 数字卡 电子卡 无实体卡 一次性卡 临时卡号 不要实体 线上卡 网购专用 虚拟卡号
matter_contactless: 闪付 非接触 挥卡 拍卡 感应 碰一下 贴一下 碰一碰 手机刷卡 手表支付 nfc
matter_pin_locked: 密码锁定 密码解锁 错误次数 次数超限 输错 按错 连错 三次 五次 锁了 被锁 试太多
matter_account_frozen: 账户冻结 解冻 止付 非柜面 司法冻结 只收不付 只进不出 冻了 被冻 风控 钱动不了
matter_dormant_account: 睡眠账户 休眠 久悬 不动户 长期未用 好久没用 很久没用 几年没用 一直没用 闲置
matter_open_bank_account: 开户 开立 储蓄卡 借记卡 工资卡 开个户 办银行卡 新开 一类户 二类户
matter_close_bank_account: 销户 销卡 注销卡片 结清账户 卡不要了 不想用卡 销掉 剪卡 卡太多 退卡
matter_balance: 余额查询 可用余额 账户余额 还剩 剩多少 还有多少 卡里 账上 有钱没 多少余额
matter_bank_statement: 交易明细 流水 对账单 收支记录 消费记录 花哪了 花了多少 每一笔 进出账 近半年 打流水
matter_branch_of_account: 开户行 开户网点 联行号 行号 支行名称 哪开的 哪办的卡 哪个支行 开户地 swift
matter_transfer_delayed: 转账未到账 到账时间 在途 汇款 还没到账 对方没收 转了半天 钱没到 没转到 转过去了
matter_transfer_mistaken: 转账撤销 错汇 误转 追回 转错 打错钱 汇错 转多了 付错 填错卡号 要回来
matter_transfer_rejected: 转账失败 退汇 户名不符 账号有误 转不了 转不出 转不过去 被退回 汇不出 打不过去
matter_transaction_limit: 交易限额 单笔 单日 日累计 超限 限额 最多转 最多取 只能转 大额 一天能转
matter_scheduled_transfer: 预约转账 定时转账 周期转账 自动转账 每月转 定期转 到点转 按月打 固定日期 自动打钱
matter_overseas_remittance: 跨境汇款 境外汇款 电汇 中转行 汇到国外 往国外 国外汇来 国外打钱 外汇入账 留学汇款
matter_currency_exchange: 汇率 结汇 购汇 外币兑换 牌价 换汇 换美元 换日元 换外币 美金 欧元 港币 折合
matter_card_abroad: 境外消费 境外取现 货币转换 外币交易 国外刷 出国用 国外取钱 境外锁 海淘 外币账单
matter_atm_cash_error: 取款差错 未吐钞 吞钞 卡钞 长短款 没出钱 不吐钱 少吐 少出 吞钱 钱没出来
matter_cash_withdrawal: 取款 取现 无卡取款 预约取款 取钱 现金 现钞 取点钱 没带卡 取款机 atm
matter_damaged_notes: 残损币 污损 残币兑换 破钱 烂钱 撕了 撕坏 烧了 发霉 缺角 旧钞
matter_fixed_deposit: 定期存款 存单 整存整取 存款利率 转存 存定期 死期 存一年 存三年 吃利息
matter_early_withdrawal: 提前支取 提前赎回 封闭期 锁定期 没到期 未到期 提前取 急用 想取出 按活期
matter_investment_loss: 净值波动 亏损 回撤 浮亏 保本 亏了 赔了 跌了 本金少 负收益 套牢
matter_investment_income: 收益 年化 分红 起息 收益发放 赚多少 赚了 能赚 没收益 一天几块
matter_fund_redemption: 赎回 卖出 份额 清仓 止盈 卖掉 卖基金 退出理财 不想投 全卖
matter_risk_assessment: 风险测评 风险等级 承受能力 适当性 风评 保守型 稳健型 激进型 重新测 等级不符
matter_credit_limit_raise: 提额 额度调整 临时额度 固定额度 额度低 额度太少 不够刷 涨额度 调高 刷爆
matter_credit_limit_cut: 降额 额度下调 额度冻结 额度收回 额度没了 额度少了 额度变低 被降 没额度 额度清零
matter_repayment_date: 还款日 账单日 出账 免息期 最后还款 几号还 哪天还 啥时还 何时还 最晚还
matter_amount_owed: 应还金额 待还 本期账单 剩余本金 欠款 欠多少 还欠 要还多少 该还 剩几期
matter_minimum_payment: 最低还款 部分还款 循环利息 还最低 最少还 先还一点 还一部分 还一半 少还点 还不全
matter_installments: 账单分期 消费分期 分期 期数 分几期 分开还 慢慢还 按月还 十二期 每期
matter_overdue: 逾期 罚息 滞纳金 违约金 宽限期 忘还 忘了还 晚还 还晚了 晚一天 没按时
matter_repayment_hardship: 协商还款 延期还款 展期 停息挂账 还不上 还不起 没钱还 缓几天 没发工资 手头紧 宽限几天
matter_early_repayment: 提前还款 提前结清 提前还贷 一次还清 提前还 早点还 全还了 一次性还 还掉 缩短年限
matter_repayment_not_posted: 还款未入账 还款状态 入账延迟 还过了 已经还 明明还 还了还 刚还完 仍显示 没恢复
matter_auto_repayment: 自动还款 约定还款 代扣 划扣 扣款卡 还款卡 自动还 没扣款 没扣成 几点扣
matter_overpayment: 溢缴款 多还款 重复还款 溢缴领回 还多了 多还了 多存了 还两次 还重了 多出的钱
matter_debt_collection: 催收 催缴 催款 催债 要债 讨债 天天催 打给家人 通讯录 威胁 别催
matter_credit_report: 征信 信用报告 不良记录 信用记录 上征信 黑户 污点 花了征信 征信花 影响房贷 失信
matter_loan_application: 贷款申请 借款 授信 借钱 想借 能借 借点 周转 缺钱 急用钱 贷点
matter_loan_rejected: 审批未通过 拒贷 评分不足 综合评估 被拒 秒拒 没批 借不了 借不出 不给借 贷不了
matter_loan_disbursement: 放款 下款 放款中 贷款发放 批了 审批过了 钱没下来 啥时打款 等放款 多久下来
matter_loan_interest: 贷款利率 年利率 日利率 计息 利息 几厘 几分利 几个点 日息 利息高 lpr
matter_mortgage: 房贷 按揭 住房贷款 月供 首付 首套 二套 供房 等额本息 等额本金 商贷
matter_lien_release: 解押 解除抵押 结清证明 注销抵押 他项权证 还完了 还清了 绿本 拿房本 贷款还完
matter_annual_fee: 年费 账户管理 小额管理 年费减免 免年费 刷几次 刷满 每年扣 每年收 不用也收
matter_duplicate_charge: 重复扣款 重复支付 重复交易 扣两次 扣了两 付两次 付了两 两笔 双倍 又扣 扣重了
matter_paid_not_credited: 掉单 支付异常 充值未到 钱扣了 付过了 明明付 显示未付 待支付 没充上 充了没
matter_pending_hold: 预授权 冻结金额 待入账 未入账 挂账 处理中 占着额度 没释放 被占用 一直挂着
matter_refund_missing: 退款进度 退款到账 原路退回 没退回 钱没回 还没退 退哪了 退到哪 没见钱 说退了
matter_password_free_pay: 免密支付 小额免密 免密 免验证 没输密码 不用密码 不输密码 直接扣 直接付了 一点就付
matter_bind_card: 绑卡 添加卡片 快捷支付 绑定失败 绑不上 绑不了 加张卡 加不了卡 预留不符 绑银行卡
matter_wallet_cash_out: 提现 余额转出 提现失败 提到卡 提不出 提不了 转到卡里 提出来 零钱 免费额度
matter_merchant_collection: 商户收款 收款码 收单 商户结算 收钱码 摆摊 开店 顾客扫 收钱 刷卡机 到账播报
matter_red_packet: 红包 红包退回 红包记录 发红包 抢红包 没人领 没领 拼手气 压岁钱 群红包
matter_scam_contact: 电信诈骗 反诈 冒充 钓鱼 自称 骗子 可疑 是你们吗 要验证码 安全账户 共享屏幕 点了链接
matter_transaction_alerts: 动账通知 短信提醒 余额变动 交易提醒 到账提醒 扣钱没信 没短信 进账短信 短信费 没提示
matter_id_expired: 证件过期 证件更新 身份信息 证件有效 换了证件 新身份证 证件到期 完善信息 更新资料 证过期
matter_deceased_account: 继承 遗产 继承人 死亡证明 去世 过世 身故 不在了 已故 逝者 留下的钱
matter_proof_of_funds: 存款证明 资信证明 资产证明 资金证明 财力证明 办签证 留学用 时点证明 时段证明 证明有钱
matter_reward_points: 积分 积分兑换 积分清零 里程 攒分 多少分 换礼品 换东西 能换啥 抵现
matter_insurance_report: 报案 出险 事故报案 查勘 出事了 出事故 刚撞 报保险 走保险 现场
matter_claim_documents: 理赔材料 理赔资料 索赔单证 补充材料 诊断证明 费用清单 出院小结 发票原件 交啥材料 缺材料
matter_claim_progress: 理赔进度 赔款 结案 理赔时效 赔付到账 还没赔 多久赔 啥时赔 赔下来 赔到哪
matter_claim_denied: 拒赔 责任免除 免责 除外责任 不赔 不给赔 凭啥不赔 没赔成 不予赔付 不给报
matter_claim_amount: 免赔额 赔付比例 保额 赔偿限额 赔多少 赔少了 才赔 只赔 全赔 自己掏
matter_coverage: 保障范围 保险责任 承保范围 保什么 保啥 保不保 赔不赔 能赔吗 管不管 算意外
matter_waiting_period: 等待期 观察期 保单生效 起保 刚买就 刚投保 才买 多久生效 哪天生效 马上能保
matter_health_disclosure: 健康告知 核保 既往症 带病投保 病史 结节 得过 住过院 三高 乙肝 做过手术
matter_surrender: 退保 犹豫期 现金价值 解除保单 退保费 不想保 不保了 不想交了 保险退了 退保险
matter_policy_renewal: 续保 续期 保证续保 续期保费 保险到期 接着保 继续保 明年保费 再保一年 第二年
matter_policy_lapse: 复效 保单中止 保单失效 欠缴保费 断保 脱保 忘交保费 保费没交 没续上 停效
matter_beneficiary: 受益人 受益份额 法定受益 指定受益 身故金 赔给谁 留给 钱归谁 谁来领 写孩子
matter_policy_document: 电子保单 纸质保单 保单查询 保单号 保险合同 保险凭证 保单丢 保单在哪 买过啥险 名下保单
matter_policy_loan: 保单贷款 保单质押 保单借款 可贷金额 现价贷款 拿保单 用保单 保单借钱 保单能贷 保单抵押
matter_annuity_payout: 年金领取 生存金 满期金 红利领取 满期给付 返钱 返本 交满了 几岁领 开始领
matter_car_collision: 交通事故 定损 责任认定 追尾 剐蹭 刮了 蹭了 撞车 被撞 全责 私了
matter_roadside_rescue: 道路救援 拖车 搭电 换胎 送油 抛锚 爆胎 打不着 趴窝 电瓶没电 坏路上
matter_car_weather_damage: 涉水 车损险 自然灾害 水淹车 泡水 车淹了 冰雹 树砸 车被砸 台风刮
matter_car_premium: 车险保费 交强险 商业险 三者险 车险报价 无赔优待 保费涨 出过险 没出险 全险
matter_home_damage: 家财险 房屋损失 财产损失 水管爆 家里被淹 泡了地板 着火 失火 入室 家里被盗 淹了楼下
matter_critical_illness: 重疾 重大疾病 轻症 保费豁免 确诊 癌症 肿瘤 心梗 脑梗 中风 大病
matter_accident_injury: 意外伤害 意外医疗 伤残 摔伤 摔了 骨折 烫伤 扭伤 崴脚 割伤 缝针
matter_phone_credit: 话费查询 话费余额 话费充值 交话费 充话费 剩多少话 充一百 充五十 冲话费 没话费
matter_service_suspended: 欠费停机 复机 停机 单停 双停 被停 停了机 欠费了 交了还停 暂停服务
matter_phone_bill_high: 话费异常 资费争议 套外费用 超套 话费高 话费多 扣得快 乱扣 刚充就没 比上月多
matter_data_left: 流量查询 剩余流量 套餐余量 流量结转 还剩几g 多少流量 用了几g 没用完 剩的流量 还有几g
matter_data_exhausted: 流量包 加油包 流量超出 叠加包 没流量 流量不够 流量用完 用超 买流量 加流量
matter_data_throttled: 限速 降速 达量 解除限速 恢复网速 加速包 被限速 月底变慢 用多就慢 龟速
matter_change_plan: 套餐变更 资费变更 换套餐 改套餐 降套餐 降档 升档 月租贵 套餐太贵 最低套餐
matter_unwanted_addon: 增值业务 业务退订 不知情 代收费 彩铃 没订过 没开过 谁开的 私自开 被开通
matter_no_signal: 信号覆盖 无服务 基站 没信号 信号差 信号弱 一格 没网 地下室 紧急呼叫
matter_call_failure: 通话故障 呼叫失败 呼叫限制 打不出 接不到 打不进 掉线 断线 占线 无法接通
matter_roaming: 国际漫游 漫游 境外流量 港澳台 出国上网 国外接听 国外打 落地没网 出境 国际长途
matter_number_porting: 携号转网 携转 携入 携出 转网 授权码 换运营商 号码不变 不换号 带号
matter_sim_replacement: 补卡 补换卡 手机卡 电话卡 不读卡 无sim 卡槽 识别不了 补张卡 原号 esim
matter_sim_locked: puk pin码 解锁码 卡被锁 sim锁 锁卡 卡锁了 开机要码 输错pin 解锁卡
matter_keep_number: 停机保号 保号 留号 号码保留 暂时不用 留着号 只接电话 先停着 保号套餐 号别收回
matter_cancel_number: 销号 号码注销 离网 退网 号不要了 号不用了 弃号 注销号码 话费退 扔了卡
matter_number_ownership: 号码过户 机主变更 户主变更 机主 过户 别人名下 我爸名下 转我名下 改机主 换户名
matter_contract_term: 合约期 协议期 在网时长 合约机 最低消费 合约没到 签了两年 提前解约 捆绑 靓号协议
matter_spam_calls: 骚扰拦截 骚扰电话 垃圾短信 防骚扰 推销 老打电话 别打了 轰炸 广告短信 拒接
matter_call_forwarding: 呼叫转移 呼转 来电转接 语音信箱 漏话提醒 转到别号 转接到 另一个号 关机时 没接到
matter_call_records: 通话详单 详单 通话记录 话单 通话清单 打给谁 谁打过 跟谁通话 打了多久 短信记录
matter_family_plan: 亲情号 家庭套餐 家庭网 主副卡 共享流量 全家用 一起用 互打 加成员 短号
matter_broadband_install: 宽带新装 报装 宽带安装 光纤覆盖 装宽带 拉网线 拉宽带 装网 牵网 办宽带
matter_broadband_down: 宽带故障 宽带报修 断网 光猫 红灯 上不了网 家里没网 网断了 闪红 光纤断
matter_broadband_slow: 宽带提速 测速 带宽 网速慢 网卡了 网好卡 延迟高 丢包 千兆 跑不满
matter_broadband_move: 宽带移机 移机 迁移宽带 装机地址 搬家 新家 换房子 挪宽带 迁到 新住处
matter_broadband_cancel: 宽带拆机 拆机 宽带注销 设备归还 退宽带 停宽带 宽带不用 还光猫 退光猫 拆宽带
matter_wifi_setup: 无线设置 路由器 无线密码 wifi 蹭网 穿墙 搜不到网 连不上网 组网 网络名
matter_tv_box: 机顶盒 网络电视 有线电视 iptv 没台 看不了台 频道少 电视黑屏 回看 无信号源
matter_phone_lost: 手机遗失 紧急冻结 远程锁定 查找设备 手机丢 手机被偷 手机掉了 手机没了 落车上 被人捡
matter_forgot_password: 找回密码 重置密码 忘记密码 密码忘 想不起 记不得 记不住 不记得 密码不对 密码是啥
matter_forgot_username: 找回账号 账号查询 用户名 登录名 账号忘 忘了账号 哪个号 哪个邮箱 以前的号 老号
matter_code_not_received: 验证码 校验码 动态码 短信验证 收不到码 没收到码 码没来 不来短信 重新发 获取频繁
matter_changed_phone_number: 换绑 更换手机 预留手机 绑定手机 换号了 旧号 新号码 原号不用 老号码 号停用
matter_account_hacked: 账号被盗 异地登录 异常登录 盗号 被黑 别人登 有人登 被改密码 乱发消息 陌生设备
matter_account_banned: 封禁 解封 违规处罚 账号申诉 封号 被封 禁言 号没了 误封 小黑屋
matter_delete_account: 注销账号 删除账号 永久注销 注销冷静 删号 不想用了 不玩了 彻底删 销掉账号 清空资料
matter_registration: 注册 创建账号 新用户 没账号 还没号 建个号 开个号 第一次用 已被注册 被占用
matter_identity_verification: 实名认证 身份核验 实名 上传证件 认证失败 认证不过 手持 正反面 证件照片 被人认证
matter_face_recognition: 人脸识别 活体检测 人脸验证 刷脸 扫脸 眨眼 认不出 脸不过 不是本人 摇头
matter_two_factor: 双重验证 两步验证 二次验证 验证器 动态口令 令牌 备用码 恢复码 安全密钥 多一层
matter_multiple_devices: 设备管理 多端登录 设备上限 同时登录 几台 两台 挤下线 顶号 被踢 同时用
matter_new_device_migration: 数据迁移 换机 同步 换手机 新手机 旧手机 换电脑 导过去 搬过去 记录还在
matter_third_party_login: 第三方 授权登录 账号关联 账号合并 微信登录 扫码登录 两个号 合一起 变新号 登错号
matter_edit_profile: 个人资料 资料修改 昵称 头像 个性签名 改名字 换头像 网名 改生日 性别错
matter_privacy_visibility: 隐私设置 可见范围 隐身 匿名 仅自己 不让人看 别人看到 被搜到 隐藏 访客
matter_data_leak: 信息泄露 个人信息 隐私保护 数据安全 泄漏 卖信息 哪来的号 知道我 偷听 被监听
matter_stop_notifications: 消息推送 通知设置 免打扰 退订 弹窗 老弹 别发了 太吵 红点 别推
matter_missing_notifications: 通知权限 消息延迟 推送异常 不提醒 没提醒 不响 漏消息 不弹 打开才有 后台收不
matter_app_crash: 闪退 崩溃 停止运行 无响应 自动退出 一开就退 卡死 死机 白屏 一点就退
matter_slow_loading: 加载缓慢 卡顿 响应超时 缓冲 转圈 半天不动 刷不出来 加载不出 好卡 慢死
matter_install_failure: 安装失败 安装包 解析错误 不兼容 系统要求 装不上 装不了 下不了 系统太旧 报毒
matter_software_update: 版本更新 升级 回退 最新版 旧版 老版本 新版本 更新后 更不了 强制更新
matter_storage_full: 存储空间 容量不足 扩容 清理缓存 内存满 空间满 存不下 占地方 太占 放不下
matter_recover_deleted: 数据恢复 回收站 历史版本 误删 删错 手滑删 没保存 文件没了 被覆盖 还原
matter_export_data: 数据导出 备份 批量下载 导出来 存本地 另存 拷出来 转表格 存电脑 打包
matter_upload_failure: 上传失败 格式不符 大小限制 附件 传不上 传不了 文件太大 图片太大 发不了图 传一半
matter_sharing_permission: 共享权限 访问权限 协作 只读 没权限 改不了 申请访问 给同事看 一起编辑 链接失效
matter_team_seats: 成员管理 席位 子账号 管理员 邀请成员 加人 拉人 踢人 移除成员 转让团队
matter_license_key: 激活码 许可证 序列号 注册码 授权码 密钥 卡密 码无效 已被使用 重装后
matter_free_trial: 免费试用 试用版 体验期 体验版 先试试 试几天 试一下 免费几天 白嫖 先用用
matter_membership_not_active: 会员未生效 权益异常 恢复购买 开了会员 充了会员 还要钱 还有广告 不是会员 会员没了 还让开
matter_minor_spending: 未成年 误充值 监护人 孩子充 娃充 小孩充 偷偷充 熊孩子 孩子打赏 拿我手机
matter_parental_control: 青少年 防沉迷 家长控制 儿童模式 使用时长 管孩子 限时间 玩太久 不让玩 儿童锁
matter_report_user: 举报 拉黑 屏蔽 不良信息 辱骂 骂我 网暴 造谣 被骚扰 冒充我
matter_content_removed: 内容审核 下架 限流 违规内容 被删 删帖 被屏蔽 不过审 没人看到 发不出去
matter_email_missing: 邮件丢失 退信 垃圾箱 垃圾邮件 白名单 收件箱 没收到信 收不到邮 验证邮件 被拦
matter_meeting_audio_video: 音视频 麦克风 摄像头 听不到我 看不到我 没画面 回音 开麦 没声音 黑的
matter_display_settings: 显示设置 字号 深色模式 长辈模式 字太小 字大点 看不清 夜间模式 刺眼 放大
matter_service_outage: 系统维护 服务中断 服务器 宕机 崩了 挂了 系统繁忙 都进不去 啥时修好 停服
matter_school_enrolment: 入学报名 招生 幼升小 小升初 入园 适龄 上小学 一年级 满六岁 几岁上
matter_school_district: 学区 划片 对口 学位 就近入学 摇号 片区 哪个学校 分到哪 学区房
matter_migrant_schooling: 随迁子女 积分入学 借读 异地高考 外地户口 没户口 非本地 租房上学 外来务工 跟着上学
matter_school_transfer: 转学 学籍转移 插班 转入学校 换学校 转校 转回老家 转过来 接收函 学籍
matter_admission_result: 录取查询 分数线 投档 调剂 通知书 录取 考上 录上 多少分能 滑档 位次
matter_freshman_arrival: 新生报到 迎新 入学须知 报到 开学带 接站 军训 大一 被褥 晚到校
matter_tuition: 学费 学杂费 住宿费 缴费标准 书本费 保教费 交学费 一学期 一学年 伙食费
matter_student_aid: 助学金 助学贷款 困难认定 绿色通道 勤工助学 家里困难 交不起 贫困生 读不起 缓交
matter_scholarship: 奖学金 评奖 评优 综测 国奖 励志奖 三好学生 成绩好 排名前 拿奖
matter_course_selection: 选课 退课 补选 选修 必修 抢课 选不上 课满了 课冲突 学分不够
matter_exam_results: 成绩查询 成绩复核 绩点 查分 出分 考多少 考了几分 分不对 判错 成绩单
matter_failed_exam: 补考 重修 不及格 学业预警 挂科 挂了科 没考过 考砸 没及格 清考
matter_exam_deferral: 缓考 缺考 考试冲突 延考 考不了 错过考试 没去考 赶不上考 考试生病 改天考
matter_exam_admission: 准考证 考点 考场 考位 报考 在哪考 座位号 几点考 进考场 考试带
matter_change_major: 转专业 专业分流 辅修 双学位 换专业 转系 跨专业 选错专业 不想学这 转学院
matter_study_break: 休学 复学 退学 保留学籍 停一年 不想读 不读了 不念了 回来读 休一年
matter_child_absence: 学生请假 缺勤 请假条 复课证明 不去上学 来不了校 孩子病了 娃发烧 不去园 落下课
matter_school_pickup: 接送 课后服务 延时班 托管 校车 放学 接娃 接孩子 晚点接 没人接
matter_dormitory: 宿舍调整 退宿 住校 走读 寝室 室友 舍友 换宿舍 几人间 熄灯 门禁时间
matter_campus_card: 校园卡 一卡通 学生证 饭卡 圈存 水卡 食堂刷 餐卡 充饭卡 学生卡
matter_library_loan: 借阅 续借 馆藏 超期 图书馆 借书 还书 书丢了 借几本 忘还书
matter_thesis: 毕业论文 开题 答辩 查重 盲审 毕设 重复率 导师 延毕 定稿
matter_diploma: 学历证明 学历认证 毕业证 学位证 学位授予 文凭 拿证 在读证明 毕业证丢 学历查
matter_bullying: 校园欺凌 霸凌 学生冲突 被欺负 被同学打 孤立 排挤 起外号 不敢上学 体罚
matter_school_calendar: 校历 寒假 暑假 开学时间 返校 放假安排 哪天开学 几号放假 第几周 停课
matter_makeup_lesson: 补课 调课 课时 消课 课程回放 缺课 没上成 漏了课 剩几节 换个班
matter_doctor_appointment: 预约挂号 号源 专家号 普通号 放号 挂号 没号了 抢号 加号 约医生 挂不上
matter_appointment_change: 退号 取消预约 改约 爽约 过号 去不了 赶不到 挂错 改天去 临时有事
matter_department_triage: 分诊 导诊 科室 哪个科 什么科 啥科 看哪科 找谁看 挂哪个 内科 外科
matter_doctor_schedule: 出诊 坐诊 停诊 门诊排班 医生在吗 大夫在 哪天在 周几在 主任在 夜门诊
matter_emergency_care: 急诊 急救 救护车 抢救 晕倒 昏迷 胸痛 喘不上 抽搐 大出血 叫不醒 误食
matter_fever_cold: 发热门诊 呼吸科 感冒 流感 发烧 咳嗽 嗓子疼 流鼻涕 鼻塞 高烧 退烧
matter_stomach_trouble: 消化科 肠胃炎 腹泻 腹痛 拉肚子 肚子疼 胃疼 想吐 反酸 便秘 吃坏
matter_toothache: 口腔科 牙科 根管 牙疼 蛀牙 智齿 拔牙 补牙 洗牙 牙龈 牙松
matter_skin_trouble: 皮肤科 皮疹 湿疹 荨麻疹 起疹子 发痒 好痒 长痘 红疙瘩 脱皮 掉头发
matter_eye_trouble: 眼科 验光 视力 近视 散光 眼睛疼 眼干 眼红 看东西糊 配镜 重影
matter_mental_health: 心理咨询 心理科 精神科 抑郁 焦虑 失眠 睡不着 压力大 想哭 情绪低落 心慌
matter_test_preparation: 检查须知 空腹 禁食 憋尿 抽血前 吃早饭 能喝水 吃了饭 检查前 清肠
matter_test_results: 报告查询 检验报告 化验单 取报告 出结果 片子 结果出没 偏高 偏低 箭头 阳性
matter_health_checkup: 健康体检 体检套餐 入职体检 健康证 筛查 查身体 全身查 查一查 做体检 团检
matter_hospital_admission: 入院 住院手续 床位 住院押金 住院证 等床 没床 住进去 单人病房 办住院
matter_hospital_discharge: 出院 出院结算 出院带药 出院手续 办出院 几天能走 能回家 住几天 退预交金 周末出院
matter_visiting_patients: 探视 陪护 陪床 护工 探病 看病人 看望 送饭 留宿 家属进
matter_medical_records: 病案复印 病历 病案室 就诊记录 诊断书 病假条 复印病历 开假条 看病记录 住院记录
matter_prescription_refill: 续方 复诊开药 长处方 配药 药吃完 没药了 开点药 拿药 老药 快吃完
matter_medication_use: 用法用量 用药咨询 剂量 吃几片 吃几次 饭前 饭后 漏吃 一起吃 忌口
matter_drug_reaction: 不良反应 副作用 药物过敏 吃完难受 吃了头晕 吃药后 打完针 犯困 恶心 起红点
matter_vaccination: 疫苗接种 预防接种 加强针 预防针 打疫苗 第二针 补种 九价 接种本 漏打
matter_animal_bite: 犬伤门诊 狂犬疫苗 破伤风 狗咬 猫抓 猫挠 被咬 抓破 咬破 老鼠咬
matter_prenatal_care: 产检 孕期建档 产科 唐筛 糖耐 四维 怀孕 怀上 两道杠 孕周 预产期
matter_surgery_aftercare: 术后 复查 拆线 换药 恢复期 伤口 刀口 做完手术 沾水 化脓 渗血
matter_medical_reimbursement: 医保报销 报销比例 起付线 统筹 自费 能报吗 报多少 走医保 刷医保 新农合
matter_care_away_from_home: 异地就医 异地备案 跨省结算 转诊 外地看病 外地住院 老家医保 外省医保 回去报 外地医保
matter_family_medical_account: 家庭共济 亲情账户 医保个账 共济 给家人用 给孩子用 给父母用 用我医保 刷我的卡 绑家人
matter_chronic_disease_benefit: 门诊慢病 慢特病 门特 特病认定 慢性病 长期吃药 糖尿病 高血压 透析 慢病卡
matter_payday: 发薪日 工资发放 发薪 发工资 几号发 开工资 开支 出粮 工资没到 啥时发钱
matter_pay_discrepancy: 工资条 薪资明细 薪资异议 实发 应发 少发 工资少 扣工资 到手 算错工资
matter_wage_arrears: 欠薪 拖欠工资 劳动监察 劳动仲裁 讨薪 不发工资 压工资 老板跑 不给工钱 要工钱
matter_bonus_and_raise: 调薪 年终奖 绩效奖金 晋升 涨工资 加薪 涨薪 十三薪 提成 升职
matter_overtime: 加班申请 加班费 调休 补休 倒休 加班 周末上班 三倍 干到半夜 值班
matter_missed_clock_in: 考勤异常 补签 漏打卡 忘打卡 没打卡 打不上卡 缺卡 迟到 早退 旷工
matter_annual_leave: 年假 年休假 带薪假 假期余额 几天假 剩几天 想休假 没休完 休几天 攒假
matter_sick_leave: 病假 医疗期 病假工资 病休 不舒服 生病请假 上不了班 去看病 在家养 病了
matter_parental_leave: 产假 陪产假 育儿假 哺乳假 产检假 要生了 老婆生 生孩子 坐月子 喂奶
matter_marriage_leave: 婚假 婚假天数 结婚礼金 晚婚假 要结婚 办婚礼 办酒 度蜜月 结婚请假 刚领证
matter_bereavement_leave: 丧假 慰问金 直系亲属 奔丧 丧事 白事 葬礼 老人走了 亲人去世 出殡
matter_expense_claim: 费用报销 报销单 报账 贴票 垫付 垫钱 我垫的 打车票 发票丢 报销款
matter_business_trip: 差旅 出差申请 差旅标准 差补 出差 住宿标准 去外地 见客户 超标 餐补
matter_onboarding: 入职手续 入职材料 录用通知 新员工 第一天 新来的 刚入职 工牌 背调 offer
matter_probation: 试用期 转正 转正考核 转正申请 正式员工 试用多久 满三个月 没转正 提前转 试岗
matter_resignation: 离职 辞职 工作交接 辞呈 不干了 不想干 走人 跳槽 提离职 最后一天
matter_dismissal: 辞退 裁员 经济补偿 解雇 被裁 被开除 被炒 劝退 让我走 赔几个月
matter_labour_contract: 劳动合同 续签 无固定期 竞业 劳务派遣 合同到期 没签合同 签几年 不续签 外包
matter_employment_proof: 在职证明 收入证明 离职证明 工作证明 薪资证明 单位盖章 公司盖章 单位证明 银行要 签证要
matter_internal_transfer: 调岗 转岗 内部竞聘 异动 轮岗 换部门 换岗 调去 换个组 借调
matter_remote_work: 远程办公 居家办公 弹性工作 在家上班 在家办公 不去公司 连内网 家里连 外网访问 vpn
matter_office_equipment: 资产领用 设备申领 办公用品 电脑报修 领电脑 电脑坏 显示器 领鼠标 配电脑 领文具
matter_printer_trouble: 打印故障 打印机 打印驱动 硒鼓 卡纸 没墨 打不出来 脱机 缺纸 扫描不了
matter_work_injury: 工伤 工伤认定 劳动能力 职业病 上班受伤 干活伤 工地摔 上班路上 机器压 因公受伤
matter_social_insurance_gap: 社保补缴 断缴 缴费中断 连续缴费 断交 社保断 漏缴 停缴 没交社保 空了几月
matter_social_insurance_transfer: 社保转移 转移接续 关系转移 换城市 转社保 两地交 外地交过 转回去 合并社保 社保迁
matter_self_paid_insurance: 灵活就业 个人参保 居民医保 居民养老 自己交 没单位 自由职业 个人交 档次 辞职后交
matter_retirement: 退休办理 养老金 退休金 缴费年限 延迟退休 几岁退 十五年 快退休 工龄 退休工资
matter_pension_certification: 资格认证 待遇认证 生存认证 养老认证 老人认证 老人刷脸 每年认证 停发 忘了认证 养老年审
matter_unemployment_benefit: 失业金 失业保险 失业登记 失业补助 失业了 没工作 丢了工作 下岗 待业 领几个月
matter_maternity_benefit: 生育津贴 生育保险 生育报销 育儿补贴 生育金 生完孩子 生娃补贴 二胎补贴 三孩 产假工资
matter_housing_fund_withdrawal: 公积金提 租房提取 购房提取 离职提取 封存 取公积金 提公积金 冲还贷 月冲 年冲
matter_income_tax: 个税 汇算清缴 年度汇算 个人所得 退税 补税 扣税 报税 税后 交多少税
matter_tax_deductions: 专项附加 专项扣除 赡养老人 子女教育 继续教育 抵税 少交税 房租抵 房贷抵 抵扣个税
matter_id_card_replacement: 身份证 补领 换领 临时证件 补证 换证 身份证丢 证件丢 证掉了 异地补办
matter_household_move: 户口迁移 落户 户籍 准迁证 集体户 迁户口 转户口 迁入 迁出 投靠
matter_newborn_registration: 出生登记 出生证明 新生儿 上户口 上户 报户口 刚出生 宝宝户口 刚生 随母姓
matter_residence_permit: 居住证 居住登记 签注居住 流动人口 暂住证 暂住 外地人 住满半年 租房登记 居住证明
matter_travel_documents: 护照 通行证 出入境 签注 换发护照 办护照 去香港 去澳门 想出国 港澳证
matter_marriage_registration: 结婚登记 婚姻登记 结婚证 领证 扯证 登记照 婚检 再婚 复婚 民政局
matter_divorce: 离婚登记 离婚协议 冷静期 抚养权 离婚 想离 过不下去 分财产 孩子归谁 抚养费
matter_driving_licence_renewal: 驾驶证 期满换证 驾照 驾照到期 驾照丢 换驾照 换本 驾照过期 六年换 驾照体检
matter_traffic_violation: 交通违法 违章 罚单 扣分 闯红灯 超速 贴条 被拍 违停 压线 销分
matter_vehicle_inspection: 车辆年检 检验标志 免检 年审 验车 审车 检车 上线检 尾气 年检贴
matter_vehicle_registration: 车辆登记 上牌 车辆过户 行驶证 临牌 选车牌 新车 二手车 卖车 车牌丢
matter_business_registration: 营业执照 工商登记 个体户 核名 经营范围 开公司 办执照 做生意 开个店 注册公司
matter_property_registration: 不动产 产权登记 房产证 房本 契税 网签 房子过户 加名 去名 红本
matter_subsistence_aid: 低保 社会救助 临时救助 特困 困难补助 没收入 生活困难 吃不上饭 五保 因病致贫
matter_public_housing: 公租房 保障房 廉租房 人才公寓 租房补贴 轮候 没房住 租不起 无房 配租
matter_elderly_benefits: 高龄津贴 老年证 敬老卡 老年优待 老年卡 老人补贴 满八十 满六十 免费坐车 助餐
matter_criminal_record_proof: 无犯罪 犯罪记录 政审 无罪证明 案底 前科 没犯过事 良民证 违法记录 拘留过
matter_personnel_file: 人事档案 档案托管 调档 存档 档案 档案在哪 调档函 死档 档案在手 转档
matter_acting_for_another: 代办 委托书 代理人 本人到场 替我妈 替我爸 帮家人 代领 行动不便 本人不去 卧床
matter_noise_complaint: 噪音扰民 噪声 扰民 夜间施工 广场舞 楼上吵 吵死 半夜吵 电钻 狗叫 吵得
matter_utility_outage: 停水 停电 停气 抢修 没水了 没电了 来电时间 来水 跳闸 水压小
matter_weather: 天气 下雨 带伞 气温 多少度 冷不冷 降温 刮风 雾霾 晴 下雪 热不热 穿啥
matter_alarm: 闹钟 闹铃 叫醒 叫我 喊我 起床 叫早 再睡 贪睡 别响了
matter_timer: 计时器 倒计时 计时 秒表 定时 掐表 分钟后 记个时 时间到 还剩几分
matter_reminder: 提醒事项 备忘 待办 提醒我 别忘了 记一下 记得 到时候 帮我记 别让我忘
matter_calendar: 日程 日历 行程安排 有啥安排 有空吗 有会吗 约了 几点开会 空档 排满
matter_time_and_date: 报时 日期 时差 农历 几点了 现在几点 今天几号 星期几 周几 礼拜几 初几
matter_play_music: 播放音乐 歌曲 歌单 来首 放首 听歌 点歌 唱首 放点歌 歌手 专辑
matter_playback_control: 播放控制 切歌 下一首 上一首 换一首 暂停 快进 单曲循环 别放了 接着放 重放
matter_volume: 音量 静音 大声点 小声点 大点声 小点声 太响 听不见 声音大 声音小 轻一点
matter_lights: 灯光 照明 亮度 开灯 关灯 太暗 太亮 亮一点 暗一点 台灯 好黑
matter_room_temperature: 空调 温控 制冷 制热 除湿 好热 好冷 热死 冻死 凉快点 暖和点 风小点
matter_navigation: 导航 路线 路况 怎么走 咋走 带我去 堵不堵 堵车 多远 走哪条 绕开
matter_call_or_message: 拨打电话 发送消息 联系人 打给 拨给 回拨 发短信 捎句话 告诉他 跟她说 接电话
matter_news: 新闻 资讯 头条 简报 热点 热搜 大事 新鲜事 发生了啥 时事
matter_translation: 翻译 译成 英语 英文 日语 外语 咋说 怎么说 怎么拼 怎么读
matter_calculation: 计算 单位换算 算一下 等于 乘以 除以 加起来 平方 百分之 几公斤 多少斤
matter_recipe: 菜谱 食谱 烹饪 做法 做菜 咋炒 煮多久 蒸多久 红烧 放多少盐 做啥菜
matter_entertain_me: 笑话 故事 谜语 闲聊 讲一个 逗我 无聊 陪我聊 段子 解闷 哄睡
