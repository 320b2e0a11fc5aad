"""The frame of a fight: its opening, rounds, turns, clocks, arrivals and end."""

from msgspec.structs import replace

from solo.model.creature import Creature
from solo.model.events import Arrival, FightBegins, FightEnds, Roll, Say, Tick, Transition
from solo.model.terms import FOES, HEROES
from solo.narration.fight.state import Account, Tellers
from solo.narration.grammar import as_fragment, listed, newcomers, quantity, spaced
from solo.narration.text import paragraph, prose
from solo.narration.views.board import board_view
from solo.narration.views.clocks import clock_line
from solo.narration.views.header import round_header
from solo.views import players_turn
from solo.views.clocks import clock_view
from solo.views.names import short_name

_LONGEST_ORDER = 10


def _fight_begins(account: Account, begins: FightBegins) -> None:
    out = account.flush()
    out.end_paragraph()
    out.cast |= account.context.creatures
    account.over, account.opening_at = False, out.block_count
    if begins.title:
        account.show([paragraph(begins.title, style="title")])
    account.show(prose(begins.intro))
    later = {event.creature for event in account.events if isinstance(event, Arrival)}
    sides: dict[str, list[Creature]] = {}
    for creature in account.context.creatures.values():
        if not (creature.is_hero or creature.id in later or account.is_hidden(creature.id)):
            sides.setdefault(creature.side, []).append(creature)
    for side, members in sorted(sides.items(), key=lambda pair: pair[0] != FOES):
        key = "facing-you" if side == FOES or len(sides) == 1 else "also-here"
        account.say(key, foes=newcomers(members), side=spaced(side))
    foes = [foe.id for foe in sides.get(FOES, ())]
    if len(foes) > 1 and len(sides) == 1 and set(foes) == set(begins.surprised):
        account.say("surprised.all")
        return
    for id in begins.surprised:
        account.chorus("surprised", id)


def _initiative(account: Account, roll: Roll) -> None:
    account.initiative.setdefault(roll.actor, roll)  # Any later roll only breaks a tie.


def _round(account: Account, change: Transition) -> None:
    if change.source == "ready" and change.to == "running":
        _tell_order(account)
        _tell_stunts(account)
        account.keyed = True
        if account.fight and account.context.world.in_fight and not players_turn(account.fight):
            _show_map(account)  # A question will come before the player's first turn.
    if change.to == "running":
        account.new_round = change.round


def _tell_order(account: Account) -> None:
    first = next((e for e in account.coming(400) if isinstance(e, Transition) and e.machine == "turn"), None)
    rolls = {id: roll for id, roll in account.initiative.items() if account.creature(id)}
    turns = account.context.world.fight.order if account.context.world.fight else ()
    order = [turn.actor for turn in turns if turn.actor in rolls and not account.is_hidden(turn.actor)]
    if 1 < len(order) <= _LONGEST_ORDER:
        names = listed(f"{_in_a_list(account.out.cast[id])} ({rolls[id].total})" for id in order)
        account.say("order", names=names)
        for id in order:
            if rolls[id].result == "critical":
                account.chorus("twice", id)
    elif first and (side := _side_of(account, first.subject)) == HEROES:
        account.say("first.heroes")
    elif first:
        movers = [c.id for c in account.out.cast.values() if c.side == side and not account.is_hidden(c.id)]
        account.say("first.one" if len(movers) == 1 else "first.others", "".join(movers[:1]))


def _in_a_list(creature: Creature) -> str:
    return short_name(creature) if creature.number else creature.called


def _tell_stunts(account: Account) -> None:
    """One that has no square is not on the map, and would never be found."""
    stunts = account.fight.state.stunts.values() if account.fight else ()
    for stunt in stunts:
        if not account.context.rules.space.shown(stunt.at):
            account.say("stunt-offered", idea=as_fragment(stunt.text), id=stunt.id)


def _side_of(account: Account, subject: str) -> str:
    creature = account.creature(subject)
    return creature.side if creature else subject


def _turn(account: Account, change: Transition) -> None:
    if change.to != "acting":
        return
    account.deed = None
    side, fight = _side_of(account, change.subject), account.fight
    if fight and account.place == account.last_turn and players_turn(fight):
        account.flush().gap()
        account.out.add(round_header(fight, account.screen))
        account.map_due = True
    elif account.new_round:
        account.flush().gap()
        whose = " Their side." * (change.subject == FOES)
        account.out.add([paragraph(f"Round {account.new_round}.{whose}", style="heading")])
    elif side != account.side:
        account.flush().gap()
    account.side, account.new_round = side, 0
    account.mover = change.subject if account.creature(change.subject) else ""


def _show_map(account: Account) -> None:
    if account.fight:
        account.show(board_view(account.fight, account.screen, keyed=account.keyed))
    account.keyed = False


def close(account: Account) -> None:
    account.flush()
    if account.map_due:
        _show_map(account)


def _tick(account: Account, tick: Tick) -> None:
    clock = account.clocks.get(tick.clock)
    if clock is None or clock.spec.hidden:
        return
    full = tick.filled >= tick.size
    header_follows = account.last_turn > account.place and account.fight and players_turn(account.fight)
    if tick.cause == "round" and header_follows and not full:
        return
    view = replace(clock_view(account.context, clock), filled=tick.filled, full=full)
    account.flush().add([clock_line(view, account.screen)])


def _say(account: Account, say: Say) -> None:
    account.flush().add(prose(say.text))
    account.out.authored = True


def _arrival(account: Account, arrival: Arrival) -> None:
    account.where[arrival.creature] = arrival.at
    creature = account.creature(arrival.creature)
    if creature and not account.is_hidden(creature.id):
        account.arrived.append(creature)
    if account.arrived and not isinstance(account.nearby(1), Arrival):
        square = None if len(account.arrived) > 1 else account.context.rules.space.shown(arrival.at) or None
        account.say("arrival", subject=newcomers(account.arrived), square=square)
        account.arrived = []


def _fight_ends(account: Account, ends: FightEnds) -> None:
    account.over = True
    account.flush().gap()
    account.say(f"ends.{ends.outcome}", rounds=quantity(max(1, ends.rounds), "round"))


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
