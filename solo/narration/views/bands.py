"""A fight with no grid: who is Near, Far and Very Far from each hero."""

from solo.combat.fight import Fight
from solo.model.creature import Creature
from solo.narration.grammar import capital, side_style
from solo.narration.text import Line, Screen, Text, paragraph, sections
from solo.narration.views.roster import describe, long_budget, present
from solo.narration.views.spoken import named
from solo.narration.views.states import short_name

_FAR_SQUARES = 12
_BANDS = ("Near", "Far", "Very Far")
_PLACES = ("front", "rear", "side")  # In the order that attackers fill them.
_MOST_LISTED = 10
_MOST_NAMED = 3


def band_between(fight: Fight, creature: Creature, other: Creature) -> str:
    squares = fight.distance(creature, other)
    return _BANDS[(squares > 1) + (squares > _FAR_SQUARES)]


def bands(fight: Fight, screen: Screen) -> Text:
    here = present(fight)
    foes = [creature for creature in here if not creature.is_hero]
    text: Text = []
    for hero in (creature for creature in here if creature.is_hero):
        text.append(paragraph(*_line(fight, hero), indent=1, hang=4))
        text += [paragraph(*line, indent=1) for line in long_budget(fight, hero)]
        for band in _BANDS:
            within = [foe for foe in foes if band_between(fight, hero, foe) == band]
            if within:
                title = f"{band}: " if screen.reader else band.ljust(10)
                one_by_one = band == _BANDS[0] or len(within) <= _MOST_NAMED
                names = _each(hero, within) if one_by_one else named(within, foes)
                text.append(paragraph(("dim", title), names, indent=3, hang=10))
    return sections(text, [paragraph(*_line(fight, foe), indent=1, hang=4) for foe in foes[:_MOST_LISTED]])


def _line(fight: Fight, creature: Creature) -> Line:
    (style, first), *rest = describe(fight, creature)
    faced = None if creature.is_hero else fight.rules.front(fight, creature)
    name = (side_style(creature.side), capital(short_name(creature)))
    return [
        name,
        ("", ": "),
        (style, first.strip()),
        *rest,
        ("", f", facing {faced.called}" if faced else ""),
    ]


def _each(hero: Creature, foes: list[Creature]) -> str:
    places = {id: _PLACES[min(n, 2)] for n, id in enumerate(hero.engaged)}
    return ", ".join(f"{foe.called} ({places[foe.id]})" if foe.id in places else foe.called for foe in foes)
