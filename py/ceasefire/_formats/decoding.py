"""Bytes to lines of text, one at a time, whatever the encoding and line ends."""

import codecs
import io
from collections.abc import Iterator
from typing import IO, TypeAlias

from .._errors import InputError
from .._work import MEGABYTE

Source: TypeAlias = str | bytes | IO[bytes]

MAX_FILE_MEGABYTES = 64
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20

_SNIFFED = 4096
_BYTEWISE = "latin-1"


def as_file(source: Source) -> IO[bytes]:
    """A file that can be read many times, and is within the size limit."""
    if isinstance(source, str):
        _check_length(len(source))
        source = source.encode(errors="replace")
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    if not file.seekable():
        file = _spooled(file)
    _check_length(file.seek(0, io.SEEK_END))
    return file


def text_lines(file: IO[bytes]) -> Iterator[str]:
    """Lines without their ends. Each call keeps its own place in the file."""
    file.seek(0)
    encoding = _wide_encoding(file.read(_SNIFFED)) or _BYTEWISE
    characters = codecs.getincrementaldecoder(encoding)()
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    position = number = 0
    unfinished: list[str] = []
    try:
        while True:
            file.seek(position)
            chunk = file.read(io.DEFAULT_BUFFER_SIZE)
            position += len(chunk)
            *ends, rest = (decoder.decode(chunk, final=not chunk) + "\n" * (not chunk)).split("\n")
            for end in ends:
                line, unfinished = "".join([*unfinished, end]), []
                yield line if encoding != _BYTEWISE or line.isascii() else _narrow(line)
                number += 1
            unfinished.append(rest)
            if not chunk:
                return
    except UnicodeError:
        raise InputError("not_text", line=number + 1) from None


def _wide_encoding(start: bytes) -> str | None:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start.count(0) * 8 > len(start):
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    return None


def _narrow(line: str) -> str:
    raw = line.encode(_BYTEWISE)
    try:
        return raw.decode()
    except UnicodeDecodeError:
        # A Western code page's no-break space would swallow the next cell if read as GBK.
        return line if line.replace("\xa0", "").isascii() else raw.decode("gb18030")


def _spooled(stream: IO[bytes]) -> IO[bytes]:
    from tempfile import TemporaryFile  # noqa: PLC0415 - slow to import, and only pipes need it

    file: IO[bytes] = io.BytesIO()
    while chunk := stream.read(MEGABYTE):
        if isinstance(file, io.BytesIO) and file.tell():
            first, file = file.getvalue(), TemporaryFile()  # noqa: SIM115 - the caller keeps it
            file.write(first)
        file.write(chunk)
        _check_length(file.tell())
    return file


def _check_length(length: int) -> None:
    if length > MAX_FILE_BYTES:
        raise InputError("file_too_large", megabytes=MAX_FILE_MEGABYTES)
