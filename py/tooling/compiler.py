"""The C and C++ compiler, packed for the site. Only those who ask for it ever download it."""

import gzip
from functools import partial
from pathlib import Path

from .environment import CACHE, NODE_MODULES, refresh, together

_PACKAGE = NODE_MODULES / "@yowasp" / "clang"
_PACKED = CACHE / "compiler"
_LEVEL = 6  # 9 takes several times as long, to save under 1%.


def packed(scripts: Path) -> dict[str, bytes]:
    """Clang's files and our workers' scripts, by name, each gzipped."""
    tools = sorted([*_PACKAGE.glob("gen/*.wasm"), *_PACKAGE.glob("gen/*.tar")])

    def pack(path: Path) -> None:
        (_PACKED / path.name).write_bytes(_gzipped(path))

    _PACKED.mkdir(parents=True, exist_ok=True)
    # The version stands for the content, which would take a while even to hash.
    pin = _PACKAGE / "package.json"
    refresh(_PACKED / "stamp", [pin], lambda: together(*[partial(pack, path) for path in tools]))
    files = {path.name: (_PACKED / path.name).read_bytes() for path in tools}
    return files | {path.name: _gzipped(path) for path in sorted(scripts.iterdir())}


def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), _LEVEL, mtime=0)
