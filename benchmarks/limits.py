#!/usr/bin/env python3
"""Gives `fineprint check` the costliest inputs, with 2 GiB of address space.

Each input comes in two sizes. It fails unless every run ends with a verdict or a refusal, still checks the file beside
the input, and takes no more than twice the time that linear growth would. Python, for `wait4` and `setrlimit`.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
STEP = 4
# A shorter run is too noisy to compare.
FLOOR_SECONDS = 0.25
MAX_SECONDS = 30

Files = dict[str, str]
EC2 = "---\n{apiVersion: ec2.aws.upbound.io/v1beta1, kind: KIND, metadata: {name: network-@}, spec: {forProvider: {"
VPC = EC2.replace("KIND", "VPC") + "region: a}}}\n"
SUBNET = EC2.replace("KIND", "Subnet") + "region: a, cidrBlock: 10.0.0.0/24, vpcIdRef: {name: NAME}}}}\n"
WIDGET = "apiVersion: example.org/v1\nkind: Widget\nmetadata: {name: a}\n"
TEXT, LIST = {"type": "string"}, {"type": "array", "items": {"type": "string"}}
FIELDS = {f"aFieldWithALongNameNumber{n}": TEXT for n in range(100)}
BLOCK = {"type": "object", "properties": FIELDS}
SPEC = {
    "text": TEXT,
    "list": LIST,
    "other": LIST,
    "set": {**LIST, "x-kubernetes-list-type": "set"},
    "lists": {"type": "object", "additionalProperties": LIST},
    "blocks": {"type": "array", "items": BLOCK},
    "free": {"x-kubernetes-preserve-unknown-fields": True},
}


def crd(spec: str) -> str:
    schema = f'{{"openAPIV3Schema": {{"type": "object", "properties": {{"spec": {spec}}}}}}}'
    return (
        "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: widgets.example.org}\n"
        "spec:\n  group: example.org\n  names: {kind: Widget, plural: widgets}\n"
        f"  versions: [{{name: v1, served: true, schema: {schema}}}]\n"
    )


def pack(rules: str) -> Files:
    head = "apiVersion: fineprint.dev/v1alpha1\nkind: RulePack\nmetadata: {name: a}\nspec:\n  source: a\n"
    return {"pack.yaml": f"{head}  targets: [{{group: example.org, kind: Widget}}]\n  rules: [{rules}]\n"}


def each(template: str, size: int) -> str:
    """`template` over and over, with a new number for each `@`, to about `size` bytes."""
    if "@" not in template:
        return template * (size // len(template))
    return "".join(template.replace("@", f"{n:07}") for n in range(size // len(template.replace("@", "0" * 7))))


def plain(text: str) -> Files:
    return {"input.yaml": text}


def widget(spec: str, tail: str = "") -> Files:
    return plain(f"{WIDGET}spec: {{{spec}}}\n{tail}")


def composition(resources: str, sets: str = "") -> Files:
    head = "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\n"
    return plain(f"{head}spec: {{patchSets: [{sets}], resources: [{resources}]}}\n")


def base(patches: str, spec: str = "") -> str:
    return f"{{base: {{apiVersion: example.org/v1, kind: Widget, spec: {{{spec}}}}}, patches: [{patches}]}},"


def program(variable: str, resources: str) -> str:
    return f"variables: {{v: {variable}}}, resources: {{{resources}}}"


def bomb(level: str, size: int) -> Files:
    levels = (f"a{n + 1}: &a{n + 1} {level.replace('@', f'*a{n}')}\n" for n in range(size // 100))
    return plain(f"{WIDGET}a0: &a0 {{a: b}}\n{''.join(levels)}")


def nested(opener: str, inside: str, closer: str, times: int) -> str:
    return opener * times + inside + closer * times


def kustomizations(own: str, top: str, size: int) -> Files:
    """A folder for each KiB. `own` is its kustomization, and `top` one that has `@` for them all."""
    names = [f"apps/a{n}" for n in range(size >> 10)]
    files = {
        f"{name}/{file}": text for name in names for file, text in [("kustomization.yaml", own), ("a.yaml", WIDGET)]
    }
    base = {"apps/shared/kustomization.yaml": "resources: [a.yaml]", "apps/shared/a.yaml": WIDGET}
    return (
        files | base | plain("") | {"apps/kustomization.yaml": top.replace("@", ",".join(f"../{it}" for it in names))}
    )


def chart(template: str, values: str = "a: b") -> Files:
    return plain("") | {"apps/Chart.yaml": "name: a", "apps/values.yaml": values, "apps/templates/a.yaml": template}


def step(group: str, key: str, code: str) -> Files:
    """A Composition whose step has `code` under `key`, which has two parts."""
    outer, inner = key.split(".")
    given = f"{{apiVersion: {group}/v1, {outer}: {{{inner}: {json.dumps(code)}}}}}"
    return plain(
        f"apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nspec: {{pipeline: [{{input: {given}}}]}}"
    )


def go(template: str) -> Files:
    return step("gotemplating.fn.crossplane.io", "inline.template", template)


PATCHES = "patches: [{target: {kind: Widget}, patch: '[{op: add, path: /spec/text, value: a}]'}]"
USE = "r@: {type: 'a:b:C', properties: {a: '${v}'}},"
SELF_USES = "['${v}', '${v}', '${v}', '${v}']"
ITEM = "{apiVersion: example.org/v1, kind: Widget, metadata: {name: a, namespace: n@}, spec: {text: 1}},"
WRAPPER = "apiVersion: kubernetes.crossplane.io/v1alpha2\nkind: Object\nspec:\n  forProvider: {manifest: {a: b}}\n"
LOOP = "self.all(a, self.all(b, self.all(c, a + b + c != '')))"

# By name: the larger size in MiB, and the files for a size in bytes.
SHAPES: dict[str, tuple[float, Callable[[int], Files]]] = {
    "a document past the limit": (256, lambda n: widget(f"text: {'a' * n}")),
    "one line": (31, lambda n: widget(f"text: {'a' * n}")),
    "one folded text": (31, lambda n: plain(f"{WIDGET}spec:\n  text: >\n" + each("    a\n", n))),
    "line feeds": (256, lambda n: plain("\n" * n)),
    "empty documents": (16, lambda n: plain(each("---\n", n))),
    "broken documents": (31, lambda n: plain(each("---\n[\n", n))),
    "broken documents with CR": (31, lambda n: plain(each("---\r[\r", n))),
    "resources with no schema": (8, lambda n: plain(each("---\napiVersion: v1\nkind: A@\n", n))),
    "tiny items": (31, lambda n: widget(f"list: [{each('a,', n)}]")),
    "items below the limit": (
        3.8,
        lambda n: widget(f"list: [{each('a,', n)}]") | pack("{path: 'list[]', unique: true}"),
    ),
    "tiny keys": (31, lambda n: widget(f"free: {{{each('k@: a,', n)}}}")),
    "unknown keys": (11, lambda n: widget(each("k@: a,", n))),
    "duplicate keys": (4.7, lambda n: widget(each("a: a,", n))),
    "misspelt keys": (8, lambda n: widget(f"blocks: [{each('{aFieldWithALongNameNumbre@: a},', n)}]")),
    "faulty items": (3.8, lambda n: widget(f"list: [{each('1,', n)}]")),
    "repeated items": (3.8, lambda n: widget(f"set: [{each('a,', n)}]")),
    "items that break a rule": (3.8, lambda n: widget(f"list: [{each('a,', n)}]") | pack("{path: list, allowed: [b]}")),
    "faults below a long key": (2, lambda n: widget(f"lists: {{? {'k' * n} : [{each('1,', n // 8)}]}}")),
    "faults of a long name": (
        2,
        lambda n: plain(WIDGET.replace(": a}", f": {'a' * n}}}") + f"spec: {{list: [{each('1,', n // 8)}]}}"),
    ),
    "faults among aliases": (2, lambda n: widget(f"free: [&a a, {each('*a,', n)}], list: [{each('1,', n // 4)}]")),
    "faults among ignores": (
        2,
        lambda n: widget(f"list: [{each('1,', n // 8)}]", f"# fineprint: ignore[{each('a,', n)}]"),
    ),
    "ignores on one line": (31, lambda n: widget(f"text: '{'a' * n}{' # fineprint: ' * 1000}'")),
    "a list on one line": (8, lambda n: plain(f"{{apiVersion: v1, kind: List, items: [{each(ITEM, n)}]}}")),
    "namesakes in the old state": (
        8,
        lambda n: dict.fromkeys(["input.yaml", "old.yaml"], each(f"---\n{ITEM[:-1]}\n", n)),
    ),
    "nested brackets": (31, lambda n: plain("[" * n)),
    "nested JSON": (31, lambda n: plain(nested('{"a":', "1", "}", n // 6))),
    "nested dashes": (31, lambda n: plain(each("- ", n))),
    "items at the deepest level": (3.8, lambda n: widget(f"free: {nested('[', '&a ' + each('a,', n), ']', 250)}")),
    "a nested schema": (8, lambda n: widget("") | {"crd.yaml": crd(nested('{"not": ', "{}", "}", n // 9))}),
    "a nested pack": (8, lambda n: widget("") | pack(f"{{path: a, allowed: {nested('[', '', ']', n // 2)}}}")),
    "nested CEL": (0.09, lambda n: widget("") | pack(f"{{id: a, cel: '{nested('(', 'true', ')', n // 2)}'}}")),
    "an alias bomb": (1, lambda n: bomb("[@, @, @, @, @, @, @, @, @]", n)),
    "a merge bomb": (1, lambda n: bomb("{<<: [@, @, @, @, @, @, @, @, @]}", n)),
    "a variable of long text": (8, lambda n: plain(f"{{{program('a' * n, each(USE, n))}}}")),
    "variables of components": (
        2,
        lambda n: plain("components:\n" + each(f"  c@: {{{program(SELF_USES, USE)}}}\n", n)),
    ),
    "patches of high indexes": (
        1,
        lambda n: composition(each(base(f"{{fromFieldPath: 'spec.free{'[1000]' * 200}'}}"), n)),
    ),
    "a patch set for many bases": (
        4,
        lambda n: composition(
            each(base("{type: PatchSet, patchSetName: a}"), n),
            f"{{name: a, patches: [{each('{fromFieldPath: spec.free.a@},', 60_000)}]}}",
        ),
    ),
    "patches of a wide base": (
        8,
        lambda n: composition(base(each("{fromFieldPath: spec.free.a@},", n), f"free: {{{each('k@: a,', n // 2)}}}")),
    ),
    "missing patch sets": (
        2,
        lambda n: composition(base(each("{type: PatchSet, patchSetName: b@},", n)), each("{name: a@},", n)),
    ),
    "patches for earlier bases": (4, lambda n: composition(each(base(""), n) + each("{name: a@},", n // 2))),
    "references of an object": (4, lambda n: plain(f"{WRAPPER}  references: [{each('{toFieldPath: a@},', n)}]")),
    "sibling kustomizations": (12, lambda n: kustomizations("resources: [a.yaml]", f"resources: [@]\n{PATCHES}", n)),
    "overlays of one base": (12, lambda n: kustomizations(f"resources: [a.yaml, ../shared]\n{PATCHES}", "", n)),
    "addresses in many ranges": (
        2,
        lambda n: (
            widget(f"list: [{each('10.0.0.1,', n)}], other: [{each('11.0.0.0/8,', n)}10.0.0.0/8]")
            | pack("{path: list, within: other}, {disjoint: [list, other]}")
        ),
    ),
    "a condition for each item": (
        2,
        lambda n: (
            widget(f"list: [{each('a@,', n)}], {each('k@: a,', n // 8)} other: [{each('a@,', n)}]")
            | pack("{path: 'list[]', when: {'other[]': b}, allowed: [a]}")
        ),
    ),
    "a costly expression": (
        1,
        lambda n: widget(f"list: [{each('a,', n)}]") | pack(f'{{id: a, path: list, cel: "{LOOP}"}}'),
    ),
    "many costly expressions": (
        0.25,
        lambda n: widget(f"list: [{'a,' * 200}]") | pack(each(f'{{id: a@, path: list, cel: "{LOOP}"}},', n)),
    ),
    "a costly pattern": (
        8,
        lambda n: (
            widget(f"text: a{''.join(f'{n * n:b}' for n in range(n // 36))}")
            | pack("{path: text, pattern: '[01]*1[01]{900}[a-z]'}")
        ),
    ),
    "faults in a chart": (2, lambda n: chart(each(f"---\n{WIDGET}spec: {{text: {{{{ 1@ }}}} }}\n", n))),
    "slips among references": (2, lambda n: plain(each(VPC + SUBNET.replace("NAME", "netwrok-@"), n))),
    "references to one name": (2, lambda n: plain(each(VPC.replace("network-@", "NAME") + SUBNET, n))),
    "faults among values": (
        1,
        lambda n: chart(f"{WIDGET}spec: {{list: {{{{ toJson .Values.a }}}} }}", f"a: [{each('1,', n // 8)}]"),
    ),
    "switches of a chart": (
        2,
        lambda n: chart(f"{WIDGET}spec:\n free:\n" + each("{{ if .Values.a@ }}\n  k@: a{{ end }}", n)),
    ),
    "holes of a template": (2, lambda n: go(f"{WIDGET}spec:\n free:\n" + each("  k@:\n{{ toYaml .context.a@ }}\n", n))),
    "guesses of a template": (2, lambda n: go(each("{{ if eq .context.a `@` }}#a\n{{ end }}", n))),
    "variables of a template": (4, lambda n: go("{{ $a := 1 }}" + each("{{ $a@ := $a }}", n))),
    "a template that doubles": (1, lambda n: chart("{{ $a := `a` }}" + each("{{ $a = print $a $a }}", n))),
    "loops in loops": (1, lambda n: chart(each(nested("{{ range until 999 }}", "", "{{ end }}", 9), n))),
    "a line of KCL": (
        2,
        lambda n: step("krm.kcl.dev", "spec.source", f"a = [{each('{a = {b = 1} | {c = [1]}},', n)}]"),
    ),
    "dotted keys in KCL": (2, lambda n: step("krm.kcl.dev", "spec.source", f"a = {{{each('data.k@ = 1,', n)}}}")),
    "nested KCL": (2, lambda n: step("krm.kcl.dev", "spec.source", "a = " + nested("{a = [", "", "]}", n // 8))),
    "many large patterns": (0.1, lambda n: widget("text: a") | pack(each(r"{path: text, pattern: '\p{L}{900}@'},", n))),
}


@dataclass
class Run:
    seconds: float
    mib: float
    fault: str
    said: str


def confine() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MIB, 2048 * MIB))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024 * MIB, 1024 * MIB))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def write(folder: Path, make: Callable[[int], Files], size: int) -> None:
    """In a process of its own, since a child's peak memory starts at its parent's."""
    if os.fork() == 0:
        schema = crd(json.dumps({"type": "object", "properties": SPEC}))
        for name, text in ({"crd.yaml": schema, "beside.yaml": "a: ["} | make(size)).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, newline="")
        os._exit(0)
    os.wait()


def run(program: Path, output: str, make: Callable[[int], Files], size: int) -> Run:
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile() as out:
        folder = Path(name)
        write(folder, make, size)
        flags = {"--crds": "crd.yaml", "--rules": "pack.yaml", "--old": "old.yaml"}
        given = [f"{flag}={file}" for flag, file in flags.items() if (folder / file).exists()]
        command = [str(program), "check", f"--format={output}", *given, "beside.yaml", "input.yaml"]
        command += ["apps"] if (folder / "apps").exists() else []
        environment = {"XDG_CACHE_HOME": name}
        child = subprocess.Popen(command, cwd=folder, env=environment, stdout=out, stderr=out, preexec_fn=confine)  # noqa: PLW1509
        _, status, usage = os.wait4(child.pid, 0)
        out.seek(0)
        start = out.read(2000).decode(errors="replace")
        out.seek(max(0, os.fstat(out.fileno()).st_size - 2000))
        said = [line for line in (start + out.read().decode(errors="replace")).splitlines() if "limit" in line]
    code = os.waitstatus_to_exitcode(status)
    # Schemas and packs are needed for every file, so a run is refused as a whole if one of them passes a limit.
    is_sound = "beside.yaml" in start if code == 1 else code == 2 and start.startswith(("error: crd", "error: pack"))
    fault = "" if is_sound else f"status {code}: {start[:80]!r}"
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, fault, said[-1][-90:] if said else "")


def measure(program: Path, output: str, make: Callable[[int], Files], mib: float) -> tuple[Run, float]:
    """The run on the whole input, and its time over that on a part."""
    small = run(program, output, make, int(mib * MIB / STEP))
    large = small if small.fault else run(program, output, make, int(mib * MIB))
    return large, large.seconds / max(small.seconds, FLOOR_SECONDS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("words", nargs="*", help="only the inputs that have one of these in their names")
    parser.add_argument("--format", default="short")
    arguments = parser.parse_args()
    failed = False
    for name, (mib, make) in SHAPES.items():
        if arguments.words and not any(word in name for word in arguments.words):
            continue
        large, growth = measure(arguments.program.resolve(), arguments.format, make, mib)
        if growth > 2 * STEP:
            # Other work on the machine can stretch one run, and quadratic growth shows in both.
            large, growth = measure(arguments.program.resolve(), arguments.format, make, mib)
        fault = large.fault or ("it grows faster than its input" if growth > 2 * STEP else "")
        failed |= bool(fault)
        said = f"FAILED: {fault}" if fault else large.said
        print(f"{name:28} {large.seconds:5.1f} s  x{growth:<4.1f} {large.mib:5.0f} MiB  {said}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
