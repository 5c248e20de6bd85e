"""Fetches Pyodide and micropip once, and checks every file against its pinned hash."""

import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Mapping
from hashlib import sha256
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen

from spades.tools.site.files import BuildError, Files, made_once, read_tree, write_tree

# 314.0.8 lacks this release's guard against a crash in iOS 18's WebKit.
PYODIDE_VERSION = "314.0.7"
MICROPIP_VERSION = "0.11.1"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
_CDN = "https://cdn.jsdelivr.net"
_PATIENCE_SECONDS = 60


class Download(NamedTuple):
    name: str
    hashes: Mapping[str, tuple[str, ...]]
    """By file, the SHA-256 of each accepted copy."""
    client: Callable[[Path], Files | None]
    """Gets the files with a package manager, in a scratch folder. None if that manager is not installed."""
    cdn: str


def _run(*command: str, folder: Path) -> None:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if result.returncode:
        raise OSError(" ".join(result.stderr.split())[:300] or f"{command[0]} failed")


def _with_npm(scratch: Path) -> Files | None:
    if not (npm := shutil.which("npm")):
        return None
    _run(npm, "pack", f"pyodide@{PYODIDE_VERSION}", "--loglevel=error", folder=scratch)
    with tarfile.open(scratch / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }


def _with_pip(scratch: Path) -> Files | None:
    if not find_spec("pip"):
        return None
    options = ("--no-deps", "--only-binary=:all:", "--python-version=3.14", "--quiet")
    _run(sys.executable, "-m", "pip", "download", *options, f"micropip=={MICROPIP_VERSION}", folder=scratch)
    return read_tree(scratch)


PYODIDE = Download(
    f"pyodide-{PYODIDE_VERSION}",
    {
        "pyodide.mjs": ("6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",),
        "pyodide.asm.mjs": ("f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",),
        "pyodide.asm.wasm": ("cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",),
        "python_stdlib.zip": ("fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",),
        "pyodide-lock.json": ("5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",),
    },
    _with_npm,
    f"{_CDN}/npm/pyodide@{PYODIDE_VERSION}",
)
MICROPIP = Download(
    f"micropip-{MICROPIP_VERSION}",
    {
        MICROPIP_WHEEL: (
            "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",  # PyPI's build
            "e2d52886594fd4cd0d0847110a1c34ae0134d3a970eb4496d3b5eb31ee2d8af6",  # Pyodide's build
        )
    },
    _with_pip,
    f"{_CDN}/pyodide/v{PYODIDE_VERSION}/full",
)


def fetch(download: Download, cache: Path) -> Path:
    """The folder that holds the checked files."""
    folder = made_once(cache / download.name, lambda draft: write_tree(_get(download), draft))
    if damaged := _mismatches(download, read_tree(folder)):
        raise BuildError(f"the cached {damaged} is damaged: delete {folder} to fetch it again")
    return folder


def _get(download: Download) -> Files:
    print(f"Fetching {download.name}, once.", file=sys.stderr)
    try:
        with TemporaryDirectory() as scratch:
            files = download.client(Path(scratch)) or _from_cdn(download)
    except (OSError, HTTPException, tarfile.TarError) as error:
        raise BuildError(f"could not fetch {download.name}: {error}") from error
    if tampered := _mismatches(download, files):
        raise BuildError(f"the download of {tampered} does not match its pinned hash, so nothing was kept")
    return {name: files[name] for name in download.hashes}


def _from_cdn(download: Download) -> Files:
    files = {}
    for name in download.hashes:
        with urlopen(f"{download.cdn}/{name}", timeout=_PATIENCE_SECONDS) as response:
            files[name] = response.read()
    return files


def _mismatches(download: Download, files: Files) -> str:
    return ", ".join(
        name for name, pins in download.hashes.items() if sha256(files.get(name, b"")).hexdigest() not in pins
    )
