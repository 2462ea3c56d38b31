"""`gaikou serve` and Redis as processes on loopback, for the tests and the benchmarks."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import redis

_PATIENCE = 180  # seconds


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def answers(url: str) -> bool:
    with suppress(OSError), urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=5):
        return True
    return False


class Process:
    """In a group of its own, so that its children end with it."""

    def __init__(self, command: Sequence[Any], log: Path, **options: Any) -> None:
        self._command, self._log, self._options = [str(it) for it in command], log, options
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def output(self) -> str:
        return self._log.read_text("utf-8")

    def start(self) -> None:
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, start_new_session=True, **self._options
            )

    def until(self, ready: Callable[[], Any]) -> Any:
        deadline = time.monotonic() + _PATIENCE
        while not (found := ready()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{self._command} did not come up:\n{self.output[-3000:]}")
            time.sleep(0.05)
        return found

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(60)

    def kill(self) -> None:
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


class Gaikou(Process):
    def __init__(self, folder: Path, *arguments: Any, **options: Any) -> None:
        command = [sys.executable, "-m", "gaikou", "serve", "--port", "0", *arguments]
        super().__init__(command, folder / f"serve-{time.monotonic_ns()}.log", cwd=folder, **options)

    def ready(self) -> str:
        """Its address, once it answers."""
        url = self.until(lambda: re.search(r"http://[\d.]+:\d+", self.output))[0]
        self.until(lambda: answers(f"{url}/health"))
        return url


class Redis(Process):
    """As durable as SQLite: every write is on disk before it is acknowledged."""

    def __init__(self, folder: Path) -> None:
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        super().__init__(
            ["redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", folder, *durable], folder / "redis.log"
        )

    def start(self) -> None:
        super().start()
        self.until(self._pings)

    def _pings(self) -> bool:
        with suppress(redis.RedisError), redis.Redis.from_url(self.url) as client:
            return client.ping()
        return False
