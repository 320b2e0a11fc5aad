"""All that a line is read against. Nothing here changes the game."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from solo.combat.actions.base import refusal
from solo.combat.core import Fight
from solo.commands.english.language import weighty
from solo.commands.english.lexicon import Lexicon, lexicon_of
from solo.commands.english.nouns import PRONOUNS, Noun, matches, with_id
from solo.commands.english.words import Words, quoted, without_articles, words_of
from solo.commands.memory import Memory, Presentation
from solo.commands.readings import NotUnderstood, Unclear
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.english import listed
from solo.session import Session
from solo.story import TABLE_VERBS, menu
from solo.story.context import StoryContext

AGREED = "!"  # What a warning is settled with.
_MOST_LISTED = 8
_LONGEST_NAME = 6


@dataclass
class LineContext:
    """It holds for one moment of the game: after a command, make another."""

    session: Session
    memory: Memory
    presentation: Presentation
    settled: Mapping[str, str] = field(
        default_factory=dict
    )  # What the player has cleared up about this line.
    excluded: Collection[str] = ()  # Ids that the line leaves out.

    def __post_init__(self) -> None:
        session = self.session
        self.game, self.world, self.content = session.context, session.world, session.content
        self.mode, self.question = session.mode, session.question
        self.story = StoryContext(self.game, self.content)
        self.creatures_seen: dict[str, list[Noun]] = {}  # By viewer, for `creature_nouns`.
        self.gists: dict[Hashable, Any] = {}  # By sentence, for `gist_of`.

    @property
    def fight(self) -> Fight:
        assert isinstance(self.game, Fight)
        return self.game

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(type(self.game.rules), self.mode == "fight", self.story.adventure.open)

    @property
    def other_lexicon(self) -> Lexicon:
        """That of a scene during a fight, and of a fight in a scene."""
        return lexicon_of(type(self.game.rules), self.mode != "fight", self.story.adventure.open)

    @cached_property
    def options(self) -> list[Command]:
        return self.session.options()

    @cached_property
    def menu(self) -> list[menu.Offer]:
        return menu.offers(self.story)

    @property
    def intros(self) -> list[str]:
        """The opening words of the game, and of the fight that is on."""
        fight = self.story.scene.fight if self.world.in_fight else None
        told = (self.content.adventure, self.content.encounter, fight)
        return list(dict.fromkeys(one.intro for one in told if one and one.intro))

    @cached_property
    def description(self) -> str:
        """The scene's text, and what was read by examining its things. Words in brackets are only tips."""
        story, scene = self.story, self.story.scene
        seen = [one for id, one in scene.things.items() if f"examined/{id}" in story.place.marks]
        texts = [text for one in (scene.text, *(one.text for one in seen)) for text in story.paragraphs(one)]
        texts += [
            *story.paragraphs(scene.again * (story.place.visits > 1)),
            *(story.fill(one.found.say) for one in seen if one.found),
        ]
        return " ".join(f" {text}".partition(" (")[0] for text in texts).strip()

    @cached_property
    def prose(self) -> str:
        """All the author's words on this place."""
        choices = [f"{offer.text.rstrip('.')}." for offer in self.menu if offer.command.verb == "choose"]
        return " ".join((self.description, *self.intros, *choices))

    @cached_property
    def told(self) -> frozenset[str]:
        """The words of the prose. Each is meant as it is spelled: its "wine" is no slip of "wind"."""
        return frozenset(words_of(self.prose))

    def check(self, command: Command) -> None:
        """Raises the Refusal that the command would meet. The story has no other test than a trial."""
        if command.verb in TABLE_VERBS and (self.question or self.mode == "fight"):
            return
        if self.mode == "fight":
            if problem := refusal(self.fight, command):
                raise Refusal(problem)
        elif replace(command, actor="") not in self.options:
            self.trial().perform(command)

    def trial(self) -> Session:
        """A copy of the game, for what cannot be found out without changing it."""
        return Session.restore(self.content, self.session.snapshot())

    def confirm(self, warning: str | None) -> None:
        """At a terminal, hold the line back until the player has said yes to this."""
        if warning and self.presentation.terminal:
            self.agree_to(warning)

    def agree_to(self, terms: str) -> None:
        """The same for a program too."""
        if terms not in self.settled:
            raise Unclear(f"{terms} Go ahead? [yes/no]", terms)

    @property
    def is_agreed(self) -> bool:
        return AGREED in self.settled.values()

    def find(
        self, words: Words, nouns: Sequence[Noun], likely: Collection[str] = (), loosely: bool = True
    ) -> list[Noun]:
        """All that the words could mean. Of several, those whose ids are `likely` are kept."""
        nouns = [noun for noun in nouns if noun.id not in self.excluded]
        chosen = with_id((self.settled.get(" ".join(words), ""),), nouns)
        if chosen and (chosen.id in likely or not likely):
            return [chosen]
        # A player who types "thug" has not seen that it is the id of the first of two.
        exact = with_id(words, nouns)
        if exact and not (self.presentation.terminal and "1" in exact.marks):
            return [exact]
        if "".join(words[-1:]).endswith("+"):  # Those whom a description fits, as in "orc+thug+".
            found = [noun for id in words[-1].split("+") for noun in nouns if noun.id == id]
        elif not (found := matches(words, nouns, loosely=False)):
            if words and words[-1] in PRONOUNS and len(without_articles(words)) == 1:
                found = self._antecedents(PRONOUNS[words[-1]], [n for n in nouns if n.id in likely] or nouns)
            elif loosely and self.told.isdisjoint(weighty(words)):
                found = matches(words, nouns)
        return [noun for noun in found if noun.id in likely] or found

    def named(self, words: Words, nouns: Sequence[Noun]) -> list[Noun]:
        """As `find`, with no prefixes or slips."""
        return self.find(words, nouns, loosely=False)

    def pick(
        self, words: Words, nouns: Sequence[Noun], what: str = "thing", likely: Collection[str] = ()
    ) -> Noun:
        """The one that the words mean. With no words, the only one that there is."""
        offered = [
            noun for noun in nouns if (noun.id in likely or not likely) and noun.id not in self.excluded
        ]
        offered = offered or [noun for noun in nouns if noun.id not in self.excluded]
        found = self.find(words, nouns, likely) or ([] if words else offered)
        if len(found) == 1:
            return found[0]
        if found:
            named = " ".join(without_articles(words))
            same = bool(words) and all(f" {named} " in f" {noun.called.casefold()} " for noun in found)
            # While a die is wanted, a number is its face.
            mark = "" if self.question and self.question.kind == "die" else "({}) "
            names = [f"{mark.format(n)}{noun.called} {noun.note}".rstrip() for n, noun in enumerate(found, 1)]
            raise Unclear(f"Which {named if same else what}: {_some(names)}?", " ".join(words), found)
        none = "nothing" if what == "thing" else f"no {what}"
        if not words or words[-1].endswith("+"):
            raise NotUnderstood(f"There is {none} here for that.")
        is_listed = offered and not (what == "thing" and self.mode == "scene")
        there = f"You could name {_some([noun.called for noun in offered])}." if is_listed else ""
        raise NotUnderstood(f"There is {none} called {quoted(without_articles(words))} here.", there)

    def name_length(self, words: Words, nouns: Sequence[Noun], loosely: bool = False) -> int:
        """How many of the first words name one of the nouns."""
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            name = words[:length]
            if (weighty(name[-1:]) or with_id(name, nouns)) and self.find(name, nouns, loosely=loosely):
                return length
        return 0

    def names_in(self, words: Words, nouns: Sequence[Noun]) -> list[Words]:
        """A list such as "hat, cup and red key" as its names. What names nothing is the last."""
        names: list[Words] = []
        while words and not self.named(words, nouns) and len(names) < 2 * _MOST_LISTED:
            length = self.name_length(words, nouns) or self.name_length(words, nouns, loosely=True)
            if not length:
                break
            names.append(words[:length])
            words = words[length:]
            words = words[1:] if words[1:] and words[0] in ("and", "or", "nor") else words
        return [*names, words] if words else names

    def _antecedents(self, pronoun: str, nouns: Sequence[Noun]) -> list[Noun]:
        if pronoun in ("he", "she"):
            # Neither is said of things, nor of the other while there is anyone else.
            other = "she" if pronoun == "he" else "he"
            people = [noun for noun in nouns if noun.pronoun]
            women = [noun for noun in people if noun.pronoun == pronoun == "she"]
            nouns = women or [noun for noun in people if noun.pronoun != other] or people
        return [noun for id in self.memory.mentioned for noun in nouns if noun.id == id][:1] or list(nouns)


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return listed([*names[:_MOST_LISTED], f"one of {more} more"] if more > 1 else names, "or")
