"""The keys of an encounter."""

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf, MapOf
from solo.authoring.effects import CLOCKS, EFFECT
from solo.authoring.faults import advice, fold, quoted
from solo.authoring.house import RULES_KEYS
from solo.authoring.kinds import COUNT, NAME, OFFER, TEXT, TRUTH, Kind, OneOf, Schema, Whole, any_of
from solo.authoring.language import TEMPLATE, WHEN
from solo.authoring.maps import LEGEND, SQUARE, Rows, read_ground
from solo.authoring.nodes import Node, Scalar, Sequence
from solo.authoring.placing import place_recruits
from solo.authoring.powers import PHRASES, POWER, PowerOf
from solo.authoring.reader import Ground, Reader
from solo.authoring.rosters import ALLIES, FOE_ROSTER, PARTY, TOO_MANY, cast_of
from solo.authoring.traits import TEST, TRIGGERS
from solo.model.classes import MAX_LEVEL
from solo.model.encounter import Encounter, Stunt, Trap
from solo.model.english import unused
from solo.model.sheet import Recruit
from solo.model.terms import HEROES, MAX_CREATURES, Difficulty

STOCK_PAIR = "brea, wick"

TRAP = Block("trap", "Springs once, on whoever enters its square. Foes know where it is.", Trap, keys=(
    Key("at", SQUARE, "Its square.", required=True),
    Key("power", POWER, "What it does: its damage, and what it inflicts.", required=True),
    Key("against", COUNT, "The number to avoid it, to find it and to disarm it."),
    Key("hidden", TRUTH, "The heroes must find it to see it."),
))  # fmt: skip

STUNT = Block("stunt", "Something in the room to use once: a lever, a chandelier, a rug.", Stunt, keys=(
    Key("text", TEMPLATE, "What the player is offered.", required=True),
    Key("at", SQUARE, "The user must be next to this square."),
    Key("test", TEST, "What it takes.", default="it always works"),
    Key("power", PowerOf("ability"), "What a success does to those it hits."),
    Key("hits", ListOf(SQUARE), "Where the power lands.", default="on an enemy within its range"),
    Key("success", EFFECT, "What else a success brings."),
    Key("failure", EFFECT, "What a failure brings."),
    PHRASES,
))  # fmt: skip


def _finish(fields: Fields, reader: Reader) -> Encounter:
    ground = reader.ground or Ground()
    party: tuple[Recruit, ...] = fields.get("party", ())
    taken = {fold(hero.id) for hero in party}
    fields["foes"] = foes = tuple(_apart(foe, taken, fields["foes"], reader) for foe in fields["foes"])
    taken |= {fold(foe.id) for foe in foes}
    fields["allies"] = allies = tuple(_apart(ally, taken, foes, reader) for ally in fields.get("allies", ()))
    if len(party) + len(foes) + len(allies) > MAX_CREATURES:
        reader.error(fields.place("foes"), TOO_MANY)
    if all(foe.side == HEROES for foe in foes):
        reader.error(
            fields.place("foes"), "All of these are on the heroes' side. Give the party someone to fight."
        )
    sides = dict.fromkeys((HEROES, *(recruit.side for recruit in (*party, *foes))))
    if "first" in fields:
        fields["first"] = _known(fields["first"], list(sides), "side", fields.place("first"), reader)
    if "surprised" in fields:
        names = [*sides, *(recruit.id for recruit in (*party, *foes, *allies)), *reader.cast]
        place = fields.place("surprised")
        fields["surprised"] = tuple(
            _known(n, names, "side or creature", place, reader) for n in fields["surprised"]
        )
        if fields.get("first") in fields["surprised"]:
            reader.warn(place, f"'{fields['first']}' go first although they are surprised. Remove 'first'.")
    fields["starts"] = tuple(ground.marks.get("@", ()))
    encounter = place_recruits(Encounter(**fields), ground, reader)
    reader.encounters.append((encounter, fields))
    return encounter


def _apart(foe: Recruit, heroes: set[str], foes: tuple[Recruit, ...], reader: Reader) -> Recruit:
    """A foe that shares its id with a hero takes the next number."""
    if fold(foe.id) not in heroes:
        return foe
    name = unused(foe.id, heroes | {fold(other.id) for other in foes}, fold)
    heroes.add(fold(name))
    return reader.moved(foe, replace(foe, id=name))


def _known(name: str, names: list[str], noun: str, node: Node, reader: Reader) -> str:
    name = HEROES if name == "party" else name
    for known in names:
        if fold(known) == fold(name):
            return known
    reader.error(node, f"This fight has no {noun} {quoted(name)}. {advice(name, dict.fromkeys(names))}")
    return name


class EncounterBlock(Block[Encounter]):
    def read(self, node: Node, reader: Reader) -> Encounter:
        cast = {**reader.cast, **cast_of(node.get("party"), node.get("foes"), node.get("allies"))}
        with reader.within(ground=read_ground(node, reader), cast=cast):
            return super().read(node, reader)


ENCOUNTER = EncounterBlock("encounter", "One fight.", Encounter, finish=_finish, keys=(
    Key("title", TEXT, "What it is called.", default="the file's name"),
    Key("intro", TEMPLATE, "What the player reads first."),
    *RULES_KEYS,
    Key("party", PARTY, "The heroes. In an adventure it only says where they stand.",
        default=f"`[{STOCK_PAIR}]`"),
    Key("foes", FOE_ROSTER, "Whom the party fights, such as `[goblin, wolf]`.", required=True),
    Key("allies", ALLIES, "Who fights for the heroes, under the AI, outside the party. They die at 0 HP."),
    Key("goal", TEMPLATE, "What the heroes are here to do. It is always in view."),
    Key("win", WHEN, "The fight is won once this holds, and not before.", default="no foe is left"),
    Key("lose", WHEN, "The fight is lost once this holds.", default="no hero stands"),
    Key("when", TRIGGERS, "House rules: triggers for every creature. The fight's own moments fire once."),
    Key("map", Rows(), "The ground, a character to a square.", default="an open field"),
    Key("legend", LEGEND, "Symbols of your own, and names for the standard ones."),
    Key("clocks", CLOCKS, "Clocks that run during the fight."),
    Key("first", NAME, "The side that starts, as listed, with no initiative roll."),
    Key("surprised", ListOf(NAME), "Sides or creatures that are caught off guard."),
    Key("traps", Entries(TRAP), "Traps on the map."),
    Key("stunts", Entries(STUNT), "Things in the room to use."),
    Key("objects", MapOf(SQUARE, OFFER), "Items that lie on the ground."),
    Key("difficulty", OneOf("difficulty", Difficulty), "How hard it is for its party, as `solo sim` judges."),
    Key("level", Whole(1, MAX_LEVEL), "The level that `solo sim` plays the party at.", default="their own"),
    Key("teaches", TRUTH, "Give a hint at each new thing."),
    Key("won", EFFECT, "When every foe is dead, fled or has surrendered."),
    Key("lost", EFFECT, "When no hero stands."),
    Key("fled", EFFECT, "When the heroes have fled."),
    Key("surrendered", EFFECT, "When the heroes have surrendered."),
    Key("stalemate", EFFECT, "After ten rounds with no damage and no tick."),
))  # fmt: skip


class Fight(Kind[Encounter]):
    """An encounter, inline or by the name of its file."""

    label = f"{ENCOUNTER.label}, or a file's name"
    parts = (ENCOUNTER,)

    def read(self, node: Node, reader: Reader) -> Encounter:
        if isinstance(node, Sequence):
            raise node.invalid("A fight lists its foes under a key. Write 'fight: {foes: [...]}'.")
        if isinstance(node, Scalar):
            node = reader.open(node)
        if node not in reader.fights:
            reader.fights[node] = ENCOUNTER.read(node, reader)
        return reader.fights[node]

    def schema(self) -> Schema:
        return any_of(ENCOUNTER.schema(), {"type": "string"})


FIGHT = Fight()


def stock_pair(node: Node, reader: Reader) -> tuple[Recruit, ...]:
    """The party of content that names none."""
    return PARTY.read(node.saying(STOCK_PAIR), reader)
