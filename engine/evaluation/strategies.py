"""The ways of following a conversation that are compared: the engine's two, and three that leave it all to a model."""

import datetime as dt
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from xml.etree.ElementTree import Element

from ..api.turn import Json, Trace, Turn
from ..domain.schema import Domain, Intent, Slot, base_unit
from ..effects.effect_runner import drive
from ..llm.calls import Asking
from ..llm.client import Client
from ..llm.consulting import Consultant, Prompt
from ..llm.reminder import today
from ..llm.settings import CHAT_JOBS, LLM, encoder_of, model_for, without_chat
from ..llm.tags import Unusable, texts
from ..pipeline.engine import Engine
from .files import is_state
from .names import RULES, RULES_AND_MODEL, WINDOWS
from .replay import Case, CaseTurn, replay

Play = Callable[[Case], Iterator[Turn]]
Parts = list[tuple[str, str]]

_BASELINE_TIMEOUT = 60  # seconds at least: they write the whole state, and are not to lose for being slow
_LISTED = 30  # values of a slot, beside those that the conversation names


class Strategies:
    def __init__(self, domain: Domain, llm: LLM) -> None:
        self.engine, self._llm = Engine(domain), llm

    def can_run(self, name: str) -> bool:
        if name == RULES_AND_MODEL:
            return any(model_for(self._llm, it) for it in CHAT_JOBS)
        return name == RULES or model_for(self._llm, "understand") is not None

    def player(self, name: str) -> Play:
        if name == RULES and not encoder_of(self._llm):
            return partial(replay, self.engine)
        if name in (RULES, RULES_AND_MODEL):  # both have the encoder, so that they differ only in the chat model
            llm = without_chat(self._llm) if name == RULES else self._llm
            return partial(replay, Engine(self.engine.domain, Client(llm)))
        client = Client(replace(self._llm, timeout=max(self._llm.timeout, _BASELINE_TIMEOUT)))
        return lambda case: _Baseline(self.engine, client, name).play(case)


@dataclass
class _Baseline:
    """For one conversation. What the model says is the state, unchecked, as it would be in a team's own bot."""

    engine: Engine  # for the domain and its clock
    client: Client
    name: str
    summary: str = ""

    def play(self, case: Case) -> Iterator[Turn]:
        history, tasks = Parts(), list[Json]()
        for number, step in enumerate(case.turns, 1):
            consultant = Consultant(self.client.llm, str(case.id), number)
            answer = drive(self._ask(consultant, step, history), {}, self.client.begin())
            fields = answer or {"reply": "", "rewrite": "", "route": "llm", "tasks": tasks}
            fields["sure"] = fields["route"] != "clarify"  # a baseline has only the model's word for it
            turn = Turn(options=[], events=[], summary={}, trace=Trace(model=consultant.records), **fields)
            history += [
                ("user", _said(step)),
                ("assistant", turn.reply or "" if step.assistant is None else step.assistant),
            ]
            tasks = turn.tasks
            yield turn

    def _ask(self, consultant: Consultant, step: CaseTurn, history: Parts) -> Asking[Json | None]:
        clock, message = ("today", today(self.engine.scene(step.now or dt.datetime.now(dt.UTC)))), _said(step)
        if self.name in WINDOWS:
            known = history[-2 * turns :] if (turns := WINDOWS[self.name]) else history
        else:
            prompt = Prompt(
                "baseline_summarize", [clock, ("summary", self.summary), *history[-1:], ("message", message)]
            )
            self.summary, message = (yield from consultant.ask(prompt, _update)) or (self.summary, message)
            known = [("summary", self.summary)]
        seen = "\n".join([*(text for _, text in known), message])
        domain = "\n".join(_intent(it, seen) for it in self.engine.domain.intents.values())
        parts = [("domain", domain), clock, *known, ("message", message)]
        return (yield from consultant.ask(Prompt("baseline_track", parts), _answer))


def _said(step: CaseTurn) -> str:
    return " ".join([step.user, *(json.dumps(it, ensure_ascii=False) for it in step.attachments)])


def _intent(intent: Intent, seen: str) -> str:
    traits = [name for name in ("confirm", "repeat", "fresh") if getattr(intent, name)] + [
        f"key={it}" for it in intent.key
    ]
    return "\n".join(
        [" ".join([intent.name, intent.label, *traits]), *(_slot(it, seen) for it in intent.slots.values())]
    )


def _slot(slot: Slot, seen: str) -> str:
    named = (
        it
        for at, (it, synonyms) in enumerate(slot.values.items())
        if at < _LISTED or any(word in seen for word in (it, *synonyms))
    )
    sources = f"defaults to {' or '.join(slot.inherit)}" if slot.inherit else ""
    traits = ["list of" * slot.many, slot.type, base_unit(slot), "|".join(named), "required" * slot.required, sources]
    return f"  {slot.name} {slot.label}: {' '.join(filter(None, traits))}"


def _update(element: Element) -> tuple[str, str]:
    if not (rewrite := "".join(texts(element, "rewrite"))):
        raise Unusable("it has no <rewrite>")
    return "".join(texts(element, "summary")), rewrite


def _answer(element: Element) -> Json:
    try:
        tasks = json.loads("".join(texts(element, "state")))
    except (ValueError, RecursionError):
        raise Unusable("<state> is not JSON") from None
    if not is_state(tasks):
        raise Unusable("<state> is not a list of tasks, each with an intent and its slots")
    return {
        "tasks": [{"intent": it["intent"], "status": it.get("status", "open"), "slots": it["slots"]} for it in tasks],
        "route": "llm" if element.find("unsure") is None else "clarify",
        **{tag: "".join(texts(element, tag)) for tag in ("rewrite", "reply")},
    }
