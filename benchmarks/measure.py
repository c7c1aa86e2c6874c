"""The CPU time and the memory of commands. Needs GNU time."""

import os
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

Command = list[str | Path]


class Cost(NamedTuple):
    seconds: float
    mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.mib:.0f} MiB"


def cost(command: Command) -> Cost:
    """Exit status 1 is that of a finding, and so no failure."""
    # A child's peak starts at its parent's size, so the parent must be smaller than Python.
    with tempfile.NamedTemporaryFile() as peak:
        timed: Command = ["/usr/bin/time", "-qf%M", "-o", peak.name, *command]
        process = subprocess.Popen(timed, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            raise SystemExit(f"{command} failed")
        return Cost(usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024)


def medians(runs: int, *commands: Command) -> list[Cost]:
    """The commands take turns, so that a busy moment weighs on all. The first round only warms the caches."""
    rounds = [[cost(command) for command in commands] for _ in range(runs + 1)][1:]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
