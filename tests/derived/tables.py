"""The built-in field tables against the providers' own CRDs and examples.

With arguments, compares only the findings: on the examples in a folder, by its CRDs and by the table of a release.

    tables.py [NAME RELEASE CRDS EXAMPLES]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

LEAST_SHARE = 0.99
FINEPRINT = os.environ["FINEPRINT"]
TABLES = Path(__file__).resolve().parents[2] / "crds/releases"
# Each has the CRDs of its table's last release. The part of a group is the slice that is generated again.
PROVIDERS = {"aws": "rds", "azure": "network", "gcp": "compute", "palette": "", "tencent": "clb", "yandex": "mdb"}
TYPES = {"any", "object", "array", "string", "integer", "number", "boolean", "int-or-string"}

Findings = dict[str, set[tuple[int, str, str]]]


def about(table: Path, key: str) -> list[str]:
    lines = [line.split() for line in (table / "about.txt").read_text().splitlines()]
    return [words[1] for words in lines if words[0] == key]


def facts(table: Path, file: str, release: str) -> set[str]:
    """Each fact that a release has in one file of a table, behind the path of its field."""
    releases = about(table, "release")

    def has(ranges: str) -> bool:
        ends = [part.split("..") for part in ranges.split(",")]
        spans = [(first or releases[0], last or releases[-1]) for first, last in ends]
        return any(releases.index(first) <= releases.index(release) <= releases.index(last) for first, last in spans)

    lines, blocks = (table / file).read_text().splitlines(), {}
    found: set[str] = set()
    depths = [len(line) - len(line.lstrip()) for line in lines] + [-1]
    for number, line in enumerate(lines):
        if (last := line.split()[-1]).startswith("&"):
            blocks[last[1:]] = number

    def walk(first: int, depth: int, path: str) -> None:
        for number in range(first, len(lines)):
            if depths[number] < depth:
                return
            if depths[number] > depth:
                continue
            name, *words = lines[number].split()
            holder = blocks[words.pop()[1:]] if words and words[-1][0] in "&*" else number
            words += [] if words and words[0].partition("@")[0] in TYPES else ["string"]
            held = [fact for fact, _, ranges in (word.partition("@") for word in words) if has(ranges or "..")]
            if any(fact in TYPES for fact in held):
                found.update(f"{path}/{name} {fact}" for fact in held)
                walk(holder + 1, depths[holder] + 1, f"{path}/{name}")

    walk(0, 0, "")
    return found


def is_generated_alike(name: str, release: str, crds: list[Path]) -> bool:
    with tempfile.TemporaryDirectory() as temporary:
        clone, made = Path(temporary) / "clone", Path(temporary) / "table"
        (clone / "crds").mkdir(parents=True)
        for crd in crds:
            shutil.copy(crd, clone / "crds")
        git = ["git", "-c", "user.name=ci", "-c", "user.email=ci@example.org"]
        for arguments in ("init -q", "add .", "commit -qm crds", "tag v1.0.0"):
            subprocess.run([*git, *arguments.split()], cwd=clone, check=True)
        subprocess.run(
            [FINEPRINT, "rules", "tables", clone, "--commit=HEAD", "--folder=crds", "--out", made], check=True
        )
        files = [file.name for file in made.iterdir() if file.name != "about.txt"]
        anew = {fact for file in files for fact in facts(made, file, "v1.0.0")}
        differing = anew ^ {fact for file in files for fact in facts(TABLES / name, file, release)}
    print(f"{name}: {len(differing)} of {len(anew)} facts differ", *sorted(differing)[:20], sep="\n  ")
    return bool(anew) and not differing


def findings(folder: Path, *arguments: str | Path) -> Findings:
    command = [FINEPRINT, "check", "--format", "json", *arguments]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if run.returncode > 1:
        sys.exit(run.stderr)
    by_file: Findings = defaultdict(set)
    for finding in json.loads(run.stdout)["findings"]:
        if finding["severity"] != "note":
            by_file[finding["file"]].add((finding["line"], finding["severity"], finding["rule"]))
    return by_file


def errors(by_file: Findings) -> set[tuple[str, int]]:
    return {(file, line) for file, found in by_file.items() for line, severity, _ in found if severity == "error"}


def is_judged_alike(name: str, release: str, crds: Path, examples: Path) -> bool:
    """With the release pinned the findings must agree. No error may be added, with the pin or without."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = shutil.copytree(examples, Path(temporary) / "examples")
        files = [file for file in folder.rglob("*.y*ml") if file.is_file()]
        added = errors(findings(folder.parent)) - errors(findings(folder.parent, "--crds", crds.resolve()))
        # Some show how to install another release.
        for path in files:
            if "pkg.crossplane.io/" in path.read_text():
                path.unlink()
        package = next(it for it in about(TABLES / name, "package") if not set(it) & set("*:"))
        owner = "" if "/" in package else about(TABLES / name, "repository")[0].split("/")[0] + "/"
        spec = {"package": f"registry.example.org/{owner}{package}:{release}"}
        provider = {"apiVersion": "pkg.crossplane.io/v1", "kind": "Provider", "metadata": {"name": name}, "spec": spec}
        (folder / "provider.yaml").write_text(json.dumps(provider))
        pinned, by_crds = findings(folder), findings(folder, "--crds", crds.resolve())
    differing = sorted(file for file in {*by_crds, *pinned} if by_crds[file] != pinned[file])
    added |= errors(pinned) - errors(by_crds)
    print(
        f"{name} {release}: {len(differing)} of {len(files)} example files differ, and {len(added)} errors are added",
        *added,
    )
    for file in differing:
        print(f"  {file}: only by CRDs {by_crds[file] - pinned[file]}, by tables {pinned[file] - by_crds[file]}")
    return not added and len(differing) <= (1 - LEAST_SHARE) * len(files) and bool(files)


def main() -> int:
    if arguments := sys.argv[1:]:
        name, release, crds, examples = arguments
        return int(not is_judged_alike(name, release, Path(crds), Path(examples)))
    results = []
    for name, part in PROVIDERS.items():
        folder, release = Path(os.environ["FINEPRINT_UPSTREAM"]) / name, about(TABLES / name, "release")[-1]
        results.append(is_generated_alike(name, release, sorted((folder / "crds").glob(f"{part}*"))))
        results.append(is_judged_alike(name, release, folder / "crds", folder / "examples"))
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
