"""Features of the words before, in and after a span. They name only words that many domains share."""

from collections.abc import Sequence

from ...language.spans import City
from ...language.words import part_of_speech
from ..analysis.clauses import Clause
from ..analysis.spans import Span
from ..analysis.text_kinds import forms_of
from ..analysis.tokens import Declared, SlotName, Token
from ..candidates.candidate import level
from ..situation import Situation

_WINDOW = 6  # tokens
_TELLING = {"verb", "change", "not", "copula", "demonstrative", "tail", "filler", "classifier"}
_TELLING |= {"pronoun", "third_person", "relation", "surname"}


def word(token: Token) -> str:
    """A value or a name of the domain's own goes by its kind."""
    return token.symbol if token.readings else token.text


def _kind(token: Token) -> str:
    return part_of_speech(token.text)[:2] or "x" if token.symbol == "<word>" else token.symbol


def _side(side: str, tokens: Sequence[Token], beyond: Clause | None) -> list[str]:
    """`tokens` run outwards from the span."""
    words = [word(it) for it in tokens[:_WINDOW]]
    found = [f"{side}1={words[0] if words else '|'}", f"{side}2={' '.join([*words, '|'][:2])}"]
    if tokens:
        nearest = tokens[0]
        found += [f"{side}1:{_kind(nearest)}", *(f"{side}1:{it}" for it in nearest.classes & _TELLING)]
        found += [f"{side}={it}" for it in dict.fromkeys(words)]
        found += [f"{side}:cue:{it}" for it in set[str]().union(*[it.cues for it in tokens])]
        found += [f"{side}1:cue:{it}" for it in nearest.cues]
        if nearest.symbol in ("<word>", "<task>", "<slot>"):
            found.append(f"{side}_character={nearest.text[-1 if side == 'before' else 0]}")
        found.append(f"{side}:unread:{level(sum(len(it.text) for it in tokens if it.is_unexplained), 0, 2, 5)}")
    if beyond is None:
        return [*found, f"{side}:no_clause"]
    found += [f"{side}:clause:{it}" for it in beyond.meanings]
    return [*found, f"{side}:clause:values={bool(beyond.values)}:unread={bool(beyond.residue)}"]


def words_before(now: Situation, span: Span) -> list[str]:
    return _side("before", span.before[::-1], now.analysis.neighbour(span.clause, -1))


def words_after(now: Situation, span: Span) -> list[str]:
    return _side("after", span.after, now.analysis.neighbour(span.last_clause, 1))


def words_within(now: Situation, span: Span) -> list[str]:
    clause, first = span.clause, span.tokens[0]
    alone = all(it.is_filler or it.within("of") for it in (*span.before, *span.after))
    found = ["bias", f"negated={span.negated}:old={span.old}:marked={span.marked}"]
    found.append(f"alone={alone}:only_clause={len(now.clauses) == 1}")
    found += [f"cue:{it}" for it in set[str]().union(*[it.cues for it in span.tokens])]
    found += [f"word={word(it)}" for it in span.tokens[:_WINDOW]]
    found.append(f"clause_ends={word(span.last_clause.tokens[-1])}")
    found += _like_faq(now, clause)
    for other in now.analysis.values if first.is_value else ():
        side = "after" if other.start >= span.end else "before" if other.end <= span.start else ""
        if side and _are_rivals(first, other):
            rival = now.analysis.span_of(other)
            where, unread = f"rival_{side}:same_clause={rival.clause is clause}", bool(rival.clause.residue)
            found += [where, f"{where}:marked={rival.marked}:negated={rival.negated}:unread={unread}"]
    return list(dict.fromkeys(found))


def words_of_clause(now: Situation, span: Span) -> list[str]:
    found = [f"word={word(it)}" for it in span.tokens] + [f"message:{it}" for it in now.meanings]
    return list(dict.fromkeys(found))


def _are_rivals(one: Token, other: Token) -> bool:
    slots = [{it.slot for it in token.all(Declared)} for token in (one, other)]
    return one.symbol == other.symbol and (not slots[0].isdisjoint(slots[1]) or not any(slots))


def _text_edge(now: Situation, side: str, token: Token, character: str) -> list[str]:
    found = [f"{side}={word(token)}", f"{side}:{_kind(token)}", f"{side}_character={character}"]
    found += [f"{side}:{it}" for it in token.classes & _TELLING] + [f"{side}:cue:{it}" for it in token.cues]
    return found + [f"{side}:{it}" for it in _text_signs(now, token)]


def _text_signs(now: Situation, token: Token) -> list[str]:
    lexicon = now.index.lexicon
    facts = {
        "leads_to_text": token.text in lexicon.text_leads,
        "follows_text": token.text in lexicon.text_ends,
        "names_text": any(lexicon.slot(it).type == "text" for it in token.all(SlotName)),
        "city": City in token.by_kind,
        "recalled": any(it.recalled for it in token.all(Declared)),
    }
    return [name for name, holds in facts.items() if holds]


def text_start(now: Situation, span: Span) -> list[str]:
    found = [*words_before(now, span), *_text_edge(now, "first", span.tokens[0], span.text[0])]
    found += [f"before{at}:{sign}" for at, it in enumerate(span.before[::-1][:3], 1) for sign in _text_signs(now, it)]
    if span.before:
        found.append(f"before:rest:{level(span.start - span.clause.start, 1, 2, 4)}")
        found.append(f"start:{_kind(span.before[-1])}>{_kind(span.tokens[0])}")
    return found


def text_end(now: Situation, span: Span) -> list[str]:
    found = [*words_after(now, span), *_text_edge(now, "last", span.tokens[-1], span.text[-1])]
    if span.after:
        found.append(f"after:rest:{level(span.last_clause.end - span.end, 1, 2, 4)}")
        found += [f"after1:{it}" for it in _text_signs(now, span.after[0])]
        found.append(f"end:{_kind(span.tokens[-1])}>{_kind(span.after[0])}")
    return found


def text_inside(_: Situation, span: Span) -> list[str]:
    inner = [it for it in span.tokens if not it.is_edge]
    found = [f"holds:{_kind(it)}" for it in inner] + [f"holds:cue:{name}" for it in inner for name in it.cues]
    return found + [f"holds={it.text}" for it in inner if not it.readings]


def text_form(now: Situation, span: Span) -> list[str]:
    """What a stretch looks like, as a name, an address or a description."""
    text, inner = span.text, [it for it in span.tokens if not it.is_edge]
    found = ["bias", f"length:{level(len(text), 1, 2, 3, 4, 6, 10, 16)}"]
    found.append(f"pauses:{min(2, len(span.tokens) - len(inner))}")
    found += [f"form:{it}" for it in forms_of(text)]
    found += [*text_inside(now, span), f"cuts_word={not span.is_whole}"]
    found += [f"holds:{sign}" for it in inner[1:] for sign in _text_signs(now, it)]
    found.append(f"starts_clause={not span.before}:ends_clause={not span.after}:only_clause={len(now.clauses) == 1}")
    unknown = sum(len(it.text) for it in inner if it.is_word) / len(text)
    found.append(f"unknown_share:{level(unknown, 0, 0.4, 0.7, 0.99)}")
    found += [f"tags:{'+'.join(sorted({_kind(it)[0] for it in inner if it.symbol == '<word>'}))}"]
    found += [f"small_words:{min(3, sum(it.symbol == it.text for it in inner))}", f"negated={span.negated}"]
    found += [f"marked={span.marked}:old={span.old}", *_like_faq(now, span.clause)]
    return list(dict.fromkeys(found))


def _like_faq(now: Situation, clause: Clause) -> list[str]:
    found = ["in_faq_question"] if clause in now.faq else []
    if now.has("fact", "polar"):
        found.append(f"message_asks:this_clause={clause.asks}")
        _, share = now.like_faq.get(clause, (0, 0))
        found += [f"like_faq>{bound}" for bound in (0.3, 0.5, 0.7) if share > bound]
    return found
