"""What the host gets back from a turn: the state, the events and the trace."""

from collections.abc import Sequence
from dataclasses import asdict

from .. import limits
from ..api.json_values import copied
from ..api.turn import Json, Trace
from ..domain.schema import Faq
from ..language.patterns import KINDS
from ..policy.report import Report
from ..reply.compose import Reply
from ..reply.parts import cut
from ..state.commands import Command
from ..state.draft import Draft
from ..state.model import State, Task, evolve
from ..state.reducer import prune
from ..state.scene import Scene
from ..understanding.analysis.tokens import Token
from ..understanding.result import Understanding
from ..wording.buttons import buttons
from ..wording.changes import vanished
from ..wording.summary import rewrite, summarize, task_json
from .turn_signals import signals


def shown(scene: Scene, before: State, state: State, request: str = "") -> Json:
    """The fields of a Turn that follow from the state."""
    summary = summarize(scene, before, state)
    tasks = [task_json(scene, task) for task in prune(state).tasks]
    return {"summary": summary, "rewrite": rewrite(state, summary, request), "tasks": tasks}


def said(state: State, reply: Reply) -> Json:
    """The fields of a Turn that follow from the reply."""
    own = buttons(state, reply.options)
    parts = [*cut(reply.text, reply.rich), *([{"type": "buttons", "buttons": copied(own)}] if own else [])]
    return {"reply": reply.text.strip("\n"), "options": reply.options, "buttons": own, "parts": parts}


def too_long(scene: Scene, state: State) -> Json:
    """All but the reply, for a message that is not read."""
    event = {"type": "message_too_long", "limit": limits.MESSAGE_LENGTH}
    return {
        "route": "clarify",
        "sure": False,
        "options": [],
        "events": [event],
        "trace": Trace(),
        **shown(scene, state, state),
    }


def events(draft: Draft, report: Report, answered: Sequence[int]) -> list[Json]:
    state, was_live = draft.state, {task.id for task in draft.before.live}
    ended = [it for it in state.tasks if it.status == "cancelled" and (it.id in was_live or it.opened == state.turn)]
    # To a host, the cancellation of a duplicate would look like that of the task which stands.
    cancelled = [it for it in ended if it.id not in dict(report.duplicates)]
    groups: list[tuple[str, list[Task], Json]] = [
        ("completed", [*report.settled, *map(state.task, report.completed)], {}),
        ("cancelled", [*cancelled, *(evolve(it, status="cancelled") for it in vanished(draft.before, state))], {}),
        ("failed", [*map(state.task, (*report.failed, *report.undecided))], {"outcome": "not_done"}),
        (
            "failed",
            [state.task(it) for it in dict.fromkeys(report.unknown) if it in state.attempts],
            {"outcome": "unknown"},
        ),
    ]
    found = [{"type": kind, **task_json(draft.scene, task), **more} for kind, tasks, more in groups for task in tasks]
    found += [_answered(draft.scene.domain.faq[at]) for at in answered]
    return [*found, {"type": "quoted", "quotes": list(map(asdict, report.quotes))}] if report.quotes else found


def _answered(entry: Faq) -> Json:
    return {"type": "answered", "question": entry.questions[0]} | ({"id": entry.id} if entry.id else {})


def trace(draft: Draft, found: Understanding, report: Report, model: list[Json], after: State) -> Trace:
    spans = ((token, kind) for token in found.tokens if (kind := _kind(token)))
    return Trace(
        text=found.text.typed,
        spans=[{"text": it.typed, "start": it.start, "end": it.end, "kind": kind} for it, kind in spans],
        rules=[{"name": name, "words": words} for name, words in found.rules],
        commands=[
            *map(_command, draft.commands),
            *({**_command(it.command), "refused": it.reason} for it in draft.refused),
        ],
        doubts=[{"reason": doubt.reason, "words": doubt.words} for doubt in (*found.doubts, *found.resolved)],
        readings=found.readings,
        matches=found.matches,
        confidence=found.confidence,
        suspicion={"probability": round(1 - found.confidence, 3), "signs": found.signs}
        if found.confidence is not None
        else None,
        calls=report.calls,
        model=model,
        signals=signals(draft, found, report, after),
    )


def _kind(token: Token) -> str | None:
    if token.symbol in KINDS and (token.symbol != "<word>" or token.unknown):
        return token.symbol.strip("<>")
    return "cue" if token.cues else None


def _command(command: Command) -> Json:
    """As JSON would give it back."""
    return {key: list(it) if isinstance(it, tuple) else copied(it) for key, it in vars(command).items()}
