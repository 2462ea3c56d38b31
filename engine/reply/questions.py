"""Words the bot's question, and the answers that a host can show as buttons."""

from ..api.json_values import is_single
from ..domain.schema import Slot, base_unit
from ..domain.slot_roles import counts_people, trip
from ..language.value_rules import pattern
from ..policy.duplicates import repeats_earlier
from ..state import commands as do
from ..state.carts import cart_lines
from ..state.model import Listing, Option, Question, Task
from ..wording.carts import listed, of_order, sum_of
from ..wording.listings import choice_lines, choice_text, choice_titles
from ..wording.words import Words, is_fact, noun, phrase

_MOST_LISTED = 8

Asked = tuple[str, list[str]]


def word_question(words: Words, question: Question, spoken_of: int | None) -> Asked:
    """`spoken_of` is the task that the reply has been about, if it has been about just one."""
    task = words.state.find(question.task)
    yes_no = [phrase("button_yes"), phrase("button_no")]
    if question.kind == "person":
        return phrase("offer_person"), [phrase("button_person"), phrase("button_no_person")]
    if question.kind == "suggestion":
        return _suggest(question)
    if question.kind == "whether":
        return phrase("whether", change=_effect(words, question.options[0])), yes_no
    if task is None or question.kind.startswith("which"):
        return _which(words, question)
    if question.kind == "slot":
        text, buttons = _ask(words, task, words.scene.slot(task, question.slot or ""))
        name = "" if spoken_of == task.id else words.name_if_needed(task, [question.slot or ""])
        return (phrase("about", task=name) if name else "") + text, buttons
    if question.kind == "what_change":
        return phrase("what_change", task=words.name_if_needed(task)), [
            words.scene.slot(task, it).label for it in task.slots
        ]
    if question.kind == "confirm" and not words.scene.awaits_consent(words.state, task):
        return phrase("retry", task=words.scene.intent(task).label), [phrase("button_retry")]
    return _for_consent(words, task, question.kind)


def _suggest(question: Question) -> Asked:
    titles, are_tasks = [it.title for it in question.options], all(it.commands for it in question.options)
    items = [it.rstrip("？?。") for it in titles]
    return phrase("suggest_one" if len(items) == 1 else "suggest", items=items, are_tasks=are_tasks), titles


def _for_consent(words: Words, task: Task, kind: str) -> Asked:
    """Its buttons name the task beside other open ones, so that a second click cannot pass for a yes to the next."""
    read_back, attempt = words.state.read_backs.get(task.id), words.state.attempts.get(task.id)
    label, details = words.scene.intent(task).label, words.details(task)
    lines = cart_lines(words.scene, words.state, task) if kind == "confirm" else [task]
    name = words.name(task) if any(it not in lines for it in words.state.unfinished) else ""
    if len(lines) > 1:
        name, details = name and noun(label), phrase("tasks", items=[words.details(it) for it in lines])
    if kind == "cancel":
        details = words.details(words.state.as_carried_out(task))
        key = "cancel" if attempt is None else "cancel_again" if attempt.kind == "cancel" else "cancel_unsettled"
        options = [phrase("button_cancel", task=name), phrase("button_keep")]
    else:
        is_resent = words.state.is_as_sent(task)
        key = "send_again" if is_resent else "read_back" if details else "read_back_bare"
        options = [phrase("button_confirm", task=name), phrase("button_person" if is_resent else "button_change")]
    called = noun(label) if key == "read_back" or len(lines) > 1 else words.name(task)
    if read_back and read_back.brief and attempt is None:
        return phrase(f"{kind}_briefly", task=called if len(lines) > 1 else words.name(task)), options
    text = phrase(key, task=called, label=label, details=details)
    if kind == "confirm" and words.scene.intent(task).cart and key == "read_back":
        text = phrase(
            "read_back_cart", lines=listed(words, lines), rest=of_order(words, task), total=sum_of(words, lines)
        )
    if read_back and read_back.changed:
        text = phrase("read_back_changed", total=sum_of(words, lines))
    if key.startswith("read_back") and (attempt or repeats_earlier(words.state, task)):
        text = phrase("settles_first" if attempt else "done_before", task=noun(label)) + text
    return text + (phrase("reply_explicitly") if read_back and read_back.objected else ""), options


def _ask_to_pick(words: Words, task: Task, slot: Slot, listing: Listing) -> Asked:
    titles = choice_titles(words, listing)
    if len(titles) == 1:
        return phrase("ask_only_choice", choice=choice_text(words, listing, listing.shown[0])), [
            *titles,
            phrase("button_no"),
        ]
    asked = words.authored(slot.ask, task) or phrase("ask_listed")
    more = phrase("more_choices", count=len(listing.later)) if listing.later else ""
    return asked + choice_lines(words, listing) + more, [*titles, *[phrase("button_more")] * bool(more)]


def _ask_count(slot: Slot) -> str | None:
    """请问几位, for a label that only says that something is counted."""
    unit, counted = base_unit(slot), pattern("replies.count_label").fullmatch(slot.label)
    if slot.type != "number" or not unit or not counted or len(unit) > 1:
        return None
    subject = counted["subject"].removesuffix(unit) if not counts_people(slot) else counted["people"] or ""
    return phrase("ask_count", subject=subject, unit=unit, people=counts_people(slot))


def _ask(words: Words, task: Task, slot: Slot) -> Asked:
    if (listing := words.state.listing) and (listing.task, listing.slot) == (task.id, slot.name):
        if listing.shown:
            return _ask_to_pick(words, task, slot, listing)
        slot = slot.model_copy(update={"ask": None})  # it may ask which of them
    offers = [it.value for it in words.state.offers if (it.intent, it.slot) == (task.intent, slot.name)]
    if offers:
        labels = [words.value(slot, value) for value in offers]
        return phrase("ask_offer", label=slot.label, items=labels), labels
    buttons = list(slot.values) if len(slot.values) <= _MOST_LISTED else []
    if slot.type == "bool":
        buttons = [words.value(slot, True), words.value(slot, False)]
    if slot.name in task.slots:
        key = "ask_exact" if slot in words.scene.missing(task) else "ask_new"
        return phrase(key, label=slot.label, type=slot.type, choices=phrase("list", items=buttons)), buttons
    ends = trip(words.scene.intent(task)) if slot.type == "city" else None
    kind = "fact" if is_fact(slot) else slot.type
    key = f"ask_{kind}" if not ends or slot not in ends else "ask_from" if slot is ends[0] else "ask_to"
    return words.authored(slot.ask, task) or _ask_count(slot) or phrase(key, label=slot.label, choices=buttons), buttons


def _which(words: Words, question: Question) -> Asked:
    first = question.options[0]
    labels = [_label(words, question, option) for option in question.options]
    alternatives = phrase("alternatives", items=labels)
    task = words.state.find(first.task)
    if question.kind == "which_value":
        slot = words.scene.domain.intents[_intent(words, first)].slots[first.slot or ""]
        removes = task is not None and slot.many and first.value in (task.value(slot.name) or ())
        return phrase("which_value", label=slot.label, alternatives=alternatives, removes=removes), labels
    if task is None:
        return phrase("which_open", alternatives=alternatives), labels
    if question.kind == "which_slot":
        alike = is_single(first.value) and all(option.value == first.value for option in question.options)
        value = words.value(words.scene.slot(task, first.slot or ""), first.value) if alike else ""
        return phrase("which_slot", value=value, alternatives=alternatives), labels
    edits = [[it for it in option.commands if isinstance(it, do.Set | do.Clear)] for option in question.options]
    if all(len(it) == 1 and it[0].slot in words.state.task(it[0].task).slots for it in edits):
        slots = [words.slot_of(words.state.task(it.task), it.slot) for (it,) in edits]
        return phrase("which_change", alternatives=phrase("alternatives", items=slots)), [*labels, phrase("button_all")]
    cancels = any(isinstance(command, do.Cancel) for command in first.commands)
    return phrase("which_cancel" if cancels else "which_task", alternatives=alternatives), labels


def _intent(words: Words, option: Option) -> str:
    opened = (command.intent for command in option.commands if isinstance(command, do.Open))
    return next(opened, None) or words.state.task(option.task).intent


def _label(words: Words, question: Question, option: Option) -> str:
    intent, task = words.scene.domain.intents[_intent(words, option)], words.state.find(option.task)
    if question.kind == "which_task":
        return words.name(task) if task else intent.label
    slot = intent.slots[option.slot or ""]
    return slot.label if question.kind == "which_slot" else words.value(slot, option.value)


def _effect(words: Words, option: Option) -> str:
    """What a yes would do."""
    intent, task = words.scene.domain.intents[_intent(words, option)], words.state.find(option.task)
    sets = [command for command in option.commands if isinstance(command, do.Set)]
    if task is None:
        details = phrase("comma").join(words.pair(intent.slots[it.slot], it.value) for it in sets)
        return phrase("to_open", label=intent.label, details=details)
    if option.commands == (do.Focus(task.id),):
        return phrase("to_open", label=intent.label, details=words.details(task))
    parts = [
        phrase(
            "to_set",
            slot=words.slot_of(task, it.slot),
            value=words.value(intent.slots[it.slot], it.value),
            held=it.slot in task.slots,
        )
        for it in sets
    ]
    parts += [
        phrase("to_note", text=it.text, task=words.name(task)) for it in option.commands if isinstance(it, do.AddNote)
    ]
    cleared = (it.slot for it in option.commands if isinstance(it, do.Clear))
    parts += [phrase("to_clear", slot=words.slot_of(task, slot)) for slot in cleared]
    parts += [phrase("to_restore", task=words.name(task)) for it in option.commands if isinstance(it, do.Reopen)]
    parts += [phrase("to_cancel", task=words.name(task)) for it in option.commands if isinstance(it, do.Cancel)]
    return phrase("comma").join(parts)
