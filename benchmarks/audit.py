"""The CPU time and memory of auditing a real API server's objects, each with a fault. It fails past 100 MiB.

audit.py FINEPRINT CRD

CRD is the file of `queues.sqs.aws.m.upbound.io`. Needs FINEPRINT_SHARED, and etcd and kube-apiserver on PATH.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from apiserver import Manifest, Server, load, running
from measure import Command, medians

OBJECTS = 20_000
NAMESPACES = 20
MAX_MIB = 100
VERSION = "sqs.aws.m.upbound.io/v1beta1"


def create(server: Server, path: str, manifest: Manifest) -> None:
    # A new kind is served after a moment.
    for _ in range(50):
        status, answer = server.send("POST", path, manifest)
        if status != 404:
            break
        time.sleep(0.2)
    if status != 201:
        raise SystemExit(f"{path}: {answer}")


def fill(server: Server, crd: Path) -> None:
    create(server, "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", load(crd)[0])
    for number in range(NAMESPACES):
        create(server, "/api/v1/namespaces", {"metadata": {"name": f"team-{number}"}})
    for number in range(OBJECTS):
        parameters = {"region": "eu-west-1", "name": f"queue-{number}", "delaySeconds": 901, "tags": {"owner": "ops"}}
        queue = {"apiVersion": VERSION, "kind": "Queue", "metadata": {"name": f"queue-{number}"}}
        path = f"/apis/{VERSION}/namespaces/team-{number % NAMESPACES}/queues"
        create(server, path, queue | {"spec": {"forProvider": parameters}})


def main() -> int:
    fineprint, crd = (Path(argument).resolve() for argument in sys.argv[1:])
    with running() as (server, work):
        fill(server, crd)
        os.environ |= {"KUBECONFIG": str(work / "server/kubeconfig"), "XDG_CACHE_HOME": str(work / "cache")}
        report = subprocess.run([fineprint, "audit", "--format=json"], stdout=subprocess.PIPE, check=False).stdout
        if (summary := json.loads(report)["summary"])["errors"] != OBJECTS:
            raise SystemExit(f"not each fault was found: {summary}")
        formats = ["pretty", "short", "json", "sarif", "junit", "policy-report"]
        commands: list[Command] = [[fineprint, "audit", "--format", name] for name in formats]
        costs = medians(1, *commands)
    for name, cost in zip(formats, costs, strict=True):
        print(f"{OBJECTS:,} objects as {name}: {cost}")
    return int(max(cost.mib for cost in costs) >= MAX_MIB)


if __name__ == "__main__":
    sys.exit(main())
