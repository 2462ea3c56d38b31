"""What the assistant states, and about which thing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .polarity import Stance, asked_about, stances
from .reading import Clause, Message, Sentence, sort_in
from .subjects import Subject, Subjects, name_in
from .values import Mention
from .wording import compiled, denies, has, holds, pattern, table

# A user who gives one of these has changed what is ordered, and so its price, its times and what is to be had.
_TERMS = frozenset(["date", "time", "people", "count", "nights", "code", "address", "size", "cup", "seat", "room"])
_SURE_NAME = 4  # characters from which a leftover is taken for a name with no other sign
_LABEL_LENGTH = 4
_MOST_STATED = 20  # clauses of a message that a reply is compared with

Values = dict[tuple[str, ...], list[Mention]]  # by aspect, kind and variant


@dataclass(frozen=True)
class Claim:
    message: int
    sentence: Sentence
    clause: Clause
    subject: Subject
    order: int  # how often the user has changed the terms
    values: Values
    stances: list[Stance]
    follows: bool  # it takes up what the user has just said
    question: str  # that it answers; empty for a search, whose answer is about something that it does not name


class Claims:
    def __init__(self) -> None:
        self._subjects = Subjects()
        self._order = 0
        self._searching = False
        self._question = ""  # the user's latest message
        self._wondered: list[Stance] = []
        self._stated: list[Clause] = []
        self._variants: set[str] = set()
        self._asked: list[str] = []  # aspects
        self._may_act = self._has_acted = False  # the user has asked for something, and the reply has done it

    def hear(self, message: Message) -> None:
        self._question, self._wondered = message.text, []
        self._asked = aspects_in(message.text)
        self._may_act = not has("challenging", message.text) and not has("wh", message.text)
        self._searching = any(map(_searches, message.clauses))
        terms = any(it.kind in _TERMS for clause in message.clauses for it in clause.values)
        changes = any(has(it, message.text) for it in ("change", "relative", "acted"))
        challenges = has("challenging", message.text)
        if (terms or changes) and not challenges:
            self._order += 1
        self._stated = [it for it in message.clauses[-_MOST_STATED:] if not it.asks and not challenges]
        self._variants = set() if self._searching else set(pattern("variant").findall(message.text))
        named = False
        for clause in message.clauses:
            wondered = asked_about(clause.text) if clause.asks else []
            self._wondered += wondered
            named = self._follow_user(clause, wondered, named) or named
        if self._searching:
            self._subjects.open(sort=sort_in(message.text))

    def read(self, reply: Message) -> Iterator[Claim]:
        """A name that is only dropped becomes the subject once something is said of it, or if nothing is."""
        dropped, claimed = "", False
        self._has_acted = self._may_act and has("done_since", reply.text)
        for sentence in reply.sentences:
            aspects, listing = list[str](), False
            for clause in sentence.clauses:
                aspects = aspects_in(clause.text) or (aspects if not name_in(clause.wordless) else [])
                values = self._values(clause, aspects)
                held = self._stances(sentence, clause, sentence is reply.sentences[0])
                held = held if not values or has("able", clause.text[: clause.values[0].start]) else []
                listing = not values and (listing or has("listed", clause.text))
                if self._introduces(clause, held):
                    dropped = ""
                elif values or held:
                    own = name_in(held[0].owner) if held else _owner(_head(clause)) or name_in(_tail(clause))
                    self._turn_to(own or ("" if listing and claimed else dropped))
                    dropped = ""
                elif not listing or (self._searching and not claimed) or has("model_number", clause.text):
                    dropped = self._dropped(clause) or dropped
                claimed = claimed or bool(values or held)
                self._subjects.focus.described |= bool(values)
                if not has("supposing", sentence.text) and (values or not clause.asks):
                    yield self._claim(reply.index, sentence, clause, values, held)
        if not claimed or not self._subjects.focus.name:
            self._turn_to(dropped, same=claimed)

    def _claim(self, index: int, sentence: Sentence, clause: Clause, values: Values, held: list[Stance]) -> Claim:
        question, follows = "" if self._searching else self._question, self._echoes(clause, held)
        return Claim(index, sentence, clause, self._subjects.focus, self._order, values, held, follows, question)

    def _echoes(self, clause: Clause, held: list[Stance]) -> bool:
        if self._has_acted:
            return True
        said = [value for it in self._stated for value in it.values]
        if any(value.kind == it.kind and value.same(it) for value in clause.values for it in said):
            return not self._searching
        return any(stance.thing[-2:] in it.text and has("deciding", it.text) for stance in held for it in self._stated)

    def _turn_to(self, name: str, same: bool = False) -> None:
        if name and same and not self._subjects.find(name):
            self._subjects.focus.name = name
        elif name:
            self._subjects.turn_to(name, self._subjects.focus.sort if self._searching else "")

    def _follow_user(self, clause: Clause, wondered: list[Stance], named: bool) -> bool:
        """Whether it picks a thing by name. Once a message has `named` one, only a clear name displaces it."""
        head = wondered[0].owner if wondered and not aspects_in(clause.text) else _head(clause)
        topical = wondered or aspects_in(clause.text) or has("picking", clause.text)
        name = _owner(head) if topical else name_in(head)
        if not name and has("picking", clause.text):
            head = clause.text
            name = name_in(clause.wordless)
        known = self._subjects.find(name) is not None
        clear = known or has("owning", head) or has("picking", clause.text)
        if name and (clear or (not named and (topical or len(name) >= _SURE_NAME))):
            self._subjects.turn_to(name, sort_in(head))
            return clear
        if not named:
            self._subjects.point(clause.text)
        return False

    def _introduces(self, clause: Clause, held: list[Stance]) -> bool:
        """Whether the clause puts forward another thing, which is then the subject."""
        if not has("introducing", clause.text) or clause.denies or (held and not self._searching):
            return False
        name = name_in(pattern("introducing").sub(" ", clause.wordless))
        if not name and has("another", clause.text):
            self._subjects.open(sort=self._subjects.focus.sort)
        self._turn_to(name)
        return True

    def _dropped(self, clause: Clause) -> str:
        if clause.denies or pattern("pointing").match(clause.text):
            return ""
        name = name_in(pattern("predicate").split(pattern("nearby").split(clause.wordless)[-1])[0])
        if model := pattern("model_number").search(clause.text):
            return model[0] if len(name) < _SURE_NAME else name
        return name if self._searching or len(name) >= _SURE_NAME or self._subjects.find(name) else ""

    def _values(self, clause: Clause, named: list[str]) -> Values:
        values: Values = {}
        for value in () if has("users_own", clause.text) else clause.values:
            before = clause.text[: value.start]
            if value.kind == "number" and not name_in(before + clause.text[value.end :]):
                value = replace(value, kind=_kind_asked(named or self._asked))
            if value.kind == "code" and value.text.isdigit() and "phone" in (named or self._asked):
                value = replace(value, kind="phone")  # with no area code
            in_name = (
                not named and has("introducing", before) and not has("latin", clause.text[value.start : value.end])
            )
            if not in_name and not denies(before) and (aspect := _aspect(value, clause, named, self._asked)):
                own = pattern("variant").findall(clause.text[: value.end + _LABEL_LENGTH])
                variant = sorted({*own, *self._variants})
                values.setdefault((aspect, value.kind, *variant), []).append(value)
        return values

    def _stances(self, sentence: Sentence, clause: Clause, first: bool) -> list[Stance]:
        if clause.asks or has("condition", sentence.text) or has("unsure", pattern("no_problem").sub("", clause.text)):
            return []
        if self._searching and (first or has("nearby", clause.text)):  # it says what the search found
            return []
        return [] if first and has("supposing", self._question) else stances(clause.text, self._wondered)


def aspects_in(text: str) -> list[str]:
    return [name for name, it in table("aspects").items() if holds(it["label"], text)]


def _owner(head: str) -> str:
    return name_in(head, sure=has("owning", head))


def _searches(clause: Clause) -> bool:
    if any(it.is_range and it.kind in ("money", "rating", "length") for it in clause.values):
        return True
    return has("searching", clause.text) and not _is_about_one(clause)


def _is_about_one(clause: Clause) -> bool:
    """旁边还有啥景点 and 帮我找一下电话 look for no other thing to talk about."""
    if has("nearby", clause.text):
        return not has("choosing", clause.text) and not clause.values
    return bool(aspects_in(clause.wordless)) and not clause.values and not has("choosing", clause.text)


def _kind_asked(aspects: list[str]) -> str:
    kinds = {kind for it in aspects for kind in table("aspects")[it]["kinds"]} & {"money", "rating"}
    return kinds.pop() if len(kinds) == 1 else "number"


def _aspect(value: Mention, clause: Clause, named: list[str], asked: list[str]) -> str:
    fitting = {name: it for name, it in table("aspects").items() if value.kind in it["kinds"]}

    def distance(name: str) -> int:
        labels = compiled(fitting[name]["label"]).finditer(clause.text)
        return min((max(value.start - it.end(), it.start() - value.end, 0) for it in labels), default=0)

    own = sorted((it for it in named if it in fitting), key=distance)
    wanted = [it for it in asked if it in fitting]
    usual = [name for name, it in fitting.items() if "default" in it]
    return next(iter(own or wanted or usual), "")


def _head(clause: Clause) -> str:
    """The words before the first label or, with none, the first value."""
    labels = (compiled(it["label"]).search(clause.text) for it in table("aspects").values())
    starts = [it.start() for it in (*labels, pattern("nearby").search(clause.text)) if it]
    values = [it.start for it in clause.values if clause.wordless[it.start] == " "]
    return clause.wordless[: min(starts or values, default=None)]


def _tail(clause: Clause) -> str:
    """The name in 50元的青禾小馆."""
    found = pattern("described").match(clause.text, clause.values[-1].end)
    return found["v"] if found else ""
