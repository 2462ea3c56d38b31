# For reading a reply that a model or a person wrote. docs/values.md explains the notation.

# What a reply says has happened. A reworded one must say each of these if its draft does, and otherwise not.
done: >-
  已经?{for_you}?(?:成功)?(?:订|预[订定约]|约好|下单|提交|受理|办|完成|出票|退款|到账|发货|支付|付款|扣款|确认|安排|改签|改订)
  |(?:[订定约办留开]|安排)[好妥][了啦]|(?:[订定约]|下单|提交|办理|退款|支付|出票)成功|搞定[了啦]
removed: 取消|去掉|删[掉除]|撤销|作废|退订
restored: 恢复
change: 改
for_you: '[为帮给替][您你]'
# With no draft, only what is said of the bot itself is a claim.
promised: >-
  {for_you}[^,，。？?]{0,8}?(?:[订定约办留开][好妥]|记下|安排[好了]|[取退]\w了)
  |(?:已经?|这就|马上|立即|现在就){for_you}(?:成功)?(?:订|预[订定约]|约|下单|提交|办|退|取消|安排|修?改|登记)
  |我们?已经?(?:下单|提交|受理|办|退款|取消|预[订定约])|(?:预[订定约]|下单|提交|办理|退款)成功[了啦!！。]

# A reworded reply must deny as often as its draft does. The idioms deny nothing.
denial: '[不没无未别勿]|(?<![是能可与])否|失败|禁止'
no_denial: >-
  (?P<verb>\w)[不没](?P=verb)|不客气|不用(?:客气|谢|担心)|别(?:客气|担心|忘|着?急)|不着急|不好意思|没问题|不错|不过|[特分性类级区告]别|别的|不见不散

# A reply asks for something only if it has one of these.
asking: '[？?请]|麻烦|告诉我|留个|说一下|发我'
# These ask for a slot of their type without naming it.
how_many: (?:几|多少)个?
# A label that only says what is counted: 数量, 入住晚数, 就餐人数.
count_label: '(?=(?P<people>.*?)人?数量?$)(?P<subject>.*?)数量?'
which_date: 哪一?天|几号|什么时候
which_time: 几点|什么时[间候]
which_phone: 电话|手机|联系方式|号码
which_money: 预算|价位
where: 哪|什么地方
# A reply reads a task back if it asks for confirmation. 我去确认一下 does not.
reads_back: >-
  (?:请|麻烦)您?再?(?:确认|核对)(?![^。！!]*[哪几])|(?:确认|核对)[^。！!？?哪几]*[吗？?]|对[吗吧]|可以吗|没问题[吧吗]
# It lists what an action offered, as `ask_offer` in wording.yaml does.
lists_offers: '可选[:：]\s*1[)）]'
# It ends by putting something to the user.
proposes: (?:吗|怎么样|如何|好不好|行不行|要不要[^。！!？?]*)[？?～~。\s]*$
