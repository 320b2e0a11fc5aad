"""Using the room: things on the floor, doors, traps and stunts."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from solo.board import Terrain, squares_in
from solo.combat import conditions, hazards, powers
from solo.combat.actions import reaching
from solo.combat.actions.base import find_enemy, refuse
from solo.combat.actions.skills import Attempt, Tested
from solo.combat.core import Action, Fight
from solo.combat.costs import Cost
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due
from solo.model.encounter import Stunt
from solo.model.events import Act, Roll
from solo.model.powers import Power
from solo.model.terms import Test

OWN_WEAPON = "weapon"


def nearest(fight: Fight, actor: Creature, squares: Iterable[int]) -> int:
    return min(squares, key=lambda square: fight.board.distance(actor.at, square), default=NOWHERE)


class Take(Tested):
    verb = "take"
    summary = "Pick up something from the floor, or your own dropped weapon."
    synonyms = ("pick up", "get", "retrieve")
    target = "name"
    rolls_d20 = False

    def _lying(self, fight: Fight, actor: Creature) -> list[tuple[str, int]]:
        lying = [(item, fight.board.square(name) or 0) for name, item in fight.state.objects.items()]
        if actor.dropped != NOWHERE:
            lying += [(name, actor.dropped) for name in (OWN_WEAPON, *actor.lost, *actor.sheet.attacks)]
        return lying

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Attempt:
        lying = self._lying(fight, actor)
        square = nearest(fight, actor, (at for name, at in lying if command.target in (name, "")))
        if square == NOWHERE:
            there = ", ".join(dict.fromkeys(name for name, _ in lying))
            raise refuse(
                f"On the floor there is only: {there}." if there else "There is nothing to pick up here."
            )
        thing = next(name for name, at in lying if at == square and command.target in (name, ""))
        return Attempt(None, None, thing, reaching.path_near(fight, actor, square, f"the {thing}"))

    def settle(self, fight: Fight, actor: Creature, plan: Attempt, roll: Roll | None) -> None:
        objects = fight.state.objects
        places = [name for name, item in objects.items() if item == plan.using]
        if places:
            place = min(
                places, key=lambda name: fight.board.distance(actor.at, fight.board.square(name) or 0)
            )
            fight.state.objects = {name: item for name, item in objects.items() if name != place}
            powers.change_items(fight, actor, plan.using, 1)
        else:
            actor.dropped, actor.lost, actor.held = NOWHERE, (), None
            conditions.cure(fight, actor, actor.stats.forbids.get("weapons", ""))
            fight.refit(actor)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        names = dict.fromkeys((*fight.state.objects.values(), OWN_WEAPON))
        return [Command(self.verb, actor.id, name) for name in names]


class Doorway(NamedTuple):
    square: int
    path: list[int]  # To beside it.


class Open(Action[Doorway]):
    verb = "open"
    summary = "Open a door. Walking through one opens it too."
    target = "square"
    was: ClassVar[Terrain] = "door"
    becomes: ClassVar[Terrain] = "open-door"

    def cost(self, fight: Fight, actor: Creature, command: Command) -> Cost:
        return fight.rules.prices.of(self.verb, fight.rules.prices.door)

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Doorway:
        doors = fight.board.mask_of(self.was) & (-1 if command.to == NOWHERE else 1 << command.to)
        square = nearest(fight, actor, squares_in(doors & ~fight.occupied))
        if square == NOWHERE and doors:
            blocked = fight.board.name(nearest(fight, actor, squares_in(doors)))
            raise refuse(f"Someone is standing in the doorway at {blocked}, so it will not {self.verb}.")
        if square == NOWHERE:
            raise refuse(f"There is no door there to {self.verb}.")
        beside = fight.walking.neighbours[square][0] if actor.stats.span == 1 else 0
        if beside:
            return Doorway(square, reaching.path_to(fight, actor, beside, "the door"))
        return Doorway(square, reaching.path_near(fight, actor, square, "the door"))

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Doorway) -> None:
        square, path = plan
        if reaching.arrive(fight, actor, path) and not fight.occupied >> square & 1:
            fight.emit(Act(actor.id, self.verb, using=fight.board.name(square)))
            hazards.reshape(fight, 1 << square, self.becomes)

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: Doorway) -> str | None:
        return reaching.path_risk(fight, actor, plan.path)


class Close(Open):
    verb = "close"
    summary = "Shut a door. It blocks sight, and stops nobody for long."
    synonyms = ("shut", "slam")
    was = "open-door"
    becomes = "door"


class Defuse(Tested):
    verb = "defuse"
    summary = "Disarm a trap that you have found. A natural 1 springs it."
    synonyms = ("disarm trap", "disable")
    target = "name"
    intricate = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Attempt:
        for trap in fight.state.traps.values():
            if not trap.hidden and command.target in (trap.id, ""):
                path = reaching.path_near(fight, actor, fight.board.square(trap.at) or 0, "the trap")
                return Attempt(Test("dexterity", "traps", trap.against), None, trap.id, path)
        raise refuse("You know of no such trap. `search` looks for them.")

    def settle(self, fight: Fight, actor: Creature, plan: Attempt, roll: Roll | None) -> None:
        trap = fight.state.traps[plan.using]
        if roll and roll.succeeded:
            hazards.remove_trap(fight, trap)
        elif roll and roll.natural == 1:
            hazards.spring(fight, trap, actor)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [Command(self.verb, actor.id, id) for id in fight.state.traps]


def _aimed_power(fight: Fight, stunt: Stunt) -> Power | None:
    """What it does to one chosen enemy, unless it falls on fixed squares."""
    return stunt.power if not stunt.hits or not fight.rules.space.has_squares else None


class TryStunt(Tested):
    verb = "stunt"
    summary = "Try one of the things that this room offers. `look` lists them."
    synonyms = ("interact", "pull", "cut", "tip", "try")
    target = "enemy"
    using = "name"
    intricate = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Attempt:
        stunts = fight.state.stunts
        stunt = stunts.get(command.using or (next(iter(stunts)) if len(stunts) == 1 else ""))
        if stunt is None:
            offers = "; ".join(f"`stunt {id}`: {offer.text}" for id, offer in stunts.items())
            nothing = "There is nothing more here to pull, cut or tip over. Try `shove`, `trip` or `cover`."
            raise refuse(f"This place offers {offers}" if offers else nothing)
        square = fight.square_named(stunt.at)
        path = [] if square is None else reaching.path_near(fight, actor, square, f"the {stunt.id}")
        victim = None
        power = _aimed_power(fight, stunt)
        if power:
            victim = find_enemy(fight, actor, command.target, f"stunt {stunt.id} at")
            reach = power.range or power.reach
            if (
                fight.distance(actor, victim, path[-1] if path else NOWHERE) > reach
                and fight.rules.space.has_squares
            ):
                raise refuse(f"{victim.called} would have to be within {reach} squares of it.")
        return Attempt(stunt.test, victim, stunt.id, path)

    def settle(self, fight: Fight, actor: Creature, plan: Attempt, roll: Roll | None) -> None:
        stunt = fight.state.stunts[plan.using]
        fight.state.stunts = {id: other for id, other in fight.state.stunts.items() if id != stunt.id}
        worked = roll is None or roll.succeeded
        if worked and stunt.power:
            for victim in [plan.target] if plan.target else fight.on_squares(fight.squares_named(stunt.hits)):
                hazards.land_hazard(fight, victim, stunt.power, actor.at)
        effect = stunt.success if worked else stunt.failure
        if effect:
            fight.world.due += (Due(effect, actor.id),)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        for id, stunt in fight.state.stunts.items():
            aimed = _aimed_power(fight, stunt)
            for target in [enemy.id for enemy in fight.nearest_enemies(actor)] if aimed else [""]:
                yield Command(self.verb, actor.id, target, id)


ACTIONS = (Take(), Open(), Close(), Defuse(), TryStunt())
