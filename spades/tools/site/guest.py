"""The build steps that run inside Pyodide, since bytecode must come from the Python that will load it.

Each reads /job/in and writes /job/out. Nothing here may import the rest of the package.
"""

import ast
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from py_compile import PycInvalidationMode
from py_compile import compile as compile_file
from zipfile import ZipFile

_IN, _OUT = Path("/job/in"), Path("/job/out")
# Python loads these by name, or from C, so no import statement shows them.
_CODECS = ("ascii", "latin_1", "unicode_escape", "utf_16", "utf_16_be", "utf_16_le", "utf_8_sig")
_HIDDEN = ("_strptime", "traceback", *(f"encodings.{codec}" for codec in _CODECS))
# The standard library imports these only for its own command lines and self-tests, or as a stand-in
# for a C module that Pyodide has.
_UNREACHED = {"_pydatetime", "_pydecimal", "_pyrepl", "argparse", "doctest", "pdb", "pydoc", "unittest"}


def imports_in(source: bytes, package: str) -> Iterator[str]:
    """Every name that may be a module which this source imports, at any depth."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)


def compile_package() -> None:
    for source in sorted(_IN.rglob("*.py")):
        _compile(source, _IN, _OUT)


async def trim_libraries() -> None:
    """Compiles what Pyodide and micropip load while installing a wheel, and all that the game can reach."""
    sys.path.append(str(_IN / "micropip"))
    await import_module("micropip").install(f"emfs:{next(_IN.glob('*.whl'))}", deps=False)
    loaded = set(sys.modules)

    library = Path("/stdlib")
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as archive:
        archive.extractall(library)
    sources = _modules(library)
    wanted = (_IN / "imports.txt").read_text().split()
    for name in sorted((loaded | _reachable([*wanted, *_HIDDEN], sources)) & sources.keys()):
        _compile(sources[name], library, _OUT / "stdlib")
    for name, source in _modules(_IN / "micropip").items():
        if name in loaded:
            _compile(source, _IN / "micropip", _OUT / "micropip")


def _modules(root: Path) -> dict[str, Path]:
    return {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in sorted(root.rglob("*.py"))
    }


def _reachable(roots: Iterable[str], sources: dict[str, Path]) -> set[str]:
    found: set[str] = set()
    pending = list(roots)
    while pending:
        name = pending.pop()
        if name in found or name not in sources:
            continue
        found.add(name)
        parent = name.rpartition(".")[0]
        package = name if sources[name].stem == "__init__" else parent
        imported = imports_in(sources[name].read_bytes(), package)
        pending += [parent, *(each for each in imported if each.partition(".")[0] not in _UNREACHED)]
    return found


def _compile(source: Path, root: Path, out: Path) -> None:
    name = source.relative_to(root)
    compile_file(
        str(source),
        str(out / name.with_suffix(".pyc")),
        str(name),
        doraise=True,
        # The libraries lose their docstrings and assertions. The game behaves as it does in CPython.
        optimize=0 if root == _IN else 2,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
