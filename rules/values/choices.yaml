# How customers pick one of their things. docs/values.md explains the notation.

measure: '[个件条单笔双套台张款份杯位部本盒瓶只家场节趟]'
this: '[那这]一?{measure}?(?:订单|单子)?'
bought: '(?:[买拍订下点约付][过了]?的?单?的?)'
tail: '[吧啊呀哦哈的了啦。!~\s]*'

# These belong to a description, before, between and after the words that tell the things apart.
before: '(?:就是?|(?<!不)选|我?(?:上次|之前|前[两几]天|那天)?我?{bought}(?<=的)|{this}|我的?)*+$'
between: '(?:{bought}|的|{this}|块钱?|元|\s)*+'
after: '(?:块钱?|元)?(?:{bought}(?:(?<=[的单])|(?=[那这])))?的?(?:{this}(?![么样里边儿])|订单|单子)?'
# With one of these, a description is of a thing also while the bot has not asked for one.
points: '[那这]一?{measure}|订单|单子|尾号|呢[?\s]*$|不是|[说选弄搞]错'
# A date or a price describes a thing only before one of these.
describing: '(?:块钱?|元)?(?:{bought}|的|[那这])'

last_digits: '(?:(?:订单|单号|卡号?)?(?:尾号|尾数|后[四几三]位)是?\s?(?P<named>[0-9a-z]{2,8})|(?<![0-9a-z])(?P<bare>\d{3,8})(?:结尾)?)(?![0-9a-z])'

# The field that each compares, and whether it means the greatest.
extremes:
  - {field: date, greatest: true, words: '最[近新]|最后[下买拍]|刚刚?才?[下买拍订付]|(?<![加带配])上一?单'}
  - {field: date, greatest: false, words: '最早|最先|最久'}
  - {field: price, greatest: true, words: '最?贵(?=的)|最贵'}
  - {field: price, greatest: false, words: '最?便宜(?=的)|最便宜'}
# What a customer says, and the statuses that it fits.
statuses:
  - {words: '还?[没未待]有?发货?', status: '[待未]发货|备货|配货|待出库'}
  - {words: '已经?发[货出]?了?|发了|在?路上|运输中|在途', status: '已发[货出]|运输|在途|[派配]送|待收货'}
  - {words: '还?没有?收?到货?', status: '[待未]发货|备货|已发[货出]|运输|在途|[派配]送|待收货'}
  - {words: '(?:已经?)?(?<![没未])(?:收到货?|签收|到货)了?', status: '已签收|已收货|已完成|已送达|交易成功'}
  - {words: '还?[没未待]有?(?:付款?|支付)', status: '[待未](?:付款|支付)'}
day_parts:
  凌晨: {max: "05:59"}
  上午: {min: "05:00", max: "11:59"}
  中午: {min: "11:00", max: "13:30"}
  下午: {min: "12:00", max: "17:59"}
  晚上: {min: "17:30"}
# A label's own words that tell nothing.
idle: '订单|商品|发货|一个|[的了吗和]'
# 裤子 is said for 牛仔裤.
short_name: '([裤鞋裙袜帽靴杯被毯椅桌柜箱盒本])子'

places: {一: 1, 二: 2, 三: 3, 四: 4, 五: 5, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5}
position: >-
  (?P<back>倒数)?第\s?(?P<place>{places})(?:{measure}|项|$)|^(?:选|就)?(?P<number>{places})(?:[.、)]|号)?(?={tail}$)
  |(?P<last>最后一?{measure}|最下面)|(?P<first>最上面|头一{measure})
# Repeats that can be split in many ways are tried on short texts only.
short: '(?=[\s\S]{0,14}\Z)'
"yes": '{short}(?:[是对嗯好行可][的啊呀以]?|没错|ok|就?是?(?:它|{this})|[,\s])+{tail}'
more: >-
  {short}(?:[不没]对?是?|都不是|都没有|没有|不在(?:这|里)?[里面]*|不是(?:这些|这几{measure}|{this})|更多|下一页|还有(?:别的|其他的?)?[吗么没呢]?
  |(?:看看?|换)?(?:别的|其他的?|一批)呢?|[,?\s])+{tail}
not_this: '不是{this}(?![么样意])|另外?一[个单笔]订?单?(?=$|[呢吧,\s也])|(?:别的|其他的?)(?:订单|单子?|东西|商品|那单)|[买看点]点?别的'
unknown: >-
  (?:订?单号|编号|号码|卡号)?我?也?(?:找不[到着]|不知道|不清楚|不记得|记不[住得清]|忘记?了?|没记|在哪[里儿]?[看找]?)(?:订?单号|编号|号码|卡号)?(?:是?多少)?{tail}[?]?
# Words that leave no doubt that an order is meant, and not the product in it.
an_order: '[那这]一?[单笔]|订单|单子|尾号'
denied: '(?:不是|不要|不选|除了)\s?$'
# After a word, these make it a description, even if it fits nothing.
of_an_order: '的?[那这]一?[单笔件条]|的订?单'
# All that may stand beside an order number which is sent alone.
beside_a_value: '{short}(?:[我的是就亲啊哦吧哈]|{this})*'
# And beside a description that is all that a message says.
beside_a_pick: '{short}(?:不对|不是(?=是)|错了|[说选]错了?|还是|[改换送寄约][成到为在]?+|那就|好了|可以|[我的是就要选那亲啊哦吧哈呢嗯对行好了]|{this})*'
