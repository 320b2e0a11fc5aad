"""The `--json` loop: one reply at the start, then one for every line."""

import json
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

from solo.commands.conversation import LONGEST_LINE
from solo.game import Game

# A line that fills this is over the limit however wide its characters, and the rest is not kept.
_MOST_BYTES = LONGEST_LINE * 100


def serve(game: Game) -> int:
    _print(game.opening)
    for line in lines_of(sys.stdin.buffer) if sys.stdin else ():
        _print(game.send(line))
        if game.closed:
            break
    return 0


def lines_of(stream: BinaryIO) -> Iterator[str]:
    while line := stream.readline(_MOST_BYTES):
        tail = line
        while len(tail) == _MOST_BYTES and not tail.endswith(b"\n"):
            tail = stream.readline(_MOST_BYTES)
        try:
            text = line.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = line.decode("cp1252", errors="replace")
        yield text.rstrip("\r\n")


def _print(reply: dict[str, Any]) -> None:
    # Escaped to ASCII, it reads the same in any locale and holds nothing that passes for a line break.
    sys.stdout.write(json.dumps(reply) + "\n")
    sys.stdout.flush()
    for warning in reply.get("warnings", ()):
        print(warning, file=sys.stderr)
