"""The verbs for making heroes, raising them, and saying who plays them."""

from typing import get_args

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import after, folded
from solo.commands.readings import Do, Show, do
from solo.commands.story.naming import nouns
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.english import spaced
from solo.model.terms import Pronoun
from solo.narration.story import lists
from solo.narration.text import message
from solo.story import levels

_HOW = "`hero Mara the rogue` makes one; add `she` or `he` if you like. `class rogue` tells more."
_FILLERS = ("a", "an", "the", "as", "called", "named")


def _classes(ctx: LineContext, phrase: Phrase) -> Show:
    catalog = ctx.content.catalog
    if phrase.words:
        return Show(lists.class_page(catalog, ctx.pick(phrase.words, nouns(ctx, "CLASS"), "class").id))
    return Show(lists.classes(catalog) + message(_HOW))


def without_pronoun(typed: list[str]) -> tuple[list[str], Pronoun | None]:
    """The words less a "she" or "(he/him)" at their end, and that pronoun."""
    last = folded(typed[-1]).strip("()").partition("/")[0] if typed[1:] else ""
    pronouns: tuple[Pronoun, ...] = get_args(Pronoun)
    return next(((typed[:-1], pronoun) for pronoun in pronouns if pronoun == last), (typed, None))


def _hero(ctx: LineContext, phrase: Phrase) -> Do | Show:
    typed = phrase.raw.replace(",", " ").strip(" .!").split()
    if not typed:
        return _classes(ctx, Phrase())
    typed, pronoun = without_pronoun(typed)
    classes = {folded(spaced(id)): id for id in ctx.content.catalog.classes}
    class_id = ""
    for length in (3, 2, 1):
        if (said := folded(" ".join(typed[-length:]))) in classes and not class_id:
            class_id, typed = classes[said], typed[:-length]
        elif (said := folded(" ".join(typed[:length]))) in classes and not class_id:
            class_id, typed = classes[said], typed[length:]
    if not class_id and len(typed) > 2 and folded(typed[-2]) in _FILLERS:
        class_id, typed = ctx.pick((folded(typed[-1]),), nouns(ctx, "CLASS"), "class").id, typed[:-1]
    name = " ".join(word for word in typed if word not in _FILLERS)
    if not name:
        raise Refusal(f"A hero needs a name, as in `hero Mara the {spaced(class_id or 'rogue')}`.")
    command = Command("hero", target=name, using=f"{class_id}/{pronoun or ''}")
    return Do((command,), "" if class_id else lists.classes(ctx.content.catalog))


def _named(ctx: LineContext, phrase: Phrase) -> str:
    return phrase.actor or ctx.pick(phrase.words, nouns(ctx, "HERO"), "hero").id


def _dismiss(ctx: LineContext, phrase: Phrase) -> Do:
    return do(Command("dismiss", target=_named(ctx, phrase)))


def _control(ctx: LineContext, phrase: Phrase) -> Do:
    player = "ai" if phrase.said in ("ai", "automate") else "player"
    return do(Command("control", target=_named(ctx, phrase), using=player))


def _train(ctx: LineContext, phrase: Phrase) -> Do:
    story, words, actor = ctx.story, phrase.words, phrase.actor
    if named := ctx.find(words[:1], nouns(ctx, "HERO"), loosely=False):
        words, actor = after(words[1:], "in"), named[0].id
    open_now = [one for one in levels.options(story) if actor in ("", one.actor)]
    if not open_now:
        own = " `gain level` raises the party." if story.adventure.open else " Levels come with the story."
        raise Refusal(f"There is nothing to choose until the next level.{own}")
    perks = [Noun(id, spaced(id)) for id in dict.fromkeys(one.target for one in open_now)]
    perk = ctx.pick(words, perks, "perk").id
    takers = [noun for noun in nouns(ctx, "HERO") if Command("train", noun.id, perk) in open_now]
    return do(Command("train", ctx.pick((), takers, "hero").id, perk))


VERBS = {
    "hero": _hero, "classes": _classes, "dismiss": _dismiss, "train": _train,
    "ai": _control, "control": _control,
}  # fmt: skip
