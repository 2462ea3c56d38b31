"""Who may call the server, and on what terms."""

import re
from dataclasses import dataclass, field

from ..errors import GaikouError


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    cors: tuple[str, ...]  # origins
    max_body: int  # bytes
    stateless_actions: bool
    local: bool = False  # answer only to a loopback name, as nothing else keeps other sites' pages out

    def __post_init__(self) -> None:
        if self.token is not None and not re.fullmatch(r"[!-~]+", self.token):
            raise GaikouError("the token is empty, or holds a space or a character that is not ASCII")
        for origin in self.cors:
            if not re.fullmatch(r"\*|[a-z][\w+.-]*://[^/\s]+", origin):
                raise GaikouError(f"{origin!r} is not an origin: write it as https://shop.example.com, with no path")
