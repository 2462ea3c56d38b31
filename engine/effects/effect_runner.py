"""Drives a turn to its end, running the actions, model calls and waits that it yields, in sync or in async code."""

import asyncio
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from ..api.actions import ActionCall
from ..llm.calls import Request, Response, Send
from ..state.model import Save
from .action_runner import Actions, arun_action, run_action


@dataclass(frozen=True)
class Wait:
    """Go on once the future is done, or the seconds are over."""

    future: Future[Any]
    seconds: float | None = None


T = TypeVar("T")
# A Save that gets as far as a driver is passed over, as there is no store.
Steps: TypeAlias = Generator[ActionCall | Request | Wait | Save, Any, T]


def drive(steps: Steps[T], actions: Actions, send: Send) -> T:
    answer: Any = None
    with closing(steps):
        while True:
            try:
                call = steps.send(answer)
            except StopIteration as stop:
                result: T = stop.value
                return result
            if isinstance(call, Wait):
                answer = wait([call.future], call.seconds)
            elif isinstance(call, Request):
                answer = send(call).result()
            elif isinstance(call, ActionCall):
                answer = run_action(actions, call)


async def adrive(steps: Steps[T], actions: Actions, send: Send) -> T:
    """If it is cancelled while a model words the reply, the turn is still stored, lest an action be forgotten."""
    answer: Any = None
    acted = False
    with closing(steps):
        while True:
            try:
                call = steps.send(answer)
            except StopIteration as stop:
                result: T = stop.value
                return result
            if isinstance(call, Wait):
                answer = await _until(call)
            elif isinstance(call, Request):
                try:
                    answer = await asyncio.wrap_future(send(call))
                except asyncio.CancelledError:
                    if acted:
                        _without_model(steps)
                    raise
            elif isinstance(call, ActionCall):
                acted, answer = True, await arun_action(actions, call)


def intercepted(steps: Steps[T], answer: Callable[[Any], Steps[Any]]) -> Steps[T]:
    """The steps, with each of their calls put to `answer`, which may yield it on to the driver."""
    reply: Any = None
    with closing(steps):
        while True:
            try:
                call = steps.send(reply)
            except StopIteration as stop:
                result: T = stop.value
                return result
            reply = yield from answer(call)


async def _until(call: Wait) -> Any:
    done = asyncio.wrap_future(call.future)
    return await (done if call.seconds is None else asyncio.wait([done], timeout=call.seconds))


def _without_model(steps: Steps[Any]) -> None:
    """The rest of a turn whose actions have all run, up to where it has been handed to the store."""
    try:
        while isinstance(steps.send(Response(error="cancelled")), Request):
            pass
    except StopIteration:
        return
