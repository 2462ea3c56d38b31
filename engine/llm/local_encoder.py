"""A sentence encoder in this process, through sentence-transformers. It needs the extra `encoder`."""

import asyncio
import logging
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ..errors import GaikouError
from .calls import Response, Vectors
from .failures import Failure
from .settings import Model
from .vectors import unit_rows

_LIBRARIES = ("huggingface_hub", "sentence_transformers", "transformers")

Files = tuple[tuple[str, int, int], ...]  # each with its size and the time of its last change


class LocalEncoder:
    """It loads at its first use, since an audit or a baseline has the same settings and encodes nothing."""

    def __init__(self, name: str) -> None:
        self._name = str(Path(name).expanduser()) if name.startswith("~") else name
        self._model: Any = None

    def load(self) -> object:
        """Loads the model, and returns what tells its vectors from another's. Raises GaikouError."""
        return _thread(os.getpid()).submit(self._load).result()

    async def embed(self, texts: list[str]) -> Response:
        """Raises Failure."""
        try:
            vectors = await asyncio.wrap_future(_thread(os.getpid()).submit(self._encode, texts))
        except Exception as error:
            raise Failure(error, Model(self._name)) from None
        return Response(answer="", vectors=vectors)

    def _load(self) -> object:
        files = _files(Path(self._name))
        self._model, sample = _loaded(self._name, files)
        return self._name, files, sample

    def _encode(self, texts: list[str]) -> Vectors:
        if self._model is None:
            self._load()
        return unit_rows(self._model.encode(texts, show_progress_bar=False), len(texts))


@cache
def _thread(process: int) -> ThreadPoolExecutor:
    """One for each process. A tokenizer is not safe for threads, and torch uses every core by itself."""
    return ThreadPoolExecutor(1, "gaikou-encoder")


@lru_cache(maxsize=1)
def _loaded(name: str, files: Files) -> tuple[Any, list[float]]:
    """The model, and a sample vector, which warms it up and shows when the hub has new weights under the name."""
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise GaikouError(
            f'a local encoder needs {error.name}: in gaikou\'s folder, run pip install ".[encoder]"'
        ) from None
    try:
        with _quiet():
            model = SentenceTransformer(name, trust_remote_code=False)
            return model, unit_rows(model.encode(["你好"], show_progress_bar=False), 1)[0].round(2).tolist()
    except Exception as error:  # each format of weights has errors of its own
        cause = " ".join(str(error).split())
        raise GaikouError(f"the encoder {name} cannot be loaded: {cause}") from None


@contextmanager
def _quiet() -> Iterator[None]:
    """Turns off the libraries' progress bars and notices, and then gives the host its own settings back."""
    from transformers.utils import logging as bars

    with ExitStack() as restore:
        if bars.is_progress_bar_enabled():
            bars.disable_progress_bar()
            restore.callback(bars.enable_progress_bar)
        for logger in map(logging.getLogger, _LIBRARIES):
            restore.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.ERROR)
        yield


def _files(folder: Path) -> Files:
    """Empty for a hub name."""
    found = ((str(it.relative_to(folder)), it.stat()) for it in folder.rglob("*") if it.is_file())
    return tuple(sorted((name, it.st_size, it.st_mtime_ns) for name, it in found if not name.startswith(".")))
