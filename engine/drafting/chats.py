"""Takes a sample of old chats, with their personal details hidden for good."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..audit.logs import Said, parse_line, read_messages
from ..errors import CaseError
from ..language.text import normalize
from ..llm.masking import Masks, clip
from ..support.jsonl import read_lines
from .sampling import spread

Chat = list[Said]

MAX_LOG_BYTES = 64 * 2**20
SAMPLE_LENGTH = 12_000  # characters of all chats together
CUT = "…"  # ends a message that is not shown whole
_MESSAGE_LENGTH = 300
_MESSAGES = 12  # of one chat, from its start
_MOST_CHATS = 200


def read_chats(path: Path, notes: list[str]) -> list[Chat]:
    """What customers and agents said. Lines that cannot be read are noted. Raises CaseError if none can."""
    if path.stat().st_size > MAX_LOG_BYTES:
        raise CaseError(f"{path}: the file is larger than {MAX_LOG_BYTES // 2**20} MB; give a part of it")
    chats, faults = [], []
    for number, line in read_lines(path):
        try:
            messages = read_messages(parse_line(line)["messages"])
        except CaseError as error:
            faults.append(f"{path}:{number}: {error}")
            continue
        if chat := [it for it in messages if it.role in ("user", "assistant") and it.text.strip()]:
            chats.append(chat[:_MESSAGES])
    if not chats:
        raise CaseError(faults[0] if faults else f"{path}: the file holds no conversations")
    notes += [f"Lines that were left out: {len(faults)}. The first is {faults[0]}"] if faults else []
    return chats


def masked_sample(chats: Sequence[Chat]) -> list[Chat]:
    """As many as there is room for, evenly spread. Nothing restores their stand-ins, so no detail reaches a domain."""
    for count in range(min(len(chats), _MOST_CHATS), 0, -1):
        sample = spread(chats, count)
        if sum(min(len(it.text), _MESSAGE_LENGTH) for chat in sample for it in chat) <= SAMPLE_LENGTH:
            return [list(_masked(list(map(_shortened, it)))) for it in sample]
    return []


def _shortened(said: Said) -> Said:
    return Said(said.role, clip(said.text, _MESSAGE_LENGTH) + CUT * (len(said.text) > _MESSAGE_LENGTH))


def _masked(chat: Chat) -> Iterator[Said]:
    parts = [(it.role, normalize(it.text).typed) for it in chat]
    return (Said(*it) for it in Masks("").hide_sensitive(parts))
