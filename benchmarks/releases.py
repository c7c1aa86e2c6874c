"""Two builds of fineprint side by side: their size, and the CPU time of one file with no flags.

releases.py OLD NEW
"""

import statistics
import sys
from pathlib import Path

from check import FIXTURE, cpu

RUNS = 101


def main() -> None:
    programs = [Path(argument).resolve() for argument in sys.argv[1:3]]
    print("size in MB:", *(f"{program.stat().st_size / 1e6:.1f}" for program in programs))
    for file in sorted(FIXTURE.parent.iterdir()):
        rounds = [[cpu(program, "check", file) for program in programs] for _ in range(RUNS)]
        old, new = (statistics.median(times) for times in zip(*rounds, strict=True))
        print(f"{file.name}: {old:.2f} ms and {new:.2f} ms, {new / old:.2f} times")


if __name__ == "__main__":
    main()
