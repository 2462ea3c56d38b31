"""`gaikou serve`."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import uvicorn
from fastapi import FastAPI
from pydantic import ConfigDict, TypeAdapter
from uvicorn.supervisors import Multiprocess

from ..bot import Bot
from ..errors import GaikouError, StoreError
from ..llm.settings import LLM
from ..runtime.watching import watching
from ..server.app import build_app
from ..server.metrics import SHARED_FOLDER
from ..server.settings import Settings
from ..stores import MEMORY
from ..support.logs import escape_record, log
from ..support.loopback import is_loopback
from .output import say

_PLAN = "GAIKOU_WORKER_PLAN"  # the variable in which a worker is handed it
_GRACE = 25  # seconds for the turns under way at a shutdown; Kubernetes kills after 30
_LINGER = 3  # seconds more for the process to end by itself
_IDLE = 75  # seconds for an idle connection: more than a proxy's 60, so that it is never closed under a request
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": [escape_record]}},
    "loggers": {it: {"handlers": ["stderr"], "level": "WARNING", "propagate": False} for it in ("gaikou", "uvicorn")},
}


@dataclass(frozen=True)
class Plan:
    """All that a worker needs."""

    __pydantic_config__ = ConfigDict(ser_json_inf_nan="constants")

    domain: str
    llm: LLM
    store: str
    expire_after: float | None
    action_timeout: float
    settings: Settings
    watch: bool = False

    def bot(self) -> Bot:
        times = {"expire_after": self.expire_after, "action_timeout": self.action_timeout}
        return Bot.load(self.domain, llm=self.llm, store=self.store, **times)


def run(plan: Plan, host: str, port: int, workers: int) -> None:
    if plan.settings.local and not is_loopback(host):
        raise GaikouError(
            f"on {host}, anyone who reaches this machine could read and change every conversation: "
            "set GAIKOU_TOKEN, or pass --no-auth if something else keeps them out"
        )
    if workers > 1 and plan.store == MEMORY:
        raise GaikouError(f"workers cannot share {MEMORY}: use sqlite:///FILE or redis://HOST")
    with _bound(host, port) as listener:
        bot = plan.bot()  # also with workers, so that a mistake is told once and plainly
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        listener.listen()
        # uvicorn stops gracefully, and then raises the signal again for the handler that it found.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        say(f"Serving {plan.domain} at {address}, with the console at / and the API at /docs. Ctrl-C stops it.")
        if plan.settings.is_demo or "web" in plan.settings.channels:
            say(f"The web widget is at {address}/channels/web/demo.")
        for name in (it for it in plan.settings.channels if it != "web"):
            say(f"{name} takes callbacks at /channels/{name}.")
        if workers == 1:
            uvicorn.Server(_config(_app(bot, plan))).run([listener])
        else:
            del bot
            _supervise(plan, listener, workers)


def worker() -> FastAPI:
    plan = TypeAdapter(Plan).validate_json(os.environ.pop(_PLAN))
    threading.Thread(target=_end_with_parent, daemon=True).start()
    return _app(plan.bot(), plan)


def _end_with_parent() -> None:
    """Or the workers of a server that was killed would hold its port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


class _Supervisor(Multiprocess):
    def terminate_all(self) -> None:
        for listener in self.sockets:  # or new connections would wait in its backlog until the workers have ended
            listener.close()
        super().terminate_all()


def _supervise(plan: Plan, listener: socket.socket, workers: int) -> None:
    with tempfile.TemporaryDirectory(prefix="gaikou-metrics-") as folder:
        os.environ.update({_PLAN: TypeAdapter(Plan).dump_json(plan).decode(), SHARED_FOLDER: folder})
        config = _config(f"{__name__}:worker", factory=True, workers=workers, timeout_worker_healthcheck=60)
        _Supervisor(config, sockets=[listener]).run()


def _app(bot: Bot, plan: Plan) -> FastAPI:
    @asynccontextmanager
    async def around() -> AsyncIterator[None]:
        try:
            await bot._runtime.arun(bot._runtime.conversations.ping())
        except StoreError as error:
            log.warning("Requests get a 503 for as long as %s", error)
        gc.freeze()  # or each full collection walks the dictionaries again
        gc.set_threshold(20_000)
        with watching(bot._runtime.editions) if plan.watch else nullcontext():
            yield
        bot.close()
        # Python would wait for ever for an action that has hung, though its turn has long been answered.
        (last_resort := threading.Timer(_LINGER, os._exit, [0])).daemon = True
        last_resort.start()

    if logging.lastResort:  # which prints what a domain's actions and other libraries log
        logging.lastResort.addFilter(escape_record)
    return build_app(bot, plan.settings, around)


def _config(app: FastAPI | str, **options: Any) -> uvicorn.Config:
    times: dict[str, Any] = {"timeout_graceful_shutdown": _GRACE, "timeout_keep_alive": _IDLE}
    return uvicorn.Config(app, log_config=_LOGGING, access_log=False, ws="none", **times | options)


def _bound(host: str, port: int) -> socket.socket:
    """Bound at once, so that a port in use is told before the domain loads, but not listening yet."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    try:
        if os.name != "nt":  # where it would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise GaikouError(f"cannot listen on {host}:{port}: {error.strerror}") from None
    return listener
