"""One conversation under one strategy: each turn's counts, its faults, and the stage that is to blame."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from ..api.turn import Json, Turn
from ..language.text import normalize
from ..llm.calls import chat_calls, tokens_used, was_sent
from ..pipeline.engine import Engine
from ..support.resources import rule_file
from .files import Labelled
from .scoring import Fact, Verdict, facts, judge
from .wording import Checker, Constraint, fixed_texts

_WITHDRAWN = 50  # values that are still looked for, so that a turn of a long conversation takes no longer


class Grader:
    def __init__(self, engine: Engine, slots_only: bool) -> None:
        self._engine, self._slots_only, self._fixed = engine, slots_only, fixed_texts(engine.domain)

    def rows(self, case: Labelled, turns: Sequence[Turn]) -> Iterator[Json]:
        """One for each turn, as JSON values."""
        was_wanted, once_wanted = set[Fact](), set[Fact]()
        judged = zip(case.labels, turns, judge(case.labels, turns, self._slots_only), strict=True)
        for (label, turn, verdict), worded in zip(judged, self._wording_faults(case, turns), strict=True):
            faults = {"state": _state_faults(label, verdict), **worded}
            # A rewrite of a wrong state is wrong too, and that has been blamed where it happened.
            is_right = verdict.wanted == facts(turn.tasks, self._slots_only)
            stage = next((it for it in faults if faults[it] and (it != "rewrite" or is_right)), None)
            yield {
                **{key: label.get(key) for key in ("id", "user", "assistant")},
                **{key: getattr(turn, key) for key in ("reply", "rewrite", "route", "sure", "tasks")},
                "confidence": turn.trace.confidence,
                "expected": label["state"],
                "counts": _counts(label, turn, verdict, verdict.wanted != was_wanted, faults),
                "blame": _stage(turn, verdict, was_wanted, once_wanted) if stage == "state" else stage,
                "faults": faults[stage] if stage else [],
                "calls": turn.trace.model,
            }
            was_wanted = verdict.wanted
            once_wanted.update(was_wanted)

    def _wording_faults(self, case: Labelled, turns: Sequence[Turn]) -> Iterator[dict[str, list[str]]]:
        labelled, held, before = list[Constraint](), list[Constraint](), list[Constraint]()
        for label, step, turn in zip(case.labels, case.case.turns, turns, strict=True):
            checker = Checker(self._engine.scene(step.now or dt.datetime.now(dt.UTC)))
            wanted, got = checker.constraints(label["state"]), checker.constraints(turn.tasks)
            reply, earlier = self._fixed.sub(" ", turn.reply or ""), list(dict.fromkeys([*labelled, *held]))
            # A reply may name what it holds or has just changed, what the user has just named, and its options.
            stale = checker.stating(reply, earlier, [*got, *before])
            unfounded = checker.lacking(" ".join([turn.rewrite, step.user, *turn.options]), stale)
            yield {
                "rewrite": _rewrite_faults(checker, turn, wanted, labelled),
                "reply": [f"the reply has {it.words}, and the rewrite does not" for it in unfounded],
            }
            labelled, held, before = _latest(labelled, wanted), _latest(held, got), got


def is_turn_error(row: Json) -> bool | None:
    """Whether the turn ended wrong. None if it started wrong, as an earlier turn is to blame."""
    return not row["counts"].get("step") if row["counts"].get("clean") else None


def _latest(earlier: list[Constraint], now: list[Constraint]) -> list[Constraint]:
    return list(dict.fromkeys([*now, *earlier]))[: len(now) + _WITHDRAWN]


def _counts(label: Json, turn: Turn, verdict: Verdict, changes: bool, faults: dict[str, list[str]]) -> dict[str, int]:
    made = not (verdict.missing or verdict.extra or verdict.missed)
    counts = Counter(verdict.counts)
    counts.update(
        rewrite=not faults["rewrite"], replies=bool(turn.reply), reply=bool(turn.reply) and not faults["reply"]
    )
    counts.update(model=any(map(was_sent, chat_calls(turn.trace.model))))
    counts.update(tokens_used(turn.trace.model))
    if changes and not label.get("hard"):
        counts.update(updates=1, updated=made)
    if label.get("refers", bool(_pointing().search(normalize(label["user"]).folded))):
        counts.update(references=1, referred=made)
    return {key: int(count) for key, count in counts.items() if count}


def _at_fault(verdict: Verdict) -> tuple[set[Fact], set[Fact]]:
    """The facts that the turn left missing and extra, whether it spoiled them or failed to change them."""
    return verdict.missing | (verdict.missed & verdict.wanted), verdict.extra | (verdict.missed - verdict.wanted)


def _state_faults(label: Json, verdict: Verdict) -> list[str]:
    counts, (missing, extra) = verdict.counts, _at_fault(verdict)
    faults = [f"missing {_shown(it)}" for it in sorted(missing)]
    faults += [f"extra {_shown(it)}" for it in sorted(extra)]
    faults += ["it did not ask what was meant"] * (counts["ambiguous"] > counts["caught"] and not faults)
    faults += ["the yes did not finish the task"] * (counts["yeses"] > counts["confirmed"])
    return faults + ["a task was finished without a yes"] * bool(counts["premature"])


def _rewrite_faults(checker: Checker, turn: Turn, wanted: list[Constraint], earlier: list[Constraint]) -> list[str]:
    # A note may name a value that was given up, as in 不靠窗也行.
    text = turn.rewrite
    for note in (it for task in turn.tasks for it in task.get("notes", ())):
        text = text.replace(note, "")
    faults = [f"the rewrite lacks {it.words}" for it in checker.lacking(turn.rewrite, wanted)]
    return faults + [f"the rewrite keeps the withdrawn {it.words}" for it in checker.stating(text, earlier, wanted)]


def _stage(turn: Turn, verdict: Verdict, was_wanted: set[Fact], once_wanted: set[Fact]) -> str:
    """The state is to blame if the message was read rightly, and a value was refused, forgotten or brought back."""
    missing, extra = _at_fault(verdict)
    if not missing | extra:
        return "understanding"
    if turn.trace.text:  # the engine's, whose commands show how it read the message
        read = [
            {"intent": "", "slots": {it["slot"]: it["value"]}}
            for it in turn.trace.commands
            if it["op"] == "set" and "refused" in it
        ]
        right = {it[2:] for it in facts(read, slots_only=True)}
        return "state" if missing and all(it[2:] in right for it in missing) else "understanding"
    return (
        "state" if missing <= was_wanted and extra <= once_wanted and extra.isdisjoint(was_wanted) else "understanding"
    )


def _shown(fact: Fact) -> str:
    task = fact.intent if fact.position == 1 else f"{fact.intent}#{fact.position}"
    return f"{task}.{fact.slot} = {fact.value}" if fact.slot else f"the task {task}"


@cache
def _pointing() -> re.Pattern[str]:
    return re.compile("|".join(rule_file("evaluation")["points_back"]))
