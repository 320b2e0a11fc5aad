"""An order while it is being read: who gives it, the words still to be accounted for, and its aim."""

from typing import Any

from msgspec.structs import replace

from solo.combat.actions.base import is_legal, out_of_it
from solo.combat.core import Action
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, hero_nouns, likeliest, ready_heroes
from solo.commands.english.language import is_everyday, weighty, word_list
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.sentences import MOVING, Phrase
from solo.commands.english.words import Words, split_at
from solo.commands.fight.gear import WIELDED_BY
from solo.commands.fight.places import square_in
from solo.commands.readings import NotUnderstood
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.english import capital

WITH = ("with", "using")
_SWALLOWING = frozenset({"drink", "quaff", "eat"})
_MOST_TRIED = 12


class Draft:
    """`heroes` are those who might be meant, the likeliest first."""

    def __init__(self, ctx: LineContext, action: Action[Any], phrase: Phrase) -> None:
        self.ctx = ctx
        self.fight = ctx.fight
        self.action = action
        self.said = phrase.said
        self.words = phrase.words
        self.heroes = [self.fight.creatures[phrase.actor]] if phrase.actor else self._likely_heroes()
        self.lucky = phrase.lucky
        self._take_hero()
        if self.actor.at == NOWHERE:
            raise Refusal(f"{capital(out_of_it(self.actor) or f'{self.actor.called} is not here')}.")

    @property
    def actor(self) -> Creature:
        return self.heroes[0]

    def command(self) -> Command:
        return Command(self.action.verb, self.actor.id, lucky=self.lucky)

    def aimed(self, command: Command, words: Words, friendly: bool = False) -> Command:
        """The command with its target. With no words, the action's own choice, or the only one in reach."""
        ctx, fight, actor = self.ctx, self.fight, self.actor
        friendly, words = friendly or fight.rules.actions[command.verb].target == "ally", unaimed(words)
        words = () if means_all(words) and words != ("them",) else words
        if not words and (self.said in _SWALLOWING or (not ctx.excluded and is_legal(fight, command))):
            return command
        nouns = creature_nouns(ctx, actor)
        likely = [noun for noun in nouns if _could_be_meant(actor, fight.creatures[noun.id], friendly)]
        name, ids = weighty(words), [noun.id for noun in likely]
        if " ".join(name) in fight.state.stunts and not any(noun.called.endswith(name[-1]) for noun in nouns):
            raise NotUnderstood()  # "The bell" is not the bell-ringer,
        if any(map(is_everyday, name)) and not ctx.named(words, nouns):
            raise NotUnderstood()  # nor "the lamp" the lampman.
        meant = likely if words in ((), ("them",)) else ctx.find(words, nouns, ids)
        found = likeliest(ctx, meant, words, is_talk=command.verb in word_list("talk"))
        if not found and not words:
            return command
        if not found and "one" not in words and (square := square_in(fight, actor, words)) is not None:
            if there := [other.id for other in fight.on_squares(1 << square) if other.id in ids]:
                return replace(command, target=there[0])
            raise Refusal(f"There is no one at {fight.board.name(square)}. `map` shows who is where.")
        # Of several who answer to the words, it is the one who is at hand.
        beside = [noun.id for noun in meant if noun.distance <= 1 and noun.id in ids]
        is_loose = words and (words[-1] in PRONOUNS or words[-1].endswith("+") or ctx.presentation.terminal)
        if is_loose and len(beside) == 1 and not friendly and command.verb not in word_list("talk"):
            return replace(command, target=beside[0])
        # A bribe is asked about, with the foe's name.
        is_any = words[:1] in (("them",), ("a",), ("an",)) or command.verb == "bribe"
        if found and (is_any or not words or (ctx.presentation.terminal and found[1:])):
            orders = (replace(command, target=id) for id in found[:_MOST_TRIED])
            # With none in reach, the nearest gives the most useful refusal.
            ids = [one.target for one in orders if is_legal(fight, one) and not walks(ctx, one)] or found[:1]
            if is_any or (not words and ids[0] in ctx.memory.mentioned):
                return replace(command, target=ids[0])
        return replace(command, target=ctx.pick(words, nouns, "friend" if friendly else "foe", ids).id)

    def _likely_heroes(self) -> list[Creature]:
        """At a terminal, an order passes to the next hero once the last to act cannot pay for it."""
        heroes, action = ready_heroes(self.ctx), self.action
        if not self.ctx.presentation.terminal or self.ctx.memory.hero:
            return heroes

        def spent(hero: Creature) -> bool:
            if action.using in WIELDED_BY:
                return not hero.actions
            return self.fight.rules.payable(hero, action.cost(self.fight, hero, Command(action.verb))) is None

        return sorted(heroes, key=spent)

    def _take_hero(self) -> None:
        """The hero may come after the verb: "move Wick to c3", "attack the orc with Brea"."""
        rest, name = split_at(self.words, *WITH)
        if (self.action.target == "square" and self.words[1:]) or self.said == "move away":
            rest, name = self.words[1:], self.words[:1]
        if name and name[-1] not in PRONOUNS:
            found = self.ctx.find(name, hero_nouns(self.ctx), loosely=False)
            if len(found) == 1:
                self.words, self.heroes = rest, [self.fight.creatures[found[0].id]]


def walks(ctx: LineContext, command: Command) -> bool:
    """Whether a legal order would move its hero, though the line said to stay."""
    if MOVING not in ctx.excluded or not command.actor or not is_legal(ctx.fight, command):
        return False
    action = ctx.fight.rules.actions[command.verb]
    plan = action.prepare(ctx.fight, ctx.fight.creatures[command.actor], command)
    return action.target == "square" or bool(plan if isinstance(plan, list) else getattr(plan, "path", ()))


def means_all(words: Words) -> bool:
    return bool(words) and word_list("all-at-once").issuperset(words)


def unaimed(words: Words) -> Words:
    """Without the "at" or "next to" in front."""
    words = () if words in (("around",), ("round",)) else words
    while words and words[0] in word_list("aiming") and (words[1:] or words[0] in ("at", "on", "to")):
        words = words[1:]
    return words


def _could_be_meant(actor: Creature, other: Creature, friendly: bool) -> bool:
    if friendly:
        return other.side == actor.side and other.life != "dead"
    return other.side != actor.side and other.fighting
