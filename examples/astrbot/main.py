"""An AstrBot plugin that lets gaikou answer. Copy this folder to data/plugins/gaikou: see docs/gateways.md."""

import asyncio
import base64
import mimetypes
import sys
from pathlib import Path

import httpx
from astrbot.api import logger
from astrbot.api.event import AstrMessageEvent, filter
from astrbot.api.message_components import Image, Plain
from astrbot.api.star import Context, Star

TIMEOUT = 30  # seconds, which is longer than gaikou waits for an action
PAUSES = (0, 1, 3)  # seconds before each try
NO_ANSWER = "系统暂时没有响应，刚才这条消息不一定处理成功，请稍后再试。"


class Gaikou(Star):
    def __init__(self, context: Context, config: dict) -> None:
        super().__init__(context)
        headers = {"Authorization": f"Bearer {config['token']}"} if config["token"] else {}
        # AstrBot's proxy is for the internet, and must not get the token.
        self.http = httpx.AsyncClient(base_url=config["url"], headers=headers, timeout=TIMEOUT, trust_env=False)

    # It goes first and stops the event, so that no command, plugin or model of AstrBot's answers as well.
    @filter.event_message_type(filter.EventMessageType.ALL, priority=sys.maxsize)
    async def answer(self, event: AstrMessageEvent):
        """把私聊和群里 @ 机器人的消息交给 gaikou。"""
        if not event.is_at_or_wake_command:
            return
        try:
            reply = await self.ask(await chat_of(event), event.message_obj.message_id)
        except Exception as error:  # or AstrBot shows it to the customer
            logger.error(f"gaikou did not answer: {error!r}")
            reply = NO_ANSWER
        if reply:  # None while a person has the conversation
            yield event.plain_result(reply).use_markdown(False)
        event.stop_event()

    async def ask(self, chat: dict, message_id: str) -> str | None:
        """Trying again is safe, as gaikou gives a repeated message id its first answer."""
        for pause in PAUSES:
            await asyncio.sleep(pause)
            try:
                answer = await self.http.post(
                    "/v1/chat/completions", json=chat, headers={"Idempotency-Key": message_id}
                )
            except httpx.TransportError as error:
                problem = repr(error)
                continue
            if answer.is_success:
                return answer.json()["gaikou"]["reply"]
            problem = f"{answer.status_code} {answer.text[:200]}"
            if not answer.is_server_error:
                break
        raise ConnectionError(problem)

    async def terminate(self) -> None:
        await self.http.aclose()


async def chat_of(event: AstrMessageEvent) -> dict:
    """Quotes and mentions are left out, as they are not the customer's words."""
    platform, sender, parts = event.get_platform_id(), event.get_sender_id(), event.get_messages()
    if sender in ("", "unknown"):  # all such senders would share a conversation
        raise ValueError("the platform did not name the sender")
    text = " ".join(it.text for it in parts if isinstance(it, Plain))
    photos = [{"type": "image_url", "image_url": {"url": await inline(it)}} for it in parts if isinstance(it, Image)]
    context = {"platform": platform, "customer_id": sender}  # no nickname, which anyone can choose
    if staff_id := getattr(event.message_obj.raw_message, "sender_staff_id", None):  # DingTalk's userId
        context["staff_id"] = staff_id
    return {
        "user": f"{platform}:{event.get_group_id() or 'private'}:{sender}",
        "metadata": context,
        "messages": [{"role": "user", "content": [{"type": "text", "text": text}, *photos]}],
    }


async def inline(image: Image) -> str:
    path = Path(await image.convert_to_file_path())
    kind = mimetypes.guess_type(path)[0] or "image/jpeg"
    return f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
