"""The addresses that a reply may hold."""

import re

_ADDRESS = re.compile(r"https?://([^\s/?#\\<>\"]+)[^\s<>\"]*", re.IGNORECASE)


def web_address(given: object) -> str | None:
    """None for any other scheme, such as javascript:."""
    return given if isinstance(given, str) and _ADDRESS.fullmatch(given) else None


def host_of(address: str) -> str | None:
    found = _ADDRESS.fullmatch(address)
    return found[1] if found else None
