"""Where things are, and the set-up of pinned tools, which is repeated only when a pin changes."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST, CACHE, VENV = ROOT / "dist", ROOT / ".cache", ROOT / ".venv"
NODE_MODULES = ROOT / "node_modules"
TOOLING = ROOT / "py" / "tooling"
REQUIREMENTS = TOOLING / "requirements"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Without cached bytecode, each Python that the tests start would compile the package again.
_VARIABLES = {"PYTHONPATH": str(ROOT / "py"), "PYTHONDONTWRITEBYTECODE": ""}


def launch(*command: str | Path, capture: bool = False) -> subprocess.CompletedProcess[bytes]:
    """Run a program to its end. What it prints, on either stream, may be captured as `stdout`."""
    program = shutil.which(command[0])
    if program is None:
        sys.exit(f"{command[0]} was not found. Building needs Python 3.11+ and Node 20+.")
    return subprocess.run(
        [program, *command[1:]],
        cwd=ROOT,
        env=os.environ | _VARIABLES,
        stdout=subprocess.PIPE if capture else None,
        stderr=subprocess.STDOUT if capture else None,
        check=False,
    )


def run(*command: str | Path, advice: str = "") -> None:
    if launch(*command).returncode:
        sys.exit(advice or f"Failed: {' '.join(map(str, command))}")


def together(*actions: Callable[[], object]) -> None:
    """Do the actions at the same time. If any fails, so does this, once all have ended."""
    with ThreadPoolExecutor(len(actions)) as pool:
        for future in [pool.submit(action) for action in actions]:
            future.result()


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def refresh(stamp: Path, inputs: Iterable[Path], action: Callable[[], object]) -> None:
    """Do the action unless the stamp shows that it was done for these very inputs."""
    wanted = digest(
        os.fsencode(os.path.relpath(path, stamp.parent)) + b"\0" + path.read_bytes()
        for path in sorted(inputs)
    )
    if not stamp.exists() or stamp.read_text() != wanted:
        stamp.unlink(missing_ok=True)
        action()
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_text(wanted)


def pip(*arguments: str | Path) -> None:
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, clear=True)
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def install_python_tools(group: str) -> None:
    pins = REQUIREMENTS / f"{group}.txt"
    refresh(
        VENV / f"{group}.stamp",
        [pins],
        lambda: pip("install", "--no-compile", "--require-hashes", "-r", pins),
    )


def install_node_tools() -> None:
    command = ("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    refresh(NODE_MODULES / ".stamp", [ROOT / "package-lock.json"], lambda: run(*command))
