# How a customer says that the bot has misread them. docs/values.md explains the notation.

objection:
  - '^\W* (?: 不对 | 不是 (?! 吧 | 说好 ) | 错[了啦] | 没有啊 )'
  - '你们? [^\W\d]{0,3} (?: 搞 | 弄 | 理解 | 听 | 看 | 记 | 答 ) (?: 错 | 反 ) | (?: 理解 | 听 | 答 ) (?: 错 | 反 )'
  - '我 (?: 说 | 问 | 要 ) 的 (?: 不?是 ) | 我是 (?: 说 | 问 | 想问 ) | 不是 (?: 问 | 这个 | 这意思 | 要问 ) | 我 [没又] [没]? (?: 说 | 问 | 要 ) | 谁 (?: 说 | 要 | 问 )'
  - '答非所问 | 驴唇不对 | 牛头不对 | 听不懂人话 | 没 (?: 回答 | 明白 | 听懂 ) 我'
# With nothing else in it, it is no miss of its own.
only_objection: '(?: 不[是对] | [搞弄听答]?错 | 理解 | 意思 | 这个? | 那个 | 答非所问 | 没有? | [都我你您们又问说要想的了啊呀吧啦哦是] ){1,16}'
pleased: '谢 | (?<![不没]) (?: 明白 | 知道 | 懂 ) [了啦]'
# They correct themselves, and not the bot.
own_slip: '(?<![你您]) (?<!你们) (?: 说 | 打 | 发 | 写 | 输 | 填 | 按 | 点 ) (?: 错 | 反 ) | 我 [^\W\d]{0,3} (?: 搞 | 弄 | 看 | 记 ) (?: 错 | 反 )'

# A synonym as a customer said it.
value_word: '(?: 我? [想就]? [要选] | 来个? )? (?P<word> .{2,}? ) [的吧啊呀哦]{0,2} \W{0,3}'

# What a lesson leaves out, beside all that private.yaml keeps from a model.
personal:
  - '(?<![a-z0-9]) (?= [a-z-]{0,6} [0-9] [a-z-]{0,6} [0-9]{3} ) [a-z0-9-]{7,}'  # order and waybill numbers
  - '(?: https?:// | www\. ) [!-~]+'
  - '{address}'
  - '(?: 我叫 | 我姓 | 我是 (?= {people.surname} [\u4e00-\u9fff]{1,2} (?: \W | $ ) ) | (?: 姓名 | 名字 | 收[件货]人 | 联系人 | 抬头 ) (?: 叫 | 是 | 写 | 填 | [改换][成为]? )? [ :]? ) (?P<own> {people.surname} (?: (?! 电话 | 手机 | 地址 | [的想要我] ) [\u4e00-\u9fff] ){0,2} )'
  - '{people.surname} (?: 先生 | 女士 | 小姐 | 太太 )'
  - '(?<![^\W\d]) (?P<own> {people.surname} [\u4e00-\u9fff]{1,2} ) (?= [\s,:]{0,2} 1[3-9][0-9]{9} )'
  - '1[3-9][0-9]{9} [\s,]{0,2} (?P<own> {people.surname} [\u4e00-\u9fff]{1,2} ) (?![^\W\d])'
# A name that leads up to a street or an estate. It cannot hold the words that introduce an address.
place: '(?: (?! [到在住是往寄发送改换填了的我你成] | 地址 ) [\u4e00-\u9fff] ){1,14}'
house: '(?: [0-9a-z一二三四五六七八九十-]{1,6} [ ]? (?: 号楼? | [弄栋幢座室楼层组] | 单元 ) )'
address: >-
  {place} (?: [路街巷道村苑园府寓厦场城区期] | 胡同 ) [东南西北中]? [ ]? (?! [0-9一二三四五六七八九十]{1,2} [楼层] ) {house} (?: [ ]? {house} | {place} (?: 小区 | 花园 | 大厦 | 公寓 | [苑园府] ) )* [0-9-]{0,6}
  | {house}{2,} [0-9-]{0,6} | {place} (?: [苑园府寓厦区期村] ) [ ]? [0-9]{1,3} (?: - [0-9]{1,4} ){1,2}
