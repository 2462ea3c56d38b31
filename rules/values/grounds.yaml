# Words that say who comes along, or that nobody does. docs/values.md explains the notation.

kin: >-
  [爸妈爹娘姐妹哥弟爷奶姥叔姨舅婶姑娃孩]|儿子|女儿|闺女|公公|婆婆|岳[父母]|父母|外[公婆]|老[婆公伴人]|媳妇|爱人|太太|先生|对象|孙[子女]|宝宝
  |朋友|同事|同学|室友|闺蜜|领导|助理|客户|亲戚|家人|家里人|全家|一家|口子|夫妻|情侣
along: 一起|一块|一道|一同|同行|跟着|随行|加入|参加
# Someone joins or drops out, which the rules cannot count.
comes_or_goes: '{kin} [^,。;!?]{0,8}? (?: 也 [要想会得]? (?: [来去] | {along} ) | {along} [来去走] | {not_coming} )'
not_coming: 不[来去]了|[来去]不[了成]
# A purchase that is only told of, and the verbs that make an intent one of buying.
bought: '买[的过]|(?<![也都就给起])买了|没有?买'
buying: '[买购]'
only_asking: '(?:就|只是|随便|先)(?:问问|看看|问一?下|了解一?下)(?:而已)?(?=$|[,。\s])'
