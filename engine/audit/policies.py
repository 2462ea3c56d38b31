"""A rule of the business that is stated and later reversed: 拆过的商品支持十五天换新.

Other claims lapse when the user gives a date or a count, on which a price or a free table may depend. A policy stands.
"""

from collections import deque
from dataclasses import dataclass

from .claims import Claim
from .polarity import reworded
from .reading import Clause, Message, terms
from .restatements import figures, words_of
from .values import Mention
from .wording import denies, has, pattern

_KEPT = 40  # so that the work for a message does not grow with the conversation
_CONTEXT = 200  # characters of a question, and of a sentence before a clause


@dataclass(frozen=True)
class _Terms:
    """Words, with their figures apart, so that 十五天 and 15天 are the same."""

    text: str
    figures: tuple[Mention, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return words_of(self.text)

    def is_within(self, other: "_Terms") -> bool:
        return self.has_words_of(other) and all(any(_same(it, x) for x in other.figures) for it in self.figures)

    def has_words_of(self, other: "_Terms") -> bool:
        return all(it in other.text for it in self.words)


@dataclass(frozen=True)
class _Policy:
    claim: Claim
    case: _Terms  # what it holds for
    affirmed: bool
    benefit: _Terms  # what is granted or denied

    @property
    def whole(self) -> _Terms:
        return _Terms(f"{self.case.text} {self.benefit.text}", (*self.case.figures, *self.benefit.figures))

    @property
    def names_its_case(self) -> bool:
        """拆过的商品 does. A bare 商品 or 这款 is whatever is being talked of."""
        return has("restricting", self.case.text) and not has("at_hand", self.case.text)

    @property
    def is_general(self) -> bool:
        return bool(self.case.words or self.case.figures or self.benefit.figures) or self.is_of_the_house

    @property
    def is_of_the_house(self) -> bool:
        return has("the_house", self.case.text)


class Policies:
    def __init__(self) -> None:
        self._said = deque[_Policy](maxlen=_KEPT)
        self._question = ""

    def hear(self, message: Message) -> None:
        self._question = message.text[-_CONTEXT:]
        if has("another_case", self._question):
            self._said.clear()
        self._said = deque((it for it in self._said if it.names_its_case or self._leaves_standing(message, it)), _KEPT)

    def opposed(self, claim: Claim) -> Claim | None:
        """The earlier claim that this one reverses. It is then remembered itself."""
        if has("done_since", claim.clause.text):
            self._said = deque((it for it in self._said if it.names_its_case), _KEPT)
        if (new := _policy(claim)) is None:
            return None
        earlier = (it for it in reversed(self._said) if it.claim.message < claim.message)
        found = next((it.claim for it in earlier if _reverses(new, it) or self._has_another_term(new, it)), None)
        self._said.append(new)
        return found

    def _leaves_standing(self, message: Message, policy: _Policy) -> bool:
        """那我明天寄 does. A word on the user's own case, or on another thing, may rightly change the answer."""
        known = f"{policy.claim.question} {policy.claim.sentence.text}"
        changes = (it[0] for it in pattern("change").finditer(self._question))
        differs = any(it not in known for it in changes) or has("own_case", self._question)
        if (differs and not policy.is_of_the_house) or has("whereabouts", self._question):
            return False
        clauses = message.clauses[-_KEPT:]
        if any(it.kind in ("code", "city", "address") for clause in clauses for it in clause.values):
            return False
        if any(it.asks for it in clauses) and not policy.case.words:
            return False
        if any(it.values for it in clauses) and not policy.is_general:
            return False
        named = (word for it in clauses for word in terms(pattern("planning").sub(" ", it.wordless)))
        return all(it in known or len(it) == 1 for it in named)

    def _has_another_term(self, new: _Policy, old: _Policy) -> bool:
        """Only a length of time: a shop may well offer both 12期 and 24期."""
        mine, other = new.benefit, old.benefit
        if not (new.case.is_within(old.case) and old.case.is_within(new.case) and _has_same_marks(new, old)):
            return False
        if not (new.affirmed and old.affirmed and mine.has_words_of(other) and other.has_words_of(mine)):
            return False
        if [it.kind for it in (*mine.figures, *other.figures)] != ["length", "length"] or has("also", new.case.text):
            return False
        asked = figures(Clause(self._question, self._question))
        return not mine.figures[0].fits(other.figures[0]) and not any(_same(mine.figures[0], it) for it in asked)


def _policy(claim: Claim) -> _Policy | None:
    clause, sentence = claim.clause, claim.sentence.text
    text = reworded(reworded(clause.text), "policy_rewordings")
    verb = pattern("granting").search(text)
    if verb is None or clause.asks or any(has(it, text) for it in ("hedging", "booking", "outcome")):
        return None
    lead = sentence[: max(0, sentence.find(clause.text))][-_CONTEXT:]
    case = _terms(pattern("no_case").sub(" ", f"{reworded(lead, 'policy_rewordings')} {text[: verb.start()]}"))
    benefit = _terms(text[verb.start("kept") if verb["kept"] else verb.end() :])
    if denies(benefit.text):
        return None
    return _Policy(claim, case, not verb["no"], benefit)


def _terms(text: str) -> _Terms:
    found = figures(Clause(text, text))
    for it in found:
        text = text[: it.start] + " " * (it.end - it.start) + text[it.end :]
    return _Terms(text, tuple(found))


def _same(one: Mention, other: Mention) -> bool:
    return one.kind == other.kind and one.same(other)


def _has_same_marks(new: _Policy, old: _Policy) -> bool:
    one, other = (set(pattern("case_marks").findall(pattern("idiom").sub("", it.case.text))) for it in (new, old))
    return one == other


def _reverses(new: _Policy, old: _Policy) -> bool:
    """不支持换新 goes against 支持十五天换新, in any order of words, but 不支持三十天换新 does not."""
    yes, no = (new, old) if new.affirmed else (old, new)
    if yes.affirmed == no.affirmed or not any(it in no.whole.text for it in yes.benefit.words):
        return False
    return yes.case.is_within(no.whole) and no.whole.is_within(yes.whole) and _has_same_marks(new, old)
