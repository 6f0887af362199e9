"""A zip of test files, laid out as online-judge-tools expects: test/NAME.in and test/NAME.out."""

import io
import zipfile

from .._core.work import DEFAULT_MEGABYTES, Work
from .answers import Oracle, as_output
from .generate import judge_files
from .problem import Problem

DEFAULT_PACK_FILES = 20


def make_pack(
    problem: Problem, seed: int, files: int, megabytes: float = DEFAULT_MEGABYTES
) -> Work[bytes]:
    buffer, oracle = io.BytesIO(), Oracle(problem, megabytes)
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, cases in enumerate(judge_files(problem, seed, files), 1):
            output = as_output((yield from oracle.answers(cases, str(number))))
            name = f"test/{problem.name}-{number:0{len(str(files))}}"
            for suffix, text in ((".in", problem.input_text(cases)), (".out", output)):
                # A ZipInfo's date is fixed, so one seed always gives the same bytes.
                archive.writestr(zipfile.ZipInfo(name + suffix), text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
