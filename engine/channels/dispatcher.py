"""Gives each mailbox that is due to a postman. Every worker runs one, and they share the work through the store."""

import asyncio
import math
import random
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic, time

from ..errors import StoreError
from ..support.logs import log
from .post_office import PostOffice
from .postman import Postman

_POLL = 1.0  # seconds, for what another worker has left
_AT_ONCE = 200  # mailboxes in one worker
_LOOKED_AT, _STARTED_AT_ONCE = 12, 2
_BREATH = 0.01  # seconds between two looks, at the least
_BUSY, _GIVE_WAY = 0.04, 3  # seconds for the store's answer, and how many times that it then waits
_TIMERS_DIFFER = 0.002  # seconds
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
            asyncio.get_running_loop().call_later(max(0, moment - time()) + _TIMERS_DIFFER, self._woken.set)

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            has_more = False
            for office in self._offices:
                with suppress(StoreError):  # callbacks and /health tell of it
                    has_more |= await self._start_due(office)
            await asyncio.sleep(_BREATH)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), 0 if has_more else _POLL)

    async def _start_due(self, office: PostOffice) -> bool:
        """Returns whether more is due.

        Callbacks wait for the same loop and store as turns do, and only they have a deadline. So turns are started a
        few at a time, and more slowly while the store is slow to answer.
        """
        start = monotonic()
        due = await office.run(office.mailboxes.due(time(), _LOOKED_AT))
        waiting, took = [it for it in due.keys if it not in self._working], monotonic() - start
        room = min(_STARTED_AT_ONCE if took < _BUSY else 1, _AT_ONCE - len(self._working))
        for name in random.sample(waiting, max(0, min(room, len(waiting)))):  # or all workers would try the same
            self.work_on(office, name)
        if waiting and took >= _BUSY:
            await asyncio.sleep(min(_POLL, _GIVE_WAY * took))
        return len(waiting) > room or due.count > len(due.keys)
