"""What Prometheus scrapes."""

import os
from collections.abc import Sequence
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from ..api.turn import Json, Route, Turn
from ..llm.calls import was_sent

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # the variable by which workers pool their figures

_CHANNEL_GAUGES = (
    ("waiting", "waiting", "Conversations whose messages are due and not yet in hand."),
    ("behind_seconds", "behind", "How long the first of those has been due."),
    ("failing", "error", "1 if the latest call to the platform failed."),
)
_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class _Fixed(Collector):
    def __init__(self, metric: Metric) -> None:
        self._metric = metric

    def collect(self) -> list[Metric]:
        return [self._metric]


class Metrics:
    """In a registry of its own, as the default one is the host's."""

    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self._turns = self._counter("turns", "Turns, by what settled them.", "route")
        self._seconds = Histogram(
            "gaikou_turn_seconds",
            "From a turn's arrival until it is stored.",
            registry=self._registry,
            buckets=_BUCKETS,
        )
        self._events = self._counter("events", "Events of turns, such as a handoff or a failed action.", "type")
        self._calls = self._counter("model_calls", "Calls to a model.", "job", "outcome")
        self._tokens = self._counter("model_tokens", "Tokens, as the providers count them.", "kind")
        self.repeats = self._counter("repeated_messages", "Message ids that got their first answer again.")
        self.store_errors = self._counter("store_errors", "Turns that the store failed.")
        self._channels = self._counter("channel_messages", "What channels took in and sent out.", "channel", "outcome")
        for route in get_args(Route):
            self._turns.labels(route)
        for kind in ("prompt", "completion"):
            self._tokens.labels(kind)

    def count(self, turn: Turn, seconds: float) -> None:
        self._turns.labels(turn.route).inc()
        self._seconds.observe(seconds)
        for event in turn.events:
            self._events.labels(event["type"]).inc()
        for call in filter(was_sent, turn.trace.model):
            self._calls.labels(call["job"], "failed" if call["answer"] is None else "answered").inc()
            for kind in ("prompt", "completion"):
                self._tokens.labels(kind).inc(call[f"{kind}_tokens"] or 0)

    def count_channel(self, channel: str, outcome: str, number: int) -> None:
        self._channels.labels(channel, outcome).inc(number)

    def text(self, channels: Sequence[Json]) -> bytes:
        """`channels` are their states, which come from the store and so are the same for every worker."""
        gauges = CollectorRegistry()
        for name, key, text in _CHANNEL_GAUGES if channels else ():
            gauge = GaugeMetricFamily(f"gaikou_channel_{name}", text, labels=["channel"])
            for state in channels:
                gauge.add_metric([state["name"]], bool(state[key]) if key == "error" else state[key])
            gauges.register(_Fixed(gauge))
        return self._counted() + generate_latest(gauges)

    def _counted(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        pooled = CollectorRegistry()
        MultiProcessCollector(pooled)  # type: ignore[no-untyped-call]
        return generate_latest(pooled)

    def _counter(self, name: str, text: str, *labels: str) -> Counter:
        return Counter(f"gaikou_{name}", text, labels, registry=self._registry)
