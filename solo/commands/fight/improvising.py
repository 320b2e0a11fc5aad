"""Stunts in the player's own words, and the list of those that are worth a try."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from solo.combat import scenery
from solo.combat.actions import improvising
from solo.combat.actions.base import odds, refusal
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, ready_heroes
from solo.commands.english.language import stems
from solo.commands.english.scoring import Pattern, Term, prose_terms
from solo.commands.english.sentences import Phrase, Sentence
from solo.commands.english.words import split_at, without_articles, words_of
from solo.commands.fight.lines import line_for
from solo.commands.readings import Do, NotUnderstood, Show, Unclear, do
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.tricks import Trick
from solo.narration.notes import noted
from solo.narration.text import message

(ACTION,) = improvising.ACTIONS
_FOE = Term(("FOE",), optional=True)
_MOST_IDEAS, _MOST_TARGETS = 5, 4
_WORTH_A_HINT = 3.0  # In hit points.


def meanings(ctx: LineContext, actor: str, words: Sequence[str]) -> Iterator[tuple[tuple[Pattern, ...], str]]:
    """Each way to ask for a trick in these words, with the line that it comes to.

    A thing that is on the map is named in the line. For any other word of its tag, whatever serves is used.
    """
    fight, said = ctx.fight, set(_keys(tuple(words)))
    if said & {*_keys(tuple(fight.state.stunts))}:
        return  # What the author wrote for that thing comes first.
    heroes = [fight.creatures[actor]] if actor else ready_heroes(ctx)
    for trick in fight.catalog.tricks.values():
        verbs = Term(_keys(trick.verbs))
        examples = [terms for terms in _examples(trick.phrases) if not said.isdisjoint(terms[0].keys)]
        if not examples and said.isdisjoint(verbs.keys):
            continue
        extras = (*(Term(keys, True) for word in trick.words if said & {*(keys := _keys((word,)))}), _FOE)
        yield tuple(Pattern((*terms, *extras)) for terms in examples), _line(trick)
        if said.isdisjoint(verbs.keys):
            continue
        props = {prop.id: prop.name for hero in heroes for prop in scenery.props_for(fight, hero, trick)}
        for id, name in props.items():
            terms = prose_terms(name, True)
            thing = Term(tuple(key for term in terms for key in term.keys))
            yield _either_order(verbs, thing, (*terms, *extras)), _line(trick, id)
        tag = fight.catalog.materials.get(trick.uses)
        others = said.intersection(_keys((*trick.items, *(tag.words if tag else ()))))
        thing = Term(tuple(sorted(others.difference(_keys(tuple(props.values()))))))
        yield _either_order(verbs, thing, (thing._replace(optional=True), *extras)), _line(trick)


def _line(trick: Trick, thing: str = "") -> str:
    return f"{ACTION.verb} {'-'.join(filter(None, (trick.id, thing)))} at {{foe}}!"


@lru_cache(maxsize=128)
def _examples(phrases: tuple[str, ...]) -> list[list[Term]]:
    """Every word of a phrase counts, even a slight one: "roll under" is more than "roll"."""
    said = (without_articles(words_of(phrase)) for phrase in phrases)
    return [[Term(stems(word)) for word in words] for words in said if words]


def _either_order(verb: Term, thing: Term, extras: tuple[Term, ...]) -> tuple[Pattern, ...]:
    return Pattern((verb, thing, *extras)), Pattern((thing, verb, *extras))


@lru_cache(maxsize=512)
def _keys(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key for text in words for word in words_of(text) for key in stems(word))


def read(ctx: LineContext, phrase: Phrase) -> Do | Show:
    """`improvise TRICK at FOE`. Where no hero or foe is named, it is whichever makes the most of it."""
    fight = ctx.fight
    heroes = [fight.creatures[phrase.actor]] if phrase.actor else ready_heroes(ctx)
    using, aim = split_at(without_articles(phrase.words), "at", "on")
    if not phrase.words:
        return _ideas(ctx, heroes)
    trick, _ = improvising.trick_named(fight.catalog, "-".join(using))
    if trick is None or not heroes:
        raise NotUnderstood(
            "", "Say what to try, as in `throw dirt in his eyes`. `improvise` alone lists ideas."
        )
    nouns = [noun for noun in creature_nouns(ctx, heroes[0]) if not fight.creatures[noun.id].is_hero]
    foes = [noun.id for noun in ctx.find(aim, nouns)] or [ctx.pick(aim, nouns, "foe").id] if aim else []
    commands = [
        c for hero in heroes for c in _commands(ctx, hero, trick, "-".join(using), foes, phrase.lucky)
    ]
    legal = _best_first(ctx, commands)
    if not legal:
        able = [c for c in commands if fight.creatures[c.actor].actions] or commands
        raise Refusal((able and refusal(fight, able[0])) or "There is nobody to try that on.")
    command = legal[0][0]
    terms = ACTION.risk(fight, fight.creatures[command.actor], command, legal[0][1])
    if terms not in ctx.settled:
        raise Unclear(f"{terms} Go ahead? [yes/no]", terms)
    return do(command)


def _commands(
    ctx: LineContext, hero: Creature, trick: Trick, using: str, foes: Sequence[str] = (), lucky: bool = False
) -> list[Command]:
    near = [one.id for one in ctx.fight.nearest_enemies(hero) if one.id not in ctx.excluded]
    targets = ([id for id in near if id in foes] or foes or near)[:_MOST_TARGETS] if trick.power else [""]
    return [Command(ACTION.verb, hero.id, target, using, lucky=lucky) for target in targets]


def _best_first(ctx: LineContext, commands: list[Command]) -> list[tuple[Command, improvising.Idea]]:
    """Those that are legal."""
    fight = ctx.fight
    legal = [one for one in commands if refusal(fight, one) is None]
    ideas = [(one, ACTION.prepare(fight, fight.creatures[one.actor], one)) for one in legal]
    return sorted(ideas, key=lambda pair: -improvising.worth(fight, fight.creatures[pair[0].actor], pair[1]))


def _ideas(ctx: LineContext, heroes: list[Creature]) -> Show:
    fight = ctx.fight
    commands = [
        c for t in fight.catalog.tricks.values() for hero in heroes for c in _commands(ctx, hero, t, t.id)
    ]
    best: dict[str, tuple[Command, improvising.Idea]] = {}
    for command, idea in _best_first(ctx, commands):
        best.setdefault(command.using, (command, idea))
    if not best:
        raise Refusal((commands and refusal(fight, commands[0])) or "Nothing suggests itself.")
    shown = list(best.values())[:_MOST_IDEAS]
    rows = [_told(ctx, *one) for one in shown]
    text = noted(rows, ctx.presentation.screen, numbered=True, style="roll")
    text += message("Give a number, or say something else in your own words.", "dim")
    return Show(text, listed=tuple(line_for(ctx, command) for command, _ in shown))


def nearest(ctx: LineContext, sentence: Sentence) -> str:
    """A remark on the best stunt with a thing that the line names, or else with its verb, if one is legal."""
    fight, said = ctx.fight, set(_keys(sentence.words))
    heroes = [fight.creatures[sentence.phrase.actor]] if sentence.phrase.actor else ready_heroes(ctx)
    if not heroes or ACTION not in fight.rules.actions.values():
        return ""
    tricks, tags = fight.catalog.tricks.values(), fight.catalog.materials
    alike = [one for one in tricks if one.uses in tags and not said.isdisjoint(_keys(tags[one.uses].words))]
    alike = alike or [one for one in tricks if not sentence.verb and not said.isdisjoint(_keys(one.verbs))]
    commands = [_commands(ctx, heroes[0], one, one.id)[:1] for one in alike[:_MOST_IDEAS]]
    for command, idea in _best_first(ctx, [one for some in commands for one in some])[:1]:
        return "The nearest stunt is `{}`: {} ({}).".format(
            line_for(ctx, command), *_told(ctx, command, idea)
        )
    return ""


def rival(ctx: LineContext, advised: Command) -> tuple[str, str] | None:
    """The line and the terms of a stunt that promises more than the advised order's damage."""
    fight, hero = ctx.fight, ctx.fight.creatures.get(advised.actor)
    if hero is None or ACTION not in fight.rules.actions.values():
        return None
    chances = odds(fight, advised)
    for command, idea in _best_first(ctx, list(ACTION.candidates(fight, hero)))[:1]:
        if improvising.worth(fight, hero, idea) > max(_WORTH_A_HINT, chances.damage if chances else 0):
            return line_for(ctx, command), "{} ({})".format(*_told(ctx, command, idea))
    return None


def _told(ctx: LineContext, command: Command, idea: improvising.Idea) -> tuple[str, str]:
    fight, hero = ctx.fight, ctx.fight.creatures[command.actor]
    chance = ACTION.chances(fight, hero, command, idea).success
    return improvising.offer(hero, idea), f"{chance:.0%}: {improvising.gain(fight, hero, idea)}"
