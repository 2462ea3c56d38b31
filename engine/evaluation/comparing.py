"""How a run differs from an earlier one. Turns are paired by what they say, as ids shift when a case is edited."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from ..api.turn import Json
from ..errors import GaikouError
from ..support.jsonl import numbered_lines
from .files import Labelled
from .message_comparing import StoredRun
from .names import FIGURES, FIRST_MESSAGES
from .running import Result, digest

_DIGITS = 10  # of a digest


class Played(NamedTuple):
    """One turn of a run, as digests."""

    id: str
    script: str  # its words and labels
    state: str  # the tasks that it left
    setting: str = ""  # its clock, context and results; empty where a run did not record them

    def is_like(self, other: "Played") -> bool:
        settings = {self.setting, other.setting} - {""}
        return self.script == other.script and len(settings) < 2


Conversations = dict[str, list[Played]]


def played(cases: Sequence[Labelled], results: Sequence[Result]) -> Conversations:
    """Without those that could not be played in full, whose failures say nothing of the bot."""
    return {
        case.id: [
            _played(row)._replace(setting=_short([asdict(step), label.get("refers")]))
            for row, step, label in zip(result.turns, case.case.turns, case.labels, strict=True)
        ]
        for case, result in zip(cases, results, strict=True)
        if not result.error and not result.unanswered
    }


def read_earlier(path: Path) -> Json:
    """The summary in this file or folder."""
    file = path / "summary.json" if path.is_dir() else path
    try:
        earlier: Json = json.loads(file.read_bytes())
        if earlier.get("kind") == FIRST_MESSAGES:
            return StoredRun.model_validate(earlier).model_dump()
        if not all(isinstance(it["failures"], dict) and _has_figures(it) for it in earlier["strategies"].values()):
            raise ValueError
        earlier |= {"turn_ids": list(map(str, earlier["turn_ids"])), "finished": str(earlier["finished"])}
        return earlier | {"played": _recorded(earlier) if "played" in earlier else _in_turns_file(file, earlier)}
    except OSError as error:
        raise GaikouError(f"{file}: the earlier run cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise GaikouError(f"{file} is not the summary of a run of `gaikou eval`") from None


def compare(summary: Json, earlier: Json) -> Json:
    """A turn is broken or fixed only if both runs put the bot to the same test."""
    alike = earlier.get("slots_only", summary["slots_only"]) == summary["slots_only"]
    bot_changed = earlier.get("bot", summary["bot"]) != summary["bot"]
    changes, same = {}, alike and len(summary["turn_ids"]) == len(earlier["turn_ids"])
    for name, now in summary["strategies"].items():
        if not (then := earlier["strategies"].get(name)):
            continue
        new = summary["played"][name]
        # An old summary that lacks its turns.jsonl has only the ids to go by.
        old = earlier["played"].get(name, new if summary["turn_ids"] == earlier["turn_ids"] else {})
        pairs = [it for both in _conversations(new, old) for it in _turns(*both, bot_changed)] if alike else []
        failed = [(this.id, this.id in now["failures"], that.id in then["failures"]) for this, that in pairs]
        both = (it for it in FIGURES if now[it] is not None and then.get(it) is not None)
        changes[name] = {
            "change": {it: round(now[it] - then[it], 1) for it in both},
            "broken": [turn for turn, fails, did in failed if fails and not did],
            "fixed": [turn for turn, fails, did in failed if did and not fails],
            "not_compared": len(summary["turn_ids"]) - len(pairs),
        }
        same = same and len(pairs) == len(summary["turn_ids"])
    return {"finished": earlier["finished"], "same_turns": same, "strategies": changes}


def _conversations(new: Conversations, old: Conversations) -> Iterator[tuple[list[Played], list[Played]]]:
    """By their words before their ids, since a default id is a place in the file."""
    scripts = {name: _script(it) for name, it in old.items()}
    pairs = {name: name for name, it in new.items() if scripts.get(name) == _script(it)}
    spare = defaultdict(list)
    for name in (it for it in old if it not in pairs):
        spare[scripts[name]].append(name)
    for name, it in new.items():
        if name not in pairs and spare[_script(it)]:
            pairs[name] = spare[_script(it)].pop(0)
    edited = old.keys() - pairs.values()
    for name, it in new.items():
        if name in pairs or name in edited:
            yield it, old[pairs.get(name, name)]


def _turns(new: list[Played], old: list[Played], bot_changed: bool) -> Iterator[tuple[Played, Played]]:
    """After an edit a turn may fare otherwise for the edit alone. So it counts only if the bot has changed too, and
    if it starts from the same tasks."""
    kept = next((at for at, (a, b) in enumerate(zip(new, old, strict=False)) if not a.is_like(b)), None)
    yield from zip(new[:kept], old[:kept], strict=False)
    if kept is None or not bot_changed:
        return
    blocks = SequenceMatcher(None, _script(new[kept:]), _script(old[kept:]), autojunk=False).get_matching_blocks()
    for a, b in ((kept + it.a + step, kept + it.b + step) for it in blocks for step in range(it.size)):
        if new[a].is_like(old[b]) and _state_before(new, a) == _state_before(old, b):
            yield new[a], old[b]


def _script(turns: Iterable[Played]) -> tuple[str, ...]:
    return tuple(it.script for it in turns)


def _state_before(turns: list[Played], at: int) -> str:
    return turns[at - 1].state if at else _short([])


def _played(row: Json) -> Played:
    marks = [bool(row["counts"].get(it)) for it in ("hard", "ambiguous")]
    return Played(row["id"], _short([row["user"], row["assistant"], row["expected"], marks]), _short(row["tasks"]))


def _short(item: object) -> str:
    return digest(json.dumps(item, sort_keys=True, default=str))[:_DIGITS]


def _recorded(earlier: Json) -> dict[str, Conversations]:
    return {
        strategy: {name: [Played(*map(str, it)) for it in turns] for name, turns in conversations.items()}
        for strategy, conversations in earlier["played"].items()
    }


def _in_turns_file(summary_file: Path, earlier: Json) -> dict[str, Conversations]:
    """For a run whose summary does not say what was played."""
    path, ids = summary_file.with_name("turns.jsonl"), set(earlier["turn_ids"])
    if summary_file.name != "summary.json" or not path.exists():
        return {}
    found: dict[str, Conversations] = {name: {} for name in earlier["strategies"]}
    for row in (json.loads(line) for _, line in numbered_lines(path.read_text("utf-8"))):
        if row["id"] in ids:
            found[row["strategy"]].setdefault(row["conversation"], []).append(_played(row))
    return found


def _has_figures(strategy: Json) -> bool:
    return all(isinstance(strategy.get(it), int | float | None) for it in FIGURES)
