# What shops' and chat platforms put into a message. docs/values.md explains the notation.

url: '(?:https?://|www\.){text.link_char}+'
card_mark: '[\[【](?:订单|商品|宝贝|小程序|链接|卡片)(?:卡片|消息|链接|信息)?[\]】]'
name_key: '订单[编]?号|订单|商品(?:名称?|标题)?|宝贝|标题'
price_key: '实付款?|(?:订单|付款|支付)?金额|价格|[单总]价|合计|[下创][单建]时间|订单状态'
field: '(?:{name_key}|{price_key}|数量|规格|状态|店铺|颜色|尺码)\s?:\s?'
fields: '(?:{field}[^\n]{0,80}?(?=\s+{field})\s+){1,12}{field}(?:[^\s,。!?;]|,(?=\d)){1,40}(?:\s\d\d:\d\d(?::\d\d)?)?'
# Where the customer goes on after a card that has no fields.
own_words: '[,。!?]|\s(?:这[个件单条款]|我|帮|请|能|怎么|什么|啥|有没|要|多少|到哪)'
# Each is a card from its start to its end.
cards:
  - '{card_mark}\s*(?:{fields}|(?:(?!{own_words}).){0,200})'
  # A share: 【淘宝】https://… CZ3457 「title」点击链接直接打开
  - >-
    (?:【[^】\n]{1,80}】\s*)?{url}(?:\s+[a-z]{2}\d{3,4}(?!\d))?(?:\s*[「【][^」】\n]{1,120}[」】])?
    (?:\s*(?:点击|复制|长按)[^\n,。?]{0,30}打开(?:\s*或者?\s*[^\n,。?]{0,20}打开)?)?
  - '订单编?号\s?:?\s?[0-9a-z]{8,30}\s[^\n,。?!]{0,60}?[¥￥]\s?\d[\d.]{0,9}'
  # With no mark, only the price or the time tells a card from a form that the customer has filled in.
  - '(?={name_key}\s?:)(?=[\s\S]{0,300}?{price_key}\s?:){fields}'

angry_face: '[😡😠🤬😤💢🖕]|\[(?:发怒|咒骂|抓狂|愤怒|生气|鄙视|炸弹|菜刀|敲打|弱|便便)\]|👎'
# What stands for a file that was not passed on.
placeholder: '\[(?:图片|语音|视频|文件|img|image)\]'
face: >-
  \[(?:ok|no|微笑|撇嘴|色|发呆|得意|流泪|害羞|闭嘴|睡|大哭|尴尬|调皮|呲牙|惊讶|难过|囧|吐|偷笑|愉快|白眼|傲慢|困|惊恐|憨笑|悠闲|疑问|嘘|晕|衰
  |再见|擦汗|抠鼻|鼓掌|坏笑|委屈|快哭了|阴险|亲亲|可怜|笑脸|生病|脸红|破涕为笑|恐惧|失望|无语|嘿哈|捂脸|奸笑|机智|皱眉|耶|吃瓜|加油|汗|天啊|emm
  |社会社会|旺柴|好的|打脸|哇|翻白眼|666|让我看看|叹气|苦涩|裂开|爱心|心碎|拥抱|强|握手|胜利|抱拳|拳头|合十|玫瑰|太阳|月亮|庆祝|礼物|红包
  |可爱|谢谢|赞|比心|鲜花|大笑|流汗|表情|动画表情)\]
  |[\U0001f300-\U0001faff\u2600-\u27bf\u2b50]|{angry_face}
puzzled: '[?¿\s]+|\[疑问\]'

# What a customer sends to be given a reply that is waiting. It is matched without punctuation.
go_on: '[0-9a-z]? | ok | 继续 | 好[的吧了]? | 好了[吗没] | [嗯哦]+ | 在[吗不] | 结果呢?'
