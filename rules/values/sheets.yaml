# The words of an FAQ sheet. Each entry is matched against the whole of a folded cell.
# docs/values.md explains the notation.

# The names of columns, once their spaces and `decoration` are removed.
decoration: '\( [^)]* \) | (?<=.) 【 [^】]* 】 | (?<=.) \[ [^\]]* \] | [必选]填 | [\s*:_【】\[\]-]'
count: '[0-9一二三四五六七八九十]{0,3}'
asking: '[问問] [题題法句]?'
main_question: '(?: [标標][准準] | 主 ) {asking} | (?: standard | main ) question'
question:
  - '(?: 常[见見] | [用客][户戶] | [顾顧]客 | [买買]家 | 咨询 | 知识 | faq )? (?: {asking} | 提[问問] ) (?: 描述 | [内內]容 | [标標][题題] | 名称 )? {count}'
  - '(?: 知识点? | faq ) (?: 标题 | 名称 ) | (?: questions? | query | q ) {count}'
wordings:
  - '(?: 相似 | 相近 | [类類]似 | 近似 | [扩擴]展 | 拓展 | 同[义義] | 其[他它] | 更多 | 衍生 ) 的? (?: {asking} | [说說]法 | 提[问問] | 句 ) (?: 列表 )? {count}'
  - '(?: (?: similar | alternative | alternate | other ) (?: questions? | wordings? ) | similar | wordings? | paraphrases? | variants? ) {count}'
answer:
  - '(?: [标標][准準] | 参考 | 默认 | 客服 | 机器人 | 问题 | 文本 | 知识 | faq )? (?: 答案? | 回答 | 解答 | [回答][复覆復] | [话話][术術] ) (?: [内內]容 | [话話][术術] | 文本 )? {count}'
  - '(?: answers? | reply | response | a ) {count}'
# Not 序号, which only counts the rows.
id: '(?: 问题 | 标准问 | 问答 | 知识点? | faq | question )? (?: id | [编編][号號码碼] )'
# The names that an error suggests.
usual: {question: 标准问, wordings: 相似问, answer: 答案}

# The only cell of a row that heads the rows below it.
section:
  - '(?: [一二三四五六七八九十]+ 、 | \( [一二三四五六七八九十]+ \) | 第 [0-9一二三四五六七八九十]+ (?: 部分 | [章节类] ) ) [^?吗呢么哪几多何啥]+'
  - '[^?吗呢么哪几多何啥]* (?: faq | 常见问题 | 问答库 | 知识库 | 类问题 | 相关问题 ) 表? {tables.version}'
  - '{tables.markup} | {tables.title}'
# The first cell of a row that closes a table.
total: '(?: 合计 | 总计 | 小计 | 共计 | (?: grand [ ] )? total ) (?: [ :0-9] .* )?'
footer: '{tables.remark}'

# In place of an answer: the one above, and none.
ditto: '同上一?条?。? | 〃 | ditto'
no_answer: '[-—/\\]{1,2} | n/a | null | nan | \\n | 待补充? | 待填写? | todo | tbd'

# How Chinese Excel shows the number formats that a workbook names only by their id.
formats:
  5: '"¥"#,##0;"¥"-#,##0'
  6: '"¥"#,##0;"¥"-#,##0'
  7: '"¥"#,##0.00;"¥"-#,##0.00'
  8: '"¥"#,##0.00;"¥"-#,##0.00'
  14: yyyy/m/d
  22: yyyy/m/d h:mm
  27: yyyy年m月
  28: m月d日
  29: m月d日
  30: m-d-yy
  31: yyyy年m月d日
  32: h时mm分
  33: h时mm分ss秒
  34: 上午/下午h时mm分
  35: 上午/下午h时mm分ss秒
  36: yyyy年m月
  42: '"¥"#,##0;"¥"-#,##0'
  44: '"¥"#,##0.00;"¥"-#,##0.00'
  50: yyyy年m月
  51: m月d日
  52: yyyy年m月
  53: m月d日
  54: m月d日
  55: 上午/下午h时mm分
  56: 上午/下午h时mm分ss秒
  57: yyyy年m月
  58: m月d日
long_date: yyyy年m月d日
day_halves: 上午/下午
weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]
