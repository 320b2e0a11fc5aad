"""How a creature stands, in a few words."""

from collections.abc import Iterable

from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.english import capital, listed, spaced
from solo.model.terms import FOES, HEROES
from solo.narration.grammar import counted, group_name, number_word, percent
from solo.narration.phrasebook import stock_words
from solo.narration.text import Span
from solo.views.fight import add_plan
from solo.views.structs import CreatureView, FightView

_COMPASS = {
    (0, -1): "north", (1, -1): "northeast", (1, 0): "east", (1, 1): "southeast",
    (0, 1): "south", (-1, 1): "southwest", (-1, 0): "west", (-1, -1): "northwest",
}  # fmt: skip


def named(some: Iterable[CreatureView], among: Iterable[CreatureView] = ()) -> str:
    """ "Brea and Wick", or "both thugs"."""
    return group_name([(c.kind, c.called) for c in some], (c.kind for c in among))


def hit_points(hero: CreatureView) -> Span:
    low = 2 * (hero.hp or 0) <= (hero.max_hp or 0)
    return "bad" if low else "", f"{hero.hp}/{hero.max_hp}"


def heading(across: int, down: int) -> tuple[int, int]:
    """The nearest of the eight directions, as a step."""
    longer = max(abs(across), abs(down))
    return (
        (across > 0) - (across < 0) if 2 * abs(across) >= longer else 0,
        (down > 0) - (down < 0) if 2 * abs(down) >= longer else 0,
    )


def compass(across: int, down: int) -> str:
    return _COMPASS.get(heading(across, down), "")


def condition_notes(creature: CreatureView) -> list[str]:
    """Its conditions, and whatever else is out of the ordinary. Never its plans."""
    if creature.life == "dead":
        return ["dead"]
    notes: list[str] = [creature.morale] if creature.morale != "steady" else []
    if creature.life == "staggered":
        notes.append("Staggered")
        notes += [f"{counted(creature.resources.hit_dice, 'hit die')} left"] if creature.resources else []
    elif creature.life == "deadish":
        notes.append("deadish")
    return [*notes, *creature.conditions]


def foe_notes(view: FightView, foe: CreatureView, by_letter: bool = False) -> list[str]:
    """Its wounds, nerve and conditions, and what it means to do. `by_letter` is for naming its target."""
    notes = [spaced(foe.side)] if foe.side not in (HEROES, FOES) else []
    notes += [foe.health] * (foe.life == "up") + ["leader"] * foe.leader + condition_notes(foe)
    if foe.morale == "shaken" and foe.nerve:
        notes.append(f"{percent(foe.nerve.break_chance)} to break")
    target = view.creatures.get(foe.target or "")
    aimed = target and stock_words(f"plan.{foe.plan}.at", who=target.label if by_letter else target.called)
    plan = aimed or stock_words(f"plan.{foe.plan}")
    return [*notes, plan] if plan else notes


def morale_note(view: FightView, only_if_close: bool = False) -> str:
    """Which of the foes' side could be shaken, by what, and how likely they would then be to break."""
    standing = [foe for foe in view.present if not foe.is_hero and foe.fighting]
    side = [foe for foe in standing if foe.side == FOES] or standing
    chances: dict[str, float] = {}
    wounds: dict[str, float] = {}
    falls: dict[str, str] = {}  # Who would have to fall, with the verb to suit.
    for foe in side:
        if not (nerve := foe.nerve) or not nerve.break_chance or foe.morale != "steady":
            continue
        if nerve.wound:
            wounds[foe.id] = nerve.break_chance
        leader, own = view.creatures.get(nerve.leader or ""), {}
        if leader and (leader.health in ("hurt", "nearly done") or not only_if_close):
            own[leader.called] = "falls"
        if nerve.losses and (nerve.losses == 1 or not only_if_close):
            own[f"{number_word(nerve.losses)} more"] = "falls" if nerve.losses == 1 else "fall"
        if own:
            chances[foe.id] = nerve.break_chance
            falls = {**falls, **own} if len(own) < 2 else {**own, **falls}
    cause = f"{listed(falls, 'or')} {[*falls.values()][-1]}" if falls else "badly hurt"
    chances = chances or wounds
    if not chances:
        return ""
    some = [foe for foe in side if foe.id in chances]
    who = named(some, standing) if len({foe.kind for foe in some}) == 1 else number_word(len(some))
    who = "the rest" if falls and all(foe in some or foe.leader for foe in side) else who
    odds = " to ".join(dict.fromkeys(map(percent, (min(chances.values()), max(chances.values())))))
    return f"{capital(who)} may break ({odds}) if {cause}."


def state_words(fight: Fight, view: FightView, creature: Creature) -> str:
    """How a foe stands, with its plan even if it is one of a crowd."""
    add_plan(fight, creature, foe := view.creatures[creature.id])
    return ", ".join(foe_notes(view, foe))
