"""Readied actions: any action, held until an enemy approaches, attacks or casts."""

from collections.abc import Iterable, Iterator
from functools import partial

from solo.board import squares_in
from solo.combat import attacks, movement, powers, routes, stances
from solo.combat.actions.base import is_legal, perform, refuse
from solo.combat.actions.out_of_turn import as_answer, borrowed_turn
from solo.combat.core import Action, Ambush, Fight
from solo.model.commands import DECLINE, PASS, Command, Option, Question
from solo.model.creature import Creature
from solo.model.events import Act
from solo.model.stats import PowerStats
from solo.rules.riposte import wording
from solo.rules.riposte.state import READIED, UNLOADED

TRIGGERS = ("approach", "attack", "cast")
_CLOSE = 2  # Squares. A deed that is aimed at nobody waits until the enemy is this near, or stops.


class Ready(Action[tuple[str, str]]):
    verb = "ready"
    summary = "Hold an attack, a spell or any other action until an enemy's approach, attack or cast."
    synonyms = ("overwatch", "prepare")
    target = "name"
    using = "name"

    def _usual(self, actor: Creature) -> list[str]:
        aimed = {**actor.stats.weapons, **actor.stats.powers}
        return [*(id for id, weapon in aimed.items() if weapon.power.target == "enemy"), "dash", "defend"]

    def _deed(self, fight: Fight, actor: Creature, word: str) -> str | None:
        """The power or the verb that this word names."""
        if word in ("", "attack"):
            usual = (actor.stats.shot if actor.zone == "backline" else None) or actor.stats.melee
            return usual.id if usual else self._usual(actor)[0]
        if actor.stats.power(word):
            return word
        for verb, action in fight.rules.actions.items():
            takes_an_action = fight.rules.prices.of(verb, action.usual_cost).actions
            if (
                word in (verb, *action.synonyms)
                and takes_an_action
                and not action.for_foes
                and action is not self
            ):
                return verb
        return None

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> tuple[str, str]:
        trigger, deed = command.target or "approach", self._deed(fight, actor, command.using)
        if trigger not in TRIGGERS or deed is None:
            deeds = self._usual(actor)
            raise refuse(
                f"{actor.called} can wait for an enemy to {', '.join(TRIGGERS)}, with any of: "
                f"{', '.join(deeds)}, or another action. For instance `ready approach with {deeds[0]}`."
            )
        if not actor.reactions:
            raise refuse(f"A readied action takes a reaction, and {actor.called} has none left.")
        return trigger, deed

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: tuple[str, str]) -> None:
        READIED.set(actor, plan)
        fight.emit(Act(actor.id, self.verb, *plan))

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [
            Command(self.verb, actor.id, trigger, deed) for trigger in TRIGGERS for deed in self._usual(actor)
        ]


def can_react(creature: Creature) -> bool:
    return creature.reactions > 0 and stances.is_alert(creature)


def ambushes(fight: Fight, mover: Creature, path: list[int]) -> Iterator[Ambush]:
    """For each who waits for an approach: the first step that brings the mover nearer, and within range."""
    for waiter in fight.enemies[mover.side]:
        if READIED(waiter)[:1] != ("approach",):
            continue
        deed = READIED(waiter)[1]
        weapon, action = waiter.stats.power(deed), fight.rules.actions.get(deed)
        aimed = weapon.power.target == "enemy" if weapon else action and action.target == "enemy"
        reach = weapon.reach if weapon and aimed else 1 if aimed else _CLOSE
        was, squares = fight.distance(mover, waiter), 0
        for square in path:
            gap = fight.distance(mover, waiter, square)
            if gap < was and (gap <= reach or square == path[-1]) and fight.sees(mover, waiter, square):
                squares |= 1 << square
        first = movement.first_step_into(fight, mover, path, squares)
        if first is not None:
            yield Ambush(first, partial(spring, fight, waiter, mover, "approach"))


def spring(fight: Fight, waiter: Creature, enemy: Creature, trigger: str) -> None:
    """Offer the readied action, if this is what it was waiting for and it can be taken."""
    if READIED(waiter)[:1] != (trigger,) or not can_react(waiter) or not fight.sees(waiter, enemy):
        return
    deed = READIED(waiter)[1]
    weapon = waiter.stats.weapons.get(deed)
    if weapon and not weapon.power.area:
        _strike(fight, waiter, enemy, weapon)
        return
    with borrowed_turn(fight, waiter, actions=1):
        listed, unlisted = _answers(fight, waiter, enemy, deed)
        options = tuple(Option(id, 1.0 / place) for place, id in enumerate(listed, 1))
        prompt = wording.READIED_ACTION + wording.READIED_DASH * (deed == "dash")
        if options and (answer := _ask(fight, waiter, enemy, options, prompt, tuple(unlisted))) != PASS:
            perform(fight, (unlisted | listed)[answer])


def _strike(fight: Fight, waiter: Creature, enemy: Creature, weapon: PowerStats) -> None:
    if not fight.can_reach(waiter, enemy, weapon) or powers.why_unusable(fight, waiter, weapon):
        return
    odds = attacks.attack_odds(fight, waiter, enemy, weapon)
    options = (Option("strike", odds.damage + 1, odds.success),)
    if _ask(fight, waiter, enemy, options, wording.READIED_ACTION + " {chance} to hit.") != PASS:
        powers.spend(fight, waiter, weapon)
        UNLOADED.set(waiter, UNLOADED(waiter) or weapon.power.loading)
        attacks.strike(fight, waiter, enemy, weapon, "readied")


def _ask(
    fight: Fight, waiter: Creature, enemy: Creature, options: tuple[Option, ...], prompt: str,
    unlisted: tuple[str, ...] = (),
) -> str:  # fmt: skip
    """Any answer but a pass spends the reaction."""
    matters = len(options) > 1 or any(" to " in answer for answer in unlisted)
    trigger = READIED(waiter)[0]
    answer = fight.ask(
        Question(
            "readied", waiter.id, (DECLINE, *options), enemy.id, trigger, matters, PASS, unlisted, prompt
        )
    )
    if answer != PASS:
        waiter.reactions -= 1
        READIED.set(waiter, ())
    return answer


def _answers(
    fight: Fight, waiter: Creature, enemy: Creature, deed: str
) -> tuple[dict[str, Command], dict[str, Command]]:
    """The commands that the deed could come to, by their answers: those to list, and the rest."""
    if deed == "dash":
        stops = routes.stops(fight, waiter, routes.reach(fight, waiter, waiter.stats.speed)) & ~(
            1 << waiter.at
        )
        runs = {at: Command(deed, waiter.id, to=at) for at in squares_in(stops)}
        if not runs or not fight.rules.payable(waiter, fight.rules.prices.of(deed)):
            return {}, {}
        away = next(squares_in(routes.farthest(fight, waiter, stops)))
        return {deed: runs[away]}, {as_answer(fight, run): run for run in runs.values()}
    arsenals = {"attack": waiter.stats.weapons, "cast": waiter.stats.powers, "use": waiter.stats.items}
    verb = next((verb for verb, arsenal in arsenals.items() if deed in arsenal), deed)
    if verb not in fight.rules.actions:
        return {}, {}  # The weapon or item has gone since.
    commands = [
        command
        for command in fight.rules.actions[verb].candidates(fight, waiter)
        if deed in (command.verb, command.using) and is_legal(fight, command)
    ]
    if at_it := [command for command in commands if command.target == enemy.id]:
        commands = at_it
    elif any(fight.creatures.get(command.target) in fight.enemies[waiter.side] for command in commands):
        return {}, {}  # It is waiting for the one who sets it off.
    if len(commands) != 1:
        return {as_answer(fight, command): command for command in commands}, {}
    names = (as_answer(fight, commands[0]), fight.rules.wording.verb_names.get(deed, deed))
    return {"strike" if at_it and verb != deed else deed: commands[0]}, dict.fromkeys(names, commands[0])
