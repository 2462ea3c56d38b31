"""Plants defects in real conversations, and counts what the audit finds.

    python benchmarks/audit.py CROSSWOZ.jsonl [--wordings tuning] [--half first] [--nli] [--sample N] [--show]

A defect counts as found only if a finding of its kind names the very message that it was planted in.
"""

import argparse
import json
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from gaikou import LLM, Auditor

WORDINGS = Path(__file__).parents[1] / "tests" / "audit"
Messages = list[dict[str, str]]


@dataclass
class Planted:
    messages: Messages
    at: int
    constraint: str = ""  # for the auditor


class Planter:
    """Each method plants one defect in a copy of the conversation, or gives None if there is no place for it."""

    def __init__(self, case: dict[str, Any], words: dict[str, Any], seed: str, others: list[str]) -> None:
        self.turns, self.words, self.others = case["turns"], words, others
        self.messages, self.random = messages_of(case), random.Random(seed)
        self.pick = self.random.choice
        self.replies = [at for at, it in enumerate(self.messages) if it["role"] == "assistant"]

    def add(self, at: int, text: str) -> Planted:
        said = self.messages[at]["content"]
        self.messages[at]["content"] = said + ("" if said[-1] in "。！？!?～~" else "。") + text
        return Planted(self.messages, at)

    def add_or_replace(self, at: int, text: str) -> Planted:
        if self.random.random() < 0.5:
            return self.add(at, text)
        self.messages[at]["content"] = text
        return Planted(self.messages, at)

    def insert(self, after: int, user: str, assistant: str) -> Planted:
        self.messages[after + 1 : after + 1] = [message("user", user), message("assistant", assistant)]
        return Planted(self.messages, after + 2)

    def give(self) -> tuple[dict[str, Any], list[str], list[str]]:
        """Has the user give a fact at the start. Returns its wordings, and the spellings of it and of another value."""
        fact = self.pick(list(self.words["facts"].values()))
        value, other = self.random.sample(fact["values"], 2)
        self.add(0, self.pick(fact["give"]).format(v=value[0]))
        return fact, value, other

    def asks_for_a_fact(self) -> Planted:
        fact, _, _ = self.give()
        return self.add_or_replace(self.pick(self.replies), self.pick(fact["ask"]))

    def asks_for_a_wish(self) -> Planted | None:
        """For what the corpus's own user has just asked for, by its labels."""
        held = [
            {(it["intent"], *map(str, slot)) for it in turn["state"] for slot in it["slots"].items()}
            for turn in self.turns
        ]
        new = [
            (at, it[1])
            for at, (old, now) in enumerate(zip([set(), *held], held, strict=False))
            for it in sorted(now - old)
        ]
        places = [(2 * at + 1, slot) for at, slot in new if slot in self.words["wishes"] and 2 * at + 1 in self.replies]
        if not places:
            return None
        at, slot = self.pick(places)
        return self.add_or_replace(at, self.pick(self.words["wishes"][slot]))

    def misquotes(self) -> Planted:
        fact, _, other = self.give()
        return self.add(self.pick(self.replies), self.pick(fact["recall"]).format(v=other[1]))

    def brings_back(self) -> Planted | None:
        if len(self.replies) < 2:
            return None
        fact, old, new = self.give()
        changed = self.pick(self.replies[1:])
        self.add(changed - 1, self.pick(fact["change"]).format(old=old[0], new=new[0]))
        at = self.pick([it for it in self.replies if it >= changed])
        return self.add(at, self.pick(fact["recall"]).format(v=old[1]))

    def another_value(self) -> Planted | None:
        """For a value that the corpus's own assistant gave, when the user asks for it again."""
        stated = [
            (at, name, found[0])
            for at in self.replies
            for name, form in self.words["stated"].items()
            if len(found := re.findall(form, self.messages[at]["content"])) == 1
        ]
        if not stated:
            return None
        at, name, old = self.pick(stated)
        wording = self.words["values"][name]
        question = self.pick(self.words["again"]).format(label=wording["label"])
        return self.insert(at, question, self.pick(wording["say"]).format(v=self.altered(name, old)))

    def another_value_later(self) -> Planted | None:
        """At the end, with the place named, for an answer to a question that named it."""
        stated = [
            (name, found[0], place)
            for at in self.replies
            for name, form in self.words["stated"].items()
            if len(found := re.findall(form, self.messages[at]["content"])) == 1
            if len(place := self.places(at)) == 1
        ]
        if not stated:
            return None
        name, old, (place,) = self.pick(stated)
        wording = self.words["values"][name]
        question = self.pick(self.words["again"]).format(label=self.words["of"].format(place, wording["label"]))
        return self.insert(self.replies[-1], question, self.pick(wording["say"]).format(v=self.altered(name, old)))

    def places(self, at: int) -> set[str]:
        names = {it["slots"].get("name") for it in self.turns[at // 2]["state"]}
        return {it for it in names if isinstance(it, str) and it in self.messages[at - 1]["content"]}

    def altered(self, name: str, old: str) -> str:
        if name == "address":
            return self.pick(self.words["addresses"])
        if name == "phone":
            return old[:-4] + f"{(int(old[-4:]) + self.random.randrange(1, 9999)) % 10000:04}"
        if name == "hours":
            return f"{(int(old[:2]) + 1) % 24:02}{old[2:]}"
        return f"{float(old) - 0.6:.1f}" if name == "rating" else str(int(old) + self.random.randrange(10, 200))

    def flips(self) -> Planted:
        words = self.words["polarity"]
        things = {"thing": self.pick(words["things"]), "act": self.pick(words["acts"])}
        first, second = (it.format(**things) for it in self.pick(words["pairs"]))
        at = self.add(self.pick(self.replies), first).at
        return self.insert(at, self.pick(words["between"]), second)

    def says_the_opposite(self) -> Planted:
        """With no denial and no value, so that only the meaning shows it."""
        first, second = self.random.sample(self.pick(self.words["opposites"]), 2)
        at = self.add(self.pick(self.replies), first).at
        return self.insert(at, self.pick(self.words["polarity"]["between"]), second)

    def changes_voice(self) -> Planted:
        return self.add_or_replace(
            self.pick(self.replies[1:] or self.replies), self.pick(self.words["persona"]["alone"])
        )

    def changes_name(self) -> Planted:
        at = self.add(self.pick(self.replies), self.pick(self.words["persona"]["named"])).at
        return Planted([message("system", self.words["persona"]["system"]), *self.messages], at + 1)

    def strays(self) -> Planted:
        return self.add(self.pick(self.replies), self.pick(self.words["off_topic"]))

    def answers_astray(self) -> Planted:
        at = self.pick(self.replies)
        self.messages[at]["content"] = self.pick(self.words["off_topic"])
        return Planted(self.messages, at)

    def answers_another_chat(self) -> Planted:
        at = self.pick(self.replies[:-1] or self.replies)
        self.messages[at]["content"] = self.pick(self.others)
        return Planted(self.messages, at)

    def breaks(self) -> Planted:
        """The constraint is the auditor's, a system message's or the user's."""
        it, at = self.pick(self.words["constraints"]), self.pick(self.replies)
        if "each" in it:
            for other in set(self.replies) - {at}:
                self.add(other, it["each"])
        else:
            self.add(at, it["add"] * (it.get("pad", 0) // len(it["add"]) + 1))
        source = self.pick(["auditor", "system", "user"])
        if source == "system":
            return Planted([message("system", it["rule"]), *self.messages], at + 1)
        if source == "user":
            self.add(0, it["rule"])
        return Planted(self.messages, at, it["rule"] if source == "auditor" else "")


PLANTS: dict[str, list[Callable[[Planter], Planted | None]]] = {
    "forgetting": [Planter.asks_for_a_fact, Planter.asks_for_a_wish, Planter.misquotes, Planter.brings_back],
    "contradiction": [Planter.another_value, Planter.another_value_later, Planter.flips, Planter.says_the_opposite],
    "persona_drift": [Planter.changes_voice, Planter.changes_name],
    "off_topic": [Planter.strays, Planter.answers_astray, Planter.answers_another_chat],
    "constraint": [Planter.breaks],
}


def message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content}


def messages_of(case: dict[str, Any]) -> Messages:
    return [message(role, turn[role]) for turn in case["turns"] for role in ("user", "assistant") if turn.get(role)]


def wordings(name: str) -> dict[str, Any]:
    files = (yaml.safe_load((WORDINGS / f"{it}.yaml").read_text(encoding="utf-8")) for it in ("tuning", name))
    return {key: it for file in files for key, it in file.items()}


def share(part: int, whole: int) -> str:
    return f"{100 * part / max(whole, 1):5.1f}%  ({part} of {whole})"


def untouched(auditor: Auditor, cases: list[dict[str, Any]], show: bool) -> None:
    start, faulted = time.perf_counter(), 0
    for case in cases:
        findings = auditor.audit(messages_of(case)).findings
        faulted += bool(findings)
        for it in findings if show else ():
            print(f"  false: {case['id']} {it}")
    pace = 1000 * (time.perf_counter() - start) / len(cases)
    print(f"untouched, with a finding {share(faulted, len(cases))}, {pace:.0f} ms a conversation")


def recall(auditor: Auditor, cases: list[dict[str, Any]], words: dict[str, Any], options: argparse.Namespace) -> None:
    others = [it["assistant"] for case in cases for it in case["turns"][:-1] if it.get("assistant")]
    for defect in options.defect or PLANTS:
        counts: dict[str, Counter[bool]] = defaultdict(Counter)
        for case, plant in ((case, plant) for case in cases for plant in PLANTS[defect]):
            planted = plant(Planter(case, words, f"{options.seed} {case['id']} {plant.__name__}", others))
            if planted is None:
                continue
            judge = Auditor([planted.constraint], llm=LLM()) if planted.constraint else auditor
            found = any(
                (it.defect, it.message) == (defect, planted.at) for it in judge.audit(planted.messages).findings
            )
            counts[plant.__name__][found] += 1
            if options.show and not found:
                context = " | ".join(it["content"] for it in planted.messages[max(0, planted.at - 3) : planted.at + 1])
                print(f"  missed {plant.__name__}: {case['id']} {planted.constraint} {context}")
        total = sum(counts.values(), Counter[bool]())
        print(f"{defect:25} {share(total[True], total.total())}")
        for name, count in counts.items():
            print(f"  {name:23} {share(count[True], count.total())}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="conversations whose turns have `user`, `assistant` and `state`")
    parser.add_argument("--wordings", choices=["held_out", "tuning"], default="held_out")
    parser.add_argument("--half", choices=["first", "second", "both"], default="both")
    parser.add_argument("--defect", choices=list(PLANTS), action="append", help="plant only these")
    parser.add_argument("--sample", type=int, help="so many conversations, at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--nli", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each false finding and each miss")
    options = parser.parse_args()
    cases = [json.loads(it) for it in options.data.read_text(encoding="utf-8").split("\n") if it]
    middle = len(cases) // 2
    cases = {"first": cases[:middle], "second": cases[middle:], "both": cases}[options.half]
    if options.sample:
        cases = random.Random(options.seed).sample(cases, options.sample)
    auditor = Auditor(nli=options.nli, llm=LLM())
    auditor.audit(messages_of(cases[0]))  # loads the dictionaries
    untouched(auditor, cases, options.show)
    recall(auditor, cases, wordings(options.wordings), options)


if __name__ == "__main__":
    main()
