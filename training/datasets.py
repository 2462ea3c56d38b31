"""The labelled conversations, and copies of their domains as a busier author would have written them."""

import random
from dataclasses import dataclass, replace
from pathlib import Path

from gaikou.domain import Domain, Intent, Slot, load_domain
from gaikou.evaluation.files import Labelled, labelled_cases

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Dataset:
    name: str
    domain: Path
    cases: Path
    # short: ordinary traffic in a new user's domain; drills: dense with changes of mind; rich: in a domain with many
    # hints; stripped: the same without most of them; people: recorded, and labelled without its empty tasks
    kind: str

    @property
    def slots_only(self) -> bool:
        return self.kind == "people"

    def load(self) -> tuple[Domain, list[Labelled]]:
        domain = load_domain(self.domain)
        cases = labelled_cases(self.cases, domain, complain=print, warn=lambda _: None)
        if self.kind != "stripped":
            return domain, cases
        return without_hints(domain, random.Random(self.name)), cases[::2]  # half of them, to save time


def own_datasets() -> list[Dataset]:
    short = _in(ROOT / "tests" / "rounds", "short")
    rich = _in(ROOT / "tests" / "conversations", "rich")
    rich += [
        Dataset(it.parent.name, it.with_name("domain.yaml"), it, "rich")
        for it in sorted(ROOT.glob("domains/*/cases.yaml"))
    ]
    domains = {it.name: it.domain for it in (*short, *rich)} | {"shop": ROOT / "tests" / "shop.yaml"}
    drills = [replace(it, domain=domains.get(it.name, it.domain)) for it in _in(ROOT / "training" / "drills", "drills")]
    return [*short, *drills, *rich, *(Dataset(it.name, it.domain, it.cases, "stripped") for it in rich)]


def _in(folder: Path, kind: str) -> list[Dataset]:
    return [Dataset(it.stem, it.with_suffix(".yaml"), it, kind) for it in sorted(folder.glob("*.jsonl"))]


def without_hints(domain: Domain, chance: random.Random) -> Domain:
    """Drops keywords, examples, synonyms, aliases and cue words at random."""

    def some(words: list[str], share: float = 0.25) -> list[str]:
        return [it for it in words if chance.random() < share]

    def slot(it: Slot) -> Slot:
        values = {value: some(synonyms) for value, synonyms in it.values.items()}
        units = (
            it.units if chance.random() < 0.6 or len(set(it.units.values())) > 1 else dict(list(it.units.items())[:1])
        )
        hints = {key: some(getattr(it, key)) for key in ("aliases", "before", "after")}
        return it.model_copy(update={"values": values, "units": units, **hints})

    def intent(it: Intent) -> Intent:
        slots = {name: slot(one) for name, one in it.slots.items()}
        keywords = it.keywords[:1] + some(it.keywords[1:], 0.3)
        return it.model_copy(update={"keywords": keywords, "examples": some(it.examples, 0.3)[:2], "slots": slots})

    return domain.model_copy(update={"intents": {name: intent(it) for name, it in domain.intents.items()}})
