"""Teaching over HTTP, and the file of lessons."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from gaikou import Bot, DomainError
from gaikou.domain import domain_warnings, load_domain
from gaikou.domain.lesson import Lesson, LessonError
from gaikou.teaching.teacher import Teacher

shared_stores = pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
POSTAGE = {"text": "运费咋算", "faq": "包邮吗"}


@pytest.fixture
def bot(teashop):
    return teashop()


@pytest.fixture
def http(api, bot):
    return api(bot)


def teach(http, *lessons, **more):
    return http.post("/v1/lessons", json={"lessons": lessons, **more}).json()


def texts_in(bot):
    return [
        it["text"] for line in bot.lessons_file.read_text("utf-8").splitlines() if "text" in (it := json.loads(line))
    ]


@pytest.mark.parametrize(
    ("lesson", "said", "heard"),
    [
        (POSTAGE, "运费咋算？", "满99元包邮"),
        ({"text": "啥时候寄", "faq": "ship"}, "啥时候寄", "当天发货"),
        ({"text": "东西走丢了", "intent": "track"}, "东西走丢了", "订单号"),
        ({"text": "岩茶", "slot": "tea", "value": "大红袍"}, "买点岩茶", "大红袍"),
        ({"text": "孕妇能喝吗", "answer": "请少喝。"}, "孕妇能喝吗", "请少喝。"),
    ],
)
def test_a_lesson_holds_at_once_and_after_a_restart_until_it_is_undone(bot, http, lesson, said, heard):
    written, before = bot.path.read_bytes(), bot.say(said).reply
    taught = teach(http, lesson)
    assert taught["saved"] and bot.path.read_bytes() == written
    assert heard in bot.say(said).reply and bot.say(said).reply != before
    assert Bot.load(bot.path).handle("a", said).reply == bot.say(said).reply
    assert http.post("/v1/lessons/undo", json={"ids": [taught["lessons"][0]["id"]]}).is_success
    assert (bot.say(said).reply, texts_in(bot)) == (before, [])


@pytest.mark.parametrize("lesson", [POSTAGE, {"text": "运费咋算", "ignore": True}])
def test_what_is_taught_leaves_the_misses(bot, http, lesson):
    bot.say("运费咋算")
    teach(http, lesson)
    assert http.get("/v1/misses").json()["misses"] == []


def test_personal_details_never_reach_the_file_and_an_answer_is_no_template(bot, http):
    answer = "{{ 7 * 7 }}{% if %}，请拨打 0571-88886666"
    assert teach(http, {"text": "我13812345678的卡丢了", "answer": answer})["error"]["code"] == "masked_question"
    wordings = [{"text": it, "faq": "怎么补卡"} for it in ("我13812345678的会员卡丢了", "{{ 1 + 1 }}补卡")]
    teach(http, {"text": "怎么补卡", "answer": answer}, *wordings)
    assert texts_in(bot) == ["怎么补卡", "我…的会员卡丢了", "{{ 1 + 1 }}补卡"]
    assert [bot.say(it).reply for it in ("我的会员卡丢了", "{{ 1 + 1 }}补卡")] == [answer] * 2


def test_an_entry_takes_its_wordings_with_it_and_its_own_question_does_not_replace_it(bot, http):
    entry = teach(
        http, {"text": "孕妇能喝吗？", "answer": "请少喝。"}, {"text": "怀着孩子能喝不", "faq": "孕妇能喝吗？"}
    )
    assert teach(http, {"text": "孕妇能喝吗", "faq": "孕妇能喝吗？"})["saved"]
    assert bot.say("怀着孩子能喝不").reply == "请少喝。"
    assert len(http.post("/v1/lessons/undo", json={"ids": [entry["lessons"][0]["id"]]}).json()["undone"]) == 2


def test_a_case_that_would_change_is_shown_first(bot, http):
    case = {"id": "asks", "turns": [{"user": "来点岩茶，我要买茶", "state": [{"intent": "buy", "slots": {}}]}]}
    bot.path.with_name("cases.jsonl").write_text(json.dumps(case), "utf-8")
    lesson = {"text": "岩茶", "slot": "tea", "value": "大红袍"}
    held = teach(http, lesson)
    assert (held["saved"], [it["case"] for it in held["changed"]], bot.lessons_file.exists()) == (
        False,
        ["asks"],
        False,
    )
    assert "大红袍" in held["changed"][0]["after"]
    assert teach(http, lesson, save="always")["saved"]
    harmless = teach(http, POSTAGE, save="never")
    assert (harmless["saved"], harmless["changed"], harmless["checked"], texts_in(bot)) == (False, [], 2, ["岩茶"])


def test_it_shows_an_earlier_lesson_that_goes_and_other_misses_that_are_mended(bot, http):
    bot.say("请问孕妇能喝茶吗")
    assert [it["text"] for it in teach(http, {"text": "孕妇能喝吗", "answer": "请少喝。"})["also_mended"]] == [
        "请问孕妇能喝茶吗"
    ]
    [row] = teach(http, {"text": "孕妇能喝吗", "answer": "别喝。"})["changed"]
    assert (row["before"], row["after"]) == ("请少喝。", "别喝。")


def test_a_lesson_that_the_bot_would_not_follow_is_held_back(http):
    held = teach(http, {"text": "包邮吗", "faq": "ship"})
    assert (held["saved"], len(held["in_vain"])) == (False, 1)


@pytest.mark.parametrize(
    ("lesson", "code"),
    [
        ({"text": "甲", "intent": "nothing"}, "no_target"),
        ({"text": "甲", "faq": "没有这条"}, "no_target"),
        ({"text": "甲乙", "slot": "tea", "value": "咖啡"}, "no_target"),
        ({"text": "龙井", "slot": "tea", "value": "普洱"}, "taken"),
        ({"text": "包邮吗", "answer": "不包。"}, "taken"),
        ({"text": "13812345678", "intent": "track"}, "no_text"),
        ({"text": "甲", "intent": "track", "faq": "ship"}, "malformed"),
        ({"text": "甲", "intnet": "track"}, "malformed"),
        ({"text": 5, "intent": "track"}, "malformed"),
        ({"text": "甲" * 201, "intent": "track"}, "too_long"),
    ],
)
def test_a_bad_lesson_is_refused_with_those_beside_it(bot, http, lesson, code):
    assert teach(http, POSTAGE, lesson, save="always")["error"]["code"] == code
    assert not bot.lessons_file.exists()


def test_a_bundled_domain_is_not_written_to(api):
    assert (
        "gaikou init FOLDER --from cafe"
        in teach(api(Bot.load("cafe")), {"text": "甲", "ignore": True})["error"]["message"]
    )


def test_a_lesson_does_not_void_a_read_back(bot, http):
    bot.say("买龙井", "a")
    teach(http, {"text": "岩茶", "slot": "tea", "value": "大红袍"})
    assert bot.say("确认", "a").reply == "已下单。"


def test_a_lesson_takes_effect_while_the_authors_file_is_half_edited(bot, http):
    bot.edit("intents:", "intents: [")
    assert teach(http, POSTAGE)["saved"] and "99" in bot.say("运费咋算").reply


@shared_stores
@pytest.mark.parametrize("other", ["shop", "another machine"])
def test_people_who_teach_at_once_lose_nothing(teashop, api, address, other):
    bots = [teashop(store=address), teashop(other, store=address)]
    words, clients = [f"第{it}种问法" for it in "一二三四五六"], list(map(api, bots))
    with ThreadPoolExecutor(6) as pool:
        taught = pool.map(
            lambda at: teach(clients[at % 2], {"text": words[at], "faq": "ship"}, save="always"), range(6)
        )
        assert all(it["saved"] for it in taught)
    for bot in bots:
        assert [bot.say(it).reply for it in words] == ["当天发货。"] * 6
        assert sorted(texts_in(bot)) == sorted(words)


def test_the_same_words_taught_otherwise_meanwhile_are_not_overwritten(bot, http):
    teacher = Teacher(bot._runtime)
    plan = teacher.plan([Lesson("运费咋算", faq="ship")])
    teach(http, POSTAGE)
    with pytest.raises(LessonError, match="someone has just taught"):
        teacher.save(plan)


@shared_stores
def test_a_new_machine_gets_the_lessons_and_a_deleted_line_stays_deleted(teashop, api, address):
    first = teashop(store=address)
    teach(api(first), POSTAGE)
    assert "99" in teashop("fresh container", store=address).say("运费咋算").reply
    first.lessons_file.write_text(first.lessons_file.read_text("utf-8").splitlines()[0], "utf-8")
    assert "99" not in teashop(store=address).say("运费咋算").reply


@shared_stores
def test_a_machine_that_cannot_write_still_follows_but_cannot_teach(teashop, api, address):
    stuck = teashop("read-only", store=address)
    stuck.path.with_name(".domain.lessons.jsonl.lock").mkdir()  # root may write anywhere, but not to a folder
    teach(api(teashop(store=address)), POSTAGE)
    assert "99" in stuck.say("运费咋算").reply
    assert teach(api(stuck), {"text": "啥时候寄", "faq": "ship"})["error"]["code"] == "not_written"


def test_the_file_as_windows_saves_it_and_a_lesson_that_no_longer_fits(bot):
    lines = [POSTAGE, {}, {"text": "甲乙", "intent": "gone"}]
    bot.lessons_file.write_bytes("\r\n".join(json.dumps(it) if it else " " for it in lines).encode("utf-8-sig"))
    bot.reload()
    assert "99" in bot.say("运费咋算").reply
    [warning] = [it for it in domain_warnings(load_domain(bot.path)) if "lesson" in it.cause]
    assert (warning.line, warning.cause) == (3, "the lesson is passed over: there is no intent `gone`")


def test_a_broken_file_is_named_by_its_line_and_is_not_written_over(bot, http):
    bot.lessons_file.write_text(broken := f"{json.dumps(POSTAGE)}\n<<<<<<< HEAD\n", "utf-8")
    with pytest.raises(DomainError, match=r"lessons.jsonl:2: the line is not JSON"):
        Bot.load(bot.path)
    assert teach(http, {"text": "啥时候寄", "faq": "ship"})["mistakes"][0]["line"] == 2
    assert bot.lessons_file.read_text("utf-8") == broken


@shared_stores
def test_a_line_that_is_deleted_and_reloaded_is_undone_everywhere(teashop, api, address):
    teach(api(bot := teashop(store=address)), POSTAGE)
    bot.lessons_file.write_text(bot.lessons_file.read_text("utf-8").splitlines()[0], "utf-8")
    bot.reload()
    assert "99" not in teashop("fresh container", store=address).say("运费咋算").reply


@pytest.mark.parametrize("address", ["redis"], indirect=True)
@pytest.mark.parametrize("loss", [("RPOP", "gaikou:notices:teashop:"), ("FLUSHALL",)], ids=["the latest", "all"])
def test_teaching_goes_on_after_the_store_has_lost_notices(teashop, api, address, loss):
    http, other = api(teashop(store=address)), teashop("another machine", store=address)
    teach(http, POSTAGE), teach(http, {"text": "啥时候寄", "faq": "ship"}), other.say("你好")
    with redis.Redis.from_url(address) as client:
        client.execute_command(*loss)
    teach(http, {"text": "几号能走货", "faq": "ship"})
    assert (other.say("几号能走货").reply, len(http.get("/v1/lessons").json()["lessons"])) == ("当天发货。", 3)


def test_a_file_that_cannot_be_saved_is_no_success(bot, http):
    bot.lessons_file.symlink_to(bot.path.with_name("no volume") / "lessons.jsonl")
    assert teach(http, POSTAGE)["error"]["code"] == "not_written"


def test_what_the_author_adds_later_wins_and_keeps_the_taught_wordings(bot, http):
    teach(http, {"text": "孕妇能喝吗", "answer": "请少喝。"}, {"text": "怀着孩子能喝不", "faq": "孕妇能喝吗"})
    assert teach(http, {"text": "要毛尖的", "slot": "茶叶", "value": "龙井"})["lessons"][0]["text"] == "毛尖"
    bot.edit("faq:\n", "faq:\n  - {questions: [孕妇能喝吗], answer: 问医生。}\n"), bot.edit("[龙井,", "[毛尖, 龙井,")
    bot.reload()
    stale = [it["id"] for it in http.get("/v1/lessons").json()["lessons"] if it["stale"]]
    assert len(http.post("/v1/lessons/undo", json={"ids": stale}).json()["undone"]) == len(stale) == 2
    assert (bot.say("怀着孩子能喝不").reply, bot.say("买茶，毛尖的").tasks[0]["slots"]) == ("问医生。", {"tea": "毛尖"})
