import sys
from types import SimpleNamespace

import pytest

from gaikou.cli import main


@pytest.fixture
def draft(model, tmp_path, monkeypatch, capsys):
    """Runs `gaikou draft` in an empty folder, against a model that gives the `answers` in order."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GAIKOU_LLM_MODEL", "openai/fake")
    monkeypatch.setenv("GAIKOU_LLM_API_BASE", model.url)

    def run(*arguments, answers=("",)):
        model.script = list(answers)
        monkeypatch.setattr(sys, "argv", ["gaikou", "draft", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run
