"""Keys that fall on creatures."""

from solo.combat import conditions, falls, harm, landing, powers
from solo.language.facts import creature_called
from solo.model.creature import NOWHERE, Creature
from solo.story.effects.base import EffectKey, Run, TargetedKey


class Damage(TargetedKey[str]):
    """Dealt to each target. Armor is no help."""

    name, value, order = "damage", "amount", 40

    def apply_to(self, run: Run, value: str, target: Creature) -> None:
        amount = harm.roll_amount(run.context, run.scope.dice(value), target.id, "damage")
        harm.hurt(
            run.context, target, amount, run.effect.type, run.source_for(target), run.due.source or "effect"
        )


class Heal(TargetedKey[str]):
    """HP given back to each target."""

    name, value, order = "heal", "amount", 41

    def apply_to(self, run: Run, value: str, target: Creature) -> None:
        # A trigger that heals every turn has nothing to say while its target is whole.
        if not run.due.moment or target.hp < target.sheet.hp:
            amount = harm.roll_amount(run.context, run.scope.dice(value), target.id, "healing")
            harm.heal(run.context, target, amount, run.source_for(target), run.due.source or "effect")


class TempHp(TargetedKey[str]):
    """HP for each target that are lost first. They never stack: the greater amount stands."""

    name, value, order = "temp_hp", "amount", 42

    def apply_to(self, run: Run, value: str, target: Creature) -> None:
        harm.grant_temp_hp(run.context, target, run.scope.number(value, "healing"))


class Inflict(TargetedKey[tuple[str, ...]]):
    """Conditions given to each target."""

    name, value, order = "inflict", "conditions", 43

    def apply_to(self, run: Run, value: tuple[str, ...], target: Creature) -> None:
        for condition_id in value:
            landing.inflict(run.context, target, condition_id, run.source_for(target))


class Cure(TargetedKey[tuple[str, ...]]):
    """Conditions ended on each target."""

    name, value, order = "cure", "conditions", 44

    def apply_to(self, run: Run, value: tuple[str, ...], target: Creature) -> None:
        for condition_id in value:
            conditions.cure(run.context, target, condition_id)


class Push(TargetedKey[int]):
    """How far each target is driven back from `self`; or `self` from `other`, or its nearest enemy."""

    name, value, order = "push", "squares", 45

    def apply_to(self, run: Run, value: int, target: Creature) -> None:
        fight, creatures = run.fight, run.context.creatures
        if fight is None or target.at == NOWHERE:
            return
        nearest = sorted(fight.enemies[target.side], key=lambda enemy: fight.distance(target, enemy))
        for origin in (creatures.get(run.due.actor), creatures.get(run.due.other), *nearest):
            if origin and origin is not target and origin.at != NOWHERE:
                falls.push(fight, origin.at, origin.stats.span, target, value)
                return


class UsePower(EffectKey[str]):
    """A power that `self` uses at no cost, on each of `to` or else on whom it likes."""

    name, value, order = "power", "power", 55

    def apply(self, run: Run, value: str) -> None:
        if user := creature_called("self", run.world, run.due):
            for target in run.targets if run.effect.to else [None]:
                powers.use_freely(run.context, user, value, target)
