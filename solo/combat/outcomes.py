"""Whether a fight is over, and how it ended."""

from msgspec.structs import replace

from solo.combat.core import Fight
from solo.language import Scope
from solo.language.expressions import names_in, parse
from solo.model.terms import HEROES, Outcome

STALEMATE_ROUNDS = 10
MOST_ROUNDS = 200  # Wounds that heal as fast as they come would keep a fight going for ever.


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
    if state.round - state.eventful_round >= STALEMATE_ROUNDS and not _counts_rounds(fight):
        return True
    return state.round >= MOST_ROUNDS


def _counts_rounds(fight: Fight) -> bool:
    goals = filter(None, (fight.state.win, fight.state.lose))
    return any("round" in names_in(parse(goal)) for goal in goals)
