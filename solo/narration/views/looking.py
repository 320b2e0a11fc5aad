"""`look` and `examine`: the field, a creature, a square, a trap or a stunt."""

from solo.combat import attacks, morale
from solo.combat.core import Context, Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.encounter import Stunt, Trap
from solo.model.english import capital, listed
from solo.model.terms import HEROES
from solo.narration.abilities import ability_notes
from solo.narration.grammar import a, percent, quantity, side_style, spaced
from solo.narration.text import Screen, Span, Text, columns, marked, paragraph, prose, sections
from solo.narration.views.board import board_view
from solo.narration.views.cards import card, describe_test, power_card, power_facts
from solo.narration.views.creature_notes import state_words
from solo.narration.views.grid import TERRAIN_NAMES
from solo.narration.views.header import round_header
from solo.narration.views.screen_reader import bearing, surroundings
from solo.narration.views.sheets import damage_notes, sheet, status
from solo.views import fight_view, is_hidden, players_turn
from solo.views.names import filled, name_of, short_name
from solo.views.structs import CreatureView, FightView

_GOING = {
    "wall": "It stops feet and sight.",
    "rough": "It costs double to enter.",
    "water": "It costs double to enter, and puts out fire.",
    "climb": "It is {feet} feet high, and costs double to enter.",
    "drop": "It is {feet} feet down. Someone could be pushed in.",
    "cover": "It costs double to enter, and hinders shots at whoever is just behind it.",
    "door": "Nobody can see through it until it is opened.",
    "exit": "From here you can `flee`.",
}
_ZONES = {
    "frontline": "closes and stays in melee",
    "midline": "darts in, strikes and gets out",
    "backline": "keeps its distance",
}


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
        trap, stunt, square = (
            context.state.traps.get(id),
            context.state.stunts.get(id),
            context.board.square(id),
        )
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
    sheet = foe.sheet
    heading = paragraph(
        (side_style(foe.side), capital(short_name(foe))), f", {sheet.size}" * (sheet.size != "medium")
    )
    fight = context if isinstance(context, Fight) and foe.at != NOWHERE and foe.life != "dead" else None
    rows = {"Now": state_words(context, foe)}
    if fight and (eye := _eye(fight, view := fight_view(fight))):
        rows["Where"] = (
            f"{view.creatures[foe.id].at}, {bearing(view, eye, foe.at, foe.stats.span)}"
            if view.map
            else f"{eye.bands[foe.id]} from {eye.called}".replace("Near from", "Near")
        )
    if fight and foe.fighting:
        faced = fight.rules.front(fight, foe)
        rows["Faces"] = faced.called if faced else ""
        rows["Fights"] = f"{foe.zone}: {_ZONES[foe.zone]}; speed {foe.stats.speed}" + ", flying" * bool(
            sheet.fly
        )
        rows["Temper"] = filled(context, foe.stats.temperament.text, foe.id)
        rows["Nerve"] = _nerve(fight_view(fight), foe)
        rows["Defence"] = ", ".join([f"armor {foe.stats.armor}"] * bool(foe.stats.armor) + damage_notes(foe))
        rows["Attacks"] = "; ".join(
            f"{weapon.power.called} ({', '.join(power_facts(context, weapon.power, weapon))})".removesuffix(
                " ()"
            )
            for weapon in foe.stats.weapons.values()
        )
        rows["Powers"] = ", ".join(weapon.power.called for weapon in foe.stats.powers.values())
        rows["Special"] = ". ".join(ability_notes(context.catalog, foe))
        rows["Odds"] = "; ".join(
            _chances(fight, hero, foe) for hero in players_turn(fight) if hero.stats.weapons
        )
    facts: list[list[str | Span]] = [[("dim", title), words] for title, words in rows.items() if words]
    return [heading, *prose(filled(context, sheet.text, foe.id)), *columns(facts, 1)]


def _nerve(view: FightView, foe: Creature) -> str:
    nerve = view.creatures[foe.id].nerve
    if nerve is None:
        return "never breaks"
    notes = (
        f"morale {nerve.score}: {percent(nerve.break_chance)} to break when shaken",
        f"shaken if {listed(nerve.triggers, 'or')}" * bool(nerve.triggers),
        "never surrenders" * (not morale.can_surrender(foe)),
    )
    return "; ".join(filter(None, notes))


def _chances(fight: Fight, hero: Creature, foe: Creature) -> str:
    weapons = list(hero.stats.weapons.values())
    usable = [weapon for weapon in weapons if fight.can_reach(hero, foe, weapon)] or weapons
    odds, weapon = max(
        ((attacks.attack_odds(fight, hero, foe, weapon), weapon) for weapon in usable),
        key=lambda pair: pair[0].damage,
    )
    return f"{hero.called} {percent(odds.success)} with the {weapon.power.called}"


def _square(fight: Fight, square: int) -> Text:
    tile, name, state = fight.board.tile(square), fight.board.name(square), fight.state
    kind = TERRAIN_NAMES[tile.terrain]
    eye = _eye(fight, view := fight_view(fight))
    words = f"{name}{f', {bearing(view, eye, square)}' if eye else ''}: "
    words += f"{spaced(tile.name)} ({kind})." if tile.name else f"{kind}."
    going = _GOING.get(tile.terrain, "").replace("{feet}", str(tile.feet))
    here = [
        f"{creature.called}{f' ({creature.life})' * (creature.life != 'up')}"
        for creature in fight.creatures.values()
        if creature.at != NOWHERE
        and fight.board.footprint(creature.at, creature.stats.span) >> square & 1
        and not is_hidden(fight, creature)
    ]
    here += [a(name_of(fight.catalog, None, id)) for at, id in state.objects.items() if at == name]
    return sections(
        [paragraph(words, " ", *marked(going), f" Here: {listed(here)}." * bool(here))],
        *(_trap(fight, trap) for trap in state.traps.values() if trap.at == name and not trap.hidden),
        *(_stunt(fight, stunt) for stunt in state.stunts.values() if stunt.at == name),
    )


def _trap(fight: Fight, trap: Trap) -> Text:
    effect = ", ".join(power_facts(fight, trap.power)) or "no harm that you can see"
    words = f"Whoever steps on {trap.at} risks this: {effect}. It takes {trap.against} to avoid or disarm."
    return [
        paragraph(("heading", capital(spaced(trap.id))), ("dim", " (trap)")),
        *prose(filled(fight, trap.power.text)),
        paragraph(words),
    ]


def _stunt(fight: Fight, stunt: Stunt) -> Text:
    facts = [
        f"Stand next to {stunt.at}" if stunt.at and fight.rules.space.has_squares else "",
        f"Test {describe_test(stunt.test)}" if stunt.test else "",
        capital(", ".join(power_facts(fight, stunt.power))) if stunt.power else "",
        f"It falls on {listed(stunt.hits) if len(stunt.hits) < 7 else quantity(len(stunt.hits), 'square')}"
        * bool(stunt.hits),
        "It works once",
    ]
    heading = paragraph(("heading", capital(spaced(stunt.id))), ("dim", " (stunt)"))
    return [heading, *prose(filled(fight, stunt.text)), paragraph(". ".join(filter(None, facts)), ".")]
