"""The words after an action's verb, read as commands. What an action takes is in its `target` and `using`."""

from typing import Any

from msgspec.structs import replace

from solo.combat.actions.base import refusal
from solo.combat.core import Action
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, hero_nouns
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import Noun, matches
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, quoted, split_at, without_articles
from solo.commands.fight.draft import WITH, Draft, unaimed
from solo.commands.fight.gear import WIELDED_BY
from solo.commands.fight.places import nearest_ground, square_in
from solo.commands.fight.wielding import read_wielding
from solo.commands.readings import NotUnderstood
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE
from solo.model.english import capital
from solo.narration.grammar import spaced

# The actions that find their own square. Each has a word list of the ways to ask for it after "move".
_MANOEUVRES = ("retreat", "cover", "flank", "approach")
_LONGEST_ECHO = 40


def read_order(ctx: LineContext, action: Action[Any], phrase: Phrase) -> list[Command]:
    """Usually one command; two for the likes of "withdraw to c3"."""
    if action.whole_side:
        if action.target and ctx.named(unaimed(phrase.words), foes := creature_nouns(ctx, None)):
            return [Command(action.verb, target=ctx.pick(unaimed(phrase.words), foes, "foe").id)]
        _refuse_other_words(action, phrase.words)
        return [Command(action.verb)]
    draft = Draft(ctx, action, phrase)
    if action.target == "square":
        return _going(draft)
    if action.target and action.using in WIELDED_BY:
        return [read_wielding(draft)]
    if action.using == "attack" and not draft.words and len(weapons := draft.actor.stats.weapons) == 1:
        only = next(iter(weapons.values())).power.called
        if draft.said != action.verb:
            raise Refusal(
                f"{capital(draft.actor.called)} has only the {only}, and `attack` takes it in hand."
            )
    if action.using or action.target == "name":
        return [_naming(draft)]
    if action.target:
        command = draft.aimed(draft.command(), split_at(draft.words, *WITH)[0])
        if action.verb == "shove":
            _refuse_far_push(draft, command)
        return [command]
    if (square := square_in(draft.fight, draft.actor, draft.words)) is not None:
        walk = Command("move", draft.actor.id, to=square)
        return [walk] if action.verb in _MANOEUVRES else _then(draft, draft.command(), walk)
    if action.verb not in word_list("any-words"):
        if draft.words[:1] == ("to",) and draft.words[-1] in ("him", "her", "them"):
            raise NotUnderstood()  # "Lie to him" is not `lie`.
        _refuse_other_words(
            action,
            weighty(split_at(draft.words, "from", "against", "for", "behind" * (action.verb == "hide"))[0]),
        )
    others = [hero for hero in ctx.named(draft.words, hero_nouns(ctx)) if hero.id != draft.actor.id]
    return [
        Command(action.verb, others[0].id) if others and draft.said.startswith("move") else draft.command()
    ]


def _refuse_other_words(action: Action[Any], words: Words) -> None:
    """ "Sneak attack the orc" is not `sneak`, nor is "leave the orc to Wick" `leave`."""
    if not word_list("idle-in-orders").issuperset(without_articles(words)):
        raise NotUnderstood("", f"If you mean `{action.verb}`, type it with nothing after it.")


def _refuse_far_push(draft: Draft, command: Command) -> None:
    """ "Shove him into the pit" is not worth an action unless he stands by it."""
    fight, foe = draft.fight, draft.fight.creatures.get(command.target)
    ground = split_at(draft.words, "into", "in", "off", "over", "down", "onto")[1]
    if {one.id for one in draft.ctx.named(ground, creature_nouns(draft.ctx, None))} - {command.target}:
        raise NotUnderstood()  # Into someone else is a stunt.
    square = nearest_ground(fight, foe, ground, fight.board.everywhere)
    if foe and square is not None and (gap := fight.board.distance(foe.at, square)) > foe.stats.span:
        raise Refusal(
            f"A shove moves {foe.called} one square, and that is {gap} away, at {fight.board.name(square)}. "
            f"`shove {foe.id}` pushes anyway."
        )


def _going(draft: Draft) -> list[Command]:
    verb, actor, words, fight = draft.action.verb, draft.actor, draft.words, draft.fight
    if " ".join((draft.said, *words)) in word_list("aimless") or (
        any(word.isdigit() for word in words[-1:]) and (word_list("paces").issuperset(words[:-1]))
    ):
        raise NotUnderstood()
    square = square_in(fight, actor, words)
    if square is not None and _need_not_dash(draft, Command("move", actor.id, to=square)):
        verb = "move"
    if square is not None or not words or verb not in ("move", "dash"):
        command = Command(verb, actor.id, to=NOWHERE if square is None else square)
        if square is None and words and (problem := refusal(fight, command)):
            raise NotUnderstood("", problem)
        return [command]
    purposes = {word: one for one in _MANOEUVRES for word in word_list(f"move-to-{one}")}
    purpose = next((purposes[word] for word in reversed(words) if word in purposes), "approach")
    whom, command = unaimed(tuple(word for word in words if word not in purposes)), Command(purpose, actor.id)
    # To "go for" someone is to attack.
    is_hostile = words[0] in ("for", "after") and (purpose == "retreat" or draft.said == "go")
    if purpose not in fight.rules.actions or (is_hostile and weighty(whom)):
        raise NotUnderstood()
    if whom and fight.rules.actions[purpose].target:
        if not draft.ctx.find(whom, creature_nouns(draft.ctx, actor)):
            free = fight.free_squares(actor) & ~(1 << actor.at)
            if (square := nearest_ground(fight, actor, whom, free)) is not None:
                return [Command(verb, actor.id, to=square)]
            raise NotUnderstood(
                f"{quoted(whom)} is no square, and no one here.", "Name a square, as in `move c3`."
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


def _then(draft: Draft, first: Command, move: Command) -> list[Command]:
    """Nothing is spent on the first step if the move that it is for cannot be made."""
    if draft.actor.movement or first.verb != "dash":
        draft.ctx.check(move)
    return [first, move]


def _naming(draft: Draft) -> Command:
    """For an action that takes names of its own, which its candidates supply."""
    action, ctx, words, command = draft.action, draft.ctx, draft.words, draft.command()
    candidates = list(action.candidates(draft.fight, draft.actor))
    if action.using:
        nouns = _names(draft, [candidate.using for candidate in candidates])
        aim, means = split_at(words, *WITH)
        if not means:
            unknown = 0 if action.target == "name" else 1 if action.target else len(words)
            length = ctx.name_length(words, nouns) or ctx.name_length(words, nouns, loosely=True) or unknown
            means, aim = words[:length], words[length:]
        command, words = replace(command, using=_name(ctx, means, nouns)), aim
    if action.target == "name":
        nouns = _names(draft, [candidate.target for candidate in candidates])
        if not ctx.find(words, nouns):
            words = tuple(word for word in words if matches((word,), nouns, loosely=False)) or words
        command = replace(command, target=_name(ctx, words, nouns))
    name = command.target if action.target == "name" else command.using
    is_known = name and any(name in (one.target, one.using) for one in candidates)
    if draft.words and not is_known and (problem := refusal(draft.fight, command)):
        raise NotUnderstood("", problem)
    return draft.aimed(command, words) if action.target not in ("", "name") and words else command


def _names(draft: Draft, ids: list[str]) -> list[Noun]:
    texts = {id: (draft.ctx.story.fill(stunt.text),) for id, stunt in draft.fight.state.stunts.items()}
    texts |= {id: (draft.fight.catalog.items[id].called,) for id in ids if id in draft.fight.catalog.items}
    return [Noun(id, spaced(id), texts.get(id, ())) for id in dict.fromkeys(ids) if id]


def _name(ctx: LineContext, words: Words, nouns: list[Noun]) -> str:
    """A name that is not known is passed on, for the action to say what it does take."""
    if ctx.find(words, nouns) and words != ("them",):
        return ctx.pick(words, nouns, "one").id
    return "-".join(without_articles(words))[:_LONGEST_ECHO]
