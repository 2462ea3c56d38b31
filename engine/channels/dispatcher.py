"""Gives each mailbox that is due to a postman. Every worker runs one, and they share the work through the store."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic, time

from ..errors import StoreError
from ..support.logs import log
from .post_office import PostOffice
from .postman import Postman

_POLL = 1.0  # seconds, for what another worker has left
_AT_ONCE = 200  # mailboxes in one worker
_LOOKED_AT = 50  # in one go
_BREATH, _BUSY = 0.002, 0.03  # seconds: a pause between two starts, and how late it may end
_GRACE = 20  # seconds at a shutdown


class Dispatcher:
    def __init__(self, offices: Sequence[PostOffice]) -> None:
        self._offices, self._working = offices, dict[str, asyncio.Task[None]]()
        self._running: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()

    def start(self) -> None:
        """It needs a running loop, and does nothing if it has been started."""
        if self._running is None and self._offices:
            self._running = asyncio.create_task(self._run())
            for office in self._offices:
                office.is_closing, office.wake = False, self._wake_at

    async def close(self) -> None:
        running, self._running = self._running, None
        if running:
            running.cancel()
        for office in self._offices:
            office.is_closing = True
        if self._working:
            await asyncio.wait(self._working.values(), timeout=_GRACE)
        for office in self._offices:
            await office.channel.close()

    def work_on(self, office: PostOffice, name: str) -> asyncio.Task[None]:
        if name not in self._working:
            self._working[name] = asyncio.create_task(self._work(office, name))
        return self._working[name]

    async def _work(self, office: PostOffice, name: str) -> None:
        try:
            self._wake_at(await Postman(office, name).work())
        except Exception as error:
            log.warning(
                "%s: a mailbox has to wait: %s", office.channel.name, error, exc_info=not isinstance(error, StoreError)
            )
        finally:
            del self._working[name]

    def _wake_at(self, moment: float) -> None:
        if moment < math.inf:
            asyncio.get_running_loop().call_later(max(0, moment - time()) + _BREATH, self._woken.set)

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            has_more = False
            for office in self._offices:
                with suppress(StoreError):  # callbacks and /health tell of it
                    has_more |= await self._start_due(office)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _BUSY if has_more else _POLL)

    async def _start_due(self, office: PostOffice) -> bool:
        """Returns whether more is due."""
        due = await office.run(office.mailboxes.due(time(), _LOOKED_AT))
        for name in due.keys:
            if len(self._working) < _AT_ONCE and name not in self._working:
                self.work_on(office, name)
                await _give_way()
        return due.count > len(due.keys) or len(self._working) >= _AT_ONCE


async def _give_way() -> None:
    """Only callbacks have a deadline, so no turn is started while the loop that they share runs late."""
    for _ in range(20):
        start = monotonic()
        await asyncio.sleep(_BREATH)
        if monotonic() - start < _BUSY:
            return
