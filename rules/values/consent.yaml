# What a yes is made of. An action runs only if these phrases, laid end to end, cover the whole message.
# They are matched against simplified, lower-case text in which each run of commas, full stops, ! and ~ is one space.
# docs/values.md explains the notation. Before you add a phrase, think what it can spell beside the others.

# Pieces
start: (?<!\S)
end: (?!\S)
# 吧, 吗, 么, 嘛 and 不 turn a yes into a question, so they are not among these.
particle: '[啊呀哇哈啦咯喽啰嘞咧勒哩唷哟捏鸭噻撒哒滴嘟嘅喇㗎]'
# With what speech input and hasty pinyin make of them.
confirm: 确*[确却缺雀][认人任]
be_sure: 确*[确却雀][定订]
cancel: '[取曲去][消肖销]|qu\ ?xiao'
soft: (?:{particle}|[呢哦喔噢])
urging: (?:[吧叭呗哦喔噢]|{particle})
you: (?:[你您恁侬](?:们|那边|这边)?)
me: (?:我们|我|俺|咱|额|阿拉)(?:这边)?
hurry: 赶紧|赶快|尽快|抓紧(?:时间)?|尽早|快快|快点儿?|快些|快啲|速度|速速|麻溜儿?|麻利点?|火速|搞快点儿?
# 没问题就下单 is a condition, so 就 must start its clause or follow one of these.
please: >-
  (?:{start}就|那么?就?|现在就|这就|{you}(?:就|倒是)?|劳您驾|请|烦请|劳驾|劳烦|麻烦|拜托|辛苦|可以|直接|放心|受累|然后|果断|立刻|立即|马上|快|{hurry}[的地]?|先(?=帮|给)
  |[帮给替](?:{me}|忙)?)
this: (?:这个样子|这样子?|这么样?|这个|这些|这单|这份|酱紫?|恁个|[系係]?咁样?|按呢|搿能|咯[样个]|它)
as_said: >-
  (?:按照?|照着?|依照?)(?:{this}|此|上面|以上|上述|(?:{you}|{me})(?=[说发写念填]))(?:[说发写念填]?的)?(?:内容|信息|[这那][个些])?
handle: (?:办理|处理|安排|操作|执行|搞掂佢?|[办弄搞整做])
order: (?:下[单蛋]|下订|落单|[提题][交胶]|交上去|送出|出票|预[订定约]|投保|submit|book|[订定约买下])
# Each counts only for a task whose label or keywords hold it, as 退吧 is no yes to a booking.
own_verb: (?P<verb>取消|[退换改转充租开寄送报修停交付发点])
amending: [改]  # counts as a task's own once its action has run
done_with: (?:一下|上|下[来去]?|起|掉|脱|咗佢)?(?:了?(?:就行了?|就好了?|就可以了?|就是了?|就完了|即可))?
everything: (?:(?:以上|上面|上述|这些|这个|这样子?|这回|这次|这下|现在|(?:{you}|{me})?[说发写填][的得]|{me})的?)?(?:信息|内容|资料|订单|情况)?也?(?:全部?都?|都|完全|一切|当然|绝对|肯定|确实|真的(?=没错))?
other: 我?(?:家里人?|家人|老伴儿?|老婆|老公|媳妇|对象|朋友|领导|老板|同事|爸妈|[爸妈他她]们?)
undo: (?:{cancel}|撤销|退订|作废|[退撤删销]|cancel(?:\ it)?)
checked: (?:看|核对|核实|检查|对|确认|睇|瞅|(?:double\ )?check)

# A plain yes, to any question
nod:
  - 好好好+
  - 好(?:[的滴]{soft}?|{soft}|[额个耶噶使]|得{end}|der)
  # Not the adverb of 好快 or of 好好确认.
  - 好(?![快急慢棒赞]{end}|快[啊呀哦]|麻烦[啊呀哦]?{end}|辛苦[啊呀哦]?{end}|好确|[的好]?意思)
  - (?!(?<=啊)对对对$)对+(?:[的滴]{soft}?|头|劲儿?|着[呢嘞哩]|得上|得{end}|[额个]|齁(?=.)|{particle})?
  - 行+(?:的{soft}?|{particle}您?|呢)?(?!好{end})
  - '{start}(?:[是系]+{end}|中+{particle}?|成{particle}?|[管可照]{end}|可得|准了?{end}|稳{end}|1{end}(?<=^1))'
  - '[是系](?:[的滴]{soft}?|得{end}|[啊呀哒嘞咧勒嘅呢])'
  - '[嗯恩]+[呐哪呢]?'
  - (?:可以|阔以|可已)(?:的{soft}?|了|额|{soft}|齁(?=.))?(?!快|尽快|赶紧)
  - (?:要得|能成|能行|可中|来赛|得嘞|得咧|妥妥的?|妥了?|欧克|哦了|欧[了啦]|啱[嘅晒]?|得㗎|丢啦|贺啦|那敢情好|要的|必须的|那必须的?|完美|齐活儿?){particle}?
  - 要得嘛
  - (?:ok(?:ay|ey|k*)|o了|o啦|o的k)(?:的|了)?{soft}?
  - (?<![a-z])(?:yes|yep|yup|yeah(?!\ right)|y{end}|(?:i'?m\ )?sure|perfect|alright|of\ course|(?:hao|shi|dui)\ ?de|dui|ke\ ?yi)(?![a-z])
  - '[👌👍🆗✅✔☑√🙆]'
  - \[(?:ok|强|好的)\]
correct:
  - "{everything}(?:没有?|木有?|冇得?|[没莫]得|呒没|么|每(?=问)|无)(?:啥|什么|任何)?(?:[问文][题提]|毛病|(?:[填写弄搞]?错|措)儿?|异议|意见|[麻嘛][达哒])(?:了|的)?(?:{soft}|齁(?=.))?"
  - "{everything}(?:准确无误|无[误物]|正确|属实|错不了|千真万确)的?{particle}?"
  - "{everything}(?<=[都全回次下在息样容料单也然边])(?<!^都(?=行|可以))(?:是?对(?:得上|着呢)?|可以|ok|行)(?:的|了)?{particle}?"
  - 一点儿?[都也]?(?:没错|不差)|一个字都?(?:不差|没错)|正合我意
  - (?:就|正)?是{this}(?:的|没错)?(?![啊呀哦])
  - 是这么回事儿?|没跑儿?
  - (?:跟|和|与){me}(?:刚才)?(?:要|说|想|填)的(?:完全)?(?:一样|一致)
  - (?:正是|就是)(?:我要的|{end})|就是(?:{me}|{you})(?:刚才|刚刚)?[说发念]的(?:那[个些样])?
  - (?<![a-z])(?:no\ problem|(?:that'?s\ |all\ )?correct|(?:looks|sounds|all)\ good|that'?s\ right|mei\ ?wen\ ?ti)(?![a-z])
# A yes that cannot be a nod to something else. Only these count after an objection.
confirming:
  # Not a request to check (麻烦你确认), nor 确认中, nor the question 确定没问题.
  - (?<![请你您烦忙])(?:{me}|本人)?(?:已经?|当然|必须|肯定|梗系|包|百分百|最终|那就|直接)?{confirm}(?:无[误物]|了|过了|[吧叭]|[啊呀啦哒鸭捏哦喔咯的])?(?![好中对]|哈$|可以|行|ok)(?:(?<=直接确认)就行了?)?
  - (?<![请你您烦忙])(?:{me}|本人)?(?:已经?|当然|百分百|非常|很|十分)?{be_sure}(?:(?:一定)?以及肯定|了|[啊呀啦的])?(?![好中对没无哈]|可以|行|ok)
  - "{me}确[认定]好了{end}"
  - (?:{me}|本人|朕)?(?:同[意义]|批准|准了)了?
  - (?<![a-z])(?<!please\ )(?:i\ )?(?:confirm(?:ed)?|que\ ?(?:ren|ding))(?![a-z])(?:咗佢啦?)?
# After a call that failed
retrying:
  - "{please}*(?:再试一[次下]|再试试|重试|再?(?:核实|查)一[次下]|再提交一[次下]|重新提交){urging}?"

# A yes to a read-back only: at 确定要取消吗 these would ask to keep the booking
going_ahead:
  - "{please}*(?:{as_said}|就?{this})?{please}*(?:{order}|{handle})(?<![下做搞弄整定买约]){done_with}{urging}?"
  # One character says too little alone, and 下 may be the 一下 of 确认下.
  - (?<![认定])(?:{please}*{as_said})?{please}*[下做搞弄整定买约](?:上|下[来去]|起|脱|咗佢|[吧呗]|就行了?|就是了?){done_with}{urging}?
  - "{please}*{as_said}(?:来|走|[下做搞弄整定买约]){urging}?"
  - "{please}*(?:{as_said})?{please}*(?<!可以){own_verb}(?:一下|了|掉|上)?(?:[吧呗]|就行了?|就好)"
  # 下单了 and 下单了吧 ask whether it has been done, unless they are asked for.
  - "{please}+(?<=[我俺额忙给接紧点就快])(?:{as_said})?(?:{order}|{handle}|{own_verb})(?:一下|了|掉|上了?|好了)?{urging}?"
  - 可以(?:{order}|{handle})了(?![吧呗]){particle}?|[订定买办]了[吧呗]
  - (?:{please})*继续(?:[吧呗]|(?={order}|{handle}))|请继续
  - (?:成交|一言为定|走起|冲+了?|照[办做](?:就行)?|交给{you}(?:办|处理)?了|锁了|拍板|说定了){urging}?
  - (?:{please}|就)*(?:{this})?(?:说定|定下|[订定])了{urging}?
  - (?<![a-z])(?:please\ )?(?:go\ ahead|proceed|(?:book|submit|do)\ it|let'?s\ go)(?![a-z])
# Alone these may be questions or reports, so they need a yes beside them.
bare_verb:
  - "{start}(?:{order}|{handle})(?:了|好了|嘛|了吧)?{end}|继续|(?<=确认|确定)订单"
  - (?<=[好行对的题错点])(?:{order}|{handle})(?<!下)(?:了|好了)?{end}
  - "{start}{own_verb}了?{end}"
like_this:
  - 那?就(?:{as_said}|[要订定]?{this}(?<!这么))(?:[办弄搞整来做下订定约报着地话]|安排)?(?:了吧|了|[吧叭呗啦咯哈]|就行|好了|得啦)?(?![啊呀])
  - 那?就这么(?:[办弄搞整来做下订定约报送着地滴]|安排|说定)了?(?:{urging}|嘛)?
  - 就这吧
  - "{as_said}(?:就行|就好|就可以)了?"
  - (?:{this})就(?:行|好|可以|ok|对|成)了?(?![啊呀])

# Where the previous message replaced a value, these may ask for the old one instead
unchanged:
  - 那?就?(?:按照?|照)(?:刚才|刚刚|之前|前面){you}?(?:[说发念]?的)?(?:那个|这个)?(?:{order}|{handle}|来)?{urging}?
  - (?:刚才|刚刚){you}?[说发念]的都?(?:对|没错|没问题)
needs_no_change:
  - (?:不用|不需要|无需|唔使|不)再?(?:修?改|更改|改动|变更|换|调整|动)了?{particle}?
  - (?:没有?|冇)(?:啥|什么|别的|其他|嘢)?(?:需?要)?(?:修?改|补充)的?了?

# A yes to 确定要取消吗 only
cancelling:
  - "{please}*{me}?(?:还是|就是|确实|只能|也|是)?要?(?:把(?:它|预约|订单))?(?<!可以){undo}(?:一下|[掉脱]|咗佢)?了?(?:[这那]个)?(?:预约|订单)?(?:就行了?|就好|得了)?{urging}?"
giving_up:
  - (?:真的|确实)?不想?(?:要|订|约|去|买|需要|办|用留)了{particle}?|不改期
  - (?:去不[了成]|用不上|来不了|行程变|计划变|订错|买错)了|临时有事|没办法|不后悔

# These may come with a yes, and are none
company:
  - (?:(?:非常|十分|太|真是?)?(?:谢谢|感谢|多谢|感恩)|谢(?=[啦了咯])|唔该晒?)(?:{you}|客服)?(?:这么(?:耐心|细心|热心)|的?(?:耐心)?(?:耐心|帮助|帮忙|服务|解答|回复))?(?:了|啦)?{soft}?
  - (?:那就|让{you})?(?:辛苦|麻烦|拜托|有劳|劳驾|费心|受累|劳烦|劳慰)(?:{you})?(?:了{soft}?|[啦咯哈晒]|{end})
  - 给{you}添麻烦了|{you}(?:费心|辛苦|受累)了
  - 祝{you}?(?:工作顺利|生意兴隆|生活愉快|好运)
  - (?<![a-z])(?:thanks?(?:\ you)?|thx|3q|please{end}$|pls)(?![a-z])
  - (?:亲+|亲爱的|宝子?|小姐姐|小哥哥?|客服|老板|老师儿?|师傅|老铁|兄弟|哥们儿?|大哥|大姐|美女|帅哥|小?姑娘|小伙子?|小[妹弟]|妹[子妹]|闺女|孩子|同志|朋友|掌柜的?|店家|小二|阿姨|姐|哥)(?:{end}|(?=[帮给请麻谢]))
  - (?:请|麻烦)?{you}?(?:{hurry})(?:的|着|一?点儿?)?{urging}?
  - 快快*{end}|越快越好|[加很]?急+{end}|急用|{me}?(?:还?赶时间|赶着[用要走]|[很挺]?着急[用要]?呢?|急着[用要]|等着[用要]?呢?)
  - (?:别|少|不要|不用)再?(?:问我?|啰嗦|罗嗦|磨叽|磨蹭|墨迹|废话|念|耽误|耽搁|重复)了?{particle}?
  - 还等(?:什么|啥)呢?|为(?:什么|啥)不呢
  - "{start}(?:[哎诶欸哦噢喂]+呀?|啊|嘿[嘿啊])(?=.)"
  - 哈哈+|嘻嘻|那(?:个|啥|什?么)?(?=.)|就是(?=就是|那个|对)|我+(?=我)|句号
  - '[😊😄😁😀😃☺🥰😘😍🤗🙏🤝❤♥💕💖🌹🌸🎉✌💪👏✨💯🤩😆😉😎🥳🙌💐🧡💛💗🫡🫶♂♀\U0001f3fb-\U0001f3ff]'
  - \[(?:握手|抱拳|愉快|玫瑰|呲牙|合十|耶|爱心|微笑|可爱|胜利|鼓掌|谢谢|拥抱|庆祝|笑脸|太阳|加油|嘿哈|机智|调皮|得意|偷笑|憨笑|大笑|亲亲|赞|比心|鲜花)\]
  - \(?\^[_o▽ω-]?\^\)?|\(≧[▽∇ω]≦\)|/?::?-?\)
# Beside a mere nod these may be a brush-off or the answer to something else, so they need a firmer yes
aside:
  - (?:[好行][吧叭]|好嘛|可不咋的|[嫽嘹][扎咋]咧|杠赛来|[呃额]+(?=.)|[好行对]了|收到|(?:知道|晓得|明白|清楚)[了啦]?|了解|{start}得[啦喇]?|不错|[蛮挺很]好的?|(?:挺|很|老|倍儿|正)?合适[的了]?|巴适(?:得很)?|安逸|废话|好着呢|奥利给)
  - "[你您]好|没事了?|(?:我)?回来了|不好意思|抱歉|久等了|让{you}久等了|[刚才]才?看到(?:消息)?|刚才?(?:没看(?:到|手机|消息)|在忙|有点?事|去?接了?个电话)"
  - "(?:(?:以上|上面|这些)的?)?(?:信息|内容|资料|订单)?(?:{me}|{other})?(?:都|也|已经?|刚才?|又|再次|仔细|认真|一项一项|逐项)*{checked}(?:过[了喇]?|了|完[了毕]|好了|清楚了)(?:一?下|[一两几][遍眼])?"
  - (?:已经?)?(?:核对|核实|检查)(?=无误|没)|已经?(?:核对|核实|检查)
  - "{me}?(?:[跟和]{other})?(?:已经?|现在)?(?:想|考虑|商量|决定)(?:好|过|清楚)了|不(?:纠结|犹豫|考虑|用考虑|用等)了|不反悔"
  - "{me}?没有?(?:别的|其他的?)(?:要求|问题|事)?了"
  - 问过{other}了
  - (?:{me}?都?说了|说过了|我说)(?=确|可以|对|好|是)|听{you}的
  - (?:听|看)(?:着|起来)不错

# These tell why the customer is in a hurry, or that someone else agrees, so they need an explicit yes
impatience:
  - (?:别|不用)再?(?:确认|核对|看|等|劝)了|还问[啥什]?么?
  - "{me}(?:知道|明白)(?:了|(?:提交|下单)[了后]不能[改退])?"
  - (?:还要|要){me}?说(?:几|多少)[遍次]{particle}?|(?:最后|再)说一[遍次]|问[这那]么多(?:干[嘛啥吗]|做什么)
  - (?:怎么[这那]么|真|太)(?:磨叽|墨迹|啰嗦|费劲|慢)[啊呀了]?
  - (?:不然|要不|再?晚了|{me}?怕|一会儿?)就?(?:没票?了|抢不到了?|来不及了?|卖[完光]了)|来不及了|手机快?没电了|{me}要(?:迟到|上车|上地铁|登机|出门|开会)了
  - "{other}(?:已经|也|都)?(?:说(?:可以|行|好|没问题)|同意)了?"
  - \[捂脸\]

# Naming a task. A name goes before its yes (酒店也没问题) or after 确认.
after_name: 的?(?:[这那](?:一?[个单份笔张台趟项间件杯]|边))?的?(?:信息|订单)?也?先?
all_tasks: (?:这|那|一共)?(?P<count>[两二三四五俩仨])[个单份笔张台趟项间件杯]?[都全]|(?:全部?都?|都|一起)(?=确[认定]|提交|下单)
counts: {两: 2, 二: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5}
ordinal: (?P<place>第[一二三四五]|去程|回程|返程)[个单份笔张台趟项间件杯]?
places: {第一: 1, 第二: 2, 第三: 3, 第四: 4, 第五: 5, 去程: 1, 回程: 2, 返程: 2}

# After one of these, even beside a change, only an explicit 确认 counts. They add to the rules above, and let nothing through.
not_yet:
  - (?:先|暂时|暂且|还|现在)(?:不要|不用|别|不|甭|莫|唔好)(?:急|着急|忙|帮我|给我)?着?(?:提交|下单|确认|确定|出票|付|[订定办弄买约退下急忙])
  - (?:别|不要|不用|莫)(?:着?急|忙)|不(?:着?急|忙)着?(?:提交|下单|确认|[订定办])
  - 等(?:我|[他她]|老[婆公板]|领导)|(?:等一?[下会等]儿?|稍等)\W*$|(?:[晚迟]点|回头|待会儿?|等会儿?|改天)再|再说|[问想看]一?[下问想看]再|[再去先](?:想想|看看|问问|问一?下|考虑|商量)|没想好|还没定
