"""The words after an action's verb, read as commands."""

from typing import Any

from msgspec.structs import replace

from solo.combat.actions.base import Action, refusal
from solo.commands.cast import creature_nouns, fight_of, hero_nouns, ready_heroes
from solo.commands.fight.gear import WIELDED_BY, arsenal, gear_nouns, leading_name, owner_of
from solo.commands.fight.places import square_in
from solo.commands.nouns import Noun
from solo.commands.talk import Talk
from solo.commands.verbs import Phrase
from solo.commands.words import ARTICLES, Words, quoted, split_at, without_articles
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.narration.grammar import capital, listed, spaced

_WITH = ("with", "using")
_AIMING = frozenset(
    {
        "at",
        "on",
        "onto",
        "upon",
        "against",
        "to",
        "toward",
        "towards",
        "for",
        "of",
        "from",
        "near",
        "next",
        "beside",
        "up",
    }
)
_LUCKY = (("with", "luck"), ("using", "luck"), ("use", "luck"), ("lucky",), ("favored",), ("luck",))
_SHOOTING = frozenset({"shoot", "fire", "snipe", "loose", "aim"})
_HAND_TO_HAND = frozenset({"stab", "slash", "swing", "charge", "punch", "smash", "hack", "melee"})
_IDLE = frozenset(
    {"turn", "round", "it", "me", "myself", "here", "now", "this", "fight", "all", "again", *ARTICLES}
)
# A move that names no square, by the word that says what it is for.
_MANOEUVRES = {
    "away": "retreat", "back": "retreat", "backward": "retreat", "backwards": "retreat", "cover": "cover",
    "behind": "flank", "flank": "flank", "closer": "approach", "forward": "approach", "in": "approach",
}  # fmt: skip


class Order:
    """One order being read. `heroes` are those who might be meant, the likeliest first."""

    def __init__(self, talk: Talk, action: Action[Any], phrase: Phrase) -> None:
        self.talk = talk
        self.fight = fight_of(talk)
        self.action = action
        self.said = phrase.said
        self.words = phrase.words
        self.heroes = [self.fight.creatures[phrase.actor]] if phrase.actor else self._likely_heroes()
        self.lucky = False

    @property
    def actor(self) -> Creature:
        return self.heroes[0]

    def read(self) -> list[Command]:
        """Usually one command; two for the likes of "withdraw to c3"."""
        action = self.action
        if action.whole_side:
            if not _IDLE.issuperset(self.words):
                raise Refusal(f"`{action.verb}` takes nothing after it.")
            return [Command(action.verb)]
        self._take_luck()
        self._take_hero()
        if action.target == "square":
            return self._going()
        if action.target and action.using in WIELDED_BY:
            return [self._wielding()]
        if action.using or action.target == "name":
            return [self._naming()]
        command = Command(action.verb, self.actor.id, lucky=self.lucky)
        if action.target:
            return [self._aimed(command, split_at(self.words, *_WITH)[0])]
        square = square_in(self.fight, self.actor, self.words)
        if square is None:
            return [command]
        walk = Command("move", self.actor.id, to=square)
        return [walk] if action.verb in _MANOEUVRES.values() else [command, walk]

    def _likely_heroes(self) -> list[Creature]:
        """At a terminal, an order passes to the next hero once the last to act cannot pay for it."""
        heroes, rules = ready_heroes(self.talk), self.fight.rules
        if not self.talk.manner.terminal or self.talk.memory.hero:
            return heroes
        wields = self.action.using in WIELDED_BY

        def spent(hero: Creature) -> bool:
            if wields:
                return not hero.actions
            return rules.payable(hero, self.action.cost(self.fight, hero, Command(self.action.verb))) is None

        return sorted(heroes, key=spent)

    def _take_luck(self) -> None:
        words = self.words
        for ending in _LUCKY if self.action.rolls_d20 else ():
            if words[-len(ending) :] == ending and (len(ending) > 1 or words[1:]):
                self.words, self.lucky = words[: -len(ending)], True
                return

    def _take_hero(self) -> None:
        """The hero may come after the verb: "move Wick to c3", "attack the orc with Brea"."""
        before, after = split_at(self.words, *_WITH)
        if self.action.target == "square" and self.words[1:]:
            before, after = self.words[1:], self.words[:1]
        found = self.talk.find(after, hero_nouns(self.talk), loosely=False) if len(after) in (1, 2) else []
        if len(found) == 1 and after[-1] not in ("it", "that", "him", "her", "them", "closer", "near"):
            self.words, self.heroes = before, [self.fight.creatures[found[0].id]]

    def _going(self) -> list[Command]:
        verb, actor, words = self.action.verb, self.actor, self.words
        square = square_in(self.fight, actor, words)
        if square is not None or not words or verb not in ("move", "dash"):
            return [Command(verb, actor.id, to=NOWHERE if square is None else square)]
        if words[-1] in ("exit", "out"):
            raise Refusal("`flee` makes for the nearest exit, and leaves the fight by it.")
        purpose = next((_MANOEUVRES[word] for word in words if word in _MANOEUVRES), "approach")
        rest = tuple(word for word in words if word not in _MANOEUVRES and word not in ("close", "adjacent"))
        command = Command(purpose, actor.id)
        if self.fight.rules.actions[purpose].target and _unaimed(rest):
            if not self.talk.find(_unaimed(rest), creature_nouns(self.talk, actor)):
                raise Refusal(
                    f"{quoted(_unaimed(rest))} is neither a square nor anyone here. Try `move c3`, with a square from the `map`."
                )
            command = self._aimed(command, rest)
        return [command] if verb == "move" else [Command(verb, actor.id), command]

    def _wielding(self) -> Command:
        words, stance = split_at(self.words, "from")
        square = square_in(self.fight, self.actor, stance) if stance else None
        nouns = gear_nouns(self.talk, self.heroes)
        means, aim = self._means_and_aim(self.words if square is None else words, nouns)
        id = self._gear(means, nouns)
        command = Command(
            self.action.verb, self.actor.id, to=NOWHERE if square is None else square, lucky=self.lucky
        )
        if not id:
            return self._aimed(command, aim)
        hero, kind, weapon = owner_of(self.heroes, id, self.action.using)
        self.heroes = [hero]
        command = replace(command, verb=WIELDED_BY[kind], actor=hero.id, using=id)
        power = weapon.power
        if power.target == "self":
            return command
        if power.target == "square" or power.area:
            named = self.talk.find(_unaimed(aim), creature_nouns(self.talk, hero), loosely=False)
            spot = (
                None
                if [noun for noun in named if noun.id == "".join(aim[-1:])]
                else square_in(self.fight, hero, aim)
            )
            if spot is not None:
                return replace(command, to=spot)
        return self._aimed(command, aim, friendly=power.target == "ally")

    def _means_and_aim(self, words: Words, nouns: list[Noun]) -> tuple[Words, Words]:
        talk = self.talk
        aim, means = split_at(words, *_WITH)
        if means and aim and (self.action.using == "attack" or not leading_name(talk, aim, nouns, False)):
            return means, aim
        words = means if not aim else (*aim, *means)
        if self.action.using == "attack" and not means:
            if talk.find(_unaimed(words), creature_nouns(talk, self.actor), loosely=False):
                return (), words
            length = leading_name(talk, words, nouns, False)
            return words[:length], words[length:]
        before, after = split_at(words, "at", "on")
        length = (
            leading_name(talk, before, nouns, False) or leading_name(talk, before, nouns, True) or len(before)
        )
        if after and talk.find(before, nouns):
            length = len(before)
        return words[:length], words[length:]

    def _gear(self, words: Words, nouns: list[Noun]) -> str:
        """The id of what is to be used, or "" to leave the choice of weapon to the action."""
        kind = self.action.using
        usual = {id for hero in self.heroes for its, id, _ in arsenal(hero) if its == kind}
        words = (
            () if without_articles(words) in (("spell",), ("item",), ("weapon",), ("something",)) else words
        )
        if words and not self.talk.find(words, nouns):
            others = [
                hero
                for hero in self.fight.world.party
                if self.talk.find(words, gear_nouns(self.talk, [hero]))
            ]
            whose = f" {capital(others[0].called)} does." if others else ""
            has = "has" if len(self.heroes) == 1 else "have"
            own = listed(noun.called for noun in nouns if noun.id in usual) or "none"
            who = capital(listed(hero.called for hero in self.heroes))
            raise Refusal(
                f"{who} {has} no {quoted(without_articles(words))}.{whose} To {self.action.verb} with: {own}."
            )
        if words or (kind != "attack" and usual):
            mine = {id for _, id, _ in arsenal(self.actor)}
            found = {noun.id for noun in self.talk.find(words, nouns, usual)}
            return self.talk.pick(words, nouns, kind, found & mine or usual).id
        if self.said in _SHOOTING:
            shots = [hero.kit.shot.id for hero in self.heroes if hero.kit.shot]
            if not shots:
                raise Refusal(f"{capital(self.actor.called)} has nothing to shoot with. `attack` closes in.")
            return shots[0]
        melee = self.actor.kit.melee
        return melee.id if melee and self.said in _HAND_TO_HAND else ""

    def _naming(self) -> Command:
        """For an action that takes names of its own, which its candidates supply."""
        action, talk, words = self.action, self.talk, self.words
        candidates = list(action.candidates(self.fight, self.actor))
        command = Command(action.verb, self.actor.id, lucky=self.lucky)
        if action.using:
            nouns = self._names([candidate.using for candidate in candidates])
            aim, means = split_at(words, *_WITH)
            if not means:
                length = leading_name(talk, words, nouns, False) or leading_name(talk, words, nouns, True)
                length = length or (0 if action.target == "name" else len(words) if not action.target else 1)
                means, aim = words[:length], words[length:]
            command, words = replace(command, using=self._name(means, nouns)), aim
        if action.target == "name":
            nouns = self._names([candidate.target for candidate in candidates])
            known = tuple(word for word in words if talk.find((word,), nouns, loosely=False))
            return replace(
                command, target=self._name(words if talk.find(words, nouns) else known or words, nouns)
            )
        return self._aimed(command, words) if action.target and words else command

    def _names(self, ids: list[str]) -> list[Noun]:
        stunts = self.fight.state.stunts
        return [
            Noun(id, spaced(id), (stunts[id].text,) if id in stunts else ())
            for id in dict.fromkeys(ids)
            if id
        ]

    def _name(self, words: Words, nouns: list[Noun]) -> str:
        """A name that is not known is passed on, for the action to say what it does take."""
        if self.talk.find(words, nouns):
            return self.talk.pick(words, nouns, "one").id
        return "-".join(without_articles(words))[:40]

    def _aimed(self, command: Command, words: Words, friendly: bool = False) -> Command:
        talk, fight, actor = self.talk, self.fight, self.actor
        aims_at = fight.rules.actions[command.verb].target
        friendly, words = friendly or aims_at == "ally", _unaimed(words)
        if not words and refusal(fight, command) is None:
            return command
        nouns = sorted(creature_nouns(talk, actor), key=lambda noun: noun.distance)
        likely = [
            noun.id
            for noun in nouns
            if (other := fight.creatures[noun.id]).life != "dead"
            and (other.side == actor.side if friendly else other.side != actor.side and other.fighting)
        ]
        found = [noun.id for noun in talk.find(words, nouns, likely)] if words else likely
        if not words or (talk.manner.terminal and len(found) > 1):
            legal = [id for id in found[:_MOST_TRIED] if refusal(fight, replace(command, target=id)) is None]
            # With none in reach, the nearest gives the most useful refusal.
            likely = legal or found[:1]
        if not words and not likely:
            return command
        if not found and (square := square_in(fight, actor, words)) is not None:
            there = [c.id for c in fight.on_squares(1 << square) if c.id in likely]
            if not there:
                raise Refusal(
                    f"There is no one to {command.verb} at {fight.board.name(square)}. `map` shows who is where."
                )
            return replace(command, target=there[0])
        return replace(command, target=talk.pick(words, nouns, "one" if friendly else "foe", likely).id)


_MOST_TRIED = 12


def _unaimed(words: Words) -> Words:
    """Without the "at" or "next to" in front."""
    while words and words[0] in _AIMING and (words[1:] or words[0] in ("at", "on", "to")):
        words = words[1:]
    return words
