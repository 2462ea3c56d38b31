"""Turns a model's sketch into the YAML of a domain without its wordings, and those into suggestions."""

from collections.abc import Iterator
from typing import Any

import yaml

from ..domain.templates import has_tags
from ..language.text import bare
from ..support.logs import visible
from .facts import Facts
from .sketch import Sketch, SlotSketch
from .sources import Sources
from .suggestions import Kind, Suggestion

_HEADER = "# Drafted by a model. Check each answer, value and limit before customers see them.\n"
_SLOT_WORDINGS: tuple[Kind, ...] = ("aliases", "before", "after")
_INTENT_WORDINGS: tuple[Kind, ...] = ("keywords", "examples")


class _OneLine(dict[str, Any]):
    """A map that is written in flow style."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """The items of a list are indented, as in the bundled domains."""
        super().increase_indent(flow, indentless=False)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, _OneLine):
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=True)
        if isinstance(data, dict):
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=False)
        return super().represent_data(data)


def remove_unfounded(sketch: Sketch, sources: Sources) -> list[str]:
    """Takes out each answer, value and limit that the sources do not hold, and says what those were."""
    facts, removed = Facts(sources), list[str]()
    in_sheet = {bare(text) for it in sources.entries for text in it.questions}
    for entry in list(sketch.faq):
        if bare(entry.questions[0]) in in_sheet:
            sketch.faq.remove(entry)
        elif (clause := facts.unfounded(entry.answer)) is not None:
            sketch.faq.remove(entry)
            removed.append(f"the answer to `{entry.questions[0]}`: `{clause}` is not a whole clause of the sources")
    for name, intent in sketch.intents.items():
        for key, slot in intent.slots.items():
            removed += (f"{what} of `{name}.{key}`: not in the sources" for what in _remove_from_slot(slot, facts))
    return removed


def _remove_from_slot(slot: SlotSketch, facts: Facts) -> Iterator[str]:
    values = slot.values if isinstance(slot.values, dict) else {it: [] for it in slot.values}
    slot.values = {value: synonyms for value, synonyms in values.items() if facts.names(value)}
    if invented := [it for it in values if it not in slot.values]:
        # The rest may be too few to hold customers to.
        slot.type = "text" if slot.type == "choice" else slot.type
        yield f"the values {', '.join(invented)}"
    for key in ("min", "max"):
        if (bound := getattr(slot, key)) is not None and not facts.gives(bound):
            setattr(slot, key, None)
            yield f"the {key} {bound}"


def skeleton(sketch: Sketch, sources: Sources) -> str:
    intents = {
        name: it.model_dump(exclude={"slots", *_INTENT_WORDINGS}, exclude_defaults=True)
        | ({"slots": {key: _slot(slot) for key, slot in it.slots.items()}} if it.slots else {})
        for name, it in sketch.intents.items()
    }
    faq = [{"questions": it.questions[:1], "answer": _as_text(it.answer)} for it in sketch.faq]
    sheet = {"faq_from": sources.sheet and sources.sheet.name, "encoding": sources.encoding}
    sections: list[dict[str, Any]] = [{"name": sketch.name, "label": sketch.label}, {"intents": intents}]
    sections += filter(None, ({key: it for key, it in section.items() if it} for section in ({"faq": faq}, sheet)))
    return _HEADER + "\n".join(map(_dumped, sections))


def sketched_wordings(sketch: Sketch) -> Iterator[Suggestion]:
    for name, intent in sketch.intents.items():
        for kind in _INTENT_WORDINGS:
            yield from (Suggestion(kind, it, (("intents", name, kind),)) for it in getattr(intent, kind))
        for key, slot in intent.slots.items():
            place = ("intents", name, "slots", key)
            for kind in _SLOT_WORDINGS:
                yield from (Suggestion(kind, it, ((*place, kind),)) for it in getattr(slot, kind))
            for value, synonyms in slot.values.items() if isinstance(slot.values, dict) else ():
                yield from (Suggestion("synonyms", it, ((*place, "values", value),)) for it in synonyms)
    for at, entry in enumerate(sketch.faq):
        yield from (Suggestion("questions", it, (("faq", at, "questions"),)) for it in entry.questions[1:])


def _slot(slot: SlotSketch) -> dict[str, Any]:
    keys = slot.model_dump(exclude={"values", *_SLOT_WORDINGS}, exclude_defaults=True)
    return keys | {"values": list(slot.values)} if slot.values else _OneLine(keys)


def _as_text(answer: str) -> str:
    """An answer in the YAML is a template, so a brace from the sources has to print itself."""
    return visible(answer.replace("{", "{{ '{' }}") if has_tags(answer) else answer)


def _dumped(section: dict[str, Any]) -> str:
    return yaml.dump(section, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=10**6)
