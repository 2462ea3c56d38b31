"""The figures of a run of first messages, and which entries it confused."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..api.turn import Json
from .message_labels import OUT_OF_SCOPE
from .names import OUTCOMES


def summarize_messages(rows: Sequence[Json]) -> Json:
    """The summary of one strategy, from the rows of a MessageGrader."""
    in_scope = [it for it in rows if it["label"] != OUT_OF_SCOPE]
    counts = _counts(rows) | {"in_scope": len(in_scope)}
    shares = {
        name: round(100 * part / whole, 1) if whole else None for name, (part, whole) in fractions(counts).items()
    }
    return {
        **shares,
        "counts": counts,
        "confusions": _confusions(in_scope),
        "missed": _by_label(it for it in rows if it["outcome"] == "missed" and not it["suggested"]),
        "out_of_scope_answered": _confusions(
            it for it in rows if it["label"] == OUT_OF_SCOPE and it["outcome"] == "wrong"
        ),
        "quoted": _by_label(it for it in rows if it["outcome"] == "quoted"),
        "offered": _by_label(it for it in rows if it["outcome"] == "offered"),
        "by_label": {label: _counts(group) for label, group in _grouped(rows).items()},
        "outcomes": [{key: it[key] for key in ("row", "label", "message", "outcome")} for it in rows],
    }


def fractions(counts: Json) -> dict[str, tuple[int, int]]:
    """Each figure as a count, and the count that it is a share of."""
    return {
        "right": (counts["right"], counts["in_scope"]),
        "reached": (counts["right"] + counts["offered"], counts["in_scope"]),
        "wrong": (counts["wrong"], counts["messages"]),
    }


def _counts(rows: Sequence[Json]) -> dict[str, int]:
    outcomes = Counter(it["outcome"] for it in rows)
    return {"messages": len(rows)} | {it: outcomes[it] for it in OUTCOMES}


def _confusions(rows: Iterable[Json]) -> list[Json]:
    """Each pair of a label and an entry taken for it: the most frequent first, then the more often wrong."""
    pairs = defaultdict(list)
    for row in rows:
        for how, other in _instead(row):
            pairs[row["label"], other].append(_example(row) | {"how": how})
    found: list[Json] = [
        {"label": label, "instead": other, "count": len(it), "how": dict(Counter(m["how"] for m in it)), "messages": it}
        for (label, other), it in pairs.items()
    ]
    return sorted(found, key=lambda it: (-it["count"], it["how"].get("suggested", 0)))


def _instead(row: Json) -> Iterator[tuple[str, str]]:
    ways = {"wrong": ("opened", "answered"), "missed": ("suggested",)}.get(row["outcome"], ())
    yield from ((how, it) for how in ways for it in row[how] if it != row["label"])


def _by_label(rows: Iterable[Json]) -> list[Json]:
    groups = sorted(_grouped(rows).items(), key=lambda it: -len(it[1]))
    return [{"label": label, "count": len(it), "messages": list(map(_example, it))} for label, it in groups]


def _grouped(rows: Iterable[Json]) -> dict[str, list[Json]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row["label"]].append(row)
    return groups


def _example(row: Json) -> Json:
    return {key: row[key] for key in ("row", "message", "reply")}
