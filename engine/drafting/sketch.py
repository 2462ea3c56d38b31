"""The few keys that a model may set in a new domain. None of them is a template, a file or code."""

import re
from typing import Annotated, Literal
from xml.etree.ElementTree import Element

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from ..domain.schema import SlotType
from ..domain.templates import has_tags
from ..llm.masking import has_stand_in
from ..llm.tags import Unusable, text_of

_ATOM = r"(?:[A-Za-z0-9-]|\\d|\[(?:[A-Za-z0-9-]|\\d){1,20}\])"
_CODE_FORM = re.compile(rf"\^?(?:{_ATOM}(?:\{{\d\d?(?:,\d\d?)?\}})?){{1,20}}\$?")
_OPEN_COUNTS = 2  # each multiplies the ways in which a match can be tried
_FENCE = re.compile(r"\A```\w*|```\Z")
_NAMED = 10  # mistakes


def _plain(text: str) -> str:
    if not text.isprintable() or has_tags(text) or has_stand_in(text):
        raise ValueError("must be plain text on one line, with no template and no stand-in")
    return text


def _code_form(regex: str) -> str:
    if not _CODE_FORM.fullmatch(regex) or regex.count(",") > _OPEN_COUNTS:
        raise ValueError(r"may hold only letters, digits, \d, classes such as [A-Z], and counts such as {8} or {6,12}")
    return regex


Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40), AfterValidator(_plain)]
Wordings = Annotated[list[str], Field(max_length=30)]  # each is screened later, and a bad one costs only itself


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)


class SlotSketch(_Part):
    type: SlotType
    label: Word
    required: bool = False
    many: bool = False
    exact: bool = False
    direction: Literal["future", "past"] = "future"
    units: list[Word] = Field(default=[], max_length=10)
    min: int | float | None = None
    max: int | float | None = None
    regex: Annotated[str, AfterValidator(_code_form)] | None = None
    values: dict[Word, Wordings] | list[Word] = Field(default={}, max_length=100)
    aliases: Wordings = []
    before: Wordings = []
    after: Wordings = []


class IntentSketch(_Part):
    label: Word
    keywords: Wordings = []
    examples: Wordings = []
    confirm: bool = False
    repeat: bool = False
    slots: dict[Name, SlotSketch] = Field(default={}, max_length=15)


class EntrySketch(_Part):
    questions: list[Word] = Field(min_length=1, max_length=30)
    answer: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]


class Sketch(_Part):
    name: Name
    label: Word
    intents: dict[Name, IntentSketch] = Field(default={}, max_length=30)
    faq: list[EntrySketch] = Field(default=[], max_length=60)
    missing: list[Annotated[str, StringConstraints(max_length=300)]] = Field(default=[], max_length=10)


class BadSketch(Exception):
    """The JSON is broken, or sets what it may not."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes


def written_sketch(answer: Element) -> str:
    """The JSON in a model's answer. Raises Unusable."""
    if text := _FENCE.sub("", text_of(answer)).strip():
        return text
    raise Unusable("<domain> is empty")


def parse_sketch(written: str) -> Sketch:
    """Raises BadSketch."""
    try:
        return Sketch.model_validate_json(written)
    except ValidationError as error:
        found = (f"{'.'.join(map(str, it['loc'])) or 'the draft'}: {it['msg']}" for it in error.errors()[:_NAMED])
        raise BadSketch(list(found)) from None
