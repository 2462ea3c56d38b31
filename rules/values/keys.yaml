# How back ends and hosts name their keys. Each is matched in lower case, without _ and -.

# A change in one of these never withdraws a read-back.
passing: >-
  x?(?:request|req|trace|span|correlation|log|event|msg|message)id|traceparent|nonce|sign(?:ature)?|seq
  |(?:request|server|current|client|send|create|msg|query)?time(?:stamp)|ts|now|(?:request|server|current|query)time
  |(?:fetched|checked|queried|sent|received|requested|generated)at|elapsed|latency|took
# A change in one of these always does. The first is matched against the end of the whole path, so user.id counts.
identity: >-
  (?:(?:customer|user|member|account|buyer|client|login|tenant|sender)(?:id|no|name)?|(?:open|union)id|(?<!u)uid|^sub
  |phone|mobile|email|用户|客户|会员|账号)$
amount: price|amount|total|fee$|fare|cost|status|价|金额|费|状态

# An answer that reports an error in place of raising one.
success_flag: success|ok|succeeded
error_text: error|err|errors|exception
error_code: errcode|errno|errorcode|ret|retcode
code: code|status|statuscode
message: msg|message|errmsg|errormsg|errormessage|reason|detail
good_code: 0+|2\d\d|ok|success|true
bad_code: '[45]\d\d|-\d+|error|fail(?:ed|ure)?|false|失败'
good_message: ^(?:ok|success\w*|succeed\w*|done|created)\W*$|(?<![不未没])成功|^已
