"""A domain's webhooks: their mistakes, and their addresses and headers with the environment filled in."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from .report import Report
from .schema import Domain, Place, Webhook

VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}", re.ASCII)
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_HEADER_VALUE = re.compile(r"[ -~]*")


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    headers: dict[str, str] = field(repr=False)
    timeout: float


def check_webhooks(domain: Domain, report: Report) -> None:
    """What is wrong whatever the environment holds."""
    for name, hook in domain.webhooks.items():
        for place, text in _texts(name, hook).items():
            if re.search("[{}]", VARIABLE.sub("", text)) and (place[-1] == "url" or re.search(r"\$\{|\{[{%]", text)):
                cause = f"`{place[-1]}` is no template, and takes only ${{NAME}} from the environment"
                report.add(place, cause, "read slots and the context from the body of the request")
            elif not VARIABLE.search(text):
                _check_text(place, text, report)
        for header in (it for it in hook.headers if not _HEADER_NAME.fullmatch(it)):
            report.add(("webhooks", name, "headers", header), f"`{header}` cannot name a header", "write it as X-Token")


def endpoints(domain: Domain, report: Report) -> dict[str, Endpoint]:
    """Reports the variables that are not set, and what is wrong with those that are."""
    found = {}
    for name, hook in domain.webhooks.items():
        url, *values = (_filled(place, text, report) for place, text in _texts(name, hook).items())
        found[name] = Endpoint(url, dict(zip(hook.headers, values, strict=True)), hook.timeout)
    return found


def _texts(name: str, hook: Webhook) -> dict[Place, str]:
    headers: dict[Place, str] = {("webhooks", name, "headers", key): text for key, text in hook.headers.items()}
    return {("webhooks", name, "url"): hook.url, **headers}


def _filled(place: Place, text: str, report: Report) -> str:
    values = {name: os.environ.get(name, "").strip() for name in VARIABLE.findall(text)}
    filled = VARIABLE.sub(lambda it: values[it[1]], text)
    for name in (name for name, value in values.items() if not value):
        report.add(place, f"the environment variable {name} is not set", "set it where the bot runs")
    if all(values.values()):
        _check_text(place, filled, report)
    return filled


def _check_text(place: Place, text: str, report: Report) -> None:
    """The text is not repeated, as it may hold a secret."""
    if place[2] == "url" and not _is_address(text):
        report.add(place, "`url` is not a web address", "write it as in https://shop.example.com/refund")
    if place[2] == "headers" and not _HEADER_VALUE.fullmatch(text):
        report.add(place, f"the header `{place[-1]}` is not one line of ASCII", "remove or encode the other characters")


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and " " not in text
    except ValueError:
        return False
