"""Picking what an author offers: by its number, its id or its own words."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.language import fellows
from solo.commands.english.nouns import Noun, place_in_list
from solo.commands.english.scorer import ranked_text
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import number_in, squashed, words_of
from solo.commands.moves import story_line
from solo.commands.readings import Ask, Do, do, propose
from solo.commands.story import moving
from solo.commands.story.naming import choices_here, nouns
from solo.model.commands import Command
from solo.model.story import Choice
from solo.narration.story import scene_view
from solo.story import things

_PLAUSIBLE = 0.3


class Written(NamedTuple):
    """A choice, or the use of a thing."""

    command: Command
    text: str
    choice: Choice

    @property
    def head(self) -> str:
        return re.split(r"[:.] ", self.text)[0].rstrip(".")

    @property
    def names(self) -> tuple[str, ...]:
        return self.head, self.choice.id.replace("-", " "), *self.choice.aka, *self.choice.phrases

    @property
    def skill(self) -> str:
        return self.choice.effect.test.aptitude if self.choice.effect.test else ""

    @property
    def words(self) -> str:
        return " ".join((*self.names, self.skill, self.text))

    @property
    def labels(self) -> set[str]:
        """The deeds that it is, by the scorer. A thing's id is no deed."""
        names = (*self.names, self.skill) if self.command.verb == "choose" else (self.head,)
        ranked = (one for name in names for one in ranked_text("scene", name)[:2])
        return {
            one
            for label, chance in ranked
            if chance >= _PLAUSIBLE
            for one in (label, *fellows("same", label))
        }


def written(ctx: LineContext) -> list[Written]:
    story = ctx.story
    found = [
        Written(Command("choose", target=id), story.fill(one.text), one)
        for id, one in choices_here(ctx).items()
    ]
    for id, thing in () if story.confronted else things.here(story).items():
        if use := things.use_of(story, thing, "")[0]:
            use = replace(use, id=id, phrases=thing.phrases + use.phrases)
            found.append(Written(Command("use", target=id), story.fill(use.text) or f"Use the {id}", use))
    return found


def subjects(ctx: LineContext) -> list[Noun]:
    """The choices, topics and places that can be named."""
    return nouns(ctx, "CHOICE", "TOPIC", "EXIT") + nouns(ctx, "PLACE")[-50:] if ctx.mode == "scene" else []


def typed_out(ctx: LineContext, line: str) -> Do | None:
    """A choice's id or text, or one of an author's `phrases`, is that whatever verbs and commas it holds."""
    words = words_of(line)
    verb = ctx.lexicon.exact(words)
    if verb and verb[0].is_("anytime") and verb[1] == words:
        return None
    for command, text, choice in written(ctx) if words else ():
        names = (*choice.phrases, *(choice.id, text) * (command.verb == "choose"))
        # With a question mark that the author did not write, the player only wonders.
        meant = (name for name in names if name.endswith("?") or not line.endswith("?"))
        if squashed(words) in (squashed(words_of(name)) for name in meant):
            return do(command)
    return None


def proposal(ctx: LineContext, command: Command, is_meant: bool = False) -> Ask:
    """Asks about a command: an author's by its words, and with its stakes if it `is_meant`."""
    plain = replace(command, actor="", lucky=False)
    offer = next((one for one in written(ctx) if one.command == plain), None)
    asked = "That would start the fight. Go ahead?" * (command.verb == "fight")
    if offer:
        label, risk = _stakes(ctx, offer, command.actor)
        asked = f"That is {label}. {risk}Go ahead?" if is_meant else f"Do you mean {label}?"
    return propose(story_line(command) + " with luck" * command.lucky, asked)


def confirmed(ctx: LineContext, command: Command, phrase: Phrase) -> Do:
    """An author's choice that a verb stands for. At a terminal its stakes are shown first."""
    offer = next(one for one in written(ctx) if one.command == command)
    ctx.confirm("That is {}. {}".format(*_stakes(ctx, offer, phrase.actor)).strip())
    return do(replace(command, actor=phrase.actor, lucky=phrase.lucky))


def _stakes(ctx: LineContext, offer: Written, actor: str) -> tuple[str, str]:
    """Its words with its odds, and what a failure risks."""
    test = next((one.test for one in ctx.menu if one.command == offer.command), None)
    is_best = test and actor in ("", ctx.story.tester(test).id)
    odds = f" ({scene_view.odds(ctx.story, test)})" if test and is_best else ""
    odds = odds or (f", by {ctx.world.creatures[actor].called}" if test else "")
    return f'"{offer.head}"{odds}', "If it fails, the fight starts. " * bool(test and ctx.story.confronted)


def without_verb(ctx: LineContext, phrase: Phrase) -> Command | None:
    """A number or a direction."""
    if command := _by_number(ctx, phrase):
        return command
    if not phrase.words or ctx.mode != "scene":
        return None
    direction = moving.direction_of(ctx, phrase.words)
    return moving.by_exit(ctx, direction) if direction else None


def _choose(ctx: LineContext, phrase: Phrase) -> Do:
    if command := _by_number(ctx, phrase):
        return do(command)
    # Even one that is not open: else its id might be taken for a slip of one that is.
    ids = (*ctx.story.scene.choices, *ctx.story.scene.standoff)
    exact = next((id for id in ids if squashed(words_of(id)) == squashed(phrase.words)), "")
    id = exact or ctx.pick(phrase.words, nouns(ctx, "CHOICE"), "choice").id
    return do(Command("choose", phrase.actor, id, lucky=phrase.lucky))


def _by_number(ctx: LineContext, phrase: Phrase) -> Command | None:
    words, actor = phrase.words, phrase.actor
    number, by = phrase.split("with", "by", "as", "using")
    if tester := ctx.named(by, nouns(ctx, "HERO")):
        words, actor = number, tester[0].id
    place = place_in_list(words)
    if place is None or not 0 <= place < len(ctx.menu):
        return None
    # "Third" may be a word of a choice or a topic, and then it means that one.
    names = [{one.command.using or one.command.target, *words_of(one.text)} for one in ctx.menu]
    if number_in(words) is None and any(name.issuperset(words) for name in names):
        return None
    command = ctx.menu[place].command
    return replace(command, actor=command.actor or actor, lucky=phrase.lucky)


VERBS = {"choose": _choose}
