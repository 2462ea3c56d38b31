"""The library's entry point."""

import weakref
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from .api.actions import Action
from .api.turn import Json, Tracked, Turn
from .domain import Domain, load_domain
from .llm.settings import LLM
from .pipeline.engine import no_domain
from .runtime.conversations import key_prefix
from .runtime.runtime import Attachments, Context, Runtime, Time
from .stores import MEMORY, open_store

F = TypeVar("F", bound=Action)


class Bot:
    """One domain and its conversations. It can be shared between threads and coroutines."""

    def __init__(
        self,
        domain: Domain,
        llm: LLM | None = None,
        *,
        store: str = MEMORY,
        expire_after: float | None = None,
        action_timeout: float | None = None,
    ) -> None:
        """Use `Bot.load`."""
        self._store = open_store(store, expire_after, key_prefix(domain))
        self._runtime = Runtime(domain, llm or LLM.from_env(), self._store, action_timeout)
        weakref.finalize(self._runtime, self._store.close)

    @classmethod
    def load(
        cls,
        domain: str | PathLike[str] | None,
        *,
        llm: LLM | None = None,
        store: str = MEMORY,
        expire_after: float | None = None,
        action_timeout: float | None = None,
    ) -> Self:
        """From a YAML file, a folder or the name of a bundled domain. Raises DomainError.

        With None for a domain, a model does all the work. Without `llm`, its settings come from the environment.
        `store` is memory://, sqlite:///FILE or redis://HOST. `expire_after` is in minutes, `action_timeout` in seconds.
        """
        llm = llm or LLM.from_env()
        loaded = no_domain(llm) if domain is None else load_domain(domain if isinstance(domain, str) else Path(domain))
        return cls(loaded, llm, store=store, expire_after=expire_after, action_timeout=action_timeout)

    def action(self, name: str) -> Callable[[F], F]:
        """Register the function, sync or async, that an `action` or `check` of this name runs."""
        if not isinstance(name, str):
            raise TypeError('give the action\'s name, as in @bot.action("lookup_order")')

        def register(function: F) -> F:
            self._runtime.register(name, function)
            return function

        return register

    def handle(
        self,
        conversation_id: str,
        text: str,
        *,
        now: Time = None,
        message_id: str | None = None,
        attachments: Attachments = None,
        context: Context = None,
    ) -> Turn:
        """Answer one message. A `message_id` that has been seen gets its first answer again."""
        change = self._runtime.message("message", conversation_id, text, now, message_id, attachments, context)
        return cast(Turn, self._runtime.apply(change).turn)

    async def ahandle(
        self,
        conversation_id: str,
        text: str,
        *,
        now: Time = None,
        message_id: str | None = None,
        attachments: Attachments = None,
        context: Context = None,
    ) -> Turn:
        """`handle` for async code."""
        change = self._runtime.message("message", conversation_id, text, now, message_id, attachments, context)
        return cast(Turn, (await self._runtime.aapply(change)).turn)

    def track(
        self,
        conversation_id: str,
        text: str,
        *,
        now: Time = None,
        message_id: str | None = None,
        attachments: Attachments = None,
        context: Context = None,
    ) -> Tracked:
        """Follow a message that your own model or a person answers. No check, business rule or action runs."""
        change = self._runtime.message("track", conversation_id, text, now, message_id, attachments, context)
        return cast(Tracked, self._runtime.apply(change).turn)

    async def atrack(
        self,
        conversation_id: str,
        text: str,
        *,
        now: Time = None,
        message_id: str | None = None,
        attachments: Attachments = None,
        context: Context = None,
    ) -> Tracked:
        """`track` for async code."""
        change = self._runtime.message("track", conversation_id, text, now, message_id, attachments, context)
        return cast(Tracked, (await self._runtime.aapply(change)).turn)

    def note_reply(self, conversation_id: str, reply: str, *, now: Time = None) -> None:
        """Tell the bot what the user was answered, so that it can follow 第二个 and 好的."""
        self._runtime.apply(self._runtime.reply(conversation_id, reply, now))

    async def anote_reply(self, conversation_id: str, reply: str, *, now: Time = None) -> None:
        """`note_reply` for async code."""
        await self._runtime.aapply(self._runtime.reply(conversation_id, reply, now))

    def set_slots(
        self,
        conversation_id: str,
        slots: Mapping[str, Any],
        *,
        intent: str | None = None,
        now: Time = None,
        message_id: str | None = None,
        context: Context = None,
    ) -> Turn:
        """Fill slots with what the host knows. Raises ValueError, with nothing changed, for one that is not allowed.

        With an intent, its task is opened or changed. With none, they go to the task in hand and to later ones.
        """
        change = self._runtime.slots(conversation_id, slots, intent, now, message_id, context)
        return cast(Turn, self._runtime.apply(change).turn)

    async def aset_slots(
        self,
        conversation_id: str,
        slots: Mapping[str, Any],
        *,
        intent: str | None = None,
        now: Time = None,
        message_id: str | None = None,
        context: Context = None,
    ) -> Turn:
        """`set_slots` for async code."""
        change = self._runtime.slots(conversation_id, slots, intent, now, message_id, context)
        return cast(Turn, (await self._runtime.aapply(change)).turn)

    def resume(self, conversation_id: str, *, now: Time = None, context: Context = None) -> Turn:
        """End a handoff. The reply returns to the open question."""
        return cast(Turn, self._runtime.apply(self._runtime.resumption(conversation_id, now, context)).turn)

    async def aresume(self, conversation_id: str, *, now: Time = None, context: Context = None) -> Turn:
        """`resume` for async code."""
        return cast(Turn, (await self._runtime.aapply(self._runtime.resumption(conversation_id, now, context))).turn)

    def export(self, conversation_id: str) -> Json | None:
        """All that is stored of a conversation, as JSON values. None if there is no such conversation."""
        return self._runtime.run(self._runtime.export(conversation_id))

    async def aexport(self, conversation_id: str) -> Json | None:
        """`export` for async code."""
        return await self._runtime.arun(self._runtime.export(conversation_id))

    def delete(self, conversation_id: str) -> None:
        """Forget a conversation's state, transcript, message ids and model calls. What its actions did stays done."""
        self._runtime.run(self._runtime.delete(conversation_id, blocks=True))

    async def adelete(self, conversation_id: str) -> None:
        """`delete` for async code."""
        await self._runtime.arun(self._runtime.delete(conversation_id, blocks=False))

    def reload(self) -> None:
        """Read the domain's files again, here and in every process that shares the store. It blocks.

        Turns under way finish as they began. After a DomainError, which lists the mistakes, nothing has changed.
        """
        self._runtime.editions.reload()

    def close(self) -> None:
        """Let go of the store's thread and connection now, and not when the bot is collected or Python exits."""
        self._store.close()
