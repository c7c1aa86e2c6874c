"""The OpenAPI documents of real API servers, each of which is started on loopback for a few seconds."""

import json
import socket
import ssl
import subprocess
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

SECONDS_TO_START = 120


@contextmanager
def running(*command: str | Path) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as held:
        return int(held.getsockname()[1])


def get(port: int, path: str) -> bytes:
    # The server makes its own certificate.
    context = ssl.create_default_context()
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    request = urllib.request.Request(f"https://127.0.0.1:{port}{path}", headers={"Authorization": "Bearer admin"})
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context))
    with opener.open(request, timeout=30) as answer:
        return bytes(answer.read())


def save_documents(server: Path, scratch: Path, out: Path) -> None:
    """With every API and feature switched on, since a user's cluster may have any of them."""
    client, peer, port = free_port(), free_port(), free_port()
    key, store = scratch / "accounts.key", f"http://127.0.0.1:{client}"
    subprocess.run(["openssl", "genrsa", "-out", key, "2048"], check=True, capture_output=True)
    (scratch / "tokens").write_text("admin,admin,admin,system:masters\n")
    etcd = [f"--listen-client-urls={store}", f"--advertise-client-urls={store}", f"--data-dir={scratch}/etcd"]
    flags = [f"--etcd-servers={store}", "--bind-address=127.0.0.1", f"--secure-port={port}", f"--cert-dir={scratch}"]
    flags += ["--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none", f"--token-auth-file={scratch}/tokens"]
    flags += [f"--service-account-{it}={key}" for it in ("key-file", "signing-key-file")]
    flags += ["--service-account-issuer=https://127.0.0.1", "--runtime-config=api/all=true"]
    flags += ["--feature-gates=AllAlpha=true,AllBeta=true"]
    with ExitStack() as stack:
        stack.enter_context(running("etcd", *etcd, f"--listen-peer-urls=http://127.0.0.1:{peer}", "--unsafe-no-fsync"))
        stack.enter_context(running(server, *flags))
        deadline = time.monotonic() + SECONDS_TO_START
        while not is_ready(port):
            if time.monotonic() > deadline:
                raise OSError(f"{server} did not become ready")
            time.sleep(0.5)
        out.mkdir(parents=True)
        for path in json.loads(get(port, "/openapi/v3"))["paths"]:
            if path == "api/v1" or (path.startswith("apis/") and path.count("/") == 2):
                (out / f"{path.replace('/', '_')}.json").write_bytes(get(port, f"/openapi/v3/{path}"))


def is_ready(port: int) -> bool:
    try:
        get(port, "/readyz")
        return b"apiregistration" in get(port, "/openapi/v3")
    except (urllib.error.URLError, OSError):
        return False
