# How times are written. docs/values.md explains the notation.

parts: {凌晨: 凌晨, 半夜: 凌晨, 午夜: 凌晨, 后半夜: 凌晨, 下半夜: 凌晨, 拂晓: 凌晨, 破晓: 凌晨,
  上半夜: 晚上, 前半夜: 晚上, 入夜: 晚上, 大清早: 上午, 上午: 上午, 早上: 上午, 早晨: 上午, 清晨: 上午, 清早: 上午, 一早: 上午,
  大早: 上午, 一大早: 上午, 早间: 上午, 早: 上午, 晨: 上午, am: 上午, 中午: 中午, 正午: 中午, 晌午: 中午, 午间: 中午, 下午: 下午, 午后: 下午,
  pm: 下午, 晚上: 晚上, 傍晚: 晚上, 晚间: 晚上, 夜里: 晚上, 夜间: 晚上, 夜晚: 晚上, 深夜: 晚上, 黄昏: 晚上, 晚: 晚上, 夜: 晚上}

# starts, ends:            the part as the end of a range (中午之前).
# hours_from:              an hour said with the part lies in the twelve hours from here (晚上两点 is 02:00).
# fits_from, fits_until:   an hour said apart from the part is moved into it only if it lands between these.
hours:
  凌晨: {starts: "00:00", ends: "06:00", hours_from: "21:00", fits_from: "00:00", fits_until: "06:59"}
  上午: {starts: "06:00", ends: "12:00", hours_from: "01:00", fits_from: "05:00", fits_until: "12:00"}
  中午: {starts: "12:00", ends: "12:00", hours_from: "06:00", fits_from: "11:00", fits_until: "13:59"}
  下午: {starts: "12:00", ends: "18:00", hours_from: "12:00", fits_from: "12:00", fits_until: "19:00"}
  晚上: {starts: "18:00", ends: "23:59", hours_from: "17:00", fits_from: "17:00", fits_until: "24:00"}

fractions: {半: 30, 一刻: 15, 1刻: 15, 两刻: 30, 二刻: 30, 2刻: 30, 三刻: 45, 3刻: 45}
# Said with these, a small hour belongs to the night that began the day before: 周五半夜两点 is on Saturday.
night: '[晚夜]'
meridiem: '[ap] \.? m (?![a-z]) \.?'

ones: '[一二三四五六七八九]'
hour: '[0-2]?[0-9] | 一两 | 两三 | 三四 | 四五 | 五六 | 六七 | 七八 | 八九 | 十一二 | 二?十{ones}? | 廿{ones}? | {ones} | [两零〇]'
two_digits: '[0-9]{2}(?![0-9]) | (?> [二三四五六]?十{ones}? | [零〇](?:{ones}|[1-9]) | 廿{ones}? | 卅{ones}? )'
few_minutes: '[0-9]{1,2} | 二?十{ones}? | {ones} | 两'

# One character names a part of the day before an hour (晚八点) or after a day (明晚, 周五晚),
# but not in 最晚五点, 晚一点 or 住一晚.
full_part: '(?! [早晚夜晨](?![上晨间里晚]) | [ap]m | (?<=[今明昨])[早晚]上[海门] | (?<=[一两])晚上 | (?<=十)一早 ) (?>{parts})'
part_before_hour: '(?<![最太提再更较很不0-9一两三四五]) [早晚夜] (?!一点(?!半)) | (?<=[今明昨])晨'
part_after_day: >-
  (?<=[今明昨当]) (?<!昆明) [早晚夜晨]
  | (?<=[天号日㊀-㊆]) [早晚] (?= \Z | \W | [的吧] )
# 下午茶, the greeting 晚上好, and the length 两个晚上.
not_part: '茶 | 的?(?:凌晨|半夜|午夜) | 好 (?: \Z | \W | [啊呀] ) | (?<=[2-9两三四五几]个..)'

minutes: >-
  过? (?P<fraction>{fractions}) (?!小时|个) 钟?
  | 差 (?P<short_after> 一刻 | {few_minutes} ) (?: 分钟? )?
  | 过? [ ]? (?! 十分[感抱满不] ) (?P<minute> {two_digits} | (?:[0-9]|{ones}|两)(?=分) ) 
    (?: 分 (?: 钟(?={quantities.closing})(?![的就]) | (?!钟) ) (?: {two_digits}秒 | (?:[0-9]|{ones})秒 | 整 )? | {dates.complete} (?!月) )
  | (?P<tens>[1-5一二三四五]) (?={quantities.closing}) (?![.:][0-9])
  | (?P<sharp> 钟整? | 整(?![个体]) | 正(?!\w) )
  | (?P<more> 多(?![少久一加]) 钟? )
not_hour: '点 (?: 点 | 儿 | 建议 | 要求 | 原因 | 意见 | 问题 | 评 | 积分 ) | (?<=一)点[都也][不没] | 时[间候代尚长期段]'

clock: >-
  (?: (?: (?P<part> {full_part} | {part_before_hour} ) [ 的]? (?: 大[概约] )? | (?<![0-9a-z]) (?<![0-9][ ]) (?P<latin_before>{meridiem}|[ap]m) [ ]? ) )?
  (?: 还?差 (?P<short> 一刻 | {few_minutes} ) (?: 分?钟 | 分 )? 到? (?P<late_part>{full_part})? )?
  (?: (?(short) | (?(latin_before) | {dates.fresh}) ) (?<!这) (?P<hour>{hour})
      (?: [ ]? (?!{not_hour}) [点时] {minutes}? | (?= {ranges.to} {hour} [点时] ) )
    | (?(latin_before) | (?: {dates.fresh} | (?<=[0-9]t) ) ) (?P<digits>[0-2]?[0-9])
      (?: (?: : | (?(part)\.|\.(?=[0-9]{2}[ ]?{meridiem})) ) (?P<digit_minute>[0-9]{2}) (?: :[0-5][0-9] )? (?![0-9]) 分?
        | (?=[ ]?{meridiem}) | (?= {ranges.to} (?P<end_hour>[01]?[0-9]) [ ]? (?P<end_latin>{meridiem}) ) ) )
  (?: [ ]? (?P<latin>{meridiem}) )?

# Every time holds one of these characters. Looking for them is much quicker than trying `time`.
hint: '[点时:午早晚晨夜昏晓m]'
time: >-
  (?=[0-9零〇一二两三四五六七八九十廿差还凌半午后前上早清大晨中正晌下晚傍夜深黄拂破入ap])
  (?: {clock} | (?P<alone> {full_part} | {part_after_day} ) (?!{not_part}) )

# Times that count from now. 现在 mostly means "well then" (现在想订个位), so it needs a clause to itself or a start.
now: >-
  (?=[现此马立即当这]) (?<![从到不]) (?: 现在 | 此刻 | 此时 | 马上 | 立刻 | 立即 | 立马 | 即刻 | 当下 | 这会儿? ){1,2}
  (?= 就?要? (?: \Z | \W | [吧啊呀] | 出发 | [叫用要派]车 | 上门 | 过[来去] | 开始 | [走来去送取] (?!\w) ) | 就(?:行|可以|好) )
# The length goes on in words that are not read: 一个钟头零一刻.
unfinished: '[零又]? [0-9一二两三四五十]'
clock_units: [秒, 分, 分钟, 刻钟, 小时]
before_length: '(?: (?P<later> 再过 | (?<![^\W那就等要是]) 过 ) | (?P<coming> 未来 | 接下来 ) 的? | (?P<behind>{dates.past}) 的? ) \Z'
after_length: '(?: 左右 )? (?: (?P<later> [以之过]?后 (?![天面来排门悔]) ) | (?P<ago> [以之]?前 (?![天面往台排门]) ) | (?P<coming> [以之]?内 (?![容部]) ) )'

# What stands around 一点 where it is one o'clock.
before_one: '(?<![^\W成到至在是就为从约定订改换那天号日和或㊀-㊆]) | (?<=最[晚早迟]) | (?<=大概) | (?<=时间)'
after_one: '{quantities.closing} | [到至送来去见走开出发取前后] | [以之][前后]'
