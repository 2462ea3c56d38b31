"""Stand-ins on loopback for the chat platforms, written from their documented behaviour and not from our connectors.

None has been compared with the live platform. Where the documents are silent or disagree, a comment says "assumed".
"""

from .base import PICTURE, VOICE, Heard, Platform
from .chatwoot import Chatwoot
from .wechat_kf import WeChatKf
from .wechat_mp import WeChatMp

__all__ = ["PICTURE", "VOICE", "Chatwoot", "Heard", "Platform", "WeChatKf", "WeChatMp"]
