"""Reads one message: tokens, cues, clauses, and then whatever is left unaccounted for."""

from collections.abc import Mapping, Sequence

from .. import limits
from ..api.json_values import items
from ..domain.schema import Domain
from ..language.text import Text, normalize
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Offered, State
from .acts import read_clause
from .clauses import Clause, split
from .free_text import capture
from .leftovers import account, house
from .lexicon import Lexicon
from .mentions import find_mentions
from .near_misses import find_near_misses, find_short_answer
from .nearby import carry_place
from .offers import go_on_about
from .placing import route
from .removing import quote
from .result import Understanding
from .scanner import scan
from .searches import start_over
from .sentences import detect
from .similarity import Similarity
from .suspicion import suspect, suspect_absence, suspect_headcount
from .tokens import Declared
from .work import Work

_LOOKAHEAD, _AROUND = 4, 6  # clauses


class Reader:
    """Holds only what follows from the domain, so that one serves all conversations and threads."""

    def __init__(self, domain: Domain) -> None:
        self.lexicon = Lexicon(domain)
        self.similarity = Similarity(self.lexicon)

    def read(self, draft: Draft, message: str, attachments: Sequence[Mapping[str, str]] = ()) -> Understanding:
        """Applies to the draft what is certain, and returns the rest as doubts. It confirms nothing."""
        text = normalize(message)
        found = self.tokenize(draft.state, text)
        question = draft.before.question
        work = Work(self.lexicon, self.similarity, draft, found)
        work.marked = question is not None and question.kind == "what_change"
        clauses = split(self.lexicon, text, found.tokens)
        work.unread = sum(len(token.text) for clause in clauses for token in clause.residue)
        go_on_about(work, clauses)
        for at, clause in enumerate(clauses):
            work.upcoming = clauses[at + 1 : at + 1 + _LOOKAHEAD]
            work.around = clauses[max(0, at - _AROUND) : at + _AROUND + 1]
            _quote_ahead(work, clause)
            read_clause(work, clause)
        work.upcoming = ()
        route(work, work.carried)
        start_over(work, clauses)
        carry_place(work, clauses)
        _attach(work, attachments)
        house(work)
        suspect_headcount(work, clauses)
        for _, step in sorted(work.later, key=lambda it: it[0]):
            step()
        suspect_absence(work, clauses)
        account(work, clauses, text)
        if not found.doubts and not draft.refused:
            suspect(work, clauses)
        return found

    def tokenize(self, state: State, text: Text) -> Understanding:
        scanned = scan(self.lexicon, text, self._known_texts(state))
        fired = detect(self.lexicon, scanned)
        tokens = find_near_misses(self.lexicon, text, capture(self.lexicon, state, text, scanned))
        tokens = find_short_answer(self.lexicon, state, text, tokens)
        if tokens != scanned:
            fired = detect(self.lexicon, tokens)
        rules = [(name, "".join(it.typed for it in marked)) for name, marked in fired]
        return Understanding(tokens, rules, text=text)

    def _known_texts(self, state: State) -> list[Declared]:
        """Free texts that were given or offered earlier, which the user can now quote."""
        intents = self.lexicon.domain.intents
        held = [
            Offered(task.intent, slot, it)
            for task in state.live
            for slot in task.slots
            if intents[task.intent].slots[slot].type == "text"
            for it in items(task.value(slot))
        ]
        texts = (it for it in (*held, *state.offers) if intents[it.intent].slots[it.slot].type == "text")
        return [Declared(it.intent, it.slot, it.value, recalled=True) for it in texts if isinstance(it.value, str)]

    def offers_in(self, reply: str) -> tuple[Offered, ...]:
        """The values of `offered` slots that a reply names, in order."""
        intents = self.lexicon.domain.intents
        if not self.lexicon.has_offers:
            return ()
        named = (it for token in scan(self.lexicon, normalize(reply)) for it in token.all(Declared) if not it.negated)
        offers = (Offered(it.intent, it.slot, it.value) for it in named if intents[it.intent].slots[it.slot].offered)
        return tuple(dict.fromkeys(offers))[: limits.OFFERS]


def _quote_ahead(work: Work, clause: Clause) -> None:
    """是周六，不是周五: the old value may come second."""
    for following in work.upcoming[:1]:
        if following.has("negate") and clause.values:
            quote(work, [mention for mention in find_mentions(work, following) if mention.negated])


def _attach(work: Work, attachments: Sequence[Mapping[str, str]]) -> None:
    for attachment in attachments:
        places = [
            (task, slot)
            for task in work.state.live
            for slot in work.slots(task)
            if slot.type == "attachment" and not work.draft.scene.ruled_out(task, slot)
        ]
        places = [it for it in places if it[1].many or (it[0].id, it[1].name) not in work.given]
        if not places:
            work.say("no_place_for_attachment")
            continue
        task, slot = max(places, key=lambda it: (work.is_asked(*it), it[1].name not in it[0].slots, it[0].touched))
        value = {"type": attachment["type"], "url": attachment["url"]}
        held = [it for it in items(task.value(slot.name)) if it != value]
        work.apply([do.Set(task.id, slot.name, [*held, value] if slot.many else value, rule="attachment")])
        work.given[task.id, slot.name] = [value]
