"""The domain format. Field descriptions become the JSON Schema that editors show."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo
from pydantic.json_schema import SkipJsonSchema

from ..errors import Problem
from ..passages.splitting import Passage
from .forms import Count, Handles, Hours, Label, Name, Number, Positive, Units, Values, Words
from .lesson import Lesson

SlotType = Literal[
    "choice", "text", "pattern", "number", "money", "date", "time", "city", "phone", "bool", "attachment"
]

# The keys and list indexes that lead from the top of a domain to one of its parts.
Place = tuple[str | int, ...]


class Source(NamedTuple):
    """Where an FAQ entry stands."""

    file: str  # for a worksheet, faq.xlsx[its name]
    line: int | None  # or its row


class Node(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    @classmethod
    @cache
    def written_fields(cls) -> dict[str, FieldInfo]:
        """The fields that a file may set. The others have no description and are filled in at load."""
        return {key: field for key, field in cls.model_fields.items() if field.description}


class Part(Node):
    """A picture, a link or a card that goes with a reply. Each text is a template."""

    type: Literal["picture", "link", "card"] = Field(description="What it is.")
    url: str | None = Field(default=None, description="The picture's address, or where a link or a card leads.")
    title: str | None = Field(default=None, description="What it is called.")
    text: str | None = Field(default=None, description="A card's further text.")
    picture: str | None = Field(default=None, description="The address of a card's picture.")


class Slot(Node):
    """One thing that a task needs to know."""

    name: SkipJsonSchema[str] = ""  # its key in `slots`
    type: SlotType = Field(description="The kind of value that the slot holds.")
    label: Label = Field(default="", description="What the bot and its users call the slot. Defaults to its name.")
    aliases: Words = Field(default=[], description="Other names that users have for the slot.")
    required: bool = Field(default=False, description="Ask for the slot until it is filled.")
    ask: str | None = Field(default=None, description="The question, as a template.")
    when: str | None = Field(default=None, description="A condition. The slot applies only while it holds.")
    check: Name | None = Field(
        default=None, description="An action that runs when the slot changes. It may refuse the value or return data."
    )
    choices: Name | None = Field(
        default=None, description="An action that lists what the customer can pick from, such as their orders."
    )
    from_context: Name | None = Field(default=None, description="A key of the host's context that prefills the slot.")
    parts: list[Part] = Field(default=[], description="Pictures, links and cards that go with the question.")
    exact: bool = Field(default=False, description="Take one definite value: ask again after a range or 随便.")
    direction: Literal["future", "past"] = Field(
        default="future", description="Whether a date such as 5号 looks ahead or back."
    )
    # After load: value -> synonyms, in declared order, with values_from merged in.
    values: Values = Field(
        default={}, description="A list of values, or a map of value to synonyms. On a text slot they are hints."
    )
    values_from: Name | None = Field(
        default=None, description="A CSV file beside the domain, with no header: a value a row, then its synonyms."
    )
    encoding: Name | None = Field(default=None, description="The encoding of `values_from` if not UTF-8, such as gbk.")
    offered: bool = Field(default=False, description="Also take a value that the assistant named (这家, 第二个).")
    many: bool = Field(default=False, description="Hold a set of values.")
    before: Words = Field(default=[], description="Words that stand before a value of this slot (从…).")
    after: Words = Field(default=[], description="Words that stand after a value of this slot (…出发).")
    # After load: word -> factor. A list gives every word the factor 1.
    units: Units = Field(default={}, description="Measure words: a list, or a map of word to factor.")
    min: Number | None = Field(default=None, description="The smallest number that is accepted.")
    max: Number | None = Field(default=None, description="The largest number that is accepted.")
    regex: str | None = Field(default=None, description="The form of a pattern, as a Python regular expression.")
    inherit: Words = Field(default=[], description="Sources, as intent.slot, to copy a value from when the task opens.")


class Opening(Node):
    """A step that opens another task."""

    open: Name = Field(description="The intent to open.")


class BusinessRule(Node):
    """Something to say or do once a condition becomes true."""

    when: str = Field(description="A condition. The rule fires once each time it becomes true.")
    say: str | None = Field(default=None, description="What to say, as a template.")
    then: Literal["cancel", "handoff"] | Opening | None = Field(
        default=None, description="What to do: cancel, handoff or {open: INTENT}."
    )


class Intent(Node):
    """One thing that users can ask for."""

    name: SkipJsonSchema[str] = ""  # its key in `intents`
    label: Label = Field(default="", description="What the bot and its users call the intent. Defaults to its name.")
    keywords: Words = Field(default=[], description="Words that name the intent.")
    examples: Words = Field(default=[], description="Sentences with which users ask for it.")
    slots: dict[str, Slot] = Field(default={}, description="A map of name to slot, in the order they are asked for.")
    confirm: bool = Field(default=False, description="Read the task back and wait for a yes before acting.")
    repeat: bool = Field(default=False, description="Let the user open more than one such task (再来一杯).")
    cart: Words = Field(
        default=[], description="The slots of one line, where several lines get one read-back and one action."
    )
    amount: str | None = Field(default=None, description="What one line of the cart costs, as in price * quantity.")
    key: Words = Field(default=[], description="Slots that identify a task, so that a new value opens another.")
    fresh: bool = Field(default=False, description="A search: asking for another one in full starts the task over.")
    rules: list[BusinessRule] = Field(default=[], description="Rules that are tried after each change.")
    action: Name | None = Field(default=None, description="The action that runs when the task is complete.")
    handles: Handles = Field(
        default=[], description="Which of amend and cancel the action can carry out once it has run. Default: neither."
    )
    reply: str | None = Field(default=None, description="The answer when the task is complete, as a template.")
    parts: list[Part] = Field(default=[], description="Pictures, links and cards that go with that answer.")
    generate: bool | None = Field(default=None, description="Have a model word its replies. Default: as the domain.")
    persona: str | None = Field(default=None, description="Who the model speaks as. Default: the domain's.")
    constraints: Words = Field(default=[], description="What its generated replies must keep to, beside the domain's.")


class Faq(Node):
    """A question with a fixed answer."""

    questions: Words = Field(description="Ways of asking the question.")
    answer: str = Field(description="The answer, as a template.")
    parts: list[Part] = Field(default=[], description="Pictures, links and cards that go with the answer.")
    id: Name | None = Field(default=None, description="A name for the entry, by which the host knows it.")
    is_template: SkipJsonSchema[bool] = True  # an answer from a sheet is plain text
    source: SkipJsonSchema[Source | None] = Field(default=None, exclude=True, repr=False)


class Handoff(Node):
    """How conversations pass to a person and back."""

    # After load: each "HH:MM-HH:MM", which may run past midnight. Empty means always.
    hours: Hours = Field(default=[], description="When people are on duty, as 9:00-21:00 or a list. Default: always.")
    closed: str | None = Field(default=None, description="What to say outside the hours, as a template.")
    resume_after: Positive = Field(
        default=30, description="Minutes of silence from the customer after which the bot takes over again."
    )
    after_misses: Count = Field(
        default=3, description="Hand off when so many messages in a row are not understood. With 0, never."
    )
    action: Name | None = Field(default=None, description="An action that tells people of the handoff.")
    on_reply: Name | None = Field(
        default=None, description="An action that takes a person's reply from the console to the customer."
    )


class Webhook(Node):
    """An action or a check that is a JSON request to a back end."""

    url: Name = Field(description="Where it is posted. ${NAME} stands for an environment variable.")
    headers: dict[str, Label] = Field(default={}, description="A map of header to value, which may hold ${NAME} too.")
    timeout: Positive = Field(default=3, description="Seconds for the whole request.")


class Cue(Node):
    """A named rule that teaches the engine another way of saying something."""

    name: Name = Field(description="The rule's name.")
    means: Name = Field(description="What the words mean.")
    words: Words = Field(default=[], description="Words that have this meaning.")
    patterns: Words = Field(default=[], description="Constructions that have this meaning.")
    examples: Words = Field(default=[], description="Sentences that the rule should match.")
    counter_examples: Words = Field(default=[], description="Sentences that the rule should not match.")


class Replies(Node):
    """Templates that replace the default wording."""

    greet: str | None = Field(default=None, description="The answer to a greeting.")
    thanks: str | None = Field(default=None, description="The answer to thanks.")
    bye: str | None = Field(default=None, description="The answer to a goodbye.")
    unknown: str | None = Field(default=None, description="Said when a message is not understood.")
    unanswered: str | None = Field(default=None, description="Said to a question that the domain cannot answer.")
    handoff: str | None = Field(default=None, description="Said when the conversation passes to a person.")
    failed: str | None = Field(
        default=None, description="Said when an action or a check is known not to have gone through."
    )


class Domain(Node):
    """What a gaikou bot can do."""

    name: Name = Field(description="The domain's name.")
    label: Label = Field(default="", description="What the bot calls itself. Defaults to the name.")
    timezone: Name = Field(default="Asia/Shanghai", description="The IANA time zone in which 明天 and hours are read.")
    slots: dict[str, Slot] = Field(
        default={}, description="Slots that intents share by listing their names. Their values carry between tasks."
    )
    intents: dict[str, Intent] = Field(description="A map of name to intent.")
    faq: list[Faq] = Field(default=[], description="Questions with fixed answers. Answering one changes no task.")
    faq_from: Name | None = Field(
        default=None, description="A CSV or XLSX file beside the domain, with a header row: more entries for `faq`."
    )
    encoding: Name | None = Field(default=None, description="The encoding of `faq_from` if not UTF-8, such as gbk.")
    handoff: Handoff = Field(
        default_factory=Handoff, description="When people are on duty, and for how long they take over."
    )
    cues: list[Cue] = Field(default=[], description="Further words and constructions for changing one's mind.")
    replies: Replies = Field(default_factory=Replies, description="Wording to use instead of the default.")
    documents: Words = Field(default=[], description="Markdown or text files beside the domain, to answer from.")
    generate: bool = Field(default=False, description="Have a model word the replies, if one is set.")
    chat: bool = Field(default=False, description="Have a model answer talk that nothing in the domain covers.")
    persona: str | None = Field(default=None, description="Who the model speaks as.")
    constraints: Words = Field(default=[], description="What generated replies must keep to, such as 只用中文.")
    actions: Name | None = Field(default=None, description="A .py file beside the domain, or an importable module.")
    webhooks: dict[str, Webhook] = Field(default={}, description="A map of an action's name to its request.")
    passages: SkipJsonSchema[list[Passage]] = Field(default=[], exclude=True, repr=False)  # those of `documents`
    passed_over: SkipJsonSchema[list[Problem]] = Field(default=[], exclude=True, repr=False)  # rows and lessons
    path: SkipJsonSchema[Path | None] = Field(default=None, exclude=True)  # the YAML file
    lines: SkipJsonSchema[dict[Place, int]] = Field(default={}, exclude=True, repr=False)  # where each part stands
    stamps: SkipJsonSchema[dict[Path, Any]] = Field(default={}, exclude=True, repr=False)  # of its files, as read
    lessons: SkipJsonSchema[list[Lesson]] = Field(default=[], exclude=True, repr=False)  # those that it has been taught
    stale: SkipJsonSchema[list[str]] = Field(default=[], exclude=True, repr=False)  # the ids of those passed over
    untaught: SkipJsonSchema["Domain | None"] = Field(default=None, exclude=True, repr=False)  # itself, without them

    @property
    def as_written(self) -> "Domain":
        """Without its lessons."""
        return self.untaught or self


def base_unit(slot: Slot) -> str:
    """The measure word in which the slot's numbers are held. Empty if it has none."""
    return next((word for word, factor in slot.units.items() if factor == 1), "")


def all_slots(domain: Domain) -> Iterator[Slot]:
    return (it for intent in domain.intents.values() for it in intent.slots.values())


def named_actions(domain: Domain) -> Iterator[tuple[str, Place]]:
    """Each use of an action or a check."""
    for intent in domain.intents.values():
        for slot in intent.slots.values():
            for key, name in (("check", slot.check), ("choices", slot.choices)):
                yield from [(name, ("intents", intent.name, "slots", slot.name, key))] if name else ()
        if intent.action:
            yield intent.action, ("intents", intent.name, "action")
    for key, name in (("action", domain.handoff.action), ("on_reply", domain.handoff.on_reply)):
        yield from [(name, ("handoff", key))] if name else ()


def without_policy(domain: Domain) -> Domain:
    """The same intents and slots, with no checks, business rules or actions."""

    def bare(intent: Intent) -> Intent:
        slots = {name: slot.model_copy(update={"check": None, "choices": None}) for name, slot in intent.slots.items()}
        return intent.model_copy(update={"slots": slots, "rules": [], "action": None})

    return domain.model_copy(update={"intents": {name: bare(it) for name, it in domain.intents.items()}})
