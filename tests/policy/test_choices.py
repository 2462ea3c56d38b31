"""What an action that lists choices may answer, and what a model sees of a prefilled slot."""

import pytest

from gaikou import Bot, DomainError, Refusal

DOMAIN = """
name: cards
slots:
  card: {type: pattern, label: 卡号, regex: '\\d{8}', required: true, choices: cards}
intents:
  lock:
    label: 挂失
    confirm: true
    slots:
      card:
      owner: {type: text, label: 姓名, from_context: name}
"""


@pytest.mark.parametrize(
    "answer",
    [
        ["11112222", "33334444"],
        {"choices": [{"value": 11112222}, {"value": "bad"}, {"value": "33334444", "label": "工资卡"}]},
        lambda call: (it for it in ("11112222", "33334444")),
    ],
)
def test_the_forms_of_a_list(chat, answer):
    assert chat(DOMAIN).on("cards", answer).say("挂失", "第二个").tasks[0]["slots"] == {"card": "33334444"}


@pytest.mark.parametrize("answer", [[], None, TimeoutError(), {"cards": 3}, Refusal("请先登录。")])
def test_with_no_choices_the_slot_is_asked_for(chat, answer):
    bank = chat(DOMAIN).on("cards", answer)
    assert bank.say("挂失").reply.endswith("请先登录。请提供卡号。" if isinstance(answer, Refusal) else "请提供卡号。")
    assert bank.say("11112222").tasks[0]["slots"] == {"card": "11112222"}


def test_choices_with_one_label_have_buttons_that_differ(chat):
    bank = chat(DOMAIN).on("cards", [{"value": it, "label": "储蓄卡"} for it in ("11112222", "33334444")])
    assert bank.say(bank.say("挂失").buttons[1]["payload"]).tasks[0]["slots"] == {"card": "33334444"}


def test_a_prefilled_value_is_not_sent_to_a_model(tmp_path, model):
    (tmp_path / "domain.yaml").write_text(DOMAIN, encoding="utf-8")
    bot, model.script = Bot.load(tmp_path, llm=model.llm(send_below=1)), ["<commands><unsure/></commands>"]
    turns = [bot.handle("c", it, context={"name": "欧阳示例"}) for it in ("挂失", "嗯那个啥来着")]
    assert turns[-1].tasks[0]["slots"] == {"owner": "欧阳示例"}
    assert model.prompts and not any("欧阳示例" in it for it in model.prompts)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("      card:\n", "", "no intent lists the shared slot `card`"),
        ("confirm: true", "cart: [card]", "`cart` applies only with `confirm`"),
        ("confirm: true", "confirm: true\n    cart: true", "list the slots of one line"),
        ("confirm: true", "amount: 3", "`amount` applies only with `cart`"),
        ("choices: cards", "choices: cards, many: true", "`choices` does not apply"),
        ("confirm: true", "parts: [{type: link, url: 'javascript:x'}]", "is not a web address"),
        ("confirm: true", "parts: [{type: card}]", "the card has no `title`"),
    ],
)
def test_mistakes(chat, old, new, cause):
    with pytest.raises(DomainError, match=cause):
        chat(DOMAIN.replace(old, new))
