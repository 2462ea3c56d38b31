"""Answers to the bot's own questions: a yes, a no, or which one. A yes to a read-back is policy/consent.py's."""

from ..api.json_values import items
from ..domain.slot_roles import head
from ..language.patterns import word_class
from ..language.text import fold
from ..state import commands as do
from ..state.model import Option, Question
from .clauses import Clause
from .fitting import fit, fitting, holders
from .mentions import Mention, find_mentions, naming, slot_names
from .references import refer
from .work import Work

_WAVES_AWAY = ("deny", "give_up", "unchange", "undo", "revert")


def is_yes(clause: Clause) -> bool:
    doubtful = clause.asks or clause.has("wait") or any(it.means("negate") for it in clause.tokens)
    return clause.has("affirm", "submit") and not doubtful and not clause.residue


def settle(work: Work, clause: Clause) -> bool:
    """Apply or drop the change that a question holds. Says whether the clause was only that answer."""
    question = work.question
    if question is None or not question.options:
        return False
    mentions = find_mentions(work, clause)
    if work.found.settled and question.kind == "which_task" and clause.tokens[0].within("conjunction"):  # 水和奶都改
        _release(work, picked := _pick(work, clause, mentions, question))
        return bool(picked)
    if work.found.settled:  # 对，取消吧 says the same thing twice
        return (
            not mentions
            and not clause.residue
            and clause.has("affirm", "submit", "drop", "keep", *_WAVES_AWAY)
            and not refer(work, clause, mentions)
        )
    cancels = any(isinstance(it, do.Cancel) for it in question.options[0].commands)
    if question.kind in ("whether", "cancel", "person"):
        about = [task.id for task in refer(work, clause, mentions).tasks] in ([], [question.task])
        insists = cancels and clause.has("drop") and about and not clause.asks and not mentions
        opens = any(isinstance(it, do.Open) for it in question.options[0].commands)
        about = about and (opens or not any(_goes_ahead(it) for it in work.around))
        agrees = is_yes(clause) and about and all(_is_held_by(work, it, question.options[0]) for it in mentions)
        picked = list(question.options) if agrees or insists else []
    else:
        acts = clause.has("keep", "negate", "fact") or (clause.has("drop", "give_up") and not cancels)
        picked = [] if acts else _pick(work, clause, mentions, question)
    if picked:
        only_answers = (question.kind == "which_value" and len(mentions) < 2) or all(
            holders(work, it) or any(_is_held_by(work, it, option) for option in picked) for it in mentions
        )
        work.found.settled = work.understood = True
        _release(work, picked)
        if question.kind == "person":
            work.say("human")
        return only_answers
    bare = not mentions and not any(token.intents or token.names_slot for token in clause.tokens)
    if bare and (clause.has(*_WAVES_AWAY, "keep") or (clause.has("drop") and not cancels)):
        work.found.settled = work.understood = True
        work.say("keep")
        return True
    return False


def _release(work: Work, options: list[Option]) -> None:
    for command in (it for option in options for it in option.commands):
        work.apply([command])
        if isinstance(command, do.Set):
            old = work.draft.before.find(command.task)
            held = items(old.value(command.slot)) if old and isinstance(command.value, list) else []
            work.given[command.task, command.slot] = [it for it in items(command.value) if it not in held]


def _goes_ahead(clause: Clause) -> bool:
    """订吧 asks to go ahead as things stand, and is no yes to a change or to cancelling."""
    return any(
        it.means("submit") and it.within("verb") and it.text not in word_class("cancelling") for it in clause.tokens
    )


def _is_held_by(work: Work, mention: Mention, option: Option) -> bool:
    """Whether the value only repeats what the option would set. 要个果盘就好 is no yes to anything else."""
    values = [item for it in option.commands if isinstance(it, do.Set) for item in items(it.value)]
    return any(it.value in values for intent in work.intents.values() for _, it in fitting(work, mention, intent))


def _pick(work: Work, clause: Clause, mentions: list[Mention], question: Question) -> list[Option]:
    options = list(question.options)
    if ordinal := clause.ordinal:
        return [] if mentions else options[ordinal.index :][:1]
    narrowed = options
    for test in (_by_task, _by_slot, _by_value):
        narrowed = [option for option in narrowed if test(work, clause, mentions, option)] or narrowed
    if clause.has("all") and not mentions and all(option.task for option in narrowed):
        return narrowed if len({(option.task, option.slot) for option in narrowed}) == len(narrowed) else []
    return narrowed if len(narrowed) == 1 else []


def _by_task(work: Work, clause: Clause, mentions: list[Mention], option: Option) -> bool:
    reference = refer(work, clause, mentions)
    opens = [it.intent for it in option.commands if isinstance(it, do.Open)]
    if opens:
        return any(intent.name in opens for intent in reference.intents) or _echoes(
            clause, work.intents[opens[0]].label
        )
    task = work.state.find(option.task)
    if task is None or any(not holders(work, it) for it in mentions):
        return False
    if mentions:
        return all(holders(work, it, [task]) for it in mentions) and (not reference.tasks or task in reference.tasks)
    main = head(work.intent(task))
    called = f"{work.intent(task).label} {task.value(main.name) if main else ''}"
    return task in reference.tasks if reference else _echoes(clause, called)


def _echoes(clause: Clause, label: str) -> bool:
    """Whether the answer is a piece of the label, as 送的 is of 外送."""
    words = [
        it.text for it in clause.tokens if not (it.is_filler or it.within("of", "classifier", "copula", "light_verb"))
    ]
    return bool(words) and all(word in fold(label) for word in words)


def _by_slot(work: Work, clause: Clause, _: list[Mention], option: Option) -> bool:
    task = work.state.find(option.task)
    name = option.slot or next((it.slot for it in option.commands if isinstance(it, do.Set)), None)
    if task is None or name is None:
        return False
    intent = work.intent(task)
    slot = intent.slots[name]
    cues = {fold(word) for word in (*slot.before, *slot.after)}
    return (
        naming(slot_names(clause), intent, slot) == 2
        or any(it.text in cues for it in clause.tokens)
        or _echoes(clause, slot.label)
    )


def _by_value(work: Work, clause: Clause, mentions: list[Mention], option: Option) -> bool:
    task = work.state.find(option.task)
    if task is None or option.slot is None or option.value is None:
        return False
    intent, held = work.intent(task), task.value(option.slot)
    if clause.has("later", "earlier") and isinstance(held, str) and isinstance(option.value, str):
        return (option.value > held) == clause.has("later")
    fits = (fit(work, mention, intent, intent.slots[option.slot], task) for mention in mentions)
    return any(it and it.value == option.value for it in fits)


def answer_bool(work: Work, clause: Clause) -> bool:
    """要, 不用 or an echo of the question (打过了), when a yes-or-no slot was asked for."""
    question = work.question
    task = work.state.find(question.task) if question and question.kind == "slot" else None
    if task is None or question is None or question.slot is None:
        return False
    slot = work.intent(task).slots[question.slot]
    named = any(token.intents or token.names_slot or token.is_value for token in clause.tokens)
    if slot.type != "bool" or named or clause.asks or not work.is_asked(task, slot):
        return False
    words = [it.text for it in clause.tokens if not it.is_filler and not it.within("done", "of", "not_yet", "not")]
    echoes = bool(words) and all(word in fold(f"{slot.label} {slot.ask or ''}") for word in words)
    no = clause.has("deny", "negate", "drop", "reject") or (clause.holds("not_yet") and not clause.has("affirm"))
    if not echoes and (clause.residue or not (no or clause.has("affirm", "submit", "want") or clause.holds("can"))):
        return False
    work.apply([do.Set(task.id, slot.name, not no, clause.typed, "asked")])
    work.given[task.id, slot.name] = [not no]
    return True
