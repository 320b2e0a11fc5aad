"""One line's dealings with the game: what a verb reads, performs and says."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from solo.commands.english.nouns import PRONOUNS, Noun, matches, superlative, with_id
from solo.commands.english.thesaurus import weighty
from solo.commands.english.words import Words, quoted, without_articles, words_of
from solo.commands.listing import noted
from solo.commands.memory import Memory, Presentation
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.content import Content
from solo.model.events import Event, FightEnds
from solo.model.story_events import SceneEntered
from solo.model.world import World
from solo.narration.grammar import listed
from solo.narration.narrator import Narrator
from solo.narration.text import Text, message
from solo.story import menu
from solo.story.context import StoryContext

if TYPE_CHECKING:
    from solo.combat.core import Context
    from solo.session import Session

_MOST_LISTED = 8
_MOST_MENTIONED = 6


class Handoff(NamedTuple):
    """A verb about the save, which is for whoever holds the save to perform."""

    verb: str
    rest: str


class Unclear(Refusal):
    """The line, or `instead`, can go ahead once the player picks one of `choices` or, with none, says yes."""

    def __init__(self, question: str, about: str, choices: Sequence[Noun] = (), instead: str = "") -> None:
        super().__init__(question)
        self.about = about
        self.instead = instead
        self.choices = tuple(choices)


class Puzzled(Refusal):
    """The words were not understood, so the line is worth a second reading.

    `advice` is what to try if that finds nothing. A `vague` cause gives way to any remark on the deed.
    `missing` is set if the cause is a name that was not found.
    """

    def __init__(self, cause: str, advice: str = "", vague: bool = False, missing: bool = False) -> None:
        super().__init__(f"{cause} {advice}".strip())
        self.cause = cause
        self.advice = advice
        self.vague = vague
        self.missing = missing


def propose(line: str) -> Unclear:
    return Unclear(f"Do you mean `{line}`? [yes/no]", "", instead=line)


class LineContext:
    def __init__(self, session: "Session", narrator: Narrator, memory: Memory, manner: Presentation) -> None:
        self.session = session
        self.narrator = narrator
        self.memory = memory
        self.manner = manner
        self.text: Text = []
        self.events: list[Event] = []
        self.changed = False
        self.aside = False
        self.ending_turn = False  # The latest command was `end`.
        self.exact = not manner.terminal  # An id means its creature, though namesakes share the word.
        self.sequel = ""  # The second step of an order, to be taken as the next command.
        self.reread = False  # The line has had its second reading.
        self.doubt: Unclear | None = None  # The line only wondered: this is asked in place of any deed.
        self.handoff: Handoff | None = None
        self.settled: dict[str, str] = {}  # What the player has cleared up about this command.

    @property
    def context(self) -> "Context":
        return self.session.context

    @property
    def world(self) -> World:
        return self.session.world

    @property
    def content(self) -> Content:
        return self.session.content

    @property
    def tale(self) -> StoryContext:
        return StoryContext(self.context, self.content)

    @property
    def prose(self) -> str:
        """The author's words on this place: its text, what was examined, its choices, any introduction."""
        tale = self.tale
        scene = tale.scene
        offers = menu.offers(tale) if scene.id else []
        choices = [f"{offer.text.rstrip('.')}." for offer in offers if offer.command.verb == "choose"]
        # A paragraph in brackets is a tip for the player.
        told = (text for text in tale.paragraphs(scene.text + scene.again) if not text.startswith("("))
        return " ".join((*told, *self.found, *self.intros, *choices))

    @property
    def found(self) -> list[str]:
        """What the player has read by examining the things here, less any tip in brackets."""
        tale = self.tale
        seen = [one for id, one in tale.scene.things.items() if f"examined/{id}" in tale.place.marks]
        texts = [text for one in seen for text in tale.paragraphs(one.text)]
        return [text.partition(" (")[0] for text in texts + [one.found.say for one in seen if one.found]]

    @property
    def intros(self) -> list[str]:
        """The opening words of the game, and of the fight that is on."""
        fight = self.tale.scene.fight if self.world.in_fight else None
        told = (self.content.adventure, self.content.encounter, fight)
        return list(dict.fromkeys(one.intro for one in told if one and one.intro))

    @property
    def told(self) -> frozenset[str]:
        """The words of the prose. Each is meant as it is spelled: its "wine" is no slip of "wind"."""
        return frozenset(words_of(self.prose))

    def say(self, text: Text | str) -> None:
        """A string is our own words, with each `command` in backticks."""
        self.text += message(text) if isinstance(text, str) else text

    def perform(self, command: Command) -> None:
        if self.doubt:
            # A trial on a copy, so that nobody is dared to do what would be refused.
            self.session.restore(self.content, self.session.snapshot()).perform(command)
            raise self.doubt
        self.narrator.glance(self.context)
        self.happened(self.session.perform(command))
        self.ending_turn = command.verb == "end"
        self.mention(command.target)

    def answer(self, option_id: str) -> None:
        self.narrator.glance(self.context)
        self.happened(self.session.answer(option_id))

    def happened(self, events: Sequence[Event]) -> None:
        self.changed = True
        self.memory.hero = ""
        if self.world.in_fight or any(isinstance(event, SceneEntered | FightEnds) for event in events):
            self.memory.listed = ()
        self.events += events
        self.text += self.narrator.tell(self.context, events, self.session.question)

    def offer(self, lines: Mapping[str, str]) -> None:
        """Number these lines, each with its note, so that a number alone gives one."""
        self.memory.listed = tuple(lines)
        self.say(noted(lines.items(), self.manner.screen, numbered=True, style="roll"))

    def mention(self, id: str) -> None:
        """Make this what "it" means."""
        if id:
            others = (other for other in self.memory.mentioned if other != id)
            self.memory.mentioned = (id, *others)[:_MOST_MENTIONED]

    def confirm(self, warning: str) -> None:
        """At a terminal, hold the command back until the player has said yes to this."""
        if warning and self.manner.terminal and warning not in self.settled:
            raise Unclear(f"{warning} Go ahead? [yes/no]", warning)

    def find(
        self, words: Words, nouns: Sequence[Noun], likely: Collection[str] = (), loosely: bool = True
    ) -> list[Noun]:
        """All that the words could mean. Of several, those whose ids are `likely` are kept."""
        chosen = with_id((self.settled.get(" ".join(words), ""),), nouns)
        if chosen and (chosen.id in likely or not likely):
            return [chosen]
        # A player who types "thug" has not seen that it is the id of the first of two.
        exact = with_id(words, nouns)
        if exact and (self.exact or "1" not in exact.marks):
            return [exact]
        found = matches(words, nouns, loosely=False)
        rest, order = (words, None) if found else superlative(words)
        if order:
            found = matches(rest, nouns, loosely) if rest else list(nouns)
        elif not found and words and words[-1] in PRONOUNS and len(without_articles(words)) == 1:
            found = self._antecedents(PRONOUNS[words[-1]], [n for n in nouns if n.id in likely] or nouns)
        elif not found and loosely and self.told.isdisjoint(weighty(words)):
            found = matches(words, nouns)
        found = [noun for noun in found if noun.id in likely] or found
        if order and found:
            best = min(map(order, found))
            return [noun for noun in found if order(noun) == best]
        return found

    def pick(
        self, words: Words, nouns: Sequence[Noun], what: str = "thing", likely: Collection[str] = ()
    ) -> Noun:
        """The one that the words mean. With no words, the only one that there is."""
        offered = [noun for noun in nouns if noun.id in likely] or list(nouns)
        found = self.find(words, nouns, likely) or ([] if words else offered)
        if len(found) == 1:
            self.mention(found[0].id)
            return found[0]
        if found:
            named = " ".join(without_articles(words))
            same = bool(words) and all(f" {named} " in f" {noun.called.casefold()} " for noun in found)
            raise Unclear(f"Which {named if same else what}: {_numbered(found)}?", " ".join(words), found)
        none = "nothing" if what == "thing" else f"no {what}"
        if not words:
            raise Puzzled(f"There is {none} here for that.")
        # In a scene, the second reading goes on to say what can be done with each thing.
        offered = [] if what == "thing" and self.session.mode == "scene" else offered
        there = f"You could name {_some([noun.called for noun in offered])}." if offered else ""
        raise Puzzled(f"There is {none} called {quoted(without_articles(words))} here.", there, missing=True)

    def _antecedents(self, pronoun: str, nouns: Sequence[Noun]) -> list[Noun]:
        # "Him" and "her" are not said of things or exits.
        nouns = [noun for noun in nouns if noun.pronoun or pronoun not in ("he", "she")]
        recent = [noun for id in self.memory.mentioned for noun in nouns if noun.id == id]
        # "Him" and "it" are said of anyone, but "her" passes over those who are not.
        if pronoun == "she":
            women = [noun for noun in nouns if noun.pronoun == "she"]
            return [noun for noun in recent if noun in women][:1] or women or recent[:1] or list(nouns)
        return recent[:1] or list(nouns)


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return listed([*names[:_MOST_LISTED], f"one of {more} more"] if more > 1 else names, "or")


def _numbered(nouns: Sequence[Noun]) -> str:
    return _some([f"({n}) {noun.called} {noun.note}".rstrip() for n, noun in enumerate(nouns, 1)])
