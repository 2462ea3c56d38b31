import pytest

HEAD = "name: shop\nintents:\n  order:\n"  # what follows it starts on line 4


def assert_one(found, line, words):
    assert [problem.line for problem in found] == [line], found
    assert words in str(found[0])


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (["type: text", "type: date"], 7, "`type` is written twice, first on line 6"),
        (["type: text", "requierd: true"], 7, "did you mean `required`"),
        (["tpye: text"], 6, "did you mean `type`"),
        (["type: chioce", "values: [a]"], 6, "did you mean `choice`"),
        (["type: string"], 6, "use one of choice, text"),
        (["label: 商品"], 5, "`item` has no `type`"),
        (["type: text", "name: other"], 7, "`name` is not a key of a slot"),
        (["type: text", "confirm: true"], 7, "a key of an intent"),
        (["type：text"], 6, "full-width colon"),
        (["type:text", "label: 商品"], 6, "no ASCII space"),
        (["{type：text}"], 6, "full-width colon"),
        (["{type: text，label: 商品}"], 6, "full-width comma"),
        (["{type: text, ask: 您好, 要什么}"], 6, "put that text in quotes"),
        (["type: text", "ask: {{ city }}的什么"], 7, "template without quotes"),
        (["{type: text, ask: {{ city }}}"], 6, "template without quotes"),
        (["{type: text, ask: {{ city }}的什么}"], 6, "template without quotes"),
        (["type: text", "aliases: [货，东西]"], 7, "full-width comma"),
        (["type: text", "aliases: 货, 东西"], 7, "comma outside"),
        (["type: text", "aliases: 【货】"], 7, "full-width brackets"),
        (["type: text", "aliases: [货, 东西", "label: 商品"], 7, "not valid YAML"),
        (["type: text", "ask: '要什么", "label: 商品"], 7, "not valid YAML"),
        (["type: text", "ask: [要什么]"], 7, "a list where text belongs"),
        (["type: text", "ask: !include a.txt"], 7, "tag `!include`"),
        (["type: text", "ask: *nothing"], 7, "no anchor"),
        (["type: text", "ask: a\x07"], 7, "U+0007"),
        (["type: text", "required: 是"], 7, "not true or false"),
        (["type: choice"], 5, "has no values"),
        (["type: choice", "values: [[a, b]]"], 7, "list inside a list"),
        (["type: choice", "values: {大杯：大的}"], 7, "full-width colon"),
        (["type: choice", "values:", "  大杯：[大的]"], 8, "full-width colon"),
        (["type: choice", "values:", "  大杯: [大，大的]"], 8, "full-width comma"),
        (["type: choice", "values:", "  大杯: [大的]", "  超大杯: [大的]"], 9, "both `大杯` and `超大杯`"),
        (["type: choice", "values:", "  XL: [l]", "  L:"], 8, "both `L` and `XL`"),
        (["type: choice", "values_from: absent.csv"], 7, "does not exist"),
        (["type: text", "encoding: gbk"], 7, "only with `values_from`"),
        (["type: pattern"], 5, "has no regex"),
        (["type: pattern", "regex: '[A-'"], 7, "regex is not valid"),
        (["type: pattern", r"regex: '\d*'"], 7, "empty string"),
        (["type: pattern", r"regex: [A-Z]{2}\d+"], 7, "single quotes"),
        (["type: pattern", r'regex: "\d+"'], 7, "single quotes"),
        (["type: date", "units: [天]"], 7, "does not apply to a date slot"),
        (["type: bool", "many: true"], 7, "does not apply to a bool slot"),
        (["type: number", "min: 5", "max: 1"], 7, "above `max`"),
        (["type: number", "max: 九"], 7, "not a number"),
        (["type: number", "max: nan"], 7, "not a number"),
        (["type: number", "units:", "  天: 0"], 8, "not above 0"),
        (["type: text", "ask: '{{ city'"], 7, "not a valid template"),
        (["type: text", "when: size = 1"], 7, "not a valid condition"),
        (["type: text", "when: size == “大”"], 7, "ASCII quotes"),
        (["type: text", "ask: '{% if a %}{{ a | day_since }}{% endif %}'"], 7, "did you mean `days_since`"),
        (["type: text", "when: a is nice"], 7, "unknown test `nice`"),
        (["type: text", "when: " + "(" * 500 + "1" + ")" * 500], 7, "too deeply nested"),
        (["type: text", "inherit:", "  - order.item", "  - order.iten"], 9, "did you mean `order.item`"),
    ],
)
def test_mistakes_in_a_slot(problems, with_slot, lines, line, words):
    assert_one(problems(with_slot(*lines)), line, words)


@pytest.mark.parametrize(
    ("rest", "line", "words"),
    [
        ("　　label: 下单", 4, "U+3000"),
        ("\tlabel: 下单", 4, "a tab"),
        ("    label: 下单\n     confirm: true", 5, "indentation"),
        ("    slots: [a, b]", 4, "`slots` is a list, not a map"),
        ("    slots: {a: text}", 4, "`a` is `text`, not a map"),
        ("    slots: {now: {type: text}}", 4, "cannot be named `now`"),
        ("    slots: {a.b: {type: text}}", 4, "holds a dot"),
        ("    slots:\n      a: {type: text}\n      b: {type: date, inherit: order.a}", 6, "cannot inherit"),
        ("    slots:\n      a: &a {type: txet}\n      b: *a", 5, "did you mean `text`"),
        ("    key: order_id", 4, "not a slot of `order`"),
        ("    rules:\n      - {when: a, say: b}\n      - when: a", 6, "does nothing"),
        ("    rules:\n      - when: a\n        then: {open: ordre}", 6, "did you mean `order`"),
        ("    rules:\n      - when: a\n        then: cancle", 6, "did you mean `cancel`"),
        ("timezone: Asia/Beijing", 4, "Asia/Shanghai"),
        ("timezone: ../x", 4, "not a time zone"),
        ("handoff: {hours: 9点到21点}", 4, "not a span of hours"),
        ("handoff:\n  hours:\n    - 9:00-12:00\n    - 13:00-25:00", 7, "not a span of hours"),
        ("faq:\n  - questions: [几点关门]", 5, "has no `answer`"),
        ("faq:\n  - {questions: [], answer: 十点}", 5, "no questions"),
        ("replies: {bye: '{% if %}'}", 4, "not a valid template"),
        ("cues:\n  - {name: forget-it, means: drop, words: [拉倒]}", 5, "name of a built-in cue"),
        ("cues:\n  - {name: a, means: undo}", 5, "neither words nor patterns"),
        ("cues:\n  - name: a\n    means: nonsense\n    words: 拉倒", 6, "nonsense"),
        ("actions: absent.py", 4, "does not exist"),
        ("actions: my actions", 4, "neither a .py file"),
        ("path: elsewhere.yaml", 4, "not a key of the domain"),
        ("---\nname: other", 4, "second YAML document"),
    ],
)
def test_mistakes_elsewhere(problems, rest, line, words):
    assert_one(problems(HEAD + rest), line, words)


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "empty"), ("# later\n", "empty"), ("- a", "not a map"), ("name: a", "no `intents`")],
)
def test_files_that_hold_no_domain(problems, text, words):
    assert_one(problems(text), 1, words)


def test_all_mistakes_come_at_once_in_line_order(problems):
    found = problems("""
        name: shop
        intents:
          order:
            key: [nothing]
            slot:
              size: {type: choice}
              note:
                type：text
                required: maybe
            reply: {{ size }}好了
            confirm: true
            confirm: false
        """)
    assert [problem.line for problem in found] == [4, 5, 6, 8, 9, 10, 12]


def test_limits(problems):
    laughs = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    assert "aliases are expanded" in problems(laughs)[0].cause
    assert_one(problems("a: &a [*a]"), 1, "inside its own anchor")
    assert_one(problems("a: " + "[" * 30 + "]" * 30), 1, "nested more than 20 deep")
    assert problems("a: " + "[" * 100_000)[0].line == 1
    assert_one(problems("#" * 5_000_000), None, "larger than 4 MB")


def test_a_domain_pasted_with_its_code_fence(problems):
    [problem] = problems("```yaml\nname: shop\nintents: {}\n```")
    assert (problem.line, "code fence" in problem.cause) == (1, True)
