"""Orders in a fight: the ruleset's actions, `heal`, and saying which hero acts."""

from typing import Any

from msgspec.structs import replace

from solo.combat.actions.base import is_legal, refusal, warning
from solo.combat.core import Action
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, ready_heroes
from solo.commands.english.nouns import Noun
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import words_of
from solo.commands.fight import improvising
from solo.commands.fight.arguments import read_order
from solo.commands.fight.gear import WIELDED_BY, arsenal, gear_nouns
from solo.commands.fight.lines import line_for
from solo.commands.readings import Do, Show, do, joined
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.english import capital, listed
from solo.narration import display
from solo.narration.grammar import possessive
from solo.narration.text import message


def give(ctx: LineContext, phrase: Phrase, action: Action[Any]) -> Do | Show:
    if phrase.said == "m" and not phrase.words:
        return Show(display.board_view(ctx.fight, ctx.presentation.screen))
    if action is improvising.ACTION:
        return _improvise(ctx, phrase)
    said = tuple(phrase.said.split())
    # "Fire bolt" and "guard stance" are powers, though they begin with verbs.
    if ctx.name_length((*said, *phrase.words), gear_nouns(ctx, ready_heroes(ctx))) > len(said):
        action, phrase = ctx.game.rules.actions["use"], phrase._replace(words=(*said, *phrase.words), said="")
    first, *second = read_order(ctx, action, phrase)
    if first.actor and not (phrase.actor or action.using in WIELDED_BY or is_legal(ctx.fight, first)):
        # It passed to the next hero in vain, so the refusal is for the one whom the prompt names.
        first = replace(first, actor=ready_heroes(ctx)[0].id) if first.actor not in phrase.words else first
    if phrase.said == "luck" and is_legal(ctx.fight, first):
        ctx.confirm("That spends a point of Luck; `status` shows how much is left.")
    if first.verb == "end" and phrase.actor and ctx.presentation.terminal:
        idle = [hero.called for hero in ready_heroes(ctx) if hero.actions and hero.id != phrase.actor]
        ctx.confirm(f"That ends the turn for {listed(idle)} too." * bool(idle))
    if first.verb == "bribe":
        ctx.agree_to(warning(ctx.fight, first) or "")
    return Do((first,), then="".join(line_for(ctx, command) for command in second))


def _improvise(ctx: LineContext, phrase: Phrase) -> Do | Show:
    """A trick; or an action or a stunt of the room, as in `improvise orc with trip`."""
    aim, means = phrase.split("with", "using")
    words, actions = (*means, *aim), ctx.game.rules.actions
    if words and words[0] in ctx.fight.state.stunts and "stunt" in actions:
        return give(ctx, phrase._replace(words=words, said="stunt"), actions["stunt"])
    if words and words[0] in actions and words[0] not in (*ctx.fight.catalog.tricks, phrase.said):
        return give(ctx, phrase._replace(words=words[1:], said=words[0]), actions[words[0]])
    if not words:
        return improvising.ideas(ctx, phrase)
    command = improvising.read(ctx, phrase._replace(words=(*means, "at", *aim) if means else aim))
    ctx.agree_to(warning(ctx.fight, command) or "")
    return do(command)


def warn(ctx: LineContext, reading: Do, line: str) -> None:
    """Raises Unclear before an order that the player may regret."""
    for command in reading.commands if ctx.presentation.terminal else ():
        if is_legal(ctx.fight, command):
            # An `end` typed from habit, just after the turn ended by itself, would throw the new one away.
            is_habit = command.verb == "end" and ctx.memory.cut_short
            habit = "That turn ended by itself. This is a new one, and no one has acted." * is_habit
            risk = warning(ctx.fight, command)
            if risk and risk not in ctx.settled and command.verb not in words_of(line):
                risk = f"(That is `{joined(line_for(ctx, command), reading.then)}`.) {risk}"
            ctx.confirm(risk or habit)


def select(ctx: LineContext, id: str) -> Show:
    """A hero's name alone."""
    fight, hero = ctx.fight, ctx.fight.creatures[id]
    if hero in ready_heroes(ctx):
        left = display.actions_left(fight, hero) or "nothing"
        return Show(f"{capital(hero.called)} is next, with {left} left.", hero=id, aside=True)
    wait = message(f"It is not {possessive(hero.called)} turn. `end` moves on to the next.")
    return Show((display.examine(fight, id, ctx.presentation.screen) or []) + wait, aside=True)


def _heal(ctx: LineContext, phrase: Phrase) -> Do | Show:
    """Whatever spell or potion would do it, on whoever is named or is worst off."""
    fight = ctx.fight
    heroes = [fight.creatures[phrase.actor]] if phrase.actor else ready_heroes(ctx)
    patients = [hero for hero in fight.world.party if hero.life != "dead" and hero.id not in ctx.excluded]
    named, means = phrase.split("with", "using")
    if means or not patients or any(noun.id == "heal" for noun in gear_nouns(ctx, heroes)):
        words = (*(means or ("heal",)), "on", *named)
        return give(ctx, phrase._replace(words=words, said=""), fight.rules.actions["use"])
    patient = min(patients, key=lambda hero: hero.hp / hero.sheet.hp).id
    if named:
        patient = ctx.pick(named, creature_nouns(ctx, heroes[0]), "one", [hero.id for hero in patients]).id
    remedies = [
        Command(WIELDED_BY[kind], hero.id, patient if weapon.power.target == "ally" else "", id)
        for hero in heroes
        for kind, id, weapon in arsenal(hero)
        if weapon.power.heal
        and (weapon.power.target == "ally" or hero.id == patient)
        and id not in ctx.excluded
    ]
    if (hurt := fight.creatures[patient]).hp == hurt.sheet.hp:
        cures = listed(dict.fromkeys(f"`{one.actor} {one.verb} {one.using}`" for one in remedies), "or")
        whole = f"{capital(hurt.called)} is not hurt." if named else "Nobody is hurt."
        raise Refusal(f"{whole} When it is needed, there is {cures}." if cures else whole)
    legal = {line_for(ctx, remedy): remedy for remedy in remedies if is_legal(fight, remedy)}
    if not legal:
        raise Refusal(
            (remedies and refusal(fight, remedies[0])) or "There is no healing spell or potion to hand."
        )
    return do(legal[ctx.pick((), [Noun(line, f"`{line}`") for line in legal], "way").id])


VERBS = {"heal": _heal}
