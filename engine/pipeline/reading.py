"""Reads a message that is no yes: what the platform added, the customer's words, and what follows from both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..effects.effect_runner import Steps
from ..language.text import normalize
from ..llm.consulting import Consultant
from ..policy.calls import Caller
from ..policy.carrying import follow_the_subject, with_named
from ..policy.cart_orders import drop_the_line_described, give_up_whole_cart, settle_which_line, share_order_slots
from ..policy.implied_values import fill_implied
from ..policy.pauses import past_tasks
from ..state.draft import Draft
from ..understanding.decision.attachments import keep_files
from ..understanding.reader import Reader
from ..understanding.result import Understanding
from ..understanding.topics.ranking import Vectors
from .encoding import Encoding
from .fallbacks import Fallbacks
from .incoming import Incoming, named_in, unwrap
from .past_tasks import read_beside
from .picking import read_picking


@dataclass(frozen=True)
class MessageReading:
    """For one message. While `listening` to the customer talk to a person, no action or model is called."""

    reader: Reader
    encoding: Encoding
    consultant: Consultant
    listening: bool

    def read(self, caller: Caller, text: str, attachments: Sequence[Mapping[str, str]]) -> Steps[Fallbacks]:
        scene, state = caller.draft.scene, caller.draft.before
        incoming = unwrap(scene, state, text, attachments)
        named = named_in(self.reader, scene, incoming.cards)
        if incoming.cards:
            caller = replace(caller, draft=Draft(scene, with_named(state, named)))
        draft, found = caller.draft, Understanding(text=normalize(text))
        if incoming.files or not incoming.is_wordless:
            draft, found = yield from self._words(caller, incoming)
        fallbacks = Fallbacks(self.consultant, draft, found)
        if not self.listening:
            yield from fallbacks.reread(self.reader, incoming.files)
        found.named, found.talk = named, [*found.talk, *incoming.talk]
        found.talk += ["named"] if incoming.cards and incoming.is_wordless else []
        _complete(draft, found, incoming)
        return fallbacks

    def _words(self, caller: Caller, incoming: Incoming) -> Steps[tuple[Draft, Understanding]]:
        scene, state = caller.draft.scene, caller.draft.before
        past = past_tasks(scene, state)

        def read(draft: Draft, text: str, vectors: Vectors | None = None) -> Understanding:
            reading = partial(self.reader.read, message=text, attachments=incoming.files, vectors=vectors)
            return read_beside(past, draft, reading)

        if self.listening:
            return caller.draft, read(caller.draft, incoming.text)
        draft, found = yield from read_picking(caller, incoming.text, read)
        if vectors := (yield from self.encoding.vectors(self.consultant, draft, found)):
            caller = replace(caller, draft=Draft(scene, state))
            draft, found = yield from read_picking(caller, incoming.text, partial(read, vectors=vectors))
        return draft, found


def _complete(draft: Draft, found: Understanding, incoming: Incoming) -> None:
    """These follow any reading, the rules' or a model's."""
    follow_the_subject(draft, found)
    fill_implied(draft)
    keep_files(draft, found, incoming.files)
    settle_which_line(draft, found)
    give_up_whole_cart(draft, found)
    drop_the_line_described(draft, found)
    share_order_slots(draft)
