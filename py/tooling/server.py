"""A static file server on loopback, for people, the tests and the benchmark."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

_USUAL_PORT = 8000
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, mounts: Mapping[str, Path], max_age: int) -> None:
        self._mounts, self._max_age = mounts, max_age
        self.extensions_map = self.extensions_map | _TYPES
        super().__init__(*arguments)

    def translate_path(self, path: str) -> str:
        for prefix, folder in self._mounts.items():
            if path.startswith(prefix):
                self.directory = str(folder)
                return super().translate_path("/" + path.removeprefix(prefix))
        return ""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", f"max-age={self._max_age}")
        super().end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up when they like.
            super().handle_error(request, client_address)


def _listen(mounts: Mapping[str, Path], port: int, max_age: int) -> tuple[_Server, str]:
    server = _Server(("127.0.0.1", port), partial(_Handler, mounts=mounts, max_age=max_age))
    return server, f"http://127.0.0.1:{server.server_port}"


@contextmanager
def serving(mounts: Mapping[str, Path]) -> Iterator[str]:
    """Serve folders under URL prefixes, cached for ten minutes as on GitHub Pages."""
    server, address = _listen(mounts, 0, max_age=600)
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield address
        finally:
            server.shutdown()


def serve(folder: Path, port: int | None) -> None:
    try:
        server, address = _listen({"/": folder}, _USUAL_PORT if port is None else port, max_age=0)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"Cannot listen on port {port}: {error}")
        server, address = _listen({"/": folder}, 0, max_age=0)
    print(f"Serving at {address}/ (Ctrl-C stops)", flush=True)
    with server:
        server.serve_forever()
