"""Monsters of 5e and of old-school games to creatures."""

from solo.model.english import unused
from solo.tools.importing.fifth import fivetools, old_school, open5e, pasted
from solo.tools.importing.fifth.creature import name_in_play, stat_block
from solo.tools.importing.fifth.monster import ACCOUNTED_FOR, Monster, read_monster
from solo.tools.importing.fifth.powers import scale_at
from solo.tools.importing.fifth.stand_ins import Scale
from solo.tools.importing.output import Imported, pick
from solo.tools.importing.source import Json, SourceError, mapping, records, slug, text

SIGNS = ("hit_points", "armor_class", "challenge_rating")
THROUGHOUT = (
    "Throughout, one `skill` stands for a creature's every bonus to hit and DC, a range is the normal one, "
    "conditions work and end as solo's do, and zone and morale are judged from the rest."
)
UNSCALED = (
    "These are the source's own numbers, not scaled to solo's heroes. With --scale, a challenge rating "
    "means about what it does at home. `solo sim FILE` says how hard a fight is."
)
SCALED = (
    "Hit points, damage and skill are scaled, so that a challenge rating means against solo's heroes "
    "about what it does at home. `solo sim FILE` says how hard a fight is."
)


def recognises(data: object) -> bool:
    if isinstance(data, str):
        return pasted.recognises(data) or old_school.recognises(data)
    signed = any(_is_link(record) or any(sign in record for sign in SIGNS) for record in _listed(data))
    return signed or fivetools.recognises(data) or open5e.is_part(data)


def convert(data: object, only: list[str], scaled: bool) -> Imported:
    general: list[str] = []
    found = records_of(data, general)
    monsters: dict[str, Monster] = {}
    skipped = []
    for position, record in enumerate(found, 1):
        try:
            monster = read_monster(record)
        except SourceError as error:
            skipped.append(
                f"monster {position} ({text(record.get('name')) or 'no name'}) is left out: {error}"
            )
        else:
            monsters[unused(monster.id, monsters)] = monster
    if not monsters:
        raise SourceError(f"no monster can be used. The file's {[*skipped, *general, 'list is empty'][0]}.")
    keys = {key for record in found for key, value in record.items() if value and value not in ("null", "[]")}
    if unread := sorted(text(key).removesuffix("_json") for key in keys if not ACCOUNTED_FOR.fullmatch(key)):
        general.append(f"solo has no place for: {', '.join(unread).replace('_', ' ')}")

    creatures: dict[str, Json] = {}
    conditions: dict[str, Json] = {}
    losses = {"": skipped + general}
    # A comma parts the names of --only, so "Vampire, Bat Form" also answers to "vampire".
    names = {
        id: {id, *map(slug, (each.name, each.name.split(",")[0], name_in_play(each)) if only else ())}
        for id, each in monsters.items()
    }
    for id in pick(only, names):
        challenge = monsters[id].challenge
        scale = scale_at(challenge) if scaled and challenge is not None else Scale()
        creatures[id], needed, losses[id] = stat_block(id, monsters[id], scale)
        if scaled and challenge is None:
            losses[id].append("it has no challenge rating, so it is not scaled")
        conditions |= needed
    head: Json = {"credit": " ".join(dict.fromkeys(monsters[id].credit for id in creatures))}
    head |= {"conditions": conditions} if conditions else {}
    return Imported(head, "creatures", creatures, losses, f"{THROUGHOUT} {SCALED if scaled else UNSCALED}")


def records_of(data: object, losses: list[str]) -> list[Json]:
    if isinstance(data, str):
        read = pasted.monsters if pasted.recognises(data) else old_school.monsters
        return read(data, losses)
    if fivetools.recognises(data):
        return fivetools.monsters(data, losses)
    if open5e.is_part(data):
        return open5e.monsters(data, losses)
    if all(map(_is_link, _listed(data))):
        raise SourceError(
            "this page only lists monsters. Save the page at a monster's own url, and import that."
        )
    if text(mapping(data).get("next")):
        losses.append("this is one page of several. Save and import the others, or ask for a higher `limit`")
    return _listed(data)


def _listed(data: object) -> list[Json]:
    """The monsters of a list, an API page, a database fixture or a file that holds just one."""
    top = mapping(data)
    entries = records(top["results"]) if "results" in top else records(data) or [top]
    return [mapping(entry.get("fields")) or entry for entry in entries]


def _is_link(record: Json) -> bool:
    return "monsters/" in text(record.get("url")) and not any(sign in record for sign in SIGNS)
