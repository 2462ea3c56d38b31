"""What a draft is made from: descriptions, an FAQ sheet and old chats."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..domain.faq_file import add_faq_from
from ..domain.files import MAX_DOCUMENT_BYTES, is_file, read_text
from ..domain.report import Report
from ..domain.schema import Domain, Faq
from ..errors import DomainError, GaikouError
from ..llm.masking import clip
from ..llm.tags import Parts
from .chats import Chat, masked_sample, read_chats
from .sampling import spread

ABOUT_LENGTH = 20_000  # characters of all descriptions together
SHOWN_ENTRIES = 150  # of a sheet
_ANSWER_LENGTH = 60  # characters of each
_DESCRIPTIONS, _SHEETS, _LOGS = (".txt", ".md", ".markdown"), (".csv", ".xlsx", ".xlsm", ".xls"), (".jsonl",)
_SHORTEN = "keep what customers ask about, and name the rest in the domain's `documents`"


@dataclass
class Sources:
    about: str = ""
    sheet: Path | None = None
    encoding: str | None = None  # of the sheet
    entries: list[Faq] = field(default_factory=list)  # of the sheet
    chats: list[Chat] = field(default_factory=list)  # a masked sample
    notes: list[str] = field(default_factory=list)  # what was left out

    def parts(self) -> Parts:
        """The sources as a prompt shows them."""
        rows = (f"{it.questions[0]} | {clip(it.answer, _ANSWER_LENGTH)}" for it in spread(self.entries, SHOWN_ENTRIES))
        chats = (it for number, chat in enumerate(self.chats, 1) for it in (("chat", str(number)), *chat))
        return [("about", self.about), ("sheet", "\n".join(" ".join(it.split()) for it in rows)), *chats]


def read_sources(about: str, paths: Sequence[Path], encoding: str | None = None) -> Sources:
    """Each file is read as its extension says. Raises GaikouError."""
    for path in paths:
        if not is_file(path):
            raise GaikouError(f"{path}: there is no such file")
        if path.suffix.lower() not in (*_DESCRIPTIONS, *_SHEETS, *_LOGS):
            raise GaikouError(f"{path}: give a description (.txt, .md), an FAQ sheet (.csv, .xlsx) or chats (.jsonl)")
    texts, sheets, logs = (
        [it for it in dict.fromkeys(paths) if it.suffix.lower() in kind] for kind in (_DESCRIPTIONS, _SHEETS, _LOGS)
    )
    sources = Sources("\n\n".join(filter(None, (about.strip(), *map(_description, texts)))), encoding=encoding)
    if len(sources.about) > ABOUT_LENGTH:
        cause = f"the description has {len(sources.about):,} characters, and the limit is {ABOUT_LENGTH:,}"
        raise GaikouError(f"{cause}: {_SHORTEN}")
    if len(sheets) > 1:
        raise GaikouError(f"a domain has one FAQ sheet: join {sheets[0]} and {sheets[1]}, as two worksheets if need be")
    if encoding and not any(it.suffix.lower() == ".csv" for it in sheets):
        raise GaikouError("--encoding is for an FAQ sheet in a CSV file; save other files as UTF-8")
    if sheets:
        sources.sheet, sources.entries = sheets[0], _entries(sheets[0], encoding)
    chats = [it for path in logs for it in read_chats(path, sources.notes)]
    sources.chats = masked_sample(chats)
    if len(sources.chats) < len(chats):
        sources.notes.append(f"The model is shown {len(sources.chats)} of the {len(chats)} chats.")
    if len(sources.entries) > SHOWN_ENTRIES:
        sources.notes.append(f"The model is shown {SHOWN_ENTRIES} of the sheet's {len(sources.entries)} entries.")
    return sources


def _description(path: Path) -> str:
    if text := read_text(path, "UTF-8", MAX_DOCUMENT_BYTES, "save it as UTF-8", _SHORTEN).strip():
        return text
    raise GaikouError(f"{path}: the file holds no text")


def _entries(path: Path, encoding: str | None) -> list[Faq]:
    holder, report = Domain(name="sheet", intents={}, faq_from=path.name, encoding=encoding), Report("--encoding")
    add_faq_from(holder, path.parent, report)
    # There is no domain yet in which to name an encoding.
    fix = "save it as CSV UTF-8, or name its encoding (--encoding gbk for Chinese Excel)"
    if problems := [replace(it, fix=fix) if "`faq_from`" in it.fix else it for it in report.in_order()]:
        raise DomainError(problems)
    return holder.faq
