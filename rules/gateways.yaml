# What chat gateways add to a user's message, which the rules would take for the customer's own words.
# Each entry is a regular expression. None may take more than linear time.

# Elements that are left out with all that they hold. These are AstrBot's.
tags: [system_reminder, system_notice, Quoted Message, image_caption, selected_excerpt, attachment]

# What follows the [ of a note that is left out up to its ]. A quote or a file's name in it may hold brackets too.
notes:
  # CowAgent: [引用: 订明天去上海的高铁], [图片: /tmp/1.jpg]
  - '(?:引用|引用媒体|图片|语音|音频|视频|文件|附件|目录|工作空间文件|工作空间目录) ?[:：]'
  # AstrBot: [File Attachment: name a.pdf, path /tmp/a.pdf], [Image 1 in quoted message: original path /tmp/1.jpg]
  - '(?:Image|File|Audio|Video)(?: Attachment| \d{1,3})(?: in quoted message)?:'
  # LangBot: [Image: https://example.com/1.jpg]
  - '(?:Image|File|Audio|Voice|Video):'

# Text that is left out as it stands.
marks:
  # Stand-ins for what is not text.
  - '\[(?:图片|语音|音频|视频|文件|表情|动画表情|引用媒体|收到一张JSON卡片)\]'
  - '\[(?:Image|File|Audio|Voice|Video)(?: Attachment| unavailable| Captioning Failed|(?: file)? download (?:failed|error))?\]'
  - '\[(?:Empty Text|Card Message|Forward Message)\]'
  - '<attachment>'
  # AstrBot's mention of a third person, with their QQ number.
  - '(?<!\S)@[^\s@()]{1,40}\(\d{5,12}\)'

# Text that is left out before all else, from the start of a content part.
openings:
  # WeChat's quote: 「某某：…」 and a line of dashes. It may quote another quote.
  - '(?:@\S{1,40}\s)?[「"“].*[」"”] *\r?\n(?:[-—–－] ?){3,}+ *(?:\r?\n|\Z)'
  # LangBot's knowledge base, which wraps the message in a prompt.
  - 'The following are relevant context entries.*<user_message>'

# The rest of a content part is left out from a line that starts with one of these.
endings:
  # AstrBot
  - '\[Related Knowledge Base Results\]:'
  - 'Our previous history conversation summary:'
  - 'The user is asking in a side thread about'
  # LangBot
  - '\[引用(?:消息|链接)\]'
  - '</user_message>'
