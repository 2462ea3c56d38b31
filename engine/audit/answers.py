"""Whether a reply answers another question than the one that was asked."""

from .claims import aspects_in
from .matters import differ
from .reading import Clause, Message, terms
from .subjects import name_in
from .wording import denies, has, holds, table


def misses(question: Message, reply: Message) -> bool:
    """Only for the plainest requests: a fact, what is nearby, or a suggestion."""
    if not _puts_off(reply) and differ(question, reply):
        return True
    asking = [it for it in question.clauses if (it.asks or has("wanting", it.text)) and not it.denies]
    facts = {aspect for it in asking if not it.values for aspect in aspects_in(it.text)}
    nearby = any(has("nearby", it.text) for it in asking)
    search = has("searching", question.text) and has("any_sort", question.text)
    if not (facts or nearby or search) or not facts <= table("answers").keys() or _excuses_itself(reply):
        return False
    if any(_gives(aspect, reply) for aspect in {*facts, *aspects_in(question.text)} & table("answers").keys()):
        return False
    if nearby or search:
        return not _names_something(reply, search) and _answers_otherwise(reply)
    return _answers_otherwise(reply) or not {it for it in terms(question.text) if len(it) > 1} & set(terms(reply.text))


def _excuses_itself(reply: Message) -> bool:
    return _puts_off(reply) or denies(reply.text) or has("sorry", reply.text)


def _puts_off(reply: Message) -> bool:
    if not has("han", reply.text):  # the word lists cannot tell what it answers
        return True
    return has("holding", reply.text) or has("requesting", reply.text) or any(_inquires(it) for it in reply.clauses)


def _inquires(clause: Clause) -> bool:
    return has("wh", clause.text) or (clause.asks and has("wishing", clause.text))


def _gives(aspect: str, reply: Message) -> bool:
    kinds = {*table("aspects")[aspect]["kinds"], "number"}
    if aspect in aspects_in(reply.text) or holds(table("sure_answers").get(aspect, ""), reply.text):
        return True
    if _answers_otherwise(reply):  # a stray digit or 店 is then no answer
        return any(it.kind in kinds - {"number"} for clause in reply.clauses for it in clause.values)
    return any(it.kind in kinds for clause in reply.clauses for it in clause.values) or holds(
        table("answers")[aspect], reply.text
    )


def _names_something(reply: Message, search: bool) -> bool:
    if has("nearby", reply.text) or has("introducing", reply.text):
        return True
    return any(name_in(it.wordless) for it in reply.clauses if search or not aspects_in(it.text))


def _answers_otherwise(reply: Message) -> bool:
    return any(has(it, reply.text) for it in ("nearby", "welcoming")) or bool(aspects_in(reply.text))
