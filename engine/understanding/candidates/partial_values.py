"""Declared values that are said in part, in other words or with a slip: 129的, 要大的, 卡布奇洛."""

from collections.abc import Iterator
from itertools import groupby

from rapidfuzz import fuzz, process

from ...domain.schema import Slot
from ...domain.slot_roles import is_catalogue
from ...language.patterns import word_class
from ...language.spans import City
from ...language.words import frequency, part_of_speech
from ...matching.word_pieces import Match
from ...state.model import Task
from ..analysis.spans import Span
from ..analysis.tokens import Declared
from ..situation import Situation
from .candidate import Candidate, level

_SHORTEST, _LONGEST = 3, 30  # characters of a name from a long list
_ALIKE = 66
_MOST = 3  # values of a slot for one clause, and stretches of a message that are looked up in a long list


def propose(now: Situation) -> Iterator[Candidate]:
    for task in now.targets if now.pieces else ():
        for name, words in now.index.of(task.intent).values.items():
            slot = now.intent(task).slots[name]
            for _, group in groupby(now.find(words), lambda it: it[0]):
                matches = [it for _, it in group]
                for match in matches[:_MOST]:
                    span = now.analysis.span(match.start, match.end)
                    if (match.own or match.size > 1) and not _is_taken(span, task.intent, name):
                        evidence = [*piece_evidence(span, match), _standing(match, matches)]
                        evidence += _setting(span, task, slot, match.key)
                        yield Candidate(span, "set", task, "partial", slot, match.key, evidence)
    yield from _similar_names(now)


def _is_taken(span: Span, intent: str, slot: str) -> bool:
    """By a whole value of the same slot, or by a city: 苏州 is no part of 苏州大学."""
    declared = (it for one in span.tokens for it in one.all(Declared) if not it.negated)
    whole = any((it.intent, it.slot) == (intent, slot) for it in declared)
    return whole or (len(span.tokens) == 1 and City in span.tokens[0].by_kind)


def piece_evidence(span: Span, match: Match[str]) -> list[str]:
    share, size = level(match.share, 0.25, 0.34, 0.5, 0.67, 0.99), level(match.size, 1, 2, 3)
    token = span.tokens[0]
    kind = "several" if len(span.tokens) > 1 else token.symbol if token.symbol[0] == "<" else "small_word"
    return [
        f"share:{share}",
        f"size:{size}:own={match.own}",
        f"joined:{match.joined}:{size}",
        f"gaps:{level(len(span.text) - match.size, 0, 1, 3)}",
        f"in:{kind}:whole={span.is_whole}",
        f"synonym:{match.by_synonym}:{share}",
        f"piece={span.text}",
        f"part:{match.part}:{size}",
        f"missed_words:{min(match.gaps, 2)}:{size}",
        f"missed_words:{min(match.gaps, 2)}:in:{kind}",
        f"in:{kind}:{size}:own={match.own}",
        f"common:{level(frequency(span.text), 0, 300, 3000, 30000)}:{min(len(span.text), 2)}:whole={span.is_whole}",
        f"tag:{part_of_speech(span.text)[:1]}:part:{match.part}",
    ]


def _setting(span: Span, task: Task, slot: Slot, value: str) -> Iterator[str]:
    """红 before 旗袍 describes what is ordered, and 退货 may be both the request and its remedy."""
    if any(it.intent == task.intent and it.slot != slot.name for one in span.after[:1] for it in one.all(Declared)):
        yield "before_own_value"
    if (lead := span.before[-1:]) and lead[0].text[-1] in word_class("negation"):
        yield f"after_negation:value_has_one={not word_class('negation').isdisjoint(value)}"
    elif any(it.means("negate") for it in span.before[-3:]):  # 不掺牛奶
        yield f"under_negation:value_has_one={not word_class('negation').isdisjoint(value)}"
    for token in span.tokens:
        if token.intents:
            yield f"in_name:own={task.intent in token.intents}:whole={span.is_whole}"
        elif token.all(Declared):
            yield "in_other_value"


def _standing(match: Match[str], rivals: list[Match[str]]) -> str:
    others = [it.rank for it in rivals if it is not match and it.start < match.end and match.start < it.end]
    return "rank:" + ("alone" if not others else "best" if match.rank > max(others) else "rivalled")


def _similar_names(now: Situation) -> Iterator[Candidate]:
    lexicon = now.index.lexicon
    if not any(is_catalogue(slot) for task in now.targets for slot in now.intent(task).slots.values()):
        return
    for span in list(_unknown_stretches(now))[:_MOST]:
        words = lexicon.values_like(span.text)
        found = process.extract(span.text, words, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=2)
        for word, score, _ in found[:1]:
            evidence = [f"alike:{level(score, 74, 82, 90)}", f"tied:{len(found) > 1 and found[1][1] == score}"]
            for it in (it for it in lexicon.readings[word] if isinstance(it, Declared) and not it.negated):
                for task in (task for task in now.targets if task.intent == it.intent):
                    yield Candidate(span, "set", task, "similar", lexicon.slot(it), it.value, evidence)


def _unknown_stretches(now: Situation) -> Iterator[Span]:
    for clause in now.clauses:
        for is_word, group in groupby(clause.tokens, lambda it: it.symbol == "<word>"):
            run = list(group)
            if is_word and _SHORTEST <= run[-1].end - run[0].start <= _LONGEST and any(it.unknown for it in run):
                yield now.analysis.span(run[0].start, run[-1].end)
