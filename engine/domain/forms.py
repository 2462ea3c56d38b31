"""The ways in which a key's value may be written, and the one shape that each has after load."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, WithJsonSchema

_HOURS = re.compile(r"(\d\d?):([0-5]\d)\s*[-~〜–—至到]\s*(\d\d?):([0-5]\d)")
_DAY = 24 * 60

# An editor reads 010 as a number and `no` as a boolean, so its schema has to allow them as text.
_SCALAR = {"type": ["string", "number", "boolean"]}
_WORDS = {"type": ["string", "number", "boolean", "array", "null"], "items": _SCALAR}
_SYNONYMS = {"type": "object", "additionalProperties": _WORDS}
_VALUES = {"anyOf": [_SCALAR, _SYNONYMS, {"type": "array", "items": {"anyOf": [_SCALAR, _SYNONYMS]}}]}
_FACTORS = {"type": "object", "additionalProperties": {"type": ["number", "null"], "exclusiveMinimum": 0}}
_KINDS = {"enum": ["amend", "cancel"]}
_UNITS = {"anyOf": [_SCALAR, _FACTORS, {"type": "array", "items": {"anyOf": [_SCALAR, _FACTORS]}}]}


def listed(written: Any) -> list[Any]:
    """One item stands for a list of one, and blank items are left out."""
    items = written if isinstance(written, list) else [written]
    return [item for item in items if item is not None and not (isinstance(item, str) and not item.strip())]


def _pairs(written: Any) -> list[tuple[str, Any]]:
    """The entries of a map, or of a list of words and maps."""
    pairs: list[tuple[str, Any]] = []
    for item in listed(written):
        if not isinstance(item, str | dict):
            raise ValueError("holds a list inside a list")
        pairs += item.items() if isinstance(item, dict) else [(item, None)]
    return pairs


def _synonyms(written: Any) -> dict[str, list[Any]]:
    values: dict[str, list[Any]] = {}
    for value, synonyms in _pairs(written):
        values.setdefault(value.strip(), []).extend(listed(synonyms))
    return values


def _factors(written: Any) -> dict[str, Any]:
    return {word: 1 if factor is None else factor for word, factor in _pairs(written)}


def _shift(written: str) -> str:
    """9:00-24:00 as 09:00-00:00."""
    if match := _HOURS.fullmatch(unicodedata.normalize("NFKC", written)):
        start, end = int(match[1]) * 60 + int(match[2]), int(match[3]) * 60 + int(match[4])
        if start < _DAY and end <= _DAY and start != end:
            return "-".join(f"{minutes // 60 % 24:02}:{minutes % 60:02}" for minutes in (start, end))
    raise ValueError(f"has `{written}`, which is not a span of hours")


def _unless_all_day(shifts: list[str]) -> list[str]:
    return [] if "00:00-00:00" in shifts else shifts


Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[Word, WithJsonSchema(_SCALAR)]
Label = Annotated[str, StringConstraints(strip_whitespace=True), WithJsonSchema(_SCALAR)]
Number = Annotated[float, Field(allow_inf_nan=False)]
Positive = Annotated[Number, Field(gt=0)]
Count = Annotated[int, Field(ge=0)]
Words = Annotated[list[Word], BeforeValidator(listed), WithJsonSchema(_WORDS)]
Values = Annotated[dict[Word, list[Word]], BeforeValidator(_synonyms), WithJsonSchema(_VALUES)]
Units = Annotated[dict[Word, Positive], BeforeValidator(_factors), WithJsonSchema(_UNITS)]
Handles = Annotated[
    list[Literal["amend", "cancel"]],
    BeforeValidator(listed),
    WithJsonSchema({"anyOf": [_KINDS, {"type": ["array", "null"], "items": _KINDS}]}),
]
Hours = Annotated[
    list[Annotated[Word, AfterValidator(_shift)]],
    BeforeValidator(listed),
    AfterValidator(_unless_all_day),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
