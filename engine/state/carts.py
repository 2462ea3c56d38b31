"""A cart is the open tasks of an intent with `cart`, one for each line."""

from ..api.json_values import tidy
from ..domain.templates import compile_condition
from ..support.logs import log
from .model import State, Task
from .scene import Scene


def cart_lines(scene: Scene, state: State, task: Task) -> list[Task]:
    """The tasks that are read back, agreed to and carried out as one. Outside a cart, that is the task alone."""
    if not _is_line(scene, task):
        return [task]
    kin = (it for it in state.tasks if it.intent == task.intent and _is_line(scene, it))
    return [it for it in kin if _sent_under(state, it) == _sent_under(state, task)]


def open_cart(scene: Scene, state: State) -> list[Task]:
    """The lines of the one last spoken of."""
    line = next((it for it in state.unfinished if _is_line(scene, it)), None)
    return cart_lines(scene, state, line) if line else []


def is_of_order(scene: Scene, task: Task, slot: str) -> bool:
    """Whether all the lines of a cart have one value for it, as for an address."""
    return _is_line(scene, task) and slot not in scene.intent(task).cart


def amount(scene: Scene, task: Task) -> float | None:
    """None while something that it takes is not known."""
    if not (source := scene.intent(task).amount):
        return None
    try:
        value = compile_condition(source)(**scene.scope(task))
        return None if value is None else tidy(round(value, 2))
    except Exception as error:
        log.debug("The amount %r cannot be worked out: %r", source, error)
        return None


def total(scene: Scene, lines: list[Task]) -> float | None:
    amounts = [amount(scene, it) for it in lines]
    return None if None in amounts else tidy(round(sum(filter(None, amounts)), 2))


def _is_line(scene: Scene, task: Task) -> bool:
    return bool(scene.intent(task).cart) and task.status == "open" and task.acted is None


def _sent_under(state: State, task: Task) -> str | None:
    attempt = state.attempts.get(task.id)
    return attempt.key if attempt else None
