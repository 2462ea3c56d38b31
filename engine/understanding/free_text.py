"""Finds the values of `text` slots, so that the words inside them are read as nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from ..domain.schema import Intent, Slot
from ..language.spans import Quantity
from ..language.text import Text, fold
from ..state.model import State
from .lexicon import Lexicon
from .shapes import Shape, is_name, is_person
from .text_spans import extent, extent_back, is_plausible, is_text, looks_like_name, skip_links, skip_opening
from .tokens import Declared, FreeText, SlotName, Token, joined

_SPLIT = 8  # tokens that may stand inside a cue
_AROUND = "\"'“”‘’「」『』~～-—"


@dataclass(frozen=True)
class _Found:
    start: int  # positions in the tokens
    end: int
    reading: FreeText


def capture(lexicon: Lexicon, state: State, text: Text, tokens: list[Token]) -> list[Token]:
    """The tokens, with each free text as one."""
    if not lexicon.texts:
        return tokens
    active = {task.intent for task in state.live} | {name for token in tokens for name in token.intents}
    active.update(name for token in tokens for name in lexicon.by_verb.get(token.text, ()))
    slots = lexicon.texts.announced_in(tokens)
    found = [it for intent, slot in slots for it in _announced(tokens, intent, slot, intent.name in active)]
    tokens = _merge(text, tokens, found)
    is_free = not state.unfinished
    kinds = [it for it in lexicon.texts.shaped_in(text.folded) if is_free or it[0].intent in active]
    tokens = _merge(text, tokens, list(_shaped(text, tokens, kinds)))
    if not any(token.all(FreeText) for token in tokens):
        tokens = _merge(text, tokens, list(_corrections(lexicon, state, tokens)))
    question = state.question
    if question and question.kind == "slot" and question.slot and (task := state.find(question.task)):
        asked = FreeText(task.intent, question.slot)
        is_text = lexicon.domain.intents[task.intent].slots[question.slot].type == "text"
        if is_text and not any(asked in token.readings for token in tokens):
            tokens = _merge(text, tokens, _answer(tokens, asked, lexicon.units))
    return tokens


def _announced(tokens: list[Token], intent: Intent, slot: Slot, active: bool) -> Iterator[_Found]:
    """Texts after the slot's name or a `before` word, or in front of an `after` word."""
    reading, name = FreeText(intent.name, slot.name), SlotName(intent.name, slot.name)
    before = {fold(word) for word in slot.before if active or len(word) > 1}
    after = {fold(word) for word in slot.after}
    siblings = (it for it in intent.slots.values() if it.type == "text" and it is not slot)
    stops = after | {fold(word) for it in siblings for word in it.before}  # 到 in 从甲到乙
    free = 0
    for at, token in enumerate(tokens):
        if at < free:
            continue
        cued = _is_cue(tokens, at, before)
        if cued or name in token.readings:
            start, linked = skip_links(tokens, at + 1, cued and name not in token.readings)
            end = extent(tokens, start, reading, stops)
            start, end = _name_alone(tokens, start, end) if is_person(slot) else (start, end)
            if is_text(tokens, start, end, cued or linked or _is_full_name(tokens[start:end])):
                free = end
                yield _Found(start, end, reading)
        elif token.text in after and len(token.text) > 1 and active:
            start = extent_back(tokens, at, free)
            if is_text(tokens, start, at, announced=True):
                free = at
                yield _Found(start, at, reading)


def _is_full_name(tokens: list[Token]) -> bool:
    """抬头张伟: the 张 is no measure word there."""
    return (
        len(tokens) > 1
        and tokens[0].within("classifier")
        and tokens[1].is_word
        and is_name("".join(it.text for it in tokens))
    )


def _name_alone(tokens: list[Token], start: int, end: int) -> tuple[int, int]:
    """A person's name holds no number, and 旅行社的 or 我老婆 in front of it only says who they are."""
    end = next((at for at in range(start + 1, end) if tokens[at].first(Quantity) and tokens[at].text[0].isdigit()), end)
    while end > start and tokens[end - 1].is_edge:
        end -= 1
    leads = (at + 1 for at in range(start, end - 1) if tokens[at].within("of", "relation"))
    return max(leads, default=start), end


def _is_cue(tokens: list[Token], at: int, cues: set[str]) -> bool:
    """Also when a task's name overlaps the cue (配送到), or an object splits it (送两杯咖啡到)."""
    word = tokens[at].text
    if word in cues or not any(cue.endswith(word) for cue in cues):
        return word in cues
    lead = takewhile(lambda it: not (it.is_edge or it.within("vicinity")), reversed(tokens[max(0, at - _SPLIT) : at]))
    return any(
        {token.text[0] + word, token.text[-1] + word} & cues for token in lead if token.intents or token.within("verb")
    )


def _answer(tokens: list[Token], reading: FreeText, units: frozenset[str]) -> list[_Found]:
    """The clauses that read as a name or an address, in a message that has no other talk."""
    found: list[_Found] = []
    for at in (at for at in range(len(tokens)) if at == 0 or tokens[at - 1].is_edge):
        if found and at < found[0].end:
            continue
        start = skip_opening(tokens, at)
        end = extent(tokens, start, reading)
        # A sentence asks, goes on or ends in 了, and a number with one of the domain's units is another slot's.
        goes_on = any(
            it.means("polar", "another", "correct", "rethink") or it.within("done") for it in tokens[end : end + 1]
        )
        goes_on = goes_on or any(it.unit in units for token in tokens[start:end][-1:] for it in token.all(Quantity))
        adjoins = not found or start == found[0].end + 1
        if start < end and adjoins and not goes_on and looks_like_name(tokens[start:end]):
            found = [_Found(found[0].start if found else start, end, reading)]
    rest = [*tokens[: found[0].start], *tokens[found[0].end :]] if found else []
    other_talk = any(token.unknown or token.means("swap", "drop", "aside", "reason") for token in rest)
    return [] if other_talk else found


def _corrections(lexicon: Lexicon, state: State, tokens: list[Token]) -> Iterator[_Found]:
    """改成李四: unknown words where a new value should stand, while a text slot holds one."""
    if not any(token.means("replace", "correct", "negate") for token in tokens):
        return
    held = [
        (task, name)
        for task in state.live
        for name in task.slots
        if lexicon.domain.intents[task.intent].slots[name].type == "text"
    ]
    corrects = False
    for at, token in enumerate(tokens if held else ()):
        corrects = corrects or token.means("correct", "negate")
        if not (token.means("replace", "correct") or (corrects and token.within("copula"))):
            continue
        for task, name in held:
            reading = FreeText(task.intent, name, guessed=True)
            end = extent(tokens, at + 1, reading)
            inside = tokens[at + 1 : end]
            if (
                any(it.unknown for it in inside)
                and looks_like_name(inside)
                and not any(it.all(Declared) for it in inside)
            ):
                yield _Found(at + 1, end, reading)


def _merge(text: Text, tokens: list[Token], found: list[_Found]) -> list[Token]:
    """Of texts that overlap, the first and longest wins. The same stretch may be read for several slots."""
    if not found:
        return tokens
    merged: list[Token] = []
    at = 0
    for it in sorted(found, key=lambda it: (it.start, -it.end)):
        token = _with_brackets(text, tokens, it)
        if it.start >= at:
            merged += [*tokens[at : it.start], token]
            at = it.end
        if (merged[-1].start, merged[-1].end) == (token.start, token.end):
            merged[-1] = replace(merged[-1], readings=(*merged[-1].readings, it.reading))
    return merged + tokens[at:]


def _shaped(text: Text, tokens: list[Token], kinds: list[tuple[FreeText, Shape]]) -> Iterator[_Found]:
    """Names and addresses that fill a clause, and that their form gives away."""
    for at in _clause_starts(tokens) if kinds else ():
        for reading, shape in kinds:
            start = skip_opening(tokens, at)
            inside = tokens[start : (end := extent(tokens, start, reading))]
            begins = shape.find(text.folded[inside[0].start : inside[-1].end]) if inside else None
            if begins is None or any(token.all(FreeText) for token in inside):
                continue
            start += sum(token.start < inside[0].start + begins for token in inside)
            own = tokens[start:end]
            if (
                own
                and own[0].start == inside[0].start + begins
                and is_plausible(own, led=tokens[start - 1].within("naming") and start > at)
            ):
                yield _Found(start, end, reading)


def _clause_starts(tokens: list[Token]) -> Iterator[int]:
    """Also after 应该是, 改成, 给 and 去."""
    for at, previous in enumerate([None, *tokens[:-1]]):
        if (
            previous is None
            or previous.is_edge
            or previous.means("correct", "replace", "rethink")
            or (previous.within("bound_for") and tokens[at].is_word)
        ):
            yield at


def _with_brackets(text: Text, tokens: list[Token], found: _Found) -> Token:
    """The text as one token, with the symbols that cling to it, as in 青禾公司(杭州), but no quotation marks."""
    token = joined(text, tokens[found.start : found.end], "<name>")
    start = tokens[found.start - 1].end if found.start else 0
    end = tokens[found.end].start if found.end < len(tokens) else len(text.typed)
    token.typed = text.typed[start:end].strip(_AROUND)
    return token
