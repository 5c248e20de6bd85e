"""The archives that Pyodide loads: the standard library, micropip, the game's wheel and its later parts."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from spades.tools.site.compiler import imports_in, module_name
from spades.tools.site.files import (
    BuildError,
    Files,
    fingerprint,
    fingerprint_of,
    made_once,
    read_tree,
    write_tree,
)
from spades.tools.site.startup_modules import first_needed, package_of
from spades.tools.site.wheel import WHEEL_NAME, packed, unzipped, wheel_files, zipped

_COMPILER = Path(__file__).with_name("compiler.mjs")
_STOCK_LIBRARY = "python_stdlib.zip"


class Archives(NamedTuple):
    stdlib: bytes
    micropip: bytes
    wheel: bytes
    later: Files
    """By name: the rest of the code, and each file of data by itself, so that an update can skip it."""


def python_archives(package: Files, runtime: Path, micropip: bytes, cache: Path) -> Archives:
    """Trimmed and precompiled, which takes Node. Without it they hold source, and start more slowly."""
    sources = {name: content for name, content in package.items() if name.endswith(".py")}
    if shutil.which("node"):
        stdlib, micropip, code = _compiled(sources, runtime, micropip, cache)
    else:
        print("Node was not found, so the game will be larger and slower to start.", file=sys.stderr)
        stdlib = packed(unzipped((runtime / _STOCK_LIBRARY).read_bytes()))
        micropip, code = packed(unzipped(micropip)), sources

    needed = first_needed(sources)
    first = {name: content for name, content in code.items() if name.removesuffix("c") in needed}
    later = {"spades-later": {name: content for name, content in code.items() if name not in first}}
    later |= {name.replace("/", "-"): {name: package[name]} for name in package if name not in sources}
    wheel = packed(wheel_files(first))
    return Archives(stdlib, micropip, wheel, {name: packed(part) for name, part in later.items()})


def _compiled(sources: Files, runtime: Path, micropip: bytes, cache: Path) -> tuple[bytes, bytes, Files]:
    stock_library = runtime / _STOCK_LIBRARY
    recipe = [
        runtime.name.encode(),
        micropip,
        *map(Path.read_bytes, (_COMPILER, _COMPILER.with_suffix(".py"))),
    ]
    imports = "\n".join(_library_imports(sources, stock_library)).encode()

    def trim(draft: Path) -> None:
        print("Compiling the standard library, once.", file=sys.stderr)
        job = {f"micropip/{name}": content for name, content in unzipped(micropip).items()}
        job |= {"imports.txt": imports, WHEEL_NAME: zipped(wheel_files({}))}
        compiled = _in_pyodide("trim_libraries", job, runtime, stock_library)
        write_tree({library: packed(_under(library, compiled)) for library in ("stdlib", "micropip")}, draft)
        (draft / "stdlib.zip").write_bytes(zipped(_under("stdlib", compiled)))

    libraries = made_once(cache / "libraries" / fingerprint([*recipe, imports]), trim)

    def compile_game(draft: Path) -> None:
        write_tree(_in_pyodide("compile_package", sources, runtime, libraries / "stdlib.zip"), draft)

    game = made_once(
        cache / "bytecode" / fingerprint([*recipe, fingerprint_of(sources).encode()]), compile_game
    )
    return (libraries / "stdlib").read_bytes(), (libraries / "micropip").read_bytes(), read_tree(game)


def _library_imports(sources: Files, library: Path) -> list[str]:
    """Module names only, so that importing one more function doesn't compile the library again."""
    names = {
        imported for name, source in sources.items() for imported in imports_in(source, package_of(name))
    }
    with ZipFile(library) as archive:
        return sorted(names.intersection(map(module_name, archive.namelist())))


def _in_pyodide(task: str, files: Files, runtime: Path, library: Path) -> Files:
    with TemporaryDirectory() as job:
        write_tree(files, Path(job, "in"))
        command = ["node", _COMPILER, runtime.resolve(), library.resolve(), job, task]
        result = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace")
        if result.returncode:
            cause = " ".join(result.stderr.split())[-300:]
            raise BuildError(f"Pyodide could not compile the game under Node (18 or later): {cause}")
        return read_tree(Path(job, "out"))


def _under(folder: str, files: Files) -> Files:
    prefix = f"{folder}/"
    return {name.removeprefix(prefix): content for name, content in files.items() if name.startswith(prefix)}
