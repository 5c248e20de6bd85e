"""The three archives that Pyodide loads: the standard library, micropip and the game's wheel."""

import shutil
import subprocess
import sys
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from spades.tools.site.guest import imports_in, module_name
from spades.tools.site.places import BuildError, Files, fingerprint, made_once, read_tree, write_tree
from spades.tools.site.wheel import WHEEL_NAME, pack_wheel, unzipped, zipped

_GUEST = Path(__file__).with_name("guest.mjs")
_BYTECODE_TAG = "cpython-314"


class Archives(NamedTuple):
    stdlib: bytes
    micropip: bytes
    wheel: bytes


def python_archives(package: Files, runtime: Path, micropip: bytes, cache: Path) -> Archives:
    """Trimmed and precompiled, which takes Node. Without it they hold source, and start more slowly."""
    stock_library = runtime / "python_stdlib.zip"
    if not shutil.which("node"):
        print("Node was not found, so the game will be larger and slower to start.", file=sys.stderr)
        return Archives(stock_library.read_bytes(), micropip, pack_wheel(package))

    recipe = [runtime.name.encode(), micropip, *map(Path.read_bytes, (_GUEST, _GUEST.with_suffix(".py")))]
    imports = "\n".join(_library_imports(package, stock_library)).encode()

    def trim(draft: Path) -> None:
        print("Compiling the standard library, once.", file=sys.stderr)
        job = {f"micropip/{name}": content for name, content in unzipped(micropip).items()}
        job |= {"imports.txt": imports, WHEEL_NAME: pack_wheel({})}
        compiled = _in_pyodide("trim_libraries", job, runtime, stock_library)
        for library in ("stdlib", "micropip"):
            (draft / f"{library}.zip").write_bytes(zipped(_under(library, compiled)))

    libraries = made_once(cache / "libraries" / fingerprint([*recipe, imports]), trim)

    def pack(draft: Path) -> None:
        compiled = _in_pyodide("compile_package", package, runtime, libraries / "stdlib.zip")
        bytecode = {_beside_source(name): content for name, content in compiled.items()}
        (draft / WHEEL_NAME).write_bytes(pack_wheel(package | bytecode))

    wheel = made_once(cache / "wheels" / fingerprint([*recipe, pack_wheel(package)]), pack) / WHEEL_NAME
    return Archives(*map(Path.read_bytes, (libraries / "stdlib.zip", libraries / "micropip.zip", wheel)))


def _library_imports(package: Files, library: Path) -> list[str]:
    """Module names only, so that importing one more function doesn't compile the library again."""
    names = {
        imported
        for name, source in package.items()
        if name.endswith(".py")
        for imported in imports_in(source, ".".join(PurePosixPath(name).parent.parts))
    }
    with ZipFile(library) as archive:
        return sorted(names.intersection(map(module_name, archive.namelist())))


def _in_pyodide(task: str, files: Files, runtime: Path, library: Path) -> Files:
    with TemporaryDirectory() as job:
        write_tree(files, Path(job, "in"))
        command = ["node", _GUEST, runtime.resolve(), library.resolve(), job, task]
        result = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace")
        if result.returncode:
            cause = " ".join(result.stderr.split())[-300:]
            raise BuildError(f"Pyodide could not compile the game under Node (18 or later): {cause}")
        return read_tree(Path(job, "out"))


def _under(folder: str, files: Files) -> Files:
    prefix = f"{folder}/"
    return {name.removeprefix(prefix): content for name, content in files.items() if name.startswith(prefix)}


def _beside_source(name: str) -> str:
    path = PurePosixPath(name)
    return str(path.parent / "__pycache__" / f"{path.stem}.{_BYTECODE_TAG}.pyc")
