"""kubeconform's CPU time over fineprint's, on manifests of Kubernetes' own kinds. It fails if the target is missed.

kubernetes.py FINEPRINT KUBECONFORM [MANIFESTS SCHEMAS]

The manifests and kubeconform's schemas are left in the last two folders, if those are given.
Needs FINEPRINT_SHARED, and etcd and kube-apiserver on PATH.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml
from apiserver import running
from measure import Command, medians

Json = dict[str, Any]
FILES = 5_000
RUNS = 7
LEAST_RATIO = 10
SEEDS = Path(__file__).parents[1] / "tests/differential/seeds"
# The kinds of an application's repository, and how often each of their seeds is used.
SHARES = {"Deployment": 5, "Service": 2, "ConfigMap": 3, "ServiceAccount": 3} | dict.fromkeys(
    ["StatefulSet", "DaemonSet", "Job", "CronJob", "Ingress", "NetworkPolicy", "Secret", "PersistentVolumeClaim"]
    + ["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding", "HorizontalPodAutoscaler", "PodDisruptionBudget"],
    1,
)


def write_manifests(folder: Path) -> set[tuple[str, str]]:
    """Returns their API versions and kinds."""
    seeds = [seed for file in sorted(SEEDS.glob("*.yaml")) for seed in yaml.safe_load_all(file.read_text())]
    mix = [seed for seed in seeds for _ in range(SHARES.get(seed["kind"], 0))]
    for number, seed in zip(range(FILES), itertools.cycle(mix)):
        name = f"{seed['metadata']['name']}-{number}"
        (own := folder / f"app-{number // len(mix)}").mkdir(parents=True, exist_ok=True)
        manifest = seed | {"metadata": seed["metadata"] | {"name": name}}
        (own / f"{number}.yaml").write_text(yaml.dump(manifest, Dumper=yaml.CSafeDumper, sort_keys=False))
    return {(seed["apiVersion"], seed["kind"]) for seed in mix}


def standalone(schema: Json, types: Json, is_required: bool = True) -> Json:
    """As kubeconform's usual strict schemas are: no references, no unknown fields, and null for what is optional."""
    if reference := schema.get("allOf", [schema])[0].get("$ref"):
        schema = types[reference.rpartition("/")[2]] | schema
    result = {key: value for key, value in schema.items() if key not in ("allOf", "$ref", "default", "enum")}
    if "properties" in schema:
        required = schema.get("required", [])
        fields = {name: standalone(field, types, name in required) for name, field in schema["properties"].items()}
        result |= {"properties": fields, "additionalProperties": False}
    for key in schema.keys() & {"items", "additionalProperties"}:
        result[key] = standalone(schema[key], types, False)
    if "oneOf" in schema:
        result.pop("format", None)
        result["oneOf"] = [standalone(it, types, is_required) for it in schema["oneOf"]]
    if "type" in schema and not is_required:
        result["type"] = [schema["type"], "null"]
    return result


def write_schemas(kinds: set[tuple[str, str]], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with running() as (server, _work):
        for api_version, kind in sorted(kinds):
            group, _, version = api_version.rpartition("/")
            document = server.send("GET", f"/openapi/v3/{'apis' if group else 'api'}/{api_version}")[1]
            types = document["components"]["schemas"]
            wanted = {"group": group, "version": version, "kind": kind}
            [schema] = [it for it in types.values() if wanted in it.get("x-kubernetes-group-version-kind", [])]
            name = "-".join(filter(None, [kind.lower(), group.partition(".")[0], version]))
            (folder / f"{name}.json").write_text(json.dumps(standalone(schema, types), indent=2))


def main() -> int:
    fineprint, kubeconform, *kept = (Path(argument).resolve() for argument in sys.argv[1:])
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_CACHE_HOME"] = str(Path(name, "cache"))
        manifests, schemas = kept or (Path(name, "manifests"), Path(name, "schemas"))
        write_schemas(write_manifests(manifests), schemas)
        location = schemas / "{{.ResourceKind}}{{.KindSuffix}}.json"
        commands: list[Command] = [
            [kubeconform, "-strict", "-schema-location", location, manifests],
            [fineprint, "check", manifests],
        ]
        # The manifests are valid, so a failure means that a program did other work.
        for command in commands:
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        theirs, ours = (cost.seconds for cost in medians(RUNS, *commands))
    print(f"{FILES:,} manifests: kubeconform {theirs:.2f} s, fineprint {ours:.3f} s, a ratio of {theirs / ours:.1f}")
    return int(theirs < LEAST_RATIO * ours)


if __name__ == "__main__":
    sys.exit(main())
