"""Compares `tableref check --json` with the reference.

For a larger run than the tests make: python -m tests.reference.comparison GAMES FOLDER [FIRST_SEED]
"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from .corpus import GAMES, cases_of
from .replay import verdict

# Keeps a command line under the 32,767 characters that Windows allows.
FILES_PER_CALL = 1000
LINE_ENDS = ("\n", "\n", "\r\n")


def check(command, folder, cases):
    """Writes the cases into the folder, and gives one call's exit status and its answer for each."""
    for number, case in enumerate(cases):
        text = LINE_ENDS[number % len(LINE_ENDS)].join(case.lines)
        (folder / case.name).write_bytes(text.encode())
    arguments = [*command, "check", "--json", *(case.name for case in cases)]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, timeout=600)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(answers) == len(cases), done.stderr.decode(errors="replace")[-2000:]
    return done.returncode, answers


def line_of(answer):
    """An error has no `line` field, and names the line in its text."""
    named = re.search(r"line (\d+):", answer.get("error", ""))
    return int(named[1]) if named else answer.get("line")


def differences(expected, answer):
    status = 2 if "error" in answer else 0 if answer["legal"] else 1
    if (status, line_of(answer)) != (expected["status"], expected["line"]):
        yield (
            f"status {status} at line {line_of(answer)} ({answer.get('error') or answer['reason']}), "
            f"expected {expected['status']} at line {expected['line']} ({expected['why']})"
        )
    elif status < 2:
        if [bool(answer[field]) for field in ("reason", "message")] != [status == 1] * 2:
            yield "a reason and a message belong to an illegal line, and only to that"
        for field in ("finished", "winners", "scores"):
            if answer[field] != expected[field]:
                yield f"{field} {answer[field]}, expected {expected[field]}"
        if "options" in expected:
            listed, due = Counter(answer["options"]), Counter(expected["options"])
            if listed != due:
                yield f"options lack {list(due - listed)} and have too many {list(listed - due)}"


def disagreements(cases, verdicts, answers):
    for case, expected, answer in zip(cases, verdicts, answers, strict=True):
        for difference in differences(expected, answer):
            line = min(filter(None, (expected["line"], line_of(answer), len(case.lines))))
            yield f"{case.name}, {case.lines[line - 1]!r}: {difference}"


def main(games, folder, first_seed=0):
    command = [sys.executable, "-P", "-m", "tableref.api.cli.main"]
    Path(folder).mkdir(parents=True, exist_ok=True)
    seeds = range(int(first_seed), int(first_seed) + int(games))
    found = 0
    for game_name in GAMES:
        cases = [case for seed in seeds for case in cases_of(game_name, seed, cuts=6)]
        statuses = Counter()
        for first in range(0, len(cases), FILES_PER_CALL):
            batch = cases[first : first + FILES_PER_CALL]
            verdicts = [verdict(case.lines) for case in batch]
            statuses.update(expected["status"] for expected in verdicts)
            for disagreement in disagreements(batch, verdicts, check(command, Path(folder), batch)[1]):
                found += 1
                print(disagreement)
        print(f"{game_name}: {len(cases)} files, by exit status {dict(sorted(statuses.items()))}")
        print("   ", dict(Counter(moment for case in cases for moment in case.moments).most_common()))
    print(f"{found} disagreements")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
