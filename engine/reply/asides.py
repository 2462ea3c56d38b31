"""Answers to what asks for no task: a card, a photo, a row of question marks, anger, a wish to hear the total."""

from .. import limits
from ..domain.slot_roles import any_slot
from ..policy.handoff import has_people
from ..policy.report import Report
from ..state.carts import open_cart
from ..understanding.result import Understanding
from ..wording.carts import sum_of
from ..wording.words import Words, phrase
from .questions import Asked


def word_asides(words: Words, found: Understanding, report: Report, has_said: bool) -> list[str]:
    talk, question, listing = found.talk, words.state.question, words.state.listing
    said = [phrase(it) for it in ("no_more_choices", "nothing_to_read") if it in talk]
    if not has_said:
        said += [phrase(it) for it in ("puzzled", "pressing", "file_kept") if it in talk]
        said += [phrase("named", things=_things(words, found))] if "named" in talk else []
    if "pick_instead" in talk:
        said.append(phrase("pick_instead" if listing and listing.shown else "no_choices"))
    if question and question.slot in report.no_choices:
        said.append(report.no_choices[question.slot])
    lines = open_cart(words.scene, words.state) if "total" in talk else []
    is_read_back = question is not None and question.kind == "confirm" and any(it.id == question.task for it in lines)
    if lines and not (is_read_back and sum_of(words, lines)):  # a read-back ends with the total
        said.append(phrase("cart_total", total=sum_of(words, lines)))
    return said


def ask_what_is_wanted(words: Words, found: Understanding, report: Report, has_acted: bool) -> Asked | None:
    """With no question of its own to ask, after a message that leaves the next step to the bot."""
    domain, named = words.scene.domain, found.named
    if (report.apology == "repeated" or "pressing" in found.talk) and has_people(domain) and not report.wants_person:
        return phrase("person_is_there"), [phrase("button_person")]
    if has_acted or found.doubts or report.quotes or report.is_setback:
        return None
    if report.apology:
        people = has_people(domain) and not report.wants_person
        return phrase("after_apology", has_people=people), [phrase("button_person")] * people
    if "named" in found.talk:
        labels = [it.label for it in domain.intents.values() if named.keys() & it.slots.keys()]
        return phrase("what_about_it", known=bool(named)), labels[: limits.MENU]
    if "file_kept" in found.talk:
        takers = (it for it in domain.intents.values() if any(slot.type == "attachment" for slot in it.slots.values()))
        return phrase("what_about_file"), [it.label for it in takers][: limits.MENU]
    return None


def _things(words: Words, found: Understanding) -> str:
    slots = ((any_slot(words.scene.domain, name), value) for name, value in found.named.items())
    return phrase("comma").join(words.pair(slot, value) for slot, value in slots if slot)
