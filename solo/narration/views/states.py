"""How a creature stands, in a few words."""

from solo.ai import intent
from solo.board.squares import FEET_PER_SQUARE
from solo.combat.context import Context
from solo.combat.fight import Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.terms import FOES, HEROES
from solo.narration.grammar import counted, spaced
from solo.narration.text import Span
from solo.narration.visibility import is_hidden
from solo.narration.weapons import condition_name, name_of

_COMPASS = {
    (0, -1): "north", (1, -1): "northeast", (1, 0): "east", (1, 1): "southeast",
    (0, 1): "south", (-1, 1): "southwest", (-1, 0): "west", (-1, -1): "northwest",
}  # fmt: skip
# What a foe looks about to do: with a target, and without. Its nerve already speaks for the first two.
_PLANS = {
    "flee": ("", ""),
    "waver": ("", "may break"),
    "rally": ("about to rally", "about to rally them"),
    "heal": ("about to heal", "about to heal"),
    "cast": ("casting at", "about to cast"),
    "shoot": ("aiming at", "looking for a shot"),
    "back-off": ("backing from", "backing off"),
    "dart": ("darting at", "about to dart in"),
    "flank": ("circling", "circling"),
    "guard": ("guarding", "on guard"),
    "strike": ("set on", "about to strike"),
    "close": ("coming for", "closing"),
    "hunt": ("", "searching"),
    "wait": ("", "waiting"),
}


def short_name(creature: Creature) -> str:
    """As a list shows it: "thug 2"."""
    return f"{creature.sheet.name} {creature.number}" if creature.number else creature.sheet.name


def health(creature: Creature) -> str:
    """All that can be seen of a foe's hit points."""
    if creature.life != "up":
        return creature.life
    share = creature.hp / creature.sheet.hp
    return "fresh" if share >= 1 else "grazed" if share > 0.75 else "hurt" if share > 0.25 else "nearly done"


def hit_points(creature: Creature) -> Span:
    low = 2 * creature.hp <= creature.sheet.hp
    return "bad" if low else "", f"{creature.hp}/{creature.sheet.hp}"


def heading(across: int, down: int) -> tuple[int, int]:
    """The nearest of the eight directions, as a step."""
    longer = max(abs(across), abs(down))
    return (
        (across > 0) - (across < 0) if 2 * abs(across) >= longer else 0,
        (down > 0) - (down < 0) if 2 * abs(down) >= longer else 0,
    )


def compass(across: int, down: int) -> str:
    return _COMPASS.get(heading(across, down), "")


def troubles(context: Context, creature: Creature) -> list[str]:
    """Its conditions, and whatever else is out of the ordinary. Never its plans."""
    if creature.life == "dead":
        return ["dead"]
    notes: list[str] = [creature.morale] if creature.morale != "steady" else []
    if creature.life == "staggered":
        notes += ["Staggered", f"{counted(creature.hit_dice, 'hit die')} left"]
    elif creature.life == "deadish":
        notes.append("deadish")
    notes += [
        condition_name(context.catalog, id)
        for id in creature.conditions
        if creature.life == "up" or id != "prone"
    ]
    if creature.sustaining:
        notes.append(f"sustaining {name_of(context.catalog, creature, creature.sustaining)}")
    if isinstance(context, Fight):
        if creature.altitude:
            notes.append(f"{creature.altitude * FEET_PER_SQUARE} ft up")
        notes += ["falling"] * bool(creature.falling) + ["ready"] * bool(creature.readied)
        notes += ["surprised"] * (creature.surprised and context.round <= 1)
    return notes


def foe_notes(fight: Fight, creature: Creature) -> list[str]:
    """Its wounds, nerve and conditions, and what it means to do."""
    notes = [spaced(creature.side)] if creature.side not in (HEROES, FOES) else []
    if creature.life == "up":
        notes.append(health(creature))
    notes += ["leader"] * creature.sheet.leader + troubles(fight, creature)
    if creature.fighting and creature.at != NOWHERE:
        plan, target = intent(fight, creature)
        aimed, unaimed = _PLANS.get(plan, ("", creature.zone))
        known = target is not None and not is_hidden(fight, target)
        notes += filter(None, [f"{aimed} {target.called}" if aimed and target and known else unaimed])
    return notes
