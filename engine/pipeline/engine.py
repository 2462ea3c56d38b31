"""One turn from end to end. It does no I/O: it is given the clock, and yields each action and model call."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any
from zoneinfo import ZoneInfo

from .. import limits
from ..api.json_values import Value
from ..api.turn import Json, Trace, Tracked, Turn
from ..documents.index import Index
from ..domain.schema import Domain, all_slots, without_policy
from ..effects.effect_runner import Steps
from ..errors import GaikouError
from ..language.text import normalize
from ..llm.client import Client
from ..llm.consulting import Consultant
from ..llm.generating import chat, reword
from ..llm.host_messages import host_messages
from ..llm.masking import without_context
from ..llm.reminder import last_words, previous_message, without_secrets
from ..llm.settings import LLM, model_for
from ..matching.matcher import Matcher
from ..policy.acting import act
from ..policy.asking import ask, next_step
from ..policy.business import review
from ..policy.calls import Caller
from ..policy.carrying import carried_on
from ..policy.cart_orders import share_order_slots
from ..policy.choices import with_choices
from ..policy.consent import agreement_in, give_consent
from ..policy.duplicates import drop_duplicates
from ..policy.effects import keep_unsettled_open
from ..policy.handoff import (
    asks_for_bot,
    count_misses,
    forget_handoff_rules,
    given_back,
    hand_off,
    has_people,
    reason,
    with_person,
)
from ..policy.host_slots import check_slots, set_slots
from ..policy.offering import renewed, standing_offers
from ..policy.pauses import caught_up, restarted, still_earlier
from ..policy.read_backs import after_asking, after_turn, withdrawn
from ..policy.report import Report
from ..policy.unhandled import turn_down_unhandled
from ..policy.upset import calm_down
from ..policy.yes import load_patterns
from ..reply.compose import Reply, asking_again, compose
from ..state.domain_migration import edition
from ..state.draft import Draft
from ..state.model import State, evolve
from ..state.reducer import prune
from ..state.scene import Scene
from ..understanding.reader import Reader
from ..understanding.result import Understanding
from ..wording.buttons import untagged
from ..wording.words import Words, phrase
from . import turn_fields
from .encoding import Encoding
from .fallbacks import Fallbacks
from .noted_replies import question_heard
from .reading import MessageReading
from .unread_messages import unread

_RESTART = ("/restart", "/session_start")  # what Rasa's front ends send


@dataclass(frozen=True)
class Message:
    text: str
    now: dt.datetime  # without a time zone, it is in the domain's
    conversation_id: str = ""
    attachments: Sequence[Mapping[str, str]] = ()
    context: Mapping[str, Any] = field(default_factory=dict)
    early: bool = False  # it came while the turn before was under way, so it cannot answer that turn's reply


class Engine:
    """Holds nothing of any conversation, so that one serves them all."""

    def __init__(self, domain: Domain, client: Client | None = None, reader: Reader | None = None) -> None:
        self.domain = domain
        self.client = client or Client(LLM())  # for whoever drives a turn; the engine only reads its settings
        self._zone = ZoneInfo(domain.timezone)
        self._reader = reader or Reader(domain)
        self._encoding = Encoding(self.client, self._reader.index.matcher)
        self._index = Index(domain.passages, self._reader.index.matcher) if domain.passages else None
        self._prefilling = {it.from_context for it in all_slots(domain) if it.from_context}
        if any(it.confirm for it in domain.intents.values()):
            load_patterns()

    @property
    def matcher(self) -> Matcher:
        return self._reader.index.matcher

    @cached_property
    def without_models(self) -> "Engine":
        return Engine(self.domain, reader=self._reader)

    def local(self, now: dt.datetime) -> dt.datetime:
        return now.astimezone(self._zone) if now.tzinfo else now.replace(tzinfo=self._zone)

    def scene(self, now: dt.datetime, context: Mapping[str, Any] | None = None) -> Scene:
        return Scene(self.domain, self.local(now), MappingProxyType(dict(context or {})))

    def turn(self, state: State, message: Message) -> Steps[tuple[State, Turn]]:
        scene = self.scene(message.now, message.context)
        text, tag = untagged(message.text)
        silent = with_person(self.domain.handoff, state, scene.now)
        is_text_only = len(text) > limits.MESSAGE_LENGTH or not message.attachments
        if is_text_only and (answer := unread(scene, state, text, None if silent else tag, silent)):
            return answer
        state, report = caught_up(scene, state, self._edition, message.context), Report()
        if text.strip() in _RESTART:
            return (yield from self._greet(scene, restarted(scene, state), message))
        if silent and asks_for_bot(text):
            return (yield from self._greet(scene, evolve(state, handed_off=None), message))
        fallbacks = yield from self._understand(scene, state, replace(message, text=text), report, listening=silent)
        report.wants_person = report.asked_for_person = "human" in fallbacks.found.talk
        if silent:
            return _listened(fallbacks, report, scene.now.isoformat())
        if self._index:
            yield from fallbacks.answer_from(self._index, report)
        if not report.quotes:
            yield from fallbacks.keep_memo()
        calm_down(fallbacks.draft, fallbacks.found, report, text)
        count_misses(fallbacks.draft, fallbacks.found, report)
        return (yield from self._answer(fallbacks, report, message.conversation_id, text))

    def set_slots(
        self, state: State, message: Message, intent: str | None, values: Mapping[str, Value]
    ) -> Steps[tuple[State, Turn]]:
        """The host's values meet the same checks and rules as the user's, and confirm nothing. Raises SlotError."""
        check_slots(self.domain, intent, values)
        scene = self.scene(message.now, message.context)
        # The host's own call need not say who is signed in.
        state = caught_up(scene, state, self._edition, message.context or None)
        draft = Draft(scene, state)
        set_slots(draft, intent, values)
        fallbacks, report = Fallbacks(self._consultant(draft, message), draft, Understanding()), Report()
        if with_person(self.domain.handoff, state, scene.now):
            return _listened(fallbacks, report, state.handed_off)
        if not draft.commands and not draft.refused:  # so the user's last message is still the previous one
            after = evolve(state, known=draft.state.known)
            return after, Turn(reply=None, options=[], **_fields(fallbacks, report, after))
        return (yield from self._answer(fallbacks, report, message.conversation_id))

    def track(self, state: State, message: Message) -> Steps[tuple[State, Tracked]]:
        """Follow a message that someone else answers. No check, business rule or action runs."""
        scene = replace(self.scene(message.now, message.context), domain=self._without_policy)
        if len(message.text) > limits.MESSAGE_LENGTH:
            return state, Tracked(reply=None, messages=[], **turn_fields.too_long(scene, state))
        state, report = caught_up(scene, state, self._edition, message.context), Report()
        message = replace(message, text=untagged(message.text)[0])
        fallbacks = yield from self._understand(scene, state, message, report, listening=False)
        yield from fallbacks.keep_memo()
        # With nothing to call, this only closes what is complete, so that the focus moves on as it would with the bot.
        yield from _carry_out(Caller(fallbacks.draft, report, message.conversation_id), fallbacks.found)
        after = evolve(_next_state(fallbacks, report), last_reply="", public_reply=None)
        messages = host_messages(Words(scene, after), fallbacks.found, last_words(state))
        return prune(after), Tracked(reply=None, options=[], messages=messages, **_fields(fallbacks, report, after))

    def note_reply(self, state: State, scene: Scene, reply: str) -> State:
        """Someone else answered in the engine's place."""
        reply = reply[: limits.MESSAGE_LENGTH]
        question = question_heard(self._reader, scene, state, reply)
        offers = renewed(state.offers, self._reader.offers_in(reply))
        state = evolve(state, question=question, waiting=(), offers=offers)
        state = after_asking(replace(scene, domain=self._without_policy), state, settles=True)
        return _after_saying(state, scene, reply)

    def person_replied(self, state: State, scene: Scene, reply: str) -> State:
        """A person who writes to the customer has the conversation, so that the bot does not answer their answer."""
        return _with_person(self.note_reply(state, scene, reply), scene.now.isoformat())

    def resume(self, state: State, scene: Scene) -> tuple[State, Turn]:
        """Take the conversation back from a person, and return to the open question."""
        question = state.question or next_step(Draft(scene, state))
        after = after_asking(scene, evolve(given_back(scene, state), question=question))
        reply = asking_again(Words(scene, after), "" if question else phrase("anything"))
        shown = turn_fields.shown(scene, state, after)
        turn = Turn(route="rules", events=[], trace=Trace(), **turn_fields.said(after, reply), **shown)
        return _after_saying(after, scene, reply.text), turn

    @cached_property
    def _without_policy(self) -> Domain:
        return without_policy(self.domain)

    @cached_property
    def _edition(self) -> str:
        return edition(self.domain)

    def _understand(
        self, scene: Scene, state: State, message: Message, report: Report, listening: bool
    ) -> Steps[Fallbacks]:
        """While `listening` to the user talk to a person, a yes is meant for that person and confirms nothing."""
        if state.question and not state.last_reply:  # it was tracked, and nobody is known to have asked this
            state = self.note_reply(state, scene, "")
        draft = Draft(scene, state)
        if not listening and not message.attachments and (agreement := agreement_in(scene, state, message.text)):
            give_consent(draft, agreement, report, message.early)
            found = Understanding(rules=[("consent", message.text)], text=normalize(message.text), agrees=True)
            return Fallbacks(self._consultant(draft, message), draft, found)
        reading = MessageReading(self._reader, self._encoding, self._consultant(draft, message), listening)
        caller = Caller(draft, report, message.conversation_id)
        return (yield from reading.read(caller, message.text, message.attachments))

    def _greet(self, scene: Scene, state: State, message: Message) -> Steps[tuple[State, Turn]]:
        draft = Draft(scene, state)
        fallbacks = Fallbacks(self._consultant(draft, message), draft, Understanding(talk=["greet"]))
        return (yield from self._answer(fallbacks, Report(), message.conversation_id))

    def _consultant(self, draft: Draft, message: Message) -> Consultant:
        turn, last_reply = draft.state.turn, draft.before.last_reply
        context = draft.scene.context
        prefilled = {key: context[key] for key in self._prefilling if key in context}
        return Consultant(self.client.llm, message.conversation_id, turn, context, last_reply, prefilled)

    def _answer(
        self, fallbacks: Fallbacks, report: Report, conversation_id: str, text: str = ""
    ) -> Steps[tuple[State, Turn]]:
        """Acts on what has been understood, and words the reply."""
        scene, caller = fallbacks.draft.scene, Caller(fallbacks.draft, report, conversation_id)
        yield from _carry_out(caller, fallbacks.found)
        is_for_agent = has_people(scene.domain) or report.wants_person
        said = without_secrets(text, fallbacks.draft.before.last_reply) if is_for_agent else ""
        if report.wants_person:
            yield from hand_off(caller, said)
        state = _next_state(fallbacks, report)
        state = state if report.handed_off else (yield from with_choices(caller, state))
        reply = yield from self._reply(fallbacks, report, Words(scene, state))
        offers = report.offers or renewed(state.offers, self._reader.offers_in(reply.answers))
        state = evolve(state, offers=offers, handed_off=None)
        # With no intents, 第二个 after 不客气 still points into the reply before that.
        if self.domain.intents or not self.domain.chat or fallbacks.request or not state.last_reply:
            state = _after_saying(state, scene, reply.text)
        if report.handed_off:
            state = _with_person(state, scene.now.isoformat())
        elif said:
            state = evolve(state, recent=(*state.recent, (said, reply.text[: limits.RECENT_LENGTH]))[-limits.RECENT :])
        fields = _fields(fallbacks, report, state, replies=True)
        turn = Turn(**turn_fields.said(state, reply), **fields)
        if report.handed_off:
            turn.summary.update(report.brief)
            turn.events.append({"type": "handoff", "summary": turn.summary, **reason(report)})
        return prune(state), turn

    def _reply(self, fallbacks: Fallbacks, report: Report, words: Words) -> Steps[Reply]:
        draft, found = fallbacks.draft, fallbacks.found
        if fallbacks.request and (answer := (yield from chat(fallbacks.consultant, words, found.text.typed))):
            report.chat, found.talk, fallbacks.by_model = answer, [], True
        reply = compose(words, draft, found, report)
        if fallbacks.request or reply.rich or report.apology:
            return reply
        text = yield from reword(fallbacks.consultant, self._reader.lexicon, words, draft, found, report, reply)
        return reply if text is reply.text else replace(reply, text=text)


def no_domain(llm: LLM) -> Domain:
    """What a bot runs on when it is given none."""
    if not model_for(llm, "summarize"):
        raise GaikouError("a bot with no domain needs a model: set GAIKOU_LLM_MODEL")
    return Domain(name="chat", label="chat", intents={}, chat=True)


def _listened(fallbacks: Fallbacks, report: Report, since: str | None) -> tuple[State, Turn]:
    """A turn while a person has the conversation."""
    forget_handoff_rules(fallbacks.draft)
    state = _with_person(_next_state(fallbacks, report), since)
    return prune(state), Turn(reply=None, options=[], **_fields(fallbacks, report, state))


def _with_person(state: State, since: str | None) -> State:
    """A call that was left unsettled is the person's now, and the bot does not bring it up again."""
    earlier = tuple({*state.earlier, *(at for at, it in state.attempts.items() if it.reported)})
    return evolve(
        withdrawn(state),
        handed_off=since,
        question=None,
        waiting=(),
        earlier=earlier,
        listing=None,
        recent=(),
        upset=False,
    )


def _after_saying(state: State, scene: Scene, reply: str) -> State:
    if reply == state.last_reply:
        return state
    public = without_context(reply, scene.context) if scene.context else reply
    return evolve(state, last_reply=reply, public_reply=None if public == reply else public)


def _carry_out(caller: Caller, found: Understanding) -> Steps[None]:
    drop_duplicates(caller)
    keep_unsettled_open(caller, found)
    yield from turn_down_unhandled(caller, found)
    yield from review(caller)
    share_order_slots(caller.draft)  # a check may have refused one
    yield from act(caller, found.again, found.vouched)
    caller.draft.state = evolve(caller.draft.state, carried=carried_on(caller.draft))


def _next_state(fallbacks: Fallbacks, report: Report) -> State:
    draft = fallbacks.draft
    offers, refused = report.offers or standing_offers(draft), bool(draft.refused or report.refusals)
    state = after_turn(draft, ask(draft, fallbacks.found, report), fallbacks.found, report)
    state = still_earlier(draft, state, report.set_aside)
    said = previous_message(fallbacks.consultant, fallbacks.found.text.typed)
    return evolve(state, offers=offers, refused=refused, topic=fallbacks.found.topic, last_message=said)


def _fields(fallbacks: Fallbacks, report: Report, state: State, replies: bool = False) -> Json:
    draft, found = fallbacks.draft, fallbacks.found
    return {
        "route": "clarify" if found.doubts else "llm" if fallbacks.by_model else "rules",
        "sure": found.sure,
        "events": turn_fields.events(draft, report, found.faq if replies else ()),
        "trace": turn_fields.trace(draft, found, report, fallbacks.consultant.records, state),
        **turn_fields.shown(draft.scene, draft.before, state, fallbacks.request),
    }
