"""Split Pyodide's standard library in two, and compile the modules that the page imports.

Stock Pyodide spends most of its start compiling them. `core.zip` holds those modules as bytecode
without docstrings, and the rest of their packages; `rest.zip` holds what only users' programs want.
"""

import importlib
import importlib.util
import marshal
import sys
from pathlib import Path
from typing import get_args
from zipfile import ZIP_STORED, ZipFile, ZipInfo

WHEELS = sorted(map(str, Path("/tmp").glob("*.whl")))
STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + b"\x01" + bytes(11)
# Neither the page nor a judge's program can use a terminal or a network.
LEFT_OUT = (
    *("ceasefire/_cli/", "ftplib", "imaplib", "mailbox", "poplib", "smtplib", "wsgiref/"),
    *("xmlrpc/", "http/cookie", "http/server", "pickletools"),
)

sys.path += WHEELS
for module in ("ceasefire._web.bridge", "ceasefire._web.sandbox", "encodings.cp437"):
    importlib.import_module(module)
# These load on first use.
list(sys.modules["ceasefire._web.bridge"].jobs())
for method in get_args(sys.modules["ceasefire._methods.choice"].Structure):
    importlib.import_module(f"ceasefire._methods.{method}")
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
# Only a file needs this. It ships as source, which is smaller and costs other visits nothing more.
importlib.import_module("bs4")
importlib.import_module("pickle")  # Likewise, for work that is spread over several workers.
needed = {name.partition(".")[0] for name in sys.modules}

with ZipFile("/tmp/core.zip", "w") as core, ZipFile("/tmp/rest.zip", "w") as rest:
    for path in (STANDARD_LIBRARY, *WHEELS):
        source = ZipFile(path)
        for name in source.namelist():
            content = source.read(name)
            if f"{path}/{name}" in imported:
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                core.writestr(
                    ZipInfo(f"{name}c"), UNCHECKED_HEADER + marshal.dumps(code), ZIP_STORED
                )
            elif not name.startswith(LEFT_OUT):
                archive = core if name.partition("/")[0].removesuffix(".py") in needed else rest
                # The build gzips each archive whole, which packs tighter than file by file.
                archive.writestr(ZipInfo(name), content, ZIP_STORED)
