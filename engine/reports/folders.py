"""The folder that a command writes its report to. No command replaces a file that it did not write."""

import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import GaikouError

# For each command, its files, and patterns for the head of each. Runs that users have stored are known by these too,
# and a page with no generator by its title.
_SIGNS = {
    "eval": {
        "report.html": (b'content="gaikou eval">|<title>Evaluation of ', b"default-src 'none'"),
        "summary.json": (b'"domain":', b'"finished":', b'"strategy":'),
        "turns.jsonl": (b'{"strategy":', b'"conversation":'),
        "prompts.jsonl": (b'{"strategy":', b'"turn":'),
        "unfinished.jsonl": (b'{"key":', b'"strategy":'),
        "unfinished-messages.jsonl": (b'{"key":', b'"strategy":'),
    },
    "audit": {
        "report.html": (b'content="gaikou audit">|<title>Conversation audit<', b"default-src 'none'"),
        "summary.json": (b'"conversations":', b'"with_findings":', b'"labels":'),
        "audit.jsonl": (b'{"id":', b'"overall_score":', b'"quality_label":'),
    },
}
_HEAD = 65536  # bytes


def claim(folder: Path, command: str) -> None:
    """Makes the folder. Raises GaikouError if it holds another command's run, or a foreign file that is in the way."""
    folder.mkdir(parents=True, exist_ok=True)
    for other, names in _SIGNS.items():
        if other != command and any(_is_written_by(other, folder / it) for it in names):
            raise GaikouError(f"{folder} holds a run of `gaikou {other}`; give --out another folder")
    for path in (folder / it for it in _SIGNS[command]):
        if _head(path).strip() and not _is_written_by(command, path):
            cause = f"{path} was not written by `gaikou {command}`, and the report would replace it"
            raise GaikouError(f"{cause}; give --out another folder")


def write_files(folder: Path, command: str, files: Mapping[str, bytes]) -> None:
    """No file is replaced until all are on the disk, so that a full disk leaves the earlier run whole."""
    claim(folder, command)  # the other command may have finished meanwhile
    with TemporaryDirectory(dir=folder, prefix=".writing-") as drafts:
        for name, content in files.items():
            Path(drafts, name).write_bytes(content)
        for name in files:
            Path(drafts, name).replace(folder / name)


def _is_written_by(command: str, path: Path) -> bool:
    head = _head(path)
    return all(re.search(it, head) for it in _SIGNS[command][path.name])


def _head(path: Path) -> bytes:
    if not path.exists():
        return b""
    with path.open("rb") as file:
        return file.read(_HEAD)
