"""A zip of test files, laid out as online-judge-tools expects: test/NAME.in and test/NAME.out."""

import io
import zipfile

from .._core.board import check_size
from .._core.work import DEFAULT_MEGABYTES, Work
from .._text.reading import Case
from .answers import answers, as_output
from .generate import judge_files
from .problem import Problem

DEFAULT_PACK_FILES = 20


def make_pack(
    problem: Problem, seed: int, files: int, largest_side: int, megabytes: float = DEFAULT_MEGABYTES
) -> Work[bytes]:
    check_size(largest_side, largest_side)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, boards in enumerate(judge_files(seed, files, largest_side), 1):
            lines = yield from answers(problem, boards, megabytes, str(number))
            name = f"test/{problem.name}-{number:0{len(str(files))}}"
            for suffix, text in (
                (".in", problem.input_text(list(map(Case, boards)))),
                (".out", as_output(lines)),
            ):
                # A ZipInfo's date is fixed, so one seed always gives the same bytes.
                archive.writestr(zipfile.ZipInfo(name + suffix), text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
