import pytest

from gaikou.domain import rows
from gaikou.errors import DomainError

CLEAN = {"拿铁": ["拿铁咖啡", "latte"], "美式": [], "套餐(大,小)": []}


@pytest.fixture
def values(slot, tmp_path):
    def values(content, *lines):
        (tmp_path / "menu.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return slot("type: choice", "values_from: menu.csv", *lines).values

    return values


@pytest.mark.parametrize(
    "content",
    [
        '拿铁,拿铁咖啡,latte\n美式\n"套餐(大,小)"',
        '\ufeff拿铁,拿铁咖啡,latte\r\n,,\r\n\r\n美式,,\r\n"套餐(大,小)",,\r\n',
        ' 拿铁　, "拿铁咖啡" ,\tlatte\r"美式\n"\r"套餐(大,小)"',
        'sep=,\n拿铁,拿铁咖啡\n美式\n"套餐(大,小)"\n拿铁,,latte',
        "sep=;\n拿铁;拿铁咖啡;latte\n美式\n套餐(大,小)",
        '"SEP=,",,\n拿铁,拿铁咖啡,latte\n\ufeff美式\u200b\n"套餐(大,小)"\n\x1a',
        *(f'拿铁,拿铁咖啡{sign}latte\n美式\n"套餐(大,小)"' for sign in "、，；;|"),
        '拿铁,"拿铁咖啡,latte"\n美式\n"套餐(大,小)"',
        '"拿铁","拿铁咖啡、latte"\n"美式",""\n"套餐(大,小)",""',
    ],
)
def test_files_as_spreadsheets_and_people_save_them(values, content):
    assert list(values(content).items()) == list(CLEAN.items())


def test_the_file_adds_to_the_values_in_yaml(values):
    assert values("美式\n拿铁,latte", "values: {拿铁: 拿铁咖啡}") == {"拿铁": ["拿铁咖啡", "latte"], "美式": []}


def test_a_named_encoding(values):
    assert values("拿铁".encode("gbk"), "encoding: gbk") == {"拿铁": []}
    with pytest.raises(DomainError, match="yaml:8: `ansi-x` is not an encoding"):
        values("a", "encoding: ansi-x")


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("tea\n拿铁".encode("gbk"), 2, "encoding: gbk"),
        ("tea".encode("utf-16-le"), 1, "not UTF-8"),
        ("美式\n拿铁;latte", 2, "semicolons"),
        ('"拿铁";"latte"', 1, "semicolons"),
        ("拿铁\tlatte\n美式\t", 1, "tabs"),
        ("拿铁，latte", 1, "full-width commas"),
        ('美式\n"拿铁\n摩卡', 2, "several lines"),
        ("美式\n,latte", 2, "no value"),
        ("\n,\n", None, "no values"),
        pytest.param("a\n" * 500_001, None, "500,000 lines", id="long"),
    ],
)
def test_files_that_would_be_misread(values, content, line, words):
    with pytest.raises(DomainError) as caught:
        values(content)
    [problem] = caught.value.problems
    assert (problem.file.endswith("menu.csv"), problem.line) == (True, line)
    assert words in str(problem)


STATIONS = "北京南站,北京南,南站\n天津站\n上海虹桥站,虹桥\n"


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        *((f"{it}\n{STATIONS}", 1, "header") for it in ("名称,别名", "车站,简称1,简称2", '"Name","Alias"', "站点名称")),
        *(
            (f"{it}\n{STATIONS}", 1, "header")
            for it in ("站点", "item", "车站", "车站,英文名", "站点,又叫", "车站,同义词（用顿号分隔）")
        ),
        *(
            (f"{it}\n{STATIONS}", 1, "title")
            for it in ("车站列表,,", "车站表（2026版）", "Station list", "高铁车站\n,,")
        ),
        (f"高铁车站\n站名,别名\n{STATIONS}", 2, "header"),
        (f"# Exported: 2026-03-04\n{STATIONS}", 1, "note"),
        (f"```csv\n{STATIONS}```", 1, "comment"),
        *(
            (f"{STATIONS}{it}", 4, "footer")
            for it in ("合计,3", "共3条记录", "制表人：小李", "注：以公告为准", "(3 rows)")
        ),
        ("北京南站\n【华东】\n南京站\n杭州东站", 2, "heading"),
        *((it, 1, "serial") for it in ("1,北京南站\n2,天津站\n3,三亚站", "004,天津站\n001,北京南站\n002,南京站")),
        *((it, 1, "serial") for it in ("1. 北京南站\n2. 天津站", "1、北京南站\n2、天津站", "①北京南站\n②天津站")),
        ("- 北京南站\n- 天津站", 1, "bullet"),
        *((f"天津站\n北京南站{sign}北京南{sign}南站", 2, "in one cell") for sign in "、/ "),
        ("".join(f"站{n}\n" for n in range(20)) + "北京南站，南站", 21, "in one cell"),
        ('天津站\n"北京南站,南站"', 2, "in one cell"),
        *((f"天津站\n北京南站,{it}", 2, "spreadsheet") for it in ("#N/A", "6.22202E+15", "???")),
        ("北京南站,南站\n天津站,无\n南京站,无", 2, "synonym of 2 values"),
        ("拿铁,在售\n美式,在售\n摩卡,在售", 1, "synonym of 3 values"),
        ("拿铁,28.00\n美式,22.00", 1, "price"),
        ("“拿铁”\n“美式”", 1, "quotes"),
        ("拿铁,美式,摩卡", 1, "only row"),
        ("拿铁\n\x1b[32m美式", 2, "U+001B"),
    ],
)
def test_what_is_no_value_is_refused_with_its_line(values, content, line, words):
    with pytest.raises(DomainError) as caught:
        values(content, "label: 站点")
    [problem] = caught.value.problems
    assert (problem.file.endswith("menu.csv"), problem.line, words in problem.cause) == (True, line, True)


@pytest.mark.parametrize(
    "content",
    [
        *(
            "1\n2\n3",
            "36,36码\n37,37码",
            "1,一楼\n2,二楼\n3,3F",
            "1,单人\n2,双人",
            "110,报警\n119,火警",
            "010,北京\n021,上海",
        ),
        *("1.5米\n1.8米\n2.0米", "1 号线\n2 号线", "北京,010\n上海,021", "一楼,1\n二楼,2", "#1\n#2", "+\n-"),
        *("水、电、燃气费\n一、二线城市\n物业费", "水电费,水、电费", "煎、炸类,煎、炸食品", "套餐,套餐（大、小）"),
        *(
            "iPhone 15,Apple iPhone\nAC/DC,24/7",
            "利润表\n资产负债表\n现金流量表",
            "手表\n项链\n耳环",
            "个人信息\n账户安全\n支付问题",
            "车站\n机场\n码头",
            "#蒜香鸡翅#\n牛排",
        ),
        *("北京南站,南站\n南京南站,南站", "拿铁\n\n美式\n摩卡", "不加糖,无\n半糖", "姓名,名字\n电话,手机号\n公司名称"),
    ],
)
def test_values_that_only_resemble_those_load_as_they_are(values, content):
    assert values(content) == {
        cells[0]: cells[1:] for line in content.split("\n") if line and (cells := line.split(","))
    }


@pytest.mark.parametrize("sign", ["、", "/", " "])
def test_a_cell_may_list_synonyms(values, sign):
    assert values(f"北京南站,北京南{sign}南站") == {"北京南站": ["北京南", "南站"]}


def test_quotes_keep_a_synonym_whole(values):
    assert values('不需要,"不用了，谢谢"') == {"不需要": ["不用了，谢谢"]}


def test_a_value_that_the_slot_declares_is_beyond_doubt(values):
    assert values("1,很差\n2,一般\n3,很好", "values: [1]") == {"1": ["很差"], "2": ["一般"], "3": ["很好"]}
    assert list(values("名称\n地址", "values: [名称]")) == ["名称", "地址"]


def test_a_rare_or_quoted_sign_is_part_of_a_name(values):
    assert "面，大碗" in values("".join(f"菜{n}\n" for n in range(20)) + "面，大碗")
    assert "a;b" in values('"a;b"')


def test_a_large_file_is_read_once_for_all_its_slots(load, tmp_path, monkeypatch):
    (tmp_path / "places.csv").write_text("".join(f"地点{n},别名{n}\n" for n in range(100_000)), encoding="utf-8")
    reads, read_text = [], rows.read_text
    monkeypatch.setattr(rows, "read_text", lambda *args: reads.append(args) or read_text(*args))
    slots = (
        load("""
        name: taxi
        intents:
          ride:
            slots:
              origin: {type: choice, values_from: places.csv}
              destination: {type: choice, values_from: ./places.csv}
        """)
        .intents["ride"]
        .slots
    )
    assert (len(reads), len(slots["destination"].values)) == (1, 100_000)
    assert slots["origin"].values is not slots["destination"].values
