#!/usr/bin/env python3
"""Runs two builds of ringfx-bench in turns, and prints each time after over the time before.

A ratio is the median over pairs of samples taken one after the other. Its spread holds the true
median 95 times in 100, and it is slower or faster if the whole spread is more than 5% from 1.
With fewer than 6 pairs the spread is only their range, and nothing is judged.
Exit status: 0, even if a case is slower; 1 for a wrong result or a failure; 2 for wrong usage.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import Any

Json = dict[str, Any]

DOUBT = 0.05
MARGIN = 1.05  # two processes of one program can differ by this much in every pair
NAME_WIDTH = 50
SLOW_CASES = ("load", "sweep")  # as in main.c


class Failure(Exception):
    """A run ended badly. The text is what it wrote to standard error."""


class Run:
    """One ringfx-bench, which works only inside this class's methods. See harness/turns.h."""

    def __init__(self, command: list[str], stack: ExitStack) -> None:
        self.program = command[0]
        self.messages = stack.enter_context(TemporaryFile("w+"))
        pipe = subprocess.PIPE
        self.process = stack.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self.messages, text=True)
        )
        self.output = ""
        self.waiting = self._await_pause()

    def _await_pause(self) -> bool:
        for line in self.process.stdout or ():
            if line == "turn\n":
                return True
            self.output += line
        self.process.wait()
        return False

    def take_turn(self) -> None:
        if self.waiting:
            print(file=self.process.stdin, flush=True)
            self.waiting = self._await_pause()

    def results(self) -> Json:
        if self.process.returncode != 0:
            self.messages.seek(0)
            status = self.process.returncode
            raise Failure(f"{self.program} ended with status {status}:\n{self.messages.read()}")
        results: Json = json.loads(self.output)
        return results


@dataclass(frozen=True)
class Ratio:
    median: float
    low: float
    high: float
    verdict: str


def ratio_of(before: list[float], after: list[float]) -> Ratio:
    """The spread is that of the sign test, which assumes nothing about the noise's shape."""
    ratios = sorted(new / old if old > 0 else math.inf for old, new in zip(before, after))
    count = len(ratios)
    # The true median is below ratios[i] if at most i pairs fell below it, each a coin's toss.
    trusted = [
        i
        for i in range(count)
        if 2 * sum(math.comb(count, below) for below in range(i + 1)) <= DOUBT * 2**count
    ]
    skipped = max(trusted, default=0)
    low, high = ratios[skipped], ratios[-1 - skipped]
    verdict = "slower" if low > MARGIN else "faster" if high < 1 / MARGIN else "level"
    return Ratio(statistics.median(ratios), low, high, verdict if trusted else "not judged")


def run_in_turns(programs: list[str], options: list[str]) -> list[Json]:
    with ExitStack() as stack:
        runs = [Run([program, *options], stack) for program in programs]
        while any(run.waiting for run in runs):
            for run in runs:
                run.take_turn()
        results = [run.results() for run in runs]
    return results


def pair_up(before: Json, after: Json, key: str) -> list[tuple[Json, Json]]:
    earlier = {row["name"]: row for row in before.get(key, [])}
    return [(earlier[row["name"]], row) for row in after.get(key, []) if row["name"] in earlier]


def print_row(name: str, before: float, after: float, rest: str) -> None:
    cells = (f"{value:9.0f}" if abs(value) >= 100 else f"{value:9.3g}" for value in (before, after))
    print(f"  {name:{NAME_WIDTH}}", *cells, rest, flush=True)


def print_case(before: Json, after: Json) -> list[str]:
    """Returns the verdicts."""
    print(f"\n{after['name']}: {after['title']}")
    verdicts = []
    for old, new in pair_up(before, after, "measurements"):
        if "turns_ms" not in old or "turns_ms" not in new:
            continue
        ratio = ratio_of(old["turns_ms"], new["turns_ms"])
        print_row(
            new["name"],
            statistics.median(old["turns_ms"]),
            statistics.median(new["turns_ms"]),
            f"ms  {ratio.median:5.2f}x ({ratio.low:.2f} to {ratio.high:.2f})  {ratio.verdict}",
        )
        verdicts.append(ratio.verdict)
    for old, new in pair_up(before, after, "targets") + pair_up(before, after, "figures"):
        if old["value"] is not None and new["value"] is not None:
            print_row(new["name"], old["value"], new["value"], new["unit"])
    return verdicts


def print_heading(before: Json, after: Json) -> None:
    print(f"ringfx {before['ringfx']} before, {after['ringfx']} after")
    print(f"device  {after['device']} ({after['vendor']})\ndriver  {after['driver']}")
    if after["scale"] != 1:
        print(f"All counts are scaled by {after['scale']:g}.")
    print(f"  {'':{NAME_WIDTH}} {'before':>9} {'after':>9}     after over before (spread)")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("before", help="a ringfx-bench")
    parser.add_argument("after", help="another, built from the same cases")
    parser.add_argument("cases", nargs="*", default=[], help="default: all but load and sweep")
    parser.add_argument("--list", action="store_true", help="name the cases")
    parser.add_argument("--all", action="store_true", help="run every case")
    parser.add_argument("--repeats", default="9", metavar="N", help="pairs of samples (9)")
    parser.add_argument("--scale", metavar="X", help="multiply all counts")
    parser.add_argument("--quick", action="store_true", help="check the results, and judge nothing")
    parser.add_argument("--effects", metavar="D", help="the gallery's folder, for both")
    arguments = parser.parse_intermixed_args()

    listing = subprocess.check_output([arguments.after, "--list"], text=True)
    if arguments.list:
        print(listing, end="")
        parser.exit()
    names = [line.split()[0] for line in listing.splitlines()]
    for name in arguments.cases:
        if name not in names:
            parser.error(f'--list has no case "{name}"')
    if arguments.all or not arguments.cases:
        arguments.cases = [name for name in names if arguments.all or name not in SLOW_CASES]
    # Followed by --list, the options are checked and nothing runs.
    dry_run = [arguments.after, *options_of(arguments), "--list"]
    if subprocess.call(dry_run, stdout=subprocess.DEVNULL) != 0:
        parser.exit(2)
    return arguments


def options_of(arguments: argparse.Namespace) -> list[str]:
    options = ["--take-turns", "--json", "--no-rivals", "--repeats", arguments.repeats]
    options += ["--quick"] if arguments.quick else []
    options += ["--scale", arguments.scale] if arguments.scale else []
    options += ["--effects", arguments.effects] if arguments.effects else []
    return options


def main() -> int:
    arguments = read_arguments()
    verdicts: Counter[str] = Counter()
    failures = 0
    has_heading = False
    # Each case has processes of its own, so one that fails costs none of the others.
    for name in arguments.cases:
        try:
            before, after = run_in_turns(
                [arguments.before, arguments.after], [*options_of(arguments), name]
            )
        except Failure as failure:
            print(f"\n{name} FAILED. {failure}", file=sys.stderr)
            failures += 1
            continue
        if not has_heading:
            print_heading(before, after)
            has_heading = True
        verdicts.update(print_case(before["cases"][0], after["cases"][0]))
    counts = (f"{verdicts[word]} {word}" for word in ("faster", "level", "slower", "not judged"))
    print(f"\nTimes: {', '.join(counts)}. Cases that failed: {failures}.")
    return 1 if failures else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"compare.py: {error}")
