"""Finds which of the customer's things a message points at, and for which task."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import limits
from ..api.json_values import Value
from ..domain.schema import Slot, all_slots
from ..domain.slot_roles import is_catalogue
from ..language.text import Text, bare, fold
from ..language.value_rules import follows, pattern
from ..policy.calls import Caller, Steps
from ..policy.choices import fetch_choices
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Listing, State, Task
from ..understanding.analysis.tokens import Declared
from ..understanding.descriptions import find_mentions, find_positions
from ..understanding.result import Understanding

_LONGEST_PICK = 40  # characters of a message that only says which one


@dataclass(frozen=True)
class Pick:
    task: Task
    slot: Slot
    start: int
    end: int
    values: list[Value]  # that fit the words
    denied: tuple[Value, ...] = ()  # in their place, those that the words rule out


def is_bare(text: Text, picks: list[Pick]) -> bool:
    """Whether the message says nothing but which one, as 不对，是毛衣那单 does."""
    rest = "".join(it for at, it in enumerate(text.folded) if not any(one.start <= at < one.end for one in picks))
    return (
        bool(picks)
        and any(it.values for it in picks)
        and pattern("choices.beside_a_pick").fullmatch(bare(rest)) is not None
    )


def bare_description(caller: Caller, found: Understanding) -> Steps[list[Pick]]:
    """It is for the slot that was asked for, or else for the task in hand."""
    draft, before, text = caller.draft, caller.draft.before, found.text
    task = (before.find(before.question.task) if before.question else None) or before.find(before.focus)
    if task is None or len(text.typed) > _LONGEST_PICK or set(found.talk) & {"human", "thanks", "bye", "greet"}:
        return []
    if draft.scene.is_binding(before, task):
        return []
    sets = (it for it in draft.commands if isinstance(it, do.Set) and it.task == task.id)
    longest = max((len(it.words) for it in sets if not draft.scene.slot(task, it.slot).choices), default=0)
    for slot in sorted(_pickable(draft, task), key=lambda it: not _is_asked(before, it)):
        if _is_asked(before, slot) or task.status == "open" or pattern("choices.points").search(text.folded):
            picks = yield from _picks(caller, text.folded, task, slot, is_asked=True)
            wanted = [it for it in picks if it.values]
            values = [it for it in wanted[0].values if all(it in one.values for one in wanted)] if wanted else []
            # 黑色 alone is the colour to change to, and no order.
            is_own = (
                longest and wanted and longest + 2 >= wanted[0].end - wanted[0].start and not _is_asked(before, slot)
            )
            if values and is_bare(text, picks) and not is_own:
                return [replace(wanted[0], values=values)]
    return []


def described_in(caller: Caller, found: Understanding, seen: set[tuple[str, str]]) -> Steps[list[Pick]]:
    draft, picks = caller.draft, list[Pick]()
    for task, slot in (it for it in _places(draft, found) if (it[0].intent, it[1].name) not in seen):
        seen.add((task.intent, slot.name))
        for pick in (yield from _picks(caller, found.text.folded, task, slot, _is_asked(draft.before, slot))):
            is_apart = all(pick.end <= it.start or it.end <= pick.start for it in picks)
            picks += [pick] if is_apart and not _is_needed(draft, found, pick) else []
        carried = draft.before.carried.get(slot.name)
        if carried and not picks and not is_typed(found, slot) and _describes_another(draft, found, task):
            picks.append(Pick(task, slot, 0, 0, [], (carried.value,)))
    return picks


def standing_list(state: State) -> Listing | None:
    listing, question = state.listing, state.question
    return listing if listing and question and (question.task, question.slot) == (listing.task, listing.slot) else None


def by_position(draft: Draft, listing: Listing, text: Text) -> Iterator[Pick]:
    task = draft.before.task(listing.task)
    for it in find_positions(text.folded[: limits.DESCRIBED_LENGTH], len(listing.shown)):
        values = [listing.shown[at].value for at in it.fits]
        yield _or_denied(text.folded, Pick(task, draft.scene.slot(task, listing.slot), it.start, it.end, values))


def is_typed(found: Understanding, slot: Slot) -> bool:
    return slot.type == "pattern" and any(it.slot == slot.name for one in found.tokens for it in one.all(Declared))


def _describes_another(draft: Draft, found: Understanding, task: Task) -> bool:
    """衬衫那单催一下, from a customer who has no such order, is not about the last one."""
    own, text = draft.scene.intent(task).slots, found.text.folded
    is_asked_for = task.opened == draft.state.turn or task.id in found.again
    things = (it for token in found.tokens for it in token.all(Declared) if it.slot in draft.scene.domain.slots)
    unknown = (it for it in found.tokens if it.unknown and len(it.text) > 1)
    names = any(it.slot not in own for it in things) or any(
        follows("choices.of_an_order", text, it.end) for it in unknown
    )
    return is_asked_for and names


def _or_denied(text: str, pick: Pick) -> Pick:
    denial = pattern("choices.denied").search(text, max(0, pick.start - 3), pick.start)
    return replace(pick, start=denial.start(), values=[], denied=tuple(pick.values)) if denial else pick


def _places(draft: Draft, found: Understanding) -> Iterator[tuple[Task, Slot]]:
    """The slots that the message may describe a value of."""
    before, state = draft.before, draft.state
    named = {name for it in found.tokens for name in it.intents} | set(found.asked_again)
    options = (it for doubt in found.doubts if doubt.question for it in doubt.question.options)
    tasks = [it for it in state.live if it.opened == state.turn or it.id in found.again or it.intent in named]
    tasks += [Task(it.task, it.intent) for option in options for it in option.commands if isinstance(it, do.Open)]
    tasks += [Task(state.next_id, it) for it in named - {it.intent for it in tasks} if not found.is_answered]
    asked = before.find(before.question.task) if before.question else None
    is_pointed = pattern("choices.points").search(found.text.folded)
    for task in (*tasks, *filter(None, [asked, before.subject])):
        for slot in _pickable(draft, task):
            is_led = task.status == "open" and any(it[0] in found.text.folded for it in slot.before)  # 送公司
            if task in tasks or _is_asked(before, slot) or is_pointed or is_led or _has_new(draft, task, slot):
                yield task, slot


def _pickable(draft: Draft, task: Task) -> Iterator[Slot]:
    """Up to the first slot that is missing, since the choices of a later one may depend on it."""
    missing = draft.scene.missing(task)
    for slot in draft.scene.intent(task).slots.values():
        yield from [slot] if slot.choices else []
        if slot in missing:
            return


def _is_asked(state: State, slot: Slot) -> bool:
    return state.question is not None and state.question.slot == slot.name


def _has_new(draft: Draft, task: Task, slot: Slot) -> bool:
    """Then its label is wanted."""
    now = draft.state.find(task.id)
    return now is not None and now.value(slot.name) != task.value(slot.name)


def _picks(caller: Caller, folded: str, task: Task, slot: Slot, is_asked: bool) -> Steps[list[Pick]]:
    """Of several that fit, those in the list that is on show come first."""
    draft, text = caller.draft, folded[: limits.DESCRIBED_LENGTH]
    choices = yield from fetch_choices(caller, task, slot)
    mentions = find_mentions(text, choices, _synonyms(draft, text), draft.scene.now.date(), is_asked) if choices else []
    listing = standing_list(draft.before)
    in_view = listing.values if listing else []
    fitting = ((it, [choices[at].value for at in sorted(it.fits)]) for it in mentions)
    picks = (Pick(task, slot, it.start, it.end, [one for one in own if one in in_view] or own) for it, own in fitting)
    return [_or_denied(text, it) for it in picks]


def _synonyms(draft: Draft, text: str) -> dict[str, str]:
    slots = (it for it in all_slots(draft.scene.domain) if not is_catalogue(it))
    pairs = ((fold(word), value) for it in slots for value, words in it.values.items() for word in words)
    return {word: fold(value) for word, value in pairs if len(word) > 1 and word in text}


def _is_needed(draft: Draft, found: Understanding, pick: Pick) -> bool:
    """Whether the words have another use: as a value of the same task, or in a question about something else."""
    text, scene, task = found.text, draft.scene, pick.task
    sets = (it for it in draft.commands if isinstance(it, do.Set) and it.words and draft.state.find(it.task))
    for command in (it for it in sets if draft.state.task(it.task).intent == task.intent):
        start = text.typed.find(command.words)
        is_own = not scene.slot(task, command.slot).choices
        if is_own and 0 <= start < pick.end and pick.start < start + len(command.words):
            # The colour in 黑色卫衣换成L is part of the description.
            return len(command.words) + 1 >= pick.end - pick.start or not _is_open_to_picks(draft, task)
    if pattern("choices.an_order").search(text.folded, pick.start, pick.end):
        return False
    named = [scene.domain.intents[name] for it in found.tokens for name in it.intents]
    is_elsewhere = bool(named) and not any(slot.choices for it in named for slot in it.slots.values())
    return is_elsewhere or (found.is_answered and not draft.commands and not found.again)


def _is_open_to_picks(draft: Draft, task: Task) -> bool:
    """Not once the customer has said which, and is being asked for the rest."""
    old, question = draft.before.find(task.id), draft.before.question
    return old is None or (
        question is not None and bool(question.slot and draft.scene.slot(old, question.slot).choices)
    )
