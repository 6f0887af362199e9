"""Build, serve, test or benchmark Ceasefire. Needs only Python 3.11+ and Node 20+."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tooling import checks, environment, server, site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="With no command: write dist/.")
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build the site and serve it on this machine")
    serve.add_argument("--port", type=int, help="default: 8000, or any free port")
    test = commands.add_parser(
        "test", help="run every check; other arguments go to pytest", allow_abbrev=False
    )
    suites = test.add_mutually_exclusive_group()
    for flag, suite, text in (
        ("--python-only", checks.run_python_only, "only what needs neither Node nor a browser"),
        ("--other-browsers", checks.run_other_browsers, "the main flows in Firefox and WebKit"),
    ):
        suites.add_argument(flag, dest="suite", action="store_const", const=suite, help=text)
    test.set_defaults(suite=checks.run_all)
    commands.add_parser("bench", help="measure speed and memory", add_help=False)
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognised arguments: {' '.join(rest)}")
    if options.command == "test":
        options.suite(rest)
    elif options.command == "bench":
        checks.run_benchmark(rest)
    else:
        site.build()
        if options.command == "serve":
            server.serve(environment.DIST, options.port)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
