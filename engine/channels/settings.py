"""Reads the file of channels. No error repeats a value, as it may be a secret."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..domain.document import read_document
from ..domain.endpoints import VARIABLE
from ..domain.files import read_yaml_text
from ..domain.report import Report, suggest
from ..errors import DomainError

Given = dict[str, str]

# YAML would read the braces of {token: ${NAME}} as a map, so they are other characters while it is parsed.
_HELD = re.compile("\ue000(\\w+)\ue001")


@dataclass(frozen=True)
class Setting:
    form: str  # a regex
    fix: str
    default: str | None = None  # None if it is required
    needs: str = ""  # another setting that must be given with it
    unless: str = ""  # one that makes a required setting needless
    is_list: bool = False  # its members are then joined by spaces


WEB_ADDRESS = r"https?://[\w.\[\]:-]+(?:/[!-~]*)?"
SECRET = r"[!-~]+"
AES_KEY = r"[A-Za-z0-9]{43}"
COMMON = {
    "agents": Setting("platform|console", "write `platform` or `console`, for where people answer", "platform"),
    "join": Setting(r"[0-4](?:\.\d+)?", "write the seconds to wait for a further piece, from 0 to 4", "1.2"),
}


def read_channels(
    source: str | os.PathLike[str] | Mapping[str, Any], known: Mapping[str, Mapping[str, Setting]]
) -> dict[str, Given]:
    """Each channel's settings, with the defaults. Raises DomainError with every mistake."""
    report = Report("channels" if isinstance(source, Mapping) else str(source))
    written = source if isinstance(source, Mapping) else _document(Path(source), report)
    if not written or not isinstance(written, Mapping):
        report.add_at(None, "it names no channel", f"write one of {', '.join(known)}, with its settings below it")
        written = {}
    found = {}
    for name, own in written.items():
        if name not in known:
            report.add_at(_line(name), f"`{name}` is not a channel", suggest(name, known))
        elif not isinstance(own, Mapping | None):
            report.add_at(_line(name), f"`{name}` is not a map of settings", "write them below it, as `key: value`")
        else:
            found[str(name)] = _settings(name, own or {}, known[name], report)
    if report.problems:
        raise DomainError(report.in_order())
    return found


def _document(path: Path, report: Report) -> Any:
    return read_document(VARIABLE.sub("\ue000\\1\ue001", read_yaml_text(path)), report, domain_keys=False)


def _settings(channel: str, written: Mapping[str, Any], known: Mapping[str, Setting], report: Report) -> Given:
    given = {key: it for key, it in written.items() if it is not None}
    found = {key: it.default or "" for key, it in known.items()}
    for key, value in written.items():
        if key not in known:
            # A key that lacks the space after its colon has swallowed the value.
            shown = re.split("[:：]", key)[0]
            fix = "write an ASCII colon and a space after it" if shown in known else suggest(shown, known)
            report.add_at(_line(key), f"`{shown}` is not read as a setting of `{channel}`", fix)
        if key not in known or value is None:
            continue
        found[key] = _value(f"`{key}` of `{channel}`", value, known[key], _line(key), report)
        if (needed := known[key].needs) and needed not in given:
            report.add_at(_line(key), f"`{key}` of `{channel}` needs `{needed}` too", known[needed].fix)
    for key, setting in known.items():
        if setting.default is None and key not in given and setting.unless not in given:
            report.add_at(_line(channel), f"`{channel}` has no `{key}`", setting.fix)
    return found


def _value(subject: str, written: Any, setting: Setting, line: int | None, report: Report) -> str:
    members = written if isinstance(written, list) and setting.is_list else [written]
    texts = [text.lower() if (text := str(it)).lower() in ("true", "false") else text for it in members]
    names = [name for it in texts for name in _HELD.findall(it)]
    if unset := next((it for it in names if not os.environ.get(it, "").strip()), None):
        report.add_at(
            line, f"{subject} reads the environment variable {unset}, which is not set", "set it where the bot runs"
        )
        return ""
    texts = [_HELD.sub(lambda found: os.environ[found[1]].strip(), it).strip() for it in texts]
    if any(isinstance(it, Mapping | list) for it in members) or not all(re.fullmatch(setting.form, it) for it in texts):
        report.add_at(line, f"{subject} is malformed", setting.fix)
    return " ".join(texts)


def _line(key: str) -> int | None:
    return getattr(key, "line", None)
