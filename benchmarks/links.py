"""What the checks between resources cost: their share of a large folder, and their growth. It fails if a target is missed.

links.py NEW OLD PROVIDER

OLD is a build that does not link, and PROVIDER holds a provider's `crds` and `examples`.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from measure import Command, medians

RUNS = 15
RESOURCE = """\
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: {kind}
metadata: {{name: {name}, labels: {{own: {name}}}}}
spec:
  forProvider:
    region: eu-west-1
    {fields}
"""


def check(program: Path, folder: Path, *flags: str | Path) -> Command:
    # Two builds would put each other's compiled schemas out of one cache.
    cache = folder.with_name(f"cache-{program.stat().st_ino}")
    return ["env", f"XDG_CACHE_HOME={cache}", program, "check", "--format", "json", *flags, folder]


def share(new: Path, old: Path, provider: Path, folder: Path) -> bool:
    for copy in range(12):
        shutil.copytree(provider / "examples", folder / str(copy))
    commands = [check(program, folder, "--crds", provider / "crds") for program in (new, old)]
    linked, plain = (cost.seconds for cost in medians(RUNS, *commands))
    print(f"twelve copies of the examples: {linked:.2f} s over {plain:.2f} s, {linked / plain - 1:.0%} more")
    return bool(linked <= 1.15 * plain)


def network(number: int) -> str:
    """Ten resources. Each refers to others by name or by label, and one to what is nowhere."""
    vpc = f"vpcIdRef: {{name: network-{number}}}"
    kinds = [("VPC", f"network-{number}", "cidrBlock: 10.0.0.0/16"), ("RouteTable", f"routes-{number}", vpc)]
    kinds += [
        ("InternetGateway", f"gateway-{number}", vpc),
        ("SecurityGroup", f"group-{number}", vpc.replace("net", "x")),
    ]
    for part in range(3):
        subnet = f"subnet-{number}-{part}"
        links = f"subnetIdSelector: {{matchLabels: {{own: {subnet}}}}}\n    routeTableIdRef: {{name: routes-{number}}}"
        kinds += [
            ("Subnet", subnet, f"{vpc}\n    cidrBlock: 10.0.{part}.0/24"),
            ("RouteTableAssociation", subnet, links),
        ]
    return "".join(RESOURCE.format(kind=kind, name=name, fields=fields) for kind, name, fields in kinds)


def growth(program: Path, folder: Path) -> bool:
    costs = []
    for files in (1_000, 10_000):
        (own := folder / str(files)).mkdir(parents=True)
        for number in range(files):
            (own / f"{number}.yaml").write_text(network(number))
        costs += medians(5, check(program, own))
    (small, _), (large, memory) = costs
    print(f"10,000 resources: {small:.2f} s; 100,000: {large:.2f} s, {large / small:.1f} times, in {memory:.0f} MiB")
    return bool(large < 13 * small and memory < 200)


def main() -> int:
    new, old, provider = (Path(argument).resolve() for argument in sys.argv[1:4])
    with tempfile.TemporaryDirectory() as name:
        return int(not all([share(new, old, provider, Path(name, "copies")), growth(new, Path(name, "networks"))]))


if __name__ == "__main__":
    sys.exit(main())
