"""Runs every generator on a message."""

from collections.abc import Container
from dataclasses import dataclass

from ..situation import Situation
from ..slot_evidence import SlotEvidence
from ..task_references import TaskReferences
from . import (
    companions,
    copies,
    dates_and_times,
    free_text,
    literal_values,
    offers,
    openings,
    ordered_choices,
    partial_values,
    periods,
    relative_values,
    removals,
    searches,
    several,
    taking_back,
    text_edits,
    yes_or_no,
)
from .candidate import Candidate
from .exclusions import is_excluded

_VALUES = (literal_values, companions, dates_and_times, partial_values, ordered_choices, yes_or_no, text_edits)
_OTHERS = (relative_values, taking_back, copies, offers, openings)


@dataclass(frozen=True)
class Proposals:
    now: Situation
    candidates: list[Candidate]
    tasks: TaskReferences
    slots: SlotEvidence


def propose(now: Situation, text_score: free_text.TokenScore, known_texts: Container[str] = ()) -> Proposals:
    found = [it for generator in _VALUES for it in generator.propose(now)]
    found += free_text.propose(now, text_score, known_texts)
    values = [it for it in found if it.act == "set"]
    tasks = TaskReferences(now, values)
    slots = SlotEvidence(now, tasks.quoted)
    found += [it for generator in (periods, removals, searches) for it in generator.propose(now, values)]
    found += [it for generator in _OTHERS for it in generator.propose(now)]
    found = [it for it in found if not is_excluded(now, it)]
    return Proposals(now, [*found, *several.propose(now, found, tasks, slots)], tasks, slots)
