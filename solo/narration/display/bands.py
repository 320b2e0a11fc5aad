"""A fight with no grid: who is Near, Far and Very Far from each hero."""

from solo.combat.space import Bands
from solo.model.english import capital
from solo.narration.display.creature_notes import named
from solo.narration.display.roster import describe, long_budget
from solo.narration.grammar import side_style
from solo.narration.text import Line, Screen, Text, paragraph, sections
from solo.views.structs import CreatureView, FightView

_PLACES = ("front", "rear", "side")  # In the order that attackers fill them.
_MOST_LISTED = 10
_MOST_NAMED = 3


def bands(view: FightView, screen: Screen) -> Text:
    here = view.present
    foes = [creature for creature in here if not creature.is_hero]
    text: Text = []
    for hero in (creature for creature in here if creature.is_hero):
        text.append(paragraph(*_line(view, hero), indent=1, hang=4))
        text += [paragraph(*line, indent=1) for line in long_budget(hero)]
        for band in Bands.NAMES:
            within = [foe for foe in foes if hero.bands[foe.id] == band]
            if within:
                title = f"{band}: " if screen.reader else band.ljust(10)
                one_by_one = band == Bands.NAMES[0] or len(within) <= _MOST_NAMED
                names = _each(hero, within) if one_by_one else named(within, foes)
                text.append(paragraph(("dim", title), names, indent=3, hang=10))
    return sections(text, [paragraph(*_line(view, foe), indent=1, hang=4) for foe in foes[:_MOST_LISTED]])


def _line(view: FightView, creature: CreatureView) -> Line:
    (style, first), *rest = describe(view, creature)
    faced = None if creature.is_hero else view.creatures.get(creature.facing or "")
    facing = f", facing {faced.called}" if faced else ""
    name = (side_style(creature.side), capital(creature.name))
    return [name, ("", ": "), (style, first.strip()), *rest, ("", facing)]


def _each(hero: CreatureView, foes: list[CreatureView]) -> str:
    places = {id: _PLACES[min(n, 2)] for n, id in enumerate(hero.engaged)}
    return ", ".join(f"{foe.called} ({places[foe.id]})" if foe.id in places else foe.called for foe in foes)
