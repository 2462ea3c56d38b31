"""The choices that go with a question, as lines of text, as buttons and as a list part."""

from collections.abc import Iterable

from ..api.turn import Json
from ..state.model import Choice, Listing
from ..support.plain_data import thaw
from .addresses import web_address
from .words import Words, phrase

_SHOWN = ("item", "date", "time", "status", "price")


def choice_titles(words: Words, listing: Listing) -> list[str]:
    """What each button says and sends."""
    titles = [_title(words, listing, it) for it in listing.shown]
    if len(set(titles)) == len(titles):
        return titles
    return [phrase("choice_line", number=at + 1, text=it) for at, it in enumerate(titles)]


def choice_text(words: Words, listing: Listing, choice: Choice) -> str:
    return phrase("comma").join(filter(None, [_title(words, listing, choice), _details(words, choice)]))


def choice_lines(words: Words, listing: Listing) -> str:
    return numbered_lines(choice_text(words, listing, it) for it in listing.shown)


def numbered_lines(texts: Iterable[str]) -> str:
    return "".join("\n" + phrase("choice_line", number=at + 1, text=it) for at, it in enumerate(texts))


def choice_items(words: Words, listing: Listing) -> list[Json]:
    items = (
        {"title": title, "text": _details(words, it), "picture": web_address(it.fields.get("picture"))}
        for title, it in zip(choice_titles(words, listing), listing.shown, strict=True)
    )
    return [{key: value for key, value in it.items() if value} for it in items]


def _title(words: Words, listing: Listing, choice: Choice) -> str:
    slot = words.scene.slot(words.state.task(listing.task), listing.slot)
    return choice.label or words.value(slot, choice.value, weekday=True)


def _details(words: Words, choice: Choice) -> str:
    fields = thaw(choice.fields)
    texts = (words.typed(fields[it], phrase("money_unit") if it == "price" else "") for it in _SHOWN if it in fields)
    return phrase("comma").join(it for it in texts if it not in choice.label)
