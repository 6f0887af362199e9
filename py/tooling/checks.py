"""`build.py test` and `build.py bench`."""

import tomllib
from pathlib import Path

from . import chromium
from .environment import NODE_MODULES, PYTHON, ROOT, install_python_tools, pip, run


def run_all(pytest_arguments: list[str]) -> None:
    install_python_tools("test")
    chromium.install()
    unit_tests = sorted((ROOT / "tests" / "page").glob("*.test.js"))
    checks: list[tuple[str | Path, ...]] = [
        ("ruff", PYTHON, "-m", "ruff", "check"),
        ("ruff format", PYTHON, "-m", "ruff", "format", "--check"),
        ("mypy", PYTHON, "-m", "mypy"),
        ("ESLint", "node", NODE_MODULES / "eslint/bin/eslint.js", "--max-warnings=0"),
        ("Prettier", "node", NODE_MODULES / "prettier/bin/prettier.cjs", "--check", "."),
        ("tsc", "node", NODE_MODULES / "typescript/bin/tsc", "--checkJs", "-p", "."),
        ("tsc, workers", "node", NODE_MODULES / "typescript/bin/tsc", "-p", "static/workers"),
        ("page state", "node", "--test", "--test-reporter=dot", *unit_tests),
        ("pytest", PYTHON, "-m", "pytest", "-q", "-n", "2", *pytest_arguments),
    ]
    for title, *command in checks:
        print(f"== {title}", flush=True)
        run(*command)


def run_benchmark(arguments: list[str]) -> None:
    install_python_tools("test")
    chromium.install()
    if "--peers" in arguments:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        pip("install", *project["optional-dependencies"]["bench"])
    run(PYTHON, "-m", "bench", *arguments)
