"""A fight that the player calls up: who is in it, and on what ground."""

from typing import cast

from msgspec.structs import replace

from solo.errors import Refusal
from solo.generation import GRADES, Grade, find_band, find_ground, make_field, pick_foes, pick_ground
from solo.model.commands import Command
from solo.model.generation import Band, GroundKind
from solo.model.sheet import Recruit
from solo.model.terms import MAX_CREATURES
from solo.story import fights, oracle, prisoners
from solo.story.context import StoryContext
from solo.story.open_table import cast as people
from solo.story.open_table import lists


def summon(story: StoryContext, command: Command) -> None:
    """`target` has a comma between each two foes, and `using` says where they are met.

    A foe is a creature's id, the key of a listed person, or "GRADE/BAND" for as many as make that grade.
    """
    world, catalog, names = story.world, story.catalog, command.target.split(",")
    if len(names) + len(world.party) > MAX_CREATURES:
        raise Refusal(f"That is over the limit of {MAX_CREATURES} creatures in a fight. Try fewer.")
    graded = next((name for name in names if name.partition("/")[0] in GRADES), "")
    foes = [_foe(story, name) for name in names if name.partition("/")[0] not in GRADES]
    if not (story.adventure.open or graded or command.using):
        story.state.looming = tuple(foes)  # A written scene has not said what its ground is like.
        return
    seed = f"{world.rolls.seed}/{oracle.die(world, 1_000_000)}"
    ground = _ground(story, command.using)
    if graded:
        grade, _, words = graded.partition("/")
        kind = [words] if words in catalog.creatures else ()
        party = [hero.sheet for hero in story.heroes]
        among = find_band(catalog, words) or kind or _company_of(story, names)
        foes = list(
            pick_foes(catalog, party, cast(Grade, grade), seed, among, ground, foes, rules=world.rules).foes
        )
    lists.change(world, opponents=tuple(name for name in dict.fromkeys(names) if name.startswith("person/")))
    ground = ground or pick_ground(catalog, seed, [foe.sheet.stock or foe.id for foe in foes])
    if ground is None:  # The save is older than the grounds.
        story.state.looming = tuple(foes)
        return
    prisoners.abandon(story)
    story.state.improvised, story.state.route = True, ()
    encounter = make_field(ground, foes, seed).encounter
    fights.start(
        story, replace(encounter, surprised=(story.state.surprised,) if story.state.surprised else ())
    )
    story.state.surprised = ""


def _company_of(story: StoryContext, names: list[str]) -> Band | tuple[()]:
    """The band that those who were named would have with them."""
    entries = story.world.chronicle.entries
    kinds = {entries[name].creature if name in entries else name for name in names}
    return next((band for band in story.catalog.bands.values() if kinds & {*band.troops, *band.leaders}), ())


def _foe(story: StoryContext, name: str) -> Recruit:
    if name.startswith("person/"):
        return people.fighter(story, name)
    return Recruit(name, story.creature_sheet(name))


def _ground(story: StoryContext, words: str) -> GroundKind | None:
    """The one that was asked for, or else one that the scene's title or its place speaks of."""
    chronicle, catalog = story.world.chronicle, story.catalog
    named = chronicle.entries.get(lists.key_for("place", words) if words else chronicle.place)
    clues = [named.name, *named.notes] if named else []
    clues = [words, *clues] if words else [story.scene.called if chronicle.number else "", *clues]
    ground = next(filter(None, (find_ground(catalog, clue) for clue in clues)), None)
    if words and not (ground or named) and catalog.grounds:
        raise Refusal(f"There is no map for that. The kinds of ground are {', '.join(catalog.grounds)}.")
    return ground
