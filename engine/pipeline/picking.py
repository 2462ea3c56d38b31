"""Reads a message that may pick one of the customer's things.

A description is replaced by the value that it stands for, and the message is read again. So 卫衣到哪了
follows the same conversation rules as a message with the order's number does.
"""

from collections.abc import Callable
from dataclasses import replace

from ..language.text import Text, fold, normalize
from ..language.value_rules import pattern
from ..policy.calls import Caller, Steps
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Listing, Offered, evolve
from ..understanding.analysis.tokens import Declared
from ..understanding.result import Understanding
from ..wording.listings import choice_titles
from ..wording.words import Words
from .picks import Pick, bare_description, by_position, described_in, is_bare, is_typed, standing_list

Read = Callable[[Draft, str], Understanding]


def read_picking(caller: Caller, message: str, read: Read) -> Steps[tuple[Draft, Understanding]]:
    draft, text = caller.draft, normalize(message)
    listing = standing_list(draft.before)
    if listing and (found := _answer_to_list(caller, listing, text)):
        return draft, found
    found = read(draft, message)
    picks = list(by_position(draft, listing, text)) if listing else []
    if whole := (picks if len(picks) == 1 and is_bare(text, picks) else (yield from bare_description(caller, found))):
        return _take(caller, text, whole)
    seen, taken = set[tuple[str, str]](), list[Pick]()
    # One pick may be what a later slot's choices depend on.
    while picks := picks or (yield from described_in(replace(caller, draft=draft), found, seen)):
        draft, found = _read_again(replace(caller, draft=draft), found, picks, taken, read)
        taken, picks = taken + [it for it in picks if len(it.values) == 1], []
    return draft, found


def _take(caller: Caller, text: Text, picks: list[Pick]) -> tuple[Draft, Understanding]:
    draft, (pick,) = Draft(caller.draft.scene, caller.draft.before), picks
    task, name, found = pick.task, pick.slot.name, Understanding(text=text, talk=["picking"])
    if len(pick.values) > 1:
        caller.report.fitting[name] = pick.values
        draft.apply([do.Clear(task.id, name)])
    else:
        draft.apply([do.Set(task.id, name, pick.values[0], text.typed, "picked")])
        found.again = (
            [task.id] if task.status == "done" and not draft.commands and not draft.scene.intent(task).confirm else []
        )
    return draft, found


def _answer_to_list(caller: Caller, listing: Listing, text: Text) -> Understanding | None:
    """A button, a yes to the only choice, or a wish for others. None if the message has to be read."""
    draft, said, found = caller.draft, text.folded.strip(), Understanding(text=text, talk=["picking"])
    titles = [fold(it) for it in choice_titles(Words(draft.scene, draft.before), listing)]
    if said in titles or (len(titles) == 1 and pattern("choices.yes").fullmatch(said)):
        choice = listing.shown[titles.index(said) if said in titles else 0]
        draft.apply([do.Set(listing.task, listing.slot, choice.value, text.typed, "picked")])
    elif titles and pattern("choices.more").fullmatch(said):
        caller.report.fitting[listing.slot] = list(listing.later)
        found.talk += [] if listing.later else ["no_more_choices"]
    elif pattern("choices.unknown").fullmatch(said):
        found.talk.append("pick_instead")
    else:
        return None
    return found


def _read_again(
    caller: Caller, first: Understanding, picks: list[Pick], earlier: list[Pick], read: Read
) -> tuple[Draft, Understanding]:
    picks = _merged(picks)
    typed = {it.value for token in first.tokens for it in token.all(Declared)}
    message, given, told = first.text.typed, list[Pick](), typed
    for pick in sorted(picks, key=lambda it: -it.start):
        is_new = len(pick.values) == 1 and pick.values[0] not in told and not is_typed(first, pick.slot)
        given, told = [*given, *[pick] * is_new], told | set(pick.values[:1] * is_new)
        message = message[: pick.start] + (str(pick.values[0]) if is_new else "") + message[pick.end :]
    before, given = caller.draft.before, [*earlier, *given]
    denied = [(it.slot.name, value) for it in picks for value in it.denied]
    before = evolve(before, carried={slot: it for slot, it in before.carried.items() if (slot, it.value) not in denied})
    # A free text is read only where it is known.
    texts = tuple(Offered(it.task.intent, it.slot.name, it.values[0]) for it in given if it.slot.type == "text")
    draft = Draft(caller.draft.scene, evolve(before, offers=texts) if texts else before)
    found = read(draft, message) if any(map(str.isalnum, message)) else Understanding(text=first.text, talk=["picking"])
    draft.before, draft.state = before, evolve(draft.state, offers=before.offers)
    if not all(_has_taken(draft, found, it) for it in given) or _has_lost(caller.draft, draft, picks):
        draft, found = _placed(caller.draft, first, given)
    for pick in (it for it in picks if len(it.values) > 1 and not is_typed(first, it.slot)):
        caller.report.fitting[pick.slot.name] = pick.values
        _ask_which(draft, pick)
    for pick in (it for it in picks if it.denied and not given):
        _rule_out(caller, draft, found, pick)
    return draft, found


def _merged(picks: list[Pick]) -> list[Pick]:
    """In 羽绒服不对，我买的是黑色, the second description only adds to the first."""
    settled = {it.slot.name for it in picks if len(it.values) == 1}
    return [it for it in picks if len(it.values) <= 1 or it.slot.name not in settled]


def _has_taken(draft: Draft, found: Understanding, pick: Pick) -> bool:
    options = (it for doubt in found.doubts if doubt.question for it in doubt.question.options)
    held = [getattr(it, "value", None) for option in options for it in option.commands]
    return pick.values[0] in (*held, *(it.value(pick.slot.name) for it in draft.state.tasks))


def _has_lost(first: Draft, second: Draft, picks: list[Pick]) -> bool:
    """Whether it took the words of the description to tell what was asked for."""
    opened = {it.task.intent for it in picks if not first.before.find(it.task.id) and first.state.find(it.task.id)}
    return bool(opened) and opened.isdisjoint(it.intent for it in second.state.live)


def _placed(draft: Draft, found: Understanding, picks: list[Pick]) -> tuple[Draft, Understanding]:
    """The first reading stands, with each value in the task that it was looked up for."""
    for pick in (it for it in picks if draft.state.find(it.task.id)):
        if not draft.state.has_effect(draft.state.task(pick.task.id)) or not draft.scene.intent(pick.task).confirm:
            draft.apply([do.Set(pick.task.id, pick.slot.name, pick.values[0], rule="picked")])
            found = replace(found, doubts=[it for it in found.doubts if it.question and it.question.task])
    return draft, found


def _rule_out(caller: Caller, draft: Draft, found: Understanding, pick: Pick) -> None:
    """The other choices are listed, and nothing is done for this one."""
    name, is_idle = pick.slot.name, not draft.commands and not found.again
    for task in (it for it in draft.state.live if it.value(name) in pick.denied):
        is_in_hand = draft.concerns(task.id) or task.id in found.again or (is_idle and task.id == draft.before.focus)
        if is_in_hand and not draft.scene.is_binding(draft.state, task):
            draft.apply([do.Clear(task.id, name)])
            found.again = [it for it in found.again if it != task.id]
    if (listing := standing_list(draft.before)) and listing.values:
        caller.report.fitting[name] = [it for it in listing.values if it not in pick.denied]


def _ask_which(draft: Draft, pick: Pick) -> None:
    """A value that was only carried over gives way to a description that it does not fit."""
    for task in (it for it in draft.state.unfinished if draft.concerns(it.id)):
        held = task.slots.get(pick.slot.name)
        if held and held.source and held.value not in pick.values:
            draft.apply([do.Clear(task.id, pick.slot.name)])
