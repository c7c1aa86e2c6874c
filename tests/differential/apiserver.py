"""A throwaway API server on loopback, and fineprint's errors to hold against its verdicts."""

import collections
import contextlib
import http.client
import json
import os
import ssl
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Manifest = dict[str, Any]
STRICT_DRY_RUN = "?dryRun=All&fieldValidation=Strict"


class Server:
    def __init__(self, kubeconfig: Path) -> None:
        config = yaml.safe_load(kubeconfig.read_text())
        cluster = config["clusters"][0]["cluster"]
        trust = ssl.create_default_context(cafile=cluster["certificate-authority"])
        self.connection = http.client.HTTPSConnection(cluster["server"].removeprefix("https://"), context=trust)
        self.token = config["users"][0]["user"]["token"]

    def send(self, method: str, path: str, body: Manifest | None = None) -> tuple[int, Manifest]:
        media = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": media}
        self.connection.request(method, path, None if body is None else json.dumps(body), headers)
        response = self.connection.getresponse()
        text = response.read()
        return response.status, json.loads(text) if text.startswith(b"{") else {}


@contextlib.contextmanager
def running(*flags: str) -> Iterator[tuple[Server, Path]]:
    """A server with an empty store, and a folder to work in."""
    script = Path(os.environ["FINEPRINT_SHARED"]) / "bin/local-apiserver"
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        try:
            subprocess.run([script, "start", work / "server", *flags], check=True, stdout=subprocess.DEVNULL)
            yield Server(work / "server/kubeconfig"), work
        finally:
            subprocess.run([script, "stop", work / "server"], check=False)


def load(file: Path) -> list[Manifest]:
    return [document for document in yaml.load_all(file.read_text(), yaml.CSafeLoader) if isinstance(document, dict)]


def errors_by_file(work: Path, *arguments: str) -> dict[str, list[str]]:
    command = [os.environ["FINEPRINT"], "check", "--format=json", *arguments]
    environment = {**os.environ, "XDG_CACHE_HOME": str(work / "cache")}
    checked = subprocess.run(command, cwd=work, env=environment, stdout=subprocess.PIPE, check=False)
    errors = collections.defaultdict(list)
    for finding in json.loads(checked.stdout)["findings"]:
        if finding["severity"] == "error":
            errors[finding["file"]].append(finding["message"])
    return errors
