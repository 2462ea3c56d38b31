name: gaikou
desc: 由 gaikou 回答私聊和群里 @ 机器人的消息
version: 0.1.0
author: gaikou
