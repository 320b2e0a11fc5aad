"""The fights that a command line asks for: which scenes, which parties, and which numbers changed."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from solo.authoring import load_party
from solo.authoring.faults import advice, fold, quoted
from solo.dice import Dice
from solo.errors import UsageError
from solo.game.launch import party_in, scene_named
from solo.language.effects import held_by
from solo.model.classes import HeroClass
from solo.model.content import Catalog, Content
from solo.model.encounter import Encounter
from solo.model.sheet import Recruit, Sheet, goes_by
from solo.model.terms import MAX_CREATURES
from solo.session import Session, Settings
from solo.story import begin, sheets, with_party
from solo.story.context import StoryContext
from solo.story.survey import branches, ways

NUMBERS = (
    "hp", "ac", "skill", "morale", "speed", "armor", "shield", "might", "dexterity", "presence", "wits",
    "mana", "damage", "count",
)  # fmt: skip
_SETTING = re.compile(r"(.+)\.([a-z]+)=([+-]?[0-9]{1,6}(?:,[+-]?[0-9]{1,6})*)")


def with_party_from(content: Content, where: str) -> Content:
    """`where` is a party file, or stock names with commas between."""
    names = [fold(name) for name in where.split(",")]
    if all(name in content.catalog.creatures for name in names):
        ids = [name if name not in names[:n] else f"{name}-{n + 1}" for n, name in enumerate(names)]
        party = [Recruit(id, content.catalog.creatures[name]) for id, name in zip(ids, names, strict=True)]
        return with_party(content, party, content.catalog)
    return with_party(content, *load_party(where))


def fights_in(content: Content, scene: str | None, level: int | None) -> dict[str, Encounter]:
    """By scene; a lone encounter is under "". A foe's condition is judged as the story begins."""
    fights = {"": content.encounter} if content.encounter else {}
    wanted = scene_named(content, scene) if scene else None
    opening = _opening(content) if content.adventure else None
    for id, place in content.adventure.scenes.items() if content.adventure else ():
        if opening and place.fight and wanted in (id, None):
            there = tuple(foe for foe in place.fight.foes if opening.holds(place.foes_if.get(foe.id, "")))
            fights[id] = replace(place.fight, foes=there or place.fight.foes)
    for way in ways(content) if content.adventure else ():
        # A `spawn` outside a fight starts one of its own.
        if wanted in (way.scene, None) and not {"fight", "when"}.intersection(way.path):
            spawns = [effect for effect, _ in branches(way.effect, content) if effect.spawn]
            summons = [part for one in spawns for foe in one.spawn for part in held_by(foe.sheet)]
            for effect in spawns:
                if effect not in summons and all(fight.foes != effect.spawn for fight in fights.values()):
                    name = f"{way.scene or way.path[0]}:{effect.spawn[0].id}"
                    fights.setdefault(name, Encounter(tuple(replace(foe, at="") for foe in effect.spawn)))
    if not fights:
        raise UsageError(f"There is no fight in {wanted or content.title} to simulate.")
    return {id: _with_its_party(fight, content, level or fight.level) for id, fight in fights.items()}


def _opening(content: Content) -> StoryContext:
    context = Session.start(content, Settings()).context
    begin(context, content)
    return StoryContext(context, content)


def _with_its_party(fight: Encounter, content: Content, level: int) -> Encounter:
    places = {hero.id: hero.at for hero in fight.party}
    party = tuple(
        replace(hero, sheet=_at_level(hero.sheet, level, content.catalog), at=places.get(hero.id, ""))
        for hero in party_in(content)
    )
    return replace(fight, party=party)


def _at_level(sheet: Sheet, level: int, catalog: Catalog) -> Sheet:
    """Taking the first choice at each."""
    hero_class = catalog.classes.get(sheet.hero_class) or HeroClass("", sheet=sheet)
    return sheets.sheet_at(replace(hero_class, sheet=sheet), level)


def settings_of(text: str) -> list[tuple[str, Callable[[Encounter], Encounter]]]:
    """`thug.hp=8,12` as a label and a change for each value. A signed value is added to what is there."""
    match = _SETTING.fullmatch("".join(text.lower().split()))
    if match is None:
        raise UsageError(f"--set {quoted(text)} should be a creature, a key and values, as in thug.hp=8,12.")
    who, key = match[1], match[2]
    if key not in NUMBERS:
        raise UsageError(f"--set cannot change {quoted(key)}. {advice(key, NUMBERS)}")

    def change(value: str) -> Callable[[Encounter], Encounter]:
        return lambda fight: changed(fight, who, key, int(value), relative=value[0] in "+-")

    return [(f"{who}.{key}={value}", change(value)) for value in match[3].split(",")]


def changed(fight: Encounter, who: str, key: str, value: int, relative: bool = True) -> Encounter:
    everyone = (*fight.party, *fight.foes, *fight.allies)
    named = [recruit for recruit in everyone if goes_by(who, recruit.id, recruit.side)]
    if not named:
        raise UsageError(f"--set: nobody is called {quoted(who)}. {advice(who, [r.id for r in everyone])}")
    if key == "count":
        return _recounted(fight, named, len(named) + value if relative else value)

    def each(recruits: tuple[Recruit, ...]) -> tuple[Recruit, ...]:
        return tuple(
            replace(r, sheet=_with(r.sheet, key, value, relative)) if r in named else r for r in recruits
        )

    return replace(fight, party=each(fight.party), foes=each(fight.foes), allies=each(fight.allies))


def _recounted(fight: Encounter, named: list[Recruit], count: int) -> Encounter:
    others = len(fight.foes) - len(named)
    if (
        named[0] not in fight.foes
        or count < (not others)
        or count + others + len(fight.party) > MAX_CREATURES
    ):
        raise UsageError(f"--set: count is for foes, and a fight holds 1 foe to {MAX_CREATURES} creatures.")
    extra = (replace(named[-1], id=f"{named[0].id}-{n + 1}") for n in range(len(named), count))
    return replace(fight, foes=(*(foe for foe in fight.foes if foe not in named[count:]), *extra))


def _with(sheet: Sheet, key: str, value: int, relative: bool) -> Sheet:
    if key == "damage":
        # Always a bonus, since dice have no one number to set.
        attacks = {
            id: replace(attack, damage=Dice(attack.damage.terms, attack.damage.bonus + value))
            if attack.damage
            else attack
            for id, attack in sheet.attacks.items()
        }
        return replace(sheet, attacks=attacks)
    now = getattr(sheet, key)
    if now is None and relative:
        now = {
            "ac": 10 + sheet.dexterity + sheet.armor + sheet.shield,
            "speed": sheet.speed_on_foot,
        }.get(key)
        if now is None:
            return sheet
    least = 1 if key == "hp" else -20 if key in ("might", "dexterity", "presence", "wits") else 0
    return replace(sheet, **{key: max(least, now + value if relative else value)})
