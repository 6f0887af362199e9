"""Installing the browsers that the tests drive."""

import os
import platform
import shutil
import sys

from . import chromium
from .environment import PYTHON, REQUIREMENTS, VENV, refresh, run

_DEBIAN_PACKAGES = {
    "firefox": ("firefox-esr",),
    "WebKitWebDriver": ("webkit2gtk-driver",),
    "xvfb-run": ("xvfb", "xauth"),
}


def install_debians_chromium() -> None:
    """Where it can be had, this is the quickest way to a Chromium and the libraries it needs."""
    if not chromium.find() and _is_root_on_debian():
        _apt_install("chromium-headless-shell")


def install_playwrights_chromium() -> None:
    if chromium.find():
        return
    command = (PYTHON, "-m", "playwright", "install", "--with-deps", "--only-shell", "chromium")
    advice = "The browser tests need Chromium. Install it, and put it on PATH."
    pins = REQUIREMENTS / "test.txt"
    refresh(VENV / "chromium.stamp", [pins], lambda: run(*command, advice=advice))


def install_firefox_and_webkit() -> None:
    wanted = [
        package
        for program, packages in _DEBIAN_PACKAGES.items()
        if not shutil.which(program)
        for package in packages
    ]
    if wanted and _is_root_on_debian():
        _apt_install(*wanted)
    if missing := [name for name in (*_DEBIAN_PACKAGES, "geckodriver") if not shutil.which(name)]:
        sys.exit(f"Not on PATH: {', '.join(missing)}. docs/architecture.md says where to get them.")


def _is_root_on_debian() -> bool:
    """Ubuntu does not count: its browser packages only point to snaps."""
    if sys.platform == "linux" and shutil.which("apt-get"):
        return os.geteuid() == 0 and platform.freedesktop_os_release()["ID"] == "debian"
    return False


def _apt_install(*packages: str) -> None:
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
