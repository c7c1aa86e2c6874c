"""kubeconform's CPU time over fineprint's, on one of a provider's examples, on all, and on twelve copies of all.

race.py FINEPRINT KUBECONFORM CRDS EXAMPLES

In a checkout of provider-upjet-gcp, the last two are `package/crds` and `examples`. fineprint gets no flag but the
format, and has all its rules on. kubeconform gets the CRDs as JSON schemas, converted beforehand. Needs PyYAML.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml
from measure import Command, medians

Json = dict[str, Any]
RUNS = 5
COPIES = 12


def strict(schema: Json) -> Json:
    """With unknown fields refused, as fineprint refuses them."""
    result = dict(schema)
    if "properties" in schema:
        result["properties"] = {name: strict(field) for name, field in schema["properties"].items()}
        result.setdefault("additionalProperties", False)
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            result[key] = strict(schema[key])
    return result


def write_schemas(crds: Path, folder: Path) -> None:
    for file in crds.glob("*.yaml"):
        crd = yaml.load(file.read_text(), yaml.CSafeLoader)["spec"]
        for version in crd["versions"]:
            schema = folder / crd["group"] / version["name"] / f"{crd['names']['kind'].lower()}.json"
            schema.parent.mkdir(parents=True, exist_ok=True)
            schema.write_text(json.dumps(strict(version["schema"]["openAPIV3Schema"]), default=str))


def assert_both_judge(ours: Command, theirs: Command) -> int:
    """A program that skips the resources would win. Returns the number of files."""
    our, their = (json.loads(subprocess.run(it, capture_output=True, check=False).stdout) for it in (ours, theirs))
    skipped = max(our["summary"]["unchecked"], their["summary"]["skipped"])
    if skipped * 2 >= our["summary"]["resources"]:
        raise SystemExit(f"most was not checked: {our['summary']}, {their['summary']}")
    return int(our["summary"]["files"])


def main() -> None:
    fineprint, kubeconform, crds, examples = (Path(argument).resolve() for argument in sys.argv[1:])
    with tempfile.TemporaryDirectory() as name:
        schemas, copies = Path(name, "schemas"), Path(name, "copies")
        write_schemas(crds, schemas)
        for copy in range(COPIES):
            shutil.copytree(examples, copies / str(copy))
        location = schemas / "{{.Group}}/{{.ResourceAPIVersion}}/{{.ResourceKind}}.json"
        flags: Command = ["-output=json", "-summary", "-ignore-missing-schemas", "-schema-location", location]
        for target in (max(examples.glob("compute/**/instance.yaml"), default=None), examples, copies):
            if target is None:
                continue
            commands: list[Command] = [[fineprint, "check", "--format=json", target], [kubeconform, *flags, target]]
            files = assert_both_judge(*commands)
            ours, theirs = medians(RUNS, *commands)
            print(f"{files:,} files: fineprint {ours}; kubeconform {theirs}; ratio {theirs.seconds / ours.seconds:.1f}")


if __name__ == "__main__":
    main()
