"""All of a server's channels."""

from collections.abc import Mapping
from functools import partial

from ..api.turn import Json
from ..runtime.carrying import Carrier, already_sent
from ..runtime.runtime import Runtime
from .dispatcher import Dispatcher
from .post_office import Count, PostOffice
from .registry import PLATFORMS, WEB
from .settings import Given
from .turns import Apply


class Hub:
    def __init__(self, settings: Mapping[str, Given], runtime: Runtime, apply: Apply, count: Count) -> None:
        self.web = settings.get(WEB)
        channels = (PLATFORMS[name](given) for name, given in settings.items() if name != WEB)
        self.offices = {it.name: PostOffice(it, runtime, apply, count) for it in channels}
        self.dispatcher = Dispatcher(list(self.offices.values()))

    def carrier(self, conversation_id: str) -> Carrier | None:
        """What takes a person's reply to this conversation's customer. None if it is no channel's."""
        name, colon, _ = conversation_id.partition(":")
        if colon and name == WEB and self.web is not None:
            return already_sent  # the widget reads the transcript
        return partial(self.offices[name].carry, conversation_id) if colon and name in self.offices else None

    async def states(self) -> list[Json]:
        return [await it.state() for it in self.offices.values()]
