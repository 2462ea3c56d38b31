"""The folder that a draft is written to. No file in it is ever replaced."""

import filecmp
import os
from itertools import chain, count
from pathlib import Path

from ..domain.files import is_file
from ..errors import GaikouError
from .new_domain import Draft


def check_free(folder: Path, sheet: Path | None) -> None:
    """Raises GaikouError, before the model is paid, if the draft could not be written."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise GaikouError(f"{folder} is a file. Give a folder for a new domain, or add --widen for this one.")
    if taken := next((it for name in ("domain.yaml", "domain.yml") if os.path.lexists(it := folder / name)), None):
        raise GaikouError(f"{taken} is already there, so nothing was written. Give another folder, or add --widen.")
    if sheet and os.path.lexists(copy := folder / sheet.name) and not _is_same(copy, sheet):
        raise GaikouError(f"{copy} is already there and differs from {sheet}, so nothing was written.")
    nearest = next(it for it in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(it))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise GaikouError(f"{folder}: cannot be written, as {nearest} is no folder that you may write to")


def write_draft(folder: Path, draft: Draft, sheet: Path | None) -> Path:
    """Writes it with a copy of the sheet, and returns its path. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    if sheet and draft.is_yaml and not _is_same(folder / sheet.name, sheet):
        _create(folder / sheet.name, sheet.read_bytes())
    stem, suffix = "domain" if draft.domain else "failed-draft", ".yaml" if draft.is_yaml else ".txt"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    path = next(it for name in names if not os.path.lexists(it := folder / (name + suffix)))
    _create(path, draft.text.encode(errors="backslashreplace"))
    return path


def _is_same(one: Path, other: Path) -> bool:
    return is_file(one) and filecmp.cmp(one, other, shallow=False)


def _create(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
