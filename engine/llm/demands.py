"""Cuts a constraint into its demands, so that none is taken as kept because another is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..language.text import fold
from ..support.resources import rule_file
from .constraint_rules import LONGEST_DEMAND, QUOTED, Rule, has, is_checked, is_harmless, pattern, rule_for

# Nothing is cut inside quotation marks.
_STATEMENT = re.compile(r"""(?:[“"「][^”"」\n]{0,200}[”"」]|(?!(?<=[a-z]{2})\. )[^;。!\n])+""")
_MASK = "\ue000"


@dataclass(frozen=True)
class Demand:
    text: str  # folded
    is_conditional: bool = False  # no rule can weigh a condition
    is_addressee: bool = False  # it only says to whom the others are put: 作为客服

    @property
    def rule(self) -> Rule | None:
        return None if self.is_conditional or self.is_addressee else rule_for(self.text)

    @property
    def is_checked(self) -> bool:
        return self.rule is not None and self.rule.is_whole

    @property
    def is_persona(self) -> bool:
        """It says who the bot is, and nothing more."""
        return not (self.is_conditional or self.is_addressee or self.rule) and _is_identity(self.text)


def demands(constraint: str) -> list[Demand]:
    return [demand for it in statements(constraint) for demand in it]


@lru_cache(256)
def statements(text: str) -> tuple[tuple[Demand, ...], ...]:
    """The demands of each sentence."""
    return tuple(tuple(_of_statement(it.strip())) for it in _STATEMENT.findall(fold(text)))


def _of_statement(statement: str) -> Iterator[Demand]:
    clauses = list(_clauses(statement))
    texts = [text for _, text in clauses]
    condition = _start_of_condition(texts)
    plain = [part for it in texts[:condition] if not has("example", it) for part in _parts(it)]
    is_compound = len(plain) + len(texts[condition:]) > 1
    yield from (Demand(it, is_addressee=is_compound and _is_role(it)) for it in plain)
    if clauses[condition:]:
        yield Demand(_trimmed(statement[clauses[condition][0] :]), is_conditional=True)


def _clauses(statement: str) -> Iterator[tuple[int, str]]:
    """Each after its offset. They end at a comma, at a word such as 并且, and after who the bot is."""
    masked, start = _masked(statement), 0
    marks = [it.span() for it in re.finditer(f",|{pattern('joining').pattern}", masked)]
    for end, following in [*marks, (len(statement), 0)]:
        middle = start + _end_of_identity(masked[start:end])
        end = middle if middle > start and is_harmless(statement[middle:end]) else end  # 以客服身份回答
        for first, last in ((start, middle), (middle, end)):
            if text := _trimmed(statement[first:last]):
                yield first, text
        start = following


def _end_of_identity(clause: str) -> int:
    """Where 作为客服不得承诺退款 goes on to its demand, or 0."""
    assigned = _assigned(clause[:LONGEST_DEMAND])
    found = pattern("role_end").search(clause, assigned.start("v"), LONGEST_DEMAND) if assigned else None
    return found.end() if found else 0


def _start_of_condition(clauses: list[str]) -> int:
    """A condition governs the rest of its sentence. With nothing after it, or as an exception, the clause before."""
    for at, clause in enumerate(map(_masked, clauses)):
        if has("example", clause) and at and is_checked(clauses[at - 1]):
            continue
        occasional = has("occasional", clause) and not has("ban", clause) and not _is_identity(clause)
        if has("supposing", clause) or ((occasional or has("whenever", clause)) and not is_checked(clauses[at])):
            looks_back = has("excepting", clause) or (at == len(clauses) - 1 and not has("consequence", clause))
            return max(0, at - looks_back)
    return len(clauses)


def _parts(clause: str) -> Iterator[str]:
    """Cuts at 、 and its like where they part demands (礼貌、不超过十个字), not one demand's items (京东、淘宝)."""
    marks = [] if len(clause) > LONGEST_DEMAND else list(pattern("listing").finditer(_masked(clause)))
    ends = [it.start() for it in marks if not it[0].isalpha()] + [len(clause)]
    start = 0
    for mark in marks:
        before = _trimmed(clause[start : mark.start()])
        item = _trimmed(clause[mark.end() : next(it for it in ends if it >= mark.end())])
        if _are_two(before, mark[0], item, _trimmed(clause[start:])):
            yield from _each_item(before)
            start = mark.end()
    yield from _each_item(_trimmed(clause[start:]))


def _are_two(before: str, mark: str, item: str, whole: str) -> bool:
    if is_harmless(pattern("negation").sub("", before)) or not item:
        return False
    if has("adding", mark) and is_checked(before):
        return True
    if (_assigned(before) and not _is_identity(before)) or (_is_identity(whole) and not has("ban", item)):
        return False  # 你是礼貌、热情的客服
    if (is_checked(whole) or is_checked(before + mark + item)) and not is_checked(item):
        return False  # 不得出现必须、一定等字样
    if pattern("opening").match(item):
        return not (has("ban", before) and mark.isalpha() and pattern("manners").match(item))
    if has("ban", before):
        return is_checked(item) and not pattern("verb").match(item)
    return is_checked(item) or (not mark.isalpha() and (is_checked(before) or _is_identity(before)))


def _each_item(demand: str) -> list[str]:
    """不要使用表情和链接 is two demands. While a rule lacks for one of its items, it also stands as a whole."""
    verb = None if is_checked(demand) else pattern("shared_verb").match(demand[:LONGEST_DEMAND])
    if verb is None or len(demand) > LONGEST_DEMAND:
        return [demand]
    marks = [it.span() for it in pattern("between_items").finditer(_masked(demand), verb.end())]
    starts, ends = [verb.end(), *(end for _, end in marks)], [*(start for start, _ in marks), len(demand)]
    items = [verb[0] + demand[start:end] for start, end in zip(starts, ends, strict=True)]
    checked = [it for it in items if is_checked(it)]
    return checked if checked == items else [*checked, demand]


def _assigned(text: str) -> re.Match[str] | None:
    return next(filter(None, (re.search(it, text, re.VERBOSE) for it in rule_file("demands")["assigned"])), None)


def _is_identity(text: str) -> bool:
    found = _assigned(text)
    return found is not None and is_harmless(text[: found.start()]) and has("identity", text)


def _is_role(text: str) -> bool:
    """作为客服 names nobody, where 作为客服小云 does."""
    return has("role_prefix", text) and _is_identity(text) and not has("named", text)


def _masked(text: str) -> str:
    return QUOTED.sub(lambda it: it[0][0] + _MASK * len(it[1]) + it[0][-1], text)


def _trimmed(text: str) -> str:
    return pattern("bullet").sub("", text.strip(" \t,、/|")).strip()
