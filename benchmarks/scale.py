"""The bundled travel domain, grown by seeded invented values and intents."""

import csv
import random
import shutil
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import yaml
from matching import own_sets

from gaikou import Bot
from gaikou.support.resources import folder

# The 3,755 characters of everyday use, which are rows 16 to 55 of GB 2312.
CHARACTERS = "".join(
    bytes([row, cell]).decode("gb2312", "ignore") for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF)
)


def invented(chance: random.Random, shortest: int, longest: int) -> str:
    return "".join(chance.choices(CHARACTERS, k=chance.randint(shortest, longest)))


def grown_travel(scratch: Path, values: int = 0, intents: int = 0) -> Bot:
    chance = random.Random(0)
    home = shutil.copytree(folder("domains") / "travel", scratch / f"travel-{values}-{intents}")
    domain = yaml.safe_load((home / "domain.yaml").read_text("utf-8"))
    if values:
        names = dict.fromkeys(invented(chance, 3, 9) for _ in range(values))
        (home / "names.csv").write_text("\n".join(names), "utf-8")
        domain["intents"]["book_hotel"]["slots"]["name"] = {
            "type": "choice",
            "label": "名称",
            "values_from": "names.csv",
        }
    while len(domain["intents"]) < intents:
        domain["intents"][f"intent_{len(domain['intents'])}"] = _intent(chance, len(domain["intents"]))
    (home / "domain.yaml").write_text(yaml.safe_dump(domain, allow_unicode=True, sort_keys=False), "utf-8")
    return Bot.load(home)


def large_faq(scratch: Path, entries: int) -> Path:
    """The intents of one set of first messages, and a sheet with the FAQ entries of all, about invented products."""
    chance, domains = random.Random(0), [yaml.safe_load(it.read_text("utf-8")) for it, _ in own_sets()]
    with (scratch / "faq.csv").open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["标准问", "相似问", "答案"])
        for entry in islice(cycle(it for domain in domains for it in domain["faq"]), entries):
            product, own = invented(chance, 2, 4), cycle(entry["questions"])
            first, *others = (f"{lead}{product}{next(own)}" for lead in ("", "请问", "那个", "我买的", "想问下你们的"))
            sheet.writerow([first, "|".join(others), product + entry["answer"]])
    domain = {"name": "large", "intents": domains[0]["intents"], "faq_from": "faq.csv"}
    (scratch / "large.yaml").write_text(yaml.safe_dump(domain, allow_unicode=True, sort_keys=False), "utf-8")
    return scratch / "large.yaml"


def _intent(chance: random.Random, number: int) -> dict[str, Any]:
    """Its slots share their labels with those of other intents, as in a real business."""
    name = invented(chance, 2, 3)
    slots = {
        "kind": {
            "type": "choice",
            "label": "类型",
            "required": True,
            "values": [invented(chance, 2, 4) for _ in range(6)],
        },
        "date": {"type": "date", "label": "日期", "required": True},
        "city": {"type": "city", "label": "城市"},
        "people": {"type": "number", "label": "人数", "units": ["人", "位"]},
        "order": {"type": "pattern", "label": "单号", "regex": rf"X{number}-\d{{6}}"},
        "address": {"type": "text", "label": "地址"},
    }
    examples = [f"我想办理{name}", f"帮我预约一个{name}", f"{name}怎么申请"]
    keywords = [name, invented(chance, 2, 4)]
    return {"label": f"办理{name}", "keywords": keywords, "examples": examples, "confirm": True, "slots": slots}
