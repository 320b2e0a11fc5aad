"""What is in a scene, as things that the player can name."""

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun, matches, mentioned
from solo.commands.english.words import Words
from solo.model.story import Choice
from solo.narration.grammar import spaced, the
from solo.story import choices, fights, levels, people, things, travel


def weapon_nouns(talk: LineContext) -> list[Noun]:
    """The note of each is the name of its bearer."""
    return [
        Noun(id, power.called, note=hero.called)
        for hero in talk.tale.heroes
        for id, power in hero.sheet.attacks.items()
    ]


def ware_nouns(talk: LineContext) -> list[Noun]:
    tale = talk.tale
    ids = dict.fromkeys(id for person in people.here(tale).values() for id in person.sells)
    return [Noun(id, the(tale.item_name(id))) for id in ids]


def is_a_ware(talk: LineContext, words: Words) -> bool:
    """ "Eel" is what the eel-wife sells, before it is the eel-wife."""
    wares = matches(words, ware_nouns(talk), loosely=False)
    return any(noun.called.endswith(words[-1]) or noun.id == words[-1] for noun in wares)


def power_nouns(talk: LineContext) -> list[Noun]:
    heroes = talk.tale.heroes
    known = {id: weapon.power.called for hero in heroes for id, weapon in hero.stats.powers.items()}
    return [Noun(id, called) for id, called in known.items()]


def foe_nouns(talk: LineContext) -> list[Noun]:
    """Those of the scene's fight, before it starts."""
    tale = talk.tale
    foes = [(foe.id, foe.sheet) for foe in tale.foes_at(tale.scene)]
    return [Noun(id, sheet.name, (sheet.stock, "them"), pronoun=sheet.pronoun) for id, sheet in foes]


def thing_nouns(talk: LineContext) -> list[Noun]:
    tale = talk.tale
    return [Noun(id, the(things.name_of(tale, one)), one.aka) for id, one in things.noticed(tale).items()]


def scenery_nouns(talk: LineContext) -> list[Noun]:
    """The things that an author has described, but that answer only to a look."""
    tale = talk.tale
    unlisted = [one for one in things.here(tale).values() if not one.listed]
    return [Noun(one.id, the(things.name_of(tale, one)), one.aka) for one in unlisted]


def pointed_out(talk: LineContext) -> list[Noun]:
    """All that is in sight but the scenery."""
    return thing_nouns(talk) + person_nouns(talk) + ground_nouns(talk)


def ground_nouns(talk: LineContext) -> list[Noun]:
    tale = talk.tale
    listed = things.here(tale)
    return [Noun(id, the(tale.item_name(id))) for id in tale.place.floor if id not in listed]


def person_nouns(talk: LineContext) -> list[Noun]:
    tale = talk.tale
    present = people.here(tale).items()
    return [Noun(id, the(things.name_of(tale, one)), one.aka, pronoun="they") for id, one in present]


def things_in_sight(talk: LineContext) -> list[Noun]:
    return pointed_out(talk) + scenery_nouns(talk)


def pack_nouns(talk: LineContext) -> list[Noun]:
    tale = talk.tale
    carried = dict.fromkeys(id for hero in tale.heroes for id in hero.items)
    return [Noun(id, the(tale.item_name(id))) for id in carried]


def living_hero_nouns(talk: LineContext) -> list[Noun]:
    return [Noun(hero.id, hero.called, pronoun=hero.sheet.pronoun) for hero in talk.tale.heroes]


def exit_nouns(talk: LineContext) -> list[Noun]:
    """An exit goes by its direction, by what it is, and by where it leads if that is known."""
    tale = talk.tale
    nouns = []
    for direction, exit in travel.exits(tale).items():
        beyond = (tale.adventure.scenes[exit.to].called, exit.to) if exit.to in tale.state.places else ()
        nouns.append(Noun(direction, spaced(direction), tuple(filter(None, (exit.text, *beyond)))))
    return nouns


def place_nouns(talk: LineContext) -> list[Noun]:
    tale = talk.tale
    return [Noun(id, tale.adventure.scenes[id].called) for id in tale.state.places]


def nouns_for(offered: dict[str, Choice]) -> list[Noun]:
    return [Noun(id, choice.text, choice.aka) for id, choice in offered.items()]


def choice_nouns(talk: LineContext) -> list[Noun]:
    tale = talk.tale
    return nouns_for(fights.approaches(tale) if tale.confronted else choices.offered(tale))


def is_in_a_choice(talk: LineContext, words: Words) -> bool:
    return bool(mentioned(words, choice_nouns(talk), loosely=False))


def perk_nouns(talk: LineContext) -> list[Noun]:
    """Those that any hero has to choose between, each with what it does."""
    tale = talk.tale
    perks = {id: perk for hero in tale.heroes for id, perk in levels.perks_for(tale, hero).items()}
    return [Noun(id, spaced(id), note=perk.text) for id, perk in perks.items()]


def prisoner_nouns(talk: LineContext) -> list[Noun]:
    held = [talk.world.creatures[prisoner.id] for prisoner in talk.world.story.prisoners]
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
