"""What is in a scene, as things that the player can name."""

import re
from collections.abc import Iterable

from solo.commands.nouns import PRONOUNS, Noun, mentioned
from solo.commands.talk import Puzzled, Talk
from solo.commands.thesaurus import stems, weighty
from solo.commands.verbs import Phrase
from solo.commands.words import WITH_LUCK, Words, count_in, without_articles, words_of
from solo.errors import Refusal
from solo.model.story import Choice
from solo.narration.grammar import capital, listed, spaced, the
from solo.narration.text import harmless
from solo.story import choices, fights, growth, people, things, travel
from solo.story.tale import Tale


def tale_of(talk: Talk) -> Tale:
    return Tale(talk.table, talk.content)


def without_luck(phrase: Phrase) -> tuple[Words, bool]:
    """The words less "with luck", and whether that was there."""
    lucky = phrase.words[-2:] in WITH_LUCK
    return phrase.words[:-2] if lucky else phrase.words, lucky


def after(words: Words, *leading: str) -> Words:
    """The words less any of these at their start, so long as something is left."""
    while words[1:] and words[0] in leading:
        words = words[1:]
    return words


def counted(words: Words) -> tuple[int, Words]:
    """How many, and of what."""
    if words[1:] and (count := count_in(words[0][:6])) is not None:
        return count, words[1:]
    for at in (0, len(words) - 1) if words[1:] else ():
        if times := re.fullmatch(r"x([0-9]{1,6})|([0-9]{1,6})x", words[at]):
            return int(times[1] or times[2]), words[:at] + words[at + 1 :]
    return 1, without_articles(words)


def _is_denied(talk: Talk, words: Words) -> bool:
    """Whether the text speaks of the thing only to say that there is none."""
    told = words_of(talk.prose)
    before = [told[max(0, n - 1)] for n, word in enumerate(told) if word == words[-1]]
    return bool(before) and set(before) == {"no"}


def remark_on(talk: Talk, words: Words) -> str:
    """What a close look at mere scenery finds."""
    if _is_denied(talk, words):
        return f"There is no {words[-1]} here."
    is_free = talk.session.mode == "scene" and not tale_of(talk).confronted
    closer = [f"`examine {noun.id}`" for noun in thing_nouns(talk)] if is_free else []
    advice = f" You could {listed(closer, 'or')}." if closer else ""
    sentences = re.split(r"(?<=[.!?]) ", talk.prose)
    told = next((one for one in sentences if is_told(words[-1], words_of(one)) and '"' not in one), "")
    return f"{harmless(told)} There is no more to it than you have seen.{advice}".strip()


def is_told(word: str, told: Iterable[str]) -> bool:
    forms = set(stems(word))
    return any(not forms.isdisjoint(stems(part)) for other in told for part in {other, *other.split("-")})


def is_scenery(talk: Talk, words: Words) -> bool:
    """Whether the words name only something that the scene's text, or an introduction, mentions."""
    real = pointed_out(talk) + pack_nouns(talk) + living_hero_nouns(talk)
    ways = [] if talk.world.in_fight else exit_nouns(talk)
    return (
        bool(named := weighty(words))
        and (
            all(is_told(word, talk.told) for word in named)
            or bool(talk.find(words, scenery_nouns(talk), loosely=False))
        )
        and words[-1] not in PRONOUNS
        and not talk.find(words, real)
        and not talk.find(words, ways, loosely=False)
    )


def refuse_scenery(talk: Talk, words: Words, why: str = "That is only scenery.") -> None:
    if is_scenery(talk, words):
        raise Puzzled(remark_on(talk, words) if _is_denied(talk, words) else why)


def refuse_fixture(talk: Talk, words: Words) -> None:
    """For when a verb for exits is used on a thing or a person."""
    if talk.find(words, thing_nouns(talk), loosely=False):
        raise Puzzled("That gets you nowhere.")
    if person := talk.find(words, person_nouns(talk), loosely=False):
        raise Refusal(f"You are near enough already to `talk to {person[0].id}`.")


def weapon_nouns(talk: Talk) -> list[Noun]:
    return [
        Noun(id, power.called) for hero in tale_of(talk).heroes for id, power in hero.sheet.attacks.items()
    ]


def carried_item(talk: Talk, words: Words) -> str:
    """The id of the item in the pack that the words mean."""
    pack = pack_nouns(talk)
    if not talk.find(words, pack, loosely=False):
        for hero in tale_of(talk).heroes:
            arms = [Noun(id, power.called) for id, power in hero.sheet.attacks.items()]
            if found := talk.find(words, arms, loosely=False):
                raise Refusal(f"{capital(hero.called)} will not part with {the(found[0].called)}.")
        refuse_scenery(talk, words, "That is only scenery, and not in the `inventory`.")
    return talk.pick(words, pack, "item").id


def ware_nouns(talk: Talk) -> list[Noun]:
    tale = tale_of(talk)
    ids = dict.fromkeys(id for person in people.here(tale).values() for id in person.sells)
    return [Noun(id, the(tale.item_name(id))) for id in ids]


def power_nouns(talk: Talk) -> list[Noun]:
    heroes = tale_of(talk).heroes
    known = {id: weapon.power.called for hero in heroes for id, weapon in hero.kit.powers.items()}
    return [Noun(id, called) for id, called in known.items()]


def foe_nouns(talk: Talk) -> list[Noun]:
    """Those of the scene's fight, before it starts."""
    tale = tale_of(talk)
    foes = [(foe.id, foe.sheet) for foe in tale.foes_at(tale.scene)]
    return [Noun(id, sheet.name, (sheet.stock, "them"), pronoun=sheet.pronoun) for id, sheet in foes]


def thing_nouns(talk: Talk) -> list[Noun]:
    tale = tale_of(talk)
    return [Noun(id, the(things.name_of(tale, one)), one.aka) for id, one in things.noticed(tale).items()]


def scenery_nouns(talk: Talk) -> list[Noun]:
    """The things that an author has described, but that answer only to a look."""
    tale = tale_of(talk)
    unlisted = [one for one in things.here(tale).values() if not one.listed]
    return [Noun(one.id, the(things.name_of(tale, one)), one.aka) for one in unlisted]


def pointed_out(talk: Talk) -> list[Noun]:
    """All that is in sight but the scenery."""
    return thing_nouns(talk) + person_nouns(talk) + ground_nouns(talk)


def ground_nouns(talk: Talk) -> list[Noun]:
    tale = tale_of(talk)
    listed = things.here(tale)
    return [Noun(id, the(tale.item_name(id))) for id in tale.place.floor if id not in listed]


def person_nouns(talk: Talk) -> list[Noun]:
    tale = tale_of(talk)
    present = people.here(tale).items()
    return [Noun(id, the(things.name_of(tale, one)), one.aka, pronoun="they") for id, one in present]


def things_in_sight(talk: Talk) -> list[Noun]:
    return pointed_out(talk) + scenery_nouns(talk)


def pack_nouns(talk: Talk) -> list[Noun]:
    tale = tale_of(talk)
    carried = dict.fromkeys(id for hero in tale.heroes for id in hero.items)
    return [Noun(id, the(tale.item_name(id))) for id in carried]


def living_hero_nouns(talk: Talk) -> list[Noun]:
    return [Noun(hero.id, hero.called, pronoun=hero.sheet.pronoun) for hero in tale_of(talk).heroes]


def exit_nouns(talk: Talk) -> list[Noun]:
    """An exit goes by its direction, by what it is, and by where it leads if that is known."""
    tale = tale_of(talk)
    nouns = []
    for direction, exit in travel.exits(tale).items():
        beyond = (tale.adventure.scenes[exit.to].called, exit.to) if exit.to in tale.state.places else ()
        nouns.append(Noun(direction, spaced(direction), tuple(filter(None, (exit.text, *beyond)))))
    return nouns


def place_nouns(talk: Talk) -> list[Noun]:
    tale = tale_of(talk)
    return [Noun(id, tale.adventure.scenes[id].called) for id in tale.state.places]


def nouns_for(offered: dict[str, Choice]) -> list[Noun]:
    return [Noun(id, choice.text, choice.aka) for id, choice in offered.items()]


def choice_nouns(talk: Talk) -> list[Noun]:
    tale = tale_of(talk)
    return nouns_for(fights.approaches(tale) if tale.confronted else choices.offered(tale))


def is_in_a_choice(talk: Talk, words: Words) -> bool:
    return bool(mentioned(words, choice_nouns(talk), loosely=False))


def perk_nouns(talk: Talk) -> list[Noun]:
    """Those that any hero has to choose between, each with what it does."""
    tale = tale_of(talk)
    perks = {id: perk for hero in tale.heroes for id, perk in growth.perks_for(tale, hero).items()}
    return [Noun(id, spaced(id), note=perk.text) for id, perk in perks.items()]


def prisoner_nouns(talk: Talk) -> list[Noun]:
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
