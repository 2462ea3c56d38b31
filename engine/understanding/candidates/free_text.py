"""Names, addresses and descriptions: every stretch that could be one, with and without the words around it."""

from collections.abc import Callable, Container, Iterator
from itertools import accumulate
from typing import Literal

from ... import limits
from ...domain.schema import Slot
from ...language.patterns import word_class
from ...language.spans import City, Phone
from ...language.text import fold
from ...language.value_rules import pattern
from ...state.model import Task
from ..analysis.spans import Span
from ..analysis.text_kinds import text_kind
from ..analysis.tokens import Token
from ..situation import Situation
from .candidate import Candidate, level
from .literal_values import fits

Place = Literal["start", "inside", "end"]
TokenScore = Callable[[Token, str, Place], float]  # how well a token fits there, in a text of some kind
Stretch = tuple[int, int]  # the first token and the last

_MOST_PAUSES = 3  # inside one text
_MOST_STRETCHES = 20
_RIVALS, _RIVALS_IF_ASKED = 3, 6  # the stretches that are kept of those that share a word
_MARGIN = 7  # one that scores so much less than a rival is not proposed
_PAUSE = 2  # what each costs a stretch, until its whole form is scored
_AROUND = "\"'“”‘’「」『』《》~～-—/ "
_OPENING, _CLOSING = '"“「《【', '"”」》】'


def propose(now: Situation, score: TokenScore, known: Container[str] = ()) -> Iterator[Candidate]:
    """Training passes the labelled texts as `known`, so that it learns of those that the weights would pass over."""
    places = [(task, slot) for task in now.targets for slot in now.index.of(task.intent).by_type.get("text", ())]
    asked = next((text_kind(slot) for task, slot in places if now.is_asked(task, slot)), "")
    texts: dict[str, list[tuple[Span, str]]] = {}
    for task, slot in places:
        if (kind := text_kind(slot)) not in texts:
            stretches = list(_stretches(now, kind, kind == asked or any(it.names_slot for it in now.analysis.words)))
            best = _likeliest(now, _scores(now, stretches, kind, score), _RIVALS_IF_ASKED if kind == asked else _RIVALS)
            sure = (it for it in stretches if _is_marked_off(now, it) or (known and _text_of(now, it)[1] in known))
            best = list(dict.fromkeys([*best, *sure]))
            texts[kind] = [*(_text_of(now, it) for it in best), *(_names_inside_words(now) if kind == "person" else ())]
        for span, typed in texts[kind]:
            evidence = [*_likeness(task, slot, typed), *_own_words(now, span, task, slot)]
            yield Candidate(span, "set", task, "text", slot, _declared(slot, typed), evidence)
        if kind == "address":
            yield from _form_lines(now, task, slot)


def _is_marked_off(now: Situation, stretch: Stretch) -> bool:
    """The last few words before a slot's `after` word, as in 栈桥附近, whatever the weights make of them."""
    first, last = stretch
    following = now.analysis.tokens[last + 1 : last + 2]
    return last - first < 3 and any(it.text in now.index.lexicon.text_ends for it in following)


def _scores(now: Situation, stretches: list[Stretch], kind: str, score: TokenScore) -> dict[Stretch, float]:
    """A message has many stretches, so they are first scored token by token, which they can share."""
    if len(stretches) < 2:
        return dict.fromkeys(stretches, 0)
    tokens, read = now.analysis.tokens, set(now.analysis.words)
    starts = {at: score(tokens[at], kind, "start") for at in {first for first, _ in stretches}}
    ends = {at: score(tokens[at], kind, "end") for at in {last for _, last in stretches}}
    # What speaks for a token counts once for a whole text, so it must not add up here.
    costs = (min(0, score(it, kind, "inside")) if it in read else -_PAUSE for it in tokens)
    sums = list(accumulate(costs, initial=0.0))
    return {(first, last): starts[first] + ends[last] + sums[last + 1] - sums[first] for first, last in stretches}


def _likeliest(now: Situation, scores: dict[Stretch, float], rivals: int) -> list[Stretch]:
    """The best few over each word, since a message may hold several texts."""
    tokens, kept = now.analysis.tokens, list[Stretch]()
    over: dict[int, list[float]] = {}
    for first, last in sorted(scores, key=scores.__getitem__, reverse=True):
        score, places = scores[first, last], range(first, last + 1)
        taken = [over.setdefault(at, []) for at in places if tokens[at].is_word] or [over.setdefault(first, [])]
        if any(not it or (len(it) < rivals and score > it[0] - _MARGIN) for it in taken):
            kept.append((first, last))
            for it in taken:
                it.append(score)
    return kept[:_MOST_STRETCHES]


def _names_inside_words(now: Situation) -> Iterator[tuple[Span, str]]:
    """A dictionary does not know where a name ends: 联系人马文博 holds the word 人马."""
    analysis = now.analysis
    for clause in now.clauses:
        for match in pattern("people.name").finditer(analysis.text.folded, clause.start, clause.end):
            for end in {match.end(1), match.end(2)} - {-1}:
                span = analysis.span(match.start(), end)
                if not span.is_whole and not any(it.readings for it in span.tokens):
                    yield span, span.typed


def _declared(slot: Slot, typed: str) -> str:
    """A text that is one of the slot's hints stands for that value."""
    words = fold(typed)
    return next((value for value, others in slot.values.items() if words in map(fold, (value, *others))), typed)


def _likeness(task: Task, slot: Slot, typed: str) -> list[str]:
    """A correction often repeats most of the old text."""
    held = task.value(slot.name)
    if not isinstance(held, str):
        return []
    shared = len(set(held) & set(typed)) / len(set(held) | set(typed))
    ends = f"same_start={held[0] == typed[0]}:same_end={held[-1] == typed[-1]}"
    longer = level(len(typed) - len(held), -3, -1, 0, 2)
    return [f"like_old:{level(shared, 0, 0.25, 0.5, 0.99)}", ends, f"longer:{longer}"]


def _own_words(now: Situation, span: Span, task: Task, slot: Slot) -> Iterator[str]:
    """送 in 送合同 and 店名 in 店名蜀香 are the domain's words, which lead up to a text and are no part of it."""
    labels = now.index.of(task.intent).labels
    for kind, key, words in (("name", task.intent, now.index.names), ("label", slot.name, labels)):
        for match in (it for clause, it in now.find(words) if it.key == key and clause is span.clause):
            if match.end <= span.start:
                yield f"{kind}_before:{level(span.start - match.end, 0, 2)}"
            elif match.start >= span.end:
                yield f"{kind}_after:{level(match.start - span.end, 0, 2)}"
            else:
                where = "start" if match.start <= span.start else "end" if match.end >= span.end else "middle"
                yield from (f"{kind}_at_{where}", f"{kind}_at_{where}:{text_kind(slot)}:{min(match.size, 2)}")
    has_twin = len(now.index.of(task.intent).twins[slot.name]) > 1
    if has_twin and not (word_class("from") | word_class("to")).isdisjoint(span.text):
        yield "holds_from_or_to"
    for token in (it for it in span.tokens if it.is_value):
        if others := [it for it, _, _ in fits(now, token, task) if it is not slot and it.type != "number"]:
            other, at_start = others[0], token is span.tokens[0]
            yield f"holds_other_value:{other.type}:at_start={at_start}:held={other.name in task.slots}"
    typed = now.analysis.text.typed
    if typed[span.start - 1 : span.start] in tuple(_OPENING) and typed[span.end : span.end + 1] in tuple(_CLOSING):
        yield "in_quotes"


def _stretches(now: Situation, kind: str, expected: bool) -> Iterator[Stretch]:
    """One that was asked for may hold pauses, dates and numbers."""
    tokens, read, lexicon = now.analysis.tokens, set(now.analysis.words), now.index.lexicon
    cue_words = {it for it in lexicon.text_leads | lexicon.text_ends if len(it) > 1}  # which end no text
    for first, token in enumerate(tokens):
        if token not in read or not _can_start(token):
            continue
        pauses, content = 0, 0
        for last in range(first, min(len(tokens), first + limits.TEXT_LENGTH + 1)):
            pauses += tokens[last].is_edge
            if pauses > _MOST_PAUSES * expected or Phone in tokens[last].by_kind:
                break
            content += _content(tokens[last], expected or (kind == "description" and bool(tokens[last].intents)))
            following = tokens[last + 1] if last + 1 < len(tokens) else None
            is_cue = kind != "description" and tokens[last].text in cue_words
            is_end = content > 1 and tokens[last] in read and not is_cue
            if is_end and _can_end(tokens[last], following, bool(pauses)):
                yield first, last


def _content(token: Token, expected: bool) -> int:
    """A text needs 2: an ordinary word, or two small words (门打不开)."""
    if token.is_word or City in token.by_kind or (token.text.isascii() and token.text[0].isalpha() and not token.cues):
        return 2
    if token.is_filler or token.is_edge or token.within("of", "done"):
        return 0
    return 2 if expected else int(not token.readings and token.cues <= {"negate", "reason", "want", "drop"})


def _can_start(token: Token) -> bool:
    return not (token.within("closer", "of", "done") or (token.means("replace") and len(token.text) > 1))


def _can_end(token: Token, following: Token | None, after_pause: bool) -> bool:
    if token.within("closer"):
        return False
    if following is None or following.is_edge or following.within("tail") or token.end < following.start:
        return True
    return not after_pause or following.is_value or following.names_slot


def _text_of(now: Situation, stretch: Stretch) -> tuple[Span, str]:
    """With the symbols that cling to it, as in 青禾公司(杭州), but no quotation marks."""
    (first, last), tokens, typed = stretch, now.analysis.tokens, now.analysis.text.typed
    start = tokens[first - 1].end if first else 0
    text = typed[start : tokens[last + 1].start if last + 1 < len(tokens) else len(typed)].strip(_AROUND)
    return now.analysis.span(tokens[first].start, tokens[last].end), text.lstrip(")）】]").rstrip("(（【[")


def _form_lines(now: Situation, task: Task, slot: Slot) -> Iterator[Candidate]:
    """A shop's pasted form gives the region and the street on lines of their own."""
    if now.analysis.is_cut_short or not (found := pattern("addresses.form").search(now.analysis.text.folded)):
        return
    region, street = (now.analysis.text.typed[slice(*found.span(it))] for it in ("region", "street"))
    span = now.analysis.span(found.start(), found.end())
    yield Candidate(span, "set", task, "form", slot, "".join(region.split()) + street.strip())
