"""What is in a scene, as things that the player can name."""

import re

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.model.effects import Effect
from solo.model.story import Choice, Person
from solo.narration.grammar import plural, spaced, the
from solo.story import choices, fights, levels, people, things, travel
from solo.views import open_clocks


def weapon_nouns(ctx: LineContext) -> list[Noun]:
    """The note of each is the name of its bearer."""
    return [
        Noun(id, power.called, note=hero.called)
        for hero in ctx.story.heroes
        for id, power in hero.sheet.attacks.items()
    ]


def ware_nouns(ctx: LineContext) -> list[Noun]:
    story = ctx.story
    ids = dict.fromkeys(id for person in people.here(story).values() for id in person.sells)
    return [Noun(id, the(story.item_name(id))) for id in ids]


def power_nouns(ctx: LineContext) -> list[Noun]:
    heroes = ctx.story.heroes
    known = {id: weapon.power.called for hero in heroes for id, weapon in hero.stats.powers.items()}
    return [Noun(id, called) for id, called in known.items()]


def foe_nouns(ctx: LineContext) -> list[Noun]:
    """Those of the scene's fight, before it starts."""
    story = ctx.story
    foes = [(foe.id, foe.sheet) for foe in story.foes_at(story.scene)]
    return [Noun(id, sheet.name, (sheet.stock, "them"), pronoun=sheet.pronoun) for id, sheet in foes]


def thing_nouns(ctx: LineContext) -> list[Noun]:
    story = ctx.story
    return [Noun(id, the(things.name_of(story, one)), one.aka) for id, one in things.noticed(story).items()]


def scenery_nouns(ctx: LineContext) -> list[Noun]:
    """The things that an author has described, but that answer only to a look."""
    story = ctx.story
    unlisted = [one for one in things.here(story).values() if not one.listed]
    return [Noun(one.id, the(things.name_of(story, one)), one.aka) for one in unlisted]


def pointed_out(ctx: LineContext) -> list[Noun]:
    """All that is in sight but the scenery."""
    return thing_nouns(ctx) + person_nouns(ctx) + ground_nouns(ctx)


def ground_nouns(ctx: LineContext) -> list[Noun]:
    story = ctx.story
    listed = things.here(story)
    return [Noun(id, the(story.item_name(id))) for id in story.place.floor if id not in listed]


def person_nouns(ctx: LineContext) -> list[Noun]:
    story = ctx.story
    present = people.here(story).items()
    return [Noun(id, the(things.name_of(story, one)), one.aka, pronoun="they") for id, one in present]


def things_in_sight(ctx: LineContext) -> list[Noun]:
    return pointed_out(ctx) + scenery_nouns(ctx)


def pack_nouns(ctx: LineContext) -> list[Noun]:
    story = ctx.story
    carried = dict.fromkeys(id for hero in story.heroes for id in hero.items)
    return [Noun(id, the(story.item_name(id))) for id in carried]


def living_hero_nouns(ctx: LineContext) -> list[Noun]:
    return [Noun(hero.id, hero.called, pronoun=hero.sheet.pronoun) for hero in ctx.story.heroes]


def exit_nouns(ctx: LineContext) -> list[Noun]:
    """An exit goes by its direction, by what it is, and by where it leads if that is known."""
    story = ctx.story
    nouns = []
    for direction, exit in travel.exits(story).items():
        beyond = (story.adventure.scenes[exit.to].called, exit.to) if exit.to in story.state.places else ()
        nouns.append(
            Noun(direction, spaced(direction), tuple(filter(None, (story.fill(exit.text), *beyond))))
        )
    return nouns


def place_nouns(ctx: LineContext) -> list[Noun]:
    story = ctx.story
    return [Noun(id, story.adventure.scenes[id].called) for id in story.state.places]


def nouns_for(ctx: LineContext, offered: dict[str, Choice]) -> list[Noun]:
    return [Noun(id, ctx.story.fill(choice.text), choice.aka) for id, choice in offered.items()]


def choices_here(ctx: LineContext) -> dict[str, Choice]:
    return fights.approaches(ctx.story) if ctx.story.confronted else choices.offered(ctx.story)


def choice_nouns(ctx: LineContext) -> list[Noun]:
    return nouns_for(ctx, choices_here(ctx))


def topics_here(ctx: LineContext) -> list[tuple[Person, Choice]]:
    present = () if ctx.story.confronted else people.here(ctx.story).values()
    return [(person, topic) for person in present for topic in people.topics(ctx.story, person).values()]


def topic_nouns(ctx: LineContext, harmless: bool) -> list[Noun]:
    """Those that are only talk, or else those that do more."""
    return [
        Noun(topic.id, ctx.story.fill(topic.text), topic.aka)
        for _, topic in topics_here(ctx)
        if (replace(topic.effect, say="", set={}, journal="") == Effect()) == harmless
    ]


def clock_nouns(ctx: LineContext) -> list[Noun]:
    return [Noun(clock.spec.id, clock.spec.called) for clock in open_clocks(ctx.game)]


def table_nouns(ctx: LineContext) -> list[Noun]:
    own = {one.table.id: one.table for one in ctx.world.chronicle.entries.values() if one.table}
    return [Noun(id, one.called) for id, one in (ctx.content.catalog.tables | own).items()]


def monster_nouns(ctx: LineContext) -> list[Noun]:
    creatures = ctx.content.catalog.creatures.items()
    return [Noun(id, sheet.name, (plural(sheet.name), plural(spaced(id)))) for id, sheet in creatures]


def goods_nouns(ctx: LineContext) -> list[Noun]:
    return [Noun(id, item.called) for id, item in ctx.content.catalog.items.items()]


def class_nouns(ctx: LineContext) -> list[Noun]:
    return [Noun(id, spaced(id)) for id in ctx.content.catalog.classes]


def keepsakes(ctx: LineContext) -> list[str]:
    """What an introduction says that you have, though no pack holds it."""
    kept = re.findall(r"\byou (?:have|carry) (?:the|a|an|your) (\w+)[.,]", " ".join(ctx.intros).casefold())
    return [word for word in kept if not ctx.named((word,), pack_nouns(ctx) + pointed_out(ctx))]


def is_open_table(ctx: LineContext) -> bool:
    """Whether the player tells the story, and nothing here was written by an author."""
    story = ctx.story
    scene = story.adventure.scenes.get(story.scene.id, story.scene)
    return story.adventure.open and not (story.state.annex or scene.exits or scene.choices or scene.people)


def perk_nouns(ctx: LineContext) -> list[Noun]:
    """Those that any hero has to choose between, each with what it does."""
    story = ctx.story
    perks = {id: perk for hero in story.heroes for id, perk in levels.perks_for(story, hero).items()}
    return [Noun(id, spaced(id), note=perk.text) for id, perk in perks.items()]


def prisoner_nouns(ctx: LineContext) -> list[Noun]:
    held = [ctx.world.creatures[prisoner.id] for prisoner in ctx.world.story.prisoners]
    return [
        Noun(
            foe.id,
            foe.called,
            (foe.sheet.name, "prisoner", "captive"),
            (str(foe.number),),
            pronoun=foe.sheet.pronoun,
        )
        for foe in held
    ]
