"""What is in a scene, as things that the player can name. `NOUNS` has each sort."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import get_args

from solo.commands.context import LineContext
from solo.commands.english.language import bearing, language, telling, word_list
from solo.commands.english.nouns import Noun
from solo.commands.english.words import words_of
from solo.model.english import plural, spaced, the
from solo.model.story import Choice, Exit, Person, Thing
from solo.model.terms import Attribute
from solo.story import choices, fights, levels, people, scouting, tabletop, things, travel
from solo.story.directions import COMPASS, full_form
from solo.story.social import attempts
from solo.views import open_clocks


def nouns(ctx: LineContext, *sorts: str) -> list[Noun]:
    return [noun for sort in sorts for noun in NOUNS[sort](ctx)]


def nouns_for(ctx: LineContext, offered: Mapping[str, Choice]) -> list[Noun]:
    return [Noun(id, ctx.story.fill(choice.text), choice.aka) for id, choice in offered.items()]


def choices_here(ctx: LineContext) -> dict[str, Choice]:
    return fights.approaches(ctx.story) if ctx.story.confronted else choices.offered(ctx.story)


def is_open_table(ctx: LineContext) -> bool:
    """Whether the player tells the story, and nothing here was written by an author."""
    story = ctx.story
    scene = story.adventure.scenes.get(story.scene.id, story.scene)
    return story.adventure.open and not (story.state.annex or scene.exits or scene.choices or scene.people)


def _plain(ids: Iterable[str]) -> list[Noun]:
    return [Noun(id, spaced(id)) for id in dict.fromkeys(ids)]


def _items(ctx: LineContext, ids: Iterable[str]) -> list[Noun]:
    return [Noun(id, the(ctx.story.item_name(id))) for id in dict.fromkeys(ids)]


def _carried(ctx: LineContext, suits: Callable[[str], object] = bool) -> list[Noun]:
    return _items(ctx, filter(suits, (id for hero in ctx.story.heroes for id in hero.items)))


def _things(ctx: LineContext, suits: Callable[[Thing], object]) -> list[Noun]:
    found = filter(suits, things.here(ctx.story).values())
    return [Noun(one.id, the(things.name_of(ctx.story, one)), one.aka) for one in found]


def _person(ctx: LineContext, person: Person) -> Noun:
    """An author gives no pronoun, but often shows one."""
    name = things.name_of(ctx.story, person)
    told = [name, *person.aka, *(part.text for part in person.text), person.manner.face, person.manner.rebuff]
    told += [*(part.text for part in person.greeting), *(one.effect.say for one in person.topics.values())]
    said = words_of(re.sub(r'"[^"]*"', "", " ".join(told)))
    shown = (pronoun for word in said for pronoun in ("he", "she") if word in word_list(f"shows-{pronoun}"))
    pronoun = next(shown, "they")
    return Noun(person.id, the(name), person.aka, tuple(word_list(f"addressed-{pronoun}")), pronoun=pronoun)


def _topics(ctx: LineContext) -> list[Noun]:
    present = () if ctx.story.confronted else people.here(ctx.story).values()
    return [noun for one in present for noun in nouns_for(ctx, people.answers(ctx.story, one))]


def _foes(ctx: LineContext) -> list[Noun]:
    """Those of the scene's fight, before it starts."""
    foes = [(foe.id, foe.sheet) for foe in ctx.story.foes_at(ctx.story.scene)]
    return [Noun(id, sheet.name, (sheet.stock, "them"), pronoun=sheet.pronoun) for id, sheet in foes]


def _prisoners(ctx: LineContext) -> list[Noun]:
    held = [ctx.world.creatures[prisoner.id] for prisoner in ctx.world.story.prisoners]
    names = ("prisoner", "captive")
    return [
        Noun(foe.id, foe.called, (foe.sheet.name, *names), (str(foe.number),), pronoun=foe.sheet.pronoun)
        for foe in held
    ]


def _listeners(ctx: LineContext) -> list[Noun]:
    """The scene's foes are one, and go by all of their names."""
    foes = tuple(name for foe in _foes(ctx) for name in (foe.id, foe.called, *foe.names))
    everyone = [*nouns(ctx, "PERSON", "PRISONER"), Noun(attempts.BAND, "the foes", foes, pronoun="they")]
    present = attempts.listeners(ctx.story)
    return [one for one in everyone if one.id in present]


def _exits(ctx: LineContext, suits: Callable[[str, Exit], object] = lambda way, exit: True) -> list[Noun]:
    """An exit goes by its direction, by what it is, and by where it leads if that is known."""
    story, found = ctx.story, []
    for way, exit in travel.exits(story).items():
        beyond = (story.adventure.scenes[exit.to].called, exit.to) if exit.to in story.state.places else ()
        if suits(way, exit):
            found.append(Noun(way, spaced(way), tuple(filter(None, (story.fill(exit.text), *beyond)))))
    return found


def _ways(ctx: LineContext) -> list[Noun]:
    """The exits, with the names that the text gives them, as in "an inn is to the west".

    A word for something that is here names a way only if that way leads to it, or it is a path of some kind.
    """
    story, told = ctx.story, _headings_told(ctx)
    sights = " ".join(name for one in nouns(ctx, "SIGHT") for name in (one.called, *one.names))
    found = []
    for noun in _exits(ctx):
        there = story.adventure.scenes.get(story.scene.exits[noun.id].to, story.scene)
        beyond = " ".join((there.called, *(part.text for part in there.text), *word_list("passages")))
        names = [word for word in told if told[word] == full_form(noun.id)]
        names = [word for word in names if bearing((word,), beyond) or not bearing((word,), sights)]
        names += [word for word in telling(words_of(there.called)) if word in ctx.told and word not in told]
        found.append(noun._replace(names=(*noun.names, *names)))
    return found


def _headings_told(ctx: LineContext) -> dict[str, str]:
    """Each word that the text puts beside one direction, with that. A clause is surer than a sentence."""
    found: dict[str, str] = {}
    for stops in (r"[.;!?]", r"[.;:,!?]"):
        for clause in map(words_of, re.split(stops, ctx.description)):
            ways = COMPASS.keys() & clause or {
                way for way in ("up", "down") if word_list(f"lies-{way}") & {*clause}
            }
            if len(ways) == 1:
                found |= dict.fromkeys((word for word in telling(clause) if word not in COMPASS), ways.pop())
    return found


def _onward(ctx: LineContext) -> list[Noun]:
    """The open ways to new places; with none, all but the way back."""
    story = ctx.story
    ahead = _exits(ctx, lambda way, exit: exit.to != story.state.previous and not _is_shut(ctx, way))
    return [one for one in ahead if story.scene.exits[one.id].to not in story.state.places] or ahead


def _places(ctx: LineContext, ids: Iterable[str]) -> list[Noun]:
    return [Noun(id, ctx.story.adventure.scenes[id].called) for id in ids]


def _is_shut(ctx: LineContext, way: str) -> bool:
    return travel.is_shut(ctx.story, ctx.story.scene, way)


def _keepsakes(ctx: LineContext) -> list[Noun]:
    """What an introduction says that you have, though no pack holds it."""
    kept = re.findall(r"\byou (?:have|carry) (?:the|a|an|your) (\w+)[.,]", " ".join(ctx.intros).casefold())
    return _plain(word for word in kept if not ctx.named((word,), nouns(ctx, "ITEM", "THING")))


def _perks(ctx: LineContext) -> list[Noun]:
    perks = {id: perk for hero in ctx.story.heroes for id, perk in levels.perks_for(ctx.story, hero).items()}
    return [Noun(id, spaced(id), note=perk.text) for id, perk in perks.items()]


def _powers(ctx: LineContext) -> list[Noun]:
    known = {id: one.power.called for hero in ctx.story.heroes for id, one in hero.stats.powers.items()}
    return [Noun(id, called) for id, called in known.items()]


def _tables(ctx: LineContext) -> list[Noun]:
    own = {one.table.id: one.table for one in ctx.world.chronicle.entries.values() if one.table}
    return [Noun(id, one.called) for id, one in (ctx.content.catalog.tables | own).items()]


def _monsters(ctx: LineContext) -> list[Noun]:
    creatures = ctx.content.catalog.creatures.items()
    return [Noun(id, sheet.name, (plural(sheet.name), plural(spaced(id)))) for id, sheet in creatures]


def _skills(ctx: LineContext) -> list[Noun]:
    """Each also goes by the names that other games have for it."""
    names = (*tabletop.SKILLS, *get_args(Attribute))
    return [Noun(name, name, marks=words_of(language().lists.get(f"called-{name}", ""))) for name in names]


NOUNS: dict[str, Callable[[LineContext], list[Noun]]] = {
    # Things
    "FIXTURE": lambda ctx: _things(ctx, lambda one: one.listed),
    "SPOILS": lambda ctx: _items(
        ctx, (id for id in ctx.story.place.floor if id not in things.here(ctx.story))
    ),
    "THING": lambda ctx: nouns(ctx, "FIXTURE", "SPOILS"),
    "SCENERY": lambda ctx: _things(ctx, lambda one: not one.listed),
    "SIGHT": lambda ctx: nouns(ctx, "THING", "PERSON", "SCENERY"),
    "LOOSE": lambda ctx: _things(ctx, lambda one: one.item) + nouns(ctx, "SPOILS"),
    "DEVICE": lambda ctx: _things(ctx, lambda one: one.use),
    "UNEXAMINED": lambda ctx: _things(
        ctx, lambda one: one.listed and not ctx.story.did(f"examined/{one.id}")
    ),
    "ITEM": _carried,
    "USABLE": lambda ctx: _carried(
        ctx, lambda id: things.own_use(ctx.story, id) or ctx.story.item(id).scroll
    ),
    "POTION": lambda ctx: _carried(ctx, lambda id: ctx.story.item(id).use),
    "LAMP": lambda ctx: _carried(ctx, lambda id: word_list("lamps").intersection(id.split("-"))),
    "KEEPSAKE": _keepsakes,
    "WARE": lambda ctx: _items(ctx, (id for one in people.here(ctx.story).values() for id in one.sells)),
    # People
    "PERSON": lambda ctx: [_person(ctx, one) for one in people.here(ctx.story).values()],
    "TOPIC": _topics,
    "HERO": lambda ctx: [Noun(one.id, one.called, pronoun=one.sheet.pronoun) for one in ctx.story.heroes],
    "FOE": _foes,
    "PRISONER": _prisoners,
    "LISTENER": _listeners,
    "FALLEN": lambda ctx: _plain(["fallen"] * (ctx.story.place.outcome == "won")),
    # Places
    "EXIT": _exits,
    "WAY": _ways,
    "STAIR": lambda ctx: [one for one in _ways(ctx) if full_form(one.id) in ("up", "down")],
    "DOOR": lambda ctx: _exits(ctx, lambda way, exit: _is_shut(ctx, way) or exit.key),
    "INSIDE": lambda ctx: _exits(ctx, lambda way, exit: full_form(way) == "in"),
    "OUTSIDE": lambda ctx: _exits(ctx, lambda way, exit: full_form(way) == "out"),
    "ONWARD": _onward,
    "BACK": lambda ctx: _exits(ctx, lambda way, exit: exit.to == ctx.story.state.previous),
    "UNSEEN": lambda ctx: _plain(way for way, _ in scouting.unseen(ctx.story)),
    "PLACE": lambda ctx: _places(ctx, (id for id in ctx.story.state.places if id != ctx.story.scene.id)),
    "HERE": lambda ctx: _places(ctx, [ctx.story.scene.id] * bool(ctx.story.scene.id)),
    "REFUGE": lambda ctx: _plain([ctx.story.scene.id] * ctx.story.scene.safe),
    # The game
    "CHOICE": lambda ctx: nouns_for(ctx, choices_here(ctx)),
    "SEQUEL": lambda ctx: nouns(ctx, "CHOICE") if len(ctx.menu) == 1 and not ctx.story.scene.exits else [],
    "PERK": _perks,
    "POWER": _powers,
    "CLOCK": lambda ctx: [Noun(clock.spec.id, clock.spec.called) for clock in open_clocks(ctx.game)],
    "REST": lambda ctx: _plain(("short", "long")),
    "SKILL": _skills,
    "TABLE": _tables,
    "MONSTER": _monsters,
    "GOODS": lambda ctx: [Noun(id, item.called) for id, item in ctx.content.catalog.items.items()],
    "CLASS": lambda ctx: _plain(ctx.content.catalog.classes),
}
