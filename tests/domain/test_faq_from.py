import datetime as dt
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest

from gaikou.domain import domain_warnings
from gaikou.domain.report import report_on

CSV, XLSX = (f"name: club\nintents:\nfaq_from: faq.{it}\n" for it in ("csv", "xlsx"))
HEADER = ["标准问", "相似问", "答案"]
SHEET_PART = "xl/worksheets/sheet1.xml"


@pytest.fixture
def write(tmp_path):
    return lambda text, encoding="utf-8": (tmp_path / "faq.csv").write_bytes(text.encode(encoding))


@pytest.fixture
def save(tmp_path):
    """Saves worksheets, given as name=rows, after `edit` has had the first."""

    def save(merged=(), edit=None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        for area in merged:
            book.worksheets[0].merge_cells(area)
        if edit:
            edit(book.worksheets[0])
        book.save(tmp_path / "faq.xlsx")

    return save


@pytest.fixture
def patch(tmp_path):
    """Replaces bytes in a part of the saved workbook."""

    def patch(old, new, part=SHEET_PART):
        with zipfile.ZipFile(tmp_path / "faq.xlsx") as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        assert old in parts.setdefault(part, b"")
        parts[part] = parts[part].replace(old, new, 1)
        with zipfile.ZipFile(tmp_path / "faq.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in parts.items():
                archive.writestr(name, data)

    return patch


def entries(domain):
    return [(it.questions, it.answer) for it in domain.faq]


def places(problems):
    return [(Path(it.file).name, it.line) for it in problems]


def test_entries_follow_those_of_the_yaml_and_know_their_place(load, write):
    write("ID,问题,答案\n007,怎么注册,写 {{ 姓名 即可\n")
    domain = load(CSV + "faq:\n  - {id: a, questions: 几点关门, answer: 十点}\n")
    assert [(it.id, it.answer, it.is_template) for it in domain.faq] == [
        ("a", "十点", True),
        ("007", "写 {{ 姓名 即可", False),
    ]
    assert domain_warnings(domain) == []
    report = report_on(domain)
    for entry in domain.faq:
        report.add_at_faq(entry, "cause", "fix")
    assert places(report.problems) == [("domain.yaml", 5), ("faq.csv", 2)]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_sheet_as_staff_keep_it(load, write, separator):
    header = "分类,标准答案（必填）,*标准问题,相似问1,相似问 2,备注\n"
    text = (
        f'会员问答,,,,,\n\n{header},,一、账户,,,\n会员,"一年。\n会提醒。",积分多久过期,有效期|会清零吗；能存多久,无,待审\n'
        f',,,,,\n{header}会员,点注册,怎么注册,"1. 如何开户\n2. 注册入口",怎么注册,\n'
        ",同上,怎么入会,,,\n,,制表人：小李,,,\n"
    )
    write("\ufeff" + text.replace(",", separator).replace("\n", "\r\n"))
    assert entries(load(CSV)) == [
        (["积分多久过期", "有效期", "会清零吗", "能存多久"], "一年。\n会提醒。"),
        (["怎么注册", "如何开户", "注册入口"], "点注册"),
        (["怎么入会"], "点注册"),
    ]


def test_a_csv_saved_from_merged_cells(load, write):
    write("标准问,相似问,,答案\n,1,2,\n怎么注册,如何开户,怎么入会,点注册\n,注册入口,,\n怎么注册,在哪注册,,\n")
    assert entries(load(CSV)) == [(["怎么注册", "如何开户", "怎么入会", "注册入口", "在哪注册"], "点注册")]


def test_every_bad_row_is_named_and_none_takes_its_neighbours_answer(problems, write):
    rows = [
        '1,怎么注册,,"点\n注册"',
        ",怎么注销,,",
        "3,,积分有效期,",
        "4,,,一年",
        "5,几点关门,,#N/A",
        "6,在哪,,北门,二楼",
    ]
    write("\n".join(["id,标准问,相似问,答案", *rows]))
    found = problems(CSV)
    causes = ["`怎么注销` has no answer (row 3", "wordings but no", "answer but no", "D6 holds `#N/A`", "more cells"]
    assert [it.line for it in found] == [4, 5, 6, 7, 8]
    assert all(cause in it.cause for cause, it in zip(causes, found, strict=True))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "no questions"),
        ("问题,答案\n", None, "no questions"),
        ("怎么注册,点注册\n", 1, "no row is a header"),
        ("问题;办法\n怎么注册;点注册\n", 1, "no column of answers"),
        ("问题,答案1,答案2\n怎么注册,甲,乙\n", 1, "both hold answers"),
        ('问题,答案\n怎么注册,"点注册\n怎么注销,找客服\n', 2, "double quote"),
        ("问题,相似问,答案\n怎么注册,,点注册\n\n,怎么注销,\n", 4, "no question"),
        pytest.param("问题,答案\n" + "a,b\n" * 50_000, None, "50,000 rows", id="rows"),
    ],
)
def test_a_file_that_cannot_be_read(problems, write, text, line, cause):
    write(text)
    [problem] = problems(CSV)
    assert (problem.line, cause in problem.cause) == (line, True)


def test_the_encoding_is_named_and_not_guessed(load, problems, write):
    assert "does not exist" in problems(CSV)[0].cause
    write("问题,答案\n怎么注册,点注册\n", "gbk")
    assert "encoding: gbk" in problems(CSV)[0].fix
    assert "not an encoding" in problems(CSV + "encoding: nope")[0].cause
    assert "only with `faq_from`" in problems("name: a\nintents:\nchat: true\nencoding: gbk")[0].cause
    assert entries(load(CSV + "encoding: gbk")) == [(["怎么注册"], "点注册")]


def test_merged_cells(load, save):
    rows = [
        ["问答"],
        HEADER,
        ["账户"],
        ["怎么注册", "如何开户", "点注册"],
        [None, "注册入口"],
        ["怎么注销", None, "找客服"],
        ["销户"],
    ]
    save(["A1:C1", "A3:C3", "A4:A5", "C4:C5", "C6:C1048"], 会员=rows)
    assert entries(load(XLSX)) == [(["怎么注册", "如何开户", "注册入口"], "点注册"), (["怎么注销", "销户"], "找客服")]


def test_a_header_of_two_rows(load, save):
    rows = [["标准问", "相似问", None, "答案"], [None, "甲", "乙"], ["怎么注册", "如何开户", "注册入口", "点注册"]]
    save(["A1:A2", "B1:C1", "D1:D2"], 会员=rows)
    assert entries(load(XLSX)) == [(["怎么注册", "如何开户", "注册入口"], "点注册")]


def test_mistakes_name_their_worksheet(problems, save):
    save(
        ["A2:A3"],
        a=[HEADER, ["怎么注册", None, "甲"], [None, "开户", "乙"], ["怎么注销"]],
        b=[HEADER, ["多少钱", None, "=1+1"]],
        c=[["标准问", "相似问", "办法"]],
    )
    found = problems(XLSX)
    assert places(found) == [("faq.xlsx[a]", 3), ("faq.xlsx[a]", 4), ("faq.xlsx[b]", 2), ("faq.xlsx[c]", 1)]
    causes = ["second answer", "has no answer", "without its result", "no column of answers"]
    assert all(cause in it.cause for cause, it in zip(causes, found, strict=True))


def test_what_is_passed_over_is_warned_of(load, save):
    save(
        edit=lambda sheet: setattr(sheet, "sheet_state", "hidden"),
        a=[HEADER, ["旧问题", None, "旧答案"]],
        b=[["每周一更新"]],
        c=[["0", "在哪", "北门"], ["编号", "问题", "答案"], [1, "怎么注册", "点注册"]],
        d=[["answer", "question", "id"], ["找客服", "怎么注销", 1]],
    )
    domain = load(XLSX)
    assert entries(domain) == [(["怎么注册"], "点注册"), (["怎么注销"], "找客服")]
    assert places(domain_warnings(domain)) == [
        (f"faq.xlsx[{name}]", line) for name, line in zip("abcd", (None, 1, 1, 2), strict=True)
    ]


def test_cells_read_as_they_are_shown(load, save, patch):
    def formats(sheet):
        sheet["B2"].number_format, sheet["B3"].number_format = "0%", "0.00"

    values = [0.15, 46085, dt.time(9, 30), "=1+1", "甲_x000D_\n乙"]
    save(edit=formats, a=[["问题", "答案"], *([f"第{at}问", it] for at, it in enumerate(values))])
    patch(b'<xf numFmtId="2"', b'<xf numFmtId="58"', "xl/styles.xml")  # a Chinese date, which has only an id
    patch(b"<f>1+1</f><v />", b"<f>1+1</f><v>2</v>")
    assert [it.answer for it in load(XLSX).faq] == ["15%", "3月4日", "9:30:00", "2", "甲\n乙"]


def test_shared_strings_in_several_fonts(load, save, patch):
    save(a=[["问题", "答案"], ["怎么注册", 0]])
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    patch(b"</Types>", b'<Override PartName="/s.xml" ContentType="%b"/></Types>' % kind, "[Content_Types].xml")
    runs = "<r><rPr><b/></rPr><t>点</t></r><r><t>注册</t></r><rPh><t>dian</t></rPh>"
    patch(b"", f'<sst xmlns="{openpyxl.xml.constants.SHEET_MAIN_NS}"><si>{runs}</si></sst>'.encode(), "s.xml")
    patch(b'r="B2" t="n"', b'r="B2" t="s"')
    assert entries(load(XLSX)) == [(["怎么注册"], "点注册")]


@pytest.mark.parametrize(
    ("before", "filler", "count", "cause"),
    [
        (b"</sheetData>", b" ", 40_000_000, "unpacks to more than 32 MB"),
        (b"</sheetData>", b"<row/>", 2_100_000, "XML tags"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]>', 1, "damaged"),
        (b"</sheetData>", b"<", 1, "damaged"),
    ],
)
def test_a_swollen_or_damaged_workbook_is_refused(problems, save, patch, before, filler, count, cause):
    save(a=[HEADER, ["怎么注册", None, "点注册"]])
    patch(before, filler * count + before)
    assert cause in problems(XLSX)[0].cause


def test_a_part_that_understates_its_size_is_refused(problems, save, patch, tmp_path):
    save(a=[HEADER, ["怎么注册", None, "点注册"]])
    patch(b"</sheetData>", b" " * 1_000_000 + b"</sheetData>")
    data = bytearray((tmp_path / "faq.xlsx").read_bytes())
    struct.pack_into("<I", data, data.rindex(SHEET_PART.encode()) - 22, 100)
    (tmp_path / "faq.xlsx").write_bytes(data)
    assert "damaged" in problems(XLSX)[0].cause


def test_a_merge_over_the_whole_worksheet_costs_nothing(load, save, patch):
    save(["C2:C3"], a=[HEADER, ["怎么注册", None, "点注册"]])
    patch(b'ref="C2:C3"', b'ref="C2:XFD1048576"')
    assert entries(load(XLSX)) == [(["怎么注册"], "点注册")]
