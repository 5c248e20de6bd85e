"""The build steps that run inside Pyodide, since bytecode must come from the Python that will load it.

Each reads /job/in and writes /job/out. Nothing here may import the rest of the package.
"""

import ast
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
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
# The standard library imports these only for its own command lines, self-tests and hints, for the
# network, or in place of a C module that Pyodide has.
_UNREACHED = re.compile(r"_py(datetime|decimal|repl)|argparse|difflib|doctest|gettext|pydoc|urllib\.request")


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
    """Compiles just the modules that are loaded by installing a wheel, and by the game's imports."""
    sys.path.append(str(_IN / "micropip"))
    await import_module("micropip").install(f"emfs:{next(_IN.glob('*.whl'))}", deps=False)

    library = Path("/stdlib")
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as archive:
        archive.extractall(library)
    sources = _modules(library)
    for name in [*(_IN / "imports.txt").read_text().split(), *_HIDDEN]:
        import_module(name)
        # Its functions may import more when they are called, as `Counter.most_common` does.
        for lazy in set(imports_in(sources[name].read_bytes(), sys.modules[name].__package__ or "")):
            if lazy in sources and not _UNREACHED.match(lazy):
                with suppress(ImportError):  # Some are for other systems.
                    import_module(lazy)

    for root, out in ((library, "stdlib"), (_IN / "micropip", "micropip")):
        for name, source in _modules(root).items():
            if name in sys.modules and not _is_built_in(name):
                _compile(source, root, _OUT / out)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _modules(root: Path) -> dict[str, Path]:
    return {module_name(str(path.relative_to(root))): path for path in sorted(root.rglob("*.py"))}


def _is_built_in(name: str) -> bool:
    return getattr(sys.modules[name].__spec__, "origin", None) == "frozen"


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
