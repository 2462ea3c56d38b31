"""Pictures, links and cards, and where their addresses may come from."""

import pytest

from gaikou import Bot

DOMAIN = """
name: search
intents:
  search:
    label: 搜索
    slots: {words: {type: text, label: 关键词, required: true}}
    action: search
    reply: 找到了。
    parts: [{type: link, title: 结果, url: '%s'}]
"""


@pytest.fixture
def search(tmp_path):
    def turn(url, words="a.example/x", answer=None):
        (tmp_path / "domain.yaml").write_text(DOMAIN % url, encoding="utf-8")
        bot = Bot.load(tmp_path)
        bot.action("search")(lambda call: answer)
        return bot.set_slots("c", {"words": words}, intent="search")

    return turn


def test_a_value_in_an_address_is_encoded_and_the_text_is_complete(search):
    turn, url = search("https://example.com/?q={{ words }}"), "https://example.com/?q=a.example%2Fx"
    assert turn.parts == [{"type": "text", "text": "找到了。"}, {"type": "link", "url": url, "title": "结果"}]
    assert turn.reply == f"找到了。\n结果：{url}"


@pytest.mark.parametrize(
    "url", ["{{ words }}", "https://{{ words }}", "https://example.com{{ words }}", "{{ absent }}"]
)
@pytest.mark.parametrize("words", ["https://a.example/", ".a.example"])
def test_a_customers_text_is_no_address(search, url, words):
    assert [it["type"] for it in search(url, words).parts] == ["text"]


def test_an_action_gives_parts(search):
    card = {"type": "card", "title": "台灯", "picture": "https://example.com/1.jpg"}
    turn = search("{{ absent }}", answer={"$parts": [card, {"type": "link", "url": "javascript:x"}, "junk"]})
    assert turn.parts[1:] == [card]
