"""Passes the rules' doubts to a model, and settles those that its answer accounts for."""

from dataclasses import replace
from functools import partial

from ..language.text import bare
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Option, Question
from ..understanding.reader import Reader
from ..understanding.result import Doubt, Understanding
from .briefing import brief
from .calls import Asking
from .consulting import Consultant
from .proposals import Proposal, Verdict, read_proposal


def settle(consultant: Consultant, reader: Reader, draft: Draft, found: Understanding) -> Asking[Verdict | None]:
    """The model's verdict, if it settled anything. Nothing is applied until its whole answer has passed."""
    lexicon = reader.lexicon
    if not found.doubts or not lexicon.domain.intents or not consultant.can("understand"):
        return None
    if any(_only_user_knows(found, doubt) for doubt in found.doubts):
        return None
    briefing = brief(reader, draft, found)
    proposal = yield from consultant.ask(briefing.prompt, partial(read_proposal, lexicon, draft, found, briefing.tasks))
    if proposal is None:
        return None
    consultant.note("verdict", proposal.verdict)
    if proposal.verdict == "unsure":
        return None
    found.resolve([doubt for doubt in found.doubts if not _stays(found, doubt, proposal)])
    found.doubts = [_narrowed(doubt, proposal) for doubt in found.doubts]
    held = _would_run(draft, proposal)
    for task in held:
        option = Option(task, tuple(it for it in proposal.commands if getattr(it, "task", None) == task))
        found.doubts.insert(0, Doubt("would_act", found.text.typed, Question("whether", task, options=(option,))))
    draft.apply(
        it for it in (*_stray_notes(draft, proposal), *proposal.commands) if getattr(it, "task", None) not in held
    )
    if proposal.verdict == "change":
        found.talk = [it for it in found.talk if it not in ("remark", "unanswered")]
    elif not found.doubts:
        found.talk.append("unanswered" if proposal.verdict == "other" else "remark")
    return proposal.verdict


def _would_run(draft: Draft, proposal: Proposal) -> list[int]:
    """The tasks whose action needs no yes, and would now run on a model's word alone."""
    trial, scene = draft.trial(), draft.scene
    trial.apply(proposal.commands)
    tasks = (it for it in trial.state.unfinished if it != draft.state.find(it.id) and not scene.missing(it))
    return [it.id for it in tasks if scene.intent(it).action and not scene.intent(it).confirm]


def _stray_notes(draft: Draft, proposal: Proposal) -> list[do.Command]:
    """The rules noted 要能抵扣的那种 for want of a slot, and the model has found the slot."""
    used = [it.words for it in proposal.commands if isinstance(it, do.Set) and it.words]
    notes = (it for it in draft.commands if isinstance(it, do.AddNote))
    return [do.DropNote(it.task, it.text) for it in notes if any(_overlap(it.text, words) for words in used)]


def _only_user_knows(found: Understanding, doubt: Doubt) -> bool:
    """Which of two bookings, or the new value after 时间改一下: a model could only guess."""
    if doubt.reason.startswith("which"):
        return not doubt.is_guess
    is_open = any(it.means("either", "different") for it in found.tokens)
    return doubt.reason in ("idle_cue", "no_base") and (is_open or not found.says_more)


def _stays(found: Understanding, doubt: Doubt, proposal: Proposal) -> bool:
    """A doubt is settled by a change that quotes its words, or by the verdict that they ask for nothing."""
    quotes, edited = [bare(quote) for quote in proposal.quotes], proposal.edited
    options = doubt.question.options if doubt.question else ()
    held = [it for option in options if option.task for it in option.commands if isinstance(it, do.Set)]
    if proposal.verdict != "change" and doubt.suggests_entries:  # it has not been shown the FAQ
        return True
    if proposal.verdict != "change":
        # 周日他有课 may be a mere reason, but what follows 改成 must not vanish on a model's word.
        return bool(held) and any(it.means("replace", "correct", "rethink") for it in found.tokens)
    if held:
        return not all((it.task, it.slot) in edited or any(bare(it.words) in quote for quote in quotes) for it in held)
    return not any(_overlap(bare(doubt.words), quote) for quote in quotes)


def _overlap(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short in long or any(short[at : at + 2] in long for at in range(len(short) - 1))


def _narrowed(doubt: Doubt, proposal: Proposal) -> Doubt:
    """A yes to what is still held back must not undo what the model has set."""
    if doubt.question is None or not doubt.question.options:
        return doubt
    edited = proposal.edited
    options = tuple(
        replace(
            it, commands=tuple(c for c in it.commands if not (isinstance(c, do.Set) and (c.task, c.slot) in edited))
        )
        for it in doubt.question.options
    )
    return replace(doubt, question=replace(doubt.question, options=options))
