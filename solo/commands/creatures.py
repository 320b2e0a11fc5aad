"""Creatures, and what they wield and carry, as things that the player can name."""

import re

from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.commands.english.words import SELF, words_of
from solo.model.creature import NOWHERE, Creature
from solo.narration import views

_LAST_WORD = re.compile(r"(`\w[^`]* )([^ `]+)`")
_SELF = (*SELF, "herself", "himself", "themself")
_ENEMY = ("enemy", "foe", "monster", "baddie", "bad", "guy", "someone", "anyone", "opponent")
_BY_PRONOUN = {"he": ("man",), "she": ("woman", "lady"), "it": ("beast", "animal", "creature")}
_OTHER_NAMES = {"hound": ("dog",), "dog": ("hound",), "archer": ("bowman",), "mage": ("wizard",)}
_CASTER = ("caster", "spellcaster", "magic", "mage", "wizard")
_ALLY = ("ally", "friend", "partner", "companion")


def hero_nouns(talk: LineContext) -> list[Noun]:
    """Those who can be given orders."""
    heroes = [c for c in talk.world.creatures.values() if c.in_party or (c.is_hero and talk.world.in_fight)]
    taken = {word for one in talk.world.creatures.values() for word in words_of(one.sheet.name)}
    return [
        Noun(hero.id, hero.called, (), _roles(hero, taken), pronoun=hero.sheet.pronoun) for hero in heroes
    ]


def _roles(hero: Creature, taken: set[str]) -> tuple[str, ...]:
    """ "The ranger", or "the archer", unless that is someone's name."""
    roles = (hero.sheet.hero_class, "archer" if hero.stats.shot else "")
    return tuple(role for role in roles if role and role not in taken)


def present_hero(talk: LineContext) -> Creature | None:
    """The hero whom "me" means."""
    creatures = talk.world.creatures
    if question := talk.session.question:
        return creatures.get(question.actor)
    return next(iter(ready_heroes(talk) or talk.world.party), None)


def fight_of(talk: LineContext) -> Fight:
    context = talk.context
    assert isinstance(context, Fight)
    return context


def ready_heroes(talk: LineContext) -> list[Creature]:
    """Those who await orders in a fight. The first is the one who acts when none is named."""
    fight = talk.context
    if not isinstance(fight, Fight):
        return []
    ready = [
        hero for hero in fight.active if hero.fighting and not hero.done and fight.host.waits_for(fight, hero)
    ]
    return sorted(
        ready,
        key=lambda hero: (
            hero.id != talk.memory.hero,
            talk.manner.terminal and not (hero.actions or hero.movement),
            hero.id != fight.state.last_actor,
        ),
    )


def handle(talk: LineContext, id: str) -> str:
    """What to type for an id. At a terminal the first thug of two is "thug-1", since "thug" asks which."""
    creatures = talk.world.creatures
    first = talk.manner.terminal and id in creatures and creatures[id].number == 1
    return f"{id}-1" if first and f"{id}-1" not in creatures and not id[-1].isdigit() else id


def with_handles(talk: LineContext, text: str) -> str:
    """Advice from the rules, with the id that ends each `command` made fit to type."""
    return _LAST_WORD.sub(lambda match: f"{match[1]}{handle(talk, match[2])}`", text)


def creature_nouns(talk: LineContext, viewer: Creature | None) -> list[Noun]:
    """Everyone in sight, with distances from the viewer."""
    context = talk.context
    if not isinstance(context, Fight):
        # The foes of a fight that is just over are still there to be looked at.
        return [_noun(creature, viewer) for creature in talk.world.creatures.values()]
    labels = views.labels(context)
    nouns = []
    for creature in views.visible(context):
        noun = _noun(creature, viewer)
        if creature.at != NOWHERE and creature.life != "dead":
            label = labels.get(creature.id, "")
            noun = noun._replace(names=(*noun.names, label))
            if context.rules.space.has_squares:
                square = context.board.name(creature.at)
                noun = noun._replace(marks=(*noun.marks, square), note=f"at {square}")
            if viewer and viewer.at != NOWHERE:
                noun = noun._replace(distance=context.distance(viewer, creature))
        nouns.append(noun)
    return nouns


def _noun(creature: Creature, viewer: Creature | None) -> Noun:
    sheet = creature.sheet
    names = [sheet.name]
    marks = [str(creature.number)] if creature.number else []
    if creature.number:
        names += [f"{sheet.name} {creature.number}", f"{creature.id} 1"][: 1 + (creature.number == 1)]
    if creature is viewer:
        marks += _SELF
    else:
        marks += _ALLY if creature.is_hero else _ENEMY
    if creature.morale == "surrendered":
        marks += ("prisoner", "captive")
    if sheet.leader and not creature.is_hero:
        marks += ("leader", "boss")
    marks += _BY_PRONOUN.get(sheet.pronoun, ())
    if not creature.is_hero and any(
        weapon.power.kind == "spell" for weapon in creature.stats.powers.values()
    ):
        marks += _CASTER
    marks += ("archer", "shooter") * bool(creature.stats.shot and not creature.is_hero)
    kinds = sheet.stock.split("-") if sheet.stock else []
    marks += _OTHER_NAMES.get(sheet.name.rpartition(" ")[2], ())
    return Noun(
        creature.id, creature.called, tuple(names), (*marks, *kinds), "", sheet.pronoun, 0, creature.hp
    )
