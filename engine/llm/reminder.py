"""What is still in force, as every prompt restates it beside the newest message."""

from collections.abc import Iterable

from .. import limits
from ..domain.schema import Domain, Intent
from ..language.text import normalize
from ..state.model import Memo, State
from ..state.scene import Scene
from ..wording.words import Words
from .consulting import Consultant
from .masking import QUESTION_LENGTH, clip
from .sensitive import Span, find_sensitive

_MOST_TASKS = 6
_REPLY_LENGTH, _PREVIOUS_LENGTH = 1000, 60  # characters
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")  # strftime would follow the host's locale


def today(scene: Scene) -> str:
    return f"{scene.now:%Y-%m-%d %H:%M} {_WEEKDAYS[scene.now.weekday()]}"


def last_words(state: State, length: int = _REPLY_LENGTH) -> str:
    """The end of the last reply, for 第二个 and 就按你说的."""
    return clip(state.public_reply or state.last_reply, -length)


def previous_message(consultant: Consultant, text: str) -> str:
    """What the next prompt is told of it. What is private goes now, as the question that named it will be gone."""
    if not consultant.can("understand"):
        return ""
    return clip(_without(text, find_sensitive(text, consultant.last_reply[-QUESTION_LENGTH:])), _PREVIOUS_LENGTH)


def without_secrets(text: str, last_reply: str) -> str:
    """For an agent, who needs the phone and the order number, but no password."""
    start = normalize(text[: 2 * limits.RECENT_LENGTH]).typed
    secrets = (it for it in find_sensitive(start, last_reply[-QUESTION_LENGTH:]) if it.kind in ("PASSWORD", "CODE"))
    return _without(start, secrets)[: limits.RECENT_LENGTH]


def _without(text: str, spans: Iterable[Span]) -> str:
    characters = list(text)
    for start, end, _ in spans:
        characters[start:end] = ["…", *[""] * (end - start - 1)]
    return "".join(characters)


def task_lines(scene: Scene, state: State) -> str:
    """Every open task, and the latest finished ones."""
    words = Words(scene, state, iso=True)
    recent = sorted(state.live, key=lambda it: -it.touched)[:_MOST_TASKS]
    return "\n".join(f"{words.whole(it)} ({it.status})" for it in state.live if it.status == "open" or it in recent)


def memo_lines(memo: Memo, brief: bool = False) -> str:
    rows = {"goal": [memo.goal]}
    if not brief:
        rows |= {"constraint": list(memo.constraints), "withdrawn": list(memo.withdrawn), "todo": list(memo.todo)}
    return "\n".join(f"{name}: {text}" for name, texts in rows.items() for text in texts if text)


def memo_parts(memo: Memo, newest: str, last_reply: str) -> list[tuple[str, str]]:
    """The messages that the summary does not hold yet, then the summary and the newest message."""
    earlier = memo.pending[:-1] if memo.pending and memo.pending[-1][1] == newest else memo.pending
    parts = [part for reply, text in earlier for part in (("assistant", reply), ("message", text))]
    return [*parts, ("assistant", last_reply), ("summary", memo_lines(memo)), ("message", newest)]


def voice(domain: Domain, intent: Intent | None) -> tuple[str, list[str]]:
    """The persona and the constraints."""
    own = intent or Intent()
    return own.persona or domain.persona or "", [*domain.constraints, *own.constraints]
