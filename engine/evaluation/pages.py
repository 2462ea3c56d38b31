"""The page of a run."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..api.turn import Json
from ..domain.schema import Domain
from ..reports.languages import Language
from ..reports.notes import Note, counted, listed
from ..reports.pages import render
from ..reports.phrases import Phrases
from .message_labels import OUT_OF_SCOPE
from .names import AMOUNTS, FIGURES, LOWER_IS_BETTER, MESSAGE_FIGURES, MESSAGE_LISTS, OUTCOMES
from .running import Result
from .state_words import StateWords
from .turn_views import strategy_view


@dataclass(frozen=True)
class Page:
    domain: Domain
    summary: Json
    earlier: Json | None  # the summary that it is compared with
    lang: Language

    def of_conversations(self, results: Sequence[Result]) -> bytes:
        words = StateWords(self.domain, Phrases(self.lang))
        views = {
            name: strategy_view(
                (it for it in results if it.strategy == name),
                set(self._since().get(name, {}).get("broken", ())),
                words,
                self.summary["slots_only"],
            )
            for name in self.summary["strategies"]
        }
        return self._render("eval.html", figures=FIGURES, views=views, group_change=self._group_change)

    def of_messages(self) -> bytes:
        titles = {name: it.label for name, it in self.domain.intents.items()}
        return self._render(
            "messages.html",
            figures=MESSAGE_FIGURES,
            lists=MESSAGE_LISTS,
            outcomes=OUTCOMES,
            titles=titles | {OUT_OF_SCOPE: Phrases(self.lang)("messages.out_of_scope")},
            before=self._earlier_outcomes(),
        )

    def _render(self, template: str, **data: object) -> bytes:
        return render(
            template,
            self.lang,
            run=self.summary,
            domain=self.domain.label or self.domain.name,
            strategies=sorted(self.summary["strategies"], key=lambda it: it != self.summary["strategy"]),
            since=self._since(),
            notes=list(self._notes()),
            shown=shown,
            is_worse=_is_worse,
            moment=_moment,
            **data,
        )

    def _since(self) -> Json:
        return dict((self.summary["earlier"] or {}).get("strategies", {}))

    def _notes(self) -> Iterator[Note]:
        phrases = Phrases(self.lang)
        yield listed(phrases, phrases("page.left_out"), self.summary["problems"])
        yield listed(phrases, phrases("page.warnings"), self.summary["warnings"])
        for name, strategy in self.summary["strategies"].items():
            for key in ("unanswered", "unusable", "retries"):
                heading = phrases("page.aside", text=phrases(f"page.{key}"), note=phrases.name("strategies", name))
                yield counted(phrases, heading, strategy[key])

    def _group_change(self, strategy: str, grouping: str, group: str, figure: str) -> float | None:
        """Gives the change for one kind or turn number, or None if either run lacks that figure."""
        with suppress(LookupError, TypeError):
            now, then = (it["strategies"][strategy][grouping][group] for it in (self.summary, self.earlier or {}))
            return float(round(now[figure] - then[figure], 1))
        return None

    def _earlier_outcomes(self) -> dict[str, Counter[str]]:
        """Counts the earlier run's outcomes for each label."""
        strategy = (self.earlier or {}).get("strategies", {}).get(self.summary["strategy"], {})
        counts = defaultdict[str, Counter[str]](Counter)
        for it in strategy.get("outcomes", ()):
            counts[it["label"]][it["outcome"]] += 1
        return counts


def shown(figure: str, value: float | None) -> str:
    return "-" if value is None else f"{value:g}" if figure in AMOUNTS else f"{value:.1f}%"


def _is_worse(figure: str, change: float) -> bool:
    return (change > 0) == (figure in LOWER_IS_BETTER)


def _moment(iso: str) -> str:
    return iso[:19].replace("T", " ")
