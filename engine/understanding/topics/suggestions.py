"""Reads the answer to 您是想问…: a button, a number, a yes, some of a suggestion's words, or none of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...language.text import bare
from ...language.words import cut
from ...matching.terms import CHARACTER, SAME, find_terms, form, form_pattern, idle_words, kind_of, prepared
from ...state.model import Option
from ..analysis.clauses import Clause
from ..analysis.message import Analysis
from ..analysis.tokens import Token
from ..candidates.ordered_choices import position

_CLAUSES = 3  # 不是，不是第一个，是第三个


@dataclass(frozen=True)
class Pick:
    options: Sequence[Option]
    clauses: list[Clause]  # those that say so
    instead: str = ""  # the talk that it is, if it picks none


def find_pick(analysis: Analysis, options: Sequence[Option]) -> Pick | None:
    """None if the message goes on to something else."""
    typed = analysis.text.typed.strip()
    named = [it for it in options if it.title == typed] or [it for it in options if bare(it.title) == bare(typed)]
    if named and (typed == named[0].title or bare(typed)):
        return Pick(named[:1], analysis.clauses)
    lead: Pick | None = None  # what the clauses so far say, unless a later one picks
    for count, clause in enumerate(analysis.clauses[:_CLAUSES], 1):
        text, so_far = analysis.text.folded[clause.start : clause.end], analysis.clauses[:count]
        if instead := _instead(clause, text, options):
            lead = Pick((), so_far, instead)
        elif picked := _by_position(clause, text, options) or _by_words(clause, text, options):
            return Pick(picked, so_far)
        elif clause.is_yes and len(options) == 1 and not lead and not any(it.readings for it in clause.tokens):
            lead = Pick(options, so_far)
        elif not all(it.is_filler or it.means("greet", "affirm", "submit") for it in clause.tokens):
            return None if lead and lead.options else lead  # 好嘛 before a request is no yes
    return lead


def _instead(clause: Clause, text: str, options: Sequence[Option]) -> str:
    places, is_bare = _places(clause), not any(it.readings or it.is_word for it in clause.tokens)
    if form_pattern("none_of_these").fullmatch(text) or (is_bare and clause.has("reject", "correct")):
        return "none_of_these"
    if form_pattern("never_mind").fullmatch(text):
        return "never_mind"
    if (is_bare and clause.has("deny")) or (places and clause.has("negate")):
        return "none_of_these"
    return "repeat" if len(clause.tokens) == 1 and any(it >= len(options) for it in places.values()) else ""


def _places(clause: Clause) -> dict[Token, int]:
    numbers = {it: at for at, it in enumerate(form("numbers"))}
    found = {it: numbers.get(it.text, position(it)) for it in clause.tokens}
    return {token: at for token, at in found.items() if at is not None}


def _by_position(clause: Clause, text: str, options: Sequence[Option]) -> list[Option]:
    places = _places(clause)
    if form_pattern("all_of_these").fullmatch(text):
        return list(options)
    if _content("".join(it.text for it in clause.tokens if it not in places and not it.is_filler)):
        return []
    return [it for at in dict.fromkeys(places.values()) for it in options[at:][:1]]


def _by_words(clause: Clause, text: str, options: Sequence[Option]) -> list[Option]:
    """运费那个 picks the only suggestion that holds all its words. A word that none holds makes it a new question."""
    points = clause.tokens[-1].within("demonstrative", "of") and not clause.has("want")
    if clause.has("wait", "drop", "give_up") or (clause.values and not points):
        return []
    is_request = clause.has("want") or (not points and any(it.intents for it in clause.tokens))
    if is_request and not form_pattern("asking").search(text):  # 那刻个公章 is a request, and no question
        options = [it for it in options if it.commands]
    text, negation = prepared(text), form_pattern("any_negation")
    wanted, fitting = _content(text), []
    for option in options if wanted else ():
        title = prepared(option.title)
        own = {name for name, _, _ in find_terms(title) if kind_of(name) in (CHARACTER, SAME)}
        held = {at for name, start, end in find_terms(text) if name in own for at in range(start, end)}
        fitting += [option] * (wanted <= held and (not negation.search(text) or bool(negation.search(title))))
    return fitting if len(fitting) == 1 else []


def _content(text: str) -> set[int]:
    """The positions of the characters that say more than which one is meant."""
    idle = idle_words() | {*form("pointing").split()}
    words = (ends for ends in cut(text) if (word := text[slice(*ends)]) not in idle and not idle.issuperset(word))
    return {at for ends in words for at in range(*ends) if text[at].isalnum()}
