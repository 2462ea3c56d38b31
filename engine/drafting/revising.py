"""Writes suggestions into a domain's files, and keeps those after which the real loader reads what was meant."""

import codecs
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from ..domain import Domain, domain_warnings, load_domain
from ..domain.files import is_file
from ..domain.report import report_on
from ..domain.schema import Place
from ..errors import DomainError, GaikouError, Problem
from ..matching.advice import matching_warnings
from ..support.resources import YAML_LOADER
from .changes import Change, exact_text
from .sheet_edits import CsvEditor, with_rows_to_paste
from .suggestions import Dropped, Suggestion, Wordings, by_place, with_wordings, wordings
from .yaml_edits import YamlEditor

_NOT_IN_PLACE = "the file is written in a way that cannot take it without other changes"


def all_warnings(domain: Domain) -> list[Problem]:
    """What `gaikou check` says of a domain's wording and structure."""
    report = report_on(domain)
    report.problems += domain_warnings(domain)
    matching_warnings(domain, report)
    return report.in_order()


class Reviser:
    def __init__(self, domain: Domain) -> None:
        assert domain.path
        self._domain, self._path = domain, domain.path
        self._text = exact_text(self._path)
        try:
            self._yaml = YamlEditor(self._text)
        except yaml.YAMLError as error:
            raise GaikouError(f"{self._path}: cannot be edited in place: {error}") from None
        self._sheet = self._path.parent / (domain.faq_from or "")
        self._sheet_text = exact_text(self._sheet) if _has_editable_sheet(domain) else ""
        self._csv = CsvEditor(self._sheet, self._sheet_text) if self._sheet_text else None
        # For the wordings of a sheet that is never rewritten.
        self.to_paste = self._path.with_name(f"{self._sheet.stem}.wordings.csv")
        self._pasted = exact_text(self.to_paste) if domain.faq_from and not self._csv else ""
        self._warnings = {it.cause for it in all_warnings(domain)}
        self.written = self._loaded([])  # without the lessons that it has been taught

    def sift(self, suggestions: Sequence[Suggestion]) -> tuple[list[Suggestion], list[Dropped]]:
        """Those that are kept, and the others. A group that fails is halved until the culprit stands alone."""
        kept, dropped, groups = list[Suggestion](), list[Dropped](), [list(suggestions)]
        while groups:
            group = groups.pop()
            if not (fault := self._fault([*kept, *group])):
                kept += group
            elif len(group) > 1:
                groups += [group[len(group) // 2 :], group[: len(group) // 2]]
            else:
                dropped += [Dropped(it, fault) for it in group]
        return kept, dropped

    def changes(self, suggestions: Sequence[Suggestion]) -> list[Change]:
        """The files that would differ, each by its real path."""
        return [it._replace(path=it.path.resolve()) for it in self._changes(suggestions) if it.new != it.old]

    def revised(self, suggestions: Sequence[Suggestion]) -> Domain:
        """The domain as a bot would have it after the changes."""
        return with_wordings(self._domain, self._live(by_place(suggestions)))

    def _live(self, added: Wordings) -> Wordings:
        """Those that count without being pasted."""
        return {place: it for place, it in added.items() if self._csv or not self._sheet_line(place)}

    def _loaded(self, suggestions: Sequence[Suggestion]) -> Domain:
        """The domain that the changed files give, loaded from a copy of them. Raises DomainError."""
        with TemporaryDirectory(prefix="gaikou-draft-") as folder:
            for path in self._files():
                shutil.copyfile(path, _mirrored(path, folder))
            for change in self._changes(suggestions):
                _mirrored(change.path, folder).write_bytes(change.new.encode())
            return load_domain(_mirrored(self._path, folder))

    def _fault(self, suggestions: Sequence[Suggestion]) -> str | None:
        added = by_place(suggestions)
        warnings = all_warnings(with_wordings(self._domain, added))
        if warning := next((it for it in warnings if it.cause not in self._warnings), None):
            return f"`gaikou check` would warn: {warning.cause}"
        meant = with_wordings(self.written, self._live(added))
        try:
            is_as_meant = _content(self._loaded(suggestions)) == _content(meant)
        except DomainError as error:
            return f"the domain would not load: {error.problems[0].cause}"
        return None if is_as_meant else _NOT_IN_PLACE

    def _changes(self, suggestions: Sequence[Suggestion]) -> Iterator[Change]:
        added = by_place(suggestions)
        in_yaml: Wordings = {place: it for place, it in added.items() if not self._sheet_line(place)}
        in_sheet = {place: it for place, it in added.items() if place not in in_yaml}
        yield Change(self._path, self._text, self._yaml.with_wordings(in_yaml))
        if self._csv:
            by_line = {self._sheet_line(place): it for place, it in in_sheet.items()}
            yield Change(self._sheet, self._sheet_text, self._csv.with_wordings(by_line))
        elif in_sheet:
            rows = {self._domain.faq[int(place[1])].questions[0]: it for place, it in in_sheet.items()}
            yield Change(self.to_paste, self._pasted, with_rows_to_paste(self._pasted, rows))

    def _sheet_line(self, place: Place) -> int:
        """Where the FAQ entry starts in its sheet, or 0 for a list that stands in the YAML."""
        entry = self._domain.faq[int(place[1])] if place[0] == "faq" else None
        return entry.source.line or 0 if entry and entry.source and not entry.is_template else 0

    def _files(self) -> set[Path]:
        """Each file that the YAML names."""
        names = {it.value.strip() for it in yaml.parse(self._text, YAML_LOADER) if isinstance(it, yaml.ScalarEvent)}
        paths = (self._path.parent / it for it in names if it and not Path(it).is_absolute())
        return set(filter(is_file, paths))


def _has_editable_sheet(domain: Domain) -> bool:
    """A diff is UTF-8 text, and a file that is named by an absolute path may serve other domains."""
    path = Path(domain.faq_from or "")
    is_utf8 = codecs.lookup(domain.encoding or "utf-8").name.startswith("utf-8")
    return path.suffix.lower() in (".csv", ".tsv", ".txt") and is_utf8 and not path.is_absolute()


def _mirrored(path: Path, folder: str) -> Path:
    """Its whole path is kept, so that a name with `..` leads to the same file."""
    copy = Path(folder, *Path(os.path.normpath(path)).parts[1:])
    copy.parent.mkdir(parents=True, exist_ok=True)
    return copy


def _content(domain: Domain) -> object:
    """All that a domain says, with its wordings in any order. Shared slots count where the intents have them."""
    copy = domain.model_copy(deep=True)
    for texts in wordings(copy).values():
        texts[:] = sorted(set(texts))
    return copy.model_dump_json(exclude={"slots"})
