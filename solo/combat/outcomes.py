"""Whether a fight is over, and how it ended."""

import re

from msgspec.structs import replace

from solo.combat.core import Fight
from solo.language import Scope
from solo.model.terms import HEROES, Outcome

STALEMATE_ROUNDS = 10
# With no player in it, a fight that lasts this long is called off.
_ROUNDS_UNATTENDED = 200


def outcome_of(fight: Fight) -> Outcome | None:
    state = fight.state
    if state.verdict:
        return state.verdict
    if state.win or state.lose:
        # A goal is about this fight, so the fates of namesakes in earlier ones are left out.
        world = replace(fight.world, story=replace(fight.world.story, fates={}))
        scope = Scope(world, fight.catalog, strict=True)
        if state.lose and scope.holds(state.lose):
            return "lost"
        if state.win and scope.holds(state.win):
            return "won"
    cleared = not (state.win or fight.enemies[HEROES])
    for hero in fight.standing[HEROES]:
        if not hero.ally:
            return "won" if cleared else None
    heroes = [creature for creature in fight.creatures.values() if creature.falls_as_hero]
    if any(hero.morale == "fled" for hero in heroes):
        return "fled"
    # The last of each side can fall together. Whoever is still alive has the field.
    return "won" if cleared and any(hero.life != "dead" for hero in heroes) else "lost"


def is_stalemate(fight: Fight) -> bool:
    """As a round ends. A quiet fight goes on while its goal is still counting the rounds."""
    state = fight.state
    if state.round >= _ROUNDS_UNATTENDED:
        return not any(fight.host.waits_for(fight, hero) for hero in fight.standing[HEROES]) or _is_quiet(
            fight
        )
    return _is_quiet(fight) and not re.search(r"(?<![\w.-])round(?![\w.-])", f"{state.win} {state.lose}")


def _is_quiet(fight: Fight) -> bool:
    return fight.state.round - fight.state.eventful_round >= STALEMATE_ROUNDS
