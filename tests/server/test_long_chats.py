"""A gateway sends all of a chat each time, however long it is and whatever photos it holds."""

import json
import random
import tracemalloc

import pytest

from gaikou.runtime.inline_files import swapped
from gaikou.server import bodies
from gaikou.server.bodies import ChatBody, decoded
from gaikou.server.errors import Rejected

CHAT = "/v1/chat/completions"
either = pytest.mark.parametrize("named", [{}, {"user": "u1"}], ids=["no id", "id"])


def photo(number, size=700_000):
    return f"data:image/jpeg;base64,/9j/{number:04}" + "A" * size


def showing(*urls):
    return [{"type": "image_url", "image_url": {"detail": "auto", "url": it}} for it in urls]


def talk(http, contents, history=(), **more):
    messages = list(history)
    for content in contents:
        messages.append({"role": "user", "content": content})
        answer = http.post(CHAT, json={"messages": messages, **more}).raise_for_status()
        messages.append(answer.json()["choices"][0]["message"])
    return answer


def answered(content):
    return [{"role": "user", "content": content}, {"role": "assistant", "content": "好的。"}]


@either
@pytest.mark.parametrize(
    "history",
    [answered("谢谢") * 3000, answered("。" * 3000) * 150, answered(showing(*"abcdefghijklmnopqrstuvwxyz"))],
    ids=["many", "long", "refused"],
)
def test_it_goes_on_from_the_newest_part(http, named, history):
    turn = talk(http, ["订座，四位", "再加一个人"], history, **named).json()["gaikou"]
    assert turn["tasks"][0]["slots"] == {"guests": 5}


@either
def test_photos_reach_the_action_whole_and_stay_out_of_answers(serve, named):
    http = serve(stateless_actions=True)
    answer = talk(http, ["订座，四位", showing(photo(1)), showing(photo(2)), showing(photo(3)), "确认"], **named)
    assert [it.slots["photo"] for it in http.bot.calls] == [{"type": "image", "url": photo(3)}]
    assert len(answer.content) < 3000


@pytest.mark.parametrize("address", ["memory", "sqlite"], indirect=True)
def test_a_photo_is_stored_once_and_found_without_the_history(serve, restaurant, address):
    http = serve(restaurant(store=address))
    for content in ("订座，四位", showing(photo(1)), *["再加一个人"] * 4, "确认"):
        talk(http, [content], user="u1")
    assert http.bot.calls[0].slots["photo"]["url"] == photo(1)
    stored = http.bot.export("u1")
    assert json.dumps(stored).count(photo(1)) == 1 and len(json.dumps(stored["state"])) < 10_000


@either
def test_only_the_last_message_is_refused_for_its_photos(http, named, monkeypatch):
    monkeypatch.setattr(bodies, "INLINE_FILES", 10_000)
    history = answered("订座") + answered(showing(photo(1, 20_000)))
    refused = http.post(CHAT, json={"messages": history[:-1], **named})
    assert refused.status_code == 413 and "last message" in refused.json()["error"]["message"]
    assert talk(http, ["订座四位"], history, **named).json()["gaikou"]["tasks"][0]["slots"] == {"guests": 4}


def test_the_context_keeps_its_own_inline_files(http):
    talk(http, ["投诉太吵"], user="u1", metadata={"avatar": {"url": photo(1)}})
    assert http.bot.calls[0].context["avatar"] == {"url": photo(1)}


def test_the_native_routes_keep_their_limit_and_a_given_one_holds_for_all(serve):
    large = {"messages": [{"role": "user", "content": showing(photo(1, 2**20))}]}
    http = serve()
    assert [http.post(it, json=large).status_code for it in (CHAT, "/v1/conversations/u/messages")] == [200, 413]
    assert serve(max_body=2**20).post(CHAT, json=large).status_code == 413


def test_text_past_the_limit_is_refused_as_it_arrives():
    body = ChatBody(bodies.CHAT_BODY)
    body.add(b" " * bodies.CHAT_TEXT)
    with pytest.raises(Rejected, match="maximum context length"):
        body.add(b" " * 2000)


def test_memory_does_not_grow_with_the_photos(monkeypatch):
    monkeypatch.setattr(bodies, "INLINE_FILES", 2**20)
    body = ChatBody(bodies.CHAT_BODY)
    tracemalloc.start()
    for number in range(200):
        body.add(json.dumps(showing(photo(number, 300_000))).encode())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * 2**20 and list(decoded(body.files).values()) == [photo(it, 300_000) for it in (197, 198, 199)]


@pytest.mark.parametrize("seed", range(10))
def test_a_body_reads_the_same_however_it_is_cut_or_escaped(seed):
    pick = random.Random(seed)
    typed = json.dumps({"url": photo(9, 2000)})  # as a customer's text, it is no file
    chat = [typed, *showing(photo(1, 3000), "https://example.com/" + "a" * 2000, photo(2, 10), photo(1, 3000))]
    chat.append({"input_audio": {"data": "UklG/" * 500}})
    sent = json.dumps(chat, indent=pick.choice([None, 2])).replace("/", pick.choice(["/", "\\/"])).encode()
    body, at = ChatBody(bodies.CHAT_BODY), 0
    while at < len(sent):
        body.add(sent[at : (at := at + pick.choice([1, 7, 500, 1300, 5000]))])
    assert len(body.files) == 2 and swapped(json.loads(body.json()), decoded(body.files)) == chat
