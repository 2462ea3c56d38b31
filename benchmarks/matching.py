"""How messages are matched, beside plain TF-IDF: python benchmarks/matching.py [DOMAIN MESSAGES.tsv]...

With no arguments it takes tests/first_messages. A .jsonl file beside the messages adds follow-ups and several
questions in one message. GAIKOU_ENCODER adds an encoder.
"""

import json
import math
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from timing import NOW

from gaikou import LLM, Turn
from gaikou.domain import Domain, load_domain
from gaikou.evaluation.replay import case_from, replay
from gaikou.llm.client import Client
from gaikou.pipeline.engine import Engine

OWN = Path(__file__).parents[1] / "tests" / "first_messages"
_WRONG_ALLOWED = 0.04


def own_sets() -> list[tuple[Path, Path]]:
    return [(it.with_suffix(".yaml"), it) for it in sorted(OWN.glob("**/*.tsv"))]


def last_turn(engine: Engine, *messages: str) -> Turn:
    return list(replay(engine, case_from({"id": "a", "now": NOW, "turns": [{"user": it} for it in messages]})))[-1]


def found_in(turn: Turn) -> set[str]:
    return {it["intent"] for it in turn.tasks} | {it["question"] for it in turn.events if it["type"] == "answered"}


def taught(domain: Domain) -> dict[str, list[str]]:
    intents = {it.name: [it.label, *it.examples] for it in domain.intents.values()}
    return intents | {it.questions[0]: it.questions for it in domain.faq}


def measure(domain_file: Path, messages: Path) -> Counter[str]:
    domain = load_domain(domain_file)
    engine, rows = Engine(domain, Client(LLM(encoder=LLM.from_env().encoder))), _rows(messages)
    counts = Counter(messages=len(rows), in_scope=sum(label != "none" for label, _ in rows))
    for label, text in rows:
        turn, title = last_turn(engine, text), domain.intents[label].label if label in domain.intents else label
        is_right, is_offered = found_in(turn) == {label}, title in turn.options and len(turn.options) <= 3
        counts.update(right=is_right, reached=is_right or (is_offered and not found_in(turn)))
        counts.update(wrong=bool(found_in(turn)) and not is_right, sure=turn.sure)
        counts.update(wrong_and_sure=turn.sure and bool(found_in(turn)) and not is_right)
        counts.update(suggested_in_vain=label == "none" and turn.route == "clarify" and 0 < len(turn.options) <= 3)
    for label, text in ((label, it) for label, texts in taught(domain).items() for it in texts):
        counts.update(taught=1, taught_right=found_in(last_turn(engine, text)) == {label})
    talks = messages.with_suffix(".jsonl")
    for turns in (json.loads(it)["turns"] for it in talks.read_text("utf-8").splitlines()) if talks.exists() else ():
        kind, found = (
            "following" if turns[1:] else "several",
            found_in(last_turn(engine, *(it["user"] for it in turns))),
        )
        counts.update({kind: 1, f"{kind}_right": found == set(turns[-1]["answers"])})
        counts.update({f"{kind}_wrong": not found <= set(turns[-1]["answers"])})
    return counts + _plain(domain, rows)


def _rows(path: Path) -> list[list[str]]:
    return [it.split("\t", 1) for it in path.read_text("utf-8").splitlines() if it]


def _plain(domain: Domain, rows: list[list[str]]) -> Counter[str]:
    """Character 1- and 2-grams against each class's centroid. Its threshold is chosen on the very same messages."""
    classes = taught(domain) | {it.name: [it.label, *it.examples, *it.keywords] for it in domain.intents.values()}
    texts = [it for own in classes.values() for it in own]
    frequencies = Counter(gram for it in texts for gram in set(_grams(it)))

    def vector(text: str) -> dict[str, float]:
        return _unit({it: math.log((1 + len(texts)) / (1 + frequencies[it])) + 1 for it in _grams(text)})

    centroids = {name: _unit(sum(map(Counter, map(vector, own)), Counter())) for name, own in classes.items()}
    counts, choices = Counter[str](), []
    for label, text in rows:
        asked = vector(text)
        scores = {
            name: sum(it.get(gram, 0) * weight for gram, weight in asked.items()) for name, it in centroids.items()
        }
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:3]
        counts.update(plain_reached=label in best)
        choices.append((2 * scores[best[0]] - scores[best[1]], best[0] == label))  # its score and its margin
    for _, is_right in sorted(choices, reverse=True):
        if not is_right and counts["plain_wrong"] + 1 > _WRONG_ALLOWED * len(rows):
            break
        counts["plain_right" if is_right else "plain_wrong"] += 1
    return counts


def _grams(text: str) -> list[str]:
    return [text.lower()[at : at + size] for size in (1, 2) for at in range(len(text) - size + 1)]


def _unit(vector: dict[str, float]) -> dict[str, float]:
    norm = math.hypot(*vector.values()) or 1
    return {gram: it / norm for gram, it in vector.items()}


def _line(name: str, counts: Counter[str]) -> str:
    counts["out_of_scope"] = counts["messages"] - counts["in_scope"]
    bases = dict.fromkeys(("right", "reached"), "in_scope") | dict.fromkeys(
        ("wrong", "sure", "wrong_and_sure"), "messages"
    )
    bases |= {"suggested_in_vain": "out_of_scope", "taught_right": "taught"}
    bases |= {f"{kind}_{it}": kind for kind in ("following", "several") for it in ("right", "wrong")}
    bases |= {"plain_right": "in_scope", "plain_reached": "in_scope", "plain_wrong": "messages"}
    shares = (f"{it} {100 * counts[it] / counts[base]:.1f}" for it, base in bases.items() if counts[base])
    return f"  {name:10} {'  '.join(shares)}"


def report(sets: Iterable[tuple[Path, Path]]) -> None:
    total = Counter[str]()
    for domain, messages in sets:
        total += (counts := measure(domain, messages))
        print(_line(messages.stem, counts), flush=True)
    print(_line("all", total))


if __name__ == "__main__":
    paths = list(map(Path, sys.argv[1:]))
    report(zip(paths[::2], paths[1::2], strict=True) if paths else own_sets())
