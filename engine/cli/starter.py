"""`gaikou init` and `gaikou schema`."""

import json
import os
import shlex
from pathlib import Path

from ..domain import bundled_names, json_schema
from ..errors import GaikouError
from ..support import resources
from .output import say, writing_to


def schema_text() -> str:
    return json.dumps(json_schema(), ensure_ascii=False, indent=2)


def write_starter(folder: Path, bundled: str | None) -> None:
    if bundled is not None and bundled not in bundled_names():
        raise GaikouError(f"there is no bundled domain `{bundled}`: use one of {', '.join(bundled_names())}")
    home = resources.folder("domains")
    sources = (
        {it.name: it for it in sorted((home / bundled).glob("*.*"))}
        if bundled
        else {"domain.yaml": home / "starter.yaml"}
    )
    files = {folder / name: it.read_text(encoding="utf-8") for name, it in sources.items()}
    files[folder / "domain.schema.json"] = schema_text() + "\n"
    if taken := next((path for path in (*files, folder / "domain.yml") if os.path.lexists(path)), None):
        raise GaikouError(f"{taken} is already there, so nothing was written. Give another folder.")
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    say(f"Wrote {', '.join(map(str, files))}. Talk to it:\n\n    gaikou shell {shlex.quote(str(folder))}")
