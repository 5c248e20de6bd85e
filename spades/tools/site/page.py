"""What the builder writes into the page and the service worker."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from spades.tools.site.places import BuildError, Files

_MARK = b"<!-- build -->"
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; frame-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)
_STATIC_IMPORT = re.compile(rb'^(?:import|export)\b(?:[^;"]*\bfrom)? "(\.[^"]+)";', re.MULTILINE)


def stamped_page(web: Files, release: Mapping[str, object]) -> bytes:
    if _MARK not in web["index.html"]:
        raise BuildError(f"index.html lacks the comment {_MARK.decode()}")
    data = json.dumps(release, separators=(",", ":")).replace("<", "\\u003c")
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<script type="application/json" id="release">{data}</script>',
        # Without these, each level of imports costs a round trip.
        *(f'<link rel="modulepreload" href="{module}">' for module in _modules_from("main.js", web)),
    ]
    return web["index.html"].replace(_MARK, "\n".join(head).encode())


def stamped_service_worker(site: Files, stamp: str) -> bytes:
    hashes = {
        "./" if name == "index.html" else name: f"sha256-{b64encode(sha256(content).digest()).decode()}"
        for name, content in site.items()
        if name != "sw.js"
    }
    return f"const RELEASE = {json.dumps({'stamp': stamp, 'hashes': hashes})};\n".encode() + site["sw.js"]


def _modules_from(entry: str, web: Files) -> list[str]:
    modules = [entry]
    for module in modules:
        if module not in web:
            raise BuildError(f"the page imports {module}, which does not exist")
        for address in _STATIC_IMPORT.findall(web[module]):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), address.decode()))
            if imported not in modules:
                modules.append(imported)
    return modules
