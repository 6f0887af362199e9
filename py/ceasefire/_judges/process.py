"""Running a program on one input, within limits, and leaving none of its processes behind."""

import contextlib
import errno
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from tempfile import TemporaryFile
from time import monotonic
from typing import IO

from .stress import MOST_OUTPUT_BYTES, Run

_POLL_SECONDS = 0.002
_MOST_ERROR_BYTES = 16 * MOST_OUTPUT_BYTES  # Debugging prints are fair; endless ones are not.
_QUOTED_ERROR_BYTES = 2000
_WINDOWS_NOT_FOUND = 9009  # From cmd.exe, and from the stub that stands in for a missing Python.
_WINDOWS_CRASHES = {
    0xC0000005: "access violation",
    0xC0000094: "integer division by zero",
    0xC00000FD: "stack overflow",
}


def run_program(command: Sequence[str], text: str, seconds: float) -> Run:
    """Files stand in for pipes, so neither a deaf program nor its children can block us."""
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)

        def flooded() -> bool:
            return _size(stdout) > MOST_OUTPUT_BYTES or _size(stderr) > _MOST_ERROR_BYTES

        deadline = monotonic() + seconds
        process = subprocess.Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
        )
        try:
            while process.returncode is None and monotonic() < deadline and not flooded():
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
            status = process.returncode
        finally:
            _kill_family(process)
        stdout.seek(0)
        stderr.seek(max(0, _size(stderr) - _QUOTED_ERROR_BYTES))
        output = stdout.read(MOST_OUTPUT_BYTES).decode(errors="replace")
        errors = stderr.read(_QUOTED_ERROR_BYTES).decode(errors="replace")
        if flooded():
            return Run("flood", output, errors)
        if status == _WINDOWS_NOT_FOUND:
            cause = "Windows did not find this program. For Python, try py or python"
            raise FileNotFoundError(errno.ENOENT, cause, command[0])
        if status:
            return Run("crash", output, f"{errors}({_describe(status)})")
        return Run("timeout" if status is None else "done", output, errors)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _describe(status: int) -> str:
    if status in _WINDOWS_CRASHES:
        return f"exit status 0x{status:X}: {_WINDOWS_CRASHES[status]}"
    return f"exit status {status}" if status > 0 else f"signal: {signal.strsignal(-status)}"


def _kill_family(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        subprocess.run(command, capture_output=True, check=False)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
