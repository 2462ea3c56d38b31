"""Changed files: as a unified diff, and on the disk."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..errors import GaikouError

_LINE = re.compile(r"[^\n]*\n|[^\n]+")  # as git and patch count them


class Change(NamedTuple):
    path: Path
    old: str  # empty for a new file
    new: str


def exact_text(path: Path) -> str:
    """The file with its line ends and its byte-order mark. Empty if there is none."""
    try:
        return path.read_bytes().decode() if path.exists() else ""
    except (OSError, UnicodeError) as error:
        raise GaikouError(f"{path}: cannot be read as UTF-8 text: {getattr(error, 'strerror', error)}") from None


def diff_folder(changes: Sequence[Change]) -> Path:
    """Where the diff applies: the working folder if it holds the files, since `git apply` takes no path above it."""
    paths = [it.path for it in changes]
    if all(it.is_relative_to(Path.cwd()) for it in paths):
        return Path.cwd()
    return Path(os.path.commonpath([it.parent for it in paths]))


def diff(changes: Sequence[Change]) -> str:
    return "".join(line for it in changes for line in _diff_lines(it, diff_folder(changes)))


def write(changes: Sequence[Change]) -> None:
    """Each file is replaced whole, and none if one was edited while the model was at work. Raises OSError too."""
    if stale := next((it for it in changes if exact_text(it.path) != it.old), None):
        raise GaikouError(f"{stale.path} has been edited meanwhile, so nothing was written: apply the diff instead")
    for change in changes:
        with TemporaryDirectory(dir=change.path.parent, prefix=".writing-") as folder:
            draft = Path(folder, change.path.name)
            draft.write_bytes(change.new.encode())
            if change.path.exists():
                shutil.copymode(change.path, draft)
            draft.replace(change.path)


def _diff_lines(change: Change, folder: Path) -> Iterator[str]:
    name = change.path.relative_to(folder).as_posix()
    name += "\t" * (" " in name)  # or patch would end the name at its space
    old = f"a/{name}" if change.old else "/dev/null"
    for line in unified_diff(_LINE.findall(change.old), _LINE.findall(change.new), old, f"b/{name}"):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
