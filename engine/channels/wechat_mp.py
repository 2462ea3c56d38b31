"""微信公众号. With only a token, a reply is the answer to its callback. With the app's secret it is sent later."""

from collections.abc import Mapping
from time import time

from .channel import Abilities, Address, Answer, Callback, Channel, Incoming, Outgoing, Received, Refused
from .settings import AES_KEY, COMMON, SECRET, WEB_ADDRESS, Setting
from .wechat_api import WeChatApi
from .wechat_envelope import Envelope

_ALL_TRIES = 30  # seconds in which a callback is delivered, if ever
_GREETING = "/session_start"


class WeChatMp(Channel):
    name = "wechat-mp"
    settings = COMMON | {
        "token": Setting(SECRET, "copy the Token from the account's server settings"),
        "app_id": Setting(r"wx\w+", "copy the account's AppID, which starts with wx", ""),
        "aes_key": Setting(AES_KEY, "copy the EncodingAESKey, which has 43 letters and digits", "", needs="app_id"),
        "app_secret": Setting(SECRET, "copy the account's AppSecret", "", needs="app_id"),
        "api_base": Setting(WEB_ADDRESS, "write it as https://api.weixin.qq.com", "https://api.weixin.qq.com"),
    }

    def __init__(self, given: Mapping[str, str]) -> None:
        super().__init__(given)
        self._envelope = Envelope(given["token"], given["aes_key"], given["app_id"])
        credentials = {"grant_type": "client_credential", "appid": given["app_id"], "secret": given["app_secret"]}
        self._api = WeChatApi(given["api_base"], "stable_token", None, credentials)
        later = Abilities(2048, quota=5, window=48 * 3600, transfers_in_answer=True)
        # It leaves room for the line that says that there is more.
        in_answers = Abilities(2048 - 64, sends_later=False, transfers_in_answer=True)
        self.abilities = later if given["app_secret"] else in_answers

    def handshake(self, callback: Callback) -> Answer:
        self._envelope.verify(callback, "signature")
        return Answer(callback.query.get("echostr", ""))

    def receive(self, callback: Callback) -> Received:
        fields = self._envelope.read(callback)
        if "Encrypt" in fields and "MsgType" not in fields:
            raise Refused(400, "the account is in safe mode: set `aes_key` and `app_id`")
        account, user, event = (fields.get(it, "") for it in ("ToUserName", "FromUserName", "Event"))
        if not (account and user and fields.get("MsgType")):
            raise Refused(400, "the message has no sender, receiver or type")
        message_id = fields.get("MsgId") or ":".join(fields.get(it, "") for it in ("CreateTime", "Event", "EventKey"))
        message = Incoming(message_id, (account, user), user=user)
        if (created := fields.get("CreateTime", "")[:12]).isdecimal() and time() - int(created) < _ALL_TRIES:
            message.sent = message.order = int(created)
        if fields["MsgType"] != "event":
            return Received([_with_content(message, fields)])
        if event in ("subscribe", "CLICK"):
            message.kind, message.text = "button", fields.get("EventKey", "") if event == "CLICK" else _GREETING
        elif event == "kf_close_session":
            message.kind = "ended"
        else:
            return Received()
        return Received([message])

    def answer(self, message: Incoming, text: str, transfers: bool) -> Answer:
        if not (text or transfers):
            return Answer()
        account, user = message.address
        head: dict[str, str | int] = {"ToUserName": user, "FromUserName": account, "CreateTime": int(time())}
        own = {"MsgType": "text", "Content": text} if text else {"MsgType": "transfer_customer_service"}
        return Answer(self._envelope.written({**head, **own}), "application/xml")

    async def send(self, address: Address, message: Outgoing) -> None:
        await self._api.call(
            "message/custom/send", {"touser": address[1], "msgtype": "text", "text": {"content": message.text}}
        )

    async def close(self) -> None:
        await self._api.close()


def _with_content(message: Incoming, fields: Mapping[str, str]) -> Incoming:
    """Of a voice message with no transcript, a video and the like, nothing can be read, and the bot says so."""
    message.text = fields.get("Content") or fields.get("Recognition") or fields.get("Label", "")
    if fields.get("PicUrl"):
        message.attachments = [{"type": "image", "url": fields["PicUrl"]}]
    elif fields.get("Url"):
        message.attachments = [{"type": "link", "url": fields["Url"], "title": fields.get("Title", "")}]
    return message
