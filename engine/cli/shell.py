"""`gaikou shell`: the loop and its slash commands."""

import datetime as dt
import mimetypes
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from ..api.actions import READING_KINDS
from ..api.json_values import CARDS
from ..api.turn import Json, Turn
from ..domain.report import closest
from ..errors import DomainError, GaikouError
from ..llm.settings import LLM
from ..wording.addresses import web_address
from . import views
from .output import complain, one_line
from .saving import append_case, first_difference
from .session import Session
from .terminal import Pipe, open_terminal


def talk(source: str | None, now: dt.datetime | None, context: Json, llm: LLM) -> None:
    Shell(Session(source, now, context, llm), open_terminal()).run()


class Shell:
    def __init__(self, session: Session, terminal: Pipe) -> None:
        self._session, self._terminal = session, terminal
        self._cases = Path("cases.jsonl")  # where /save last wrote
        self._running = True

    def run(self) -> None:
        if self._terminal.interactive:
            self._terminal.show([f"{self._session.engine.domain.label}. /help lists the commands."], dim=True)
        for line in self._terminal.lines(list(_COMMANDS)):
            try:
                self._take(line)
            except BrokenPipeError:
                raise
            except GaikouError as error:
                complain(str(error))
            except Exception as error:  # the conversation is worth more than a traceback
                complain(f"That failed: {one_line(error)}")
            if not self._running:
                break

    def _take(self, line: str) -> None:
        word, argument = _first_word(line)
        name = unicodedata.normalize("NFKC", word).lower()  # an input method types a full-width slash
        if not name.startswith("/"):
            self._send(line)
        elif name not in _COMMANDS:
            meant = closest(name, _COMMANDS) or next((it for it in _COMMANDS if it.startswith(name)), None)
            advice = f"Did you mean {meant}?" if meant and name != "/" else "/help lists the commands."
            complain(f"There is no command {name}. {advice}")
        elif _COMMANDS[name].argument:
            _COMMANDS[name].run(self, argument)
        elif argument:
            complain(f"{name} takes nothing after it.")
        else:
            _COMMANDS[name].run(self)

    def _send(self, text: str, *attachments: dict[str, str]) -> None:
        before = self._snapshot()
        turn = self._session.send(text, attachments)
        self._answer(turn, views.changes(before, self._snapshot()))

    def _answer(self, turn: Turn, changes: Iterable[str] = ()) -> None:
        if turn.reply is None:
            self._note("A person has the conversation, so the bot only listens. /resume hands it back.")
        else:
            self._terminal.show([turn.reply])
        self._note(*changes, *views.extras(turn))

    def _note(self, *lines: str) -> None:
        self._terminal.show((f"  {line}" for line in lines), dim=True)

    def _snapshot(self) -> dict[str, Json]:
        return views.snapshot(self._session.scene(), self._session.state)

    def state(self) -> None:
        self._terminal.show(views.state_lines(self._session.scene(), self._session.state))

    def why(self) -> None:
        exchanges = self._session.exchanges
        self._terminal.show(views.why_lines(exchanges[-1].turn) if exchanges else ["No message yet."])

    def prompt(self) -> None:
        calls = [call for it in self._session.exchanges[-1:] for call in it.turn.trace.model if "prompt" in call]
        self._terminal.show(views.prompt_lines(calls) or ["No model was called."])

    def undo(self) -> None:
        before, exchange = self._snapshot(), self._session.undo()
        if exchange is None:
            self._note("Nothing to undo.")
            return
        self._note(f"Took back: {exchange.message.text or 'the attachment'}", *views.changes(before, self._snapshot()))
        if ran := dict.fromkeys(
            call["name"] for call in exchange.turn.trace.calls if call["kind"] not in READING_KINDS
        ):
            self._terminal.show([f"An action had already run, and what it did is not undone: {', '.join(ran)}"])
        if question := self._session.open_question():
            self._answer(question)

    def reset(self) -> None:
        self._session.reset()
        self._note("Started a new conversation.")

    def reload(self) -> None:
        before = self._snapshot()
        try:
            question = self._session.reload()
        except DomainError as error:
            complain(f"{error}\nStill using the domain as it was.")
            return
        self._note(f"Reloaded {self._session.engine.domain.path}.", *views.changes(before, self._snapshot()))
        if question:
            self._answer(question)

    def save(self, file: str) -> None:
        if not self._session.exchanges:
            self._note("Nothing to save yet.")
            return
        path = Path(file.strip("'\"")).expanduser() if file else self._cases
        case = append_case(path, self._session.engine.domain, self._session.exchanges)
        self._cases = path
        self._note(f"Saved {case['id']} to {path}.")
        if turn := first_difference(self._session.engine.domain, case):
            self._terminal.show([f"With the domain as it is now, the rules give another state at turn {turn}."])

    def attach(self, argument: str) -> None:
        url, text = _first_word(argument)
        if not url:
            complain("Give the attachment's address, as in /attach https://example.com/photo.jpg")
            return
        kind = (mimetypes.guess_type(url.partition("?")[0])[0] or "").partition("/")[0]
        self._send(text, {"type": kind if kind in ("image", "video", "audio") else "file", "url": url})

    def card(self, argument: str) -> None:
        word, text = _first_word(argument)
        kind = unicodedata.normalize("NFKC", word).lower()
        if kind not in CARDS or not text:
            complain(f"Give the card's type ({', '.join(CARDS)}) and its text, as in /card order 2026030800003333")
            return
        self._send("", {"type": kind, "url" if web_address(text) else "text": text})

    def resume(self) -> None:
        if self._session.state.handed_off:
            self._answer(self._session.resume())
        else:
            self._note("The bot already has the conversation.")

    def help(self) -> None:
        self._terminal.show(views.table([(f"{name} {it.argument}", it.help) for name, it in _COMMANDS.items()]))

    def quit(self) -> None:
        self._running = False


class _Command(NamedTuple):
    run: Callable[..., None]
    help: str
    argument: str = ""  # as /help shows it, for a command that takes one


_COMMANDS = {
    "/state": _Command(Shell.state, "Show the tasks, their values and the open question"),
    "/why": _Command(Shell.why, "Show how the last message was read"),
    "/prompt": _Command(Shell.prompt, "Show what a model was sent for the last message, and its answers"),
    "/undo": _Command(Shell.undo, "Take back the last message"),
    "/reset": _Command(Shell.reset, "Start a new conversation"),
    "/reload": _Command(Shell.reload, "Read the domain again and keep talking"),
    "/save": _Command(Shell.save, "Append it as a test case to FILE (cases.jsonl, or a .yaml)", "[FILE]"),
    "/attach": _Command(Shell.attach, "Send a picture or a file, as a host would", "URL [TEXT]"),
    "/card": _Command(Shell.card, "Send a card of an order, a product or a link, as a platform would", "TYPE TEXT"),
    "/resume": _Command(Shell.resume, "End a handoff"),
    "/help": _Command(Shell.help, "Show this list"),
    "/quit": _Command(Shell.quit, "Leave, as Ctrl-D does"),
}


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word, rest
