"""What is in hand, for the rulesets that keep track of it: draw, sheathe, drop and speak."""

from collections.abc import Iterable

from solo.board import squares_in
from solo.combat import powers
from solo.combat.actions.base import refuse, require_awake
from solo.combat.actions.support import require_voice
from solo.combat.core import Action, Fight
from solo.combat.costs import NOTHING, Cost, Prices
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Act
from solo.model.stats import PowerStats


def with_drawing(cost: Cost, prices: Prices, creature: Creature, weapon: PowerStats) -> Cost:
    """Adds getting the weapon in hand. The first one that a creature uses is the one it came in holding."""
    if not weapon.held or creature.held is None or creature.held == weapon.id:
        return cost
    return cost.plus(prices.of("swap" if creature.held else "draw"))


def held_weapons(actor: Creature) -> list[str]:
    """Those of its attacks that take a hand, and so can be drawn, dropped or knocked away."""
    return [id for id, weapon in actor.stats.weapons.items() if weapon.held]


class Draw(Action[str]):
    verb = "draw"
    summary = "Draw a weapon, or swap to it. Attacking with another weapon does this for you."
    synonyms = ("wield", "swap", "equip", "switch", "change hands")
    using = "attack"

    def cost(self, fight: Fight, actor: Creature, command: Command) -> Cost:
        if actor.held is None:
            return NOTHING  # As for an attack: it came in holding whichever it shows first.
        return fight.rules.prices.of("swap" if actor.held else "draw")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> str:
        require_awake(actor)
        others = [id for id in held_weapons(actor) if id != actor.held]
        choice = command.using or (others[0] if len(others) == 1 else "")
        if choice not in others:
            raise refuse(f"{actor.called} can draw: {', '.join(others) or 'nothing else'}.")
        return choice

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: str) -> None:
        fight.emit(Act(actor.id, self.verb, using=plan))
        actor.held = plan

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [
            Command(self.verb, actor.id, using=id) for id in held_weapons(actor) if actor.held is not None
        ]


class Sheathe(Action[str]):
    verb = "sheathe"
    summary = "Put away what is in your hand."
    synonyms = ("sheath", "stow", "put away", "holster")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> str:
        held = next(iter(held_weapons(actor)), "") if actor.held is None else actor.held
        if not held:
            raise refuse(f"{actor.called} is holding nothing. `draw` a weapon.")
        return held

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: str) -> None:
        fight.emit(Act(actor.id, self.verb, using=plan))
        actor.held = ""


class Drop(Action[str]):
    verb = "drop"
    summary = "Let go of a weapon or an item. `take` picks it up again."
    synonyms = ("discard",)
    using = "name"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> str:
        require_awake(actor)
        thing = command.using or actor.held or ""
        if thing not in actor.items and thing not in held_weapons(actor):
            raise refuse(
                f"{actor.called} can drop: {', '.join((*held_weapons(actor), *actor.items)) or 'nothing'}."
            )
        powers.require_unbound(fight, actor, thing)
        if thing in actor.items and self._clear_floor(fight, actor) is None:
            raise refuse("There is no clear floor here to drop it on.")
        return thing

    def _clear_floor(self, fight: Fight, actor: Creature) -> str | None:
        beside = fight.board.around(actor.at, 1, 1) & fight.walking.open
        names = map(fight.board.name, (actor.at, *squares_in(beside)))
        return next((name for name in names if name not in fight.state.objects), None)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: str) -> None:
        fight.emit(Act(actor.id, self.verb, using=plan))
        if actor.held in (plan, None):
            actor.held = ""
        if plan in actor.items:
            fight.state.objects = {**fight.state.objects, self._clear_floor(fight, actor) or "": plan}
            powers.change_items(fight, actor, plan, -1)
        else:
            actor.lost, actor.dropped = (*actor.lost, plan), actor.at
            fight.refit(actor)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [
            Command(self.verb, actor.id, using=id)
            for id in dict.fromkeys((*held_weapons(actor), *actor.items))
        ]


class Speak(Action[None]):
    verb = "speak"
    summary = "Say a few words. To change a foe's mind, `intimidate` it or `demand` its surrender."
    synonyms = ("shout", "yell", "whisper")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        require_awake(actor)
        require_voice(actor)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        fight.emit(Act(actor.id, self.verb))

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return ()


ACTIONS = (Draw(), Sheathe(), Drop(), Speak())
