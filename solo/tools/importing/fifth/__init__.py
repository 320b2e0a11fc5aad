"""5e monsters to creatures."""

from solo.tools.importing.fifth.creature import stat_block
from solo.tools.importing.fifth.monster import Monster, listed, read_monster
from solo.tools.importing.output import Imported, pick
from solo.tools.importing.source import Json, SourceError, slug, text, unused

SIGNS = ("hit_points", "armor_class", "challenge_rating")
UNSCALED = (
    "These are 5e's own numbers, not scaled to solo's heroes, so a challenge rating does not say how hard "
    "a fight is. `solo sim FILE` does, and with `--target 75%` it finds the change that makes one fair."
)


def recognises(data: object) -> bool:
    return any(_is_link(record) or any(sign in record for sign in SIGNS) for record in listed(data))


def convert(data: object, only: list[str]) -> Imported:
    if all(map(_is_link, listed(data))):
        raise SourceError(
            "this page only lists monsters. Save the page at a monster's own url, and import that."
        )
    monsters: dict[str, Monster] = {}
    skipped = []
    for position, record in enumerate(listed(data), 1):
        try:
            monster = read_monster(record)
        except SourceError as error:
            skipped.append(
                f"monster {position} ({text(record.get('name')) or 'no name'}) is left out: {error}"
            )
        else:
            monsters[unused(monster.id, monsters)] = monster
    if not monsters:
        raise SourceError(f"no monster can be used. The file's {skipped[0]}.")

    creatures: dict[str, Json] = {}
    losses = {"": skipped}
    # A comma parts the names of --only, so "Vampire, Bat Form" also answers to "vampire".
    names = {id: {id, slug(each.name), slug(each.name.split(",")[0])} for id, each in monsters.items()}
    for id in pick(only, names):
        creatures[id], losses[id] = stat_block(id, monsters[id])
    credit = " ".join(dict.fromkeys(monsters[id].credit for id in creatures))
    return Imported({"credit": credit}, "creatures", creatures, losses, UNSCALED)


def _is_link(record: Json) -> bool:
    return "monsters/" in text(record.get("url")) and not any(sign in record for sign in SIGNS)
