"""The ruleset's actions as verbs."""

from functools import cache, partial
from typing import Any

from solo.combat.actions.base import refusal, warning
from solo.combat.core import Action, Ruleset
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, fight_of, ready_heroes
from solo.commands.english.lexicon import Lexicon
from solo.commands.english.nouns import Noun
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.fight.advice import weigh
from solo.commands.fight.arguments import read_order
from solo.commands.fight.gear import WIELDED_BY, arsenal, gear_nouns, leading_name
from solo.commands.fight.lines import line_for
from solo.commands.fight.turns import check_before_ending
from solo.errors import Refusal
from solo.model.commands import Command
from solo.narration import views
from solo.narration.grammar import capital, listed

# What people type, beyond the synonyms that each action declares.
_COLLOQUIAL = {
    "attack": ("a", "k", "atk", "slay", "smash", "hack", "melee", "snipe", "loose", "aim", "finish off"),
    "cast": ("c",),
    "move": ("m", "mv", "goto", "head", "cross", "stand on", "stand at", "stand next to", "charge across"),
    "defend": ("raise shield", "raise my shield", "shield up", "put up my shield"),
    "retreat": ("back up",),
    "surrender": ("give in", "offer surrender"),
    "cover": ("get behind cover", "get to cover", "get in cover", "hide behind"),
    "approach": (
        "get close", "get closer", "get next to", "get in front of", "close with", "close the distance",
        "close the gap",
    ),
    "flee": ("run for it", "run for your life", "run for our lives", "get out of here"),
    "lie": ("drop prone", "go prone", "get down"),
    "end": ("z", "end my turn", "do nothing", "finish turn", "pass turn"),
    "auto": ("play for me", "you decide"),
}  # fmt: skip
_AIMS = {"": "", "enemy": "FOE", "ally": "FRIEND", "square": "SQUARE", "name": "WHAT"}
_MEANS = {"attack": "WEAPON", "number": "[N]", "name": "WHAT"}
_GRAVE = frozenset({"flee"})


@cache
def verbs(rules: type[Ruleset]) -> tuple[Verb, ...]:
    return (*(_verb(rules, action) for action in rules.actions.values()), _HEAL)


@cache
def lexicon_of(rules: type[Ruleset]) -> Lexicon:
    """The actions alone."""
    return Lexicon(verbs(rules))


def _verb(rules: type[Ruleset], action: Action[Any]) -> Verb:
    name = rules.wording.verb_names.get(action.verb, action.verb)
    synonyms = (action.verb, *action.synonyms, *_COLLOQUIAL.get(action.verb, ()))
    final = action.whole_side or action.verb in _GRAVE
    return Verb(
        name, partial(give, action), action.summary, _usage(name, action), synonyms, "fight", final=final
    )


def _usage(name: str, action: Action[Any]) -> str:
    aim, means = _AIMS.get(action.target, "WHOM"), _MEANS.get(action.using, action.using.upper())
    if not (aim and means):
        return f"{name} {aim or means}".strip()
    if action.using == "attack" or action.target == "name":
        return f"{name} {aim} [with {means}]"
    return f"{name} {means} [at {aim}]"


def give(action: Action[Any], talk: LineContext, phrase: Phrase) -> None:
    if phrase.said == "m" and not phrase.words:
        return talk.say(views.board_view(fight_of(talk), talk.manner.screen))
    whole = (*phrase.said.split(), *phrase.words)
    # "Fire bolt" and "guard stance" are powers, though they begin with verbs.
    if leading_name(talk, whole, gear_nouns(talk, ready_heroes(talk)), False) > len(whole) - len(
        phrase.words
    ):
        action, phrase = talk.context.rules.actions["use"], Phrase(whole, phrase.raw, "", phrase.actor)
    first, *second = read_order(talk, action, phrase)
    if phrase.raw.endswith("?"):
        return weigh(talk, first)
    if phrase.said == "luck" and refusal(fight_of(talk), first) is None:
        talk.confirm("That spends a point of Luck; `status` shows how much is left.")
    carry_out(talk, first)
    talk.sequel = "".join(line_for(talk, command) for command in second if talk.session.mode == "fight")
    return None


def carry_out(talk: LineContext, command: Command) -> None:
    fight = fight_of(talk)
    if talk.manner.terminal and refusal(fight, command) is None:
        talk.confirm(warning(fight, command) or check_before_ending(talk, command))
    talk.perform(command)
    talk.memory.cut_short = False


def _heal(talk: LineContext, phrase: Phrase) -> None:
    """Whatever spell or potion would do it, on whoever is named or is worst off."""
    fight = fight_of(talk)
    heroes = [fight.creatures[phrase.actor]] if phrase.actor else ready_heroes(talk)
    patients = [hero for hero in fight.world.party if hero.life != "dead"]
    named, means = phrase.split("with", "using")
    if means or leading_name(talk, ("heal",), gear_nouns(talk, heroes), False):
        words = (*(means or ("heal",)), "on", *named)
        return give(fight.rules.actions["use"], talk, phrase._replace(words=words, said=""))
    patient = min(patients, key=lambda hero: hero.hp / hero.sheet.hp).id
    if named:
        patient = talk.pick(named, creature_nouns(talk, heroes[0]), "one", [hero.id for hero in patients]).id
    remedies = [
        Command(WIELDED_BY[kind], hero.id, patient if weapon.power.target == "ally" else "", id)
        for hero in heroes
        for kind, id, weapon in arsenal(hero)
        if weapon.power.heal and (weapon.power.target == "ally" or hero.id == patient)
    ]
    if (hurt := fight.creatures[patient]).hp == hurt.sheet.hp:
        cures = listed(dict.fromkeys(f"`{one.actor} {one.verb} {one.using}`" for one in remedies), "or")
        whole = f"{capital(hurt.called)} is not hurt." if named else "Nobody is hurt."
        raise Refusal(f"{whole} When it is needed, there is {cures}." if cures else whole)
    legal = {line_for(talk, remedy): remedy for remedy in remedies if refusal(fight, remedy) is None}
    if not legal:
        raise Refusal(
            (remedies and refusal(fight, remedies[0])) or "There is no healing spell or potion to hand."
        )
    chosen = talk.pick((), [Noun(line, f"`{line}`") for line in legal], "way")
    return (weigh if phrase.raw.endswith("?") else carry_out)(talk, legal[chosen.id])


_HEAL = Verb(
    "heal",
    _heal,
    "Heal a hero with whatever spell or potion is to hand.",
    "heal [FRIEND]",
    ("revive",),
    "fight",
)
