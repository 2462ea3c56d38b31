"""Which task a span is about: by its name, a value that it holds, its order, or the rules for what is at hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..api.json_values import items
from ..domain.schema import Slot
from ..domain.slot_roles import trip
from ..state.model import Task
from .analysis.spans import Span, is_anchor, is_landmark
from .analysis.tokens import Ordinal, SlotName, Token
from .candidates.candidate import Candidate
from .candidates.relative_values import SHIFTS
from .situation import NEW, Situation

# From the surest way of naming a task to the least sure.
_STRENGTH = ("order", "trip", "other", "that_value", "name", "value", "slot", "part_value", "piece")
_NAMING = _STRENGTH[:5]


@dataclass(frozen=True, eq=False)
class Pointer:
    span: Span
    how: str
    tasks: frozenset[int] = frozenset()
    intents: frozenset[str] = frozenset()

    def covers(self, task: Task) -> bool:
        return task.id in self.tasks or task.intent in self.intents


class TaskReferences:
    def __init__(self, now: Situation, values: Sequence[Candidate]) -> None:
        """`values` are the candidates that give a slot a value."""
        self._now = now
        held = (it for it in values if it.slot and it.value in items(it.task.value(it.slot.name)))
        self.quoted = [it for it in held if not it.span.tokens[0].means("all", "some", "other", *SHIFTS)]
        self._pointed: dict[Span, tuple[list[Task], str]] = {}

    @cached_property
    def pointers(self) -> list[Pointer]:
        found = (*self._by_words(), *self._by_values(), *self._by_pieces())
        return sorted(found, key=lambda it: it.span.start)

    def _by_words(self) -> Iterator[Pointer]:
        now = self._now
        for token in now.analysis.words:
            if (token.intents or token.cues) and is_anchor(now.analysis.span_of(token)):
                continue
            if token.intents:
                span = now.analysis.span_of(token)
                yield Pointer(span, "landmark" if is_landmark(span) else "name", intents=frozenset(token.intents))
            elif names := token.all(SlotName):
                yield Pointer(now.analysis.span_of(token), "slot", intents=frozenset(it.intent for it in names))
            if token.symbol == "<ordinal>" or token.means("return_trip", "outbound", "other"):
                how = "order" if token.symbol == "<ordinal>" else "other" if token.means("other") else "trip"
                if tasks := self._counted(token, now.analysis.span_of(token)):
                    yield Pointer(now.analysis.span_of(token), how, frozenset(it.id for it in tasks))

    def _counted(self, token: Token, span: Span) -> list[Task]:
        now = self._now
        named = {name for it in span.clause.tokens for name in it.intents}
        pool = [it for it in now.live if it.intent in named] or now.live
        pool = [task for task in pool if sum(it.intent == task.intent for it in pool) > 1] or pool
        if ordinal := token.first(Ordinal):
            return pool[ordinal.index :][:1] if len(pool) > 1 else []
        if token.means("other"):
            return [it for it in pool if it is not now.subject]
        journeys = [it for it in now.live if trip(now.intent(it))]
        return journeys[1:][-1:] if token.means("return_trip") else journeys[:1]

    def _by_values(self) -> Iterator[Pointer]:
        by_span: dict[Span, list[Candidate]] = {}
        for it in self.quoted:
            if it.slot and it.slot.type != "bool" and it.source not in ("extreme", "period"):
                by_span.setdefault(it.span, []).append(it)
        for span, found in by_span.items():
            points = any(it.within("demonstrative", "of") for it in span.after[:2]) or span.old
            how = "that_value" if points else "part_value" if all(it.source == "partial" for it in found) else "value"
            yield Pointer(span, "landmark" if is_landmark(span) else how, frozenset(it.task.id for it in found))
        yield from self._by_part_of_text()

    def _by_part_of_text(self) -> Iterator[Pointer]:
        """尾号77的, and 望江路那单."""
        now = self._now
        for token in now.analysis.words if len(now.live) > 1 else ():
            if len(token.text) > 1 and (token.is_word or token.symbol == "<number>"):
                texts = ((task, it) for task in now.live for it in task.values.values() if isinstance(it, str))
                if tasks := frozenset(task.id for task, it in texts if token.typed in it and "-" not in it):
                    yield Pointer(now.analysis.span_of(token), "part_value", tasks)

    def _by_pieces(self) -> Iterator[Pointer]:
        """车不租了: the best piece of a name in each clause, of the tasks that could be meant."""
        now, seen = self._now, set()
        meant = {it.intent for it in (*now.targets, *now.cancelled)}
        matches = [(clause, it) for clause, it in now.find(now.index.names) if it.key in meant]
        for clause, match in matches:
            span = now.analysis.span(match.start, match.end)
            if clause not in seen and not any(it.intents or it.is_value for it in span.tokens):
                seen.add(clause)
                intents = (it.key for one, it in matches if one is clause and it.size == match.size)
                yield Pointer(span, "piece", intents=frozenset(intents))

    def around(self, span: Span) -> dict[tuple[str, str], Pointer]:
        """The nearest pointer of each kind in each zone around the span."""
        found: dict[tuple[str, str], Pointer] = {}
        for it in self.pointers:
            distance = it.span.clause.index - span.clause.index
            if it.span.end <= span.start:
                found["earlier" if distance else "left", it.how] = it
            elif it.span.start >= span.end:
                found.setdefault(("later" if distance else "right", it.how), it)
            elif it.span is not span or "value" not in it.how:
                found["inside", it.how] = it
        return found

    def pointed(self, span: Span) -> tuple[list[Task], str]:
        """The live tasks that the words around a span name, and how. Each way of naming narrows the others."""
        if span not in self._pointed:
            self._pointed[span] = self._narrowed(self.around(span))
        return self._pointed[span]

    def _narrowed(self, near: dict[tuple[str, str], Pointer]) -> tuple[list[Task], str]:
        for zones in (("inside", "left", "right"), ("earlier",)) if near and self._now.live else ():
            tasks, way = self._now.live, ""
            for how in _STRENGTH:
                pointer = next((near[it, how] for it in zones if (it, how) in near), None)
                kept = [it for it in tasks if pointer and pointer.covers(it)]
                if kept and (len(kept) < len(tasks) or how in _NAMING):
                    tasks, way = kept, way or ("named" if how in _NAMING else "hinted")
            if way:
                return tasks, way if len(zones) > 1 else f"{way}_earlier"
        return [], ""

    def expected(self, span: Span, places: Sequence[tuple[Task, Slot | None]]) -> tuple[list[Task], str]:
        """The live tasks that the conversation rules send a span to, and by which rule. Of several, the bot asks."""
        now = self._now
        tasks = list({task.id: task for task, _ in places if task.id != NEW and task.status != "cancelled"}.values())
        pointed, how = self.pointed(span)
        if (kept := [it for it in tasks if not now.is_for_another(it.intent, span)]) != tasks and not kept:
            return [], "another"
        tasks = [it for it in tasks if it in pointed] or tasks
        if len(tasks) < 2 or span.clause.has("some") or any(it.has("some") for it in now.clauses[: span.clause.index]):
            return tasks, how if tasks and tasks[0] in pointed else "only" if len(tasks) < 2 else "some"
        held = [(task, slot) for task, slot in places if slot and slot.name in task.slots and task in tasks]
        if (span.marked or span.clause.has("more", "less")) and held:
            return self._for_change(held)
        asked = [task for task, slot in places if slot and task in tasks and now.is_asked(task, slot)]
        at_hand = asked or [it for it in tasks if it.id == now.state.focus]
        return (at_hand[:1], "at_hand") if at_hand else (self.competing(tasks), "competing")

    def _for_change(self, held: list[tuple[Task, Slot]]) -> tuple[list[Task], str]:
        now, question = self._now, self._now.question
        holding = self.competing(list({task.id: task for task, _ in held}.values()))
        if len(holding) < 2:
            return holding, "holder"
        recent = [it for it in holding if any(task is it and now.just_given(task, slot.name) for task, slot in held)]
        asked = [it for it in recent or holding if question and question.task == it.id]
        if question and asked and (question.kind != "slot" or any(slot.name == question.slot for _, slot in held)):
            return (recent, "just_given") if len(recent) == 1 else (asked, "read_back")
        return recent or holding, "just_given" if recent else "holder"

    def competing(self, tasks: list[Task]) -> list[Task]:
        """An answered lookup competes only while it is in focus."""
        now, focus = self._now, self._now.state.focus
        return [it for it in tasks if now.intent(it).confirm or it.status == "open" or it.id == focus] or tasks
