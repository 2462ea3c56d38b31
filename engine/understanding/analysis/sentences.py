"""Sentences, as punctuation and linking words mark them off, and the cues that each holds."""

from collections.abc import Iterator
from itertools import pairwise

from ...language.patterns import word_class
from .lexicon import Lexicon
from .open_choices import mark_open_choices
from .tokens import Token

_LONGEST = 60  # tokens; a longer run without a break is cut, which keeps the work per clause bounded
_ACTS = ("replace", "correct", "drop", "negate", "same", "revert", "keep", "note")


def detect(lexicon: Lexicon, tokens: list[Token]) -> list[tuple[str, list[Token]]]:
    """Mark each token with the meanings of its cues. Returns the rules that fired, with their tokens."""
    for token in tokens:
        token.cues.clear()
    fired = []
    for sentence, end in list(sentences(tokens)):
        for match in lexicon.detector.match(tuple(map(_symbol, sentence))):
            marked = [sentence[at] for at in sorted(match.positions)]
            for token in marked:
                token.cues.add(match.rule.means)
            fired.append((match.rule.name, marked))
        mark_open_choices(sentence)
        for negation, name in pairwise(sentence):  # the keyword 退了 hides the 了 of 不退了 from the patterns
            if negation.within("not") and name.symbol == "<task>" and name.text[-1] in word_class("done"):
                negation.cues = {"drop"}
        # 明天？ is an answer, but 珍珠收费？ and 可以？ are questions.
        if end == "?" and any(it.is_unexplained or it.means("affirm", "submit") for it in sentence):
            sentence[-1].cues.add("polar")
        if _expects_yes(sentence):
            sentence[-1].cues.add("polar")
        tells = [it for it in sentence if it.means("tell") and not (it.within("particular") and it.readings)]
        if tells and not any(it.is_value or it.means(*_ACTS) for it in sentence):
            tells[0].cues.add("fact")
    return fired


def _symbol(token: Token) -> str:
    """取消 stays a cue where it is also a keyword, so that both readings are weighed."""
    return token.text if token.symbol == "<task>" and token.within("cancel", "change") else token.symbol


def _expects_yes(sentence: list[Token]) -> bool:
    """能开发票吧 and 会打电话的吧 are questions."""
    supposes = sentence[-1].within("supposing") and any(it.within("able") for it in sentence[:-2])
    return supposes and not any(it.is_value or it.cues - {"want"} for it in sentence)


def sentences(tokens: list[Token]) -> Iterator[tuple[list[Token], str]]:
    """The stretches that punctuation, linking words and closing particles mark off, each with what ends it."""
    sentence: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if not token.is_edge:
            sentence.append(token)
        if sentence and _breaks(sentence, token, following):
            yield sentence, token.text
            sentence = []


def _breaks(sentence: list[Token], token: Token, following: Token | None) -> bool:
    """Whether a sentence ends with this token."""
    if following is None or len(sentence) >= _LONGEST:
        return True
    if not token.is_edge and "closer" not in token.classes and "link" not in following.classes:
        return False
    if len(sentence) < 3 and all(it.within("link") for it in sentence):
        return False  # 另外 before a comma belongs to what follows
    if token.is_edge and following.within("either", "or") and any(it.is_value or it.intents for it in sentence):
        return False
    if token.is_edge:  # a space or colon after 单号 or 改成 only leads up to the value
        leads_up = sentence[-1].symbol == "<slot>" or sentence[-1].within("change", "copula", "from")
        return not (token.text in " :" and leads_up)
    if following.is_edge:
        return False
    is_subject = len(sentence) == 1 and token.symbol in ("<slot>", "<name>")  # 珍珠另外收费吗
    return token.within("closer") or (following.within("link") and not is_subject)
