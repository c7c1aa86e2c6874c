"""A Pulumi package's schema, as far as its SDK for Node shows it."""

import re
import tarfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ANY: Json = {"$ref": "pulumi.json#/Any"}
TOKEN = re.compile(r"__pulumiType = '([^']+:[^']+)';")
NAMESPACE = re.compile(r"^export declare namespace (\w+) \{\n(.*?)^\}", re.MULTILINE | re.DOTALL)
INTERFACE = re.compile(r"^( *)(?:export )?interface (\w+) \{\n(.*?)^\1\}", re.MULTILINE | re.DOTALL)
MAP = re.compile(r"\{\s*\[key: string\]: ([^;{}]*);\s*\}")
MEMBER = re.compile(r'(?:/\*\*((?:(?!\*/).)*)\*/\n)? *(?:readonly )?"?([\w$-]+)"?(\?)?: ([^\n]*);\n', re.DOTALL)


def schema(archive: Path) -> Json:
    with tarfile.open(archive) as opened:
        wanted = (it for it in opened if it.name.endswith((".d.ts", ".js")))
        files = {it.name: file.read().decode() for it in wanted if (file := opened.extractfile(it))}
    namespaces = NAMESPACE.findall(with_named_maps(files["package/types/input.d.ts"]))
    types = {}
    for namespace, text in namespaces:
        for _, name, body in INTERFACE.findall(text):
            fields, required = members(body)
            types[f"{namespace}.{name}"] = {"type": "object", "properties": fields, "required": required}
    resources = {}
    for path, code in files.items():
        if path.endswith(".js") and (found := TOKEN.search(code)):
            resources[found[1]] = resource(code, with_named_maps(files[path.removesuffix("js") + "d.ts"]))
    return {"resources": dict(sorted(resources.items())), "types": types}


def resource(code: str, declarations: str) -> Json:
    before, name, rest = re.split(r"export declare class (\w+) ", declarations, maxsplit=1)
    inputs, required = members(next(it[2] for it in INTERFACE.findall(rest) if it[1] == f"{name}Args"))
    for key, value in re.findall(r'resourceInputs\["(\w+)"\] = (.*);', code):
        if key in inputs and "pulumi.secret(" in value:
            inputs[key]["secret"] = True
        if key in inputs and ("?? " in value or "void 0 ? _" in value):
            inputs[key]["defaultInfo"] = {}
    outputs = {key: ANY for key in re.findall(r"^    readonly (\w+): ", rest, re.MULTILINE)}
    is_deprecated = "@deprecated" in before.rpartition("/**")[2]
    about = {"deprecationMessage": ""} if is_deprecated else {}
    return {"inputProperties": inputs, "requiredInputs": required, "properties": outputs} | about


def with_named_maps(text: str) -> str:
    """So that each member's type stands on one line."""
    count = 1
    while count:
        text, count = MAP.subn(r"Map<\1>", text)
    return text


def members(body: str) -> tuple[Json, list[str]]:
    fields, required = {}, []
    for comment, name, optional, written in MEMBER.findall(body):
        description, mark, _ = re.sub(r"\s*\n\s*\*", "", comment).partition("@deprecated")
        fields[name] = typed(written) | {"description": description.strip()}
        fields[name] |= {"deprecationMessage": ""} if mark else {}
        required += [] if optional else [name]
    return fields, required


def typed(written: str) -> Json:
    """An enum is taken for text, since the provider's own list is the one that counts."""
    choices = {"string" if it.startswith("enums.") and not it.endswith("[]") else it for it in split_union(written)}
    match list(choices - {"undefined"}):
        case [only] if only in ("string", "number", "boolean"):
            return {"type": only}
        case [only] if only.endswith("[]"):
            return {"type": "array", "items": typed(only.removesuffix("[]"))}
        case [only] if found := re.fullmatch(r"pulumi\.Input<(.*)>|\((.*)\)", only):
            return typed(found[1] or found[2])
        case [only] if found := re.fullmatch(r"Map<(.*)>", only):
            return {"type": "object", "additionalProperties": typed(found[1])}
        case [only] if only.startswith("inputs."):
            return {"$ref": f"#/types/{only.removeprefix('inputs.')}"}
        case _:
            return ANY


def split_union(written: str) -> list[str]:
    parts, depth = [""], 0
    for letter in written:
        depth += (letter in "<(") - (letter in ">)")
        if letter == "|" and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts]
