# Numbers of people that are said without a number. docs/values.md explains the notation.

alone: '(?: 就 | 只有 | 光 ) [我俺] (?: {self} | 一个人? | $ ) | [我俺] (?: {self} | 一个人 ) | 独自'
self: '(?: 自己个?儿? | 自个儿? )'
# Words for two people.
couple: '[老小]?两口子? | (?: 夫妻 | 我们 | 咱 | 姐妹 | 哥 | 娘 | 爷 ) 俩 | 爸妈 | 父母 | 公婆 | 夫妻'
one: >-
  老[婆公伴]儿? | 媳妇儿? | 爱人 | 太太 | 先生 | 对象 | [男女]?朋友 | 闺蜜 | 同事 | 同学 | 室友 | 哥们儿? | 儿子 | 女儿 | 闺女 | 孩子 | 小孩
  | 娃 | 孙[子女] | [爸妈哥姐弟妹]{1,2}
member: '(?: {couple} | {one} )'
joint: '(?: [和跟带与陪加、]上? | 还有 )'
# 我和老伴, 我爸妈, 我跟我妈还有孩子
group: '(?: (?P<speaker>我) {joint} )? 我? {member} (?: {joint} 我? {member} )*'

# A surname and a given name of one character or two, after a word that leads up to a name.
name: '(?<![^\s,:人叫是给帮爸妈名姐哥弟妹子儿的为找写])(?=(({surname}[\u4e00-\u9fff])[\u4e00-\u9fff]?))'
surname: >-
  (?:欧阳|司马|上官|诸葛|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文施洪温季俞章鲁葛伍聂柳岳齐梅庄安颜倪殷祝裴纪舒宁傅萧闵甘童柯耿焦关苗凌霍尚翟包单喻盛毕阮管牛涂成屈蓝冉游司宫卫房古路辛解])
