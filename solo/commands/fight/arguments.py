"""The words after an action's verb, read as commands."""

from typing import Any

from msgspec.structs import replace

from solo.combat.actions.base import refusal
from solo.combat.core import Action
from solo.commands.context import LineContext, Puzzled
from solo.commands.creatures import creature_nouns, hero_nouns
from solo.commands.english.nouns import PRONOUNS, Noun, matches
from solo.commands.english.thesaurus import has_phrase, weighty
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import (
    ARTICLES,
    Words,
    count_in,
    quoted,
    split_at,
    without_articles,
    word_set,
)
from solo.commands.fight.draft import WITH, Draft, unaimed
from solo.commands.fight.gear import WIELDED_BY, leading_name
from solo.commands.fight.places import nearest_ground, square_in
from solo.commands.fight.wielding import read_wielding
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE
from solo.narration.grammar import capital, spaced

_IDLE = ARTICLES | word_set("""
    turn round it me myself himself herself yourself here now this fight battle all of action away north south
    east west position stance ground sword weapon shield spell
""")  # fmt: skip
# A move that names no square, by the word that says what it is for.
_MANOEUVRES = {
    "away": "retreat", "back": "retreat", "backward": "retreat", "backwards": "retreat", "far": "retreat",
    "cover": "cover", "behind": "flank", "flank": "flank", "closer": "approach", "close": "approach",
    "forward": "approach", "adjacent": "approach",
}  # fmt: skip
_PACES = word_set("forward forwards ahead back backward backwards closer away step steps square squares")
# Whatever follows these only says where, or what is said.
_ANYHOW = ("cover", "retreat", "withdraw", "speak", "search", "glance")
_SWAPPING = ("swap", "switch", "change hands")
_LONGEST_ECHO = 40


def read_order(talk: LineContext, action: Action[Any], phrase: Phrase) -> list[Command]:
    """Usually one command; two for the likes of "withdraw to c3"."""
    if action.whole_side:
        if not _IDLE.issuperset(phrase.words):
            raise Puzzled("", f"If you mean `{action.verb}`, type it with nothing after it.")
        return [Command(action.verb)]
    draft = Draft(talk, action, phrase)
    if action.target == "square":
        return _going(draft)
    if action.target and action.using in WIELDED_BY:
        return [read_wielding(draft)]
    if draft.said in _SWAPPING and len(weapons := draft.actor.stats.weapons) == 1:
        only = next(iter(weapons.values())).power.called
        raise Refusal(f"{capital(draft.actor.called)} has only the {only}, and `attack` takes it in hand.")
    if action.using or action.target == "name":
        command = _naming(draft)
        if draft.words and (problem := refusal(draft.fight, command)) and not _is_named(draft, command):
            raise Puzzled(problem, vague=action.target == "name")
        return [command]
    if action.verb == "flank" and _is_ground(draft, draft.words):
        return [Command("cover", draft.actor.id)]
    if action.target:
        command = draft.aimed(draft.command(), split_at(draft.words, *WITH)[0])
        if action.verb == "shove":
            _refuse_far_push(draft, command)
        return [command]
    square = square_in(draft.fight, draft.actor, draft.words)
    if square is None:
        others = [
            hero
            for hero in talk.find(draft.words, hero_nouns(talk), loosely=False)
            if hero.id != draft.actor.id
        ]
        if others and phrase.said.startswith("move"):
            return [Command(action.verb, others[0].id)]
        if others and draft.words[-1] not in PRONOUNS:
            said = phrase.said
            raise Refusal(
                f"No one can `{said}` for another. Try `{others[0].id} {said}` or `help {others[0].id}`."
            )
        _refuse_other_business(draft)
        return [draft.command()]
    walk = Command("move", draft.actor.id, to=square)
    return [walk] if action.verb in _MANOEUVRES.values() else _then(draft, draft.command(), walk)


def _refuse_far_push(draft: Draft, command: Command) -> None:
    """ "Shove him into the pit" is not worth an action unless he stands by it."""
    fight, foe = draft.fight, draft.fight.creatures.get(command.target)
    ground = split_at(draft.words, "into", "in", "off", "over", "down", "onto")[1]
    square = nearest_ground(fight, foe, ground, fight.board.everywhere)
    if foe and square is not None and (gap := fight.board.distance(foe.at, square)) > foe.stats.span:
        raise Refusal(
            f"A shove moves {foe.called} one square, and that is {gap} away, at {fight.board.name(square)}. "
            f"`shove {foe.id}` pushes anyway."
        )


def _refuse_other_business(draft: Draft) -> None:
    """ "Sneak attack the orc" is not `sneak`, nor is "leave the orc to Wick" `leave`."""
    verb = draft.action.verb
    words = weighty(split_at(draft.words, "from", "against", "for", "behind")[0])
    if words and (problem := refusal(draft.fight, draft.command())):
        raise Refusal(problem) if verb == "cover" else Puzzled(problem, vague=draft.said == "stand")
    if verb not in _ANYHOW and not _IDLE.issuperset(words):
        # The verb may have been only a guess from a word of many uses: "block the door", "get him down".
        raise Puzzled("", f"If you mean `{verb}`, type it with nothing after it.", vague=draft.said != verb)


def _refuse_aimless(said: str, words: Words) -> None:
    if said == "run" and not words:
        raise Refusal("`flee` runs away, `dash` buys a second move, and `run c3` runs to a square.")
    if said == "go" and words == ("back",):
        raise Refusal("`retreat` backs away from the enemy, and `undo` takes back a command.")
    if said == "climb" and words in (("up",), ("down",)):
        raise Refusal("Name the square to climb to, as in `move c3`. Any climbing is done on the way.")
    if any(map(count_in, words)) and all(count_in(word) or word in _PACES for word in words):
        raise Refusal("Say which way on the map, as in `move 2 north` or `move 2 left`, or name a square.")


def _going(draft: Draft) -> list[Command]:
    verb, actor, words = draft.action.verb, draft.actor, draft.words
    _refuse_aimless(draft.said, words)
    square = square_in(draft.fight, actor, words)
    if square is not None and _need_not_dash(draft, Command("move", actor.id, to=square)):
        verb = "move"
    if square is not None or not words or verb not in ("move", "dash"):
        command = Command(verb, actor.id, to=NOWHERE if square is None else square)
        if square is None and words and (problem := refusal(draft.fight, command)):
            raise Puzzled(problem, vague=not has_phrase(words, "door doors gate it"))
        return [command]
    if words in (("first",), ("second",), ("next",), ("last",)):
        raise Puzzled("", vague=True)  # "Let Wick go first" sends him nowhere.
    if words[-1] in ("exit", "out"):
        raise Refusal("`flee` makes for the nearest exit, and leaves the fight by it.")
    purpose = next((_MANOEUVRES[word] for word in reversed(words) if word in _MANOEUVRES), "approach")
    whom = unaimed(tuple(word for word in words if word not in _MANOEUVRES))
    command = Command(purpose, actor.id)
    if purpose == "retreat" and words[0] in ("for", "after", "to", "at") and weighty(whom):
        raise Puzzled("", "`approach FOE` closes in, and `retreat` backs away.")
    if whom and draft.fight.rules.actions[purpose].target:
        if not draft.talk.find(whom, creature_nouns(draft.talk, actor)):
            free = draft.fight.free_squares(actor) & ~(1 << actor.at)
            if (square := nearest_ground(draft.fight, actor, whom, free)) is not None:
                return [Command(verb, actor.id, to=square)]
            raise Puzzled(
                f"{quoted(whom)} is no square, and no one here.",
                "Name a square, as in `move c3`.",
                missing=True,
            )
        command = draft.aimed(command, whom)
    melee = actor.stats.melee
    if (
        melee
        and command.target
        and _need_not_dash(draft, Command("attack", actor.id, command.target, melee.id))
    ):
        verb = "move"
    return [command] if verb == "move" else _then(draft, Command(verb, actor.id), command)


def _need_not_dash(draft: Draft, at_a_walk: Command) -> bool:
    """To most people "run" only means "move", and is not worth an action if a move would get there."""
    return draft.said in ("run", "hurry") and refusal(draft.fight, at_a_walk) is None


def _is_ground(draft: Draft, words: Words) -> bool:
    fight, actor = draft.fight, draft.actor
    ground = nearest_ground(fight, actor, words, fight.board.everywhere)
    return ground is not None and not draft.talk.find(words, creature_nouns(draft.talk, actor), loosely=False)


def _then(draft: Draft, first: Command, move: Command) -> list[Command]:
    """Nothing is spent on the first step if the move that it is for cannot be made."""
    if (draft.actor.movement or first.verb != "dash") and (problem := refusal(draft.fight, move)):
        raise Refusal(problem)
    return [first, move]


def _naming(draft: Draft) -> Command:
    """For an action that takes names of its own, which its candidates supply."""
    action, talk, words, command = draft.action, draft.talk, draft.words, draft.command()
    candidates = list(action.candidates(draft.fight, draft.actor))
    if action.using:
        nouns = _names(draft, [candidate.using for candidate in candidates])
        aim, means = split_at(words, *WITH)
        if not means:
            unknown = 0 if action.target == "name" else 1 if action.target else len(words)
            length = (
                leading_name(talk, words, nouns, False) or leading_name(talk, words, nouns, True) or unknown
            )
            means, aim = words[:length], words[length:]
        command, words = replace(command, using=_name(talk, means, nouns)), aim
    if action.target == "name":
        nouns = _names(draft, [candidate.target for candidate in candidates])
        if not talk.find(words, nouns):
            words = tuple(word for word in words if matches((word,), nouns, loosely=False)) or words
        return replace(command, target=_name(talk, words, nouns))
    return draft.aimed(command, words) if action.target and words else command


def _is_named(draft: Draft, command: Command) -> bool:
    """Whether the name that the command took is one that its action knows."""
    name = command.target if draft.action.target == "name" else command.using
    return bool(name) and any(
        name in (one.target, one.using) for one in draft.action.candidates(draft.fight, draft.actor)
    )


def _names(draft: Draft, ids: list[str]) -> list[Noun]:
    texts = {id: (stunt.text,) for id, stunt in draft.fight.state.stunts.items()}
    texts |= {id: (draft.fight.catalog.items[id].called,) for id in ids if id in draft.fight.catalog.items}
    return [Noun(id, spaced(id), texts.get(id, ())) for id in dict.fromkeys(ids) if id]


def _name(talk: LineContext, words: Words, nouns: list[Noun]) -> str:
    """A name that is not known is passed on, for the action to say what it does take."""
    if talk.find(words, nouns) and words != ("them",):
        return talk.pick(words, nouns, "one").id
    return "-".join(without_articles(words))[:_LONGEST_ECHO]
