import pytest

from gaikou import LLM, Documents
from gaikou.passages.splitting import split


def read(text, markdown=True):
    return "|".join(it for passage in split("x", text, markdown) for it in passage.sentences)


@pytest.mark.parametrize(
    "text",
    [
        *("不超过20*40*55厘米。", "20cm*40cm*55cm", "20厘米*40厘米*55厘米", "20 * 40 * 55", "２０*４０*５５"),
        *("长*宽*高不超过115厘米", "总价=单价*数量*折扣", "(a+b)*2*(c+d)", "可乐*2，雪碧*1", "500ml*24瓶，330ml*6罐"),
        *("2**10和3**2", "138****5678或139****1234", "6222 **** **** 1234", "张**、李**", "*注：限20*40厘米"),
        *("SKU_A_1和SKU_B_2", "10_000_000", "型号_甲_乙", "签名：____日期：____"),
        *("省内3~5天，省外7~10天", "省内3~~5天，省外7~~10天", "~5天或~10天", "亲~~，稍等哦~~"),
        *("重量<5kg且长度>1m", "a<b and c>d", "尺码<S>或<XL>都有", "按<Enter>键", "≤5kg，<=3件，a!=b"),
        *(
            ">30kg的加收50元",
            ">=3件包邮",
            "[满100减20](限新用户)",
            "[注意]: 特价品不退",
            "见https://example.com/a?b=1&c=2",
        ),
    ],
)
@pytest.mark.parametrize("around", ["{}", "- {}", "<div>{}</div>", "| |\n| - |\n| {} |"])
def test_figures_and_signs_stay_as_written(text, around):
    assert read(around.format(text)).rstrip("。") == text.rstrip("。")
    assert read(text, markdown=False) == text


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("签收后*七天*内，_务必_ ***保留***", "签收后七天内，务必 保留"),
        ("满**99**元，**运费**10元，**注意：**请看**“说明”**吧", "满99元，运费10元，注意：请看“说明”吧"),
        ("**20*40*55厘米**，*限20*40厘米*", "20*40*55厘米，限20*40厘米"),
        ("`a**b**c` 和 20\\*40", "a**b**c 和 20*40"),
        ("10<sup>3</sup>个，5m<sup>2</sup>", "10³个，5m²"),
        ("10<br>20", "10 20"),
        ("包邮[^1]\n\n[^1]: 偏远地区除外", "包邮[^1]|[^1]: 偏远地区除外"),
        ("见[说明](说明.md)、[帮助][a]\n\n[a]: https://example.com", "见说明、帮助"),
        ("> 七天可退", "七天可退"),
        ("<p>A&amp;B &lt;5kg</p>", "A&B <5kg"),
    ],
)
def test_marks_are_left_out(text, plain):
    assert read(text) == plain


@pytest.mark.parametrize(
    "struck",
    [
        *("<del>卖家</del>", "<s>卖家</s>", "<S>卖家</S>", "<strike>卖家</strike>", '<DEL class="a"><b>卖</b>家</DEL>'),
        *("~~卖家~~", "~~“卖家”~~", "~~卖家，3~5天。~~", "~~ 卖家 ~~", "~~**卖家**~~", "**~~卖家~~**", "~~卖\n家~~"),
        *("<span hidden>卖家</span>", '<span style="display: none">卖<span>家</span>们</span>'),
        *("<font style='text-decoration:line-through'>卖家</font>", "<span style=font-size:0px>卖家</span>"),
        *("<!-- 卖家 -->", "<!-- a > b\n\n卖家 -- -->", "<script>卖家</script>"),
    ],
)
@pytest.mark.parametrize("around", ["{}", "1. {}", "<div>{}</div>", "> {}", "    {}"])
def test_what_is_struck_or_hidden_is_left_out(struck, around):
    assert read(around.format(f"运费由{struck}买家承担。")) == "运费由买家承担。"


@pytest.mark.parametrize(
    "hidden",
    [
        "<del>\n\n## 旧政策\n\n卖家承担。\n\n</del>",
        "<div hidden>\n\n<div>卖家</div>\n\n- 承担\n\n</div>",
        "<del>卖家\n\n承担。</del>",
        "<del>卖家承担。",
        "<style>p {color: red}</style>",
        "[//]: 卖家承担",
        "---\n# 注释\ntitle: 卖家\n\ntags:\n  - 承担\n---",
    ],
)
def test_so_are_whole_blocks(hidden):
    assert [(it.heading, it.text) for it in split("x", f"{hidden}\n\n买家承担。")] == [("", "买家承担。")]


@pytest.mark.parametrize("text", ["现价~~199~~99元", "现价~~199元~~99元", "现价99~~199~~元"])
def test_a_struck_price_is_not_joined_to_the_new_one(text):
    assert read(text) == "现价99元"


def test_an_html_table_keeps_each_figure_under_its_column():
    table = """<table>
    <tr><th>地区<th>原价<th>运费
    <tr><td rowspan=2>省内</td><td style="text-decoration: line-through">12</td><td><p>8元</p></td></tr>
    <tr><td colspan=2>面议</td></tr>
    </table>"""
    assert read(table) == "地区：省内，运费：8元。|地区：省内，原价：面议，运费：面议。"


def test_a_comment_between_rows_does_not_end_the_table():
    assert read("| 件 |\n| - |\n| 1 |\n<!-- | 2 | -->\n| 3 |") == "件：1。|件：3。"


def test_an_item_of_plain_text_is_not_joined_to_the_figure_before_it():
    first = "1. 省内的普通包裹每一件的运费不会超过人民币10"
    assert read(f"{first}\n2. 省外另计", markdown=False) == f"{first}|2. 省外另计"


def test_a_long_sentence_is_not_cut_through_a_figure():
    assert read("长" * 598 + "12345元").endswith("|12345元")


def test_the_quote_is_what_holds():
    documents = Documents({"须知": "行李不超过20*40*55厘米，运费由<del>卖家</del>买家承担。"}, llm=LLM())
    assert [it.text for it in documents.find("行李")] == ["行李不超过20*40*55厘米，运费由买家承担。"]
