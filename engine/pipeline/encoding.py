"""Gets the sentence encoder's vectors for a turn that the matcher is not certain of."""

from ..llm.briefing import labelled_values
from ..llm.calls import Asking
from ..llm.client import Client
from ..llm.consulting import Consultant
from ..matching.matcher import Matcher
from ..matching.meanings import texts_to_encode
from ..state.draft import Draft
from ..understanding.result import Understanding
from ..understanding.topics.ranking import Vectors


class Encoding:
    def __init__(self, client: Client, matcher: Matcher) -> None:
        is_wanted = client.encodes and matcher.targets
        self._domain = client.vectors_of(texts_to_encode(matcher.targets)) if is_wanted else lambda: None

    def vectors(self, consultant: Consultant, draft: Draft, found: Understanding) -> Asking[Vectors | None]:
        """None without an encoder or when it fails, and the turn then goes on by words alone."""
        texts = found.to_encode
        if not texts or (domain := self._domain()) is None:
            return None
        # Only parts of the message are sent, and the label of a password may stand in the rest or in the state.
        unsent = "\n".join([found.text.typed, *labelled_values(draft, found, draft.state.live)])
        own = yield from consultant.embed(texts, unsent)
        return None if own is None else Vectors(domain, dict(zip(texts, own, strict=True)))
