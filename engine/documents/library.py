"""The reader alone, with no bot around it."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Self

from .. import limits
from ..domain.files import read_passages
from ..effects.effect_runner import adrive, drive
from ..errors import GaikouError
from ..llm.calls import Asking
from ..llm.client import Client
from ..llm.consulting import Consultant
from ..llm.settings import LLM
from ..passages.splitting import Quote, split
from .index import Index
from .reading import BATCH, PASSAGES, answer


class Documents:
    """It can be shared between threads and coroutines."""

    def __init__(self, texts: Mapping[str, str], *, llm: LLM | None = None) -> None:
        """From a map of title to Markdown. Without `llm`, the settings come from the environment."""
        self._index = Index([passage for title, text in texts.items() for passage in split(title, text)])
        self._client = Client(llm or LLM.from_env())

    @classmethod
    def load(cls, *files: str | PathLike[str], llm: LLM | None = None) -> Self:
        """From .md and .txt files. Raises DomainError."""
        index = Index([passage for file in files for passage in read_passages(Path(file))])
        documents = cls({}, llm=llm)
        documents._index = index
        return documents

    def find(self, question: str, *, passages: int = PASSAGES, batch: int = BATCH) -> list[Quote]:
        """The sentences that answer the question, or none. The best `passages` are read, `batch` to a call."""
        return drive(self._steps(question, passages, batch), {}, self._client.begin())

    async def afind(self, question: str, *, passages: int = PASSAGES, batch: int = BATCH) -> list[Quote]:
        """`find` for async code."""
        return await adrive(self._steps(question, passages, batch), {}, self._client.begin())

    def _steps(self, question: str, passages: int, batch: int) -> Asking[list[Quote]]:
        if len(question) > limits.MESSAGE_LENGTH:
            raise GaikouError(f"the question is longer than {limits.MESSAGE_LENGTH:,} characters")
        if min(passages, batch) < 1:
            raise ValueError("passages and batch must be 1 or more")
        retrieved, best = self._index.search(question, passages), self._index.best(question)
        return answer(Consultant(self._client.llm), question, retrieved, best, batch=batch)
