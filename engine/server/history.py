"""What a reply in a chat's history shows of how its turn went."""

from ..domain.schema import Intent
from ..domain.templates import fixed_parts
from ..language.text import bare
from ..language.value_rules import pattern
from ..reply.compose import asking_again, handing_off
from ..reply.questions import word_question
from ..wording.words import Words, phrase


class Told:
    """Marks and spaces do not count, as a gateway may have changed them."""

    def __init__(self, reply: str | None) -> None:
        self.reply = reply or ""
        self._bare = bare(self.reply)

    def __bool__(self) -> bool:
        return bool(self.reply)

    def holds(self, text: str) -> bool:
        return bool(words := bare(text)) and words in self._bare

    def ends_with(self, text: str | None) -> bool:
        return bool(words := bare(text or "")) and self._bare.endswith(words)

    def asks(self, words: Words) -> bool:
        """The very question of that state."""
        question = words.state.question
        if any(it.changed for it in words.state.read_backs.values()):  # then the values stand before the question
            return self.holds(words.state.last_reply) or self.holds(asking_again(words, "").text)
        return question is not None and self.holds(word_question(words, question, question.task)[0])

    def hands_off(self, words: Words) -> bool:
        return self.holds(handing_off(words))

    @property
    def lists_offers(self) -> bool:
        return bool(pattern("replies.lists_offers").search(self.reply))

    @property
    def did_not_act(self) -> bool:
        return not self or self.lists_offers or self.holds(phrase("withheld"))

    @property
    def reads_back(self) -> bool:
        return bool(pattern("replies.reads_back").search(self.reply))

    def reports_success(self, intent: Intent, own: str | None) -> bool:
        """`own` is the bot's reply to a success, which lacks whatever the action's data put in it."""
        fixed = (it for it in fixed_parts(intent.reply or "") if len(bare(it)) > 1)
        says_so = any(pattern(f"replies.{it}").search(self.reply) for it in ("done", "removed"))
        return says_so or any(map(self.holds, (own or "", *fixed)))
