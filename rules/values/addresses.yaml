# An address as shops' forms write it, for copying.
form: '(?:所在地区|省市区|地区) \s*:\s* (?P<region>[^\n:,;]{2,40}?) [\s,;]* (?:详细地址|街道地址) \s*:\s* (?P<street>[^\n,;]{2,80})'
