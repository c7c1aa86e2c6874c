"""The names that the clouds keep adding to, from their published models."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

EXTENSIONS = "cfnlint/data/schemas/extensions"
# Older engines have as many versions, and few users.
ENGINES = ["aurora-mysql", "aurora-postgresql", "mariadb", "mysql", "postgres"]


def write(models: dict[str, tuple[Path, str]], out: Path) -> None:
    """`models` has the folder and the credit of each package."""
    out.mkdir()
    for package, name, names in catalogues({package: folder for package, (folder, _) in models.items()}):
        lines = [f"# From {models[package][1]}.", *sorted(set(names))]
        (out / f"{name}.txt").write_text("\n".join(lines) + "\n")


def catalogues(folders: dict[str, Path]) -> Iterator[tuple[str, str, Iterable[str]]]:
    def load(package: str, path: str) -> Any:
        return json.loads((folders[package] / path).read_text())

    def extension(path: str) -> Any:
        return load("cfn-lint", f"{EXTENSIONS}/aws_{path}.json")

    partitions = load("botocore", "botocore/data/partitions.json")["partitions"]
    yield "botocore", "aws-regions", (it for part in partitions for it in part["regions"] if "global" not in it)

    services = load("cfn-lint", "cfnlint/data/AdditionalSpecs/Policies.json")
    yield "cfn-lint", "aws-iam-actions", (f"{name}:{it}" for name, own in services.items() for it in own["Actions"])
    yield "cfn-lint", "aws-lambda-runtimes", load("cfn-lint", "cfnlint/data/AdditionalSpecs/LmbdRuntimeLifecycle.json")
    yield "cfn-lint", "aws-instance-types", listed(extension("ec2_instance/instancetype_enum"))
    yield "cfn-lint", "aws-cache-node-types", listed(extension("elasticache_cachecluster/cachenodetype_enum"))
    classes = listed([extension(f"rds_dbinstance/{it}") for it in ["dbinstanceclass_enum", "db_instance_class"]])
    yield "cfn-lint", "aws-db-instance-classes", (it for it in classes if it.startswith("db."))
    clauses = [it for kind in ["dbinstance", "dbcluster"] for it in extension(f"rds_{kind}/engine_version")["allOf"]]
    for engine in ENGINES:
        own = [it["then"] for it in clauses if it["if"]["properties"]["Engine"].get("const") == engine]
        yield "cfn-lint", f"aws-{engine}-versions", (start for it in listed(own) for start in starts(it))

    documents = (folders["google"] / "googleapiclient/discovery_cache/documents").glob("*.json")
    places = {it["location"] for file in documents for it in json.loads(file.read_text()).get("endpoints", [])}
    yield "google", "gcp-regions", (it for it in places if it.count("-") == 1 and it[-1].isdigit())


def listed(schema: Any) -> Iterator[str]:
    """The values of each `enum` in a JSON Schema."""
    if isinstance(schema, dict):
        yield from schema.get("enum", [])
        schema = list(schema.values())
    for inner in schema if isinstance(schema, list) else []:
        yield from listed(inner)


def starts(version: str) -> Iterator[str]:
    """RDS takes `16` for the default among `16.1`, `16.2` and so on."""
    parts = version.split(".")
    yield from (".".join(parts[:length]) for length in (1, 2, len(parts)))
