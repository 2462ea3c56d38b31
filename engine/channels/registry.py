"""The channels that there are."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ..errors import Problem
from .channel import Channel
from .chatwoot import Chatwoot
from .settings import Given, Setting, read_channels
from .wechat_kf import WeChatKf
from .wechat_mp import WeChatMp

WEB = "web"
PLATFORMS: dict[str, type[Channel]] = {it.name: it for it in (WeChatKf, WeChatMp, Chatwoot)}

_WEB_SETTINGS = {
    "origins": Setting(
        r"https?://[\w.\[\]:-]+/?", "write each site as https://shop.example.com, with no path", "", is_list=True
    ),
    "secret": Setting(r"[!-~]{32,}", "make up 32 characters or more with no space, as `openssl rand -hex 32` does", ""),
    "title": Setting(r".{1,40}", "write at most 40 characters", ""),
    "greeting": Setting(r"(?s).{1,500}", "write at most 500 characters", ""),
    "pictures": Setting("true|false", "write true or false", "true"),
    "messages_per_minute": Setting(r"[1-9]\d{0,5}", "write a whole number above 0", "20"),
}


def load_channels(source: str | PathLike[str] | Mapping[str, Any]) -> dict[str, Given]:
    """From a YAML file or a map. Raises DomainError with every mistake."""
    return read_channels(source, {WEB: _WEB_SETTINGS} | {name: it.settings for name, it in PLATFORMS.items()})


def channel_warnings(file: str, channels: Mapping[str, Given]) -> list[Problem]:
    """Settings that work, though probably not as they were meant to."""
    account, web, found = channels.get(WeChatMp.name), channels.get(WEB), []
    if account and not account["aes_key"]:
        cause = f"`{WeChatMp.name}` is in plain-text mode, in which no signature covers a message or its sender"
        found.append(Problem(file, None, cause, "switch the account to safe mode, and set `aes_key` and `app_id`"))
    if account and account["agents"] == "console" and not account["app_secret"]:
        found.append(
            Problem(file, None, f"no reply from the console can be sent on `{WeChatMp.name}`", "set `app_secret`")
        )
    if web and not web["origins"]:
        found.append(
            Problem(
                file, None, f"`{WEB}` has no `origins`, so only this server's own pages can show it", "list your sites"
            )
        )
    return found
