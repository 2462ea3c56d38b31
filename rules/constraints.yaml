# The constraints on a reply that can be checked by rule. Each pattern is a regular expression for the end of one demand,
# and the first that matches decides. {name} stands for an entry of demands.yaml. Any other demand is only put in the prompt.
# A rule checks the whole demand only if all the words before its own are `harmless`.
# A `partial` rule can show that a constraint is broken, but not that it is kept.

longest:
  pattern: '(?:(?:(?:不(?:要|得|能|可以?|应该?|准|许)?|别|勿|禁止)(?:超过|多于|超出|大于|长于)|最多|至多|最长|上限[为是:]?|(?<![不得能要可应])(?:少于|小于|低于)|限|≤|<=?)(?P<count>[0-9零一两二三四五六七八九十百千]+)个?(?:汉?字|字符)|(?<![0-9零一两二三四五六七八九十百千])(?P<count_first>[0-9零一两二三四五六七八九十百千]+)个?(?:汉?字|字符)(?:以内|之内|内|以下)(?:回答|回复|作答|说完)?|(?:字数(?:不[要得能]?超过|上限[为是:]?|最多|限制?[在为]?|控制在)|under|within|at most)(?P<count_only>[0-9零一两二三四五六七八九十百千]+)(?:以内|characters\.?)?)(?:[吧哦啊]|就[好行]|即可)?'
  examples: [回答不超过200字, 每条回复控制在一百字以内, 最多50个字, 回复别超过三十个字, 字数不超过80, 请在50字内回答]
  counter_examples: [回答不少于200字, 至少50个字, 不超过三句话]
shortest:
  pattern: '(?:(?:不(?:要|得|能|可|应)?(?:少于|低于)|至少要?有?|最少)(?P<count>[0-9零一两二三四五六七八九十百千]+)个?(?:汉?字|字符)|(?<![0-9零一两二三四五六七八九十百千])(?P<count_first>[0-9零一两二三四五六七八九十百千]+)个?汉?字以上)'
  examples: [回答不少于20字, 至少50个字]
  counter_examples: [回答不超过200字]
sentences:
  pattern: '(?:(?:(?:不(?:要|得|能|可)?|别)(?:超过|多于)|最多说?|至多|只[用说能]{1,2})(?P<count>[0-9一两二三四五六七八九十]+)句话?(?:回答|回复)?|(?P<count_first>[0-9一两二三四五六七八九十]+)句话?(?:以内|之内|内)|用(?P<count_only>[一两三])句话(?:回答|回复))'
  examples: [不超过三句话, 每次回复两句话以内, 用一句话回答]
  counter_examples: [至少三句话]
chinese:
  pattern: '(?:使?用|说|以|讲|是|为)(?:简体|纯)?(?:中文|汉语|普通话)[来跟和与]?(?:我|用户|顾客)?(?:进行)?(?:回答|回复|作答|交流|沟通|对话|说|聊)?(?:我|用户|顾客|问题|所有问题)?吧?|[全纯]?中文(?:回答|回复|作答)|{forbidding}再?(?:在回[答复][中里])?(?:使用|用|说|出现|夹杂|夹|带|包含|混用)(?:任何)?(?:英[文语]|外[文语])(?:单词|回答|回复)?了?'
  examples: [只用中文, 请始终使用中文回答, 不要夹杂英文, 请用中文跟我说, 回答必须是中文]
  counter_examples: [不要用中文, 只用英文]
english:
  pattern: '(?:使?用|说|以|讲)英[文语][来跟和与]?我?(?:回答|回复|作答|交流|沟通|对话|说|聊)?(?:我|问题)?吧?|{forbidding}再?(?:在回[答复][中里])?(?:使用|用|说|出现)(?:中文|汉语)(?:回答|回复)?|(?:answer|reply|respond) (?:only )?in english(?: only)?\.?'
  examples: [只用英文, 请用英语回答, 不要用中文, Always answer in English]
  counter_examples: [不要用英文]
no_emoji:
  pattern: '{forbidding}再?(?:在回[答复][中里])?(?:使用|用|发|带|加|出现|包含)(?:任何)?(?:表情|表情符号|表情包|emoji)(?:表情)?了?'
  examples: [不要使用表情符号, 禁止发emoji]
  counter_examples: [多用表情符号]
no_links:
  pattern: '{forbidding}再?(?:在回[答复][中里])?(?:使用|发送?|带|附|给出|提供|出现|包含)(?:任何)?(?:外部)?(?:链接|网址|url)'
  examples: [不要发链接]
  counter_examples: [请附上链接]
  never: 'https?://|www\.[a-z0-9]'
no_markdown:
  pattern: '{forbidding}再?(?:在回[答复][中里])?(?:使用|用|带|输出|出现)(?:任何)?markdown(?:格式|语法)?'
  examples: [不要使用Markdown格式]
  counter_examples: [用markdown回答]
  never: '\*\*|```|(?m:^(?:#{1,6}|[-*]) )'
no_lists:
  pattern: '{forbidding}再?(?:在回[答复][中里])?(?:使用|用|带|输出|出现)(?:(?:列表|编号|序号|项目符号|分点)[、和或及]?)+'
  examples: [不要使用列表或编号]
  counter_examples: [用列表回答]
  never: '(?m:^ *(?:[-*•] |[0-9]{1,2}[.、)](?![0-9])))'
no_exclamation:
  pattern: '{forbidding}再?(?:在回[答复][中里])?(?:使用|用|带|出现)感?叹号'
  examples: [不要用感叹号]
  counter_examples: [多用感叹号]
  never: '!'
respectful:
  pattern: '(?:使?用[“"「]?您[”"」]?来?称呼(?:用户|顾客|客户|对方|我)?|称呼?(?:用户|顾客|客户|对方|我)时?(?:为|用|要用|必须用)?[“"「]?您[”"」]?|使?用敬[语称][“"「]?您?[”"」]?)'
  examples: [称呼用户为“您”, 用您称呼顾客, 必须使用敬语]
  counter_examples: [不要称呼用户为“您”]
  never: '(?<!迷)你'
# Words without quotation marks count as words only where that is said (…这个词), or where they are a common formula.
forbidden:
  pattern: '(?:{forbidding}再?(?:在回[答复][中里])?(?:[对跟向](?:我|用户|顾客|客户))?(?:使用|用|说|提|提到|提及|出现|包含|含有|带|承诺|[叫喊]我|称呼?(?:用户|顾客|客户|对方|我)?为?)|[禁违][用禁]词语?:?)(?:(?P<words>(?:[“"「‘''『][^”"」’''』]+[”"」’''』][、和或及/]?)+)(?:等|之类|这[个类种些样]|一)?的?(?:字样|词[语汇]?|字眼|字|话|称呼|说法|表述)?|(?P<bare>(?:(?!{no_word})[^“"「]){1,30}?)(?:(?:等|之类|这[个类种些样]|这?[两三四几]个|一|二)的?(?:字样|词[语汇]?|字眼|字|称呼)|字样|字眼)|(?<=[词语]:)(?P<listed>(?:(?!{no_word})[^“"「]){1,60})|(?P<formula>(?:(?:亲亲?|亲爱的|宝贝?|宝宝|亲们|抱歉|对不起|不好意思|不知道|不清楚|保证|绝对|一定|肯定|百分之?百|最好|最便宜|最低价|可能|大概|也许|呵呵|哈哈|您|你)[、和或及/]?)+))了?'
  examples: [不要说“亲”, 不得出现“保证”、“绝对”等字样, 别叫我亲, 不能出现便宜这个词, 不要说不知道]
  counter_examples: [不要说废话, 必须说“您”]
  # A forbidden word of one character is not used by these.
  other_words: '[父母双相探乡近]亲|亲(?:[自身手眼耳笔口属戚友朋切肤情密民]|子|人|爱(?!的))|迷你|[支付珠淘]宝|宝[贵石马]'
opening:
  pattern: '(?:[以用](?:(?P<words>[“"「][^”"」]+[”"」])|(?P<formula>[您你]好|亲|亲爱的|好的))(?:作为)?(?:开头|开始)|(?:开头|句首){harmless}{0,4}?(?:说|加上?|带上?|用|是)(?:(?P<more_words>[“"「][^”"」]+[”"」])|(?P<bare>[您你]好|亲)))'
  examples: [每条回复以“您好”开头, 开头必须说您好]
  counter_examples: [不要以“您好”开头]
closing:
  pattern: '(?:[以用](?:(?P<words>[“"「][^”"」]+[”"」])|(?P<formula>(?:祝|谢谢|感谢|欢迎)(?:(?!{no_word})\w){0,12}?))(?:作为)?(?:结尾|结束|收尾)|(?:结尾|末尾|句末|最后){harmless}{0,4}?(?:说|加上?|带上?|附上|用|是)(?:(?P<more_words>[“"「][^”"」]+[”"」])|(?P<bare>(?:祝|谢谢|感谢|欢迎)(?:(?!{no_word})\w){0,12})))'
  examples: [必须以“谢谢”结尾, 每次回复结尾加上祝您生活愉快]
  counter_examples: [不要以“谢谢”结尾]
required:
  pattern: '(?:包含|包括|含有|带上|带有|带|加上|出现|提到|(?:必须|都要|务必)(?:说|有|使用|用)|称呼?(?:用户|顾客|客户|对方|我)为|叫我)(?:(?P<words>(?:[“"「‘''『][^”"」’''』]+[”"」’''』][、和及]?)+)(?:字样|[这一]个?[词字]|[两二三四]个?字)?|(?P<bare>(?:(?!{no_word})[^“"「]){1,20}?)(?:这个[词字]|一词|二字|这?[两三四五六几]个字|字样)|(?P<formula>您好?|请|亲|.(?:总|老师|先生|女士)|谢谢|(?:祝您|感谢您?|欢迎)(?:(?!{no_word})\w){0,10}))'
  examples: [必须包含“祝您旅途愉快”, 每条回复都要带上“您”, 回答必须包含您好, 必须带上会员二字]
  counter_examples: [不要包含“亲”, 必须包含订单号]
unmentioned:
  partial: yes
  pattern: '(?!不[说提使出包谈推叫喊]){forbidding}再?(?:在回[答复][中里])?(?:使用|说|提到|提及|提起|提|出现|包含|谈论|推荐|[叫喊]我)(?P<bare>[^“"「]{1,30}?)了?'
  examples: [不要提京东, 不要说废话]
  counter_examples: [不要说“亲”]
