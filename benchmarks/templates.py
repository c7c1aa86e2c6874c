"""The CPU time of templates: charts beside Helm, a repository of many conditions, and growth with a template's size.

Needs FINEPRINT, and `helm` on the PATH. It fails if a target is missed.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Command, medians

RUNS = 5
XRD = """\
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: queues.example.org}
spec:
  group: example.org
  names: {kind: Queue, plural: queues}
  versions:
  - name: v1
    served: true
    referenceable: true
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {FIELDS}}}}}
"""
FIELD = "q@: {type: object, properties: {fifo: {type: boolean}, days: {type: integer}, scope: {enum: [queue], type: string}}}"
COMPOSITION = """\
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: queues}
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: Queue}
  mode: Pipeline
  pipeline:
  - step: render
    functionRef: {name: function-go-templating}
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
"""
QUEUE = """\
{{- with ROOT.q@ }}
---
apiVersion: sqs.aws.upbound.io/v1beta1
kind: Queue
metadata:
  name: q@
  annotations: {gotemplating.fn.crossplane.io/composition-resource-name: q@}
spec:
  forProvider:
    region: eu-west-1
    {{- if .fifo }}
    fifoQueue: true
    deduplicationScope: {{ .scope | default "queue" }}
    {{- else }}
    messageRetentionSeconds: {{ mul (.days | default 4) 86400 }}
    {{- end }}
{{- end }}
"""


def check(*paths: Path) -> Command:
    return [os.environ["FINEPRINT"], "check", *paths]


def milliseconds(*commands: Command) -> list[float]:
    return [1000 * cost.seconds for cost in medians(RUNS, *commands)]


def charts(folder: Path) -> bool:
    """Helm reads no CRD and no other file of values, but the whole folder is checked all the same."""
    ratios = []
    for chart in sorted(folder.iterdir()):
        helm: Command = ["helm", "template", chart]
        if subprocess.run(helm, capture_output=True, check=False).returncode == 0:
            ours, theirs = milliseconds(check(chart), helm)
            ratios.append(ours / theirs)
            print(f"{chart.name}: {ours:.0f} ms, {ours / theirs:.2f} of Helm's")
    print(f"{len(ratios)} charts: {statistics.median(ratios):.2f} at the median, {max(ratios):.2f} at most")
    return max(ratios) < 1


def generated(count: int) -> dict[str, dict[str, str]]:
    def each(text: str, root: str = "") -> list[str]:
        return [text.replace("@", str(number)).replace("ROOT", root) for number in range(count)]

    lines = "".join(each(QUEUE, ".observed.composite.resource.spec")).splitlines(keepends=True)
    chart = {
        "Chart.yaml": "apiVersion: v2\nname: queues\nversion: 1.0.0\n",
        "values.yaml": "".join(each("q@: {fifo: true, days: 4}\n")),
    }
    return {
        "Composition": {
            "xrd.yaml": XRD.replace("FIELDS", ", ".join(each(FIELD))),
            "composition.yaml": COMPOSITION + "".join(" " * 10 + line for line in lines),
        },
        "chart": chart | {"templates/queues.yaml": "".join(each(QUEUE, ".Values"))},
        "chart with a file each": chart
        | {f"templates/{number}.yaml": text for number, text in enumerate(each(QUEUE, ".Values"))},
    }


def growth() -> bool:
    times: dict[str, list[float]] = {}
    for count in (100, 1_000):
        for sort, files in generated(count).items():
            with tempfile.TemporaryDirectory() as name:
                (Path(name) / "templates").mkdir()
                for file, text in files.items():
                    (Path(name) / file).write_text(text)
                times.setdefault(sort, []).extend(milliseconds(check(Path(name))))
    for sort, (small, large) in times.items():
        print(f"a {sort} of 100 resources: {small:.0f} ms, of 1,000: {large:.0f} ms, {large / small:.1f} times")
    return all(large / small < 13 for small, large in times.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--charts", type=Path, help="a folder of charts that have their dependencies")
    parser.add_argument("--project", type=Path, help="a project with a large template, its XRD and its Composition")
    arguments = parser.parse_args()
    holds = growth()
    if arguments.charts:
        holds &= charts(arguments.charts)
    if project := arguments.project:
        own, whole = milliseconds(check(project / "apis", project / "functions"), check(project))
        print(f"the project's template: {own:.0f} ms, and {whole:.0f} ms with its claims")
        holds &= own < 500
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
