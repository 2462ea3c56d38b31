"""Whether a question and its reply are plainly about different matters: a hotel and a park, a rating and a phone."""

from .claims import aspects_in
from .reading import Clause, Message
from .subjects import name_in
from .wording import has, matching, pattern, table


def differ(question: Message, reply: Message) -> bool:
    wanted, sought = _wanted(question), _sought(question)
    told = {it for clause in reply.clauses for it in _told(clause)}
    if not told.isdisjoint(wanted):
        return False
    if sought:
        return _offers_another_sort(reply, sought, told - set(aspects_in(question.text)))
    selects = has("searching", question.text) or any(it.is_range for each in question.clauses for it in each.values)
    return bool(wanted) and not selects and (bool(told) or has("nearby", reply.text) or has("suggesting", reply.text))


def _wanted(question: Message) -> set[str]:
    """The facts that it asks for."""
    asking = [it.text for it in question.clauses if it.asks or has("wanting", it.text)]
    facts = {it for text in asking for it in aspects_in(text)} & set(table("answers"))
    return facts | {it for text in asking for it in matching("matters", text)}


def _sought(question: Message) -> set[str]:
    """The sorts of thing that it looks for. In 酒店附近的餐馆 that is the restaurant."""
    if has("nearby", question.text) or has("searching", question.text):
        return _sorts(pattern("sort_nearby").sub("", question.text), "sorts")
    return set()


def _told(clause: Clause) -> set[str]:
    kinds, text = {it.kind for it in clause.values}, pattern("branch").sub("", clause.text)
    unlabelled = {name for name, it in table("aspects").items() if not kinds.isdisjoint(it["kinds"])}
    facts = {*aspects_in(text), *unlabelled, *matching("sure_answers", text)} & set(table("answers"))
    return facts | set(matching("matters", text))


def _offers_another_sort(reply: Message, sought: set[str], told: set[str]) -> bool:
    """Or offers nothing, and tells a fact that nobody wanted."""
    text = pattern("sort_nearby").sub("", pattern("branch").sub("", reply.text))
    if not sought.isdisjoint(_sorts(text, "sorts") | _sorts(text, "sort_signs")):
        return False
    names = has("introducing", text) or any(name_in(it.wordless) for it in reply.clauses if not _told(it))
    return bool(_sorts(text, "sorts") or _sorts(text, "sure_signs") or (told and not names))


def _sorts(text: str, words: str) -> set[str]:
    return set(matching(words, text)) & set(table("sort_signs"))
