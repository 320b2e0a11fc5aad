"""What the player might do: the numbered moves, a hint, the odds of an order, and Tab's lines."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from solo import ai
from solo.combat.actions.base import cost_label, odds, refusal, warning
from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, fight_of, present_hero, ready_heroes
from solo.commands.english.verbs import Phrase
from solo.commands.fight.arguments import read_order
from solo.commands.fight.lines import line_for, offered
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.narration import views
from solo.narration.grammar import said_of
from solo.narration.text import message

_ODDS_IN_A_REASON = re.compile(r" \([0-9]+%[^()]*\)$")
_MOST_MOVES = 12
_MOST_TARGETS = 3
_ODDS_PATTER = frozenset({"of", "to", "for", "on", "against", "hit", "hitting", "attacking", "are", "my"})
# Worth listing whenever they are legal.
_TIMELY = ("stand", "escape", "treat", "sustain", "demand", "defuse", "take", "stunt", "flank", "recover")


def list_moves(talk: LineContext) -> None:
    fight, heroes = fight_of(talk), ready_heroes(talk)
    legal = list(offered(talk).values())
    share = max(2, (_MOST_MOVES - 1) // max(1, sum(bool(hero.actions) for hero in heroes)))
    moves = [command for command in legal if command.verb == "let-go"]
    for hero in sorted(heroes, key=lambda hero: not hero.actions):
        moves += _sensible(fight, hero, [command for command in legal if command.actor == hero.id])[:share]
    _number(talk, [*moves[: _MOST_MOVES - 1], Command("end")])


def likeliest_moves(talk: LineContext) -> list[str]:
    """A few lines for the hero who is next to act."""
    fight, legal = fight_of(talk), offered(talk).values()
    return [
        line_for(talk, command)
        for hero in ready_heroes(talk)[:1]
        for command in _sensible(fight, hero, [one for one in legal if one.actor == hero.id])[:_MOST_TARGETS]
    ]


def _sensible(fight: Fight, hero: Creature, legal: list[Command]) -> list[Command]:
    """One hero's moves, the likeliest first, with each spell and trick on its best target."""

    def worth(command: Command) -> tuple[float, float]:
        target, chances = fight.creatures.get(command.target), odds(fight, command)
        if target is None:
            return 0, 0
        if chances is None:
            return 1 - target.hp / target.sheet.hp, -fight.distance(hero, target)
        return (chances.damage or chances.success) / (2 if warning(fight, command) else 1), -fight.distance(
            hero, target
        )

    def best(*verbs: str) -> list[Command]:
        chosen: dict[tuple[str, str], Command] = {}
        for command in sorted((c for c in legal if c.verb in verbs), key=worth, reverse=True):
            chosen.setdefault((command.verb, command.using), command)
        return list(chosen.values())

    attacks = sorted((c for c in legal if c.verb == "attack" and not c.using), key=worth, reverse=True)
    powers = best("cast", "use")
    urgent = [command for command in powers if _saves_a_life(fight, command)]
    threatened = bool(fight.adjacent_enemies(hero)) and hero.zone != "frontline"
    footwork = best("withdraw", "retreat") if threatened else [] if attacks else best("approach")
    others = [command for command in powers if command not in urgent and command.verb == "cast"]
    first = [*urgent[:1], *attacks[:2], *best(*_TIMELY), *footwork, *others[:2], *best("defend")]
    return [*first, *attacks[2:_MOST_TARGETS], *others[2:]]


def _saves_a_life(fight: Fight, command: Command) -> bool:
    hero = fight.creatures[command.actor]
    patient = fight.creatures.get(command.target, hero)
    power = (hero.stats.powers | hero.stats.items)[command.using].power
    return bool(power.heal) and 2 * patient.hp <= patient.sheet.hp


def _number(talk: LineContext, commands: Sequence[Command]) -> None:
    talk.offer({line_for(talk, command): outlook(fight_of(talk), command) for command in commands})


def outlook(fight: Fight, command: Command) -> str:
    risk = warning(fight, command) if command.verb != "end" else None
    stunt = fight.state.stunts.get(command.using) if command.verb == "stunt" else None
    return "; ".join(
        filter(
            None,
            (
                stunt.text.rstrip(".") if stunt else "",
                views.odds_line(fight, command),
                "risky" if risk else "",
            ),
        )
    )


def hint(talk: LineContext) -> None:
    fight = fight_of(talk)
    advised = ai.hint(fight)
    command = replace(advised, why="")
    if refusal(fight, command):
        # With no grid, the AI's squares are not the player's to name.
        return list_moves(talk)
    for plainer in (replace(command, to=NOWHERE), replace(command, to=NOWHERE, using="")):
        # The square and the weapon are left unsaid if the order does as well without them.
        aimed = plainer.target and (plainer.using or plainer.verb == "attack")
        if aimed and not refusal(fight, plainer) and odds(fight, plainer) == odds(fight, command):
            command = plainer
    line, figures = line_for(talk, command), outlook(fight, command)
    hero = fight.creatures.get(command.actor)
    why = _ODDS_IN_A_REASON.sub("", advised.why) if figures else advised.why
    reason = f": {said_of(why, hero.sheet.pronoun if hero else 'it')}" if why else ""
    talk.say(message(f"Try `{line}`{reason}{f' ({figures})' if figures else ''}. Type 1 to do it.", "hint"))
    talk.memory.listed = (line,)
    return None


def preview(talk: LineContext, phrase: Phrase) -> None:
    """The odds of one order, or of every way to attack one foe."""
    fight = fight_of(talk)
    words = tuple(word for word in phrase.words if word not in _ODDS_PATTER)
    if not words:
        return list_moves(talk)
    action = next((a for a in fight.rules.actions.values() if words[0] in (a.verb, *a.synonyms)), None)
    if action is None:
        heroes = {word for word in words if word in fight.creatures and fight.creatures[word].is_hero}
        others = tuple(word for word in words if word not in heroes and word not in ("with", "vs"))
        foe = talk.pick(others or words, creature_nouns(talk, present_hero(talk)), "foe")
        ways = [c for c in talk.session.options() if c.target == foe.id and odds(fight, c)]
        ways = [c for c in ways if c.actor in (heroes or {phrase.actor})] or ways
        if not ways:
            raise Refusal(f"No one can get at {foe.called} just now. An empty line lists what can be done.")
        ways = sorted(ways, key=lambda command: command.verb not in ("attack", "cast"))[:_MOST_MOVES]
        return talk.offer({line_for(talk, way): outlook(fight, way) + _damage(fight, way) for way in ways})
    return weigh(talk, read_order(talk, action, Phrase(words[1:], "", words[0], phrase.actor))[0])


def _damage(fight: Fight, command: Command) -> str:
    """The mean, with misses counted."""
    chances = odds(fight, command)
    return f"; averages {chances.damage:.1f}" if chances and chances.damage > 0 else ""


def weigh(talk: LineContext, command: Command) -> None:
    """Say what an order would cost and risk, without giving it."""
    fight = fight_of(talk)
    if problem := refusal(fight, command):
        raise Refusal(problem)
    line, figures = line_for(talk, command), views.odds_line(fight, command) or "no roll"
    cost = f"Costs {cost_label(fight, command) or 'no action'}."
    talk.say(
        " ".join(filter(None, (f"`{line}`: {figures}.", cost, warning(fight, command), "Type 1 to do it.")))
    )
    talk.memory.listed, talk.aside = (line,), True


def completions(talk: LineContext, legal: Iterable[Command], actor: str, verb: str) -> dict[str, str]:
    """Legal lines less the hero's name, with their odds once the verb is known."""
    fight = fight_of(talk)
    lines = {} if actor or verb else {hero.id: views.actions_left(fight, hero) for hero in ready_heroes(talk)}
    order = [actor] if actor else [hero.id for hero in ready_heroes(talk)]
    for command in sorted(
        (c for c in legal if c.actor in ("", *order)), key=lambda c: ["", *order].index(c.actor)
    ):
        line = line_for(talk, replace(command, actor=""))
        if not verb:
            lines.setdefault(line.split()[0], fight.rules.actions[command.verb].summary)
        elif line.split()[0] == verb.split("-")[0] and line not in lines:
            lines[line] = outlook(fight, command)
    return lines
