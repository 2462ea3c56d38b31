"""Keeps the slots that a cart has once, such as its address, the same on all its lines."""

from ..language.text import bare
from ..language.value_rules import pattern
from ..state import commands as do
from ..state.carts import cart_lines, is_of_order, open_cart
from ..state.draft import Draft
from ..state.model import HOST, Question, Task
from ..understanding.analysis.tokens import Declared, Ordinal
from ..understanding.result import Understanding


def settle_which_line(draft: Draft, found: Understanding) -> None:
    """There is no need to ask which line an address is for."""
    for doubt in list(found.doubts):
        if doubt.question and doubt.question.kind == "which_task" and _is_of_order(draft, doubt.question):
            draft.apply(doubt.question.options[0].commands)
            found.resolve([doubt])


def give_up_whole_cart(draft: Draft, found: Understanding) -> None:
    """A bare 算了 is for all lines, unless the message before it added one. Or 好的 would order the rest."""
    lines, turn = open_cart(draft.scene, draft.before), draft.before.turn
    if not lines or any(not isinstance(it, do.Cancel | do.Focus) for it in draft.commands):
        return
    cancelled = [it for it in lines if draft.state.task(it.id).status == "cancelled"]
    is_afterthought = all(it.opened == turn for it in cancelled) and any(it.opened < turn for it in lines)
    is_bare = cancelled and not is_afterthought and pattern("cart.giving_up").fullmatch(bare(found.text.typed))
    names_a_line = any(it.is_value or it.all(Ordinal) for it in found.tokens)
    if is_bare or (pattern("cart.buying_nothing").search(found.text.folded) and not names_a_line):
        draft.apply(do.Cancel(it.id) for it in lines)
        found.resolve(found.doubts)


def drop_the_line_described(draft: Draft, found: Understanding) -> None:
    """In 把蓝色T恤去掉, the line must hold both values, where another holds only one."""
    lines = open_cart(draft.scene, draft.before)
    cancelled = [it for it in lines if draft.state.task(it.id).status == "cancelled"]
    named = [it for token in found.tokens for it in token.all(Declared) if lines and it.intent == lines[0].intent]
    meant = [line for line in lines if all(line.value(it.slot) == it.value for it in named)]
    if len(cancelled) == len(meant) == 1 and meant != cancelled and len(draft.commands) == 1:
        draft.apply([do.Reopen(cancelled[0].id), do.Cancel(meant[0].id)])


def share_order_slots(draft: Draft) -> None:
    focus = draft.state.focus
    for task in (it for it in draft.state.unfinished if draft.scene.intent(it).cart):
        for slot in (it for it in draft.scene.intent(task).slots if is_of_order(draft.scene, task, it)):
            lines = cart_lines(draft.scene, draft.state, draft.state.task(task.id))
            value = max(lines, key=lambda it: _precedence(draft, it, slot)).value(slot)
            shared = do.Set(task.id, slot, value, rule="cart", source=(HOST, slot))
            draft.apply([do.Clear(task.id, slot) if value is None else shared])
    draft.apply([do.Focus(focus)] if focus and focus != draft.state.focus else [])


def _precedence(draft: Draft, line: Task, slot: str) -> tuple[bool, bool, bool]:
    """What this message said, then what the cart had, and last what a new line started with."""
    old, filled = draft.before.find(line.id), line.slots.get(slot)
    is_changed = line.value(slot) != (old.value(slot) if old else None)
    return is_changed and not (filled and filled.source), bool(old and filled), bool(filled)


def _is_of_order(draft: Draft, question: Question) -> bool:
    commands = [it for option in question.options for it in option.commands]
    edits = [(task, it) for it in commands if isinstance(it, do.Set | do.Clear) and (task := draft.state.find(it.task))]
    places = {(task.intent, it.slot) for task, it in edits}
    return (
        len(edits) == len(commands)
        and len(places) == 1
        and all(is_of_order(draft.scene, task, it.slot) for task, it in edits)
    )
