"""One run of `gaikou eval` on first messages."""

from collections.abc import Sequence

from ..api.turn import Json
from .evaluation import Evaluation
from .message_comparing import compare_messages
from .message_grading import MessageGrader, is_message_error
from .message_summary import summarize_messages
from .names import FIRST_MESSAGES
from .pages import Page
from .running import Result
from .summary import model_troubles


class MessageEvaluation(Evaluation):
    """Plays each message as a conversation of one turn, and grades it by the entry that it reaches."""

    kind = FIRST_MESSAGES
    journal_name = "unfinished-messages.jsonl"

    def _grader(self) -> MessageGrader:
        return MessageGrader(self.domain)

    def _is_error(self, row: Json) -> bool:
        return is_message_error(row)

    def _summary(self, results: list[Result]) -> Json:
        unanswered = [row["row"] for it in results if it.unanswered for row in it.turns]
        rows = [row for it in results for row in it.turns]
        return summarize_messages(rows) | model_troubles(results) | {"unanswered_rows": unanswered}

    def _what_was_played(self) -> Json:
        return {"messages": len(self.cases)}

    def _compare(self, summary: Json, earlier: Json) -> Json:
        return compare_messages(summary, earlier)

    def _page(self, page: Page, results: Sequence[Result]) -> bytes:
        return page.of_messages()
