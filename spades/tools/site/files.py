"""Where the builder reads its sources and keeps its slow work."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from spades.core.errors import SpadesError

Files: TypeAlias = dict[str, bytes]
"""Contents by relative path, written with forward slashes."""

PACKAGE = Path(__file__).resolve().parents[2]
_INSTALLED = (PACKAGE / "web").is_dir()
ROOT = PACKAGE if _INSTALLED else PACKAGE.parent
"""Holds web/ and the licence, which an installed package carries inside itself."""


class BuildError(SpadesError):
    """The site can't be built or served."""


def default_cache() -> Path:
    if _INSTALLED:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "spades"
    return ROOT / ".cache"


def fingerprint(parts: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def fingerprint_of(files: Files) -> str:
    return fingerprint(part for name, content in files.items() for part in (name.encode(), content))


def read_tree(folder: Path, leave_out: Sequence[str] = ()) -> Files:
    """Every file but the hidden ones, Python's caches, and those whose paths match `leave_out`."""

    def walk(inner: Path) -> Iterator[tuple[str, bytes]]:
        for path in sorted(inner.iterdir()):
            name = path.relative_to(folder).as_posix()
            if path.name.startswith((".", "__pycache__")) or any(fnmatchcase(name, out) for out in leave_out):
                continue
            yield from walk(path) if path.is_dir() else [(name, path.read_bytes())]

    return dict(walk(folder))


def write_tree(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def made_once(folder: Path, make: Callable[[Path], None]) -> Path:
    """A cached folder. It appears whole or not at all, even if `make` fails or two builds race."""
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent, prefix=".unfinished-") as scratch:
            draft = Path(scratch) / folder.name
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder
