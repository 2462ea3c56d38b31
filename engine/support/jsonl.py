"""Reads JSON Lines, and writes JSON that keeps Chinese readable, whatever a user has typed."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic_core import PydanticSerializationError, to_json

from ..errors import CaseError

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


def json_lines(items: Iterable[Any]) -> bytes:
    return "".join(f"{json_line(it)}\n" for it in items).encode()


def read_text(path: Path, errors: str = "strict") -> str:
    try:
        return path.read_bytes().decode("utf-8", errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CaseError(f"{path}:{line}: the file is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise CaseError(f"{path}: cannot be read: {error.strerror}") from None


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Bad bytes, as of a line that was cut off, are left for `decoded` to refuse, so that they cost that line alone."""
    text = read_text(path, "surrogateescape")
    whole = text.removeprefix("\ufeff").strip()
    if "\n" in whole and _is_json(whole):  # or each of its lines would be an error
        raise CaseError(f"{path}: this is one JSON value over many lines; write one conversation a line")
    return numbered_lines(text)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, from 1."""
    # Not splitlines(), as U+2028 may stand in a string. Files that were joined have a BOM on later lines too.
    for number, raw in enumerate(text.split("\n"), 1):
        if line := raw.removeprefix("\ufeff").strip():
            yield number, line


def decoded(line: str) -> Any:
    try:
        return json.loads(line.encode().decode())
    except UnicodeError:
        raise CaseError("the line is not UTF-8 text; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise CaseError(f"not JSON at column {error.colno}: {error.msg}; write one conversation a line") from None
    except (ValueError, RecursionError):
        raise CaseError("the JSON is nested too deeply, or holds too long a number") from None
