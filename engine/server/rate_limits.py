"""Counts what each caller does in a minute, in this process."""

import ipaddress
import math
from collections import Counter
from time import monotonic

from .errors import Rejected

_MINUTE = 60
_CALLERS = 100_000  # that are counted at once; further ones wait for the next minute


class RateLimit:
    def __init__(self, most: int) -> None:
        self._most, self._counts, self._began = most, Counter[str](), monotonic()

    def count(self, caller: str) -> None:
        """Raises Rejected once the caller has had its share."""
        if monotonic() - self._began >= _MINUTE:
            self._counts, self._began = Counter(), monotonic()
        if self._counts[caller] >= self._most or (caller not in self._counts and len(self._counts) >= _CALLERS):
            wait = {"Retry-After": str(math.ceil(self._began + _MINUTE - monotonic()))}
            raise Rejected(429, "rate_limited", f"that is over {self._most} in a minute", wait)
        self._counts[caller] += 1


def network_of(host: str) -> str:
    """One subscriber has a whole /64 of IPv6 addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((address, 64), strict=False))
