"""微信客服. A callback only says that there are messages, which are then fetched by a cursor."""

import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from ..support.pictures import picture_type
from ..wording.buttons import tagged, untagged
from .channel import Abilities, Address, Answer, Callback, Channel, Incoming, Outgoing, Page, PlatformError, Received
from .settings import AES_KEY, COMMON, SECRET, WEB_ADDRESS, Setting
from .wechat_api import WeChatApi, WeChatError
from .wechat_envelope import Envelope

_IN_QUEUE, _WITH_AGENT, _ENDED = 2, 3, 4  # a session's states
_CUSTOMER, _EVENT, _AGENT = 3, 4, 5  # a message's origins
_SESSION_ENDED = 3
_REPEATED_ID = 95033
_PAGE = 200  # messages, which is fewer than a mailbox remembers the ids of
_MEDIA = "media:"
_MENU_ID = re.compile(r"gaikou-\d+-([0-9a-f]{8})")


class WeChatKf(Channel):
    name = "wechat-kf"
    settings = COMMON | {
        "corp_id": Setting(r"w[wx]\w+", "copy the company's CorpID, which starts with ww or wx"),
        "secret": Setting(SECRET, "copy the Secret of the app that may call the customer service API"),
        "token": Setting(SECRET, "copy the Token from the app's callback settings"),
        "aes_key": Setting(AES_KEY, "copy the EncodingAESKey, which has 43 letters and digits"),
        "api_base": Setting(WEB_ADDRESS, "write it as https://qyapi.weixin.qq.com", "https://qyapi.weixin.qq.com"),
    }
    abilities = Abilities(2048, buttons=10, button_bytes=128, text_bytes_with_buttons=1024, quota=5, window=48 * 3600)

    def __init__(self, given: Mapping[str, str]) -> None:
        super().__init__(given)
        self._envelope = Envelope(given["token"], given["aes_key"], given["corp_id"])
        self._api = WeChatApi(
            given["api_base"], "gettoken", {"corpid": given["corp_id"], "corpsecret": given["secret"]}, None
        )

    def handshake(self, callback: Callback) -> Answer:
        return Answer(self._envelope.opened(callback, callback.query.get("echostr", "")).decode(errors="replace"))

    def receive(self, callback: Callback) -> Received:
        fields = self._envelope.read(callback)
        has_messages = fields.get("Event") == "kf_msg_or_event" and fields.get("OpenKfId")
        return Received(feeds={fields["OpenKfId"]: fields.get("Token", "")} if has_messages else {})

    async def pull(self, feed: str, token: str, cursor: str) -> Page:
        given = {"open_kfid": feed, "token": token, "cursor": cursor, "limit": _PAGE}
        page = await self._api.call("kf/sync_msg", {key: it for key, it in given.items() if it})
        messages = filter(None, map(_incoming, page.get("msg_list") or ()))
        return Page(list(messages), page.get("next_cursor") or cursor, bool(page.get("has_more")))

    async def send(self, address: Address, message: Outgoing) -> None:
        kind, content = ("msgmenu", _menu(message)) if message.buttons else ("text", {"content": message.text})
        head = {"open_kfid": address[0], "touser": address[1], "msgid": message.id}
        try:
            await self._api.call("kf/send_msg", {**head, "msgtype": kind, kind: content})
        except WeChatError as error:
            if error.code != _REPEATED_ID:  # an earlier try went through
                raise

    async def hand_off(self, address: Address, summary: str) -> None:
        if not await self._has_agents(address):  # an earlier try may have gone through
            await self._api.call("kf/service_state/trans", {**_session(address), "service_state": _IN_QUEUE})

    async def is_with_agents(self, message: Incoming) -> bool | None:
        """An agent can take a conversation over at any time, and an event that ends it may be missed."""
        return await self._has_agents(message.address)

    async def fetched(self, attachment: dict[str, str]) -> dict[str, str]:
        if not attachment["url"].startswith(_MEDIA):
            return attachment
        body = (await self._api.content("media/get", {"media_id": attachment["url"].removeprefix(_MEDIA)})).body
        if not (kind := picture_type(body)):
            raise PlatformError("the file is no picture", may_pass=False)
        return attachment | {"url": f"data:{kind};base64,{b64encode(body).decode()}"}

    async def close(self) -> None:
        await self._api.close()

    async def _has_agents(self, address: Address) -> bool:
        """One that has ended was theirs: the customer's next message would have begun a new one."""
        state = await self._api.call("kf/service_state/get", _session(address))
        return state.get("service_state") in (_IN_QUEUE, _WITH_AGENT, _ENDED)


def _session(address: Address) -> dict[str, str]:
    return {"open_kfid": address[0], "external_userid": address[1]}


def _menu(message: Outgoing) -> dict[str, Any]:
    """A click comes back as the title and the id, which is too short for a payload and so holds only its tag."""
    ids = (f"gaikou-{at}-{untagged(it['payload'])[1] or ''}" for at, it in enumerate(message.buttons))
    items = [
        {"type": "click", "click": {"id": own, "content": it["title"]}}
        for own, it in zip(ids, message.buttons, strict=True)
    ]
    return {"head_content": message.text, "list": items}


def _incoming(item: dict[str, Any]) -> Incoming | None:
    content = item.get(item.get("msgtype", "")) or {}
    about = content if item.get("origin") == _EVENT else item
    account, user = about.get("open_kfid"), about.get("external_userid")
    if not (account and user):
        return None
    message = Incoming(item["msgid"], (account, user), user=user, has_buttons=True, sent=item.get("send_time"))
    if item.get("origin") == _CUSTOMER:
        return _with_content(message, item.get("msgtype", ""), content)
    if item.get("origin") == _AGENT:
        message.kind, message.text = "agent", content.get("content") or f"[{item.get('msgtype')}]"
    elif content.get("event_type") == "msg_send_fail":
        message.kind, message.about = "failed", content.get("fail_msgid", "")
        message.text = f"kf/send_msg failed later, with fail_type {content.get('fail_type')}"
    elif content.get("event_type") == "session_status_change" and content.get("change_type") == _SESSION_ENDED:
        message.kind = "ended"
    else:
        return None
    return message


def _with_content(message: Incoming, kind: str, content: dict[str, Any]) -> Incoming:
    """Of a voice message, a video and the like, nothing can be read, and the bot says so."""
    message.text = content.get("content") or content.get("address") or ""
    if content.get("menu_id"):
        tag = _MENU_ID.fullmatch(content["menu_id"])
        message.kind, message.text = "button", tagged(message.text, tag and tag[1])
    elif kind == "image":
        message.attachments = [{"type": "image", "url": _MEDIA + content.get("media_id", "")}]
    elif kind == "link":
        message.attachments = [{"type": "link", "url": content.get("url", ""), "title": content.get("title", "")}]
    return message
