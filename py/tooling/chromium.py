"""Finding a Chromium for Playwright to drive, or installing one."""

import os
import shutil
import sys
from typing import Any

from .environment import PYTHON, attempt, run

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # Even when headless, each window would spend over a second on its address bar's pop-ups.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
]


def launch_options() -> dict[str, Any]:
    """For `playwright.chromium.launch`. With none on PATH, Playwright uses its own."""
    return {"executable_path": next(filter(None, map(shutil.which, _NAMES)), None), "args": _QUIET}


def install() -> None:
    if launch_options()["executable_path"]:
        return
    if attempt(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium") == 0:
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit("The browser tests need Chromium. Install it, and put it on PATH.")
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium")
