"""Puts the static site together."""

import gzip
import json
from collections.abc import Mapping
from pathlib import Path

from spades.tools.site.archives import python_archives
from spades.tools.site.files import (
    PACKAGE,
    ROOT,
    Files,
    default_cache,
    fingerprint,
    fingerprint_of,
    read_tree,
)
from spades.tools.site.first_visit import first_visit
from spades.tools.site.page import (
    stamped_page,
    stamped_service_worker,
    with_code_set_aside,
    with_preloads,
    with_sprites_included,
    with_styles_joined,
    without_comments,
)
from spades.tools.site.runtime import MICROPIP, MICROPIP_WHEEL, PYODIDE, fetch
from spades.tools.site.wheel import WHEEL_NAME, unzipped

_TOOLS_IN_WEB = ("node_modules", "package*.json", "tsconfig*.json", "biome.json", "*.d.ts")
_NEVER_IN_THE_BROWSER = ("tools", "training", "web", "LICENSE", "__main__.py", "py.typed")


def build_site(web: Path = ROOT / "web", package: Path = PACKAGE, cache: Path | None = None) -> Files:
    cache = cache or default_cache()
    runtime = fetch(PYODIDE, cache)
    micropip = (fetch(MICROPIP, cache) / MICROPIP_WHEEL).read_bytes()
    game = {f"spades/{name}": content for name, content in read_tree(package, _NEVER_IN_THE_BROWSER).items()}
    archives = python_archives(game, runtime, micropip, cache)
    files = read_web(web) | {"NOTICES.txt": _notices(micropip)}

    def add(name: str, content: bytes, folder: str | None = None) -> dict[str, object]:
        # The address changes with the content, so no HTTP cache can answer with another release's.
        path = f"python/{folder or fingerprint([content])}/{name}"
        files[path] = content
        return {"path": path, "size": len(content), "gzipped": len(gzip.compress(content, 1))}

    def add_stock(name: str) -> dict[str, object]:
        return add(name, (runtime / name).read_bytes(), PYODIDE.name)

    python = {
        "loader": add_stock("pyodide.mjs"),
        "glue": add_stock("pyodide.asm.mjs"),
        "wasm": add_stock("pyodide.asm.wasm"),
        "stdlib": add("python_stdlib.pack", archives.stdlib),
        "micropip": add("micropip.pack", archives.micropip),
        "wheel": add(f"{WHEEL_NAME}.pack", archives.wheel),
        "later": [add(f"{name}.pack", content) for name, content in archives.later.items()],
        "lock": {"info": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
    }
    return as_release(files, python)


def read_web(web: Path = ROOT / "web") -> Files:
    return read_tree(web, _TOOLS_IN_WEB)


def as_release(files: Files, python: Mapping[str, object]) -> Files:
    """The files as a site. `python` tells the worker where its own are."""
    site = files
    for step in (
        without_comments,
        with_styles_joined,
        with_sprites_included,
        with_preloads,
        with_code_set_aside,
    ):
        site = step(site)
    stamp = fingerprint_of(site)
    site["index.html"] = stamped_page(
        site, {"release": {"stamp": stamp, "python": python}, "first-visit": first_visit()}
    )
    site["sw.js"] = stamped_service_worker(site, stamp)
    return site | {".nojekyll": b""}


def _notices(micropip: bytes) -> bytes:
    sections = [b"Spades\n\n" + (ROOT / "LICENSE").read_bytes()]
    sections.append(Path(__file__).with_name("notices.txt").read_bytes())
    sections += [
        f"{name}\n\n".encode() + text for name, text in unzipped(micropip).items() if "LICENSE" in name
    ]
    return (b"\n" + b"=" * 78 + b"\n").join(sections)
