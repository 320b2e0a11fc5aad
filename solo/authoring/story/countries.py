"""The keys of a country: its factions, jobs, events and places."""

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf, MapOf
from solo.authoring.delves import Plan, Some
from solo.authoring.effects import CHOICE, EFFECT, WHEN
from solo.authoring.faults import advice, quoted
from solo.authoring.kinds import COUNT, TEXT, TRUTH, WORD, OneOf, Ref, Whole
from solo.authoring.language import TEMPLATE
from solo.authoring.nodes import Mapping, Node
from solo.authoring.reader import Reader
from solo.authoring.rosters import ALLIES, FOE_ROSTER
from solo.authoring.story.choices import APPROACH
from solo.authoring.story.definitions import PERK
from solo.authoring.traits import TRIGGERS
from solo.model.country import (
    CHIEF,
    DECKS,
    NUMBER_FLAGS,
    ROOM_DECKS,
    TEXT_FLAGS,
    Battle,
    Country,
    Danger,
    Faction,
    Happening,
    JobDelve,
    JobKind,
    JobVariant,
    Layout,
    PlaceKind,
    PlanStep,
)
from solo.rules import RULESETS

_CREATURES = ListOf(Ref("creature"))
_DANGER = OneOf("danger", Danger)
_RULESET = OneOf("ruleset", RULESETS)
_SHARE = Whole(0, 1000, unit="%")
_LEVEL = Whole(1, 20)
_FEWEST_PLACES = 6

BATTLE = Block("battle", "A fight in a country, whose map and foes are generated.", Battle, keys=(
    Key("layout", OneOf("layout", Layout), "Where everyone [starts](generators.md#python)."),
    Key("danger", _DANGER, "How hard it is.", default="the job's; `easy` in an event"),
    Key("strength", Whole(10, 1000, unit="%"), "The foes' HP, as a share of the usual."),
    Key("foes", _CREATURES, "The creatures to draw on.", default="the faction's troops"),
    Key("ground", Ref("ground"), "The kind of map.", default="the place's"),
    Key("goal", TEMPLATE, "What the heroes are here to do."),
    Key("win", WHEN, "It is won once this holds. It may name `spot`, `entrance` and `far-exit`."),
    Key("lose", WHEN, "It is lost once this holds."),
    Key("spot", TEXT, "What the layout's spot is called on the map."),
    Key("prize", Ref("item"), "An item that lies on the spot, and is handed over afterwards."),
    Key("allies", ALLIES, "They grow with the foes. One with the id `ward` is the job's `{person}`."),
    Key("chief", TRUTH, "The foes' leader has the id `chief`, and is the job's `{person}`."),
    Key("champion", TRUTH, "One hero of the player's choosing fights one foe."),
    Key("waves", ListOf(Whole(2, 100)), "The rounds in which two more foes come."),
    Key("when", TRIGGERS, "House rules for this fight."),
    Key("won", EFFECT, "After it is fought and won."),
    Key("lost", EFFECT, "After any other end."),
))  # fmt: skip


class EventBlock(Block[Happening]):
    """Its choices are those of a standoff only if it has a fight."""

    def read(self, node: Node, reader: Reader) -> Happening:
        if node.get("fight") and not self.extends:
            return _STANDOFF.read(node, reader)
        return super().read(node, reader)


_EVENT_KEYS = (
    Key("at", WORD, "Its [deck](countries.md#events), such as `road`, `town` or one in a job's `before`."),
    Key("title", TEMPLATE, "Its heading.", default="where it happens"),
    Key("if", WHEN, "It is dealt only if this holds.", field="when"),
    Key("first", TRUTH, "It is told once, at the first chance after its `if` holds: a sequel."),
    Key("text", TEMPLATE, "Give the words that the player reads.", required=True),
    Key("sign", TEMPLATE, "Of a delve's room: what can be told of it from the next."),
    Key("effect", EFFECT, "What happens as it is shown, if it has no fight."),
    Key("fight", BATTLE, "A fight. The choices are then [approaches](#approach) to it."),
)
EVENT = EventBlock(
    "event", "One screen of a season, dealt from a deck. Text alone is its text.", Happening, short="text",
    keys=(*_EVENT_KEYS, Key("choices", Entries(CHOICE), "The player picks one, and the season goes on.")),
)  # fmt: skip
_STANDOFF = Block("event", "", Happening, keys=(*_EVENT_KEYS, Key("choices", Entries(APPROACH), "")))

TALE = Block("tale", "One telling of a kind of job.", JobVariant, keys=(
    Key("title", TEMPLATE, "Give its line on the board.", required=True),
    Key("threat", TEMPLATE, "Say what happens if nobody goes, as in `the mill burns`.", required=True),
    Key("ignored", TEMPLATE, "The news in town when nobody has gone."),
    Key("if", WHEN, "It is posted only if this holds, such as `against == 'reivers'`.", field="when"),
    Key("at", ListOf(WORD), "The tags or grounds of the places that suit it.", default="any above ground"),
    Key("text", TEMPLATE, "Give the words that the player reads on getting there.", required=True),
    Key("foes", _CREATURES, "In place of its battle's."),
    Key("ground", Ref("ground"), "In place of its battle's."),
    Key("choices", Entries(APPROACH), "Before the fight. One that avoids the fight does the job."),
    Key("done", EFFECT, "When the job is done."),
    Key("failed", EFFECT, "When it is not."),
))  # fmt: skip


class JobPlan(Plan):
    """A plan with only the rooms and ways that a job can have."""

    def read(self, node: Node, reader: Reader) -> tuple[str, ...]:
        rows, known = super().read(node, reader), (*ROOM_DECKS, *"?L-|")
        for mark in sorted({*"".join(rows)} - {*known, " "}):
            raise node.invalid(f"A job's delve can have no '{mark}'. Use only {' '.join(known)}")
        return rows


DELVE = Block("job-delve", "The [rooms](countries.md#delves) that lead to a job.", JobDelve, keys=(
    Key("plans", Some(JobPlan()), "Draw at least one plan.", required=True),
    Key("clock", Ref("clock"), "It starts afresh in each delve, and each new room ticks it."),
))  # fmt: skip

JOB = Block("job", "A kind of job.", JobKind, keys=(
    Key("pay", COUNT, "Its coins at level 1 and fair danger."),
    Key("days", Whole(1, 30), "The days that the work takes, beside the road."),
    Key("stake", Whole(0, 100), "The days that it costs the faction, at fair danger."),
    Key("dangers", ListOf(_DANGER), "Each job has one of these."),
    Key("before", ListOf(WORD), "Decks from which an event is dealt on the way in, in order."),
    Key("delve", DELVE, "Rooms to walk through before its fight."),
    Key("finds", Whole(0, 100, unit="%"), "The chance of a piece of gear."),
    Key("lair", TRUTH, "It is posted when a lair is found. The leader is there, and a win ends the faction."),
    Key("fight", BATTLE, "Give its fight.", required=True),
    Key("choices", Entries(APPROACH), "Offered before the fight in every tale."),
    Key("tales", Entries(TALE), "Give it at least one telling.", required=True),
))  # fmt: skip

STEP = Block("step", "One step of a faction's plan.", PlanStep, keys=(
    Key("threat", TEMPLATE, "Say what they will do, as in `burn {target}`.", required=True),
    Key("days", Whole(1, 1000), "The size of its clock."),
    Key("text", TEMPLATE, "Give the words that the player reads when it comes off.", required=True),
    Key("full", EFFECT, "What it changes."),
    Key("last", TEMPLATE, "A line on what it means for the last fight."),
    Key("brings", _CREATURES, "Who it adds to the last fight."),
    Key("costs", EFFECT, "What it does as the last fight starts."),
))  # fmt: skip

FACTION = Block("faction", "An enemy with a plan. A season has three.", Faction, keys=(
    Key("name", TEXT, "Give a plural name, such as `the Reivers`.", required=True),
    Key("text", TEMPLATE, "Who they are and how they fight, told on the first day."),
    Key("leader", Ref("creature"), "Name a creature that has a proper name.", required=True),
    Key("troops", _CREATURES, "List its creatures, the commonest first.", required=True),
    Key("veterans", _CREATURES, "They join its troops in the second half of the season."),
    Key("sergeants", _CREATURES, "One of these may lead a fight."),
    Key("feats", ListOf(Ref("feat")), "Its way of fighting: feats that all of them have."),
    Key("plan", ListOf(STEP), "List its steps.", required=True),
    Key("lair", TEMPLATE, "What the player reads on finding the leader at home."),
    Key("broken", TEMPLATE, "And on winning there."),
    Key("arrives", TEMPLATE, "And when it leads the last attack."),
))  # fmt: skip

PLACE = Block("place", "Somewhere that may be on a season's map.", PlaceKind, keys=(
    Key("name", TEXT, "What it is called.", default="its id, with capitals"),
    Key("ground", Ref("ground"), "Give the kind of map that its fights have.", required=True),
    Key("tags", ListOf(WORD), "A `town` can be home, and plans fall on a `village`. Others are for tales."),
    Key("text", TEMPLATE, "Shown on the first visit."),
))  # fmt: skip

COUNTRY = Block("country", "The numbers of a season. See [countries](countries.md).", Country, keys=(
    Key("days", Whole(2, 1000), "The day of the last fight."),
    Key("levels", ListOf(COUNT), "The jobs done that bring level 2, level 3 and so on."),
    Key("foe_level", _LEVEL, "The level that foes are a match for by the last day."),
    Key("bite", ListOf(Whole(-10, 20)), "By level, added to foes' skill, and half to their damage."),
    Key("bite_under", MapOf(_RULESET, _SHARE), "By ruleset, the share of `bite` that holds."),
    Key("lair_level", _LEVEL, "The least that a lair is a match for."),
    Key("measure", ListOf(Ref("class")), "The heroes, with no gear, for whom `fair` foes are an even match."),
    Key("wage", COUNT, "A hero's coins for a week at level 1. Hiring and the surgeon go by it too."),
    Key("wound", Ref("condition"), "What a hero has who ends a fight at a quarter HP or less."),
    Key("names", ListOf(TEXT), "For hirelings, rivals and the people in jobs.", default="eight names"),
    Key("pasts", ListOf(TEXT), "A line each for hirelings."),
    Key("staples", ListOf(Ref("item")), "What the market always has."),
    Key("works", Entries(CHOICE), "What the company can build in town. Each needs an `if` that it undoes."),
    Key("last_fight", BATTLE, "Give the fight on the last day.", required=True),
))  # fmt: skip

COUNTRY_KEYS = (
    Key("country", COUNTRY, "Makes it a [country](countries.md), whose season starts at `season: begin`."),
    Key("factions", Entries(FACTION), "A country's enemies."),
    Key("jobs", Entries(JOB), "A country's kinds of job."),
    Key("events", Entries(EVENT), "What happens on a country's roads and in its town."),
    Key("places", Entries(PLACE), "What a country's map is drawn from."),
    Key("lessons", Entries(PERK), "The scars that a country's foes come back with, and what each taught."),
)
_PARTS = tuple(key.name for key in COUNTRY_KEYS[1:])


def declare_names(node: Mapping, reader: Reader) -> None:
    """The flags that a season keeps, and the foe that its goals can name."""
    if place := node.get("country"):
        for type, names in (("text", TEXT_FLAGS), ("number", NUMBER_FLAGS), ("truth", ("won",))):
            for name in names:
                reader.flag_types[reader.define("flag", name, place)].add(type)
        FOE_ROSTER.read(node.holding([(place.saying(CHIEF), place.saying("bandit"))]), reader)


def gather_country(fields: Fields, reader: Reader) -> None:
    """Move an adventure's parts of a country into it, and check that a season can be made of them."""
    parts = {name: fields.pop(name) for name in _PARTS if name in fields}
    country: Country | None = fields.get("country")
    if country is None:
        for name in parts if "country" not in fields.nodes else ():
            reader.error(fields.place(name), f"'{name}' needs a 'country' in the main file. Add one.")
        return
    country = fields["country"] = replace(country, **parts)
    place = fields.place("country")
    lacks = {
        "a faction, under 'factions'": not country.factions,
        "a kind of job that is not a lair, under 'jobs'": all(job.lair for job in country.jobs.values()),
        f"{_FEWEST_PLACES} places that are not towns, under 'places'": (
            sum("town" not in one.tags for one in country.places.values()) < _FEWEST_PLACES
        ),
        "a class in 'measure'": not country.measure,
        "a name in 'names'": not country.names,
    }
    for words in (words for words, lacking in lacks.items() if lacking and not reader.dropped):
        reader.error(place, f"A country needs at least {words}. Add to it.")
    _check_parts(country, fields, reader)


def _check_parts(country: Country, fields: Fields, reader: Reader) -> None:
    def at(*path: str) -> Node:
        node = fields.place(path[0])
        for name in path[1:]:
            node = node.get(name) or node
        return node

    rooms = ROOM_DECKS.values() if any(job.delve for job in country.jobs.values()) else ()
    decks = [*DECKS, *rooms, *(deck for job in country.jobs.values() for deck in job.before)]
    tags = {tag for place in country.places.values() for tag in (place.ground, *place.tags)}
    for id, event in country.events.items():
        if event.at not in decks:
            fix = advice(event.at, decks, "Name it in a job's 'before'.")
            reader.warn(at("events", id, "at"), f"Nothing deals from the deck {quoted(event.at)}. {fix}")
    for id, faction in country.factions.items():
        for key in (key for key in ("troops", "plan") if not getattr(faction, key) and not reader.dropped):
            reader.error(at("factions", id, key), f"This faction's '{key}' is empty. List at least one.")
    for id, job in country.jobs.items():
        for key in (key for key in ("tales", "dangers") if not getattr(job, key) and not reader.dropped):
            reader.error(at("jobs", id, key), f"This job's '{key}' is empty. List at least one.")
        for tale in job.tales.values():
            for tag in (tag for tag in tale.at if tag not in tags):
                fix = advice(tag, sorted(tags), "Give a place that tag.")
                reader.warn(at("jobs", id, "tales", tale.id, "at"), f"No place is a {quoted(tag)}. {fix}")
