"""Narrates a fight's opening, rounds, turns, clocks, arrivals and end."""

from msgspec.structs import replace

from solo.model.creature import Creature
from solo.model.english import listed, quantity, spaced
from solo.model.events import Arrival, FightBegins, FightEnds, Heal, Roll, Say, Tick, Transition
from solo.model.terms import FOES, HEROES
from solo.narration.display.board import board_view
from solo.narration.display.clocks import clock_line
from solo.narration.display.header import round_header
from solo.narration.fight.batch import EventBatch, Tellers
from solo.narration.grammar import as_fragment, newcomers
from solo.narration.text import paragraph, prose
from solo.views import players_turn
from solo.views.clocks import clock_view
from solo.views.names import filled, short_name

_LONGEST_ORDER = 10


def _fight_begins(batch: EventBatch, begins: FightBegins) -> None:
    out = batch.flush()
    out.end_paragraph()
    out.cast |= batch.context.creatures
    batch.over, batch.opening_at = False, out.block_count
    if begins.title:
        batch.show([paragraph(begins.title, style="title")])
    batch.show(prose(begins.intro))
    later = {event.creature for event in batch.events if isinstance(event, Arrival)}
    sides: dict[str, list[Creature]] = {}
    for creature in batch.context.creatures.values():
        if not (creature.is_hero or creature.id in later or batch.is_hidden(creature.id)):
            sides.setdefault(creature.side, []).append(creature)
    for side, members in sorted(sides.items(), key=lambda pair: pair[0] != FOES):
        key = "facing-you" if side == FOES or len(sides) == 1 else "also-here"
        batch.say(key, foes=newcomers(members), side=spaced(side))
    foes = [foe.id for foe in sides.get(FOES, ())]
    if len(foes) > 1 and len(sides) == 1 and set(foes) == set(begins.surprised):
        batch.say("surprised.all")
        return
    for id in begins.surprised:
        batch.chorus("surprised", id)


def _initiative(batch: EventBatch, roll: Roll) -> None:
    batch.initiative.setdefault(roll.actor, roll)  # Any later roll only breaks a tie.


def _round(batch: EventBatch, change: Transition) -> None:
    if change.source == "ready" and change.to == "running":
        _tell_order(batch)
        _tell_stunts(batch)
        batch.keyed = True
        # Even if a question comes before the player's first turn.
        batch.map_due = batch.context.world.in_fight
    if change.to == "running":
        batch.new_round = change.round


def _tell_order(batch: EventBatch) -> None:
    first = next((e for e in batch.coming(400) if isinstance(e, Transition) and e.machine == "turn"), None)
    rolls = {id: roll for id, roll in batch.initiative.items() if batch.creature(id)}
    turns = batch.context.world.fight.order if batch.context.world.fight else ()
    order = [turn.actor for turn in turns if turn.actor in rolls and not batch.is_hidden(turn.actor)]
    if 1 < len(order) <= _LONGEST_ORDER:
        names = listed(f"{_in_a_list(batch.out.cast[id])} ({rolls[id].total})" for id in order)
        batch.say("order", names=names)
        for id in order:
            if rolls[id].result == "critical":
                batch.chorus("twice", id)
    elif first and (side := _side_of(batch, first.subject)) == HEROES:
        batch.say("first.heroes")
    elif first:
        movers = [c.id for c in batch.out.cast.values() if c.side == side and not batch.is_hidden(c.id)]
        batch.say("first.one" if len(movers) == 1 else "first.others", "".join(movers[:1]))


def _in_a_list(creature: Creature) -> str:
    return short_name(creature) if creature.number else creature.called


def _tell_stunts(batch: EventBatch) -> None:
    """Mention the stunts that have no square, since the map cannot show them."""
    stunts = batch.fight.state.stunts.values() if batch.fight else ()
    for stunt in stunts:
        if not batch.context.rules.space.shown(stunt.at):
            batch.say("stunt-offered", idea=as_fragment(filled(batch.context, stunt.text)), id=stunt.id)


def _side_of(batch: EventBatch, subject: str) -> str:
    creature = batch.creature(subject)
    return creature.side if creature else subject


def _turn(batch: EventBatch, change: Transition) -> None:
    if change.to != "acting":
        return
    batch.deed = batch.last_attack = None
    side, fight = _side_of(batch, change.subject), batch.fight
    if fight and batch.place == batch.last_turn and players_turn(fight):
        batch.flush().gap()
        batch.out.add(round_header(fight, batch.screen))
        batch.map_due = True
    elif batch.new_round:
        batch.flush().gap()
        whose = " Their side." * (change.subject == FOES)
        batch.out.add([paragraph(f"Round {batch.new_round}.{whose}", style="heading")])
    elif side != batch.side:
        batch.flush().gap()
    batch.side, batch.new_round = side, 0
    batch.mover = change.subject if batch.creature(change.subject) else ""


def show_map_if_due(batch: EventBatch) -> None:
    if batch.map_due and batch.fight:
        batch.show(board_view(batch.fight, batch.screen, keyed=batch.keyed))


def _tick(batch: EventBatch, tick: Tick) -> None:
    clock = batch.clocks.get(tick.clock)
    if clock is None or clock.spec.hidden:
        return
    full = tick.filled >= tick.size
    header_follows = batch.last_turn > batch.place and batch.fight and players_turn(batch.fight)
    if tick.cause == "round" and header_follows and not full:
        return
    view = replace(clock_view(batch.context, clock), filled=tick.filled, full=full)
    batch.flush().add([clock_line(view, batch.screen)])


def _say(batch: EventBatch, say: Say) -> None:
    batch.flush().add(prose(say.text))
    batch.out.authored = True


def _arrival(batch: EventBatch, arrival: Arrival) -> None:
    batch.where[arrival.creature] = arrival.at
    creature = batch.creature(arrival.creature)
    if creature and not batch.is_hidden(creature.id):
        batch.arrived.append(creature)
    if batch.arrived and not isinstance(batch.nearby(1), Arrival):
        square = None if len(batch.arrived) > 1 else batch.context.rules.space.shown(arrival.at) or None
        batch.say("arrival", subject=newcomers(batch.arrived), square=square).kind = "alarm"
        batch.arrived = []


def _fight_ends(batch: EventBatch, ends: FightEnds) -> None:
    batch.over = True
    batch.flush().gap()
    woken = {e.target for e in batch.coming(len(batch.events)) if isinstance(e, Heal) and e.cause == "waking"}
    stands = any(hero.life == "up" and hero.id not in woken for hero in batch.context.world.party)
    key = "ends.lost.standing" if ends.outcome == "lost" and stands else f"ends.{ends.outcome}"
    batch.say(key, rounds=quantity(max(1, ends.rounds), "round"))


TELLERS: Tellers = {
    FightBegins: _fight_begins,
    FightEnds: _fight_ends,
    Arrival: _arrival,
    Say: _say,
    Tick: _tick,
    (Roll, "initiative"): _initiative,
    (Transition, "round"): _round,
    (Transition, "turn"): _turn,
}
