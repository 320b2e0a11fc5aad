"""Stunts that nobody wrote for this room: a trick of the catalog's, done with whatever is at hand.

A command's `using` is the trick's id, and then perhaps the thing's: "topple", or "topple-table".
A trick whose text is {deed} is a ruling on whatever the player said, and has those words there instead.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from solo.board import squares_in
from solo.combat import checks, conditions, falls, hazards, landing, morale, movement, powers, routes, scenery
from solo.combat.actions import reaching
from solo.combat.actions.base import find_victim, refuse
from solo.combat.actions.equipment import held_weapons
from solo.combat.actions.skills import holds_on
from solo.combat.core import Action, Fight
from solo.combat.odds import Check, Odds
from solo.combat.scenery import Prop, is_a_ruling
from solo.combat.stats import unwielded
from solo.dice import Dice
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.content import Catalog
from solo.model.creature import NOWHERE, Creature, Own
from solo.model.english import capital, pronoun_form
from solo.model.events import Act, Say
from solo.model.powers import Power
from solo.model.terms import SIZES
from solo.model.tricks import Trick

TRIED = Own[tuple[str, ...]]("tricks tried", ())
# Added to the number for each earlier try by the same side: of this trick, and of any other.
SEEN_BEFORE, ON_THEIR_GUARD = 4, 2
_FOR_EACH_SIZE = 3
_UNEXPECTED = 2  # Taken off the foe's skill.
_TARGETS_TRIED, _MOST_LISTED = 4, 3
# For ranking ideas, in hit points.
_CONDITION_WORTH, _SQUARE_WORTH = 2.0, 0.5
_DOUBT = "doubt"  # The cause of a morale check.
_WANTS = re.compile(r"\bWants ([^.{}]+)\.")
_IN_THIRD_PERSON = {"i": "they", "me": "them", "my": "their", "myself": "themself"}


class Idea(NamedTuple):
    trick: Trick
    prop: Prop
    target: Creature | None
    path: list[int]
    square: int  # The prop's.


def trick_named(catalog: Catalog, using: str) -> tuple[Trick | None, str]:
    """The trick, and the id of the thing."""
    id = using
    while id and id not in catalog.tricks:
        id = id.rpartition("-")[0]
    return catalog.tricks.get(id), using[len(id) + 1 :]


def worded(text: str, actor: Creature, target: Creature | None, thing: str) -> str:
    pronoun, is_plural = actor.sheet.pronoun, actor.sheet.is_plural
    persons = {word: pronoun_form(pronoun, form, is_plural) for word, form in _IN_THIRD_PERSON.items()}
    deed = re.sub(
        r"(?i) (?:to show |so |that |because )?I(?: have| am|['\u2019]\w+) .*", "", thing
    )  # Its verb would not agree.
    deed = " ".join(persons.get(word.casefold(), word) for word in deed.split())
    names = {
        "actor": actor.called,
        "target": target.called if target else "them",
        "thing": thing,
        "deed": deed,
        "wants": wants[1] if target and (wants := _WANTS.search(target.sheet.text)) else "you out of the way",
    }
    filled = re.sub(r"\{(\w+)\}", lambda found: names.get(found[1], found[0]), text)
    return re.sub(r"(?:^|(?<=[.!?] ))\w", lambda first: first[0].upper(), filled)


class Improvise(Action[Idea]):
    verb = "improvise"
    summary = "Try a stunt with whatever is at hand. Say it in your own words; alone, this lists ideas."
    target = "enemy"
    using = "name"
    rolls_d20 = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Idea:
        trick, thing = trick_named(fight.catalog, command.using)
        if trick is None or (is_a_ruling(trick) and not thing):
            raise refuse("Say what to try, as in `throw dirt in his eyes`. `improvise` alone lists ideas.")
        props = [prop for prop in scenery.props_for(fight, actor, trick) if thing in ("", prop.id)]
        props = [Prop(thing)] if is_a_ruling(trick) else props
        if not props:
            offers = "".join(f", and there is `stunt {id}`" for id in list(fight.state.stunts)[:1])
            raise refuse(f"{_lack(fight, actor, trick)} `improvise` lists what could be tried{offers}.")
        targets: list[Creature | None] = [None]
        if trick.power:
            named = [command.target] if command.target else [e.id for e in fight.nearest_enemies(actor)]
            targets = [find_victim(fight, actor, id, self.verb) for id in named[:_TARGETS_TRIED] or [""]]
        refusals = []
        for target in targets:
            for prop in props:
                try:
                    return _approach(fight, actor, trick, prop, target)
                except Refusal as refusal:
                    refusals.append(refusal)
        raise refusals[0]

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        """The few that promise most. There are too many to list them all."""
        worths = {}
        for id in scenery.at_hand(fight, actor) if actor.in_party and actor.actions else ():
            with suppress(Refusal):
                idea = self.prepare(fight, actor, Command(self.verb, using=id))
                command = Command(self.verb, actor.id, idea.target.id if idea.target else "", id)
                worths[command] = worth(fight, actor, idea)
        return sorted(worths, key=worths.__getitem__, reverse=True)[:_MOST_LISTED]

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: Idea) -> Odds:
        odds = checks.odds_of(fight, _check(fight, actor, plan))
        power = _power(actor, plan.trick)
        return odds._replace(damage=odds.success * unwielded(power).mean) if power else odds

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: Idea) -> str:
        """A stunt is always asked about, since it is the game that has said what it comes to."""
        check = _check(fight, actor, plan)
        chance = self.chances(fight, actor, command, plan).success
        notes = [f"+{amount} {name}" for name, amount in check.against_parts]
        why = ", ".join([*notes, *(f"Favored: {cause}" for cause in check.favored[-1:])])
        walk = fight.rules.space.shown(fight.board.name(plan.path[-1])) if plan.path else ""
        test = f"{check.name.capitalize()} against {check.against}{f' ({why})' * bool(why)}: {chance:.0%}."
        parts = (
            f"{offer(actor, plan)}{f', from {walk}' * bool(walk)}.",
            test,
            f"Gain: {gain(fight, actor, plan)}.",
            f"Risk: {_loss(fight, actor, plan)}.",
            reaching.path_risk(fight, actor, plan.path),
        )
        return " ".join(filter(None, parts))

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Idea) -> None:
        trick, prop, target = plan.trick, plan.prop, plan.target
        if not reaching.arrive(fight, actor, plan.path) or (target and not target.fighting):
            return
        using = f"{trick.id}-{prop.name if is_a_ruling(trick) else prop.id}".rstrip("-")
        fight.emit(Act(actor.id, self.verb, target.id if target else "", using))
        check = _check(fight, actor, plan)
        TRIED.set(actor, (*TRIED(actor), trick.id))
        worked = checks.roll_test(fight, check).succeeded
        if said := trick.success if worked else trick.failure:
            fight.emit(Say(worded(said, actor, target, prop.name)))
        if worked:
            _succeed(fight, actor, plan)
        elif trick.backfire:
            hazards.land_hazard(fight, actor, replace(trick.backfire, id=trick.id), NOWHERE)
        if trick.spends and prop.item:
            powers.change_items(fight, actor, prop.item, -1)


def audience(fight: Fight, trick: Trick, foes: list[Creature]) -> list[Creature]:
    """Those to try it on, in order. Talk against a leader is for the ears of those who follow."""
    if trick.audience == "beast":
        return sorted(foes, key=lambda foe: morale.voice(foe) == "words")
    if trick.audience == "follower" and foes and foes[0].sheet.leader:
        led = [one for one in fight.standing[foes[0].side] if not (one.stats.unseen or one.sheet.leader)]
        talkers = [one for one in led if morale.voice(one) == "words"]
        return sorted(talkers, key=lambda one: morale.score(one) or 0) + foes
    return foes


def offer(actor: Creature, idea: Idea) -> str:
    text = worded(idea.trick.text, actor, idea.target, idea.prop.name)
    return f"{capital(actor.called)} can {text[:1].lower()}{text[1:]}"


def gain(fight: Fight, actor: Creature, idea: Idea) -> str:
    parts = []
    if power := _power(actor, idea.trick):
        victims = _victims(fight, actor, idea)
        harm = _harm(fight, power, victims[0]) + f" for {victims[0].called}" * is_a_ruling(idea.trick)
        drop = _drop(fight, actor, idea, power)
        parts.append(f"{harm}, and a fall of {drop} feet" if drop else harm)
        parts += ["a morale check"] * _shakes(idea) + ["an answer"] * ("{wants}" in idea.trick.success)
        if victims[1:]:
            parts.append(f"the same for {' and '.join(one.called for one in victims[1:])}")
    if idea.trick.gains == ("helped",) and not (parts or idea.trick.frees):
        return "your next roll is Favored, but nothing on the map changes"
    if gains := (*["free"] * idea.trick.frees, *idea.trick.gains):
        parts.append(f"{actor.called} is {' and '.join(gains)}")
    return "; ".join(filter(None, parts))


def worth(fight: Fight, actor: Creature, idea: Idea) -> float:
    """Roughly, in hit points."""

    def of(power: Power | None, victim: Creature) -> float:
        if power is None:
            return 0.0
        lasting = [id for id in power.inflicts if id not in (*victim.sheet.immune, *victim.conditions)]
        damage = min(victim.hp, max(0.0, unwielded(power).mean - victim.stats.armor))
        return damage + _CONDITION_WORTH * len(lasting) + _SQUARE_WORTH * power.push

    chance, power = checks.odds_of(fight, _check(fight, actor, idea)).success, _power(actor, idea.trick)
    good = sum(of(power, one) * (-1 if one.side == actor.side else 1) for one in _victims(fight, actor, idea))
    good += _CONDITION_WORTH * (
        bool(idea.trick.gains) + _shakes(idea) + (_drop(fight, actor, idea, power) // 10 if power else 0)
    )
    strikes = _CONDITION_WORTH * bool(routes.provoked(fight, actor, idea.path))
    return chance * good - (1 - chance) * of(idea.trick.backfire, actor) - strikes


def _lack(fight: Fight, actor: Creature, trick: Trick) -> str:
    if tag := fight.catalog.materials.get(trick.uses):
        return f"There is {tag.lack or f'nothing {tag.id} here'}."
    items = (fight.catalog.items[id].called for id in trick.items if id in fight.catalog.items)
    return f"{actor.called} has no {' or '.join(items)}."


def _approach(fight: Fight, actor: Creature, trick: Trick, prop: Prop, target: Creature | None) -> Idea:
    """Where to do it from. Raises Refusal if there is nowhere."""
    board, span, goal = fight.board, actor.stats.span, fight.board.everywhere
    squares, what = prop.squares, f"the {prop.name}"
    if target and trick.power:
        _require_effect(fight, trick, trick.power, target)
        if squares and trick.by == "target":
            squares &= board.around(target.at, target.stats.span, trick.within)
            if not squares:
                near = f"within {trick.within} squares of" if trick.within > 1 else "next to"
                raise refuse(f"{target.called} would have to be {near} {what}.")
        reach = fight.rules.space.shot_range(trick.power.range) if trick.power.range else trick.power.reach
        goal = board.seeing(target.at, target.stats.span, fight.within(target, reach, actor), span)
        if trick.leaps and not fight.within(target, 1, actor) & fight.free_squares(actor):
            raise refuse(f"There is no room to land beside {target.called}.")
        if squares and trick.by == "actor":
            if not goal & routes.beside_any(fight, squares, span) & fight.free_squares(actor):
                raise refuse(f"{target.called} would have to be within {reach} squares of someone at {what}.")
        else:
            what = f"{'a square in range of ' * (reach > 1)}{target.called}"
    elif trick.frees and not holds_on(fight, actor):
        raise refuse(f"Nothing is holding {actor.called}.")
    elif trick.gains and all(id in actor.conditions for id in trick.gains):
        raise refuse(f"{actor.called} is {' and '.join(trick.gains)} already.")
    if squares and trick.by == "actor":
        goal &= routes.beside_any(fight, squares, span)
    path = reaching.path_to(fight, actor, goal, what)
    here, there = path[-1] if path else actor.at, target.at if target else actor.at
    close = squares & board.around(here, span, 1) if trick.by == "actor" else squares
    square = min(squares_in(close), key=lambda one: board.distance(one, there), default=NOWHERE)
    return Idea(trick, prop, target, path, square)


def _require_effect(fight: Fight, trick: Trick, power: Power, target: Creature) -> None:
    if trick.resisted_by == "mind" and target.sheet.morale is None:
        raise refuse(f"{target.called} has no mind to be fooled or provoked.")
    if trick.audience in ("speaker", "follower") and morale.voice(target) != "words":
        raise refuse(f"{target.called} has no words, and no use for them. A threat needs none: `intimidate`.")
    if trick.audience == "follower" and not fight.standing[target.side][1:]:
        raise refuse(f"{target.called} has nobody to fall out with.")
    if "disarmed" in power.inflicts and not held_weapons(target):
        raise refuse(f"{target.called} holds no weapon.")
    wasted = (*target.sheet.immune, *target.conditions)
    if power.inflicts and not (power.damage or power.push) and all(id in wasted for id in power.inflicts):
        how = "is already" if power.inflicts[0] in target.conditions else "cannot be"
        raise refuse(f"{target.called} {how} {power.inflicts[0]}, so that would be wasted.")


def _shakes(idea: Idea) -> bool:
    return bool(idea.trick.shakes and idea.target and morale.can_shake(idea.target, _DOUBT))


def _check(fight: Fight, actor: Creature, idea: Idea) -> Check:
    trick, target = idea.trick, idea.target
    tried = [id for one in fight.creatures.values() if one.side == actor.side for id in TRIED(one)]
    larger = SIZES.index(target.sheet.size) - SIZES.index(actor.sheet.size) if target else 0
    parts = {
        "seen before": SEEN_BEFORE * tried.count(trick.id),
        "on their guard": ON_THEIR_GUARD * (len(tried) - tried.count(trick.id)),
        "its size": _FOR_EACH_SIZE * max(0, larger) * (trick.resisted_by == "bulk"),
    }
    skill = max((one.sheet.skill for one in ([target] if target else fight.enemies[actor.side])), default=10)
    check = checks.skill_check(
        fight, actor, replace(trick.test, against=skill - _UNEXPECTED + trick.harder + sum(parts.values()))
    )
    check.against_parts = tuple((name, amount) for name, amount in parts.items() if amount)
    for id in trick.helped_by:
        if id in actor.items:
            check.favored += (fight.catalog.items[id].called,)
        elif props := scenery.tagged(fight, id):
            check.favored += (props[0].name,)
    return check


def _power(actor: Creature, trick: Trick) -> Power | None:
    """Its damage grows with the attribute and the level of whoever does it."""
    power = trick.power and replace(trick.power, id=trick.id)
    if power is None or power.damage is None:
        return power
    added = max(0, getattr(actor.sheet, trick.test.attribute)) + actor.sheet.level
    return replace(power, damage=Dice(power.damage.terms, power.damage.bonus + added))


def _victims(fight: Fight, actor: Creature, idea: Idea) -> list[Creature]:
    """The target first."""
    target, power = idea.target, idea.trick.power
    if target is None or power is None:
        return []
    near = (
        fight.on_squares(fight.board.around(target.at, target.stats.span, power.area)) if power.area else []
    )
    spared = fight.side(actor.side) if idea.trick.spares_friends else [actor]
    return [target, *(one for one in near if one.fighting and one is not target and one not in spared)]


def _drop(fight: Fight, actor: Creature, idea: Idea, power: Power) -> int:
    """The feet that the target would be pushed off."""
    if idea.target is None or idea.target.sheet.fly:
        return 0
    origin = _landing(fight, actor, idea) if idea.trick.leaps else (idea.path or [actor.at])[-1]
    path = falls.push_path(fight, origin, actor.stats.span, idea.target, power.push)
    return fight.board.tile(path[-1]).feet if path and fight.board.drops >> path[-1] & 1 else 0


def _landing(fight: Fight, actor: Creature, idea: Idea) -> int:
    start, target = fight.board.position((idea.path or [actor.at])[-1]), idea.target or actor

    def distance(square: int) -> int:
        return sum((one - other) ** 2 for one, other in zip(start, fight.board.position(square), strict=True))

    return min(
        squares_in(fight.within(target, 1, actor) & fight.free_squares(actor)), key=distance, default=actor.at
    )


def _harm(fight: Fight, power: Power, victim: Creature) -> str:
    kind = f" {power.type}" * (power.type != "bludgeoning")
    parts = [f"{power.damage}{kind} damage"] if power.damage else []
    parts += [id for id in power.inflicts if id not in victim.sheet.immune]
    return ", ".join([*parts, *["driven back"] * bool(power.push)])


def _loss(fight: Fight, actor: Creature, idea: Idea) -> str:
    trick = idea.trick
    spent = f"the {idea.prop.name} either way" * bool(trick.spends and idea.prop.item)
    hurt = f"{_harm(fight, trick.backfire, actor)} for {actor.called}" if trick.backfire else ""
    ticking = [
        c for c in fight.world.clocks.values() if c.state == "running" and "failed-test" in c.spec.ticks_on
    ]
    ticks = [f"a tick of {clock.spec.called}" for clock in ticking if not clock.spec.hidden]
    return "; ".join(filter(None, (hurt, spent, *ticks))) or "only the action"


def _succeed(fight: Fight, actor: Creature, idea: Idea) -> None:
    trick, victims = idea.trick, _victims(fight, actor, idea)
    if trick.leaps and (square := _landing(fight, actor, idea)) != actor.at:
        movement.leap(fight, actor, [square], "jump")
    if power := _power(actor, trick):
        for victim in victims:
            landing.land(fight, actor, victim, unwielded(power))
    if trick.shakes and idea.target:
        morale.shake(fight, idea.target, _DOUBT)
    for id in holds_on(fight, actor) if trick.frees else ():
        conditions.cure(fight, actor, id)
    for id in trick.gains:
        conditions.give(fight, actor, id, actor.id)
    # A wall is never spent: its hole could lead anywhere.
    if (
        trick.spends
        and idea.square != NOWHERE
        and fight.board.tile(idea.square).terrain in ("cover", "rough")
    ):
        hazards.reshape(fight, 1 << idea.square, "floor")


ACTIONS = (Improvise(),)
