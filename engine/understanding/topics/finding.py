"""Settles each matter that a message brings up, and says where its reading must give way."""

from ... import limits
from ...matching.matcher import TAKEN, Ranked
from ...matching.targets import Target
from ..analysis.clauses import Clause
from ..decision.readings import Reading
from .outcomes import choice, distinct, is_kept, suggestions
from .parts import asks, clauses_in_hand, free_clauses, split_parts
from .ranking import Part, Ranking
from .verdict import Topics, subject_of

_DIVIDED = 0.1  # the probability of the readings that open other tasks than the best one does
_UNLIKELY, _LEANING, _CERTAIN = 0.08, 0.3, 0.98


def find_topics(ranking: Ranking) -> Topics:
    return _Finder(ranking).find()


def _opened(reading: Reading) -> list[str]:
    return sorted({it.opening.task.intent for it in reading.steps if it.opening})


class _Finder:
    def __init__(self, ranking: Ranking) -> None:
        self.ranking, self.now, self.reading = ranking, ranking.now, ranking.readings[0]
        self.topics = self.now.topics  # it may hold a suggestion that the message has picked
        self.opened = _opened(self.reading)
        picking = {name for it in self.topics.spent for name in ranking.opened.get(it, ())}
        self.opens = [it for it in self.opened if it not in picking]
        self.must_read_again = False

    def find(self) -> Topics:
        if taught := self._taught():
            self._take_taught(taught)
        elif clauses := free_clauses(self.reading, self.ranking.opened):
            self._settle_all(clauses)
        taken = (it for one in self.ranking.readings for step in one.steps for it in (step.candidate, step.opening))
        is_touched = any(it and it.span.clause in self.topics.spent for it in taken)
        if self.must_read_again or is_touched or set(self.opens) != set(self.opened):
            self.topics.opens = list(dict.fromkeys(self.opens))
        return self.topics

    def _taught(self) -> list[Target]:
        """What was taught matches word for word, unless it is an answer or a change to the task in hand."""
        now = self.now
        taught = [] if now.spent else now.index.matcher.taught(now.analysis.text.typed)
        if not taught or (taught[0].kind == "faq" and now.has("fact", "polar")):
            return taught
        tasks = [it.candidate.task for it in self.reading.steps if it.candidate.task.id]
        is_in_hand = any(it.status != "done" or it.intent == taught[0].name for it in tasks)
        return [] if is_in_hand and clauses_in_hand(self.reading) else taught

    def _take_taught(self, taught: list[Target]) -> None:
        text = self.now.analysis.text.typed
        titled = [it for it in taught if it.title == text.strip()][:1]  # as a button sends it
        titled = titled or distinct([it for it in taught if text.strip() in it.wordings] or taught)
        part = Part(self.now.clauses, text, set(self.opened), [Ranked(it, 1 / len(titled)) for it in titled], True)
        self.topics.ranked[text], self.topics.is_taught = part.ranked, len(titled) == 1
        if self.topics.is_taught:
            self._take(part, titled[0])
        else:
            self._suggest(part, titled[: limits.SUGGESTIONS])

    def _settle_all(self, clauses: list[Clause]) -> None:
        """Part by part if they mean different things, and otherwise as a whole."""
        whole, groups = self._part(clauses, [], is_whole=True), split_parts(self.now, clauses, self.ranking.opened)
        read = groups[: limits.QUESTIONS] if len(groups) > 1 else []
        parts = [self._part(it, groups[max(0, at - 2) : at]) for at, it in enumerate(read)]
        parts = [it for it in parts if not self._is_background(it, whole)]
        meant = set(filter(None, map(self._meant, parts)))
        if len(meant) > 1 or (meant and not self._meant(whole)):
            self._drop_openings(whole)
            self.opens += [name for name in self.opened if any(name in it.opened for it in parts)]
            for part in sorted(parts, key=lambda it: not self._meant(it)):
                self._settle(part)
        else:
            self._settle(whole)
            for part in (it for it in parts if self._is_left_out(it, whole)):
                self._settle(part)
        if len(groups) > limits.QUESTIONS and len(self.topics.answers) > 1:
            self.topics.talk.append("too_many_questions")
            self.topics.spent.update(
                it for group in groups[limits.QUESTIONS :] for it in group if it not in self.ranking.opened
            )

    def _part(self, clauses: list[Clause], earlier: list[list[Clause]], is_whole: bool = False) -> Part:
        """Its subject may stand earlier in the message, in the turn before, or in the task in hand."""
        now = self.now
        task = now.subject if all(it.asks for it in clauses) else None
        naming = [it for it in now.clauses[: clauses[0].index] if any(one.intents for one in it.tokens)]
        topic = now.text_of([it for group in earlier for it in group] or naming[-1:]) or now.state.topic
        topic = topic or (now.intent(task).label if task else "")
        is_request = any(it.has("want") for it in clauses) and not any(asks(now, it) for it in clauses)
        part = self.ranking.part(clauses, "" if is_request else topic, is_whole)
        self.topics.ranked[part.text] = part.ranked
        if part.best < _CERTAIN and (part.asks or not now.state.unfinished):
            self.topics.uncertain.append(part.text)
        return part

    def _meant(self, part: Part) -> frozenset[object]:
        if is_kept(self.reading, part):
            return frozenset(part.opened)
        target = choice(self.reading, part)
        return frozenset([target.name if target.kind == "intent" else target] if target else [])

    def _is_background(self, part: Part, whole: Part) -> bool:
        """卡已经挂失了，去哪补 asks for no task."""
        if part.asks or self.now.live or part.has("want", "another", "search"):
            return False
        return whole.best >= TAKEN and whole.chance_of(part.opened) < _UNLIKELY

    def _is_left_out(self, part: Part, whole: Part) -> bool:
        """Whether it is a further question, which what the whole message means does not answer."""
        has_words = any(token.is_word or token.readings for it in part.clauses for token in it.tokens)
        if not self._meant(whole) or not part.asks or part.opened or not has_words:
            return False
        return not _leans_to(part, [it.target for it in whole.ranked[:1]])

    def _settle(self, part: Part) -> None:
        topics = self.topics
        is_beside = bool(topics.answers or set(self.opens) - part.opened)
        if _leans_to(part, topics.answers) and not part.opened:
            topics.spent.update(part.clauses)
        elif is_kept(self.reading, part):
            self._keep(part)
        elif target := choice(self.reading, part):
            topics.probability = min(topics.probability, part.best)
            self._take(part, target)
        elif not topics.suggestions and (suggested := suggestions(self.reading, part, is_beside)):
            self._suggest(part, suggested)
        else:
            self._leave(part)

    def _keep(self, part: Part) -> None:
        now, chance = self.now, part.chance_of(part.opened)
        is_firm = chance >= TAKEN and not part.ranked[0].is_faint
        self._explain(part, part.opened if is_firm else set())
        if now.live:
            return
        self.topics.probability = min(self.topics.probability, chance)
        others = sum(it.probability for it in self.ranking.readings if _opened(it) != self.opened)
        self.must_read_again |= is_firm and others > _DIVIDED  # or the bot would ask what is settled now

    def _take(self, part: Part, target: Target) -> None:
        self._drop_openings(part)
        if target.kind != "intent":
            self.topics.answers.append(target)
            self._spend(part, target.title)
            return
        is_again = target.name not in part.opened and any(it.intent == target.name for it in self.now.live)
        (self.topics.returns_to if is_again else self.opens).append(target.name)
        self.must_read_again |= self.topics.is_taught
        self._explain(part, {target.name})

    def _explain(self, part: Part, intents: set[str]) -> None:
        """The words that nothing else reads are how the task was asked for, unless they may give a value."""
        slots = (it for name in intents for it in self.now.scene.domain.intents[name].slots.values())
        in_words = [it for it in slots if it.type in ("choice", "bool", "text") and not self.topics.is_taught]
        own = [it for it in part.clauses if it in self.ranking.opened and not self.topics.is_taught] or part.clauses
        if intents and not in_words:
            self.topics.explained.update(own)
        if intents and all(it.required for it in in_words):
            self.topics.excused.update(own if self.now.live else part.clauses)

    def _suggest(self, part: Part, suggested: list[Target]) -> None:
        self._drop_openings(part)
        self.topics.suggestions, self.topics.unclear = suggested, part.clauses
        self.topics.probability = min(self.topics.probability, part.best, TAKEN)
        self._spend(part, "")

    def _leave(self, part: Part) -> None:
        """Nothing fits, so the reading's own guesses at a first task are not offered either."""
        topics, now = self.topics, self.now
        if part.asks or not now.live:
            rivals = [it.probability for it in part.ranked if it.target.kind != "intent" or not now.live]
            topics.probability = min(topics.probability, 1 - (max(rivals, default=0) if now.live else sum(rivals)))
        if part.asks and (topics.answers or topics.suggestions):
            topics.unanswered.append(part.clauses[-1])
        if part.asks:
            topics.subject = topics.subject or subject_of(part.text, "")
        self._drop_openings(part)
        self.must_read_again |= not now.live and any(map(_opened, self.ranking.readings))

    def _spend(self, part: Part, title: str) -> None:
        self.topics.spent.update(part.clauses)
        self.topics.subject = subject_of(part.text, title) if title or not self.topics.subject else self.topics.subject

    def _drop_openings(self, part: Part) -> None:
        elsewhere = {name for clause, it in self.ranking.opened.items() if clause not in part.clauses for name in it}
        self.opens = [it for it in self.opens if it not in part.opened - elsewhere]


def _leans_to(part: Part, targets: list[Target]) -> bool:
    return part.best >= _LEANING and part.ranked[0].target in targets
