"""When a person has the conversation."""

import datetime as dt
import math
from typing import Any

from ..domain.schema import Domain, Handoff
from ..domain.slot_roles import any_slot
from ..errors import GaikouError
from ..language.text import bare
from ..language.value_rules import pattern
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import State, Task, evolve
from ..state.scene import Scene
from ..understanding.result import Understanding
from ..wording.summary import summarize, task_json
from ..wording.words import Words, phrase
from .calls import Caller, Steps
from .report import Report

_CENTURY = 36_500 * 24 * 60  # minutes; a longer wait would run off the calendar


class NotPassedOn(GaikouError):
    """A person's reply may not have reached the customer. It can be sent again under the same message id."""

    def __init__(self, message: str, code: str = "not_passed_on") -> None:
        super().__init__(message)
        self.code = code


def count_misses(draft: Draft, found: Understanding, report: Report) -> None:
    """A miss is a message that moved nothing on. Asking which of two things it meant is none."""
    lost = any(not it.reason.startswith("which") for it in found.doubts)
    lost = lost or not {"none_of_these", "puzzled"}.isdisjoint(found.talk)
    misses = draft.state.misses + 1 if lost and not (draft.commands or found.settled or found.is_answered) else 0
    if misses and not report.wants_person and misses >= _patience(draft.scene.domain):
        report.wants_person, report.handoff_reason = True, "misunderstood"
    draft.state = evolve(draft.state, misses=0 if report.wants_person else misses)


def has_people(domain: Domain) -> bool:
    """Only a domain that speaks of handoff is known to have people behind it."""
    return "handoff" in domain.model_fields_set


def _patience(domain: Domain) -> float:
    return (domain.handoff.after_misses if has_people(domain) else 0) or math.inf


def hand_off(caller: Caller, message: str) -> Steps[None]:
    """The bot falls silent only if people are on duty and, where an action tells them, have been told."""
    draft, report, handoff = caller.draft, caller.report, caller.draft.scene.domain.handoff
    report.brief = _brief(draft, report, message)
    if not on_duty(handoff, draft.scene.now):
        report.no_person = "closed"
    elif handoff.action:
        tasks = [task_json(draft.scene, it) for it in draft.state.tasks]
        data = {"summary": summarize(draft.scene, draft.before, draft.state) | report.brief, "tasks": tasks}
        outcome = yield from caller.announce(handoff.action, "handoff", data | reason(report), draft.state.turn)
        report.refusals += [] if outcome.refusal is None else [outcome.refusal]
        report.no_person = "failed" if outcome.failed else None if outcome.refusal is None else "refused"
    report.handed_off = report.no_person is None


def pass_on(caller: Caller, data: dict[str, Any], identity: object) -> Steps[None]:
    """Hands what a person sends to the domain's `on_reply` action, if it has one. Raises NotPassedOn."""
    if name := caller.draft.scene.domain.handoff.on_reply:
        outcome = yield from caller.announce(name, "reply", data, identity)
        if not outcome.is_done:
            cause = outcome.refusal or caller.report.calls[-1].get("error", "it failed")
            raise NotPassedOn(f"the action `{name}` did not take the reply, so it is not stored: {cause}")


def _brief(draft: Draft, report: Report, message: str) -> dict[str, list[str]]:
    """So that the agent need not ask the customer to say it all again."""
    scene, state, words = draft.scene, draft.state, Words(draft.scene, draft.state, iso=True)
    return {
        "why": [phrase(f"why_{cause_of(report)}")],
        "said": [*(text for text, _ in state.recent), message],
        "about": [
            words.pair(slot, state.carried[name].value)
            for name in state.carried
            if (slot := any_slot(scene.domain, name))
        ],
        "tried": [reply for _, reply in state.recent if reply],
    }


def cause_of(report: Report) -> str:
    return report.handoff_reason or ("asked" if report.asked_for_person else "rule")


def reason(report: Report) -> dict[str, str]:
    return {"reason": report.handoff_reason} if report.handoff_reason else {}


def on_duty(handoff: Handoff, now: dt.datetime) -> bool:
    time = now.strftime("%H:%M")
    shifts = (hours.split("-") for hours in handoff.hours)
    return not handoff.hours or any(
        start <= time < end if start < end else not end <= time < start for start, end in shifts
    )


def wait_ends(handoff: Handoff, state: State) -> dt.datetime | None:
    """The bot takes over again once the customer has been silent for long enough."""
    if state.handed_off is None:
        return None
    return dt.datetime.fromisoformat(state.handed_off) + dt.timedelta(minutes=min(handoff.resume_after, _CENTURY))


def asks_for_bot(message: str) -> bool:
    """The customer's own way out of a handoff, where no host ends it."""
    return bool(pattern("handoff.back_to_bot").fullmatch(bare(message)))


def given_back(scene: Scene, state: State) -> State:
    """A person who ends the handoff has seen the tasks that a rule sent to them, which may now go on."""

    def was_sent(task: Task) -> bool:
        return any(it.then == "handoff" and it.when in task.fired for it in scene.intent(task).rules)

    if state.handed_off is None:
        return state
    return evolve(state, handed_off=None, approved={it.id: it.values for it in state.unfinished if was_sent(it)})


def forget_handoff_rules(draft: Draft) -> None:
    """A value that is replaced during a handoff is not the one for which a person was called."""
    for task in draft.state.unfinished:
        old = draft.before.find(task.id)
        if old and task.fired and any(task.value(slot) != value for slot, value in old.values.items()):
            sending = {it.when for it in draft.scene.intent(task).rules if it.then == "handoff"}
            draft.apply([do.Fired(task.id, tuple(it for it in task.fired if it not in sending))])


def with_person(handoff: Handoff, state: State, now: dt.datetime) -> bool:
    end = wait_ends(handoff, state)
    return end is not None and now < end
