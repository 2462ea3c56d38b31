"""The compose file's command and the manual's settings, without Docker."""

import os
import re
import textwrap
from pathlib import Path

import httpx
import pytest
import yaml
from servers import Gaikou

from gaikou.channels.registry import load_channels

ROOT = Path(__file__).parents[2]
SECRETS = {f"{platform}_{it}": "a" * 43 for platform in ("KF", "MP") for it in ("SECRET", "TOKEN", "AES_KEY")}


def settings_in(page):
    return textwrap.dedent(re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[1])


@pytest.mark.parametrize("page", ["channels.md", "going-live.md", "going-live.zh-CN.md"])
def test_the_settings_of_each_page_load(page, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ | SECRETS)
    (tmp_path / "channels.yaml").write_text(settings_in(page), "utf-8")
    assert load_channels(tmp_path / "channels.yaml")["web"]["origins"] == "https://shop.example.com"


@pytest.mark.parametrize("address", ["redis"], indirect=True)
def test_the_compose_files_command_serves_the_widget_and_keeps_the_api_shut(teashop, address):
    service, folder = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["gaikou"], teashop().path.parent
    (folder / "channels.yaml").write_text(settings_in("going-live.md"), "utf-8")
    command, *arguments = (it.replace("0.0.0.0", "127.0.0.1") for it in service["command"])
    variables = os.environ | SECRETS | service["environment"] | {"GAIKOU_TOKEN": "s3cret", "GAIKOU_STORE": address}
    with (
        Gaikou(folder, *arguments, env=variables) as server,
        httpx.Client(base_url=server.ready(), timeout=60, trust_env=False) as http,
    ):
        signed = {"Authorization": f"Bearer {http.post('/channels/web/session').json()['session']}"}
        http.post("/channels/web/messages", json={"text": "包邮吗", "message_id": "1"}, headers=signed)
        assert http.get("/channels/web/messages", headers=signed).json()["messages"][-1]["text"] == "满99元包邮。"
        assert (command, http.get("/v1/misses").status_code) == ("serve", 401)
