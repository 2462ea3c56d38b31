"""Keeps the order or product that is being talked about, so that the next task need not ask for it."""

from ..api.json_values import Value, is_single
from ..domain.slot_roles import names_a_thing
from ..language.text import bare
from ..language.value_rules import pattern
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import HOST, Filled, State, Task, evolve
from ..understanding.analysis.tokens import Declared
from ..understanding.result import Understanding


def with_named(state: State, named: dict[str, Value]) -> State:
    """A card changes the subject, even if it names nothing that is known."""
    return evolve(state, carried={slot: Filled(it, state.turn + 1) for slot, it in named.items()})


def follow_the_subject(draft: Draft, found: Understanding) -> None:
    """What a reading leaves to do about it."""
    _fill_from_card(draft, found)
    if not (draft.scene.domain.slots or draft.state.carried):
        return
    _remember_lone_value(draft, found)
    if pattern("choices.not_this").search(found.text.folded):
        _drop_carried(draft, found)
    else:
        _ask_again_of_it(draft, found)


def carried_on(draft: Draft) -> dict[str, Filled]:
    """After the checks, so that a value which they refused is not carried."""
    state, shared, carried = draft.state, draft.scene.domain.slots, dict(draft.state.carried)
    if not (shared or carried):
        return carried
    dropped = {it.slot for it in draft.commands if isinstance(it, do.Clear)}
    carried = {slot: it for slot, it in carried.items() if slot not in dropped}
    for task in sorted((it for it in state.tasks if draft.concerns(it.id)), key=lambda it: it.touched):
        own = ((slot, it) for slot, it in task.slots.items() if slot in shared or slot in carried)
        carried |= {
            slot: Filled(it.value, state.turn) for slot, it in own if is_single(it.value) and it.rule != "context"
        }
    return carried


def _fill_from_card(draft: Draft, found: Understanding) -> None:
    """It answers the task in hand, unless the customer has said which already."""
    for task in draft.state.unfinished[:1] if found.named else ():
        slots = (it for it in draft.scene.intent(task).slots if it in found.named)
        wanted = (it for it in slots if it not in task.slots or task.slots[it].source)
        draft.apply([_carry(task, it, found.named[it]) for it in wanted])


def _remember_lone_value(draft: Draft, found: Understanding) -> None:
    """An order number with nothing that says what for."""
    if draft.commands or draft.refused or found.again or draft.state.unfinished:
        return
    domain = draft.scene.domain
    declared = [
        it for token in found.tokens for it in token.all(Declared) if it.slot in domain.slots and not it.negated
    ]
    named = {it.slot: it.value for it in declared}
    if not named or len({(it.slot, it.value) for it in declared}) > len(named):
        return
    carried = draft.state.carried | {slot: Filled(it, draft.state.turn) for slot, it in named.items()}
    draft.state = evolve(draft.state, carried=carried)
    rest = (it for it in found.tokens if not (it.all(Declared) or it.names_slot or it.means("greet")))
    if found.is_answered or not pattern("choices.beside_a_value").fullmatch(bare("".join(it.text for it in rest))):
        return
    found.resolve(found.doubts)
    offered = draft.before.question.options if draft.before.question else ()
    opened = ((it, domain.intents[one.intent]) for it in offered for one in it.commands if isinstance(one, do.Open))
    takers = [it for it, intent in opened if named.keys() <= intent.slots.keys()]
    if len(takers) == 1:  # it picks the one suggestion that has a use for it
        draft.apply(takers[0].commands)
        draft.apply(do.Set(draft.state.tasks[-1].id, slot, it, found.text.typed) for slot, it in named.items())
        found.talk, found.settled = [], True
    else:
        found.named, found.talk = named, [*(it for it in found.talk if it == "greet"), "named"]


def _drop_carried(draft: Draft, found: Understanding) -> None:
    """不是这单, with no word of which."""
    if any(isinstance(it, do.Set) and not it.source and _names(draft, it.task, it.slot) for it in draft.commands):
        return
    opened = [it for it in draft.state.unfinished if it.opened == draft.state.turn]
    for task in opened or filter(None, [draft.state.find(draft.before.focus)]):
        if not draft.scene.is_binding(draft.state, task):
            intent = draft.scene.intent(task)
            slots = (it for it in task.slots if _names(draft, task.id, it))
            if held := [it for it in slots if task.slots[it].source or (not opened and intent.slots[it].choices)]:
                draft.apply([do.Clear(task.id, held[0])])
                found.resolve(found.doubts)
                found.talk, found.again = [], []


def _ask_again_of_it(draft: Draft, found: Understanding) -> None:
    """After 那单呢, 这个催一下 is not about the order that was urged before."""
    if any(not isinstance(it, do.Focus) for it in draft.commands) or draft.refused or found.doubts:
        return
    is_request = not found.is_answered and not any(it.means("drop", "give_up", "negate", "fact") for it in found.tokens)
    named = {*found.asked_again, *(name for it in found.tokens for name in it.intents)} if is_request else set()
    tasks = [it for it in draft.state.live if it.id in found.again or (it.intent in named and it.status == "done")]
    for name in dict.fromkeys(it.intent for it in tasks):
        intent, kin = draft.scene.domain.intents[name], [it for it in draft.state.live if it.intent == name]
        carried = {slot: it.value for slot, it in draft.state.carried.items() if slot in intent.slots}
        if not carried or (intent.confirm and not carried.keys() & set(intent.key)):
            continue
        same = next((it for it in kin if all(it.value(slot) == value for slot, value in carried.items())), None)
        found.again = [it for it in found.again if draft.state.task(it).intent != name]
        if same:
            found.again += [] if intent.confirm else [same.id]
            draft.apply([do.Focus(same.id)])
        elif intent.key:
            draft.apply(draft.opening(intent))
        else:
            draft.apply(_carry(kin[-1], slot, value) for slot, value in carried.items())


def _names(draft: Draft, task_id: int, slot: str) -> bool:
    task = draft.state.find(task_id)
    return task is not None and names_a_thing(
        draft.scene.domain, draft.scene.intent(task), draft.scene.slot(task, slot)
    )


def _carry(task: Task, slot: str, value: Value) -> do.Set:
    return do.Set(task.id, slot, value, rule="carried", source=(HOST, slot))
