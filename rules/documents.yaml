# A * beside one of these multiplies (长*宽*高), and so is no mark of emphasis.
factors: 长 宽 高 厚 深 长度 宽度 高度 厚度 直径 面积 体积 重量 单价 数量 件数 人数 天数 次数 月数 时长 里程 金额 价格 售价 原价 房价 折扣 比例 费率 税率 利率 汇率 系数 倍数
