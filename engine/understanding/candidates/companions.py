"""A number of people that is said by naming them: 就我自己, 我和老伴, 我们老两口."""

from collections.abc import Iterator

from ...domain.slot_roles import counts_people
from ...language.value_rules import pattern
from ..situation import Situation
from .candidate import Candidate


def propose(now: Situation) -> Iterator[Candidate]:
    numbers = ((task, it) for task in now.targets for it in now.index.of(task.intent).by_type.get("number", ()))
    places = [(task, slot) for task, slot in numbers if counts_people(slot)]
    for start, end, count, how in _groups(now) if places else ():
        span = now.analysis.span(start, end)
        yield from (Candidate(span, "set", task, "companions", slot, count, [how]) for task, slot in places)


def _groups(now: Situation) -> Iterator[tuple[int, int, int, str]]:
    text = now.analysis.text.folded
    for clause in now.clauses:
        for match in pattern("people.alone").finditer(text, clause.start, clause.end):
            yield *match.span(), 1, "alone"
        for match in pattern("people.group").finditer(text, clause.start, clause.end):
            members = pattern("people.member").findall(match[0])
            count = bool(match["speaker"]) + sum(2 if pattern("people.couple").fullmatch(it) else 1 for it in members)
            if count > 1:
                yield *match.span(), count, f"speaker={bool(match['speaker'])}:members={min(len(members), 2)}"
