# How numbers stand in a sentence. docs/values.md explains the notation.

digit: '[0-9一二两三四五六七八九壹贰叁参肆伍陆柒捌玖]'
numeral_char: '[0-9零〇一二两三四五六七八九十百千万亿]'

free: '(?<!不) (?: 免费 | 免门?票 ) | 不[要用花收]钱 | 不用花钱 | 不收费 | (?: 不(?:要|用|收取?) | (?<!有)没有 ) 门票费?'
# Any price but nothing.
paid: '(?<!是)不是免费 | 不免费 | 非免费 | (?<![不否没么何咋样])收费(?=的|景|项目)'

# Words in which a numeral is no number. Most need no entry: a lone Chinese digit is read only before a measure word,
# or where `opening` and `closing` surround it.
idioms: >-
  第[ ]?{NUMERAL} | [万唯统同另哪每某任]一(?![十百千万]) | 千万(?![元块]) | 参(?![十百千万亿拾佰仟元圆角点]|\Z)
  | 十分(?![钟以之的左吧就糖前后内]) (?=[\u4e00-\u9fff]) | 十[足字全] | 十有八九 | 一五一十 | 三十六计 | 百分百 | 一家(?=人|子|.口)
  | 一块(?=[儿去来吃走玩住订算送退寄]) | 一(?: 次性 | 口[气价] | 度 | 对一 | 天到晚 | 道(?=[去走来]) | 把手 | 分钱(?=[都也没不一]) | 日三餐 )
  | (?<![掉少减有中挑选])一样 | 一样的
  | (?<=[年天时周])零(?=[1-9一两三四五六七八九十]) | (?<=[点时])半 | 半夜 | 两样(?=[的吗]) | (?!{slashed}) [0-9]{1,4}(?: [:/][0-9]{1,4} ){1,3} | 0[0-9]{2,}

prefixes: {¥: 元, rmb: 元, cny: 元, 人民币: 元, 百分之: '%', $: 美元, us$: 美元, usd: 美元, 美金: 美元, 美元: 美元, hk$: 港币, 港币: 港币,
  nt$: 台币, 台币: 台币, 新台币: 台币, €: 欧元, £: 英镑}
# A dash after a word or a value is only a dash: 价格-300, 50元 -100元.
minus: '零下 | (?<![欺辜担抱胜肩背])负 | (?: (?<![^成是为到:=(,]) | (?<=[^0-9a-z元块号日点个人十百千万][ ]) ) - (?=\.?[0-9])'
slashed: '[1-9][0-9]{0,2} / [1-9][0-9]{0,2} (?![0-9a-z/:.号日])'
fraction: >-
  (?= [0-9零一二两三四五六七八九十百千万又]{1,16}+ (?: 分之 | / ) )
  (?: (?: [0-9一二两三四五六七八九十百]{1,5} 又 )?
      (?: (?!百分之) (?: [0-9零一二两三四五六七八九十百千万]{1,9} ) 分之 {NUMERAL} | {slashed} ) )
# A fraction is mostly a share of something else (退三分之一), so it needs a measure word or a clause to itself.
# 3/14 is mostly a date, and needs the whole message.
before_fraction: '(?<![^\W是为]) (?! [-0-9]+/ ) | \A (?= -?[0-9]+/[0-9]+ \W* \Z )'
# 3、4个小时.
neighbours: [1、2, 2、3, 3、4, 4、5, 5、6, 6、7, 7、8, 8、9, 一、两, 两、三, 三、四, 四、五, 五、六, 六、七, 七、八, 八、九]

# The last choice swallows a run of digits that is too long to be a number.
start: >-
  (?=[-0-9.¥$€£rcuhn美港台新零〇幺一二两三四五六七八九十百千万廿卅卌皕壹贰叁参肆伍陆柒捌玖拾俩仨半几负人免不没非收第唯统同另哪每某任])
  (?: {idioms} | (?=[免不没非收]) (?: (?P<paid>{paid}) | (?P<free>{free}) )
    | (?![免不没非收第唯统同另哪每某任]) (?P<minus>{minus})? (?: (?P<prefix>{prefixes}) [ ]? )?
      (?P<number> (?P<fraction> {fraction} | (?P<one_half>一半)(?!\w) ) | (?P<neighbours>{neighbours}(?={units.unit})) | (?P<vague>{VAGUE}) | (?P<spelled>{SPELLED})
                | (?! (?<=[\w.])\. ) {NUMERAL} | (?P<half>半) )
    | [0-9]+ )
in_code: '(?: (?<=[a-z]) | (?<=[a-z][-_#]) | (?<=[0-9][./]) ) [0-9]'
# A last 一 that starts the next word: 三百一晚, 两千一共.
stray_one: '(?<=[百千万点]) 一 [起共直样般些定下会] | (?<=[百千万]) 一 (?: {units.counting} | [天夜宿斤] | 小时 )'

# Numerals that are too common in names and words to count without support.
short: '[零〇一二两三四五六七八九十]{1,2} (?<!.十) (?<!十.)'
wordlike: '[壹贰叁参肆伍陆柒捌玖拾廿卅卌皕] | [百千].?'
contracted: '[廿卅卌皕]'
opening: '(?<![^\W成是为到至要就填写改选共加减少多有那和与或过于概约算量数分])'
closing: '\Z | \W | [吧啊呀啦了的就呢吗哦哈也行够] | 好了 | 可以 | 左右 | [以之][上下内间]'
# A number before these belongs to a code, a date or a time.
not_after_bare: '[a-z] | [点月时](?![评间]) | [./][0-9]'

# 俩 and 仨 hold their own measure word.
with_own_measure: [俩, 仨]
after_people: '(?<=[我咱你他她们哥姐爷娘妻])'

before_unit: '[ ]? (?: 个 (?: (?P<half>半) | (?P<more>多) )? )?'
measure: >-
  [ ]? (?: (?: 个 | (?<=[俩仨]) ) (?: (?P<half>半) | (?P<more>多) )? (?=(?!{units.not_units}){units.after_ge}) )?
  (?P<unit> (?<=[个半多俩仨])月 | {units.unit} )
and_more: '多(?![少住加久了大长远]|[一两][点些]) | 余(?!额) | 来(?={units.unit})'
and_a_half: '半 (?![个糖价天年夜] | 小时 | 钟头)'
# After things that come whole, 半 mostly begins the next word: 两杯半糖.
last_half: '半 (?={closing}) (?!就)'
# 三块多.
last_more: '多 (?= \Z | \W | [吧的钱] ) 钱?'
# A digit that no other word claims.
last_digit: '[1-9一二三四五六七八九] (?: (?={per_piece}) | (?! {numeral_char} | [ ]?{units.unit} | [点月:a-z起共直样般些定下] | \.[0-9] ) )'
# 三块五一斤.
per_piece: '一 (?: {units.counting} | 公?斤 | 米 | 升 | 小时 | 分钟 | 公里 )'
# The 分 of 100元5分的 is a rating.
fen: '分 (?! [的钟以及之糖] | 左右 )'
cents: '(?: (?P<hundredths> {digit}(?={fen}) | {last_digit} ) {fen}? )? 钱?'
tenths: >-
  [零〇]? (?P<tenths>{digit}) [角毛] (?![衣巾]) {cents}
  | (?: [零〇0] | (?={digit}{fen}) ) (?P<cents> {digit}(?={fen}) | {last_digit} ) {fen}? 钱?
  | (?<=[块米]) (?P<pair> [1-9一二三四五六七八九]{2} ) (?<!五一) (?<!六一) (?= \Z | \W | [吧的] | 左右 )
  | (?P<bare>{last_digit})
to_power: '{ranges.to} {NUMERAL}'
# Money said with 块 alone, which may count pieces instead.
pieces: '块 (?![钱人半] | {digit})'
# Between a larger unit and a smaller one.
plus: '[零又]?'
# 两大一小
adults_and_children: '(?P<adults>[1-9一两二三四五六七八九]) 大 [ ]? (?P<children>[1-9一两二三四五六七八九]) 小 (?![时杯碗份])'
