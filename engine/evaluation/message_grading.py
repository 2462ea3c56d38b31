"""What came of a first message, against its label. docs/evaluation.md defines the outcomes."""

from collections.abc import Iterator, Sequence

from ..api.turn import Json, Turn
from ..domain.schema import Domain
from .files import Labelled
from .message_labels import OUT_OF_SCOPE

_MOST_SUGGESTED = 3  # more than that is a menu to search through


class MessageGrader:
    def __init__(self, domain: Domain) -> None:
        self._menu = [it.label for it in domain.intents.values()]
        # What each entry is called as an option.
        self._titles = {it.questions[0]: it.questions[0] for it in domain.faq}
        self._titles |= {name: it.label for name, it in domain.intents.items()}

    def rows(self, case: Labelled, turns: Sequence[Turn]) -> Iterator[Json]:
        """The one row of a message: its label, what the bot did, and the outcome."""
        for label, turn in zip(case.labels, turns, strict=True):
            found = {
                "opened": list(dict.fromkeys(it["intent"] for it in turn.tasks)),
                "answered": answered_in(turn),
                "suggested": self._suggested(turn, label["label"]),
                "quoted": [quote for it in turn.events if it["type"] == "quoted" for quote in it["quotes"]],
            }
            said = {"reply": turn.reply, "route": turn.route, "confidence": turn.trace.confidence}
            yield label | {"outcome": _outcome(label["label"], found)} | found | said | {"calls": turn.trace.model}

    def _suggested(self, turn: Turn, label: str) -> list[str]:
        """A short menu of all intents reaches the one that was meant, and mistakes the message for no other."""
        if len(turn.options) > _MOST_SUGGESTED:
            return []
        named = [own for option in turn.options for own, title in self._titles.items() if title == option]
        return [it for it in named if it == label] if turn.options == self._menu else named


def answered_in(turn: Turn) -> list[str]:
    """The first question of each FAQ entry that it answered."""
    return [it["question"] for it in turn.events if it["type"] == "answered"]


def is_message_error(row: Json) -> bool:
    """Whether the message ended wrong. Asking instead of acting counts, as it does in a conversation."""
    return row["outcome"] in ("wrong", "missed", "offered")


def _outcome(label: str, found: Json) -> str:
    if taken := {*found["opened"], *found["answered"]}:
        return "right" if taken == {label} else "wrong"
    if label in found["suggested"]:
        return "offered"
    if found["quoted"]:
        return "quoted"
    return "declined" if label == OUT_OF_SCOPE else "missed"
