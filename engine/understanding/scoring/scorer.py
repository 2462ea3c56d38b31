"""Gives each candidate its features, in blocks that candidates share, and its score."""

from collections.abc import Hashable, Sequence

from ...domain.slot_roles import is_name
from ..analysis.spans import Span
from ..analysis.text_kinds import text_kind
from ..candidates.candidate import Candidate
from ..candidates.demands import is_demanded
from ..candidates.proposals import Proposals
from ..situation import NEW
from .cue_verdicts import Verdict, cancelled_thing, is_for_all, role, verdict
from .state_features import holding, slot_features, task_features
from .weights import Block
from .word_scores import WordScores

_OF_A_VALUE = ("set", "only", "remove", "exclude")
_UNSURE_SOURCES = ("partial", "yes", "no", "number", "period")  # whose slot bears most on whether they are meant
_AGAINST_THE_RULES = ("rule:no", "rule:among", "rank:beaten", "rank:tied", "new")
_DEMANDED = 20  # more than the weights ever count against a candidate


class Scorer:
    def __init__(self, proposals: Proposals, words: WordScores) -> None:
        self.proposals, self.now, self.words, self.weights = proposals, proposals.now, words, words.weights
        self.openings = {it.task.intent: it for it in proposals.candidates if it.act == "open"}
        spreads = (it for it in proposals.candidates if it.act == "spread")
        self._for_all = {it.span for it in spreads if is_for_all(self.now, it.span)}
        self._roles: dict[Span, str] = {}
        self._of_tasks: dict[Hashable, list[str]] = {}
        self._blocks: dict[Candidate, list[Block]] = {}
        self._scores: dict[Candidate, float] = {}
        self._rivals: dict[Hashable, list[Candidate]] = {}
        for it in proposals.candidates:
            self._rivals.setdefault((it.span, it.act), []).append(it)

    def score(self, it: Candidate) -> float:
        if it not in self._scores:
            self._scores[it] = sum(map(self.words.total, self.blocks(it))) + _DEMANDED * is_demanded(self.now, it)
        return self._scores[it]

    def blocks(self, it: Candidate) -> list[Block]:
        if it not in self._blocks:
            self._blocks[it] = [*self._of_generator(it), *self._of_words(it), *self._of_state(it)]
        return self._blocks[it]

    def verdict(self, it: Candidate) -> Verdict:
        return verdict(self.proposals, it, self._role(it.span))

    def _role(self, span: Span) -> str:
        if span not in self._roles:
            self._roles[span] = role(self.now, span)
        return self._roles[span]

    def _of_generator(self, it: Candidate) -> list[Block]:
        group = f"found.{it.source}" if it.act in _OF_A_VALUE else f"found.{it.act}"
        specific = [(f"{group}.{it.source}", it.evidence)] if it.act in ("open", "ask") else []
        specific += [("found.bool", it.evidence)] if it.source in ("yes", "no") else []
        return [("act", (it.act, f"{it.act}:{it.source}")), (group, it.evidence), *specific]

    def _of_words(self, it: Candidate) -> list[Block]:
        lists = self.words.of_text(it.span) if it.source == "text" else self.words.of(it.span)
        groups = self._word_groups(it)
        blocks: list[Block] = [(f"words.{group}", features) for group in groups for features in lists]
        # A search is asked for in long sentences, whose far words say if it is one.
        return blocks + [("words.search", self.words.of_clause(it.span.clause))] * ("value.search" in groups)

    def _word_groups(self, it: Candidate) -> Sequence[str]:
        """The same words weigh differently for each act, and for a new value against a replacement."""
        slot = it.slot
        if it.act in ("open", "ask", "shift"):
            return it.act, f"{it.act}.{it.source}", *self._which_twin(it), *self._if_lookup(it)
        if it.act == "spread":
            return *self._word_groups(it.parts[0]), "spread"
        if it.act != "set" or slot is None:
            return (it.act,) if it.source != "text" else (f"{it.act}.text",)
        held = holding(it)
        mode = "asked" if self.now.is_asked(it.task, slot) else "new" if it.task.id == NEW else held
        if it.source == "text":
            return "text", f"text.{text_kind(slot)}", f"text.{mode}", *self._which_twin(it)
        source = "name" if it.source == "choice" and is_name(slot) else it.source
        groups = ["value", f"value.{mode}", f"value.{source}", *self._which_twin(it), *self._if_lookup(it)]
        groups += ["value.search"] if self.now.intent(it.task).fresh and source != "name" else []
        groups += ["value.bool"] if slot.type == "bool" else []
        return groups + ["value.past"] * ("way:looking_back" in it.evidence)

    def _if_lookup(self, it: Candidate) -> list[str]:
        """A question is how a lookup is asked for."""
        intent = self.now.intent(it.task)
        return [] if intent.confirm or intent.fresh or it.act not in ("set", "open") else [f"lookup.{it.act}"]

    def _which_twin(self, it: Candidate) -> list[str]:
        twins = self.now.index.of(it.task.intent).twins[it.slot.name] if it.slot else []
        return [] if len(twins) < 2 else ["first_of_two" if it.slot is twins[0] else "second_of_two"]

    def _of_state(self, it: Candidate) -> list[Block]:
        part, said = self._role(it.span), self.verdict(it)
        family = "text" if it.source == "text" and it.act == "set" else it.act
        of_cues = [said, f"{family}:{said}", f"{family}:{part}", f"{family}:{it.source}:{said}"]
        if it.act in ("open", "ask", "spread") or it.source in ("follow", "return_trip"):  # these have no rival tasks
            return [("cues", of_cues)]
        of_task = self._of_task(it)
        of_cues += [f"{family}:one_of_all", "one_of_all"] if it.span in self._for_all else []
        blocks: list[Block] = [("cues", of_cues), ("task", of_task), (f"task.{family}", of_task)]
        of_slot = slot_features(self.proposals, it, self._rivals[it.span, it.act]) if it.slot else []
        choice = next((name for name in _AGAINST_THE_RULES if name in of_task or name in of_slot), "rules_agree")
        of_cues += [f"{said}:{choice}", f"{family}:{said}:{choice}"]
        if it.act == "cancel":
            thing = cancelled_thing(self.proposals, it)
            of_cues += [f"cancel:{thing}:{choice}", *(f"cancel:{thing}:{name}" for name in it.span.clause.meanings)]
        if it.slot is None:
            return blocks
        of_cues += [f"{family}:{part}:{holding(it)}", f"{family}:{part}:lookup={not self.now.intent(it.task).confirm}"]
        blocks += [("slot", of_slot), (f"slot.{family}", of_slot)]
        if family == "text":
            return [*blocks, (f"slot.text.{text_kind(it.slot)}", of_slot)]
        return blocks + [(f"slot.{it.source}", of_slot)] * (it.source in _UNSURE_SOURCES)

    def _of_task(self, it: Candidate) -> list[str]:
        key = it.span, it.act, it.task.id, it.task.intent
        if key not in self._of_tasks:
            self._of_tasks[key] = task_features(self.proposals, it.span, it.task, self._rivals[it.span, it.act])
        return self._of_tasks[key]
