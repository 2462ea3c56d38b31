import pytest

from gaikou.drafting.yaml_edits import YamlEditor

KEYWORDS, EXAMPLES = (("intents", "a", it) for it in ("keywords", "examples"))
ALIASES, SYNONYMS = ("intents", "a", "slots", "s", "aliases"), ("intents", "a", "slots", "s", "values", "乙")


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("place", "old", "new"),
    [
        (KEYWORDS, "keywords: [甲]  # 😀", "keywords: [甲, 新, 词]  # 😀"),
        (KEYWORDS, "keywords: [\n  甲,  # c\n]", "keywords: [\n  甲, 新, 词,  # c\n]"),
        (KEYWORDS, "keywords: []", "keywords: [新, 词]"),
        (KEYWORDS, "keywords: 甲 # c", "keywords: [甲, 新, 词] # c"),
        (KEYWORDS, "keywords: 'a, b'", 'keywords: ["a, b", 新, 词]'),
        (KEYWORDS, "keywords:  # c\nlabel: x", "keywords: [新, 词]  # c\nlabel: x"),
        (KEYWORDS, "keywords: ~", "keywords: [新, 词]"),
        (KEYWORDS, "keywords:\n- 甲  # c\n# d\nlabel: x", "keywords:\n- 甲  # c\n- 新\n- 词\n# d\nlabel: x"),
        (KEYWORDS, "label: x  # c\n# d\nconfirm: true", "label: x  # c\nkeywords: [新, 词]\n# d\nconfirm: true"),
        (KEYWORDS, "reply: |\n  好\n\n# c", "reply: |\n  好\nkeywords: [新, 词]\n\n# c"),
        (KEYWORDS, "{label: x, keywords}", "{label: x, keywords: [新, 词]}"),
        (EXAMPLES, "keywords:\n  - 甲\n# c\nslots:", "keywords:\n  - 甲\nexamples:\n  - 新\n  - 词\n# c\nslots:"),
        (ALIASES, "slots: {s: {type: date, many: no}}", "slots: {s: {type: date, aliases: [新, 词], many: no}}"),
        (ALIASES, "label: &l x\nslots: {s: {label: *l}}", "label: &l x\nslots: {s: {label: *l, aliases: [新, 词]}}"),
        (SYNONYMS, "slots: {s: {values: [甲, 乙]}}", "slots: {s: {values: {甲: [], 乙: [新, 词]}}}"),
        (SYNONYMS, "slots: {s: {values: &v [乙, '甲']}}", "slots: {s: {values: &v {乙: [新, 词], '甲': []}}}"),
        (SYNONYMS, "slots: {s: {values: [{甲: 一}, 乙]}}", "slots: {s: {values: [{甲: 一}, {乙: [新, 词]}]}}"),
        (SYNONYMS, "slots: {s: {values: {甲: , 乙: }}}", "slots: {s: {values: {甲: , 乙: [新, 词] }}}"),
        (SYNONYMS, "slots: {s: {values: 乙}}", "slots: {s: {values: {乙: [新, 词]}}}"),
        (SYNONYMS, "slots:\n s:\n  values:\n  - 乙 # c", "slots:\n s:\n  values:\n  - 乙: [新, 词] # c"),
    ],
)
def test_a_list_grows_in_its_own_style(place, old, new, end):
    def file(intent):
        return ("\ufeff# 注释\nintents:\n  a:\n    " + intent.replace("\n", "\n    ")).replace("\n", end)

    assert YamlEditor(file(old)).with_wordings({place: ["新", "词"]}) == file(new)


def test_a_text_that_yaml_would_misread_is_quoted():
    text = YamlEditor("intents: {a: {examples: []}}").with_wordings({EXAMPLES: ["null", "a: b", "行吗?"]})
    assert text == 'intents: {a: {examples: ["null", "a: b", "行吗?"]}}'
