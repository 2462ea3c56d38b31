"""JSON that keeps Chinese readable, whatever a user has typed."""

import json
import re
from typing import Any

from pydantic_core import PydanticSerializationError, to_json

# JSON allows these raw, but a terminal obeys them, a line splitter cuts at them, or UTF-8 cannot hold them.
_UNSAFE = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def encoded(item: Any) -> bytes:
    """JSON as UTF-8."""
    try:
        return to_json(item, inf_nan_mode="null")
    except PydanticSerializationError:
        # Half a surrogate pair, as of an emoji that was cut in two, can only be written as its escape.
        plain = json.loads(json.dumps(item), parse_constant=lambda _: None)
        return json.dumps(plain, ensure_ascii=False).encode(errors="backslashreplace")


def json_line(item: Any) -> str:
    """One line of JSON that keeps Chinese readable and is safe to print."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(item, ensure_ascii=False))
