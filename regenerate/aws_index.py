"""Go source again from terraform-provider-aws-index, which has a file for each declaration of the AWS provider."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

HEADER = re.compile(r"\Apackage .*\n(?:import \(\n(?:.*\n)*?\)\n|import .*\n)*")
REGISTRATION = re.compile(r'Factory: +(\w+),\s+TypeName: +"(\w+)"')
RECEIVER = re.compile(r"&(\w+)\{")


def go_files(index: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    packages: dict[str, dict[str, str]] = defaultdict(dict)
    for path, content in index:
        package, _, name = path.removesuffix(".goindex").rpartition("/")
        packages[package][name] = HEADER.sub("", content.decode())
    for package, declarations in packages.items():
        for name, text in files_of(declarations):
            yield f"{package}/{name}.go", f"package {package.rpartition('/')[2]}\n\n{text}\n".encode()


def files_of(declarations: dict[str, str]) -> Iterator[tuple[str, str]]:
    """A file for each resource's schema, marked with its type as the provider marks it, and one for all helpers."""
    schemas = {}
    for sort in ("SDK", "Framework"):
        for factory, resource in REGISTRATION.findall(declarations.get(f"method.servicePackage.{sort}Resources", "")):
            receiver = RECEIVER.search(declarations.get(f"func.{factory}", "")) if sort == "Framework" else None
            schemas[resource] = f"method.{receiver[1]}.Schema" if receiver else f"func.{factory}"
    for number, (resource, name) in enumerate(sorted(schemas.items())):
        if name in declarations:
            yield f"schema{number}", f'// @SDKResource("{resource}")\n{declarations[name]}'
    taken = set(schemas.values())
    helpers = [text for name, text in declarations.items() if name.startswith(("func.", "var.")) and name not in taken]
    yield "helpers", "\n\n".join(f"var (\n{text}\n)" if text.startswith("\t") else text for text in helpers)
