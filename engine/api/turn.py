"""What a message gets back."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Route = Literal["rules", "llm", "clarify"]


@dataclass(frozen=True, kw_only=True)
class Trace:
    """Why the turn went as it did. It is for people: its details may change in any release."""

    text: str = ""  # the message as it was read, which the spans point into
    spans: list[Json] = field(default_factory=list)  # text, start, end, kind
    rules: list[Json] = field(default_factory=list)  # name, words
    commands: list[Json] = field(default_factory=list)  # op and its arguments; `refused` gives the reason, if it was
    doubts: list[Json] = field(default_factory=list)  # reason, words
    readings: list[Json] = field(default_factory=list)  # probability, steps, features: the best first
    matches: list[Json] = field(default_factory=list)  # words, kind, name, probability: intents, FAQ and passages
    confidence: float | None = None  # the rules' own, which `send_below` is compared with; None if they read nothing
    suspicion: Json | None = None  # probability, signs: that the best reading is not wholly right
    calls: list[Json] = field(default_factory=list)  # name, kind, result, error: the actions and checks that ran
    model: list[Json] = field(default_factory=list)  # job, prompt, answer, tokens, and why an answer was not used
    signals: Json = field(default_factory=dict)  # how it went for the customer: a miss, a pick, a person wanted


@dataclass(frozen=True, kw_only=True)
class Turn:
    reply: str | None  # None while a person has the conversation
    route: Route
    sure: bool = True  # the rules vouch for their reading of the whole message
    rewrite: str  # every constraint in force, as one sentence
    tasks: list[Json]  # intent, status, slots, and notes where there are any
    options: list[str]  # answers that a host can show as buttons
    buttons: list[dict[str, str]] = field(default_factory=list)  # each option as a title, and a payload to send back
    parts: list[Json] = field(default_factory=list)  # the reply and its buttons, each part with a `type`
    events: list[Json]  # each with a `type`
    summary: dict[str, list[str]]  # goal, confirmed, changed, withdrawn, todo
    trace: Trace

    def to_dict(self) -> Json:
        """Everything but the trace, as JSON values."""
        return deepcopy({name: value for name, value in vars(self).items() if name != "trace"})


@dataclass(frozen=True, kw_only=True)
class Tracked(Turn):
    """A message that someone else answers."""

    messages: list[dict[str, str]]  # for the host's own model, in place of the history
