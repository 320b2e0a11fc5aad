"""The verbs with which a player runs a story of their own: fights, tests, gains and losses."""

import re

from solo.commands.context import LineContext
from solo.commands.english.language import weighty, word_list
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, count_in, counted, quoted, squashed, without_articles, words_of
from solo.commands.open_table.entries import entry_meant, is_person, named_entries
from solo.commands.readings import Do, NotUnderstood, Show, do
from solo.commands.story.naming import nouns
from solo.dice import DiceError, parse_dice
from solo.errors import Refusal
from solo.generation import GRADES, find_band
from solo.model.commands import Command
from solo.model.terms import MAX_CREATURES
from solo.narration.story import lists
from solo.story.tabletop import SKILLS

_DIFFICULTIES = {"easy": 8, "hard": 16}
_USUAL_TEST = 12
_MOST_GAINED = 20
_ON_GROUND = re.compile(r"(?i) (?:in|at|on|inside|among|by|under) ")


def _fight(ctx: LineContext, phrase: Phrase) -> Do:
    if not phrase.words or ctx.find(phrase.words, nouns(ctx, "FOE")):
        return do(Command("fight"))
    if ctx.story.confronted:
        raise NotUnderstood()  # "Attack from hiding" may be another of the ways past.
    is_listed = named_entries(ctx, words_of(_ON_GROUND.split(phrase.raw)[0]), is_person)
    if not is_listed and (phrase.said != "fight" or ctx.named(phrase.words, nouns(ctx, "PERSON"))):
        raise NotUnderstood("Nobody here is looking for a fight.", "`fight 3 goblins` sets one up.")
    # "Man in armour" may be a creature's whole name.
    is_one = ctx.named(counted(phrase.words)[1], nouns(ctx, "MONSTER"))
    who, *where = [phrase.raw] if is_one else _ON_GROUND.split(f" {phrase.raw}", maxsplit=1)
    groups = [words for group in re.split(r"(?i),|\band\b|&|\+", who) if (words := words_of(group))]
    kinds = [kind for words in groups for kind in _foes_named(ctx, words)] or ["fair/"] * len(where) * (
        not groups
    )
    if not kinds:
        raise Refusal("That is nobody at all. Try `fight 3 goblins`.")
    return do(Command("fight", target=",".join(kinds), using="".join(where).strip(" .!")))


def _foes_named(ctx: LineContext, words: Words) -> list[str]:
    """A listed person, some creatures, or a grade: see `battles.summon`."""
    monsters, (count, name) = nouns(ctx, "MONSTER"), counted(words)
    creatures, people = ctx.named(name, monsters), named_entries(ctx, words, is_person)
    # "Captain" is a bandit captain, though "Captain Hask" is listed.
    if people and (not creatures or words_of(people[0].called)[-len(name) :] == name):
        return [entry_meant(ctx, " ".join(words), is_person, "person")]
    if not creatures and count == 1 and (graded := _graded(ctx, name)):
        return [graded]
    if not ctx.find(name, monsters):
        raise Refusal(f"There is no creature called {quoted(name)}. `bestiary` lists them.")
    return [ctx.pick(name, monsters, "creature").id] * min(count, MAX_CREATURES + 1)


def _graded(ctx: LineContext, words: Words) -> str:
    """ "GRADE/BAND" for the likes of "something hard", "the watch" or "easy wolves"; otherwise empty."""
    grades = {word: grade for grade in GRADES for word in words if word in word_list(f"grade-{grade}")}
    grade = next((grade for grade in grades.values() if grade != "fair"), "fair")
    rest, monsters = weighty(tuple(word for word in words if word not in grades)), nouns(ctx, "MONSTER")
    if (grades and not rest) or find_band(ctx.content.catalog, " ".join(rest)):
        return f"{grade}/{' '.join(rest)}"
    return f"{grade}/{ctx.pick(rest, monsters, 'creature').id}" if grades and ctx.find(rest, monsters) else ""


def _bestiary(ctx: LineContext, phrase: Phrase) -> Show:
    return Show(lists.bestiary(ctx.content.catalog))


def _test(ctx: LineContext, phrase: Phrase) -> Do:
    against, attribute, aptitude = _USUAL_TEST, "", ""
    for word in phrase.words:
        if (number := count_in(word) or _DIFFICULTIES.get(word)) is not None:
            against = number
        elif word not in ("against", "vs", "dc", "at", "with", "of"):
            name = ctx.pick((word,), nouns(ctx, "SKILL"), "skill").id
            attribute, aptitude = (attribute, name) if name in SKILLS else (name, aptitude)
    if not attribute and not aptitude:
        raise Refusal(f"Say what is tested, as in `test stealth 14`: {', '.join(SKILLS)}, or an attribute.")
    target = f"{attribute or SKILLS[aptitude]}/{aptitude}"
    return do(Command("test", phrase.actor, target, str(against), lucky=phrase.lucky))


def _declare(ctx: LineContext, phrase: Phrase) -> Do:
    gains, words = phrase.said == "gain", without_articles(phrase.words)
    if gains and squashed(words) == "level":
        return do(Command("declare", target="level"))
    if words[1:] and words[-1] in ("coins", "coin", "gold", "hp"):
        try:
            amount = str(parse_dice("".join(words[:-1])))
        except DiceError as error:
            raise Refusal(str(error)) from None
        key = ("heal" if gains else "damage") if words[-1] == "hp" else "coins" if gains else "pay"
        return do(Command("declare", phrase.actor, key, amount))
    if not words:
        raise Refusal("Say what: an item, `5 coins`, `1d6 hp`, or with `gain` a `level`.")
    count, words = counted(words)
    if not 1 <= count <= _MOST_GAINED:
        raise Refusal(f"That can be 1 to {_MOST_GAINED} at a time.")
    if gains:
        # Only a whole name is the catalog's: "ring" is a plain ring, and not the salamander ring.
        goods = nouns(ctx, "ITEM", "GOODS")
        whole = {squashed(without_articles(words_of(name))): one.id for one in goods for name in one[:2]}
        names = (squashed(words), squashed(words).removesuffix("s"), squashed(words).removesuffix("es"))
        plain = "-".join(words)
        plain = (
            re.sub(r"(?<=ch|sh|.x|ss)es$|(?<!s)s$", "", plain) if count > 1 and "-of-" not in plain else plain
        )
        if owned := re.search(r"\b[A-Z][\w -]*['\u2019][\w -]*", phrase.raw):
            plain = "-".join(owned[0].split())  # "Edda's key" keeps its capital and its apostrophe.
        item = next((whole[name] for name in names if name in whole), plain)
    else:
        item = ctx.pick(words, nouns(ctx, "ITEM"), "item").id
    return do(Command("declare", phrase.actor, "give" if gains else "take", ",".join([item] * count)))


def _finish(ctx: LineContext, phrase: Phrase) -> Do:
    if nouns(ctx, "PRISONER") and not ctx.story.adventure.open:
        raise NotUnderstood("The adventure decides when it is over.")
    if phrase.words and ctx.world.chronicle.number:
        ctx.confirm("That ends the whole story.")  # "Finish the job" may have been part of it.
    return do(Command("declare", target="ending", using="-".join(phrase.words)[:60] or "told"))


VERBS = {
    "fight": _fight, "bestiary": _bestiary, "test": _test, "gain": _declare,
    "lose": _declare, "finish": _finish,
}  # fmt: skip
