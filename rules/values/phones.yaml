# Mainland phone numbers. docs/values.md explains the notation.

gap: '[- _]?'
mobile: '1[3-9] (?: {gap} [0-9] ){9}'
area: '0 (?: 10 | 2[0-9] | [3-9][0-9]{2} )'
landline: '(?: \({area}\) | {area} ) {gap} [1-9][0-9]{2,3} {gap} [0-9]{4}'
service: '[48]00 (?: {gap} [0-9] ){7}'
country: '(?: \(\+?86\) | \+[ ]?86 | 0086 | 86 ) {gap}'

phone: '(?=[0148(+]) (?<![0-9a-z]) {country}? (?P<number> {mobile} | {landline} | {service} ) (?![0-9a-z])'
spoken: '[零〇幺一二三四五六七八九] [-零〇幺一二三四五六七八九 ]{9,}'
