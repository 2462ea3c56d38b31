"""What `gaikou check` says of wording."""

from gaikou.domain import load_domain
from gaikou.domain.report import report_on
from gaikou.matching.advice import matching_warnings

DOMAIN = """\
name: a
faq_from: faq.csv
intents:
  refund:
    label: 退货
    keywords: [退款]
    examples:
      - 能退吗
  track:
    label: 查物流
    examples:
      - 到哪了
      - 能退吗？
  thin: {label: 开发票, keywords: [发票]}
faq:
  - {questions: [包邮吗, 能不开票吗], answer: 包。}
  - {questions: [能开票吗], answer: 能。}
"""


def test_collisions_and_thin_intents_are_named_with_their_lines(written):
    domain = load_domain(
        written(DOMAIN, faq="标准问,相似问,答案\n运费,请问你们包邮吗,六元。\n钱去哪了,退款,原路退回。\n")
    )
    matching_warnings(domain, report := report_on(domain))
    assert [(it.line, it.cause) for it in report.in_order()] == [
        (13, "`能退吗？` stands for both the intent `refund` and the intent `track`"),
        (14, "the intent `thin` has too few keywords and examples to be found by customers' own words"),
        (2, "`请问你们包邮吗` of the FAQ entry `运费` hardly differs from `包邮吗` of the FAQ entry `包邮吗`"),
        (3, "`退款` of the FAQ entry `钱去哪了` is also a keyword of the intent `refund`"),
    ]
