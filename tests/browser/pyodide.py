"""Runs Python code in a built site's own Pyodide, under Node."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from spades.tools.site.places import write_tree


def run_in_pyodide(site, code):
    """Returns what the code printed. It can import the wheel, and only those libraries that the game uses."""
    with TemporaryDirectory() as folder:
        write_tree(site, Path(folder))
        command = ["node", Path(__file__).with_suffix(".mjs"), folder]
        result = subprocess.run(command, input=code, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout
