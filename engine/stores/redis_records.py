"""Records, such as a channel's mailboxes, in Redis: a string each, and for each shelf a sorted set of those due."""

from typing import Any

from .base import Due, Swap, shelf_of

RECORD = "return redis.call('GET', KEYS[1])"
SWAP = """
local key, shelf, old, new, due, lifetime = unpack(ARGV)
local found = redis.call('GET', KEYS[1]) or ''
if found ~= old then return {0, found} end
if new == '' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], new) end
if lifetime ~= '' then redis.call('PEXPIRE', KEYS[1], lifetime) end
if due == '' then redis.call('ZREM', shelf, key) else redis.call('ZADD', shelf, due, key) end
return {1}
"""
DUE = """
local oldest, keys = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, 1), {}
for _, key in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])) do
    if redis.call('EXISTS', 'gaikou:record:' .. key) == 1 then table.insert(keys, key)
    else redis.call('ZREM', KEYS[1], key) end
end
return {keys, redis.call('ZCOUNT', KEYS[1], '-inf', ARGV[1]), oldest[2] or ''}
"""


def arguments(change: Swap) -> list[Any]:
    times = ["" if change.due is None else change.due, int(change.lifetime * 1000) if change.lifetime else ""]
    return [change.key, f"gaikou:due:{shelf_of(change.key)}", change.old or b"", change.new or b"", *times]


def swapped(change: Swap, reply: list[Any]) -> tuple[bool, bytes | None]:
    return (True, change.new) if reply[0] else (False, reply[1] or None)


def due(reply: list[Any]) -> Due:
    return Due([it.decode() for it in reply[0]], reply[1], float(reply[2]) if reply[2] else None)
