"""Which of a hero's legal moves are worth showing to the player, and in what order."""

from solo.combat.actions.base import odds, warning
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import Creature

_MOST_TARGETS = 3
# Worth listing whenever they are legal.
_TIMELY = ("stand", "escape", "treat", "sustain", "demand", "defuse", "take", "stunt", "flank", "recover")


def sensible(fight: Fight, hero: Creature, legal: list[Command]) -> list[Command]:
    """One hero's moves, the likeliest first, with each spell and trick on its best target."""

    def worth(command: Command) -> tuple[float, float]:
        target, chances = fight.creatures.get(command.target), odds(fight, command)
        if target is None:
            return 0, 0
        gain = (chances.damage or chances.success) if chances else 1 - target.hp / target.sheet.hp
        return gain / (2 if chances and warning(fight, command) else 1), -fight.distance(hero, target)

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
