"""Run by AstrBot's Python for test_astrbot.py: one JSON command a line in, and one JSON answer a line out.

The adapters, the pipeline, the plugin loader, the agent runner and the provider are AstrBot's own. Only the calls to
Feishu and DingTalk are replaced. The parts are put together here, as AstrBot's own start-up goes to the internet.
"""

import asyncio
import base64
import copy
import io
import json
import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock

ROOT = Path(os.environ["ASTRBOT_ROOT"])
ANSWERS = os.fdopen(os.dup(1), "w", buffering=1)
ALLOWED, REFUSED = set(), []  # addresses


def keep_to_gaikou(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        address = arguments[1] if event == "socket.connect" else arguments[:2]
        if address not in ALLOWED:
            REFUSED.append(repr(address))
            raise PermissionError(f"{address} is not gaikou")


# Importing AstrBot already logs and runs code, so these come first.
os.dup2(2, 1)
sys.addaudithook(keep_to_gaikou)
sys.path.insert(0, str(ROOT))  # plugins are imported as data.plugins.NAME

import astrbot.api.all  # noqa: E402, F401  (it imports the rest in an order that has no cycle)
from astrbot.core import astrbot_config as config  # noqa: E402
from astrbot.core import db_helper as db  # noqa: E402
from astrbot.core import sp  # noqa: E402
from astrbot.core.astrbot_config_mgr import AstrBotConfigManager  # noqa: E402
from astrbot.core.conversation_mgr import ConversationManager  # noqa: E402
from astrbot.core.persona_mgr import PersonaManager  # noqa: E402
from astrbot.core.pipeline.context import PipelineContext  # noqa: E402
from astrbot.core.pipeline.scheduler import PipelineScheduler  # noqa: E402
from astrbot.core.platform.sources.dingtalk.dingtalk_adapter import DingtalkPlatformAdapter  # noqa: E402
from astrbot.core.platform.sources.lark.lark_adapter import LarkPlatformAdapter  # noqa: E402
from astrbot.core.provider.manager import ProviderManager  # noqa: E402
from astrbot.core.star.context import Context  # noqa: E402
from astrbot.core.star.star_manager import PluginManager  # noqa: E402
from astrbot.core.umop_config_router import UmopConfigRouter  # noqa: E402
from lark_oapi.api.im.v1 import P2ImMessageReceiveV1  # noqa: E402


def succeeded(**fields):
    return SimpleNamespace(success=lambda: True, code=0, msg="", **fields)


class Feishu:
    def __init__(self, name, queue, sent):
        self.adapter = LarkPlatformAdapter({"id": name, "app_id": "app", "app_secret": "none"}, {}, queue)
        self.adapter.bot_open_id, self.adapter.lark_api, self.sent = "ou_bot", AsyncMock(), sent
        self.adapter.lark_api.contact.v3.user.aget.return_value = succeeded(data=None)
        self.adapter.lark_api.im.v1.message.areply = self.note_reply

    async def note_reply(self, request):
        rows = json.loads(request.request_body.content)["zh_cn"]["content"]
        self.sent.append("".join(it["text"] for row in rows for it in row))
        return succeeded()

    async def receive(self, text, sender, message_id, group=None, mention=True, photo=None):
        message = {"message_id": message_id, "chat_id": group or f"oc_{sender}", "message_type": "text"}
        message |= {"chat_type": "group" if group else "p2p", "content": json.dumps({"text": text})}
        if group and mention:
            message["mentions"] = [{"key": "@_user_1", "id": {"open_id": "ou_bot"}, "name": "客服"}]
            message["content"] = json.dumps({"text": f"@_user_1 {text}"})
        if photo:
            message |= {"message_type": "image", "content": json.dumps({"image_key": "img"})}
            download = succeeded(file=io.BytesIO(base64.b64decode(photo)))
            self.adapter.lark_api.im.v1.message_resource.aget.return_value = download
        event = {"message": message, "sender": {"sender_id": {"open_id": sender}, "sender_type": "user"}}
        await self.adapter.convert_msg(P2ImMessageReceiveV1({"event": event}))


class DingTalk:
    def __init__(self, name, queue, sent):
        self.adapter = DingtalkPlatformAdapter({"id": name, "client_id": "app", "client_secret": "none"}, {}, queue)
        self.adapter._send_private_message = self.adapter._send_group_message = self.note_reply
        self.adapter.download_ding_file, self.sent = AsyncMock(), sent

    async def note_reply(self, msg_param, **_):
        self.sent.append(msg_param.get("content") or msg_param["text"])

    async def receive(self, text, sender, message_id, group=None, mention=True, photo=None):
        message = {"msgId": message_id, "msgtype": "text", "text": {"content": text}, "createAt": time.time() * 1000}
        message |= {"senderId": sender and f"$:LWCP_v1:${sender}", "senderStaffId": f"staff-{sender}"}
        message |= {"conversationId": group or f"cid{sender}", "conversationType": "2" if group else "1"}
        message |= {"robotCode": "app", "chatbotUserId": "bot", "atUsers": [{"dingtalkId": "bot"}] * mention}
        if photo:
            message |= {"msgtype": "picture", "content": {"downloadCode": "img"}}
            (ROOT / "photo.jpg").write_bytes(base64.b64decode(photo))
            self.adapter.download_ding_file.return_value = str(ROOT / "photo.jpg")
        await self.adapter.client.process(SimpleNamespace(data=message))


class AstrBot:
    async def start(self):
        await db.initialize()
        await sp.initialize()
        router = UmopConfigRouter(sp)
        await router.initialize()
        configs = AstrBotConfigManager(config, router, sp)
        await configs.initialize()
        personas = PersonaManager(db, configs)
        await personas.initialize()
        self.queue, self.sent, self.defaults = asyncio.Queue(), [], copy.deepcopy(dict(config))
        self.providers, platforms = ProviderManager(configs, db, personas), SimpleNamespace(platform_insts=[])
        managers = self.providers, platforms, ConversationManager(db), None, personas, configs, None, None
        self.plugins = PluginManager(Context(self.queue, config, db, *managers), config)
        await self.plugins.reload()

    async def set_up(self, name, platform, port, settings, provider, plugin):
        """`settings` are changes to AstrBot's defaults, by dotted name. The provider is there even with the plugin."""
        ALLOWED.add(("127.0.0.1", port))
        config.update(copy.deepcopy(self.defaults))
        for path, value in settings.items():
            change(config, path, value)
        await self.add_provider(f"http://127.0.0.1:{port}/v1", provider)
        (ROOT / "data/config/gaikou_config.json").write_text(json.dumps({"url": f"http://127.0.0.1:{port}"} | plugin))
        await self.plugins.reload("gaikou")
        self.platform = {"feishu": Feishu, "dingtalk": DingTalk}[platform](name, self.queue, self.sent)
        self.pipeline = PipelineScheduler(PipelineContext(config, self.plugins, "default", db))
        await self.pipeline.initialize()

    async def add_provider(self, address, settings):
        await self.providers.terminate_provider("gaikou")
        kind = {"type": "openai_chat_completion", "provider_type": "chat_completion", "enable": True}
        await self.providers.load_provider({"id": "gaikou", "model": "any", "api_base": address} | kind | settings)
        change(config, "agent_runner.config.model.provider_id", "gaikou")

    async def say(self, **message):
        """Returns what the customer was sent."""
        self.sent.clear()
        await self.platform.receive(**message)
        await self.pipeline.execute(self.queue.get_nowait())
        return self.sent


def change(settings, path, value):
    *parents, key = path.split(".")
    for parent in parents:
        settings = settings[parent]
    if key not in settings:  # so the names in the docs are real ones
        raise KeyError(path)
    settings[key] = value


async def main():
    bot = AstrBot()
    await bot.start()
    while line := await asyncio.to_thread(sys.stdin.readline):
        command, arguments = json.loads(line)
        result = await getattr(bot, command)(**arguments)
        ANSWERS.write(json.dumps({"result": result, "refused": REFUSED}) + "\n")


if __name__ == "__main__":
    try:
        asyncio.run(main())
    finally:
        ANSWERS.close()  # the test must not wait for AstrBot's threads to learn of a crash
