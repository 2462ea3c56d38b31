"""Has a model draft a domain, and sends the draft back until the real loader finds nothing wrong with it."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from ..domain import Domain, load_domain
from ..errors import DomainError, Problem
from ..llm.consulting import Prompt
from ..llm.tags import Parts
from ..understanding.analysis.domain_index import DomainIndex
from .asking import Asker, NoAnswer, UnusableAnswer
from .revising import Reviser, all_warnings
from .skeleton import remove_unfounded, skeleton, sketched_wordings
from .sketch import BadSketch, parse_sketch, written_sketch
from .sources import Sources
from .suggestions import by_place
from .widening import with_suggestions
from .yaml_edits import YamlEditor

ROUNDS = 3


@dataclass
class Draft:
    text: str  # YAML, or the model's answer if that could not be read
    is_yaml: bool = False
    domain: Domain | None = None  # None if it does not load
    errors: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # what the sources do not hold
    warnings: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)  # what the model found the sources to lack


def draft_domain(sources: Sources, asker: Asker, announce: Callable[[int, int], None]) -> Draft:
    """The latest draft that loads, or else the one that got furthest. Raises NoAnswer if there is none."""
    drafts: list[Draft] = []
    feedback: Parts = []
    for number in range(1, ROUNDS + 1):
        announce(number, ROUNDS)
        try:
            written = asker.ask(Prompt("draft", [*sources.parts(), *feedback]), written_sketch)
        except UnusableAnswer as error:
            drafts.append(Draft(error.answer, errors=[str(error)]))
            break
        except NoAnswer:
            if not drafts:
                raise
            break
        drafts.append(draft := _judged(written, sources))
        mistakes = [*draft.errors, *draft.removed, *draft.warnings]
        previous, feedback = feedback, [("previous", written), ("mistakes", "\n".join(mistakes))]
        if not mistakes or feedback == previous:
            break
    return max(reversed(drafts), key=lambda it: (it.domain is not None, it.is_yaml))


def _judged(written: str, sources: Sources) -> Draft:
    try:
        sketch = parse_sketch(written)
    except BadSketch as error:
        return Draft(written, errors=error.mistakes)
    removed = remove_unfounded(sketch, sources)
    draft = Draft(skeleton(sketch, sources), is_yaml=True, removed=removed, missing=sketch.missing)
    suggestions = list(sketched_wordings(sketch))
    with TemporaryDirectory(prefix="gaikou-draft-") as folder:
        path = Path(folder, "domain.yaml")
        path.write_text(draft.text, encoding="utf-8")
        if sources.sheet:
            shutil.copyfile(sources.sheet, path.with_name(sources.sheet.name))
        try:
            bare = load_domain(path)
        except DomainError as error:
            draft.errors = [_told(it, draft.text) for it in error.problems]
            draft.text = YamlEditor(draft.text).with_wordings(by_place(suggestions))
            return draft
        # Its wordings pass the same tests as those of a widening.
        widening = with_suggestions(DomainIndex(bare), Reviser(bare), suggestions)
    draft.text, draft.domain = next((it.new for it in widening.changes), draft.text), widening.domain
    own = (it for it in all_warnings(draft.domain) if it.file == str(draft.domain.path))  # the sheet's are its author's
    draft.warnings = [f"{it.cause}; {it.fix}" for it in own]
    return draft


def _told(problem: Problem, text: str) -> str:
    """A mistake with its line quoted, since the model has not seen the YAML."""
    line = text.split("\n")[(problem.line or 1) - 1].strip()
    return f"at `{line}`: {problem.cause}; {problem.fix}"
