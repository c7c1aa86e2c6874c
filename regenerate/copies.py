"""The local copies of the inputs, each checked against its pin."""

import hashlib
import subprocess
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path


class Missing(Exception):
    """An input is not there, or is not the pinned one."""


class Copies:
    """A folder with a clone of each repository as OWNER/NAME, and each file under its own name."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def file(self, name: str, sha256: str) -> Path:
        path = self.root / name
        if not path.is_file():
            raise Missing(f"{path} is missing")
        with path.open("rb") as opened:
            if (actual := hashlib.file_digest(opened, "sha256").hexdigest()) != sha256:
                raise Missing(f"{path} has the checksum {actual}, and not {sha256}")
        return path

    def clone(self, repository: str, commit: str) -> Path:
        path = self.root / repository
        if subprocess.run(["git", "-C", path, "cat-file", "-e", commit], capture_output=True, check=False).returncode:
            raise Missing(f"{path} is no clone of {repository} with the commit {commit}")
        return path

    def read(self, repository: str, commit: str, patterns: list[str]) -> Iterator[tuple[str, bytes]]:
        """The path and the content of each file that matches. A `*` crosses folders."""
        git: list[str | Path] = ["git", "-C", self.clone(repository, commit)]
        listing = subprocess.check_output([*git, "ls-tree", "-r", "-z", commit], text=True)
        with subprocess.Popen([*git, "cat-file", "--batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
            assert reader.stdin and reader.stdout
            for entry in listing.split("\0"):
                about, _, path = entry.partition("\t")
                if any(fnmatchcase(path, pattern) for pattern in patterns):
                    reader.stdin.write(about.split()[2].encode() + b"\n")
                    reader.stdin.flush()
                    size = reader.stdout.readline().split()[-1]
                    if not size.isdigit():
                        raise Missing(f"the clone of {repository} lacks {path}")
                    yield path, reader.stdout.read(int(size) + 1)[:-1]
