"""Compares fineprint's verdicts on mutated examples with those of a live API server, on creation and on update.

Needs FINEPRINT, FINEPRINT_SHARED and FINEPRINT_UPSTREAM, and etcd, kube-apiserver and kubectl on PATH.
"""

import argparse
import json
import os
import random
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from apiserver import STRICT_DRY_RUN, Manifest, Server, errors_by_file, load, running
from mutation import fill_placeholders, mutate

PROVIDERS = ["aws", "azure", "gcp", "palette", "tencent", "yandex"]


@dataclass
class Example:
    manifest: Manifest
    crd: Manifest

    @property
    def version(self) -> Manifest:
        name = self.manifest["apiVersion"].split("/")[1]
        return next((version for version in self.crd["spec"]["versions"] if version["name"] == name), {})

    @property
    def collection(self) -> str:
        scope = "/namespaces/default" if self.crd["spec"]["scope"] == "Namespaced" else ""
        return f"/apis/{self.manifest['apiVersion']}{scope}/{self.crd['spec']['names']['plural']}"


def install(server: Server, example: Example) -> None:
    crd = {**example.crd, "spec": {**example.crd["spec"], "conversion": {"strategy": "None"}}}
    # With no conversion, a version's fields would be pruned by the schema of the stored one.
    crd["spec"]["versions"] = [{**example.version, "storage": True}]
    status, answer = server.send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", crd)
    if status != 201:
        sys.exit(f"the server refused a CRD: {answer}")


def wait_for(server: Server, example: Example) -> None:
    deadline = time.monotonic() + 120
    while server.send("GET", example.collection)[0] != 200:
        if time.monotonic() > deadline:
            sys.exit(f"{example.collection} is not served")
        time.sleep(0.1)


def choose_examples(upstream: Path, count: int, rng: random.Random) -> list[Example]:
    """One example each of `count` kinds, and the Gateway API's."""
    found: dict[str, Example] = {}

    def add(manifest: Manifest, folder: Path) -> None:
        group, kind = manifest.get("apiVersion", "").split("/")[0], manifest.get("kind", "")
        for file in sorted(folder.glob(f"{group}_{kind.lower()[:-1]}*.yaml")):
            [crd] = load(file)
            example = Example(fill_placeholders(json.loads(json.dumps(manifest, default=str))), crd)
            if crd["spec"]["names"]["kind"] == kind and example.version.get("served") and "spec" in manifest:
                found.setdefault(crd["metadata"]["name"], example)

    files = {provider: sorted((upstream / provider / "examples").rglob("*.yaml")) for provider in PROVIDERS}
    while len(found) < count:
        provider = rng.choice(PROVIDERS)
        for manifest in load(rng.choice(files[provider]))[:1]:
            add(manifest, upstream / provider / "crds")
    for manifest in load(Path(__file__).with_name("gateway.yaml")):
        add(manifest, upstream / "gateway/crds")
    if len(found) != count + 2:
        sys.exit("the Gateway API's CRDs were not found")
    return list(found.values())


def ask_server(server: Server, example: Example, name: str, rng: random.Random) -> tuple[Manifest, Any, str | None]:
    """A mutated manifest, the object that it updates if any, and the server's reason to refuse it."""
    manifest: Manifest = {**example.manifest, "metadata": {"name": name}}
    is_update = rng.random() < 0.25 and (created := server.send("POST", example.collection, manifest))[0] == 201
    changed = manifest
    for _ in range(rng.choice([1, 1, 2])):
        changed = mutate(changed, example.version["schema"]["openAPIV3Schema"], rng)
    if is_update:
        old = created[1]
        changed["metadata"] |= {"name": name, "resourceVersion": old["metadata"]["resourceVersion"]}
        status, answer = server.send("PUT", f"{example.collection}/{name}{STRICT_DRY_RUN}", changed)
    else:
        old = None
        status, answer = server.send("POST", example.collection + STRICT_DRY_RUN, changed)
    if status not in (200, 201, 400, 422):
        sys.exit(f"the server gave no verdict: {status} {answer}")
    return changed, old, answer["message"] if status >= 400 else None


def compare(server: Server, work: Path, documents: int, rng: random.Random) -> int:
    examples = choose_examples(Path(os.environ["FINEPRINT_UPSTREAM"]), max(documents // 50, 6), rng)
    for example in examples:
        install(server, example)
    for example in examples:
        wait_for(server, example)
    (work / "crds.json").write_text("\n".join(json.dumps(example.crd) for example in examples))
    (work / "new").mkdir()
    olds, refusals = [], {}
    for index in range(documents):
        example = rng.choice(examples[-2:] if index % 3 == 0 else examples)
        changed, old, refusals[f"new/{index}.json"] = ask_server(server, example, f"case-{index}", rng)
        (work / f"new/{index}.json").write_text(json.dumps(changed))
        olds += [json.dumps(old)] if old else []
    (work / "old.json").write_text("\n".join(olds))

    flags = ["--no-builtin-rules", "--require-schemas", "--crds=crds.json", "--old=old.json"]
    errors = errors_by_file(work, *flags, "new")
    disagreements = [file for file, refusal in refusals.items() if bool(refusal) != bool(errors[file])]
    for file in disagreements:
        print(f"{(work / file).read_text()}\n  server: {refusals[file]}\n  fineprint: {errors[file]}")
    refused = sum(map(bool, refusals.values()))
    print(f"{documents} documents of {len(examples)} kinds, {len(olds)} of them updates; the server refused {refused}")
    print(f"{len(disagreements)} disagreements")
    return 1 if disagreements else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with running() as (server, work):
        return compare(server, work, arguments.documents, random.Random(arguments.seed))


if __name__ == "__main__":
    sys.exit(main())
