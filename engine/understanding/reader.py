"""Reads one message: analyse it, propose every reading, score them, and decide."""

import datetime as dt
from dataclasses import replace
from itertools import islice

from .. import limits
from ..api.json_values import items
from ..domain.schema import Domain
from ..language.text import normalize
from ..matching.matcher import SHORTLIST, Clues
from ..matching.targets import Target
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Offered, Option, Question, State
from .analysis.domain_index import DomainIndex
from .analysis.message import Analysis
from .analysis.scanner import scan
from .analysis.tokens import Declared, Token, joined
from .candidates.proposals import propose
from .decision.answers import find_answer
from .decision.attachments import Attachments
from .decision.decide import Decision, decide
from .decision.readings import Reading, rank_readings
from .explanation import explain, explain_matches, weightiest_signs
from .result import Doubt, Understanding
from .scoring.scorer import Scorer
from .scoring.search import search
from .scoring.weights import Weights, shipped_weights
from .scoring.word_scores import WordScores
from .situation import Situation
from .topics.finding import find_topics
from .topics.ranking import Ranking, Vectors
from .topics.suggestions import find_pick
from .topics.verdict import Topics

_BEAM = 8


class Reader:
    """Holds only what follows from the domain, so that one serves all conversations and threads."""

    def __init__(self, domain: Domain, weights: Weights | None = None) -> None:
        self.index = DomainIndex(domain)
        self.lexicon = self.index.lexicon
        self.weights = weights or shipped_weights()

    def read(
        self, draft: Draft, message: str, attachments: Attachments = (), vectors: Vectors | None = None
    ) -> Understanding:
        """Applies the best reading to the draft, and returns the rest as doubts. It confirms nothing."""
        analysis = self.analyse(draft.state, message, draft.scene.now)
        found = Understanding(analysis.tokens, analysis.rules, text=analysis.text)
        first = scorer = self._candidates(analysis, draft, found)
        readings = _readings(scorer)
        topics = scorer.now.topics = self.find_topics(Ranking(scorer, readings, vectors))
        if topics.opens is not None:
            scorer = self._scorer(first.now.under(topics))
            readings = _readings(scorer)
        decision = self.decide(scorer, readings, attachments)
        conclusion = decision.conclusion
        draft.adopt(conclusion.draft)
        found.tokens = _with_texts_joined(analysis, conclusion.reading)
        found.doubts, found.again = conclusion.doubts, [*found.again, *conclusion.again]
        found.talk += [it for it in conclusion.talk if it not in found.talk]
        found.sure, found.confidence = decision.sure, decision.confidence
        found.unread = [analysis.words_of(it) for it in analysis.clauses if conclusion.unread(it)]
        found.signs, found.readings = weightiest_signs(self.weights, decision.signs), explain(scorer, readings)
        _add_topics(found, first.now, topics)
        if topics.suggestions:
            options = tuple(self._option(first.now, draft, topics, it) for it in topics.suggestions)
            question = Question("suggestion", options=options)
            found.doubts.append(Doubt("unexplained", first.now.text_of(topics.unclear), question, is_guess=True))
        return found

    def find_topics(self, ranking: Ranking) -> Topics:
        """Training takes the matcher's features from here, and keeps it from overruling a reading."""
        return find_topics(ranking)

    def decide(self, scorer: Scorer, readings: list[Reading], attachments: Attachments) -> Decision:
        """Training puts the labelled reading in its place."""
        return decide(scorer, readings, attachments)

    def analyse(self, state: State, message: str, now: dt.datetime | None = None) -> Analysis:
        invited = state.question is not None and state.question.kind == "what_change"
        return Analysis(self.lexicon, normalize(message), self._known_texts(state), now, invited)

    def _candidates(self, analysis: Analysis, draft: Draft, found: Understanding) -> Scorer:
        """An answer to the bot's own question releases the change that it held, and the rest is read after that."""
        question = draft.before.question
        if question and question.kind == "suggestion":
            return self._scorer(self._after_suggestions(analysis, draft, found, question))
        scorer = self._scorer(Situation(self.index, analysis, draft, question))
        if question is None or not question.options or not (answer := find_answer(scorer.proposals, question)):
            return scorer
        draft.apply(command for option in answer.options for command in option.commands)
        task = draft.state.find(question.task)
        if task and question.options[0].commands == (do.Focus(task.id),):  # whether to go ahead on a model's word
            found.again += [task.id] if answer.options and task.status == "done" else []
            # A no takes back what the model did, or the task would be asked about for ever.
            draft.apply([do.Undo()] * (not answer.options and task.changed == draft.before.turn))
        found.settled = True
        found.talk += ["keep"] if not answer.options else ["human"] if question.kind == "person" else []
        return self._scorer(Situation(self.index, analysis, draft, None, frozenset(answer.tokens)))

    def _after_suggestions(self, analysis: Analysis, draft: Draft, found: Understanding, asked: Question) -> Situation:
        pick = find_pick(analysis, asked.options)
        if pick is None:
            return Situation(self.index, analysis, draft, asked)
        topics = Topics(spent=set(pick.clauses))
        found.settled = bool(pick.options)
        topics.talk += [pick.instead] if pick.instead and pick.clauses == analysis.clauses else []
        for option in pick.options:
            self._take_option(option, draft, topics)
        return Situation(self.index, analysis, draft, None).under(topics)

    def _take_option(self, option: Option, draft: Draft, topics: Topics) -> None:
        if option.entry is not None:  # the domain may have been edited since
            titled = [it for it in self.index.matcher.taught(option.title) if it.kind == "faq"]
            topics.answers += sorted(titled, key=lambda it: (it.title != option.title, it.position != option.entry))[:1]
            topics.talk += [] if titled else ["unanswered"]
            topics.subject = f" {option.title}"
        elif task := draft.state.find(option.task):
            topics.returns_to.append(task.intent)
        else:  # each option was made for the same new task
            task_id = draft.state.next_id
            draft.apply(replace(it, task=task_id) for it in option.commands if not isinstance(it, do.Undo))

    def _option(self, now: Situation, draft: Draft, topics: Topics, target: Target) -> Option:
        """A suggested intent holds the values of the message, so that picking it loses none."""
        if target.kind == "faq":
            return Option(None, (), title=target.title, entry=target.position)
        tasks = [it for it in draft.state.live if it.intent == target.name]
        if tasks and all(it.intent != target.name for it in now.new_tasks):
            return Option(tasks[-1].id, (do.Focus(tasks[-1].id),), title=target.title)
        intent = now.scene.domain.intents[target.name]
        commands = draft.opening(intent)
        if intent.slots:
            only = Topics(opens=[target.name], spent=set(now.clauses).difference(topics.unclear))
            scorer = self._scorer(Situation(self.index, now.analysis, draft.trial(), None).under(only))
            own = _readings(scorer)[0].draft.commands[len(draft.commands) :]
            own = [it for it in own if getattr(it, "task", None) == draft.state.next_id]
            commands = own if own[:1] == commands[:1] else commands
        return Option(None, tuple(commands), title=target.title)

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

    def likely_targets(self, state: State, found: Understanding) -> list[Target]:
        """For a model: the ten best intents and FAQ entries, and more entries while there are under ten of those."""
        matcher = self.index.matcher
        ranked = matcher.rank(query := matcher.query(found.text.typed), Clues(state.topic))
        best = dict.fromkeys(it for it in (*found.likely, *(it.target for it in ranked)) if it.kind != "passage")
        entries = (it for it in matcher.targets if it.kind == "faq")
        more = dict.fromkeys([*best, *matcher.closest(query, "faq", SHORTLIST), *islice(entries, SHORTLIST)])
        return [
            *(it for it in more if it.kind == "intent"),
            *islice((it for it in more if it.kind == "faq"), SHORTLIST),
        ]

    def offers_in(self, reply: str) -> tuple[Offered, ...]:
        """The values of `offered` slots that a reply names, in order."""
        intents = self.lexicon.domain.intents
        if not self.lexicon.has_offers:
            return ()
        named = (it for token in scan(self.lexicon, normalize(reply)) for it in token.all(Declared) if not it.negated)
        offers = (Offered(it.intent, it.slot, it.value) for it in named if intents[it.intent].slots[it.slot].offered)
        return tuple(dict.fromkeys(offers))[: limits.OFFERS]


def _readings(scorer: Scorer) -> list[Reading]:
    return rank_readings(scorer.now, search(scorer, _BEAM))


def _add_topics(found: Understanding, now: Situation, topics: Topics) -> None:
    found.faq, found.passages, found.topic = topics.positions("faq"), topics.positions("passage"), topics.subject
    found.unanswered, found.asked_again = list(map(now.analysis.words_of, topics.unanswered)), topics.returns_to
    found.talk += topics.talk
    found.matches = explain_matches(topics)
    ranked = sorted((it for each in topics.ranked.values() for it in each), key=lambda it: -it.probability)
    found.likely = list(dict.fromkeys([*topics.answers, *(it.target for it in ranked)]))
    found.to_encode = topics.uncertain


def _with_texts_joined(analysis: Analysis, reading: Reading) -> list[Token]:
    """To the trace and to a model, a free text that was taken is one value."""
    tokens = list(analysis.tokens)
    for span in (it.candidate.span for it in reading.steps if it.candidate.source == "text"):
        if span.tokens[0] in tokens and span.tokens[-1] in tokens:  # two names may share a word
            at = slice(tokens.index(span.tokens[0]), tokens.index(span.tokens[-1]) + 1)
            tokens[at] = [joined(analysis.text, span.tokens, "<name>")]
    return tokens
