# How customers speak of a cart. docs/values.md explains the notation.

total: >-
  (?:那|现在|这些|这样|帮?我?[算看]一?下){0,3}(?:(?:一共|总共|合计|总计|加起来|加一起|总的|全部)是?要?得?(?:多少钱?|多钱|几块钱?)|总价是?(?:多少钱?)?|^多少钱|^算一?下钱?)[了啊呀呢?\s]*(?=$|[,。\s])
giving_up: '{choices.short}(?:[那我先哎唉吧了啊]|还是|算了|不要|不用|取消|订单|{buying_nothing})+'
buying_nothing: '不想?[买点订]|不下单|取消订单'
unit: '[件条双个杯份盒瓶套只包袋本支碗]'
lines_and_total: '{count}{unit}.{1,60}(?:一共|总共|合计|加起来)'
count: '[一二两三四五六七八九十\d]{1,2}'
someone: '(?:我的?)?(?:妈妈?|爸爸?|老[公婆伴]|儿子|女儿|孩子|朋友|同事|媳妇|对象|[姐妹哥弟]{1,2}|[男女]朋友|室友|闺蜜)'
# Each is said in the plainer way beside it before the message is read.
restated:
  # 再加件白T恤
  - ['(?<=[加来要买拿带])(?=[件条双杯份盒瓶套碗](?![数装]))', 一]
  # 给我妈也带一件, 她穿L
  - ['再?[给帮]{someone}[也再]?(?:[带来买要拿捎点])(?={count}{unit})', 再来]
  # 要两件，一件M一件L
  - ['{count}({unit})([^,，\s]{0,8}?)[,，\s]*({count}\1)([^,，\s]{1,8}?)[,，\s]*({count}\1)', '\3\2\4，再来\5\2']
  # 我那件不要了: the customer's own comes first
  - ['我(?:自己)?的?那({unit})(?=不要|改|换|去掉|算了)', '第一\1']
