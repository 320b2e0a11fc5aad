"""Freezes sample saves of today's format: `python -m tests.game.freeze`.

Run it once for each new format, before its release. An archive that has been released is never remade.
"""

import argparse
import json
import tarfile
import tempfile
from pathlib import Path

import msgspec

from solo import Game
from solo.commands import Memory
from solo.game.launch import Launch
from solo.model.base import to_data
from solo.model.content import Content
from solo.narration.text import Text
from solo.session import Snapshot
from solo.storage.formats import FORMAT
from solo.storage.head import Head
from solo.storage.packs import pack
from solo.storage.save import Save
from tests.game.playing import BRAWL, ERRAND, RULESETS, play_until, sent, written

FROZEN = Path(__file__).with_name("frozen")
# A save holds no class's name, but the frozen list of fields does. These have been renamed since.
FROZEN_AS = {"JobVariant": "Tale", "SocialProfile": "Manner"}


def in_round_two(reply):
    return reply["state"]["round"] >= 2 and reply["state"]["mode"] == "fight"


def samples(scratch, saves):
    """Each game, left where it is to be frozen, with its last reply."""
    brawl = written(scratch, BRAWL, "brawl.yaml")
    for rules in RULESETS:
        for moment, asking in (("fight", False), ("question", True)):
            game = Game.new(
                brawl,
                seed=7,
                rules=rules,
                reactions="ask",
                house=["luck"],
                name=f"{rules}-{moment}",
                saves=saves,
            )
            yield (
                game,
                play_until(game, lambda r, asking=asking: in_round_two(r) and bool(r["ask"]) == asking),
            )
    game = Game.new(written(scratch, ERRAND), seed=7, reactions="never", name="adventure", saves=saves)
    sent(game, "choose pump", "note The handle is loose.", "checkpoint yard", *["go north", "go south"] * 30)
    yield game, sent(game, "go north", "go east", "undo")


def saved_fields():
    """Each field of each struct that a save can hold, with its default."""
    found, seen = {}, set()
    waiting = [msgspec.inspect.type_info(kind) for kind in (Head, Snapshot, Memory, Launch, Content, Text)]
    for kind in waiting:
        if isinstance(kind, msgspec.inspect.StructType):
            if kind.cls in seen:
                continue
            seen.add(kind.cls)
            name = FROZEN_AS.get(kind.cls.__name__, kind.cls.__name__)
            for field in kind.fields:
                found[f"{name}.{field.encode_name}"] = default_of(field)
        waiting += parts_of(kind)
    return found


def parts_of(kind):
    for value in msgspec.structs.astuple(kind):
        for part in value if isinstance(value, tuple) else [value]:
            if isinstance(part, msgspec.inspect.Field | msgspec.inspect.Type):
                yield getattr(part, "type", part)


def default_of(field):
    if field.required:
        return "required"
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return json.dumps(to_data(default))


def freeze(archive):
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        saves, expected = scratch / "saves", {}
        for game, reply in samples(scratch, saves):
            game.close()
            expected[game.name] = {"state": reply["state"], "answers": reply["ask"] and reply["options"]}
            forget_this_machine(saves / game.name)
        pack(Save.read(saves / "adventure"), saves / "adventure.solo")
        (saves / "expected.json").write_text(json.dumps(expected))
        (saves / "fields.json").write_text(json.dumps(saved_fields()))
        with tarfile.open(archive, "w:xz") as tar:
            for path in sorted(saves.rglob("*.*")):
                tar.add(path, path.relative_to(saves).as_posix(), filter=unowned)


def forget_this_machine(folder):
    save = Save.open(folder)
    save.head.about.source, save.head.about.stamps = "", {}
    whole = save.gathered()
    save.close()
    whole.write_to(folder)


def unowned(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true", help="replace the archive of this format")
    target = FROZEN / f"format-{FORMAT}.tar.xz"
    if not parser.parse_args().unreleased and target.exists():
        parser.error(f"{target} is frozen. Raise FORMAT, or pass --unreleased if no release wrote it.")
    FROZEN.mkdir(exist_ok=True)
    freeze(target)
    print(f"{target}: {target.stat().st_size:,} bytes")
