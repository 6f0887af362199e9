"""The third-party notices, gathered from what the site really bundles."""

import json
from pathlib import Path
from zipfile import ZipFile

from .environment import ROOT

_RUNTIME = """\
Pyodide's runtime is built from these projects, among others. Its source, which is at
https://github.com/pyodide/pyodide, names them all. The standard library here is Pyodide's,
unchanged except that it is split in two and partly compiled to bytecode.

CPython: Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
  PSF License Version 2. That licence, and those of the software that CPython incorporates, are at
  https://docs.python.org/3/license.html
Emscripten and musl: MIT License. https://github.com/emscripten-core/emscripten/blob/main/LICENSE

Pyodide and micropip (https://github.com/pyodide/micropip) are under the Mozilla Public License
2.0, whose text follows under micropip."""


def collect(packages: list[str], micropip: Path) -> str:
    sections = ["Ceasefire includes the following software by other people."]
    for folder in (ROOT / package for package in packages):
        about = json.loads((folder / "package.json").read_text("utf-8"))
        licences = [path.read_text("utf-8") for path in sorted(folder.glob("LICENSE*"))]
        if about["name"] == "pyodide":  # Its package carries no licence file.
            licences = [_RUNTIME]
        if not licences:
            raise SystemExit(f"{about['name']} is bundled, but has no licence file to quote.")
        sections.append("\n\n".join([f"{about['name']} {about['version']}", *licences]))
    with ZipFile(micropip) as wheel:
        texts = [wheel.read(name).decode() for name in wheel.namelist() if "LICENSE" in name]
    sections.append("\n\n".join([" ".join(micropip.name.split("-")[:2]), *texts]))
    return f"\n\n{'=' * 80}\n\n".join([section.strip() for section in sections]) + "\n"
