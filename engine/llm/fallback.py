"""Has a model read a message that the rules are not sure of, and puts its reading in the place of theirs."""

from functools import partial

from ..state import commands as do
from ..state.draft import Draft
from ..understanding.decision.attachments import NO_PLACE, Attachments, attach_to
from ..understanding.reader import Reader
from ..understanding.result import Doubt, Understanding
from ..understanding.topics.verdict import subject_of
from .briefing import brief
from .calls import Asking
from .consulting import Consultant
from .proposals import Proposal, read_proposal

_FOR_WANT_OF_A_READING = ("remark", "unanswered", "nothing_to_cancel", "too_many_questions")


def reread(
    consultant: Consultant, reader: Reader, draft: Draft, found: Understanding, attachments: Attachments
) -> Asking[Proposal | None]:
    """Changes the draft and the findings once the whole answer has passed. None if the rules' reading stands."""
    domain = draft.scene.domain
    is_unsure = found.confidence is not None and found.confidence < consultant.llm.send_below
    if not (is_unsure and (domain.intents or domain.faq) and found.text.typed and consultant.can("understand")):
        return None
    briefing = brief(reader, draft, found)
    read = partial(read_proposal, reader.lexicon, draft, found.text.typed, briefing)
    proposal = yield from consultant.ask(briefing.prompt, read)
    if proposal is None:
        return None
    consultant.note("verdict", proposal.verdict)
    doubts, is_alike = _doubts(proposal, draft, found), _ends_alike(draft, proposal.draft)
    if not is_alike or proposal.again or any(isinstance(it, do.AddNote) for it in proposal.draft.commands):
        asked = (it for it in draft.state.live if draft.concerns(it.id) and it.status == "open")
        found.vouched = [(it.intent, it.values) for it in (*asked, *map(draft.state.task, found.again))]
    _replace_commands(draft, proposal, is_alike)
    if attachments and not is_alike:
        left = attach_to(draft, attachments)
        found.talk = [it for it in found.talk if it != NO_PLACE] + [NO_PLACE] * bool(left)
    _replace_findings(found, proposal, draft, doubts)
    return proposal


def _doubts(proposal: Proposal, draft: Draft, found: Understanding) -> list[Doubt]:
    """Where the rules too find that only the customer can choose, their question holds the change more exactly."""
    if not proposal.asks:
        return []
    own = [it for it in found.doubts if it.question] if _ends_alike(draft, proposal.draft) else []
    question = proposal.question
    if question is None or any(it.reason.startswith("which") and not it.is_guess for it in own):
        return own or [Doubt("unread" if proposal.draft.commands else "unexplained", found.text.typed)]
    is_which = question.kind.startswith("which")
    return [Doubt(question.kind if is_which else "unexplained", found.text.typed, question)]  # type: ignore[arg-type]


def _ends_alike(one: Draft, other: Draft) -> bool:
    def outcome(draft: Draft) -> object:
        tasks = [(it.id, it.intent, it.values) for it in draft.state.live]
        return tasks, [(it.command.op, it.reason) for it in draft.refused]

    return outcome(one) == outcome(other)


def _replace_commands(draft: Draft, proposal: Proposal, is_alike: bool) -> None:
    """Where both end alike, the rules' commands stay, as they say how: 撤销, or a copy from another task."""
    proposed, result = proposal.draft, Draft(draft.scene, draft.before)
    notes = (it for it in proposed.commands if isinstance(it, do.AddNote))
    dropped = (it for it in draft.commands if isinstance(it, do.DropNote) and draft.before.find(it.task))
    if is_alike:
        result.apply([*(it for it in draft.commands if not isinstance(it, do.AddNote)), *notes])
    else:  # it has no command that drops a note
        result.apply([*dropped, *proposed.commands])
    result.apply(do.Focus(it) for it in proposal.again if not result.concerns(it))
    draft.state, draft.commands = result.state, result.commands
    draft.refused = draft.refused if is_alike else proposed.refused


def _replace_findings(found: Understanding, proposal: Proposal, draft: Draft, doubts: list[Doubt]) -> None:
    found.resolved += [it for it in found.doubts if it not in doubts]
    found.doubts, found.faq, found.unanswered = doubts, list(dict.fromkeys(proposal.faq)), []
    # It is shown no passage, so a question that it finds no answer to may still have one there.
    found.passages = found.passages if proposal.is_outside else []
    found.asked_again = [draft.state.task(it).intent for it in proposal.again]
    asked = (it for it in map(draft.state.task, proposal.again) if it.status == "done")
    lookups = [it.id for it in asked if not draft.scene.intent(it).confirm]
    found.again, found.is_reread = lookups or found.again * (proposal.verdict == "none"), True
    found.talk = [it for it in found.talk if it not in _FOR_WANT_OF_A_READING and not (it == "repeat" and found.faq)]
    if proposal.is_outside and not found.passages:
        found.talk.append("rest_unanswered" if found.faq else "unanswered")
    elif proposal.verdict == "none" and not found.talk and not draft.commands:
        found.talk.append("remark")
    if found.faq:
        found.topic = subject_of(found.text.typed, draft.scene.domain.faq[found.faq[-1]].questions[0])
