"""Tasks that a message may ask for, with the evidence for each: a keyword, pieces of a name, an example, a value."""

from collections.abc import Iterator

from ...language.patterns import word_class
from ...matching.word_pieces import Match, PieceIndex
from ...state.model import Task
from ..analysis.spans import Span, is_landmark
from ..analysis.text_kinds import text_kind
from ..analysis.tokens import Declared, SlotName, Token
from ..situation import Situation
from .candidate import Candidate, level
from .partial_values import piece_evidence

_ONE_MORE = ("another", "other", "return_trip", "more")


def propose(now: Situation) -> Iterator[Candidate]:
    for task in now.new_tasks if now.clauses else ():
        kin = [it for it in now.live if it.intent == task.intent]
        span, sign, evidence = _naming(now, task)
        if kin and (cue := next((it for it in now.analysis.words if it.means(*_ONE_MORE)), None)):
            span = now.analysis.span_of(cue)
        evidence += [*_of_values(now, task, sign), *_of_state(now, task, kin, sign), *_of_kind(now, task, span, sign)]
        yield Candidate(span, "open", task, "again" if kin else "first", evidence=evidence)


def _naming(now: Situation, task: Task) -> tuple[Span, str, list[str]]:
    """Where the message comes nearest to naming the intent, the strongest sign of it, and the details."""
    own = [it for it in now.names if task.intent in it.intents]
    name, name_rank = _best(now, now.index.names, task)
    example, example_rank = _best(now, now.index.examples, task)
    likeness = example and f"{level(example.share, 0.3, 0.5, 0.75)}:{level(example.size, 1, 2, 3)}"
    evidence = [f"example:{example_rank}:{likeness}"] if example else []
    if own:
        token = max(own, key=lambda it: (_is_wanted(now, it), len(it.text), it.start))
        return now.analysis.span_of(token), "keyword", [*evidence, f"name:{name_rank}", *_of_keyword(now, token, task)]
    match = name if name and (not example or example.size <= name.size) else example
    others = f"other_keyword:{bool(now.names)}"
    evidence += _of_slots(now, task)
    if match is None:
        given = (it for it in now.analysis.values if any(one.intent == task.intent for one in it.all(Declared)))
        return now.analysis.span_of(next(given, now.analysis.words[0])), "nothing", [f"nothing:{others}"]
    span, sign = now.analysis.span(match.start, match.end), "pieces" if match.size > 1 else "piece"
    if name:
        evidence += [f"name:{name_rank}:{it}" for it in (level(name.size, 1, 2, 3), level(name.share, 0.34, 0.5, 0.99))]
    beside = any(it.intents for it in span.clause.tokens)
    evidence += [f"{sign}:{others}", f"{sign}:keyword_in_clause:{beside}:own={match.own}"]
    return span, sign, [*evidence, *piece_evidence(span, match)]


def _of_slots(now: Situation, task: Task) -> list[str]:
    """屏幕碎了 speaks of a repair by one of its faults."""
    index = now.index.of(task.intent)
    kinds = {"value": [it for words in index.values.values() for _, it in now.find(words)]}
    kinds["label"] = [it for _, it in now.find(index.labels)]
    cues = (it for leads, _ in index.cue_words.values() for it in leads if len(it) > 1)
    has_cue = any(it in now.analysis.text.folded for it in cues)
    sizes = {kind: max(it.size for it in found) for kind, found in kinds.items() if found}
    return ["slot_cue"] * has_cue + [f"like_a_{kind}:{level(size, 1, 2)}" for kind, size in sizes.items()]


def _best(now: Situation, words: PieceIndex[str], task: Task) -> tuple[Match[str] | None, str]:
    matches = [it for _, it in now.find(words)]
    own = max((it for it in matches if it.key == task.intent), key=lambda it: (it.size, it.share), default=None)
    rival = max(((it.size, it.share) for it in matches if it.key != task.intent), default=None)
    if own is None or rival is None:
        return own, "alone"
    return own, "best" if (own.size, own.share) > rival else "tied" if (own.size, own.share) == rival else "beaten"


def _is_wanted(now: Situation, token: Token) -> bool:
    span = now.analysis.span_of(token)
    return span.tokens[0] is token and not (span.negated or is_landmark(span)) and not span.clause.has("aside", "drop")


def _of_keyword(now: Situation, token: Token, task: Task) -> Iterator[str]:
    span, live = now.analysis.span_of(token), {it.intent for it in now.live}
    rivals = [now.analysis.span_of(it) for it in now.names if task.intent not in it.intents]
    pieces = (it for it in now.find(now.index.names) if it[1].key != task.intent and it[1].own and it[1].share > 0.4)
    facts = {
        "hidden": span.tokens[0] is not token,
        "shared": len(token.intents) > 1,
        "shared_with_live": len(token.intents) > 1 and not live.isdisjoint(token.intents),
        "names_live_slot": any(it.intent in live and it.intent != task.intent for it in token.all(SlotName)),
        "landmark": is_landmark(span),
        "also_a_value": token.is_value,
        "also_a_cue": token.within("cancel", "change"),
        "drops_beside_open_task": span.clause.has("drop", "give_up") and bool(now.state.unfinished),
        "rival_before": any(it.clause is span.clause and it.start < span.start for it in rivals),
        "rival_after": any(it.clause is span.clause and it.start >= span.start for it in rivals),
        "rival_piece": any(clause is span.clause and not span.start <= it.start < span.end for clause, it in pieces),
        "rival_in_earlier_clause": any(it.clause.index < span.clause.index for it in rivals),
        "rival_in_later_clause": any(it.clause.index > span.clause.index for it in rivals),
    }
    yield f"keyword:{level(len(token.text), 1, 2, 3)}"
    yield from (f"keyword:{name}" for name, holds in facts.items() if holds)


def _of_values(now: Situation, task: Task, sign: str) -> Iterator[str]:
    intent = now.intent(task)
    declared = [(token, token.all(Declared)) for token in now.analysis.values if token.all(Declared)]
    own = [(token, found) for token, found in declared if any(it.intent == task.intent for it in found)]
    only = sum(all(it.intent == task.intent for it in found) for _, found in own)
    yield f"{sign}:own_values:{min(len(own), 2)}:its_alone:{min(only, 2)}"
    yield f"{sign}:values_of_others:{len(declared) > len(own)}"
    if intent.key:
        keys = [it for _, found in own for it in found if it.intent == task.intent and it.slot in intent.key]
        held = any(it.value == other.value(it.slot) for it in keys for other in now.live if other.intent == task.intent)
        yield f"key:{'held' if held else 'new' if keys else 'none'}:corrects={now.has('correct', 'replace', 'negate')}"


def _of_state(now: Situation, task: Task, kin: list[Task], sign: str) -> Iterator[str]:
    question = now.question.kind if now.question else "none"
    yield f"{sign}:tasks:{'open' if now.state.unfinished else 'done' if now.live else 'none'}"
    yield f"{sign}:question:{question}"
    if now.asked:
        slot = now.asked[1]
        yield f"{sign}:asked:{text_kind(slot) if slot.type == 'text' else slot.type}"
    if any(it.intent == task.intent for it in now.cancelled):
        yield f"{sign}:was_cancelled"
    if kin:
        status = max(kin, key=lambda it: it.touched).status
        yield f"{sign}:kin:{status}:repeat={now.intent(task).repeat}"
        yield f"another:{now.asks_for_another(task.intent)}:{status}"
        yield from (f"kin:{status}:message:{it}" for it in sorted(now.meanings))


def _of_kind(now: Situation, task: Task, span: Span, sign: str) -> Iterator[str]:
    intent = now.intent(task)
    kind = "search" if intent.fresh else "booking" if intent.confirm else "lookup"
    mood = "fact" if span.clause.has("fact") else "polar" if span.clause.has("polar") else "statement"
    yield from (f"{kind}:{mood}", f"{sign}:{kind}:{mood}", f"{sign}:faq={bool(now.faq)}")
    yield f"{sign}:first_intent={next(iter(now.scene.domain.intents)) == task.intent}:idle={not now.live}"
    if now.has("replace") and intent.label[0] in word_class("change"):  # 改送到公司, where there is nothing to change
        is_free = not now.live or now.has("drop", "give_up")
        same_verb = any(intent.label[0] in it.text for it in now.analysis.words if it.means("replace"))
        yield from (f"is_a_change:free={is_free}:same_verb={same_verb}", f"is_a_change:free={is_free}:{mood}")
    if not intent.confirm and not now.live:
        yield from (f"lookup:word={it.text}" for it in span.clause.tokens if not it.readings)
