"""`reach`: where someone can walk to, and who could get at them there. All is as everyone stands now."""

from itertools import groupby

from solo.board import squares_in
from solo.combat import routes
from solo.combat.actions.base import refusal
from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, handle, present_hero
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.fight.advice import preview, weigh
from solo.commands.readings import NotUnderstood, Show
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats
from solo.narration import views
from solo.narration.grammar import capital, listed
from solo.narration.text import Span, Text, message
from solo.views import visible

_MOST_COUNTED = 9


def _reach(ctx: LineContext, phrase: Phrase) -> Show:
    fight, words = ctx.fight, phrase.words
    if not fight.rules.space.has_squares:
        raise Refusal("This fight has no squares. `look` shows who is near whom.")
    hero = fight.creatures.get(phrase.actor) or present_hero(ctx)
    square = next((at for word in words if (at := fight.board.square(word)) is not None), None)
    names = tuple(word for word in words if fight.board.square(word) is None)
    nouns = creature_nouns(ctx, hero)
    found = ctx.find(names, nouns, loosely=False) or mentioned(names, nouns)
    if names and not found:
        raise NotUnderstood("", "`reach` takes a name or a square, or nothing.")
    named = [fight.creatures[noun.id] for noun in found] or ([hero] if hero else [])
    standing = [one for one in named if one.fighting and one.at != NOWHERE]
    if not standing:
        raise Refusal("Only those who are still fighting go anywhere. `look` shows who is.")
    foes = [one for one in standing if not one.is_hero]
    if foes and (phrase.actor or phrase.wondering):
        return preview(ctx, phrase._replace(words=(handle(ctx, foes[0].id),)))  # "Can Wick reach the orc?"
    if foes:
        return Show(" ".join(_of_a_foe(fight, foe) for foe in foes))
    hero = standing[0]
    if square is None or square == hero.at:
        squares = _squares(ctx, hero) if square is None else []
        return Show(squares + message(_danger_at(fight, hero, hero.at)))
    walk = Command("move", hero.id, to=square)
    danger = f" {_danger_at(fight, hero, square)}" if fight.free_squares(hero) >> square & 1 else ""
    way = Show(problem) if (problem := refusal(fight, walk)) else weigh(ctx, walk)
    return Show(f"{way.text}{danger}", listed=way.listed)


def _next_move(fight: Fight, mover: Creature) -> int:
    """Where a fresh move could end. Traps are left out, since to go round one would give it away."""
    ground, budget = fight.ground(mover), 0 if "move" in mover.stats.forbids else mover.stats.speed
    way, slow = routes.passable(fight, mover, ground), routes.slow_squares(mover, ground)
    squares = fight.rules.space.pace.flood(ground, mover.at, 0, budget, way, slow).squares
    return squares & fight.free_squares(mover) | 1 << mover.at


def _gets_at(
    fight: Fight, foe: Creature, stops: int, weapon: PowerStats | None, hero: Creature, at: int
) -> bool:
    """Whether the weapon could be aimed from one of the stops at a hero who stood there."""
    if weapon is None:
        return False
    board, span = fight.board, hero.stats.span
    near = board.around(at, span, weapon.reach, foe.stats.span) & ~board.around(at, span, 0, foe.stats.span)
    return bool(board.seeing(at, span, stops & near, foe.stats.span))


def _longest_shot(foe: Creature) -> PowerStats | None:
    weapons = (foe.stats.weapons | foe.stats.powers).values()
    shots = [weapon for weapon in weapons if weapon.ranged and weapon.power.target == "enemy"]
    return max(shots, key=lambda weapon: weapon.reach, default=None)


def _enemies_of(fight: Fight, creature: Creature) -> list[Creature]:
    enemies = fight.enemies[creature.side]
    return [one for one in visible(fight) if one in enemies and one.fighting and one.at != NOWHERE]


def danger(fight: Fight, foe: Creature, hero: Creature, at: int) -> str:
    stops = _next_move(fight, foe)
    if _gets_at(fight, foe, stops, foe.stats.melee, hero, at):
        return "strike"
    return "shoot" if _gets_at(fight, foe, stops, _longest_shot(foe), hero, at) else ""


def _by_danger(dangers: dict[str, str], form: str) -> str:
    """From each name's danger, a clause for those who strike and one for those who shoot."""
    named = {deed: [name for name in dangers if dangers[name] == deed] for deed in ("strike", "shoot")}
    return ", and ".join(form.format(deed=deed, who=listed(names)) for deed, names in named.items() if names)


def _danger_at(fight: Fight, hero: Creature, at: int) -> str:
    dangers = {foe.called: danger(fight, foe, hero, at) for foe in _enemies_of(fight, hero)}
    who = _by_danger(dangers, "{who} could {deed}") or "no foe in sight could attack"
    return f"With {hero.called} at {fight.board.name(at)}, {who} after one move."


def _of_a_foe(fight: Fight, foe: Creature) -> str:
    heroes = [one for one in _enemies_of(fight, foe) if one.is_hero]
    dangers = {hero.called: danger(fight, foe, hero, hero.at) for hero in heroes}
    deeds = _by_danger(dangers, "{deed} {who}") or "attack none of you"
    seers = listed(hero.called for hero in heroes if fight.sees(hero, foe)) or "none of you"
    return (
        f"{capital(foe.called)} (speed {foe.stats.speed}), in sight of {seers}, could {deeds} after one move."
    )


def _squares(ctx: LineContext, hero: Creature) -> Text:
    fight, screen = ctx.fight, ctx.presentation.screen
    is_moving = hero in fight.active and hero.movement and not hero.done
    stops = routes.stops(fight, hero, routes.reach(fight, hero)) if is_moving else _next_move(fight, hero)
    foes = [(foe, _next_move(fight, foe)) for foe in _enemies_of(fight, hero)]
    counts = {
        at: sum(_gets_at(fight, foe, moves, foe.stats.melee, hero, at) for foe, moves in foes)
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
    return views.marked_map(fight, hero.id, marks, screen) + message(key)


VERBS = {"reach": _reach}
