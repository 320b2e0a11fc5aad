"""Questions about the foes: which is the worst threat, how hard one is to hit, and who acts when."""

from solo.combat import attacks
from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, present_hero, ready_heroes
from solo.commands.english.sentences import Phrase
from solo.commands.fight.reach import danger
from solo.commands.readings import Show
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.narration.grammar import capital, listed, percent
from solo.views import visible

_MOST_NAMED = 3


def _foes(fight: Fight, hero: Creature) -> list[Creature]:
    return [one for one in visible(fight) if one.fighting and one in fight.enemies[hero.side]]


def _danger(ctx: LineContext, phrase: Phrase) -> Show:
    """Each foe's best attack on any hero. One that cannot be made after one move counts for half."""
    fight, heroes = ctx.fight, [hero for hero in ctx.world.party if hero.fighting]
    rows = []
    for foe in _foes(fight, heroes[0]) if heroes else ():
        ways = [
            (
                attacks.attack_odds(fight, foe, hero, weapon).damage,
                bool(danger(fight, foe, hero, hero.at)),
                hero,
                weapon,
            )
            for hero in heroes
            for weapon in (foe.stats.weapons | foe.stats.powers).values()
            if weapon.power.damage
        ]
        if ways:
            mean, is_near, hero, weapon = max(ways, key=lambda way: way[0] * (1 + way[1]))
            told = f"{weapon.power.called} on {hero.called}, {mean:.1f} damage on average"
            rows.append(
                (mean * (1 + is_near), foe, f"{foe.called} ({told}{', but out of reach' * (not is_near)})")
            )
    if not rows:
        return Show("No foe in sight has an attack that does damage.")
    worst, *others = sorted(rows, key=lambda row: -row[0])[:_MOST_NAMED]
    after = f" Then {listed(row[2] for row in others)}." if others else ""
    return Show(f"The worst threat is {worst[2]}.{after}", worst[1].id)


def _ac(ctx: LineContext, phrase: Phrase) -> Show:
    """What each hero needs, since not every ruleset has one number for it."""
    fight, hero = ctx.fight, present_hero(ctx)
    foes = [foe.id for foe in _foes(fight, hero)] if hero else []
    if not foes:
        raise Refusal("No foe is in sight. `status HERO` has a hero's own defences.")
    words = tuple(word for word in phrase.words if word not in ("of", "for")) or ("it",)
    target = fight.creatures[ctx.pick(words, creature_nouns(ctx, hero), "foe", foes).id]
    attackers = _foes(fight, target)[:1] if target.is_hero else ready_heroes(ctx) or ctx.world.party
    chances, numbers = [], set()
    for one in attackers:
        if weapon := one.stats.melee or one.stats.shot:
            odds = attacks.attack_odds(fight, one, target, weapon)
            numbers.add(odds.needs)
            need = f", needing {odds.needs}" if odds.needs is not None else ""
            chances.append(
                f"{one.called} hits {percent(odds.success)} of the time with the {weapon.power.called}{need}"
            )
    guard = "rolls to defend, and so has no AC" if numbers == {None} else f"has AC {target.stats.ac}"
    armor = f" Armor stops {target.stats.armor} of a hit." * bool(
        target.stats.armor and fight.rules.armor_absorbs
    )
    return Show(
        f"{capital(target.called)} {guard}. {capital('; '.join(chances))}{'.' * bool(chances)}{armor}",
        target.id,
    )


def _initiative(ctx: LineContext, phrase: Phrase) -> Show:
    seen = {one.id: one.called for one in visible(ctx.fight) if one.fighting}
    order = dict.fromkeys(seen[turn.actor] for turn in ctx.fight.state.order if turn.actor in seen)
    told = (
        f"The order of play is {listed(order)}."
        if order
        else "The sides take turns, and a name before an order says which hero acts."
    )
    return Show(f"{told} See `rules initiative`.")


VERBS = {"danger": _danger, "ac": _ac, "initiative": _initiative}
