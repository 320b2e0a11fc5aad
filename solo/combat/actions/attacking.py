"""Attack, cast and use: aim a power, walking into range if need be."""

from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar

from msgspec import Struct

from solo.board import squares_in
from solo.combat import attacks, harm, powers, routes, stances
from solo.combat.actions import reaching
from solo.combat.actions.base import DeferredRefusal, find_ally, find_enemy, find_victim, is_legal, refuse
from solo.combat.core import Action, Fight, Rolled, Target, Words
from solo.combat.costs import ACTION, Cost
from solo.combat.odds import Odds
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.english import listed
from solo.model.events import Notice
from solo.model.stats import PowerStats


class Aim(Struct, gc=False):
    weapon: PowerStats
    target: Creature | None
    path: list[int]
    square: int = NOWHERE


class UsePower(Action[Aim]):
    """What attacking, casting and using an item share."""

    target: ClassVar[Target] = "any"
    rolls_d20 = True

    def arsenal(self, actor: Creature) -> dict[str, PowerStats]:
        raise NotImplementedError

    def pick(self, fight: Fight, actor: Creature, command: Command) -> PowerStats:
        arsenal = self.arsenal(actor)
        weapon = arsenal.get(command.using)
        if weapon:
            return weapon
        if not arsenal:
            raise refuse(f"{actor.called} has nothing to {self.verb}. `status` shows what each hero has.")
        problem = f"has no {command.using}, but has" if command.using else "can choose from"
        raise refuse(f"{actor.called} {problem}: {', '.join(arsenal)}.")

    def cost(self, fight: Fight, actor: Creature, command: Command) -> Cost:
        return fight.rules.power_cost(actor, self.pick(fight, actor, command))

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Aim:
        return self.aim(fight, actor, command, self.pick(fight, actor, command))

    def aim(self, fight: Fight, actor: Creature, command: Command, weapon: PowerStats) -> Aim:
        power = weapon.power
        problem = powers.why_unusable(fight, actor, weapon)
        if problem:
            raise refuse(problem)
        at_square = command.to != NOWHERE and not command.target and (power.area or power.target == "square")
        if at_square and power.target != "self":
            return _aim_at_square(fight, actor, weapon, command.to)
        target = self._target(fight, actor, command, weapon)
        if power.target == "self":
            return Aim(weapon, actor, _path_as_told(fight, actor, command.to))
        if command.to != NOWHERE and fight.can_reach(actor, target, weapon, command.to):
            return Aim(weapon, target, _path_as_told(fight, actor, command.to))
        if fight.can_reach(actor, target, weapon):
            return Aim(weapon, target, [])
        return Aim(weapon, target, _path_into_range(fight, actor, target, weapon))

    def _target(self, fight: Fight, actor: Creature, command: Command, weapon: PowerStats) -> Creature:
        power = weapon.power
        if power.teleport and power.target == "square":
            raise refuse(f"{power.called} needs a free square, as in `{self.verb} {command.using} at c3`.")
        if power.target in ("enemy", "square"):
            fallen_too = actor.sheet.ruthless or actor.is_hero
            return find_victim(fight, actor, command.target, self.verb, fallen_too)
        target = actor if power.target == "self" else find_ally(fight, actor, command.target)
        if power.heal and not (power.area or power.inflicts or power.restores):
            if not harm.can_heal(target):
                raise refuse(f"No healing reaches {target.called}, who is {target.life}.")
            if target.hp == target.sheet.hp and not any(id in target.conditions for id in power.cures):
                advice = "" if power.target == "self" else " Name someone who is, with `at`."
                raise refuse(f"{target.called} is not hurt.{advice}")
        return target

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Aim) -> None:
        weapon, target = plan.weapon, plan.target
        if plan.path and not reaching.arrive(fight, actor, plan.path, target.id if target else ""):
            fight.emit(Notice("foiled", actor.id, about=weapon.id))
        elif plan.path and target and not _catches_up(fight, actor, target, weapon):
            fight.emit(Notice("too-late", actor.id, target.id, weapon.id))
        else:
            self.release(fight, actor, command, plan)

    def release(self, fight: Fight, actor: Creature, command: Command, plan: Aim) -> None:
        item_id = command.using if command.using in actor.stats.items and self.using == "item" else ""
        powers.use_power(fight, actor, plan.weapon, plan.target, plan.square, item_id)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return self._aimed(fight, actor, self.arsenal(actor))

    def _aimed(self, fight: Fight, actor: Creature, arsenal: dict[str, PowerStats]) -> Iterable[Command]:
        enemies = fight.nearest_enemies(actor) if arsenal else []
        for id, weapon in arsenal.items():
            aimed = weapon.power.target
            if aimed == "self":
                yield Command(self.verb, actor.id, using=id)
            elif aimed == "ally":
                yield from (Command(self.verb, actor.id, ally.id, id) for ally in fight.side(actor.side))
            elif not weapon.power.teleport or aimed != "square":
                yield from (Command(self.verb, actor.id, enemy.id, id) for enemy in enemies)

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: Aim) -> Odds | None:
        if plan.target is None or plan.target.side == actor.side:
            return None
        target = plan.target if plan.weapon.power.area else stances.taker(fight, plan.target)
        return attacks.attack_odds(fight, actor, target, plan.weapon, plan.path[-1] if plan.path else NOWHERE)

    def rolls(self, fight: Fight, plan: Aim) -> Rolled:
        weapon = plan.weapon
        if powers.is_hostile(fight, weapon) and not weapon.power.sure:
            return "d20"
        dice = weapon.dice or weapon.power.heal
        return "amount" if dice and dice.terms else ""

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: Aim) -> str | None:
        weapon, end = plan.weapon, plan.path[-1] if plan.path else actor.at
        if powers.is_hostile(fight, weapon):
            caught = powers.caught(fight, actor, weapon, plan.target, plan.square, end)
            friends = [creature.called for creature in caught if creature.side == actor.side]
            if friends:
                return f"That would catch {listed(friends)} too."
        casting = fight.rules.casting_risk(fight, actor, end) if weapon.power.kind == "spell" else None
        walking = _exposure(fight, actor, end) if plan.path and weapon.ranged else None
        return reaching.path_risk(fight, actor, plan.path) or casting or walking


def _exposure(fight: Fight, shooter: Creature, end: int) -> str | None:
    """A warning, if the square that it must walk to for a shot is among enemies."""
    near = [one.called for one in fight.known_enemies(shooter) if fight.distance(shooter, one, end) <= 2]
    is_nearer = len(near) > sum(fight.distance(one, shooter) <= 2 for one in fight.known_enemies(shooter))
    return f"To get a shot, {shooter.called} must walk up close to {listed(near)}." if is_nearer else None


def _got_away(fight: Fight, actor: Creature, target: Creature, weapon: PowerStats) -> bool:
    """Whether a reaction has put the target past hitting."""
    return target.life == "dead" or target.at == NOWHERE or not fight.can_reach(actor, target, weapon)


def _catches_up(fight: Fight, actor: Creature, target: Creature, weapon: PowerStats) -> bool:
    """One whose target has stepped away follows it, with whatever movement it has left."""
    if target.fighting and _got_away(fight, actor, target, weapon):
        with suppress(Refusal):
            reaching.arrive(fight, actor, _path_into_range(fight, actor, target, weapon), target.id)
    return actor.fighting and actor.can_act and not _got_away(fight, actor, target, weapon)


def _path_as_told(fight: Fight, actor: Creature, square: int) -> list[int]:
    return [] if square == NOWHERE else reaching.path_to(fight, actor, 1 << square, fight.board.name(square))


def _path_into_range(fight: Fight, actor: Creature, target: Creature, weapon: PowerStats) -> list[int]:
    if weapon.ranged and target.stats.unseen and target.side != actor.side:
        raise refuse(
            f"{target.called} is hidden, and can be aimed at only from the next square. "
            f"`approach {target.id}`, or `search`."
        )
    if not fight.within(target, weapon.reach, actor) & fight.ground(actor).open:
        raise refuse(f"{target.called} is too high or too low for the {weapon.power.called}. Try a shot.")
    near = routes.reach(fight, actor)
    goal = fight.vantage(actor, target, weapon, near.squares & fight.free_squares(actor))
    if not goal:
        reaching.require_mobile(actor)

        def in_range() -> int:
            return fight.vantage(actor, target, weapon, fight.within(target, min(weapon.reach, 12), actor))

        if not actor.altitude:
            raise DeferredRefusal(lambda: reaching.too_far(fight, actor, in_range(), target.called))
        goal = in_range()  # It may yet finish a climb.
    elif target.side != actor.side:
        # Of the nearest squares the one with the best odds, unless the way there draws a strike.
        best, *others = squares_in(near.cheapest(goal))
        if others:
            best = max(best, *others, key=lambda at: attacks.hit_odds(fight, actor, target, weapon, at))
        path = near.path(best)
        if not routes.provoked(fight, actor, path):
            return path
    return reaching.path_to(fight, actor, goal, target.called)


def _aim_at_square(fight: Fight, actor: Creature, weapon: PowerStats, square: int) -> Aim:
    reaching.require_grid(fight)
    board, span = fight.board, actor.stats.span
    reach = 1 if "sight" in actor.stats.forbids else weapon.reach
    if board.distance(actor.at, square, span) > reach or not board.sees(actor.at, square, span):
        raise refuse(f"{board.name(square)} is out of sight, or more than {reach} squares off. Move first.")
    if not board.everywhere >> square & ~board.walls >> square & 1:
        raise refuse(f"{board.name(square)} is solid wall.")
    if weapon.power.teleport and (square == actor.at or not fight.free_squares(actor) >> square & 1):
        raise refuse(f"There is no room for {actor.called} at {board.name(square)}.")
    return Aim(weapon, None, [], square)


class Attack(UsePower):
    verb = "attack"
    summary = "Attack an enemy, walking up to it first if need be."
    synonyms: ClassVar[Words] = (
        "hit", "kill", "strike", "fight", "stab", "slash", "swing", "shoot", "fire", "punch", "charge",
    )  # fmt: skip
    target = "enemy"
    using = "attack"

    def arsenal(self, actor: Creature) -> dict[str, PowerStats]:
        return actor.stats.weapons

    def pick(self, fight: Fight, actor: Creature, command: Command) -> PowerStats:
        weapons = self.arsenal(actor)
        if command.using in weapons:
            return weapons[command.using]
        if command.using or not weapons:
            return super().pick(fight, actor, command)
        return self._best(fight, actor, command) if len(weapons) > 1 else next(iter(weapons.values()))

    def _best(self, fight: Fight, actor: Creature, command: Command) -> PowerStats:
        """Of those that would work: sooner the one in hand, and melee for a fighter."""
        target = find_enemy(fight, actor, command.target, self.verb, fallen=True)
        close = fight.distance(actor, target) <= 1 or actor.zone != "backline"

        def merit(weapon: PowerStats) -> tuple[bool, ...]:
            plain = weapon is actor.stats.melee or weapon is actor.stats.shot
            swapped = fight.rules.power_cost(actor, weapon).actions > ACTION.actions
            return plain, not swapped, weapon.ranged != close

        ranked = sorted(self.arsenal(actor).values(), key=merit, reverse=True)
        usable = (one for one in ranked if is_legal(fight, Command(self.verb, actor.id, target.id, one.id)))
        return next(usable, ranked[0])

    def release(self, fight: Fight, actor: Creature, command: Command, plan: Aim) -> None:
        weapon, target = plan.weapon, plan.target
        if weapon.held:
            actor.held = weapon.id
        if not fight.rules.allows(fight, actor, "attack", weapon):
            return
        if target is None or not weapon.power.plain:
            powers.use_power(fight, actor, weapon, target, plan.square)
        elif not _got_away(fight, actor, target, weapon):
            attacks.strike(fight, actor, target, weapon)
        for id in fight.rules.follow_ups(actor, weapon):
            _follow_up(fight, actor, target, id)


class Subdue(Attack):
    verb = "subdue"
    summary = "Attack in melee to take a prisoner: a blow that would kill leaves the foe alive, and yours."
    synonyms = ("knock out", "capture", "take alive")

    def arsenal(self, actor: Creature) -> dict[str, PowerStats]:
        return {id: weapon for id, weapon in actor.stats.weapons.items() if not weapon.ranged}

    def pick(self, fight: Fight, actor: Creature, command: Command) -> PowerStats:
        if not actor.is_hero:
            raise refuse("Only a hero can take a prisoner that way.")
        if not self.arsenal(actor) or command.using in actor.stats.weapons.keys() - self.arsenal(actor):
            raise refuse("Only a melee blow can subdue. `demand` calls for surrender from afar.")
        return super().pick(fight, actor, command)

    def release(self, fight: Fight, actor: Creature, command: Command, plan: Aim) -> None:
        actor.subduing = True
        super().release(fight, actor, command, plan)
        actor.subduing = any(due.moment for due in fight.world.due)  # Its weapon's effect is part of it.

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return Action.candidates(self, fight, actor)


def _follow_up(fight: Fight, actor: Creature, first: Creature | None, weapon_id: str) -> None:
    weapon = actor.stats.weapons.get(weapon_id)
    if weapon is None or not actor.fighting or "act" in actor.stats.forbids:
        return
    for enemy in sorted(fight.enemies[actor.side], key=lambda enemy: enemy is not first):
        if fight.can_reach(actor, enemy, weapon) and attacks.may_harm(fight, actor, enemy):
            if powers.why_unusable(fight, actor, weapon) is None:
                powers.use_power(fight, actor, weapon, enemy)
            return


class Cast(UsePower):
    verb = "cast"
    summary = "Cast a spell, or use an ability."
    synonyms = ("invoke", "conjure")
    using = "spell"

    def arsenal(self, actor: Creature) -> dict[str, PowerStats]:
        return actor.stats.powers


class Use(UsePower):
    verb = "use"
    summary = "Use an item or an ability, or read a scroll."
    synonyms = ("drink", "quaff", "throw", "read", "apply", "eat")
    using = "item"

    def arsenal(self, actor: Creature) -> dict[str, PowerStats]:
        return {**actor.stats.powers, **actor.stats.items} if actor.stats.powers else actor.stats.items

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return self._aimed(fight, actor, actor.stats.items)


ACTIONS = (Attack(), Subdue(), Cast(), Use())
