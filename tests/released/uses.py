"""Uses of the public interface, and what a program could rely on in each answer.

It calls nothing private, so that it runs against a released solo as well as today's.
"""

import contextlib
import inspect
import io
import json
import shlex
import sys
from pathlib import Path
from unittest import mock

from solo import Game
from solo.cli import main

HERE = Path(__file__).resolve().parent
FILES = {
    "monster.json": json.dumps(
        [{"index": "newt", "name": "Newt", "size": "Tiny", "type": "beast", "armor_class": 10,
          "strength": 4, "dexterity": 12, "constitution": 10, "intelligence": 1, "wisdom": 8, "charisma": 3,
          "hit_points": 3, "challenge_rating": 0, "actions": []}]
    ),
    "duel.yaml": "first: heroes\nparty: [brea]\nfoes: [bandit]\n",
    "well.yaml": "scenes:\n  yard: {text: A well., exits: {down: pit}}\n"
    "  pit: {text: Wet., fight: {first: heroes, foes: [bandit]}, exits: {in: home}}\n"
    "  home: {text: Dry., ending: home}\n",
}  # fmt: skip
# The promised keys of each promised type of event.
EVENTS = {
    "roll": ("purpose", "actor", "total", "against", "result"),
    "attack": ("actor", "target", "with"),
    "damage": ("target", "amount"),
    "move": ("actor", "path", "feet"),
    "transition": ("machine", "subject", "from", "to"),
}
_UNPROMISED = ("auto", "wick attack weakest")  # Whom these pick is the game's own judgement.
_KEYED_BY_ID = ("creatures", "flags", "clocks", "shares", "conditions")


def sections(name):
    """The lines of a list, under the headings that it has in brackets."""
    found = {}
    for line in (HERE / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            lines = found[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines += line.split(" | ")
    return found


def shape(value, path=""):
    """Each key's path, with the type of its value."""
    if isinstance(value, list):
        return {found for item in value for found in shape(item, f"{path}[]")} | {f"{path}: list"}
    if not isinstance(value, dict):
        kind = "number" if type(value) in (int, float) else type(value).__name__
        return {path} if value is None else {path, f"{path}: {kind}"}
    if path.endswith("events[]"):
        keys = EVENTS.get(value["type"], ())
        return {f"{path}.{value['type']}.{key}" for key in keys if key in value}
    by_id = path.rpartition(".")[2] in _KEYED_BY_ID
    parts = (shape(item, f"{path}.{'*' if by_id else key}") for key, item in value.items())
    return {f"{path}: dict"}.union(*parts)


def commands(heading):
    """Run a section's commands in order, in the working folder. Each gives its status and JSON keys."""
    for name, text in FILES.items():
        Path(name).write_text(text)
    facts = {}
    for line in sections("commands.txt")[heading]:
        command, _, typed = line.partition(" < ")
        stdin = io.TextIOWrapper(io.BytesIO(typed.replace("; ", "\n").encode()))
        with mock.patch.object(sys, "stdin", stdin), contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                status = main(shlex.split(command)[1:])
            except SystemExit as stop:
                status = stop.code
        text = printed.getvalue()
        found = {f"status {status}", *["prints"] * bool(text)}
        if "--json" in command and status == 0:
            replies = text.splitlines() if text.startswith('{"ok"') else [text]
            found = found.union(*(shape(json.loads(reply)) for reply in replies), {f"{len(replies)} replies"})
        if "--dice" not in command:  # What happens and what is asked are then a matter of chance.
            found = {fact for fact in found if not fact.startswith((".ask.", ".ask:", ".events["))}
        facts[line] = sorted(found)
    return facts


def typed(heading):
    """Type each of a section's lines into a new game. Each gives who did what first, and where that led."""
    start, _, before = heading.partition(": ")
    file, rules = start.split()
    facts = {}
    for line in sections("typed.txt")[heading]:
        path = HERE / file if file.endswith(".yaml") else file
        game = Game.new(path, 1, rules, dice=["d20:" + ",".join(["15"] * 20)], reactions="never")
        *_, reply = map(game.send, [*filter(None, before.split("; ")), *line.split("; ")])
        facts[line] = sorted(_told(reply, unpromised=line in _UNPROMISED))
    return facts


def _told(reply, unpromised):
    yield "accepted" if reply["ok"] else "refused"
    yield "{mode} in {scene}".format(**reply["state"])
    for event in () if unpromised else reply["events"]:
        if event["type"] == "transition" and event["machine"] in ("turn", "round"):
            return  # What the AI does next is not promised.
        if event["type"] == "attack":
            yield "{actor} attacks {target} with {with}".format(**event)
            return
        if event["type"] == "move":
            yield "{actor} moves".format(**event)


def signatures():
    """The parameters of each public call, with the place of those that can be given by place."""
    return {
        call.__name__: [
            f"{'' if each.kind is each.KEYWORD_ONLY else place} {each.name}={each.default!r}"
            for place, each in enumerate(inspect.signature(call).parameters.values())
        ]
        for call in (Game.new, Game.resume, Game.send, Game.close)
    }
