"""What the user's next message will be an answer to, when someone else has replied in the engine's place."""

from itertools import pairwise

from ..language.patterns import word_class
from ..language.text import bare
from ..language.value_rules import pattern
from ..reply.asked_slots import asked_slots, sentences
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Option, Question, State, evolve
from ..state.scene import Scene
from ..understanding.reader import Reader
from ..wording.words import Words


def question_heard(reader: Reader, scene: Scene, state: State, reply: str) -> Question | None:
    """What the reply asks, or else the engine's own question if the reply may have asked it too."""
    own, task = state.question, state.find(state.question.task if state.question else state.focus)
    if own and own.kind == "suggestion" and all(bare(it.title) in bare(reply) for it in own.options):
        return own
    if own and own.kind.startswith("which"):
        return own if any(word in reply for word in word_class("asking_which")) else None
    if proposal := _proposal(reader, scene, state, reply):
        return proposal
    if own is None or task is None or own.kind not in ("slot", "confirm"):
        return None
    if own.kind == "confirm":
        return own if pattern("replies.reads_back").search(reply) else None
    asked = [it for it in asked_slots(Words(scene, state), task, reply) if it not in task.slots or it == own.slot]
    if asked:
        return own if own.slot in asked else Question("slot", task.id, asked[0])
    # A date can only be a date, but any words would pass for a text, and any yes for a bool.
    return own if scene.slot(task, own.slot or "").type not in ("text", "bool") else None


def _proposal(reader: Reader, scene: Scene, state: State, reply: str) -> Question | None:
    """周六约满了，周日可以吗: a yes changes the date. So it does to a read-back that differs from the state."""
    if not pattern("replies.proposes").search(reply) or not any(scene.intent(it).confirm for it in state.live):
        return None
    draft = Draft(scene, evolve(state, question=None))
    found = reader.read(draft, sentences(reply)[-1])
    if any(it.within("or") or (it.within("conjunction") and next_.is_value) for it, next_ in pairwise(found.tokens)):
        return None  # it lists what there is
    sets = [it for it in draft.commands if isinstance(it, do.Set) and state.find(it.task)]
    tasks = [state.task(it) for it in {command.task for command in sets}]
    if len(tasks) != 1 or not scene.intent(tasks[0]).confirm:
        return None
    # Its prices and free wording are the assistant's own news, and no wish of the user's.
    wished = tuple(it for it in sets if scene.slot(tasks[0], it.slot).type not in ("money", "text", "bool"))
    return Question("whether", tasks[0].id, options=(Option(tasks[0].id, wished),)) if wished else None
