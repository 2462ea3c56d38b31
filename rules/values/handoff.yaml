# A whole message with which the customer ends a handoff. docs/values.md explains the notation.
back_to_bot: >-
  (?:请|我要|我想)?(?:(?:返回|回到|转回?|切换?[回到]?|换回?|找)(?:机器人|智能客服|智能助手|自助服务?)(?:客服)?
  |(?:结束|退出|取消|不用|不要|不找|不等)(?:转?人工|真人)(?:客服|服务)?)[了吧]*
