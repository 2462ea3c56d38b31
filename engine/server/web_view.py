"""What a visitor may see of a conversation: what was said, and no trace, state or action's data."""

from collections.abc import Iterator

from ..api.turn import Json
from ..wording.buttons import untagged


def shown_to_visitor(entry: Json) -> Iterator[Json]:
    head = {"number": entry["number"], "time": entry["time"]}
    if entry["kind"] == "message":
        own = {"message_id": entry.get("message_id"), "picture": bool(entry.get("attachments"))}
        yield head | {"from": "visitor", "text": untagged(entry.get("text", ""))[0], **own}
    if entry["kind"] == "reply" and entry.get("by_person"):
        yield head | {"from": "person", "text": entry["text"]}
    elif (turn := entry.get("turn")) and turn["reply"]:
        yield head | {"from": "bot", "text": turn["reply"], "parts": turn.get("parts", [])}
