"""Drives a turn to its end, running the actions, model calls and waits that it yields, in sync or in async code."""

import asyncio
import contextvars
import inspect
from collections.abc import Awaitable, Callable, Generator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from . import background
from .actions import ActionCall
from .errors import GaikouError
from .llm.calls import Request, Response, Send


@dataclass(frozen=True)
class Wait:
    """Go on once the future is done, or the seconds are over."""

    future: Future[Any]
    seconds: float | None = None


T = TypeVar("T")
Action = Callable[[ActionCall], Any]
Steps: TypeAlias = Generator[ActionCall | Request | Wait, Any, T]


def drive(steps: Steps[T], actions: Mapping[str, Action], send: Send) -> T:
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
            else:
                answer = _outcome(actions, call)


async def adrive(steps: Steps[T], actions: Mapping[str, Action], send: Send) -> T:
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
            else:
                acted, answer = True, await _aoutcome(actions, call)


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


def limited(action: Action, seconds: float) -> Action:
    """The action with a time limit. A sync one cannot be stopped, and is left to finish unheard."""

    async def run(call: ActionCall) -> Any:
        try:
            async with asyncio.timeout(seconds) as limit:
                return await _acall(action, call)
        except TimeoutError:
            if limit.expired():
                raise GaikouError(f"it did not answer within {seconds:g} s") from None
            raise

    return run


async def _until(call: Wait) -> Any:
    done = asyncio.wrap_future(call.future)
    return await (done if call.seconds is None else asyncio.wait([done], timeout=call.seconds))


def _outcome(actions: Mapping[str, Action], call: ActionCall) -> Any:
    """What the action returns or raises."""
    try:
        answer = _find(actions, call)(call)
        return _wait(answer) if inspect.isawaitable(answer) else answer
    except Exception as error:
        return error


async def _aoutcome(actions: Mapping[str, Action], call: ActionCall) -> Any:
    try:
        return await _acall(_find(actions, call), call)
    except Exception as error:
        return error


async def _acall(action: Action, call: ActionCall) -> Any:
    if inspect.iscoroutinefunction(action):
        answer = await action(call)
    else:  # it may block, so it gets a thread
        variables = contextvars.copy_context()
        answer = await asyncio.wrap_future(background.threads().submit(variables.run, _run, action, call))
    return await answer if inspect.isawaitable(answer) else answer


def _without_model(steps: Steps[Any]) -> None:
    """The rest of a turn whose actions have all run, up to where it has been handed to the store."""
    try:
        while isinstance(steps.send(Response(error="cancelled")), Request):
            pass
    except StopIteration:
        return


def _find(actions: Mapping[str, Action], call: ActionCall) -> Action:
    if call.name not in actions:
        raise GaikouError(
            f'no such action: register it with @bot.action("{call.name}"), or define it in `actions` or `webhooks`'
        )
    return actions[call.name]


def _run(action: Action, call: ActionCall) -> Any:
    try:
        return action(call)
    except StopIteration as error:  # from a bare next(); a future cannot carry it, and would never be done
        raise RuntimeError("the action raised StopIteration") from error


def _wait(awaitable: Awaitable[T]) -> T:
    async def run() -> T:
        return await awaitable

    variables = contextvars.copy_context()
    # On a thread of its own, since this one may already be inside an event loop.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(lambda: variables.run(asyncio.run, run())).result()
