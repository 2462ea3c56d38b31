import datetime as dt
from pathlib import Path

import pytest

from gaikou.domain import load_domain
from gaikou.effects.effect_runner import drive
from gaikou.pipeline.engine import Engine, Message
from gaikou.state.draft import Draft
from gaikou.state.model import State
from gaikou.understanding.candidates.proposals import propose
from gaikou.understanding.reader import Reader
from gaikou.understanding.scoring.word_scores import WordScores
from gaikou.understanding.situation import Situation

WEDNESDAY = dt.datetime(2026, 3, 4, 10)


@pytest.fixture(scope="session")
def proposals():
    """What is proposed for the last of the messages. One that starts with > is what the assistant said."""
    domain = load_domain(Path(__file__).with_name("counter.yaml"))
    reader = Reader(domain)
    engine = Engine(domain, reader=reader)

    def after(messages):
        *earlier, last = messages.split(" / ")
        state, scene = State(), engine.scene(WEDNESDAY)
        for text in earlier:
            if text.startswith(">"):
                state = engine.note_reply(state, scene, text[1:])
            else:
                state, _ = drive(engine.turn(state, Message(text, WEDNESDAY)), {}, engine.client.begin())
        now = Situation(reader.index, reader.analyse(state, last, scene.now), Draft(scene, state), state.question)
        return propose(now, WordScores(now, reader.weights).in_text)

    return after


@pytest.fixture
def proposed(proposals):
    """The candidates from some sources, in brief: "set room.nights=3", with #1 in place of a task that exists."""

    def brief(it):
        task = f"#{it.task.id}" if it.task.id else it.task.intent
        if it.parts:
            return f"{it.act} " + " | ".join(brief(part).partition(" ")[2] for part in it.parts)
        value = "" if it.value is None else f"={it.value}".replace("2026-", "")
        return f"{it.act} {task}" + (f".{it.slot.name}{value}" if it.slot else "")

    return lambda messages, *sources: {brief(it) for it in proposals(messages).candidates if it.source in sources}


@pytest.fixture
def outcomes(proposals):
    """The values that a task would hold after each candidate from a source, for those that work by a plan."""

    def of(messages, source):
        found, results = proposals(messages), []
        for it in (it for it in found.candidates if it.source == source):
            draft = found.now.draft.trial()
            draft.apply(() if it.task.id else draft.opening(found.now.intent(it.task)))
            task = draft.state.task(it.task.id or draft.state.tasks[-1].id)
            draft.apply(it.commands(draft.state, task))
            results.append(draft.state.find(task.id) and draft.state.task(task.id).values)
        return results

    return of
