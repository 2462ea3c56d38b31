"""What lists and figures need of conversations, in Redis.

A conversation's hash holds its `digest` and its `flags`, so they go with it. What was said is a string that expires
with it, since a search can read thousands of strings in one call. A bot has a sorted set of keys for each flag and one
for all, which a sweep rids of those that have expired, and a hash of counts for each day.
"""

import json
from typing import Any

from .. import limits
from .base import Flag, Listed, Overview

FUNCTIONS = f"""
local function unlist(prefix, key)
    redis.call('DEL', 'gaikou:said:' .. key)
    for _, flag in ipairs({{0, {", ".join(map(str, Flag.ALL))}}}) do
        redis.call('ZREM', 'gaikou:listed:' .. prefix .. flag, key)
    end
end
local function write_overview(conversation, prefix, key, first)
    local time, flags, said, digest = unpack(ARGV, first, first + 3)
    local had, text = redis.call('HGET', conversation, 'flags'), 'gaikou:said:' .. key
    if not had and redis.call('ZSCORE', 'gaikou:listed:' .. prefix .. 0, key) then unlist(prefix, key) end
    redis.call('SET', text, string.sub((redis.call('GET', text) or '') .. said, -{3 * limits.SEARCHED}))
    local left = redis.call('PTTL', conversation)
    if left > 0 then redis.call('PEXPIRE', text, string.format('%.0f', left)) end
    redis.call('HSET', conversation, 'flags', flags, 'digest', digest)
    for _, flag in ipairs({{0, {", ".join(map(str, Flag.ALL))}}}) do
        if bit.band(flags, flag) == flag then redis.call('ZADD', 'gaikou:listed:' .. prefix .. flag, time, key)
        elseif bit.band(had or 0, flag) > 0 then redis.call('ZREM', 'gaikou:listed:' .. prefix .. flag, key) end
    end
    for _, count in ipairs(cjson.decode(ARGV[first + 4])) do
        redis.call('HINCRBY', 'gaikou:counts:' .. prefix .. count[1], count[2], count[3])
    end
end
"""
ADD = f"""{FUNCTIONS}
if redis.call('EXISTS', KEYS[1]) == 1 and redis.call('HEXISTS', KEYS[1], 'digest') == 0 then
    write_overview(KEYS[1], ARGV[1], ARGV[2], 3)
end
"""
LISTED = """
local prefix, flag, text, start, length, most = unpack(ARGV)
local keys = redis.call('ZREVRANGE', 'gaikou:listed:' .. prefix .. flag, start, start + length - 1)
local found, call, find, wanted = {#keys < tonumber(length) and 1 or 0}, redis.call, string.find, 2 * most
local has_case = find(text, '%l')
for first = 1, #keys, 2000 do
    local names = {}
    for at = first, math.min(#keys, first + 1999) do names[at - first + 1] = 'gaikou:said:' .. keys[at] end
    local said = call('MGET', unpack(names))
    for at = 1, #names do
        local key = keys[first + at - 1]
        if find(said[at] or '', text, 1, true) or find(has_case and key:lower() or key, text, #prefix + 1, true) then
            local digest = call('HGET', 'gaikou:conversation:' .. key, 'digest')
            if digest then found[#found + 1] = key; found[#found + 1] = digest end
            if #found > wanted then return found end
        end
    end
end
return found
"""
UNLISTED = """
local page, keys = redis.call('SCAN', ARGV[1], 'MATCH', KEYS[1], 'COUNT', 1000), {}
for _, key in ipairs(page[2]) do
    if redis.call('HEXISTS', key, 'digest') == 0 then table.insert(keys, key) end
end
return {page[1], keys}
"""
SWEEP = f"""{FUNCTIONS}
local page = redis.call('ZSCAN', 'gaikou:listed:' .. ARGV[1] .. 0, ARGV[2], 'COUNT', 500)
for at = 1, #page[2], 2 do
    if redis.call('EXISTS', 'gaikou:conversation:' .. page[2][at]) == 0 then unlist(ARGV[1], page[2][at]) end
end
return page[1]
"""
# As one JSON text, which is read many times faster than as many replies.
COUNTS = """
local found = {}
for at = 2, #ARGV do found[ARGV[at]] = redis.call('HGETALL', 'gaikou:counts:' .. ARGV[1] .. ARGV[at]) end
return cjson.encode(found)
"""


def arguments(overview: Overview) -> list[Any]:
    """What `write_overview` takes."""
    counted = json.dumps([(*name, count) for name, count in overview.counts.items()])
    return [overview.time, overview.flags, overview.said, overview.digest, counted]


def listed(reply: list[Any]) -> Listed:
    return Listed([(key.decode(), it) for key, it in zip(reply[1::2], reply[2::2], strict=True)], bool(reply[0]))


def counts(reply: bytes) -> dict[str, dict[str, int]]:
    days = ((day, list(it)) for day, it in json.loads(reply).items())
    return {day: dict(zip(it[::2], map(int, it[1::2]), strict=True)) for day, it in days}
