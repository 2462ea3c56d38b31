# All that the web widget and its demo page say. {name} stands for a value.

# The frame
language: "zh-CN"
title: "在线客服"
open: "联系客服"
open_unread: "联系客服，有 {count} 条新消息"
close: "收起对话"
log: "对话记录"
input: "消息"
placeholder: "请输入您的问题"
send: "发送"
with_person: "已转人工客服"
typing: "正在输入"
connecting: "正在连接…"

# Messages
from_visitor: "我"
from_bot: "智能客服"
from_person: "人工客服"
said: "{who}：{text}"
picture: "[图片]"
see_picture: "查看图片"
waiting: "等待发送"
not_sent: "没有发出去。"
resend: "重新发送"
discard: "删除"
text_too_long: "一条消息最多 {limit} 个字，现在有 {count} 个，请分几次发送。"

# Pictures
add_picture: "添加图片"
remove_picture: "移除图片"
picture_ready: "图片已添加，可以发送了。"
picture_kind: "只能发送 JPEG、PNG、WebP 或 GIF 格式的图片。"
picture_unreadable: "这张图片打不开，请换一张。"
picture_too_large: "图片不能超过 {limit}，请换一张小一些的。"

# Errors. Those that start with error_ go by the server's code.
offline: "暂时连不上客服，正在重试…"
started_again: "之前的对话已过期，已为您开始新的对话。"
error_bad_identity: "登录信息无效或已过期，请刷新页面或重新登录。"
error_forbidden_origin: "这个网站还没有开通在线客服。"
error_rate_limited: "发得太快了，请稍后再试。"
error_body_too_large: "内容太大，发不出去。"
error_bad_picture: "这张图片发不出去，请换一张不超过 {limit} 的图片。"
error_invalid_request: "这条消息发不出去，请修改后再发。"

# The demo page
demo_title: "网页客服演示"
demo_try: "这就是顾客看到的客服窗口，可以直接发消息试试。收起后，点右下角的按钮可以再打开。"
demo_heading: "放到您的网站上"
demo_copy: "把下面这行代码粘贴到网页的 </body> 前面："
demo_origins: "还要把网站的地址（如 https://www.example.com）加入网页渠道的 origins 设置，否则窗口连不上客服。"
