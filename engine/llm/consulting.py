"""One question to a model: the prompt is built afresh, masked and sent, and the answer is read or refused."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar
from xml.etree.ElementTree import Element

from ..support.resources import rule_file
from .calls import Asking, Messages, Request, Response, Vectors, record
from .masking import Masks
from .settings import LLM, Job, encoder_of, model_for
from .tags import Parts, Unusable, block, escape, tagged
from .vectors import encoder_input

T = TypeVar("T")

# The parts with words of the bot's own, in which a template or an action may have repeated the host's context.
_OWN_WORDS = ("draft", "result", "rejected")
_LONGEST = {"result": 1500, "rejected": 300}  # characters, cut only once they are masked


@dataclass(frozen=True)
class Prompt:
    name: str  # in rules/prompts.yaml, which gives its job, its instructions and the tag of its answer
    parts: Parts  # the newest input comes last, and what is still in force right before it
    unsent: str = ""  # values with their labels, by which masking knows a password that the parts hold without one


@dataclass
class Consultant:
    """For one turn."""

    llm: LLM
    conversation: str = ""
    turn: int = 0
    context: Mapping[str, Any] = field(default_factory=dict)
    last_reply: str = ""  # never sent; after 验证码是多少？ a bare 483920 is masked
    prefilled: Mapping[str, Any] = field(default_factory=dict)  # the part of the context that slots may hold
    records: list[dict[str, Any]] = field(default_factory=list)  # for the trace

    def can(self, job: Job) -> bool:
        return (encoder_of(self.llm) if job == "embed" else model_for(self.llm, job)) is not None

    def ask(self, prompt: Prompt, read: Callable[[Element], T], tries: int = 2) -> Asking[T | None]:
        """What `read` makes of the answer, or None. It raises Unusable to have the question asked again."""
        form, complaint = rule_file("prompts")[prompt.name], ""
        for _ in range(tries):
            messages, masks = self.render(replace(prompt, parts=[("rejected", complaint), *prompt.parts]))
            request = Request(form["job"], messages, self.conversation, self.turn)
            response: Response = yield request
            self.records.append(record(request, response))
            if response.answer is None:
                return None
            try:
                if response.cut_off:
                    raise Unusable("it is cut off")
                return read(block(masks.restore(response.answer), form["tag"]))
            except Unusable as reason:
                self.records[-1]["rejected"] = str(reason)
                complaint = rule_file("prompts")["rejected"].format(reason=reason)
        return None

    def embed(self, texts: Sequence[str], unsent: str = "") -> Asking[Vectors | None]:
        """A row of length 1 for each text, or None. They are masked for a local encoder too, as the log holds them."""
        if not texts or not self.can("embed"):
            return None
        request = Request(
            "embed", encoder_input(texts, self.llm.mask, self.last_reply, unsent), self.conversation, self.turn
        )
        response: Response = yield request
        self.records.append(record(request, response))
        return response.vectors

    def note(self, key: str, value: Any) -> None:
        """Adds to what the trace says of the latest call."""
        if value:
            self.records[-1][key] = value

    def render(self, prompt: Prompt) -> tuple[Messages, Masks]:
        parts = [(tag, escape(text)) for tag, text in prompt.parts]
        masks = Masks(tagged(parts))
        parts = [(tag, masks.hide_context(text, self.context) if tag in _OWN_WORDS else text) for tag, text in parts]
        parts = [(tag, masks.hide_context(text, self.prefilled)) for tag, text in parts] if self.prefilled else parts
        masked = masks.hide_sensitive(parts, escape(prompt.unsent), self.last_reply) if self.llm.mask else parts
        return chat_messages(prompt.name, [(tag, text[: _LONGEST.get(tag)]) for tag, text in masked]), masks


def chat_messages(name: str, escaped: Parts) -> Messages:
    """The system message is the same for every call of its kind, so it holds nobody's text and can be cached."""
    system = rule_file("prompts")[name]["instructions"]
    return [{"role": "system", "content": system}, {"role": "user", "content": tagged(escaped)}]
