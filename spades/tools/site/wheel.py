"""Packs the browser's archives. The same files always give the same bytes, so an update skips them."""

import gzip
from base64 import urlsafe_b64encode
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from spades import __version__
from spades.tools.site.files import Files

WHEEL_NAME = f"spades-{__version__}-py3-none-any.whl"
_INFO = f"spades-{__version__}.dist-info"


def zipped(files: Files) -> bytes:
    """Without compression."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A zip compressed as a whole. That is smaller, and the browser inflates it faster than Pyodide would."""
    return gzip.compress(zipped(files), mtime=0)


def unzipped(content: bytes) -> Files:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def wheel_files(package: Files) -> Files:
    files = package | {
        f"{_INFO}/METADATA": f"Metadata-Version: 2.1\nName: spades\nVersion: {__version__}\n".encode(),
        f"{_INFO}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    rows = [f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in sorted(files.items())]
    return files | {f"{_INFO}/RECORD": "".join([*rows, f"{_INFO}/RECORD,,\n"]).encode()}


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
