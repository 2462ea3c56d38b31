# What is kept from a model, beside the numbers of phones.yaml. docs/values.md explains the notation.
# These match folded text in which <, > and & are escaped.

# Known by its shape alone.

digit: '[0-9零〇幺一二三四五六七八九壹贰叁肆伍陆柒捌玖洞①-⑨⓪]'
joint: '[- .)_·\u20e3杠]'
close: '{digit} (?: {joint}{0,2} {digit} ){9,}'
grouped: '(?<!{digit}) {digit}{3,} (?: [\W_]{1,3} {digit}{4,} ){2,} (?: [\W_]{1,3} {digit}{3} )?'
date: '(?<![0-9]) (?: 19 | 20 ) [0-9]{2} (?: [-./] [01]?[0-9] [-./] [0-3]?[0-9] | (?: 0[1-9] | 1[0-2] ) [0-3][0-9] ) (?![0-9])'
round: '[1-9] [0-9]{0,3} (?: 00 | 99 ) (?![0-9])'
prices: '(?<![0-9]) {round} (?: [、,/~-] {round} )+ (?! [\W_] [0-9] )'
# Any run of ten digits or more, typed or spoken. Dates or round prices in a row are no such run.
number: '{date} | {prices} | (?P<private> (?: {close} | {grouped} ) x? )'

at: '(?: [ ]? (?: @ | 艾特 | [(\[]at[)\]] ) [ ]? )'
dot: '(?: [ ]? (?: \. | [(\[]dot[)\]] ) | [。点] (?= com | cn | net | org | edu ) )'
email: '(?<![a-z0-9_.%+-]) [a-z0-9_.%+''-]{1,64} {at} [a-z0-9-]{1,63} (?: {dot} [a-z0-9-]{1,63} ){0,4} {dot} [a-z]{2,24}'

# An order number may have one of the next two shapes, so they count only where no `public` word names the figure.
passport:
  - '[egdspchmwk] [ ]? [0-9]{8} | (?: [ec][a-z] | [dsp]e | m[ab] ) [0-9]{7}'  # also permits for Hong Kong and Macao
  - '[a-z]{1,2} [0-9]{6} [(（] [0-9a] [)）] | [a-z] [12] [0-9]{8}'  # identity cards of Hong Kong and Taiwan
plate: '[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼] [a-z] [ ·]? (?=[a-z]{0,3}[0-9]) [a-z0-9]{5,6}'
id: '(?: (?<![a-z0-9-]) {passport} | {plate} ) (?![a-z0-9])'
# Eight digits with no area code. 25000000, 3000-5000 and 2025-2026 are figures.
local_phone: >-
  (?<![a-z0-9]) (?<![0-9a-z][-._]) (?<!{digit})
  (?! {date} | [0-9]{4}0000 | [0-9]{2} (?: [0-9]0 | 99 ) \W [0-9]{2} (?: [0-9]0 | 99 ) | 20[0-9]{2} \W 20[0-9]{2} )
  (?![0零〇1一幺]) {digit}{4} [- _]? {digit}{4} (?! [0-9a-z] | [-._][0-9] | [ ]?{money} )

# Known by the word that names it: 密码是839201, 483920是验证码. A slot's name or label is such a word too.

password_name: '密码 | 口令 | 密钥 | 秘钥 | 卡密 | 暗号 | pass[ _]?(?: word | code | wd ) | (?<![a-z]) (?: pwd | pin 码? | token | secret | api[ _]?key ) (?![a-z])'
code_name: '(?: 验证 | 校验 | 效验 | 动态 | 短信 | 安全 | 授权 | 激活 | 取件 | 取货 | 提货 | 取票 | 门禁 | 开门 | 付款 | 核销 | 兑换 ) 码 | (?<![a-z]) (?: otp | cv[vcn]2? | captcha | (?: sms | verify | verification | auth | security ) [ _]? code ) (?![a-z])'
id_name: '护照 | 通行证 | 回乡证 | 台胞证 | 身份证 | 证件 | 驾照 | 驾驶证 | 军官证 | 居住证 | 社保 | 医保 | 卡号 | 银行卡 | 信用卡 | 账号 | 帐号 | 微信 | (?<![a-z]) (?: passport | id[ _]?card | qq | wx | vx | wechat ) (?![a-z])'
phone_name: '电话 | 座机 | 固话 | 手机号 | 传真 | 联系方式 | 联系我 | 拨打 | 致电 | 回电 | (?<![a-z]) (?: tel | telephone | phone | mobile | fax ) (?![a-z])'
email_name: '邮箱 | 电邮 | (?<![a-z]) e-?mail (?![a-z])'
name: >-
  (?P<PASSWORD>{password_name}) | (?P<CODE>{code_name}) | (?P<ID>{id_name}) | (?P<PHONE>{phone_name}) | (?P<EMAIL>{email_name})

# What may stand between the name and a value that has no digit: 密码改成sunshine.
is: '(?: 号码? | 地址 )? [ ,，]? (?: (?: 应该 | 好像 | 就 | 还 )? [是为] | [改换设] 置? [成为] | is )? [ ]? (?: [:：=] \s? )? [ "“‘「【]{0,2}'
# What stands between a value and a name that follows it.
is_the: '[ ,，"”]{0,2} (?: 这个? )? (?: 就 )? (?: 是 [^\W\d]{0,6} | [(（] )?'

# A run of letters, digits and signs, or of digits that are spaced or spoken.
value:
  - '(?<![!-~]) [0-9]{1,4} (?: [ ] [0-9]{1,4} ){1,7} (?![!-~])'
  - '[!#-&*+\-./0-9?@\\^_a-z|~] (?: [!#-9;-Z\\^-z|~] | [:\[\]{}] (?=[a-z0-9]) )*'
  - '[零〇幺一二三四五六七八九壹贰叁肆伍陆柒捌玖] (?: [ ]? [零〇幺一二三四五六七八九壹贰叁肆伍陆柒捌玖两] ){2,}'

# The figures that a model needs.

money: '[元块万亿円] | 日元 | 韩元 | 美元 | 港币'
figure:
  - '(?= [0-9]{4} [-./] ) {date} | (?: 19 | 20 ) [0-9]{2} 年 | [0-2]?[0-9] : [0-5][0-9] (?![!-~])'
  - '[0-9.,~-]{1,20} [ ]? {money} | [0-9]{1,3} (?: 秒 | 分钟 | 次 )'
public: >-
  订单 | 单号 | 运单 | 工单 | 编号 | 货号 | 型号 | 票号 | 车次 | 航班 | 房间 | 房号 | 日期 | 价格? | 预算 | 金额 | [费款订买坐¥] | [扣付转充]了
  | (?<![a-z]) (?: order (?: _[a-z]+ )? | price | budget | amount | date | min | max )
public_before: '{public} (?: 号码? )? [是为]? [ :：="]{0,3} $'
