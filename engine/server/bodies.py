"""Collects a request's body as it arrives, within a limit.

A gateway sends a chat's whole history each time, with every photo in it. So the inline files of a chat are taken out on
the way, and only the newest are held.
"""

import hashlib
import json
import re
from collections import OrderedDict
from collections.abc import Mapping

from .. import limits
from ..runtime.inline_files import REFERENCE
from .errors import Rejected

SCOPE_KEY = "gaikou.inline_files"  # under which the guard hands a route the files that it took out of the body
CHAT_PATH = "/v1/chat/completions"
CHAT_BODY = 256 * 2**20  # bytes, by default
CHAT_TEXT = 8 * 2**20  # bytes of it that are not inline files
INLINE_FILES = 32 * 2**20  # bytes of the newest ones that are held

# The start of a JSON string of base64, for an image, a file or a sound. A short one stays where it is.
_FILE = re.compile(
    rb'"(?:url|data|file_data)"\s{0,9}:\s{0,9}"((?:data:[^",]{0,99};base64,|[\w+/\\]{64})[^"]{1024})',
)
_LOOKBACK = 1200  # bytes, which is more than that matches


def body_for(path: str, max_body: int | None) -> "Body":
    return ChatBody(max_body or CHAT_BODY) if path == CHAT_PATH else Body(max_body or limits.REQUEST_BODY)


def decoded(files: Mapping[str, bytearray]) -> dict[str, str]:
    try:
        return {reference: json.loads(b'"' + it + b'"') for reference, it in files.items()}
    except ValueError:
        raise Rejected(400, "invalid_json", "the body is not JSON: an inline file is not a string of base64") from None


class Body:
    """Its methods raise Rejected as soon as a limit is passed."""

    def __init__(self, limit: int) -> None:
        self._limit, self._received, self._json = limit, 0, bytearray()
        self.files: OrderedDict[str, bytearray] = OrderedDict()  # by reference, each as the JSON spelt it

    def check_length(self, length: int) -> None:
        if length > self._limit:
            raise Rejected(413, "body_too_large", f"the body is over {self._limit} bytes")

    def add(self, chunk: bytes) -> None:
        self._received += len(chunk)
        self.check_length(self._received)
        self._take(chunk)

    def json(self) -> bytes:
        return bytes(self._json)

    def _take(self, chunk: bytes) -> None:
        self._json += chunk


class ChatBody(Body):
    """Its JSON holds a reference in the place of each inline file."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self._tail = b""  # in which a file may yet turn out to start
        self._file: bytearray | None = None  # the one that is arriving
        self._digest, self._held = hashlib.sha256(), 0

    def json(self) -> bytes:
        return super().json() + self._tail

    def _take(self, chunk: bytes) -> None:
        data, at, self._tail = self._tail + chunk, 0, b""
        while at < len(data):
            at = self._take_text(data, at) if self._file is None else self._take_file(self._file, data, at)

    def _take_text(self, data: bytes, at: int) -> int:
        found = _FILE.search(data, at)
        end = found.start(1) if found else max(at, len(data) - _LOOKBACK)
        if len(self._json) + end - at > CHAT_TEXT:
            message = f"the maximum context length is {CHAT_TEXT} bytes besides inline files: drop the oldest messages"
            raise Rejected(413, "body_too_large", message)
        self._json += data[at:end]
        if not found:
            self._tail = data[end:]
            return len(data)
        self._file, self._digest = bytearray(), hashlib.sha256()
        return end

    def _take_file(self, file: bytearray, data: bytes, at: int) -> int:
        quote = data.find(b'"', at)
        piece = memoryview(data)[at : len(data) if quote < 0 else quote]
        self._digest.update(piece)
        file += piece[: INLINE_FILES + 1 - len(file)]  # one byte too many shows that it is not whole
        while self.files and self._held + len(file) > INLINE_FILES:
            self._held -= len(self.files.popitem(last=False)[1])
        if quote >= 0:
            self._end_file(file)
        return at + len(piece)

    def _end_file(self, file: bytearray) -> None:
        reference, self._file = REFERENCE + self._digest.hexdigest()[:32], None
        self._json += reference.encode()
        if len(file) <= INLINE_FILES:
            self._held += len(file) - len(self.files.pop(reference, b""))
            self.files[reference] = file
