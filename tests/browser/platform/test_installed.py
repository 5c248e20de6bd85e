"""`spades serve`, installed outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from spades.tools.site.files import PACKAGE, ROOT, default_cache, read_tree, write_tree
from spades.tools.site.runtime import MICROPIP, PYODIDE
from tests.browser.playing import finish_hand, start_level


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True)


def pip(action, *arguments):
    run(sys.executable, "-m", "pip", action, "--quiet", "--no-index", "--no-build-isolation", *arguments)


def built_wheel(folder):
    pip("wheel", "--wheel-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        assert not any("node_modules" in name for name in archive.namelist())
    return wheel


def git_address(folder):
    """A repository of the sources as they are now, committed or not."""
    write_tree(read_tree(PACKAGE), folder / "spades")
    write_tree(read_tree(ROOT / "web", ["node_modules"]), folder / "web")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    for arguments in (("init", "--quiet"), ("add", "."), ("commit", "--quiet", "--message=test")):
        run(*git, *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.usefixtures("site")  # Which leaves the checkout's cache as one run would.
@pytest.mark.parametrize(("source", "has_node"), [(built_wheel, False), (git_address, True)])
def test_an_installed_copy_plays_a_hand_and_fetches_nothing_again(page, tmp_path, source, has_node):
    installed, cache, programs = tmp_path / "installed", tmp_path / "cache", tmp_path / "programs"
    pip("install", "--target", installed, source(tmp_path / "source"))
    for name in (PYODIDE.name, MICROPIP.name, "libraries"):
        shutil.copytree(default_cache() / name, cache / "spades" / name)
    programs.mkdir()
    if has_node:
        (programs / "node").symlink_to(shutil.which("node"))

    environment = os.environ | {"PYTHONPATH": installed, "XDG_CACHE_HOME": cache, "PATH": programs}
    # -S hides this Python's own packages, and the checkout with them.
    command = [sys.executable, "-S", installed / "bin" / "spades", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=programs, env=environment, **pipes) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            assert address, server.stderr.read()
            start_level(page, SimpleNamespace(address=address[0]))
            assert finish_hand(page) == "hand-over"
            page.close()
        finally:
            server.terminate()
        notes = server.stderr.read()
    assert notes == (
        "" if has_node else "Node was not found, so the game will be larger and slower to start.\n"
    )
