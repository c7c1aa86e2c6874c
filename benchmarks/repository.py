"""A whole repository, and the pre-commit hook on each of some of its files. It fails if their verdicts differ.

repository.py FINEPRINT CHECKOUT
"""

import json
import os
import random
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

from measure import Command, medians

RUNS = 5
FILES = 30


def faults(command: Command) -> list[dict[str, Any]]:
    report = json.loads(subprocess.run([*command, "--format=json"], capture_output=True, check=False).stdout)
    return [finding for finding in report["findings"] if finding["severity"] != "note"]


def main() -> int:
    fineprint, checkout = (Path(argument).resolve() for argument in sys.argv[1:])
    os.chdir(checkout)
    whole: Command = [fineprint, "check"]
    found = faults(whole)
    files = subprocess.check_output(["git", "ls-files", "*.yaml", "*.yml"], text=True).splitlines()
    chosen = random.Random(1).sample(files, min(FILES, len(files)))
    hooks: list[Command] = [[fineprint, "check", "--discover=.", file] for file in chosen]
    total, *each = medians(RUNS, whole, *hooks)
    shares = [it.seconds / total.seconds for it in each]
    print(
        f"{len(files):,} files: {total}. One takes {statistics.median(shares):.0%} of that, at most {max(shares):.0%}"
    )
    differing = [
        file
        for file, hook in zip(chosen, hooks, strict=True)
        if [it for it in faults(hook) if it["file"] == file] != [it for it in found if it["file"] == file]
    ]
    print(f"{len(differing)} of {len(chosen)} files get another verdict alone", *differing)
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main())
