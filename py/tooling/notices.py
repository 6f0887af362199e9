"""The third-party notices, gathered from what the site really bundles."""

import json
from pathlib import Path
from zipfile import ZipFile

from .environment import ROOT, TOOLING

# Pyodide's package carries no licence, for itself or for what is compiled into it. The files here
# hold those licences word for word, under a heading of ours.
_LICENCES = TOOLING / "licences"
_SURVEYED_PYODIDE = "314.0.8"
_PYODIDE = """\
Pyodide, its hiwire library and micropip are under the Mozilla Public License 2.0, whose text
follows under micropip. The other projects that they hold come after that. The source is at:
  https://github.com/pyodide/pyodide
  https://github.com/hoodmane/hiwire
  https://github.com/pyodide/micropip"""


def collect(packages: list[str], wheels: list[Path]) -> str:
    sections = ["Ceasefire includes the following software by other people."]
    for folder in (ROOT / package for package in packages):
        about = json.loads((folder / "package.json").read_text("utf-8"))
        licences = [path.read_text("utf-8") for path in sorted(folder.glob("LICENSE*"))]
        if about["name"] == "pyodide":
            if about["version"] != _SURVEYED_PYODIDE:
                raise SystemExit(f"Check {_LICENCES} against this Pyodide, and update notices.py.")
            licences = [_PYODIDE]
        if not licences:
            raise SystemExit(f"{about['name']} is bundled, but has no licence file to quote.")
        sections.append("\n\n".join([f"{about['name']} {about['version']}", *licences]))
    for path in wheels:
        with ZipFile(path) as wheel:
            texts = [wheel.read(name).decode() for name in wheel.namelist() if "LICENSE" in name]
        sections.append("\n\n".join([" ".join(path.name.split("-")[:2]), *texts]))
    sections += [path.read_text("utf-8") for path in sorted(_LICENCES.glob("*.txt"))]
    return f"\n\n{'=' * 80}\n\n".join([section.strip() for section in sections]) + "\n"
