# For `gaikou eval`.

# A message with one of these points back, unless its label says `refers: false`. Each is a regular expression.
points_back:
  - '[那这](?:边|里|儿)'
  - '[那这]一?[个家张杯单件份趟班间套款笔辆台项天](?![月星礼周])'
  - '[它他她]们?的|(?<!其)它'
  - '一样|同样|相同|照旧|老样子|同一[天个家]|当天'
  - '原来的?|刚才|刚刚|之前[的那说]|前面[的那说]|上面[的那说]|最开始|一开始'
  - '第[一二三四五12345][个家张杯单件份趟班间]|[前后上]一[个家张杯单件]|另一[个家张杯单件]|回程|返程'

# What the customer says in the conversations that --stress builds.
stress:
  opening: 我要{intent}
  giving: ['{slot}是{value}', '{slot}：{value}', '{slot}就{value}吧']
  changing: ['{slot}改成{value}', '{slot}换成{value}吧', '不好意思，{slot}改为{value}', '等等，{slot}还是{value}吧']
  talk: [稍等一下, 我想想, 在吗, 哈哈, 辛苦你了, 不好意思刚才有点事, 你是机器人吗, 让我看看啊, 你们回复真快, 我问一下家里人]
  cities: [北京, 上海, 广州, 深圳, 杭州, 成都, 武汉, 西安, 南京, 重庆]
