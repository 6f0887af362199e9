"""The Chromium that Playwright drives."""

import shutil
from typing import Any

# The shell has no windows to draw, and runs the tests with about a quarter less work.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
    "--disable-software-rasterizer",
    # Even when headless, each window would spend over a second on its address bar's pop-ups.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
]


def find() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options(*flags: str) -> dict[str, Any]:
    """For `playwright.chromium.launch`. With none on PATH, Playwright uses its own."""
    return {"executable_path": find(), "args": [*_QUIET, *flags]}
