"""The course of a fight. The round and turn machines decide what comes next; `step` fires them."""

from solo.combat import clocks, conditions, falls, harm, life, morale, powers, triggers
from solo.combat.actions.base import perform
from solo.combat.core import Fight
from solo.combat.outcomes import is_stalemate, outcome_of
from solo.errors import Refusal
from solo.machines import ROUND, TURN, Driver
from solo.model.commands import DECLINE, HOLD, Option, Question
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due
from solo.model.events import Act, FightEnds, Notice
from solo.model.fight import FightState, Turn
from solo.model.terms import HEROES

_PLANS_EACH = 8


def step(fight: Fight) -> bool:
    """Do the next thing that needs no player. False when the fight waits for one, or is over."""
    state = fight.state
    if state.round_state == "over":
        return False
    if fight.world.due and (due := _take_due(fight)):
        verdict = state.verdict
        fight.host.apply(fight, due)
        state.verdict = verdict or state.verdict
        for creature in () if any(one.moment for one in fight.world.due) else fight.creatures.values():
            creature.subduing = False
    elif outcome := outcome_of(fight):
        state.verdict = outcome
        _ROUND.fire("end", fight, state)
    elif state.turn_state == "acting":
        return _play_on(fight, state)
    elif state.round_state == "running" and _someone_is_next(fight, state):
        _TURN.fire("begin", fight, state)
    else:
        _ROUND.fire("advance", fight, state)
    return True


def _take_due(fight: Fight) -> Due | None:
    """Once the fight is decided only triggers go on, as they need the field. The rest wait for the story."""
    queue = fight.world.due
    for n, due in enumerate(queue):
        if due.moment or not fight.state.verdict:
            fight.world.due = queue[:n] + queue[n + 1 :]
            return due
    return None


def _play_on(fight: Fight, state: FightState) -> bool:
    """The AI's next deed, or the end of the turn. A hold changes nothing, so takes no step of its own."""
    if state.cutting_in:
        _TURN.fire("suspend", fight, state)
        return True
    while not state.agenda or state.agenda[0].verb == HOLD:
        if state.agenda:
            hold, state.agenda = state.agenda[0], state.agenda[1:]
            creature = fight.creatures[hold.actor]
            creature.done, creature.reason = True, hold.why or creature.reason
            continue
        ready = []
        for creature in fight.active:
            if not creature.done and creature.fighting:
                if fight.host.waits_for(fight, creature):
                    return False
                ready.append(creature)
        state.plans += 1
        if ready and state.plans <= _PLANS_EACH * len(fight.creatures if not state.turn.actor else ready):
            state.agenda = fight.host.plan(fight, ready)
        if not state.agenda:
            _TURN.fire("finish", fight, state)
            return True
    command, state.agenda = state.agenda[0], state.agenda[1:]
    fight.rules.before_command(fight, command)
    try:
        perform(fight, command)
    except Refusal:
        # The dice have overtaken the plan, so the AI makes another.
        state.agenda = ()
    return True


def _in_play(creature: Creature) -> bool:
    return creature.life != "dead" and creature.at != NOWHERE and creature.morale != "surrendered"


def _someone_is_next(fight: Fight, state: FightState) -> bool:
    """Drops the turns of those who are out of the fight."""
    while state.queue:
        turn = state.queue[0]
        if _in_play(fight.creatures[turn.actor]) if turn.actor else fight.standing[turn.side]:
            return True
        state.queue = state.queue[1:]
    return False


# The round machine's hooks


def _settle_order(fight: Fight, state: FightState) -> None:
    state.queue, state.order = fight.rules.order(fight)


def _count_round(fight: Fight, state: FightState) -> None:
    state.round += 1
    if state.round > 1:
        state.queue = state.order


def _open_round(fight: Fight, state: FightState) -> None:
    state.creature_turns += len(fight.standing[HEROES]) + len(fight.enemies[HEROES])
    fight.rules.start_round(fight)
    triggers.fire_for_fight(fight, "round-start")


def _all_have_gone(fight: Fight, state: FightState) -> bool:
    return not state.queue


def _close_round(fight: Fight, state: FightState) -> None:
    for creature in fight.creatures.values():
        if creature.sustaining and creature.sustained_in < state.round:
            _last_call_to_sustain(fight, creature)
    if fight.world.clocks:
        clocks.tick_all(fight, "round")
    triggers.fire_for_fight(fight, "round-end")
    if is_stalemate(fight):
        state.verdict = "stalemate"


def _last_call_to_sustain(fight: Fight, caster: Creature) -> None:
    cost = fight.rules.prices.sustain
    options = (DECLINE, Option("sustain", 1.0))
    price = fight.rules.wording.cost_label(cost)
    prompt = f"{{actor's}} {{actor's thing}} is about to lapse. Sustain it ({price})?"
    question = Question("sustain", caster.id, options, about=caster.sustaining, matters=False, prompt=prompt)
    if fight.rules.payable(caster, cost) is not None and fight.ask(question) == "sustain":
        fight.rules.pay(caster, cost)
        fight.emit(Act(caster.id, "sustain", using=caster.sustaining))
    else:
        conditions.drop_spell(fight, caster)


def _decided(fight: Fight, state: FightState) -> bool:
    return outcome_of(fight) is not None


def _wrap_up(fight: Fight, state: FightState) -> None:
    outcome = fight.world.outcome = state.verdict = outcome_of(fight) or "stalemate"
    state.agenda = state.queue = state.cutting_in = ()
    fight.active = []
    everyone = fight.creatures.values()
    prisoners = tuple(
        c.id for c in everyone if c.morale == "surrendered" and c.life == "up" and not c.is_hero
    )
    for creature in everyone if outcome == "lost" else ():
        if creature.life == "staggered":
            fight.emit(Notice("no-death-roll", creature.id))
    fight.emit(FightEnds(outcome, state.round, prisoners if outcome == "won" else ()))
    triggers.fire_for_fight(fight, "fight-end")
    for creature in everyone:
        if creature.falls_as_hero:
            if outcome == "won" and creature.life in ("staggered", "deadish"):
                life.wake(fight, creature, "victory")
            conditions.drop_spell(fight, creature)
            if creature.lost:
                creature.lost = ()
                fight.refit(creature)
            if creature.life == "up":
                conditions.end_at(fight, creature, "fight-end")
    for clock_id in state.clocks:
        clocks.stop(fight, clock_id)


# The turn machine's hooks


def _take_next(fight: Fight, state: FightState) -> None:
    state.turn, state.queue = state.queue[0], state.queue[1:]
    state.plans = 0
    fight.active = fight.whose_turn()


def _start_turn(fight: Fight, state: FightState) -> None:
    if state.turn.kind == "resumed":
        return
    refresh = fight.rules.refresh
    for creature in fight.active:
        creature.done = creature.withdrawn = False
        creature.stride = creature.run_up = 0
        creature.movement = creature.stats.speed
        if creature.stance or creature.offer:
            creature.stance = creature.offer = ""
            creature.ward = ""
        refresh(creature)
        if state.turn.kind == "usual" and _in_play(creature):
            _upkeep(fight, creature)


def _upkeep(fight: Fight, creature: Creature) -> None:
    if creature.life == "up":
        triggers.fire(fight, creature, "turn-start")
        powers.recharge(fight, creature)
    else:
        conditions.end_at(fight, creature, "turn-start")
    if creature.falling:
        falls.keep_falling(fight, creature)
    if creature.life in ("staggered", "deadish"):
        fight.rules.while_down(fight, creature)
    if creature.conditions:
        harm.suffer_conditions(fight, creature)
    if creature.fighting:
        morale.start_turn(fight, creature)


def _end_turn(fight: Fight, state: FightState) -> None:
    onlookers = [
        enemy
        for enemy in fight.enemies[state.turn.side]
        if enemy.conditions or triggers.is_awaited(fight, enemy, "enemy-turn-end")
    ]
    for creature in fight.active:
        if creature.fighting:
            creature.withdrawn = False
        if state.turn.kind == "extra":
            continue
        if creature.fighting:
            triggers.fire(fight, creature, "turn-end")
            for enemy in onlookers:
                triggers.fire(fight, enemy, "enemy-turn-end", creature.id)
        conditions.count_down(fight, creature)
    state.auto = False
    fight.active = []


def _set_aside(fight: Fight, state: FightState) -> None:
    rest_of_turn = Turn(state.turn.side, state.turn.actor, "resumed")
    state.queue = (*state.cutting_in, rest_of_turn, *state.queue)
    state.cutting_in = state.agenda = ()
    state.auto = False
    fight.active = []


_ROUND = Driver(
    ROUND, _settle_order, _count_round, _open_round, _all_have_gone, _close_round, _decided, _wrap_up
)
_TURN = Driver(TURN, _take_next, _start_turn, _end_turn, _set_aside)
