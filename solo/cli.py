"""The `solo` command: picks the subcommand, and turns whatever goes wrong into a line and a status."""

import argparse
import errno
import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

import solo
from solo.errors import Refusal, SoloError, UsageError
from solo.tools.streams import prepare_streams, print_error
from solo.tools.subcommands import SUBCOMMANDS, bare_parser, nearest, parser_for

INTERRUPTED = 130
_OTHER_WORDS = {
    "continue": "resume", "load": "resume", "start": "play", "run": "play", "ls": "list",
    "delete": "saves delete", "rename": "saves rename", "copy": "saves copy", "lint": "check",
    "validate": "check", "simulate": "sim", "dice": "roll", "init": "new", "add": "install",
    "remove": "uninstall", "build": "publish", "share": "publish", "unpack": "saves unpack",
    "version": "--version",
}  # fmt: skip


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    try:
        if argv is None:
            # Start-up makes many objects and no garbage, so the collector's first passes are wasted.
            gc.set_threshold(100_000)
            prepare_streams()
        args = _parse(arguments)
        if argv is None:
            gc.freeze()  # Parsing has imported the subcommand, and no later pass need look at its modules.
        status = int(args.run(args))
        sys.stdout.flush()
    except (SoloError, Refusal) as error:
        _complain(str(error))
        return error.exit_status if isinstance(error, SoloError) else UsageError.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _nobody_is_reading(error):
            return 0
        if os.environ.get("SOLO_DEBUG"):
            raise
        if isinstance(error, OSError):
            _complain(f"solo: {error.filename or 'input or output'}: {error.strerror or error}.")
            return 1
        from solo.game.reports import report_failure

        _complain(report_failure(arguments))
        return 1
    return status


def _parse(arguments: list[str]) -> argparse.Namespace:
    """The flags, and as `run` the function that acts on them."""
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    if arguments[:1] == ["--version"]:
        return argparse.Namespace(run=_print_version)
    if not arguments or arguments[0].startswith("-"):
        parser = bare_parser()
        strays = parser.parse_known_args(arguments)[1]
        if not strays or strays[0].startswith("-"):
            args = parser.parse_args(arguments)
            return _parse(["--version"]) if args.version else args
        # Flags may come before the subcommand.
        at = arguments.index(strays[0])
        arguments = [strays[0], *arguments[:at], *arguments[at + 1 :]]
    if arguments[0].lower() not in SUBCOMMANDS:
        raise UsageError(f"solo: there is no command {arguments[0]!r}. {_advice(arguments[0])}")
    return parser_for(arguments[0].lower()).parse_in_any_order(arguments[1:])


def _print_version(_: argparse.Namespace) -> int:
    print(f"solo {solo.__version__}")
    return 0


def _advice(word: str) -> str:
    from solo.authoring import shipped
    from solo.storage.names import shell_word

    if meant := _OTHER_WORDS.get(word.lower()) or nearest(word, SUBCOMMANDS):
        return f"Did you mean `solo {meant}`?"
    with suppress(OSError):
        if word in (item.name for item in shipped()) or (word and Path(word).exists()):
            return f"To play it: `solo play {shell_word(word)}`."
    return "`solo --help` lists the commands."


def _complain(message: str) -> None:
    from solo.narration.text import harmless

    with suppress(OSError):
        print_error(harmless(message))


def _nobody_is_reading(error: Exception) -> bool:
    """A closed pipe or terminal. Output is sent nowhere, or Python would complain again as it exits."""
    closed = (errno.EPIPE, errno.EIO, errno.ECONNRESET, *([errno.EINVAL] if sys.platform == "win32" else []))
    if not isinstance(error, OSError) or error.errno not in closed or error.filename:
        return False
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return True
