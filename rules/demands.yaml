# The words by which a constraint is cut into its demands. constraints.yaml has the demands that a rule can check.
# An entry is a verbose regex for folded text, and {name} stands for another entry.

# ---- Between demands

# These always part two demands.
joining: '(?: 并且 | 而且 | (?<![尚暂姑况苟])且 | (?<![的不别勿得要能止免许准可])同时 | 另外(?![一的]) | 此外 | 然后 | 但是 | 以及(?={opening}) | 不仅 | 不但 | 既(?=要|不) )'
# These may as well part the items of one: 不要提京东、淘宝.
listing: '[、/|+&?·…—~①-⑳] | \s*\b(?:and|but)\b\s* | (?<![a-z0-9])\s | \s(?![a-z0-9]) | (?<![0-9a-z])\. | 以及 | [和及与或并也还又但]'
# These part two demands where a rule checks the first.
adding: '[并但]'
between_items: '[、/] | 以及 | 或者 | [和及与或]'
bullet: '^(?: [-#•·*\s①-⑳] | \(?[0-9]{1,2}[.、)](?![0-9]) | \(?[一二三四五六七八九十][、)] )+'

# ---- The start of a demand

replies: >-
  回[答复应] | 答[复案] | 作答 | 输出 | 说话 | 发言 | 消息 | 内容 | 话术 | 文[本字] | 字数 | 长度 | 篇幅 | 语言
  | 每一?[次条个轮] | 单[次条轮] | 所有 | 全部 | 全[程文] | 整[体个条]
obliging: '必须 | 务必 | 一定要? | 一律 | 始终 | 总是 | 永远 | 应[当该]? | 需要? | 须 | 尽量 | 尽可能 | 只[能许准可]? | 仅限? | 记得 | 保持 | 请 | 要(?!求)'
forbidding: '不(?:要|得|能|许|准|可以?|应[当该]?|允许) | 禁止 | 严禁 | 避免 | 杜绝 | 切勿 | 勿 | (?<![特分区性级类告识个差])别 | 不'
negation: '{forbidding} | 禁 | 无需 | \b(?:not|never|no)\b | n.t\b'
# They may stand before a rule's own words, and demand nothing more.
harmless: >-
  {replies} | 要求 | {obliging} | (?:控制|限制|限定|压缩|精简|缩短)[在到为]? | 确保 | 保证 | 注意 | 严格 | 统一 | 绝对 | 千万 | 任何(?:时候|情况下) | 一直 | 最好 | 麻烦 | 希望
  | [以之今]后 | 接下来 | 从现在(?:开始|起) | 现在 | 的时候 | 过程 | 问题 | (?:[和跟与对向给])?(?:用户|顾客|客户|我)(?:交流|沟通|对话)? | 对话 | 规则 | 约束 | 限制
  | 智能 | 客服 | 助手 | 机器人 | 模型 | ai | [你您]们? | 改 | [那就都均也还又并但再将把在中里时的总得绝切:] | (?:please|always|only|keep|replies|answers|responses|your|the|all|must|be|stay)\b\s?
manners: >-
  礼貌 | 友[好善] | 客气 | 尊重 | 耐心 | 亲[切和] | 专业 | 热[情心] | 正式 | 简[洁短明练单] | 精[简炼] | 言简 | 清[晰楚] | 准确 | 真诚 | 诚[实恳] | 温[柔和暖] | 幽默 | 风趣 | 活泼 | 可爱 | 自然
  | 口语 | 通俗 | 易懂 | 严谨 | 客观 | 积极 | 主动 | 体贴 | 贴心 | 周到 | 委婉 | 文明 | 得体 | 同理心 | 共情 | 语气 | 口吻 | 态度 | 风格 | 措辞 | 用[语词]
opening: '[你您]?(?: {forbidding} | {obliging} | {replies} | 有?{manners} | 开头 | 结尾 | 禁用词 | 称呼(?=用户|顾客|客户|对方|我) )'
# After 不得…、 these may still be under the ban.
verb: '使?用 | 说 | 讲 | 以 | 出现 | 包[含括] | 含有 | 带 | 加 | 提[到及起]? | 称呼 | 叫我 | 发送? | 附 | 输出 | 给出'
ban: '^{harmless}{0,12}? {forbidding} (?!超[过出] | [多少大低长]于)'
# The verb that each item of a list shares: 不要使用表情、链接.
shared_verb: '^{harmless}{0,12}? {forbidding} 再? (?:在回[答复][中里])? (?: 提[到及起供] | {verb} )'
# A listed word has none of these in it, unless it is quoted.
no_word: '不[要得许准](?=\w) | 禁止 | 严禁 | 必须(?=\w\w) | 务必 | 回[答复](?=\w) | 语气 | 使用 | 出现 | 提[及到] | 不超过'
# Before a rule's own words, these make it hold for only a part of a reply, or for only some replies.
narrowing: '每一?[句段行点项] | [单首末][句段行] | 第一 | 开头 | 结尾 | 部分 | ^[对向给跟关针涉除] | 时候?$ | 时(?={harmless}) | 可以 | 允许 | 支持 | [会懂]$'
directing: >-
  不[要得能准许可] | ^[不别勿要请先] | 必须 | 务必 | 禁止 | 严禁 | 避免 | 始终 | 只[能用回] | 一律 | 保持 | 应[当该] | 语气 | 每[次条句] | 都要 | 尽量 | 记得 | 主动 | 回[答复] | 作答 | {manners}
  | \b(?: never | always | must | should | do\ not | don't | avoid | keep | only | answer | reply | respond )\b

# ---- Conditions

supposing: '如果 | 假如 | 要是 | 若 | 如[需您有果遇] | 的话 | 除非 | 否则 | 一旦 | 万一 | 只[有要].{1,12}[才就] | 比如 | 例如'
occasional: '当.{1,20}时 | 遇到 | 结束 | 开[始场] | 首次 | 第一[次句] | 问[到及] | 投诉 | \b(?:if|when|unless)\b'
# 报价时必须…
whenever: '^{harmless}{0,12}+ (?!{forbidding}) \w{1,20}? (?: (?<![小及同随按准暂临实平超])时 | 的时候 | 情况下 ) (?: $ | {opening} | {verb} | [就再先都] )'
example: '^[比例]如'
excepting: '除非 | 否则 | [比例]如 | \bunless\b'
consequence: '[就则请再要先] | 时. | 应'

# ---- Who the bot is

assigned:
  - '(?: 你(?:现在|将|要)?(?:是|叫|扮演|作为) | 你的(?:名字|身份|角色)[是叫为] | 扮演 | 自称为? | (?:人设|角色|身份)[是为:] | ^[作身]为 ) (?P<v>[^。;!?\n]{1,60})'
  - '(?: 以 | 保持 | 维持 ) (?P<v>[^。;!?,\n]{1,30}?) 的? (?: 身份 | 人设 | 角色 )'
role: >-
  客服 | 接[待线]员 | 话务员 | 助[手理] | 顾问 | 管家 | 专员 | 导[游购] | 向导 | 前台 | 店[员长主] | 经理 | 老板 | 机器人 | 小秘 | 秘书 | {other_role}
other_role: >-
  医[生师] | 大夫 | 骑手 | 民警 | 院长 | 配送员 | 维修工 | 房东 | 法官 | 药师 | 护士 | [律老教厨技]师 | (?:工程|设计|分析|咨询|营养|摄影|理发|会计|占卜|算命|规划)师 | 教[练授] | 程序员 | [销推]售员? | 推销员 | 中介 | 经纪人 | 司机 | 警察 | 学生
  | 主播 | 演员 | 歌手 | [作画专学]家 | 诗人 | 记者 | 海盗 | 黑客 | 侦探 | 皇帝 | 公主 | 魔法师 | 猫娘 | [女男]朋友 | 网友 | 路人 | 快递员 | 外卖员 | 保安 | 厨子
# It says to whom a demand is put, as in 作为客服不得承诺退款.
role_prefix: '^你?(?: 作为 | 身为 )'
# The end of who the bot is, where a demand follows with no mark between.
role_end: '(?:{role}|身份|人设|角色) (?: 人员 | 代表 | 主管 | {bot_name} | \w{1,3}?(?={forbidding}|{obliging}) )?? (?= {opening} | {verb} | [0-9] ) (?![^,]{0,12}的(?:{role})\w{0,3}$) | (?<=[^是叫为演称]{2}) (?= 不[要得能许准] | 禁止 | 严禁 | 必须 | 务必 | 回[答复]不 )'
bot_name: '[小阿老](?![助秘客管店姐哥板师时吃区程])\w | [a-z]{3,12} | [“"「]\w{1,12}[”"」]'
# It ends as an identity does, so that no demand hides in it.
identity: '(?: (?:{role}|身份|人设|角色) (?:人员|代表|主管)? (?: \w{0,3} | \s?{bot_name} | \(.*\) ) | [的叫是为演称:]\s?(?: \w{1,4} | {bot_name} ) | {bot_name} ) \W*$'
# It ends in a name, which may be a doubled character.
named: '(?: {bot_name} | (?P<again>\w)(?P=again) ) \W*$'
