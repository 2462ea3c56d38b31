"""One thing that a person has taught the bot."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal

from .. import limits
from ..errors import GaikouError
from ..language.text import bare
from ..support.plain_data import fingerprint

Kind = Literal["intent", "faq", "value", "answer", "ignore"]
_KINDS: tuple[Kind, ...] = ("intent", "faq", "value", "answer", "ignore")


class LessonError(GaikouError):
    """A lesson cannot be taught. The console words the cause by its code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Lesson:
    """A customer's words, and exactly one thing that they are."""

    text: str
    intent: str = ""  # an example of this intent
    faq: str = ""  # another wording of the entry with this id or question
    slot: str = ""
    value: str = ""  # a synonym of this value of that slot
    answer: str = ""  # the question of a new entry
    ignore: bool = False  # nothing to learn, and so not listed as a miss again
    date: str = ""

    @cached_property
    def id(self) -> str:
        """The same words mean one thing, so a later lesson on them takes the place of an earlier one."""
        return fingerprint((bare(self.text) or self.text, self.slot))[:8]

    @property
    def kind(self) -> Kind:
        return next(it for it in _KINDS if getattr(self, it))

    def as_json(self) -> dict[str, Any]:
        return {it.name: given for it in fields(self) if (given := getattr(self, it.name))}


def lesson_from(written: Any) -> Lesson:
    """Raises LessonError."""
    if not isinstance(written, dict):
        raise LessonError("malformed", 'a lesson is an object, as in {"text": "…", "intent": "…"}')
    known = {it.name: bool if it.name == "ignore" else str for it in fields(Lesson)}
    for key, given in written.items():
        if key not in known:
            raise LessonError("malformed", f"a lesson has no key `{key}`; it takes {', '.join(known)}")
        if not isinstance(given, known[key]):
            raise LessonError("malformed", f"`{key}` must be {'true' if key == 'ignore' else 'text in quotes'}")
    own: dict[str, Any] = {key: _clean(it) if isinstance(it, str) else it for key, it in written.items()}
    if not own.get("text"):
        raise LessonError("no_text", "a lesson needs its `text`")
    if sum(bool(own.get(it)) for it in _KINDS) != 1 or bool(own.get("slot")) != bool(own.get("value")):
        raise LessonError(
            "malformed", "a lesson takes one of `intent`, `faq`, `answer`, `ignore`, or `slot` with `value`"
        )
    for key, most in (("text", limits.TEXT_LENGTH), ("answer", limits.ANSWER_LENGTH)):
        if len(own.get(key, "")) > most:
            raise LessonError("too_long", f"`{key}` is over {most} characters")
    return Lesson(**own)


def _clean(text: str) -> str:
    """JSON can carry half a surrogate pair, which no file or store can hold."""
    return text.encode(errors="ignore").decode().replace("\r\n", "\n").strip()
