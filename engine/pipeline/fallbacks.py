"""What the rules leave over goes to a model, then to the documents, and last into the memo."""

from dataclasses import dataclass

from ..documents.index import Index
from ..documents.reading import PASSAGES, answer
from ..llm.calls import Asking
from ..llm.consulting import Consultant
from ..llm.fallback import reread
from ..llm.memo import remember
from ..llm.reminder import task_lines
from ..policy.report import Report
from ..state.draft import Draft
from ..state.model import evolve
from ..understanding.decision.attachments import Attachments
from ..understanding.reader import Reader
from ..understanding.result import Doubt, Understanding

_PLAIN_TALK = {"greet", "thanks", "bye", "repeat", "human"}


@dataclass
class Fallbacks:
    """One turn's dealings with models and documents."""

    consultant: Consultant
    draft: Draft
    found: Understanding
    by_model: bool = False  # a model has settled what the message means
    outside: bool = False  # the model says that no intent covers it
    request: str = ""  # such a message, rewritten to stand alone

    def reread(self, reader: Reader, attachments: Attachments) -> Asking[None]:
        proposal = yield from reread(self.consultant, reader, self.draft, self.found, attachments)
        self.by_model, self.outside = proposal is not None, proposal is not None and proposal.verdict == "other"

    def answer_from(self, index: Index, report: Report) -> Asking[None]:
        found, draft = self.found, self.draft
        doubts = [it for it in found.doubts if self._may_be_question(it)]
        may_be_said = not found.faq and (doubts or "unanswered" in found.talk) and self.consultant.can("read")
        if not found.passages and not may_be_said:
            return
        question, best = found.text.typed, [index.passages[at] for at in found.passages]
        retrieved = list(dict.fromkeys([*best, *index.search(question, PASSAGES)]))[:PASSAGES]
        state = task_lines(draft.scene, draft.state)
        report.quotes = yield from answer(self.consultant, question, retrieved, best, state)
        if not report.quotes and best and "unanswered" not in found.talk:  # the model found that it does not say
            found.talk.append("unanswered")
        elif report.quotes and self.consultant.can("read"):
            found.resolve(doubts)
            found.talk = [it for it in found.talk if it != "unanswered"]

    def keep_memo(self) -> Asking[None]:
        found, draft = self.found, self.draft
        if not self._is_uncovered():
            return
        memo, self.request, written = yield from remember(self.consultant, draft.scene, draft.state, found.text.typed)
        draft.state, self.by_model = evolve(draft.state, memo=memo), self.by_model or written
        found.resolve(found.doubts)
        found.talk = [*(it for it in found.talk if it in ("greet", "human")), "unanswered"]

    def _may_be_question(self, doubt: Doubt) -> bool:
        """Words that nothing explains, if they ask or if no task is in hand (退货政策)."""
        asks = any(it.means("fact", "polar") for it in self.found.tokens)
        holds_change = doubt.question is not None and any(it.task for it in doubt.question.options)
        unclear = doubt.reason in ("unexplained", "unread", "homeless_value", "idle_cue") and not holds_change
        return (unclear or doubt.is_guess) and (asks or (doubt.question is None and not self.draft.state.unfinished))

    def _is_uncovered(self) -> bool:
        found, draft, domain = self.found, self.draft, self.draft.scene.domain
        has_model = self.consultant.can("summarize") or self.consultant.can("reply")
        if not has_model or draft.commands or draft.refused or found.faq or not found.text.typed.strip():
            return False
        if any(it.suggests_entries for it in found.doubts):
            return False
        if domain.chat and not domain.intents:
            return "human" not in found.talk and (
                found.says_more or not found.talk or not set(found.talk) <= _PLAIN_TALK
            )
        return not found.doubts and (self.outside or (domain.chat and "unanswered" in found.talk))
