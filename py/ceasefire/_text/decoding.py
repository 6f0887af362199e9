"""Bytes to lines of text, one at a time, whatever the encoding and line ends."""

import codecs
import io
import os
from collections.abc import Iterator
from typing import IO, Any, TypeAlias

from .._core.checks import unwanted
from .._core.errors import InputError

Source: TypeAlias = str | bytes | os.PathLike[str] | IO[bytes] | IO[str]

MAX_FILE_MEGABYTES = 64
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20

_SNIFFED = 4096
_BYTEWISE = "latin-1"


def as_bytes(source: Source) -> bytes:
    """The whole of a source, which is read once and no further than the size limit."""
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
            return as_bytes(file)
    if hasattr(source, "read"):
        source = _content(source)
    if not isinstance(source, str | bytes | bytearray | memoryview):
        raise unwanted("source", "text, bytes, a Path or an open file", source)
    data = source.encode(errors="replace") if isinstance(source, str) else bytes(source)
    if len(data) > MAX_FILE_BYTES:
        raise InputError("file_too_large", megabytes=MAX_FILE_MEGABYTES)
    return data


def _content(file: Any) -> str | bytes:
    if file.seekable():
        file.seek(0)  # A Windows pipe claims to be seekable too, so this is the only seek.
    try:
        chunks = [file.read(MAX_FILE_BYTES + 1)]
        room = MAX_FILE_BYTES + 1 - len(chunks[0])
        # Only an unbuffered file stops short, and a terminal must not be asked twice.
        while isinstance(file, io.RawIOBase) and (chunk := file.read(room)):
            chunks.append(chunk)
            room -= len(chunk)
    except UnicodeError:
        raise InputError("wrong_encoding", encoding=file.encoding) from None
    content: str | bytes = chunks[0][:0].join(chunks)
    return content


def text_lines(data: bytes) -> Iterator[str]:
    """Lines without their ends."""
    encoding = _wide_encoding(data[:_SNIFFED]) or _BYTEWISE
    characters = codecs.getincrementaldecoder(encoding)()
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    position = number = 0
    unfinished: list[str] = []
    try:
        while True:
            chunk = data[position : position + io.DEFAULT_BUFFER_SIZE]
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
