"""Answers about the foes: their reach, the worst of them, how hard one is to hit, and who acts when."""

from collections.abc import Sequence
from itertools import groupby

from solo.board import squares_in
from solo.combat import attacks, routes
from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.english import capital, listed
from solo.narration.display.board import marked_map
from solo.narration.display.clocks import clocks_view
from solo.narration.grammar import percent
from solo.narration.text import Screen, Span, Text, message
from solo.views import open_clocks
from solo.views.creatures import is_up
from solo.views.fight import goal_of
from solo.views.threats import danger, enemies_of, gets_at, next_move

_MOST_COUNTED = 9
_MOST_NAMED = 3
_A_GOOD_BLOW = 1.5  # Times the mean.


def _by_danger(dangers: dict[str, str], form: str) -> str:
    """From each name's danger, a clause for those who strike and one for those who shoot."""
    named = {deed: [name for name in dangers if dangers[name] == deed] for deed in ("strike", "shoot")}
    return ", and ".join(form.format(deed=deed, who=listed(names)) for deed, names in named.items() if names)


def danger_at(fight: Fight, hero: Creature, at: int) -> str:
    dangers = {foe.called: danger(fight, foe, hero, at) for foe in enemies_of(fight, hero)}
    who = _by_danger(dangers, "{who} could {deed}") or "no foe in sight could attack"
    return f"With {hero.called} at {fight.board.name(at)}, {who} after one move."


def reach_of_foe(fight: Fight, foe: Creature) -> str:
    heroes = [one for one in enemies_of(fight, foe) if one.is_hero]
    dangers = {hero.called: danger(fight, foe, hero, hero.at) for hero in heroes}
    deeds = _by_danger(dangers, "{deed} {who}") or "attack none of you"
    seers = listed(hero.called for hero in heroes if fight.sees(hero, foe)) or "none of you"
    who = f"{capital(foe.called)} (speed {foe.stats.speed})"
    return f"{who}, in sight of {seers}, could {deeds} after one move."


def walk_map(fight: Fight, hero: Creature, screen: Screen) -> Text:
    is_moving = is_up(fight, hero) and hero.movement
    stops = routes.stops(fight, hero, routes.reach(fight, hero)) if is_moving else next_move(fight, hero)
    foes = [(foe, next_move(fight, foe)) for foe in enemies_of(fight, hero)]
    counts = {
        at: sum(gets_at(fight, foe, moves, foe.stats.melee, hero, at) for foe, moves in foes)
        for at in squares_in(stops & ~(1 << hero.at))
    }
    who = f"{hero.called} can walk to {'now' if is_moving else 'next turn'}"
    if not counts:
        return message(f"There is no square that {who}.")
    if screen.reader:
        text = message(f"Squares that {who}, by how many foes could move up and strike there:")
        for count, squares in groupby(sorted(counts, key=counts.__getitem__), counts.__getitem__):
            text += message(f"{count or 'None'}: {', '.join(map(fight.board.name, squares))}.")
        return text
    marks: dict[int, Span] = {
        at: ("warning" if count else "good", str(min(count, _MOST_COUNTED))) for at, count in counts.items()
    }
    key = f"A digit is a square that {who}, and counts the foes who could move up and strike there."
    return marked_map(fight, hero.id, marks, screen) + message(key)


def worst_threats(fight: Fight) -> tuple[str, str]:
    """The words, and the id of the worst. An attack that cannot be made after one move counts for half."""
    heroes, rows = [hero for hero in fight.world.party if hero.fighting], []
    for foe in enemies_of(fight, heroes[0]) if heroes else ():
        ways = []
        for hero in heroes:
            is_near = bool(danger(fight, foe, hero, hero.at))
            for weapon in foe.stats.arms:
                if weapon.power.damage:
                    mean = attacks.attack_odds(fight, foe, hero, weapon).damage
                    told = f"{weapon.power.called} on {hero.called}, {mean:.1f} damage on average"
                    told = f"{foe.called} ({told}{', but out of reach' * (not is_near)})"
                    ways.append((mean * (1 + is_near), told, foe.id))
        rows += [max(ways, key=lambda way: way[0])] if ways else []
    if not rows:
        return "No foe in sight has an attack that does damage.", ""
    worst, *others = sorted(rows, key=lambda row: -row[0])[:_MOST_NAMED]
    after = f" Then {listed(row[1] for row in others)}." if others else ""
    return f"The worst threat is {worst[1]}.{after}", worst[2]


def defense_of(fight: Fight, target: Creature, attackers: Sequence[Creature]) -> str:
    """What each attacker needs, since not every ruleset has one number for it."""
    chances, numbers = [], set()
    for one in attackers:
        if weapon := one.stats.melee or one.stats.shot:
            odds = attacks.attack_odds(fight, one, target, weapon)
            numbers.add(odds.needs)
            need = f", needing {odds.needs}" if odds.needs is not None else ""
            often = f"{percent(odds.success)} of the time"
            chances.append(f"{one.called} hits {often} with the {weapon.power.called}{need}")
    guard = "rolls to defend, and so has no AC" if numbers == {None} else f"has AC {target.stats.ac}"
    is_armored = bool(target.stats.armor and fight.rules.armor_absorbs)
    armor = f" Armor stops {target.stats.armor} of a hit." * is_armored
    return f"{capital(target.called)} {guard}. {capital('; '.join(chances))}{'.' * bool(chances)}{armor}"


def countdown(fight: Fight, screen: Screen) -> Text:
    goal = goal_of(fight) or "The fight lasts until one side is beaten, flees or yields."
    clocks = clocks_view(fight, screen) if open_clocks(fight) else []
    return message(f"This is round {max(1, fight.round)}. {goal}") + clocks


def deadly_falls(fight: Fight) -> dict[str, str]:
    """A warning for each hero whom one blow could fell, and whom the fall could kill before help came."""
    warnings = {}
    for hero in fight.world.party:
        risk = fight.rules.death_risk(hero) if hero.fighting else 0
        blows = (
            attacks.damage_on_hit(fight, hero, weapon)
            for foe in (fight.known_enemies(hero) if risk else ())
            for weapon in foe.stats.weapons.values()
        )
        if any(_A_GOOD_BLOW * mean >= hero.hp for mean in blows):
            fate = "will kill" if risk >= 1 else f"kills {percent(risk)} of the time"
            danger = f"One good blow could fell {hero.called} ({hero.hp} HP)"
            warnings[hero.id] = f"{danger}, and the fall {fate}."
    return warnings
