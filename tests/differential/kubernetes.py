"""Compares fineprint's verdicts on Kubernetes' own kinds with a live API server's, on creation and on update.

It fails on a false error, or if too few of the server's refusals get an error.
Needs FINEPRINT and FINEPRINT_SHARED, and etcd, kube-apiserver and kubectl on PATH.
"""

import argparse
import copy
import functools
import json
import random
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from apiserver import STRICT_DRY_RUN, Manifest, Server, errors_by_file, load, running
from mistakes import Mistakes, Schema

LEAST_CAUGHT = 0.98
UPDATES = 0.3
NODE_PORTS = range(30000, 32768)
# Another cluster may accept what this one refuses in these words.
OF_THIS_CLUSTER = re.compile(
    "not in the valid range|already allocated|failed to allocate|not configured (on this cluster|for dual-stack)"
    "|less than status.capacity"
)


@dataclass
class Seed:
    manifest: Manifest
    schema: Schema
    collection: str

    @property
    def path(self) -> str:
        return f"{self.collection}/{self.manifest['metadata']['name']}"


@dataclass
class Case:
    file: str
    manifest: Manifest
    mistakes: list[str]
    refusal: str | None


class Schemas:
    """The server's schemas with their references resolved. All groups share one copy of a type."""

    def __init__(self, server: Server) -> None:
        self.get = functools.cache(lambda path: server.send("GET", path)[1])
        self.types: dict[str, Schema] = {}

    def resolve(self, schema: Schema, components: dict[str, Schema]) -> Schema:
        if reference := schema.get("allOf", [schema])[0].get("$ref"):
            name = reference.rpartition("/")[2]
            if name not in self.types:
                # A type may hold itself, so its fields are shared before they are filled in.
                self.types[name] = {**components[name], "properties": (fields := {})}
                for key, field in components[name].get("properties", {}).items():
                    fields[key] = self.resolve(field, components)
            return self.types[name] | schema
        inner = [key for key in ("items", "additionalProperties") if key in schema]
        return schema | {key: self.resolve(schema[key], components) for key in inner}

    def seed(self, manifest: Manifest) -> Seed | None:
        """Nothing, if the server is too old for the kind."""
        group, _, version = manifest["apiVersion"].rpartition("/")
        prefix = f"/apis/{group}/{version}" if group else f"/api/{version}"
        resources = self.get(prefix).get("resources", [])
        resource = next((it for it in resources if it["kind"] == manifest["kind"] and "/" not in it["name"]), None)
        if not resource:
            return None
        components = self.get(f"/openapi/v3{prefix}")["components"]["schemas"]
        kind = {"group": group, "version": version, "kind": manifest["kind"]}
        [name] = [name for name, it in components.items() if kind in it.get("x-kubernetes-group-version-kind", [])]
        scope = f"/namespaces/{manifest['metadata'].get('namespace', 'default')}" if resource["namespaced"] else ""
        return Seed(manifest, self.resolve({"$ref": name}, components), f"{prefix}{scope}/{resource['name']}")


def merge_patch(old: Any, new: Any, schema: Schema) -> Any:
    """Like `kubectl apply`, it removes what the manifest had, and keeps what the server added."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    fields = schema.get("properties", {})
    gone = [*old, *fields] if schema.get("x-kubernetes-patch-strategy") == "retainKeys" else old
    changed = [key for key in new if key not in old or json.dumps(old[key]) != json.dumps(new[key])]
    return {key: None for key in gone if key not in new} | {
        key: merge_patch(old.get(key), new[key], fields.get(key, {})) for key in changed
    }


def store(server: Server, seed: Seed) -> None:
    status, answer = server.send("POST", f"{seed.collection}?fieldValidation=Strict", seed.manifest)
    if status != 201:
        sys.exit(f"the server refused a seed: {answer}")
    # Only a bound claim may grow.
    if seed.manifest["kind"] == "PersistentVolumeClaim":
        bound = {"phase": "Bound", "capacity": seed.manifest["spec"]["resources"]["requests"]}
        server.send("PATCH", f"{seed.path}/status", {"status": bound})


def has_unusual_node_port(manifest: Manifest) -> bool:
    """The range of node ports is the cluster's own, and a dry run does not check it."""
    ports = re.findall(r'"(?:nodePort|healthCheckNodePort)": (-?\d+)', json.dumps(manifest))
    return any(int(port) not in NODE_PORTS and port != "0" for port in ports)


def ask_server(server: Server, seeds: list[Seed], mistakes: Mistakes, folder: Path, count: int) -> list[Case]:
    """Writes `count` manifests whose verdict does not depend on the cluster."""
    folder.mkdir()
    is_update = folder.name == "updates"
    # A large manifest has room for more mistakes.
    weights = [len(json.dumps(seed.manifest)) for seed in seeds]
    cases: list[Case] = []
    while len(cases) < count:
        [seed] = mistakes.rng.choices(seeds, weights)
        manifest = copy.deepcopy(seed.manifest)
        made = [mistakes.make(manifest, seed.schema, is_update) for _ in range(mistakes.rng.choice([1, 1, 1, 2]))]
        if has_unusual_node_port(manifest):
            continue
        if is_update:
            patch = merge_patch(seed.manifest, manifest, seed.schema)
            status, answer = server.send("PATCH", seed.path + STRICT_DRY_RUN, patch)
        else:
            status, answer = server.send("POST", seed.collection + STRICT_DRY_RUN, manifest)
        refusal = answer["message"] if status >= 400 else None
        # Admission forbids what names a missing class, and a name may be taken.
        if status in (403, 409) or OF_THIS_CLUSTER.search(refusal or ""):
            continue
        # The server makes up a LimitRange's name, but `kubectl apply` refuses a manifest that has none.
        if not refusal and not manifest["metadata"].get("name"):
            continue
        if status not in (200, 201, 400, 422, 500):
            sys.exit(f"the server gave no verdict: {status} {answer}")
        cases.append(Case(f"{folder.name}/{len(cases)}.json", manifest, made, refusal))
        (folder.parent / cases[-1].file).write_text(json.dumps(manifest))
    return cases


def shorten(refusal: str | None) -> str:
    """Without the objects and long values that a refusal quotes."""
    return re.sub(r'"(?:[^"\\]|\\.){80,}?"(?=:)|\{".{80,}\}|\n', "…", refusal or "")[:400]


def compare(server: Server, work: Path, documents: int, rng: random.Random, is_verbose: bool) -> int:
    version = "{major}.{minor}".format_map(server.send("GET", "/version")[1])
    schemas = Schemas(server)
    files = sorted(Path(__file__).with_name("seeds").glob("*.yaml"))
    seeds = [seed for file in files for manifest in load(file) if (seed := schemas.seed(manifest))]
    mistakes = Mistakes([(seed.manifest, seed.schema) for seed in seeds], rng)
    updates = round(documents * UPDATES)
    cases = ask_server(server, seeds, mistakes, work / "creations", documents - updates)
    for seed in seeds:
        store(server, seed)
    cases += ask_server(server, seeds, mistakes, work / "updates", updates)
    (work / "old.json").write_text("\n".join(json.dumps(seed.manifest) for seed in seeds))

    errors = errors_by_file(work, f"--kubernetes-version={version}", "creations")
    errors |= errors_by_file(work, f"--kubernetes-version={version}", "--old=old.json", "updates")
    refused = [case for case in cases if case.refusal]
    missed = [case for case in refused if case.file not in errors]
    false = [case for case in cases if not case.refusal and case.file in errors]
    caught = 1 - len(missed) / len(refused)
    for case in missed if is_verbose or caught < LEAST_CAUGHT else []:
        print(f"missed: {case.file}, {case.manifest['kind']}, {' and '.join(case.mistakes)}: {shorten(case.refusal)}")
    for case in false:
        print(f"false: {case.file}, {case.manifest['kind']}, {' and '.join(case.mistakes)}: {errors[case.file]}")
        print(f"  {json.dumps(case.manifest)}")
    kinds = len({seed.manifest["kind"] for seed in seeds})
    print(f"Kubernetes {version}: {len(cases)} documents of {kinds} kinds, {updates} of them updates")
    print(f"the server refused {len(refused)}, and {len(refused) - len(missed)} of those got an error: {caught:.2%}")
    print(f"it accepted {len(cases) - len(refused)}, and {len(false)} of those got an error")
    return 1 if false or caught < LEAST_CAUGHT else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="list the missed refusals of a run that passes too")
    arguments = parser.parse_args()
    with running("--allow-privileged") as (server, work):
        return compare(server, work, arguments.documents, random.Random(arguments.seed), arguments.verbose)


if __name__ == "__main__":
    sys.exit(main())
