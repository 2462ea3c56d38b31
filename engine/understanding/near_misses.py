"""Names that are cut short or misspelt beyond a homophone. Unless they answer a question, they are only offered."""

from rapidfuzz import fuzz, process

from ..domain.slot_roles import is_catalogue
from ..language.text import Text, fold
from ..language.words import frequency
from ..state.model import State
from .lexicon import Lexicon
from .tokens import Declared, Token, joined

_SHORTEST, _LONGEST = 3, 30
_ALIKE = 74
_RARE = 300  # a character that stands alone more often is no sign of a name
_SHORT_ANSWER = 6  # tokens
_MOST_RUNS = 4


def find_near_misses(lexicon: Lexicon, text: Text, tokens: list[Token]) -> list[Token]:
    """The tokens, with each stretch of unknown words that resembles one declared value made a guess at it."""
    for start, end in reversed(_runs(tokens)[:_MOST_RUNS]):
        words = "".join(token.text for token in tokens[start:end])
        if guesses := _readings(lexicon, _resembling(lexicon, words) or _misspelt(lexicon, tokens[start:end])):
            tokens = [*tokens[:start], joined(text, tokens[start:end], "<name>", guesses), *tokens[end:]]
    return tokens


def find_short_answer(lexicon: Lexicon, state: State, text: Text, tokens: list[Token]) -> list[Token]:
    """银的, when the bot has asked between 银卡 and 金卡: a piece of just one of the values."""
    question = state.question
    if question is None or question.kind not in ("slot", "which_value") or len(tokens) > _SHORT_ANSWER:
        return tokens
    asked = question.options[0] if question.options else question
    task = state.find(asked.task)
    slot = lexicon.domain.intents[task.intent].slots.get(asked.slot or "") if task else None
    words = [it for it in tokens if not (it.is_edge or it.is_filler or it.within("of", "modal", "settling"))]
    if not task or not slot or slot.type != "choice" or is_catalogue(slot) or len(words) != 1 or not words[0].is_word:
        return tokens
    found = [value for value in slot.values if fold(value).startswith(words[0].text)]
    if len(found) != 1:
        return tokens
    value = joined(text, words, "<name>", (Declared(task.intent, slot.name, found[0]),))
    return [value if it is words[0] else it for it in tokens]


def _resembling(lexicon: Lexicon, words: str) -> str | None:
    if not _SHORTEST <= len(words) <= _LONGEST:
        return None
    found = process.extract(words, lexicon.values_like(words), scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=2)
    return None if not found or (len(found) > 1 and found[0][1] == found[1][1]) else found[0][0]


def _misspelt(lexicon: Lexicon, run: list[Token]) -> str | None:
    """玖瑰: loose characters that make no word, of which a rare one is right."""
    words = "".join(token.text for token in run)
    if not 2 <= len(words) == len(run) <= _SHORTEST:
        return None
    found = [word for at in range(len(words)) for word in lexicon.homophones.but_for(words, at)]
    found = [
        it for it in found if any(one == two and frequency(one) < _RARE for one, two in zip(it, words, strict=True))
    ]
    return found[0] if len(found) == 1 else None


def _readings(lexicon: Lexicon, value: str | None) -> tuple[Declared, ...]:
    declared = (it for it in lexicon.readings.get(value or "", ()) if isinstance(it, Declared) and not it.negated)
    return tuple(Declared(it.intent, it.slot, it.value, guessed=True) for it in declared)


def _runs(tokens: list[Token]) -> list[tuple[int, int]]:
    runs, start = [], 0
    for at, token in enumerate([*tokens, None]):
        if token is None or token.symbol != "<word>":
            if any(it.unknown for it in tokens[start:at]):
                runs.append((start, at))
            start = at + 1
    return runs
