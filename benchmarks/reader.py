"""The batched reader against resending the history: python benchmarks/reader.py QUESTIONS.jsonl

Each line has a `question`, its `answer`, `passages` of {"title", "sentences"}, and the `supporting` sentences.
With no model in GAIKOU_LLM_MODEL, a server on loopback returns the labelled sentences, and only tokens are reported.
"""

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fake_model import FakeModel
from tokens import cl100k

from gaikou import LLM
from gaikou.documents.reading import Choice, read, reading_prompt, supporting
from gaikou.effects.effect_runner import drive
from gaikou.llm.calls import Asking, Messages, Request
from gaikou.llm.client import Client
from gaikou.llm.consulting import Consultant
from gaikou.llm.settings import model_for
from gaikou.llm.tags import escape
from gaikou.passages.splitting import Passage

BATCHES = (1, 5, 10)
FINAL = "Answer the question from the sentences, in as few words as you can, with nothing else."


@dataclass(frozen=True)
class Case:
    question: str
    answer: str
    passages: list[Passage]
    labelled: list[str]  # the supporting sentences

    def with_keys(self, first: bool) -> "Case":
        """The passages that hold a supporting sentence moved to the front or to the end."""
        ordered = sorted(self.passages, key=lambda it: first != any(text in it.sentences for text in self.labelled))
        return replace(self, passages=ordered)


def load(path: Path) -> list[Case]:
    cases = []
    for line in map(json.loads, path.read_text("utf-8").splitlines()):
        texts = {it["title"]: [text.strip() for text in it["sentences"]] for it in line["passages"]}
        passages = [Passage(title, "", tuple(filter(None, sentences))) for title, sentences in texts.items()]
        cases.append(Case(line["question"], line["answer"], passages, [it.strip() for it in line["supporting"]]))
    return cases


def ablated(
    consultant: Consultant, question: str, passages: list[Passage], batch: int, history: bool, reminder: bool
) -> Asking[list[Choice]]:
    """The reader with the history resent in place of reconstruction, without its reminder, or both."""
    chosen, earlier = list[Choice](), []
    for start in range(0, len(passages), batch):
        prompt = reading_prompt(question, passages[start : start + batch], chosen if reminder else [])
        steps = consultant.ask(prompt, partial(supporting, passages[: start + batch]))
        found = yield from _after(earlier if history else [], steps)
        # With neither, the model cannot know its earlier choices, so they are joined here.
        chosen = chosen if found is None else found if history or reminder else [*dict.fromkeys([*chosen, *found])]
    return chosen


def _after(earlier: Messages, steps: Asking) -> Asking:
    """The same requests, with the earlier exchanges put in. The last exchange is added to those."""
    response, exchange = None, []
    try:
        while True:
            request = steps.send(response)
            system, newest = request.messages
            response = yield replace(request, messages=[system, *earlier, newest])
            exchange = [newest, {"role": "assistant", "content": response.answer or ""}]
    except StopIteration as stop:
        earlier += exchange
        return stop.value


STRATEGIES: dict[str, Callable[..., Asking]] = {
    "history": partial(ablated, history=True, reminder=False),
    "gaikou": read,
    "no reconstruction": partial(ablated, history=True, reminder=True),
    "no reminder": partial(ablated, history=False, reminder=False),
}


def run(client: Client, case: Case, strategy: str, batches: int, scored: bool) -> Counter[str]:
    consultant, start = Consultant(client.llm), time.perf_counter()
    steps = STRATEGIES[strategy](consultant, case.question, case.passages, -(-len(case.passages) // batches))
    # Each call gets a deadline of its own, so that no strategy is cut short.
    chosen = drive(steps, {}, lambda request: client.begin()(request)) or []
    counts = Counter(seconds=time.perf_counter() - start)
    for call in consultant.records:
        counts.update(sent=call["prompt_tokens"] or 0, got=call["completion_tokens"] or 0)
        counts.update(unused=bool(call["error"] or call.get("rejected")))
    text = " ".join(passage.sentences[at] for passage, at in chosen)
    counts["word"] = f1(text, " ".join(case.labelled))
    if scored:
        messages = [{"role": "system", "content": FINAL}, {"role": "user", "content": f"{text}\n\n{case.question}"}]
        counts["final"] = f1(client.begin()(Request("read", messages)).result().answer or "", case.answer)
    return counts


def f1(got: str, wanted: str) -> float:
    bags = [
        Counter(it for it in re.findall(r"\w+", text.lower()) if it not in ("a", "an", "the")) for text in (got, wanted)
    ]
    return 2 * (bags[0] & bags[1]).total() / max(1, bags[0].total() + bags[1].total())


def table(measure: Callable[[Case, str, int], Counter[str]], cases: list[Case], scored: bool) -> None:
    for batches in BATCHES:
        base = 0
        for strategy in STRATEGIES if batches > 1 else ["gaikou"]:  # with one batch they are all the same
            total = Counter[str]()
            for case in cases:
                total.update(measure(case, strategy, batches))
            mean = {name: total[name] / len(cases) for name in ("sent", "got", "word", "final", "seconds")}
            base = base or mean["sent"] + mean["got"] or 1
            row = f"  {batches:2} batches  {strategy:17}  sent {mean['sent']:6.0f}  received {mean['got']:4.0f}"
            row += f"  saved {1 - (mean['sent'] + mean['got']) / base:6.1%}  unused answers {total['unused']}"
            if scored:
                row += f"  word F1 {mean['word']:.1%}  answer F1 {mean['final']:.1%}  {mean['seconds']:.1f} s"
            print(row, flush=True)


def with_labels(cases: list[Case]) -> None:
    def labelled(case: Case, messages: Messages) -> str:
        shown = " ".join(it["content"] for it in messages)
        return "".join(
            ["<evidence>", *(f"<info>{it}</info>" for it in map(escape, case.labelled) if it in shown), "</evidence>"]
        )

    def measure(case: Case, strategy: str, batches: int) -> Counter[str]:
        server.script, server.requests = [partial(labelled, case)], []
        return run(client, case, strategy, batches, scored=False)

    with FakeModel(count=cl100k) as server:
        client = Client(server.llm(mask=False))
        print("Tokens for one question (cl100k), with a server that returns the labelled sentences")
        table(measure, cases, scored=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--limit", type=int, help="use only the first so many questions")
    args = parser.parse_args()
    cases, llm = load(args.questions)[: args.limit], LLM.from_env()
    if not model_for(llm, "read"):
        with_labels(cases)
        return
    measure = partial(run, Client(replace(llm, timeout=max(llm.timeout, 120))), scored=True)
    for first in (True, False):
        print(f"Means for one question, with the key passages {'first' if first else 'last'}")
        table(measure, [case.with_keys(first) for case in cases], scored=True)


if __name__ == "__main__":
    main()
