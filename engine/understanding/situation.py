"""A message beside the state that it meets: what the generators and the features both look at."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from ..domain.schema import Intent, Slot
from ..domain.slot_roles import ends_something, trip
from ..language.spans import City, DateReading, Phone, Quantity, TimeReading
from ..language.value_rules import pattern
from ..matching.query import Query
from ..matching.word_pieces import Match, Piece, PieceIndex
from ..state.draft import Draft
from ..state.model import Question, Task
from .analysis.clauses import Clause
from .analysis.domain_index import DomainIndex
from .analysis.message import Analysis
from .analysis.spans import Span
from .analysis.tokens import Declared, Token
from .topics.verdict import Topics

NEW = 0  # the id of a task that the message would open
_MOST_NEW = 6  # intents that one message is tried against
_FAINT = 3  # beside a keyword or a task in hand, weaker signs of an intent are not followed up
_LIKE_FAQ = {True: 0.45, False: 0.8}  # a cosine, by whether the clause asks
_SURE_OF_ANOTHER = ("key", "head", "name", "way_back")
_ONE_MORE = ("another", "more", "other", "return_trip", "same", "all")
# The types of slot that each kind of reading can fill.
_READ_AS: dict[type, tuple[str, ...]] = {
    DateReading: ("date",),
    TimeReading: ("time",),
    Quantity: ("number", "money"),
    City: ("city",),
    Phone: ("phone",),
}
Found = list[tuple[Clause, Match[str]]]


class Situation:
    def __init__(
        self,
        index: DomainIndex,
        analysis: Analysis,
        draft: Draft,
        question: Question | None,
        spent: frozenset[Token] = frozenset(),
    ) -> None:
        """`spent` are the tokens that have answered the bot's question or asked one, and mean nothing besides."""
        self.topics = Topics()
        self.index, self.analysis, self.question, self.spent = index, analysis, question, spent
        self.is_told = question is not None and question.kind == "slot"
        self.draft, self.state, self.scene = draft, draft.state, draft.scene
        self.clauses = analysis.clauses
        self.meanings = set[str]().union(*[it.meanings for it in self.clauses])
        self.live, self.subject = self.state.live, self.state.subject
        self._found: dict[int, Found] = {}
        self._queries: dict[str, Query] = {}
        self._another: dict[str, str] = {}
        self._missing: dict[tuple[int, str], list[Slot]] = {}

    def under(self, topics: Topics) -> "Situation":
        """The same, for a reading that agrees with the matcher."""
        spent = self.spent.union(*[it.tokens for it in topics.spent])
        other = Situation(self.index, self.analysis, self.draft, self.question, spent)
        other.topics, other._queries, other._found = topics, self._queries, self._found
        return other

    def has(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    def intent(self, task: Task) -> Intent:
        return self.scene.domain.intents[task.intent]

    @cached_property
    def asked(self) -> tuple[Task, Slot] | None:
        """The slot that the bot has asked for or, if it asked something else, the one that it needs next."""
        question = self.question
        if question and question.kind == "slot" and question.slot and (task := self.state.find(question.task)):
            return task, self.scene.slot(task, question.slot)
        task = next(iter(self.state.unfinished), None)
        return (task, self.missing(task)[0]) if task and self.missing(task) and not self.needed_unasked else None

    @cached_property
    def needed_unasked(self) -> Slot | None:
        """After a pause or someone else's reply nothing is asked, and any words would pass for a text."""
        tasks = () if self.question or self.spent else self.state.unfinished[:1]
        return next((it for task in tasks for it in self.missing(task)[:1] if it.type in ("text", "bool")), None)

    def is_asked(self, task: Task, slot: Slot) -> bool:
        return self.asked is not None and self.asked[1] is slot and self.asked[0].id == task.id

    @cached_property
    def holds_a_change(self) -> bool:
        """Whether the last message tried a change that has not been made. 算了 then drops only that."""
        question = self.question
        task = self.state.find(question.task) if question else None
        invited = bool(question and task and (question.kind == "what_change" or question.slot in task.slots))
        return self.state.refused or invited

    def missing(self, task: Task) -> list[Slot]:
        if (task.id, task.intent) not in self._missing:
            self._missing[task.id, task.intent] = self.scene.missing(task)
        return self._missing[task.id, task.intent]

    def just_given(self, task: Task, slot: str) -> bool:
        """Whether the user gave this value in the previous message. Inheriting is not giving."""
        filled = task.slots.get(slot)
        return filled is not None and filled.source is None and filled.turn >= self.state.turn - 1

    def text_of(self, clauses: Sequence[Clause]) -> str:
        return " ".join(map(self.analysis.words_of, clauses))

    def query(self, text: str) -> Query:
        if text not in self._queries:
            self._queries[text] = self.index.matcher.query(text)
        return self._queries[text]

    @cached_property
    def like_faq(self) -> dict[Clause, tuple[float, float]]:
        """For each clause that may be a question, what `Matcher.like_a_question` says of it."""
        clauses = (
            (it for it in self.clauses if it.residue or self.has("fact", "polar")) if self.scene.domain.faq else ()
        )
        return {it: self.index.matcher.like_a_question(self.query(self.analysis.words_of(it))) for it in clauses}

    @cached_property
    def faq(self) -> set[Clause]:
        """The clauses that are worded much as an FAQ question is."""
        return {it for it, (cosine, _) in self.like_faq.items() if cosine >= _LIKE_FAQ[it.asks]}

    @cached_property
    def pieces(self) -> list[tuple[Clause, list[Piece]]]:
        """A clause that is nothing but typed values, as most answers are, has none worth looking for."""
        clauses = (it for it in self.clauses if not all(map(_is_plain_value, it.tokens)))
        return [(it, self.analysis.pieces_of(it)) for it in clauses]

    def find(self, words: PieceIndex[str]) -> Found:
        """Where the message holds pieces of these words."""
        if id(words) not in self._found:
            self._found[id(words)] = [(clause, it) for clause, pieces in self.pieces for it in words.find(pieces)]
        return self._found[id(words)]

    @cached_property
    def names(self) -> list[Token]:
        """The keywords and labels of intents, also where a longer word hides them."""
        return [it for it in (*self.analysis.words, *self.analysis.hidden) if it.intents]

    @cached_property
    def cancelled(self) -> list[Task]:
        """The latest first."""
        return sorted((it for it in self.state.tasks if it.status == "cancelled"), key=lambda it: -it.changed)[:3]

    @cached_property
    def new_tasks(self) -> list[Task]:
        """A blank task for each intent that the message might ask for."""
        if self.topics.opens is not None:
            return [Task(NEW, name) for name in self.topics.opens]
        signs, live = self._signs_of_intents(), {it.intent for it in self.live}
        goes_on = self.has(*_ONE_MORE) or any(it.holds("besides") for it in self.clauses)
        if (self.names or self.state.unfinished) and not goes_on:
            signs = Counter({name: it for name, it in signs.items() if it >= _FAINT})
        signs.update(sorted(live) if goes_on else ())
        is_homeless = not self.state.unfinished or not all(map(self._has_home, self.analysis.values))
        if is_homeless and not self.names and (self.analysis.values or any(it.residue for it in self.clauses)):
            signs.update(islice(self.scene.domain.intents, 2 * _MOST_NEW))
        denied, signs_of_none = self._denied(), ("impossible", *(() if goes_on else ("none", "corrects")))
        names = (it for it, _ in signs.most_common() if it not in denied)
        names = (it for it in names if it not in live or self.asks_for_another(it) not in signs_of_none)
        return [Task(NEW, name) for name in islice(names, _MOST_NEW)]

    @cached_property
    def targets(self) -> list[Task]:
        """The tasks that a value might go to."""
        revived = self.cancelled[:1] if self.has("restore", "rethink", "revert", "keep") else []
        return [*self.live, *revived, *self.new_tasks]

    def asks_for_another(self, intent: str) -> str:
        """The strongest sign that one more task of an intent is wanted, beside those that there are."""
        if intent not in self._another:
            self._another[intent] = self._sign_of_another(self.scene.domain.intents[intent])
        return self._another[intent]

    def is_for_another(self, intent: str, span: Span) -> bool:
        """Whether the conversation rules give the span to one more task of the intent."""
        sign = self.asks_for_another(intent)
        if sign not in _SURE_OF_ANOTHER:
            return False
        cues = (it.index for it in self.clauses if it.has("another", "return_trip"))
        return sign == "key" or min(cues, default=0) <= span.clause.index

    def _sign_of_another(self, intent: Intent) -> str:
        kin, head = [it for it in self.live if it.intent == intent.name], self.index.of(intent.name).head
        if not kin or not (intent.repeat or intent.key):
            return "impossible"
        said = (it for token in self.analysis.values for it in token.all(Declared) if it.intent == intent.name)
        new = {it.slot for it in said if all(task.value(it.slot) != it.value for task in kin)}
        given = (it.slots[name] for it in kin for name in intent.key if name in it.slots and it.status == "open")
        is_inherited = any(it.source for it in given) and not any(intent.name in it.intents for it in self.names)
        if (self.has("correct", "replace") or is_inherited) and not self.has("another"):
            return "corrects"
        if not new.isdisjoint(intent.key):
            return "key"
        if self.has("return_trip") and trip(intent):
            return "way_back" if sum(bool(trip(self.intent(it))) for it in self.live) == 1 else "none"
        if not self.has("another", "more", "other"):
            return "head_alone" if head and head.name in new else "none"
        if head and head.name in new:
            return "head"
        is_named = any(intent.name in it.intents for it in self.names)
        return ("name" if is_named else "cue") + ("_more" if not self.has("another") else "")

    def _signs_of_intents(self) -> Counter[str]:
        signs = Counter[str]()
        for token in self.names:
            signs.update(dict.fromkeys(token.intents, 20))
        for token in self.analysis.values:
            signs.update({it.intent: 4 for it in token.all(Declared)})
        for _, match in (*self.find(self.index.names), *self.find(self.index.examples)):
            signs[match.key] += match.size + match.own + (match.share > 0.4)
        return signs

    @cached_property
    def unwanted(self) -> set[str]:
        """The intents that the message names without asking for them, also in a threat or a story."""
        wanted = {name for it in self.names if not self.analysis.span_of(it).clause.has("aside") for name in it.intents}
        return self._denied() | ({name for it in self.names for name in it.intents} - wanted)

    def _denied(self) -> set[str]:
        """我不是要退货, 不想退了 and 取消火车票 ask for nothing, whatever else is said."""
        wanted = {name for it in self.names for name in it.intents if not self._is_turned_down(it, name)}
        return ({name for it in self.names for name in it.intents} | self._only_bought()) - wanted

    def _only_bought(self) -> set[str]:
        """前天买的羽绒服 and 还没买呢 buy nothing."""
        rest, count = pattern("grounds.bought").subn("", self.analysis.text.folded)
        wants = any(it.means("want", "another") and it.text in rest for it in self.analysis.words) if count else True
        intents = () if wants else self.scene.domain.intents.values()
        return {
            it.name
            for it in intents
            if it.confirm and pattern("grounds.buying").search("".join((it.label, *it.keywords)))
        }

    def _is_turned_down(self, name: Token, intent: str) -> bool:
        span = self.analysis.span_of(name)
        if span.negated and span.clause.holds("denial"):
            return True
        is_dropped = any(it.means("drop") and not it.intents for it in (*span.before[-2:], *span.after[:2]))
        is_unwanted = not span.clause.asks and any(it.within("not") and len(it.text) > 1 for it in span.before[-1:])
        return (is_dropped or is_unwanted) and not ends_something(self.scene.domain.intents[intent])

    def _has_home(self, token: Token) -> bool:
        types = [it for kind in ([Phone] if Phone in token.by_kind else token.by_kind) for it in _READ_AS.get(kind, ())]
        return not types or any(name in self.index.of(it.intent).by_type for it in self.live for name in types)


def _is_plain_value(token: Token) -> bool:
    return token.is_filler or Phone in token.by_kind or (Declared in token.by_kind and token.is_value)
