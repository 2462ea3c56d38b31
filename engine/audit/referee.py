"""Asks a model about the constraints that no rule can check."""

from collections.abc import Mapping, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from ..effects.effect_runner import drive
from ..language.text import bare
from ..llm.client import Client
from ..llm.consulting import Consultant, Prompt
from ..llm.tags import Unusable, text_of


def ask_model(
    client: Client, constraints: Sequence[str], asked: str, message: str, reply: str
) -> Mapping[str, str | None]:
    """The words that break each constraint, or None where it is kept. Empty if the model gives no usable answer.

    `asked` is the reply before. It is not sent, and tells masking that the message is a code or a password.
    """
    numbered = "\n".join(f"{number}. {it}" for number, it in enumerate(constraints, 1))
    prompt = Prompt("audit", [("constraints", numbered), ("message", message), ("reply", reply)])
    asking = Consultant(client.llm, last_reply=asked).ask(prompt, partial(_verdicts, constraints, reply))
    return drive(asking, {}, client.begin()) or {}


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
