"""What the routes share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from time import perf_counter

from ..errors import StoreError
from ..runtime.conversations import Answer, Change
from ..runtime.runtime import Runtime
from ..teaching.teacher import Teacher
from .inline_files import with_files
from .metrics import Metrics
from .settings import Settings


@dataclass(frozen=True)
class Service:
    runtime: Runtime
    settings: Settings
    teacher: Teacher
    metrics: Metrics = field(default_factory=Metrics)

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
