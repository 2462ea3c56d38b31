# What a CSV file of values may hold that is no value. Each entry is matched against the whole of a folded cell.
# docs/values.md explains the notation.

# The name of a column, after any of its own words (门店名称). A slot's name, label and aliases count too.
heading:
  - '.{0,10} (?: 名称 | 名字 | 全称 | 标准[值词名] | 规范[值词名] | 关键[词字] | 实体值? | 词条 | 取值 | 槽值 )'
  - '值 | [品站店菜]名 | 序号 | 序 | 编号 | 列[0-9]+ | 字段[0-9]*'
  - '(?: [a-z]+ [ _] )? (?: values? | names? | labels? ) | id | index | no\. | column[ _]?[0-9]+ | canonical'
# The name of a later column.
later_heading:
  - '.{0,4} (?: 别名 | 别称 | 同义词 | 近义词 | 相似词 | 简称 | 俗称 | 又名 | 又称 | 叫法 | 说法 ) [ 0-9一二三四五]* (?: \(.*\) )?'
  - '.{0,6} 名称 | 序号 | 备注 | 英文名? | 拼音 | 缩写 | 编码 | 单价 | (?: synonyms? | alias (?:es)? | remarks? | notes? | names? | values? ) [ _0-9]*'

# What a list is usually of.
subject: '商品 | 产品 | 菜品 | 饮品 | 门店 | 店铺 | 网点 | 车站 | 站点 | 城市 | 地点 | 景点 | 酒店 | 餐厅 | 品牌 | 型号 | 科室 | 课程 | 项目 | 选项 | 类型 | 类别 | 分类 | 规格 | products? | items? | stations? | stores? | city'

# Above the values.
version: '(?: [ _-]* \( .* \) | [ _-]* v?[0-9][0-9.年月日版-]* )?'
title:
  - '.* (?: 列表 | 清单 | 名录 | 一览表? | (?: 对照 | 价目 | 汇总 | 明细 | 信息 | 统计 ) 表 | 词库 | 如下:? ) {version}'
  - '(?: sheet | 表格? | 工作表 ) [ ]? [0-9]+ .* | list [ ] of [ ] .*'
  - '.* (?: 更新 | 截至 | 导出 ) .* [0-9]{4} .* | .* [0-9]{4} .* (?: 更新 | 导出 ) \)?'
# A value may end like this too.
likely_title: '.* (?: 名单 | 目录 | 菜单 | 汇总 | 大全 | 明细 | 词典 | 台账 | 数据 | 信息 | 表 | (?<![a-z]) (?: list | report | export | table | menu ) ) {version}'
# Above or below them.
remark:
  - '(?: 合计 | 总计 | 小计 | 共计 | 总数 | 总共 | (?: grand [ ] )? total | count ) (?: [ :0-9] .* )?'
  - '\(? (?: 以上 | [一总] )? 共有? [ ]? [0-9一二三四五六七八九十]+ [ ]? [条个项行家种页座款] .* | 以上 | 以下空白 | [-(] + [ ]? (?: 完 | end ) [ ]? [-)]+'
  - '(?: 注 | 备注 | 说明 | 注意 | 提示 | 附 | 制表人? | 填表人 | 审核人? | 导出人 | (?: 数据 )? 来源 | .{0,4} (?: 时间 | 日期 ) | 单位 | 版本 | notes? | source | date | exported | generated ) [ ]? : .*'
  - '第 [ ]? [0-9]+ [ ]? 页 .* | page [ ] [0-9]+ .* | \(? [0-9]+ [ ] (?: rows? | records? ) .* | (?: exported | generated ) [ ] (?: on | by | at | from ) .*'
  - '\# [^\#0-9a-f] [^\#]* | // .* | [*※] [^*]+ | .+ :'
# Anywhere.
markup: '`{3} .* | [-=_*~—]{3,} | \#+ [ ] .* | // [ ] .* | 【 [^】]+ 】 | \[ [^\]]+ \]'

# What a spreadsheet or an export leaves in place of a cell's text.
spoiled: '\# (?: n/a | ref! | value! | name\? | div/0! | num! | null! ) | \#{4,} | [0-9] \. [0-9]+ e\+ [0-9]{2} | = (?: " | [a-z]+ \( ) .* | \?{2,}'
# In a column of synonyms, for none.
blank: '[-—/\\]{1,2} | 暂?无 | n/a | null | none | nan | \\n'

# Before each value of a pasted list.
bullet: '[-*+] [ ] | [•·●■]'
numbering: '\(? (?P<number> [0-9]{1,6} ) (?: \.0 $ | [、)] | [. ] (?![0-9]) | $ ) | (?P<circled> [①-⑳] )'
# Ways to say 1, 2, 3 and so on, by which a synonym shows that its value is a number and no serial number.
numbers: [零〇, 一壹单首, 二贰两双, 三叁, 四肆, 五伍, 六陆, 七柒日天, 八捌, 九玖, 十拾]
