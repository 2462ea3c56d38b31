"""Matches a clause to an intent's examples or to the FAQ, by what is left without values and small words."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from ..language.patterns import word_class
from ..language.spans import Quantity
from ..language.text import normalize
from .clauses import Clause, is_landmark
from .lexicon import Lexicon
from .scanner import scan
from .sentences import detect
from .tokens import Token, TypeName

_SAME_INTENT = 76
_SAME_QUESTION = 66
_SAME_WORDS = 90
_SYNONYMS = ("how", "charging", "paying")
_CONTENT = ("<word>", "<task>", "<slot>")


def _skeleton(tokens: Sequence[Token]) -> str:
    """想订个明天的座 leaves 订座."""
    return "".join(_usual(token) for token in tokens if _is_bone(token))


def _usual(token: Token) -> str:
    """One word for all that mean the same."""
    if token.classes.isdisjoint(_SYNONYMS):
        return token.text
    return next(min(word_class(name)) for name in _SYNONYMS if token.within(name))


def _is_bone(token: Token) -> bool:
    if token.symbol in ("<word>", "<task>", "<slot>", "<whether>") or token.means("fact") or token.within(*_SYNONYMS):
        return True
    return not token.is_value and token.within("verb", "change") and not token.within("modal")


def _topic(tokens: Sequence[Token]) -> str:
    """What a question is about, in sorted characters, since word order varies more than the words do."""
    kept = (token for token in tokens if token.is_value or _is_bone(token) or token.means("reason", "human", "none"))
    return "".join(sorted({character for token in kept if not token.means("fact") for character in _usual(token)}))


def _wording(tokens: Sequence[Token]) -> str:
    words = [token for token in tokens if not token.is_edge]
    text = "".join(token.text for token in [it for it in words if not it.is_filler] or words)
    return text[:-1] + "?" if text[-1:] in word_class("question_end") else text


def _gist(tokens: Sequence[Token]) -> str:
    return _skeleton([token for token in tokens if not token.within("light_verb") or token.within("change")])


class Similarity:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        domain = lexicon.domain
        examples = [(name, self._read(text)) for name, intent in domain.intents.items() for text in intent.examples]
        telling = [(name, tokens) for name, tokens in examples if any(it.symbol in _CONTENT for it in tokens)]
        self._intents = [name for name, _ in telling]
        self._examples = [_gist(tokens) for _, tokens in telling]
        self._by_verb: dict[str, list[tuple[str, str]]] = {}
        for name, words in lexicon.names.items():
            for word in (it for it in words if len(it) > 1):
                self._by_verb.setdefault(word[0], []).append((name, word[1:]))
        self._entries = [at for at, entry in enumerate(domain.faq) for _ in entry.questions]
        self._questions = [self._read(text) for entry in domain.faq for text in entry.questions]
        self._verbatim = dict(zip(map(_wording, self._questions), self._entries, strict=True))
        self._topics = [_topic(tokens) for tokens in self._questions]

    def _read(self, sentence: str) -> list[Token]:
        tokens = scan(self._lexicon, normalize(sentence), typos=False)
        detect(self._lexicon, tokens)
        return tokens

    def closeness(self, clause: Clause) -> dict[str, float]:
        """How near the clause comes to each intent's nearest example, from 0 to 100."""
        gist = _gist([it for it in clause.tokens if it.symbol != "<task>" or it in clause.task_names])
        found = process.extract(gist, self._examples, scorer=fuzz.ratio, limit=10)
        # An example that stands whole in the clause counts, whatever else is said (卫衣想换个尺码).
        scores = ((max(score, _SAME_INTENT * (len(text) > 2 and text in gist)), at) for text, score, at in found)
        return {self._intents[at]: score for score, at in sorted(scores)}

    def intents(self, clause: Clause) -> list[str]:
        """The intents that a clause asks for without a keyword in one piece (开个票, 那边多少度)."""
        verbs = (token for token in clause.tokens if token.within("verb", "change"))
        found = (
            name for verb in verbs for name, rest in self._by_verb.get(verb.text, ()) if _is_split(verb, rest, clause)
        )
        split = list(dict.fromkeys(found))
        if not any(token.symbol in _CONTENT and not token.all(TypeName) for token in clause.tokens):
            return split
        scores = self.closeness(clause)
        best = max(scores.values(), default=0)
        if split and best < _SAME_WORDS:
            return split
        return [name for name, score in scores.items() if score == best >= _SAME_INTENT]

    def faq(self, clause: Clause) -> int | None:
        """The position of the FAQ entry that the clause asks about."""
        if not self._topics:
            return None
        if (entry := self._verbatim.get(_wording(clause.tokens))) is not None:
            return entry
        is_topic = any(token.is_word for token in clause.tokens) and not clause.has("correct", "replace", "drop")
        if not (clause.asks or is_topic) or not (topic := _topic(clause.tokens)):
            return None
        if clause.asks and (
            whole := [at for at, it in enumerate(self._topics) if len(it) > 3 and set(it) <= set(topic)]
        ):
            return self._entries[max(whole, key=lambda at: len(self._topics[at]))]
        own = {character for token in clause.tokens if token.symbol in ("<word>", "<slot>") for character in token.text}
        names_task = any(token.intents for token in clause.tokens)
        for text, score, at in process.extract(topic, self._topics, scorer=fuzz.ratio, score_cutoff=_SAME_QUESTION):
            if score >= _SAME_WORDS and (clause.asks or not names_task) and (clause.asks or not clause.values):
                return self._entries[at]
            # 能退货吗 shares only the task's name with 退货包邮吗, and is a request.
            alike = len(set(topic) & set(text)) > 1 and not (names_task or clause.values)
            if clause.asks and (len(own & set(text)) > 1 or alike):
                return self._entries[at]
        return None


def _is_split(start: Token, rest: str, clause: Clause) -> bool:
    """A verb and its object with only small words and values between them."""
    if len(rest) > 1 and any(
        it.text == rest and not is_landmark(clause, it) for it in clause.before(start)
    ):  # 衣服想拿去洗
        return True
    for token in clause.after(start):
        if token.text == rest or any(it.unit == rest for it in token.all(Quantity)):
            return True
        if token.text.endswith(rest) and not token.is_value and not token.unknown:
            return True
        if token.unknown or token.within("vicinity"):  # 吃完饭 is over
            return False
    return False
