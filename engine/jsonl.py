"""JSON that keeps Chinese readable, whatever a user has typed."""

import json
import re
from typing import Any

# JSON allows these raw, but a terminal obeys them, a line splitter cuts at them, or UTF-8 cannot hold them.
_UNSAFE = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def encoded(item: Any) -> bytes:
    """JSON as UTF-8. Half a surrogate pair, as of an emoji that was cut in two, is written as its escape."""
    return _COMPACT.encode(item).encode(errors="backslashreplace")


def json_line(item: Any) -> str:
    """One line of JSON that keeps Chinese readable and is safe to print."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(item, ensure_ascii=False))
