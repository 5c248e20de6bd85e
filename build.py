"""Builds, serves, tests and benchmarks Spades from a checkout. With no command, writes the site to dist/."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Spades needs Python 3.11 or later.")

from spades.tools.site import command
from spades.tools.site.files import ROOT, BuildError, Files, fingerprint, write_tree

DIST, VENV, WEB = ROOT / "dist", ROOT / ".venv", ROOT / "web"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / "python"

Step = Sequence[str | Path]


def write_dist() -> Files:
    site = command.build()
    shutil.rmtree(DIST, ignore_errors=True)
    write_tree(site, DIST)
    return site


def build() -> int:
    print(f"Wrote {len(write_dist())} files to {DIST}")
    return 0


def test() -> int:
    set_up_tools()
    linters: list[Step] = [
        [TOOLS / "ruff", "check"],
        [TOOLS / "ruff", "format", "--check"],
        [TOOLS / "mypy"],
        [TOOLS / "lint-imports"],
        [npm(), "--prefix", WEB, "run", "--silent", "lint"],
        [npm(), "--prefix", WEB, "run", "--silent", "types"],
    ]
    with ThreadPoolExecutor() as pool:
        chromium = pool.submit(set_up_chromium, whole=False)
        site = pool.submit(command.build)  # It fills the cache that the tests share.
        failed = failures(linters)
        chromium.result()
        site.result()
    pytest: Step = [PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return report(failed + failures([pytest]))


def bench() -> int:
    set_up_tools()
    set_up_chromium(whole=True)
    scripts = sorted((ROOT / "tests" / "benchmarks").glob("bench_*.py"))
    return report(failures([(PYTHON, "-m", f"tests.benchmarks.{script.stem}") for script in scripts]))


def set_up_tools() -> None:
    npm_ci: Step = [npm(), "--prefix", WEB, "ci", "--silent"]
    if not shutil.which("pip", path=TOOLS):
        require([sys.executable, "-m", "venv", VENV])
    pip_install: Step = [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--editable", ".[test]"]
    with ThreadPoolExecutor() as pool:
        node_tools = pool.submit(install, WEB / "package-lock.json", WEB / "node_modules", npm_ci)
        install(ROOT / "pyproject.toml", VENV, pip_install)
        node_tools.result()


def set_up_chromium(whole: bool) -> None:
    """Tries each way to install it, until it starts. The tests need only its headless shell."""
    for way in [[], *chromium_installers(whole)]:
        if all(map(passes, way)) and chromium_starts(whole):
            return
    raise BuildError("could not install a Chromium that starts. Install one yourself, and put it on PATH")


def chromium_starts(whole: bool) -> bool:
    probe: Step = [PYTHON, "-m", "tests.browser.chromium", "whole" if whole else "shell"]
    return subprocess.run(probe, cwd=ROOT, capture_output=True).returncode == 0


def chromium_installers(whole: bool) -> list[list[Step]]:
    download: Step = [
        PYTHON,
        "-m",
        "playwright",
        "install",
        "--no-shell" if whole else "--only-shell",
        "chromium",
    ]
    if not shutil.which("apt-get"):
        return [[download]]
    is_root = os.name == "posix" and os.geteuid() == 0
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    packages = ["chromium" if whole else "chromium-headless-shell", "fonts-dejavu-core"]
    debian: list[Step] = [[*apt, "update"], [*apt, "install", "--no-install-recommends", *packages]]
    # Ubuntu has no such package, and a bare system lacks the libraries that the download needs.
    with_libraries: list[Step] = [[*download, "--with-deps"]]
    # The download comes first where the package would need a password.
    return [debian, [download], with_libraries] if is_root else [[download], debian, with_libraries]


def install(recipe: Path, folder: Path, step: Step) -> None:
    """Runs an installer, unless `folder` was last installed from this very recipe."""
    mark = folder / f".installed-{fingerprint([recipe.read_bytes()])}"
    if not mark.exists():
        require(step)
        for stale in folder.glob(".installed-*"):
            stale.unlink()
        mark.touch()


def npm() -> str:
    if not (path := shutil.which("npm")):
        raise BuildError("the tests and benchmarks need Node (20.19 or later) and npm, which are not on PATH")
    return path


def require(step: Step) -> None:
    if not passes(step):
        raise BuildError(f"could not set up the tools: `{shown(step)}` failed")


def failures(steps: Sequence[Step]) -> list[Step]:
    """Runs every step, so that one run shows every fault."""
    return [step for step in steps if not passes(step)]


def report(failed: Sequence[Step]) -> int:
    for step in failed:
        print(f"Failed: {shown(step)}", file=sys.stderr)
    return 1 if failed else 0


def passes(step: Step) -> bool:
    print(f"\n$ {shown(step)}", flush=True)
    try:
        return subprocess.run(step, cwd=ROOT).returncode == 0
    except FileNotFoundError as error:
        print(error, file=sys.stderr)
        return False


def shown(step: Step) -> str:
    return " ".join(
        [Path(step[0]).name, *(word.name if isinstance(word, Path) else word for word in step[1:])]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    command.register(commands)
    commands.add_parser("test", help="run the linters, the type checkers and every test")
    commands.add_parser("bench", help="run the benchmarks, each beside its baseline")
    args = parser.parse_args()
    actions: dict[str | None, Callable[[], int]] = {
        None: build,
        "serve": lambda: command.serve(args.port, write_dist),
        "test": test,
        "bench": bench,
    }
    try:
        return actions[args.command]()
    except BuildError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
