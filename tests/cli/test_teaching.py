"""`gaikou misses`, `teach` and `lessons`, beside a running bot."""

import json
from pathlib import Path

import pytest

from gaikou import Bot


@pytest.fixture
def bot(teashop):
    return teashop(store="sqlite:///gaikou.db")


def test_from_a_miss_to_a_lesson_and_back(gaikou, bot):
    for said in ("怎么还不发货 / 什么时候发货", "孕妇能喝吗", "孕妇可以喝不\x1b[2J"):
        bot.say(said)
    listed = gaikou("misses", bot.path).out
    assert "   2  孕妇" in listed and "proposed: --faq ship" in listed and "\x1b" not in listed
    assert gaikou("teach", bot.path, "怎么还不发货", "--group").status == 0
    assert gaikou("teach", bot.path, "孕妇能喝吗", "--group", "--answer", "请少喝。").status == 0
    assert [bot.say(it).reply for it in ("怎么还不发货", "孕妇可以喝不[2J")] == ["当天发货。", "请少喝。"]
    assert gaikou("misses", bot.path).out == "There are no misses.\n"
    first = json.loads(gaikou("lessons", bot.path, "--json").out.splitlines()[-1])
    assert "Undone" in gaikou("lessons", bot.path, "--undo", first["id"]).out
    assert bot.say("怎么还不发货").reply != "当天发货。"


def test_what_would_change_holds_a_lesson_back_and_eval_plays_each(gaikou, teashop):
    bot = teashop()
    assert "Nothing is saved" in gaikou("teach", bot.path, "岩茶", "--value", "tea=大红袍", "--dry-run").out
    assert not bot.lessons_file.exists()
    gaikou("teach", bot.path, "运费咋算", "--faq", "包邮吗")
    held = gaikou("teach", bot.path, "运费咋算", "--faq", "ship")
    assert (held.status, "before: 满99元包邮。" in held.out, "--yes" in held.err) == (1, True, True)
    assert not Path("gaikou.db").exists()
    assert gaikou("eval", bot.path).out == "Lessons that hold: 1 of 1.\n"
    bot.edit("[包邮吗]", "[邮费多少]")
    failed = gaikou("eval", bot.path)
    assert (failed.status, "运费咋算" in failed.err) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["misses", "."], "there is no such store"),
        (["teach", ".", "甲乙"], "give one of --intent"),
        (["teach", ".", "甲乙", "--value", "date"], "SLOT=VALUE"),
        (["teach", ".", "甲乙", "--intent", "fly"], "there is no intent `fly`"),
        (["lessons", ".", "--undo", "x"], "there is no lesson `x`"),
        (["init", "new", "--from", "zoo"], "no bundled domain `zoo`"),
    ],
)
def test_mistakes(gaikou, arguments, cause):
    result = gaikou(*arguments)
    assert result.status and cause in result.err


def test_a_bundled_domain_is_copied_to_be_taught(gaikou):
    gaikou("init", "mine", "--from", "cafe")
    assert gaikou("teach", "mine", "可以带狗吗", "--answer", "可以。").status == 0
    assert Bot.load("mine").handle("a", "可以带狗吗").reply == "可以。"
