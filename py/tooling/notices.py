"""The third-party notices, gathered from what the site really bundles."""

import json
from pathlib import Path
from zipfile import ZipFile

from .environment import ROOT, TOOLING

# The packages of Pyodide and Clang carry no licence, for themselves or for what is compiled into
# them. The files here hold those licences word for word, under a heading of ours.
_LICENCES = TOOLING / "licences"
_RULE = f"\n\n{'=' * 80}\n\n"
_PYODIDE = """\
Pyodide, its hiwire library and micropip are under the Mozilla Public License 2.0, whose text
follows under micropip. The other projects that they hold come after that. The source is at:
  https://github.com/pyodide/pyodide
  https://github.com/hoodmane/hiwire
  https://github.com/pyodide/micropip"""
_CLANG = """\
Clang, LLD, their headers and LLVM's libraries are under the Apache License v2.0 with LLVM
Exceptions, whose text is above, under LLVM; so is the glue code that the Bytecode Alliance's jco
wrote for them. The package's own scripts are under the ISC licence, which follows under YoWASP,
with the other projects that it holds. The source is at:
  https://github.com/llvm/llvm-project
  https://github.com/YoWASP/clang"""
# The versions whose content was compared with those files, and what to say of each.
_SURVEYED = {
    "pyodide": ("314.0.8", _PYODIDE),
    "@yowasp/clang": ("22.0.0-git20695-13", _CLANG),
}


def collect(packages: list[str], wheels: list[Path]) -> str:
    sections = ["Ceasefire includes the following software by other people."]
    sections += map(_of_package, packages)
    for path in wheels:
        with ZipFile(path) as wheel:
            texts = [wheel.read(name).decode() for name in wheel.namelist() if "LICENSE" in name]
        sections.append("\n\n".join([" ".join(path.name.split("-")[:2]), *texts]))
    return _joined([*sections, *_kept_in(_LICENCES)])


def of_compiler(packages: list[str]) -> str:
    """What follows `collect` on the site. The one-file page has no compiler."""
    lead = "The C and C++ compiler, which is downloaded on request, includes the following."
    return _joined(["", lead, *map(_of_package, packages), *_kept_in(_LICENCES / "compiler")])


def _of_package(package: str) -> str:
    folder = ROOT / package
    about = json.loads((folder / "package.json").read_text("utf-8"))
    name, version = about["name"], about["version"]
    licences = [path.read_text("utf-8") for path in sorted(folder.glob("LICENSE*"))]
    if name in _SURVEYED:
        surveyed, summary = _SURVEYED[name]
        if version != surveyed:
            raise SystemExit(f"Check {_LICENCES} against {name} {version}, and update notices.py.")
        licences = [summary]
    if not licences:
        raise SystemExit(f"{name} is bundled, but has no licence file to quote.")
    return "\n\n".join([f"{name} {version}", *licences])


def _kept_in(folder: Path) -> list[str]:
    return [path.read_text("utf-8") for path in sorted(folder.glob("*.txt"))]


def _joined(sections: list[str]) -> str:
    return _RULE.join([section.strip() for section in sections]) + "\n"
