"""The shop and a vet: choices, shared slots, cards and upset customers. Today is Monday 2026-03-09."""

from pathlib import Path

import pytest

from gaikou import Bot
from gaikou.domain import domain_warnings, load_domain

NOW = "2026-03-09T10:00+08:00"
JEANS, HOODIE, COAT, SWEATER = "2026030800003333", "2026030600002222", "2026030100001111", "2026020100004444"
PHOTO = {"type": "image", "url": "https://example.com/1.jpg"}
VET = str(Path(__file__).with_name("vet"))


@pytest.fixture
def shop(customer):
    say = customer("shop", NOW)
    return lambda messages, **more: say(*messages.split(" / "), **more)


@pytest.fixture
def vet(customer):
    say = customer(VET, NOW, context={"phone": "13800000001"})
    return lambda messages: say(*messages.split(" / "))


def last(turn, slot="order_id"):
    return turn.tasks[-1]["intent"], turn.tasks[-1]["slots"].get(slot)


def test_it_is_short_and_clean_and_says_that_its_data_is_a_sample(shop):
    domain = load_domain("shop")
    assert len(domain.path.read_text("utf-8").splitlines()) <= 200 and domain_warnings(domain) == []
    assert "示例数据" in shop("你好").reply


@pytest.mark.parametrize(
    ("answer", "order"),
    [
        ("2", HOODIE),
        ("第三个", COAT),
        ("最后一个", SWEATER),
        ("倒数第二个", COAT),
        ("不要第一个 / 1", HOODIE),
        ("灰色连帽卫衣L码", HOODIE),
        ("就那个卫衣", HOODIE),
        ("裤子", JEANS),
        ("尾号1111", COAT),
        ("最近那单", JEANS),
        ("最贵的", COAT),
        ("还没发的那个", JEANS),
        ("昨天买的", JEANS),
        ("599那单", COAT),
        ("已经签收的 / 白色那件", SWEATER),
        ("已经签收的 / 2", SWEATER),
        ("单号我找不到 / 1", JEANS),
        (COAT, COAT),
    ],
)
def test_an_order_is_picked(shop, answer, order):
    turn = shop(f"查物流 / {answer}")
    assert [(it["intent"], it["status"], it["slots"]) for it in turn.tasks] == [("track", "done", {"order_id": order})]


@pytest.mark.parametrize(
    ("messages", "meant"),
    [
        ("卫衣到哪了", ("track", HOODIE)),
        ("毛衣想退", ("refund", SWEATER)),
        ("599那单开发票", ("invoice", COAT)),
        ("卫衣怎么还没发", ("urge", HOODIE)),  # known, though not listed
        ("催发货 / 是的", ("urge", JEANS)),
        ("卫衣到哪了 / 我要退货", ("refund", HOODIE)),
        (f"卫衣到哪了 / 我要退货 / {COAT}", ("refund", COAT)),
        ("卫衣到哪了 / 我要退货 / 不是这单", ("refund", None)),
        ("羽绒服要退 / 不对，是毛衣那单", ("refund", SWEATER)),
        ("卫衣那单我要退货 / 说错了，是羽绒服那单", ("refund", COAT)),
        ("毛衣想换货 / 黑色", ("exchange", SWEATER)),
        ("我要退货 / 我第一次买，不会弄", ("refund", None)),
        (f"订单号{COAT} 黑色羽绒服 M ¥599 / 开发票", ("invoice", COAT)),
        ("牛仔裤到哪了 / 不是牛仔裤 是卫衣😤", ("track", HOODIE)),
        ("牛仔裤拍错了 要退", ("refund", JEANS)),
        ("催发货 / 不是第一个", ("urge", None)),
        ("卫衣到哪了 / 不是卫衣那单，催一下", ("urge", None)),
        ("卫衣到哪了 / 衬衫那单催一下", ("urge", None)),
        ("卫衣到哪了 / 围巾那单我要退货", ("refund", None)),
        (f"[订单]{HOODIE} 这个我要退货", ("refund", HOODIE)),
        (f"订单号：{COAT} 实付：599元，太小了我要退货", ("refund", COAT)),
        ("尾号3333的催一下 / 卫衣到哪了 / 催一下", ("urge", HOODIE)),
        (f"{HOODIE} / 到哪了", ("track", HOODIE)),
        (f"[订单卡片] 订单号:{JEANS} 商品:蓝色牛仔裤 M码 数量:1 实付:¥199.00 / 催一下", ("urge", JEANS)),
        ("卫衣到哪了 / https://example.com/item?id=1 / 我要退货", ("refund", None)),
        ("查物流 / 2026999900000000 / 算了 / 我要退货", ("refund", None)),
    ],
)
def test_which_order_a_task_is_about(shop, messages, meant):
    assert last(shop(messages)) == meant


def test_the_only_choice_is_proposed_and_not_acted_on(shop):
    turn = shop("催发货")
    assert "是这个吗：蓝色牛仔裤" in turn.reply and [it["kind"] for it in turn.trace.calls] == ["choices"]


def test_a_question_about_a_product_picks_no_order(shop):
    assert last(shop("羽绒服到哪了 / 卫衣多少钱"), "product") == ("product", "卫衣")


@pytest.mark.parametrize("later", [{"context": {"customer_id": "C002"}}, {"now": "2026-03-10T10:00+08:00"}])
def test_nothing_is_carried_to_another_customer_or_past_a_pause(later):
    bot, usual = Bot.load("shop"), {"context": {"customer_id": "C001"}, "now": NOW}
    bot.handle("c", "卫衣到哪了", **usual)
    assert last(bot.handle("c", "我要退货", **usual | later)) == ("refund", None)


@pytest.mark.parametrize(
    "message",
    [
        "【淘宝】https://m.example.com/h.5K?tk=AbC1 CZ3457 「春季新款纯棉卫衣男女同款」点击链接直接打开",
        "[商品卡片] 纯棉卫衣 ¥159 立即购买",
    ],
)
def test_a_card_names_a_thing_and_asks_for_nothing(shop, message):
    turn = shop(message)
    assert (turn.tasks, turn.route) == ([], "rules") and "卫衣" in turn.reply
    assert last(shop("多少钱"), "product") == ("product", "卫衣")


def test_a_structured_card_answers_the_question(shop):
    shop("我要退货")
    assert last(shop("", attachments=[{"type": "order", "id": COAT, "title": "退货包运费 羽绒服"}])) == ("refund", COAT)


@pytest.mark.parametrize("message", ["[微笑]", "[OK]", "👍", "[图片]", "？？？"])
def test_a_face_is_no_misunderstanding(shop, message):
    turn = shop(message)
    assert turn.route == "rules" and "没理解" not in turn.reply


def test_the_total_is_asked_for_with_the_lines(shop):
    turn = shop("两件白T恤L码，再来一条蓝色牛仔裤M，一共多少钱")
    assert [it["intent"] for it in turn.tasks] == ["buy", "buy"] and "一共337元" in turn.reply


def test_a_photo_beside_a_pick_is_not_lost(shop):
    shop("衣服破了要退货")
    assert last(shop("3", attachments=[PHOTO]), "photo") == ("refund", PHOTO)


@pytest.mark.parametrize(("message", "left"), [("把蓝色T恤去掉", ["白色T恤", "蓝色牛仔裤"]), ("越改越错 不买了", [])])
def test_lines_are_dropped(shop, message, left):
    turn = shop(f"来一件白T恤L，再来条蓝色牛仔裤M / 再来一件蓝色T恤M / {message}")
    assert [it["slots"]["color"] + it["slots"]["product"] for it in turn.tasks if it["status"] == "open"] == left


def test_a_request_that_does_nothing_gets_no_bare_yes(shop):
    assert shop("卫衣到哪了 / 那帮我申请啊").reply != "好的。"


@pytest.mark.parametrize("messages", ["牛仔裤催一下 / 我周五要穿的", "退款多久到账 / 都五天了"])
def test_impatience_is_understood(shop, messages):
    turn = shop(messages)
    assert turn.reply.startswith("理解您着急") and turn.options == ["转人工"]


def test_a_photo_that_comes_first_is_kept(shop):
    shop("", attachments=[PHOTO])
    assert last(shop("羽绒服破了要退"), "photo") == ("refund", PHOTO)


def test_a_tax_number_says_that_it_is_for_a_company(shop):
    assert last(shop("羽绒服开发票 / 税号91330106MA2B1C3D4E"), "kind") == ("invoice", "企业")


@pytest.mark.parametrize(
    "messages",
    ["牛仔裤改地址，送到示例市花园路9号 / 电话13800000001 / 算了还是寄原来的吧 / 嗯", "羽绒服想换货 / L码 / 不换了"],
)
def test_wanting_things_as_they_were_cancels_a_change(shop, messages):
    turn = shop(messages)
    assert [it["status"] for it in turn.tasks] == ["cancelled"]


@pytest.mark.parametrize("message", ["什么意思啊 我前天599买的羽绒服今天549了", "还没买呢"])
def test_telling_of_a_purchase_buys_nothing(shop, message):
    turn = shop(message)
    assert "buy" not in [it["intent"] for it in turn.tasks] and turn.reply != "好的。"


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        ("卫衣到哪了 / 再不到我就打12315", "threat"),
        ("卫衣到哪了 / 什么破店 / 你听不懂人话吗", "upset"),
        ("卫衣到哪了 / 到底包不包邮 / 到底包不包邮 / 到底包不包邮", "repeated"),
    ],
)
def test_an_upset_customer_reaches_a_person_who_is_told_why(shop, messages, reason):
    [event] = shop(messages).events
    summary = event["summary"]
    assert (event["type"], event["reason"], summary["said"]) == ("handoff", reason, messages.split(" / "))
    assert summary["why"] and HOODIE in summary["about"][0] and "预计明天送达" in summary["tried"][0]


def test_anger_gets_one_apology_and_the_task_goes_on(shop):
    assert shop("😡😡😡").reply.startswith("实在抱歉")
    turn = shop("我要投诉 / 问了三次都没人回")
    assert "抱歉" not in turn.reply and turn.events == [] and last(turn, "detail")[1]


@pytest.mark.parametrize(
    "message",
    [
        "我不会给差评的",
        "有垃圾袋送吗",
        "怕遇到骗子，是正品吗",
        "邮箱是12345@qq.com",
        "送到工商局家属院",
        "客服态度不差",
    ],
)
def test_what_only_sounds_upset(shop, message):
    assert "不愉快" not in shop(message).reply


@pytest.mark.parametrize(
    ("messages", "slot"),
    [
        ("给团子约个疫苗 / 更多 / 周五下午", "T1315"),
        ("给团子约个疫苗 / 更多 / 1", "T1215"),
        ("给团子约个疫苗 / 1 / 改成周三上午", "T1110"),
        ("我要预约 / 猫 / 疫苗 / 明天 / 李医生的", "T1015"),
        ("想带猫明天下午去打疫苗", "T1015"),
    ],
)
def test_free_times_page_and_narrow(vet, messages, slot):
    assert vet(messages).tasks[0]["slots"] == {"pet": "团子", "service": "疫苗", "slot": slot, "phone": "13800000001"}


def test_the_next_customer_gets_nothing_of_the_last_ones_account():
    bot = Bot.load(VET)
    for text in ("买两袋猫粮", "公司"):
        bot.handle("c", text, context={"customer": "A"})
    turn = bot.handle("c", "再说一遍", context={"customer": "B"})
    assert "address" not in turn.tasks[0]["slots"] and "确认吗" not in turn.reply


def test_an_address_is_picked_beside_another_change(vet):
    [task] = vet("买三袋猫砂 / 家里 / 改成2袋吧 送公司").tasks
    assert (task["slots"]["quantity"], task["slots"]["address"]) == (2, "示例市科技园B座1801")


def test_a_cart_has_one_address(vet):
    turn = vet("买两袋猫粮一袋猫砂 / 公司 / 再加三个罐头 / 还是送到家里吧")
    assert [it["slots"]["address"] for it in turn.tasks] == ["示例市幸福里3栋502"] * 3 and "一共327元" in turn.reply


@pytest.mark.parametrize(
    ("messages", "status"),
    [("1 / 不取消了", "cancelled"), ("1 / 那留着吧 / 我说不取消啊", "cancelled"), ("两个都取消", "open")],
)
def test_cancelling_a_booking_is_not_cancelling_its_task(vet, messages, status):
    turn = vet(f"取消预约 / {messages}")
    assert [it["status"] for it in turn.tasks] == [status] and "已取消" not in turn.reply


@pytest.mark.parametrize(("message", "notes"), [("不是要新约", None), ("最好安静一点", ["最好安静一点"])])
def test_only_a_requirement_is_a_note(vet, message, notes):
    assert vet(f"给团子约个疫苗 / {message}").tasks[0].get("notes") == notes
