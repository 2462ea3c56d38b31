"""Asks a model about the constraints that no rule can check."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from ..effects.effect_runner import drive
from ..language.text import bare
from ..llm.client import Client
from ..llm.consulting import Consultant, Prompt
from ..llm.tags import Unusable, text_of
from .results import ModelFailure


def ask_model(
    client: Client,
    failed: Callable[[ModelFailure], None],
    constraints: Sequence[str],
    asked: str,
    message: str,
    reply: str,
) -> Mapping[str, str | None]:
    """The words that break each constraint, or None where it is kept. Empty if the model gives no usable answer.

    `failed` is then told why. `asked` is the reply before. It is not sent, and tells masking that the
    message is a code or a password.
    """
    numbered = "\n".join(f"{number}. {it}" for number, it in enumerate(constraints, 1))
    prompt = Prompt("audit", [("constraints", numbered), ("message", message), ("reply", reply)])
    consultant = Consultant(client.llm, last_reply=asked)
    verdicts = drive(consultant.ask(prompt, partial(_verdicts, constraints, reply)), {}, client.begin())
    if verdicts is None:
        call = consultant.records[-1]
        failed(
            ModelFailure("unanswered", call["error"]) if call["error"] else ModelFailure("unusable", call["rejected"])
        )
    return verdicts or {}


def _verdicts(constraints: Sequence[str], reply: str, answer: Element) -> dict[str, str | None]:
    by_number = {str(number): it for number, it in enumerate(constraints, 1)}
    verdicts: dict[str, str | None] = {}
    for element in answer:
        constraint = by_number.get(element.get("n", ""))
        if constraint is None or element.tag not in ("kept", "broken", "unsure"):
            raise Unusable("each element must be kept, broken or unsure, with the n of a constraint")
        if element.tag == "kept":
            verdicts.setdefault(constraint, None)
        elif element.tag == "broken":
            verdicts[constraint] = quote = text_of(element)
            if bare(quote) not in bare(reply):
                raise Unusable("a quotation is not in the reply")
    return verdicts
