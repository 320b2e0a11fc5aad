"""Freezes sample saves of today's format: `python -m tests.game.freeze`.

Run it once for each new format, before its release. An archive that has been released is never remade.
"""

import argparse
import json
import tarfile
import tempfile
from pathlib import Path

from solo import Game
from solo.storage.formats import FORMAT
from solo.storage.packs import pack
from solo.storage.save import Save
from tests.game.playing import BRAWL, ERRAND, RULESETS, play_until, sent, written

FROZEN = Path(__file__).with_name("frozen")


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
