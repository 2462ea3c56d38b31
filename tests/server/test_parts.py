"""Rich parts on their way out and cards on their way in, over HTTP."""

import pytest

from gaikou import Bot

ORDER = "2026030800003333"
CONVERSATION = "/v1/conversations/a"


@pytest.fixture
def shop(serve):
    return serve(Bot.load("shop"))


def post(http, text, *attachments):
    return http.post(f"{CONVERSATION}/messages", json={"text": text, "attachments": attachments})


def rasa(http, message, **more):
    body = {"sender": "rasa", "message": message, **more}
    return http.post("/webhooks/rest/webhook", json=body).raise_for_status().json()


def test_the_specification_lists_all_that_a_turn_has(shop):
    turn = post(shop, "查物流").json()
    assert [it["type"] for it in turn["parts"]] == ["text", "list", "buttons"]
    assert shop.get("/openapi.json").json()["components"]["schemas"]["Turn"]["properties"].keys() == turn.keys()


@pytest.mark.parametrize("given", [ORDER, int(ORDER)])
def test_a_card_is_read_stored_and_exported(shop, given):
    post(shop, "", {"type": "order", "id": given}).raise_for_status()
    assert post(shop, "查物流").json()["tasks"][0]["slots"] == {"order_id": ORDER}
    kept = [{"type": "order", "id": ORDER}]
    assert shop.get(f"{CONVERSATION}/export").json()["transcript"][0]["attachments"] == kept
    assert shop.get(f"{CONVERSATION}/case").json()["turns"][0]["attachments"] == kept


@pytest.mark.parametrize("attachment", [{"type": "order"}, {"type": "image", "title": "照片"}])
def test_an_attachment_with_nothing_to_read_is_refused(shop, attachment):
    assert post(shop, "", attachment).status_code == 422


@pytest.mark.parametrize(
    ("message", "kind"), [("查物流", "list"), ("卫衣多少钱", "card"), ("尺码怎么选", "picture"), ("查优惠券", "link")]
)
def test_rasa_gets_the_whole_text_and_then_each_rich_part(shop, message, kind):
    turn = post(shop, message).json()
    [part] = [it for it in turn["parts"] if it["type"] == kind]
    replies = rasa(shop, message, metadata={"message_id": "m"})
    *texts, rich = replies
    assert "".join(it["text"] for it in texts).replace("\n", "") == turn["reply"].replace("\n", "")
    assert [it["title"] for it in texts[-1].get("buttons", ())] == turn["options"]
    assert rich == {"recipient_id": "rasa"} | ({"image": part["url"]} if kind == "picture" else {"custom": part})
    assert rasa(shop, message, metadata={"message_id": "m"}) == replies


CART = """\
name: prints
intents:
  buy:
    label: 冲印
    keywords: [冲印]
    confirm: true
    cart: [size, quantity]
    action: order
    slots:
      size: {type: choice, label: 尺寸, required: true, values: {大号: [], 小号: []}}
      quantity: {type: number, label: 数量, units: [张], required: true}
      photo: {type: attachment, label: 照片, required: true}
"""


def test_the_lines_of_a_cart_get_an_inline_photo_whole(serve, tmp_path):
    (tmp_path / "domain.yaml").write_text(CART, encoding="utf-8")
    bot, calls, url = Bot.load(tmp_path / "domain.yaml"), [], "data:image/png;base64," + "A" * 4000
    bot.action("order")(calls.append)
    http = serve(bot)
    for content in ("冲印两张大号", [{"type": "image_url", "image_url": {"url": url}}], "确认"):
        body = {"model": "m", "user": "a", "messages": [{"role": "user", "content": content}]}
        http.post("/v1/chat/completions", json=body).raise_for_status()
    assert repr(calls[0].lines).count(url) == 1
