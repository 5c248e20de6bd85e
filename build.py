"""Builds, serves, tests and benchmarks Spades from a checkout. With no command, writes the site to dist/."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable, Sequence
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Spades needs Python 3.11 or later.")

from spades.tools.site import command
from spades.tools.site.files import ROOT, BuildError, Files, fingerprint, write_tree

DIST, VENV, WEB = ROOT / "dist", ROOT / ".venv", ROOT / "web"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / "python"
CHROMIUM = ("chromium", "chromium-browser")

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
    set_up_chromium(("chromium-headless-shell", *CHROMIUM), "--only-shell")
    return run_all(
        [TOOLS / "ruff", "check"],
        [TOOLS / "ruff", "format", "--check"],
        [TOOLS / "mypy"],
        [TOOLS / "lint-imports"],
        [npm(), "--prefix", WEB, "run", "--silent", "lint"],
        [npm(), "--prefix", WEB, "run", "--silent", "types"],
        [PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"],
    )


def bench() -> int:
    set_up_tools()
    set_up_chromium(CHROMIUM, "--no-shell")
    scripts = sorted((ROOT / "tests" / "benchmarks").glob("bench_*.py"))
    return run_all(*((PYTHON, "-m", f"tests.benchmarks.{script.stem}") for script in scripts))


def set_up_tools() -> None:
    if not VENV.exists():
        venv.create(VENV, with_pip=True)
    install(
        ROOT / "pyproject.toml", VENV, [PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]"]
    )
    install(WEB / "package-lock.json", WEB / "node_modules", [npm(), "--prefix", WEB, "ci", "--silent"])


def set_up_chromium(programs: Sequence[str], part: str) -> None:
    """Installs Playwright's own, unless one of `programs` is on PATH."""
    if not any(map(shutil.which, programs)):
        require([PYTHON, "-m", "playwright", "install", part, "chromium"])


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
        raise BuildError("the tests and benchmarks need Node and npm, which are not on PATH")
    return path


def require(step: Step) -> None:
    if not passes(step):
        raise BuildError(f"could not set up the tools: `{shown(step)}` failed")


def run_all(*steps: Step) -> int:
    """Runs every step, so that one run shows every fault."""
    failed = [step for step in steps if not passes(step)]
    for step in failed:
        print(f"Failed: {shown(step)}", file=sys.stderr)
    return 1 if failed else 0


def passes(step: Step) -> bool:
    print(f"\n$ {shown(step)}", flush=True)
    return subprocess.run(step, cwd=ROOT).returncode == 0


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
