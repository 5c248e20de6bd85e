"""The build steps that run inside Pyodide, since bytecode must come from the Python that will load it.

Each reads /job/in and writes /job/out. Nothing here may import the rest of the package.
"""

import ast
import marshal
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

_IN, _OUT = Path("/job/in"), Path("/job/out")
# Python loads these by name, or from C, so no import statement shows them.
_CODECS = ("ascii", "latin_1", "unicode_escape", "utf_16", "utf_16_be", "utf_16_le", "utf_8_sig")
_HIDDEN = ("_strptime", "traceback", *(f"encodings.{codec}" for codec in _CODECS))
# The standard library imports these only for its own command lines, self-tests and hints, for the
# network, or in place of a C module that Pyodide has.
_UNREACHED = re.compile(
    r"_py(datetime|decimal|repl)|argparse|difflib|doctest|get(opt|text)|pydoc|statistics|urllib\.request"
)
_SAME_LINE = b"\xe8\x00"
"""In a code object's table of lines: one unit of bytecode, on the same line as the one before."""


def imports_in(source: bytes, package: str) -> Iterator[str]:
    """Every name that may be a module which this source imports, at any depth."""
    for node in ast.walk(ast.parse(source)):
        yield from names_imported(node, package)


def names_imported(node: ast.AST, package: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), package)
        yield base
        yield from (f"{base}.{alias.name}" for alias in node.names)


def compile_package() -> None:
    for source in sorted(_IN.rglob("*.py")):
        _write(_compiled(source, _IN), _OUT)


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
                _write(_without_lines(_compiled(source, root)), _OUT / out)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _modules(root: Path) -> dict[str, Path]:
    return {module_name(str(path.relative_to(root))): path for path in sorted(root.rglob("*.py"))}


def _is_built_in(name: str) -> bool:
    return getattr(sys.modules[name].__spec__, "origin", None) == "frozen"


def _compiled(source: Path, root: Path) -> CodeType:
    """Without docstrings, assertions or the types of functions, each of which would be a function itself."""
    name = source.relative_to(root)
    tree = ast.parse(source.read_bytes(), name)
    for node in ast.walk(tree):
        # A decorator may read the types, as `singledispatch` does.
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
    code: CodeType = compile(tree, name, "exec", optimize=2)
    return code


def _without_lines(code: CodeType) -> CodeType:
    """A traceback still names each function and its first line, which is enough for a library."""
    inner = tuple(_without_lines(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_consts=inner, co_linetable=_SAME_LINE * (len(code.co_code) // 2))


def _write(code: CodeType, out: Path) -> None:
    target = out / Path(code.co_filename).with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    # The rest of the header would tie the bytecode to its source, which is not shipped.
    target.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
