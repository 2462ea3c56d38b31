"""Folds a conversation's transcript, an entry at a time, into what the lists, the misses and the figures need.

A digest is made from entries alone, so a conversation of an earlier release gets its own in the same way.
"""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable

from .. import limits
from ..api.turn import Json
from ..language.text import bare, normalize
from ..language.value_rules import pattern
from ..llm.calls import chat_calls, tokens_used, was_sent
from ..llm.masking import QUESTION_LENGTH
from ..llm.reminder import without_secrets
from ..stores.base import Flag, Overview
from ..support.jsonl import encoded
from ..wording.buttons import untagged
from .digests import PROPOSED, Digest, Miss, Signals, read_digest

_SHOWN = 100  # characters of a message or a reply


def overview_after(stored: bytes | None, entries: Iterable[Json]) -> Overview:
    """`stored` is the digest before these entries, of which there is at least one."""
    fold = _Fold(read_digest(stored))
    for entry in entries:
        fold.add(entry)
    digest, counts = fold.digest, {key: it for key, it in fold.counts.items() if it}
    time = dt.datetime.fromisoformat(digest["time"]).timestamp()
    return Overview(time, digest["flags"], "".join(fold.said), encoded(digest), counts)


class _Fold:
    def __init__(self, digest: Digest) -> None:
        self.digest, self.flags = digest, digest.get("flags", 0)
        self.counts, self.said = Counter[tuple[str, str]](), list[str]()
        self.number = 0  # of the entry in hand

    def add(self, entry: Json) -> None:
        digest, turn = self.digest, entry.get("turn")
        digest["time"], self.number = entry["time"], entry["number"]
        if entry["kind"] in ("message", "track"):
            self._message(entry)
        elif entry["kind"] == "undelivered":
            self.flags |= Flag.UNDELIVERED | Flag.WAITING
            self._count("undelivered")
            digest["lost"] = True
        elif entry["kind"] == "handled":
            self.flags &= ~(Flag.WAITING | Flag.FAILED | Flag.UNKNOWN | Flag.UNDELIVERED)
        elif entry["kind"] == "resume" or entry.get("by_person"):
            self.flags &= ~Flag.WAITING
        if entry["kind"] == "reply" and entry.get("by_person"):
            self._stand("person", True)
        if turn:
            self._events(turn)
        if reply := turn["reply"] if turn else entry["kind"] == "reply" and entry.get("text"):
            digest["reply"] = reply[-_SHOWN:]
            digest["asking"] = turn["trace"].get("signals", {}).get("asking", {}) if turn else {}
        self._restate()
        digest["flags"] = int(self.flags)

    def _message(self, entry: Json) -> None:
        digest, turn, text = self.digest, entry["turn"], untagged(entry.get("text", ""))[0][: limits.TEXT_LENGTH]
        if digest.get("day") != entry["time"][:10]:
            digest["day"], digest["standing"], digest["served"] = entry["time"][:10], [], False
            self._count("conversations")
        self._count("messages")
        self.said.append(normalize(text).folded + "\n")
        digest["text"], digest["messages"] = text[:_SHOWN], digest.get("messages", 0) + 1
        if entry["kind"] == "message" and turn["reply"] is None:  # a person has it
            self.flags |= Flag.WAITING
            self._stand("person", True)
            digest.pop("last", None)
        else:
            self._misses(entry, text, _signals(turn))

    def _misses(self, entry: Json, text: str, signals: Signals) -> None:
        digest, turn = self.digest, entry["turn"]
        own = Miss(number=entry["number"], time=entry["time"], text=signals.get("words") or text)
        own |= Miss(before=digest.get("reply", "")[-QUESTION_LENGTH:], reply=(turn["reply"] or "")[:_SHOWN])
        own |= Miss(asking=digest.get("asking", {}), taken=signals.get("meant", {}))
        rejected = digest.get("last", {}).get("taken")
        objects = self._revise_last(turn, text, signals)
        if "miss" in signals and text.strip() and not pattern("misses.only_objection").fullmatch(bare(text)):
            own["kind"] = signals["miss"]
            self._keep(own)
            self._count("misses")
        elif turn["route"] == "llm" and own["taken"]:
            digest["by_model"] = [*digest.get("by_model", []), own][-limits.QUESTIONS :]
        if signals.get("pleased") and not objects:
            self._confirm(lambda it: "faq" in it["taken"] and it["number"] == entry["number"] - 1)
        if objects or "miss" in signals or "guess" in signals or turn["trace"]["commands"] or own["taken"]:
            digest["lost"] = (
                "miss" in signals or signals.get("guess") == "declined" or (objects and own["taken"] in ({}, rejected))
            )
        digest["last"], digest["changed"] = own, _changed(turn)

    def _revise_last(self, turn: Json, text: str, signals: Signals) -> bool:
        """The answer to a message shows what it meant, or that it was misread. Returns whether it was."""
        last, meant = self.digest.get("last"), signals.get("meant", {})
        if last is None:
            return False
        if "guess" in signals:
            guessed = next((it for it in self.digest.get("misses", [])[-1:] if it["kind"] == "unclear"), None)
            if guessed and signals["guess"] == "declined":
                guessed["kind"] = "declined"
            elif guessed:
                self._drop(guessed)
            if guessed and meant and signals["guess"] == "picked":
                self._keep(guessed | Miss(kind="picked", meant=meant))
            return False
        if "kind" in last or not _objects(text, turn, last, self.digest.get("changed", [])):
            return False
        self.digest["by_model"] = [it for it in self.digest.get("by_model", []) if it["number"] != last["number"]]
        self._keep(last | Miss(kind="corrected", meant={} if meant == last["taken"] else meant))
        self._count("misses")
        return True

    def _events(self, turn: Json) -> None:
        trace, person = turn["trace"], _signals(turn).get("person")
        for event in turn["events"]:
            self._event(event)
        for command in trace["commands"]:
            if command["op"] == "open" and "refused" not in command:
                self._count(f"intent:{command['intent']}")
        if person:
            self.flags |= Flag.WAITING
            self._count(f"handoff:{person}")
            self._stand("person", True)
        if trace["model"]:
            self._count("model_calls", sum(map(was_sent, chat_calls(trace["model"]))))
            for name, tokens in tokens_used(trace["model"]).items():
                self._count(name, tokens)

    def _event(self, event: Json) -> None:
        kind = event["type"]
        if kind == "handoff":
            self.flags |= Flag.HANDED_OFF
        elif kind == "failed":
            self.flags |= Flag.UNKNOWN if event.get("outcome") == "unknown" else Flag.FAILED
        elif kind == "answered":
            self._count(f"question:{event['question']}")
        elif kind == "completed":
            self._count(f"finished:{event['intent']}")
            self._confirm(lambda it: _is_borne_out(it["taken"], event))
        self.digest["served"] = self.digest.get("served", False) or kind in ("answered", "quoted", "completed")

    def _confirm(self, is_confirmed: Callable[[Miss], bool]) -> None:
        """A task that ends in the very turn that a model read has not been confirmed by anyone."""
        waiting = self.digest.get("by_model", [])
        for it in [it for it in waiting if is_confirmed(it) and it["number"] != self.number]:
            waiting.remove(it)
            self._keep(it | Miss(kind="model", meant=it["taken"], taken={}))

    def _restate(self) -> None:
        """A conversation counts as settled or given up for as long as nothing more happens in it on that day."""
        digest = self.digest
        asking, standing = digest.get("asking"), digest.get("standing", [])
        is_alone = "person" not in standing
        for name in [it for it in standing if it.startswith("gave_up:")]:
            self._stand(name, False)
        if asking and is_alone:
            self._stand(f"gave_up:{asking['intent']}:{asking['slot'] or ''}", True)
        self._stand("settled", is_alone and not asking and digest.get("served", False) and not digest.get("lost"))

    def _stand(self, name: str, holds: bool) -> None:
        """A day that is over stays as it ended."""
        standing = self.digest.get("standing") if self.digest.get("day") == self.digest["time"][:10] else None
        if standing is not None and holds != (name in standing):
            (standing.append if holds else standing.remove)(name)
            self.counts[self.digest["day"], name] += 1 if holds else -1

    def _count(self, name: str, number: int = 1) -> None:
        self.counts[self.digest["time"][:10], name] += number

    def _keep(self, miss: Miss) -> None:
        miss = miss | Miss(text=without_secrets(miss["text"], miss["before"]))
        self.digest["misses"] = [*self.digest.get("misses", []), miss][-limits.MISSES :]
        self._flag_misses()

    def _drop(self, miss: Miss) -> None:
        self.digest["misses"].remove(miss)
        self._flag_misses()

    def _flag_misses(self) -> None:
        misses = self.digest["misses"]
        self.flags &= ~(Flag.MISUNDERSTOOD | Flag.TO_TEACH)
        self.flags |= Flag.TO_TEACH * bool(misses)
        self.flags |= Flag.MISUNDERSTOOD * any(it["kind"] not in PROPOSED for it in misses)


def _signals(turn: Json) -> Signals:
    """A turn of format 1 has none, but its route and its events tell the most of it."""
    if (signals := turn["trace"].get("signals")) is not None:
        return signals  # type: ignore[no-any-return]
    is_lost = any(not it["reason"].startswith("which") for it in turn["trace"]["doubts"]) and turn["route"] == "clarify"
    own = Signals(miss="not_understood") if is_lost else Signals()
    handoff = next((it for it in turn["events"] if it["type"] == "handoff"), None)
    return own | Signals(person=handoff.get("reason", "asked")) if handoff else own


def _changed(turn: Json) -> list[str]:
    return [f"{it['task']}.{it['slot']}" for it in turn["trace"]["commands"] if it["op"] in ("set", "clear")]


def _objects(text: str, turn: Json, last: Miss, changed: list[str]) -> bool:
    """不是 may also answer a question, and then it leaves alone what the message before it did."""
    if not (last["taken"] or changed):
        return False
    folded = normalize(text).folded
    if not pattern("misses.objection").search(folded) or pattern("misses.own_slip").search(folded):
        return False
    own = _changed(turn)
    is_redirected = any(it["op"] in ("open", "cancel", "undo") for it in turn["trace"]["commands"])
    return not own or is_redirected or not set(own).isdisjoint(changed)


def _is_borne_out(taken: Json, completed: Json) -> bool:
    value = completed["slots"].get(taken.get("slot"))
    is_held = "value" in taken and taken["value"] in (value if isinstance(value, list) else [value])
    return is_held or taken.get("intent") == completed["intent"]
