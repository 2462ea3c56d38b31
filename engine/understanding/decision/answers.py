"""Answers to the bot's own question: a yes, a no, or which one. A yes to a read-back is policy/consent.py's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ...api.json_values import items
from ...language.patterns import word_class
from ...language.text import fold
from ...matching.word_pieces import PieceIndex
from ...state import commands as do
from ...state.model import Option, Question
from ..analysis.clauses import Clause
from ..analysis.tokens import Token
from ..candidates.ordered_choices import direction, in_order, position
from ..candidates.proposals import Proposals
from ..candidates.slot_mentions import naming

_WAVES_AWAY = ("deny", "give_up", "unchange", "undo", "revert", "keep")
_GUESSES = ("text", "text_edit", "extreme", "position", "partial", "period", "yes", "no")


@dataclass(frozen=True)
class Answer:
    options: Sequence[Option] = ()  # none, if it waves the question away
    tokens: Sequence[Token] = field(default_factory=list)  # those that mean nothing besides


def find_answer(proposals: Proposals, question: Question) -> Answer | None:
    """None if the message goes on to something else."""
    for clause in proposals.now.clauses[:3]:
        reply = _Reply(proposals, question, clause)
        options = reply.agreed() if question.kind in ("whether", "cancel", "person") else reply.picked()
        if options or reply.waves_away():
            return Answer(options, [*reply.spent(options), *_echoes(proposals, clause, options)])
    return None


def _echoes(proposals: Proposals, answer: Clause, options: Sequence[Option]) -> list[Token]:
    """对，取消吧 and 往前，提前一天 say the same thing twice."""
    picked = [(it.slot, it.value) for it in options]
    shifts = (it for it in proposals.candidates if it.act == "shift")
    again = {it.span.clause for it in shifts if it.slot and (it.slot.name, it.value) in picked}
    later = proposals.now.clauses[answer.index + 1 :]
    bare = [it for it in later if not any(one.readings for one in it.tokens)]
    bare = [it for it in bare if options or not (it.has("drop") and _says_what(proposals, it))]
    idle = (it for it in later if it in again or (it in bare and it.has("affirm", "submit", "drop", *_WAVES_AWAY)))
    return [token for clause in idle for token in clause.tokens]


def _says_what(proposals: Proposals, clause: Clause) -> bool:
    """不用了 turns down the question, but 不修了 and 家里有事先取消 are about the task."""
    has_reason = clause.holds("cancel") and any(it.residue for it in proposals.now.clauses)
    return has_reason or any(it.span.clause is clause for it in proposals.tasks.pointers)


class _Reply:
    def __init__(self, proposals: Proposals, question: Question, clause: Clause) -> None:
        self.proposals, self.now, self.question, self.clause = proposals, proposals.now, question, clause
        self.span = self.now.analysis.span_of(clause)
        self.pointers = [it for it in proposals.tasks.pointers if it.span.clause is clause]
        self.values = [it for it in proposals.candidates if it.span.clause is clause and it.act in ("set", "shift")]
        self.cancels = any(isinstance(it, do.Cancel | do.Clear) for it in question.options[0].commands)

    def agreed(self) -> list[Option]:
        clause, option = self.clause, self.question.options[0]
        task = self.now.state.find(option.task)
        names = (it for it in self.pointers if it.how == "name")
        elsewhere = not all(it.covers(task) if task else _opens(option) in it.intents for it in names)
        if elsewhere or self._other_values([option]):
            return []
        if self.cancels and clause.has("drop") and not clause.asks:
            return [option]
        if self.cancels and self._wants_it():
            return []
        # 订吧 asks to go ahead as things stand, and is no yes to a change or to cancelling.
        words = self.now.analysis.words
        goes_ahead = any(it.means("submit") and it.within("verb") and not it.within("cancelling") for it in words)
        return [option] if clause.is_yes and (_opens(option) or not goes_ahead) else []

    def _wants_it(self) -> bool:
        """好，那就办吧 and 换一份对的 are no yes to giving the task up."""
        goes_on = any(not it.span.clause.has("drop", "give_up") for it in self.proposals.tasks.pointers)
        return goes_on or bool(self.clause.values)

    def waves_away(self) -> bool:
        bare = not any(it.readings for it in self.clause.tokens)
        drops = self.clause.has("drop") and not self.cancels and not _says_what(self.proposals, self.clause)
        return bare and (self.clause.has(*_WAVES_AWAY) or drops)

    def picked(self) -> list[Option]:
        clause, options = self.clause, list(self.question.options)
        keeps = clause.has("keep") or clause.holds("keeping")
        if keeps and self.cancels and len(options) == 2:  # 珍珠留着 says which one goes
            kept = self._narrowed(options)
            return [it for it in options if it not in kept]
        if clause.has("keep", "fact") or any(it.span.negated for it in self.values if not self.cancels):
            return []
        if clause.has("drop", "give_up") and not (self.cancels or self._removes()):
            return []
        is_for_all = clause.has("all") and not any(it.how == "name" for it in self.pointers)
        narrowed = options if is_for_all else self._narrowed(options)
        if len(narrowed) == 1:
            return narrowed
        if not self._other_values([]) and (clause.has("all") or clause.holds("conjunction")):
            is_apart = len({(it.task, it.slot) for it in narrowed}) == len(narrowed) and all(it.task for it in narrowed)
            return narrowed if is_apart and (clause.has("all") or len(self.pointers) > 1) else []
        return []

    def spent(self, options: Sequence[Option]) -> list[Token]:
        others = self._other_values(options)
        return [it for it in self.clause.tokens if it not in others]

    def _removes(self) -> bool:
        task = self.now.state.find((first := self.question.options[0]).task)
        return bool(task and first.slot and first.value in items(task.value(first.slot)))

    def _other_values(self, options: Sequence[Option]) -> list[Token]:
        """The values that neither repeat these options nor point at a task."""
        said = [value for it in options for value in (it.value, *_values(it))]
        known = {it.span.start for it in self.values if it.value in said} | {it.span.start for it in self.pointers}
        fitting = {it.span.start for it in self.values if it.source not in _GUESSES}
        found = (it for it in self.clause.values if it.start in fitting and it.start not in known)
        return [it for it in found if position(it) is None and not it.means("all") and not it.within("one_of")]

    def _narrowed(self, options: list[Option]) -> list[Option]:
        tests: list[Callable[[Option], object]] = [self._by_value, self._by_position, self._by_task, self._by_slot]
        for test in (*tests, self._by_direction):
            options = [it for it in options if test(it)] or options
        return options if len(options) < 2 or self._other_values([]) else self._by_pieces(options)

    def _by_value(self, option: Option) -> bool:
        said = (it for it in self.values if it.slot and it.slot.name == option.slot and it.source != "text")
        is_said = any(it.value == option.value and it.source not in _GUESSES for it in said)
        return self.question.kind == "which_value" and is_said

    def _by_task(self, option: Option) -> bool:
        task = self.now.state.find(option.task)
        strong = [it for it in self.pointers if it.how not in ("piece", "slot", "order")]
        if task is None:
            return any(_opens(option) in it.intents for it in strong)
        return bool(strong) and all(it.covers(task) for it in strong)

    def _by_slot(self, option: Option) -> bool:
        task = self.now.state.find(option.task)
        if task is None or option.slot is None:
            return False
        slot = self.now.scene.slot(task, option.slot)
        cues = {fold(word) for word in (*slot.before, *slot.after)}
        return any(naming(it, task, slot) == "name" or it.text in cues for it in self.clause.tokens)

    def _by_position(self, option: Option) -> bool:
        places = (at for it in self.clause.tokens if (at := position(it)) is not None)
        return any(self.question.options[at:][:1] == (option,) for at in places)

    def _by_direction(self, option: Option) -> bool:
        """往后, 便宜的那个."""
        values = [it.value for it in self.question.options]
        sign = sum(direction(it) for it in self.clause.tokens if not it.is_value)
        on, back = (any(it in self.span.text for it in word_class(name)) for name in ("onwards", "backwards"))
        sign = sign or on - back
        are_ordered = self.question.kind == "which_value" and all(isinstance(it, str | int | float) for it in values)
        if not sign or not are_ordered:
            return False
        task = self.now.state.find(option.task)
        is_choice = task and option.slot and self.now.scene.slot(task, option.slot).type == "choice"
        return bool(option.value == (in_order(values) if is_choice else sorted(values))[-1 if sign > 0 else 0])

    def _by_pieces(self, options: list[Option]) -> list[Option]:
        """送的 is a piece of 外送, and 尾号77的 of a phone number."""
        names = PieceIndex((at, word) for at, it in enumerate(options) for word in self._names(it))
        matches = names.find(self.now.analysis.pieces_of(self.clause))
        own = [it for it in matches if it.own]
        if own and (len(own) == 1 or own[0].size > own[1].size) and len(self.span.text) - own[0].size < 9:
            return [options[own[0].key]]
        digits = [it.text for it in self.clause.tokens if it.text.isdigit()]
        return [it for it in options if any(word.endswith(tuple(digits)) for word in self._names(it))] or options

    def _names(self, option: Option) -> list[str]:
        task = self.now.state.find(option.task)
        intent = self.now.scene.domain.intents[task.intent if task else _opens(option)]
        if self.question.kind == "which_task":
            held = [it for it in (task.values.values() if task else ()) if isinstance(it, str) and "-" not in it]
            return [*self.now.index.lexicon.names[intent.name], *held]
        slot = intent.slots[option.slot or ""]
        if self.question.kind == "which_slot":
            return [slot.label, *slot.aliases]
        return [str(option.value), *slot.values.get(str(option.value), ())]


def _opens(option: Option) -> str:
    return next((it.intent for it in option.commands if isinstance(it, do.Open)), "")


def _values(option: Option) -> list[object]:
    return [value for it in option.commands if isinstance(it, do.Set) for value in items(it.value)]
