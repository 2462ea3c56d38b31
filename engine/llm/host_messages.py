"""The messages for a host's own model: the state in place of the history."""

from ..reply.questions import word_question
from ..understanding.result import Understanding
from ..wording.words import Words
from .calls import Messages
from .consulting import chat_messages
from .reminder import memo_parts, task_lines, today, voice
from .tags import escape


def host_messages(words: Words, found: Understanding, last_reply: str) -> Messages:
    """Nothing is masked, since it is the host that sends them and reads the answer."""
    scene, state = words.scene, words.state
    focus = state.find(state.focus)
    persona, constraints = voice(scene.domain, scene.intent(focus) if focus else None)
    asked = state.question
    unclear = word_question(words, asked, None)[0] if asked and any(it.question == asked for it in found.doubts) else ""
    *earlier, message = memo_parts(state.memo, found.text.typed, last_reply)
    parts = [("today", today(scene)), ("persona", persona), ("constraints", "\n".join(constraints)), *earlier]
    parts += [("unclear", unclear), ("state", task_lines(scene, state)), message]
    return chat_messages("host", [(tag, escape(text)) for tag, text in parts])
