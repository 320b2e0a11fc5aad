"""The verbs for making heroes, raising them, and saying who plays them."""

from typing import get_args

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import after, folded
from solo.commands.story import naming
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.terms import Pronoun
from solo.narration.grammar import spaced
from solo.narration.story import lists
from solo.story import levels

_HOW = "`hero Mara the rogue` makes one; add `she` or `he` if you like. `class rogue` tells more."
_FILLERS = ("a", "an", "the", "as", "called", "named")


def _class_nouns(talk: LineContext) -> list[Noun]:
    return [Noun(id, spaced(id)) for id in talk.content.catalog.classes]


def _classes(talk: LineContext, phrase: Phrase) -> None:
    catalog = talk.content.catalog
    if phrase.words:
        return talk.say(lists.class_page(catalog, talk.pick(phrase.words, _class_nouns(talk), "class").id))
    talk.say(lists.classes(catalog))
    return talk.say(_HOW)


def without_pronoun(typed: list[str]) -> tuple[list[str], Pronoun | None]:
    """The words less a "she" or "(he/him)" at their end, and that pronoun."""
    last = folded(typed[-1]).strip("()").partition("/")[0] if typed[1:] else ""
    pronouns: tuple[Pronoun, ...] = get_args(Pronoun)
    return next(((typed[:-1], pronoun) for pronoun in pronouns if pronoun == last), (typed, None))


def _hero(talk: LineContext, phrase: Phrase) -> None:
    typed = phrase.raw.replace(",", " ").strip(" .!").split()
    if not typed:
        return _classes(talk, Phrase())
    typed, pronoun = without_pronoun(typed)
    classes = {folded(spaced(id)): id for id in talk.content.catalog.classes}
    class_id = ""
    for length in (3, 2, 1):
        if (said := folded(" ".join(typed[-length:]))) in classes and not class_id:
            class_id, typed = classes[said], typed[:-length]
        elif (said := folded(" ".join(typed[:length]))) in classes and not class_id:
            class_id, typed = classes[said], typed[length:]
    if not class_id and len(typed) > 2 and folded(typed[-2]) in _FILLERS:
        class_id, typed = talk.pick((folded(typed[-1]),), _class_nouns(talk), "class").id, typed[:-1]
    name = " ".join(word for word in typed if word not in _FILLERS)
    if not name:
        raise Refusal(f"A hero needs a name, as in `hero Mara the {spaced(class_id or 'rogue')}`.")
    talk.perform(Command("hero", target=name, using=f"{class_id}/{pronoun or ''}"))
    return talk.say(lists.classes(talk.content.catalog) if talk.session.question and not class_id else [])


def _named(talk: LineContext, phrase: Phrase) -> str:
    return phrase.actor or talk.pick(phrase.words, naming.living_hero_nouns(talk), "hero").id


def _dismiss(talk: LineContext, phrase: Phrase) -> None:
    talk.perform(Command("dismiss", target=_named(talk, phrase)))


def _control(talk: LineContext, phrase: Phrase) -> None:
    player = "ai" if phrase.said in ("ai", "automate") else "player"
    talk.perform(Command("control", target=_named(talk, phrase), using=player))


def _train(talk: LineContext, phrase: Phrase) -> None:
    tale, words, actor = talk.tale, phrase.words, phrase.actor
    if named := talk.find(words[:1], naming.living_hero_nouns(talk), loosely=False):
        words, actor = after(words[1:], "in"), named[0].id
    open_now = [one for one in levels.options(tale) if actor in ("", one.actor)]
    if not open_now:
        own = " `gain level` raises the party." if tale.adventure.open else " Levels come with the story."
        raise Refusal(f"There is nothing to choose until the next level.{own}")
    perks = [Noun(id, spaced(id)) for id in dict.fromkeys(one.target for one in open_now)]
    perk = talk.pick(words, perks, "perk").id
    takers = [noun for noun in naming.living_hero_nouns(talk) if Command("train", noun.id, perk) in open_now]
    talk.perform(Command("train", talk.pick((), takers, "hero").id, perk))


VERBS = (
    Verb(
        "hero", _hero, "Make a hero, before the story is under way.", "hero NAME [the CLASS]",
        ("new hero", "make hero", "make a hero", "create hero", "add hero", "recruit", "new character"),
        "scene", free=True,
    ),
    Verb(
        "classes", _classes, "List the classes, or read about one.", "classes [CLASS]", ("class",),
        looks=True, aside=True, nouns=_class_nouns,
    ),
    Verb(
        "dismiss", _dismiss, "Drop a hero, before the story is under way.", "dismiss HERO", (), "scene",
        final=True, nouns=naming.living_hero_nouns,
    ),
    Verb(
        "ai", _control, "Have the AI play a hero in every fight.", "ai HERO", ("automate", ), final=True,
        nouns=naming.living_hero_nouns,
    ),
    Verb(
        "control", _control, "Take a hero back from the AI.", "control HERO", final=True,
        nouns=naming.living_hero_nouns,
    ),
    Verb(
        "train", _train, "Make the choice that comes with a new level.", "train PERK", ("learn", "level up"),
        "scene", looks=True, nouns=naming.perk_nouns,
    ),
)  # fmt: skip
