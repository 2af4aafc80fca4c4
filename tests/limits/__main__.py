"""Holds the program to the table in docs/reference/limits.md, from which it takes every number.

Under a memory cap, an input just past a limit must end as the table says, with a line that names the file and the limit; one
at the limit must be accepted. Where a limit only caps an amount, a rule prints how much took effect.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from art import add_art
from cases import CASES, Case
from elsewhere import ELSEWHERE, ROOT, Constant, cpp_tests
from growth import print_growth
from running import Outcome, run

UNITS = {"KiB": 1 << 10, "MiB": 1 << 20, "hours": 3600 * 60, "hour": 3600 * 60}
STATUSES = {"Fault": 1, "Refused": 1, "Wrong usage": 2, "The rule": 1, "The test fails": 1, "The conversation": 1,
            "No more are made": 0, "Saving fails": 1, "Recording stops": 1}


@dataclass(frozen=True)
class Row:
    # As the table has it, and in bytes or ticks if that has one of the UNITS.
    number: int
    size: int
    past: str


def read_table() -> dict[tuple[str, str], Row]:
    rows = {}
    for line in (ROOT / "docs/reference/limits.md").read_text().partition("| Area | What | Limit | Past it |\n")[2].splitlines()[1:]:
        area, what, limit, past = (cell.strip() for cell in line.strip("|").split("|"))
        start = re.match(r"(\d+(?:,\d{3})*) ?(\w*)", limit)
        if not start or (area, what) in rows:
            sys.exit(f"docs/reference/limits.md: this row starts its limit with no number, or is there twice: {line}")
        number = int(start[1].replace(",", ""))
        rows[area, what] = Row(number, number * UNITS.get(start[2], 1), past)
    return rows


def attempt(program: Path, case: Case, size: int) -> tuple[Outcome, str]:
    """Also returns what a message about it must name."""
    files = case.files(size)
    first = next(iter(files))
    return run(program, case.command.format(first, n=size), files), case.blames or Path(first).name


def cap_faults(program: Path, row: Row, case: Case) -> Iterator[str]:
    for size in (row.size - 1, row.size, row.size + 1):
        outcome, _ = attempt(program, case, size)
        if (outcome.status, outcome.errors.strip()) != (0, str(min(size, row.size))):
            yield f"with {size}, the status is {outcome.status} and it prints {outcome.errors.strip()[:400]!r}"


def case_faults(program: Path, row: Row, case: Case) -> Iterator[str]:
    if case.capped:
        yield from cap_faults(program, row, case)
        return
    status = next(status for start, status in STATUSES.items() if row.past.startswith(start))
    past, culprit = attempt(program, case, row.size + (case.margin or 1))
    # A message may give the highest place, which counts from 0, for a number of places.
    number = re.compile(rf"(?<![\d:])({row.number}|{row.size}|0 to {row.number - 1})(?![\d:])")
    said = f"{past.errors.strip()[:400]!r}"
    if past.status != status:
        yield f"past it, the status is {past.status} and not {status}: {said}"
    elif not any(culprit in line and number.search(line) for line in past.errors.splitlines()):
        yield f"past it, no line names {culprit} and {row.number}: {said}"
    elif past.added:
        yield f"past it, these are left behind: {sorted(past.added)}"
    if case.at:
        at, _ = attempt(program, case, row.size - case.margin)
        # An import tells what it leaves out.
        if at.status != 0 or (at.errors and not at.added):
            yield f"at it, the status is {at.status}: {at.errors.strip()[:400]!r}"


def constant_faults(row: Row, constant: Constant, tests: set[str]) -> Iterator[str]:
    if constant.value() != (row.number if constant.name.endswith("MiB") else row.size):
        yield f"{constant.name} in {constant.file} is {constant.value()}"
    if constant.test not in tests:
        yield f"there is no test {constant.test}"


def faults(program: Path, rows: dict[tuple[str, str], Row], only: str) -> Iterator[str]:
    tests = cpp_tests()
    for key in sorted(rows.keys() | CASES.keys() | ELSEWHERE.keys()):
        name = ": ".join(key)
        if only not in name:
            continue
        if key not in rows:
            yield f"{name}: the table has no such row"
        elif key in CASES:
            yield from (f"{name}: {fault}" for case in CASES[key] for fault in case_faults(program, rows[key], case))
        elif key in ELSEWHERE:
            yield from (f"{name}: {fault}" for fault in constant_faults(rows[key], ELSEWHERE[key], tests))
        else:
            yield f"{name}: nothing covers this row"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--only", default="", metavar="TEXT", help='takes only the rows with this in "Area: What"')
    parser.add_argument("--growth", action="store_true", help="prints how time and memory grow with the input, and tests nothing")
    arguments = parser.parse_args()
    if arguments.growth:
        print_growth(arguments.program.resolve(), arguments.only)
        return 0
    add_art()
    failed = False
    for fault in faults(arguments.program.resolve(), read_table(), arguments.only):
        print(fault, flush=True)
        failed = True
    print(f"{len(CASES)} limits have cases here, and {len(ELSEWHERE)} have C++ tests")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
