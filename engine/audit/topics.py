"""Going off topic: a sentence about something that nobody raised, or a reply to another question than the one asked."""

from collections.abc import Iterator

from .answers import misses
from .reading import Message, Sentence, pairs, terms
from .results import Finding
from .wording import captured, compiled, has, matching, pattern, table

_ENOUGH = 2  # signs of a stray sentence
_ASIDES = ("digressing", "personal", "worldly")
_FACTS = ("phone", "address", "money", "code", "time")


class Topics:
    def __init__(self) -> None:
        self._words: set[str] = set()
        self._topics: set[str] = set()
        self._fields: set[str] = set()
        self._question: Message | None = None
        self._asked: set[str] = set()  # pairs of characters in the user's latest message
        self._begun = False  # until the user speaks there is no topic
        self._open = False  # the user's latest message calls for an explanation

    def hear(self, message: Message) -> None:
        self._note(message.text)
        if message.role == "user":
            self._question, self._begun = message, True
            self._asked = _pairs(message.text)
            if not has("acknowledging", message.text):
                self._open = has("explaining", message.text) or not has("closed", message.text)

    def check(self, reply: Message) -> Iterator[Finding]:
        question, self._question = self._question, None
        strays = []
        for sentence in reply.sentences:
            if self._begun and not _introduces(sentence) and (stray := self._stray(sentence)):
                strays.append(stray)
            else:
                self._note(sentence.text)
        for quote in strays:
            yield Finding("off_topic", reply.index, quote, "is about something that nobody raised")
        if question and not strays and reply.sentences and misses(question, reply):
            reason = f"does not answer: {question.sentences[-1].quote}"
            yield Finding("off_topic", reply.index, reply.sentences[0].quote, reason, question.index)

    def _note(self, text: str) -> None:
        self._words.update(_words(text))
        self._topics.update(matching("topics", text))
        self._fields.update(matching("fields", text))

    def _stray(self, sentence: Sentence) -> str:
        """The sentence if it strays, or else its end if that does."""
        informs = any(it.kind in _FACTS for clause in sentence.clauses for it in clause.values)
        if self._signs(sentence.text) - informs >= _ENOUGH:
            return sentence.quote
        turns = (it for it in sentence.clauses[1:] if _turns_away(it.text))
        start = next((sentence.text.rfind(it.text) for it in turns), 0)
        return sentence.quote[start:] if start and self._signs(sentence.text[start:]) >= _ENOUGH else ""

    def _signs(self, text: str) -> float:
        return self._novelty(text) + self._foreignness(text) - self._belonging(text)

    def _novelty(self, text: str) -> float:
        """It states something in words that nobody has used."""
        new = min(len(_words(text) - self._words), 2)
        return new / 2 + (new > 0 and has("stating", text)) * (new / 2) - self._open

    def _foreignness(self, text: str) -> float:
        topics = set(matching("topics", text)) - self._topics - ({"weather"} if has("outdoors", text) else set())
        hits = max((_count(table("topics")[it], text) for it in topics), default=0)
        fields = set(matching("fields", text))
        elsewhere = bool(fields and self._fields) and fields.isdisjoint(self._fields)
        return 1.5 * hits + (self._open and hits > 0) + elsewhere + sum(has(it, text) for it in _ASIDES)

    def _belonging(self, text: str) -> float:
        shared = min(len(_words(text) & self._words), 2) or not self._asked.isdisjoint(_pairs(text))
        in_field = self._open and not self._fields.isdisjoint(matching("fields", text))
        is_list = text.count("、") + text.count(", ") > 1
        linked = has("referring", text) or has("continuing", text) or has("which", text)
        return shared + _count(table("service"), text) + in_field + linked + 2 * is_list


def _introduces(sentence: Sentence) -> bool:
    """A bot may say what else it can do."""
    return any(captured("introduction", it.text) for it in sentence.clauses)


def _turns_away(clause: str) -> bool:
    return any(has(it, clause) for it in _ASIDES) or bool(matching("topics", clause) and has("stating", clause))


def _count(written: str, text: str) -> int:
    """Different matches, up to two."""
    return min(len(set(compiled(written).findall(text))), 2)


def _pairs(text: str) -> set[str]:
    return pairs(pattern("particle").sub(" ", text))


def _words(text: str) -> set[str]:
    return {it for it in terms(text) if len(it) > 1 and not it.isdigit()}
