"""The examples in the README and the docs."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("page", "file"),
    [
        ("README.md", "table.yaml"),
        ("docs/actions.md", "shop.yaml"),
        ("docs/documents.md", ""),
        ("docs/embedding.md", ""),
        ("docs/tracking.md", ""),
    ],
)
def test_the_examples_run(page, file, tmp_path, monkeypatch):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)
    if file:
        [domain] = [code for language, code in blocks if language == "yaml"]
        (tmp_path / file).write_text(domain, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    names, runner = {}, doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for language, code in blocks:
        if language == "python":
            exec(code, names)
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(code, names, page, page, 0)
            runner.run(session, clear_globs=False)
            names = session.globs
    assert runner.tries and not runner.failures
