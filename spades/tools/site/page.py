"""What the builder writes into the page and the service worker."""

import json
import posixpath
import re
import shutil
import subprocess
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from spades.fields import compact_json
from spades.tools.site.files import BuildError, Files, fingerprint_of

_MARK = b"<!-- build -->"
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; frame-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)
_STYLE_SHEET = re.compile(rb'<link rel="stylesheet" href="([^"]+)" />\s*')
_CODE_ADDRESS = re.compile(rb'\b((?:src|href)=")(?=[^"]+\.(?:js|css)")')
_SPRITE = re.compile(rb"<!-- include (\S+) -->")
_COMMENT_LINES = re.compile(rb"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)
_IMPORTS_FINDER = Path(__file__).with_name("imports.mjs")


def stamped_page(web: Files, data: Mapping[str, object]) -> bytes:
    """With its policy, and with `data` as JSON, by id."""
    html = web["index.html"]
    if _MARK not in html:
        raise BuildError(f"index.html lacks the comment {_MARK.decode()}")
    head = [f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">']
    for name, value in data.items():
        text = compact_json(value).replace("<", "\\u003c")
        head.append(f'<script type="application/json" id="{name}">{text}</script>')
    return html.replace(_MARK, "\n".join(head).encode())


def with_preloads(web: Files) -> Files:
    """Without them, each level of imports costs a round trip. They go last, so that Python starts first."""
    if not shutil.which("node"):
        return web
    html = web["index.html"]
    imports = [module for module in _modules_from("main.js", web) if f'src="{module}"'.encode() not in html]
    preloads = [f'<link rel="modulepreload" href="{module}">' for module in imports]
    return web | {"index.html": html.replace(b"</head>", "\n".join([*preloads, "</head>"]).encode())}


def with_code_set_aside(web: Files) -> Files:
    """Moves scripts and styles to a folder named after them, so that no HTTP cache can mix two releases."""
    code = {name: web[name] for name in web if name.endswith((".js", ".css")) and name != "sw.js"}
    folder = f"shell/{fingerprint_of(code)}"
    page = _CODE_ADDRESS.sub(rf"\1{folder}/".encode(), web["index.html"])
    return {f"{folder}/{name}" if name in code else name: web[name] for name in web} | {"index.html": page}


def without_comments(web: Files) -> Files:
    """Comments and indentation are a quarter of the scripts and styles that a first visit waits for."""
    return web | {name: _trimmed(web[name]) for name in web if name.endswith((".js", ".css"))}


def _trimmed(code: bytes) -> bytes:
    """Only whole lines are emptied, so an error's line number still holds in web/."""
    lines = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), code).split(b"\n")
    # In a string that spans lines, what looks like a comment or an indent is text.
    if any(line.count(b"`") % 2 for line in lines):
        return code
    return b"\n".join(line.lstrip() for line in lines)


def with_styles_joined(web: Files) -> Files:
    """One request in place of a dozen, each of which would hold up the first paint."""
    sheets, others = _set_apart(_STYLE_SHEET, web)
    link = b'<link rel="stylesheet" href="styles.css"></head>'
    page = _STYLE_SHEET.sub(b"", web["index.html"]).replace(b"</head>", link)
    return others | {"index.html": page, "styles.css": b"\n".join(sheets.values())}


def with_sprites_included(web: Files) -> Files:
    """A browser asks for a sprite's file again for every drawing that is shown from it."""
    sprites, others = _set_apart(_SPRITE, web)
    return others | {"index.html": _SPRITE.sub(lambda mark: sprites[mark[1].decode()], web["index.html"])}


def stamped_service_worker(site: Files, stamp: str) -> bytes:
    hashes = {
        "./" if name == "index.html" else name: f"sha256-{b64encode(sha256(content).digest()).decode()}"
        for name, content in site.items()
        if name != "sw.js"
    }
    return f"const RELEASE = {json.dumps({'stamp': stamp, 'hashes': hashes})};\n".encode() + site["sw.js"]


def _set_apart(mention: re.Pattern[bytes], web: Files) -> tuple[Files, Files]:
    """The files that the page mentions in this way, in its order, and all the others."""
    names = [name.decode() for name in mention.findall(web["index.html"])]
    if missing := [name for name in names if name not in web]:
        raise BuildError(f"the page needs {missing[0]}, which does not exist")
    return {name: web[name] for name in names}, {name: web[name] for name in web if name not in names}


def _modules_from(entry: str, web: Files) -> list[str]:
    imports, modules = _static_imports(web), [entry]
    for module in modules:
        if module not in web:
            raise BuildError(f"the page imports {module}, which does not exist")
        for address in imports[module]:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), address))
            if imported not in modules:
                modules.append(imported)
    return modules


def _static_imports(web: Files) -> dict[str, list[str]]:
    sources = json.dumps({name: content.decode() for name, content in web.items() if name.endswith(".js")})
    command = ["node", "--experimental-vm-modules", "--no-warnings", str(_IMPORTS_FINDER)]
    result = subprocess.run(command, input=sources, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise BuildError(f"Node could not read the page's scripts: {' '.join(result.stderr.split())[:300]}")
    imports: dict[str, list[str]] = json.loads(result.stdout)
    return imports
