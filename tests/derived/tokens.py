"""Holds the Terraform type that each Pulumi pack was derived from against a table of tokens that others made.

Needs FINEPRINT_SHARED.
"""

import json
import os
import re
import sys
from pathlib import Path

PACKS = Path(__file__).parents[2] / "rules/derived"
LEAST_BOUND = 0.99


def short(token: str) -> str:
    package, module, name = token.split(":")
    return f"{package}:{module.split('/')[0]}:{name}".replace(":index:", ":")


def main() -> int:
    known = json.loads((Path(os.environ["FINEPRINT_SHARED"]) / "pulumi/tokens.json").read_text())
    status = 0
    for package, table in known.items():
        tokens = {name: token for name, token in table.items() if token}
        packs = "".join(file.read_text() for file in (PACKS / f"pulumi-{package}").iterdir()).split("---\n")
        ours = {
            token: re.findall(r"resource: (\w+)", pack)[0]
            for pack in packs
            for token in re.findall(r"\{pulumi: '(.*)'\}", pack)
        }
        bound = {name: short(token) for name, token in tokens.items() if short(token) in ours}
        wrong = [f"{token} is {name}, not {ours[token]}" for name, token in bound.items() if ours[token] != name]
        print(f"{package}: {len(bound)} of {len(tokens)} tokens are bound, {len(wrong)} wrongly", *wrong, sep="\n")
        status |= bool(wrong) or len(bound) < LEAST_BOUND * len(tokens)
    return status


if __name__ == "__main__":
    sys.exit(main())
