"""Opens the parts of an XLSX file within limits, so that a small file cannot unpack into a huge one."""

import io
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from .files import MEGABYTE
from .report import refusal
from .sheet import SHRINK_FIX

MAX_UNPACKED_BYTES = 32 * MEGABYTE
MAX_TAGS = 2_000_000


class BoundedArchive(ZipFile):
    """Counts only what is read, so pictures cost nothing."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._path, self._unpacked, self._tags = path, 0, 0

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        part = self.getinfo(name)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack with no bound
            raise BadZipFile(name)
        self._unpacked += part.file_size
        if self._unpacked > MAX_UNPACKED_BYTES:
            cause = f"the workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB"
            raise refusal(self._path, None, cause, SHRINK_FIX)
        with super().open(part) as stream:
            data = stream.read(part.file_size)  # the stated size may be a lie
        self._tags += data.count(b"<")
        if self._tags > MAX_TAGS:
            fix = f"{SHRINK_FIX}, and delete the empty rows below them"
            raise refusal(self._path, None, f"the workbook holds more than {MAX_TAGS:,} XML tags", fix)
        if b"<!DOCTYPE" in data.replace(b"\0", b""):  # its entities would grow the text unseen
            raise BadZipFile(name)
        return io.BytesIO(data)
