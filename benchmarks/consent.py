"""How replies to a read-back are taken: python benchmarks/consent.py REPLIES.tsv [--show]

Each line is `yes` or `no`, a tab and a reply. The bot is real, and a reply counts as taken if the action runs.
"""

import argparse
import tempfile
from pathlib import Path

from gaikou import Bot

NOW = "2026-03-04T10:00:00+08:00"
DOMAIN = """
name: consent
intents:
  book:
    label: 订火车票
    confirm: true
    action: act
    handles: [cancel]
    slots:
      city: {type: city, label: 目的地, required: true}
      count: {type: number, label: 张数, units: [张]}
  refund:
    label: 退货退款
    confirm: true
    action: act
    slots:
      order: {type: pattern, label: 订单号, regex: '[A-Z]{2}\\d{8}', required: true}
"""
OPENINGS = {
    "a booking": ["订火车票去上海，两张"],
    "a refund": ["退货退款，AB11111111"],
    "a cancellation": ["订火车票去上海，两张", "确认", "取消火车票"],
}


def taken(replies: list[str], opening: list[str]) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "domain.yaml").write_text(DOMAIN, encoding="utf-8")
        bot = Bot.load(folder)
    calls: list[object] = []
    bot.action("act")(calls.append)
    found = set()
    for number, reply in enumerate(replies):
        for text in opening:
            bot.handle(str(number), text, now=NOW)
        calls.clear()
        bot.handle(str(number), reply, now=NOW)
        found |= {reply} if calls else set()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replies", type=Path)
    parser.add_argument("--show", action="store_true", help="print the replies that were taken wrongly or missed")
    arguments = parser.parse_args()
    rows = [line.split("\t", 1) for line in arguments.replies.read_text(encoding="utf-8").splitlines() if line]
    yeses, others = ([reply for label, reply in rows if label == wanted] for wanted in ("yes", "no"))
    for name, opening in OPENINGS.items():
        found = taken([*yeses, *others], opening)
        missed, wrong = [it for it in yeses if it not in found], [it for it in others if it in found]
        print(f"{name}: {len(yeses) - len(missed)} of {len(yeses)} yeses taken, {len(wrong)} of {len(others)} others")
        if arguments.show:
            print("  missed:", " | ".join(missed), "\n  wrong:", " | ".join(wrong))


if __name__ == "__main__":
    main()
