"""Who may call the server, and on what terms."""

import re
from dataclasses import dataclass, field

from ..errors import GaikouError


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    cors: tuple[str, ...]  # origins
    max_body: int | None  # bytes; with None, each route has its default
    stateless_actions: bool
    local: bool = False  # answer only callers on this machine, as nothing else keeps the others out
    channels: dict[str, dict[str, str]] = field(default_factory=dict, repr=False)  # as `load_channels` gives them

    @property
    def is_demo(self) -> bool:
        """The widget is there to be tried, where nobody else can reach it."""
        return self.local and "web" not in self.channels

    def __post_init__(self) -> None:
        if self.token is not None and not re.fullmatch(r"[!-~]+", self.token):
            raise GaikouError("the token is empty, or holds a space or a character that is not ASCII")
        if self.max_body is not None and self.max_body < 1:
            raise GaikouError(f"max_body is {self.max_body}: give a number of bytes above 0")
        for origin in self.cors:
            if not re.fullmatch(r"\*|[a-z][\w+.-]*://[^/\s]+", origin):
                raise GaikouError(f"{origin!r} is not an origin: write it as https://shop.example.com, with no path")
