"""Decides what one clause does, and hands it to the step that does it."""

from dataclasses import replace
from functools import partial

from ..state import commands as do
from ..state.model import Question, Task
from . import answers, copying, notes, offers, removing, taking_back
from .asides import counts_in_aside, is_aside, is_history
from .at_hand import for_change
from .clauses import Clause
from .fitting import holders, is_positive, slots_for
from .mentions import Mention, find_mentions, is_article, negated_tokens, slot_names
from .nearby import is_place_of_reference
from .placing import place
from .questions import asks_for_fact, look_up
from .references import Reference, refer
from .searches import without_questions
from .shifting import SHIFTS, shift
from .tokens import Declared
from .work import Phase, Work

_TALK = ("greet", "thanks", "bye", "wait", "repeat", "recap", "help", "human")


def read_clause(work: Work, clause: Clause) -> None:
    if answers.settle(work, clause) or answers.answer_bool(work, clause) or _is_talk(work, clause):
        return
    every = find_mentions(work, clause) or _topic_dropped(work, clause)
    work.last = every
    mentions = [mention for mention in every if not is_history(work, mention)]
    if is_aside(clause, in_the_past=len(mentions) < len(every)):
        removing.quote(work, mentions)
        mentions = [mention for mention in mentions if counts_in_aside(work, mention)]
        if not mentions and not (clause.task_names and clause.holds("because") and clause.has("want")):
            work.say("remark")
            work.topic = slot_names(clause) or work.topic
            _pass_on_choice(work, clause)
            for task in refer(work, clause, []).tasks[-1:] if clause.has("reason") else ():
                work.speak_of(task.id)
            return
    mentions = [it for it in without_questions(work, clause, mentions) if not is_place_of_reference(work, it)]
    reference = refer(work, clause, mentions)
    if offers.turn_down(work, clause, reference):
        return
    took_offer = offers.take_offer(work, clause, reference)
    mentions = [it for it in mentions if it not in reference.pointers and it.token in it.clause.tokens]
    if asks_for_fact(clause, reference, mentions):
        mentions = [] if took_offer and work.found.doubts else mentions  # they describe the one that is meant
        look_up(work, clause, reference, mentions)
    elif not _goes_back(work, clause, reference, mentions) and not _removes(work, clause, reference, mentions):
        _requests(work, clause, reference, mentions, took_offer)


def _topic_dropped(work: Work, clause: Clause) -> list[Mention]:
    """珍珠太甜，不要了: a bare refusal is about the one extra that has just been spoken of."""
    named = any(it.intents or it.names_slot for it in clause.tokens) or bool(clause.residue)
    if (
        named
        or not clause.has("drop", "deny")
        or len(work.last) != 1
        or work.last[0].negated
        or work.last[0].clause.task_names
    ):
        return []
    topic = work.last[0]
    slots = [slot for task in work.state.live for slot in slots_for(work, topic, task)]
    if not slots or not all(slot.many or slot.type == "bool" for slot in slots):
        return []
    clause.share("drop")
    return [replace(topic, negated=True)]


def _is_talk(work: Work, clause: Clause) -> bool:
    """Notes greetings and the like. Says whether there is nothing more to the clause."""
    talk = [it for it in _TALK if it in clause.meanings and not (it == "human" and clause.has("negate"))]
    talk = [it for it in talk if not (it in ("recap", "help") and any(t.all(Declared) for t in clause.values))]
    if "recap" in talk and not work.state.tasks and work.similarity.intents(clause):
        talk.remove("recap")  # 查下我的订单 can only mean an earlier one
    is_own = {"repeat", "recap", "help", "human"} & set(talk) or offers.points_at_offer(work, clause)
    if not is_own and (entry := work.similarity.faq(clause)) is not None:
        work.found.faq += [] if entry in work.found.faq else [entry]
        work.answered.append(clause)
        return True
    if not talk:
        return False
    for meaning in talk:
        work.say(meaning)
    if {"recap", "help", "repeat"} & set(talk):
        return True
    rest = [token for token in clause.tokens if not token.means(*_TALK)]
    idle = {"want", "remark", "polar", *(("search", "rethink", "negate") if "wait" in talk else ())}
    says_more = any(it.is_value or it.intents or it.cues - idle for it in rest)
    return not says_more and not answers.is_yes(clause) and ("wait" in talk or not clause.residue)


def _goes_back(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> bool:
    if clause.has("keep", "restore", "rethink", "revert") and taking_back.restore(work, clause, reference):
        return not mentions
    if clause.has("undo", "unchange") or (clause.has("revert") and not mentions):
        taking_back.take_back(work, clause, reference)
        return True
    if clause.has("keep"):
        work.say("keep")
        return True
    return clause.has("follow") and not mentions and taking_back.follow(work, clause, reference)


def _removes(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> bool:
    negated = negated_tokens(clause)
    if clause.has("drop", "give_up") and clause.has("either"):  # 要么改期要么取消
        work.defer(Phase.ASK, partial(_ask_what_changes, work, clause, reference))
        return True
    if mentions and all(_asks_to_cancel(work, clause, it) for it in mentions):
        return False
    if mentions and _tells_fault(work, clause, mentions):
        return False
    # 其中一种不要了 counts tasks, where 有两个人不去了 lowers a number.
    if clause.has("give_up") or clause.has("some" if clause.has("less") else "drop"):
        # 宝宝椅不要了 is a value: false.
        mentions = [it for it in mentions if not (clause.has("some") and is_article(it.token))]
        for mention in mentions:
            mention.negated = True
        if flags := [mention for mention in mentions if is_positive(mention) and not holders(work, mention)]:
            place(work, clause, reference, flags)
        if not flags or len(flags) < len(mentions):
            removing.drop(work, clause, reference, [mention for mention in mentions if mention not in flags])
        return True
    if any(not mention.negated for mention in mentions):
        return False
    if any(token.symbol == "<task>" for token in negated) and not mentions:
        removing.drop(work, clause, reference, [])
        return True
    return not mentions and any(it.names_slot for it in negated) and removing.clear(work, clause, reference)


def _tells_fault(work: Work, clause: Clause, mentions: list[Mention]) -> bool:
    """洗衣机不脱水了 gives up nothing, since no task holds it."""
    by_word = any(it.means("drop") and it.symbol == "<word>" for it in clause.tokens)
    return by_word and all(it.token.all(Declared) and not it.negated and not holders(work, it) for it in mentions)


def _asks_to_cancel(work: Work, clause: Clause, mention: Mention) -> bool:
    """退掉AB123 asks for the task that is called by that verb, when no task holds the number."""
    verbs = tuple(it.text[0] for it in clause.tokens if it.means("drop") and it.within("cancel"))
    codes = (it for it in mention.token.all(Declared) if work.lexicon.slot(it).regex)
    return any(name.startswith(verbs) for it in codes for name in work.lexicon.names[it.intent]) and not holders(
        work, mention
    )


def _requests(work: Work, clause: Clause, reference: Reference, mentions: list[Mention], took_offer: bool) -> None:
    """Values, plain or relative, and the tasks that they go to."""
    if clause.has("swap") and copying.swap(work, clause, reference, mentions):
        return
    if (clause.has("only") or (clause.has("some") and clause.holds("keeping"))) and removing.keep_one(
        work, clause, mentions
    ):
        return
    if clause.has("same") and copying.copy(work, clause):
        return
    shifted = shift(work, clause, reference, mentions) if clause.has(*SHIFTS) else None
    if shifted == []:
        return
    mentions = _without_old(work, clause, reference, shifted or mentions)
    yes = answers.is_yes(clause) or (clause.has("restore") and not (clause.residue or mentions or clause.task_names))
    if yes and not took_offer and len(reference.tasks) == 1:
        work.speak_of(reference.tasks[0].id)
    commands = len(work.draft.commands)
    if not (yes and reference.tasks and not mentions):
        place(work, clause, reference, mentions)
    if len(work.draft.commands) == commands and len(reference.tasks) == 1 and not yes and not clause.residue:
        work.look_again(work.state.task(reference.tasks[0].id))
    noted = notes.take_notes(work, clause)
    if any(not is_article(it.token) for it in mentions) or (mentions and len(work.draft.commands) > commands):
        work.marked, work.topic = False, ()
    elif not yes and not noted and not took_offer and len(work.draft.commands) == commands:
        _without_value(work, clause, reference)


def _without_old(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> list[Mention]:
    """Set aside the values that are ruled out, and those that are quoted only to be replaced."""
    tasks = reference.tasks if reference else None
    removing.quote(work, [mention for mention in reference.pointers if mention.old], tasks)
    kept = []
    for mention in mentions:
        if not is_positive(mention):
            removing.rule_out(work, clause, reference, mention)
        elif mention.old and holders(work, mention, tasks):
            removing.quote(work, [mention], tasks)
        elif _was_replaced(work, mention):
            work.say("remark")
        elif not (mention.old and any(_is_same_sort(mention, it) for it in mentions if not it.old)):
            kept.append(mention)
    return kept


def _was_replaced(work: Work, mention: Mention) -> bool:
    """雨刷换成防冻液，雨刷我自己买了: more is said of a value that this message has already replaced."""
    gone = {it.value for it in work.anchors if isinstance(it.value, str) and (it.task, it.slot) in work.given}
    says_more = any(not it.is_filler for it in mention.clause.after(mention.token))
    wanted = mention.marked or mention.clause.has("rethink", "revert", "another", "keep", "restore")
    return says_more and not wanted and any(it.value in gone for it in mention.token.all(Declared))


def _is_same_sort(one: Mention, other: Mention) -> bool:
    slots = [{(it.intent, it.slot) for it in mention.token.all(Declared)} for mention in (one, other)]
    return one.token.symbol == other.token.symbol and (bool(slots[0] & slots[1]) or not any(slots))


def _without_value(work: Work, clause: Clause, reference: Reference) -> None:
    """A clause that gives nothing itself may lead up to one that does."""
    invited = work.question is not None and work.question.kind == "what_change"
    announces = clause.has("replace", "correct", "deny", "swap", "same", "follow", "only", "different", *SHIFTS)
    work.topic = slot_names(clause) or work.topic
    work.marked = work.marked or announces
    _pass_on_choice(work, clause)

    if announces or (slot_names(clause) and (invited or not clause.residue)):
        work.defer(Phase.ASK, partial(_ask_what_changes, work, clause, reference))
    elif clause.residue and not clause.has("remark"):
        work.unexplained.append(clause)
    elif len(reference.tasks) == 1 and not clause.residue:
        work.apply([do.Focus(reference.tasks[0].id)])
    elif clause.has("remark") or reference:
        work.say("remark")


def _pass_on_choice(work: Work, clause: Clause) -> None:
    """其中一个打错了，应该是…: which one stays open in the next clause."""
    if clause.has("some") and work.upcoming:
        work.upcoming[0].share("some")


def _ask_what_changes(work: Work, clause: Clause, reference: Reference) -> None:
    """时间改一下: ask for the new value, or for the slot."""
    if work.understood or work.found.doubts or work.draft.refused or "keep" in work.found.talk:
        return
    tasks = [task for task in reference.tasks or work.state.live if removing.named_slots(work, clause, task)]

    def held(task: Task) -> list[str]:
        return [slot.name for slot in removing.named_slots(work, clause, task) if slot.name in task.slots]

    if work.anchors and not slot_names(clause) and not reference.pointers:  # 周五改一下
        work.ask_for("idle_cue", clause, work.state.task(work.anchors[-1].task), work.anchors[-1].slot)
    elif tasks:
        task = max(for_change(work, clause, tasks, held), key=lambda it: it.touched)
        work.ask_for("idle_cue", clause, task, removing.named_slots(work, clause, task)[0].name)
    elif subject := max(reference.tasks, key=lambda it: it.touched, default=work.subject):
        work.doubt("idle_cue", clause, Question("what_change", subject.id))
    else:
        work.doubt("idle_cue", clause)
