"""What the matcher has decided of a message, which its reading must then agree with."""

from dataclasses import dataclass, field

from ... import limits
from ...matching.matcher import Ranked
from ...matching.targets import Target
from ..analysis.clauses import Clause


@dataclass
class Topics:
    answers: list[Target] = field(default_factory=list)  # FAQ entries and passages
    opens: list[str] | None = None  # the intents that it asks for and no others; None leaves that to the reading
    returns_to: list[str] = field(default_factory=list)  # intents that it asks for again
    suggestions: list[Target] = field(default_factory=list)
    unclear: list[Clause] = field(default_factory=list)  # those that the suggestions are for
    spent: set[Clause] = field(default_factory=set)  # they mean nothing besides
    explained: set[Clause] = field(default_factory=set)  # their words are accounted for, and may still give values
    excused: set[Clause] = field(default_factory=set)  # a value that is missed in them will be asked for anyway
    unanswered: list[Clause] = field(default_factory=list)  # questions beside one that is answered
    talk: list[str] = field(default_factory=list)  # as in `Understanding`
    probability: float = 1  # that all this is right
    is_taught: bool = False
    ranked: dict[str, list[Ranked]] = field(default_factory=dict)  # by each text that was matched
    uncertain: list[str] = field(default_factory=list)  # those for which a sentence encoder might help
    subject: str = ""  # for a follow-up to go on from

    def positions(self, kind: str) -> list[int]:
        return [it.position for it in dict.fromkeys(self.answers) if it.kind == kind]


def subject_of(question: str, title: str) -> str:
    """What a follow-up goes on from: the customer's words, and the title of what answered them."""
    half = limits.TOPIC_LENGTH // 2
    return f"{question[-half:]} {title[: half - 1]}".strip()
