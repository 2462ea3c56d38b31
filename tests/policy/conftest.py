from textwrap import dedent

import pytest

from gaikou import Bot

NOW = "2026-03-03T10:00+08:00"  # a Tuesday

# What a test may add goes at the end, inside the one intent.
TABLES = """
name: tables
intents:
  book:
    label: 订座
    keywords: [订座]
    confirm: true
    action: book
    handles: %s
    slots:
      date: {type: date, label: 日期, required: true}
      guests: {type: number, label: 人数, units: [人, 位], required: true%s}
      area: {type: choice, label: 区域, values: [靠窗, 露台, 包间]}
"""


class Chat:
    """One conversation with a bot whose actions record their calls."""

    def __init__(self, bot):
        self.bot, self.calls, self.turn = bot, [], None

    def on(self, name, *answers):
        """The action gives these answers in turn, and then the last one again. A function is called."""
        left = list(answers or [None])

        @self.bot.action(name)
        def action(call):
            self.calls.append(call)
            answer = left.pop(0) if len(left) > 1 else left[0]
            if isinstance(answer, Exception):
                raise answer
            return answer(call) if callable(answer) else answer

        return self

    def say(self, *texts, now=NOW, **more):
        for text in texts:
            self.turn = self.bot.handle("user", text, now=now, **more)
        return self.turn

    @property
    def tasks(self):
        return [(task["status"], task["slots"]) for task in self.turn.tasks]

    @property
    def events(self):
        return [event["type"] for event in self.turn.events]

    @property
    def kinds(self):
        return [call.kind for call in self.calls if call.kind != "check"]


@pytest.fixture
def chat(tmp_path):
    def chat(text):
        (tmp_path / "domain.yaml").write_text(dedent(text), encoding="utf-8")
        return Chat(Bot.load(tmp_path))

    return chat


@pytest.fixture
def tables(chat):
    """A bot that books a table. `check` is that of the number of guests."""

    def tables(*intent_lines, check=None, domain="", handles="[amend, cancel]"):
        text = TABLES % (handles, f", check: {check}" if check else "") + "".join(
            f"    {line}\n" for line in intent_lines
        )
        return chat(text + domain).on("book")

    return tables


@pytest.fixture
def weather(chat):
    """A bot with one lookup."""
    return lambda *intent_lines: chat(
        "name: weather\nintents:\n  weather:\n    label: 查天气\n    keywords: [天气]\n    action: forecast\n"
        "    reply: '{{ city }}{{ sky }}。'\n"
        "    slots:\n      city: {type: city, label: 城市, required: true}\n      date: {type: date, label: 日期}\n"
        + "".join(f"    {line}\n" for line in intent_lines)
    )
