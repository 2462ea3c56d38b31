from contextlib import ExitStack

import pytest
from platforms import Chatwoot, WeChatKf, WeChatMp

from gaikou.channels import postman

PLATFORMS = {
    "kf": WeChatKf,
    "mp-plain": WeChatMp,
    "mp-safe": lambda: WeChatMp(safe=True),
    "mp-later": lambda: WeChatMp(safe=True, can_send=True),
    "chatwoot": Chatwoot,
}


@pytest.fixture
def connect(serve, restaurant, monkeypatch):
    """A platform's stand-in, wired to a server for the restaurant. `talk` waits for the reply to each message."""
    monkeypatch.setattr(postman, "PAUSES", (0.02, 0.02, 0.02))
    with ExitStack() as stack:

        def connect(name, bot=None, token=None, **settings):
            platform = stack.enter_context(PLATFORMS[name]())
            http = serve(bot, token=token, channels={platform.name: platform.settings | {"join": 0} | settings})
            platform.targets, platform.http, platform.bot = [str(http.base_url)], http, http.bot

            def talk(messages, user="a"):
                for text in messages.split(" / "):
                    before = len(platform.heard(user))
                    assert platform.say(user, text), platform.problems
                    heard = platform.wait_for(lambda at=before: platform.heard(user)[at:])
                return heard[-1]

            def listed(query=""):
                return [it["id"] for it in http.get(f"/v1/conversations?{query}").json()["conversations"]]

            def transcript():
                return [it for name in listed() for it in http.bot.export(name)["transcript"]]

            platform.talk, platform.listed, platform.transcript = talk, listed, transcript
            return platform

        yield connect
