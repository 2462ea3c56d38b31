"""A bot's figures by day, from the counts that its turns have left in the store."""

import csv
import datetime as dt
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ..api.turn import Json
from ..domain.schema import Domain

TOTALS = (
    "conversations",
    "settled",
    "messages",
    "misses",
    "undelivered",
    "model_calls",
    "prompt_tokens",
    "completion_tokens",
)
BREAKDOWNS = {
    "handoffs": ("handoff",),
    "finished": ("finished",),
    "gave_up": ("gave_up",),
    "questions": ("question", "intent"),
}
_TOP = 20  # rows of a breakdown
_FORMULA = "=+-@＝＋－＠"


def days_until(last: dt.date, count: int) -> list[str]:
    return [(last - dt.timedelta(it)).isoformat() for it in reversed(range(count))]


def figures(domain: Domain, counts: Mapping[str, Mapping[str, int]]) -> Json:
    """Each figure has a number for each day. A breakdown has its total too, and its largest rows."""
    days = sorted(counts)
    sums = Counter[str]()
    for day in days:
        sums.update(counts[day])

    def by_day(name: str) -> list[int]:
        return [counts[day].get(name, 0) for day in days]

    found: Json = {"days": days} | {name: by_day(name) for name in TOTALS}
    for title, kinds in BREAKDOWNS.items():
        starts = tuple(f"{it}:" for it in kinds)
        names = [name for name, count in sums.most_common() if count > 0 and name.startswith(starts)]
        rows = [{**_named(domain, name), "total": sums[name], "by_day": by_day(name)} for name in names[:_TOP]]
        totals = [sum(it for name, it in counts[day].items() if name.startswith(starts)) for day in days]
        found[title] = {"by_day": totals, "top": rows}
    return found


def _named(domain: Domain, counted: str) -> Json:
    """An intent that the domain has lost since goes by its name."""
    kind, _, name = counted.partition(":")
    name, _, slot = name.rpartition(":") if kind == "gave_up" else (name, "", "")
    intent = domain.intents.get(name) if kind not in ("handoff", "question") else None
    asked = intent.slots[slot].label if intent and slot in intent.slots else slot
    return {"name": name, "label": intent.label if intent else name} | ({"slot": asked} if kind == "gave_up" else {})


def figures_csv(found: Json, misses: Iterable[Json], words: Mapping[str, str]) -> bytes:
    """A row for each figure, with a column for each day. The byte-order mark is how Excel knows UTF-8."""
    text = io.StringIO()
    rows = [[words["figure"], words["item"], words["total"], *found["days"]], *_rows(found, words)]
    rows += [[words["top_misses"], it["text"], it["count"]] for it in misses]
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _rows(found: Json, words: Mapping[str, str]) -> Iterator[list[object]]:
    yield from ([words[name], "", sum(found[name]), *found[name]] for name in TOTALS)
    for title in BREAKDOWNS:
        yield [words[title], "", sum(found[title]["by_day"]), *found[title]["by_day"]]
        for row in found[title]["top"]:
            label = words.get(f"cause_{row['name']}", row["label"]) if title == "handoffs" else row["label"]
            slot = f" · {row['slot'] or words['read_back']}" if "slot" in row else ""
            yield [words[title], label + slot, row["total"], *row["by_day"]]


def _as_text(cell: object) -> object:
    """A spreadsheet would run =… as a formula, also after a semicolon where that parts cells, and 007 would be 7."""
    if not isinstance(cell, str):
        return cell
    plain = " ".join("".join(it if it.isprintable() else " " for it in cell).split()).replace(";", "；")
    is_read_otherwise = plain[:1] in tuple(_FORMULA) or (plain[:1].isdigit() and not _is_day(plain))
    return f"'{plain}" if is_read_otherwise else plain


def _is_day(text: str) -> bool:
    try:
        return dt.date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
