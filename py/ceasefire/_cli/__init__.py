"""The command line. Each command module declares its arguments and returns an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from .. import __version__
from .._errors import InputError, LimitError
from . import designing, judging, solving, stressing
from .terminal import Exit, say

_HINTS = {"symbol_unclear": " (--wall '#', or --open '#' --wall '.')"}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    # What follows `--` is the user's own command, whose flags argparse must not see.
    cut = words.index("--") if "--" in words and words[0] == "stress" else len(words)
    options = _parser().parse_args(words[:cut], argparse.Namespace(program=words[cut + 1 :]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="\n", errors="backslashreplace")
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except InputError as error:
        say(f"ceasefire: {error}{_HINTS.get(error.code, '')}")
        return Exit.BAD_INPUT
    except LimitError as error:
        say(f"ceasefire: {error}")
        return Exit.LIMIT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Silence the last flush.
        return Exit.BROKEN_PIPE
    except OSError as error:
        say(f"ceasefire: {error.filename or 'error'}: {error.strerror}")
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        say("ceasefire: interrupted")
        return Exit.INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ceasefire",
        description="Best placements of rooks, dominoes and queens on boards with walls.",
        epilog="Exit status: 0 done; 1 a check found a wrong answer; 2 bad input or usage; "
        "3 a limit came before the exact answer.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"ceasefire {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    for module in (solving, judging, stressing, designing):
        module.declare(command)
    return parser
