"""What a first message may be labelled with: an intent, an FAQ entry or `none`, by any of its names."""

from collections import defaultdict
from collections.abc import Iterator

from ..domain.report import closest
from ..domain.schema import Domain
from ..errors import CaseError
from ..language.text import bare

OUT_OF_SCOPE = "none"


class Labels:
    """An entry's own label is an intent's name or an FAQ entry's first question. Reports go by that."""

    def __init__(self, domain: Domain) -> None:
        self._own = {OUT_OF_SCOPE, *domain.intents, *(it.questions[0] for it in domain.faq)}
        self._written, self._loose = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for name, own in _names(domain):
            self._written[name].add(own)
            self._loose[bare(name) or name].add(own)

    def entries(self, written: str) -> set[str]:
        """The own labels of all that it names. Case, width and punctuation count only to tell two apart."""
        if written in self._own:
            return {written}
        return self._written.get(written) or self._loose.get(bare(written)) or set()

    def own(self, written: str) -> str:
        """The own label of the one entry that it names. Raises CaseError."""
        entries = sorted(self.entries(written))
        if len(entries) > 1:
            raise CaseError(
                f"the label `{written}` fits {' and '.join(f'`{it}`' for it in entries)}; write one of those"
            )
        if not entries:
            near = self.closest(written)
            fix = f"did you mean `{near}`?" if near else f"write an intent, an FAQ question or `{OUT_OF_SCOPE}`"
            raise CaseError(f"the label `{written}` is not in the domain; {fix}")
        return entries[0]

    def closest(self, written: str) -> str | None:
        """The name that it is a slip for, or else the shortest that it is a part of."""
        holding = (it for it in self._written if len(written) > 1 and written in it)
        return closest(written, self._written) or min(holding, key=len, default=None)


def _names(domain: Domain) -> Iterator[tuple[str, str]]:
    yield OUT_OF_SCOPE, OUT_OF_SCOPE
    for name, intent in domain.intents.items():
        yield from ((name, name), (intent.label, name))
    for entry in domain.faq:
        yield from ((it, entry.questions[0]) for it in (*entry.questions, entry.id) if it)
