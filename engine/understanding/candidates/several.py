"""Readings that are made of others: all of them (都要大杯), or one that only the customer can pick (其中一杯)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...api.json_values import Value, items
from ..analysis.spans import Span
from ..analysis.tokens import Declared
from ..situation import NEW, Situation
from ..slot_evidence import SlotEvidence
from ..task_references import TaskReferences
from .candidate import Act, Candidate, Plan, fixed
from .removals import trigger

_ACTS = ("set", "remove", "shift", "clear", "any", "cancel", "revert", "copy")
_GUESSES = ("extreme", "position", "similar", "text_edit", "unnamed")


def propose(now: Situation, single: list[Candidate], tasks: TaskReferences, slots: SlotEvidence) -> Iterator[Candidate]:
    groups: dict[tuple[Span, str, str], list[Candidate]] = {}
    for it in single:
        if it.act in _ACTS and it.source not in _GUESSES and it.task.status != "cancelled":
            way = it.source if it.act == "shift" or it.source in ("yes", "no", "text", "partial", "period") else ""
            groups.setdefault((it.span, it.act, way), []).append(it)
    for (span, _, _), group in groups.items():
        if len(group) > 1 or group[0].task.id == NEW:
            yield from _across_tasks(now, span, group, tasks, slots)
            if not any(it.act == "set" and it in tasks.quoted for it in group):  # 北京改一下
                yield from _across_slots(now, span, group, tasks, slots)
    if now.has("either", "either_way", "rethink", "fact"):
        yield from _alternatives(now, single)
    yield from _members(now, single)


def _best_of_each_task(group: list[Candidate], slots: SlotEvidence) -> list[Candidate]:
    ranked = sorted(group, key=slots.rank, reverse=True) if group[0].slot else group
    best: dict[tuple[int, str], Candidate] = {}
    for it in ranked:
        best.setdefault((it.task.id, it.task.intent), it)
    return sorted(best.values(), key=lambda it: it.task.id)


def _made_of(parts: list[Candidate], act: Act, source: str, evidence: list[str], span: Span | None = None) -> Candidate:
    return Candidate(span or parts[0].span, act, parts[0].task, source, evidence=evidence, parts=parts)


def _only_points(span: Span, group: list[Candidate]) -> bool:
    """一个 in 其中一个 counts tasks, and 拿铁 in 拿铁那杯 names one."""
    own, is_held = span.tokens[0], any(it.slot and it.value == it.task.value(it.slot.name) for it in group)
    points = own.means("some", "all", "other") or (is_held and any(it.within("demonstrative") for it in span.after[:1]))
    return group[0].act in ("set", "remove") and own.is_value and points


def _across_tasks(
    now: Situation, span: Span, group: list[Candidate], tasks: TaskReferences, slots: SlotEvidence
) -> Iterator[Candidate]:
    best = _best_of_each_task(group, slots)
    live, kind = [it for it in best if it.task.id != NEW], f"{group[0].act}:{group[0].source == 'text'}"
    if len(live) > 1 and not _only_points(span, group):
        expected, rule = tasks.expected(span, [(it.task, it.slot) for it in group])
        meant = [it for it in live if it.task in expected]
        evidence = [f"{kind}:{rule}:several={len(meant) > 1}", f"{rule}:several={len(meant) > 1}"]
        evidence += ["undecided"] if len(meant) > 1 else []
        holders = sum(bool(it.slot and it.slot.name in it.task.slots) for it in live)
        evidence += [f"held_by:{min(2, holders)}", *best[-1].evidence]
        rivals = [it for it in live if it.task in tasks.competing([one.task for one in live])]
        is_said = len(meant) == 1 and (rule == "named" or (rule == "hinted" and slots.is_named(meant[0])))
        if len(options := meant if len(meant) > 1 else rivals) > 1 and not is_said:
            yield _made_of(options, "ask", "which_task", evidence)
    if now.has("all", "same") or any(it.holds("conjunction") for it in now.clauses):
        named = [it for it in live if any(one.covers(it.task) and one.how != "piece" for one in tasks.pointers)]
        scopes = {"named": named, "open": [it for it in live if it.task.status == "open"], "live": live}
        for parts, scope in {tuple(parts): scope for scope, parts in reversed(scopes.items())}.items():
            if len(parts) > 1:
                evidence = [f"{kind}:{scope}", f"of_all:{len(parts) == len(live)}", *parts[0].evidence]
                yield _made_of(list(parts), "spread", scope, evidence)
    new = [it for it in best if it.task.id == NEW]
    if new and (slot := new[0].slot) and _may_open_several(now, new):
        evidence = [f"{kind}:new", f"new:{slot.type}:all={now.has('all')}"]
        evidence.append(f"new:all_in_clause={span.clause.has('all')}")
        yield _made_of(new, "spread", "new", [*evidence, *new[0].evidence])


def _may_open_several(now: Situation, new: list[Candidate]) -> bool:
    if len(new) > 1 and (now.has("all") or len({name for it in now.names for name in it.intents}) > 1):
        return True
    intent, head = now.intent(new[0].task), now.index.of(new[0].task.intent).head
    said = (it for token in now.analysis.values for it in token.all(Declared) if it.intent == intent.name)
    kinds = {it.value for it in said if head and it.slot == head.name}
    return intent.repeat and new[0].slot is not head and (now.has("all") or len(kinds) > 1)


def _across_slots(
    now: Situation, span: Span, group: list[Candidate], tasks: TaskReferences, slots: SlotEvidence
) -> Iterator[Candidate]:
    expected, _ = tasks.expected(span, [(it.task, it.slot) for it in group])
    own = [it for it in group if it.slot and expected and it.task is expected[0] and "out_of_bounds" not in it.evidence]
    ranked = sorted(own, key=slots.rank, reverse=True)
    rivals = list({it.slot.name: it for it in reversed(ranked) if it.slot}.values())[::-1]
    if len(rivals) > 1 and rivals[0].slot and rivals[1].slot:
        tied = slots.rank(rivals[0]) == slots.rank(rivals[1])
        held = sum(it.slot.name in it.task.slots for it in rivals[:2] if it.slot)
        alike = rivals[0].slot.type == rivals[1].slot.type
        evidence = [f"tied:{tied}:held:{held}:alike:{alike}", f"{group[0].act}:tied:{tied}:marked={span.marked}"]
        evidence += ["undecided"] if tied and alike and (held == 2 or span.marked) else []
        equals = (it for it in rivals[2:] if slots.rank(it) == slots.rank(rivals[1]) and it.source == rivals[1].source)
        parts = [*rivals[:2], *equals]
        order = list(now.intent(parts[0].task).slots)
        parts.sort(key=lambda it: order.index(it.slot.name) if it.slot else 0)
        evidence += [f"tied:{tied}:{rivals[0].slot.type}", *rivals[0].evidence]
        yield _made_of(parts, "ask", "which_slot", evidence)


def _alternatives(now: Situation, single: list[Candidate]) -> Iterator[Candidate]:
    """周五或者周六, and 错开一天."""
    by_slot: dict[tuple[int, str, str, str], list[Candidate]] = {}
    for it in single:
        is_plain = it.act == "set" and it.source not in (*_GUESSES, "text", "yes", "no", "period")
        is_usual = not any(one.startswith("way:") and "usual" not in one for one in it.evidence)
        if it.slot and (it.act == "shift" or is_plain) and is_usual:
            by_slot.setdefault((it.task.id, it.task.intent, it.slot.name, it.act), []).append(it)
    for group in by_slot.values():
        for one, other in pairwise(sorted(group, key=lambda it: it.span.start)):
            apart = one.span.end <= other.span.start and other.span.clause.index - one.span.clause.index < 3
            if one.value != other.value and (apart or (one.act == "shift" and one.span is other.span)):
                between = now.analysis.text.folded[one.span.end : other.span.start]
                evidence = [f"{one.act}:{one.source}:{other.source}", f"between={between}"]
                evidence.append(f"held:{one.slot and one.slot.name in one.task.slots}")
                evidence += [f"{one.act}:message:{it}" for it in sorted(now.meanings)]
                evidence += [f"asked:{one.slot and now.is_asked(one.task, one.slot)}:focus={one.task is now.subject}"]
                span = now.analysis.span(one.span.start, other.span.end)
                yield _made_of([one, other], "ask", "which_value", evidence, span)


def _members(now: Situation, single: list[Candidate]) -> Iterator[Candidate]:
    """去掉一个, 只留一个 and 换成焦糖 leave open which member of a list is meant."""
    for task in now.live:
        lists = (it for it in now.intent(task).slots.values() if len(items(task.value(it.name))) > 1)
        for slot in () if now.spent else lists:
            held, own = task.value(slot.name), [it for it in single if it.task is task and it.slot is slot]
            evidence = [f"focus={task is now.subject}", f"says_a_member:{any(it.act == 'remove' for it in own)}"]
            for span in filter(None, (trigger(now, it) for it in now.clauses)):
                act: Act = "only" if span.clause.has("only") or span.clause.holds("keeping") else "remove"
                parts = [Candidate(span, act, task, "member", slot, it) for it in held]
                yield _made_of(parts, "ask", "which_member", [*evidence, act])
            for new in (it for it in own if it.act == "set" and it.span.marked and it.value not in held):
                parts = [replace(new, value=gone, plan=_replacing(new, gone)) for gone in held]
                yield _made_of(parts, "ask", "which_member", [*evidence, "replace"])


def _replacing(new: Candidate, gone: Value) -> Plan:
    assert new.slot
    kept = [it for it in new.task.value(new.slot.name) if it != gone]
    return fixed(*new.giving(new.task, [*kept, new.value]))
