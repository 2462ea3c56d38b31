"""Learns rules/matching/weights.tsv from the project's labelled messages: python training/matcher.py

It first prints how weights do on the businesses that they have not seen.
"""

import argparse
import datetime as dt
import multiprocessing
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from datasets import ROOT
from matcher_data import NONE, Row, Sample, sources
from matcher_fitting import Table, fit

from gaikou import LLM
from gaikou.llm.client import Client
from gaikou.matching.matcher import SHORTLIST, TAKEN
from gaikou.matching.meanings import texts_to_encode
from gaikou.matching.network import as_matrix
from gaikou.state.draft import Draft
from gaikou.state.model import State
from gaikou.state.scene import Scene
from gaikou.understanding.reader import Reader
from gaikou.understanding.topics.parts import free_clauses, split_parts
from gaikou.understanding.topics.ranking import Ranking, Vectors
from gaikou.understanding.topics.verdict import Topics

HEAD = """\
# Written by `python training/matcher.py`; do not edit. The features are those of engine/matching.
# A feature's first weight counts directly. Each further one feeds a hidden unit, which counts as the last row says.
"""
IMPORTANCE = {"first": 2, "oblique": 2, "follow-up": 2, "document": 3, "utterances": 0.8, "answers": 0.5}
IMPORTANCE |= {"several": 1.5, "new topic": 0.7, "small": 0.7, "rounds": 0.8, "scattered": 0.3}
_FOLDS = 3
_NOW = dt.datetime(2026, 3, 9, 10)


class Example(NamedTuple):
    sample: str
    kind: str
    names: list[str]
    features: np.ndarray
    is_right: list[bool]  # for each of the shortlist, and for none
    is_in_scope: bool


class _Halted(Reader):
    """Keeps what the matcher would be given, and does not ask it."""

    ranking: Ranking

    def find_topics(self, ranking: Ranking) -> Topics:
        self.ranking = ranking
        return Topics()


def collect(job: tuple[Callable, Path, str | None]) -> list[Example]:
    make, path, encoder = job
    return [it for sample in make(path) for it in _examples(sample, _client(encoder) if encoder else None)]


@cache
def _client(encoder: str) -> Client:
    return Client(LLM(encoder=encoder))


def _examples(sample: Sample, client: Client | None) -> list[Example]:
    reader, asked = _Halted(sample.domain), []
    for row in sample.rows:
        reader.read(Draft(Scene(sample.domain, _NOW), State()), row.text)
        ranking = reader.ranking
        now, clauses = ranking.now, free_clauses(ranking.readings[0], ranking.opened)
        parts = split_parts(now, clauses, ranking.opened) if sample.kind == "several" else [clauses]
        for at, part in enumerate(filter(None, parts)):
            topic = now.text_of([it for earlier in parts[:at] for it in earlier]) or row.topic
            asked.append((replace(row, topic=topic), ranking, part, now.text_of(part)))
    vectors = None
    if client:
        texts = [it[-1] for it in asked]
        own = client.vectors_of(texts_to_encode(reader.index.matcher.targets))()
        vectors = Vectors(own, dict(zip(texts, client.vectors_of(texts)(), strict=True)))
    return [it for each in asked if (it := _example(sample, vectors, *each))]


def _example(sample: Sample, vectors: Vectors | None, row: Row, ranking: Ranking, clauses, text: str) -> Example | None:
    matcher, query = ranking.now.index.matcher, ranking.now.query(text)
    if not query.words or matcher.taught(text):
        return None
    ranking.vectors = vectors
    shortlist, features = matcher.features(query, ranking.clues(clauses, row.topic, sample.kind != "several"))
    targets = [matcher.targets[at] for at in shortlist]
    right = [(it.kind, it.position if it.kind == "passage" else it.name) in row.right for it in targets]
    matrix = as_matrix(features, list(features), len(right)).astype("f")
    is_none = NONE in row.right or not any(right)
    return Example(sample.name, sample.kind, list(features), matrix, [*right, is_none], NONE not in row.right)


def as_table(examples: list[Example]) -> Table:
    features = np.zeros((len(examples), SHORTLIST, len(examples[0].names)), "f")
    is_listed, is_right = np.zeros((2, len(examples), SHORTLIST + 1), bool)
    for at, it in enumerate(examples):
        places = [*range(len(it.features)), -1]
        features[at, places[:-1]], is_listed[at, places], is_right[at, places] = it.features, True, it.is_right
    return Table(features, is_listed, is_right, np.array([IMPORTANCE[it.kind] for it in examples], "f"))


def report(examples: list[Example], table: Table) -> None:
    folds = np.array([crc32(it.sample.encode()) % _FOLDS for it in examples])
    probabilities = np.zeros(table.is_right.shape)
    for fold in range(_FOLDS):
        probabilities[folds == fold] = fit(table[folds != fold]).forward(table[folds == fold])[1]
    order = np.argsort(-probabilities[:, :-1], 1)
    is_right, best = np.take_along_axis(table.is_right, order, 1), probabilities[:, :-1].max(1)
    kinds, in_scope = np.array([it.kind for it in examples]), np.array([it.is_in_scope for it in examples])
    for kind in IMPORTANCE:
        own, inside, is_taken = kinds == kind, (kinds == kind) & in_scope, best >= TAKEN
        shares = {"first": is_right[inside, 0], "among three": is_right[inside, :3].any(1)}
        shares |= {"right": (is_taken & is_right[:, 0])[inside], "wrong": (is_taken & ~is_right[:, 0])[own]}
        print(f"  {kind:11}{own.sum():5}", *(f"{name} {100 * it.mean():.1f}" for name, it in shares.items()), sep="  ")
    bands = np.minimum(4, (best * 5).astype(int))
    print("  right, by fifth of probability:", *(f"{100 * is_right[bands == it, 0].mean():.0f}" for it in range(5)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--encoder", help="a hub name or a folder; writes weights_with_encoder.tsv instead")
    encoder = parser.parse_args().encoder
    with multiprocessing.get_context("fork").Pool() as pool:
        examples = [it for found in pool.map(collect, [(*it, encoder) for it in sources()], 1) for it in found]
    table = as_table(examples)
    report(examples, table)
    path = ROOT / "rules" / "matching" / ("weights_with_encoder.tsv" if encoder else "weights.tsv")
    path.write_text(HEAD + fit(table).as_text(examples[0].names), encoding="utf-8")


if __name__ == "__main__":
    main()
