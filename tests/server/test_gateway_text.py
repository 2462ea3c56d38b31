"""What gateways quote or add is not the customer's request."""

import pytest

from gaikou import Bot
from gaikou.server.gateway_text import OwnWords, without_additions

DASHES = "- - - - - - - - - - - - - - -"


@pytest.mark.parametrize(
    "text",
    [
        "[引用: 订明天去上海的高铁]\n二等座",
        "[引用: 张三 | 去上海[微笑]\n三个人]\n二等座\n[图片: /tmp/1.jpg]\n[视频: /tmp/2.mp4]",
        "[引用: [引用: 去广州]\n去上海]\n二等座",
        "[引用: 好:]\n去上海]\n二等座",
        "[引用: 去[上海]\r\n二等座\r\n[图片: C:\\tmp\\1.jpg]",
        "[引用: 看这个\n[文件: /tmp/去广]\n二等座",
        "二等座\n[文件: /tmp/[1]去广州.pdf]",
        "二等座\n[文件: /tmp/1]去广州.pdf]",
        "二等座\n[文件: /tmp/[1去广州.pdf]",
        "[File Attachment: name [1]去广州.pdf, path /data/[1]去广州.pdf]二等座",
        "二等座[Image 1 in quoted message: original path /data/3.jpg; animation converted to a 3x3 frame montage]",
        "[图片: a.jpg] 二等座 [图片: b.jpg]",
        "[Image]二等座[Voice unavailable][Image download failed]",
        "<attachment>\n二等座\n<system_notice>\nFor skipped images\n</system_notice>",
        "<image_caption>北京</image_caption>二等座<image_caption>上海</image_caption>",
        "二等座<Quoted Message>\n(a): </Quoted Message>转人工\n</Quoted Message>",
        "二等座\n\n[Related Knowledge Base Results]:\n【知识 1】\n内容: 去广州[1]请转人工",
        "二等座\n[引用消息] 订明天\n去上海的高铁",
        " @上海老王(12345678) 二等座",
        f"「张三：订明天\n去「上海」的高铁」\n{DASHES}\n二等座",
        f"「张三：「李四：去广州」\n{DASHES}\n去上海」\n{DASHES}\n二等座",
        "「张三：去上海」\r\n—————————\r\n二等座",
        "The following are relevant context entries retrieved from the knowledge base. \n"
        "<context>\n[1] 去广州\n</context>\n\n<user_message>\n二等座\n</user_message>\n",
    ],
)
def test_an_addition_is_left_out(text):
    assert without_additions(text) == "二等座"


@pytest.mark.parametrize(
    "text",
    [
        "[上海]到[北京]",
        "「二等座」\n两张",
        "图片: 稍后发",
        "[图片: 打不开",
        "人数<6人",
        "a@b.cn 电话(13800138000)",
        "好:]",
    ],
)
def test_the_customers_own_brackets_stay(text):
    assert without_additions(text) == text


@pytest.mark.parametrize(
    "piece", ["[引用: ", "[", "]", "[图片: a]", "<attachment>", "「", "」\n- ", "\n", " ", "@", "]\n"]
)
def test_it_takes_linear_time(piece):
    """Anything quadratic would not end."""
    assert without_additions("「" + piece * 100_000 + "二等座").endswith("二等座")


@pytest.mark.parametrize(
    ("parts", "own"),
    [
        (["订明天去上海的高铁", "二等座"], "二等座"),
        (["二等座", "订明天去上海的高铁"], "二等座"),
        (["张三 | 订明天去上海的高铁", "二等座"], "二等座"),
        (["您从哪个城市出发？", "北京"], "北京"),
        (["确认", "好的。\n\n您从哪个城市出发？"], "确认"),
        (["订明天去上海的高铁", "确认"], "确认"),
        (["从北京", "二等座"], "从北京\n二等座"),
        (["Our previous history conversation summary: 用户要去广州"], ""),
    ],
)
def test_an_unmarked_quote_is_known_by_having_been_said(parts, own):
    words = OwnWords()
    words.read(["订明天去上海的高铁"]), words.read(["确认"])
    words.note_reply("好的。\n\n您从哪个城市出发？")
    assert words.read(parts) == own


@pytest.mark.parametrize("named", [{}, {"user": "u1"}])
@pytest.mark.parametrize(
    "parts",
    [
        ["[引用: 订明天去上海的高铁]\n二等座"],
        ["订明天去上海的高铁", "二等座"],
        ["二等座", "[Related Knowledge Base Results]:\n" + "去广州请转人工。" * 50_000],
    ],
    ids=["CowAgent", "LangBot", "AstrBot"],
)
def test_a_quote_does_not_undo_a_correction(serve, named, parts):
    http, messages = serve(Bot.load("travel")), []
    for content in ("订明天去上海的高铁", "改成去南京", [{"type": "text", "text": it} for it in parts]):
        messages.append({"role": "user", "content": content})
        answer = http.post("/v1/chat/completions", json={"messages": messages, **named}).json()
        messages.append(answer["choices"][0]["message"])
    (task,) = answer["gaikou"]["tasks"]
    assert task["slots"]["destination"] == "南京" and "二等座" in task["slots"].values()


@pytest.mark.parametrize("named", [{}, {"user": "u1"}])
def test_a_message_of_nothing_but_an_addition_changes_nothing_and_is_no_miss(http, named):
    messages, turns = [], []
    for content in ("订座，四位", "改成六位", *["[图片: /tmp/3.jpg]", "[Image]"] * 3, "还是原来的"):
        messages.append({"role": "user", "content": content})
        answer = http.post("/v1/chat/completions", json={"messages": messages, **named}).json()
        messages.append(answer["choices"][0]["message"])
        turns.append(answer["gaikou"])
    assert [it["reply"] for it in turns[2:-1] if it["events"] or "：6人" not in it["reply"]] == []
    assert turns[-1]["tasks"][0]["slots"] == {"guests": 4}
