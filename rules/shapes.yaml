# Kinds of free text. A `text` slot is of the first kind whose `slot` matches its label or an alias. That a stretch
# matches a `form` as a whole is one of the features by which it is scored.

- name: organisation
  slot: 抬头|(?:公司|单位|机构|企业|学校|店铺?|餐厅|商户)(?:名称?)?$
  form: '[\w()]{2,}(?:公司|工作室|事务所|研究院|研究所|集团|大学|学院|医院|商行|经营部|协会|厂|店|中心|小学|中学)'

- name: address
  slot: 地址|住址|地点|位置|起点|终点|[发的达在送货车]地$|小区|门牌|工地|哪里|站$
  form: >-
    [\w-]{2,}(?:[路街巷道弄村里院苑园区座厦楼寓]|胡同|中心|广场)[a-z东西南北中]?[\d一二三四五六七八九十]+(?:[号栋幢座层楼室弄门-]|单元|$)[\w-]*|[\w-]{2,}?(?:\d+(?:[栋幢]|单元|号楼)|[a-z][栋幢座])[\w-]*

- name: person
  slot: (?:人|者|姓名|称呼|乘客|旅客|客户|学员|学生|孩子|姓)$|名字$|昵称$
  # A common surname and a given name.
  form: '{people.surname}[\u4e00-\u9fff]{0,2}'

- name: description
  slot: 原因|事由|理由|描述|情况|问题|故障|现象|症状|说明|内容|备注|要求|意见|详情|留言|用途

- name: thing
  slot: 物品|东西|商品|货物|产品|型号|机型|车型|品牌|[书片菜药品]名|名称$
  form: '[a-z]*[\u4e00-\u9fff]{0,3}[ ]?[a-z0-9][a-z0-9 +]*'

- name: place
  slot: 附近|地标|商圈
  form: '\w+(?:[路街道村镇县区园苑院厦楼寓站场门口店湾府城馆校]|中心|那边)'
