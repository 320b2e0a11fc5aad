"""The list of the heroes' spells and abilities."""

from collections.abc import Iterable

from solo.model.creature import Creature
from solo.model.english import capital
from solo.narration.text import Text, columns, message, paragraph


def powers_of(heroes: Iterable[Creature]) -> Text:
    text: Text = []
    for hero in (hero for hero in heroes if hero.stats.powers):
        mana = f" ({hero.mana} of {hero.sheet.mana} mana)" if hero.sheet.mana else ""
        powers = [weapon.power for weapon in hero.stats.powers.values()]
        text.append(paragraph(("hero", capital(hero.called)), mana))
        text += columns(([("command", p.called), f"{p.mana} mana" * bool(p.mana), p.text] for p in powers), 2)
    more = "`look NAME` has the figures for one." if text else "There are no spells or abilities to list."
    return text + message(more)
