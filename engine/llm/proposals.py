"""Turns a model's tags into commands. One that is undeclared or invalid spoils the whole answer."""

from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from .. import limits
from ..domain.schema import Intent, Slot
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Option, Question, Task
from ..understanding.analysis.lexicon import Lexicon
from ..understanding.decision.hedging import difference
from .briefing import Briefing
from .tags import Unusable, text_of
from .values import NONSENSE, Values

_MOST_COMMANDS = 30
_MOST_OPTIONS, _MOST_EDITS = 6, 2


@dataclass
class Proposal:
    draft: Draft  # the state before the message, with the model's commands applied
    faq: list[int] = field(default_factory=list)
    again: list[int] = field(default_factory=list)  # tasks that the message asks for, though they are there
    is_outside: bool = False  # the message has a question or a request that nothing covers
    asks: bool = False  # only the customer can say what is meant
    question: Question | None = None  # and this would ask them

    @property
    def verdict(self) -> str:
        kinds = {"ask": self.asks, "change": self.draft.commands or self.draft.refused or self.again}
        kinds |= {"faq": self.faq, "other": self.is_outside}
        return next((name for name, holds in kinds.items() if holds), "none")


def read_proposal(lexicon: Lexicon, read: Draft, message: str, briefing: Briefing, answer: Element) -> Proposal | None:
    """`read` is the rules' draft, which is left as it is. None if the model is unsure. Raises Unusable."""
    if not 0 < len(list(answer.iter())) - 1 <= _MOST_COMMANDS:
        raise Unusable(f"it must hold 1 to {_MOST_COMMANDS} commands")
    if len(list(answer.iter("edit"))) > _MOST_EDITS:  # or swaps could make any number
        raise Unusable(f"it may hold {_MOST_EDITS} <edit> at most")
    if answer.find("unsure") is not None:
        return None
    translator = _Translator(Draft(read.scene, read.before), Values(lexicon, read, message), briefing)
    for element in answer:
        translator.take(element)
    return translator.proposal


def _acts_at_once(intent: Intent) -> bool:
    return bool(intent.action) and not intent.confirm


class _Translator:
    def __init__(self, draft: Draft, values: Values, briefing: Briefing) -> None:
        self.draft, self.values, self.briefing = draft, values, briefing
        self.proposal = Proposal(draft)
        self.opened: int | None = None  # what task="new" stands for

    def take(self, element: Element) -> None:
        """There is no way to say yes to a read-back, so a model can neither confirm nor undo what an action did."""
        if element.tag == "faq":
            self.proposal.faq.append(self._entry(element))
        elif element.tag == "ask":
            self.proposal.asks, self.proposal.question = True, self._question(element)
        elif element.tag in ("none", "other"):
            self.proposal.is_outside |= element.tag == "other"
        else:
            self.draft.apply(self._commands(element))
        for it in (it for it in self.draft.refused if it.reason in NONSENSE):
            if it.reason != "invalid":  # a number of the wrong form is the customer's own, and theirs to mend
                raise Unusable(f"its <{element.tag}> is refused: {it.reason.replace('_', ' ')}")

    def _commands(self, element: Element) -> list[do.Command]:
        if element.tag == "open":
            return self._open(element.get("intent", ""))
        if element.tag not in ("set", "clear", "edit", "cancel", "restore", "note"):
            raise Unusable(f"<{element.tag}> is not a command")
        task = self._task(element, cancelled=element.tag == "restore")
        if element.tag in ("cancel", "restore"):
            return [do.Cancel(task.id) if element.tag == "cancel" else do.Reopen(task.id)]
        if element.tag == "note":  # one in the model's own words is not worth losing the rest for
            return [do.AddNote(task.id, text_of(element))] * self.values.is_said(text_of(element))
        slot, text = self._slot(task, element), text_of(element)
        if element.tag == "clear" or (slot.many and text == "[]"):
            return [do.Clear(task.id, slot.name)]
        if element.tag == "edit":
            value = text = self.values.edited(task.value(slot.name), element)
        else:
            value = self.values.read(task, slot, text)
        return [do.Set(task.id, slot.name, value, words=text, rule="model")]

    def _task(self, element: Element, cancelled: bool = False) -> Task:
        name, state = element.get("task", ""), self.draft.state
        own = {it.id for it in state.tasks if it.id in self.briefing.tasks or it.opened == state.turn}
        task = state.find(self.opened if name == "new" else next((it for it in own if str(it) == name), None))
        if task is None or (task.status == "cancelled") != cancelled:
            raise Unusable(f"there is no {'cancelled' if cancelled else 'live'} task {name!r}")
        return task

    def _slot(self, task: Task, element: Element) -> Slot:
        slot = self.draft.scene.intent(task).slots.get(element.get("slot", ""))
        if slot is None or slot.type == "attachment":
            raise Unusable(f"{task.intent} has no slot {element.get('slot')!r}")
        return slot

    def _entry(self, element: Element) -> int:
        at = next((it for it in self.briefing.entries if str(it + 1) == element.get("id")), None)
        if at is None:
            raise Unusable(f"there is no FAQ entry {element.get('id')!r}")
        return at

    def _open(self, name: str) -> list[do.Command]:
        """Asking again for an intent that has a task, and can have no second, means that task."""
        state, intent = self.draft.state, self.draft.scene.domain.intents.get(name)
        if intent is None:
            raise Unusable(f"there is no intent {name!r}")
        kin = [it for it in state.live if it.intent == name and (it.status == "open" or it.id not in state.earlier)]
        if kin and not (intent.repeat or intent.key):
            self.opened = kin[-1].id
            self.proposal.again.append(self.opened)
            return []
        self.opened = state.next_id
        opening, *inherited = self.draft.opening(intent)
        return [opening, *(it for it in inherited if not (kin and isinstance(it, do.Set) and it.slot in intent.key))]

    def _question(self, element: Element) -> Question | None:
        if element.get("slot"):
            task = self._task(element)
            return Question("slot", task.id, self._slot(task, element).name)
        options = tuple(filter(None, map(self._option, element.findall("option")[:_MOST_OPTIONS])))
        if titled := [it for it in options if it.title] * bool(options and options[0].title):
            return Question("suggestion", options=tuple(map(self._without_unsaid, titled[: limits.SUGGESTIONS])))
        options = tuple(it for it in options if not it.title)
        kind = difference(list(options))
        if kind and (kind != "which_task" or self._is_one_change(options)):
            return Question(kind, options=options)
        return Question("whether", options[0].task, options[0].slot, options[:1]) if options else None

    def _without_unsaid(self, option: Option) -> Option:
        """A suggestion shows only its title, so its values must not go straight to an action."""
        first = next(iter(option.commands), None)
        acts = isinstance(first, do.Open) and _acts_at_once(self.draft.scene.domain.intents[first.intent])
        return replace(option, commands=option.commands[:1]) if acts else option

    def _is_one_change(self, options: tuple[Option, ...]) -> bool:
        """The question names only the tasks, so each answer must do the same, and be said back before any action."""
        changes = {repr([(it.op, getattr(it, "value", None)) for it in one.commands]) for one in options}
        intents = (self.draft.scene.intent(self.draft.state.task(it.task)) for it in options)
        return len(changes) == 1 and not any(map(_acts_at_once, intents))

    def _option(self, element: Element) -> Option | None:
        """None if it is not about one entry or one task, and so cannot be put into a question."""
        inner, domain = _Translator(self.draft.trial(), self.values, self.briefing), self.draft.scene.domain
        inner.opened = self.opened
        for command in (it for it in element if it.tag != "ask"):
            inner.take(command)
        commands = (*inner.draft.commands[len(self.draft.commands) :], *(it.command for it in inner.draft.refused))
        if inner.proposal.faq and not commands:
            return Option(None, (), title=domain.faq[inner.proposal.faq[0]].questions[0], entry=inner.proposal.faq[0])
        if len({getattr(it, "task", None) for it in commands}) != 1 or isinstance(commands[0], do.Reopen):
            return None
        first = commands[0]
        if isinstance(first, do.Open):
            return Option(None, commands, title=domain.intents[first.intent].label)
        task, slot = getattr(first, "task", None), getattr(first, "slot", None) if len(commands) == 1 else None
        return Option(task, commands, slot, getattr(first, "value", None) if slot else None)
