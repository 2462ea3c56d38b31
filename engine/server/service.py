"""What the routes share."""

from collections.abc import Mapping
from time import perf_counter

from ..channels.hub import Hub
from ..channels.registry import WEB, load_channels
from ..errors import StoreError
from ..runtime.carrying import Carrying
from ..runtime.conversations import Answer, Change
from ..runtime.inline_files import with_files
from ..runtime.runtime import Runtime
from ..teaching.teacher import Teacher
from .errors import Rejected
from .metrics import Metrics
from .settings import Settings


class Service:
    def __init__(self, runtime: Runtime, settings: Settings) -> None:
        self.runtime, self.settings, self.teacher, self.metrics = runtime, settings, Teacher(runtime), Metrics()
        channels = settings.channels | (load_channels({WEB: {}}) if settings.is_demo else {})
        self.channels = Hub(channels, runtime, self.apply, self.metrics.count_channel)

    def carrier(self, conversation_id: str) -> Carrying:
        return self.channels.carrier(conversation_id) or "on_reply"

    def refuse_channels_id(self, conversation_id: str) -> None:
        """For a gateway's ids, which its users may be able to choose."""
        if conversation_id.partition(":")[0] in self.settings.channels and ":" in conversation_id:
            raise Rejected(
                422, "invalid_request", "ids that start with a channel's name and a colon are that channel's"
            )

    async def apply(self, change: Change, files: Mapping[str, str] | None = None) -> Answer:
        """`files` are the inline photos that came with it."""
        change = with_files(change, self.runtime.conversations, files or {})
        start = perf_counter()
        try:
            answer = await self.runtime.aapply(change)
        except StoreError:
            self.metrics.store_errors.inc()
            raise
        if answer.repeated:
            self.metrics.repeats.inc()
        elif answer.turn:
            self.metrics.count(answer.turn, perf_counter() - start)
        return answer
