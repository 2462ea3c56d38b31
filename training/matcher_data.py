"""The labelled messages from which the matcher's weights are fitted, each with a domain to be read in."""

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from datasets import ROOT

from gaikou.domain import Domain, Faq, Intent, load_domain
from gaikou.domain.files import read_passages
from gaikou.language.text import bare
from gaikou.passages.splitting import Passage

Key = tuple[str, str | int]  # a kind of target, and its name or a passage's position
NONE: Key = ("none", "")
SETS = ROOT / "tests" / "first_messages"
_SMALL = ((1, 2), (3, 3), (4, 10), (2, 25))  # intents and FAQ entries
# Who wrote these was asked to make the utterances of a class unlike each other, which real ones are not.
_SCATTERED = ("phone", "speaker", "office", "loans", "rides", "civic")


@dataclass(frozen=True)
class Row:
    text: str
    right: frozenset[Key]  # any of these
    topic: str = ""


@dataclass(frozen=True)
class Sample:
    name: str  # of the business, which is left out as a whole
    kind: str
    domain: Domain
    rows: list[Row]


def sources() -> list[tuple[Callable[[Path], Iterator[Sample]], Path]]:
    own = ROOT / "training"
    return [
        *((_business, it) for it in sorted(SETS.glob("*.tsv"))),
        *((_oblique, it) for it in sorted(own.glob("oblique/*.tsv"))),
        *((_utterances, it) for it in sorted(own.glob("utterances/*.tsv"))),
        *((_document, it) for it in sorted(own.glob("documents/*")) if it.suffix != ".jsonl"),
        *((_round, it) for it in sorted(ROOT.glob("tests/rounds/*.jsonl"))),
    ]


def _cells(path: Path) -> list[list[str]]:
    return [it.split("\t") for it in path.read_text("utf-8").splitlines()]


def _json_lines(path: Path) -> list[dict]:
    return list(map(json.loads, path.read_text("utf-8").splitlines()))


def _row(text: str, key: Key, topic: str = "") -> Row:
    return Row(text, frozenset([key]), topic)


def _answered(turn: dict, topic: str = "") -> Row:
    return Row(turn["user"], frozenset(("faq", it) for it in turn["answers"]) or frozenset([NONE]), topic)


def _messages(domain: Domain, path: Path) -> list[Row]:
    def key(label: str) -> Key:
        return NONE if label == "none" else ("intent" if label in domain.intents else "faq", label)

    return [_row(text, key(label)) for label, text in _cells(path)]


def _oblique(path: Path) -> Iterator[Sample]:
    domain = load_domain(SETS / f"{path.stem}.yaml")
    yield Sample(path.stem, "oblique", domain, _messages(domain, path))


def _business(path: Path) -> Iterator[Sample]:
    domain, chance = load_domain(path.with_suffix(".yaml")), random.Random(path.stem)
    whole = Sample(path.stem, "first", domain, _messages(domain, path))
    talks = [it["turns"] for it in _json_lines(path.with_suffix(".jsonl"))]
    following = [_answered(it[1], f"{it[0]['user']} {it[0]['answers'][0]}") for it in talks if len(it) == 2]
    yield replace(whole, kind="several", rows=[_answered(it[0]) for it in talks if len(it) == 1])
    topics = [f"{it.text} {name}" for it in whole.rows for kind, name in it.right if kind == "faq"]
    topics += [it.label for it in domain.intents.values()] * 3
    turning = [replace(it, topic=chance.choice(topics)) for it in chance.sample(whole.rows, 60)]
    yield from (whole, replace(whole, kind="follow-up", rows=following), replace(whole, kind="new topic", rows=turning))
    yield from (_small(whole, chance, *it) for it in _SMALL)
    yield from (_with_passages(whole, chance, it) for it in (1, 0.4))


def _small(whole: Sample, chance: random.Random, intents: int, entries: int) -> Sample:
    """A few of its intents and entries, with fewer words. Messages for the others are then out of scope."""

    def cut(it: Intent | Faq, **least: int) -> Intent | Faq:
        return it.model_copy(update={key: getattr(it, key)[: chance.randint(least[key], 3)] for key in least})

    kept = {it.name: cut(it, keywords=0, examples=0) for it in chance.sample([*whole.domain.intents.values()], intents)}
    faq = [cut(it, questions=1) for it in chance.sample(whole.domain.faq, entries)]
    keys = {*(("intent", it) for it in kept), *(("faq", it.questions[0]) for it in faq)}
    inside, outside = [it for it in whole.rows if it.right & keys], [it for it in whole.rows if not it.right & keys]
    rows = inside + [_row(it.text, NONE) for it in chance.sample(outside, len(inside) // 2)]
    return Sample(whole.name, "small", whole.domain.model_copy(update={"intents": kept, "faq": faq}), rows)


def _with_passages(whole: Sample, chance: random.Random, share: float) -> Sample:
    """That share of its answers, without their questions, as a document."""
    moved = [it for it in whole.domain.faq if chance.random() < share]
    passages = [Passage("", it.questions[0][:4] * (chance.random() < 0.3), (it.answer,)) for it in moved]
    keys = {("faq", it.questions[0]): ("passage", at) for at, it in enumerate(moved)}
    rows = [
        _row(it.text, keys.get(key, key)) for it in whole.rows for key in it.right if share < 1 or key[0] != "intent"
    ]
    parts = {"faq": [it for it in whole.domain.faq if it not in moved], "passages": passages}
    domain = whole.domain.model_copy(update=parts | ({} if share < 1 else {"intents": {}}))
    return Sample(whole.name, "answers", domain, rows[:: 2 if share < 1 else 1])


def _utterances(path: Path) -> Iterator[Sample]:
    """Each line is a name, a label and utterances. A few are taught, with no keywords, and the others are asked."""
    classes = {name: (label, texts.split("|")) for name, label, texts in _cells(path)}
    outside, chance = classes.pop("none")[1], random.Random(path.stem)
    for form, taught in (("intent", 5), ("labelled", 3), ("faq", 4), ("faq", 3)):
        intents, faq, rows = {}, [], []
        for name, (label, texts) in classes.items():
            texts = chance.sample(texts, len(texts))
            if form == "faq":
                faq.append(Faq(questions=texts[:taught], answer=name))
            else:
                intents[name] = Intent(name=name, label=label if form == "labelled" else name, examples=texts[:taught])
            rows += [_row(it, ("faq", texts[0]) if form == "faq" else ("intent", name)) for it in texts[taught:][:4]]
        rows += [_row(it, NONE) for it in chance.sample(outside, len(rows) // 6)]
        kind = "scattered" if path.stem in _SCATTERED else "utterances"
        yield Sample(path.stem, kind, Domain(name=path.stem, intents=intents, faq=faq), rows)


def _document(path: Path) -> Iterator[Sample]:
    passages, rows = read_passages(path), []
    for case in _json_lines(path.with_suffix(".jsonl")):
        right = (at for at, it in enumerate(passages) if case["answer"] and bare(case["answer"]) in bare(it.text))
        rows.append(Row(case["question"], frozenset(("passage", at) for at in right) or frozenset([NONE])))
    yield Sample(path.stem, "document", Domain(name=path.stem, intents={}, passages=passages), rows)


def _round(path: Path) -> Iterator[Sample]:
    """The first turns of whole conversations. Of one that opens no task, it is not known whether the FAQ answers it."""
    domain = load_domain(path.with_suffix(".yaml"))
    no_task = frozenset([NONE, *(("faq", it.questions[0]) for it in domain.faq)])
    turns = (it["turns"][0] for it in _json_lines(path))
    asked = [(it["user"], dict.fromkeys(task["intent"] for task in it["state"])) for it in turns]
    rows = [_row(text, ("intent", name)) for text, intents in asked for name in intents]
    rows += [Row(text, no_task) for text, intents in asked if not intents]
    yield Sample(path.stem, "rounds", domain, rows)
