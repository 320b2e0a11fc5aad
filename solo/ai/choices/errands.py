"""What the room offers a hero: its stunts, and things on the floor that the goal asks for."""

from collections.abc import Iterator
from typing import NamedTuple

from solo.ai import consequences
from solo.ai.choices.shortlist import Shortlist
from solo.ai.choices.tricks import attempt
from solo.ai.situation import Situation
from solo.combat import checks
from solo.combat.stats import unwielded
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.effects import Due, Effect
from solo.model.encounter import Stunt


class Errand(NamedTuple):
    command: Command
    gain: float  # If it succeeds.
    square: int | None  # That it must be next to.
    why: str


def rate(shortlist: Shortlist) -> None:
    situation = shortlist.situation
    for command, gain, square, why in errands(situation):
        at_hand = square is None or situation.fight.board.distance(situation.me.at, square) <= 1
        if shortlist.beaten_by(gain) and (at_hand or not situation.beside):
            attempt(shortlist, command, gain, why)


def errands(situation: Situation) -> Iterator[Errand]:
    fight, me, goal = situation.fight, situation.me, situation.worth.goal
    if not me.in_party:
        return
    for name, item in fight.state.objects.items() if goal else ():
        if goal and (gain := goal.gain_from(Effect(give=(item,)))) > 0:
            yield Errand(
                Command("take", me.id, item), gain, fight.board.square(name), "the goal asks for that"
            )
    for id, stunt in fight.state.stunts.items():
        gain, square = _outcomes(situation, stunt), fight.square_named(stunt.at)
        if stunt.power and not (stunt.hits and fight.rules.space.has_squares):
            for enemy in situation.enemies:
                total = gain + _landing(situation, stunt, enemy)
                yield Errand(
                    Command("stunt", me.id, enemy.id, id), total, square, f"that should catch {enemy.called}"
                )
            continue
        squares = fight.squares_named(stunt.hits)
        gain += sum(_landing(situation, stunt, one) for one in fight.on_squares(squares) if one.fighting)
        yield Errand(Command("stunt", me.id, using=id), gain, square, "that will do more good than a blow")


def _outcomes(situation: Situation, stunt: Stunt) -> float:
    """Of its `success`, less its `failure` as often as that would come instead."""
    fight, me = situation.fight, situation.me
    good, bad = (
        sum(map(situation.worth.of, consequences.of_effect(fight, Due(effect, me.id)))) if effect else 0.0
        for effect in (stunt.success, stunt.failure)
    )
    chance = checks.test_chance(fight, me, stunt.test) if stunt.test and bad else 1.0
    return good + bad * (1 - chance) / max(chance, 0.05)


def _landing(situation: Situation, stunt: Stunt, victim: Creature) -> float:
    harm = situation.worth.hit(victim, unwielded(stunt.power)) if stunt.power else 0.0
    spared = victim.side == situation.me.side or situation.worth.wanted_alive(victim)
    return -2 * harm if spared else harm
