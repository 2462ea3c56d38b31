"""Compares each claim of the assistant's with its earlier ones about the same thing."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from .claims import Claim, Claims
from .descriptions import Descriptions
from .policies import Policies
from .reading import Message, Sentence, pairs
from .restatements import Restatements
from .results import Finding
from .subjects import Subject
from .wording import has, holds, pattern, table

# Says of each pair of an earlier and a later text whether they contradict.
Judge = Callable[[Sequence[tuple[str, str]]], list[bool]]

_KEPT = 30  # claims about one thing
_PAIRS = 2  # for each clause and sentence, so that the model's work grows with the length and not its square
_QUESTION = 200  # characters that are searched for a name
_REASON = "goes against its own earlier words"


class Contradictions:
    def __init__(self, judge: Judge | None) -> None:
        self._judge = judge
        self._claims, self._restatements, self._descriptions = Claims(), Restatements(), Descriptions()
        self._policies = Policies()
        self._values: dict[tuple[object, ...], Claim] = {}
        self._valued = deque[Claim](maxlen=_KEPT)
        self._about: dict[Subject, deque[Claim]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def hear(self, message: Message) -> None:
        if message.role == "user":
            self._claims.hear(message)
            self._restatements.hear(message)
            self._policies.hear(message)
            if self._judge:
                self._descriptions.hear(message)

    def check(self, reply: Message) -> Iterator[Finding]:
        related, open_claims = list[tuple[Claim, Claim]](), []
        for claim in self._claims.read(reply):
            if claim.follows:
                self._about[claim.subject].clear()
            earlier = [it for it in reversed(self._about[claim.subject]) if it.order == claim.order]
            # Each of these also remembers the claim, so all must run.
            found = self._restatements.opposed(claim), self._misrepeated(claim), self._policies.opposed(claim)
            if other := self._other_value(claim) or _other_stance(claim, earlier) or next(filter(None, found), None):
                yield Finding("contradiction", reply.index, claim.clause.quote, _because(other), other.message)
            elif self._judge and not _answers_anew(claim, reply):
                others = _related(claim, earlier) or self._restatements.related(claim)[:_PAIRS]
                related += [(it, claim) for it in others]
                open_claims.append(claim)
            self._about[claim.subject].append(claim)
        related += self._descriptions.paired(open_claims, _PAIRS)
        if self._judge and related:
            yield from _judged(self._judge, related)

    def _other_value(self, claim: Claim) -> Claim | None:
        found = None
        for what, values in claim.values.items():
            aspect = table("aspects")[what[0]]
            key = (claim.subject, what, None if "fixed" in aspect else claim.order)
            first = self._values[key] = claim if claim.follows else self._values.get(key, claim)
            if first is claim or any(new.fits(old) for new in values for old in first.values[what]):
                continue
            if first.message == claim.message and _adds(claim, aspect["label"]):
                first.values[what].extend(values[: _KEPT - len(first.values[what])])
            else:
                found = first
        return found

    def _misrepeated(self, claim: Claim) -> Claim | None:
        """Asked to say a named thing's value again, it gives one that it has not given since it was asked for that."""
        earlier = [it for it in reversed(self._valued) if it.message < claim.message]
        if claim.values:
            self._valued.append(claim)
        if claim.follows or not (thing := _thing_asked_again(claim.question)):
            return None
        for what, values in claim.values.items():
            for old in (it for it in earlier if what in it.values):
                if any(new.fits(it) for new in values for it in old.values[what]):
                    break
                if thing in old.question:
                    return old
        return None


def _judged(judge: Judge, related: list[tuple[Claim, Claim]]) -> Iterable[Finding]:
    """At most one for a sentence."""
    by_words = {(old.clause.quote, new.clause.quote): (old, new) for old, new in related}
    found: dict[Sentence, Finding] = {}
    for (old, new), contradicts in zip(by_words.values(), judge(list(by_words)), strict=True):
        if contradicts:
            finding = Finding("contradiction", new.message, new.clause.quote, _because(old), old.message, "nli")
            found.setdefault(new.sentence, finding)
    return found.values()


def _answers_anew(claim: Claim, reply: Message) -> bool:
    """A model sees no question, so to it the answers to 晚上呢 or 附近有什么 go against those to the last one."""
    return claim.sentence is reply.sentences[0] and any(has(it, claim.question) for it in ("nearby", "what_about"))


def _thing_asked_again(question: str) -> str:
    clauses = question[-_QUESTION:].split(",") if has("repeating", question[-_QUESTION:]) else []
    return next((found["v"] for it in clauses if (found := pattern("repeated_thing").match(it))), "")


def _because(other: Claim) -> str:
    return f"{_REASON}: {other.clause.quote}"


def _adds(claim: Claim, label: str) -> bool:
    """A second phone number or opening time in one reply is one more, unless it is given as the first was."""
    return not holds(label, claim.clause.text) or has("also", claim.clause.text)


def _other_stance(claim: Claim, earlier: list[Claim]) -> Claim | None:
    """Within one reply a narrower statement is an exception to a wider one."""
    opposed = ((it, new, old) for it in earlier for new in claim.stances for old in it.stances if new.opposes(old))
    return next((it for it, new, old in opposed if it.message < claim.message or new.thing == old.thing), None)


def _related(claim: Claim, earlier: list[Claim]) -> list[Claim]:
    """The earlier claims that share most with this one, where the rules had no values to compare."""
    words = _topic(claim)
    shared = [(len(words & _topic(it)), it) for it in earlier if words and it.message < claim.message]
    related = [(count, it) for count, it in shared if count and it.clause.text != claim.clause.text]
    return [it for _, it in sorted(related, key=lambda pair: -pair[0])[:_PAIRS]]


def _topic(claim: Claim) -> set[str]:
    if claim.values or has("listed", claim.clause.text) or has("introducing", claim.clause.text):
        return set()
    return pairs(pattern("particle").sub(" ", pattern("filler").sub(" ", claim.clause.wordless)))
