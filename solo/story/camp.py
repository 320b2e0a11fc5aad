"""Looking after the party between fights: rests, spells and potions."""

from solo.combat import clocks, powers, rests
from solo.errors import Refusal
from solo.language.effects import nested
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.english import capital
from solo.model.stats import PowerStats
from solo.story import travel
from solo.story.context import StoryContext


def rest(story: StoryContext, command: Command) -> None:
    if command.target == "short":
        rests.short_rest(story.context)
    elif story.scene.safe:
        rests.long_rest(story.context)
        clocks.tick_all(story.context, "long-rest")
    else:
        seen = [story.state.refuge, *reversed(story.state.places)]
        safe = (id for id in seen if id in story.adventure.scenes and story.adventure.scenes[id].safe)
        refuge = next((id for id in safe if travel.route_to(story, id)), "")
        where = f", or `go to {refuge}`, which is" if refuge else ""
        raise Refusal(f"This is no safe place to sleep. You can `rest short`{where}.")


def cast(story: StoryContext, command: Command) -> None:
    """Use the spell or ability `using`, on `target` or else on whoever needs it most."""
    knowers = [hero for hero in story.heroes if command.using in hero.stats.powers]
    knowers = [hero for hero in knowers if command.actor in ("", hero.id)]
    if not knowers:
        who = f"{story.hero(command.actor).called} does not know" if command.actor else "Nobody knows"
        raise Refusal(f"{who} that. `status` lists each hero's spells.")
    able = (
        hero
        for hero in knowers
        if not powers.why_unusable(story.context, hero, hero.stats.powers[command.using])
    )
    user = next(able, knowers[0])
    weapon = user.stats.powers[command.using]
    powers.use_power(story.context, user, weapon, _patient(story, user, weapon, command.target))


def use_item(story: StoryContext, command: Command) -> None:
    """Between fights the pack is shared, so anyone can drink what anyone carries."""
    holder = story.carrier(command.using, command.target or command.actor)
    weapon = holder.stats.items.get(command.using)
    if weapon is None:
        item = story.item(command.using)
        passive = item.worn or item.weapon
        raise Refusal(
            "It does its work just by being carried."
            if passive
            else f"On what? Try `use {item.id} on THING`."
        )
    patient = _patient(story, holder, weapon, command.target or command.actor)
    powers.use_power(story.context, holder, weapon, patient, item_id=command.using)


def _patient(story: StoryContext, user: Creature, weapon: PowerStats, named: str) -> Creature:
    power = weapon.power
    if why := powers.why_unusable(story.context, user, weapon):
        raise Refusal(capital(why))
    summons = power.effect and any(effect.spawn for effect in nested(power.effect))
    if power.target == "square" or power.sustain or summons or powers.is_hostile(story.context, weapon):
        raise Refusal("That is only of use in a fight.")
    own = power.target == "self" and power.kind != "item"
    if own and not power.area and named not in ("", user.id):
        raise Refusal(f"That works on {user.called} alone.")
    candidates = [story.hero(named)] if named else [user] if own and not power.area else story.heroes
    in_need = [hero for hero in candidates if _gains(hero, weapon)]
    if not in_need:
        who = f"{candidates[0].called} has no" if len(candidates) == 1 else "Nobody has any"
        raise Refusal(f"{who} need of that now.")
    return max(in_need, key=lambda hero: hero.sheet.hp - hero.hp)


def _gains(hero: Creature, weapon: PowerStats) -> bool:
    power = weapon.power
    if not (power.heal or power.restores or power.cures or power.inflicts):
        return power.effect is not None
    return (
        bool(power.heal and hero.hp < hero.sheet.hp)
        or bool(power.restores and hero.mana < hero.sheet.mana)
        or any(id in hero.conditions for id in power.cures)
        or any(id not in hero.conditions for id in power.inflicts)
    )


def options(story: StoryContext) -> list[Command]:
    """Rests, and whatever would heal or cure someone or has only an effect."""
    found = [Command("rest", target="short")]
    if story.scene.safe:
        found.append(Command("rest", target="long"))
    for hero in story.heroes:
        for verb, usable in (("cast", hero.stats.powers), ("use", hero.stats.items)):
            for id, weapon in usable.items():
                if not _has_a_price(weapon) and (patient := _would_help(story, hero, weapon)):
                    found.append(Command(verb, hero.id, patient.id, id))
    return found


def _has_a_price(weapon: PowerStats) -> bool:
    """A heal that also wounds would be wanted for ever, so it is left for the player to think of."""
    power = weapon.power
    wounds = power.heal and power.effect and any(effect.damage for effect in nested(power.effect))
    return bool(power.inflicts or wounds)


def _would_help(story: StoryContext, user: Creature, weapon: PowerStats) -> Creature | None:
    try:
        return _patient(story, user, weapon, "")
    except Refusal:
        return None
