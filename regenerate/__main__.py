"""Writes the built-in field tables, catalogues and derived packs anew, from local copies of what inputs.toml pins."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import aws_index
import catalogues
import kubernetes
import pulumi
from copies import Copies, Missing

ROOT = Path(__file__).resolve().parents[1]
FINEPRINT = Path(os.environ.get("FINEPRINT", ROOT / "target/release/fineprint"))
CATALOGUES = "rules/catalogues"
GENERATED_CODE = ["apis/*/zz_*_terraformed.go", "apis/*/zz_groupversion_info.go"]

Input = dict[str, Any]
Command = list[str | Path]


def table_command(copies: Copies, table: Input) -> Command:
    clone = copies.clone(table["repository"], table["commit"])
    about = [f"repository {table['repository']}", f"licence {table['licence']}"]
    about += [f"package {name}" for name in table["packages"]]
    command: Command = [FINEPRINT, "rules", "tables", clone, "--commit", table["commit"]]
    command += [f"--folder={folder}" for folder in table.get("folders", ["package/crds"])]
    command += [f"--since={table['since']}"] if "since" in table else []
    return command + [f"--about={line}" for line in about]


def kubernetes_command(copies: Copies, table: Input, scratch: Path) -> Command:
    about = [f"repository {table['repository']}", f"licence {table['licence']}", "package kube-apiserver"]
    command: Command = [FINEPRINT, "rules", "tables", *(f"--about={line}" for line in about)]
    for release, kinds in table["removed"].items():
        command += [f"--about=removed {release} {line}" for line in kinds]
    for release, server in table["servers"].items():
        (scratch / release).mkdir()
        documents = scratch / "documents" / release
        kubernetes.save_documents(copies.file(server["file"], server["sha256"]), scratch / release, documents)
        command += ["--schemas", documents]
    return command


def sdk_command(copies: Copies, table: Input, scratch: Path) -> Command:
    about = [f"repository {table['repository']}", f"licence {table['licence']}"]
    command: Command = [FINEPRINT, "rules", "tables", *(f"--about={line}" for line in about)]
    for release, sdk in table["sdks"].items():
        command += ["--schemas", save_schema(copies, sdk, scratch / release).parent]
    return command


def save_schema(copies: Copies, sdk: Input, folder: Path) -> Path:
    folder.mkdir()
    (folder / "schema.json").write_text(json.dumps(pulumi.schema(copies.file(sdk["file"], sdk["sha256"]))))
    return folder / "schema.json"


def pack_command(copies: Copies, inputs: Input, provider: str, scratch: Path) -> Command:
    own, table, wrapper = inputs["packs"][provider], inputs["tables"][provider], scratch / "wrapper"
    pack = inputs["packs"][own.get("bridges", provider)]
    # The provider needs no network, so it gets none.
    command: Command = ["unshare", "--net", "--map-root-user", FINEPRINT, "rules", "derive"]
    for number, source in enumerate(pack.get("sources", [])):
        command += ["--source", unpack(copies, source, scratch / str(number))]
    if "sdk" in own:
        command += ["--pulumi", save_schema(copies, table["sdks"][own["sdk"]], wrapper)]
    else:
        patterns = ["package/crds/*.yaml", *GENERATED_CODE]
        patterns += [] if pack.get("runs_terraform") else ["config/*.go"]
        patterns += ["config/schema.json"] if pack.get("has_schema") else []
        extract(copies.read(table["repository"], table["commit"], patterns), wrapper)
        command += ["--crds", wrapper / "package/crds", "--source", wrapper]
    if binary := pack.get("binary"):
        command += ["--provider", copies.file(binary["file"], binary["sha256"]), "--answers", copies.root / "answers"]
    for name in pack.get("models", []):
        command += ["--model", unpack(copies, inputs["models"][name], scratch / name)]
    command += ["--schema", wrapper / "config/schema.json"] if pack.get("has_schema") else []
    command += ["--release", pack["release"]] if "release" in pack else []
    return command + (["--terraform-cli"] if pack.get("runs_terraform") else [])


def unpack(copies: Copies, source: Input, folder: Path) -> Path:
    if "file" in source:
        with zipfile.ZipFile(copies.file(source["file"], source["sha256"])) as archive:
            archive.extractall(folder)
        return folder
    files = copies.read(source["repository"], source["commit"], source["paths"])
    return extract(aws_index.go_files(files) if source.get("is_index") else files, folder)


def extract(files: Iterable[tuple[str, bytes]], folder: Path) -> Path:
    for path, content in files:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def command_for(folder: str, inputs: Input, copies: Copies, scratch: Path) -> Command:
    name = Path(folder).name
    table = inputs["tables"][name]
    if not folder.startswith("crds"):
        return pack_command(copies, inputs, name, scratch)
    if "sdks" in table:
        return sdk_command(copies, table, scratch)
    return kubernetes_command(copies, table, scratch) if "servers" in table else table_command(copies, table)


def regenerate(folder: str, inputs: Input, copies: Copies) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        if folder == CATALOGUES:
            models = {
                name: (unpack(copies, it, scratch / name), f"{it['release']} ({it['licence']})")
                for name, it in inputs["models"].items()
                if "file" in it
            }
            catalogues.write(models, scratch / "out")
        else:
            subprocess.run([*command_for(folder, inputs, copies, scratch), "--out", scratch / "out"], check=True)
        shutil.rmtree(ROOT / folder, ignore_errors=True)
        shutil.move(scratch / "out", ROOT / folder)


def main() -> int:
    inputs = tomllib.loads((ROOT / "regenerate/inputs.toml").read_text())
    folders = [f"crds/releases/{name}" for name in inputs["tables"]]
    folders += [CATALOGUES, *(f"rules/derived/{name}" for name in inputs["packs"])]
    parser = argparse.ArgumentParser(prog="python3 regenerate", description=__doc__)
    parser.add_argument("copies", type=Path, help="the folder with the copies")
    parser.add_argument("only", nargs="*", help="folders to write, such as crds/releases/helm or rules/derived")
    arguments = parser.parse_args()
    chosen = [it for it in folders if any(Path(it).is_relative_to(only) for only in arguments.only or ["."])]
    if not chosen:
        parser.error(f"inputs.toml has nothing for {' '.join(arguments.only)}")
    status = 0
    for folder in chosen:
        print(folder, file=sys.stderr)
        try:
            regenerate(folder, inputs, Copies(arguments.copies.resolve()))
        except (Missing, OSError, subprocess.CalledProcessError) as fault:
            print(f"error: {folder} stays as it was: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
