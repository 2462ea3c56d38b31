"""The lines of a cart and what they cost, in Chinese."""

from ..state.carts import amount, total
from ..state.model import Task
from .listings import numbered_lines
from .words import Words, phrase


def listed(words: Words, lines: list[Task]) -> str:
    """One line runs on in the sentence, and several stand one below the other."""
    details = [words.details(it, words.scene.intent(it).cart) for it in lines]
    if len(lines) == 1:
        return phrase("filled", task="", details=details[0])
    costs = (_money(words, amount(words.scene, it)) for it in lines)
    texts = (phrase("cart_line", details=text, amount=cost) for text, cost in zip(details, costs, strict=True))
    return numbered_lines(texts) + "\n"


def of_order(words: Words, line: Task) -> str:
    return words.details(line, [it for it in line.slots if it not in words.scene.intent(line).cart], ())


def sum_of(words: Words, lines: list[Task]) -> str:
    return _money(words, total(words.scene, lines)) if lines else ""


def _money(words: Words, value: float | None) -> str:
    return "" if value is None else words.typed(value, phrase("money_unit"))
