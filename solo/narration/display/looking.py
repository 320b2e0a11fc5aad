"""`look` and `examine`: the field, a creature, a square, a trap or a stunt."""

from solo.combat import attacks, morale
from solo.combat.core import Context, Fight
from solo.model.creature import Creature
from solo.model.encounter import Stunt, Trap
from solo.model.english import a, capital, listed, quantity, spaced
from solo.model.terms import HEROES
from solo.narration.abilities import ability_notes
from solo.narration.display.board import board_view
from solo.narration.display.cards import card, describe_test, power_card, power_facts, titled
from solo.narration.display.creature_notes import condition_notes, state_words
from solo.narration.display.grid import TERRAIN_NAMES
from solo.narration.display.header import round_header
from solo.narration.display.screen_reader import bearing, surroundings
from solo.narration.display.sheets import damage_notes, sheet, status
from solo.narration.grammar import joined, percent, side_style
from solo.narration.phrasebook import stock_words
from solo.narration.text import Screen, Text, labelled, marked, paragraph, prose, sections
from solo.views import creature_view, fight_view, is_hidden, players_turn
from solo.views.names import filled, name_of
from solo.views.structs import CreatureView, FightView


def recap(context: Context, screen: Screen) -> Text:
    """Where things stand, for a player coming back to the game."""
    if not isinstance(context, Fight):
        return status(context, screen)
    return sections(round_header(context, screen), board_view(context, screen))


def look(fight: Fight, screen: Screen) -> Text:
    view = fight_view(fight)
    eye = _eye(fight, view)
    spoken_already = screen.reader and view.map
    things = surroundings(view, eye, with_ground=False) if eye and not spoken_already else []
    return sections(recap(fight, screen), [paragraph(*marked(line)) for line in things])


def examine(context: Context, id: str, screen: Screen) -> Text | None:
    """A creature, a square, or anything else with an id. None if there is no such thing to be seen."""
    if creature := context.creatures.get(id):
        if is_hidden(context, creature):
            return None
        return (sheet if creature.side == HEROES or creature.in_party else _foe)(context, creature)
    if isinstance(context, Fight):
        trap, stunt = context.state.traps.get(id), context.state.stunts.get(id)
        square = context.board.square(id)
        if trap and not trap.hidden:
            return _trap(context, trap)
        if stunt:
            return _stunt(context, stunt)
        if square is not None and context.rules.space.has_squares:
            return _square(context, square)
    for hero in context.world.party:
        weapon = (hero.stats.weapons | hero.stats.powers).get(id)
        if weapon and id not in context.catalog.items:
            return power_card(context, weapon.power, weapon)
    return card(context, id)


def _eye(fight: Fight, view: FightView) -> CreatureView | None:
    """The hero from whom distances are given."""
    heroes = [view.creatures[id] for id in view.turn.heroes] or [c for c in view.present if c.is_hero]
    return next((hero for hero in heroes if hero.id == fight.state.last_actor), heroes[0] if heroes else None)


def _foe(context: Context, foe: Creature) -> Text:
    sheet, seen = foe.sheet, creature_view(context, foe)
    size = f", {sheet.size}" * (sheet.size != "medium")
    heading = paragraph((side_style(foe.side), capital(seen.name)), size)
    if isinstance(context, Fight) and seen.present:
        rows = _foe_in_the_field(context, foe)
    else:
        rows = {"Now": ", ".join(condition_notes(seen))}
    return [heading, *prose(filled(context, sheet.text, foe.id)), *labelled(rows)]


def _foe_in_the_field(fight: Fight, foe: Creature) -> dict[str, str]:
    view, stats = fight_view(fight), foe.stats
    seen, rows = view.creatures[foe.id], {"Now": state_words(fight, view, foe)}
    if (eye := _eye(fight, view)) and view.map:
        rows["Where"] = f"{seen.at}, {bearing(view, eye, foe.at, seen.size)}"
    elif eye:
        rows["Where"] = f"{eye.bands[foe.id]} from {eye.called}".replace("Near from", "Near")
    if not foe.fighting:
        return rows
    flying = ", flying" * bool(foe.sheet.fly)
    arms = {one.power.called: power_facts(fight, one.power, one) for one in stats.weapons.values()}
    return rows | {
        "Faces": view.creatures[seen.facing].called if seen.facing else "",
        "Fights": f"{foe.zone}: {stock_words(f'zone.{foe.zone}')}; speed {stats.speed}{flying}",
        "Temper": filled(fight, stats.temperament.text, foe.id),
        "Nerve": _nerve(view, foe),
        "Defence": joined(", ", f"armor {stats.armor}" * bool(stats.armor), *damage_notes(foe)),
        "Attacks": "; ".join(name + f" ({', '.join(facts)})" * bool(facts) for name, facts in arms.items()),
        "Powers": ", ".join(weapon.power.called for weapon in stats.powers.values()),
        "Special": ". ".join(ability_notes(fight.catalog, foe)),
        "Odds": "; ".join(_chances(fight, hero, foe) for hero in players_turn(fight) if hero.stats.weapons),
    }


def _nerve(view: FightView, foe: Creature) -> str:
    nerve = view.creatures[foe.id].nerve
    if nerve is None:
        return "never breaks"
    return joined(
        "; ",
        f"morale {nerve.score}: {percent(nerve.break_chance)} to break when shaken",
        f"shaken if {listed(nerve.triggers, 'or')}" * bool(nerve.triggers),
        "never surrenders" * (not morale.can_surrender(foe)),
    )


def _chances(fight: Fight, hero: Creature, foe: Creature) -> str:
    weapons = list(hero.stats.weapons.values())
    usable = [weapon for weapon in weapons if fight.can_reach(hero, foe, weapon)] or weapons
    odds = {weapon: attacks.attack_odds(fight, hero, foe, weapon) for weapon in usable}
    best = max(odds, key=lambda weapon: odds[weapon].damage)
    return f"{hero.called} {percent(odds[best].success)} with the {best.power.called}"


def _square(fight: Fight, square: int) -> Text:
    tile, name, state = fight.board.tile(square), fight.board.name(square), fight.state
    kind = TERRAIN_NAMES[tile.terrain]
    eye = _eye(fight, view := fight_view(fight))
    words = f"{name}{f', {bearing(view, eye, square)}' if eye else ''}: "
    words += f"{spaced(tile.name)} ({kind})." if tile.name else f"{kind}."
    going = stock_words(f"terrain.{tile.terrain}", feet=tile.feet)
    here = [
        f"{one.called}{f' ({one.life})' * (one.life != 'up')}"
        for one in view.creatures.values()
        if one.at and fight.board.footprint(view.square(one), one.size) >> square & 1
    ]
    here += [a(name_of(fight.catalog, None, id)) for at, id in state.objects.items() if at == name]
    return sections(
        [paragraph(words, " ", *marked(going), f" Here: {listed(here)}." * bool(here))],
        *(_trap(fight, trap) for trap in state.traps.values() if trap.at == name and not trap.hidden),
        *(_stunt(fight, stunt) for stunt in state.stunts.values() if stunt.at == name),
    )


def _trap(fight: Fight, trap: Trap) -> Text:
    effect = ", ".join(power_facts(fight, trap.power)) or "no harm that you can see"
    words = f"Whoever steps on {trap.at} risks this: {effect}. It takes {trap.against} to avoid or disarm"
    return titled(spaced(trap.id), "trap", filled(fight, trap.power.text), words)


def _stunt(fight: Fight, stunt: Stunt) -> Text:
    hits = listed(stunt.hits) if len(stunt.hits) < 7 else quantity(len(stunt.hits), "square")
    facts = [
        f"Stand next to {stunt.at}" if stunt.at and fight.rules.space.has_squares else "",
        f"Test {describe_test(stunt.test)}" if stunt.test else "",
        ", ".join(power_facts(fight, stunt.power)) if stunt.power else "",
        hits and f"It falls on {hits}",
    ]
    return titled(spaced(stunt.id), "stunt", filled(fight, stunt.text), *facts, "It works once")
