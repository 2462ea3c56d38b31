"""Measures speed, memory and accuracy: python benchmarks [PART]... docs/speed.md gives the method."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from contextlib import AbstractContextManager
from pathlib import Path

import accuracy
import callbacks
import cold
import console
import endurance
import matching
import prompts
import retrieval
import serving
from scale import grown_travel, large_faq
from timing import Timer, conversations, peer, race, timer

from gaikou import Bot


def rasa(python: Path, model: Path) -> AbstractContextManager[Timer]:
    quiet = {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3", "PYTHONWARNINGS": "ignore"}
    return peer([python, Path(__file__).with_name("rasa_peer.py"), model], quiet)


def latency(args: argparse.Namespace) -> None:
    talks = conversations(args.messages)
    own = {"gaikou": (timer(Bot.load("travel")), talks)}
    if args.rasa is None:
        race(own)
        return
    with rasa(*args.rasa) as other:
        race({**own, "Rasa": (other, talks)})


def scale(args: argparse.Namespace) -> None:
    talks = conversations(args.messages)
    with tempfile.TemporaryDirectory() as scratch:
        bots = {
            "travel": Bot.load("travel"),
            "9,000 values": grown_travel(Path(scratch), values=9_000),
            "90,000 values": grown_travel(Path(scratch), values=90_000),
            "200 intents": grown_travel(Path(scratch), intents=200),
        }
    runners = {name: (timer(bot), talks) for name, bot in bots.items()}
    for domain, cases in args.also:
        runners[cases.name] = timer(Bot.load(domain)), conversations(cases)
    race(runners)


def faq(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        domain = large_faq(Path(scratch), 3000)
        loading = (
            f"import time; t = time.time(); from gaikou import Bot; Bot.load({str(domain)!r}); print(time.time() - t)"
        )
        seconds = sorted(float(subprocess.check_output([sys.executable, "-c", loading])) for _ in range(3))[1]
        print(f"  3,000 entries load in {seconds:.1f} s, from a cold process")
        large = Bot.load(domain)
    asked = [
        [it.partition("\t")[2]] for _, path in matching.own_sets()[:3] for it in path.read_text("utf-8").splitlines()
    ]
    race({"travel": (timer(Bot.load("travel")), conversations(args.messages)), "3,000 entries": (timer(large), asked)})


def start(_: argparse.Namespace) -> None:
    cold.first_reply()
    cold.light_imports()


# Memory comes first, since a peak only rises.
PARTS = {
    "start": start,
    "memory": lambda args: endurance.new_text(conversations(args.messages), 50_000),
    "latency": latency,
    "scale": scale,
    "faq": faq,
    "length": lambda _: endurance.long_conversation(conversations(), 10_000),
    "threads": lambda args: endurance.threads(conversations(args.messages)),
    "serving": lambda args: serving.throughput(conversations(args.messages), args.rasa),
    "stored": lambda args: serving.full_store(conversations(args.messages)),
    "console": lambda args: console.report(args.before),
    "callbacks": lambda _: callbacks.report(),
    "accuracy": lambda _: accuracy.report(accuracy.own_sets()),
    "prompts": lambda _: prompts.report(accuracy.own_sets()),
    "matching": lambda _: matching.report(matching.own_sets()),
    "retrieval": lambda _: retrieval.report(retrieval.OWN),
}


def main() -> None:
    parser = argparse.ArgumentParser("python benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--messages", type=Path, metavar="CASES", help="travel conversations to send, as JSONL")
    parser.add_argument("--rasa", type=Path, nargs=2, metavar=("PYTHON", "MODEL"), help="time Rasa on them too")
    parser.add_argument(
        "--also", type=Path, nargs=2, action="append", default=[], metavar=("DOMAIN", "CASES"), help="add to `scale`"
    )
    parser.add_argument("--before", type=Path, metavar="PYTHON", help="with another gaikou, for `console` to race")
    args = parser.parse_args()
    if unknown := set(args.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)!r}: choose from {', '.join(PARTS)}")
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} CPUs")
    for name, part in PARTS.items():
        if name in args.parts or not args.parts:
            print(name, flush=True)
            part(args)


if __name__ == "__main__":
    main()
