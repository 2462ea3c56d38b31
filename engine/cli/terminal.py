"""The shell's input and output: a line editor and colour at a terminal, plain lines in a pipe."""

import io
import sys
from collections.abc import Iterable, Iterator, Sequence

from ..errors import GaikouError
from ..support.logs import visible
from .output import say

_PROMPT = "> "


class Pipe:
    """Echoes each line, so that the output reads as a conversation."""

    interactive = False

    def lines(self, commands: Sequence[str]) -> Iterator[str]:
        for number, raw in enumerate(sys.stdin.buffer if sys.stdin else (), 1):
            try:
                line = raw.decode("utf-8-sig").strip()
            except UnicodeDecodeError:
                raise GaikouError(f"line {number} of the input is not UTF-8 text; save it as UTF-8") from None
            if line:
                self.show([_PROMPT + line])
                yield line

    def show(self, lines: Iterable[str], dim: bool = False) -> None:
        for line in lines:
            say(line)


class Terminal(Pipe):
    interactive = True

    def __init__(self) -> None:
        from rich.console import Console

        self._console = Console(soft_wrap=True)

    def lines(self, commands: Sequence[str]) -> Iterator[str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.shortcuts import CompleteStyle

        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8")
        completer = WordCompleter(list(commands), sentence=True)
        editor = PromptSession[str](_PROMPT, completer=completer, complete_style=CompleteStyle.READLINE_LIKE)
        while True:
            try:
                typed = [line.strip() for line in editor.prompt().split("\n") if line.strip()]
            except EOFError:
                return
            for line in typed:
                if len(typed) > 1:  # a pasted conversation
                    self.show([_PROMPT + line])
                yield line

    def show(self, lines: Iterable[str], dim: bool = False) -> None:
        from rich.text import Text

        for line in lines:
            self._console.print(Text(visible(line), style="dim" if dim else ""))  # a Text is never read as markup


def open_terminal() -> Pipe:
    return Terminal() if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() else Pipe()
