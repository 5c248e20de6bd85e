"""Divides the game into what the first bid needs, and what may come after it."""

import ast
from collections.abc import Iterator
from pathlib import PurePosixPath

from spades.tools.site.compiler import module_name, names_imported
from spades.tools.site.files import Files

_ENTRY = "spades.app.entry"


def first_needed(package: Files) -> Files:
    """The modules that importing the entry point runs. An import inside a function is left for later."""
    paths = {module_name(path): path for path in package if path.endswith(".py")}
    needed = [_ENTRY]
    for name in needed:
        tree, parent = ast.parse(package[paths[name]]), package_of(paths[name])
        imported = {each for node in _run_on_import(tree) for each in names_imported(node, parent)}
        needed += sorted({*imported, name.rpartition(".")[0]}.intersection(paths).difference(needed))
    return {paths[name]: package[paths[name]] for name in needed}


def package_of(path: str) -> str:
    return ".".join(PurePosixPath(path).parent.parts)


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    only_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    if not (only_for_types or isinstance(node, ast.FunctionDef)):
        for child in ast.iter_child_nodes(node):
            yield from _run_on_import(child)
