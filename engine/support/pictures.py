"""Tells a picture by its first bytes, whatever its sender calls it."""

import re

_STARTS = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
}


def picture_type(content: bytes) -> str | None:
    """Only those that a browser shows and that can hold no script."""
    return next((name for name, start in _STARTS.items() if re.match(start, content, re.DOTALL)), None)
