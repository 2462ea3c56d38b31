"""The `gaikou` logger, in which no text of a user's can pass for a line of its own."""

import logging
import re
import traceback

# Control characters but for tab and newline, the marks that break or reorder a line, and lone surrogates.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MARGIN = "  | "  # before each line of a traceback, since an error's message may quote the customer


def visible(text: str) -> str:
    """The text with whatever a terminal would obey spelt out, as in \\x1b."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def single_line(text: str) -> str:
    """The text with its newlines spelt out too."""
    return visible(text).replace("\n", "\\n")


def escape_record(record: logging.LogRecord) -> bool:
    """A logging filter that keeps a record's message on one line and sets its traceback off by a margin."""
    message = record.getMessage()
    if (escaped := single_line(message.removesuffix("\n"))) != message:
        record.msg, record.args = escaped, ()
    if record.exc_info and record.exc_info[1]:
        lines = visible("".join(traceback.format_exception(record.exc_info[1]))).splitlines()
        record.exc_text = "\n".join(_MARGIN + it for it in lines)  # which a formatter prints in place of its own
    return True


log = logging.getLogger("gaikou")
log.addFilter(escape_record)  # on the logger, as the handlers are the host's
