"""Reads one message: analyse it, propose every reading, score them, and decide."""

import datetime as dt

from .. import limits
from ..api.json_values import items
from ..domain.schema import Domain
from ..language.text import normalize
from ..state.draft import Draft
from ..state.model import Offered, State
from .analysis.domain_index import DomainIndex
from .analysis.message import Analysis
from .analysis.scanner import scan
from .analysis.tokens import Declared, Token, joined
from .candidates.proposals import propose
from .decision.answers import find_answer
from .decision.decide import Attachments, Decision, decide
from .decision.readings import Reading, rank_readings
from .explanation import explain, weightiest_signs
from .result import Understanding
from .scoring.scorer import Scorer
from .scoring.search import search
from .scoring.weights import Weights, shipped_weights
from .scoring.word_scores import WordScores
from .situation import Situation

_BEAM = 8


class Reader:
    """Holds only what follows from the domain, so that one serves all conversations and threads."""

    def __init__(self, domain: Domain, weights: Weights | None = None) -> None:
        self.index = DomainIndex(domain)
        self.lexicon = self.index.lexicon
        self.weights = weights or shipped_weights()

    def read(self, draft: Draft, message: str, attachments: Attachments = ()) -> Understanding:
        """Applies the best reading to the draft, and returns the rest as doubts. It confirms nothing."""
        analysis = self.analyse(draft.state, message, draft.scene.now)
        found = Understanding(analysis.tokens, analysis.rules, text=analysis.text)
        scorer = self._candidates(analysis, draft, found)
        readings = rank_readings(scorer.now, search(scorer, _BEAM))
        decision = self.decide(scorer, readings, attachments)
        conclusion = decision.conclusion
        draft.adopt(conclusion.draft)
        found.tokens = _with_texts_joined(analysis, conclusion.reading)
        found.doubts, found.faq, found.again = conclusion.doubts, conclusion.faq, conclusion.again
        found.talk += [it for it in conclusion.talk if it not in found.talk]
        found.sure, found.suspicion = decision.sure, 1 - decision.confidence
        found.unread = [analysis.words_of(it) for it in analysis.clauses if conclusion.unread(it)]
        found.signs, found.readings = weightiest_signs(self.weights, decision.signs), explain(scorer, readings)
        return found

    def decide(self, scorer: Scorer, readings: list[Reading], attachments: Attachments) -> Decision:
        """Training puts the labelled reading in its place."""
        return decide(scorer, readings, attachments)

    def analyse(self, state: State, message: str, now: dt.datetime | None = None) -> Analysis:
        invited = state.question is not None and state.question.kind == "what_change"
        return Analysis(self.lexicon, normalize(message), self._known_texts(state), now, invited)

    def _candidates(self, analysis: Analysis, draft: Draft, found: Understanding) -> Scorer:
        """An answer to the bot's own question releases the change that it held, and the rest is read after that."""
        question = draft.before.question
        scorer = self._scorer(Situation(self.index, analysis, draft, question))
        if question is None or not question.options or not (answer := find_answer(scorer.proposals, question)):
            return scorer
        draft.apply(command for option in answer.options for command in option.commands)
        found.settled = True
        found.talk += ["keep"] if not answer.options else ["human"] if question.kind == "person" else []
        return self._scorer(Situation(self.index, analysis, draft, None, frozenset(answer.tokens)))

    def _scorer(self, now: Situation) -> Scorer:
        words = WordScores(now, self.weights)
        return Scorer(propose(now, words.in_text), words)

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


def _with_texts_joined(analysis: Analysis, reading: Reading) -> list[Token]:
    """To the trace and to a model, a free text that was taken is one value."""
    tokens = list(analysis.tokens)
    for span in (it.candidate.span for it in reading.steps if it.candidate.source == "text"):
        if span.tokens[0] in tokens and span.tokens[-1] in tokens:  # two names may share a word
            at = slice(tokens.index(span.tokens[0]), tokens.index(span.tokens[-1]) + 1)
            tokens[at] = [joined(analysis.text, span.tokens, "<name>")]
    return tokens
