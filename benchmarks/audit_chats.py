"""Scores the audit on chats that each have one labelled defect or none: python benchmarks/audit_chats.py [--nli]"""

import argparse
import json
from collections import Counter
from pathlib import Path

from gaikou import LLM, Auditor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chats", nargs="?", type=Path, default=Path(__file__).with_name("support_chats.jsonl"))
    parser.add_argument("--nli", action="store_true")
    options = parser.parse_args()
    auditor, hits, totals = Auditor(nli=options.nli, llm=LLM()), Counter[str](), Counter[str]()
    for chat in map(json.loads, options.chats.read_text("utf-8").splitlines()):
        auditor.constraints = tuple(chat.get("constraints") or ())  # so that the model loads once
        found = {(it.defect, it.message) for it in auditor.audit(chat["messages"]).findings}
        name = chat["defect"] or "sound, with a finding"
        totals[name] += 1
        hits[name] += (chat["defect"], chat["message"]) in found if chat["defect"] else bool(found)
    for name, total in sorted(totals.items()):
        print(f"{name:22} {hits[name]} of {total}")


if __name__ == "__main__":
    main()
