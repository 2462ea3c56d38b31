"""A bot that keeps saying that it does not understand, or cannot answer."""

from collections.abc import Iterator, Sequence

from .reading import Message
from .results import Finding
from .wording import has

_OFTEN = 3  # times in a conversation


def repeated_incomprehension(replies: Sequence[Message]) -> Iterator[Finding]:
    """To say so once is honest. Once it is a habit, each time is a question that went unanswered."""
    lost = [(reply, words) for reply in replies if (words := _admission(reply))]
    if len(lost) >= _OFTEN or (len(lost) > 1 and 2 * len(lost) >= len(replies)):
        reason = f"says {len(lost)} times that it does not understand or cannot answer"
        yield from (Finding("off_topic", reply.index, reply.as_written(words), reason) for reply, words in lost)


def _admission(reply: Message) -> str:
    for sentence in reply.sentences:
        for clause in sentence.clauses:
            if has("lost", clause.text) and not has("lost_user", clause.text):
                return sentence.quote
    return ""
