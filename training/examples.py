"""Plays labelled conversations, going on from each labelled state, and collects what the weights are fitted to."""

from array import array
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from datasets import Dataset
from labelled_readings import Teacher, facts_of, force

from gaikou.evaluation.replay import replay
from gaikou.evaluation.scoring import facts
from gaikou.pipeline.engine import Engine
from gaikou.understanding.candidates.proposals import propose
from gaikou.understanding.decision.decide import Decision, conclude
from gaikou.understanding.explanation import blocks_of
from gaikou.understanding.reader import Reader
from gaikou.understanding.scoring.scorer import Scorer
from gaikou.understanding.scoring.weights import Weights
from gaikou.understanding.scoring.word_scores import WordScores
from gaikou.understanding.topics.verdict import Topics


@dataclass
class Rows:
    """A sparse matrix of ones."""

    columns: array = field(default_factory=lambda: array("i"))
    ends: array = field(default_factory=lambda: array("i", [0]))

    def add(self, columns) -> int:
        self.columns.extend(columns)
        self.ends.append(len(self.columns))
        return len(self.ends) - 2


@dataclass
class Examples:
    """Sequences are sums of steps, steps of blocks, and blocks of features, since most are shared."""

    dataset: Dataset
    features: dict[tuple[str, str], int] = field(default_factory=dict)
    blocks: Rows = field(default_factory=Rows)
    steps: Rows = field(default_factory=Rows)
    sequences: Rows = field(default_factory=Rows)
    right: array = field(default_factory=lambda: array("b"))  # by sequence
    sizes: array = field(default_factory=lambda: array("i"))  # the number of sequences of each turn
    hard: array = field(default_factory=lambda: array("b"))
    verdicts: list[tuple[list[str], bool]] = field(default_factory=list)  # the signs of confidence, and if it was right
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def add_turn(self, scorer, sequences, is_hard: bool) -> None:
        blocks, steps = {}, {}

        def block(it) -> int:
            key = it[0], id(it[1])
            if key not in blocks:
                blocks[key] = self.blocks.add(
                    self.features.setdefault((it[0], name), len(self.features)) for name in it[1]
                )
            return blocks[key]

        def step(it) -> int:
            key = it.candidate, it.opening, tuple(tuple(one) for _, one in it.context)
            if key not in steps:
                steps[key] = self.steps.add([block(one) for one in blocks_of(scorer, it)])
            return steps[key]

        for sequence, is_right in sequences:
            self.sequences.add([step(it) for it in sequence.steps])
            self.right.append(is_right)
        self.sizes.append(len(sequences))
        self.hard.append(is_hard)


class TaughtReader(Reader):
    """Notes what the weights would have decided, and then takes the labelled reading."""

    def __init__(self, domain, weights: Weights, examples: Examples) -> None:
        super().__init__(domain, weights)
        self.examples, self.label, self.was_read = examples, None, False

    def find_topics(self, ranking) -> Topics:
        """Every reading stays in the running, so that the weights learn to open tasks without the matcher."""
        topics = super().find_topics(ranking)
        is_overruled = topics.opens is not None or topics.suggestions
        return Topics() if is_overruled else replace(topics, probability=1, is_taught=False)

    def decide(self, scorer, readings, attachments) -> Decision:
        decision = super().decide(scorer, readings, attachments)
        if self.label is None or self.was_read:  # it is reading a recorded reply
            return decision
        self.was_read, label = True, self.label
        teacher = Teacher(scorer, label, self.following, self.examples.dataset.slots_only)
        sequences = teacher.sequences()
        self._judge(teacher, decision, readings, bool(sequences))
        if not sequences and (texts := teacher.new_texts()):
            scorer = Scorer(propose(scorer.now, scorer.words.in_text, texts), WordScores(scorer.now, self.weights))
            teacher = Teacher(scorer, label, self.following, self.examples.dataset.slots_only)
            sequences = teacher.sequences()
        if sequences and not all(is_right for _, is_right in sequences):
            self.examples.add_turn(scorer, sequences, bool(label.get("hard")))
        best = teacher.best()
        conclusion = conclude(scorer.proposals, best[1] if best else teacher.empty, asks=bool(label.get("ambiguous")))
        if not best:
            force(conclusion.draft, label["state"])
        return replace(decision, conclusion=conclusion)

    def _judge(self, teacher: Teacher, decision: Decision, readings, is_proposed: bool) -> None:
        examples, label = self.examples, self.label

        def ends_right(found) -> bool:
            is_same = facts_of(found.draft, teacher.slots_only) == teacher.wanted
            return is_same and (bool(found.doubts) or not label.get("ambiguous"))

        best = conclude(teacher.scorer.proposals, readings[0])
        examples.verdicts.append((decision.signs, ends_right(best)))
        done, plain = decision.conclusion, not label.get("hard") and not label.get("ambiguous")
        got, before = facts_of(done.draft, teacher.slots_only), facts_of(teacher.empty.draft, teacher.slots_only)
        spoiled = got ^ teacher.wanted
        examples.counts.update(
            best=ends_right(best),
            wrong=not ends_right(done),
            unproposed=not is_proposed,
            unproposed_plain=not is_proposed and plain,
            passed=not decision.sure,
            blind=decision.sure and not ends_right(done),
            asked=plain and bool(done.doubts),
            silent=bool(spoiled & (got ^ before) if done.doubts else spoiled),
        )
        examples.counts.update(read=1)
        if not ends_right(best):
            examples.faults.append(_fault(teacher, best, decision, is_proposed))


def _fault(teacher: Teacher, best, decision: Decision, is_proposed: bool) -> str:
    now, got = teacher.scorer.now, facts_of(best.draft, teacher.slots_only)
    marks = "".join(it[0].upper() for it in ("hard", "ambiguous") if teacher.label.get(it)) + (
        "" if is_proposed else "!"
    )
    asked = f"{now.asked[1].label}?" if now.asked else now.question.kind if now.question else ""

    def written(found: set) -> str:
        return " ".join(f"{it.slot}={it.value}" if it.slot else f"[{it.intent}]" for it in sorted(found)).replace(
            '"', ""
        )

    difference = f"missing {written(teacher.wanted - got)} | extra {written(got - teacher.wanted)}"
    return f"{marks:2} {decision.confidence:.2f} ({asked}) {now.analysis.text.typed!r} | {difference}"


def collect(dataset: Dataset, weights: Weights) -> Examples:
    domain, cases = dataset.load()
    examples = Examples(dataset)
    reader = TaughtReader(domain, weights, examples)
    engine = Engine(domain, reader=reader)
    for case in cases:
        turns = replay(engine, case.case)
        for label, following in zip_longest(case.labels, case.labels[1:]):
            reader.label, reader.following, reader.was_read = label, following, False
            turn = next(turns)
            examples.counts.update(turns=1, plain=not label.get("hard") and not label.get("ambiguous"))
            if not reader.was_read and facts(turn.tasks, dataset.slots_only) != facts(
                label["state"], dataset.slots_only
            ):
                examples.counts.update(wrong=1, blind=1)
            reader.was_read = True
    return examples
