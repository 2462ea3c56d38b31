# How dates are written. docs/values.md explains the notation.

# Days from today.
near_days: {今天: 0, 今日: 0, 今儿: 0, 今儿个: 0, 今个: 0, 本日: 0, 明天: 1, 明日: 1, 明儿: 1, 明儿个: 1, 明个: 1, 听日: 1, 后天: 2, 后日: 2,
  后儿: 2, 后儿个: 2, 大后天: 3, 大后儿: 3, 大大后天: 4, 昨天: -1, 昨日: -1, 昨儿: -1, 昨儿个: -1, 前天: -2, 前日: -2, 前儿个: -2,
  大前天: -3, 大后日: 3, 大前日: -3, 大大前天: -4, 昨个: -1}
# Before 早 or 晚, which is left for the time: 明晚.
short_days: {今: 0, 明: 1, 昨: -1}
# Days from another date.
anchored_days: {当天: 0, 当日: 0, 那天: 0, 那一天: 0, 这天: 0, 这一天: 0, 同一天: 0, 同天: 0, 同日: 0, 次日: 1, 翌日: 1, 隔天: 1,
  转天: 1, 后一天: 1, 前一天: -1, 前一日: -1, 后面那天: 1, 后面一天: 1, 之后那天: 1, 前面那天: -1, 前面一天: -1,
  头一天: -1}
# A first character that ends the word before: 昆明天气, 然后天津, 提前一天.
claimed: '(?<=[昆清])明 | (?<=[然之以最往推延向靠挪])后 | (?<=[提目之以往向靠挪])前 | (?<=如)今 | (?<=[合不相])同 | (?<=[相适])当'

week: [周, 星期, 礼拜]
weekdays: {一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 日: 7, 天: 7, 七: 7, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7}
# The character after 周 belongs to the next word in 下周三个人, 一周五天 and 这周天气.
not_weekday: >-
  [1-7一二三四五六七] (?: 个 | 次(?!日) | 位(?![置子]) | 张(?!家) | 号(?!码) | 天(?![气津府河坛安台]) ) | [1-7] [0-9点月:人]
  | 一 (?: 起[去来走吃玩] | [共直般样] ) | 天 (?: 气(?![温候]) | 津 ) | 日[期程]
unmarked_weekday: '({week}) (?!{not_weekday}) ({weekdays})'
# The second weekday of 周一到五 and 周六日, which 周三到四川 and 周一到五点 do not hold.
second_weekday: >-
  (?P<first>{mark}) (?P<to> {ranges.to} | (?<=㊅)(?=[日天]) ) (?P<second>{weekdays})
  (?= \Z | [^\w:.] | [吧啊呀的呢吗都也每早晚有能可不没均] | [上下中]午 | [上值]班 | [之期]间 | 白天 | 休息 | 营业 )
# A weekday's number, once it has been marked.
mark: '[㊀-㊆]'

ones: '[一二三四五六七八九]'
small: '(?: [0-9]{1,2}(?![0-9]) | (?>[二三]?十{ones}?) | 廿{ones}? | 卅一? | {ones} )'
up_to_31: '(?: (?: 3[01] | [12][0-9] | 0?[1-9] ) (?![0-9]) | (?> 三十一? | 二?十{ones}? | 廿{ones}? | 卅一? | {ones} ) )'
# No number goes on to the left.
fresh: '(?: (?<![0-9a-z第]) (?<![0-9][.:/]) (?=[0-9]) | (?<![零一二两三四五六七八九十百千万廿卅第]) (?![0-9]) )'
# No number or measure goes on to the right.
complete: '(?! [0-9a-z点:百千万] | [ ]?{units.unit} | [./][0-9] )'

# 下 and 上 end the word before in 看一下周三, 查下下周 and 晚上周五.
step: '(?! (?<=[^十]一)下 | (?<=^一)下 | (?<=[看查问])下下 | (?<=[早晚马加赶算碰遇])上 | (?<=[日基原])本 | (?<=[不太很最较])大 ) {calendar.steps}'

year: >-
  {calendar.years}
  | {fresh} (?: [12][0-9]{3} | [0-9]{2} | [一二][零〇一二三四五六七八九]{3} | [一二两]千[零一二三四五六七八九十百]{0,5} ) 年
# A greeting, another word, or a longer time that the festival only points to (春节那个月).
not_festival: >-
  快乐 | 那一?个?月 | 好(?![不吗么]) | [路街树粥] | 广场 | 大[道街厦] | 上河图 | 老人 | 礼[物盒] | (?<=年)[轻级龄度纪] | (?<=过年)[费检卡审] | (?<=节)[目奏] | (?<=半)价
  | (?<=年三十) (?: [一二三四五六七八九万多几] | (?!晚|夜){units.unit} )
festival: >-
  (?: 国际 | 世界 )? (?! [五六十]一 | (?<=[今明去后前0-9一两三五每半])年 | (?<=[不超错经通难])过 | (?<=[大从])小 )
  | {fresh} (?= [五六十]一 (?! [零一二三四五六七八九十月] | 点 ) {complete} | [五六十]一节 )
lunar: [农历, 阴历, 旧历]
# What is left of a lunar date that was not read (农历三月, 农历八月底) is no solar one.
after_lunar: '(?<=[农阴旧]历) | (?<=[农阴旧]历[的 ]) | (?<=闰)'
lunar_after: '[ ]? \( {lunar} \)'
lunar_day: '初?[ ]? (?P<lunar_day>{small}) [日号]?'

# 号 also numbers lines, gates, houses and sizes.
not_before_day: '(?<![路街巷弄村院苑栋楼]) (?<!胡同) (?<![^知]道) (?! (?<=[大小加减调差]) [一1] 号 )'
not_after_day: >-
  号 (?: [线楼院栋幢馆厅桌床柜码铺键仓库] | 航站 | 候[车机] | [出入登检]?[机票站]?口 | 窗口 | 站台 | 车[厢位] | 电池 | 地铁线 | 门(?!票)
       | 店(?![里内]) | 房(?![价费源]) | 位(?![子置]) | 座(?!位) | 机(?![票场]) | 包[间厢] | 会议室 | 的?[鞋球]
       | [0-9a-z一二三四五六七八九十]{1,4} (?: [栋楼室幢层座] | 单元 ) )
  | 日 (?: [游内元租均] | 三餐 )

numeric: >-
  {fresh} (?: [12][0-9]{3} (?P<dash>[-/. \\]) [0-9]{1,2} (?P=dash) [0-9]{1,2} (?![0-9]) [日号]?
            | [12][0-9]{3} 年 [0-9]{1,2} [-/.] [0-9]{1,2} (?![0-9月]) [日号]?
            | (?P<year_last> [0-9]{1,2} [-/.] [0-9]{1,2} [-/.] (?:19|20)[0-9]{2}
                           | (?: [1-9] / [0-9]{1,2} | 1[0-2] / (?:1[3-9]|[23][0-9]) ) / [0-9]{2} ) (?![0-9]|/[0-9])
            | (?<![0-9a-z]-) [2-9][0-9] (?: /[01]?[0-9]/[0-9]{1,2} | [-.](?:0[1-9]|1[0-2])[-.][0-3][0-9] ) (?!-[0-9]) {complete}
            | (?P<year_month> (?<![0-9a-z]-) (?:19|20)[0-9]{2} [-/] (?:1[0-2]|0?[1-9]) ) (?!-[0-9]) {complete}
            | (?:19|20)[0-9]{2} (?:0[1-9]|1[0-2]) (?:0[1-9]|[12][0-9]|3[01]) {complete}
            | (?<![a-z]-) (?:1[0-2]|0?[1-9]) [./] (?=[0-9]) {up_to_31} (?: [日号] | {complete} )
            | (?<![0-9a-z]-) (?:1[0-2]|0?[1-9]) - (?=[0-9]) {up_to_31} (?![-月]) {complete} )
in_year: >-
  (?: (?P<lunar_year>{lunar})? (?P<year>{year}) [ 的]? )?
  (?: {festival} (?P<festival>{calendar.festivals}) 节?+ (?!{not_festival})
    | (?: {lunar} 的? | (?(lunar_year) | (?= 闰 | {calendar.lunar_months} | {small}月初{ones}{complete} | {small}月初十
                                       | 年初{ones} | {small}月{small}[日号]?{lunar_after} ) ) )
      (?P<leap>闰)? (?P<lunar_month> {calendar.lunar_months} | {small}月 | (?<!\w)年(?=初{ones}{complete}) ) {lunar_day}
      {lunar_after}?
    | (?(lunar_year)(?!))
      (?: (?: [公阳新国]历 )?
          (?: {fresh} (?P<month> {small} | 元(?<![0-9]元) ) (?: [ ]? 月份? | (?= {ranges.to} {small} 月 (?![0-9一二三四五六七八九十租]) ) )
            | (?P<months_ahead>{step}) 一?个?月份?(?![饼亮卡租]) )
          (?: [ 的]? (?P<day>{small}) (?: [ ]?[日号] | {complete} )
            | 的? (?P<part>{calendar.month_parts}) (?![午杯心款号]) | 的? (?P<same_day>今[天日]) | (?<![^十年]一月) )
        | (?(year) (?P<year_part> (?<=年)[初中底末尾] | {calendar.year_parts} ) | (?<![0-9一两三四五六七八九十几半青少老中每全周]) (?P<lone_year_part>{calendar.year_parts}) )
          (?! [一二三四五六七八九级中午秋国奖款号下薪] | 大促 )
        | (?(year)|{fresh}) (?: 第 | (?(year)|(?![一1])) ) (?P<quarter>[1-4一二三四]) 季度
        | (?(year) (?: (?P<anniversary>今[天日]) | (?<=年) (?<![0-9]{2}年) (?=\Z|[^\w ]|[吧啊呀]) | (?<=[0-9]{4}年) (?=\Z|[^\w ]|[吧啊呀]) ) | (?!) ) ) )
in_week: >-
  (?<!每) (?<!每个) (?<!第[1-5一二三四五]个) (?<!最后一个)
  (?: (?P<weeks_ahead>{step}) 一?个? (?: {week} 的? (?={week}) )? | (?={week}(?:{mark}|末)) )
  {week} (?: (?P<weekday>{mark}) (?P<and_sunday>(?<=㊅)㊆)? | (?P<weekend>末) | 的 (?P<same_weekday>今[天日])
           | (?![边围期到]|年) | (?=到) )

# So many days, weeks, months or years.
count: '[0-9]{1,3} | [一两二三四五六七八九]百 (?: 零?{ones}?十{ones}? | 零{ones} )? | 两 | {ones}?十{ones}? | 廿{ones}? | {ones}'
length: '(?: {count} (?: 个半? )? | 半个? ) (?: (?<=[个半])月 | (?!月){calendar.lengths} ) (?: 半(?![个天]) )?'
# The same, in its parts.
length_parts: '(?P<count>{count})? 个? (?P<half>半)? 个? (?P<length>{calendar.lengths}) (?P<and_half>半(?![个天]))?'
lengths: '{length} (?: [零又]? {length} )?'
# 15日前 is before the 15th, but 三日前 and 15日内 count days.
day_of_month: '(?: [0-9]{1,2} 日 [以之过]?前 | [0-9] 日 [以之过]后 | (?: [12][0-9] | 3[01] | [二三]?十{ones} | [二三]十 ) 日 [以之过]?[前后] )'
counted: >-
  {fresh} (?!{day_of_month}) {lengths}
  (?: [以之过]?后(?![天面来]) | (?P<ago>[以之]?前(?![天面往台])) | (?P<within>[以之]?内) )
# 过两天 and 过两周 are only "some time soon".
passing: '(?: 再过 | (?<![^\W那就等要是]) 过 (?!两|一天) ) {lengths} (?: [以之]?后 )?'
# Not in 走过去五分钟.
past: '(?<![走开跑坐骑赶飞送寄车铁经已得离])(?: 过去 | 最近 )'
stretch: '(?: 未来 | 接下来 | 今后 | (?P<behind> {past} | (?<![附靠将接最很较])近 ) ) 的? {lengths} (?: [以之]?内 | 里 )?'
month_day: >-
  {fresh} (?={up_to_31}) {not_before_day} (?P<number>{up_to_31})
  (?: [ ]? (?!{not_after_day}) [号日] | (?= {ranges.to} {up_to_31} (?!{not_after_day}) [号日] ) )

# Every date holds one of these characters, or the last of a festival. Looking for them is much quicker than trying `date`.
hints: 0123456789天日号月年周期拜旬度今明昨当儿初
# A date starts with one of these characters, or with a festival. What else a form looks ahead for only spares trying it.
date: >-
  (?= [0-9一二两三四五六七八九十廿卅半今明后昨前大本来去这下上中周星礼农阴旧公阳新国世闰正冬腊元年月当那同次翌隔转头第未接听再过最近㊁-㊆]
    | {^calendar.festivals} )
  (?!{claimed})
  (?: (?=[0-9]{1,4}[-/. 年\\0-9]) (?P<numeric>{numeric})
    | (?=[0-9一二两三四五六七八九十廿半] [^前后内]{1,16}+ [前后内]) (?P<counted>{counted})
    | (?= [^年月季]{0,10}+ [年月季] | {^calendar.festivals} | 世 ) (?P<in_year>{in_year})
    | (?= [^周期拜]{0,5}+ [周期拜] ) (?P<week>{in_week})
    | (?= [^号日]{1,12}+ [号日] ) (?P<month_day>{month_day})
    | (?P<near>{near_days})
    | (?P<tonight> {short_days} (?=[早晚夜晨]) )
    | (?![0-9一二两三四五六七八九十])
      (?: (?P<range_end> (?<![周期拜]) {mark} )
        | (?P<month_part> (?: (?<![个每])月 | (?=[上中下]旬) (?<![月每]) ) (?P<lone_part>{calendar.month_parts}) (?![午杯心款号]) )
        | (?= [^季]{1,5}+ 季 ) (?P<near_quarter> (?P<quarters_ahead>{step}) 一?个?季度 )
        | (?=[再过]) (?P<passing>{passing})
        | (?=[未接今过最近]) (?P<stretch>{stretch})
        | (?P<anchored> (?! [这那]天气 | 这天儿 ) {anchored_days} | 当(?=晚) )
        | (?P<nth_day> 第 (?P<nth>{small}) [天日] ) ) )

# What a date carries with it: 儿童节那天, 国庆第二天, 下个月最后一天, 十月第一个星期一, 周五的三天后.
tail: >-
  的? (?: (?! [这那]天气 | 这天儿 ) (?P<anchor>{anchored_days}) | (?P<last_day>最后一[天日])
        | (?P<outside> [以之过]?后的?(?=[第头首]) | [以之]?前的?(?=最后一个) )? (?: (?P<backwards>倒数)? 第 (?P<nth>{small}) | 最后一 | (?P<opening> 头一? | 首 ) )
          (?: (?<!最后一) (?P<day>[天日]) | 个? (?: {week} 的? (?={week}) )? {week} (?: (?P<weekday>{mark}) | (?P<weekend>末) | (?!年) ) )
        | (?<=的) (?P<count>{count}) 天 [以之]? (?: 后 | (?P<ago>前) ) )
# Between a date and its weekday.
restating: '[ ]? \(? | (?P<loose> [ ]? , [ ]? | ,? (?: 也?就)?是 | 的 | 那个 )'
# Loosely joined, they are one date only if nothing else is said of either: 不是5号，周六; 5号，周六也行.
after_denial: '(?<=[不别][是要]) | (?<=不)'
after_restating: '\Z | \W | [吧啊呀] | [上下中]午 | [早晚]上'
# Between a date and a time of its night.
to_time: '[ ,的]? (?P<night> [晚夜][上里间]? [ ,的]? )?'
