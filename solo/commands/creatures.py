"""Creatures, and what they wield and carry, as things that the player can name."""

import re

from solo.board import squares_in
from solo.combat import morale
from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.english.language import language
from solo.commands.english.nouns import Noun
from solo.commands.english.words import Words, without_articles, words_of
from solo.model.creature import NOWHERE, Creature
from solo.model.terms import SIZES
from solo.views import labels as labels_of
from solo.views import visible
from solo.views.creatures import health, is_up

_HEALTH = {"nearly done": 1, "hurt": 2, "grazed": 3, "fresh": 4}
_LAST_WORD = re.compile(r"(`\w[^`]* )([^ `]+)`")


def hero_nouns(ctx: LineContext) -> list[Noun]:
    """Those who can be given orders."""
    heroes = [c for c in ctx.world.creatures.values() if c.in_party or (c.is_hero and ctx.world.in_fight)]
    taken = {word for one in ctx.world.creatures.values() for word in words_of(one.sheet.name)}
    return [
        Noun(hero.id, hero.called, (), _roles(hero, taken), pronoun=hero.sheet.pronoun) for hero in heroes
    ]


def _roles(hero: Creature, taken: set[str]) -> tuple[str, ...]:
    """ "The ranger", or "the archer", unless that is someone's name."""
    roles = (hero.sheet.hero_class, "archer" if hero.stats.shot else "")
    return tuple(role for role in roles if role and role not in taken)


def present_hero(ctx: LineContext) -> Creature | None:
    """The hero whom "me" means."""
    creatures = ctx.world.creatures
    if question := ctx.question:
        return creatures.get(question.actor)
    return next(iter(ready_heroes(ctx) or ctx.world.party), None)


def ready_heroes(ctx: LineContext) -> list[Creature]:
    """Those who await orders in a fight. The first is the one who acts when none is named."""
    fight = ctx.game
    if not isinstance(fight, Fight):
        return []
    ready = [hero for hero in fight.active if is_up(fight, hero) and fight.host.waits_for(fight, hero)]
    return sorted(
        ready,
        key=lambda hero: (
            hero.id != ctx.memory.hero,
            ctx.presentation.terminal and not (hero.actions or hero.movement),
            hero.id != fight.state.last_actor,
        ),
    )


def likeliest(ctx: LineContext, foes: list[Noun], said: Words, is_talk: bool) -> list[str]:
    """Their ids in order. Talk is for the leader, and so is a blow at "him" if nobody is at hand."""
    is_to_the_leader = is_talk or said[-1:] in (("him",), ("her",))

    def unlikelihood(noun: Noun) -> tuple[int, ...]:
        foe = ctx.world.creatures[noun.id]
        is_unsuited = morale.voice(foe) != "words" if is_talk else noun.distance > 1
        is_new, is_led = noun.id not in ctx.memory.mentioned[:1], is_to_the_leader and not foe.sheet.leader
        return not foe.fighting, is_unsuited, is_new, is_led, noun.distance

    return [noun.id for noun in sorted(foes, key=unlikelihood) if noun.id not in ctx.excluded]


def handle(ctx: LineContext, id: str) -> str:
    """What to type for an id. At a terminal it is by the name on show, and the first of two is "thug-1"."""
    creatures = ctx.world.creatures
    if not (ctx.presentation.terminal and (one := creatures.get(id))):
        return id
    name = without_articles(words_of(one.sheet.name))
    is_shown = set(id.split("-")) <= {*"-".join(name).split("-"), str(one.number)}
    stem = id.removesuffix(f"-{one.number}") if is_shown or not name else "-".join(name)
    typed = f"{stem}-{one.number}" if one.number else stem
    return id if typed in creatures or (id[-1].isdigit() and is_shown) else typed


def with_handles(ctx: LineContext, text: str) -> str:
    """Advice from the rules, with the id that ends each `command` made fit to type."""
    return _LAST_WORD.sub(lambda match: f"{match[1]}{handle(ctx, match[2])}`", text)


def creature_nouns(ctx: LineContext, viewer: Creature | None) -> list[Noun]:
    """Everyone in sight, with distances from the viewer."""
    key = viewer.id if viewer else ""
    if key not in ctx.creatures_seen:
        ctx.creatures_seen[key] = _creature_nouns(ctx, viewer)
    return list(ctx.creatures_seen[key])


def _creature_nouns(ctx: LineContext, viewer: Creature | None) -> list[Noun]:
    context = ctx.game
    if not isinstance(context, Fight):
        # The foes of a fight that is just over are still there to be looked at.
        return [_noun(ctx, creature, viewer) for creature in ctx.world.creatures.values()]
    labels = labels_of(context)
    nouns = []
    for creature in visible(context):
        noun = _noun(ctx, creature, viewer)
        if creature.at != NOWHERE and creature.life != "dead":
            label = labels.get(creature.id, "")
            noun = noun._replace(names=(*noun.names, label))
            if context.rules.space.has_squares:
                board = context.board
                squares = map(board.name, squares_in(board.around(creature.at, creature.stats.span, 0, 1)))
                noun = noun._replace(marks=(*noun.marks, *squares), note=f"at {board.name(creature.at)}")
                noun = noun._replace(place=context.board.position(creature.at))
            if viewer and viewer.at != NOWHERE:
                noun = noun._replace(distance=context.distance(viewer, creature))
        nouns.append(noun)
    return nouns


def _marks(kind: str) -> list[str]:
    return language().lists.get(f"called-{kind}", "").replace(",", " ").split()


def _noun(ctx: LineContext, creature: Creature, viewer: Creature | None) -> Noun:
    sheet = creature.sheet
    names = [sheet.name]
    marks = [str(creature.number)] if creature.number else []
    if creature.number:
        names += [f"{sheet.name} {creature.number}", f"{creature.id} 1"][: 1 + (creature.number == 1)]
    if creature is viewer:
        marks += _marks("self")
    else:
        marks += _marks("ally" if creature.is_hero else "enemy")
    if creature.morale == "surrendered":
        marks += ("prisoner", "captive")
    if sheet.leader and not creature.is_hero:  # A title is theirs unless it is someone's name.
        taken = {word for one in ctx.world.creatures.values() for word in words_of(one.sheet.name)}
        marks += (title for title in _marks("leader") if title not in taken)
    marks += _marks(sheet.pronoun)
    kinds = [sheet.stock, *sheet.stock.split("-")] if sheet.stock else []
    marks += _marks(sheet.name.rpartition(" ")[2])
    noun = Noun(creature.id, creature.called, tuple(names), (*marks, *kinds), pronoun=sheet.pronoun)
    return noun._replace(hp=_HEALTH.get(health(creature), 0), size=SIZES.index(sheet.size))
