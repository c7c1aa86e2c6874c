"""The CPU time and memory of `fineprint check`: one file, many findings, many schemas, many files, and the floor.

Needs FINEPRINT (from `cargo build --release --workspace`, which puts `floor` beside it), FINEPRINT_UPSTREAM and GNU time.
"""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

FIXTURE = Path(__file__).parent.parent / "fixtures/faulty/palette-cluster.yaml"
FORMATS = ["pretty", "short", "json", "sarif", "junit", "github"]


def cpu(*command: str | Path) -> float:
    """Milliseconds of CPU."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit("the run could not be made")
    return 1000 * (usage.ru_utime + usage.ru_stime)


def run(*arguments: str | Path) -> float:
    return cpu(os.environ["FINEPRINT"], "check", *arguments)


def median(runs: int, *arguments: str | Path) -> float:
    return statistics.median(run(*arguments) for _ in range(runs))


def peak_mib(*arguments: str | Path) -> float:
    command: list[str | Path] = ["/usr/bin/time", "-qf%M", os.environ["FINEPRINT"], "check", *arguments]
    report = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    return int(report.stderr) / 1024


def findings(work: Path) -> None:
    for count in (1_000, 10_000):
        tags = "".join(f"      - tag={number}\n" for number in range(count))
        (work / f"{count}.yaml").write_text(FIXTURE.read_text().replace("    tags:\n", f"    tags:\n{tags}"))
    for name in FORMATS:
        few, many = (median(5, "--format", name, work / f"{count}.yaml") for count in (1_000, 10_000))
        print(f"{name}: 1,000 findings {few:.0f} ms, 10,000 {many:.0f} ms, {many / few:.1f} times")


def schemas(work: Path) -> None:
    aws = Path(os.environ["FINEPRINT_UPSTREAM"]) / "aws"
    arguments: list[str | Path] = ["--crds", aws / "crds", min((aws / "examples/s3").rglob("bucket.yaml"))]
    cold = []
    for _ in range(3):
        shutil.rmtree(work / "cache", ignore_errors=True)
        cold.append(run(*arguments))
    count = len(list((aws / "crds").iterdir()))
    print(f"one file with {count} CRDs: cold {statistics.median(cold):.0f} ms, warm {median(11, *arguments):.1f} ms")


def files(work: Path) -> None:
    sound = (FIXTURE.parent.parent / "updates/before.yaml").read_text().replace("reboot", "restart")
    for folder in range(100):
        (work / f"all/{folder // 10}/{folder}").mkdir(parents=True)
        for number in range(1_000):
            (work / f"all/{folder // 10}/{folder}/{number}.yaml").write_text(sound)
    for count, path in [("10,000", work / "all/0"), ("100,000", work / "all")]:
        print(f"{count} sound files: {median(3, path):.0f} ms, {peak_mib(path):.0f} MiB")
    (work / "stream.yaml").write_text("---\n".join(sound.replace("reports", f"r{n}") for n in range(100_000)))
    start = time.perf_counter()
    spent = run(work / "stream.yaml")
    cores = spent / (1000 * (time.perf_counter() - start))
    print(f"100,000 documents in one file: {spent:.0f} ms on {cores:.1f} cores")


def floor(work: Path) -> None:
    gcp = Path(os.environ["FINEPRINT_UPSTREAM"]) / "gcp"
    for copy in range(12):
        shutil.copytree(gcp / "examples", work / f"large/{copy}")
    arguments: list[str | Path] = ["--format", "json", "--crds", gcp / "crds", work / "large"]
    print(f"the GCP examples with their CRDs, on a cold cache: {run(*arguments[:-1], gcp / 'examples'):.0f} ms")
    program = Path(os.environ["FINEPRINT"]).with_name("floor")
    pairs = [(run(*arguments), cpu(program, work / "large")) for _ in range(7)]
    whole, least = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"twelve copies: {whole:.0f} ms, reading and parsing alone {least:.0f} ms, {whole / least:.1f} times")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ["XDG_CACHE_HOME"] = str(work / "cache")
        worst = max(median(21, file) for file in FIXTURE.parent.iterdir())
        print(f"one file with the built-in rules, the costliest fixture: {worst:.1f} ms")
        findings(work)
        schemas(work)
        floor(work)
        files(work)


if __name__ == "__main__":
    main()
