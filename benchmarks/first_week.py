"""A new shop's first week: customers write, and after each batch a person teaches the top groups of misses.

    python benchmarks/first_week.py FOLDER...

A folder holds the shop's first `domain.yaml`, `topics.tsv` (id, kind, weight, description, question, answer) and
`messages.tsv` (topic, message). An intent is named by its topic's id, and so is an FAQ entry.

A customer picks the right suggestion, says 都不是 to wrong ones, and objects to every second wrong answer. The person
knows each message's topic. In a group they tick the wordings of its commonest topic, and write an entry if it has none.
"""

import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from gaikou import Bot
from gaikou.api.turn import Json, Turn
from gaikou.domain.lesson import Lesson, LessonError
from gaikou.teaching.teacher import Teacher

BATCH, TAUGHT, NONE = 200, 20, "none"
NOW = "2026-03-09T10:00:00+08:00"


class Week:
    def __init__(self, folder: Path) -> None:
        self.bot = Bot.load(folder)
        self.teacher = Teacher(self.bot._runtime)
        self.topics = {it[0]: it for it in _rows(folder / "topics.tsv")}
        self.messages = _rows(folder / "messages.tsv")
        self.wrong = 0

    def titles(self) -> dict[str, str]:
        """The topic of each intent's name and label, and of each entry's question."""
        domain, written = self.bot._runtime.engine.domain, {it[4]: it[0] for it in self.topics.values()}
        intents = {title: name for name, it in domain.intents.items() for title in (name, it.label)}
        return intents | {it.questions[0]: it.id or written[it.questions[0]] for it in domain.faq}

    def play(self, start: int) -> Counter[str]:
        titles = self.titles()
        return Counter(self._customer(at, titles) for at in range(start, min(start + BATCH, len(self.messages))))

    def _customer(self, at: int, titles: dict[str, str]) -> str:
        topic, text = self.messages[at]

        def say(text: str) -> Turn:
            return self.bot.handle(str(at), text, now=NOW)

        turn = say(text)
        taken = {it["intent"] for it in turn.tasks} | {it["question"] for it in turn.events if it["type"] == "answered"}
        if taken and {titles[it] for it in taken} != {topic}:
            self.wrong += 1
            if self.wrong % 2:
                say("不是，我不是问这个")
            return "wrong"
        if taken:
            return "right"
        offered = turn.options if len(turn.options) <= 3 else []
        picked = next((it for it in offered if titles.get(it) == topic), None)
        if offered:
            say(picked or "都不是")
        return "declined" if topic == NONE else "picked" if picked else "unanswered"

    def teach(self) -> int:
        taught = 0
        for group in self.teacher.misses(TAUGHT)["misses"]:
            try:
                plan = self.teacher.plan(self._lessons(group))
            except LessonError as error:
                print(f"    not taught: {error}")
                continue
            self.teacher.save(plan)
            taught += len(plan.lessons)
        return taught

    def _lessons(self, group: Json) -> list[Lesson]:
        topics = {it["text"]: self.messages[int(it["conversation"])][0] for it in group["wordings"]}
        [(topic, _)] = Counter(topics.values()).most_common(1)
        texts = [text for text, it in topics.items() if it == topic]
        if topic == NONE:
            return [Lesson(it, ignore=True) for it in texts]
        _, kind, _, _, question, answer = self.topics[topic]
        if kind == "intent":
            return [Lesson(it, intent=topic) for it in texts]
        known = next((title for title, it in self.titles().items() if it == topic), None)
        return [
            *([] if known else [Lesson(question, answer=answer)]),
            *(Lesson(it, faq=known or question) for it in texts),
        ]


def _rows(path: Path) -> list[list[str]]:
    return [it.split("\t") for it in path.read_text("utf-8").splitlines()]


def report(folder: Path, teaches: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        week = Week(shutil.copytree(folder, Path(scratch) / "shop"))
        print(f"{folder.name}, {'taught' if teaches else 'never taught'}")
        for start in range(0, len(week.messages), BATCH):
            counts = week.play(start)
            shares = (
                f"{it} {100 * counts[it] / counts.total():4.1f}"
                for it in ("right", "picked", "unanswered", "declined", "wrong")
            )
            is_last = start + BATCH >= len(week.messages)
            print(
                f"  {start + 1:4} on:",
                *shares,
                f"then {week.teach()} lessons" if teaches and not is_last else "",
                sep="  ",
                flush=True,
            )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        report(Path(name), teaches=False)
        report(Path(name), teaches=True)
