"""Answers a message that is not read: one that is too long or empty, or a button of an earlier question."""

from .. import limits
from ..api.turn import Trace, Turn
from ..policy.read_backs import objected_to
from ..reply.compose import asking_again
from ..state.model import State
from ..state.scene import Scene
from ..wording.buttons import question_tag
from ..wording.words import Words, phrase
from . import turn_fields


def unread(scene: Scene, state: State, text: str, tag: str | None, silent: bool) -> tuple[State, Turn] | None:
    """`text` is that of a message with no attachment, or is too long. None if the message is to be read."""
    if len(text) > limits.MESSAGE_LENGTH:
        reply = None if silent else phrase("message_too_long", limit=limits.MESSAGE_LENGTH)
        return objected_to(state), Turn(reply=reply, **turn_fields.too_long(scene, state))
    if not text.strip():  # such as a voice message that a gateway did not pass on; it is no misunderstanding
        state = objected_to(state)
        return state, _asking_again(scene, state, "nothing_to_read", silent)
    if tag is not None and tag != question_tag(state):
        return state, _asking_again(scene, state, "stale_button", silent)
    return None


def _asking_again(scene: Scene, state: State, cause: str, silent: bool) -> Turn:
    said = (
        {"reply": None, "options": []}
        if silent
        else turn_fields.said(state, asking_again(Words(scene, state), phrase(cause)))
    )
    return Turn(route="clarify", events=[], trace=Trace(), **said, **turn_fields.shown(scene, state, state))
