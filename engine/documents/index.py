"""Finds the passages that a question may be about, with the matcher."""

from collections.abc import Sequence

from ..matching.matcher import QUOTED, Clues, Matcher
from ..matching.targets import passage_targets
from ..passages.splitting import Passage


class Index:
    def __init__(self, passages: Sequence[Passage], matcher: Matcher | None = None) -> None:
        """`matcher` is that of the domain which the passages belong to."""
        self.passages, self._matcher = passages, matcher or Matcher(passage_targets(passages))

    def search(self, question: str, most: int) -> list[Passage]:
        """The best first."""
        found = self._matcher.closest(self._matcher.query(question), "passage", most)
        return [self.passages[it.position] for it in found]

    def best(self, question: str) -> list[Passage]:
        """The best passage, if it is likely enough to be offered as the answer."""
        ranked = self._matcher.rank(self._matcher.query(question), Clues())
        return [self.passages[it.target.position] for it in ranked[:1] if it.probability >= QUOTED]
