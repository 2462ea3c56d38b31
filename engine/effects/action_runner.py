"""Runs one action, sync or async, from sync or async code, within its time limit."""

import asyncio
import contextvars
import inspect
import math
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..api.actions import Action, ActionCall, NotDone
from .action_threads import action_threads


@dataclass(frozen=True)
class Limited:
    """An action with a time limit. A sync one cannot be stopped, and is left to finish unheard."""

    action: Action
    seconds: float = math.inf


Actions = Mapping[str, Action | Limited]


def run_action(actions: Actions, call: ActionCall) -> Any:
    """What the action returns or raises."""
    try:
        limited = _find(actions, call)
        if limited.seconds == math.inf:
            answer = limited.action(call)
            # On another thread, since this one may already be inside an event loop.
            return _on_thread(partial(_awaited, answer, None)).result() if inspect.isawaitable(answer) else answer
        running = _on_thread(partial(_to_the_end, limited, call))
        if not wait([running], limited.seconds).done:
            raise _overdue(limited, started=not running.cancel())
        return running.result()
    except Exception as error:
        return error


async def arun_action(actions: Actions, call: ActionCall) -> Any:
    try:
        return await _within_limit(_find(actions, call), call)
    except Exception as error:
        return error


async def _within_limit(limited: Limited, call: ActionCall) -> Any:
    running = None
    try:
        async with asyncio.timeout(None if limited.seconds == math.inf else limited.seconds) as limit:
            if inspect.iscoroutinefunction(limited.action):
                return await limited.action(call)
            running = _on_thread(partial(_called, limited.action, call))  # it may block
            answer = await asyncio.wrap_future(running)
            return await answer if inspect.isawaitable(answer) else answer
    except TimeoutError:
        if limit.expired():
            raise _overdue(limited, started=not (running and running.cancel())) from None
        raise


def _find(actions: Actions, call: ActionCall) -> Limited:
    if (action := actions.get(call.name)) is None:
        raise NotDone(
            f'no such action: register it with @bot.action("{call.name}"), or define it in `actions` or `webhooks`'
        )
    return action if isinstance(action, Limited) else Limited(action)


def _overdue(limited: Limited, started: bool) -> Exception:
    if started:
        return TimeoutError(f"it did not answer within {limited.seconds:g} s")
    return NotDone(f"no thread was free for it within {limited.seconds:g} s")


def _on_thread(work: Callable[[], Any]) -> Future[Any]:
    return action_threads().submit(partial(contextvars.copy_context().run, work))


def _called(action: Action, call: ActionCall) -> Any:
    try:
        return action(call)
    except StopIteration as error:  # from a bare next(); asyncio's future cannot carry it, and would never be done
        raise RuntimeError("the action raised StopIteration") from error


def _to_the_end(limited: Limited, call: ActionCall) -> Any:
    answer = _called(limited.action, call)
    return _awaited(answer, limited.seconds) if inspect.isawaitable(answer) else answer


def _awaited(answer: Awaitable[Any], seconds: float | None) -> Any:
    return asyncio.run(asyncio.wait_for(answer, seconds))
