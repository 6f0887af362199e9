import io
import json
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ceasefire import Board, InputError, read_boards
from support.cases import JUDGE_FILES

SAMPLES = {
    name: (JUDGE_FILES / f"{name}-sample.in").read_text() for name in ("firenet", "oil", "queens")
}
FIRST_BOARDS = {
    "firenet": Board(".X../..../XX../...."),
    "oil": Board("XXXXXX/X..XXX/XXXXXX/X.XX.X/X.XX../XXXXXX"),
    "queens": Board(".X./XXX/..."),
}


def each_row(change):
    return lambda text: re.sub(r"(?m)^\S{2,}$", lambda row: change(row[0]), text)


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) if each > " " else each for each in text)


VARIANTS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "GBK": lambda text: ("样例输入：\n" + full_width(text)).encode("gbk"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "\t" + text.replace("\n", "  \n    "),
    "no-break spaces": each_row("\xa0".join),
    "no-break spaces in Latin-1": lambda text: each_row("\xa0".join)(text).encode("latin-1"),
    "full width": full_width,
    "lower case": str.lower,
    "spaces": each_row(" ".join),
    "tabs": each_row("\t".join),
    "commas": each_row(", ".join),
    "semicolons": each_row(";".join),
    "quoted rows": each_row('"{}",'.format),
    "lists of cells": each_row(lambda row: f"{list(row)},"),
    "heading": "Sample Input\n{}".format,
    "numbered heading": "### Sample Input #1\n{}".format,
    "Chinese heading": "样例输入\n复制\n{}".format,
    "with the output": "Input:\n{}Sample Output\n5\n".format,
    "fence": "```text\n{}```".format,
    "no final zero": lambda text: text.removesuffix("\n0\n"),
    "breaks eaten": lambda text: text.replace("\n", ""),
    "breaks eaten after a heading": lambda text: "Sample Input" + text.replace("\n", ""),
    "breaks as spaces": lambda text: text.replace("\n", " "),
    "heading and spaces": lambda text: "Sample Input " + text.replace("\n", " "),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("problem", SAMPLES)
def test_variants_read_like_the_clean_file(problem, variant):
    clean = read_boards(SAMPLES[problem])
    assert next(iter(clean)) == FIRST_BOARDS[problem]
    changed = VARIANTS[variant](SAMPLES[problem])
    for reading in (read_boards(changed), read_boards(changed, problem, layout=clean.layout)):
        assert (reading.problem, list(reading)) == (problem, list(clean))


@pytest.mark.parametrize(
    "text",
    [
        ".X.\n..X",
        "2 3\n.X.\n..X",
        ".X./..X",
        ".X. ..X",
        "010\n001",
        "0 1 0\n0 0 1",
        "2 3\n0 1 0\n0 0 1",
        "[[0, 1, 0], [0, 0, 1]]",
        'grid = [".X.", "..X"]',
        "board = [\n  '.x.',\n  '..x',\n]",
        json.dumps([list(".X."), list("..X")]),
        json.dumps([".X.", "..X"], indent=2),
        json.dumps([list(".X."), list("..X")], indent=2),
        json.dumps([[0, 1, 0], [0, 0, 1]], indent=2),
    ],
)
def test_bare_boards(text):
    assert list(read_boards(text)) == [Board(".X./..X")]


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("1 3\n.#o", {"wall": "#"}),
        ("1\n1 3\no#*", {"open": "o", "wall": "#", "hole": "*"}),
        ("1\n1 3\n*#o", {"open": "*", "wall": "#"}),
    ],
)
def test_sister_problems_by_their_own_symbols(text, symbols):
    assert list(read_boards(text, **symbols)) == [Board(".Xo")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            (JUDGE_FILES / "oil-cell-missing.bad").read_text(),
            "case 1, line 1: .* 35 cells, expected 36",
        ),
        ("2\n..\n..\n3\n...\n..\n...\n0", "case 2, line 6: row 2 has 2 cells, expected 3"),
        ("3\n...\n...\n2\n..\n..\n0", "case 1, line 4: the board has 2 rows, expected 3"),
        ("2\n..\n..\n..\n0", "case 2, line 4: expected the size"),
        ("2\n00\n00\n00\n0", "case 2, line 4: expected the size"),
        ("2\n..\n.?\n0", r"case 1, line 3: '\?' in row 2, column 2"),
        ("3\n2\n##\n##", "case 2, line 4: the file ends after 1 of its 3 cases"),
        ("1\n2\n##\n##\n2\n##\n##", "line 5: unexpected '2'"),
        ("2\n..\n..\n0\n2\n..\n..", "line 5: unexpected '2'"),
        (".#.\n...", "line 1: '#' is usable on some judges"),
        (".,,X\n.,,.", "line 1: a cell is blank"),
        ("X. .\n.X .", "line 1: a cell is blank"),
        ("2001\n", "too large"),
        ("1001 1000\n...", "too large"),
        ("100 101\n...", "case 1, line 2: row 1 has 3 cells, expected 101"),
        ("-1\n.", "line 2: row 2 has 1 cell, expected 2"),
        (b"2\n..\n\xff\xff", "line 3: this is not text"),
        ("\n \n", "no board"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_boards(text)


@pytest.mark.parametrize(("text", "row"), [("1 0 0", "X.."), ("0 0 0", "..."), ("10", "X.")])
def test_one_line_of_bits_is_a_row(text, row):
    assert list(read_boards(text)) == [Board(row)]


def test_text_that_can_be_cut_in_two_ways_is_refused():
    # One 11x11 board, or sixty-odd boards of one pillar each.
    with pytest.raises(InputError, match="more than one way"):
        read_boards("11" + "1" * 120 + "0", "queens", layout="cases")


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("w+b") as file:
        file.truncate(64 * 2**20 + 1)
        with pytest.raises(InputError, match="64 MB"):
            read_boards(file)


def test_many_large_cases_need_the_memory_of_one():
    file = io.BytesIO(b"20\n" + (b"600\n" + (b"#." * 300 + b"\n") * 600) * 20)
    tracemalloc.start()
    sizes = [len(board.cells) for board in read_boards(file)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sizes == [360_000] * 20
    assert peak < 3e6


@st.composite
def damaged_samples(draw):
    variant = VARIANTS[draw(st.sampled_from(list(VARIANTS)))]
    data = variant(SAMPLES[draw(st.sampled_from(list(SAMPLES)))])
    data = data if isinstance(data, bytes) else data.encode()
    cut = draw(st.integers(0, len(data)))
    return data[:cut] + draw(st.binary(max_size=3)) + data[cut + draw(st.integers(0, 9)) :]


@settings(max_examples=3000)
@given(
    st.binary() | st.text('012²٣ .X#\n,"[]/') | damaged_samples(),
    st.sampled_from([None, *SAMPLES]),
    st.sampled_from([None, "board", "cases", "counted"]),
)
def test_any_bytes_give_boards_or_a_clear_error(data, problem, layout):
    try:
        reading = read_boards(data, problem, layout=layout)
    except InputError as error:
        assert 10 < len(str(error)) < 250
    else:
        assert len(list(reading)) == len(reading)
