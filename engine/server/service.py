"""What the routes share."""

from dataclasses import dataclass, field
from time import perf_counter

from ..conversations import Answer, Change
from ..errors import StoreError
from ..runtime import Runtime
from .metrics import Metrics
from .settings import Settings


@dataclass(frozen=True)
class Service:
    runtime: Runtime
    settings: Settings
    metrics: Metrics = field(default_factory=Metrics)

    async def apply(self, change: Change) -> Answer:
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
