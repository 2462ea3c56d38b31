# Everyday measure words.

# Things that come whole: no decimals, no 半 after them.
counting: [个, 人, 位, 名, 只, 张, 杯, 份, 件, 间, 晚, 套, 台, 部, 辆, 条, 双, 对, 本, 瓶, 罐, 盒, 箱, 包, 袋, 碗, 盘, 桌, 支,
  根, 片, 颗, 粒, 把, 束, 枚, 副, 家, 次, 趟, 遍, 单, 笔, 种, 款, 样, 项, 段, 节, 场, 班, 顿, 道, 串, 勺, 桶, 壶, 站, 页, 期,
  幅, 盆, 门, 册, 波, 拨, 堂, 枝, 批]
# Words that number a thing rather than count it. Digits may be read out before them: 三零二室.
labels: [号, 室, 楼, 层, 栋, 幢, 单元, 码]
others: [工作日, 周岁, 岁, 度, 分, 星级, 星, 级, 折, 倍, 寸, 日, 美元, 美金, 港币, 港元, 欧元, 日元, 英镑, 台币, 韩元, 澳元, 加元, 泰铢, 卢布, 美分,
  平方米, 平米, '%']

# Units that convert, each with its size.
scales:
  people: {人: 1, 位: 1, 名: 1}
  time: {秒: 1, 分钟: 60, 刻钟: 900, 小时: 3600, 天: 86400, 周: 604800}
  months: {月: 1, 季度: 3, 年: 12}
  weight: {克: 1, 斤: 500, 公斤: 1000, 吨: 1000000}
  length: {毫米: 1, 厘米: 10, 米: 1000, 公里: 1000000}
  volume: {毫升: 1, 升: 1000}
scaled: [分钟, 刻钟, 小时, 秒, 天, 周, 季度, 年, 克, 斤, 公斤, 吨, 毫米, 厘米, 米, 公里, 毫升, 升]

# The units behind Quantity.minutes, .days and .months, the one to count in first.
lengths:
  minutes: [分钟, 刻钟, 小时]
  days: [天, 周]
  months: [月, 季度, 年]

# Other spellings of a unit.
spellings:
  元: 元
  圆: 元
  块: 元
  块钱: 元
  元钱: 元
  元人民币: 元
  块人民币: 元
  人民币: 元
  rmb: 元
  ¥: 元
  毛: 角
  毛钱: 角
  角: 角
  角钱: 角
  分钱: 分钱
  块儿: 元
  块大洋: 元
  cny: 元
  打: 打
  美刀: 美元
  usd: 美元
  $: 美元
  €: 欧元
  新台币: 台币
  元台币: 台币
  元新台币: 台币
  元港币: 港币
  块港币: 港币
  块美金: 美金
  口: 人
  口人: 人
  口子: 人
  夜: 晚
  宿: 晚
  晚上: 晚
  钟头: 小时
  钟: 小时
  蚊: 元
  h: 小时
  min: 分钟
  秒钟: 秒
  星期: 周
  礼拜: 周
  平方公尺: 平方米
  平米: 平方米
  平方: 平方米
  公尺: 米
  千克: 公斤
  kg: 公斤
  千米: 公里
  km: 公里
  公分: 厘米
  cm: 厘米
  mm: 毫米
  ml: 毫升

# Words that are read as so many of another, unless the domain counts in them.
multiples: {角: [0.1, 元], 分钱: [0.01, 元], 打: [12, 个]}
# A pair is two of these, and one of anything else: 一双鞋 is one 件.
pairs: {双: [只, 支, 根], 对: [只, 支, 枚, 人, 位, 名]}
# A hundredth of a yuan where money is asked for, and otherwise a rating or a minute.
cent: 分
# A digit after these is tenths: 三块五, 一米八.
decimal: [元, 米]
# What a word means after a larger unit: 一小时二十分.
after_larger: {分: 分钟}

# Units that may follow 个. 月 is a length only there.
after_ge: [人, 晚上, 小时, 钟头, 钟, 星期, 礼拜, 月, 季度, 工作日]

# Words that only begin like a unit.
not_units: >-
  人[均数员气工] | 支付 | 位[置子] | 名[字称] | 只[要能是有想剩] | 张家 | 包[间厢邮含括] | 套[房餐] | 台[北州湾] | 部分 | 条件 | 双[床人]
  | 对[吧吗了的不] | 本[来人周月] | 把[它他她这那] | 家[庭里] | 次日 | 单[号人程] | 天[津气] | 周[末边围] | {dates.week}{dates.mark}
  | 号码 | 日期 | 分[别店开期成] | 分[一两三半]年 | 度假 | 升级 | 米饭 | 克拉 | 宿[舍迁州] | 口味 | 毛[衣巾] | 月[底初末] | 期[间待] | 元[旦宵] | 年级
  | 打 (?: [开电折底车的算包印扫卡字工球针款钱给过来去不了到听扰架游理造通完响就错赏个一下哪出进发入分饭水牌麻网羽篮乒破碎死] | (?<=[0-9]{3}.) | (?<=[百千万].) )
  | 角[色度落] | 晚[餐饭] | 晚上的?[0-9一二两三四五六七八九十]{1,3}[点:] | (?<![个多半一两俩三仨])晚上(?!海)

# A unit in Latin letters must end there.
edge: '(?! (?<=[a-z]) [a-z] )'
unit: '(?!{not_units}) (?: (?=晚上海)晚 | {spellings} | 分钟 | {others} | {scaled} | {labels} | {counting} ) {edge}'
