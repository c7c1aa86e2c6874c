"""Lists the providers' own example files that get an error from the packs, and fails if too many do.

Documents that the Terraform provider refuses, and files that the API server would refuse, are left out.
"""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

GREATEST_SHARE = 0.003
UPSTREAM = Path(os.environ["FINEPRINT_UPSTREAM"])
PACKS = Path(__file__).resolve().parents[2] / "rules/derived"


def errors(provider: str, *flags: str) -> list[dict[str, Any]]:
    command = [os.environ["FINEPRINT"], "check", "--format", "json", f"{provider}/examples", *flags]
    run = subprocess.run(command, cwd=UPSTREAM, capture_output=True, text=True, check=False)
    if run.returncode > 1:
        sys.exit(run.stderr)
    return [finding for finding in json.loads(run.stdout)["findings"] if finding["severity"] == "error"]


def main() -> int:
    with (Path(os.environ["FINEPRINT_SHARED"]) / "cases/refused-examples.tsv").open() as table:
        refused = {row["file"] for row in csv.DictReader(table, delimiter="\t")}
    total, faulted = 0, set()
    for provider in sorted(folder.name for folder in PACKS.iterdir() if not folder.name.startswith("pulumi-")):
        by_server = errors(provider, "--no-builtin-rules", "--crds", f"{provider}/crds")
        files = {str(file.relative_to(UPSTREAM)) for file in (UPSTREAM / provider / "examples").rglob("*.y*ml")}
        files -= refused | {finding["file"] for finding in by_server}
        total += len(files)
        for finding in errors(provider):
            if finding["file"] in files:
                faulted.add(finding["file"])
                print(f"{finding['file']}:{finding['line']}: {finding['message']}")
    print(f"{len(faulted)} of {total} example files get an error")
    return 0 if total and len(faulted) <= GREATEST_SHARE * total else 1


if __name__ == "__main__":
    sys.exit(main())
