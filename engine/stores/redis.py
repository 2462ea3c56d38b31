"""Conversations in Redis, for several machines.

A conversation is one hash, so that it expires, is evicted and is deleted whole: `state`, `count`, `entry:N` for its
transcript, and `message:ID` for the N of each message id. Its queue is a list of tickets and a hash of their leases.
redis_overviews.py has what lists and figures need.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from .. import limits
from ..errors import StoreError
from . import redis_overviews as overviews
from . import redis_records as records
from .base import (
    NOTICE_HEAD,
    VERSION_1,
    VERSION_1_LIFETIME,
    Due,
    Expiry,
    Found,
    Listed,
    Overview,
    Pending,
    Search,
    Swap,
    Ticket,
    Write,
)
from .shared import SharedStore, unavailable

# A conversation that has lost its state is damaged, and not new.
_STATE = """
local function state_of(conversation, state)
    if state and state ~= '' then return state end
    return redis.call('EXISTS', conversation) == 1 and 'lost' or ''
end
"""
# Leases go by Redis's clock, so those of the machines need not agree.
_QUEUE = """
local conversation, queue, leases, ticket, lease = KEYS[1], KEYS[2], KEYS[3], ARGV[1], ARGV[2]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function renew()
    redis.call('HSET', leases, ticket, now + lease)
    redis.call('PEXPIRE', leases, lease)
    redis.call('PEXPIRE', queue, lease)
end
local function leave(who)
    redis.call('LREM', queue, 1, who)
    redis.call('HDEL', leases, who)
end
"""
_ENTER = """
local lifetime, message, notices = unpack(ARGV, 3)
if not redis.call('LPOS', queue, ticket) then redis.call('RPUSH', queue, ticket) end
renew()
while true do
    local first = redis.call('LINDEX', queue, 0)
    if first == ticket then break end
    if tonumber(redis.call('HGET', leases, first) or 0) > now then return {} end
    leave(first)
end
redis.call('PEXPIRE', conversation, lifetime)
local state, digest, number = unpack(redis.call('HMGET', conversation, 'state', 'digest', message))
local entry = number and redis.call('HGET', conversation, 'entry:' .. number) or nil
return {state_of(conversation, state), digest or '', redis.call('LINDEX', notices, -1) or '', entry}
"""
_WRITE = """
local lifetime, clear, state, entry, message, stay, prefix, key = unpack(ARGV, 3, 10)
if not redis.call('LPOS', queue, ticket) then return 0 end
if stay == '1' then renew() else leave(ticket) end
if clear == '1' and redis.call('UNLINK', conversation) == 1 then unlist(prefix, key) end
if state == '' then return 1 end
redis.call('HSET', conversation, 'state', state)
redis.call('PEXPIRE', conversation, lifetime)
if entry == '' then return 1 end
local number = redis.call('HINCRBY', conversation, 'count', 1)
redis.call('HSET', conversation, 'entry:' .. number, entry)
if message ~= '' then redis.call('HSET', conversation, message, number) end
if ARGV[11] then write_overview(conversation, prefix, key, 11) end
return 1
"""
_READ = """
local state, count = unpack(redis.call('HMGET', KEYS[1], 'state', 'count'))
local found, last, wanted = {state_of(KEYS[1], state)}, tonumber(count or 0), tonumber(ARGV[1])
for number = wanted < 0 and 1 or math.max(1, last - wanted + 1), last do
    table.insert(found, redis.call('HGET', KEYS[1], 'entry:' .. number))
end
return found
"""
_PROBE = "redis.call('SET', KEYS[1], ARGV[1], 'PX', 1000)"
_EXTEND = """
local cursor, match, head, day, extension = unpack(ARGV)
local page = redis.call('SCAN', cursor, 'MATCH', match, 'COUNT', 1000)
for _, key in ipairs(page[2]) do
    local left = redis.call('PTTL', key)
    if left > 0 and left <= tonumber(day) and string.sub(redis.call('HGET', key, 'state') or '', 1, #head) == head
        and redis.call('HSETNX', key, 'extended', 1) == 1 then
        redis.call('PEXPIRE', key, string.format('%.0f', left + extension))
    end
end
return page[1]
"""
_ANNOUNCE = "for _, notice in ipairs(ARGV) do redis.call('RPUSH', KEYS[1], notice) end"
_NOTICES = "return redis.call('LRANGE', KEYS[1], ARGV[1], -1)"
_PAGES = 20  # of that search before a batch, so that a large database holds up no turn for long
_SCAN = "return redis.call('SCAN', ARGV[1], 'MATCH', KEYS[1], 'COUNT', 500)"


@dataclass(frozen=True)
class Job:
    script: str
    key: str
    arguments: Sequence[Any]
    result: Callable[[Any], Any]
    kinds: tuple[str, ...] = ("conversation", "queue", "leases")  # of the keys that it is given


class RedisStore(SharedStore[Job]):
    """It connects at the first call, so a server can start while Redis is down."""

    def __init__(self, address: str, expiry: Expiry) -> None:
        super().__init__(expiry)
        self._milliseconds = math.ceil(expiry.seconds * 1000)
        self._to_extend: int | None = 0 if expiry.extension else None  # where the search for format 1 has got to
        self._prefix, self._swept = expiry.prefix or "", b"0"  # where the sweep of the lists has got to
        waits = {"socket_timeout": limits.STORE_TIMEOUT, "socket_connect_timeout": limits.STORE_TIMEOUT}
        try:
            # The caller hears of a failure and decides: a write that is sent again would find its ticket gone.
            self._redis = redis.Redis.from_url(address, retry=Retry(NoBackoff(), 0), **waits)
        except ValueError:  # its text may hold a part of the password
            raise StoreError("the store's address cannot be read: write redis://:PASSWORD@HOST:PORT/DB") from None

    def listed(self, search: Search) -> Pending[Listed]:
        given = [self._prefix, search.flag, search.text, search.start, search.length, search.most]
        return self._submit(Job(overviews.LISTED, "", given, overviews.listed, kinds=()))

    def unlisted(self, cursor: str) -> Pending[tuple[str, list[str]]]:
        return self._submit(Job(overviews.UNLISTED, f"{self._prefix}*", [cursor or 0], _page))

    def add_overview(self, key: str, overview: Overview) -> Pending[None]:
        return self._submit(Job(overviews.ADD, key, [self._prefix, key, *overviews.arguments(overview)], _nothing))

    def counts(self, days: Sequence[str]) -> Pending[dict[str, dict[str, int]]]:
        return self._submit(Job(overviews.COUNTS, "", [self._prefix, *days], overviews.counts, kinds=()))

    def announce(self, notices: Sequence[bytes]) -> Pending[None]:
        return self._submit(Job(_ANNOUNCE, self._prefix, notices, _nothing, kinds=("notices",)))

    def notices(self, only_latest: bool = False) -> Pending[list[bytes]]:
        return self._submit(Job(_NOTICES, self._prefix, [-1 if only_latest else 0], list, kinds=("notices",)))

    def record(self, key: str) -> Pending[bytes | None]:
        return self._submit(Job(records.RECORD, key, [], lambda reply: reply, kinds=("record",)))

    def swap(self, change: Swap) -> Pending[tuple[bool, bytes | None]]:
        given, result = records.arguments(change), partial(records.swapped, change)
        return self._submit(Job(records.SWAP, change.key, given, result, kinds=("record",)))

    def due(self, shelf: str, until: float, most: int) -> Pending[Due]:
        return self._submit(Job(records.DUE, shelf, [until, most], records.due, kinds=("due",)))

    def _entering(self, ticket: Ticket, message_id: str | None) -> Job:
        return self._queued(_STATE + _ENTER, ticket, [_field(message_id), f"gaikou:notices:{self._prefix}"], _entered)

    def _writing(self, ticket: Ticket, write: Write) -> Job:
        given = [int(write.clear), write.state or b"", write.entry or b"", _field(write.message_id), int(write.stay)]
        given += [self._prefix, ticket.key, *(overviews.arguments(write.overview) if write.overview else ())]
        return self._queued(overviews.FUNCTIONS + _WRITE, ticket, given, bool)

    def _reading(self, key: str, entries: int | None) -> Job:
        return Job(_STATE + _READ, key, [-1 if entries is None else entries], _found)

    def _probing(self, filler: bytes) -> Job:
        return Job(_PROBE, "", [filler], _nothing, kinds=("probe",))

    def _scanning(self, cursor: str) -> Job:
        return Job(_SCAN, "*", [cursor or 0], _page)

    def _upkeep(self, tickets: Sequence[Ticket]) -> list[Job]:
        sweep = Job(overviews.SWEEP, "", [self._prefix, self._swept], partial(setattr, self, "_swept"), kinds=())
        return [*(self._writing(it, Write(stay=True)) for it in tickets), *([sweep] if self._prefix else [])]

    def _queued(self, script: str, ticket: Ticket, given: list[Any], result: Callable[[Any], Any]) -> Job:
        return Job(
            _QUEUE + script, ticket.key, [ticket.id, int(limits.LEASE * 1000), self._milliseconds, *given], result
        )

    def _run(self, jobs: Sequence[Job]) -> list[Any]:
        with suppress(redis.ResponseError):  # a Redis that is full can still be read
            self._extend()
        with self._redis.pipeline(transaction=False) as pipeline:
            for job in jobs:
                keys = [f"gaikou:{kind}:{job.key}" for kind in job.kinds]
                pipeline.eval(job.script, len(keys), *keys, *job.arguments)
            replies = list(zip(jobs, pipeline.execute(raise_on_error=False), strict=True))
        if any(isinstance(reply, Exception) for _, reply in replies):
            self._disconnect()  # it may have become a replica, while its address now leads to the new primary
        return [unavailable(reply) if isinstance(reply, Exception) else job.result(reply) for job, reply in replies]

    def _extend(self) -> None:
        """Gives conversations of format 1 today's default, once each."""
        match = f"gaikou:conversation:{self.expiry.prefix}*"  # a prefix is quoted, so it holds no wildcard
        given = [match, VERSION_1, VERSION_1_LIFETIME * 1000, int(self.expiry.extension * 1000)]
        for _ in range(_PAGES):
            if self._to_extend is None:
                return
            self._to_extend = int(self._redis.eval(_EXTEND, 0, self._to_extend, *given)) or None  # type: ignore[arg-type]

    def _disconnect(self) -> None:
        self._redis.connection_pool.disconnect()


def _field(message_id: str | None) -> str:
    return "" if message_id is None else f"message:{message_id}"


def _nothing(_: Any) -> None:
    return None


def _entered(reply: list[Any]) -> Found | None:
    return Found(reply[0] or None, reply[3:], reply[1] or None, reply[2][:NOTICE_HEAD]) if reply else None


def _found(reply: list[bytes]) -> Found:
    return Found(reply[0] or None, reply[1:])


def _page(reply: list[Any]) -> tuple[str, list[str]]:
    return reply[0].decode().lstrip("0"), [it.decode().split(":", 2)[2] for it in reply[1]]
