# Mainland phone numbers. docs/values.md explains the notation.

gap: '[- _]?'
mobile: '1[3-9] (?: (?: {gap} [0-9] ){9} | [0-9] (?: [,、][ ]? [0-9]{4} ){2} )'
area: '0 (?: 10 | 2[0-9] | [3-9][0-9]{2} )'
landline: '(?: \({area}\) | {area} ) {gap} [1-9][0-9]{2,3} {gap} [0-9]{4}'
service: '[48]00 (?: {gap} [0-9] ){7}'
country: '(?: \(\+?86\) | \+[ ]?86 | 0086 | 86 ) {gap}'

# Every number holds one of these characters. Looking for them is much quicker than trying `phone` and `spoken`.
hint: '[01零〇幺一]'
phone: '(?=[0148(+]) (?<![0-9a-z]) {country}? (?P<number> {mobile} | {landline} | {service} ) (?: (?![0-9a-z]) | (?=(?:x|ext\.?)[ ]?[0-9]) )'
spoken: '[零〇幺一二三四五六七八九] [-零〇幺一二三四五六七八九 ]{9,}'

extension_sign: 转
extension: >-
  (?: [ ,]{0,2} (?P<bracket>\()? (?: 转?分机号?码?[是为:]? | 转接 | (?P<transfer>转) | ext[.:]? ) [ ]? | [ ]?[x\#] | -(?=[0-9]{3}) )
  (?P<extension> [0-9]{1,6}+ | [零〇幺一二三四五六七八九]{2,6}+ )
  (?! [0-9a-z十百千万] | [-.][0-9] | [ ]?[元块毛角个人位次天点月折] ) (?: 号?分机 )? (?(bracket)\)?)
# 给13900000123转500 sends money.
after_payee: '(?<=[给向往]) | (?<=[给向往][ ])'
# As the state holds one.
stored: '[0-9]{7,12}(?:{extension_sign}[0-9]{1,8})?'
