"""Lines as people paste them to lines that matter: no headings, fences, quotes or brackets."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from .._core.board import MAX_SIDE
from .._core.errors import InputError

_LOOKALIKES = str.maketrans("。、“”‘’−", ".,\"\"''-", "\ufeff\u200b\u200c\u200d\u2060\x1a")
_PLAIN = re.compile(r"[.#*Xxo0-9]+")
_FENCE = re.compile(r"(```|~~~)[\w+-]*$|sep=.$")
_MARKS = r"[\s#*_=:\[\]【】\"',;-]*+"
_INPUT = r"(?:(?:sample|example|test)\s*)?input|stdin|(?:样例|示例)?输入(?:样例|示例)?"
_OUTPUT = r"(?:(?:sample|example|expected)\s*)?output|stdout|(?:样例|示例)?输出"
_GLUED_HEADING = re.compile(rf"{_MARKS}(?:{_INPUT})[:\s]*(?:copy|复制)?", re.IGNORECASE)
_OUTPUT_HEADING = re.compile(rf"{_MARKS}(?:{_OUTPUT})", re.IGNORECASE)
_GLUED_OUTPUT = re.compile(_OUTPUT, re.IGNORECASE)
_HEADING_WORD = re.compile(
    r"input|sample|example|stdin|copy|[\u4e00-\u9fff]{2}|[a-np-wyz]{2}[a-z]{0,20} [a-z]{2}",
    re.IGNORECASE,
)
_LIKE_DATA = re.compile(r"[.Xx]{3}|[01]{5}|\d\s*[.#]{2}|\d\s+[\d.#X]")
_ASSIGNMENT = re.compile(r"(?:\w{1,40} ){0,2}\w{1,40}\s*=\s*(?=[\[({\"']|$)")
_QUOTED = re.compile(r"\"([^\"]*)\"|'([^']*)'")
_ROW_BREAK = re.compile(r"[\])}]\s*,?\s*[\[({]|/|\\n")
_WRAPPING = re.compile(r"[\[\](){}\"'`]")
_BLANK_CELL = re.compile(r"^[,;]|[,;]\s*[,;]|\t *\t")
_SEPARATORS = str.maketrans(",;", "  ")
_LONGEST_ROW = 8 * MAX_SIDE


class Line(NamedTuple):
    """One row or size, with its cells or numbers parted by spaces if they were parted at all."""

    number: int
    text: str


def plain(text: str) -> str:
    """Full-width and other look-alike characters as ASCII."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_LOOKALIKES))


def content_lines(lines: Iterable[str]) -> Iterator[Line]:
    started = False
    for number, text in _inner_lists_joined(plain(raw).strip() for raw in lines):
        if _PLAIN.fullmatch(text):
            started = True
            yield Line(number, text)
            continue
        if _FENCE.match(text) or (not started and _is_heading(text)):
            continue
        if _OUTPUT_HEADING.match(text):
            return
        if not started and (heading := _GLUED_HEADING.match(text)):
            text = text[heading.end() :]
        output = _GLUED_OUTPUT.search(text)
        for row in _rows(text[: output.start()] if output else text, number):
            started = True
            yield Line(number, row)
        if output:
            return


def _inner_lists_joined(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines. Indented JSON gives each cell a line, and those of one row are rejoined."""
    previous = ""
    numbered = enumerate(lines, 1)
    for number, text in numbered:
        if text == "[" and previous.endswith(("[", "],")):
            cells = []
            for _, cell in islice(numbered, MAX_SIDE + 1):
                cells.append(cell)
                if cell.startswith("]"):
                    break
            text = " ".join([text, *cells])
        previous = text or previous
        yield number, text


def _is_heading(text: str) -> bool:
    short = len(text) < _LONGEST_ROW and not _ASSIGNMENT.match(text)
    return short and bool(_HEADING_WORD.search(text)) and not _LIKE_DATA.search(text)


def _rows(text: str, number: int) -> Iterator[str]:
    if assignment := _ASSIGNMENT.match(text):
        text = text[assignment.end() :]
    for part in _ROW_BREAK.split(text):
        quoted = [double or single for double, single in _QUOTED.findall(part)]
        only_quoted = not _WRAPPING.sub("", _QUOTED.sub("", part)).strip(",; \t")
        # Quoted single characters are the cells of one row; anything longer is a row itself.
        for row in quoted if only_quoted and any(item[1:] for item in quoted) else [part]:
            bare = _WRAPPING.sub("", row).strip().rstrip(",; \t")
            if _BLANK_CELL.search(bare):
                raise InputError("cell_blank", line=number)
            if bare:
                yield " ".join(bare.translate(_SEPARATORS).split())
