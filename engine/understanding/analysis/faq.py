"""Finds the FAQ entry that a clause asks about, by what is left without small words."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from ...language.patterns import word_class
from ...language.text import normalize
from .clauses import Clause
from .lexicon import Lexicon
from .scanner import scan
from .sentences import detect
from .tokens import Token

_SAME_QUESTION = 66
_SAME_WORDS = 90
_SYNONYMS = ("how", "charging", "paying")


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


class FaqIndex:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        domain = lexicon.domain
        self._entries = [at for at, entry in enumerate(domain.faq) for _ in entry.questions]
        self._questions = [self._read(text) for entry in domain.faq for text in entry.questions]
        self._verbatim = dict(zip(map(_wording, self._questions), self._entries, strict=True))
        self._topics = [_topic(tokens) for tokens in self._questions]

    def _read(self, sentence: str) -> list[Token]:
        tokens = scan(self._lexicon, normalize(sentence), typos=False)
        detect(self._lexicon, tokens)
        return tokens

    def find(self, clause: Clause) -> int | None:
        """The position of the FAQ entry that the clause asks about."""
        if not self._topics:
            return None
        if (entry := self._verbatim.get(_wording(clause.tokens))) is not None:
            return entry
        is_topic = any(token.is_word for token in clause.tokens) and not clause.has("correct", "replace", "drop")
        if not (clause.asks or is_topic) or not (topic := _topic(clause.tokens)):
            return None
        whole = [at for at, it in enumerate(self._topics) if len(it) > 3 and set(it) <= set(topic)]
        if clause.asks and whole:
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
