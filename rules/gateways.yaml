# What chat gateways add to a user's message, which the rules would take for the customer's own words.

# Elements that AstrBot appends: the date, a quoted message, a caption of an image and an attachment.
tags: [system_reminder, Quoted Message, image_caption, attachment]
# Stand-ins for what is not text. Each is a regular expression.
marks:
  - '\[(?:Image|File|Audio|Video) Attachment[^\[\]]*\]'
  - '\[(?:图片|语音|视频|文件)\]'
