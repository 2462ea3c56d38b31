"""Finds a domain's files and reads them as text."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..errors import DomainError
from ..passages.splitting import Passage, split
from ..support import resources
from .report import refusal, suggest

MEGABYTE = 1024 * 1024
MAX_YAML_BYTES = 4 * MEGABYTE
MAX_DOCUMENT_BYTES = MEGABYTE
CASES_NAMES = ("cases.yaml", "cases.yml", "cases.jsonl")  # beside a domain
MISSING_FILE_FIX = "put the file beside the domain, or give its path from there"
_MARKDOWN = (".md", ".markdown")
_SAVE_AS_UTF8 = "save it as UTF-8 (in Notepad: File, Save As, Encoding)"
_SPLIT_VALUES = "make it smaller; long lists of values belong in CSV files, one a slot, and a long FAQ in `faq_from`"
_NO_DOMAINS = ("channels", "compose")  # what going live puts beside one
_USUAL_NAMES = ("domain.yaml", "domain.yml")


def bundled_names() -> list[str]:
    """The domains that ship with gaikou."""
    return sorted(path.parent.name for path in resources.folder("domains").glob("*/domain.yaml"))


def is_file(path: Path) -> bool:
    """Unlike Path.is_file, never raises for a name that is too long or a folder that is closed."""
    return os.path.isfile(path)  # noqa: PTH113


def cases_beside(domain: Path | None) -> list[Path]:
    return [it for name in CASES_NAMES if domain and is_file(it := domain.with_name(name))]


def stamps_of(paths: Iterable[Path]) -> dict[Path, object]:
    """For each file, what changes when it is saved, made or removed. Take them before the files are read."""
    found: dict[Path, object] = {}
    for path in map(Path.absolute, paths):
        try:
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_size, status.st_ino
        except (OSError, ValueError):
            found[path] = None
    return found


def find_domain(source: str | Path) -> Path:
    """The YAML file that a path or a bundled name stands for."""
    try:
        found = _candidates(Path(source))
    except (OSError, ValueError) as error:
        raise refusal(source, None, f"cannot be opened: {error}", "check the path and its permissions") from None
    if str(source) in bundled_names() and not any(map(_is_domain, found)):
        return resources.folder("domains") / source / "domain.yaml"
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(path.name for path in found)
        raise refusal(source, None, f"the folder holds several YAML files: {names}", "give the path of one of them")
    if Path(source).is_dir():
        raise refusal(source, None, "the folder holds no YAML file", "add a domain.yaml, or give another path")
    names = ", ".join(bundled_names())
    fix = suggest(str(source), bundled_names(), f"give a YAML file, its folder or a bundled name ({names})")
    raise refusal(source, None, "there is no such file, folder or bundled domain", fix)


def _candidates(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.is_file() else []
    files = sorted(file for file in path.iterdir() if file.suffix.lower() in (".yaml", ".yml") and is_file(file))
    files = [file for file in files if not file.name.startswith(".") and file.stem not in _NO_DOMAINS]
    return (
        [it for it in files if it.name in _USUAL_NAMES] or [it for it in files if it.name not in CASES_NAMES] or files
    )


def _is_domain(path: Path) -> bool:
    """Some other program's YAML must not hide a bundled domain."""
    try:
        return path.name in _USUAL_NAMES or "intents" in read_yaml_text(path)
    except DomainError:
        return True  # it may be one, and its author needs to see why it cannot be read


def read_yaml_text(path: Path) -> str:
    return read_text(path, "UTF-8", MAX_YAML_BYTES, _SAVE_AS_UTF8)


def read_passages(path: Path) -> list[Passage]:
    if path.suffix.lower() not in (*_MARKDOWN, ".txt"):
        raise refusal(path, None, "a document must be Markdown or plain text", "save it as a .md or .txt file")
    text = read_text(path, "UTF-8", MAX_DOCUMENT_BYTES, _SAVE_AS_UTF8, size_fix="split it into several files")
    if passages := split(path.stem, text, markdown=path.suffix.lower() in _MARKDOWN):
        return passages
    raise refusal(path, None, "the document holds no text", "fill it in, or leave it out")


def read_text(path: Path, encoding: str, max_bytes: int, encoding_fix: str, size_fix: str = _SPLIT_VALUES) -> str:
    """The file's text, with plain line ends and no byte-order mark."""
    try:
        if path.stat().st_size > max_bytes:
            cause = f"the file is larger than {max_bytes // MEGABYTE} MB"
            raise refusal(path, None, cause, size_fix)
        text = path.read_text(encoding=encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1 if isinstance(error, UnicodeDecodeError) else None
        raise refusal(path, line, f"the file is not {encoding} text", encoding_fix) from None
    except OSError as error:
        raise refusal(path, None, f"cannot be read: {error.strerror}", "check the file's permissions") from None
    if (at := text.find("\0")) >= 0:
        cause = f"the file is not {encoding} text: it holds the control character U+0000"
        raise refusal(path, text.count("\n", 0, at) + 1, cause, encoding_fix)
    return text
