"""Reads passages in batches. Each call sees the question, the new passages and the sentences selected so far."""

from collections.abc import Iterable, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from ..language.text import bare
from ..llm.calls import Asking
from ..llm.consulting import Consultant, Prompt
from ..llm.tags import Unusable, texts
from ..passages.splitting import Passage, Quote, in_context

PASSAGES, BATCH = 10, 5  # how many are retrieved, and how many a call reads
_SHORTEST_PIECE = 6  # characters of a sentence that stand for the whole

Choice = tuple[Passage, int]  # a sentence, by its position


def answer(
    consultant: Consultant,
    question: str,
    retrieved: Sequence[Passage],
    best: Sequence[Passage],
    state: str = "",
    batch: int = BATCH,
) -> Asking[list[Quote]]:
    """The model's sentences from the retrieved passages, or else the best ones. Empty if the documents do not say."""
    chosen = None
    if consultant.can("read"):
        chosen = yield from read(consultant, question, retrieved, batch, state)
    if chosen is None:
        chosen = [(it, at) for it in best for at in range(len(it.sentences))]
    whole = ((it, at) for it, own in chosen for at in in_context(it, own))
    return [Quote(it.sentences[at], it.source, it.heading) for it, at in dict.fromkeys(whole)]


def read(
    consultant: Consultant, question: str, passages: Sequence[Passage], batch: int, state: str = ""
) -> Asking[list[Choice] | None]:
    """If a call fails, what was selected before it stands. None if that is nothing."""
    chosen: list[Choice] = []
    for start in range(0, len(passages), batch):
        prompt = reading_prompt(question, passages[start : start + batch], chosen, state)
        found = yield from consultant.ask(prompt, partial(supporting, passages[: start + batch]))
        if found is None:
            return chosen or None
        chosen = found
    return chosen


def reading_prompt(question: str, new: Iterable[Passage], chosen: Iterable[Choice], state: str = "") -> Prompt:
    passages = [("passage", f"{it.heading or it.source}: {it.text}") for it in new]
    selected = "\n".join(it.sentences[at] for it, at in chosen)
    return Prompt("read", [*passages, ("state", state), ("selected", selected), ("question", question)])


def supporting(passages: Sequence[Passage], evidence: Element) -> list[Choice]:
    """The sentences that the answer names, in the passages' order. What stands in none of them is left out."""
    sentences = {(it, at): bare(sentence) for it in passages for at, sentence in enumerate(it.sentences)}
    named = [bare(text) for text in texts(evidence, "info")]
    found = {choice for text in named for choice in _meant(text, sentences)}
    if not found and "".join(evidence.itertext()).strip():
        raise Unusable("each <info> must hold a sentence copied from a passage")
    return [choice for choice in sentences if choice in found]


def _meant(text: str, sentences: dict[Choice, str]) -> list[Choice]:
    """A piece stands for its whole sentence, since 支持退货 may be a piece of 不支持退货."""
    if same := [choice for choice, sentence in sentences.items() if sentence == text]:
        return same
    around = [choice for choice, sentence in sentences.items() if len(text) >= _SHORTEST_PIECE and text in sentence]
    inside = [choice for choice, it in sentences.items() if it and it in text]
    sure = {passage for passage, at in inside if len(sentences[passage, at]) >= _SHORTEST_PIECE}
    return around[:1] or [choice for choice in inside if choice[0] in sure]
