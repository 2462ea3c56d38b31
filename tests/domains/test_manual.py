"""The examples in the README and the docs."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gaikou.domain import domain_warnings, load_domain
from gaikou.evaluation.files import labelled_cases
from gaikou.evaluation.grading import Grader
from gaikou.evaluation.replay import replay
from gaikou.pipeline.engine import Engine

ROOT = Path(__file__).parents[2]


PAGES = {
    str(it.relative_to(ROOT)): it.read_text(encoding="utf-8") for it in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
}
# The file that a page's domain is saved as.
FILES = {
    "README.md": "table.yaml",
    "docs/actions.md": "shop.yaml",
    "docs/first-bot.md": "salon/domain.yaml",
    "docs/guide.zh-CN.md": "teashop/domain.yaml",
}


def blocks_of(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", PAGES[page], re.M | re.S)


def yaml_of(page, path):
    path.parent.mkdir(exist_ok=True)
    path.write_text(next(code for language, code in blocks_of(page) if language == "yaml"), encoding="utf-8")
    return path


def run_commands(transcript):
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", transcript, re.M):
        done = subprocess.run([sys.executable, "-m", *shlex.split(command)], capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        assert doctest.OutputChecker().check_output(shown, done.stdout, doctest.ELLIPSIS), done.stdout


def anchors(text):
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in re.findall(r"^#+ (.*)", text, re.M)}


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists() and (not anchor or anchor in anchors(target.read_text("utf-8"))), f"{path}#{anchor}"


def test_the_domain_of_the_reference_has_no_warning(tmp_path):
    assert domain_warnings(load_domain(yaml_of("docs/domains.md", tmp_path / "a.yaml"))) == []


def test_the_case_of_the_evaluation_page_passes(tmp_path):
    engine = Engine(load_domain("travel"))
    [case] = labelled_cases(yaml_of("docs/evaluation.md", tmp_path / "a.yaml"), engine.domain, pytest.fail)
    assert [it["blame"] for it in Grader(engine, False).rows(case, list(replay(engine, case.case)))] == [None] * 4


@pytest.mark.parametrize("page", sorted(it for it in PAGES if "```pycon" in PAGES[it]))
def test_the_examples_run(page, tmp_path, monkeypatch):
    blocks = blocks_of(page)
    if page in FILES:
        yaml_of(page, tmp_path / FILES[page])
    monkeypatch.chdir(tmp_path)
    names, runner = {}, doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for language, code in blocks:
        if language == "python":
            exec(code, names)
        elif language == "py":  # a file of its own
            (tmp_path / FILES[page]).with_name("actions.py").write_text(code, encoding="utf-8")
        elif language == "csv":
            (tmp_path / FILES[page]).with_name("faq.csv").write_text(code, encoding="utf-8")
        elif language == "console":
            run_commands(code)
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(code, names, page, page, 0)
            runner.run(session, clear_globs=False)
            names = session.globs
    assert runner.tries and not runner.failures
