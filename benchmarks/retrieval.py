"""How well passages are found with no model: python benchmarks/retrieval.py [FOLDER]

The folder holds documents, each beside a .jsonl file of {"question", "answer"}.
The answer is a piece of the document, or null.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from gaikou.documents.index import Index
from gaikou.documents.reading import PASSAGES
from gaikou.domain.files import read_passages
from gaikou.language.text import bare

OWN = Path(__file__).parents[1] / "tests" / "documents" / "sets"


def measure(folder: Path) -> Counter[str]:
    counts = Counter[str]()
    for file in sorted([*folder.glob("*.md"), *folder.glob("*.txt")]):
        index = Index(read_passages(file))
        for case in map(json.loads, file.with_suffix(".jsonl").read_text("utf-8").splitlines()):
            best = index.best(case["question"])
            if case["answer"] is None:
                counts.update(unanswerable=1, quoted_anyway=bool(best))
                continue
            holding = [it for it in index.passages if bare(case["answer"]) in bare(it.text)]
            counts.update(answerable=1, retrieved=any(it in holding for it in index.search(case["question"], PASSAGES)))
            counts["not_known" if not best else "quoted_right" if best[0] in holding else "quoted_wrong"] += 1
    return counts


def report(folder: Path) -> None:
    print(" ", *(f"{name.replace('_', ' ')} {count}" for name, count in sorted(measure(folder).items())), sep="  ")


if __name__ == "__main__":
    report(Path(sys.argv[1]) if sys.argv[1:] else OWN)
