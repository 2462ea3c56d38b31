"""The parts that the bodies of several routes have."""

import datetime as dt
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from .. import limits

_YEARS = range(1970, 2200)


def _digits(given: Any) -> Any:
    """Chat platforms give ids as numbers too."""
    return str(given) if type(given) is int else given


def _time(text: str) -> str:
    try:
        year = dt.datetime.fromisoformat(text).year
    except ValueError:
        raise ValueError("write the time as in 2026-03-02T10:00:00+08:00") from None
    if year not in _YEARS:
        raise ValueError(f"the year is not between {_YEARS[0]} and {_YEARS[-1]}")
    return text


Id = Annotated[str, Field(min_length=1, max_length=limits.ID_LENGTH), BeforeValidator(_digits, str | int)]
# Many clients send an empty string for what they do not have.
OptionalId = Annotated[Id | None, BeforeValidator(lambda given: None if given == "" else given)]
Time = Annotated[
    Annotated[str, AfterValidator(_time), WithJsonSchema({"type": "string", "format": "date-time"})] | None,
    Field(description="Fixes the clock. Without an offset, it is in the domain's time zone."),
]
Context = Annotated[dict[str, Any] | None, Field(description="What the host knows, such as the signed-in customer.")]


class Strict(BaseModel):
    """A misspelt `message_id` that was ignored would let a retry through."""

    model_config = ConfigDict(extra="forbid")
