"""The words after an action's verb, read as commands. What an action takes is in its `target` and `using`.

Every word must be accounted for. Anything looser raises NotUnderstood, and is read another way.
"""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from solo.combat import routes, spots
from solo.combat.actions.base import is_legal, refusal
from solo.combat.actions.contests import shove_into
from solo.combat.actions.skills import holds_on
from solo.combat.core import Action
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, hero_nouns
from solo.commands.english.language import entry_at, weighty, word_list
from solo.commands.english.nouns import PRONOUNS, Noun
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, split_at, without_articles
from solo.commands.fight.draft import WITH, Draft, unaimed
from solo.commands.fight.gear import WIELDED_BY
from solo.commands.fight.places import place_in, square_in
from solo.commands.fight.wielding import read_wielding
from solo.commands.readings import NotUnderstood
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE
from solo.model.english import capital, spaced
from solo.narration.display.grid import TERRAIN_NAMES

_LONGEST_ECHO = 40


def read_order(ctx: LineContext, action: Action[Any], phrase: Phrase) -> list[Command]:
    """Usually one command; two for the likes of "withdraw to c3"."""
    if action.whole_side:
        if action.target and ctx.named(unaimed(phrase.words), foes := creature_nouns(ctx, None)):
            return [Command(action.verb, target=ctx.pick(unaimed(phrase.words), foes, "foe").id)]
        _refuse_other_words(phrase.words)
        return [Command(action.verb)]
    draft = Draft(ctx, action, phrase)
    if reader := _OWN_READERS.get(action.verb):
        return reader(draft)
    if action.target == "square":
        return [_going(draft)]
    if action.target and action.using in WIELDED_BY:
        return [read_wielding(draft)]
    if action.using or action.target == "name":
        return [_naming(draft)]
    if action.target:
        return [draft.aimed(draft.command(), draft.words)]
    return _plain(draft)


def _plain(draft: Draft) -> list[Command]:
    _refuse_other_words((*weighty(draft.words), *PRONOUNS.keys() & draft.words))
    return [draft.command()]


def _refuse_other_words(words: Words) -> None:
    """ "Sneak attack the orc" is not `sneak`, nor is "leave the orc to Wick" `leave`."""
    if not word_list("idle-in-orders").issuperset(without_articles(words)):
        raise NotUnderstood()


def _is_someone(draft: Draft, words: Words) -> bool:
    is_a_square = square_in(draft.fight, draft.actor, words) is not None
    return not is_a_square and bool(draft.ctx.named(words, creature_nouns(draft.ctx, draft.actor)))


def _walk(draft: Draft, words: Words, as_cover: bool = False) -> list[Command]:
    """Toward the place that the words name, if they do."""
    fight, actor, words = draft.fight, draft.actor, unaimed(words)
    if _is_someone(draft, words) or (square := place_in(fight, actor, words)) is None:
        return []
    return [Command("move", actor.id, to=spots.stop_at(fight, actor, square, as_cover))]


def _approaching(draft: Draft) -> list[Command]:
    how = "".join(word for word in draft.words[:1] if word in ("behind", "between", "apart"))
    command, words = replace(draft.command(), verb="approach", using=how), draft.words[bool(how) :]
    if how == "apart":
        _refuse_other_words(words)
        return [command]
    friends = [one.id for one in draft.fight.standing[draft.actor.side] if one is not draft.actor]
    if how == "behind" and not words:
        return [replace(command, target="".join(friends[:1]))]
    return _walk(draft, words, how == "behind") or [draft.aimed(command, words)]


def _covering(draft: Draft) -> list[Command]:
    return _walk(draft, after(draft.words, "behind", "by"), as_cover=True) or _plain(draft)


def _withdrawing(draft: Draft) -> list[Command]:
    if (square := square_in(draft.fight, draft.actor, draft.words)) is None:
        return _plain(draft)
    draft.ctx.check(walk := Command("move", draft.actor.id, to=square))
    return [draft.command(), walk]


def _dashing(draft: Draft) -> list[Command]:
    """To all but a square in range, it is a dash and then an approach. A "sprint" may be only a walk."""
    fight, actor, words = draft.fight, draft.actor, unaimed(draft.words)
    if not words or draft.said == "run" or square_in(fight, actor, draft.words) is not None:
        going = _farthest(draft) or _going(draft)
        if going.to == NOWHERE or is_legal(fight, going) or not is_legal(fight, draft.command()):
            return [going]
    if _is_someone(draft, words):
        onward = draft.aimed(Command("approach", actor.id), words)
        goal = fight.within(fight.creatures.get(onward.target, actor), 1, actor)
    elif (square := place_in(fight, actor, words)) is not None:
        onward, goal = Command("approach", actor.id, to=square), spots.beside(fight, actor, square)
    else:
        raise NotUnderstood()
    is_near = routes.reach(fight, actor).squares & goal and draft.said != "dash"
    return _approaching(draft) if is_near else [draft.command(), onward]


def _farthest(draft: Draft) -> Command | None:
    """A dash with a heading and no distance goes as far as it can."""
    fight, actor = draft.fight, draft.actor
    is_a_heading = draft.said != "run" and entry_at(draft.words, "points")
    for count in range(2 * actor.stats.speed, 1, -1) if is_a_heading else ():
        with suppress(Refusal):
            if (square := square_in(fight, actor, (str(count), *draft.words))) is None:
                break
            if is_legal(fight, command := replace(draft.command(), to=square)):
                return command
    return None


def _freeing(draft: Draft) -> list[Command]:
    """With no hero to do it named, it is whoever is held; or for a friend, someone else."""
    found = draft.ctx.named(draft.words, hero_nouns(draft.ctx)) if draft.words else []
    if not found:
        draft.heroes.sort(key=lambda hero: not holds_on(draft.fight, hero))
        return _plain(draft)
    draft.heroes.sort(key=lambda hero: hero.id == found[0].id)
    return [replace(draft.command(), target=found[0].id * (found[0].id != draft.actor.id))]


def _shoving(draft: Draft) -> list[Command]:
    """ "Shove him into f3" goes first to the side from which that would work."""
    fight, actor, (whom, where) = draft.fight, draft.actor, split_at(draft.words, "into")
    board, square = fight.board, fight.board.square("".join(where))
    if square is None:
        return [draft.aimed(draft.command(), draft.words)]
    if (terrain := board.tile(square).terrain) in ("wall", "door", "cover"):
        raise NotUnderstood()  # That is a stunt.
    foes = [fight.creatures[noun.id] for noun in draft.ctx.find(whom, creature_nouns(draft.ctx, actor))]
    if not (foes := [foe for foe in foes if foe.at != NOWHERE]):
        raise NotUnderstood()
    return shove_into(
        fight, draft.command(), foes, terrain, board.tile(square).name or TERRAIN_NAMES[terrain]
    )


def _going(draft: Draft) -> Command:
    fight, actor = draft.fight, draft.actor
    square = (place_in if draft.action.verb == "hold-door" else square_in)(fight, actor, draft.words)
    if draft.said == "climb" and draft.words in (("up",), ("down",)):
        raise Refusal("Name the square to climb to, as in `move c3`. Any climbing is done on the way.")
    if square is None and (draft.words or draft.said == "run"):
        raise NotUnderstood("", "Name a square, as in `move c3`.")
    command = Command(draft.action.verb, actor.id, to=NOWHERE if square is None else square)
    # To most people "run" only means "move", and is not worth an action if a move would get there.
    walk = replace(command, verb="move")
    return walk if draft.said in ("run", "hurry") and is_legal(fight, walk) else command


def _naming(draft: Draft) -> Command:
    """For an action that takes a number, or names of its own, which its candidates supply."""
    action, ctx, words, command = draft.action, draft.ctx, draft.words, draft.command()
    if (
        action.using == "attack"
        and not words
        and draft.said != action.verb
        and len(draft.actor.stats.weapons) == 1
    ):
        only = next(iter(draft.actor.stats.weapons.values())).power.called
        raise Refusal(f"{capital(draft.actor.called)} has only the {only}, and `attack` takes it in hand.")
    if action.using == "number" and action.target:
        whom, amount = split_at(words, *WITH)
        if not word_list("coins").issuperset(amount[1:]) or not "".join(amount[:1] or "1").isdigit():
            raise NotUnderstood()
        return draft.aimed(replace(command, using="".join(amount[:1])), whom)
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
        command = replace(
            command, target=_name(ctx, words, _names(draft, [one.target for one in candidates]))
        )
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


_OWN_READERS = {
    "approach": _approaching,
    "cover": _covering,
    "dash": _dashing,
    "escape": _freeing,
    "shove": _shoving,
    "withdraw": _withdrawing,
}
