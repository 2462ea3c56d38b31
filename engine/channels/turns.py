"""Applies what has come in to its conversation, and says what goes out for it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from time import time

from ..api.turn import Turn
from ..effects.effect_runner import Steps
from ..language.text import bare
from ..language.value_rules import pattern
from ..policy.handoff import asks_for_bot
from ..policy.read_backs import withdrawn
from ..runtime.carrying import already_sent, written_unseen
from ..runtime.conversations import Answer, Change
from ..runtime.editions import Edition
from ..runtime.inline_files import as_references
from ..runtime.runtime import Runtime
from ..state.model import State, evolve
from ..support.logs import log
from ..support.plain_data import fingerprint
from ..wording.words import phrase
from .channel import Channel, Incoming, Outgoing, PlatformError
from .fitting import fitted, summary_text
from .mailbox import Mailbox

Apply = Callable[[Change, Mapping[str, str]], Awaitable[Answer]]

_ON_ITS_WAY = 5  # seconds for which a callback may still tell of the time before a handoff
_TRIES_OF_A_PICTURE = 2  # after the first


class Turns:
    """Each change has an id that follows from its messages, so after a crash it gets its first answer again."""

    def __init__(self, channel: Channel, runtime: Runtime, apply: Apply) -> None:
        self._channel, self._runtime, self._apply = channel, runtime, apply

    async def take(self, name: str, box: Mailbox, batch: list[Incoming]) -> Callable[[Mailbox], None]:
        """Returns what is then to be done to the mailbox."""
        first, turn, with_agents = batch[0], None, None
        if first.kind == "agent":
            with_agents = first.with_agents is not False  # their last words may come after they have closed it
            carrier = already_sent if with_agents else None
            await self._apply(self._runtime.reply(name, first.text, None, first.id, carrier), {})
        elif first.kind in ("ended", "returned"):
            is_handed_off = box.with_agents_since is not None or box.transfers_until > time()
            turn = await self._resume(name, box, first.id, speaks=first.kind == "returned") if is_handed_off else None
            with_agents = False
        elif first.kind == "not_transferred":
            turn = replace(await self._resume(name, box, first.id, speaks=False), reply=phrase("no_person"))
        elif not self._only_fetches(box, first):
            with_agents = await self._is_with_agents(box, batch[-1])
            if with_agents is False and box.with_agents_since is not None:
                await self._resume(name, box, first.id, speaks=False)
            if not (with_agents and asks_for_bot(first.text)):  # only they can give it back
                turn = await self._message(name, box, batch, bool(with_agents))
        return lambda it: self._note(it, f"{name}\n{first.id}", None if with_agents else turn, with_agents)

    def _only_fetches(self, box: Mailbox, message: Incoming) -> bool:
        """Where a reply waits for a callback to carry it, 继续 or 1 asks for that reply, and does not answer it."""
        is_waiting = bool(box.outbox) and not self._channel.abilities.sends_later and not message.attachments
        return is_waiting and pattern("platforms.go_on").fullmatch(bare(message.text)) is not None

    async def _is_with_agents(self, box: Mailbox, message: Incoming) -> bool | None:
        since, have_left = box.with_agents_since, any(it.kind in ("ended", "returned") for it in box.inbox[box.batch :])
        if since is not None and (message.with_agents is None if have_left else message.received < since + _ON_ITS_WAY):
            return True  # it was written before they left, or before the handoff went through
        try:
            return await self._channel.is_with_agents(message)
        except PlatformError as error:
            if error.may_pass:
                raise
            log.warning("%s did not tell who has a conversation: %s", self._channel.name, error)
            return None

    async def _resume(self, name: str, box: Mailbox, message_id: str, speaks: bool) -> Turn:
        change = self._runtime.resumption(name, None, self._context(box), message_id)

        def unheard(edition: Edition, state: State, early: bool) -> Steps[tuple[State, Turn | None]]:
            after, turn = yield from change.step(edition, state, early)
            return withdrawn(after), replace(turn, reply=None, parts=[], buttons=[], options=[]) if turn else None

        return (await self._apply(change if speaks else replace(change, step=unheard), {})).turn  # type: ignore[no-any-return]

    async def _message(self, name: str, box: Mailbox, batch: list[Incoming], with_agents: bool) -> Turn:
        text = box.picked(batch[0]) or "\n".join(it.text for it in batch if it.text)
        attachments, files = as_references([it for one in batch for it in await self._attachments(one, box.tries)])
        change = self._runtime.message("message", name, text, None, batch[0].id, attachments, self._context(box))
        change = written_unseen(change, lambda _: box.is_early(batch[0]))

        def step(edition: Edition, state: State, early: bool) -> Steps[tuple[State, Turn | None]]:
            # However long the agents take, a yes that is meant for them confirms nothing.
            state = evolve(state, handed_off=change.now.isoformat()) if with_agents else state
            return change.step(edition, state, early)

        return (await self._apply(replace(change, step=step), files)).turn  # type: ignore[no-any-return]

    async def _attachments(self, message: Incoming, tries: int) -> list[dict[str, str]]:
        found = []
        for attachment in message.attachments:
            try:
                found.append(await self._channel.fetched(attachment))
            except PlatformError as error:
                if error.may_pass and tries < _TRIES_OF_A_PICTURE:
                    raise
                log.warning("A picture from %s is left out: %s", self._channel.name, error)
        return found

    def _context(self, box: Mailbox) -> dict[str, str]:
        return {"channel": self._channel.name, "channel_user_id": box.user}

    def _note(self, box: Mailbox, key: str, turn: Turn | None, with_agents: bool | None) -> None:
        if with_agents is not None:
            box.with_agents_since, box.transfers_until = (box.with_agents_since or time()) if with_agents else None, 0
        if turn is None:
            return
        can, handoff = self._channel.abilities, next((it for it in turn.events if it["type"] == "handoff"), None)
        transfers = handoff is not None and self._channel.has_agents
        text = self._with_handoff(turn) if transfers else turn.reply or ""
        messages, box.numbered = fitted(key, text, turn.buttons, can, box.has_buttons)
        box.outbox += messages
        if can.transfers_in_answer:
            is_with_person = transfers or (turn.reply is None and box.transfers_until > 0)
            box.transfers_until = (
                time() + 60 * self._runtime.engine.domain.handoff.resume_after if is_with_person else 0
            )
        elif handoff and transfers:
            box.outbox.append(Outgoing(fingerprint((key, "handoff")), summary_text(handoff["summary"]), kind="handoff"))

    def _with_handoff(self, turn: Turn) -> str:
        """Where agents can be left no note, they read the summary in the chat."""
        can, reply = self._channel.abilities, turn.reply or ""
        summary = phrase("for_the_agent", rewrite=turn.rewrite) if turn.rewrite and not can.has_notes else ""
        if not can.sends_later and reply == phrase("handoff") and not summary:
            return ""  # the callback's one answer is the handoff itself
        return "\n".join(filter(None, (reply, summary, phrase("write_once_more") * can.transfers_in_answer)))
