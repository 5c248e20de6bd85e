"""Runs Python code in a built site's own Pyodide, under Node, or in CPython for comparison."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from spades.tools.site.files import write_tree


def run_in_pyodide(site, code, *flags):
    """Returns what the code printed. It can import the wheel, and only those libraries that the game uses."""
    with TemporaryDirectory() as folder:
        write_tree(site, Path(folder))
        return _output(["node", Path(__file__).with_suffix(".mjs"), folder, *flags], code)


def run_in_cpython(code):
    return _output([sys.executable, "-X", "utf8"], code)


def _output(command, code):
    result = subprocess.run(command, input=code, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout
