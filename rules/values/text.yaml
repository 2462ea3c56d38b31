# How text is prepared before values are looked for.

# Characters that folding rewrites, beside case, width and traditional script.
variants:
  ￥: ¥
  ﹕: ":"
  ∶: ":"
  ﹐: ","
  ｡: 。
  ､: 、
  〜: "~"
  −: "-"
  ‐: "-"
  ‑: "-"
  –: "-"
  ○: 〇
  妳: 你
  卄: 廿
  丗: 卅
  弌: 一
  弍: 二
  弎: 三
  ﹪: "%"
  ﹣: "-"
  ⁄: /

# A web or e-mail address, whose digits are no value. Folding has made Chinese commas and brackets ASCII, so they end it.
link_char: '[-a-z0-9._~:/?\#@&=+%*]'
link: >-
  (?<![-a-z0-9._]) (?: (?: [a-z]{2,8}:// | www\. ) {link_char}+
                     | [-a-z0-9._]{1,64}+ @ [-a-z0-9]{1,63}+ \. [a-z] {link_char}*
                     | (?: [-a-z0-9]{1,63}+ \. ){1,6} (?: com | cn | net | org | cc | io | tw | hk | me | top | xyz | vip )
                       (?![a-z0-9]) {link_char}* )

# Spaces inside one value, which are read as if they were not there. Any other space parts two values: 周五 3人, 300 一晚.
after_numeral: '[十百千万亿元块角毛年月日号点时天周个] | 分[钟之钱] | 分(?!\w) | 小时 | 刻 | 星期 | 礼拜 | [%] | k(?![a-z])'
inner_space: >-
  [ ] (?: (?<=[0-9][ ]) (?! 十 | [百千万](?!{quantities.closing}|[ 多元块个0-9]) ) (?={after_numeral})
        | (?<=[一二两三四五六七八九][ ]) (?={after_numeral})
        | (?<=[十百千万半][ ]) (?![十百千]) (?={after_numeral})
        | (?<=[0-9][ ][千万块元毛角点时][ ]) (?=[0-9]{1,4} (?: \Z | [^\w ] | [ ]?[百千毛角分] ) )
        | (?<=[年月][ ]) (?=[0-9一二三四五六七八九十]{1,3} [ ]? (?: [月日号] | \Z ) | [上中下]旬 | [初底末](?!\w) | 第 | 最后 )
        | (?<=[点时][ ]) (?= 半(?!\w) | [一三13][ ]?刻 | [钟整] | 差 )
        | (?<=[百千万][ ]) (?= 零 | [一二两三四五六七八九][ ]?十 )
        | (?<=[千万][ ]) (?= [一二两三四五六七八九][ ]?百 ) | (?<=万[ ]) (?= [一二两三四五六七八九][ ]?千 )
        | (?<=[十块毛点][ ]) (?= [一二三四五六七八九] (?: \Z | [ ]?[万元毛角] ) )
        | (?: (?<=[负第差又零][ ]) | (?<=分之[ ]) | (?<=零下[ ]) | (?<=^-[ ]) (?=[0-9.,]{1,20}\Z) ) (?={quantities.numeral_char})
        | (?: (?<=星期[ ]) | (?<=礼拜[ ]) | (?<=^周[ ]) ) (?= [1-7一二三四五六日天] (?: \Z | [^\w ] | [ ]?[上下中早晚] ) )
        | (?<=^[这本上下][ ]) (?= [周月个] | 星期 | 礼拜 ) | (?<=个[ ]) (?= [周月半] (?!糖) | 星期 | 礼拜 | 小时 | 人(?!均) )
        | (?<=[天日周月年时钟期拜][ ]) (?= [以之][前后内] | [前后内](?!\w) )
        | (?<=[0-9][ ]) (?=[:/][ ][0-9]) | (?<=[0-9][ ][:/][ ]) (?=[0-9]) | (?<=[0-9][ ]) (?=分之) )

# The patterns that the code matches with, by file. They are compiled together, ahead of the first message.
compiled:
  cities: after_county before_county county not_after_county official other_name station
  dates: after_denial after_lunar after_restating date length_parts lunar_after restating second_weekday tail
    to_time unmarked_weekday
  edits: appending figure last_digits
  people: alone couple group member name
  phones: hint after_payee extension phone spoken
  quantities: after_people and_a_half and_more before_fraction cents closing contracted in_code last_half
    last_more measure not_after_bare opening pieces plus short start stray_one tenths to_power wordlike
  ranges: after_amount after_moment before_amount before_moment beside between joiner to_number
  text: inner_space link
  times: unfinished hint after_length after_one before_length before_one night now time
# Reading this builds the rest: the places, the numerals and the domain's own units.
sample: 三四个人，一千二百斤，3个小时
