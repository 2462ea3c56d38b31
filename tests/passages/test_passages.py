import pytest

from gaikou import Bot, Documents, DomainError
from gaikou.domain.files import read_passages
from gaikou.passages.splitting import PASSAGE_LENGTH, split

POLICY = """---
author: 客服部
---
# 售后政策

## 退货

签收后**七天**内可以
退货。~~运费由我们承担。~~详见[帮助中心](https://example.com)。<!-- 内部：可放宽 -->

以下商品不能退：

- 内衣
- 定制商品

### 保修

| 商品 | 期限 |
| --- | --- |
| 家电 | 一年 |
"""


def test_markdown_becomes_plain_sentences_under_their_headings():
    assert [(it.source, it.heading, it.sentences) for it in split("file", POLICY)] == [
        ("售后政策", "退货", ("签收后七天内可以退货。", "详见帮助中心。")),
        ("售后政策", "退货", ("以下商品不能退：", "内衣", "定制商品")),
        ("售后政策", "退货 / 保修", ("商品：家电，期限：一年。",)),
    ]


def test_plain_text_keeps_titles_with_their_text_and_joins_wrapped_lines():
    wrapped = "会员卡一经开卡并且使用超过三十天的，除本条款另有规定的情形以外，不\n予退款。"
    text = f"一、退卡\n\n\u3000\u3000{wrapped}\n-----\n电话 400-800-1234"
    assert [it.sentences for it in split("x", text, markdown=False)] == [
        ("一、退卡", wrapped.replace("\n", "")),
        ("电话 400-800-1234",),
    ]


def test_each_part_of_a_long_list_has_its_lead_in():
    passages = split("x", "以下商品不能退：\n\n" + "".join(f"- 第{number}类商品；\n" for number in range(100)))
    assert len(passages) > 1
    assert all(it.sentences[0] == "以下商品不能退：" and len(it.text) <= PASSAGE_LENGTH for it in passages)


def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path):
    (path := tmp_path / "policy.MD").write_bytes(POLICY.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_passages(path) == split("policy", POLICY)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", None, "does not exist"),
        ("a.md", POLICY.encode("gbk"), "not UTF-8"),
        ("a.txt", "policy".encode("utf-16-le"), "not UTF-8"),
        ("a.pdf", b"%PDF", "Markdown or plain text"),
        ("a.md", b" \n", "no text"),
        ("a.md", b"x" * 1_100_000, "larger than 1 MB"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / "domain.yaml").write_text(f"name: x\nintents: {{}}\ndocuments: [{name}]\n")
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(DomainError, match=cause) as error:
        Bot.load(tmp_path)
    assert name in str(error.value)
    with pytest.raises(DomainError, match=name):
        Documents.load(tmp_path / name)
