"""Runs every check over a conversation, in one pass."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ..llm.client import Client
from ..llm.settings import LLM, model_for
from .contradictions import Contradictions
from .incomprehension import repeated_incomprehension
from .instructions import Instructions
from .logs import Said, read_messages
from .memory import Memory
from .nli import DEFAULT_MODEL, Nli
from .persona import Persona
from .reading import read
from .referee import ask_model
from .results import Audit, Finding, Method, ModelFailure
from .topics import Topics


class Auditor:
    """Judges conversations. It holds nothing of any, so one serves for them all."""

    def __init__(
        self, constraints: Iterable[str] = (), *, nli: bool | str | os.PathLike[str] = False, llm: LLM | None = None
    ) -> None:
        """`nli` is True for the default model, or a hub name or folder. With no `llm`, the environment's is used."""
        self.constraints = (constraints,) if isinstance(constraints, str) else tuple(constraints)
        self._nli = Nli(DEFAULT_MODEL if nli is True else nli) if nli else None
        self.nli_model = self._nli.name if self._nli else None
        llm = LLM.from_env() if llm is None else llm
        self._client = Client(llm) if model_for(llm, "read") else None

    def audit(self, messages: Iterable[Mapping[str, Any]]) -> Audit:
        """`messages` are as in OpenAI's chat API. Raises GaikouError if one cannot be read."""
        return self._judge(read_messages(messages))

    def _judge(self, messages: Iterable[Said]) -> Audit:
        log = [read(index, it) for index, it in enumerate(messages)]
        persona = Persona(self.constraints)
        failures: list[ModelFailure] = []
        referee = partial(ask_model, self._client, failures.append) if self._client else None
        instructions = Instructions(self.constraints, referee)
        checks = (Memory(), Contradictions(self._nli), Topics())
        findings: list[Finding] = []
        replies = []
        for message in log:
            if message.role != "assistant":
                for listener in (*checks, persona, instructions):
                    listener.hear(message)
            elif message.raw.strip():
                replies.append(message)
                drifts = list(persona.check(message))
                found = [it for check in checks for it in check.check(message)]
                distinct = _distinct([*drifts, *found, *instructions.check(message, drifts)])
                findings += [replace(it, evidence=message.as_written(it.evidence)) for it in distinct]
        lost = list(repeated_incomprehension(replies))
        findings = sorted([*_without(findings, lost), *lost], key=lambda it: it.message)
        methods: dict[Method, object] = {"rules": True, "nli": self._nli, "model": instructions.consulted}
        turns = sum(it.role == "user" for it in log)
        ran = tuple(name for name, used in methods.items() if used)
        unchecked, verdicts = tuple(instructions.unchecked), tuple(instructions.verdicts().items())
        return Audit(turns, len(replies), tuple(findings), unchecked, ran, verdicts, tuple(failures))


def _without(findings: list[Finding], lost: list[Finding]) -> list[Finding]:
    """A reply that gives up is not off topic in another way as well."""
    given_up = {(it.defect, it.message) for it in lost}
    return [it for it in findings if (it.defect, it.message) not in given_up]


def _distinct(findings: list[Finding]) -> list[Finding]:
    """Words that are at fault in another way are not off topic as well."""
    explained = {it.evidence for it in findings if it.defect not in ("off_topic", "constraint")}
    return [it for it in dict.fromkeys(findings) if it.defect != "off_topic" or it.evidence not in explained]
