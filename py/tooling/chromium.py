"""The Chromium that Playwright drives."""

import shutil
from typing import Any

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # Even when headless, each window would spend over a second on its address bar's pop-ups.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
]


def find() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options() -> dict[str, Any]:
    """For `playwright.chromium.launch`. With none on PATH, Playwright uses its own."""
    return {"executable_path": find(), "args": _QUIET}
